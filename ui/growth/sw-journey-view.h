/* A simulated player's way through the story, as a chart and a timeline. */

#pragma once

#include "widgets/sw-ui.h"
#include "workspace/sw-growth-trial.h"

G_BEGIN_DECLS

#define SW_TYPE_JOURNEY_VIEW (sw_journey_view_get_type ())
G_DECLARE_FINAL_TYPE (SwJourneyView, sw_journey_view, SW, JOURNEY_VIEW, AdwBin)

/* @roster: (nullable): the real players, whether or not the pace is fitted to them */
void sw_journey_view_show (SwJourneyView *self,
                           SwWorkspace *workspace,
                           const SwGrowthTrial *trial,
                           const SwRoster *roster);

/* Works out what takes more journeys; and stops that, dimming what is out of date. */
void sw_journey_view_answer (SwJourneyView *self);
void sw_journey_view_wait (SwJourneyView *self);

G_END_DECLS
