#include "settings/sw-settings-style.h"

#include "character/sw-config.h"
#include "core/sw-text.h"
#include "form/sw-field-row.h"
#include "form/sw-values.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static char *
dup_range (const SwField *field)
{
  g_autofree char *min = sw_field_is_number (field) ? g_strdup_printf ("%g", field->min) : NULL;
  g_autofree char *max = sw_text_from_amount (field->max);

  if (min == NULL || field->max <= field->min)
    return NULL;

  return field->max >= G_MAXINT ? g_strdup_printf (_ ("at least %s"), min)
                                : g_strdup_printf (_ ("from %s to %s"), min, max);
}

static void
add_facts (GtkWidget *editor)
{
  const SwField *field = sw_editor_get_field (SW_EDITOR (editor));
  g_autofree char *value = NULL;
  g_autofree char *usual = NULL;
  g_autofree char *range = NULL;
  g_autofree char *facts = NULL;

  if (!SW_IS_FIELD_ROW (editor) || (field->flags & SW_FIELD_SECRET))
    return;

  value = field->type == SW_FIELD_BOOL ? g_strdup (field->number != 0 ? _ ("on") : _ ("off"))
                                       : sw_field_dup_default_text (field);
  usual = g_strdup_printf (_ ("default %s"), value);
  range = dup_range (field);
  facts = g_strjoin (" · ", field->key, usual, range, NULL);
  sw_field_row_add_control (SW_FIELD_ROW (editor),
                            sw_ui_label_new (facts, "caption dim-label key-facts"),
                            SW_CONTROL_BELOW);
}

const SwFormStyle sw_settings_form_style = {
  .decorate = add_facts,
  .dup_new_file = sw_config_dup_blank_file,
};
