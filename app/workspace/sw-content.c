#include "workspace/sw-content.h"

#include "story/sw-check.h"
#include "story/sw-describe.h"
#include "story/sw-translations.h"
#include "tycoon/sw-zoo-check.h"
#include "workspace/sw-silence.h"
#include "workspace/sw-slips.h"

#include <string.h>

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  return sw_problem_compare (*(const SwProblem *const *) a, *(const SwProblem *const *) b);
}

SwContent *
sw_content_new (const SwSnapshot *snapshot,
                const SwRules *rules,
                SwAssets *assets,
                SwCatalog *catalog,
                SwLanguage *language,
                const SwContent *previous)
{
  SwContent *self = g_atomic_rc_box_new0 (SwContent);
  SwStorySources sources;

  self->rules = rules;
  self->snapshot = sw_snapshot_ref (snapshot);
  self->catalog = sw_catalog_ref (catalog);
  self->problems = sw_problem_list_new ();
  self->silenced = sw_problem_list_new ();
  self->assets = sw_assets_ref (assets);
  sw_problem_list_extend (self->problems, assets->problems);
  self->language = sw_translations_load_fallback (snapshot, language, self->problems);
  self->settings = sw_settings_load (snapshot, rules, self->problems);

  sources = (SwStorySources){ rules, self->snapshot, catalog, self->settings, self->language };
  self->story = sw_story_load (&sources, previous != NULL ? previous->story : NULL, self->problems);
  sw_story_check (self->story, self->problems);

  self->zoo = sw_zoo_load (snapshot, assets->blueprints, catalog,
                           previous != NULL ? previous->zoo : NULL, self->problems);
  sw_zoo_check (self->zoo, self->problems);
  self->zoo_rules = sw_zoo_rules_new (self->zoo);
  sw_problem_list_extend (self->problems, self->zoo_rules->problems);

  sw_slips_check (snapshot, self->problems);
  sw_silence_filter (snapshot, self->problems, self->silenced);
  g_ptr_array_sort (self->silenced, compare_problems);
  g_ptr_array_sort (self->problems, compare_problems);
  for (guint i = 0; i < self->problems->len; i++)
    self->n_problems[((const SwProblem *) g_ptr_array_index (self->problems, i))->severity]++;

  return self;
}

static void
clear_content (gpointer data)
{
  SwContent *self = data;

  g_ptr_array_unref (self->silenced);
  g_ptr_array_unref (self->problems);
  sw_zoo_rules_unref (self->zoo_rules);
  sw_zoo_unref (self->zoo);
  sw_story_unref (self->story);
  sw_language_unref (self->language);
  sw_settings_unref (self->settings);
  sw_catalog_unref (self->catalog);
  sw_assets_unref (self->assets);
  sw_snapshot_unref (self->snapshot);
}

SwContent *
sw_content_ref (const SwContent *self)
{
  return g_atomic_rc_box_acquire ((SwContent *) self);
}

void
sw_content_unref (SwContent *self)
{
  g_atomic_rc_box_release_full (self, clear_content);
}

SwProblem *const *
sw_content_get_problems (const SwContent *self, const char *path, guint *n_problems)
{
  SwProblem *const *problems = (SwProblem *const *) self->problems->pdata;
  guint low = 0;
  guint high = self->problems->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_strcmp0 (problems[middle]->file, path) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  while (high < self->problems->len && g_strcmp0 (problems[high]->file, path) == 0)
    high++;
  *n_problems = high - low;

  return *n_problems > 0 ? problems + low : NULL;
}

char *
sw_content_describe_id (const SwContent *self, SwIdKind kind, const char *id)
{
  const SwZooEntry *entry = kind == SW_ID_ENTRY ? sw_zoo_find_entry (self->zoo, id) : NULL;

  return entry != NULL ? sw_zoo_entry_dup_title (entry) : sw_describe_id (self->story, kind, id);
}

guint
sw_content_count_entry_problems (const SwContent *self, const SwZooEntry *entry, SwSeverity *worst)
{
  const char *path = entry->page->document->path;
  guint n_problems = 0;
  SwProblem *const *problems = sw_content_get_problems (self, path, &n_problems);
  guint count = 0;

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->severity > SW_SEVERITY_NOTE &&
        g_strcmp0 (problems[i]->subject, entry->id) == 0)
      {
        *worst = count == 0 ? problems[i]->severity : MAX (*worst, problems[i]->severity);
        count++;
      }

  return count;
}
