#pragma once

#include "core/sw-job.h"

G_BEGIN_DECLS

/* For rows that are made a batch at a time. Idle callbacks would run one after the other, and the
 * next frame would have to lay out all their rows at once; so a frame's time is left between. */
static inline void
sw_batch_put_off (SwJob **slot, GSourceOnceFunc make, gpointer owner)
{
  sw_job_put_off (slot, 16, make, owner);
}

G_END_DECLS
