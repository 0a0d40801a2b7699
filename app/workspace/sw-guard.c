#include "workspace/sw-guard.h"

#include "workspace/sw-census.h"
#include "workspace/sw-server-catalog.h"
#include "workspace/sw-used-keys.h"

#include <string.h>

struct _SwGuard
{
  SwContent *content;
  SwLanguage *language;
  SwDatabase *database; /* may be NULL */
};

SwGuard *
sw_guard_new (SwWorkspace *workspace, SwDatabase *database)
{
  SwGuard *self = g_new0 (SwGuard, 1);

  if (database == NULL)
    database = sw_census_get_database (sw_census_get (workspace));

  self->database = database != NULL ? sw_database_ref (database) : NULL;
  self->content = sw_content_ref (sw_workspace_refresh (workspace));
  self->language = sw_language_ref (sw_workspace_get_language (workspace));

  return self;
}

void
sw_guard_free (SwGuard *self)
{
  sw_content_unref (self->content);
  sw_language_unref (self->language);
  g_clear_pointer (&self->database, sw_database_unref);
  g_free (self);
}

static SwCatalog *
dup_catalog (const SwContent *known, const SwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (known->snapshot, snapshot);

  for (guint i = 0; i < paths->len; i++)
    if (sw_server_catalog_depends_on (sw_snapshot_get_layout (snapshot), paths->pdata[i]))
      return sw_server_catalog_new (known->rules, known->assets, snapshot);

  return sw_catalog_ref (known->catalog);
}

SwContent *
sw_guard_assemble (const SwGuard *self, const SwSnapshot *snapshot)
{
  const SwContent *known = self->content;
  g_autoptr (SwCatalog) catalog = NULL;

  if (snapshot == known->snapshot)
    return sw_content_ref (known);

  catalog = dup_catalog (known, snapshot);

  return sw_content_new (snapshot, known->rules, known->assets, catalog, self->language, known);
}

/* @changes: receives what makes the folder @to of @base equal to the folder @from of @copy */
static void
mirror (GHashTable *changes,
        const SwSnapshot *base,
        const char *to,
        const SwSnapshot *copy,
        const char *from)
{
  g_autoptr (GPtrArray) old = sw_snapshot_list (base, to, "");
  g_autoptr (GPtrArray) new = sw_snapshot_list (copy, from, "");

  for (guint i = 0; i < old->len; i++)
    g_hash_table_insert (changes, g_strdup (((const SwDocument *) old->pdata[i])->path), NULL);

  for (guint i = 0; i < new->len; i++)
    {
      const SwDocument *document = new->pdata[i];
      g_autofree char *path = g_strconcat (to, document->path + strlen (from), NULL);

      if (g_str_equal (path, document->path))
        g_hash_table_insert (changes, g_strdup (path), sw_document_ref (document));
      else if (document->bytes != NULL)
        g_hash_table_insert (changes, g_strdup (path), sw_document_new (path, document->bytes));
    }
}

SwContent *
sw_guard_assemble_copy (const SwGuard *self, const SwSnapshot *copy)
{
  const SwSnapshot *base = self->content->snapshot;
  const SwLayout *ours = sw_snapshot_get_layout (base);
  const SwLayout *theirs = sw_snapshot_get_layout (copy);
  g_autoptr (GPtrArray) settings = sw_snapshot_list (copy, theirs->config, "");
  g_autoptr (GHashTable) changes = sw_document_table_new ();
  g_autoptr (SwSnapshot) snapshot = NULL;

  mirror (changes, base, ours->story, copy, theirs->story);
  if (settings->len > 0)
    mirror (changes, base, ours->config, copy, theirs->config);
  snapshot = sw_snapshot_derive (base, changes);

  return sw_guard_assemble (self, snapshot);
}

static gboolean
returns_to_own_key (const SwHarm *harm,
                    const SwKeySet *past,
                    const SwContent *before,
                    const SwContent *after)
{
  const char *path = sw_story_find_quest (before->story, harm->key)->document->path;
  const SwStoryFile *file = sw_story_find_file (after->story, path);

  return file != NULL && file->quest != NULL &&
         sw_key_set_has_quest_at (past, file->quest->key, path);
}

/* Taking a rename back gives players their own progress again, which only the history can tell. */
static void
excuse_returns (GArray *harms, const SwContent *before, const SwContent *after)
{
  g_autoptr (SwKeySet) past = NULL;

  for (guint i = harms->len; i-- > 0;)
    {
      const SwHarm *harm = &g_array_index (harms, SwHarm, i);

      if (harm->kind != SW_HARM_KEY_REUSED)
        continue;

      if (past == NULL)
        past = sw_used_keys_of_files (before->snapshot);
      if (returns_to_own_key (harm, past, before, after))
        g_array_remove_index (harms, i);
    }
}

SwImpact *
sw_guard_compare (const SwGuard *self,
                  const SwContent *before,
                  const SwContent *after,
                  SwImpactScope scope)
{
  g_autoptr (SwSaves) saves = sw_saves_new (before->story, self->database);
  SwImpact *impact = sw_impact_new (before->story, after->story, saves, scope);

  excuse_returns (impact->harms, before, after);

  return impact;
}

SwImpact *
sw_guard_ask (const SwGuard *self, const SwSnapshot *before, const SwSnapshot *after)
{
  g_autoptr (SwContent) old = sw_guard_assemble (self, before);
  g_autoptr (SwContent) new = sw_guard_assemble (self, after);

  return sw_guard_compare (self, old, new, SW_READ_IF_RISKY);
}

gboolean
sw_guard_objects (const SwImpact *impact)
{
  return impact->harms->len > 0 ||
         (impact->is_risky && impact->n_saves > 0 && impact->doubts->len > 0);
}
