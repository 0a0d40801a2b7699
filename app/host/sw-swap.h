/* Changing many files at a host so that all change or none does, through a cut connection or a
 * kill.
 *
 * The copy's journal takes the old and new bytes first. The new files are uploaded under hidden
 * names, which the game does not load, and read back. Then each old file is renamed aside and the
 * new one into its place, all in one go; no rename has to replace anything. What was set aside is
 * read last: if it is not what it should be, somebody has edited it, and everything goes back. */

#pragma once

#include "files/sw-history.h"
#include "host/sw-host.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SWAP_FORWARD, /* it can be taken back afterwards */
  SW_SWAP_BACK,
} SwSwapDirection;

/* Nothing cancels it. Fails with G_IO_ERROR_WRONG_ETAG if a file is not as before its change.
 * @changes: (element-type SwFileChange) */
gboolean sw_swap (SwHost *host,
                  const SwLayout *layout,
                  GPtrArray *changes,
                  SwSwapDirection direction,
                  GError **error);

/* Finishes or undoes one that was interrupted, and adds a sentence to @notices if there was one.
 * The caller holds sw_notes_lock(). */
gboolean sw_swap_recover (SwHost *host, const char *root, GPtrArray *notices, GError **error);

/* @time: (out) (optional): of the last deploy either way, in seconds since 1970; 0 for none
 * Returns: (transfer full) (element-type SwFileChange): what the last one has changed. */
GPtrArray *sw_swap_load_last (const char *root, SwSwapDirection *direction, gint64 *time);

/* Returns: whether the copy at @root has left its host neither all old nor all new, for all it
 *   knows. The next sw_swap_recover() ends that. */
gboolean sw_swap_is_halfway (const char *root);

G_END_DECLS
