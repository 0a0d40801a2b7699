/* What stands between a real player and a quest. */

#pragma once

#include "analysis/prover/sw-proof.h"
#include "dmz/saves/sw-admin.h"

G_BEGIN_DECLS

typedef enum
{
  SW_BLAME_NOBODY,  /* nothing is in the way */
  SW_BLAME_PLAYER,  /* they have something to do first */
  SW_BLAME_CONTENT, /* nothing that they can do will help */
} SwBlame;

typedef struct
{
  char *message;
  guint depth; /* each reason explains the last one of a lesser depth */
  SwBlame blame;
  const char *path; /* the file to mend; NULL also where only the save needs mending */
  char *pointer;    /* the field in it; may be NULL */
} SwReason;

typedef struct
{
  char *key;
  char *title;
  SwQuestStatus status;
  SwBlame blame;          /* the worst among its reasons */
  gboolean is_outmatched; /* by an enemy, if they only trade blows */
  gboolean has_mistake;   /* in the quest, which may or may not stop them */
  GArray *reasons;        /* of SwReason */
  SwAdvice *advice;       /* what would get the player past it */
} SwDiagnosis;

/* @proof: (nullable): of the same files; without it fewer faults of the content are found
 * @key: (nullable): NULL takes their active, failed, unclaimed and next quests
 * Returns: (transfer full) (element-type SwDiagnosis): the content's faults first. It borrows from
 * @story. */
GPtrArray *sw_why_diagnose (const SwStory *story,
                            const SwProof *proof,
                            const SwPlayer *player,
                            const char *key);

/* Returns: (nullable): a quest that has stopped the player, or else one that they are on and that
 *   has a mistake. */
const SwDiagnosis *sw_why_find_fault (const GPtrArray *diagnoses);

/* Returns: a few translated words on who can do something about it. */
const char *sw_diagnosis_get_label (const SwDiagnosis *self);

/* "nobody", "player" or "content". */
const char *sw_blame_get_name (SwBlame blame);

G_END_DECLS
