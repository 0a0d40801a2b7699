/* A design as the game shows it under the pointer. */

#pragma once

#include "dmz/story/sw-story.h"
#include "items/sw-item-design.h"
#include "widgets/sw-game-tooltip.h"

G_BEGIN_DECLS

void
sw_game_tooltip_show_design (SwGameTooltip *self, const SwStory *story, const SwItemDesign *design);

G_END_DECLS
