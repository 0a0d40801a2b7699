#include "config.h"

#include "format/sw-zip.h"

#include "platform/sw-process.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <string.h>

#define END_RECORD_MAGIC "PK\5\6"
#define END_RECORD_SIZE 22

/* 2 January 1980, which zip's dates can hold in every time zone. */
#define FIXED_TIME 315619200

typedef struct archive Archive;
typedef struct archive_entry ArchiveEntry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArchiveEntry, archive_entry_free)

static gpointer
fail (Archive *archive, GError **error)
{
  const char *cause = archive_error_string (archive);
  g_autofree char *message = g_utf8_make_valid (cause != NULL ? cause : _ ("Unknown error"), -1);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, g_strstrip (message));

  return NULL;
}

static la_ssize_t
append_block (Archive *archive, void *out, const void *block, size_t size)
{
  g_byte_array_append (out, block, size);

  return (la_ssize_t) size;
}

static gboolean
write_member (Archive *archive, const SwZipMember *member, gint64 time)
{
  g_autoptr (ArchiveEntry) entry = archive_entry_new ();
  gsize size = 0;
  const void *data = g_bytes_get_data (member->bytes, &size);

  archive_entry_set_pathname (entry, member->name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_mtime (entry, time, 0);
  archive_entry_set_size (entry, (la_int64_t) size);

  return archive_write_header (archive, entry) == ARCHIVE_OK &&
         (size == 0 || archive_write_data (archive, data, size) >= 0);
}

static GBytes *
pack (const GArray *members, gint64 time, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();
  gboolean ok;

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  ok = archive_write_open (archive, out, NULL, append_block, NULL) == ARCHIVE_OK;
  for (guint i = 0; ok && i < members->len; i++)
    ok = write_member (archive, &g_array_index (members, SwZipMember, i), time);

  if (!ok || archive_write_close (archive) != ARCHIVE_OK)
    return fail (archive, error);

  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}

GBytes *
sw_zip_pack (const GArray *members, gint64 time, GError **error)
{
  gpointer usual = sw_process_begin_utf8 ();
  GBytes *zip = pack (members, time, error);

  sw_process_end_utf8 (usual);

  return zip;
}

/* libarchive neither writes nor reads the comment. Its length is the last field of a zip. */
GBytes *
sw_zip_add_comment (GBytes *zip, const char *comment)
{
  GByteArray *data = g_bytes_unref_to_array (g_bytes_ref (zip));
  guint16 length = MIN (strlen (comment), G_MAXUINT16);
  guint16 field = GUINT16_TO_LE (length);

  memcpy (data->data + data->len - sizeof field, &field, sizeof field);

  return g_byte_array_free_to_bytes (g_byte_array_append (data, (const guint8 *) comment, length));
}

char *
sw_zip_dup_comment (const char *filename)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (filename, FALSE, NULL);
  const guint8 *data = file != NULL ? (const guint8 *) g_mapped_file_get_contents (file) : NULL;
  gsize size = data != NULL ? g_mapped_file_get_length (file) : 0;

  for (gsize length = 0; length <= G_MAXUINT16 && length + END_RECORD_SIZE <= size; length++)
    {
      const guint8 *comment = data + size - length;

      if (memcmp (comment - END_RECORD_SIZE, END_RECORD_MAGIC, strlen (END_RECORD_MAGIC)) == 0 &&
          comment[-2] + 256U * comment[-1] == length)
        return g_strndup ((const char *) comment, length);
    }

  return NULL;
}

GBytes *
sw_zip_create (const char *const *names, const char *const *texts, GError **error)
{
  g_autoptr (GPtrArray) contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SwZipMember));

  for (guint i = 0; names[i] != NULL; i++)
    {
      const SwZipMember member = { names[i], g_bytes_new_static (texts[i], strlen (texts[i])) };

      g_ptr_array_add (contents, member.bytes);
      g_array_append_val (members, member);
    }

  return sw_zip_pack (members, FIXED_TIME, error);
}
