/* What the chart means, in words: limits, factors and commands. */

#pragma once

#include "widgets/sw-ui.h"
#include "workspace/sw-growth-trial.h"

G_BEGIN_DECLS

#define SW_TYPE_GROWTH_ANSWERS (sw_growth_answers_get_type ())
G_DECLARE_FINAL_TYPE (SwGrowthAnswers, sw_growth_answers, SW, GROWTH_ANSWERS, GtkBox)

void sw_growth_answers_show (SwGrowthAnswers *self, const SwGrowthTrial *trial);

/* Stops working on the old trial, and dims what is out of date. */
void sw_growth_answers_wait (SwGrowthAnswers *self);

/* Shows the factors of a hit after so many hours. */
void sw_growth_answers_open_hit (SwGrowthAnswers *self, double hours);

G_END_DECLS
