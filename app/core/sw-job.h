/* Work that is done off the main thread, where the latest job wins.
 *
 * A job lives in a slot, an `SwJob *` of its owner that is NULL while there is none. A new job
 * cancels the one in its slot, and so must an owner that goes. A cancelled job is never heard of
 * again, so its callback needs no guard:
 *
 *   sw_job_start (&self->searching, &search_job, request, on_searched, self);
 *   …
 *   sw_job_cancel (&self->searching);
 *
 * All but SwJobType.run happens on the main thread, the freeing too. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _SwJob SwJob;

typedef struct
{
  gpointer (*run) (gpointer input, GCancellable *cancellable, GError **error);
  GDestroyNotify free_input;
  GDestroyNotify free_result; /* NULL if there is none, or it is part of the input */
} SwJobType;

/* Takes @result, if its type can free one. The slot is empty by now. */
typedef void (*SwJobDone) (gpointer owner, gpointer result, const GError *error);

/* Takes @input. @slot: (nullable): NULL for a job that nothing may cancel */
void
sw_job_start (SwJob **slot, const SwJobType *type, gpointer input, SwJobDone done, gpointer owner);

/* Holds @slot for @ms, then empties it and calls @begin. */
void sw_job_put_off (SwJob **slot, guint ms, GSourceOnceFunc begin, gpointer owner);

/* The same for a batch of rows that are made bit by bit. Idle callbacks would run back to back, and
 * one frame would have to lay out all their rows; this leaves time for a frame, and lets it go
 * first. */
void sw_job_put_off_batch (SwJob **slot, GSourceOnceFunc begin, gpointer owner);

/* The same for what comes round again and again, and so is not waited for. */
void sw_job_poll (SwJob **slot, guint ms, GSourceOnceFunc begin, gpointer owner);

void sw_job_cancel (SwJob **slot);

/* Returns: (transfer none): of a job that has been started. */
gpointer sw_job_get_input (const SwJob *job);

/* What tests do instead of sleeping */

/* Whether a job is running or put off. */
gboolean sw_jobs_are_pending (void);

/* Runs the main loop until none is, and skips the delays. Returns: whether there was any. */
gboolean sw_jobs_wait (void);

/* Begins all that is put off or polled, now. */
void sw_jobs_hurry (void);

/* Blocks until the workers have ended. Their owners hear of it only from the main loop. */
void sw_jobs_join (void);

G_END_DECLS
