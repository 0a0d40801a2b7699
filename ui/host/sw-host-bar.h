/* Says what the host has and lacks, with the ways to deploy and to take that back. It is hidden
 * unless the workspace is a host's copy. */

#pragma once

#include "workspace/sw-link.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fills @holder, which has no other children. */
void sw_host_bar_show (GtkBox *holder, SwLink *link);

G_END_DECLS
