/* Keeping the model of a list view up to date. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes @list hold @strings. Only the stretch that differs is replaced, so a view keeps its place
 * and its focus.
 *
 * GTK makes widgets for a view's first 200 rows at once, so an empty list gets a screenful now and
 * the rest in the next frames.
 *
 * @needed: (nullable): a string that must not wait, such as the one to select
 * Returns: its position, or GTK_INVALID_LIST_POSITION. */
guint sw_string_list_update (GtkStringList *list, const GPtrArray *strings, const char *needed);

G_END_DECLS
