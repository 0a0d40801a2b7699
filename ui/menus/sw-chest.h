/* A menu as the game draws it, at a whole-number scale, with a selection of slots.
 *
 * Signals:
 *   selection-changed ()
 *   clicked (int cell, SwClick click): a click for the menu itself
 *   moved (int from, int to)
 *   erased (): the owner wants the selection gone
 *   frame-resized (int frame): its corner was dragged, and the selection is its new range */

#pragma once

#include "tycoon/menus/sw-menu-screen.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_CHEST (sw_chest_get_type ())
G_DECLARE_FINAL_TYPE (SwChest, sw_chest, SW, CHEST, GtkWidget)

/* @screen: (nullable): must live until the next call */
void sw_chest_set_screen (SwChest *self, const SwMenuScreen *screen);

/* While editing, a click selects, a drag moves, and a double click is for the menu. */
void sw_chest_set_editing (SwChest *self, gboolean is_editing);
void sw_chest_set_overlay (SwChest *self, gboolean has_overlay);

/* Returns: the cell at the selection's moving end. */
int sw_chest_get_cursor (SwChest *self);
SwCellRange sw_chest_get_selection (SwChest *self);
void sw_chest_select (SwChest *self, int anchor, int cursor);

G_END_DECLS
