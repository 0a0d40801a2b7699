#include "config.h"

#include "format/sw-archive.h"

#include "format/sw-zip.h"
#include "platform/sw-process.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define BLOCK_SIZE 16384

/* What is read may be this much, plus so many times the archive's size. JSON packs about 20 to 1.
 * A tar also unpacks what it passes over, where empty regions near gzip's best of 1,032 to 1. */
#define ALLOWANCE ((guint64) 256 * 1024 * 1024)
#define MAX_READ_RATIO 100
#define MAX_PASSED_RATIO 2000

/* A file takes this much of a disk however short it is. */
#define MIN_FILE_SIZE 4096

struct _SwArchive
{
  struct archive *archive;
  struct archive_entry *entry;
  SwMember member;

  GInputStream *stream;
  GCancellable *cancellable;
  GError *stream_error;
  guint8 block[BLOCK_SIZE];

  guint64 size;
  guint64 n_read;
  guint64 n_passed;
};

/* libarchive reads through a GIO stream, so that passing over gigabytes can be cancelled. */
static la_ssize_t
read_block (struct archive *archive, void *data, const void **block)
{
  SwArchive *self = data;

  *block = self->block;
  g_clear_error (&self->stream_error);

  return g_input_stream_read (self->stream, self->block, sizeof self->block, self->cancellable,
                              &self->stream_error);
}

static la_int64_t
seek (struct archive *archive, void *data, la_int64_t offset, int whence)
{
  GSeekable *stream = G_SEEKABLE (((SwArchive *) data)->stream);
  GSeekType type = whence == SEEK_SET ? G_SEEK_SET : whence == SEEK_CUR ? G_SEEK_CUR : G_SEEK_END;

  return g_seekable_seek (stream, offset, type, NULL, NULL) ? g_seekable_tell (stream)
                                                            : ARCHIVE_FATAL;
}

/* Never past the end, so that a file that was cut short is noticed. */
static la_int64_t
skip (struct archive *archive, void *data, la_int64_t length)
{
  SwArchive *self = data;
  la_int64_t left = (la_int64_t) self->size - g_seekable_tell (G_SEEKABLE (self->stream));

  length = CLAMP (length, 0, MAX (left, 0));

  return seek (archive, data, length, SEEK_CUR) >= 0 ? length : 0;
}

static gpointer
fail (SwArchive *self, GIOErrorEnum code, GError **error)
{
  const char *cause = archive_error_string (self->archive);
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : _ ("Unknown error"), -1);

  if (self->stream_error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->stream_error));
  else
    g_set_error (error, G_IO_ERROR, code,
                 _ ("It is damaged or was cut short (%s). Download it again."), g_strstrip (valid));

  return NULL;
}

static gboolean
start_reading (SwArchive *self, SwArchiveFormats formats)
{
  /* A zip goes by the directory at its end, which a download that was cut short lacks. */
  archive_read_support_format_zip_seekable (self->archive);
  if (formats == SW_ARCHIVE_ZIP_OR_TAR)
    archive_read_support_format_tar (self->archive);
  archive_read_support_filter_gzip (self->archive);
  archive_read_support_filter_bzip2 (self->archive);
  archive_read_support_filter_xz (self->archive);
  archive_read_support_filter_zstd (self->archive);
  archive_read_support_filter_lz4 (self->archive);
  archive_read_set_seek_callback (self->archive, seek);

  return archive_read_open2 (self->archive, self, NULL, read_block, skip, NULL) == ARCHIVE_OK;
}

SwArchive *
sw_archive_open (const char *filename,
                 SwArchiveFormats formats,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  g_autoptr (SwArchive) self = g_new0 (SwArchive, 1);

  self->archive = archive_read_new ();
  self->cancellable = cancellable;
  self->stream = G_INPUT_STREAM (g_file_read (file, cancellable, error));
  if (self->stream == NULL)
    return NULL;

  self->size = MAX (seek (self->archive, self, 0, SEEK_END), 0);
  seek (self->archive, self, 0, SEEK_SET);
  if (start_reading (self, formats))
    return g_steal_pointer (&self);
  if (self->stream_error != NULL || formats == SW_ARCHIVE_ZIP)
    return fail (self, G_IO_ERROR_INVALID_DATA, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("It is not a folder, a zip or a tar, or its download was cut short. "
                          "Download it again, or unpack it and open the folder."));

  return NULL;
}

static void
clear_member (SwMember *member)
{
  g_free (member->path);
  g_free (member->original);
  *member = (SwMember){ 0 };
}

void
sw_archive_free (SwArchive *self)
{
  archive_read_free (self->archive);
  clear_member (&self->member);
  g_clear_object (&self->stream);
  g_clear_error (&self->stream_error);
  g_free (self);
}

gboolean
sw_archive_is_zip (const SwArchive *self)
{
  return (archive_format (self->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

/* Windows names a zip's members in its DOS code page. A tar has the bytes of the real name. */
static char *
dup_tidy_path (SwArchive *self, const char *name)
{
  g_autofree char *converted = sw_archive_is_zip (self) && !g_utf8_validate (name, -1, NULL)
                                   ? g_convert (name, -1, "UTF-8", "CP850", NULL, NULL, NULL)
                                   : NULL;
  g_auto (GStrv) parts = g_strsplit_set (converted != NULL ? converted : name, "/\\", -1);
  GString *path = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      self->member.climbs |= g_str_equal (parts[i], "..");
      if (*parts[i] != '\0' && !g_str_equal (parts[i], "."))
        g_string_append_printf (path, "%s%s", path->len > 0 ? "/" : "", parts[i]);
    }

  return g_string_free (path, FALSE);
}

static void
describe_member (SwArchive *self)
{
  const char *name = archive_entry_pathname (self->entry);
  const char *original = archive_entry_hardlink (self->entry);
  mode_t type = archive_entry_filetype (self->entry);
  SwMember *member = &self->member;

  member->path = dup_tidy_path (self, name != NULL ? name : "");
  member->original = original != NULL ? dup_tidy_path (self, original) : NULL;
  member->modified = archive_entry_mtime (self->entry);
  member->kind = original != NULL   ? SW_MEMBER_TWIN
                 : type == AE_IFREG ? SW_MEMBER_FILE
                 : type == AE_IFDIR ? SW_MEMBER_FOLDER
                                    : SW_MEMBER_OTHER;
}

static int
read_header (SwArchive *self)
{
  gpointer usual = sw_process_begin_utf8 ();
  int status = archive_read_next_header (self->archive, &self->entry);

  clear_member (&self->member);
  if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
    describe_member (self);
  sw_process_end_utf8 (usual);

  return status;
}

static gboolean
check_ratio (const SwArchive *self, GError **error)
{
  if (self->n_read <= ALLOWANCE + MAX_READ_RATIO * self->size &&
      self->n_passed <= 4 * ALLOWANCE + MAX_PASSED_RATIO * self->size)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
               _ ("It unpacks to more than the limit of 256 MiB plus %d times its own size."),
               MAX_READ_RATIO);

  return FALSE;
}

const SwMember *
sw_archive_next (SwArchive *self, GError **error)
{
  int status;

  if (!check_ratio (self, error))
    return NULL;

  status = read_header (self);
  if (status == ARCHIVE_EOF)
    return NULL;
  if (self->member.path == NULL)
    return fail (self, G_IO_ERROR_INVALID_DATA, error);

  if (archive_filter_count (self->archive) > 1)
    self->n_passed += MIN ((guint64) archive_entry_size (self->entry), G_MAXINT64 / 2) + 512;
  if (self->member.kind == SW_MEMBER_TWIN || self->member.kind == SW_MEMBER_FOLDER)
    self->n_read += MIN_FILE_SIZE;

  return &self->member;
}

const char *
sw_archive_next_file (SwArchive *self, GError **error)
{
  const SwMember *member;

  while ((member = sw_archive_next (self, error)) != NULL)
    if (member->kind == SW_MEMBER_FILE && g_utf8_validate (member->path, -1, NULL))
      return member->path;

  return NULL;
}

static gpointer
refuse (GIOErrorEnum code, const char *message, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, code, message);

  return NULL;
}

GBytes *
sw_archive_read (SwArchive *self, GError **error)
{
  guint64 declared = archive_entry_size (self->entry);
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 block[BLOCK_SIZE];
  la_ssize_t size = 0;

  if (archive_entry_is_encrypted (self->entry))
    return refuse (G_IO_ERROR_PERMISSION_DENIED,
                   _ ("It has a password. Unpack it, and open the folder."), error);

  /* The declared size may be a lie. */
  while (MAX (declared, data->len) <= SW_ZIP_MAX_MEMBER_SIZE &&
         (size = archive_read_data (self->archive, block, sizeof block)) > 0)
    g_byte_array_append (data, block, size);
  self->n_read += MAX (data->len, MIN_FILE_SIZE);

  if (size < 0)
    return fail (self, size == ARCHIVE_FATAL ? G_IO_ERROR_INVALID_DATA : G_IO_ERROR_PARTIAL_INPUT,
                 error);
  if (MAX (declared, data->len) > SW_ZIP_MAX_MEMBER_SIZE)
    return refuse (G_IO_ERROR_MESSAGE_TOO_LARGE,
                   _ ("A file in it unpacks to more than the limit of 64 MiB."), error);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}
