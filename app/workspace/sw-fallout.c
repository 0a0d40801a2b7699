#include "workspace/sw-fallout.h"

#include "workspace/sw-fixes.h"

#include <string.h>

/* How many fixes in a row are followed, in case two undo each other. */
#define MAX_DEPTH 4

static SwProblem *try_fixes (const SwContent *content, const GPtrArray *mended, guint depth);

/* How many problems a file has of each code, with each severity or a worse one. */
typedef struct
{
  guint counts[SW_N_CODES][SW_N_SEVERITIES];
} Tally;

static Tally
make_tally (const SwContent *content, const char *path)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, path, &n_problems);
  Tally tally = { 0 };

  for (guint i = 0; i < n_problems; i++)
    for (SwSeverity severity = 0; severity <= problems[i]->severity; severity++)
      tally.counts[problems[i]->code][severity]++;

  return tally;
}

/* An error may keep the game from reading on, but conditions outside a group are just skipped. */
static guint
count_hiding (const SwContent *content, const char *path)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, path, &n_problems);
  guint count = 0;

  for (guint i = 0; i < n_problems; i++)
    count += problems[i]->severity == SW_SEVERITY_ERROR && problems[i]->code != SW_CODE_NOT_A_BLOCK;

  return count;
}

static gboolean
is_new (const Tally *before, const Tally *after, const SwProblem *problem)
{
  return problem->severity > SW_SEVERITY_NOTE &&
         after->counts[problem->code][problem->severity] >
             before->counts[problem->code][problem->severity];
}

static gboolean
will_be_fixed (const SwContent *content, SwProblem *problem, guint depth)
{
  g_autoptr (GPtrArray) mended = g_ptr_array_new ();
  g_autoptr (SwProblem) fallout = NULL;

  if (problem->fix == NULL || problem->fix->trust != SW_FIX_CERTAIN || depth == MAX_DEPTH)
    return FALSE;

  g_ptr_array_add (mended, problem);
  fallout = try_fixes (content, mended, depth + 1);

  return fallout == NULL;
}

/* Returns: (transfer full): where the key that @fix spells right will be. */
static char *
dup_renamed_pointer (const SwFix *fix)
{
  g_autofree char *parent = g_strndup (fix->pointer, strrchr (fix->pointer, '/') - fix->pointer);

  return sw_json_pointer_join (parent, fix->text);
}

/* @mended: of one file */
static SwProblem *
find_in_file (const SwContent *before,
              const SwContent *after,
              SwProblem *const *mended,
              guint n_mended,
              guint depth)
{
  const char *path = mended[0]->file;
  g_autoptr (GHashTable) put_to_use = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (after, path, &n_problems);
  const Tally tallies[] = { make_tally (before, path), make_tally (after, path) };
  guint n_hiding = count_hiding (before, path);
  gboolean hides_more = count_hiding (after, path) > n_hiding;
  gboolean only_reveals = n_hiding > 0;

  for (guint i = 0; i < n_mended; i++)
    {
      only_reveals &= mended[i]->severity == SW_SEVERITY_ERROR || !hides_more;
      if (mended[i]->fix->kind == SW_FIX_RENAME_KEY)
        g_hash_table_add (put_to_use, dup_renamed_pointer (mended[i]->fix));
    }

  /* A bad value under the very key that a fix spells right is never just revealed. */
  for (guint i = 0; i < n_problems; i++)
    if ((!only_reveals || (problems[i]->code == SW_CODE_BAD_VALUE && problems[i]->pointer != NULL &&
                           g_hash_table_contains (put_to_use, problems[i]->pointer))) &&
        is_new (&tallies[0], &tallies[1], problems[i]) &&
        !will_be_fixed (after, problems[i], depth))
      return problems[i];

  return NULL;
}

/* The game would read the renamed file, and still do nothing with it. */
static SwProblem *
find_in_renamed (const SwContent *after, const SwFix *fix)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (after, fix->text, &n_problems);

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->code == SW_CODE_NO_EFFECT && problems[i]->pointer == NULL)
      return problems[i];

  return NULL;
}

static SwProblem *
find_displaced (const SwContent *before, const SwContent *after)
{
  const SwProblem *tallied = NULL;
  Tally tallies[2];

  for (guint i = 0; i < after->problems->len; i++)
    {
      SwProblem *problem = after->problems->pdata[i];

      if (problem->code != SW_CODE_DUPLICATE_ID && problem->code != SW_CODE_DUPLICATE_GROUP)
        continue;

      if (tallied == NULL || g_strcmp0 (tallied->file, problem->file) != 0)
        {
          tallies[0] = make_tally (before, problem->file);
          tallies[1] = make_tally (after, problem->file);
          tallied = problem;
        }
      if (is_new (&tallies[0], &tallies[1], problem))
        return problem;
    }

  return NULL;
}

static SwProblem *
try_fixes (const SwContent *content, const GPtrArray *mended, guint depth)
{
  g_autoptr (SwChange) trial = sw_change_new (content->snapshot, NULL);
  g_autoptr (SwSnapshot) snapshot = NULL;
  g_autoptr (SwContent) after = NULL;
  SwProblem *found;

  sw_fixes_apply_each (trial, (SwProblem *const *) mended->pdata, mended->len, NULL);
  snapshot = sw_change_dup_result (trial);
  after = sw_content_new (snapshot, content->rules, content->assets, content->catalog,
                          content->language, content);
  found = find_displaced (content, after);
  for (guint first = 0, end = 0; found == NULL && first < mended->len; first = end)
    {
      SwProblem *const *problems = (SwProblem *const *) mended->pdata;

      while (end < mended->len && g_str_equal (problems[end]->file, problems[first]->file))
        end++;
      found = problems[first]->fix->kind == SW_FIX_RENAME_FILE
                  ? find_in_renamed (after, problems[first]->fix)
                  : find_in_file (content, after, problems + first, end - first, depth);
    }

  return found != NULL ? sw_problem_ref (found) : NULL;
}

SwProblem *
sw_fallout_find (const SwContent *content, const GPtrArray *mended)
{
  return try_fixes (content, mended, 0);
}
