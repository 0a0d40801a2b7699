/* “The story in 80 hours”: the settings that bring it about, and a button to use them. */

#pragma once

#include "widgets/sw-ui.h"
#include "workspace/sw-growth-trial.h"

G_BEGIN_DECLS

#define SW_TYPE_JOURNEY_GOAL_CARD (sw_journey_goal_card_get_type ())
G_DECLARE_FINAL_TYPE (SwJourneyGoalCard, sw_journey_goal_card, SW, JOURNEY_GOAL_CARD, GtkBox)

void sw_journey_goal_card_show (SwJourneyGoalCard *self,
                                SwWorkspace *workspace,
                                const SwGrowthTrial *trial);

/* Stops working on the old trial, and dims what is out of date. */
void sw_journey_goal_card_wait (SwJourneyGoalCard *self);

G_END_DECLS
