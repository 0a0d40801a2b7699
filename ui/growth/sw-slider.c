#include "growth/sw-slider.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "form/sw-field-row.h"
#include "form/sw-values.h"
#include "format/sw-json-write.h"
#include "widgets/sw-rows.h"

#include <math.h>

/* It reaches this many times the default. Anything further can still be typed. */
#define REACH 5

struct _SwSlider
{
  SwEditor parent_instance;

  GtkRange *scale;
};

G_DEFINE_FINAL_TYPE (SwSlider, sw_slider, SW_TYPE_EDITOR)

static void
on_moved (SwSlider *self)
{
  double value = gtk_range_get_value (self->scale);
  g_autofree char *text = sw_editor_get_field (SW_EDITOR (self))->type == SW_FIELD_INT
                              ? sw_text_from_double (round (value))
                              : sw_json_from_double (round (value * 100) / 100);

  sw_editor_set (SW_EDITOR (self), text, SW_EDIT_KEYSTROKE);
}

static void
sw_slider_update (SwEditor *editor, const SwJsonNode *node)
{
  double value;

  if (!sw_json_node_to_double (node, &value) || !isfinite (value))
    value = sw_editor_get_field (editor)->number;
  gtk_range_set_value (SW_SLIDER (editor)->scale, value);
}

static void
sw_slider_build (SwEditor *editor)
{
  SwSlider *self = SW_SLIDER (editor);
  const SwField *field = sw_editor_get_field (editor);
  gboolean is_whole = field->type == SW_FIELD_INT;
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, field->min,
                                               MAX (1, field->number * REACH),
                                               is_whole             ? 1
                                               : field->number >= 1 ? 0.1
                                                                    : 0.01);

  self->scale = GTK_RANGE (scale);
  gtk_widget_set_hexpand (scale, TRUE);
  gtk_scale_add_mark (GTK_SCALE (scale), field->number, GTK_POS_BOTTOM, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_dgettext (NULL, field->label), -1);
  /* The keyboard has the field above it. */
  gtk_widget_set_can_focus (scale, FALSE);
  sw_rows_ignore_wheel (scale);
  g_signal_connect_swapped (scale, "value-changed", G_CALLBACK (on_moved), self);
  gtk_box_append (GTK_BOX (self), scale);
}

static void
sw_slider_class_init (SwSliderClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_slider_build;
  SW_EDITOR_CLASS (klass)->update = sw_slider_update;
}

static void
sw_slider_init (SwSlider *self)
{
}

static void
add_slider (GtkWidget *row)
{
  const SwField *field = sw_editor_get_field (SW_EDITOR (row));

  if (SW_IS_FIELD_ROW (row) && sw_field_is_number (field))
    sw_field_row_add_control (
        SW_FIELD_ROW (row),
        GTK_WIDGET (sw_editor_add (SW_EDITOR (row), SW_TYPE_SLIDER, field, NULL)),
        SW_CONTROL_BELOW);
}

const SwFormStyle sw_slider_form_style = {
  .decorate = add_slider,
  .dup_new_file = sw_config_dup_blank_file,
};
