#include "config.h"

#include "analysis/economy/sw-economy-trial.h"

#include "tycoon/pages/sw-page-file.h"

static gboolean
has_same_zoo (const SwSnapshot *a, const SwSnapshot *b)
{
  g_autoptr (GPtrArray) first = sw_tycoon_list_pages (a, SW_KIND (PAGE));
  g_autoptr (GPtrArray) second = sw_tycoon_list_pages (b, SW_KIND (PAGE));
  g_autofree char *path = sw_assumptions_dup_path (a);

  for (guint i = 0; i < first->len && first->len == second->len; i++)
    if (!sw_document_equal (first->pdata[i], second->pdata[i]))
      return FALSE;

  return first->len == second->len &&
         sw_document_equal (sw_snapshot_lookup (a, path), sw_snapshot_lookup (b, path));
}

SwEconomyTrial *
sw_economy_trial_new (const SwZooRules *rules,
                      const SwSnapshot *saved,
                      const SwEconomyOptions *options)
{
  SwEconomyTrial *self = g_atomic_rc_box_new0 (SwEconomyTrial);

  self->rules = sw_zoo_rules_ref (rules);
  self->saved_snapshot = sw_snapshot_ref (saved);
  self->options = *options;
  self->compares = !has_same_zoo (sw_tycoon_get_snapshot (rules->zoo), saved);

  return self;
}

static void
clear_trial (gpointer data)
{
  SwEconomyTrial *self = data;

  g_clear_pointer (&self->economy, sw_economy_free);
  g_clear_pointer (&self->saved, sw_economy_free);
  sw_snapshot_unref (self->saved_snapshot);
  sw_zoo_rules_unref (self->rules);
}

SwEconomyTrial *
sw_economy_trial_ref (SwEconomyTrial *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_economy_trial_unref (SwEconomyTrial *self)
{
  g_atomic_rc_box_release_full (self, clear_trial);
}

static void
run_saved (SwEconomyTrial *self, GCancellable *cancellable)
{
  const SwTycoon *edited = self->rules->zoo;
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autoptr (SwTycoon) zoo =
      sw_tycoon_load (self->saved_snapshot, (SwBlueprints *) sw_tycoon_get_blueprints (edited),
                      (SwCatalog *) sw_tycoon_get_catalog (edited), edited, problems);
  g_autoptr (SwZooRules) rules = sw_zoo_rules_new (zoo);

  self->saved = sw_economy_new (rules, &self->options, &self->n_done, cancellable, NULL);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SwEconomyTrial *self = data;
  GError *error = NULL;

  self->economy = sw_economy_new (self->rules, &self->options, &self->n_done, cancellable, &error);
  if (self->economy != NULL && self->compares)
    run_saved (self, cancellable);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
sw_economy_trial_run_async (SwEconomyTrial *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, sw_economy_trial_ref (self), (GDestroyNotify) sw_economy_trial_unref);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
sw_economy_trial_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

double
sw_economy_trial_get_progress (SwEconomyTrial *self)
{
  return g_atomic_int_get (&self->n_done) /
         (self->options.n_players * (self->compares ? 2.0 : 1.0));
}

gboolean
sw_economy_trial_is_about (const SwEconomyTrial *self,
                           const SwZooRules *rules,
                           const SwSnapshot *saved)
{
  return sw_tycoon_get_blueprints (self->rules->zoo) == sw_tycoon_get_blueprints (rules->zoo) &&
         has_same_zoo (sw_tycoon_get_snapshot (self->rules->zoo),
                       sw_tycoon_get_snapshot (rules->zoo)) &&
         has_same_zoo (self->saved_snapshot, saved);
}
