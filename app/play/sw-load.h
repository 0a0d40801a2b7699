/* A real player in the engine. */

#pragma once

#include "dmz/saves/sw-player.h"
#include "play/sw-play.h"

G_BEGIN_DECLS

/* Makes @player the simulated one. The clocks stay as they are, so waits, time limits and cooldowns
 * begin again. A save tells neither the biome nor the structure. */
void sw_play_load (SwPlay *self, const SwPlayer *player);

G_END_DECLS
