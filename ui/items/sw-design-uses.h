/* The button that puts a design to use in a zoo. */

#pragma once

#include "items/sw-item-design.h"
#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fills @button's menu with @action for each entry that can take @design, whose id is its target,
 * and hides it if there is none. */
void sw_design_uses_update (GtkMenuButton *button,
                            const char *action,
                            const SwTycoon *zoo,
                            const SwItemDesign *design);

void sw_design_uses_apply (GtkWidget *widget,
                           SwWorkspace *workspace,
                           const SwItemDesign *design,
                           const char *entry_id);

G_END_DECLS
