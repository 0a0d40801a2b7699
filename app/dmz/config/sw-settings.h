/* The mod's configuration as the game would use it. It never changes, so threads may share it. */

#pragma once

#include "core/sw-arena.h"
#include "core/sw-catalog.h"
#include "dmz/config/sw-race.h"
#include "files/sw-mention.h"

G_BEGIN_DECLS

/* Under the layout's config folder */
typedef enum
{
  SW_TP_STORY,
  SW_TP_PASSIVE,
  SW_TP_TRAVEL,
  SW_TP_MINED,
  SW_TP_CRAFTED,
  SW_TP_KILL,
  SW_TP_HIT,
  SW_TP_TRAINING,
} SwTpSource;

#define SW_N_TP_SOURCES (SW_TP_TRAINING + 1)

typedef enum
{
  SW_BOOST_CLASS,
  SW_BOOST_RACIAL_SKILL,
  SW_BOOST_TIME_CHAMBER,
  SW_BOOST_OTHERWORLD,
  SW_BOOST_GRAVITY,
  SW_BOOST_WEIGHTS,
  SW_BOOST_GLOBAL,
  SW_BOOST_POTION,
  SW_BOOST_MUTANT,
  SW_BOOST_DIFFICULTY,
} SwBoost;

#define SW_N_BOOSTS (SW_BOOST_DIFFICULTY + 1)

typedef struct
{
  double health;
  double damage;
  double tp;
  double reward;
} SwDifficultyFactors;

typedef struct
{
  const SwJsonNode *node;

  gboolean story_mode_enabled;
  gboolean side_quests_enabled;
  gboolean create_default_sagas;
  gboolean create_default_side_quests;
  gboolean auto_update_quests;
  int max_value;
  gboolean caps_total_only; /* else each stat stops at @max_value too */
  double health_knee;       /* these two are 0 where there is no curve */
  double defense_knee;
  gboolean multipliers_multiply;
  gboolean ultimate_is_fixed; /* else it builds on the best unlocked form */
  gboolean mutants_enabled;
  const char *mutant_group; /* whose forms a mutant has one skill level sooner */

  int min_tp_cost;
  int max_tp_discount;
  double tp_cost_multiplier;
  double tp_gain_multiplier;
  double progression_bonus;
  int progression_reference_level;
  double time_chamber_boost;
  double otherworld_boost;
  double mutant_boost;
  gboolean gravity_boost_enabled;
  int base_tp[SW_N_TP_SOURCES]; /* for one hit, block and so on; 0 where it varies */
  double tp_per_health;
  const SwJsonNode *boosts_node;
  guint boosts[SW_N_TP_SOURCES]; /* a bit for each SwBoost */

  double attribute_reward_ratio;
  double story_reset_multiplier;
  SwDifficultyFactors difficulties[SW_N_DIFFICULTIES];

  double party_count_multiplier;
  double party_health;
  double party_damage;
  int party_max_members; /* -1 for no limit */
} SwGameplay;

typedef struct
{
  const SwJsonNode *node;

  gboolean enabled;
  gboolean curve_enabled;
  double multiplier;
  double stat_multipliers[SW_N_STATS];
  double linked_share;
  double stamina_ratio;
  double ki_ratio;
  double infusion_share;

  double animal_multiplier;
  double villager_multiplier;
  double dummy_multiplier;
  double no_risk_multiplier;
  double low_damage_multiplier;

  int repeat_window_seconds;
  int repeat_soft_cap;
  int repeat_hard_cap;
  double repeat_soft_multiplier;
  double repeat_hard_multiplier;

  double combat_tp_multiplier;
  gboolean purchases_enabled;
  double purchase_cost_multiplier;
  gboolean practice_raises_cost;
} SwGrowthSettings;

typedef struct
{
  const SwJsonNode *node;

  gboolean enabled;
  gboolean frost_demon_enabled;
  double frost_demon_tp_boost;
} SwRacialSettings;

typedef enum
{
  SW_STORAGE_NBT,
  SW_STORAGE_JSON,
  SW_STORAGE_DATABASE,
} SwStorageType;

typedef struct
{
  const SwJsonNode *node;

  SwStorageType type;
  const char *host;
  int port;
  const char *database;
  const char *table;
  const char *username;
  const char *password; /* never shown, logged or exported */
} SwStorageSettings;

typedef struct
{
  const SwJsonNode *node;

  int form_drain;
  double stamina_ratio;
  gboolean cancels_weak_hits;
  double cancel_threshold;
  double most_absorbed;
  double reduction_scale;
  double reduction_cap;

  gboolean adapts;
  double parity_ratio;
  double parity_value;
  double zero_ratio;
  double adaptive_cap;
} SwCombatSettings;

typedef struct
{
  const SwJsonNode *node;

  double health;
  double melee;
  double ki;
  double trigger;
} SwTransformDefaults;

/* Not the mod's: what the owner assumes of fights, where the game's files cannot tell. */
typedef struct
{
  double hits_per_second;
  double techniques_per_minute;
  double enemy_hits_per_second;
  double enemy_skills_per_minute;
  double avoided_percent;
} SwFightAssumptions;

typedef struct
{
  double practice;
  double price;
  double hours_played; /* 0 without the file */
} SwOldSpeed;

/* The alignments that an NPC deals with, both ends included. */
typedef struct
{
  int min;
  int max;
} SwAlignmentRange;

typedef struct
{
  const SwRules *rules;
  const char *stamp; /* the configVersion of the server's files, which a new one copies */
  SwGameplay gameplay;
  SwGrowthSettings growth;
  SwRacialSettings racial;
  SwStorageSettings storage;
  SwCombatSettings combat;
  SwTransformDefaults transform;
  SwFightAssumptions fights;
  SwOldSpeed old_speed;

  GPtrArray *races;     /* of SwRace: the game's own, then the server's */
  GArray *skills;       /* of SwSkill: only those of the server's own file */
  GArray *stack_forms;  /* of SwForm, as those of a race */
  GArray *stack_groups; /* of SwFormGroup */
  GArray *dragons;      /* of SwDragon, in sw-wish.h */
  GArray *mentions;     /* of SwMention: the ids in all of its files */

  /*< private >*/
  const SwDocument *skills_document; /* NULL unless the game can use skills.json */
  GArray *add_on_classes;            /* of SwClass */
  GPtrArray *stand_ins; /* of SwDocument: the game's own files that races and forms come from */
  GHashTable *npc_ranges;
  SwSnapshot *snapshot;
  SwArena *arena;
} SwSettings;

/* Adds to @catalog the ids that the files of @snapshot define, so that all else can be read
 * against them. */
void sw_settings_declare (SwCatalog *catalog, const SwSnapshot *snapshot, const SwRules *rules);

/* What is absent or unreadable takes the game's defaults.
 * Returns: (transfer full) */
SwSettings *
sw_settings_load (const SwSnapshot *snapshot, const SwRules *rules, GPtrArray *problems);
SwSettings *sw_settings_ref (const SwSettings *self);
void sw_settings_unref (SwSettings *self);

/* Returns: (nullable): the race called @id, in any case. */
const SwRace *sw_settings_find_race (const SwSettings *self, const char *id);

/* Falls back on @catalog where the server has no file of its own.
 * Returns: the top level of @skill for @race; -1 when nothing lists the skill. */
int sw_settings_get_skill_cap (const SwSettings *self,
                               const SwCatalog *catalog,
                               const SwRace *race,
                               const char *skill);

/* @race: (nullable): NULL looks among the stack forms
 * Returns: (nullable) */
const SwForm *sw_settings_find_form (const SwSettings *self,
                                     const SwRace *race,
                                     const char *group,
                                     const char *name);

/* @race: (nullable): NULL looks among the stack groups
 * Returns: (nullable): the first group called @name, in any case. */
const SwFormGroup *
sw_settings_find_group (const SwSettings *self, const SwRace *race, const char *name);

/* Returns: (transfer full) (nullable): what the game would write at @path if the server lacked
 *   that file: one of a race, a default group, wishes or NPCs. */
SwDocument *sw_settings_dup_stand_in (const SwSettings *self, const char *path);

/* Returns: (transfer full): the forms that @self needs mastery of, each as "group.form". */
GStrv sw_form_dup_requisites (const SwForm *self);
gboolean sw_form_needs_mastery_of (const SwForm *form, const SwForm *other);

/* Whether @race may buy @skill. */
gboolean sw_settings_allows_skill (const SwSettings *self, const SwRace *race, const char *skill);

/* Masters have fixed gates; other NPCs follow npcs/alignment_rules.json. */
SwAlignmentRange
sw_settings_get_npc_alignment (const SwSettings *self, const char *npc, gboolean is_master);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSettings, sw_settings_unref)

G_END_DECLS
