#include "config.h"

#include "workspace/sw-restore.h"

#include "dmz/saves/sw-repair.h"
#include "dmz/saves/sw-saves-private.h"
#include "files/sw-world-lock.h"
#include "format/sw-nbt-merge.h"

#include <glib/gi18n.h>

/* Returns: (transfer full) (nullable) (element-type SwFileChange): newest first. The saves go one
 * by one, since what happened between two of them is not theirs to take back. */
static GPtrArray *
load_changes (SwHistory *history, gint64 id, SwSpan span, GError **error)
{
  g_autoptr (GPtrArray) first = sw_history_load (history, id, SW_SPAN_ONE, error);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (GPtrArray) saves = NULL;

  if (first == NULL || span == SW_SPAN_ONE)
    return g_steal_pointer (&first);

  saves = sw_history_list (history, error);
  if (saves == NULL)
    return NULL;

  for (guint i = 0; i < saves->len && ((const SwPastSave *) saves->pdata[i])->id > id; i++)
    {
      GPtrArray *later =
          sw_history_load (history, ((const SwPastSave *) saves->pdata[i])->id, SW_SPAN_ONE, error);

      if (later == NULL)
        return NULL;
      g_ptr_array_extend_and_steal (changes, later);
    }
  g_ptr_array_extend_and_steal (changes, g_steal_pointer (&first));

  return g_steal_pointer (&changes);
}

static void
keep_only (GPtrArray *changes, const char *path)
{
  for (guint i = changes->len; i > 0; i--)
    if (!g_str_equal (((const SwFileChange *) changes->pdata[i - 1])->path, path))
      g_ptr_array_remove_index (changes, i - 1);
}

static SwNbt *
parse_player (GBytes *bytes, gboolean is_record)
{
  if (bytes == NULL)
    return NULL;

  return is_record ? sw_json_store_parse (bytes, NULL) : sw_nbt_parse (bytes, NULL);
}

/* Returns: (transfer full) (nullable): NULL if one of the three is absent or damaged. */
static GBytes *
merge_tags (const SwFileChange *past, GBytes *now, gboolean *overlaps)
{
  gboolean is_record = g_str_has_suffix (past->path, ".json");
  g_autoptr (SwNbt) base = parse_player (past->after, is_record);
  g_autoptr (SwNbt) mine = parse_player (past->before, is_record);
  g_autoptr (SwNbt) theirs = parse_player (now, is_record);
  g_autoptr (SwNbt) merged = base != NULL && mine != NULL && theirs != NULL
                                 ? sw_nbt_merge (base, mine, theirs, overlaps)
                                 : NULL;

  if (merged == NULL)
    return NULL;
  if (g_bytes_equal (sw_nbt_get_bytes (merged), sw_nbt_get_bytes (theirs)))
    return g_bytes_ref (now);

  return is_record ? sw_json_store_print (merged) : sw_nbt_pack (merged);
}

/* Returns: (transfer full) (nullable): @now without @past; NULL for no file. */
static GBytes *
take_back (const SwFileChange *past, const SwDocument *now, gboolean is_player, gboolean *overlaps)
{
  g_autoptr (SwDocument) base =
      past->after != NULL ? sw_document_new (past->path, past->after) : NULL;
  g_autoptr (SwDocument) mine =
      past->before != NULL ? sw_document_new (past->path, past->before) : NULL;
  g_autoptr (SwDocument) merged = NULL;
  GBytes *tags = is_player && !sw_document_equal (base, now)
                     ? merge_tags (past, sw_document_get_bytes (now), overlaps)
                     : NULL;

  if (tags != NULL)
    return tags;

  merged = sw_reconcile (base, mine, now, SW_SIDE_MINE, overlaps);

  return merged != NULL ? g_bytes_ref (merged->bytes) : NULL;
}

static gboolean
add_to_change (SwChange *change,
               SwServer *server,
               const SwFileChange *past,
               GPtrArray *overlaps,
               GError **error)
{
  const SwDocument *now = sw_change_get_document (change, past->path);
  gboolean is_player = sw_world_lock_guards (sw_server_get_layout (server), past->path);
  gboolean has_overlap = FALSE;
  g_autoptr (GBytes) bytes = NULL;

  if (now != NULL && now->bytes == NULL)
    {
      g_propagate_prefixed_error (error, g_error_copy (now->error), "%s: ", now->name);
      return FALSE;
    }

  bytes = take_back (past, now, is_player, &has_overlap);
  if (has_overlap && !g_ptr_array_find_with_equal_func (overlaps, past->path, g_str_equal, NULL))
    g_ptr_array_add (overlaps, g_strdup (past->path));

  if (sw_bytes_equal (bytes, sw_document_get_bytes (now)))
    return TRUE;
  if (bytes != NULL)
    return is_player ? sw_repair_replace_file (change, server, past->path, bytes, error)
                     : sw_change_write_file (change, past->path, bytes, error);

  sw_change_delete_file (change, past->path);

  return TRUE;
}

/* load_changes(), without what is not asked for. */
static GPtrArray *
load_wanted (SwHistory *history, gint64 id, SwSpan span, const char *only, GError **error)
{
  g_autoptr (GPtrArray) changes = load_changes (history, id, span, error);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);

  if (changes == NULL)
    return NULL;

  if (only != NULL)
    keep_only (changes, only);
  if (changes->len == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("Save %s did not change “%s”."),
                   number, only);
      return NULL;
    }

  return g_steal_pointer (&changes);
}

/* Ids are shared by all servers, so the save goes by its name. */
static char *
dup_label (SwHistory *history, gint64 id, SwSpan span)
{
  g_autoptr (GPtrArray) saves = sw_history_list (history, NULL);

  for (guint i = 0; saves != NULL && i < saves->len; i++)
    {
      const SwPastSave *save = saves->pdata[i];

      if (save->id == id && *save->label != '\0')
        return span == SW_SPAN_SINCE && i > 0
                   /* Translators: %s is the name of a save, such as Change “Raditz”. */
                   ? g_strdup_printf (_ ("Take Back, with All Later Saves: %s"), save->label)
                   /* Translators: %s is the name of a save, such as Change “Raditz”. */
                   : g_strdup_printf (_ ("Take Back: %s"), save->label);
    }

  return g_strdup (_ ("Take Back a Save"));
}

static SwChange *
make_change (SwServer *server,
             const char *label,
             const GPtrArray *changes,
             GHashTable *on_disk,
             GPtrArray *overlaps,
             GError **error)
{
  g_autoptr (SwChange) change = NULL;

  sw_server_absorb (server, on_disk);
  change = sw_server_begin (server, label);
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *past = changes->pdata[i];

      /* A backup outlives its repair. */
      if (sw_kind_find (sw_server_get_layout (server), past->path) != SW_KIND (PLAYER_BACKUP) &&
          !add_to_change (change, server, past, overlaps, error))
        return NULL;
    }

  return g_steal_pointer (&change);
}

SwChange *
sw_restore (SwServer *server,
            gint64 id,
            SwSpan span,
            const char *only,
            GPtrArray *overlaps,
            GError **error)
{
  g_autoptr (GPtrArray) changes =
      load_wanted (sw_server_get_history (server), id, span, only, error);
  g_autoptr (GHashTable) on_disk = NULL;
  g_autofree char *label = NULL;

  if (changes == NULL)
    return NULL;

  on_disk = sw_file_changes_read (changes, sw_server_get_layout (server));
  label = dup_label (sw_server_get_history (server), id, span);

  return make_change (server, label, changes, on_disk, overlaps, error);
}

typedef struct
{
  SwJob **slot;
  SwServer *server;
  SwSnapshot *saved;
  SwHistory *history;
  gint64 id;
  SwSpan span;
  char *only;
  GPtrArray *changes;
  SwJobDone done;
  gpointer owner;
  char *label;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_object_unref (job->server);
  sw_snapshot_unref (job->saved);
  sw_history_free (job->history);
  g_free (job->only);
  g_free (job->label);
  g_clear_pointer (&job->changes, g_ptr_array_unref);
  g_free (job);
}

static gpointer
read_files (gpointer input, GCancellable *cancellable, GError **error)
{
  Job *job = input;

  job->changes = load_wanted (job->history, job->id, job->span, job->only, error);
  job->label = dup_label (job->history, job->id, job->span);

  return job->changes != NULL
             ? sw_file_changes_read (job->changes, sw_snapshot_get_layout (job->saved))
             : NULL;
}

static void
on_read (gpointer owner, gpointer result, const GError *error)
{
  const Job *job = owner;
  g_autoptr (GHashTable) on_disk = result;
  g_autoptr (GPtrArray) overlaps = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) failure = NULL;

  /* What was read is older than a save. */
  if (job->saved != sw_server_get_saved_snapshot (job->server))
    {
      sw_restore_start (job->slot, job->server, job->id, job->span, job->only, job->done,
                        job->owner);
      return;
    }

  if (on_disk != NULL)
    change = make_change (job->server, job->label, job->changes, on_disk, overlaps, &failure);
  job->done (job->owner, change != NULL ? &(SwRestoration){ change, overlaps } : NULL,
             error != NULL ? error : failure);
}

void
sw_restore_start (SwJob **slot,
                  SwServer *server,
                  gint64 id,
                  SwSpan span,
                  const char *only,
                  SwJobDone done,
                  gpointer owner)
{
  static const SwJobType type = { read_files, free_job, (GDestroyNotify) g_hash_table_unref };
  Job *job = g_new (Job, 1);

  *job = (Job){ slot,
                g_object_ref (server),
                sw_snapshot_ref (sw_server_get_saved_snapshot (server)),
                sw_history_fork (sw_server_get_history (server)),
                id,
                span,
                g_strdup (only),
                NULL,
                done,
                owner };
  sw_job_start (slot, &type, job, on_read, job);
}
