#include "config.h"

#include "server/sw-export.h"

#include "format/sw-zip.h"
#include "server/sw-disk.h"
#include "server/sw-save.h"

#include <glib/gi18n.h>

static GPtrArray *
load_span (SwHistory *history, gint64 since, GError **error)
{
  g_autoptr (GPtrArray) saves = NULL;

  if (since != 0)
    return sw_history_load (history, since, SW_SPAN_SINCE, error);

  saves = sw_history_list (history, error);
  if (saves == NULL || saves->len == 0)
    return saves != NULL ? sw_file_changes_new () : NULL;

  return load_span (history, ((const SwPastSave *) saves->pdata[saves->len - 1])->id, error);
}

GPtrArray *
sw_export_collect (const SwLayout *layout, SwHistory *history, gint64 since, GError **error)
{
  g_autoptr (GPtrArray) span =
      sw_save_check_mounted (layout, error) ? load_span (history, since, error) : NULL;
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();

  for (guint i = 0; span != NULL && i < span->len; i++)
    {
      const SwFileChange *past = span->pdata[i];
      g_autofree char *filename = sw_layout_dup_filename (layout, past->path);
      g_autofree char *shown = sw_layout_dup_display_path (layout, past->path);
      g_autoptr (GError) cause = NULL;
      g_autoptr (GBytes) now = sw_disk_read (filename, SW_ZIP_MAX_MEMBER_SIZE, &cause);

      if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        {
          g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be read: %s."), shown,
                       cause->message);
          return NULL;
        }

      if (!sw_bytes_equal (past->before, now))
        sw_file_changes_add (changes, past->path, past->before, now);
    }

  return span != NULL ? g_steal_pointer (&changes) : NULL;
}

static GBytes *
pack (const GPtrArray *changes, GError **error)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SwZipMember));
  g_autoptr (GString) doomed = g_string_new (NULL);
  g_autoptr (GBytes) list = NULL;

  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];

      if (change->after != NULL)
        g_array_append_vals (members, &(SwZipMember){ change->path, change->after }, 1);
      else
        g_string_append_printf (doomed, "%s\n", change->path);
    }

  list = g_bytes_new (doomed->str, doomed->len);
  if (doomed->len > 0)
    g_array_append_vals (members, &(SwZipMember){ SW_EXPORT_DELETE_LIST, list }, 1);

  /* Upload tools skip a file that looks older than the server's. */
  return sw_zip_pack (members, g_get_real_time () / G_USEC_PER_SEC, error);
}

char *
sw_export_dup_deletions_note (const GPtrArray *changes)
{
  guint n_files = 0;

  for (guint i = 0; i < changes->len; i++)
    n_files += ((const SwFileChange *) changes->pdata[i])->after == NULL;

  return n_files > 0
             ? g_strdup_printf (ngettext ("Delete %u file on the server yourself; %s in the "
                                          "zip names it.",
                                          "Delete %u files on the server yourself; %s in "
                                          "the zip names them.",
                                          n_files),
                                n_files, SW_EXPORT_DELETE_LIST)
             : NULL;
}

static gboolean
check_target (const SwLayout *layout, const char *filename, GError **error)
{
  g_autofree char *target = sw_disk_resolve (filename);
  g_autofree char *archive = layout->archive != NULL ? sw_disk_resolve (layout->archive) : NULL;

  if (g_strcmp0 (target, archive) != 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("It is the backup that is open"));

  return FALSE;
}

static gboolean
fail_to_write (const char *filename, const GError *cause, GError **error)
{
  g_autofree char *shown = g_filename_display_name (filename);

  g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be written: %s."), shown,
               cause->message);

  return FALSE;
}

gboolean
sw_export_write_bytes (const SwLayout *layout, const char *filename, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return (check_target (layout, filename, &cause) && sw_disk_replace (filename, bytes, &cause)) ||
         fail_to_write (filename, cause, error);
}

gboolean
sw_export_write (const SwLayout *layout,
                 SwHistory *history,
                 const GPtrArray *changes,
                 const char *filename,
                 GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) zip = pack (changes, &cause);

  if (zip == NULL)
    return fail_to_write (filename, cause, error);
  if (!sw_export_write_bytes (layout, filename, zip, error))
    return FALSE;

  /* It only sets where the next export starts, and too early a start does no harm. */
  sw_history_mark_exported (history, NULL);

  return TRUE;
}
