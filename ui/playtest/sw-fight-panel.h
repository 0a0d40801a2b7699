/* The fight that the player is in: both sides' health, and buttons to fight it out. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_FIGHT_PANEL (sw_fight_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwFightPanel, sw_fight_panel, SW, FIGHT_PANEL, GtkBox)

/* It hides while the selected quest has no enemy to fight. */
void sw_fight_panel_show (SwFightPanel *self, const SwPlaytestState *state);

G_END_DECLS
