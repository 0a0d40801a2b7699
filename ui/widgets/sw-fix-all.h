/* Fix All, as every page's button does it. */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes the certain fixes that hurt no player, as one undo step, and names those that would.
 * @paths: (nullable) (element-type filename): NULL for the whole server */
void sw_fix_all (GtkWidget *widget, SwWorkspace *workspace, const GPtrArray *paths);

G_END_DECLS
