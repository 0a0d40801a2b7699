/* The saved changes as a zip, to unpack over a server that runs elsewhere. */

#pragma once

#include "server/sw-history.h"

G_BEGIN_DECLS

/* In the zip only if there are files to delete. */
#define SW_EXPORT_DELETE_LIST "sagawright-files-to-delete.txt"

/* The files that a save from @since on has changed, as they are on disk now, unless they are back
 * as they were. A @since of 0 means the oldest save.
 * Returns: (transfer full) (nullable) (element-type SwFileChange): it may be empty. */
GPtrArray *
sw_export_collect (const SwLayout *layout, SwHistory *history, gint64 since, GError **error);

/* Returns: (transfer full) (nullable): a sentence about the files that a zip cannot delete. */
char *sw_export_dup_deletions_note (const GPtrArray *changes);

/* Writes any kind of export, but never over the backup that @layout was opened from. */
gboolean
sw_export_write_bytes (const SwLayout *layout, const char *filename, GBytes *bytes, GError **error);

/* Writes the zip, and has the history remember how far it goes. */
gboolean sw_export_write (const SwLayout *layout,
                          SwHistory *history,
                          const GPtrArray *changes,
                          const char *filename,
                          GError **error);

G_END_DECLS
