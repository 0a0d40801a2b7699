#include "config.h"

#include "character/sw-settings-private.h"

#include "character/sw-settings-schema.h"
#include "core/sw-text.h"

#include <string.h>

static const struct
{
  const char *id;
  SwVersions versions;
} default_races[] = {
  { "saiyan" },
  { "human" },
  { "namekian" },
  { "frostdemon" },
  { "bioandroid" },
  { "majin" },
  { "glind", SW_VERSIONS_2_2 },
};

/* Every race ships with these. */
static const struct
{
  SwClass class;
  SwVersions versions;
} default_classes[] = {
  { { "warrior", { 10, 0, 5, 5, 0, 0 }, 1, 1 } },
  { { "martialartist", { 0, 10, 0, 10, 0, 0 }, 1, 1 } },
  { { "spiritualist", { 0, 0, 0, 0, 10, 10 }, 1, 1 } },
  { { "berserker", { 10, 0, 0, 10, 0, 0 }, 1, 1 } },
  { { "paladin", { 0, 5, 10, 5, 0, 0 }, 1, 1 } },
  { { "tank", { 0, 0, 10, 10, 0, 0 }, 1, 1.25 } },
  { { "cleric", { 0, 0, 5, 0, 0, 15 }, 0.9, 1.25 } },
  { { "unversed", { 4, 3, 3, 4, 3, 3 }, 1, 1 }, SW_VERSIONS_2_2 },
};

const SwClass *
sw_race_find_class (const SwRace *self, const char *id)
{
  for (guint i = 0; i < self->classes->len; i++)
    if (sw_text_equal_nocase (g_array_index (self->classes, SwClass, i).id, id))
      return &g_array_index (self->classes, SwClass, i);

  return NULL;
}

const SwRace *
sw_settings_find_race (const SwSettings *self, const char *id)
{
  for (guint i = 0; i < self->races->len; i++)
    {
      const SwRace *race = g_ptr_array_index (self->races, i);

      if (sw_text_equal_nocase (race->id, id))
        return race;
    }

  return NULL;
}

static void
open_race_file (SwConfigFile *file,
                SwSettings *settings,
                const SwRace *race,
                const char *name,
                GPtrArray *problems)
{
  g_autofree char *path = g_strconcat ("races/", race->id, "/", name, NULL);

  sw_config_file_open (file, settings, sw_settings_lookup_file (settings, path), problems);
}

static void
read_class (SwConfigFile *file, SwRace *race, const char *id, const SwJsonNode *node)
{
  SwClass class = { .id = id };

  if (sw_race_find_class (race, id) != NULL)
    return;

  sw_config_file_read (file, &sw_class_schema, node, &class);
  sw_config_file_read (file, &sw_base_stats_schema, class.base_stats_node, &class);
  g_array_append_val (race->classes, class);
}

static void
load_classes (SwSettings *settings, SwRace *race, GPtrArray *problems)
{
  SwConfigFile file;
  const SwJsonNode *classes;

  open_race_file (&file, settings, race, "stats.json", problems);
  classes = sw_json_node_get_member (file.root, "classes");

  /* The game's own classes come first and in its order, however the file has them. */
  if (sw_json_node_is (classes, SW_JSON_OBJECT))
    {
      for (guint i = 0; i < G_N_ELEMENTS (default_classes); i++)
        if (sw_rules_has (settings->rules, default_classes[i].versions))
          read_class (&file, race, default_classes[i].class.id,
                      sw_json_node_get_member (classes, default_classes[i].class.id));

      for (const SwJsonNode *node = classes->first; node != NULL; node = node->next)
        if (!sw_schema_is_comment_key (node->key))
          read_class (&file, race, node->key, sw_json_node_get_member (classes, node->key));
    }

  if (race->classes->len > 0 && !file.ignored)
    return;

  g_array_set_size (race->classes, 0);
  for (guint i = 0; i < G_N_ELEMENTS (default_classes); i++)
    if (sw_rules_has (settings->rules, default_classes[i].versions))
      g_array_append_val (race->classes, default_classes[i].class);
}

static void
load_character (SwSettings *settings, SwRace *race, GPtrArray *problems)
{
  SwConfigFile file;
  const SwJsonNode *skills;

  open_race_file (&file, settings, race, "character.json", problems);
  sw_config_file_read (&file, &sw_race_schema, file.root, race);
  if (race->racial_skill == NULL || file.ignored)
    race->racial_skill = race->id;

  skills = sw_json_node_get_member (file.root, "formSkillsCosts");
  if (file.ignored || !sw_json_node_is (skills, SW_JSON_OBJECT))
    return;

  for (const SwJsonNode *node = skills->first; node != NULL; node = node->next)
    {
      /* Before 2.1.3 the prices were a bare list. */
      SwSkill skill = {
        .id = node->key,
        .costs = node->kind == SW_JSON_ARRAY ? node : sw_json_node_get_member (node, "prices"),
      };

      skill.max_level = skill.costs != NULL ? (int) skill.costs->n_children : 0;
      g_array_append_val (race->form_skills, skill);
    }
}

static void
clear_race (gpointer data)
{
  SwRace *race = data;

  g_array_unref (race->classes);
  g_array_unref (race->form_skills);
  g_array_unref (race->forms);
}

static void
add_race (SwSettings *settings, const char *id, GPtrArray *problems)
{
  g_autofree char *forms = g_strconcat ("races/", id, "/forms/", NULL);
  SwRace *race;

  if (sw_settings_find_race (settings, id) != NULL)
    return;

  race = sw_arena_alloc_n (settings->arena, SwRace, 1);
  race->id = sw_arena_strndup (settings->arena, id, strlen (id));
  race->classes = g_array_new (FALSE, FALSE, sizeof (SwClass));
  race->form_skills = g_array_new (FALSE, FALSE, sizeof (SwSkill));
  race->forms = g_array_new (FALSE, FALSE, sizeof (SwForm));
  g_ptr_array_add (settings->races, race);

  load_classes (settings, race, problems);
  load_character (settings, race, problems);
  sw_settings_load_forms (settings, forms, race->forms, problems);
}

void
sw_settings_load_races (SwSettings *self, GPtrArray *problems)
{
  const char *config = sw_snapshot_get_layout (self->snapshot)->config;
  g_autoptr (GPtrArray) files = sw_snapshot_list (self->snapshot, config, "races/");

  self->races = g_ptr_array_new_with_free_func (clear_race);

  for (guint i = 0; i < G_N_ELEMENTS (default_races); i++)
    if (sw_rules_has (self->rules, default_races[i].versions))
      add_race (self, default_races[i].id, problems);

  /* Any other folder is a race of the server's own. */
  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (files, i);
      g_auto (GStrv) parts = g_strsplit (document->path + strlen (config), "/", 3);

      if (g_strv_length (parts) == 3 && g_utf8_validate (parts[1], -1, NULL))
        add_race (self, parts[1], problems);
    }
}
