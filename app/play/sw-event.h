/* What a command made happen. */

#pragma once

#include "dmz/story/sw-story.h"
#include "tycoon/game/sw-zoo-note.h"

G_BEGIN_DECLS

/* The answer to a query. */
typedef struct
{
  const char *text; /* interned; NULL for a number */
  double number;
} SwValue;

/* With the members of SwEvent that each one uses. */
typedef enum
{
  SW_EVENT_PRINTED, /* value */

  SW_EVENT_PRACTISED, /* index: an SwStat, amount in XP, of total for the next point */
  SW_EVENT_STAT_ROSE, /* index: an SwStat, amount, and the new total */
  SW_EVENT_EARNED_TP, /* amount */

  SW_EVENT_LEARNED,      /* id, amount: the level now, total: its price */
  SW_EVENT_CHANGED_FORM, /* id; NULL for the base form */
  SW_EVENT_WISHED,       /* id: what was granted, as a sentence */

  SW_EVENT_SAID,      /* id: the master, value: the line */
  SW_EVENT_ANSWERED,  /* value */
  SW_EVENT_SWAYED,    /* amount of alignment, and the new total */
  SW_EVENT_COMMANDED, /* id: what the server would run */
  SW_EVENT_TALK_NOTE, /* value: a sentence */

  SW_EVENT_TIMER_STARTED, /* quest */
  SW_EVENT_STARTED,       /* quest */
  SW_EVENT_PROGRESSED,    /* quest, index, amount of total */
  SW_EVENT_COMPLETED,     /* quest */
  SW_EVENT_FAILED,        /* quest, index: an SwFailure */
  SW_EVENT_DELIVERED,     /* quest, id, amount */

  SW_EVENT_SPAWNED,       /* quest, index, id, amount, stats */
  SW_EVENT_TRANSFORMED,   /* quest, index, id, stats; amount is 1 for an estimate */
  SW_EVENT_FOUGHT,        /* id, amount of total health left; stats.health: what the enemy has */
  SW_EVENT_DEFEATED,      /* id, amount */
  SW_EVENT_KILL_WASTED,   /* quest, index */
  SW_EVENT_NO_SUCH_MOB,   /* id */
  SW_EVENT_VANISHED,      /* quest, id */
  SW_EVENT_ESCORT_JOINED, /* quest, index, id */

  /* Each reward has its quest and index. */
  SW_EVENT_PAID_TP,        /* amount */
  SW_EVENT_PAID_POINTS,    /* amount, and total in TP */
  SW_EVENT_PAID_ITEM,      /* id, amount */
  SW_EVENT_PAID_ALIGNMENT, /* amount, and the new total */
  SW_EVENT_PAID_SKILL,     /* id, amount: the level now */
  SW_EVENT_PAID_FORM,      /* id; amount is 0 if it unlocks nothing for this race */
  SW_EVENT_PAID_TECHNIQUE,
  SW_EVENT_PAID_COMMAND,
  SW_EVENT_REWARD_SKIPPED, /* for another difficulty */
  SW_EVENT_REWARD_WAITING, /* for a technique slot */

  SW_EVENT_ZOO, /* zoo */
} SwEventKind;

typedef enum
{
  SW_FAILURE_DEATH,
  SW_FAILURE_ESCORT,
  SW_FAILURE_TIME,
} SwFailure;

/* Plain data, which borrows from the story and the zoo. */
typedef struct
{
  SwEventKind kind;
  const SwQuest *quest;
  guint index;
  const char *id;
  double amount;
  double total;
  SwEnemyStats stats;
  SwValue value;
  SwZooNote zoo;
} SwEvent;

/* The name that COMMAND rewards get for %player%. */
#define SW_PLAYER_NAME "Player"

gboolean sw_event_is_payment (const SwEvent *self);

/* Returns: (transfer full): a translated line of plain text. */
char *sw_event_describe (const SwEvent *self, const SwStory *story);

/* For the event of a reward that is yet to be claimed.
 * Returns: (transfer full) (nullable): how it will differ from what the file says, if it will. */
char *sw_event_describe_prospect (const SwEvent *self, const SwStory *story);

/* Returns: (transfer full): as `print` writes it, the same in every locale. */
char *sw_value_to_string (const SwValue *self);

G_END_DECLS
