/* Playtest's Zoo tab: the control panel with the simulated player behind it. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_ZOO_VIEW (sw_zoo_view_get_type ())
G_DECLARE_FINAL_TYPE (SwZooView, sw_zoo_view, SW, ZOO_VIEW, AdwBin)

/* @state: its player has a zoo */
void sw_zoo_view_show (SwZooView *self, const SwPlaytestState *state);

G_END_DECLS
