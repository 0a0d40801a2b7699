/* Files that are not UTF-8 and have no byte order mark: only their owner knows what they say. */

#pragma once

#include "files/sw-change.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

gboolean sw_conversion_is_needed (const SwContent *content);

/* @encoding: as for sw_encoding_check_name() */
gboolean
sw_conversion_apply (SwChange *change, const char *path, const char *encoding, GError **error);

/* The same for each file that needs it. Fails, naming the file, if one cannot be in @encoding.
 * @fixed: (element-type SwProblem): receives the problems that were mended */
gboolean sw_conversion_apply_all (SwChange *change,
                                  const SwContent *content,
                                  const char *encoding,
                                  GPtrArray *fixed,
                                  GError **error);

/* Returns: (transfer full) (nullable): the lines whose letters depend on @encoding, as they would
 *   read, without secrets. */
char *sw_conversion_dup_preview (const SwDocument *document, const char *encoding, GError **error);

G_END_DECLS
