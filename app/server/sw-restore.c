#include "config.h"

#include "server/sw-restore.h"

#include <glib/gi18n.h>

static void
keep_only (GPtrArray *changes, const char *path)
{
  for (guint i = changes->len; i > 0; i--)
    if (!g_str_equal (((const SwFileChange *) changes->pdata[i - 1])->path, path))
      g_ptr_array_remove_index (changes, i - 1);
}

SwChange *
sw_restore (SwServer *server, gint64 id, SwSpan span, const char *only, GError **error)
{
  g_autoptr (GPtrArray) changes = sw_history_load (sw_server_get_history (server), id, span, error);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);
  g_autofree char *label = g_strdup_printf (_ ("Restore to Before Save %s"), number);
  g_autoptr (SwChange) change = NULL;

  if (changes == NULL)
    return NULL;

  if (only != NULL)
    keep_only (changes, only);
  if (changes->len == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("Save %s did not change “%s”."),
                   number, only);
      return NULL;
    }

  for (guint i = 0; i < changes->len; i++)
    sw_server_adopt (server, ((const SwFileChange *) changes->pdata[i])->path);

  change = sw_server_begin (server, label);
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *past = changes->pdata[i];

      if (past->before == NULL)
        sw_change_delete_file (change, past->path);
      else if (!sw_change_write_file (change, past->path, past->before, error))
        return NULL;
    }

  return g_steal_pointer (&change);
}
