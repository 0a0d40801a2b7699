#include "support/sw-test-archive.h"

#include "platform/sw-disk.h"

#include <archive.h>
#include <archive_entry.h>

struct _SwTestArchive
{
  struct archive *archive;
  char *filename;
  const char *prefix; /* these two while a folder is added */
  const char *folder;
};

/* libarchive does not know the newer suffixes. */
static int
set_format (struct archive *archive, const char *suffix)
{
  if (!g_str_equal (suffix, ".tar.zst") && !g_str_equal (suffix, ".tar.lz4"))
    return archive_write_set_format_filter_by_ext (archive, suffix);

  archive_write_set_format_pax_restricted (archive);

  return g_str_equal (suffix, ".tar.zst") ? archive_write_add_filter_zstd (archive)
                                          : archive_write_add_filter_lz4 (archive);
}

SwTestArchive *
sw_test_archive_new (const char *suffix)
{
  return sw_test_archive_new_locked (suffix, NULL);
}

SwTestArchive *
sw_test_archive_new_locked (const char *suffix, const char *cipher)
{
  SwTestArchive *self = g_new0 (SwTestArchive, 1);
  g_autofree char *folder = sw_test_make_folder ();

  self->filename = g_build_filename (folder, "backup", NULL);
  self->archive = archive_write_new ();
  g_assert_cmpint (set_format (self->archive, suffix), ==, ARCHIVE_OK);
  if (cipher != NULL)
    {
      g_assert_cmpint (archive_write_set_option (self->archive, "zip", "encryption", cipher), ==,
                       ARCHIVE_OK);
      archive_write_set_passphrase (self->archive, "secret");
    }
  g_assert_cmpint (archive_write_open_filename (self->archive, self->filename), ==, ARCHIVE_OK);

  return self;
}

void
sw_test_archive_stop_packing (SwTestArchive *self)
{
  g_assert_cmpint (archive_write_zip_set_compression_store (self->archive), ==, ARCHIVE_OK);
}

static struct archive_entry *
create_entry (const char *name, gsize size)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, g_str_has_suffix (name, "/") ? AE_IFDIR | 0755 : AE_IFREG | 0644);
  archive_entry_set_mtime (entry, SW_TEST_ARCHIVE_TIME, 0);
  archive_entry_set_size (entry, (la_int64_t) size);

  return entry;
}

static void
write_entry (SwTestArchive *self, struct archive_entry *entry, gconstpointer data)
{
  g_assert_cmpint (archive_write_header (self->archive, entry), >=, ARCHIVE_WARN);
  if (archive_entry_size (entry) > 0)
    g_assert_cmpint (archive_write_data (self->archive, data, archive_entry_size (entry)), >, 0);
  archive_entry_free (entry);
}

void
sw_test_archive_add (SwTestArchive *self, const char *name, const char *text)
{
  g_autofree char *contents = g_strdelimit (g_strdup (text), "`", '"');

  write_entry (self, create_entry (name, strlen (contents)), contents);
}

void
sw_test_archive_add_zeros (SwTestArchive *self, const char *name, gsize size)
{
  g_autofree char *zeros = g_malloc0 (size);

  write_entry (self, create_entry (name, size), zeros);
}

void
sw_test_archive_add_link (SwTestArchive *self,
                          const char *name,
                          const char *target,
                          gboolean is_hard)
{
  struct archive_entry *entry = create_entry (name, 0);

  archive_entry_set_filetype (entry, is_hard ? AE_IFREG : AE_IFLNK);
  (is_hard ? archive_entry_set_hardlink : archive_entry_set_symlink) (entry, target);
  write_entry (self, entry, NULL);
}

static void
add_file (const char *path, gpointer data)
{
  SwTestArchive *self = data;
  g_autofree char *name = g_strconcat (self->prefix, path, NULL);
  g_autofree char *filename = g_build_filename (self->folder, path, NULL);
  g_autoptr (GBytes) bytes = sw_disk_read (filename, G_MAXINT, NULL);

  write_entry (self, create_entry (name, g_bytes_get_size (bytes)), g_bytes_get_data (bytes, NULL));
}

void
sw_test_archive_add_folder (SwTestArchive *self, const char *prefix, const char *folder)
{
  self->prefix = prefix;
  self->folder = folder;
  sw_disk_walk (folder, "", add_file, self);
}

char *
sw_test_archive_finish (SwTestArchive *self)
{
  char *filename = self->filename;

  g_assert_cmpint (archive_write_free (self->archive), ==, ARCHIVE_OK);
  g_free (self);

  return filename;
}
