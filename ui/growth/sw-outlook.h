/* One routine played under the edited settings and the saved ones, on a worker thread. */

#pragma once

#include "analysis/sw-forecast.h"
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
} SwOutlook;

/* Returns: (transfer full): one without curves, for sw_outlook_play(). */
SwOutlook *sw_outlook_new (SwWorkspace *workspace, const SwRoutine *routine);
SwOutlook *sw_outlook_ref (const SwOutlook *self);
void sw_outlook_unref (SwOutlook *self);

void sw_outlook_play_async (SwOutlook *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* Returns: (transfer full) (nullable): NULL when cancelled. */
SwOutlook *sw_outlook_play_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwOutlook, sw_outlook_unref)

G_END_DECLS
