#include "form/sw-editors-private.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkToggleButton *toggle;
  SwEditor *members; /* only while they are shown */
} SwDetailRowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwDetailRow, sw_detail_row, SW_TYPE_FIELD_ROW)

static void
on_toggled (SwDetailRow *self)
{
  SwDetailRowPrivate *priv = sw_detail_row_get_instance_private (self);
  SwEditor *editor = SW_EDITOR (self);

  g_clear_pointer (&priv->members, sw_editor_drop);
  if (gtk_toggle_button_get_active (priv->toggle))
    {
      priv->members =
          sw_editor_add (editor, SW_TYPE_OBJECT_EDITOR, sw_editor_get_field (editor), NULL);
      gtk_widget_add_css_class (GTK_WIDGET (priv->members), "entry-body");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (priv->members));
    }

  sw_form_view_refresh (sw_editor_get_form (editor));
}

static void
sw_detail_row_build (SwEditor *editor)
{
  SwDetailRowPrivate *priv = sw_detail_row_get_instance_private (SW_DETAIL_ROW (editor));

  priv->toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "emblem-system-symbolic",
                               "has-frame", FALSE, NULL);
  sw_ui_set_name (GTK_WIDGET (priv->toggle), _ ("All Details"));
  g_signal_connect_swapped (priv->toggle, "toggled", G_CALLBACK (on_toggled), editor);
  sw_field_row_add_suffix (SW_FIELD_ROW (editor), GTK_WIDGET (priv->toggle));
}

static void
sw_detail_row_open (SwEditor *editor, const char *step)
{
  SwDetailRowPrivate *priv = sw_detail_row_get_instance_private (SW_DETAIL_ROW (editor));

  if (step != NULL)
    gtk_toggle_button_set_active (priv->toggle, TRUE);
}

static void
sw_detail_row_class_init (SwDetailRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_detail_row_build;
  SW_EDITOR_CLASS (klass)->open = sw_detail_row_open;
}

static void
sw_detail_row_init (SwDetailRow *self)
{
}
