#include "config.h"

#include "host/sw-pull-private.h"

#include "files/sw-reconcile.h"
#include "files/sw-save.h"
#include "files/sw-world-lock.h"
#include "host/sw-notes.h"

#include <glib/gi18n.h>

typedef struct
{
  SwPull *pull;
  const SwOrigin *origin;
  GHashTable *winners;
  GPtrArray *changes; /* to the copy */
  GPtrArray *taken;   /* each @after is what the host has */
} Merging;

/* The game's newer word stands: a repair is made again in a moment, and progress is not. */
static GBytes *
merge_player (Merging *self, const char *path, GBytes *base, GBytes *mine, GBytes *theirs)
{
  gboolean overlaps;
  GBytes *merged = sw_reconcile_bytes (path, base, mine, theirs, SW_SIDE_THEIRS, &overlaps);
  g_autofree char *shown = sw_wire_dup_shown (path);

  if (!overlaps)
    return merged;

  g_bytes_unref (merged);
  g_ptr_array_add (self->pull->notices,
                   g_strdup_printf (_ ("The repair of “%s” is dropped, because the player has "
                                       "changed the same thing since. Repair them again if they "
                                       "still need it."),
                                    shown));

  return theirs != NULL ? g_bytes_ref (theirs) : NULL;
}

/* Returns: FALSE for a conflict. */
static gboolean
merge_content (Merging *self,
               const char *path,
               GBytes *base,
               GBytes *mine,
               GBytes *theirs,
               GBytes **merged)
{
  gpointer winner = GINT_TO_POINTER (SW_SIDE_MINE);
  gboolean is_decided =
      self->winners != NULL && (g_hash_table_lookup_extended (self->winners, path, NULL, &winner) ||
                                g_hash_table_lookup_extended (self->winners, "", NULL, &winner));
  g_autoptr (GBytes) other = NULL;
  gboolean overlaps;

  *merged = sw_reconcile_bytes (path, base, mine, theirs, GPOINTER_TO_INT (winner), &overlaps);
  if (!overlaps || is_decided)
    return TRUE;

  other = sw_reconcile_bytes (path, base, mine, theirs, SW_SIDE_THEIRS, &overlaps);
  sw_file_changes_add (self->pull->conflicts, path, other, *merged);

  return FALSE;
}

static gboolean
merge_file (Merging *self, const char *path, GBytes *theirs, GError **error)
{
  const SwLayout *layout = self->pull->layout;
  GBytes *base = sw_origin_find_base (self->origin, path, theirs);
  g_autoptr (GBytes) mine = NULL;
  g_autoptr (GBytes) merged = NULL;

  if (!sw_origin_read_file (layout, path, &mine, error))
    return FALSE;

  if (sw_world_lock_guards (layout, path))
    merged = merge_player (self, path, base, mine, theirs);
  else if (!merge_content (self, path, base, mine, theirs, &merged))
    return TRUE;

  sw_file_changes_add (self->taken, path, NULL, theirs);
  if (!sw_bytes_equal (mine, merged))
    {
      sw_file_changes_add (self->changes, path, mine, merged);
      g_ptr_array_add (self->pull->files, g_strdup (path));
    }

  return TRUE;
}

/* Takes the new files out of @changes. */
static gboolean
create_files (const SwLayout *layout, GPtrArray *changes, GError **error)
{
  for (guint i = changes->len; i-- > 0;)
    {
      const SwFileChange *change = changes->pdata[i];
      g_autofree char *filename = sw_layout_dup_filename (layout, change->path);
      g_autoptr (GError) cause = NULL;

      if (change->before != NULL)
        continue;
      if (!sw_disk_create (filename, change->after, g_get_real_time () / G_USEC_PER_SEC, &cause))
        return sw_fail_writing (filename, cause, error);

      g_ptr_array_remove_index (changes, i);
    }

  return TRUE;
}

/* The record comes last. Ahead of the files, it would make a missing one pass for the owner's
 * deletion, and an old one for their edit. */
gboolean
sw_pull_merge (SwPull *self,
               SwHistory *history,
               GHashTable *found,
               GHashTable *winners,
               gboolean is_first,
               GError **error)
{
  g_autoptr (SwOrigin) origin = sw_origin_load (self->layout, history, error);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (GPtrArray) taken = sw_file_changes_new ();
  g_autoptr (GList) paths = g_list_sort (g_hash_table_get_keys (found), (GCompareFunc) g_strcmp0);
  Merging merging = { self, origin, winners, changes, taken };

  if (origin == NULL)
    return FALSE;

  for (const GList *l = paths; l != NULL; l = l->next)
    if (!merge_file (&merging, l->data, g_hash_table_lookup (found, l->data), error))
      return FALSE;

  return (!is_first || create_files (self->layout, changes, error)) &&
         sw_save (self->layout, history, _ ("Changes From the Host"), changes, error) &&
         sw_origin_record (self->layout, history, taken, error);
}
