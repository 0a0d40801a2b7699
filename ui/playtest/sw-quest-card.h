/* One quest as the player meets it: what to do next, and all the numbers behind it. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_QUEST_CARD (sw_quest_card_get_type ())
G_DECLARE_FINAL_TYPE (SwQuestCard, sw_quest_card, SW, QUEST_CARD, AdwBin)

void sw_quest_card_show (SwQuestCard *self, const SwPlaytestState *state);

/* Focuses the first thing to do, so that Enter, again and again, plays a whole saga. */
void sw_quest_card_focus_move (SwQuestCard *self);

/* Only the part that waits for the prover. */
void sw_quest_card_show_proof (SwQuestCard *self, const SwPlaytestState *state);

G_END_DECLS
