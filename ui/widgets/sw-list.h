/* The model of a short list that has a widget for every row: a GtkListBox, GtkFlowBox or GtkBox.
 *
 * An update names all the rows that the list is to have, in order:
 *
 *   sw_list_begin (self->tiles, self);
 *   for (guint i = 0; i < n_sagas; i++)
 *     sw_list_put (self->tiles, sagas[i]->id, sagas[i]->name, make_tile, sagas[i]);
 *   sw_list_end (self->tiles);
 *
 * The model changes only where they differ, so the other rows keep their widgets. The focus and
 * the selection stay with their key, and nothing scrolls. For a list view, see sw-string-list.h. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: (transfer floating): the widget for @data. */
typedef GtkWidget *(*SwListMakeFunc) (gpointer owner, gconstpointer data);

/* The first call binds @view to a model, and from then on nothing else may add children to it.
 * @owner: (nullable): is passed to each SwListMakeFunc */
void sw_list_begin (gpointer view, gpointer owner);

/* Adds the next row. @make is called at once, if the row is new, has moved or has another @look.
 * @key: what the row stands for
 * @look: (nullable): all else that @make builds into the widget; NULL if the caller updates it
 * Returns: (transfer none): what @make has returned, now or earlier. */
gpointer sw_list_put (gpointer view,
                      const char *key,
                      const char *look,
                      SwListMakeFunc make,
                      gconstpointer data);

/* The same, for a row that is an sw_ui_label_new(). */
GtkLabel *sw_list_put_label (gpointer view, const char *text, const char *css_classes);

/* Returns: how many rows have been put since sw_list_begin(). */
guint sw_list_count (gpointer view);

/* Removes the rows that were not put. Returns: how many are left. */
guint sw_list_end (gpointer view);

G_END_DECLS
