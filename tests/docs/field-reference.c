/* Writes docs/fields.md from the schemas, or checks that it is up to date. */

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-world.h"
#include "dmz/story/sw-story-schema.h"
#include "tycoon/pages/sw-blueprint.h"

#include <string.h>

#define INTRODUCTION                                                                               \
  "# Field reference\n\n"                                                                          \
  "Every key that Sagawright knows, from the same tables as its forms and checks. "                \
  "`ninja -C build update-fields`\nwrites this page.\n\n"                                          \
  "- [Story files](#story-files)\n- [Config files](#config-files)\n"                               \
  "- [Tycoon entries](#tycoon-entries)\n"

/* A schema with a heading of its own. */
typedef struct
{
  const SwSchema *schema;
  const char *title;
  const char *place; /* where it is found; may be NULL */
} Topic;

static const Topic story_topics[] = {
  { &sw_saga_schema, "Saga", "A file in `sagas/`." },
  { &sw_quest_schema, "Quest", "A file in a saga’s folder under `quests/`." },
  { &sw_side_quest_schema, "Side quest", "A file under `sidequests/`." },
  { &sw_objective_schema, "Objectives" },
  { &sw_reward_schema, "Rewards" },
  { &sw_item_schema, "Reward items" },
  { &sw_condition_group_schema, "Group of conditions" },
  { &sw_condition_schema, "Conditions" },
  { &sw_dialogue_schema, "Dialogue", "A file in `dialogues/`." },
  { &sw_dialogue_action_schema, "Dialogue actions" },
  { NULL },
};

static const Topic config_topics[] = {
  { &sw_general_schema, "Server settings", "`general-server.json`." },
  { &sw_growth_schema, "Dynamic growth" },
  { &sw_gameplay_schema, "Story and gameplay" },
  { &sw_racial_schema, "Racial skills" },
  { &sw_gravity_schema, "Gravity" },
  { &sw_combat_schema, "Combat", "`combat.json`." },
  { &sw_entities_schema, "Mobs and enemies", "`entities.json`." },
  { &sw_race_schema, "Race", "`races/RACE/character.json`." },
  { &sw_class_schema, "Class", "One class in `races/RACE/stats.json`." },
  { &sw_form_group_schema, "Form group", "A file in a `forms/` folder." },
  { &sw_form_schema, "Form", "One form of a group." },
  { &sw_skills_schema, "Skills", "`skills.json`." },
  { &sw_techniques_schema, "Techniques", "`techniques.json`." },
  { &sw_training_schema, "Training minigames", "`training.json`." },
  { &sw_user_schema, "Player’s display", "`general-user.json`." },
  { &sw_wish_schema, "Wishes" },
  { &sw_placement_schema, "NPC placement", "One entry of the world’s `npcs/placements.json`." },
  { &sw_alignment_rule_schema, "Alignment rule",
    "One rule of the world’s `npcs/alignment_rules.json`." },
  { NULL },
};

typedef struct
{
  GString *text;
  GHashTable *titles; /* by schema: the heading that it stands under, or will */
  const char *title;  /* of the heading above */
} Page;

static void
append_link (GString *text, const char *title)
{
  g_string_append_printf (text, "[%s](#", title);
  for (const char *p = title; *p != '\0'; p++)
    if (g_ascii_isalnum (*p) || strchr (" -_", *p) != NULL)
      g_string_append_c (text, *p == ' ' ? '-' : g_ascii_tolower (*p));
  g_string_append_c (text, ')');
}

/* Keeps help such as "<red>" or "a|b" from being read as Markdown. */
static void
append_prose (GString *text, const char *prose)
{
  for (const char *p = prose; *p != '\0'; p++)
    g_string_append_printf (text, strchr ("<|*", *p) != NULL ? "\\%c" : "%c",
                            *p == '\n' ? ' ' : *p);
}

static void
append_number (GString *text, const char *before, double value)
{
  g_autofree char *number = sw_text_from_double (value);

  g_string_append_printf (text, "%s%s", before, number);
}

static void
append_range (GString *text, const SwField *field)
{
  static const char *const units[] = {
    [SW_UNIT_NONE] = "",
    [SW_UNIT_MILLISECONDS] = " (ms)",
    [SW_UNIT_TICKS] = " (ticks)",
    [SW_UNIT_SECONDS] = " (seconds)",
    [SW_UNIT_BLOCKS] = " (blocks)",
    [SW_UNIT_FRACTION] = "",
  };

  if (field->max > field->min && field->min > G_MININT)
    append_number (text, " from ", field->min);
  if (field->max > field->min && field->max < G_MAXINT)
    append_number (text, " to ", field->max);
  g_string_append (text, units[field->unit]);
}

static void
append_type (Page *page, const SwField *field)
{
  static const char *const names[] = {
    [SW_FIELD_STRING] = "text",      [SW_FIELD_ID] = "id",
    [SW_FIELD_INT] = "whole number", [SW_FIELD_INT64] = "whole number",
    [SW_FIELD_DOUBLE] = "number",    [SW_FIELD_BOOL] = "switch",
    [SW_FIELD_CHOICE] = "one of",    [SW_FIELD_CHOICES] = "any of",
    [SW_FIELD_OBJECT] = "object",    [SW_FIELD_LIST] = "list: ",
    [SW_FIELD_MAP] = "map: ",
  };
  const char *title = g_hash_table_lookup (page->titles, field->schema);

  g_string_append (page->text, names[field->type]);
  if (field->element != NULL)
    append_type (page, field->element);
  else if (title != NULL)
    append_link (g_string_append (page->text, ", see "), title);
  else if (field->type == SW_FIELD_CHOICE || field->type == SW_FIELD_CHOICES)
    for (const SwChoice *choice = field->choices; choice->value != NULL; choice++)
      g_string_append_printf (page->text, "%s `%s`", choice > field->choices ? "," : "",
                              choice->value);
  else
    append_range (page->text, field);
}

static void
append_default (GString *text, const SwField *field)
{
  if (field->flags & SW_FIELD_REQUIRED)
    g_string_append (text, "required");
  else if (field->flags & SW_FIELD_NO_DEFAULT)
    return;
  else if (field->type == SW_FIELD_BOOL)
    g_string_append (text, field->number != 0 ? "true" : "false");
  else if (field->type == SW_FIELD_CHOICE && field->number >= 0)
    g_string_append_printf (text, "`%s`", field->choices[(int) field->number].value);
  else if (field->type >= SW_FIELD_INT && field->type <= SW_FIELD_DOUBLE)
    append_number (text, "", field->number);
  else if (!sw_text_is_blank (field->text))
    g_string_append_printf (text, "`%s`", field->text);
}

static void
append_meaning (GString *text, const SwField *field)
{
  append_prose (text, field->label != NULL ? field->label : field->key);
  if (field->help != NULL)
    append_prose (g_string_append (text, ". "), field->help);
  if (field->versions != SW_VERSIONS_ALL)
    g_string_append_printf (text, " (%s only)", sw_versions_get_name (field->versions));
  if (field->flags & SW_FIELD_PROVISIONAL)
    g_string_append (text, " (guessed name)");
}

static void append_rows (Page *page, const SwSchema *schema, const char *prefix);

/* Spells out the keys inside an object that has no heading of its own, where it first appears. */
static void
append_inner_rows (Page *page, const SwField *field, const char *key)
{
  g_autoptr (GString) prefix = g_string_new (key);

  for (; field->element != NULL; field = field->element)
    g_string_append (prefix, field->type == SW_FIELD_LIST ? "[]" : ".*");
  if (field->schema == NULL || g_hash_table_contains (page->titles, field->schema) ||
      field->shape == SW_SHAPE_ANY)
    return;

  if (field->schema->variants != NULL || field->schema->fields != NULL)
    g_hash_table_insert (page->titles, (gpointer) field->schema, (gpointer) page->title);
  append_rows (page, field->schema, g_string_append_c (prefix, '.')->str);
}

static void
append_row (Page *page, const SwField *field, const char *prefix)
{
  g_autofree char *key = g_strconcat (prefix, field->key, NULL);

  g_string_append_printf (page->text, "| `%s`", key);
  for (guint i = 0; field->aliases != NULL && field->aliases[i] != NULL; i++)
    g_string_append_printf (page->text, " or `%s`", field->aliases[i]);
  g_string_append (page->text, " | ");
  append_type (page, field);
  append_default (g_string_append (page->text, " | "), field);
  append_meaning (g_string_append (page->text, " | "), field);
  g_string_append (page->text, " |\n");
  append_inner_rows (page, field, key);
}

static void
append_rows (Page *page, const SwSchema *schema, const char *prefix)
{
  for (guint i = 0; schema->fields != NULL && schema->fields[i] != NULL; i++)
    if (!(schema->fields[i]->flags & SW_FIELD_HIDDEN))
      append_row (page, schema->fields[i], prefix);

  for (guint i = 0; schema->variants != NULL && schema->variants[i] != NULL; i++)
    {
      const SwSchema *variant = schema->variants[i];

      g_string_append_printf (page->text, "| `%s%s` | `%s` | | %s: the keys that follow |\n",
                              prefix, schema->tag, variant->name, variant->label);
      append_rows (page, variant, prefix);
    }
}

static void
append_table (Page *page, const SwSchema *schema)
{
  if (schema->help != NULL)
    {
      append_prose (g_string_append_c (page->text, '\n'), schema->help);
      g_string_append_c (page->text, '\n');
    }
  if (schema->fields == NULL || schema->fields[0] == NULL)
    return;

  g_string_append (page->text, "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
  append_rows (page, schema, "");
}

static void
append_variant (Page *page, const SwSchema *family, const SwSchema *variant)
{
  const char *title = g_hash_table_lookup (page->titles, variant);

  g_string_append_printf (page->text, "\n#### %s\n\n", variant->label);
  if (variant->marker != NULL)
    g_string_append_printf (page->text, "Known by its key `%s`", variant->marker);
  else
    g_string_append_printf (page->text, "`\"%s\": \"%s\"`", family->tag, variant->name);
  if (variant->versions != SW_VERSIONS_ALL)
    g_string_append_printf (page->text, ", %s only", sw_versions_get_name (variant->versions));
  if (title != NULL)
    append_link (g_string_append (page->text, ". See "), title);
  g_string_append (page->text, ".\n");
  if (title == NULL)
    append_table (page, variant);
}

static void
append_topics (Page *page, const char *heading, const Topic *topics)
{
  g_string_append_printf (page->text, "\n## %s\n", heading);
  for (const Topic *topic = topics; topic->schema != NULL; topic++)
    g_hash_table_insert (page->titles, (gpointer) topic->schema, (gpointer) topic->title);

  for (const Topic *topic = topics; topic->schema != NULL; topic++)
    {
      const SwSchema *schema = topic->schema;

      page->title = topic->title;
      g_string_append_printf (page->text, "\n### %s\n", topic->title);
      if (topic->place != NULL)
        g_string_append_printf (page->text, "\n%s\n", topic->place);
      append_table (page, schema);
      for (guint i = 0; schema->variants != NULL && schema->variants[i] != NULL; i++)
        append_variant (page, schema, schema->variants[i]);
    }
}

static void
append_tycoon (Page *page)
{
  g_string_append (page->text,
                   "\n## Tycoon entries\n\nThese apply until Tycoon’s own JAR is read, "
                   "and some of their [names are guesses](tycoon.md#provisional-names).\n");
  for (SwTycoonKind kind = SW_TYCOON_ANIMAL; kind < SW_N_TYCOON_KINDS; kind++)
    {
      const SwBlueprint *blueprint = sw_tycoon_kind_get_documented (kind);

      page->title = blueprint->schema->name;
      g_string_append_printf (page->text, "\n### %s\n\n%s%s.\n", page->title,
                              blueprint->schema->label,
                              blueprint->is_provisional ? " (guessed name)" : "");
      append_table (page, blueprint->schema);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) text = g_string_new (INTRODUCTION);
  g_autoptr (GHashTable) titles = g_hash_table_new (NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *stored = NULL;
  Page page = { text, titles };

  if (argc != 3)
    g_error ("Usage: field-reference --write|--check FILE");

  append_topics (&page, "Story files", story_topics);
  append_topics (&page, "Config files", config_topics);
  append_tycoon (&page);

  if (g_str_equal (argv[1], "--write")
          ? g_file_set_contents (argv[2], text->str, -1, &error)
          : g_file_get_contents (argv[2], &stored, NULL, &error) && g_str_equal (stored, text->str))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error != NULL ? error->message
                                    : "docs/fields.md is stale: run ninja -C build update-fields");

  return EXIT_FAILURE;
}
