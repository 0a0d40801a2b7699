#include "config.h"

#include "workspace/sw-guard.h"

#include "workspace/sw-roster-keeper.h"
#include "workspace/sw-used-keys.h"

#include <glib/gi18n.h>
#include <string.h>

SwGuard *
sw_guard_new (SwWorkspace *workspace, SwDatabase *database)
{
  SwGuard *self = g_new0 (SwGuard, 1);

  if (database == NULL)
    database = sw_roster_keeper_get_database (sw_roster_keeper_get (workspace));

  self->database = database != NULL ? sw_database_ref (database) : NULL;
  sw_workspace_refresh (workspace);
  self->assembler = sw_assembler_new (workspace);

  return self;
}

void
sw_guard_free (SwGuard *self)
{
  sw_assembler_free (self->assembler);
  g_clear_pointer (&self->database, sw_database_unref);
  g_free (self);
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
  const SwSnapshot *base = self->assembler->edited;
  const SwLayout *ours = sw_snapshot_get_layout (base);
  const SwLayout *theirs = sw_snapshot_get_layout (copy);
  g_autoptr (GPtrArray) settings = sw_snapshot_list (copy, theirs->config, "");
  g_autoptr (GPtrArray) pages = sw_snapshot_list_kind (copy, SW_KIND (PAGE));
  g_autoptr (GHashTable) changes = sw_document_table_new ();
  g_autoptr (SwSnapshot) snapshot = NULL;

  mirror (changes, base, ours->story, copy, theirs->story);
  if (settings->len > 0)
    mirror (changes, base, ours->config, copy, theirs->config);
  if (pages->len > 0)
    mirror (changes, base, ours->typewriter, copy, theirs->typewriter);
  snapshot = sw_snapshot_derive (base, changes);

  return sw_assembler_run (self->assembler, snapshot);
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

/* The zoo keeps its players in artifacts, whose format is the plugin's secret. */
static gboolean
has_zoo_save (const SwContent *content, const SwTycoonEntry *entry)
{
  const SwLayout *layout = sw_snapshot_get_layout (content->snapshot);
  const char *id = sw_tycoon_entry_get_text (entry, "artifactId");
  g_autofree char *filename = sw_text_is_blank (id)
                                  ? NULL
                                  : g_strconcat (layout->root, "/", layout->typewriter,
                                                 "assets/artifacts/", id, ".json", NULL);

  return filename != NULL && g_file_test (filename, G_FILE_TEST_EXISTS);
}

static gboolean
keeps_artifact (const SwContent *content, const SwTycoonEntry *artifact)
{
  const GPtrArray *entries = sw_tycoon_get_entries (content->zoo);

  for (guint i = 0; i < entries->len; i++)
    if (g_strcmp0 (sw_tycoon_entry_get_text (entries->pdata[i], "artifactId"),
                   sw_tycoon_entry_get_text (artifact, "artifactId")) == 0)
      return TRUE;

  return FALSE;
}

static guint
count_shifts (const SwContent *content)
{
  guint count = 0;

  for (guint i = 0; i < content->problems->len; i++)
    count += ((const SwProblem *) content->problems->pdata[i])->code == SW_CODE_POSITIONS_SHIFTED;

  return count;
}

static void
add_zoo_doubts (SwImpact *impact, const SwContent *before, const SwContent *after)
{
  const GPtrArray *entries = sw_tycoon_get_entries (before->zoo);
  guint n_doubts = impact->doubts->len;
  guint n_saves = 0;

  for (guint i = 0; before->zoo != after->zoo && i < entries->len; i++)
    {
      g_autofree char *title = NULL;

      if (!has_zoo_save (before, entries->pdata[i]))
        continue;

      n_saves++;
      title = sw_tycoon_entry_dup_title (entries->pdata[i]);
      if (!keeps_artifact (after, entries->pdata[i]))
        g_ptr_array_add (impact->doubts,
                         g_strdup_printf (_ ("The zoo would no longer load what its players have "
                                             "saved in “%s”."),
                                          title));
    }

  if (n_saves > 0 && count_shifts (after) > count_shifts (before))
    g_ptr_array_add (
        impact->doubts,
        g_strdup (_ ("Animals that the zoo’s players have placed would change places.")));
  if (impact->doubts->len > n_doubts)
    {
      impact->is_risky = TRUE;
      impact->n_saves += n_saves;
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
  add_zoo_doubts (impact, before, after);

  return impact;
}

SwImpact *
sw_guard_ask (const SwGuard *self, const SwSnapshot *before, const SwSnapshot *after)
{
  g_autoptr (SwContent) old = sw_assembler_run (self->assembler, before);
  g_autoptr (SwContent) new = sw_assembler_run (self->assembler, after);

  return sw_guard_compare (self, old, new, SW_READ_IF_RISKY);
}

typedef struct
{
  SwGuard *guard;
  SwSnapshot *before;
  SwSnapshot *after;
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  sw_guard_free (question->guard);
  sw_snapshot_unref (question->before);
  sw_snapshot_unref (question->after);
  g_free (question);
}

static gpointer
ask (gpointer input, GCancellable *cancellable, GError **error)
{
  const Question *question = input;

  return sw_guard_ask (question->guard, question->before, question->after);
}

void
sw_guard_start_asking (SwJob **slot,
                       SwWorkspace *workspace,
                       const SwSnapshot *before,
                       const SwSnapshot *after,
                       SwJobDone done,
                       gpointer owner)
{
  static const SwJobType type = { ask, free_question, (GDestroyNotify) sw_impact_free };
  const Question question = { sw_guard_new (workspace, NULL), sw_snapshot_ref (before),
                              sw_snapshot_ref (after) };

  sw_job_start (slot, &type, g_memdup2 (&question, sizeof question), done, owner);
}

gboolean
sw_guard_objects (const SwImpact *impact)
{
  return impact->harms->len > 0 ||
         (impact->is_risky && impact->n_saves > 0 && impact->doubts->len > 0);
}
