/* Reads a zip or a tar, packed or not, one member after another. In a zip, a member that is not
 * read costs next to nothing. Use a reader only on the thread that opened it. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  SW_MEMBER_FILE,
  SW_MEMBER_FOLDER,
  SW_MEMBER_TWIN,  /* a hard link: the same file as the earlier member @original */
  SW_MEMBER_OTHER, /* a symbolic link, a device or a pipe */
} SwMemberKind;

typedef struct
{
  SwMemberKind kind;
  char *path;      /* with '/' between its parts, none at either end, and no "." */
  char *original;  /* of a twin, in the same form */
  gboolean climbs; /* @path or @original has a ".." */
  gint64 modified; /* seconds since 1970 */
} SwMember;

typedef enum
{
  SW_ARCHIVE_ZIP, /* which JARs and packs are */
  SW_ARCHIVE_ZIP_OR_TAR,
} SwArchiveFormats;

typedef struct _SwArchive SwArchive;

/* Goes by the contents, not the name. What is neither a zip nor a tar fails with
 * G_IO_ERROR_NOT_SUPPORTED. Returns: (transfer full) (nullable) */
SwArchive *sw_archive_open (const char *filename,
                            SwArchiveFormats formats,
                            GCancellable *cancellable,
                            GError **error);
void sw_archive_free (SwArchive *self);

gboolean sw_archive_is_zip (const SwArchive *self);

/* Fails once the archive has unpacked to far more than any server's backup would.
 * Returns: (transfer none) (nullable): NULL at the end, or with @error set. */
const SwMember *sw_archive_next (SwArchive *self, GError **error);

/* The same, for just the paths of plain files. */
const char *sw_archive_next_file (SwArchive *self, GError **error);

/* Fails with G_IO_ERROR_MESSAGE_TOO_LARGE past SW_ZIP_MAX_MEMBER_SIZE, and with
 * G_IO_ERROR_PARTIAL_INPUT if just this member is damaged. After either, reading can go on.
 * Returns: (transfer full) (nullable): the bytes of the current member. */
GBytes *sw_archive_read (SwArchive *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwArchive, sw_archive_free)

G_END_DECLS
