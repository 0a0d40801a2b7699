/* The lists on a quest's card. Each adds its rows for the selected quest. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

void sw_quest_rows_add_objectives (GtkListBox *list, const SwPlaytestState *state);
void sw_quest_rows_add_conditions (GtkListBox *list, const SwPlaytestState *state);
void sw_quest_rows_add_rewards (GtkListBox *list, const SwPlaytestState *state);
void sw_quest_rows_add_proof (GtkListBox *list, const SwPlaytestState *state);

G_END_DECLS
