/* Every form of every race as a dot: its power against its price, or how long it lasts. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_FORM_CHART (sw_form_chart_get_type ())
G_DECLARE_FINAL_TYPE (SwFormChart, sw_form_chart, SW, FORM_CHART, SwPage)

/* Puts a race on top, in a color of its own. @id: (nullable): NULL for the stack forms */
void sw_form_chart_set_race (SwFormChart *self, const char *id);

G_END_DECLS
