/* What the unsaved edits do to the hours of each saga. It hides where that is little. */

#pragma once

#include "widgets/sw-ui.h"
#include "workspace/sw-growth-trial.h"

G_BEGIN_DECLS

#define SW_TYPE_JOURNEY_CHANGES (sw_journey_changes_get_type ())
G_DECLARE_FINAL_TYPE (SwJourneyChanges, sw_journey_changes, SW, JOURNEY_CHANGES, GtkBox)

/* Plays the routine of the Growth page in the background, on the edits as they are now. */
void sw_journey_changes_follow (SwJourneyChanges *self, SwWorkspace *workspace);

G_END_DECLS
