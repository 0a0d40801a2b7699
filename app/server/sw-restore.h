/* Putting files back as the history has them. */

#pragma once

#include "server/sw-server.h"

G_BEGIN_DECLS

/* @only: (nullable): the one path to put back
 * Returns: (transfer full) (nullable): what makes the files as they were before the save @id. */
SwChange *sw_restore (SwServer *server, gint64 id, SwSpan span, const char *only, GError **error);

G_END_DECLS
