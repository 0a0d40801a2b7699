/* Buying skills and entering forms, as a player would. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_ABILITY_PANEL (sw_ability_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwAbilityPanel, sw_ability_panel, SW, ABILITY_PANEL, GtkBox)

void sw_ability_panel_show (SwAbilityPanel *self, const SwPlaytestState *state);

G_END_DECLS
