/* How much an objective asks for, and when it is open. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

gboolean sw_objective_names_npc (const SwRules *rules, const SwObjective *self, const char *npc);

/* Whether the turn-in can go ahead without this objective: a talk that it skips or stands for, or
 * a delivery that it takes. */
gboolean sw_objective_waits_for_turn_in (const SwRules *rules, const SwQuest *quest, guint index);

/* The count that a party of @party needs. */
int sw_objective_scale_count (const SwStory *story, const SwQuest *quest, guint index, int party);

gboolean sw_quest_fails_on_death (const SwQuest *quest);

/* 0 when the objective is met. */
int sw_quest_state_get_remaining (const SwQuestState *self, guint index);

/* Returns: the game time at which it fails; G_MAXINT64 without a time limit. */
gint64 sw_quest_state_get_deadline (const SwQuestState *self);

/* Whether what the player does now can count for this objective. */
gboolean sw_play_is_open (const SwPlay *self, const SwQuestState *state, guint index);

/* Whether it is open and unmet, and something short of the turn-in can move it on. */
gboolean sw_play_can_advance (const SwPlay *self, const SwQuestState *state, guint index);

/* How many of the item of the delivery @index the turn-in takes, over all its deliveries. */
double sw_play_sum_owed (const SwPlay *self, const SwQuestState *state, guint index);

/* Returns: the first objective that stands in the way of the turn-in, or -1. */
int sw_play_find_turn_in_blocker (const SwPlay *self, const SwQuestState *state);

/* Returns: (nullable): the block that the player should head for.
 * @dimension: (out): where that counts; NULL for anywhere */
const SwPosition *
sw_quest_state_get_target (const SwQuestState *self, guint index, const char **dimension);

G_END_DECLS
