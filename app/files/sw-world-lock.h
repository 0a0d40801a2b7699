/* A running game keeps its players in memory, and would write over any change to their files. */

#pragma once

#include "files/sw-layout.h"
#include "platform/sw-disk.h"

G_BEGIN_DECLS

SwLockState sw_world_lock_probe (const SwLayout *layout);

/* Whether the document @path holds a player. */
gboolean sw_world_lock_guards (const SwLayout *layout, const char *path);
gboolean sw_world_lock_guards_any (const SwLayout *layout, const GPtrArray *paths);

/* Fails with G_IO_ERROR_BUSY if one of @paths holds a player and the game is running. */
gboolean sw_world_lock_check (const SwLayout *layout, const GPtrArray *paths, GError **error);

G_END_DECLS
