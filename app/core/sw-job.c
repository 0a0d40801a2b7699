#include "core/sw-job.h"

#define FRAME_MS 16

struct _SwJob
{
  SwJob **slot;
  gpointer owner;

  /* While it is put off */
  GSourceOnceFunc begin;
  guint timeout_id;
  gboolean is_poll;

  /* Once it has been started */
  const SwJobType *type;
  SwJobDone done;
  GCancellable *cancellable;
  gpointer input;
  gpointer result;
  GError *error;
};

static GList *put_off;
static guint n_started;

static GMutex mutex;
static GCond worker_ended;
static guint n_workers;

static SwJob *
occupy (SwJob **slot, SwJob job)
{
  job.slot = slot;
  if (slot == NULL)
    return g_memdup2 (&job, sizeof job);

  sw_job_cancel (slot);

  return *slot = g_memdup2 (&job, sizeof job);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SwJob *job = data;

  job->result = job->type->run (job->input, job->cancellable, &job->error);
  g_task_return_boolean (task, TRUE);

  g_mutex_lock (&mutex);
  n_workers--;
  g_cond_signal (&worker_ended);
  g_mutex_unlock (&mutex);
}

static void
on_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree SwJob *job = data;

  n_started--;
  if (job->slot != NULL)
    *job->slot = NULL;

  if (!g_cancellable_is_cancelled (job->cancellable))
    job->done (job->owner, job->result, job->error);
  else if (job->result != NULL && job->type->free_result != NULL)
    job->type->free_result (job->result);

  job->type->free_input (job->input);
  g_clear_error (&job->error);
  g_object_unref (job->cancellable);
}

void
sw_job_start (SwJob **slot, const SwJobType *type, gpointer input, SwJobDone done, gpointer owner)
{
  SwJob *job = occupy (slot, (SwJob){ .owner = owner, .type = type, .done = done, .input = input });
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_ended, job);

  job->cancellable = g_cancellable_new ();
  n_started++;
  g_mutex_lock (&mutex);
  n_workers++;
  g_mutex_unlock (&mutex);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
begin_now (gpointer data)
{
  const SwJob job = *(SwJob *) data;

  sw_job_cancel (job.slot);
  job.begin (job.owner);
}

void
sw_job_put_off (SwJob **slot, guint ms, GSourceOnceFunc begin, gpointer owner)
{
  SwJob *job = occupy (slot, (SwJob){ .owner = owner, .begin = begin });

  job->timeout_id = g_timeout_add_once (ms, begin_now, job);
  put_off = g_list_append (put_off, job);
}

void
sw_job_put_off_batch (SwJob **slot, GSourceOnceFunc begin, gpointer owner)
{
  sw_job_put_off (slot, FRAME_MS, begin, owner);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, (*slot)->timeout_id),
                         G_PRIORITY_DEFAULT_IDLE);
}

void
sw_job_poll (SwJob **slot, guint ms, GSourceOnceFunc begin, gpointer owner)
{
  sw_job_put_off (slot, ms, begin, owner);
  (*slot)->is_poll = TRUE;
}

void
sw_job_cancel (SwJob **slot)
{
  SwJob *job = g_steal_pointer (slot);

  if (job != NULL && job->begin != NULL)
    {
      put_off = g_list_remove (put_off, job);
      g_source_remove (job->timeout_id);
      g_free (job);
    }
  else if (job != NULL)
    {
      job->slot = NULL;
      g_cancellable_cancel (job->cancellable);
    }
}

gpointer
sw_job_get_input (const SwJob *job)
{
  return job->input;
}

static int
is_polled (gconstpointer job, gconstpointer unused)
{
  return ((const SwJob *) job)->is_poll;
}

gboolean
sw_jobs_are_pending (void)
{
  return n_started > 0 || g_list_find_custom (put_off, NULL, is_polled) != NULL;
}

gboolean
sw_jobs_wait (void)
{
  for (gboolean has_waited = FALSE;; has_waited = TRUE)
    {
      const GList *next = g_list_find_custom (put_off, NULL, is_polled);

      if (n_started > 0)
        g_main_context_iteration (NULL, TRUE);
      else if (next != NULL)
        begin_now (next->data);
      else
        return has_waited;
    }
}

void
sw_jobs_hurry (void)
{
  for (guint n = g_list_length (put_off); n > 0 && put_off != NULL; n--)
    begin_now (put_off->data);
}

void
sw_jobs_join (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (n_workers > 0)
    g_cond_wait (&worker_ended, &mutex);
}
