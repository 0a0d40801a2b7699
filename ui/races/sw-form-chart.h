/* Every form of every race as a dot: its power against its price, or how long it lasts. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_FORM_CHART (sw_form_chart_get_type ())
G_DECLARE_FINAL_TYPE (SwFormChart, sw_form_chart, SW, FORM_CHART, SwPage)

/* Puts @race on top, in a color of its own, and rings the form @part.
 * @race: (nullable): NULL for the stack forms
 * @part: (nullable) */
void sw_form_chart_highlight (SwFormChart *self, const SwRace *race, const SwRacePart *part);

G_END_DECLS
