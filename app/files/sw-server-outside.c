/* What happens to the edits when the files change underneath them. */

#include "config.h"

#include "files/sw-server-private.h"

#include <glib/gi18n.h>

/* Undo must not put back bytes older than what the other program has written, so each step gets
 * the outside change too. The way back ends at the first step where the two overlap. */
static void
rebase_steps (GQueue *steps, const char *path, const SwDocument *base, const SwDocument *found)
{
  guint n_kept = 0;

  for (const GList *l = steps->head; l != NULL; l = l->next, n_kept++)
    {
      GHashTable *documents = ((const SwStep *) l->data)->documents;
      g_autoptr (SwDocument) merged = NULL;
      gboolean overlaps = FALSE;
      gpointer old;

      if (!g_hash_table_lookup_extended (documents, path, NULL, &old))
        continue;

      merged = sw_reconcile (base, old, found, SW_SIDE_MINE, &overlaps);
      if (overlaps)
        break;
      g_hash_table_insert (documents, g_strdup (path), g_steal_pointer (&merged));
    }

  while (steps->length > n_kept)
    sw_step_free (g_queue_pop_tail (steps));
}

/* New documents for both snapshots, applied together. */
typedef struct
{
  GHashTable *saved;
  GHashTable *current;
} Update;

static Update
begin_update (void)
{
  return (Update){ sw_document_table_new (), sw_document_table_new () };
}

static void
take_in (SwServer *self,
         Update *update,
         const char *path,
         const SwDocument *found,
         const SwDocument *merged)
{
  const SwDocument *base = sw_snapshot_lookup (self->saved, path);

  if (found == NULL && sw_document_get_bytes (base) != NULL &&
      sw_snapshot_lookup (self->current, path) != NULL)
    g_hash_table_insert (self->vanished, g_strdup (path), sw_document_ref (base));
  else
    g_hash_table_remove (self->vanished, path);

  rebase_steps (&self->undo_steps, path, base, found);
  rebase_steps (&self->redo_steps, path, base, found);
  g_hash_table_insert (update->saved, g_strdup (path), sw_document_ref (found));
  g_hash_table_insert (update->current, g_strdup (path), sw_document_ref (merged));
  g_hash_table_remove (self->conflicts, path);
}

static SwSnapshot *
dup_updated (const SwSnapshot *snapshot, GHashTable *changes)
{
  return g_hash_table_size (changes) > 0 ? sw_snapshot_derive (snapshot, changes)
                                         : sw_snapshot_ref (snapshot);
}

/* Returns: how many saved files it has replaced. */
static guint
end_update (SwServer *self, Update *update)
{
  g_autoptr (GHashTable) saved_changes = update->saved;
  g_autoptr (GHashTable) current_changes = update->current;
  g_autoptr (SwSnapshot) old_saved = self->saved;
  g_autoptr (SwSnapshot) current = dup_updated (self->current, current_changes);

  self->saved = dup_updated (old_saved, saved_changes);
  sw_server_move_to (self, current);

  return g_hash_table_size (saved_changes);
}

static gboolean
is_unreadable (const SwDocument *document)
{
  return document != NULL && document->bytes == NULL;
}

static void
absorb_file (SwServer *self, Update *update, const char *path, const SwDocument *found)
{
  const SwDocument *base = sw_snapshot_lookup (self->saved, path);
  const SwDocument *mine = sw_snapshot_lookup (self->current, path);
  g_autoptr (SwDocument) merged = NULL;
  gboolean overlaps = FALSE;

  /* An edit waits for its file to become readable again, and saving says why it is not. */
  if (is_unreadable (found) && (is_unreadable (base) || !sw_document_equal (base, mine)))
    return;

  if (sw_document_equal (base, found))
    {
      g_hash_table_remove (self->conflicts, path);
      return;
    }

  merged = sw_reconcile (base, mine, found, SW_SIDE_MINE, &overlaps);
  if (overlaps)
    g_hash_table_insert (self->conflicts, g_strdup (path), sw_document_ref (found));
  else
    take_in (self, update, path, found, merged);
}

guint
sw_server_absorb (SwServer *self, GHashTable *found)
{
  Update update = begin_update ();
  GHashTableIter iter;
  gpointer path;
  gpointer document;

  g_hash_table_iter_init (&iter, found);
  while (g_hash_table_iter_next (&iter, &path, &document))
    absorb_file (self, &update, path, document);

  return end_update (self, &update);
}

static SwDocument *
read_file (const SwLayout *layout, const char *path)
{
  g_autofree char *filename = sw_layout_dup_filename (layout, path);

  return sw_document_load_if_there (path, filename);
}

GHashTable *
sw_file_changes_read (const GPtrArray *changes, const SwLayout *layout)
{
  GHashTable *found = sw_document_table_new ();

  for (guint i = 0; i < changes->len; i++)
    {
      const char *path = ((const SwFileChange *) changes->pdata[i])->path;

      g_hash_table_insert (found, g_strdup (path), read_file (layout, path));
    }

  return found;
}

void
sw_server_adopt (SwServer *self, const char *path)
{
  g_autoptr (GHashTable) found = sw_document_table_new ();

  /* What our own save has put there is no outside change, and may yet be taken back. */
  if (self->saving != NULL &&
      g_ptr_array_find_with_equal_func (self->saving, path, g_str_equal, NULL))
    return;

  g_hash_table_insert (found, g_strdup (path), read_file (sw_server_get_layout (self), path));
  sw_server_absorb (self, found);
}

static SwDocument *
new_version (const char *path, GBytes *bytes)
{
  return bytes != NULL ? sw_document_new (path, bytes) : NULL;
}

/* Goes back to the moment of the edits, and lets the disk catch up as an outside change. */
void
sw_server_resume (SwServer *self, const GPtrArray *edits, GHashTable *on_disk, const char *label)
{
  SwStep *step = sw_step_new (label);
  Update update = begin_update ();

  for (guint i = 0; i < edits->len; i++)
    {
      const SwFileChange *edit = edits->pdata[i];
      g_autoptr (SwDocument) base = new_version (edit->path, edit->before);

      g_hash_table_insert (step->documents, g_strdup (edit->path), sw_document_ref (base));
      g_hash_table_insert (update.saved, g_strdup (edit->path), sw_document_ref (base));
      g_hash_table_insert (update.current, g_strdup (edit->path),
                           new_version (edit->path, edit->after));
    }

  g_queue_push_head (&self->undo_steps, step);
  end_update (self, &update);
  sw_server_absorb (self, on_disk);
}

/* Deleted files */

/* Returns: (transfer container) (element-type SwDocument) */
static GPtrArray *
list_vanished (SwServer *self)
{
  GPtrArray *documents = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer path;
  gpointer document;

  g_hash_table_iter_init (&iter, self->vanished);
  while (g_hash_table_iter_next (&iter, &path, &document))
    if (sw_snapshot_lookup (self->current, path) == NULL)
      g_ptr_array_add (documents, document);

  return documents;
}

guint
sw_server_count_vanished (SwServer *self)
{
  g_autoptr (GPtrArray) documents = list_vanished (self);

  return documents->len;
}

void
sw_server_revive (SwServer *self)
{
  g_autoptr (GPtrArray) documents = list_vanished (self);
  g_autoptr (SwChange) change = sw_server_begin (self, _ ("Bring Back Deleted Files"));

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];

      sw_change_write_file (change, document->path, document->bytes, NULL);
    }
  sw_server_commit (self, change);
}

/* Conflicts */

static SwDocument *
merge_conflict (SwServer *self, const char *path, SwSide winner)
{
  gboolean overlaps;

  return sw_reconcile (sw_snapshot_lookup (self->saved, path),
                       sw_snapshot_lookup (self->current, path),
                       g_hash_table_lookup (self->conflicts, path), winner, &overlaps);
}

guint
sw_server_count_conflicts (SwServer *self)
{
  return g_hash_table_size (self->conflicts);
}

GPtrArray *
sw_server_dup_conflicts (SwServer *self)
{
  g_autoptr (GList) paths =
      g_list_sort (g_hash_table_get_keys (self->conflicts), (GCompareFunc) g_strcmp0);
  GPtrArray *conflicts = sw_file_changes_new ();

  for (const GList *l = paths; l != NULL; l = l->next)
    {
      g_autoptr (SwDocument) theirs = merge_conflict (self, l->data, SW_SIDE_THEIRS);
      g_autoptr (SwDocument) mine = merge_conflict (self, l->data, SW_SIDE_MINE);

      sw_file_changes_add (conflicts, l->data, sw_document_get_bytes (theirs),
                           sw_document_get_bytes (mine));
    }

  return conflicts;
}

void
sw_server_resolve (SwServer *self, const char *path, SwSide winner)
{
  g_autoptr (SwDocument) found = sw_document_ref (g_hash_table_lookup (self->conflicts, path));
  g_autoptr (SwDocument) chosen = NULL;
  g_autoptr (SwDocument) other = NULL;
  Update update;
  SwStep *step;

  if (!g_hash_table_contains (self->conflicts, path))
    return;

  chosen = merge_conflict (self, path, winner);
  other = merge_conflict (self, path, winner == SW_SIDE_MINE ? SW_SIDE_THEIRS : SW_SIDE_MINE);
  update = begin_update ();
  take_in (self, &update, path, found, chosen);

  step =
      sw_step_new (winner == SW_SIDE_MINE ? _ ("Keep My Version") : _ ("Take the Other Version"));
  g_hash_table_insert (step->documents, g_strdup (path), g_steal_pointer (&other));
  g_queue_push_head (&self->undo_steps, step);
  g_queue_clear_full (&self->redo_steps, sw_step_free);
  sw_server_end_merging (self);
  end_update (self, &update);
}
