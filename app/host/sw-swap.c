#include "config.h"

#include "host/sw-swap-private.h"

#include "host/sw-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#define TAG_LENGTH 8

/* Never a name ending in .json or .dat: the game would load it. */
static char *
dup_name (const SwSwap *self, guint index, SwSwapSlot slot)
{
  const char *path = ((const SwFileChange *) self->changes->pdata[index])->path;
  const char *slash = strrchr (path, '/');

  return slot == SW_SLOT_TARGET
             ? g_strdup (path)
             : g_strdup_printf ("%.*s.sagawright-%s-%u-%s", slash ? (int) (slash + 1 - path) : 0,
                                path, self->tag, index, slot == SW_SLOT_OLD ? "old" : "new");
}

SwTask *
sw_swap_add (const SwSwap *self, GPtrArray *tasks, SwTaskKind kind, guint index, SwSwapSlot slot)
{
  const SwFileChange *change = self->changes->pdata[index];
  gboolean is_swapped = self->phase != SW_PHASE_OLD;
  GBytes *likely = slot == SW_SLOT_NEW || (slot == SW_SLOT_TARGET && is_swapped) ? change->after
                                                                                 : change->before;
  g_autofree char *name = dup_name (self, index, slot);
  SwTask *task = sw_tasks_add (tasks, kind, name);

  task->entry.size = likely != NULL ? g_bytes_get_size (likely) : 0;

  return task;
}

void
sw_swap_add_rename (const SwSwap *self,
                    GPtrArray *tasks,
                    guint index,
                    SwSwapSlot from,
                    SwSwapSlot to)
{
  sw_swap_add (self, tasks, SW_TASK_RENAME, index, from)->to = dup_name (self, index, to);
}

static gboolean
fail_writing (const SwSwap *self, guint index, const GError *cause, GError **error)
{
  g_autofree char *shown = sw_wire_dup_shown (((SwFileChange *) self->changes->pdata[index])->path);

  if (cause->code == G_IO_ERROR_PERMISSION_DENIED)
    g_set_error (error, cause->domain, cause->code,
                 _ ("This user may not write “%s” at the host. In the panel, give them the rights "
                    "to create, change and delete files."),
                 shown);
  else
    g_set_error (error, cause->domain, cause->code,
                 _ ("“%s” cannot be written at the host: %s. Look in the panel whether the disk is "
                    "full, and whether this user may change files."),
                 shown, cause->message);

  return FALSE;
}

static gboolean
fail_changed (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("A file has changed at the host just now. Deploy again to take that "
                          "change in."));

  return FALSE;
}

/* Preparing. A new file gets the mode and owner of the old one, or else those of its folder: the
 * game often runs as another user. */

static void
examine_with_folders (GPtrArray *tasks, GHashTable *examined, const char *path)
{
  for (const char *end = strchr (path, '/');; end = strchr (end + 1, '/'))
    {
      g_autofree char *part = g_strndup (path, end != NULL ? (gsize) (end - path) : strlen (path));

      if (!g_hash_table_contains (examined, part))
        {
          SwTask *task = sw_tasks_add (tasks, SW_TASK_EXAMINE, part);

          g_hash_table_insert (examined, task->path, task);
        }
      if (end == NULL)
        return;
    }
}

/* Returns: the nearest of @path and the folders above it that is there. */
static SwEntry
find_model (GHashTable *examined, const char *path)
{
  const SwTask *task = g_hash_table_lookup (examined, path);
  g_autofree char *parent = g_path_get_dirname (path);

  if (task == NULL || (task->error == NULL && task->entry.kind == SW_ENTRY_OTHER))
    return (SwEntry){ 0 };

  return task->error == NULL ? task->entry : find_model (examined, parent);
}

static void
add_mode (GPtrArray *tasks, const char *path, SwEntry model)
{
  if (model.mode != 0)
    sw_tasks_add (tasks, SW_TASK_SET_MODE, path)->entry = model;
}

/* A folder that cannot be made shows as its file is written. */
static gboolean
make_folders (SwSwap *self, const GPtrArray *looks, GHashTable *examined, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();
  g_autoptr (GHashTable) targets = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->changes->len; i++)
    g_hash_table_add (targets, ((SwFileChange *) self->changes->pdata[i])->path);

  for (guint i = 0; i < looks->len; i++)
    {
      const SwTask *look = looks->pdata[i];

      if (g_hash_table_contains (targets, look->path))
        {
          if (look->error == NULL && look->entry.kind != SW_ENTRY_FILE)
            return fail_changed (error);
        }
      else if (look->error != NULL)
        {
          sw_tasks_add (tasks, SW_TASK_MAKE_FOLDER, look->path);
          add_mode (tasks, look->path, find_model (examined, look->path));
        }
    }

  return sw_sftp_run (self->host->sftp, tasks, error);
}

/* @modes: receives the tasks that finish the new files */
static gboolean
upload (SwSwap *self, GHashTable *examined, GPtrArray *modes, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      const SwFileChange *change = self->changes->pdata[i];
      SwEntry model = find_model (examined, change->path);
      SwTask *task;

      if (change->after == NULL)
        continue;

      model.mode &= model.kind == SW_ENTRY_FOLDER ? 0664 : 0777;
      task = sw_swap_add (self, tasks, SW_TASK_WRITE, i, SW_SLOT_NEW);
      task->bytes = g_bytes_ref (change->after);
      task->entry.mode = model.mode;
      add_mode (modes, task->path, model);
    }
  if (!sw_sftp_run (self->host->sftp, tasks, error))
    return FALSE;

  for (guint i = 0, n_uploads = 0; i < self->changes->len; i++)
    if (((const SwFileChange *) self->changes->pdata[i])->after != NULL)
      {
        const SwTask *task = tasks->pdata[n_uploads++];

        if (task->error != NULL)
          return fail_writing (self, i, task->error, error);
      }

  return TRUE;
}

/* Reads the new files back, and the old ones a last time, after what @tasks holds. */
static gboolean
verify (SwSwap *self, GPtrArray *tasks, GError **error)
{
  g_autoptr (GError) torn =
      g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, _ ("it did not arrive whole"));
  guint first = tasks->len;

  for (guint i = 0; i < self->changes->len; i++)
    {
      sw_swap_add (self, tasks, SW_TASK_READ, i, SW_SLOT_NEW);
      sw_swap_add (self, tasks, SW_TASK_READ, i, SW_SLOT_TARGET);
    }
  if (!sw_sftp_run (self->host->sftp, tasks, error))
    return FALSE;

  for (guint i = 0; i < self->changes->len; i++)
    {
      const SwFileChange *change = self->changes->pdata[i];
      const SwTask *new = tasks->pdata[first + 2 * i];
      const SwTask *target = tasks->pdata[first + 2 * i + 1];

      if (!sw_bytes_equal (new->bytes, change->after))
        return fail_writing (self, i, new->error != NULL ? new->error : torn, error);
      if (!sw_bytes_equal (target->bytes, change->before))
        return target->error == NULL || target->error->code == G_IO_ERROR_NOT_FOUND
                   ? fail_changed (error)
                   : sw_host_fail_reading (target, error);
    }

  return TRUE;
}

static gboolean
prepare (SwSwap *self, GError **error)
{
  g_autoptr (GPtrArray) looks = sw_tasks_new ();
  g_autoptr (GPtrArray) modes = sw_tasks_new ();
  g_autoptr (GHashTable) examined = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->changes->len; i++)
    examine_with_folders (looks, examined, ((const SwFileChange *) self->changes->pdata[i])->path);

  return sw_host_look (self->host, looks, error) && make_folders (self, looks, examined, error) &&
         upload (self, examined, modes, error) && verify (self, modes, error);
}

/* A new file's place is cleared too: some hosts would replace what has appeared there. */
static gboolean
swap (SwSwap *self, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      sw_swap_add_rename (self, tasks, i, SW_SLOT_TARGET, SW_SLOT_OLD);
      if (((const SwFileChange *) self->changes->pdata[i])->after != NULL)
        sw_swap_add_rename (self, tasks, i, SW_SLOT_NEW, SW_SLOT_TARGET);
    }

  /* A reload that followed an earlier deploy says nothing of this one. */
  sw_note_remove (self->layout->root, SW_NOTE_LOG_MARK);
  if (!sw_swap_enter (self, SW_PHASE_SWAPPING, error) ||
      !sw_sftp_run (self->host->sftp, tasks, error))
    return FALSE;

  for (guint i = 0, next = 0; i < self->changes->len; i++)
    {
      const SwFileChange *change = self->changes->pdata[i];
      const SwTask *aside = tasks->pdata[next++];
      const SwTask *in = change->after != NULL ? tasks->pdata[next++] : aside;
      const GError *cause = change->before != NULL && aside->error ? aside->error : in->error;

      if (cause != NULL && cause->code != G_IO_ERROR_NOT_FOUND)
        return fail_writing (self, i, cause, error);
    }

  return TRUE;
}

static gboolean
run (SwSwap *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) unsettled = NULL;

  if (!sw_swap_enter (self, SW_PHASE_OLD, error))
    return FALSE;

  if (prepare (self, &cause))
    swap (self, &cause);
  if (!sw_swap_settle (self, &unsettled) && sw_sftp_is_broken (self->host->sftp) &&
      sw_host_reconnect (self->host))
    sw_swap_settle (self, NULL);
  if (self->phase == SW_PHASE_NEW)
    return TRUE;

  if (cause == NULL && unsettled == NULL)
    fail_changed (&cause);
  else if (cause == NULL)
    cause = g_steal_pointer (&unsettled);
  g_set_error (error, cause->domain, cause->code, "%s %s", cause->message,
               self->phase == SW_PHASE_OLD
                   ? _ ("No file at the host was changed.")
                   : _ ("Connect again soon: Sagawright then finishes this deploy or undoes it."));

  return FALSE;
}

gboolean
sw_swap (SwHost *host,
         const SwLayout *layout,
         GPtrArray *changes,
         SwSwapDirection direction,
         GError **error)
{
  g_autoptr (SwDiskLock) lock = sw_notes_lock (layout->root, error);
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *tag = g_uuid_string_random ();
  SwSwap self = { host, layout, tag, SW_PHASE_OLD, direction, changes };

  tag[TAG_LENGTH] = '\0';
  sw_sftp_get_wire (host->sftp)->cancellable = NULL;

  return lock != NULL && sw_swap_recover (host, layout->root, notices, error) && run (&self, error);
}
