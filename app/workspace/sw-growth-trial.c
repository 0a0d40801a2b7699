#include "workspace/sw-growth-trial.h"

#include "dmz/config/sw-config.h"
#include "format/sw-json-write.h"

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
  g_clear_pointer (&self->journey, sw_journey_free);
  g_clear_pointer (&self->saved_journey, sw_journey_free);
  g_clear_pointer (&self->saved_content, sw_content_unref);
  g_clear_pointer (&self->roster, sw_roster_unref);
  sw_assembler_free (self->files);
}

void
sw_growth_trial_unref (SwGrowthTrial *self)
{
  g_atomic_rc_box_release_full (self, clear_trial);
}

static SwJourney *
travel (const SwGrowthTrial *self, const SwContent *content, GCancellable *cancellable)
{
  return sw_journey_new (&self->routine, content->story, content->settings, NULL, cancellable);
}

static gpointer
play (gpointer input, GCancellable *cancellable, GError **error)
{
  SwGrowthTrial *self = input;
  const SwContent *content = self->content;
  guint edited = sw_snapshot_diff_feeds (self->files->saved, content->snapshot);

  if (edited & (SW_FEEDS_SETTINGS | SW_FEEDS_STORY))
    self->saved_content = sw_assembler_run (self->files, self->files->saved);

  /* Real players have played under the saved files, so an edit does not move the pace. */
  if (self->roster != NULL)
    self->fit = sw_journey_fit_pace (
        &self->routine, (self->saved_content != NULL ? self->saved_content : content)->story,
        self->roster, cancellable);
  self->routine.pace = self->fit.pace;

  self->journey = travel (self, content, cancellable);
  if (self->saved_content != NULL)
    self->saved_journey = travel (self, self->saved_content, cancellable);

  self->curve = sw_routine_play (&self->routine, content->story, content->settings, cancellable);
  if (self->saved_content != NULL && (edited & SW_FEEDS_SETTINGS))
    self->saved = sw_routine_play (&self->routine, content->story, self->saved_content->settings,
                                   cancellable);

  return self;
}

void
sw_growth_trial_start (SwJob **slot,
                       SwWorkspace *workspace,
                       const SwRoutine *routine,
                       const SwRoster *roster,
                       SwJobDone done,
                       gpointer owner)
{
  static const SwJobType type = { play, (GDestroyNotify) sw_growth_trial_unref };
  SwGrowthTrial *self = g_atomic_rc_box_new0 (SwGrowthTrial);

  self->routine = *routine;
  self->roster = roster != NULL ? sw_roster_ref (roster) : NULL;
  self->files = sw_assembler_new (workspace);
  self->content = self->files->newest;
  sw_job_start (slot, &type, self, done, owner);
}

gboolean
sw_tuning_write (const SwTuning *self, SwChange *change, const SwContent *content, GError **error)
{
  g_autofree char *path =
      sw_kind_dup_path (SW_KIND (GENERAL), sw_snapshot_get_layout (content->snapshot), NULL);
  g_autofree char *blank = sw_config_dup_blank_file (content->settings);
  g_autofree char *practice = sw_json_from_double (self->practice);
  g_autofree char *price = sw_json_from_double (self->price);

  return (sw_snapshot_lookup (content->snapshot, path) != NULL ||
          sw_change_create_file (change, path, blank, error)) &&
         sw_change_set (change, path, SW_GROWTH_POINTER "/practiceXpMultiplier", practice, error) &&
         sw_change_set (change, path, "/gameplay/globalTPCostMultiplier", price, error);
}
