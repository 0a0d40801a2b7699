#include "settings/sw-settings-style.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "form/sw-field-row.h"
#include "form/sw-values.h"
#include "widgets/sw-tooltip.h"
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

static char *
dup_class_default (GtkWidget *widget)
{
  SwEditor *editor = SW_EDITOR (widget);
  const SwField *field = sw_editor_get_field (editor);

  return field != NULL && sw_field_is_number (field)
             ? sw_config_dup_class_default (sw_editor_get_rules (editor),
                                            sw_form_view_get_pointer (sw_editor_get_form (editor)),
                                            field)
             : NULL;
}

static char *
describe_default (SwEditor *row)
{
  const SwField *field = sw_editor_get_field (row);
  g_autofree char *of_class = dup_class_default (GTK_WIDGET (row));
  SwField shipped = *field;
  g_autofree char *shipped_value = NULL;
  g_autofree char *value = field->type == SW_FIELD_BOOL
                               ? g_strdup (field->number != 0 ? _ ("on") : _ ("off"))
                               : sw_field_dup_default_text (field);

  if (of_class != NULL)
    shipped.number = g_ascii_strtod (of_class, NULL);
  if (shipped.number == field->number)
    return g_strdup_printf (_ ("default %s"), value);

  shipped_value = sw_field_dup_default_text (&shipped);

  return sw_editor_get_node (row) != NULL
             ? g_strdup_printf (_ ("default %s"), shipped_value)
             : g_strdup_printf (_ ("default %s, but %s while the file lacks it"), shipped_value,
                                value);
}

static gboolean
is_at_default (SwEditor *row)
{
  const SwField *field = sw_editor_get_field (row);
  const SwJsonNode *node = sw_editor_get_node (row);
  g_autofree char *of_class = dup_class_default (GTK_WIDGET (row));
  double value = field->number;
  gboolean is_on = field->number != 0;

  if (field->type == SW_FIELD_BOOL)
    return node == NULL || (sw_json_node_to_bool (node, &is_on) && is_on == (field->number != 0));
  if (!sw_field_is_number (field))
    return field->text == NULL || node == NULL || g_strcmp0 (node->text, field->text) == 0;

  return (node == NULL || sw_json_node_to_double (node, &value)) &&
         value == (of_class != NULL ? g_ascii_strtod (of_class, NULL) : field->number);
}

/* The default under a row that differs from it, and the key and range in its tooltip. It is an
 * editor because one form shows each class in turn. */
#define SW_TYPE_KEY_FACTS (sw_key_facts_get_type ())
G_DECLARE_FINAL_TYPE (SwKeyFacts, sw_key_facts, SW, KEY_FACTS, SwEditor)

struct _SwKeyFacts
{
  SwEditor parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SwKeyFacts, sw_key_facts, SW_TYPE_EDITOR)

static void
sw_key_facts_update (SwEditor *editor, const SwJsonNode *node)
{
  SwEditor *row = sw_editor_get_parent (editor);
  const SwField *field = sw_editor_get_field (row);
  SwFormView *form = sw_editor_get_form (editor);
  gboolean is_add_on =
      sw_config_is_add_on (sw_snapshot_get_layout (sw_editor_get_content (editor)->snapshot),
                           sw_form_view_get_path (form), sw_form_view_get_pointer (form));
  g_autofree char *usual = is_add_on ? NULL : describe_default (row);
  g_autofree char *range = dup_range (field);
  g_autofree char *facts = g_strjoin (" · ", field->key, usual, range, NULL);

  sw_update_tooltip (GTK_WIDGET (row), facts);
  sw_ui_set_optional_text (SW_KEY_FACTS (editor)->label, is_at_default (row) ? NULL : usual);
}

static void
sw_key_facts_class_init (SwKeyFactsClass *klass)
{
  SW_EDITOR_CLASS (klass)->update = sw_key_facts_update;
}

static void
sw_key_facts_init (SwKeyFacts *self)
{
  self->label = GTK_LABEL (sw_ui_label_new (NULL, "caption dim-label key-facts"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}

static void
add_facts (GtkWidget *editor)
{
  if (SW_IS_FIELD_ROW (editor) &&
      !(sw_editor_get_field (SW_EDITOR (editor))->flags & SW_FIELD_SECRET))
    sw_field_row_add_control (
        SW_FIELD_ROW (editor),
        GTK_WIDGET (sw_editor_add (SW_EDITOR (editor), SW_TYPE_KEY_FACTS, NULL, NULL)),
        SW_CONTROL_BELOW);
}

const SwFormStyle sw_settings_form_style = {
  .decorate = add_facts,
  .dup_default = dup_class_default,
  .dup_new_file = sw_config_dup_blank_file,
};
