/* The fields of the mod's config files. A schema that lists only some of its block's keys is
 * marked partial. */

#pragma once

#include "schema/sw-schema.h"

G_BEGIN_DECLS

/* general-server.json, and some of its blocks */
extern const SwSchema sw_general_schema;
extern const SwSchema sw_gameplay_schema;
extern const SwSchema sw_growth_schema;
extern const SwSchema sw_racial_schema;
extern const SwSchema sw_gravity_schema;
extern const SwSchema sw_mutant_schema;
extern const SwSchema sw_storage_schema;

/* The blocks that 2.2 adds */
extern const SwSchema sw_human_skill_schema;
extern const SwSchema sw_saiyan_skill_schema;
extern const SwSchema sw_namekian_skill_schema;
extern const SwSchema sw_frost_demon_skill_schema;
extern const SwSchema sw_bio_android_skill_schema;
extern const SwSchema sw_majin_skill_schema;
extern const SwSchema sw_glind_skill_schema;
extern const SwSchema sw_rage_schema;
extern const SwSchema sw_false_saiyan_schema;
extern const SwSchema sw_ki_transfer_schema;
extern const SwSchema sw_god_ritual_schema;
extern const SwSchema sw_world_boss_schema;

extern const SwSchema sw_combat_schema;
extern const SwSchema sw_fight_schema;
extern const SwSchema sw_old_speed_schema;

/* In entities.json */
extern const SwSchema sw_entities_schema;

/* In races/, forms/ and skills.json */
extern const SwSchema sw_race_schema;
extern const SwSchema sw_race_stats_schema;
extern const SwSchema sw_class_schema;
extern const SwSchema sw_passive_values_schema;
extern const SwSchema sw_form_prices_schema;
extern const SwSchema sw_form_group_schema;
extern const SwSchema sw_form_schema;
extern const SwSchema sw_skills_schema;
extern const SwSchema sw_techniques_schema;
extern const SwSchema sw_training_schema;
extern const SwSchema sw_user_schema;

/* In the world's npcs/ */
extern const SwSchema sw_placements_schema;
extern const SwSchema sw_alignment_rules_schema;
/* How a player or an NPC stands to another. */
extern const SwChoice sw_relation_choices[];

/* The keys of tpGainBoosts in the order of SwTpSource, and its values in that of SwBoost. */
extern const SwChoice sw_tp_source_choices[];
extern const SwChoice sw_boost_choices[];

G_END_DECLS
