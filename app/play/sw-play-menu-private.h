#pragma once

#include "play/sw-play-menu.h"

G_BEGIN_DECLS

/* @argument: as for the list of an SwMenuSource */
void sw_zoo_game_list (const SwZooGame *game,
                       SwButtonKind kind,
                       const char *argument,
                       GPtrArray *elements);

G_END_DECLS
