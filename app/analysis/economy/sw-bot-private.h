#pragma once

#include "analysis/economy/sw-bot.h"
#include "tycoon/game/sw-zoo-revenue.h"

G_BEGIN_DECLS

/* Takes the members of an SwZooMove, and gives whether the rules allowed it. */
#define sw_bot_try(self, ...) sw_bot_move ((self), &(const SwZooMove){ __VA_ARGS__ })

gboolean sw_bot_move (SwBot *self, const SwZooMove *move);

/* Call it when the player may have a new animal. */
void sw_bot_welcome (SwBot *self);

/* sw-bot-research.c */
void sw_bot_hunt (SwBot *self, double hours);
void sw_bot_research (SwBot *self, double hours);
const SwSpecies *sw_bot_find_new_species (const SwBot *self);

/* sw-bot-layout.c */
GArray *sw_bot_new_candidates (void);
void sw_bot_arrange (SwBot *self);

/* sw-bot-spending.c */
void sw_bot_invest (SwBot *self);
void sw_bot_breed (SwBot *self);

G_END_DECLS
