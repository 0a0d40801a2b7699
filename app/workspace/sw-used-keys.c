#include "workspace/sw-used-keys.h"

#include "dmz/saves/sw-roster.h"
#include "workspace/sw-guard.h"

#include <string.h>

/* A saga quest's key is its number and the id of the saga whose manifest names its folder. Versions
 * of the two come from different saves, so each number counts with every id of that folder. */
typedef struct
{
  const SwLayout *layout;
  SwKeySet *keys;
  GHashTable *manifests; /* from "quests/FOLDER/" to the set of its saga ids */
  GPtrArray *quests;     /* pairs of a path and a number */
} Search;

static gboolean
can_hold_key (const SwLayout *layout, const char *path)
{
  const SwKind *kind = sw_kind_find (layout, path);

  return g_str_has_suffix (path, ".json") && (kind->feeds & SW_FEEDS_STORY) &&
         kind != SW_KIND (DIALOGUE);
}

static void
add_manifest (Search *self, const char *id, const SwDocument *document)
{
  const char *name = sw_json_node_to_string (sw_document_lookup (document, "/questFolder"));
  g_autofree char *folder = g_build_path ("/", "quests", name != NULL ? name : "", "/", NULL);

  sw_key_set_add_saga (self->keys, id);
  if (!g_hash_table_contains (self->manifests, folder))
    g_hash_table_insert (self->manifests, g_strdup (folder),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL));
  g_hash_table_add (g_hash_table_lookup (self->manifests, folder), g_strdup (id));
}

static void
add_document (Search *self, const SwDocument *document)
{
  const char *id = sw_json_node_to_string (sw_document_lookup (document, "/id"));
  const SwKind *kind = sw_kind_find (self->layout, document->path);

  if (id == NULL || !can_hold_key (self->layout, document->path))
    return;

  if (kind == SW_KIND (SAGA))
    add_manifest (self, id, document);
  else if (kind == SW_KIND (SIDE_QUEST))
    sw_key_set_add_quest (self->keys, id, document->path);
  else
    {
      g_ptr_array_add (self->quests, g_strdup (document->path));
      g_ptr_array_add (self->quests,
                       g_strdup_printf ("%" G_GINT64_FORMAT, g_ascii_strtoll (id, NULL, 10)));
    }
}

static void
add_version (Search *self, const char *path, GBytes *bytes)
{
  g_autoptr (SwDocument) document =
      bytes != NULL && can_hold_key (self->layout, path) ? sw_document_new (path, bytes) : NULL;

  if (document != NULL)
    add_document (self, document);
}

static gboolean
touches_keys (const SwLayout *layout, const SwPastSave *save)
{
  for (guint i = 0; i < save->paths->len; i++)
    if (can_hold_key (layout, save->paths->pdata[i]))
      return TRUE;

  return FALSE;
}

static void
add_history (Search *self)
{
  g_autoptr (SwHistory) history = sw_history_new (self->layout);
  g_autoptr (GPtrArray) saves = sw_history_list (history, NULL);

  for (guint i = 0; saves != NULL && i < saves->len; i++)
    {
      const SwPastSave *save = saves->pdata[i];
      g_autoptr (GPtrArray) changes = touches_keys (self->layout, save)
                                          ? sw_history_load (history, save->id, SW_SPAN_ONE, NULL)
                                          : NULL;

      for (guint j = 0; changes != NULL && j < changes->len; j++)
        {
          const SwFileChange *change = changes->pdata[j];

          add_version (self, change->path, change->before);
          add_version (self, change->path, change->after);
        }
    }
}

static void
add_saga_quest (Search *self, const char *path, const char *number)
{
  const char *inside = path + strlen (self->layout->story);

  for (const char *slash = strchr (inside, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *folder = g_strndup (inside, slash + 1 - inside);
      GHashTable *sagas = g_hash_table_lookup (self->manifests, folder);
      g_autoptr (GList) ids = sagas != NULL ? g_hash_table_get_keys (sagas) : NULL;

      for (const GList *id = ids; id != NULL; id = id->next)
        {
          g_autofree char *key = g_strconcat (id->data, ":", number, NULL);

          sw_key_set_add_quest (self->keys, key, path);
        }
    }
}

SwKeySet *
sw_used_keys_of_files (const SwSnapshot *snapshot)
{
  const SwLayout *layout = sw_snapshot_get_layout (snapshot);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, layout->story, "");
  g_autoptr (GPtrArray) quests = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) manifests =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  Search search = { layout, sw_key_set_new (), manifests, quests };

  for (guint i = 0; i < documents->len; i++)
    add_document (&search, documents->pdata[i]);
  add_history (&search);
  for (guint i = 0; i < quests->len; i += 2)
    add_saga_quest (&search, quests->pdata[i], quests->pdata[i + 1]);

  return search.keys;
}

static gpointer
gather (gpointer input, GCancellable *cancellable, GError **error)
{
  const SwGuard *guard = input;
  SwKeySet *keys = sw_used_keys_of_files (guard->assembler->saved);
  g_autoptr (SwSaves) saves = sw_saves_new (guard->assembler->newest->story, guard->database);
  g_autoptr (SwRoster) roster = sw_roster_new (saves, NULL, cancellable);

  for (guint i = 0; roster != NULL && i < roster->n_rows; i++)
    sw_roster_row_add_keys (&roster->rows[i], keys);

  return keys;
}

SwKeySet *
sw_used_keys_gather (SwWorkspace *workspace, SwDatabase *database)
{
  g_autoptr (SwGuard) guard = sw_guard_new (workspace, database);

  return gather (guard, NULL, NULL);
}

void
sw_used_keys_start (SwJob **slot, SwWorkspace *workspace, SwJobDone done, gpointer owner)
{
  static const SwJobType type = { gather, (GDestroyNotify) sw_guard_free,
                                  (GDestroyNotify) sw_key_set_free };

  sw_job_start (slot, &type, sw_guard_new (workspace, NULL), done, owner);
}
