/* Reading and replacing whole files. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The window's tests forbid the disk to the main thread; using it is then a critical warning. The
 * few places that have to wait for it there allow it for a moment.
 * Returns: whether it was forbidden to this thread before. */
gboolean sw_disk_set_forbidden (gboolean is_forbidden);
void sw_disk_check_allowed (const char *filename);

/* Refuses what is not a regular file, and one larger than @limit bytes.
 * Returns: (transfer full) (nullable): NULL with a G_IO_ERROR whose message is just the cause. */
GBytes *sw_disk_read (const char *filename, gsize limit, GError **error);

/* The same for what may be a pipe, or with a NULL @filename standard input. It stops just past
 * @limit, for the caller to report. */
GBytes *sw_disk_read_stream (const char *filename, gsize limit, GError **error);

/* Returns: (transfer full): @filename without symbolic links, or as it is if it is not there. */
char *sw_disk_resolve (const char *filename);

/* A drive or share that has gone leaves no folder, or an empty one. */
gboolean sw_disk_is_mounted (const char *folder);

/* Changes whenever the file does. Times are in nanoseconds since 1970; all is 0 for no file. */
typedef struct
{
  gint64 modified;
  gint64 changed;
  gint64 size;
  guint64 inode;
} SwDiskStamp;

SwDiskStamp sw_disk_get_stamp (const char *filename);

/* Who may read a file, at most. */
typedef enum
{
  SW_AUDIENCE_ALL, /* who may read the file that it replaces, or else its folder */
  SW_AUDIENCE_GROUP,
  SW_AUDIENCE_OWNER,
} SwAudience;

/* Returns: SW_AUDIENCE_ALL for a file that is not there. */
SwAudience sw_disk_get_audience (const char *filename);

/* Puts @bytes there whole or not at all, making folders on the way. An existing file keeps its
 * mode and owner, and a symbolic link keeps pointing at it. */
gboolean sw_disk_replace (const char *filename, GBytes *bytes, GError **error);
gboolean
sw_disk_replace_for (const char *filename, GBytes *bytes, SwAudience audience, GError **error);

/* Makes the folders above @filename. */
gboolean sw_disk_make_parent (const char *filename, SwAudience audience, GError **error);

/* The quick way to make a file in a folder that nothing else uses yet. NULL @bytes make a folder.
 * @modified: in seconds since 1970 */
gboolean sw_disk_create (const char *filename, GBytes *bytes, gint64 modified, GError **error);

/* @template: ends in XXXXXX, which is replaced */
gboolean sw_disk_create_scratch_folder (char *template, GError **error);

/* Fails with G_IO_ERROR_NOT_EMPTY rather than replace a folder that holds anything. */
gboolean sw_disk_rename (const char *filename, const char *to, GError **error);

/* An empty folder goes too. What is gone already is no error. */
gboolean sw_disk_remove (const char *filename, GError **error);

/* Returns: FALSE if it holds anything, or is a link. */
gboolean sw_disk_remove_empty_folder (const char *folder);

/* Removes those of @folder and the folders in it that hold no file. It follows no link. */
void sw_disk_prune (const char *folder);

/* Replacing and removing in steps, so that many files can be written before the first is replaced.
 * NULL @bytes delete the file. Meanwhile a hidden file named after @tag lies beside it, holding the
 * new bytes or the deleted file.
 * @made_folders: (nullable) (element-type filename): receives them, outermost first */
gboolean sw_disk_prepare (const char *filename,
                          const char *tag,
                          GBytes *bytes,
                          SwAudience audience,
                          GPtrArray *made_folders,
                          GError **error);

/* Where only writing into the old file would keep its owner, that is done, and is not atomic. */
gboolean sw_disk_commit (const char *filename, const char *tag, GBytes *bytes, GError **error);
gboolean sw_disk_undelete (const char *filename, const char *tag);
gboolean sw_disk_clean_up (const char *filename, const char *tag);

/* Makes what has been committed in @folder outlast a power cut, where the file system can. */
void sw_disk_sync_folder (const char *folder);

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

typedef struct _SwDiskLock SwDiskLock;

/* Keeps other threads and runs of this program off a file or folder, without writing to it, until
 * it is unlocked or the process ends. What cannot be locked at all counts as free.
 * Returns: (transfer full) (nullable): NULL if another holds it for longer than @timeout_ms. */
SwDiskLock *sw_disk_lock (const char *filename, guint timeout_ms);
void sw_disk_unlock (SwDiskLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDiskLock, sw_disk_unlock)

G_END_DECLS
