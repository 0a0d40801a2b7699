#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "core/sw-version.h"
#include "dmz/config/sw-settings-schema.h"

#include <glib/gi18n.h>

void
sw_config_file_open (SwConfigFile *self,
                     SwSettings *settings,
                     const SwDocument *document,
                     GPtrArray *problems)
{
  gboolean is_ours =
      document != NULL &&
      sw_snapshot_find_kind (settings->snapshot, document->path)->home == SW_HOME_OWN;
  const char *outcome = is_ours ? _ ("Sagawright ignores this whole file and uses its defaults.")
                                : _ ("The game ignores this whole file and uses its defaults.");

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
                         /* Translators: the second %s is a sentence on what the game does. */
                         _ ("“%s” must be a block in { }. %s"), object->key,
                         _ (self->outcomes.throws));
          self->ignored = TRUE;
        }
      object = NULL;
    }

  if (sw_reader_read (&self->reader, NULL, schema, object, &self->outcomes, target) &
      SW_FAULT_THROWS)
    self->ignored = TRUE;
}

static void
read_within (SwConfigFile *self, const SwField *field, const SwJsonNode *node, gpointer target)
{
  if (field->type == SW_FIELD_OBJECT && (field->flags & SW_FIELD_CUSTOM))
    return;

  if (field->type == SW_FIELD_OBJECT && field->schema->fields != NULL)
    sw_config_file_read_deep (self, field->schema,
                              sw_json_node_is (node, SW_JSON_OBJECT) ? node : NULL, target);

  if (field->element == NULL ||
      !sw_json_node_is (node, field->type == SW_FIELD_LIST ? SW_JSON_ARRAY : SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      if (child->kind == SW_JSON_NULL)
        continue;
      if (sw_reader_read_value (&self->reader, field->element, child, &self->outcomes, NULL) &
          SW_FAULT_THROWS)
        self->ignored = TRUE;
      read_within (self, field->element, child, NULL);
    }
}

void
sw_config_file_read_deep (SwConfigFile *self,
                          const SwSchema *schema,
                          const SwJsonNode *object,
                          gpointer target)
{
  sw_config_file_read (self, schema, object, target);

  for (const SwField *const *field = schema->fields; *field != NULL; field++)
    if ((*field)->type >= SW_FIELD_OBJECT && !((*field)->flags & SW_FIELD_CUSTOM) &&
        sw_rules_has (self->settings->rules, (*field)->versions))
      read_within (self, *field, sw_field_lookup (*field, object), target);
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

/* Returns: (nullable): where the values of a block of general-server.json go. */
static gpointer
get_target (SwSettings *self, const SwSchema *block)
{
  if (block == &sw_gameplay_schema || block == &sw_mutant_schema)
    return &self->gameplay;
  if (block == &sw_growth_schema)
    return &self->growth;
  if (block == &sw_racial_schema)
    return &self->racial;

  return block == &sw_storage_schema ? &self->storage : NULL;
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
  self->storage = (SwStorageSettings){ .node = sw_json_node_get_member (root, "storage") };

  /* Only an unknown storage type is such a fault here. */
  file->outcomes.quiet =
      N_ ("The game then has no storage type, and fails when it sets up saving.");

  sw_config_file_read (file, &sw_general_schema, root, NULL);
  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    if (sw_rules_has (self->rules, (*block)->versions))
      read_within (file, *block, sw_field_lookup (*block, root),
                   get_target (self, (*block)->schema));
  if (root != NULL)
    sw_config_file_check_general (file);
  read_boosts (self);
}

static void
read_combat (SwConfigFile *file, const SwJsonNode *root)
{
  file->settings->combat.node = root;
  sw_config_file_read_deep (file, &sw_combat_schema, root, &file->settings->combat);
}

static void
read_entities (SwConfigFile *file, const SwJsonNode *root)
{
  file->settings->transform.node = sw_json_node_get_member (root, "transformDefaults");
  sw_config_file_read_deep (file, &sw_entities_schema, root, &file->settings->transform);
}

static void
read_fights (SwConfigFile *file, const SwJsonNode *root)
{
  sw_config_file_read_deep (file, &sw_fight_schema, root, file->settings);
}

static void
read_old_speed (SwConfigFile *file, const SwJsonNode *root)
{
  sw_config_file_read_deep (file, &sw_old_speed_schema, root, file->settings);
}

static void
load_file (SwSettings *self,
           const SwKind *kind,
           void (*read) (SwConfigFile *, const SwJsonNode *),
           GPtrArray *problems)
{
  SwConfigFile file;

  sw_config_file_open (&file, self, sw_snapshot_lookup_kind (self->snapshot, kind, NULL), problems);
  read (&file, file.root);
  if (file.ignored)
    read (&file, NULL);
}

static void
check_plain_files (SwSettings *self, const SwKind *kind, GPtrArray *problems)
{
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (self->snapshot, kind);
  SwConfigFile file;

  for (guint i = 0; i < documents->len; i++)
    if (g_str_has_suffix (((const SwDocument *) documents->pdata[i])->name, ".json"))
      {
        sw_config_file_open (&file, self, documents->pdata[i], problems);
        sw_config_file_read_deep (&file, kind->schema, file.root, NULL);
      }
}

static const char *
find_stamp (const SwSettings *self)
{
  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    if ((kind->feeds & SW_FEEDS_SETTINGS) != 0)
      {
        g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (self->snapshot, kind);

        for (guint i = 0; i < documents->len; i++)
          {
            const SwJsonNode *node = sw_document_lookup (documents->pdata[i], "/configVersion");

            if (sw_json_node_is (node, SW_JSON_STRING) && sw_version_is_stamp (node->text))
              return node->text;
          }
      }

  return self->rules->config_stamp;
}

SwSettings *
sw_settings_load (const SwSnapshot *snapshot, const SwRules *rules, GPtrArray *problems)
{
  SwSettings *self = g_atomic_rc_box_new0 (SwSettings);

  self->rules = rules;
  self->snapshot = sw_snapshot_ref (snapshot);
  self->arena = sw_arena_new (4096);
  self->mentions = sw_mentions_find (snapshot, rules, SW_FEEDS_SETTINGS, self->arena);
  self->stand_ins = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_document_unref);
  self->stamp = find_stamp (self);

  load_file (self, SW_KIND (GENERAL), read_general, problems);
  load_file (self, SW_KIND (COMBAT), read_combat, problems);
  load_file (self, SW_KIND (ENTITIES), read_entities, problems);
  load_file (self, SW_KIND (FIGHTS), read_fights, problems);
  load_file (self, SW_KIND (OLD_SPEED), read_old_speed, problems);
  sw_settings_load_races (self, problems);
  sw_settings_load_skills (self, problems);
  sw_settings_load_forms (self, problems);
  sw_settings_load_world (self, problems);
  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    if (sw_kind_is_plain (kind) && sw_rules_has (rules, kind->versions))
      check_plain_files (self, kind, problems);
  sw_settings_check_forms (self, problems);
  sw_settings_check_skills (self, problems);
  sw_settings_check_tree (self, problems);

  return self;
}

static void
clear_settings (gpointer data)
{
  SwSettings *self = data;

  g_ptr_array_unref (self->races);
  g_array_unref (self->add_on_classes);
  g_array_unref (self->dragons);
  g_array_unref (self->mentions);
  g_array_unref (self->skills);
  g_array_unref (self->stack_forms);
  g_array_unref (self->stack_groups);
  g_ptr_array_unref (self->stand_ins);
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
