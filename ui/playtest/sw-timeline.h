/* The steps of a run with their events. Activating one goes back to just after it. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_TIMELINE (sw_timeline_get_type ())
G_DECLARE_FINAL_TYPE (SwTimeline, sw_timeline, SW, TIMELINE, GtkBox)

void sw_timeline_show (SwTimeline *self, const SwPlaytestState *state);

G_END_DECLS
