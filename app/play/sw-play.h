/* One simulated player on one story: the whole state of the rules engine.
 *
 * Read it freely, change it through commands (sw-command.h), and copy it to branch. Its strings
 * are interned or belong to the story, so a copy is a few blocks of plain data. */

#pragma once

#include "dmz/character/sw-practice.h"
#include "items/sw-attribute.h"
#include "play/sw-refusal.h"
#include "tycoon/game/sw-zoo-move.h"

G_BEGIN_DECLS

#define SW_MS_PER_SECOND 1000
#define SW_MS_PER_TICK 50

/* A time that is not set. */
#define SW_NEVER G_MININT64

typedef struct
{
  const char *dimension;
  const char *biome;
  const char *structure; /* may be NULL */
  double x;
  double y;
  double z;
} SwPlace;

/* How much of something the player has. */
typedef struct
{
  const char *id;
  double amount;
  gboolean special; /* an enchanted stack, which no delivery takes */
} SwHolding;

typedef struct
{
  int progress;
  int required;
  gint64 wave_time; /* game time of the next wave, or SW_NEVER */
  gboolean wave_out;
} SwObjectiveState;

/* Kept only for quests that the player has touched. Times are in milliseconds. */
typedef struct
{
  const SwQuest *quest;
  SwQuestStatus status;
  SwDifficulty difficulty; /* these three as they were at the start */
  int party;
  const char *dimension;

  gint64 game_anchor; /* when the TIME requirements began to count */
  gint64 real_anchor;
  gint64 accepted;   /* game time */
  gint64 completed;  /* real time */
  gint64 resummoned; /* real time */

  SwObjectiveState objectives[]; /* followed by a byte for each reward */
} SwQuestState;

/* Some identical entities that a quest has spawned. */
typedef struct
{
  const SwQuest *quest;
  guint objective;
  const char *entity; /* as spawned */
  const char *form;   /* as it is now */
  int count;
  int n_transformations;

  SwEnemyStats stats;
  double health_left;
  int tier;
  SwDifficulty difficulty;
  int party;
  SwPlace place;
} SwEnemy;

/* The base value of an attribute, or one of its modifiers. */
typedef struct
{
  const char *attribute;
  gboolean is_base; /* the amount is that */
  SwModifier modifier;
} SwAttributeEntry;

struct _SwPlay
{
  SwStory *story;
  const SwRules *rules;
  const SwCatalog *catalog;
  const SwSettings *settings;

  gint64 game_time; /* milliseconds that the server has run */
  gint64 real_time; /* milliseconds since 1970 */
  GTimeZone *time_zone;
  guint64 random;

  SwCharacter character;
  SwPractice practice;
  int release;   /* in percent */
  double wounds; /* the share of their health that the present fight has taken */
  SwPlace place;
  int party;
  int resets;
  int free_technique_slots;

  const SwForm *form; /* NULL in base form */
  const SwForm *stack_form;
  gboolean is_android;
  gboolean is_mutant;

  const SwDialogue *dialogue; /* of the last talk */
  const SwDialogueLine *line; /* NULL while no dialogue is open */

  const char *dragon; /* the one that waits for wishes; else NULL */
  int wishes_left;
  guint64 wishes_made; /* a bit for each of its first wishes */

  GArray *items;      /* of SwHolding */
  GArray *skills;     /* of SwHolding, in lower case */
  GArray *masteries;  /* of SwHolding, by "group.form" in lower case */
  GArray *attributes; /* of SwAttributeEntry, oldest first */
  GArray *enemies;    /* of SwEnemy, oldest first */
  GPtrArray *quests;  /* of SwQuestState, in story order */

  SwZooGame *zoo; /* NULL without Tycoon. Its inventory is current only during a move. */

  /*< private >*/
  GArray *absent_quests;   /* of SwHolding: finished defaults that this folder lacks */
  GPtrArray *timed_quests; /* those with a TIME requirement; shared between copies */
  const SwQuest *focus;    /* if set, the only one of those that the polls look at */
  GArray *finished_sagas;  /* NULL unless they are deferred */
  GArray *events;          /* while a command runs, where it reports; may be NULL */
  SwRefusal refusal;
  gboolean is_answering; /* an answer is starting a quest, so its dialogue has been passed */
  guint64 n_strangers;   /* targets and modifiers that the script did not name */
  guint64 n_changes;
};

/* A new saiyan warrior, alone in the plains, at noon UTC on 1 January 2026. */
SwPlay *sw_play_new (const SwStory *story, guint64 seed);

/* The same, with an empty zoo too if @zoo, which may be NULL, has any entry of Tycoon's. */
SwPlay *sw_play_new_with_zoo (const SwStory *story, const SwZooRules *zoo, guint64 seed);
SwPlay *sw_play_copy (const SwPlay *self);
void sw_play_free (SwPlay *self);

/* For the prover, which plays each quest from a new copy. These two keep the cost of that from
 * growing with the story, and change nothing about the quest that is played.
 *
 * After the first, `finish-saga` only notes the saga, and its quests join @quests when their state
 * is asked for. So such a play is for one thread, reports no events for them, and has no `reset`.
 * After the second, the polls begin no wait but that of @quest. */
void sw_play_defer_sagas (SwPlay *self);
void sw_play_focus (SwPlay *self, const SwQuest *quest);

/* Returns: (nullable): NULL for a quest that the player has not touched. */
const SwQuestState *sw_play_get_quest (const SwPlay *self, const SwQuest *quest);
SwQuestStatus sw_play_get_status (const SwPlay *self, const SwQuest *quest);
gboolean sw_play_is_completed (const SwPlay *self, const char *key);

/* Returns: (nullable): the first quest of @saga that is not completed. */
const SwQuest *sw_play_find_unfinished (const SwPlay *self, const SwSaga *saga);

/* Enchanted stacks included. */
double sw_play_count_item (const SwPlay *self, const char *id);

/* Only the stacks that a delivery would take. */
double sw_play_count_plain_item (const SwPlay *self, const char *id);

int sw_play_get_skill (const SwPlay *self, const char *id);
double sw_play_get_mastery (const SwPlay *self, const char *group_dot_form);

gboolean sw_quest_state_is_claimed (const SwQuestState *self, guint reward);

/* From @place to the middle of the block at @position. */
double sw_place_get_distance (const SwPlace *place, const SwPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPlay, sw_play_free)

G_END_DECLS
