/* Making conditions name another quest. */

#pragma once

#include "files/sw-change.h"

G_BEGIN_DECLS

/* Makes the QUEST or SAGA_QUEST condition @condition, a node of any version of @path in which it
 * has the same place, name @key. Only the values that differ are written. */
gboolean sw_retarget_condition (SwChange *change,
                                const char *path,
                                const SwJsonNode *condition,
                                const char *key,
                                GError **error);

/* The same for each condition in the block at @pointer that names @from.
 * @from: (nullable): NULL changes nothing
 * @to: (nullable): NULL removes them */
gboolean sw_retarget_conditions (SwChange *change,
                                 const char *path,
                                 const char *pointer,
                                 const char *from,
                                 const char *to,
                                 GError **error);

G_END_DECLS
