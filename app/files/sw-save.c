#include "config.h"

#include "files/sw-save.h"

#include "files/sw-kind.h"
#include "files/sw-moved.h"
#include "files/sw-origin.h"
#include "files/sw-store.h"
#include "format/sw-nbt.h"

#include <glib/gi18n.h>
#include <string.h>

#define LOCK_TIMEOUT_MS 15000

typedef struct
{
  const SwLayout *layout;
  SwHistory *history;
  const GPtrArray *changes;
  gint64 id; /* in the history */
} Save;

/* One of its files. */
typedef struct
{
  const SwFileChange *change;
  char *filename;
  char *tag;
} File;

static File
get_file (const Save *self, guint index)
{
  const SwFileChange *change = self->changes->pdata[index];
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, change->path, -1);

  return (File){ change, sw_layout_dup_filename (self->layout, change->path),
                 g_strdup_printf ("%" G_GINT64_FORMAT "-%.16s", self->id, sum) };
}

static void
clear_file (File *file)
{
  g_free (file->filename);
  g_free (file->tag);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (File, clear_file)

typedef enum
{
  STATE_OLD,
  STATE_NEW,
  STATE_TORN, /* the start of one of them: a write in place stopped there */
  STATE_FOREIGN,
  STATE_UNREADABLE,
} State;

static gboolean
is_start_of (GBytes *part, GBytes *whole)
{
  gsize size = g_bytes_get_size (part);

  return size == 0 ||
         (size < g_bytes_get_size (whole) &&
          memcmp (g_bytes_get_data (part, NULL), g_bytes_get_data (whole, NULL), size) == 0);
}

static State
read_state (const File *file, GError **error)
{
  const SwFileChange *change = file->change;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) found = sw_disk_read (file->filename, SW_NBT_MAX_SIZE, &cause);

  if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return STATE_UNREADABLE;
    }

  if (sw_bytes_equal (found, change->after))
    return STATE_NEW;
  if (sw_bytes_equal (found, change->before))
    return STATE_OLD;

  return found != NULL && change->before != NULL && change->after != NULL &&
                 (is_start_of (found, change->after) || is_start_of (found, change->before))
             ? STATE_TORN
             : STATE_FOREIGN;
}

gboolean
sw_save_check_mounted (const SwLayout *layout, GError **error)
{
  g_autofree char *shown = g_filename_display_name (layout->root);

  if (sw_disk_is_mounted (layout->root))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED,
               _ ("The folder “%s” is gone or empty. Connect its drive or share again."), shown);

  return FALSE;
}

/* Taking turns */

typedef struct
{
  SwDiskLock *journal; /* says that no unfinished save is still under way */
  SwDiskLock *server;  /* keeps out other users, who have journals of their own */
} Turn;

static void
end_turn (Turn *turn)
{
  g_clear_pointer (&turn->server, sw_disk_unlock);
  g_clear_pointer (&turn->journal, sw_disk_unlock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Turn, end_turn)

static SwDiskLock *
lock (const char *folder, GError **error)
{
  SwDiskLock *held = sw_disk_lock (folder, LOCK_TIMEOUT_MS);

  if (held == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                         _ ("Another Sagawright is still saving. Try again in a moment."));

  return held;
}

SwDiskLock *
sw_save_lock (const SwLayout *layout, GError **error)
{
  return lock (layout->root, error);
}

static gboolean
wait_for_turn (Turn *turn, const SwLayout *layout, GError **error)
{
  g_autofree char *folder = sw_store_dup_folder ();

  g_mkdir_with_parents (folder, 0700);
  turn->journal = lock (folder, error);
  turn->server = turn->journal != NULL ? sw_save_lock (layout, error) : NULL;

  return turn->server != NULL;
}

/* The end of a save, either way */

/* Returns: whether every hidden file has gone. */
static gboolean
clean_up (const Save *self)
{
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean ok = sw_origin_clean_up (self->layout);

  for (guint i = 0; i < self->changes->len; i++)
    {
      g_auto (File) file = get_file (self, i);
      g_autofree char *folder = g_path_get_dirname (file.filename);

      ok &= sw_disk_clean_up (file.filename, file.tag);
      if (g_hash_table_add (folders, g_strdup (folder)))
        sw_disk_sync_folder (folder);
    }

  return ok;
}

/* What another program has written since is newer than both versions, and stays. */
static gboolean
put_back (const File *file, GError **error)
{
  GBytes *before = file->change->before;
  State state = read_state (file, error);

  if (state != STATE_NEW && state != STATE_TORN)
    return state != STATE_UNREADABLE;
  if (before == NULL)
    return sw_disk_remove (file->filename, error);
  if (file->change->after == NULL && sw_disk_undelete (file->filename, file->tag))
    return TRUE;

  sw_disk_clean_up (file->filename, file->tag);

  return sw_disk_prepare (file->filename, file->tag, before, SW_AUDIENCE_ALL, NULL, error) &&
         sw_disk_commit (file->filename, file->tag, before, error);
}

/* Takes back the first @n_files. */
static gboolean
take_back (const Save *self, guint n_files, GError **error)
{
  for (guint i = 0; i < n_files; i++)
    {
      g_auto (File) file = get_file (self, i);

      if (!put_back (&file, error))
        return FALSE;
    }

  /* Else the files only seemed to be gone. */
  return n_files == 0 || sw_save_check_mounted (self->layout, error);
}

static gboolean
refuse (const GError *cause, GError **error)
{
  g_set_error (error, cause->domain, cause->code,
               _ ("%s A save could not be taken back without it, so no file was changed."),
               cause->message);

  return FALSE;
}

/* Recovery */

static gboolean
has_landed (const Save *self)
{
  gboolean has_new_files = FALSE;

  for (guint i = 0; i < self->changes->len; i++)
    {
      g_auto (File) file = get_file (self, i);
      State state = read_state (&file, NULL);

      if (state != STATE_NEW && state != STATE_FOREIGN)
        return FALSE;
      has_new_files |= state == STATE_NEW;
    }

  return has_new_files;
}

static gboolean
settle (const SwLayout *layout, SwHistory *history, gint64 id, GError **error)
{
  g_autoptr (GPtrArray) changes = sw_history_load (history, id, SW_SPAN_ONE, error);
  const Save save = { layout, history, changes, id };

  if (changes == NULL || !sw_save_check_mounted (layout, error))
    return FALSE;

  if (has_landed (&save))
    {
      clean_up (&save);
      return sw_history_end (history, id, error);
    }

  if (!take_back (&save, changes->len, error))
    return FALSE;

  clean_up (&save);
  g_ptr_array_add (
      sw_history_get_notices (history),
      g_strdup (_ ("A save was interrupted. Its files are back as they were before it.")));

  return sw_history_drop (history, id, error);
}

static gboolean
settle_all (const SwLayout *layout, SwHistory *history, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gint64 id = 0;

  while (sw_history_find_unfinished (history, &id, &cause) && id != 0)
    if (!settle (layout, history, id, &cause))
      {
        g_set_error (error, cause->domain, cause->code,
                     _ ("An interrupted save cannot be taken back yet: %s"), cause->message);
        return FALSE;
      }

  return cause == NULL || refuse (cause, error);
}

gboolean
sw_save_recover (const SwLayout *layout, SwHistory *history, gboolean *found_any, GError **error)
{
  g_auto (Turn) turn = { 0 };
  gint64 id = 0;

  sw_moved_follow (layout, history);
  sw_history_find_unfinished (history, &id, NULL);
  if (found_any != NULL)
    *found_any = id != 0;

  return id == 0 || (wait_for_turn (&turn, layout, error) && settle_all (layout, history, error));
}

/* Saving */

static gboolean
blame (const Save *self, guint index, const GError *cause, gboolean is_undone, GError **error)
{
  const SwFileChange *change = self->changes->pdata[index];
  g_autofree char *shown = sw_layout_dup_display_path (self->layout, change->path);

  if (cause == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("“%s” was changed by another program after it was opened here."), shown);
  else if (is_undone)
    g_set_error (error, cause->domain, cause->code,
                 _ ("“%s” cannot be saved: %s. No file was changed."), shown, cause->message);
  else
    g_set_error (error, cause->domain, cause->code,
                 _ ("“%s” cannot be saved: %s. The files before it are put back as soon as the "
                    "server can be written again."),
                 shown, cause->message);

  return FALSE;
}

/* @needed: (nullable): receives the changes that are not on disk already */
static gboolean
inspect (const Save *self, GPtrArray *needed, GError **error)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      g_auto (File) file = get_file (self, i);
      g_autoptr (GError) cause = NULL;
      State state = read_state (&file, &cause);

      if (state != STATE_OLD && (state != STATE_NEW || needed == NULL))
        return blame (self, i, cause, TRUE, error);
      if (state == STATE_OLD && needed != NULL)
        g_ptr_array_add (needed, (gpointer) file.change);
    }

  return TRUE;
}

static gboolean
prepare (const Save *self, GPtrArray *made_folders, GError **error)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      g_auto (File) file = get_file (self, i);
      g_autoptr (GError) cause = NULL;

      if (!sw_disk_prepare (file.filename, file.tag, file.change->after, SW_AUDIENCE_ALL,
                            made_folders, &cause))
        return blame (self, i, cause, TRUE, error);
    }

  /* That may have taken seconds. */
  return inspect (self, NULL, error);
}

/* @is_undone: (out): after a failure, whether every file is as it was */
static gboolean
commit (const Save *self, gboolean *is_undone, GError **error)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      g_auto (File) file = get_file (self, i);
      g_autoptr (GError) cause = NULL;

      if (!sw_disk_commit (file.filename, file.tag, file.change->after, &cause))
        {
          *is_undone = take_back (self, i + 1, NULL);
          return blame (self, i, cause, *is_undone, error);
        }
    }

  return TRUE;
}

static gboolean
tell_origin (const Save *self, GError **error)
{
  g_autoptr (SwOrigin) origin = NULL;

  if (self->layout->extent == SW_EXTENT_FILE)
    return TRUE;

  origin = sw_origin_load (self->layout, self->history, error);
  if (origin == NULL)
    return FALSE;

  sw_origin_note_save (origin, self->changes);
  if (!sw_origin_store (origin, error))
    return FALSE;

  sw_moved_name_copy (self->layout);

  return TRUE;
}

/* The game takes even an empty folder for a race. */
static void
prune_id_folder (const SwLayout *layout, const char *path)
{
  g_autofree char *folder = sw_kind_dup_id_folder (layout, path);
  g_autofree char *filename = folder != NULL ? sw_layout_dup_filename (layout, folder) : NULL;

  if (filename != NULL)
    sw_disk_prune (filename);
}

/* Such as a saga's own in quests/. The folders in which the mod looks, such as that one, stay. */
static void
prune_story_folders (const SwLayout *layout, const char *path)
{
  const SwKind *kind = sw_kind_find (layout, path);
  g_autofree char *folder = g_strdup (path);
  g_autofree char *fixed = NULL;

  if (!(kind->feeds & SW_FEEDS_STORY))
    return;

  fixed = sw_kind_dup_folder (kind, layout);
  for (char *end; (end = strrchr (folder + strlen (fixed), '/')) != NULL;)
    {
      g_autofree char *filename = NULL;

      *end = '\0';
      filename = sw_layout_dup_filename (layout, folder);
      if (!sw_disk_remove_empty_folder (filename))
        return;
    }
}

static void
prune_folders (const Save *self)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      const SwFileChange *change = self->changes->pdata[i];

      if (change->after != NULL)
        continue;

      prune_id_folder (self->layout, change->path);
      prune_story_folders (self->layout, change->path);
    }
}

/* Whatever is left undone here stays in the journal, for recovery to try again. */
static gboolean
write_files (const Save *self, GError **error)
{
  g_autoptr (GPtrArray) made_folders = g_ptr_array_new_with_free_func (g_free);
  gboolean is_undone = TRUE;
  gboolean ok = tell_origin (self, error) && prepare (self, made_folders, error) &&
                commit (self, &is_undone, error);

  if (!is_undone || !clean_up (self))
    return ok;

  if (ok)
    prune_folders (self);
  for (guint i = made_folders->len; !ok && i > 0; i--)
    sw_disk_remove (made_folders->pdata[i - 1], NULL);
  (ok ? sw_history_end : sw_history_drop) (self->history, self->id, NULL);

  return ok;
}

gboolean
sw_save (const SwLayout *layout,
         SwHistory *history,
         const char *label,
         const GPtrArray *changes,
         GError **error)
{
  g_autoptr (GPtrArray) needed = g_ptr_array_new ();
  g_autoptr (GError) unrecorded = NULL;
  g_auto (Turn) turn = { 0 };
  Save save = { layout, history, changes };

  if (changes->len == 0)
    return TRUE;
  if (!sw_save_check_mounted (layout, error) || !wait_for_turn (&turn, layout, error) ||
      !settle_all (layout, history, error) || !inspect (&save, needed, error))
    return FALSE;
  if (needed->len == 0)
    return TRUE;

  save.changes = needed;
  save.id = sw_history_begin (history, label, needed, &unrecorded);

  return save.id != 0 ? write_files (&save, error) : refuse (unrecorded, error);
}
