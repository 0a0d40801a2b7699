/* Reading and replacing whole files. The only place that calls POSIX. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Refuses what is not a regular file, and one larger than @limit bytes.
 * Returns: (transfer full) (nullable): NULL with a G_IO_ERROR whose message is just the cause. */
GBytes *sw_disk_read (const char *filename, gsize limit, GError **error);

/* Puts @bytes there whole or not at all, making folders on the way. An existing file keeps its
 * mode and owner, and a symbolic link keeps pointing at it. */
gboolean sw_disk_replace (const char *filename, GBytes *bytes, GError **error);

/* A file that is gone already is no error. */
gboolean sw_disk_remove (const char *filename, GError **error);

typedef void (*SwDiskFunc) (const char *path, gpointer user_data);

/* Calls @func with the path, relative to @root, of all that is not a folder below @folder, which
 * ends in '/'. Links are followed, but not round in a loop. A folder that cannot be listed is
 * passed to @func as if it were a file. */
void sw_disk_walk (const char *root, const char *folder, SwDiskFunc func, gpointer user_data);

typedef void (*SwDiskEntryFunc) (const char *name,
                                 gint64 modified,
                                 gint64 size,
                                 gpointer user_data);

/* Calls @func for each name in @folder that ends in @suffix. @modified is in nanoseconds since
 * 1970. */
void
sw_disk_list (const char *folder, const char *suffix, SwDiskEntryFunc func, gpointer user_data);

typedef enum
{
  SW_LOCK_FREE,
  SW_LOCK_HELD,
  SW_LOCK_UNKNOWN, /* there is no such file, or it is on a mount that hides locks */
} SwLockState;

/* Whether another program holds the kind of lock that Java takes on @filename. */
SwLockState sw_disk_probe_lock (const char *filename);

G_END_DECLS
