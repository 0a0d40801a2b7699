#include "config.h"

#include "server/sw-save.h"

#include "server/sw-disk.h"
#include "server/sw-world-lock.h"

#include <glib/gi18n.h>

/* Either bytes may be NULL, for no file. */
typedef struct
{
  char *filename;
  char *shown;
  GBytes *found;
  GBytes *wanted;
} Write;

static void
free_write (gpointer data)
{
  Write *write = data;

  g_free (write->filename);
  g_free (write->shown);
  g_clear_pointer (&write->found, g_bytes_unref);
  g_free (write);
}

static GBytes *
get_bytes (const SwSnapshot *snapshot, const char *path)
{
  const SwDocument *document = sw_snapshot_lookup (snapshot, path);

  return document != NULL ? document->bytes : NULL;
}

static gboolean
bytes_equal (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

static gboolean
inspect (Write *write, GBytes *expected, SwSaveMode mode, GError **error)
{
  g_autoptr (GError) cause = NULL;

  write->found = sw_disk_read (write->filename, SW_JSON_MAX_SIZE, &cause);
  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_set_error (error, cause->domain, cause->code,
                   _ ("“%s” cannot be saved: %s. No file was changed."), write->shown,
                   cause->message);
      return FALSE;
    }

  if (mode == SW_SAVE_CAREFULLY && !bytes_equal (write->found, expected) &&
      !bytes_equal (write->found, write->wanted))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                   _ ("“%s” was changed by another program after it was opened here."),
                   write->shown);
      return FALSE;
    }

  return TRUE;
}

static gboolean
put (const char *filename, GBytes *bytes, GError **error)
{
  return bytes != NULL ? sw_disk_replace (filename, bytes, error)
                       : sw_disk_remove (filename, error);
}

static void
roll_back (const GPtrArray *writes, guint failed, const GError *cause, GError **error)
{
  const Write *culprit = g_ptr_array_index (writes, failed);
  const Write *stuck = NULL;

  for (guint i = failed; i-- > 0;)
    {
      const Write *write = g_ptr_array_index (writes, i);

      if (!put (write->filename, write->found, NULL))
        stuck = write;
    }

  if (stuck == NULL)
    g_set_error (error, cause->domain, cause->code,
                 _ ("“%s” cannot be saved: %s. No file was changed."), culprit->shown,
                 cause->message);
  else
    g_set_error (error, cause->domain, cause->code,
                 _ ("“%s” cannot be saved: %s. Some files, such as “%s”, are saved already; save "
                    "again to finish."),
                 culprit->shown, cause->message, stuck->shown);
}

gboolean
sw_save_files (const SwSnapshot *saved,
               const SwSnapshot *edited,
               const GPtrArray *paths,
               SwSaveMode mode,
               GError **error)
{
  const SwLayout *layout = sw_snapshot_get_layout (saved);
  g_autoptr (GPtrArray) writes = g_ptr_array_new_with_free_func (free_write);
  int n_replacements = 0;

  if (!sw_world_lock_check (layout, paths, error))
    return FALSE;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);
      Write *write = g_new0 (Write, 1);

      write->filename = sw_layout_dup_filename (layout, path);
      write->shown = sw_layout_dup_display_path (layout, path);
      write->wanted = get_bytes (edited, path);

      /* Deletions go last, so that an interrupted rename leaves two files rather than none. */
      g_ptr_array_insert (writes, write->wanted != NULL ? n_replacements++ : -1, write);
      if (!inspect (write, get_bytes (saved, path), mode, error))
        return FALSE;
    }

  for (guint i = 0; i < writes->len; i++)
    {
      const Write *write = g_ptr_array_index (writes, i);
      g_autoptr (GError) cause = NULL;

      if (!put (write->filename, write->wanted, &cause))
        {
          roll_back (writes, i, cause, error);
          return FALSE;
        }
    }

  return TRUE;
}
