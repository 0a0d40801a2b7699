#include "widgets/sw-rows.h"

#include "widgets/sw-text-column.h"
#include "widgets/sw-ui.h"

GtkListBox *
sw_rows_add_list (GtkBox *box, const char *title)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  if (title != NULL)
    gtk_box_append (box, sw_ui_label_new (title, "heading rows-heading"));
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (box, list);

  return GTK_LIST_BOX (list);
}

GtkBox *
sw_rows_add (GtkListBox *list, const char *title, const char *detail, GtkWidget *control)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_widget_add_css_class (line, "plain-row");
  gtk_box_append (GTK_BOX (line), sw_text_column_new (title, detail));

  if (control != NULL)
    {
      gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
      if (GTK_IS_SPIN_BUTTON (control))
        sw_rows_ignore_wheel (control);
      if (!GTK_IS_LABEL (control) && !GTK_IS_BUTTON (control))
        gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                        title, -1);
      gtk_box_append (GTK_BOX (line), control);
    }
  gtk_list_box_append (list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable",
                                           FALSE, "focusable", FALSE, NULL));

  return GTK_BOX (line);
}

void
sw_rows_add_below (GtkBox *row, GtkWidget *widget)
{
  gtk_widget_set_parent (widget, gtk_widget_get_first_child (GTK_WIDGET (row)));
}

void
sw_rows_ignore_wheel (GtkWidget *control)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
sw_rows_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
