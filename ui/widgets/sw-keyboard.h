/* What every window does for an owner who works with the keyboard:
 *
 * - The focus ring stays until the mouse is used. GTK hides it after a few seconds.
 * - Tab passes a list in one step, and enters it on its selected row.
 * - When the focused control goes or turns insensitive, the nearest one takes over.
 * - F6 goes through the regions of sw-focus.h.
 * - The keys for scrolling work in a dialog while the focus is on one of its buttons. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call this once, before there is a window. */
void sw_keyboard_init (void);

/* Whether a key was pressed in the window of @widget since the mouse was last used. */
gboolean sw_keyboard_is_in_use (GtkWidget *widget);
void sw_keyboard_note_use (GtkWindow *window);

G_END_DECLS
