/* A list or table whose rows can be chosen is one stop for Tab, and the arrows move within it.
 * GTK has a property for this only from 4.12 on, and none for a GtkListBox. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whether @widget is a list view, a column view, or a list box with a selection. */
gboolean sw_row_keys_is_list (GtkWidget *widget);

/* @widget: (nullable)
 * Returns: (nullable): the list that @widget is, or is in. */
GtkWidget *sw_row_keys_find_list (GtkWidget *widget);

/* Returns: (nullable): the row that has the focus, or holds the control that has. */
GtkWidget *sw_row_keys_get_focus_row (GtkWidget *list);

/* Focuses the selected row, or else the first in sight. Returns: FALSE if there is none. */
gboolean sw_row_keys_enter (GtkWidget *list);

/* Call this before Tab moves the focus within @widget. A newer GTK would enter a list at one of
 * its ends, and select the row there if that is far out of sight. */
void sw_row_keys_prepare (GtkWidget *widget);

/* Binds @trigger to an @action on what is selected. It does nothing while the focus is on another
 * row, such as a heading. */
void sw_row_keys_add_shortcut (GtkWidget *list, const char *trigger, const char *action);

G_END_DECLS
