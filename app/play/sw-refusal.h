/* Why a command did not happen. */

#pragma once

#include "dmz/config/sw-settings.h"
#include "play/sw-event.h"

G_BEGIN_DECLS

typedef struct _SwPlay SwPlay;

/* With the members of SwRefusal that each one uses besides its quest. */
typedef enum
{
  SW_REFUSAL_NONE,
  SW_REFUSAL_OTHER,         /* message */
  SW_REFUSAL_EXPECTATION,   /* value: what it is instead */
  SW_REFUSAL_NO_SUCH_ID,    /* id_kind, id */
  SW_REFUSAL_OVER_LIMIT,    /* amount: the limit */
  SW_REFUSAL_LACKS_ITEMS,   /* id, amount: how many are needed */
  SW_REFUSAL_LACKS_TP,      /* amount: the price */
  SW_REFUSAL_LACKS_LEVEL,   /* amount */
  SW_REFUSAL_LACKS_SKILL,   /* id, amount */
  SW_REFUSAL_LACKS_MASTERY, /* id: one or more "group.form", value */
  SW_REFUSAL_LACKS_QUEST,   /* id */
  SW_REFUSAL_ZOO,           /* index: the kind of the refusal that the zoo holds */

  SW_REFUSAL_ALREADY_ACTIVE,
  SW_REFUSAL_ALREADY_DONE,
  SW_REFUSAL_COOLING_DOWN,   /* amount: milliseconds to go */
  SW_REFUSAL_SAGA_MISPLACED, /* of type SAGA, outside any saga */
  SW_REFUSAL_PREVIOUS_QUEST, /* id */
  SW_REFUSAL_PREVIOUS_SAGA,  /* id: the first quest of it that is not completed */
  SW_REFUSAL_PREREQUISITE,   /* condition */
  SW_REFUSAL_REQUIREMENT,    /* condition */
  SW_REFUSAL_TIMER_LOST,     /* it failed, and nothing can begin its wait again */
  SW_REFUSAL_NOT_OFFERED,
  SW_REFUSAL_NPC_ABSENT, /* id */
  SW_REFUSAL_NPC_GATE,   /* id, range */
  SW_REFUSAL_NO_ANSWER,  /* a dialogue shows none that leads there */

  SW_REFUSAL_NOT_ACTIVE,
  SW_REFUSAL_NOT_COMPLETED,
  SW_REFUSAL_NO_TURN_IN,
  SW_REFUSAL_OBJECTIVE_UNMET, /* index */
  SW_REFUSAL_NPC_ONLY,
  SW_REFUSAL_ALREADY_CLAIMED,
  SW_REFUSAL_BROKEN_REWARD, /* index */
} SwRefusalKind;

/* Plain data, which borrows from the story. */
typedef struct
{
  SwRefusalKind kind;
  const SwQuest *quest;
  const SwCondition *condition; /* the first one that fails */
  guint index;
  SwIdKind id_kind;
  const char *id;
  gint64 amount;
  SwAlignmentRange range;
  SwValue value;
  const char *message; /* static and translated */
} SwRefusal;

/* @play: as the refusal left it
 * Returns: (transfer full): translated sentences in plain text. */
char *sw_refusal_describe (const SwRefusal *self, const SwPlay *play);

G_END_DECLS
