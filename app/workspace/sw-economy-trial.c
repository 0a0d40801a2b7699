#include "config.h"

#include "workspace/sw-economy-trial.h"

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

static void
clear_trial (gpointer data)
{
  SwEconomyTrial *self = data;

  g_clear_pointer (&self->economy, sw_economy_free);
  g_clear_pointer (&self->saved, sw_economy_free);
  sw_assembler_free (self->files);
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

static gpointer
run (gpointer input, GCancellable *cancellable, GError **error)
{
  SwEconomyTrial *self = input;

  self->economy = sw_economy_new (self->files->newest->zoo_rules, &self->options, &self->n_done,
                                  cancellable, error);
  if (self->economy != NULL && self->compares)
    {
      g_autoptr (SwContent) saved = sw_assembler_run (self->files, self->files->saved);

      self->saved =
          sw_economy_new (saved->zoo_rules, &self->options, &self->n_done, cancellable, NULL);
    }

  return self;
}

SwEconomyTrial *
sw_economy_trial_start (SwJob **slot,
                        SwWorkspace *workspace,
                        const SwEconomyOptions *options,
                        SwJobDone done,
                        gpointer owner)
{
  static const SwJobType type = { run, (GDestroyNotify) sw_economy_trial_unref };
  SwEconomyTrial *self = g_atomic_rc_box_new0 (SwEconomyTrial);

  self->files = sw_assembler_new (workspace);
  self->options = *options;
  self->compares = !has_same_zoo (self->files->newest->snapshot, self->files->saved);
  sw_job_start (slot, &type, sw_economy_trial_ref (self), done, owner);

  return self;
}

double
sw_economy_trial_get_progress (SwEconomyTrial *self)
{
  return g_atomic_int_get (&self->n_done) /
         (self->options.n_players * (self->compares ? 2.0 : 1.0));
}

gboolean
sw_economy_trial_is_current (const SwEconomyTrial *self, SwWorkspace *workspace)
{
  const SwContent *then = self->files->newest;
  const SwContent *now = sw_workspace_get_content (workspace);

  return sw_tycoon_get_blueprints (then->zoo) == sw_tycoon_get_blueprints (now->zoo) &&
         has_same_zoo (then->snapshot, now->snapshot) &&
         has_same_zoo (self->files->saved,
                       sw_server_get_saved_snapshot (sw_workspace_get_server (workspace)));
}
