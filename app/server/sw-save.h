/* Bringing the disk from one snapshot to another. */

#pragma once

#include "server/sw-server.h"

G_BEGIN_DECLS

/* Writes the @paths in which @edited differs from @saved. If one fails, those before it are put
 * back as they were found. */
gboolean sw_save_files (const SwSnapshot *saved,
                        const SwSnapshot *edited,
                        const GPtrArray *paths,
                        SwSaveMode mode,
                        GError **error);

G_END_DECLS
