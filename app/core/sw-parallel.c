#include "core/sw-parallel.h"

/* Neighbours tend to share folders and memory, so a thread takes a few at a time. */
#define BATCH_SIZE 16

typedef struct
{
  guint n;
  SwIndexFunc func;
  gpointer user_data;
  int next;
} Work;

static gpointer
work (gpointer data)
{
  Work *self = data;
  guint start;

  while ((start = g_atomic_int_add (&self->next, BATCH_SIZE)) < self->n)
    for (guint i = start; i < MIN (start + BATCH_SIZE, self->n); i++)
      self->func (i, self->user_data);

  return NULL;
}

void
sw_parallel_for (guint n, guint per_thread, SwIndexFunc func, gpointer user_data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Work self = { n, func, user_data };

  for (guint i = 1; i < n / per_thread && i < g_get_num_processors (); i++)
    {
      GThread *thread = g_thread_try_new ("work", work, &self, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }

  work (&self);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
