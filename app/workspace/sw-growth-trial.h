/* One routine played under the edited settings and the saved ones, as a job. */

#pragma once

#include "analysis/growth/sw-forecast.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

/* It never changes once it is finished, so threads may share it. */
typedef struct
{
  SwRoutine routine;
  SwAssembler *files;
  const SwContent *content; /* the newest of those */

  SwGrowthCurve *curve;
  SwGrowthCurve *saved; /* NULL while no setting is edited */
} SwGrowthTrial;

/* The result of the job is the trial, which its callback has to ref. */
void sw_growth_trial_start (SwJob **slot,
                            SwWorkspace *workspace,
                            const SwRoutine *routine,
                            SwJobDone done,
                            gpointer owner);
SwGrowthTrial *sw_growth_trial_ref (const SwGrowthTrial *self);
void sw_growth_trial_unref (SwGrowthTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGrowthTrial, sw_growth_trial_unref)

G_END_DECLS
