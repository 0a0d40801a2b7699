/* Changing many files so that all change or none does, through any failure or a kill.
 *
 * The history takes the old and new bytes first. Then all new files are written under hidden
 * names, which is where a full disk or a read-only folder shows, and only then are they renamed
 * into place. A save that stopped among the renames is taken back from the history. */

#pragma once

#include "files/sw-history.h"
#include "platform/sw-disk.h"

G_BEGIN_DECLS

/* Fails with G_IO_ERROR_WRONG_ETAG if a file is neither as before nor as after its change. Without
 * a history that can be written, it does not start.
 * @changes: (element-type SwFileChange) */
gboolean sw_save (const SwLayout *layout,
                  SwHistory *history,
                  const char *label,
                  const GPtrArray *changes,
                  GError **error);

/* Waits for the saves of other windows and commands, and keeps them off.
 * Returns: (transfer full) (nullable) */
SwDiskLock *sw_save_lock (const SwLayout *layout, GError **error);

/* Fails with G_IO_ERROR_NOT_MOUNTED if the server's folder has gone. */
gboolean sw_save_check_mounted (const SwLayout *layout, GError **error);

/* Settles saves that were interrupted, and leaves a notice of each that it takes back. Until it has
 * succeeded, the files may be part old and part new.
 * @found_any: (out) (optional): whether there was such a save, or one still under way */
gboolean
sw_save_recover (const SwLayout *layout, SwHistory *history, gboolean *found_any, GError **error);

G_END_DECLS
