#include "platform/sw-disk-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

/* Never a name ending in .json: the game would load it. */
static char *
dup_hidden_name (const char *beside, const char *tag)
{
  g_autofree char *folder = g_path_get_dirname (beside);

  return g_strconcat (folder, G_DIR_SEPARATOR_S ".sagawright-", tag, NULL);
}

static gboolean
write_and_close (int fd, GBytes *bytes, gboolean is_durable, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean ok = TRUE;

  for (gsize done = 0; ok && done < size;)
    {
      gssize n_written = write (fd, data + done, size - done);

      ok = n_written >= 0 || errno == EINTR;
      done += MAX (n_written, 0);
    }

  ok = (ok && (!is_durable || fsync (fd) == 0)) || sw_disk_fail_with_errno (error);

  return close (fd) == 0 ? ok : ok && sw_disk_fail_with_errno (error);
}

/* Some mounts have no owners or modes, and only root may give a file away. */
static gboolean
is_refusal (int cause)
{
  return cause == EPERM || cause == EACCES || cause == EINVAL || cause == ENOTSUP ||
         cause == ENOSYS;
}

/* A server often runs as another user, who must still be able to read what we write. */
static gboolean
inherit_owner (const char *filename, const struct stat *model)
{
  return chown (filename, model->st_uid, model->st_gid) == 0 ||
         (is_refusal (errno) && (chown (filename, -1, model->st_gid) == 0 || is_refusal (errno)));
}

/* Makes @folder and those above it, each owned as its parent is, and describes it in @status. */
static gboolean
ensure_folder (const char *folder, struct stat *status, GPtrArray *made)
{
  g_autofree char *parent = NULL;

  if (stat (folder, status) == 0)
    return TRUE;
  if (errno != ENOENT)
    return FALSE;

  parent = g_path_get_dirname (folder);
  if (!ensure_folder (parent, status, made) || g_mkdir (folder, 0700) != 0)
    return FALSE;
  if (made != NULL)
    g_ptr_array_add (made, g_strdup (folder));

  return inherit_owner (folder, status) &&
         (g_chmod (folder, status->st_mode & 02777) == 0 || is_refusal (errno));
}

SwAudience
sw_disk_get_audience (const char *filename)
{
  struct stat status;

  if (stat (filename, &status) != 0 || (status.st_mode & S_IROTH) != 0)
    return SW_AUDIENCE_ALL;

  return (status.st_mode & S_IRGRP) != 0 ? SW_AUDIENCE_GROUP : SW_AUDIENCE_OWNER;
}

gboolean
sw_disk_prepare (const char *filename,
                 const char *tag,
                 GBytes *bytes,
                 SwAudience audience,
                 GPtrArray *made_folders,
                 GError **error)
{
  static const mode_t masks[] = {
    [SW_AUDIENCE_ALL] = 07777, [SW_AUDIENCE_GROUP] = 0770, [SW_AUDIENCE_OWNER] = 0700
  };
  g_autofree char *target = bytes != NULL ? sw_disk_resolve (filename) : g_strdup (filename);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *hidden = dup_hidden_name (target, tag);
  struct stat model;
  gboolean exists = stat (target, &model) == 0;
  int fd;

  sw_disk_check_allowed (filename);
  if (bytes == NULL)
    return g_access (folder, W_OK) == 0 || sw_disk_fail_with_errno (error);

  if (exists ? g_access (target, W_OK) != 0
             : errno != ENOENT || !ensure_folder (folder, &model, made_folders))
    return sw_disk_fail_with_errno (error);

  fd = g_open (hidden, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (fd < 0)
    return sw_disk_fail_with_errno (error);

  /* Whoever may read a folder may read its new files, whatever our umask. */
  if (inherit_owner (hidden, &model) &&
      (fchmod (fd, model.st_mode & (exists ? 07777 : 0664) & masks[audience]) == 0 ||
       is_refusal (errno)))
    return write_and_close (fd, bytes, TRUE, error);

  sw_disk_fail_with_errno (error);
  close (fd);

  return FALSE;
}

static gboolean
would_change_owner (const char *target, const char *hidden)
{
  struct stat old;
  struct stat new;

  return stat (target, &old) == 0 && stat (hidden, &new) == 0 &&
         (old.st_uid != new.st_uid || old.st_gid != new.st_gid);
}

gboolean
sw_disk_commit (const char *filename, const char *tag, GBytes *bytes, GError **error)
{
  g_autofree char *target = bytes != NULL ? sw_disk_resolve (filename) : g_strdup (filename);
  g_autofree char *hidden = dup_hidden_name (target, tag);
  int fd;

  if (bytes == NULL)
    return g_rename (target, hidden) == 0 || sw_disk_fail_with_errno (error);
  if (!would_change_owner (target, hidden))
    return g_rename (hidden, target) == 0 || sw_disk_fail_with_errno (error);

  /* Whom the new bytes are kept from must not read them through the old file's mode. */
  if (sw_disk_get_audience (hidden) > sw_disk_get_audience (target))
    return g_rename (hidden, target) == 0 || sw_disk_fail_with_errno (error);

  /* The hidden copy has shown that there is room. */
  g_unlink (hidden);
  fd = g_open (target, O_WRONLY | O_TRUNC | O_CLOEXEC, 0);

  return fd >= 0 ? write_and_close (fd, bytes, TRUE, error) : sw_disk_fail_with_errno (error);
}

gboolean
sw_disk_undelete (const char *filename, const char *tag)
{
  g_autofree char *hidden = dup_hidden_name (filename, tag);

  return g_rename (hidden, filename) == 0;
}

gboolean
sw_disk_clean_up (const char *filename, const char *tag)
{
  g_autofree char *target = sw_disk_resolve (filename);
  g_autofree char *hidden = dup_hidden_name (target, tag);

  /* On a read-only mount even removing what is not there fails. */
  return g_unlink (hidden) == 0 || errno == ENOENT ||
         (g_access (hidden, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR));
}

void
sw_disk_sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd < 0)
    return;

  fsync (fd);
  close (fd);
}

gboolean
sw_disk_replace (const char *filename, GBytes *bytes, GError **error)
{
  return sw_disk_replace_for (filename, bytes, SW_AUDIENCE_ALL, error);
}

gboolean
sw_disk_replace_for (const char *filename, GBytes *bytes, SwAudience audience, GError **error)
{
  g_autofree char *tag = g_uuid_string_random ();
  gboolean ok = sw_disk_prepare (filename, tag, bytes, audience, NULL, error) &&
                sw_disk_commit (filename, tag, bytes, error);

  if (!ok)
    sw_disk_clean_up (filename, tag);

  return ok;
}

void
sw_disk_prune (const char *folder)
{
  GDir *dir = g_file_test (folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (folder, 0, NULL);

  if (dir == NULL)
    return;

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    {
      g_autofree char *child = g_build_filename (folder, name, NULL);

      sw_disk_prune (child);
    }
  g_dir_close (dir);
  g_rmdir (folder);
}

gboolean
sw_disk_remove (const char *filename, GError **error)
{
  sw_disk_check_allowed (filename);
  return g_remove (filename) == 0 || errno == ENOENT || sw_disk_fail_with_errno (error);
}

gboolean
sw_disk_remove_empty_folder (const char *folder)
{
  sw_disk_check_allowed (folder);
  return g_rmdir (folder) == 0;
}

gboolean
sw_disk_make_parent (const char *filename, SwAudience audience, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (filename);

  sw_disk_check_allowed (filename);
  return g_mkdir_with_parents (parent, audience == SW_AUDIENCE_ALL ? 0755 : 0700) == 0 ||
         sw_disk_fail_with_errno (error);
}

gboolean
sw_disk_create (const char *filename, GBytes *bytes, gint64 modified, GError **error)
{
  int fd;

  if (bytes == NULL)
    return g_mkdir_with_parents (filename, 0755) == 0 || sw_disk_fail_with_errno (error);
  if (!sw_disk_make_parent (filename, SW_AUDIENCE_ALL, error))
    return FALSE;

  fd = g_open (filename, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (fd < 0)
    return sw_disk_fail_with_errno (error);
  if (!write_and_close (fd, bytes, FALSE, error))
    return FALSE;

  g_utime (filename, &(struct utimbuf){ modified, modified });

  return TRUE;
}

gboolean
sw_disk_create_scratch_folder (char *template, GError **error)
{
  return sw_disk_make_parent (template, SW_AUDIENCE_OWNER, error) &&
         (g_mkdtemp (template) != NULL || sw_disk_fail_with_errno (error));
}

gboolean
sw_disk_rename (const char *filename, const char *to, GError **error)
{
  sw_disk_check_allowed (filename);
  return g_rename (filename, to) == 0 || sw_disk_fail_with_errno (error);
}
