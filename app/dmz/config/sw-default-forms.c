/* Reads resources/catalog/default-forms.txt, whose columns are named after the keys of a form file.
 */

#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "core/sw-resource.h"
#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"

#include <string.h>

typedef enum
{
  COLUMN_RACE,
  COLUMN_GROUP,
  COLUMN_FORM,
} Column;

static const char *
keep (SwSettings *settings, const char *text)
{
  return sw_arena_strndup (settings->arena, text, strlen (text));
}

/* Returns: (nullable): NULL for a column that is no key, or is of the softer forms that @rules
 *   do not have. */
static const SwField *
find_field (const SwRules *rules, const char *heading)
{
  g_auto (GStrv) parts = g_strsplit (heading, "@", 2);
  const SwField *field = sw_schema_find_field (&sw_form_schema, rules, parts[0]);

  if (parts[1] != NULL && !rules->softer_forms)
    return NULL;

  return field != NULL ? field : sw_schema_find_field (&sw_form_group_schema, rules, parts[0]);
}

static SwForm
read_form (SwSettings *settings, const GPtrArray *fields, GStrv cells)
{
  SwForm form = { .name = keep (settings, cells[COLUMN_FORM]) };

  for (guint i = 0; i < fields->len && cells[i] != NULL; i++)
    {
      const SwField *field = fields->pdata[i];

      if (field == NULL)
        continue;

      if (field->type == SW_FIELD_DOUBLE)
        G_STRUCT_MEMBER (double, &form, field->offset) = g_ascii_strtod (cells[i], NULL);
      else if (field->type == SW_FIELD_INT)
        G_STRUCT_MEMBER (int, &form, field->offset) = (int) g_ascii_strtoll (cells[i], NULL, 10);
      else
        G_STRUCT_MEMBER (const char *, &form, field->offset) = keep (settings, cells[i]);
    }

  return form;
}

static gboolean
has_own_group (const GArray *forms, const char *group)
{
  for (guint i = 0; i < forms->len; i++)
    if (!g_array_index (forms, SwForm, i).is_default &&
        sw_text_equal_nocase (g_array_index (forms, SwForm, i).group, group))
      return TRUE;

  return FALSE;
}

static void
add_row (SwSettings *settings, const GPtrArray *fields, GStrv cells)
{
  const SwRace *race = sw_settings_find_race (settings, cells[COLUMN_RACE]);
  GArray *forms = race != NULL ? race->forms : settings->stack_forms;
  SwForm form;

  if (has_own_group (forms, cells[COLUMN_GROUP]))
    return;

  form = read_form (settings, fields, cells);
  form.is_default = TRUE;
  g_array_append_val (forms, form);
}

void
sw_settings_add_default_forms (SwSettings *self)
{
  g_auto (GStrv) lines = g_strsplit (sw_resource_get_text ("catalog/default-forms.txt"), "\n", -1);
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);

      if (lines[i][0] == '#' || lines[i][0] == '\0')
        continue;

      if (fields->len > 0)
        add_row (self, fields, cells);
      else
        for (guint column = 0; cells[column] != NULL; column++)
          g_ptr_array_add (fields, (gpointer) find_field (self->rules, cells[column]));
    }
}
