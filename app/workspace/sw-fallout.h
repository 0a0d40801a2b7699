/* A fix must not create a problem. Some can only be tried to find out: a mended draft takes a live
 * quest's id, or a key that is spelled right at last has a value that the game refuses. */

#pragma once

#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* What a broken file was hiding is not counted, nor what has a certain fix of its own.
 * @mended: (element-type SwProblem): problems of @content with a fix, at most one a file
 * Returns: (transfer full) (nullable): a problem that their fixes would create. */
SwProblem *sw_fallout_find (const SwContent *content, const GPtrArray *mended);

G_END_DECLS
