/* Many fixes of one file in one pass. Each fix by itself costs a reading of the whole file.
 *
 * Problems come in the file's own order, and all have a fix. */

#pragma once

#include "core/sw-problem.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

/* Adds to @chosen those of @problems whose fixes can be made together with that of the first. */
void sw_fix_batch_extend (const SwDocument *document,
                          SwProblem *const *problems,
                          guint n_problems,
                          GPtrArray *chosen);

/* Returns: FALSE, with nothing changed, unless all can be made together. */
gboolean sw_fix_batch_apply (SwChange *change, SwProblem *const *problems, guint n_problems);

G_END_DECLS
