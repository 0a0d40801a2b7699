/* What a list says of problems: whom each is about, and what they all have in common. */

#pragma once

#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): its quest, entry or file; NULL if it is the server's. */
char *sw_problem_dup_subject (const SwProblem *self, const SwContent *content);

/* @problems: (element-type SwProblem)
 * Returns: (transfer none): the whole sentences that all of their messages end in; "" for none, and
 *   for a single problem. */
const char *sw_problems_get_shared_ending (const GPtrArray *problems);

G_END_DECLS
