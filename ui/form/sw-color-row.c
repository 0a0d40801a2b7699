/* A colour that the file holds as one ARGB number, signed or not, or as "#RRGGBB". */

#include "form/sw-editors-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Its successor needs a newer GTK than the oldest that we support. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

struct _SwColorRow
{
  SwFieldRow parent_instance;

  GtkColorChooser *button;
  GtkLabel *code; /* only of a text */
};

G_DEFINE_FINAL_TYPE (SwColorRow, sw_color_row, SW_TYPE_FIELD_ROW)

static guint32
pack (float channel, guint shift)
{
  return (guint32) lroundf (channel * 255) << shift;
}

static float
unpack (guint32 argb, guint shift)
{
  return (float) (argb >> shift & 0xff) / 255;
}

static void
on_color_set (SwColorRow *self)
{
  g_autofree char *value = NULL;
  GdkRGBA color;
  guint32 rgb;

  gtk_color_chooser_get_rgba (self->button, &color);
  rgb = pack (color.red, 16) | pack (color.green, 8) | pack (color.blue, 0);
  value = self->code != NULL ? g_strdup_printf ("\"#%06X\"", rgb)
                             : g_strdup_printf ("%u", pack (color.alpha, 24) | rgb);
  sw_editor_set (SW_EDITOR (self), value, SW_EDIT_STEP);
}

static void
sw_color_row_build (SwEditor *editor)
{
  SwColorRow *self = SW_COLOR_ROW (editor);

  if (sw_editor_get_field (editor)->type == SW_FIELD_STRING)
    {
      self->code = GTK_LABEL (gtk_label_new (NULL));
      gtk_widget_add_css_class (GTK_WIDGET (self->code), "dim-label");
      sw_field_row_add_suffix (SW_FIELD_ROW (self), GTK_WIDGET (self->code));
    }

  self->button = g_object_new (GTK_TYPE_COLOR_BUTTON, "use-alpha", self->code == NULL, NULL);
  g_signal_connect_swapped (self->button, "color-set", G_CALLBACK (on_color_set), self);
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->button), SW_CONTROL_BESIDE);
}

static void
show_code (SwColorRow *self, const char *code)
{
  g_autofree char *valid = g_utf8_make_valid (code != NULL ? code : "", -1);
  GdkRGBA color = { 0 };
  gboolean is_color = gdk_rgba_parse (&color, valid);

  gtk_color_chooser_set_rgba (self->button, &color);
  gtk_widget_set_opacity (GTK_WIDGET (self->button), is_color ? 1 : 0.4);
  gtk_label_set_text (self->code, *valid != '\0' ? valid : _ ("Not set"));
}

static void
sw_color_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const char *text = sw_json_node_to_string (node);
  guint32 argb = text != NULL ? (guint32) g_ascii_strtoll (text, NULL, 10) : G_MAXUINT32;

  SW_EDITOR_CLASS (sw_color_row_parent_class)->update (editor, node);

  if (SW_COLOR_ROW (editor)->code != NULL)
    {
      show_code (SW_COLOR_ROW (editor), text != NULL ? text : sw_editor_get_field (editor)->text);
      return;
    }

  gtk_color_chooser_set_rgba (
      SW_COLOR_ROW (editor)->button,
      &(GdkRGBA){ unpack (argb, 16), unpack (argb, 8), unpack (argb, 0), unpack (argb, 24) });
}

static void
sw_color_row_class_init (SwColorRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_color_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_color_row_update;
}

static void
sw_color_row_init (SwColorRow *self)
{
}

G_GNUC_END_IGNORE_DEPRECATIONS
