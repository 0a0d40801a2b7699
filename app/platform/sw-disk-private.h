#pragma once

#include "platform/sw-disk.h"

G_BEGIN_DECLS

/* Returns: FALSE, with errno as a G_IO_ERROR whose message is just the cause. */
gboolean sw_disk_fail_with_errno (GError **error);

G_END_DECLS
