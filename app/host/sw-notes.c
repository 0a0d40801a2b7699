#include "config.h"

#include "host/sw-notes.h"

#include "files/sw-origin.h"
#include "format/sw-compress.h"

#include <glib/gi18n.h>

/* Each is a gzip of a variant, whose type stands for its version. */
#define MAX_SIZE ((gsize) 1024 * 1024 * 1024)
#define LOCK_TIMEOUT_MS 30000

static char *
dup_filename (const char *root, SwNote note)
{
  static const char *const names[] = { "host", "stamps", "deploying", "deployed", "log" };

  return g_build_filename (root, "sagawright", SW_ORIGIN_FOLDER, names[note], NULL);
}

GVariant *
sw_note_load (const char *root, SwNote note, const char *type, GError **error)
{
  g_autofree char *filename = dup_filename (root, note);
  g_autofree char *shown = g_filename_display_name (filename);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) packed = sw_disk_read (filename, MAX_SIZE, &cause);
  g_autoptr (GBytes) bytes =
      packed != NULL ? sw_decompress (packed, SW_COMPRESSION_GZIP, MAX_SIZE, NULL) : NULL;
  g_autoptr (GVariant) box =
      bytes != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_VARIANT, bytes, FALSE) : NULL;
  g_autoptr (GVariant) value = box != NULL ? g_variant_get_variant (box) : NULL;

  if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE (type)))
    return g_steal_pointer (&value);

  if (cause == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("“%s” is damaged, or from a newer Sagawright."), shown);
  else if (cause->code != G_IO_ERROR_NOT_FOUND && cause->code != G_IO_ERROR_NOT_DIRECTORY)
    g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be read: %s."), shown,
                 cause->message);

  return NULL;
}

gboolean
sw_fail_writing (const char *filename, const GError *cause, GError **error)
{
  g_autofree char *shown = g_filename_display_name (filename);

  g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be written: %s."), shown,
               cause->message);

  return FALSE;
}

gboolean
sw_note_store (const char *root, SwNote note, GVariant *value, GError **error)
{
  g_autofree char *filename = dup_filename (root, note);
  g_autofree char *folder = g_path_get_dirname (filename);
  g_autoptr (GVariant) box = g_variant_ref_sink (g_variant_new_variant (value));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (box);
  g_autoptr (GBytes) packed = sw_compress (bytes, SW_COMPRESSION_GZIP);
  g_autoptr (GError) cause = NULL;

  if (!sw_disk_replace_for (filename, packed, SW_AUDIENCE_OWNER, &cause))
    return sw_fail_writing (filename, cause, error);

  sw_disk_sync_folder (folder);

  return TRUE;
}

void
sw_note_remove (const char *root, SwNote note)
{
  g_autofree char *filename = dup_filename (root, note);

  sw_disk_remove (filename, NULL);
}

SwDiskLock *
sw_notes_lock (const char *root, GError **error)
{
  g_autofree char *folder = g_build_filename (root, "sagawright", SW_ORIGIN_FOLDER, NULL);
  SwDiskLock *lock = sw_disk_lock (folder, LOCK_TIMEOUT_MS);

  if (lock == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("Sagawright is still talking to this host. Try again in a moment."));

  return lock;
}
