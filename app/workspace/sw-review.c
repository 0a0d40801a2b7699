#include "config.h"

#include "workspace/sw-review.h"

#include "dmz/saves/sw-repair.h"
#include "files/sw-world-lock.h"
#include "host/sw-login.h"
#include "tycoon/pages/sw-tycoon-saving.h"
#include "workspace/sw-guard.h"

#include <glib/gi18n.h>

/* Without its place, which any edit above it moves. */
static char *
dup_identity (const SwProblem *problem)
{
  const char *owner = problem->subject != NULL ? problem->subject : problem->file;

  return g_strdup_printf ("%d %s %s", problem->code, owner != NULL ? owner : "", problem->message);
}

/* Returns: (transfer full): the problems of @severity that @content has and @other has not. */
static GPtrArray *
subtract (const SwContent *content, const SwContent *other, SwSeverity severity)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *rest = sw_problem_list_new ();

  for (guint i = 0; i < other->problems->len; i++)
    {
      char *identity = dup_identity (other->problems->pdata[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, identity));

      g_hash_table_insert (counts, identity, GUINT_TO_POINTER (count + 1));
    }

  for (guint i = 0; i < content->problems->len; i++)
    {
      SwProblem *problem = content->problems->pdata[i];
      g_autofree char *identity = dup_identity (problem);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, identity));

      if (count > 0)
        g_hash_table_insert (counts, g_steal_pointer (&identity), GUINT_TO_POINTER (count - 1));
      else if (problem->severity == severity)
        g_ptr_array_add (rest, sw_problem_ref (problem));
    }

  return rest;
}

static void
compare_problems (SwReview *self, const SwContent *before, const SwContent *after)
{
  for (SwSeverity severity = SW_SEVERITY_ERROR; severity > SW_SEVERITY_NOTE; severity--)
    {
      g_autoptr (GPtrArray) added = subtract (after, before, severity);
      g_autoptr (GPtrArray) mended = subtract (before, after, severity);

      sw_problem_list_extend (self->new_problems, added);
      self->n_mended += mended->len;
    }
}

static GPtrArray *
find_failures (const SwContent *content, GCancellable *cancellable)
{
  GPtrArray *results = sw_scenario_run_all (content->story, content->zoo_rules, cancellable);

  for (guint i = results->len; i-- > 0;)
    if (((const SwScenarioResult *) results->pdata[i])->failure == NULL)
      g_ptr_array_remove_index (results, i);

  return results;
}

static gboolean
is_same_scenario (gconstpointer one, gconstpointer other)
{
  return g_str_equal (((const SwScenarioResult *) one)->path,
                      ((const SwScenarioResult *) other)->path);
}

static GPtrArray *
find_broken (const SwContent *before, const SwContent *after, GCancellable *cancellable)
{
  GPtrArray *broken = find_failures (after, cancellable);
  g_autoptr (GPtrArray) old = broken->len > 0 ? find_failures (before, cancellable) : NULL;

  for (guint i = broken->len; i-- > 0;)
    if (g_ptr_array_find_with_equal_func (old, broken->pdata[i], is_same_scenario, NULL))
      g_ptr_array_remove_index (broken, i);

  return broken;
}

/* No game runs in a copy. For a host's, the deploy asks who is online. */
static gboolean
is_copy (const SwLayout *layout)
{
  g_autoptr (SwLogin) login = sw_login_load (layout->root, NULL);

  return layout->archive != NULL || login != NULL;
}

/* A lock that is seen to be held fails the save itself. */
static void
add_warnings (SwReview *self, const SwSnapshot *saved, const SwContent *after)
{
  const SwLayout *layout = sw_snapshot_get_layout (saved);
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (saved, after->snapshot);
  char *about_pages = sw_tycoon_dup_save_warning (
      after->zoo, saved, sw_problem_list_has (self->new_problems, SW_CODE_GUESSED_TYPE));

  if (self->sets_back)
    g_ptr_array_add (self->warnings, g_strdup (sw_repair_describe_set_back ()));
  if (about_pages != NULL)
    g_ptr_array_add (self->warnings, about_pages);
  if (sw_world_lock_guards_any (layout, paths) && !is_copy (layout) &&
      sw_world_lock_probe (layout) == SW_LOCK_UNKNOWN)
    g_ptr_array_add (
        self->warnings,
        g_strdup (_ ("This folder does not tell whether the game is running. If it is, "
                     "it will write over the repair of any player who is online.")));
}

SwReview *
sw_review_new (const SwGuard *guard,
               const SwContent *before,
               const SwContent *after,
               GCancellable *cancellable)
{
  SwReview *self = g_new0 (SwReview, 1);

  self->new_problems = sw_problem_list_new ();
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->impact = sw_guard_compare (guard, before, after, SW_READ_ALL);
  compare_problems (self, before, after);
  self->broken = find_broken (before, after, cancellable);

  return self;
}

static gpointer
review (gpointer input, GCancellable *cancellable, GError **error)
{
  const SwGuard *guard = input;
  const SwSnapshot *saved = guard->assembler->saved;
  const SwContent *after = guard->assembler->newest;
  g_autoptr (SwContent) before = sw_assembler_run (guard->assembler, saved);
  g_autoptr (SwChange) change = sw_change_new (after->snapshot, _ ("Keep Players’ Progress"));
  SwReview *self = sw_review_new (guard, before, after, cancellable);

  if (self->impact->harms->len > 0 &&
      sw_impact_make_safe (self->impact->harms, before->story, after->story, change) > 0)
    self->safe_form = g_steal_pointer (&change);
  self->sets_back = sw_repair_sets_back (saved, after->snapshot);
  add_warnings (self, saved, after);

  return self;
}

void
sw_review_start (SwJob **slot, SwWorkspace *workspace, SwJobDone done, gpointer owner)
{
  static const SwJobType type = { review, (GDestroyNotify) sw_guard_free,
                                  (GDestroyNotify) sw_review_free };

  sw_job_start (slot, &type, sw_guard_new (workspace, NULL), done, owner);
}

void
sw_review_free (SwReview *self)
{
  g_ptr_array_unref (self->new_problems);
  g_ptr_array_unref (self->broken);
  g_ptr_array_unref (self->warnings);
  sw_impact_free (self->impact);
  g_clear_pointer (&self->safe_form, sw_change_free);
  g_free (self);
}
