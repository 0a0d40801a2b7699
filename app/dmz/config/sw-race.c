#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "dmz/config/sw-settings-schema.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_CURVE_RISE 4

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
  { { "warrior",
      { 10, 0, 5, 5, 0, 0 },
      1,
      1,
      { 1.4, 1.0, 1.6, 0.24, 1.8, 0.5, 1.5 },
      { { 1.75, 0.06 }, { 4, 0.08 }, { 12, 0.12 } } } },
  { { "martialartist",
      { 0, 10, 0, 10, 0, 0 },
      1,
      1,
      { 0.8, 1.8, 1.3, 0.18, 2.2, 0.6, 1.6 },
      { { 1.5, 0.0525 }, { 4, 0.08 }, { 9, 0.09 } } } },
  { { "spiritualist",
      { 0, 0, 0, 0, 10, 10 },
      1,
      1,
      { 0.3, 0.5, 0.7, 0.156, 1.4, 1.9, 3.7 },
      { { 0.5, 0.015 }, { 8, 0.2 }, { 5, 0.05 } } } },
  { { "berserker",
      { 10, 0, 0, 10, 0, 0 },
      1,
      1,
      { 1.7, 0.8, 1.1, 0.18, 3.0, 0.4, 1.3 },
      { { 1, 0.0375 }, { 2, 0.04 }, { 14, 0.13 } } } },
  { { "paladin",
      { 0, 5, 10, 5, 0, 0 },
      1,
      1,
      { 0.8, 1.2, 1.2, 0.336, 2.0, 0.6, 1.2 },
      { { 2, 0.0675 }, { 4, 0.08 }, { 8, 0.08 } } } },
  { { "tank",
      { 0, 0, 10, 10, 0, 0 },
      1,
      1.25,
      { 0.6, 0.7, 1.5, 0.384, 2.5, 0.5, 0.8 },
      { { 2.25, 0.075 }, { 5, 0.1 }, { 9, 0.09 } } } },
  { { "cleric",
      { 0, 0, 5, 0, 0, 15 },
      0.9,
      1.25,
      { 0.5, 0.5, 2.6, 0.168, 1.2, 0.8, 3.0 },
      { { 0.5, 0.015 }, { 12, 0.24 }, { 16, 0.12 } } } },
  { { "unversed",
      { 4, 3, 3, 4, 3, 3 },
      1,
      1,
      { 0.9, 0.9, 1.35, 0.22, 1.9, 0.85, 1.75 },
      { { 1.25, 0.0375 }, { 10, 0.2 }, { 10, 0.1 } } },
    SW_VERSIONS_2_2 },
};

const SwClass *
sw_race_find_class (const SwRace *self, const char *id)
{
  for (guint i = 0; i < self->classes->len; i++)
    if (sw_text_equal_nocase (g_array_index (self->classes, SwClass, i).id, id))
      return &g_array_index (self->classes, SwClass, i);

  return NULL;
}

gboolean
sw_class_init_default (SwClass *self, const SwRules *rules, const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (default_classes); i++)
    if (sw_rules_has (rules, default_classes[i].versions) &&
        g_str_equal (default_classes[i].class.id, id))
      {
        *self = default_classes[i].class;
        self->top_health_scaling = self->scaling[SW_CHANNEL_VIT] * USUAL_CURVE_RISE;
        self->top_defense_scaling = self->scaling[SW_CHANNEL_DEF] * USUAL_CURVE_RISE;
        return TRUE;
      }

  return FALSE;
}

char *
sw_class_dup_id_of_file (const char *name)
{
  if (!g_str_has_suffix (name, ".json") || name[0] == '.' || g_str_has_prefix (name, "old_") ||
      !g_utf8_validate (name, -1, NULL))
    return NULL;

  return g_ascii_strdown (name, (gssize) (strlen (name) - strlen (".json")));
}

const char *
sw_class_describe_add_on (void)
{
  return _ ("An add-on combines race and class by rules of its own, so level, power and the price "
            "of stats are unknown.");
}

gboolean
sw_class_uses_passive_value (const char *class, const SwField *field)
{
  g_auto (GStrv) classes = g_strsplit (field->tags, ",", -1);

  return g_strv_contains ((const char *const *) classes, class);
}

static gboolean
is_written (const SwField *field, const SwClass *class)
{
  if (field->tags != NULL)
    return sw_class_uses_passive_value (class->id, field);

  return field->offset != 0 || field->type != SW_FIELD_DOUBLE;
}

static void
append_fields (GString *out, const SwSchema *schema, const SwClass *class, const SwRules *rules)
{
  const char *separator = "";

  g_string_append_c (out, '{');
  for (const SwField *const *each = schema->fields; *each != NULL; each++)
    {
      const SwField *field = *each;
      g_autofree char *real = NULL;

      if (!sw_rules_has (rules, field->versions) || !is_written (field, class))
        continue;

      g_string_append_printf (out, "%s\"%s\": ", separator, field->key);
      separator = ", ";
      if (field->type == SW_FIELD_DOUBLE)
        real = sw_json_from_double (
            field->offset != 0 ? G_STRUCT_MEMBER (double, class, field->offset) : field->number);

      if (real != NULL)
        g_string_append (out, real);
      else if (field->type == SW_FIELD_BOOL)
        g_string_append (out, field->number != 0 ? "true" : "false");
      else if (field->type == SW_FIELD_OBJECT)
        append_fields (out, field->schema, class, rules);
      else
        g_string_append_printf (out, "%d", G_STRUCT_MEMBER (int, class, field->offset));
    }
  g_string_append_c (out, '}');
}

char *
sw_race_dup_stats_file (const SwRace *self, const SwSettings *settings)
{
  GString *out = g_string_new (NULL);

  g_string_printf (out, "{\"configVersion\": \"%s\", \"classes\": {", settings->stamp);
  for (guint i = 0; i < self->classes->len; i++)
    {
      const SwClass *class = &g_array_index (self->classes, SwClass, i);
      g_autofree char *id = sw_json_quote (class->id);

      g_string_append_printf (out, "%s%s: ", i > 0 ? ", " : "", id);
      append_fields (out, &sw_class_schema, class, settings->rules);
    }

  return g_string_free (g_string_append (out, "}}"), FALSE);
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
read_class (SwConfigFile *file, SwRace *race, const char *id, const SwJsonNode *node)
{
  SwClass class = { .id = id };

  if (sw_race_find_class (race, id) != NULL)
    return;

  sw_config_file_read_deep (file, &sw_class_schema, node, &class);
  g_array_append_val (race->classes, class);
}

static void
add_default_classes (const SwSettings *settings, SwRace *race, gboolean is_add_on)
{
  SwClass class;

  for (guint i = 0; i < G_N_ELEMENTS (default_classes); i++)
    if (sw_class_init_default (&class, settings->rules, default_classes[i].class.id))
      {
        class.is_add_on = is_add_on;
        g_array_append_val (race->classes, class);
      }
}

static void
load_add_on_classes (SwSettings *self, GPtrArray *problems)
{
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (self->snapshot, SW_KIND (ADD_ON_CLASS));

  self->add_on_classes = g_array_new (FALSE, FALSE, sizeof (SwClass));
  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      g_autofree char *id = sw_class_dup_id_of_file (document->name);
      SwClass class = { .is_add_on = TRUE };
      SwConfigFile file;

      if (id == NULL)
        continue;

      class.id = sw_arena_strndup (self->arena, id, strlen (id));
      sw_config_file_open (&file, self, document, problems);
      sw_config_file_read_deep (&file, &sw_class_schema, file.root, &class);
      g_array_append_val (self->add_on_classes, class);
    }
}

static void
load_classes (SwSettings *settings, SwRace *race, GPtrArray *problems)
{
  const GArray *add_on = settings->add_on_classes;
  SwConfigFile file;
  const SwJsonNode *classes;
  const SwJsonNode *block;

  sw_config_file_open (&file, settings,
                       sw_snapshot_lookup_kind (settings->snapshot, SW_KIND (RACE_STATS), race->id),
                       problems);
  classes = sw_json_node_get_member (file.root, "classes");
  block = sw_json_node_get_member (classes, SW_ADD_ON_RACE_BLOCK);

  if (block != NULL || (classes == NULL && add_on->len > 0))
    {
      sw_config_file_read_deep (&file, &sw_class_schema, block, NULL);
      g_array_append_vals (race->classes, add_on->data, add_on->len);
      if (add_on->len == 0)
        add_default_classes (settings, race, TRUE);
      return;
    }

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
  add_default_classes (settings, race, FALSE);
}

static void
read_form_skill (SwConfigFile *file, SwRace *race, const SwJsonNode *node)
{
  SwSkill skill = { .id = node->key, .node = node };

  /* Before 2.1.3 the prices were a bare list. */
  if (node->kind == SW_JSON_ARRAY)
    skill.costs = node;
  else if (node->kind == SW_JSON_OBJECT)
    sw_config_file_read (file, &sw_form_prices_schema, node, &skill);

  for (const SwJsonNode *price = skill.costs != NULL ? skill.costs->first : NULL; price != NULL;
       price = price->next)
    skill.max_level += sw_json_node_to_int (price, &(int){ 0 });
  g_array_append_val (race->form_skills, skill);
}

/* Returns: whether the game can use @document. */
static gboolean
read_character (SwSettings *settings, SwRace *race, const SwDocument *document, GPtrArray *problems)
{
  const SwJsonNode *skills;
  SwConfigFile file;

  sw_config_file_open (&file, settings, document, problems);
  sw_config_file_read_deep (&file, &sw_race_schema, file.root, race);
  skills = sw_json_node_get_member (file.root, "formSkillsCosts");
  for (const SwJsonNode *node = sw_json_node_is (skills, SW_JSON_OBJECT) ? skills->first : NULL;
       node != NULL; node = node->next)
    if (!sw_schema_is_comment_key (node->key))
      read_form_skill (&file, race, node);

  if (file.root != NULL && !file.ignored)
    {
      race->document = document;
      return TRUE;
    }

  g_array_set_size (race->form_skills, 0);
  race->racial_skill = race->id;

  return FALSE;
}

static void
load_character (SwSettings *settings, SwRace *race, GPtrArray *problems)
{
  const SwDocument *own = sw_snapshot_lookup_kind (settings->snapshot, SW_KIND (RACE), race->id);

  if (!read_character (settings, race, own, problems) && race->is_default)
    read_character (settings, race, sw_settings_make_default_character (settings, race->id),
                    problems);
}

const SwSkill *
sw_race_find_form_skill (const SwRace *self, const char *skill)
{
  for (guint i = self->form_skills->len; i-- > 0;)
    if (sw_text_equal_nocase (g_array_index (self->form_skills, SwSkill, i).id, skill))
      return &g_array_index (self->form_skills, SwSkill, i);

  return NULL;
}

static void
clear_race (gpointer data)
{
  SwRace *race = data;

  g_array_unref (race->classes);
  g_array_unref (race->form_skills);
  g_array_unref (race->groups);
  g_array_unref (race->forms);
}

static void
add_race (SwSettings *settings, const char *id, gboolean is_default, GPtrArray *problems)
{
  SwRace *race;

  if (sw_settings_find_race (settings, id) != NULL)
    return;

  race = sw_arena_alloc_n (settings->arena, SwRace, 1);
  race->id = sw_arena_strndup (settings->arena, id, strlen (id));
  race->is_default = is_default;
  race->groups = g_array_new (FALSE, FALSE, sizeof (SwFormGroup));
  race->classes = g_array_new (FALSE, FALSE, sizeof (SwClass));
  race->form_skills = g_array_new (FALSE, FALSE, sizeof (SwSkill));
  race->forms = g_array_new (FALSE, FALSE, sizeof (SwForm));
  g_ptr_array_add (settings->races, race);

  load_classes (settings, race, problems);
  load_character (settings, race, problems);
}

void
sw_settings_load_races (SwSettings *self, GPtrArray *problems)
{
  const char *config = sw_snapshot_get_layout (self->snapshot)->config;
  g_autoptr (GPtrArray) files = sw_snapshot_list (self->snapshot, config, "races/");

  self->races = g_ptr_array_new_with_free_func (clear_race);
  load_add_on_classes (self, problems);

  for (guint i = 0; i < G_N_ELEMENTS (default_races); i++)
    if (sw_rules_has (self->rules, default_races[i].versions))
      add_race (self, default_races[i].id, TRUE, problems);

  /* Any other folder is a race of the server's own. */
  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (files, i);
      g_auto (GStrv) parts = g_strsplit (document->path + strlen (config), "/", 3);

      if (g_strv_length (parts) == 3 && g_utf8_validate (parts[1], -1, NULL))
        add_race (self, parts[1], FALSE, problems);
    }
}
