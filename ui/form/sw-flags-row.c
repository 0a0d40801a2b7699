#include "form/sw-editors-private.h"

#include "format/sw-json-write.h"

#include <glib/gi18n.h>

struct _SwFlagsRow
{
  SwFieldRow parent_instance;

  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (SwFlagsRow, sw_flags_row, SW_TYPE_FIELD_ROW)

static void
on_toggled (SwFlagsRow *self, GtkToggleButton *toggled)
{
  const SwChoice *choice = sw_editor_get_field (SW_EDITOR (self))->choices;
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *value = NULL;
  gboolean has_all = TRUE;

  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button), choice++)
    {
      g_autofree char *quoted = sw_json_quote (choice->value);

      if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
        g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", quoted);
      else
        has_all = FALSE;
    }

  /* The game takes none to mean all, so the last one stays down. */
  if (list->len == 0)
    {
      sw_form_view_refresh (sw_editor_get_form (SW_EDITOR (self)));
      return;
    }

  value = g_strdup_printf ("[%s]", list->str);
  sw_editor_set (SW_EDITOR (self), has_all ? NULL : value, SW_EDIT_STEP);
}

static void
sw_flags_row_build (SwEditor *editor)
{
  SwFlagsRow *self = SW_FLAGS_ROW (editor);

  self->buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (self->buttons, "linked");
  gtk_widget_add_css_class (self->buttons, "choices");
  for (const SwChoice *choice = sw_editor_get_field (editor)->choices; choice->value; choice++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (_ (choice->label));

      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
      gtk_box_append (GTK_BOX (self->buttons), button);
    }

  sw_field_row_add_control (SW_FIELD_ROW (self), self->buttons, SW_CONTROL_BESIDE);
}

static void
sw_flags_row_update (SwEditor *editor, const SwJsonNode *node)
{
  guint chosen = node != NULL ? sw_field_read_choices (sw_editor_get_field (editor), node) : 0;
  guint bit = 1;

  SW_EDITOR_CLASS (sw_flags_row_parent_class)->update (editor, node);

  for (GtkWidget *button = gtk_widget_get_first_child (SW_FLAGS_ROW (editor)->buttons);
       button != NULL; button = gtk_widget_get_next_sibling (button), bit <<= 1)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), chosen == 0 || (chosen & bit) != 0);
}

static void
sw_flags_row_class_init (SwFlagsRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_flags_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_flags_row_update;
}

static void
sw_flags_row_init (SwFlagsRow *self)
{
}
