/* Zip files, which JARs and resource packs are. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define SW_ZIP_MAX_MEMBER_SIZE ((gsize) 64 * 1024 * 1024)

typedef struct _SwZipReader SwZipReader;

/* Returns: (transfer full) (nullable) */
SwZipReader *sw_zip_reader_open (const char *filename, GError **error);
void sw_zip_reader_free (SwZipReader *self);

/* Moves to the next file, without unpacking it.
 * Returns: (nullable): its name; NULL at the end, or with @error set. */
const char *sw_zip_reader_next (SwZipReader *self, GError **error);

/* Returns: (transfer full) (nullable): that file's bytes. */
GBytes *sw_zip_reader_read (SwZipReader *self, GError **error);

typedef struct
{
  const char *name;
  GBytes *bytes;
} SwZipMember;

/* @members: (element-type SwZipMember)
 * @time: their date, in seconds since 1970
 * Returns: (transfer full) (nullable) */
GBytes *sw_zip_pack (const GArray *members, gint64 time, GError **error);

/* Returns: (transfer full): @zip, which has no comment yet, with @comment. */
GBytes *sw_zip_add_comment (GBytes *zip, const char *comment);

/* Returns: (transfer full) (nullable): the comment of the zip @filename. */
char *sw_zip_dup_comment (const char *filename);

/* @names: ASCII
 * @texts: the contents of each
 * Returns: (transfer full) (nullable): a zip that is the same each time. */
GBytes *sw_zip_create (const char *const *names, const char *const *texts, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwZipReader, sw_zip_reader_free)

G_END_DECLS
