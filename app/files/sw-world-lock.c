#include "config.h"

#include "files/sw-world-lock.h"

#include "files/sw-kind.h"

#include <glib/gi18n.h>

SwLockState
sw_world_lock_probe (const SwLayout *layout)
{
  g_autofree char *filename = g_build_filename (layout->root, layout->world, "session.lock", NULL);

  return sw_disk_probe_lock (filename);
}

gboolean
sw_world_lock_guards (const SwLayout *layout, const char *path)
{
  return sw_kind_find (layout, path)->reload == SW_RELOAD_PLAYER;
}

gboolean
sw_world_lock_guards_any (const SwLayout *layout, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    if (sw_world_lock_guards (layout, paths->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
sw_world_lock_check (const SwLayout *layout, const GPtrArray *paths, GError **error)
{
  if (!sw_world_lock_guards_any (layout, paths) || sw_world_lock_probe (layout) != SW_LOCK_HELD)
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_BUSY,
      _ ("The game is running this world and would write over the repaired players. Stop it first, "
         "or undo the repairs and use admin commands. No file was changed."));

  return FALSE;
}
