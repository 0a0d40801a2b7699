/* Whether a player meets a quest's conditions. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

/* Where a condition stands, which decides what TIME means. */
typedef enum
{
  SW_GATE_PREREQUISITES, /* always false */
  SW_GATE_REQUIREMENTS,  /* counted from the quest's anchor */
  SW_GATE_ANCHOR,        /* always true: the test for setting that anchor */
} SwGate;

/* @condition: (nullable) */
gboolean sw_condition_contains (const SwCondition *condition, SwConditionType type);

/* The lowest level at which the conditions of @quest can hold. */
int sw_quest_get_least_level (const SwQuest *quest);

/* How long the TIME @condition lasts, in milliseconds. */
gint64 sw_condition_get_duration (const SwCondition *condition);

/* Whether the game takes @place to be in the biome, dimension or structure @id. */
gboolean
sw_place_is_in (const SwPlace *place, const SwCatalog *catalog, SwIdKind kind, const char *id);

/* @quest: (nullable): NULL for the conditions of a dialogue, here and below
 * @condition: (nullable): one of @quest's
 * Returns: (nullable): the first part of it that fails; NULL when it holds. */
const SwCondition *sw_play_find_unmet (const SwPlay *self,
                                       const SwQuest *quest,
                                       SwGate gate,
                                       const SwCondition *condition);

/* Returns: (transfer full) (nullable): the player's side of @condition, such as "the player is
 * level 3". */
char *sw_play_describe_standing (const SwPlay *self,
                                 const SwQuest *quest,
                                 SwGate gate,
                                 const SwCondition *condition);

G_END_DECLS
