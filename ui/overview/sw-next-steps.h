/* What an owner would most likely want to do now, as a section of the Overview. */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

void sw_next_steps_show (GtkListBox *list, SwWorkspace *workspace);

G_END_DECLS
