/* Bringing together the owner's edit of a file and another program's. */

#pragma once

#include "files/sw-document.h"
#include "format/sw-json-merge.h"

G_BEGIN_DECLS

/* JSON merges by value and other text by line; the rest, a deletion included, is one side's or the
 * other's. Any of the three may be NULL, for no file.
 * @overlaps: (out): whether @winner's change had to displace the other side's
 * Returns: (transfer full) (nullable) */
SwDocument *sw_reconcile (const SwDocument *base,
                          const SwDocument *mine,
                          const SwDocument *theirs,
                          SwSide winner,
                          gboolean *overlaps);

/* The same for versions of the file @path, which may also be NBT. Where that overlaps, it is one
 * side's or the other's too. */
GBytes *sw_reconcile_bytes (const char *path,
                            GBytes *base,
                            GBytes *mine,
                            GBytes *theirs,
                            SwSide winner,
                            gboolean *overlaps);

G_END_DECLS
