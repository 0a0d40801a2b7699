#include "config.h"

#include "platform/sw-disk-private.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_RETRY_MS 10

static _Thread_local gboolean forbidden;

gboolean
sw_disk_set_forbidden (gboolean is_forbidden)
{
  gboolean was_forbidden = forbidden;

  forbidden = is_forbidden;

  return was_forbidden;
}

void
sw_disk_check_allowed (const char *filename)
{
  if (forbidden)
    g_critical ("The main thread waits for the disk: %s", filename);
}

gboolean
sw_disk_fail_with_errno (GError **error)
{
  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));

  return FALSE;
}

static GBytes *
read_descriptor (int fd, gsize limit, GError **error)
{
  g_autofree char *data = NULL;
  struct stat status;
  gsize size = 0;

  if (fstat (fd, &status) != 0)
    {
      sw_disk_fail_with_errno (error);
      return NULL;
    }

  if (!S_ISREG (status.st_mode))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                           _ ("It is not a regular file"));
      return NULL;
    }

  if ((guint64) status.st_size > limit)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                   _ ("It is larger than the limit of %u MiB"), (guint) (limit >> 20));
      return NULL;
    }

  data = g_malloc (status.st_size + 1);
  while (size < (gsize) status.st_size)
    {
      gssize n_read = read (fd, data + size, status.st_size - size);

      if (n_read == 0)
        break;
      if (n_read < 0 && errno != EINTR)
        {
          sw_disk_fail_with_errno (error);
          return NULL;
        }
      size += MAX (n_read, 0);
    }
  data[size] = '\0';

  return g_bytes_new_take (g_steal_pointer (&data), size);
}

GBytes *
sw_disk_read (const char *filename, gsize limit, GError **error)
{
  /* Without O_NONBLOCK a named pipe would wait for a writer. */
  int fd = g_open (filename, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  GBytes *bytes;

  sw_disk_check_allowed (filename);
  if (fd < 0)
    {
      sw_disk_fail_with_errno (error);
      return NULL;
    }

  bytes = read_descriptor (fd, limit, error);
  close (fd);

  return bytes;
}

GBytes *
sw_disk_read_stream (const char *filename, gsize limit, GError **error)
{
  int fd = filename != NULL ? g_open (filename, O_RDONLY | O_CLOEXEC, 0) : dup (STDIN_FILENO);
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read = fd;
  guint8 block[8192];

  while (fd >= 0 && data->len <= limit && (n_read = read (fd, block, sizeof block)) > 0)
    g_byte_array_append (data, block, n_read);
  if (n_read < 0)
    sw_disk_fail_with_errno (error);
  if (fd >= 0)
    close (fd);

  return n_read >= 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&data)) : NULL;
}

char *
sw_disk_resolve (const char *filename)
{
  g_autofree char *resolved = realpath (filename, NULL);

  sw_disk_check_allowed (filename);
  return g_strdup (resolved != NULL ? resolved : filename);
}

gboolean
sw_disk_is_mounted (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  sw_disk_check_allowed (folder);
  return dir != NULL && g_dir_read_name (dir) != NULL;
}

static gint64
to_nanoseconds (struct timespec time)
{
  return time.tv_sec * G_GINT64_CONSTANT (1000000000) + time.tv_nsec;
}

SwDiskStamp
sw_disk_get_stamp (const char *filename)
{
  struct stat status;

  sw_disk_check_allowed (filename);
  if (stat (filename, &status) != 0)
    return (SwDiskStamp){ 0 };

  return (SwDiskStamp){ to_nanoseconds (status.st_mtim), to_nanoseconds (status.st_ctim),
                        status.st_size, status.st_ino };
}

/* Links that fork without looping can lead to one folder by billions of paths. */
#define MAX_VISITS 8

typedef struct _Visit Visit;

struct _Visit
{
  const Visit *parent;
  GHashTable *counts; /* how often each folder has been entered */
  struct stat status;
};

static gboolean
is_loop (const Visit *visit)
{
  for (const Visit *above = visit->parent; above != NULL; above = above->parent)
    if (above->status.st_dev == visit->status.st_dev &&
        above->status.st_ino == visit->status.st_ino)
      return TRUE;

  return FALSE;
}

static gboolean
count_visit (const Visit *visit)
{
  char *key = g_strdup_printf ("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT,
                               (guint64) visit->status.st_dev, (guint64) visit->status.st_ino);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (visit->counts, key)) + 1;

  g_hash_table_insert (visit->counts, key, GUINT_TO_POINTER (count));

  return count <= MAX_VISITS;
}

static gboolean
is_folder (DIR *dir, const struct dirent *entry)
{
  struct stat status;

  if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
    return entry->d_type == DT_DIR;

  return fstatat (dirfd (dir), entry->d_name, &status, 0) == 0 && S_ISDIR (status.st_mode);
}

static void
walk (const char *root,
      const char *folder,
      const Visit *parent,
      SwDiskFunc func,
      gpointer user_data)
{
  g_autofree char *filename = g_build_filename (root, folder, NULL);
  Visit visit = { .parent = parent, .counts = parent->counts };
  const struct dirent *entry;
  DIR *dir;

  if (stat (filename, &visit.status) != 0 || is_loop (&visit))
    return;

  dir = count_visit (&visit) ? opendir (filename) : NULL;
  if (dir == NULL)
    {
      func (folder, user_data);
      return;
    }

  while ((entry = readdir (dir)) != NULL)
    {
      g_autofree char *path = NULL;
      gboolean descend;

      if (g_str_equal (entry->d_name, ".") || g_str_equal (entry->d_name, ".."))
        continue;

      descend = is_folder (dir, entry);
      path = g_strconcat (folder, entry->d_name, descend ? "/" : "", NULL);
      if (descend)
        walk (root, path, &visit, func, user_data);
      else
        func (path, user_data);
    }

  closedir (dir);
}

void
sw_disk_walk (const char *root, const char *folder, SwDiskFunc func, gpointer user_data)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  sw_disk_check_allowed (root);
  walk (root, folder, &(Visit){ .counts = counts }, func, user_data);
}

void
sw_disk_list (const char *folder, const char *suffix, SwDiskEntryFunc func, gpointer user_data)
{
  DIR *dir = opendir (folder);
  const struct dirent *entry;
  struct stat status;

  sw_disk_check_allowed (folder);
  if (dir == NULL)
    return;

  while ((entry = readdir (dir)) != NULL)
    if (g_str_has_suffix (entry->d_name, suffix) &&
        fstatat (dirfd (dir), entry->d_name, &status, 0) == 0)
      func (entry->d_name, to_nanoseconds (status.st_mtim), status.st_size, user_data);

  closedir (dir);
}

static gboolean
hides_locks (const char *filename)
{
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (file, "filesystem::type,filesystem::remote", NULL, NULL);
  const char *type = info != NULL
                         ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE)
                         : NULL;

  return info == NULL ||
         g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE) ||
         (type != NULL && strstr (type, "fuse") != NULL);
}

SwLockState
sw_disk_probe_lock (const char *filename)
{
  /* flock() would not see it: Java locks with fcntl(). */
  struct flock lock = { .l_type = F_WRLCK, .l_whence = SEEK_SET };
  int fd = g_open (filename, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  gboolean answered = fd >= 0 && fcntl (fd, F_GETLK, &lock) == 0;

  sw_disk_check_allowed (filename);
  if (fd >= 0)
    close (fd);
  if (answered && lock.l_type != F_UNLCK)
    return SW_LOCK_HELD;

  return answered && !hides_locks (filename) ? SW_LOCK_FREE : SW_LOCK_UNKNOWN;
}

struct _SwDiskLock
{
  int fd;
};

SwDiskLock *
sw_disk_lock (const char *filename, guint timeout_ms)
{
  gint64 deadline = g_get_monotonic_time () + timeout_ms * G_TIME_SPAN_MILLISECOND;
  g_autoptr (SwDiskLock) self = g_new (SwDiskLock, 1);

  sw_disk_check_allowed (filename);
  self->fd = g_open (filename, O_RDONLY | O_CLOEXEC, 0);
  while (self->fd >= 0 && flock (self->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () >= deadline)
        return NULL;
      g_usleep (LOCK_RETRY_MS * G_TIME_SPAN_MILLISECOND);
    }

  return g_steal_pointer (&self);
}

void
sw_disk_unlock (SwDiskLock *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self);
}
