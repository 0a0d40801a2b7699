#include "config.h"

#include "tycoon/pages/sw-staging.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-page-file.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
dup_twin_path (const SwSnapshot *snapshot, const SwKind *kind, const SwDocument *page)
{
  g_autofree char *folder = sw_kind_dup_folder (kind, sw_snapshot_get_layout (snapshot));

  return g_strconcat (folder, page->name, NULL);
}

static const SwDocument *
find_twin (const SwSnapshot *snapshot, const SwKind *kind, const SwDocument *page)
{
  g_autofree char *path = dup_twin_path (snapshot, kind, page);

  return sw_snapshot_lookup (snapshot, path);
}

static const char *
get_id (const SwJsonNode *entry)
{
  return sw_tycoon_node_get_text (entry, "id");
}

/* Returns: (transfer full): @page's entries by id. */
static GHashTable *
index_entries (const SwDocument *page)
{
  GHashTable *entries = g_hash_table_new (g_str_hash, g_str_equal);

  for (const SwJsonNode *entry = sw_page_file_get_first (page); entry != NULL; entry = entry->next)
    if (get_id (entry) != NULL)
      g_hash_table_insert (entries, (gpointer) get_id (entry), (gpointer) entry);

  return entries;
}

/* Adds how @staged differs from @live, entry by entry. */
static void
compare_entries (const SwDocument *live, const SwDocument *staged, GArray *differences)
{
  g_autoptr (GHashTable) live_entries = index_entries (live);
  g_autoptr (GHashTable) staged_entries = index_entries (staged);

  for (const SwJsonNode *entry = sw_page_file_get_first (live); entry != NULL; entry = entry->next)
    {
      const SwJsonNode *twin =
          get_id (entry) != NULL ? g_hash_table_lookup (staged_entries, get_id (entry)) : entry;
      const SwStagedDifference difference = { twin != NULL ? SW_STAGED_CHANGED : SW_STAGED_MISSING,
                                              live, staged, entry, twin };

      if (!sw_json_node_equal (entry, twin))
        g_array_append_val (differences, difference);
    }

  for (const SwJsonNode *entry = sw_page_file_get_first (staged); entry != NULL;
       entry = entry->next)
    {
      const SwStagedDifference difference = { SW_STAGED_ADDED, live, staged, NULL, entry };

      if (get_id (entry) != NULL && !g_hash_table_contains (live_entries, get_id (entry)))
        g_array_append_val (differences, difference);
    }
}

GArray *
sw_staging_compare (const SwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) live_pages = sw_tycoon_list_pages (snapshot, SW_KIND (PAGE));
  g_autoptr (GPtrArray) staged_pages = sw_tycoon_list_pages (snapshot, SW_KIND (STAGED_PAGE));
  GArray *differences = g_array_new (FALSE, FALSE, sizeof (SwStagedDifference));

  for (guint i = 0; staged_pages->len > 0 && i < live_pages->len; i++)
    {
      const SwDocument *live = g_ptr_array_index (live_pages, i);
      const SwDocument *staged = find_twin (snapshot, SW_KIND (STAGED_PAGE), live);
      const SwStagedDifference whole = { staged != NULL ? SW_STAGED_CHANGED : SW_STAGED_MISSING,
                                         live, staged };

      if (sw_document_equal (live, staged))
        continue;

      if (staged != NULL && live->json != NULL && staged->json != NULL)
        compare_entries (live, staged, differences);
      else
        g_array_append_val (differences, whole);
    }

  for (guint i = 0; i < staged_pages->len; i++)
    {
      const SwStagedDifference whole = { SW_STAGED_ADDED, NULL,
                                         g_ptr_array_index (staged_pages, i) };

      if (find_twin (snapshot, SW_KIND (PAGE), whole.staged_page) == NULL)
        g_array_append_val (differences, whole);
    }

  return differences;
}

static char *
dup_differing_keys (const SwJsonNode *one, const SwJsonNode *other)
{
  GString *keys = g_string_new (NULL);

  for (guint side = 0; side < 2; side++)
    for (const SwJsonNode *member = (side == 0 ? one : other)->first; member != NULL;
         member = member->next)
      if (side == 0 ? !sw_json_node_equal (member, sw_json_node_get_member (other, member->key))
                    : sw_json_node_get_member (one, member->key) == NULL)
        g_string_append_printf (keys, "%s%s", keys->len > 0 ? ", " : "", member->key);

  return g_string_free (keys, FALSE);
}

char *
sw_staging_describe (const SwStagedDifference *difference)
{
  const SwJsonNode *entry = difference->live != NULL ? difference->live : difference->staged;
  const SwDocument *page =
      difference->live_page != NULL ? difference->live_page : difference->staged_page;
  const char *name = sw_tycoon_node_get_text (entry, "name") != NULL
                         ? sw_tycoon_node_get_text (entry, "name")
                     : entry != NULL ? get_id (entry)
                                     : page->name;
  g_autofree char *keys = NULL;

  if (difference->kind == SW_STAGED_MISSING)
    return g_strdup_printf (
        _ ("The web panel’s copy lacks “%s”, so its next publish removes that from the server."),
        name);
  if (difference->kind == SW_STAGED_ADDED)
    return g_strdup_printf (
        _ ("“%s” is only in the web panel’s copy, and is not live until that is published."), name);

  keys = difference->live != NULL && difference->staged != NULL
             ? dup_differing_keys (difference->live, difference->staged)
             : g_strdup ("…");

  return g_strdup_printf (
      _ ("“%s” differs in the web panel’s copy (%s), which replaces it at the next publish."), name,
      keys);
}

/* @entry: (nullable): NULL removes the entry @id */
static gboolean
put_entry (SwChange *change,
           const char *path,
           const char *id,
           const SwDocument *source,
           const SwJsonNode *entry,
           GError **error)
{
  const SwJsonNode *present = sw_page_file_find (sw_change_get_document (change, path), id);
  g_autofree char *pointer = sw_json_node_dup_pointer (present);
  g_autofree char *text =
      source != NULL && entry != NULL ? sw_json_dup_source (source->json, entry) : NULL;

  if (text == NULL)
    return pointer == NULL || sw_change_remove (change, path, pointer, error);

  return sw_change_set (change, path, pointer != NULL ? pointer : "/entries/-", text, error);
}

gboolean
sw_staging_settle (SwChange *change,
                   const SwStagedDifference *difference,
                   SwStagingChoice choice,
                   GError **error)
{
  gboolean keeps_live = choice == SW_KEEP_LIVE;
  const SwDocument *source = keeps_live ? difference->live_page : difference->staged_page;
  const SwJsonNode *either = difference->live != NULL ? difference->live : difference->staged;
  g_autofree char *path = dup_twin_path (
      sw_change_get_base (change), keeps_live ? SW_KIND (STAGED_PAGE) : SW_KIND (PAGE),
      difference->live_page != NULL ? difference->live_page : difference->staged_page);

  if (either != NULL)
    return put_entry (change, path, get_id (either), source,
                      keeps_live ? difference->live : difference->staged, error);

  if (source == NULL)
    sw_change_delete_file (change, path);
  else if (source->bytes == NULL)
    g_propagate_error (error, g_error_copy (source->error));

  return source == NULL ||
         (source->bytes != NULL && sw_change_write_file (change, path, source->bytes, error));
}

/* Following */

/* Makes the members that differ between @old and @new so in the object at @pointer too. */
static void
follow_members (SwChange *change,
                const char *path,
                const char *pointer,
                const SwDocument *source,
                const SwJsonNode *old,
                const SwJsonNode *new)
{
  for (const SwJsonNode *member = sw_json_node_get_child (old, 0); member != NULL;
       member = member->next)
    {
      g_autofree char *place = sw_json_pointer_join (pointer, member->key);

      if (sw_json_node_get_member (new, member->key) == NULL)
        sw_change_remove (change, path, place, NULL);
    }

  for (const SwJsonNode *member = sw_json_node_get_child (new, 0); member != NULL;
       member = member->next)
    {
      const SwJsonNode *before = sw_json_node_get_member (old, member->key);
      g_autofree char *place = sw_json_pointer_join (pointer, member->key);
      const SwJsonNode *staged = sw_document_lookup (sw_change_get_document (change, path), place);
      g_autofree char *text = NULL;

      if (g_str_equal (place, "/entries") || sw_json_node_equal (before, member) ||
          sw_json_node_equal (staged, member))
        continue;

      if (sw_json_node_is (before, SW_JSON_OBJECT) && member->kind == SW_JSON_OBJECT &&
          sw_json_node_is (staged, SW_JSON_OBJECT))
        follow_members (change, path, place, source, before, member);
      else
        sw_change_set (change, path, place, text = sw_json_dup_source (source->json, member), NULL);
    }
}

static void
follow_page (SwChange *change, const char *path, const SwDocument *old, const SwDocument *new)
{
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (SwStagedDifference));

  follow_members (change, path, "", new, sw_document_lookup (old, ""),
                  sw_document_lookup (new, ""));

  compare_entries (old, new, edits);
  for (guint i = 0; i < edits->len; i++)
    {
      const SwStagedDifference *edit = &g_array_index (edits, SwStagedDifference, i);
      const char *id = get_id (edit->live != NULL ? edit->live : edit->staged);
      g_autofree char *pointer =
          sw_json_node_dup_pointer (sw_page_file_find (sw_change_get_document (change, path), id));

      /* An entry that the panel has deleted stays deleted there. */
      if (edit->kind != SW_STAGED_CHANGED)
        put_entry (change, path, id, new, edit->staged, NULL);
      else if (pointer != NULL)
        follow_members (change, path, pointer, new, edit->live, edit->staged);
    }
}

static gboolean
is_object (const SwDocument *page)
{
  return page != NULL && sw_json_node_is (sw_document_lookup (page, ""), SW_JSON_OBJECT);
}

/* What cannot be repeated is left as a difference, which the checks report. */
void
sw_staging_follow (SwChange *change,
                   const SwSnapshot *before,
                   const SwSnapshot *saved,
                   const GPtrArray *paths)
{
  g_autofree char *folder = sw_kind_dup_folder (SW_KIND (PAGE), sw_snapshot_get_layout (before));
  g_autoptr (GPtrArray) staged_pages = sw_tycoon_list_pages (before, SW_KIND (STAGED_PAGE));

  for (guint i = 0; staged_pages->len > 0 && i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);
      const SwDocument *old = sw_snapshot_lookup (before, path);
      const SwDocument *new = sw_change_get_document (change, path);
      g_autofree char *twin =
          g_str_has_prefix (path, folder)
              ? dup_twin_path (before, SW_KIND (STAGED_PAGE), old != NULL ? old : new)
              : NULL;
      const SwDocument *staged = twin != NULL ? sw_change_get_document (change, twin) : NULL;
      gboolean is_twin_untouched;

      /* A commit that writes both, as a restore does, has said what it wants. */
      if (twin == NULL || !sw_document_equal (staged, sw_snapshot_lookup (before, twin)))
        continue;

      /* While the owner types in the source, a page is often not JSON. */
      if (!sw_document_equal (old, staged) && !is_object (old))
        old = sw_snapshot_lookup (saved, path);

      is_twin_untouched = sw_document_equal (old, staged);
      if (is_twin_untouched && new == NULL)
        sw_change_delete_file (change, twin);
      else if (is_twin_untouched)
        sw_change_write_file (change, twin, new->bytes, NULL);
      else if (is_object (old) && is_object (new) && is_object (staged))
        follow_page (change, twin, old, new);
    }
}
