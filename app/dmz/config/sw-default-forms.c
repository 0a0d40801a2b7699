/* The race and form files that the game writes where a server has none. They are made from two
 * tables, whose columns are named after the files' keys. */

#include "dmz/config/sw-settings-private.h"

#include "core/sw-resource.h"
#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "dmz/config/sw-race-part.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-world-private.h"
#include "format/sw-json-write.h"

#include <string.h>

#define STACK_RACE "-"

typedef enum
{
  COLUMN_RACE,
  COLUMN_GROUP,
  COLUMN_TYPE,
  COLUMN_FORM,
} Column;

/* Returns: (transfer full) (element-type GStrv): the headings, then the rows of @race. */
static GPtrArray *
read_rows (const char *table, const char *race)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *prefix = g_strconcat (race, "\t", NULL);

  for (const char *line = sw_resource_get_text (table); *line != '\0'; line += *line == '\n')
    {
      gsize length = strcspn (line, "\n");

      if (*line != '#' && (rows->len == 0 || g_str_has_prefix (line, prefix)))
        {
          g_autofree char *text = g_strndup (line, length);

          g_ptr_array_add (rows, g_strsplit (text, "\t", -1));
        }
      line += length;
    }

  return rows;
}

static const char *
choose_cell (const SwRules *rules, GStrv headings, GStrv cells, guint column)
{
  g_autofree char *softer = g_strconcat (headings[column], "@softer", NULL);

  for (guint i = column; rules->softer_forms && cells[i] != NULL; i++)
    if (g_str_equal (headings[i], softer))
      return cells[i];

  return cells[column];
}

/* An empty cell has the key's default, and is left out. */
static void
append_members (GString *out,
                const SwSchema *schema,
                const SwRules *rules,
                GStrv headings,
                GStrv cells)
{
  for (guint i = 0; cells[i] != NULL; i++)
    {
      const SwField *field =
          *cells[i] != '\0' ? sw_schema_find_field (schema, rules, headings[i]) : NULL;
      g_autofree char *quoted = NULL;

      if (field == NULL || !sw_rules_has (rules, field->versions))
        continue;

      if (field->type == SW_FIELD_STRING || field->type == SW_FIELD_ID)
        quoted = sw_json_quote (cells[i]);
      g_string_append_printf (out, "%s\"%s\": %s", out->str[out->len - 1] != '{' ? ", " : "",
                              field->key,
                              quoted != NULL ? quoted : choose_cell (rules, headings, cells, i));
    }
}

static SwDocument *
new_document (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return sw_document_new (path, bytes);
}

/* @name: under the config's folder */
static SwDocument *
new_config_file (const SwSettings *self, const char *name, const GString *text)
{
  g_autofree char *path = g_strconcat (sw_snapshot_get_layout (self->snapshot)->config, name, NULL);

  return new_document (path, text->str);
}

static SwDocument *
make_group (const SwSettings *self, const SwRace *race, const GPtrArray *rows, guint first)
{
  GStrv head = rows->pdata[first];
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *name =
      race != NULL ? g_strdup_printf ("races/%s/forms/%s.json", race->id, head[COLUMN_GROUP])
                   : g_strdup_printf ("forms/%s.json", head[COLUMN_GROUP]);

  g_string_printf (text,
                   "{\"configVersion\": \"%s\", \"groupName\": \"%s\", \"formType\": \"%s\", "
                   "\"forms\": {",
                   self->stamp, head[COLUMN_GROUP], head[COLUMN_TYPE]);
  for (guint i = first; i < rows->len; i++)
    {
      GStrv cells = rows->pdata[i];

      if (!g_str_equal (cells[COLUMN_GROUP], head[COLUMN_GROUP]))
        break;

      g_string_append_printf (text, "%s\"%s\": {", i > first ? ", " : "", cells[COLUMN_FORM]);
      append_members (text, &sw_form_schema, self->rules, rows->pdata[0], cells);
      g_string_append_c (text, '}');
    }

  return new_config_file (self, name, g_string_append (text, "}}"));
}

/* Returns: (transfer full) (element-type SwDocument) */
static GPtrArray *
make_groups (const SwSettings *self, const SwRace *race, gboolean only_missing)
{
  g_autoptr (GPtrArray) rows =
      read_rows ("catalog/default-forms.txt", race != NULL ? race->id : STACK_RACE);
  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_document_unref);

  for (guint i = 1; i < rows->len; i++)
    {
      const char *group = ((GStrv) rows->pdata[i])[COLUMN_GROUP];

      if (!g_str_equal (group, ((GStrv) rows->pdata[i - 1])[COLUMN_GROUP]) &&
          !(only_missing && sw_settings_find_group (self, race, group) != NULL))
        g_ptr_array_add (documents, make_group (self, race, rows, i));
    }

  return documents;
}

GPtrArray *
sw_settings_make_default_groups (SwSettings *self, const SwRace *race)
{
  GPtrArray *documents = make_groups (self, race, TRUE);

  for (guint i = 0; i < documents->len; i++)
    g_ptr_array_add (self->stand_ins, sw_document_ref (documents->pdata[i]));

  return documents;
}

static SwDocument *
make_character (const SwSettings *self, const char *race)
{
  g_autoptr (GPtrArray) rows = read_rows ("catalog/default-races.txt", race);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *name = g_strdup_printf ("races/%s/character.json", race);

  g_string_printf (text, "{\"configVersion\": \"%s\"", self->stamp);
  if (rows->len > 1)
    append_members (text, &sw_race_schema, self->rules, rows->pdata[0], rows->pdata[1]);

  return new_config_file (self, name, g_string_append_c (text, '}'));
}

const SwDocument *
sw_settings_make_default_character (SwSettings *self, const char *race)
{
  SwDocument *document = make_character (self, race);

  g_ptr_array_add (self->stand_ins, document);

  return sw_document_lookup (document, "/raceName") != NULL ? document : NULL;
}

SwDocument *
sw_settings_dup_stand_in (const SwSettings *self, const char *path)
{
  const SwKind *kind = sw_kind_find (sw_snapshot_get_layout (self->snapshot), path);
  const SwRace *race = sw_settings_find_race_of_file (self, path);
  g_autoptr (GPtrArray) groups = NULL;
  g_autofree char *stats = NULL;

  if (race == NULL && kind != SW_KIND (STACK_GROUP))
    return sw_world_dup_shipped_file (self, path);
  if (race != NULL && kind == SW_KIND (RACE))
    return make_character (self, race->id);
  if (race != NULL && kind == SW_KIND (RACE_STATS))
    {
      stats = sw_race_dup_stats_file (race, self);
      return new_document (path, stats);
    }

  groups = make_groups (self, race, FALSE);
  for (guint i = 0; i < groups->len; i++)
    if (g_str_equal (((SwDocument *) groups->pdata[i])->path, path))
      return sw_document_ref (groups->pdata[i]);

  return NULL;
}

gboolean
sw_form_ships_with (const SwRace *race, const SwForm *form, const char *key, double value)
{
  g_autoptr (GPtrArray) rows =
      read_rows ("catalog/default-forms.txt", race != NULL ? race->id : STACK_RACE);

  for (guint i = 1; i < rows->len; i++)
    {
      GStrv cells = rows->pdata[i];

      if (g_str_equal (cells[COLUMN_GROUP], form->group) &&
          g_str_equal (cells[COLUMN_FORM], form->name))
        for (guint column = 0; cells[column] != NULL; column++)
          if (g_str_equal (((GStrv) rows->pdata[0])[column], key))
            return g_ascii_strtod (cells[column], NULL) == value;
    }

  return FALSE;
}
