/* Where the focus goes when it enters a part of a window.
 *
 * F6 goes from region to region. Each list and stack switcher is one, and so is a widget with one
 * of these style classes. A region may begin within another.
 *
 *   region         nothing more
 *   first-region   where its page opens
 *   main-region    where Enter leads from a row of the page's list
 *
 * All of this goes by the order of the widgets. GTK goes by their places, which a page that has
 * only just been built does not have yet. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Focuses the first-region in @widget, or else its first control.
 * Returns: FALSE if nothing there takes the focus. */
gboolean sw_focus_enter (GtkWidget *widget);

/* Focuses the main-region that is nearest to @list, unless the owner is using the mouse. */
void sw_focus_enter_main (GtkWidget *list);

/* @step: 1 for the next region of @window, -1 for the one before */
void sw_focus_cycle (GtkWindow *window, int step);

/* Whether the focus is on or in @widget. */
gboolean sw_focus_is_within (GtkWidget *widget);

G_END_DECLS
