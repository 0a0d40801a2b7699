/* One routine and its journey, under the edited files and the saved ones, as a job. */

#pragma once

#include "analysis/growth/sw-forecast.h"
#include "analysis/growth/sw-journey-answers.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

/* It never changes once it is finished, so threads may share it. */
typedef struct
{
  SwRoutine routine; /* with the pace that was fitted */
  SwRoster *roster;
  SwAssembler *files;
  const SwContent *content; /* the newest of those */

  SwGrowthCurve *curve;
  SwGrowthCurve *saved; /* NULL while no setting is edited */

  SwJourney *journey;
  SwJourney *saved_journey; /* these two are NULL while neither a setting nor the story is edited */
  SwContent *saved_content;
  SwPaceFit fit;
} SwGrowthTrial;

/* Fits the pace under the files that the players did their growing under. Neither an edit nor a
 * save that they have hardly played with moves it, or a slower game would look as quick as ever. */
SwPaceFit sw_growth_fit_pace (const SwAssembler *files,
                              const SwRoutine *routine,
                              const SwRoster *roster,
                              GCancellable *cancellable);

/* The result of the job is the trial, which its callback has to ref.
 * @roster: (nullable): the players to fit the pace to */
void sw_growth_trial_start (SwJob **slot,
                            SwWorkspace *workspace,
                            const SwRoutine *routine,
                            const SwRoster *roster,
                            SwJobDone done,
                            gpointer owner);
SwGrowthTrial *sw_growth_trial_ref (const SwGrowthTrial *self);
void sw_growth_trial_unref (SwGrowthTrial *self);

/* Sets the practice speed and the price multiplier. If the pace was fitted, it also notes the speed
 * that the players have grown at. */
gboolean sw_growth_trial_write_tuning (const SwGrowthTrial *self,
                                       const SwTuning *tuning,
                                       SwChange *change,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGrowthTrial, sw_growth_trial_unref)

G_END_DECLS
