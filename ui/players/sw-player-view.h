/* One player, tab by tab. */

#pragma once

#include "players/sw-player-parts.h"
#include "workspace/sw-roster-keeper.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PLAYER_VIEW (sw_player_view_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayerView, sw_player_view, SW, PLAYER_VIEW, AdwBin)

void sw_player_view_show (SwPlayerView *self, SwWorkspace *workspace, const SwFoundPlayer *found);
void sw_player_view_find (SwPlayerView *self);

G_END_DECLS
