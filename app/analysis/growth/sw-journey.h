/* One simulated player's way from a new character through every saga. They keep to a routine, buy
 * stats and forms, and claim their rewards. docs/growth.md lists what is assumed of them.
 *
 * It borrows from its story and settings. All hours are NAN for what is never reached. */

#pragma once

#include "analysis/growth/sw-routine.h"

G_BEGIN_DECLS

/* The player gives up after so many hours of play. */
#define SW_JOURNEY_HOURS 10000

typedef enum
{
  SW_STAGE_SAGA, /* its end */
  SW_STAGE_FORM,
  SW_STAGE_WALL, /* play stalls before a quest */
} SwStageKind;

typedef enum
{
  SW_WALL_LEVEL,
  SW_WALL_STAT,
  SW_WALL_SKILL,
  SW_WALL_FIGHT,
  SW_WALL_BLOCKED, /* no training helps */
} SwWallKind;

typedef struct
{
  SwStageKind kind;
  double hours; /* at which it is reached or passed */
  int level;    /* by then */

  const SwSaga *saga;
  const SwForm *form;
  gboolean has_namesake; /* in another group */

  /* Of a wall */
  const SwQuest *quest;
  SwWallKind cause;
  double stall; /* in hours */
  char *reason; /* a translated sentence */
} SwStage;

/* A level, or with a level of 0 the end of the story, within some hours. */
typedef struct
{
  int level;
  double hours;
} SwJourneyGoal;

typedef struct
{
  GArray *stages;     /* of SwStage, in order of time */
  GArray *milestones; /* of SwMilestone; the player trains on after the story */
  double hours;       /* to the end of the last saga */
  double last_hours;  /* to the last quest that the player does finish */
  double horizon;     /* at which they give up */
  char *script;       /* plays it as far as that quest, with training as `set` lines */
} SwJourney;

/* The routine's starting level and hours play no part.
 * @settings: need not be the story's own
 * @goal: (nullable): ends it early, as soon as the goal is met or its hours are over
 * Returns: (transfer full) (nullable): NULL when cancelled. */
SwJourney *sw_journey_new (const SwRoutine *routine,
                           const SwStory *story,
                           const SwSettings *settings,
                           const SwJourneyGoal *goal,
                           GCancellable *cancellable);
void sw_journey_free (SwJourney *self);

/* Returns: the hours to @level; for 0, to the end of the story. */
double sw_journey_find_level (const SwJourney *self, int level);

/* Returns: the level after @hours. */
int sw_journey_get_level (const SwJourney *self, double hours);

/* Returns: (nullable): the stage about the same saga, form or quest as @like, by their ids. */
const SwStage *sw_journey_find_stage (const SwJourney *self, const SwStage *like);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwJourney, sw_journey_free)

G_END_DECLS
