/* The controls that build an item or a mob.
 *
 * Signals:
 *   changed (): the owner has edited the design */

#pragma once

#include "character/sw-design.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_DESIGN_EDITOR (sw_design_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwDesignEditor, sw_design_editor, SW, DESIGN_EDITOR, GtkBox)

/* @design is edited in place, and has to last until the next call. */
void sw_design_editor_show (SwDesignEditor *self, SwWorkspace *workspace, SwDesign *design);

G_END_DECLS
