#include "workspace/sw-growth-trial.h"

SwGrowthTrial *
sw_growth_trial_ref (const SwGrowthTrial *self)
{
  return g_atomic_rc_box_acquire ((SwGrowthTrial *) self);
}

static void
clear_trial (gpointer data)
{
  SwGrowthTrial *self = data;

  g_clear_pointer (&self->curve, sw_growth_curve_free);
  g_clear_pointer (&self->saved, sw_growth_curve_free);
  sw_assembler_free (self->files);
}

void
sw_growth_trial_unref (SwGrowthTrial *self)
{
  g_atomic_rc_box_release_full (self, clear_trial);
}

static gpointer
play (gpointer input, GCancellable *cancellable, GError **error)
{
  SwGrowthTrial *self = input;
  const SwContent *content = self->content;

  self->curve = sw_routine_play (&self->routine, content->story, content->settings, cancellable);
  if (sw_snapshot_diff_feeds (self->files->saved, content->snapshot) & SW_FEEDS_SETTINGS)
    {
      g_autoptr (SwContent) saved = sw_assembler_run (self->files, self->files->saved);

      self->saved = sw_routine_play (&self->routine, content->story, saved->settings, cancellable);
    }

  return self;
}

void
sw_growth_trial_start (SwJob **slot,
                       SwWorkspace *workspace,
                       const SwRoutine *routine,
                       SwJobDone done,
                       gpointer owner)
{
  static const SwJobType type = { play, (GDestroyNotify) sw_growth_trial_unref };
  SwGrowthTrial *self = g_atomic_rc_box_new0 (SwGrowthTrial);

  self->routine = *routine;
  self->files = sw_assembler_new (workspace);
  self->content = self->files->newest;
  sw_job_start (slot, &type, self, done, owner);
}
