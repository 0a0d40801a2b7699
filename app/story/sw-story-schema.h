/* The fields of DragonMineZ's story files. */

#pragma once

#include "schema/sw-schema.h"

G_BEGIN_DECLS

extern const SwSchema sw_saga_schema;
extern const SwSchema sw_quest_schema;      /* in a saga's folder, where the id is a number */
extern const SwSchema sw_side_quest_schema; /* the same, but for a text id */
extern const SwSchema sw_dialogue_schema;

/* Families */
extern const SwSchema sw_objective_schema;
extern const SwSchema sw_reward_schema;
extern const SwSchema sw_item_schema;
extern const SwSchema sw_condition_schema;

/* A block of conditions, which is also a variant of sw_condition_schema. */
extern const SwSchema sw_condition_group_schema;

G_END_DECLS
