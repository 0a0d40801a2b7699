/* Writes a script while it plays it, so that what it writes is known to replay.
 *
 * The player is assumed able to travel, gather known items, train up to the caps, summon known
 * dragons, meet the NPCs that the world has, and win fights. */

#pragma once

#include "dmz/story/sw-grants.h"
#include "play/sw-play.h"

G_BEGIN_DECLS

/* From worst to best. */
typedef enum
{
  SW_VERDICT_IMPOSSIBLE,
  SW_VERDICT_UNKNOWN,
  SW_VERDICT_COMPLETABLE,
} SwVerdict;

/* Says how this player fares with a quest that the planned one needs. */
typedef SwVerdict (*SwVerdictFunc) (const SwQuest *quest, gpointer user_data);

/* Returns: (nullable): the first quest of @saga with which this player fares no better than
 *   @verdict, which is not SW_VERDICT_COMPLETABLE. */
typedef const SwQuest *(*SwSagaVerdictFunc) (const SwSaga *saga,
                                             SwVerdict verdict,
                                             gpointer user_data);

/* What a plan has simply given the player, who would have to earn it. */
typedef struct
{
  const SwQuest *quest; /* the first that it has finished for them, and likewise the first skill */
  const char *skill;
  int skill_level;
  gboolean has_trained; /* to these: */
  int level;
  int stats[SW_N_STATS];
} SwLack;

typedef struct
{
  SwPlay *play;
  GString *script;

  SwVerdictFunc judge;          /* NULL takes every loaded quest as completable */
  SwSagaVerdictFunc judge_saga; /* likewise */
  gpointer judge_data;
  const SwGrants *grants; /* NULL takes every level of a skill as within reach */

  char *obstacle;          /* why it certainly cannot be done */
  const SwJsonNode *place; /* what it is working on in the quest, and so where an obstacle lies */
  char *doubt;             /* the first thing that the files do not tell */
  const SwQuest *blocker;  /* the quest that the obstacle lies in, if another */
  SwLack lack;
  gboolean wrong_person; /* the obstacle is this player's race or class */
} SwPlan;

/* Returns: (transfer full): a plan that goes on from a copy of @play. */
SwPlan *sw_plan_new (const SwPlay *play);
void sw_plan_free (SwPlan *self);

/* Returns: (transfer full): a plan with an empty script, to try something out. */
SwPlan *sw_plan_branch (const SwPlan *self);

/* Takes over what @branch has played and found. Returns: whether it met no obstacle. */
gboolean sw_plan_adopt (SwPlan *self, const SwPlan *branch);

/* Adds one line and plays it. Like all below, it returns FALSE when the plan can go no further.
 * @verb: as many words as need no quoting
 * @word: (nullable): an id from a file, which may need it
 * @count: a number to end with, or -1 for none */
gboolean sw_plan_do (SwPlan *self, const char *verb, const char *word, gint64 count);
gboolean sw_plan_become (SwPlan *self, const SwRace *race, const SwClass *class);
gboolean sw_plan_wait (SwPlan *self, gint64 milliseconds);

/* Arranges the player so that `start` would work, waits included. */
gboolean sw_plan_prepare (SwPlan *self, const SwQuest *quest);

/* Starts @quest, by talking where only a dialogue offers it. */
gboolean sw_plan_start (SwPlan *self, const SwQuest *quest);

/* Takes one open objective of a running quest a step further. */
gboolean sw_plan_advance (SwPlan *self, const SwQuest *quest, guint index);

/* Brings what the NPC is owed, and hands the quest in. */
gboolean sw_plan_turn_in (SwPlan *self, const SwQuest *quest);

/* Prepares, starts and completes @quest. */
gboolean sw_plan_play_through (SwPlan *self, const SwQuest *quest);

/* Returns: (transfer full): a script for a player who has just reached @quest and can start it,
 *   or comes as close as the quest allows. */
char *sw_plan_dup_arrival (const SwStory *story, const SwQuest *quest);

/* Returns: "impossible", "unknown" or "completable", untranslated. */
const char *sw_verdict_get_name (SwVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPlan, sw_plan_free)

G_END_DECLS
