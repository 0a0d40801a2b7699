/* Rows of a boxed list that hold a title and one control. All text is plain. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Adds a heading, unless @title is NULL, and an empty boxed list under it. */
GtkListBox *sw_rows_add_list (GtkBox *box, const char *title);

/* @detail: (nullable)
 * @control: (nullable): takes its name from @title
 * Returns: (transfer none): the row's box, for more children. */
GtkBox *sw_rows_add (GtkListBox *list, const char *title, const char *detail, GtkWidget *control);

/* Puts @widget under the title and detail of @row. */
void sw_rows_add_below (GtkBox *row, GtkWidget *widget);

/* Lets the wheel scroll the list past @control, which would otherwise take it as a new value. */
void sw_rows_ignore_wheel (GtkWidget *control);

void sw_rows_clear (GtkListBox *list);

G_END_DECLS
