/* Charts of what a saga asks and pays from quest to quest, with its spikes. */

#pragma once

#include "dmz/story/sw-story.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PACING_VIEW (sw_pacing_view_get_type ())
G_DECLARE_FINAL_TYPE (SwPacingView, sw_pacing_view, SW, PACING_VIEW, AdwBin)

/* @saga: (nullable): the one to turn to; NULL stays with the present one */
void sw_pacing_view_show (SwPacingView *self, const SwStory *story, const SwSaga *saga);

G_END_DECLS
