/* A spin button takes its typed value as the focus leaves it. Rebuilding widgets at that moment
 * could free the very one that GTK is moving the focus to. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a "value-changed" handler that rebuilds widgets.
 * Returns: TRUE if the handler has to return; the signal then comes again from the main loop. */
gboolean sw_spin_put_off (GtkSpinButton *button);

G_END_DECLS
