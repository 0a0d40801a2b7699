/* Spin buttons that read numbers as the rest of the app does. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets up @widget if it is a spin button, or else each one inside it. GTK's own reading drops the
 * characters that it does not expect, so that "2,5" becomes 25. */
void sw_spin_set_up (gpointer widget);

/* Returns: (transfer floating): one that is set up. */
GtkWidget *sw_spin_new (double least, double most, double step);

/* Returns: what is typed now, held within the range; NAN if that is no number. */
double sw_spin_read (GtkSpinButton *button, GError **error);

/* A spin button takes its typed value as the focus leaves it, and rebuilding widgets at that moment
 * could free the very one that GTK is moving the focus to. For a "value-changed" handler that does.
 * Returns: TRUE if the handler has to return; the signal then comes again from the main loop. */
gboolean sw_spin_put_off (GtkSpinButton *button);

G_END_DECLS
