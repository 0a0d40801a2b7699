#include "config.h"

#include "tycoon/pages/sw-page-file.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SwTycoon
{
  SwSnapshot *snapshot;
  SwBlueprints *blueprints;
  SwCatalog *catalog;

  GHashTable *readings; /* by document */
  GPtrArray *pages;
  GPtrArray *entries;
  GPtrArray *by_kind[SW_N_TYCOON_KINDS];
  GHashTable *by_id;
  GHashTable *named_by_animals; /* a set of ids */
};

static void
add_entry (SwTycoon *self, const SwTycoonEntry *entry, GPtrArray *problems)
{
  const SwTycoonEntry *holder = sw_tycoon_find_entry (self, entry->id);
  const SwDocument *document = entry->page->document;

  if (holder != NULL)
    sw_report_add (
        &(const SwReport){ problems, document->path, document->json, entry->id },
        SW_CODE_DUPLICATE_ID, sw_json_node_get_member (entry->node, "id"),
        _ ("“%s” is the id of an entry in %s too. Typewriter finds only one of them, by chance."),
        entry->id, holder->page->document->name);

  g_hash_table_insert (self->by_id, (gpointer) entry->id, (gpointer) entry);
  g_ptr_array_add (self->entries, (gpointer) entry);
  g_ptr_array_add (self->by_kind[entry->kind], (gpointer) entry);
  for (guint i = 0; entry->kind == SW_TYCOON_ANIMAL && i < entry->n_references; i++)
    if (entry->references[i].kind == SW_ID_ENTRY)
      g_hash_table_add (self->named_by_animals, (gpointer) entry->references[i].id);
}

SwTycoon *
sw_tycoon_load (const SwSnapshot *snapshot,
                SwBlueprints *blueprints,
                SwCatalog *catalog,
                const SwTycoon *previous,
                GPtrArray *problems)
{
  SwTycoon *self = g_atomic_rc_box_new0 (SwTycoon);
  g_autoptr (GPtrArray) documents = sw_tycoon_list_pages (snapshot, SW_KIND (PAGE));
  gboolean can_reuse =
      previous != NULL && previous->blueprints == blueprints && previous->catalog == catalog;

  self->snapshot = sw_snapshot_ref (snapshot);
  self->blueprints = sw_blueprints_ref (blueprints);
  self->catalog = sw_catalog_ref (catalog);
  self->readings = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sw_page_reading_unref);
  self->pages = g_ptr_array_new ();
  self->entries = g_ptr_array_new ();
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->named_by_animals = g_hash_table_new (g_str_hash, g_str_equal);
  for (SwTycoonKind kind = 0; kind < SW_N_TYCOON_KINDS; kind++)
    self->by_kind[kind] = g_ptr_array_new ();

  sw_problem_list_extend (problems, sw_blueprints_get_problems (blueprints));
  for (guint i = 0; i < documents->len; i++)
    {
      SwDocument *document = g_ptr_array_index (documents, i);
      SwPageReading *reading =
          can_reuse ? g_hash_table_lookup (previous->readings, document) : NULL;

      reading = reading != NULL ? sw_page_reading_ref (reading)
                                : sw_page_reading_new (document, blueprints, catalog);
      g_hash_table_insert (self->readings, document, reading);
      g_ptr_array_add (self->pages, &reading->page);
      sw_problem_list_extend (problems, reading->problems);
      for (guint j = 0; j < reading->n_entries; j++)
        add_entry (self, &reading->entries[j], problems);
    }

  return self;
}

static void
clear_zoo (gpointer data)
{
  SwTycoon *self = data;

  for (SwTycoonKind kind = 0; kind < SW_N_TYCOON_KINDS; kind++)
    g_ptr_array_unref (self->by_kind[kind]);
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->named_by_animals);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->pages);
  g_hash_table_unref (self->readings);
  sw_catalog_unref (self->catalog);
  sw_blueprints_unref (self->blueprints);
  sw_snapshot_unref (self->snapshot);
}

SwTycoon *
sw_tycoon_ref (const SwTycoon *self)
{
  return g_atomic_rc_box_acquire ((SwTycoon *) self);
}

void
sw_tycoon_unref (SwTycoon *self)
{
  g_atomic_rc_box_release_full (self, clear_zoo);
}

const SwSnapshot *
sw_tycoon_get_snapshot (const SwTycoon *self)
{
  return self->snapshot;
}

const SwBlueprints *
sw_tycoon_get_blueprints (const SwTycoon *self)
{
  return self->blueprints;
}

const SwCatalog *
sw_tycoon_get_catalog (const SwTycoon *self)
{
  return self->catalog;
}

const GPtrArray *
sw_tycoon_get_pages (const SwTycoon *self)
{
  return self->pages;
}

const GPtrArray *
sw_tycoon_get_entries (const SwTycoon *self)
{
  return self->entries;
}

const GPtrArray *
sw_tycoon_get_kind (const SwTycoon *self, SwTycoonKind kind)
{
  return self->by_kind[kind];
}

SwTycoonGroup
sw_tycoon_get_group (const SwTycoon *self, const SwTycoonEntry *entry)
{
  return entry->kind == SW_TYCOON_OTHER &&
                 g_hash_table_contains (self->named_by_animals, entry->id) &&
                 sw_tycoon_entry_fits (entry, "entity_definition")
             ? SW_TYCOON_GROUP_MODELS
             : sw_tycoon_kind_get_group (entry->kind);
}

const SwTycoonEntry *
sw_tycoon_find_entry (const SwTycoon *self, const char *id)
{
  return id != NULL ? g_hash_table_lookup (self->by_id, id) : NULL;
}

const SwTycoonEntry *
sw_tycoon_find_of_kind (const SwTycoon *self, SwTycoonKind kind, const char *id)
{
  const SwTycoonEntry *entry = sw_tycoon_find_entry (self, id);

  return entry != NULL && entry->kind == kind ? entry : NULL;
}

const SwTycoonEntry *
sw_tycoon_get_first (const SwTycoon *self, SwTycoonKind kind)
{
  return self->by_kind[kind]->len > 0 ? g_ptr_array_index (self->by_kind[kind], 0) : NULL;
}

const SwTycoonEntry *
sw_tycoon_find_entry_at (const SwTycoon *self, const char *path, const char *pointer)
{
  const SwDocument *document = path != NULL ? sw_snapshot_lookup (self->snapshot, path) : NULL;
  const SwPageReading *reading = g_hash_table_lookup (self->readings, document);
  const SwJsonNode *node;

  if (reading == NULL || pointer == NULL || !g_str_has_prefix (pointer, "/entries/"))
    return NULL;

  node = sw_json_node_get_child (sw_document_lookup (document, "/entries"),
                                 g_ascii_strtoull (pointer + strlen ("/entries/"), NULL, 10));
  for (guint i = 0; i < reading->n_entries; i++)
    if (reading->entries[i].node == node)
      return &reading->entries[i];

  return NULL;
}

gboolean
sw_tycoon_has_tycoon (const SwTycoon *self)
{
  for (SwTycoonKind kind = SW_TYCOON_ANIMAL; SW_TYCOON_KIND_IS_TYCOON (kind); kind++)
    if (self->by_kind[kind]->len > 0)
      return TRUE;

  return FALSE;
}

SwDocument *
sw_tycoon_load_artifact (const SwTycoon *self, const SwTycoonEntry *entry)
{
  const SwLayout *layout = sw_snapshot_get_layout (self->snapshot);
  const char *id = sw_tycoon_entry_get_text (entry, "artifactId");
  g_autofree char *path = g_strconcat (layout->typewriter, "assets/artifacts/", id, ".json", NULL);
  g_autofree char *filename = sw_layout_dup_filename (layout, path);

  if (*id == '\0' || strpbrk (id, "/\\") != NULL || !g_file_test (filename, G_FILE_TEST_EXISTS))
    return NULL;

  return sw_document_load (path, filename);
}
