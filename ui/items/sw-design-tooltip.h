/* A design as the game shows it under the pointer. */

#pragma once

#include "character/sw-design.h"
#include "story/sw-story.h"
#include "widgets/sw-game-tooltip.h"

G_BEGIN_DECLS

void
sw_game_tooltip_show_design (SwGameTooltip *self, const SwStory *story, const SwDesign *design);

G_END_DECLS
