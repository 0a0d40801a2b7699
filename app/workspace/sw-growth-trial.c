#include "workspace/sw-growth-trial.h"

#include "core/sw-text.h"
#include "dmz/config/sw-config.h"
#include "files/sw-history.h"
#include "format/sw-json-write.h"

#include <math.h>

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

/* Returns: (transfer full): @saved without the saves that were made after @time. */
static SwSnapshot *
turn_back (const SwSnapshot *saved, gint64 time)
{
  g_autoptr (SwHistory) history = sw_history_new (sw_snapshot_get_layout (saved));
  g_autoptr (GPtrArray) saves = sw_history_list (history, NULL);
  g_autoptr (GHashTable) old = sw_document_table_new ();
  g_autoptr (GPtrArray) changes = NULL;
  const SwPastSave *first = NULL;

  for (guint i = 0; saves != NULL && i < saves->len; i++)
    if (((const SwPastSave *) saves->pdata[i])->time > time)
      first = saves->pdata[i];
  if (first != NULL)
    changes = sw_history_load (history, first->id, SW_SPAN_SINCE, NULL);

  for (guint i = 0; changes != NULL && i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];

      if (sw_snapshot_find_kind (saved, change->path)->feeds & (SW_FEEDS_SETTINGS | SW_FEEDS_STORY))
        g_hash_table_insert (old, g_strdup (change->path),
                             change->before != NULL ? sw_document_new (change->path, change->before)
                                                    : NULL);
    }

  return g_hash_table_size (old) > 0 ? sw_snapshot_derive (saved, old) : sw_snapshot_ref (saved);
}

static double
count_hours (const SwRoster *roster)
{
  double hours = 0;

  for (guint i = 0; i < roster->n_rows; i++)
    hours += fmax (0, sw_roster_row_get_hours (&roster->rows[i]));

  return hours;
}

/* Whether most of the playing was done before the speed was changed. The history tells that only
 * on one computer and for one backup; this file travels with the server. */
static gboolean
has_old_speed (const SwSettings *settings, const SwRoster *roster)
{
  return count_hours (roster) < 2 * settings->old_speed.hours_played;
}

static gboolean
write_speed (SwChange *change,
             const SwSettings *settings,
             double practice,
             double price,
             GError **error)
{
  g_autofree char *path =
      sw_kind_dup_path (SW_KIND (GENERAL), sw_snapshot_get_layout (settings->snapshot), NULL);
  g_autofree char *blank = sw_config_dup_blank_file (settings);
  g_autofree char *practice_text = sw_json_from_double (practice);
  g_autofree char *price_text = sw_json_from_double (price);

  return (sw_change_get_document (change, path) != NULL ||
          sw_change_create_file (change, path, blank, error)) &&
         sw_change_set (change, path, SW_GROWTH_POINTER "/practiceXpMultiplier", practice_text,
                        error) &&
         sw_change_set (change, path, "/gameplay/globalTPCostMultiplier", price_text, error);
}

/* Returns: (transfer full) */
static SwContent *
assemble_as_played (const SwAssembler *files, const SwRoster *roster)
{
  g_autoptr (SwSnapshot) earlier = turn_back (files->saved, sw_journey_date_play (roster));
  g_autoptr (SwContent) content = sw_assembler_run (files, earlier);
  g_autoptr (SwChange) change = sw_change_new (earlier, NULL);
  g_autoptr (SwSnapshot) as_played = NULL;
  const SwOldSpeed *old = &content->settings->old_speed;

  if (!has_old_speed (content->settings, roster) ||
      !write_speed (change, content->settings, old->practice, old->price, NULL))
    return g_steal_pointer (&content);

  as_played = sw_change_dup_result (change);

  return sw_assembler_run (files, as_played);
}

SwPaceFit
sw_growth_fit_pace (const SwAssembler *files,
                    const SwRoutine *routine,
                    const SwRoster *roster,
                    GCancellable *cancellable)
{
  g_autoptr (SwContent) content = assemble_as_played (files, roster);

  return sw_journey_fit_pace (routine, content->story, roster, cancellable);
}

static gpointer
play (gpointer input, GCancellable *cancellable, GError **error)
{
  SwGrowthTrial *self = input;
  const SwContent *content = self->content;
  guint edited = sw_snapshot_diff_feeds (self->files->saved, content->snapshot);

  if (edited & (SW_FEEDS_SETTINGS | SW_FEEDS_STORY))
    self->saved_content = sw_assembler_run (self->files, self->files->saved);

  if (self->roster != NULL)
    self->fit = sw_growth_fit_pace (self->files, &self->routine, self->roster, cancellable);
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

static gboolean
note_old_speed (const SwGrowthTrial *self, SwChange *change, GError **error)
{
  const SwSettings *old =
      (self->saved_content != NULL ? self->saved_content : self->content)->settings;
  g_autofree char *path =
      sw_kind_dup_path (SW_KIND (OLD_SPEED), sw_snapshot_get_layout (old->snapshot), NULL);
  g_autofree char *practice = sw_json_from_double (old->growth.multiplier);
  g_autofree char *price = sw_json_from_double (old->gameplay.tp_cost_multiplier);
  g_autofree char *hours = sw_text_from_double (ceil (count_hours (self->roster)));

  return has_old_speed (old, self->roster) ||
         (sw_change_set (change, path, "/practiceSpeed", practice, error) &&
          sw_change_set (change, path, "/priceMultiplier", price, error) &&
          sw_change_set (change, path, "/hoursPlayed", hours, error));
}

gboolean
sw_growth_trial_write_tuning (const SwGrowthTrial *self,
                              const SwTuning *tuning,
                              SwChange *change,
                              GError **error)
{
  return write_speed (change, self->content->settings, tuning->practice, tuning->price, error) &&
         (self->fit.pace == 0 || note_old_speed (self, change, error));
}
