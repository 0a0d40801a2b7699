/* One player, tab by tab. */

#pragma once

#include "players/sw-player-parts.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PLAYER_VIEW (sw_player_view_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayerView, sw_player_view, SW, PLAYER_VIEW, AdwBin)

/* @who: what `load` would take for them */
void sw_player_view_show (SwPlayerView *self,
                          SwWorkspace *workspace,
                          const SwSaves *saves,
                          const SwPlayer *player,
                          const char *who);
void sw_player_view_find (SwPlayerView *self);

G_END_DECLS
