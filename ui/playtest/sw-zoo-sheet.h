/* What is beside the control panel: next steps, the animals, and ways to arrange the player. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_ZOO_SHEET (sw_zoo_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SwZooSheet, sw_zoo_sheet, SW, ZOO_SHEET, GtkBox)

/* @play: has a zoo */
void sw_zoo_sheet_show (SwZooSheet *self, const SwPlay *play);

G_END_DECLS
