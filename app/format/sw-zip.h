/* Making zip files. sw-archive.h reads them. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define SW_ZIP_MAX_MEMBER_SIZE ((gsize) 64 * 1024 * 1024)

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

G_END_DECLS
