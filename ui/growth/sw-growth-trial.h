/* One routine played under the edited settings and the saved ones, on a worker thread. */

#pragma once

#include "analysis/growth/sw-forecast.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

/* It never changes once it is finished, so threads may share it. */
typedef struct
{
  SwRoutine routine;
  SwContent *content;
  SwSnapshot *saved_files;

  SwGrowthCurve *curve;
  SwGrowthCurve *saved; /* NULL while no setting is edited */
} SwGrowthTrial;

/* Returns: (transfer full): one without curves, for sw_growth_trial_play(). */
SwGrowthTrial *sw_growth_trial_new (SwWorkspace *workspace, const SwRoutine *routine);
SwGrowthTrial *sw_growth_trial_ref (const SwGrowthTrial *self);
void sw_growth_trial_unref (SwGrowthTrial *self);

void sw_growth_trial_play_async (SwGrowthTrial *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Returns: (transfer full) (nullable): NULL when cancelled. */
SwGrowthTrial *sw_growth_trial_play_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGrowthTrial, sw_growth_trial_unref)

G_END_DECLS
