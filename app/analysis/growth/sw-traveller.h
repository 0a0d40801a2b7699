/* The player of a journey between quests: training, buying forms and mastering them. */

#pragma once

#include "analysis/growth/sw-journey.h"
#include "analysis/growth/sw-trainee.h"
#include "analysis/prover/sw-plan.h"

G_BEGIN_DECLS

typedef struct
{
  SwPlan *plan;
  SwTrainee trainee;
  SwJourney *journey; /* receives the forms */
  const char *errand; /* a skill that a quest asks for, which is bought first; may be NULL */

  /*< private >*/
  SwCharacter scripted; /* as the script has it */
  GArray *forms;
  GPtrArray *skills;
} SwTraveller;

void sw_traveller_init (SwTraveller *self,
                        SwJourney *journey,
                        const SwRoutine *routine,
                        const SwStory *story,
                        const SwSettings *settings);
void sw_traveller_clear (SwTraveller *self);

/* Trains for a short while, but not past the hour @until. */
void sw_traveller_train (SwTraveller *self, double until);

/* Plays the lines of @branch, which has to come from the traveller's plan as it is now. */
void sw_traveller_follow (SwTraveller *self, const SwPlan *branch);

/* Brings the script up to date with the training. */
void sw_traveller_write_down (SwTraveller *self);

G_END_DECLS
