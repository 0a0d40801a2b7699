#include "growth/sw-growth-trial.h"

SwGrowthTrial *
sw_growth_trial_new (SwWorkspace *workspace, const SwRoutine *routine)
{
  SwGrowthTrial *self = g_atomic_rc_box_new0 (SwGrowthTrial);

  self->routine = *routine;
  self->content = sw_content_ref (sw_workspace_get_content (workspace));
  self->saved_files =
      sw_snapshot_ref (sw_server_get_saved_snapshot (sw_workspace_get_server (workspace)));

  return self;
}

SwGrowthTrial *
sw_growth_trial_ref (const SwGrowthTrial *self)
{
  return g_atomic_rc_box_acquire ((SwGrowthTrial *) self);
}

static void
clear_outlook (gpointer data)
{
  SwGrowthTrial *self = data;

  g_clear_pointer (&self->curve, sw_growth_curve_free);
  g_clear_pointer (&self->saved, sw_growth_curve_free);
  sw_content_unref (self->content);
  sw_snapshot_unref (self->saved_files);
}

void
sw_growth_trial_unref (SwGrowthTrial *self)
{
  g_atomic_rc_box_release_full (self, clear_outlook);
}

static gboolean
has_edited_settings (const SwGrowthTrial *self)
{
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (self->saved_files, self->content->snapshot);

  for (guint i = 0; i < paths->len; i++)
    if (sw_snapshot_find_kind (self->saved_files, paths->pdata[i])->feeds & SW_FEEDS_SETTINGS)
      return TRUE;

  return FALSE;
}

static void
play (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SwGrowthTrial *self = data;
  const SwContent *content = self->content;

  self->curve = sw_routine_play (&self->routine, content->story, content->settings, cancellable);
  if (has_edited_settings (self))
    {
      g_autoptr (GPtrArray) ignored = sw_problem_list_new ();
      g_autoptr (SwSettings) saved = sw_settings_load (self->saved_files, content->rules, ignored);

      self->saved = sw_routine_play (&self->routine, content->story, saved, cancellable);
    }

  g_task_return_pointer (task, sw_growth_trial_ref (self), (GDestroyNotify) sw_growth_trial_unref);
}

void
sw_growth_trial_play_async (SwGrowthTrial *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, sw_growth_trial_ref (self), (GDestroyNotify) sw_growth_trial_unref);
  g_task_run_in_thread (task, play);
}

SwGrowthTrial *
sw_growth_trial_play_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
