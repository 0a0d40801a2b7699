/* Saving a server's edits, at once or on a thread. */

#include "files/sw-server-private.h"

#include "files/sw-save.h"
#include "files/sw-world-lock.h"

/* All that a worker needs, so that it never touches the server. */
typedef struct
{
  SwSnapshot *base;
  SwSnapshot *snapshot;
  GPtrArray *paths;
  GPtrArray *changes;
  char *label;
  SwHistory *history;

  /* For the main thread, afterwards */
  SwServer *server;
  SwJobDone done;
  gpointer owner;
} Job;

/* Returns: (nullable): the one thing that was done since the save before. */
static const char *
find_only_act (SwServer *self)
{
  const char *only = NULL;

  for (const GList *l = self->undo_steps.head; l != NULL && !((const SwStep *) l->data)->is_saved;
       l = l->next)
    {
      const char *label = ((const SwStep *) l->data)->label;

      if (only != NULL && g_strcmp0 (label, only) != 0)
        return NULL;
      only = label;
    }

  return only;
}

static char *
dup_label (SwServer *self, const GPtrArray *changes)
{
  const char *act = find_only_act (self);
  char *name = NULL;

  g_signal_emit_by_name (self, "name-save", changes, act, &name);

  return name != NULL ? name : g_strdup (act != NULL ? act : "");
}

GPtrArray *
sw_server_dup_changes (SwServer *self)
{
  GPtrArray *changes = sw_file_changes_new ();

  for (guint i = 0; i < self->unsaved->len; i++)
    {
      const char *path = self->unsaved->pdata[i];

      sw_file_changes_add (changes, path,
                           sw_document_get_bytes (sw_snapshot_lookup (self->saved, path)),
                           sw_document_get_bytes (sw_snapshot_lookup (self->current, path)));
    }

  return changes;
}

static Job *
create_job (SwServer *self)
{
  Job *job = g_new0 (Job, 1);

  job->base = sw_snapshot_ref (self->saved);
  job->snapshot = sw_snapshot_ref (self->current);
  job->changes = sw_server_dup_changes (self);
  job->paths = g_ptr_array_new ();
  for (guint i = 0; i < job->changes->len; i++)
    g_ptr_array_add (job->paths, ((SwFileChange *) job->changes->pdata[i])->path);
  job->label = dup_label (self, job->changes);
  job->history = sw_history_fork (self->history);
  sw_server_end_merging (self);

  return job;
}

static void
free_job (Job *job)
{
  sw_snapshot_unref (job->base);
  sw_snapshot_unref (job->snapshot);
  g_ptr_array_unref (job->paths);
  g_ptr_array_unref (job->changes);
  g_clear_object (&job->server);
  g_free (job->label);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, free_job)

static gboolean
run_job (const Job *job, GError **error)
{
  const SwLayout *layout = sw_snapshot_get_layout (job->snapshot);

  return sw_world_lock_check (layout, job->paths, error) &&
         sw_save (layout, job->history, job->label, job->changes, error);
}

/* Other files may have been adopted meanwhile, as a player's is for a repair. */
static SwSnapshot *
dup_landed (SwServer *self, const Job *job)
{
  g_autoptr (GHashTable) written = NULL;

  if (self->saved == job->base)
    return sw_snapshot_ref (job->snapshot);

  written = sw_document_table_new ();
  for (guint i = 0; i < job->paths->len; i++)
    g_hash_table_insert (
        written, g_strdup (job->paths->pdata[i]),
        sw_document_ref (sw_snapshot_lookup (job->snapshot, job->paths->pdata[i])));

  return sw_snapshot_derive (self->saved, written);
}

static gboolean
end_job (SwServer *self, Job *job, gboolean has_landed)
{
  g_autoptr (SwSnapshot) landed = NULL;

  g_clear_pointer (&job->history, sw_history_free);
  if (!has_landed)
    return FALSE;

  /* After edits made meanwhile, the next save's label had better name too much than too little. */
  for (const GList *l = self->undo_steps.head; l != NULL; l = l->next)
    ((SwStep *) l->data)->is_saved |= self->current == job->snapshot;
  for (const GList *l = self->redo_steps.head; l != NULL; l = l->next)
    ((SwStep *) l->data)->is_saved = FALSE;

  for (guint i = 0; i < job->paths->len; i++)
    g_hash_table_remove (self->vanished, job->paths->pdata[i]);
  landed = dup_landed (self, job);
  sw_server_mark_saved (self, landed);

  return TRUE;
}

gboolean
sw_server_save (SwServer *self, GError **error)
{
  g_autoptr (Job) job = NULL;

  g_return_val_if_fail (SW_IS_SERVER (self) && self->saving == NULL, FALSE);

  job = create_job (self);

  return end_job (self, job, run_job (job, error));
}

static gpointer
save (gpointer job, GCancellable *cancellable, GError **error)
{
  return run_job (job, error) ? ((Job *) job)->changes : NULL;
}

static void
on_saved (gpointer owner, gpointer changes, const GError *error)
{
  Job *job = owner;

  sw_server_set_saving (job->server, NULL);
  end_job (job->server, job, changes != NULL);
  job->done (job->owner, changes, error);
}

void
sw_server_start_saving (SwServer *self, SwJobDone done, gpointer owner)
{
  static const SwJobType type = { save, (GDestroyNotify) free_job };
  Job *job;

  g_return_if_fail (SW_IS_SERVER (self) && self->saving == NULL);

  job = create_job (self);
  job->server = g_object_ref (self);
  job->done = done;
  job->owner = owner;
  sw_server_set_saving (self, job->paths);
  sw_job_start (NULL, &type, job, on_saved, job);
}

gboolean
sw_server_is_saving (SwServer *self)
{
  g_return_val_if_fail (SW_IS_SERVER (self), FALSE);

  return self->saving != NULL;
}
