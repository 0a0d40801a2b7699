/* Putting files back as the history has them. */

#pragma once

#include "server/sw-server.h"

G_BEGIN_DECLS

/* Commits the files as they were before the save @id, as one undo step. It is left to be saved.
 * @only: (nullable): the one path to put back */
gboolean sw_restore (SwServer *server, gint64 id, SwSpan span, const char *only, GError **error);

G_END_DECLS
