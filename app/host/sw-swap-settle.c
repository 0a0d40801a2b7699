/* The journal of a swap, and its end: the same steps follow a swap that went well, one that the
 * host refused, and one that was interrupted, also among these steps. */

#include "config.h"

#include "host/sw-swap-private.h"

#include "files/sw-kind.h"
#include "files/sw-origin.h"
#include "files/sw-path.h"
#include "host/sw-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHANGES_TYPE "a(aymaymay)"
#define JOURNAL_TYPE "(suu" CHANGES_TYPE ")"
#define LAST_TYPE "(xu" CHANGES_TYPE ")"
#define MAX_PRUNED_DEPTH 3

/* The journal */

static GVariant *
pack_changes (const GPtrArray *changes)
{
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (CHANGES_TYPE));

  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];

      g_variant_builder_add (&list, "(^aym@aym@ay)", change->path,
                             sw_origin_wrap_bytes (change->before),
                             sw_origin_wrap_bytes (change->after));
    }

  return g_variant_builder_end (&list);
}

static GPtrArray *
unpack_changes (GVariantIter *iter)
{
  GPtrArray *changes = sw_file_changes_new ();
  const char *path;
  GVariant *one;
  GVariant *other;

  while (iter != NULL && g_variant_iter_next (iter, "(^&aym@aym@ay)", &path, &one, &other))
    {
      g_autoptr (GBytes) before = sw_origin_take_bytes (one);
      g_autoptr (GBytes) after = sw_origin_take_bytes (other);

      if (sw_path_stays_inside (path))
        sw_file_changes_add (changes, path, before, after);
    }

  return changes;
}

gboolean
sw_swap_enter (SwSwap *self, SwSwapPhase phase, GError **error)
{
  if (!sw_note_store (self->layout->root, SW_NOTE_JOURNAL,
                      g_variant_new ("(suu@" CHANGES_TYPE ")", self->tag, phase, self->direction,
                                     pack_changes (self->changes)),
                      error))
    return FALSE;

  self->phase = phase;

  return TRUE;
}

gboolean
sw_swap_is_halfway (const char *root)
{
  g_autoptr (GVariant) note = sw_note_load (root, SW_NOTE_JOURNAL, JOURNAL_TYPE, NULL);
  guint32 phase = SW_PHASE_OLD;

  if (note != NULL)
    g_variant_get_child (note, 1, "u", &phase);

  return phase != SW_PHASE_OLD && phase != SW_PHASE_NEW;
}

GPtrArray *
sw_swap_load_last (const char *root, SwSwapDirection *direction, gint64 *time)
{
  g_autoptr (GVariant) note = sw_note_load (root, SW_NOTE_DEPLOYED, LAST_TYPE, NULL);
  g_autoptr (GVariantIter) iter = NULL;
  guint32 way = SW_SWAP_BACK;
  gint64 then = 0;

  if (note != NULL)
    g_variant_get (note, LAST_TYPE, &then, &way, &iter);
  if (time != NULL)
    *time = then;
  *direction = way;

  return unpack_changes (iter);
}

/* Telling how far it got */

static const SwTask *
get_slot (const GPtrArray *seen, guint index, SwSwapSlot slot)
{
  return seen->pdata[index * SW_N_SLOTS + slot];
}

static GPtrArray *
look (SwSwap *self, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      sw_swap_add (self, tasks, SW_TASK_READ, i, SW_SLOT_TARGET);
      sw_swap_add (self, tasks, SW_TASK_READ, i, SW_SLOT_OLD);
      sw_swap_add (self, tasks, SW_TASK_EXAMINE, i, SW_SLOT_NEW);
    }

  return sw_host_look (self->host, tasks, error) ? g_steal_pointer (&tasks) : NULL;
}

/* What has become of a new file since it took its place is the next pull's business. */
static gboolean
has_landed (const SwSwap *self, const GPtrArray *seen)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      const SwFileChange *change = self->changes->pdata[i];
      GBytes *target = get_slot (seen, i, SW_SLOT_TARGET)->bytes;
      GBytes *old = get_slot (seen, i, SW_SLOT_OLD)->bytes;

      if (get_slot (seen, i, SW_SLOT_NEW)->error == NULL ||
          !(old != NULL ? sw_bytes_equal (old, change->before)
                        : sw_bytes_equal (target, change->after) || change->before == NULL))
        return FALSE;

      /* Somebody has tidied the hidden files away, between the two renames. */
      if (target == NULL && change->after != NULL)
        return FALSE;
    }

  return TRUE;
}

/* Undoing. What somebody has written in a file's place is newer than both versions, and stays. */

static void
plan_undoing (const SwSwap *self,
              const GPtrArray *seen,
              guint index,
              GPtrArray *uploads,
              GPtrArray *renames)
{
  const SwFileChange *change = self->changes->pdata[index];
  GBytes *target = get_slot (seen, index, SW_SLOT_TARGET)->bytes;
  gboolean has_old = get_slot (seen, index, SW_SLOT_OLD)->bytes != NULL;
  gboolean is_ours = target != NULL && sw_bytes_equal (target, change->after) &&
                     get_slot (seen, index, SW_SLOT_NEW)->error != NULL;

  if (is_ours && !has_old && change->before != NULL)
    {
      sw_swap_add (self, uploads, SW_TASK_WRITE, index, SW_SLOT_OLD)->bytes =
          g_bytes_ref (change->before);
      has_old = TRUE;
    }

  if (is_ours)
    sw_swap_add_rename (self, renames, index, SW_SLOT_TARGET, SW_SLOT_NEW);
  if (has_old && (is_ours || target == NULL))
    sw_swap_add_rename (self, renames, index, SW_SLOT_OLD, SW_SLOT_TARGET);
}

/* Without them, the journal is that of an old duplicate of the copy, and long since settled. */
static gboolean
has_hidden_files (const SwSwap *self, const GPtrArray *seen)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (get_slot (seen, i, SW_SLOT_OLD)->error == NULL ||
        get_slot (seen, i, SW_SLOT_NEW)->error == NULL)
      return TRUE;

  return FALSE;
}

static gboolean
run_all (SwSwap *self, const GPtrArray *tasks, GError **error)
{
  if (!sw_sftp_run (self->host->sftp, tasks, error))
    return FALSE;

  for (guint i = 0; i < tasks->len; i++)
    {
      const SwTask *task = tasks->pdata[i];
      g_autofree char *shown = sw_wire_dup_shown (task->path);

      if (task->error == NULL)
        continue;

      g_set_error (error, task->error->domain, task->error->code,
                   _ ("“%s” cannot be put back at the host: %s."), shown, task->error->message);
      return FALSE;
    }

  return TRUE;
}

static gboolean
decide (SwSwap *self, GError **error)
{
  g_autoptr (GPtrArray) seen = look (self, error);
  g_autoptr (GPtrArray) uploads = sw_tasks_new ();
  g_autoptr (GPtrArray) renames = sw_tasks_new ();

  if (seen == NULL)
    return FALSE;
  if (self->phase == SW_PHASE_SWAPPING && has_landed (self, seen))
    return sw_swap_enter (self, SW_PHASE_NEW, error);
  if (!has_hidden_files (self, seen))
    return sw_swap_enter (self, SW_PHASE_OLD, error);

  for (guint i = 0; i < self->changes->len; i++)
    plan_undoing (self, seen, i, uploads, renames);

  return sw_swap_enter (self, SW_PHASE_UNDOING, error) && run_all (self, uploads, error) &&
         run_all (self, renames, error) && sw_swap_enter (self, SW_PHASE_OLD, error);
}

/* Tidying up */

/* Some hosts remove a folder with all that is in it, so each is seen to be empty just before. */
static void
prune (SwHost *host, const char *folder, guint depth)
{
  for (guint pass = 0; pass < 2; pass++)
    {
      g_autoptr (GPtrArray) tasks = sw_tasks_new ();
      g_autoptr (GPtrArray) removal = sw_tasks_new ();
      const SwTask *listing = sw_tasks_add (tasks, SW_TASK_LIST, folder);

      if (!sw_sftp_run (host->sftp, tasks, NULL) || listing->error != NULL)
        return;
      if (listing->entries->len == 0)
        {
          sw_tasks_add (removal, SW_TASK_REMOVE_FOLDER, folder);
          sw_sftp_run (host->sftp, removal, NULL);
          return;
        }

      for (guint i = 0; pass == 0 && i < listing->entries->len; i++)
        {
          const SwEntry *entry = &g_array_index (listing->entries, SwEntry, i);
          g_autofree char *child = g_build_path ("/", folder, entry->name, NULL);

          if (entry->kind != SW_ENTRY_FOLDER || depth == MAX_PRUNED_DEPTH || *entry->name == '\0' ||
              strchr (entry->name, '/') != NULL)
            return;
          prune (host, child, depth + 1);
        }
    }
}

/* The game takes even an empty folder for a race. */
static void
prune_id_folders (SwSwap *self)
{
  g_autoptr (GHashTable) pruned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->changes->len; i++)
    {
      const SwFileChange *change = self->changes->pdata[i];
      g_autofree char *folder = (self->phase == SW_PHASE_NEW ? change->after : change->before)
                                    ? NULL
                                    : sw_kind_dup_id_folder (self->layout, change->path);

      if (folder != NULL && g_hash_table_add (pruned, g_strdup (folder)))
        prune (self->host, folder, 0);
    }
}

/* A user who may not delete leaves hidden files behind, which do no harm. */
static gboolean
clean_up (SwSwap *self, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      sw_swap_add (self, tasks, SW_TASK_REMOVE, i, SW_SLOT_OLD);
      sw_swap_add (self, tasks, SW_TASK_REMOVE, i, SW_SLOT_NEW);
    }
  if (!sw_sftp_run (self->host->sftp, tasks, error))
    return FALSE;

  prune_id_folders (self);
  g_ptr_array_set_size (tasks, 0);

  return sw_sftp_run (self->host->sftp, tasks, error);
}

static gboolean
record (SwSwap *self, GError **error)
{
  g_autoptr (SwHistory) history = sw_history_new (self->layout);

  return sw_origin_record (self->layout, history, self->changes, error) &&
         sw_note_store (self->layout->root, SW_NOTE_DEPLOYED,
                        g_variant_new ("(xu@" CHANGES_TYPE ")", g_get_real_time () / G_USEC_PER_SEC,
                                       self->direction, pack_changes (self->changes)),
                        error);
}

gboolean
sw_swap_settle (SwSwap *self, GError **error)
{
  if ((self->phase != SW_PHASE_OLD && self->phase != SW_PHASE_NEW && !decide (self, error)) ||
      (self->phase == SW_PHASE_NEW && !record (self, error)) || !clean_up (self, error))
    return FALSE;

  sw_note_remove (self->layout->root, SW_NOTE_JOURNAL);

  return TRUE;
}

gboolean
sw_swap_recover (SwHost *host, const char *root, GPtrArray *notices, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GVariant) note = sw_note_load (root, SW_NOTE_JOURNAL, JOURNAL_TYPE, &cause);
  g_autoptr (SwLayout) layout = note != NULL ? sw_layout_discover (root, &cause) : NULL;
  g_autoptr (GVariantIter) iter = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_autofree char *tag = NULL;
  SwSwap self = { host, layout };

  if (layout != NULL)
    {
      g_variant_get (note, JOURNAL_TYPE, &tag, &self.phase, &self.direction, &iter);
      self.tag = g_strcanon (tag, G_CSET_a_2_z G_CSET_DIGITS, '0');
      self.changes = changes = unpack_changes (iter);
      if (sw_swap_settle (&self, &cause))
        g_ptr_array_add (
            notices,
            g_strdup (self.phase == SW_PHASE_NEW
                          ? _ ("A deploy was interrupted, and is finished now: the host has all "
                               "its files. The game has yet to reload them.")
                          : _ ("A deploy was interrupted. The host’s files are as they were "
                               "before it.")));
    }

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code,
                 _ ("An interrupted deploy cannot be settled yet: %s"), cause->message);

  return cause == NULL;
}
