#pragma once

#include "files/sw-origin.h"
#include "host/sw-pull.h"

G_BEGIN_DECLS

/* Merges what the host has into the copy, and notes it in the record.
 * @found: maps the paths of content and of repaired players to their GBytes at the host, or to
 *   NULL for a file that is not there
 * @is_first: nothing has been pulled before, so the history need not hear of new files */
gboolean sw_pull_merge (SwPull *self,
                        SwHistory *history,
                        GHashTable *found,
                        GHashTable *winners,
                        gboolean is_first,
                        GError **error);

G_END_DECLS
