#include "workspace/sw-fallout.h"

#include "workspace/sw-fixes.h"

#include <string.h>

/* How many fixes in a row are followed, in case two undo each other. */
#define MAX_DEPTH 4

static SwProblem *try_fixes (const SwContent *content, const GPtrArray *mended, guint depth);

static guint
count_like (const SwContent *content, const SwProblem *problem)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, problem->file, &n_problems);
  guint count = 0;

  for (guint i = 0; i < n_problems; i++)
    count += problems[i]->code == problem->code && problems[i]->severity >= problem->severity;

  return count;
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
is_new (const SwContent *before, const SwContent *after, const SwProblem *problem)
{
  return problem->severity > SW_SEVERITY_NOTE &&
         count_like (after, problem) > count_like (before, problem);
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

/* Whether @problem is a bad value under the very key that the fix of @mended spells right. */
static gboolean
is_put_to_use (const SwProblem *mended, const SwProblem *problem)
{
  const SwFix *fix = mended->fix;
  g_autofree char *parent = NULL;
  g_autofree char *pointer = NULL;

  if (fix->kind != SW_FIX_RENAME_KEY || problem->code != SW_CODE_BAD_VALUE)
    return FALSE;

  parent = g_strndup (fix->pointer, strrchr (fix->pointer, '/') - fix->pointer);
  pointer = sw_json_pointer_join (parent, fix->text);

  return g_strcmp0 (problem->pointer, pointer) == 0;
}

static SwProblem *
find_in_file (const SwContent *before, const SwContent *after, const SwProblem *mended, guint depth)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (after, mended->file, &n_problems);
  guint n_hiding = n_problems > 0 ? count_hiding (before, mended->file) : 0;
  gboolean only_reveals = n_hiding > 0 && (mended->severity == SW_SEVERITY_ERROR ||
                                           count_hiding (after, mended->file) <= n_hiding);

  for (guint i = 0; i < n_problems; i++)
    if ((!only_reveals || is_put_to_use (mended, problems[i])) &&
        is_new (before, after, problems[i]) && !will_be_fixed (after, problems[i], depth))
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
  for (guint i = 0; i < after->problems->len; i++)
    {
      SwProblem *problem = after->problems->pdata[i];

      if ((problem->code == SW_CODE_DUPLICATE_ID || problem->code == SW_CODE_DUPLICATE_GROUP) &&
          is_new (before, after, problem))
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
  for (guint i = 0; found == NULL && i < mended->len; i++)
    {
      const SwProblem *problem = mended->pdata[i];

      found = problem->fix->kind == SW_FIX_RENAME_FILE
                  ? find_in_renamed (after, problem->fix)
                  : find_in_file (content, after, problem, depth);
    }

  return found != NULL ? sw_problem_ref (found) : NULL;
}

SwProblem *
sw_fallout_find (const SwContent *content, const GPtrArray *mended)
{
  return try_fixes (content, mended, 0);
}
