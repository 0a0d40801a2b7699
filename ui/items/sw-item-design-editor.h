/* The controls that build an item or a mob.
 *
 * Signals:
 *   changed (): the owner has edited the design */

#pragma once

#include "items/sw-item-design.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_ITEM_DESIGN_EDITOR (sw_item_design_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwItemDesignEditor, sw_item_design_editor, SW, ITEM_DESIGN_EDITOR, GtkBox)

/* @design is edited in place, and has to last until the next call. */
void
sw_item_design_editor_show (SwItemDesignEditor *self, SwWorkspace *workspace, SwItemDesign *design);

G_END_DECLS
