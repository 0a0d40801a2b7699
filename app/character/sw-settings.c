#include "config.h"

#include "character/sw-settings-private.h"

#include "character/sw-settings-schema.h"

#include <glib/gi18n.h>

void
sw_config_file_open (SwConfigFile *self,
                     SwSettings *settings,
                     const SwDocument *document,
                     GPtrArray *problems)
{
  const char *outcome = _ ("The game ignores this whole file and uses its defaults.");

  *self = (SwConfigFile){
    .settings = settings,
    .reader = { .report = { .problems = problems },
                .rules = settings->rules,
                .arena = settings->arena,
                .typed = TRUE },
    .outcomes = { .throws = outcome, .quiet = outcome },
  };

  if (document != NULL)
    {
      self->reader.report.file = document->path;
      self->reader.report.json = document->json;
      self->root = sw_document_require_object (document, outcome, problems);
    }
}

void
sw_config_file_read (SwConfigFile *self,
                     const SwSchema *schema,
                     const SwJsonNode *object,
                     gpointer target)
{
  if (object != NULL && object->kind != SW_JSON_OBJECT)
    {
      if (object->kind != SW_JSON_NULL)
        {
          sw_report_add (&self->reader.report, SW_CODE_BAD_VALUE, object,
                         /* TRANSLATORS: the second %s is a sentence on what the game does. */
                         _ ("“%s” must be a block in { }. %s"), object->key, self->outcomes.throws);
          self->ignored = TRUE;
        }
      object = NULL;
    }

  if (sw_reader_read (&self->reader, NULL, schema, object, &self->outcomes, target) &
      SW_FAULT_THROWS)
    self->ignored = TRUE;
}

const SwDocument *
sw_settings_lookup_file (const SwSettings *self, const char *path)
{
  return sw_snapshot_lookup_in (self->snapshot, sw_snapshot_get_layout (self->snapshot)->config,
                                path);
}

/* The game reads a boost in upper or in lower case, and drops any other spelling. */
static guint
read_boost_list (const SwJsonNode *list)
{
  guint boosts = 0;

  for (const SwJsonNode *item = list->first; item != NULL; item = item->next)
    for (guint i = 0; i < SW_N_BOOSTS; i++)
      {
        g_autofree char *lower = g_ascii_strdown (sw_boost_choices[i].value, -1);

        if (g_strcmp0 (item->text, lower) == 0 ||
            g_strcmp0 (item->text, sw_boost_choices[i].value) == 0)
          boosts |= 1U << i;
      }

  return boosts;
}

static void
read_boosts (SwSettings *self)
{
  SwGameplay *gameplay = &self->gameplay;

  for (guint source = 0; source < SW_N_TP_SOURCES; source++)
    {
      const SwJsonNode *list =
          sw_json_node_get_member (gameplay->boosts_node, sw_tp_source_choices[source].value);
      guint usual = (1U << SW_N_BOOSTS) - 1;

      if (source != SW_TP_STORY)
        usual &= ~(1U << SW_BOOST_DIFFICULTY);

      if (sw_json_node_is (list, SW_JSON_ARRAY))
        gameplay->boosts[source] = read_boost_list (list);
      else if (gameplay->boosts_node == NULL || self->rules->default_boosts)
        gameplay->boosts[source] = usual;
      else
        gameplay->boosts[source] = 0;
    }
}

static void
read_general (SwConfigFile *file, const SwJsonNode *root)
{
  SwSettings *self = file->settings;

  self->gameplay = (SwGameplay){
    .node = sw_json_node_get_member (root, "gameplay"),
    .difficulties[SW_DIFFICULTY_NORMAL] = { 1, 1, 1, 1 },
  };
  self->growth = (SwGrowthSettings){ .node = sw_json_node_get_member (root, "dynamicGrowth") };
  self->racial = (SwRacialSettings){ .node = sw_json_node_get_member (root, "racialSkills") };

  sw_config_file_read (file, &sw_gameplay_schema, self->gameplay.node, &self->gameplay);
  sw_config_file_read (file, &sw_growth_schema, self->growth.node, &self->growth);
  sw_config_file_read (file, &sw_racial_schema, self->racial.node, &self->racial);
  if (sw_rules_has (self->rules, sw_frost_demon_schema.fields[0]->versions))
    sw_config_file_read (file, &sw_frost_demon_schema, self->racial.frost_demon_node,
                         &self->racial);
  read_boosts (self);
}

static void
read_entities (SwConfigFile *file, const SwJsonNode *root)
{
  SwTransformDefaults *transform = &file->settings->transform;

  transform->node = sw_json_node_get_member (root, "transformDefaults");
  sw_config_file_read (file, &sw_transform_defaults_schema, transform->node, transform);
}

static void
load_file (SwSettings *self,
           const char *path,
           void (*read) (SwConfigFile *, const SwJsonNode *),
           GPtrArray *problems)
{
  SwConfigFile file;

  sw_config_file_open (&file, self, sw_settings_lookup_file (self, path), problems);
  read (&file, file.root);
  if (file.ignored)
    read (&file, NULL);
}

SwSettings *
sw_settings_load (const SwSnapshot *snapshot, const SwRules *rules, GPtrArray *problems)
{
  SwSettings *self = g_atomic_rc_box_new0 (SwSettings);

  self->rules = rules;
  self->snapshot = sw_snapshot_ref (snapshot);
  self->arena = sw_arena_new (4096);

  load_file (self, "general-server.json", read_general, problems);
  load_file (self, "entities.json", read_entities, problems);
  sw_settings_load_races (self, problems);
  sw_settings_load_skills (self, problems);
  sw_settings_load_npc_rules (self, problems);

  return self;
}

static void
clear_settings (gpointer data)
{
  SwSettings *self = data;

  g_ptr_array_unref (self->races);
  g_array_unref (self->skills);
  g_array_unref (self->stack_forms);
  g_hash_table_unref (self->npc_ranges);
  sw_arena_free (self->arena);
  sw_snapshot_unref (self->snapshot);
}

SwSettings *
sw_settings_ref (const SwSettings *self)
{
  return g_atomic_rc_box_acquire ((SwSettings *) self);
}

void
sw_settings_unref (SwSettings *self)
{
  g_atomic_rc_box_release_full (self, clear_settings);
}
