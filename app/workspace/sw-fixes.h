/* Carrying out the fixes that problems offer. */

#pragma once

#include "files/sw-change.h"
#include "workspace/sw-guard.h"

G_BEGIN_DECLS

/* @problem has a fix, and comes from content whose snapshot is @change's base. */
gboolean sw_fixes_apply (SwChange *change, const SwProblem *problem, GError **error);

/* The same for many, in the content's order. One that cannot be made is passed over.
 * @fixed: (nullable) (element-type SwProblem): receives the others */
void sw_fixes_apply_each (SwChange *change,
                          SwProblem *const *problems,
                          guint n_problems,
                          GPtrArray *fixed);

/* @problems: (element-type SwProblem): of one code
 * Returns: (transfer container): those that one press can mend, if there are several. */
GPtrArray *sw_fixes_list_alike (const GPtrArray *problems);

/* @path: (nullable): one document; NULL for the whole server
 * Returns: how many problems have a certain fix. */
guint sw_fixes_count (const SwContent *content, const char *path);

/* Makes every certain fix, and then those that come to light through them, but none that
 * would create a problem.
 * @guard: (nullable): leaves out each fix that it objects to
 * @fixed: (nullable) (element-type SwProblem): receives the problems that were mended
 * @spared: (nullable) (element-type SwProblem): likewise, those whose fix was left out
 * Returns: how many fixes it made. */
guint sw_fixes_apply_all (SwChange *change,
                          const SwContent *content,
                          const char *path,
                          const SwGuard *guard,
                          GPtrArray *fixed,
                          GPtrArray *spared);

G_END_DECLS
