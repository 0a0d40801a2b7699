/* The simulated player, every part of it editable. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_PLAYER_SHEET (sw_player_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayerSheet, sw_player_sheet, SW, PLAYER_SHEET, AdwBin)

void sw_player_sheet_show (SwPlayerSheet *self, const SwPlaytestState *state);

G_END_DECLS
