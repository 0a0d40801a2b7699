/* A quest as the game holds it once loaded. All of it is read-only and owned by its SwStory.
 * Each part keeps the node that it was read from. */

#pragma once

#include "files/sw-document.h"

G_BEGIN_DECLS

typedef struct _SwCondition SwCondition;
typedef struct _SwQuest SwQuest;
typedef struct _SwSaga SwSaga;

typedef enum
{
  SW_CONDITION_GROUP,
  SW_CONDITION_SAGA_QUEST,
  SW_CONDITION_QUEST,
  SW_CONDITION_LEVEL,
  SW_CONDITION_STAT,
  SW_CONDITION_SKILL,
  SW_CONDITION_RACE,
  SW_CONDITION_CLASS,
  SW_CONDITION_BIOME,
  SW_CONDITION_DIMENSION,
  SW_CONDITION_STRUCTURE,
  SW_CONDITION_ALIGNMENT,
  SW_CONDITION_TIME,
} SwConditionType;

typedef enum
{
  SW_OPERATOR_AND,
  SW_OPERATOR_OR,
} SwOperator;

typedef enum
{
  SW_CLOCK_GAME,
  SW_CLOCK_REAL,
} SwClock;

struct _SwCondition
{
  const SwJsonNode *node;
  SwConditionType type;

  const char *target; /* a quest key (for SAGA_QUEST too), stat, skill, race, class or place */
  int min;            /* LEVEL, STAT, SKILL; ALIGNMENT: G_MININT when open */
  int max;            /* ALIGNMENT: G_MAXINT when open */

  const char *saga_id; /* SAGA_QUEST */
  int quest_number;

  SwClock clock;   /* TIME */
  gint64 duration; /* in ticks or milliseconds, as the clock counts */

  SwOperator op; /* GROUP; an empty one is true */
  const SwCondition *children;
  guint n_children;
};

typedef enum
{
  SW_OBJECTIVE_PLACEHOLDER, /* broken, or an add-on's: counts as done */
  SW_OBJECTIVE_KILL,
  SW_OBJECTIVE_ITEM,
  SW_OBJECTIVE_TALK_TO,
  SW_OBJECTIVE_INTERACT,
  SW_OBJECTIVE_BIOME,
  SW_OBJECTIVE_DIMENSION,
  SW_OBJECTIVE_STRUCTURE,
  SW_OBJECTIVE_COORDS,
  SW_OBJECTIVE_DRAGON_SUMMON,
  SW_OBJECTIVE_SKILL,
  SW_OBJECTIVE_SPAR,
  SW_OBJECTIVE_DELIVER,
  SW_OBJECTIVE_SURVIVE_WAVES,
  SW_OBJECTIVE_ESCORT,
  SW_OBJECTIVE_CHECKPOINT_RACE,
} SwObjectiveType;

typedef enum
{
  SW_SPAWN_QUEST,
  SW_SPAWN_NATURAL,
} SwSpawnMode;

typedef enum
{
  SW_COUNT_QUEST_SPAWNED_ONLY,
  SW_COUNT_ANY_MATCHING,
} SwCountMode;

typedef struct
{
  int x;
  int y;
  int z;
} SwPosition;

typedef struct
{
  double health;
  double melee;
  double ki;
} SwEnemyStats;

/* Each is NAN where the file does not give it. */
typedef struct
{
  SwEnemyStats absolute;
  SwEnemyStats multiplier;
  double trigger;
} SwTransform;

typedef struct
{
  const SwJsonNode *node;
  SwObjectiveType type;
  const char *foreign_type; /* of a placeholder whose type may be an add-on's; else NULL */

  const char *target; /* the item, entity or #tag, place, dragon or skill; NULL for any */
  int required;       /* before party scaling: the count, level, waves or checkpoints; else 1 */
  const char *npc;    /* TALK_TO, DELIVER */
  const char *entity_name; /* INTERACT */
  const char *ball_set;    /* DRAGON_SUMMON */

  /* KILL, SPAR, SURVIVE_WAVES; ESCORT has a health, 0 for the entity's own */
  SwEnemyStats stats;
  SwSpawnMode spawn;
  SwCountMode count_mode;
  int ai_tier;
  gboolean can_transform;
  SwTransform transform;
  int mobs_per_wave;
  int wave_delay_seconds;

  /* COORDS, ESCORT, CHECKPOINT_RACE */
  SwPosition position;
  int radius;
  const char *dimension;
  const SwPosition *checkpoints; /* @required of them */
} SwObjective;

typedef enum
{
  SW_ITEM_GENERIC,
  SW_ITEM_ENCHANTED,
  SW_ITEM_ENCHANTED_BOOK,
  SW_ITEM_POTION,
  SW_ITEM_SPLASH_POTION,
  SW_ITEM_LINGERING_POTION,
  SW_ITEM_TIPPED_ARROW,
  SW_ITEM_TRIMMED_ARMOR,
} SwItemType;

typedef struct
{
  const char *id;
  int level;
} SwEnchantment;

typedef struct
{
  const SwJsonNode *node;
  const char *id;
  int duration; /* ticks */
  int amplifier;
} SwPotionEffect;

/* An item object. Under rules without item_extras the player gets only @id and @count. */
typedef struct
{
  const SwJsonNode *node;
  SwItemType type;
  const char *id;
  int count;

  const SwEnchantment *enchantments;
  guint n_enchantments;
  const char *potion;
  const SwPotionEffect *effects;
  guint n_effects;
  const char *trim_material;
  const char *trim_pattern;
} SwRewardItem;

typedef enum
{
  SW_REWARD_PLACEHOLDER, /* broken, or an add-on's: never paid */
  SW_REWARD_TPS,
  SW_REWARD_ITEM,
  SW_REWARD_GENERIC_ITEM,
  SW_REWARD_ALIGNMENT,
  SW_REWARD_SKILL,
  SW_REWARD_TRANSFORMATION,
  SW_REWARD_KI_TECHNIQUE,
  SW_REWARD_COMMAND,
  SW_REWARD_ATTRIBUTES,
  SW_REWARD_ATTRIBUTE_POINTS,
} SwRewardType;

typedef struct
{
  const SwJsonNode *node;
  SwRewardType type;
  const char *foreign_type; /* of a placeholder whose type may be an add-on's; else NULL */
  guint difficulties;       /* bit 0 Easy, 1 Normal, 2 Hard; never empty */

  /* The item, skill, form, technique code or command. NULL for an item object that 2.1 loads
   * without an id and throws on when it is claimed. */
  const char *target;
  int amount;               /* the amount, the item count or the skill level */
  const SwRewardItem *item; /* GENERIC_ITEM; may be NULL as @target may */

  const char *form_group; /* TRANSFORMATION */
  double mastery;
  gboolean stack;

  const char *caption; /* COMMAND: shown in its place; may be NULL */
} SwReward;

typedef enum
{
  SW_QUEST_SAGA,
  SW_QUEST_SIDEQUEST,
  SW_QUEST_DAILY,
  SW_QUEST_EVENT,
} SwQuestType;

typedef enum
{
  SW_CLAIM_TREE_OR_NPC,
  SW_CLAIM_NPC_ONLY,
} SwClaimMode;

struct _SwQuest
{
  const SwDocument *document;
  const char *key; /* what saved progress and conditions call it */

  guint index;             /* in the story; an array of this size can hold a state for each */
  const SwSaga *saga;      /* NULL in sidequests/ */
  const SwQuest *previous; /* the file just before it in its saga; may be NULL */

  SwQuestType type;
  const char *title; /* as written: text or a translation key */
  const char *description;
  const char *category;
  gboolean parallel_objectives;
  gboolean party_scaling;
  gboolean secret;
  SwClaimMode claim_mode;
  const char *giver; /* these two may be NULL */
  const char *turn_in;
  gboolean repeatable;
  int repeat_cooldown_seconds;
  int time_limit_seconds;

  const SwCondition *prerequisites; /* groups; NULL when absent */
  const SwCondition *requirements;
  const SwObjective *objectives;
  guint n_objectives;
  const SwReward *rewards;
  guint n_rewards;
};

struct _SwSaga
{
  const SwDocument *document;
  const char *id;
  const char *name;
  const char *previous_id; /* NULL for none */
  const char *folder;      /* a document path ending in '/'; NULL when it names no usable one */

  const SwQuest *const *quests; /* in play order */
  guint n_quests;
};

/* Where a player stands with a quest. */
typedef enum
{
  SW_STATUS_NOT_STARTED,
  SW_STATUS_ACCEPTED,
  SW_STATUS_FAILED,
  SW_STATUS_SUCCESS,
} SwQuestStatus;

#define SW_N_STATUSES (SW_STATUS_SUCCESS + 1)

/* Returns: "NOT_STARTED" and so on. */
const char *sw_quest_status_get_name (SwQuestStatus status);

/* The names that files use: "KILL", "TPS", "SIDEQUEST". A placeholder's is "PLACEHOLDER". */
const char *sw_objective_type_get_name (SwObjectiveType type);
const char *sw_reward_type_get_name (SwRewardType type);
const char *sw_quest_type_get_name (SwQuestType type);

/* KILL or SPAR: the kinds that make up a kill block. */
gboolean sw_objective_is_fight (const SwObjective *self);

/* Whether /dmzquest can name the quest or saga @id. It reads a dot as a colon, and "all" as every
 * one. */
gboolean sw_id_suits_commands (const char *id);

G_END_DECLS
