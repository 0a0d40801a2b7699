#include "config.h"

#include "files/sw-snapshot.h"

#include "core/sw-parallel.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <string.h>

/* Fewer files than this are not worth another thread. */
#define FILES_PER_THREAD 256

struct _SwSnapshot
{
  SwLayout *layout;
  SwSnapshot *origin;   /* NULL for one that was loaded */
  GPtrArray *documents; /* in byte order of their paths */
  GPtrArray *owned;     /* those of them that the origin does not keep alive */
};

static SwSnapshot *
create (SwLayout *layout, guint n_documents)
{
  SwSnapshot *self = g_atomic_rc_box_new0 (SwSnapshot);

  self->layout = sw_layout_ref (layout);
  self->documents = g_ptr_array_sized_new (n_documents);
  self->owned = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_document_unref);

  return self;
}

static void
take_document (SwSnapshot *self, SwDocument *document)
{
  g_ptr_array_add (self->documents, document);
  g_ptr_array_add (self->owned, document);
}

static const SwDocument *
get_document (const SwSnapshot *self, guint index)
{
  return index < self->documents->len ? g_ptr_array_index (self->documents, index) : NULL;
}

/* Returns: the index of the first document whose path is not before @path. */
static guint
find_position (const SwSnapshot *self, const char *path)
{
  guint low = 0;
  guint high = self->documents->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (strcmp (get_document (self, middle)->path, path) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

typedef struct
{
  const SwLayout *layout;
  GPtrArray *paths;
} Finding;

/* A folder that cannot be listed stands for whatever it may hold. */
static void
add_path (const char *path, gpointer data)
{
  const Finding *finding = data;
  g_autofree char *inside = g_str_has_suffix (path, "/") ? g_strconcat (path, ".json", NULL) : NULL;

  if (!(sw_kind_find (finding->layout, inside != NULL ? inside : path)->flags & SW_KIND_APART))
    g_ptr_array_add (finding->paths, g_strdup (path));
}

GPtrArray *
sw_snapshot_find_paths (const SwLayout *layout)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  Finding finding = { layout, g_ptr_array_new_with_free_func (g_free) };
  const char *walked = NULL;

  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    if (!(kind->flags & SW_KIND_APART))
      g_ptr_array_add (places, strchr (kind->pattern, '*') != NULL
                                   ? sw_kind_dup_folder (kind, layout)
                                   : sw_kind_dup_path (kind, layout, NULL));
  g_ptr_array_sort (places, compare_paths);

  for (guint i = 0; i < places->len; i++)
    {
      const char *place = places->pdata[i];
      g_autofree char *filename = sw_layout_dup_filename (layout, place);

      if (walked != NULL && g_str_has_prefix (place, walked))
        continue;

      if (g_str_has_suffix (place, "/"))
        sw_disk_walk (layout->root, walked = place, add_path, &finding);
      else if (g_file_test (filename, G_FILE_TEST_EXISTS))
        add_path (place, &finding);
    }
  g_ptr_array_sort (finding.paths, compare_paths);

  return finding.paths;
}

typedef struct
{
  const SwLayout *layout;
  const GPtrArray *paths;
  GCancellable *cancellable;
  SwDocument **documents;
} Loading;

static void
load_document (guint index, gpointer data)
{
  Loading *loading = data;
  const char *path = g_ptr_array_index (loading->paths, index);
  g_autofree char *filename = g_strconcat (loading->layout->root, "/", path, NULL);

  if (!g_cancellable_is_cancelled (loading->cancellable))
    loading->documents[index] = sw_document_load (path, filename);
}

SwSnapshot *
sw_snapshot_load (SwLayout *layout, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) paths = sw_snapshot_find_paths (layout);
  g_autoptr (SwSnapshot) self = create (layout, paths->len);
  g_autofree SwDocument **documents = g_new0 (SwDocument *, paths->len + 1);
  Loading loading = { layout, paths, cancellable, documents };

  sw_parallel_for (paths->len, paths->len / FILES_PER_THREAD, load_document, &loading);
  for (guint i = 0; i < paths->len; i++)
    if (documents[i] != NULL)
      take_document (self, documents[i]);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

SwSnapshot *
sw_snapshot_new_empty (SwLayout *layout)
{
  return create (layout, 0);
}

SwSnapshot *
sw_snapshot_new_for_file (SwLayout *layout, const char *path, GBytes *bytes)
{
  SwSnapshot *self = create (layout, 1);

  take_document (self, sw_document_new (path, bytes));

  return self;
}

static void
copy_range (SwSnapshot *self, const SwSnapshot *source, guint start, guint end)
{
  guint length = self->documents->len;

  if (start >= end)
    return;

  g_ptr_array_set_size (self->documents, (int) (length + end - start));
  memcpy (self->documents->pdata + length, source->documents->pdata + start,
          (end - start) * sizeof (gpointer));
}

SwSnapshot *
sw_snapshot_derive (const SwSnapshot *self, GHashTable *changes)
{
  SwSnapshot *derived = create (self->layout, self->documents->len);
  g_autoptr (GList) paths = g_list_sort (g_hash_table_get_keys (changes), (GCompareFunc) strcmp);
  guint copied = 0;

  derived->origin = sw_snapshot_ref (sw_snapshot_get_origin (self));

  for (const GList *l = paths; l != NULL; l = l->next)
    {
      const SwDocument *document = g_hash_table_lookup (changes, l->data);
      guint position = find_position (self, l->data);

      copy_range (derived, self, copied, position);
      copied = position + (sw_snapshot_lookup (self, l->data) != NULL);
      if (document != NULL)
        take_document (derived, sw_document_ref (document));
    }
  copy_range (derived, self, copied, self->documents->len);

  for (guint i = 0; self->origin != NULL && i < self->owned->len; i++)
    if (!g_hash_table_contains (changes, ((SwDocument *) self->owned->pdata[i])->path))
      g_ptr_array_add (derived->owned, sw_document_ref (self->owned->pdata[i]));

  return derived;
}

static void
clear_snapshot (gpointer data)
{
  SwSnapshot *self = data;

  sw_layout_unref (self->layout);
  g_clear_pointer (&self->origin, sw_snapshot_unref);
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->owned);
}

SwSnapshot *
sw_snapshot_ref (const SwSnapshot *self)
{
  return g_atomic_rc_box_acquire ((SwSnapshot *) self);
}

void
sw_snapshot_unref (SwSnapshot *self)
{
  g_atomic_rc_box_release_full (self, clear_snapshot);
}

SwLayout *
sw_snapshot_get_layout (const SwSnapshot *self)
{
  return self->layout;
}

const SwSnapshot *
sw_snapshot_get_origin (const SwSnapshot *self)
{
  return self->origin != NULL ? self->origin : self;
}

const SwDocument *
sw_snapshot_lookup (const SwSnapshot *self, const char *path)
{
  const SwDocument *document = get_document (self, find_position (self, path));

  return document != NULL && g_str_equal (document->path, path) ? document : NULL;
}

const SwDocument *
sw_snapshot_lookup_in (const SwSnapshot *self, const char *folder, const char *rest)
{
  g_autofree char *path = g_strconcat (folder, rest, NULL);

  return sw_snapshot_lookup (self, path);
}

GPtrArray *
sw_snapshot_list (const SwSnapshot *self, const char *folder, const char *rest)
{
  g_autofree char *prefix = g_strconcat (folder, rest, NULL);
  GPtrArray *documents = g_ptr_array_new ();
  const SwDocument *document;

  for (guint i = find_position (self, prefix);
       (document = get_document (self, i)) != NULL && g_str_has_prefix (document->path, prefix);
       i++)
    g_ptr_array_add (documents, (gpointer) document);

  return documents;
}

const SwDocument *
sw_snapshot_lookup_kind (const SwSnapshot *self, const SwKind *kind, const char *name)
{
  g_autofree char *path = sw_kind_dup_path (kind, self->layout, name);

  return sw_snapshot_lookup (self, path);
}

GPtrArray *
sw_snapshot_list_kind (const SwSnapshot *self, const SwKind *kind)
{
  g_autofree char *folder = sw_kind_dup_folder (kind, self->layout);
  GPtrArray *documents = sw_snapshot_list (self, folder, "");
  guint n_kept = 0;

  for (guint i = 0; i < documents->len; i++)
    if (sw_snapshot_find_kind (self, ((const SwDocument *) documents->pdata[i])->path) == kind)
      documents->pdata[n_kept++] = documents->pdata[i];
  g_ptr_array_set_size (documents, (int) n_kept);

  return documents;
}

const SwKind *
sw_snapshot_find_kind (const SwSnapshot *self, const char *path)
{
  return sw_kind_find (self->layout, path);
}

SwFeeds
sw_snapshot_diff_feeds (const SwSnapshot *self, const SwSnapshot *other)
{
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (self, other);
  SwFeeds feeds = 0;

  for (guint i = 0; i < paths->len; i++)
    feeds |= sw_snapshot_find_kind (self, paths->pdata[i])->feeds;

  return feeds;
}

GPtrArray *
sw_snapshot_diff (const SwSnapshot *self, const SwSnapshot *other)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  guint i = 0;
  guint j = 0;

  for (;;)
    {
      const SwDocument *ours = get_document (self, i);
      const SwDocument *theirs = get_document (other, j);
      int order = 0;

      if (ours == NULL && theirs == NULL)
        return paths;

      if (ours == NULL || theirs == NULL)
        order = ours == NULL ? 1 : -1;
      else if (ours != theirs)
        order = strcmp (ours->path, theirs->path);

      if (order != 0 || !sw_document_equal (ours, theirs))
        g_ptr_array_add (paths, g_strdup (order > 0 ? theirs->path : ours->path));
      i += order <= 0;
      j += order >= 0;
    }
}

gboolean
sw_snapshot_offer_json_name (const SwSnapshot *self, const SwDocument *document, SwProblem *problem)
{
  g_autofree char *lower = g_ascii_strdown (document->name, -1);
  const char *suffix = strstr (lower, ".json");
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  g_autofree char *label = NULL;

  if (g_strcmp0 (suffix, ".json") != 0 && g_strcmp0 (suffix, ".json.txt") != 0)
    return FALSE;

  name = g_strdup_printf ("%.*s.json", (int) (suffix - lower), document->name);
  path = g_strdup_printf ("%.*s%s", (int) (document->name - document->path), document->path, name);
  label = g_strdup_printf (_ ("Rename to %s"), name);

  /* Notepad adds ".txt" unasked, but so does an owner who parks a draft. */
  if (sw_snapshot_lookup (self, path) == NULL)
    sw_problem_set_fix (problem, SW_FIX_RENAME_FILE,
                        g_str_equal (suffix, ".json") ? SW_FIX_CERTAIN : SW_FIX_GUESS, label, NULL,
                        path);

  return TRUE;
}
