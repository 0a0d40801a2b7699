#include "core/sw-parallel.h"

/* Neighbours tend to share folders and memory, so a thread takes a few at a time. */
#define MAX_BATCH 16

typedef struct
{
  guint n;
  guint batch;
  SwIndexFunc func;
  gpointer user_data;
  int next;
} Work;

static gpointer
work (gpointer data)
{
  Work *self = data;
  guint start;

  while ((start = g_atomic_int_add (&self->next, self->batch)) < self->n)
    for (guint i = start; i < MIN (start + self->batch, self->n); i++)
      self->func (i, self->user_data);

  return NULL;
}

void
sw_parallel_for (guint n, guint n_threads, SwIndexFunc func, gpointer user_data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Work self = { n, CLAMP (n / (MAX_BATCH * MAX_BATCH), 1, MAX_BATCH), func, user_data };

  for (guint i = 1; i < MIN (n, n_threads) && i < g_get_num_processors (); i++)
    {
      GThread *thread = g_thread_try_new ("work", work, &self, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }

  work (&self);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
