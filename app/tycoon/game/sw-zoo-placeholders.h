/* The values of <tycoon_…> for the player who makes the moves. */

#pragma once

#include "tycoon/game/sw-zoo-game.h"

G_BEGIN_DECLS

/* @name: without "tycoon_"
 * @argument: may be empty
 * @start: what the time of day was when the game began
 * Returns: (transfer full) (nullable): NULL for an unknown name, or an argument that does not fit.
 */
char *sw_zoo_game_dup_placeholder (const SwZooGame *self,
                                   const char *name,
                                   const char *argument,
                                   GDateTime *start);

/* As Tycoon is taken to show a share: whole, rounded down, and at most 100. */
double sw_zoo_get_percent (double part, double whole);

G_END_DECLS
