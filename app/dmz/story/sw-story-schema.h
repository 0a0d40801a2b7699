/* The fields of DragonMineZ's story files. */

#pragma once

#include "dmz/story/sw-dialogue.h"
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
extern const SwSchema sw_dialogue_action_schema;

/* A block of conditions, which is also a variant of sw_condition_schema. */
extern const SwSchema sw_condition_group_schema;

/* Parts */
extern const SwSchema sw_saga_requirements_schema;
extern const SwSchema sw_checkpoint_schema;
extern const SwSchema sw_potion_effect_schema;
extern const SwSchema sw_structure_hint_schema;
extern const SwSchema sw_dialogue_node_schema;
extern const SwSchema sw_dialogue_choice_schema;
extern const SwField sw_reward_difficulty_field;
extern const SwChoice sw_quest_types[]; /* by SwQuestType */

G_END_DECLS
