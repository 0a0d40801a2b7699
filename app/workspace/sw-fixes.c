#include "config.h"

#include "workspace/sw-fixes.h"

#include "dmz/config/sw-world.h"
#include "dmz/story/sw-spawning.h"
#include "format/sw-json-repair.h"
#include "format/sw-json-write.h"
#include "workspace/sw-fallout.h"
#include "workspace/sw-fix-batch.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each round mends at least one problem a file; this only stops fixes that undo each other. */
#define MAX_ROUNDS 1000

static gboolean
fail_outdated (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("This cannot be mended automatically."));

  return FALSE;
}

static gboolean
repair_text (SwChange *change, const SwDocument *document, GError **error)
{
  g_autoptr (GBytes) bytes = sw_json_repair (document->bytes, NULL);

  return bytes != NULL ? sw_change_write_file (change, document->path, bytes, error)
                       : fail_outdated (error);
}

static gboolean
move_to_requirements (SwChange *change,
                      const SwDocument *document,
                      const char *pointer,
                      GError **error)
{
  const SwJsonNode *block = sw_document_lookup (document, "/requirements");
  const char *operator_name = sw_json_node_to_string (sw_json_node_get_member (block, "operator"));
  g_autofree char *condition =
      sw_json_dup_source (document->json, sw_document_lookup (document, pointer));
  g_autofree char *others =
      sw_json_node_is (block, SW_JSON_OBJECT) ? sw_json_dup_source (document->json, block) : NULL;
  g_autofree char *group = NULL;

  if (condition == NULL || (block != NULL && block->kind != SW_JSON_NULL && others == NULL))
    return fail_outdated (error);
  if (!sw_change_remove (change, document->path, pointer, error))
    return FALSE;

  if (sw_json_node_get_member (block, "conditions") != NULL &&
      !sw_text_equal_nocase (operator_name, "OR"))
    return sw_change_set (change, document->path, "/requirements/conditions/-", condition, error);

  if (others != NULL && block->first != NULL)
    group =
        g_strdup_printf ("{\"operator\": \"AND\", \"conditions\": [%s, %s]}", others, condition);
  else
    group = g_strdup_printf ("{\"operator\": \"AND\", \"conditions\": [%s]}", condition);

  return sw_change_add_member (change, document->path, "", "requirements", group, "objectives",
                               error);
}

static gboolean
unprefix_reward (SwChange *change, const SwDocument *document, const SwFix *fix, GError **error)
{
  const SwJsonNode *tag = sw_document_lookup (document, fix->pointer);
  const char *type = sw_json_node_to_string (tag);
  g_autofree char *reward = NULL;

  if (type == NULL || strchr (type, ':') == NULL)
    return fail_outdated (error);

  reward = sw_json_node_dup_pointer (tag->parent);

  return sw_change_set_string (change, document->path, fix->pointer, strchr (type, ':') + 1,
                               error) &&
         (fix->text == NULL || sw_change_add_member (change, document->path, reward, "difficulty",
                                                     fix->text, NULL, error));
}

gboolean
sw_fixes_apply (SwChange *change, const SwProblem *problem, GError **error)
{
  const SwDocument *current = sw_change_get_document (change, problem->file);
  g_autoptr (SwDocument) document = current != NULL ? sw_document_ref (current) : NULL;
  const SwFix *fix = problem->fix;

  if (fix == NULL || document == NULL)
    return fail_outdated (error);

  switch (fix->kind)
    {
    case SW_FIX_SET:
      return sw_change_set (change, problem->file, fix->pointer, fix->text, error);
    case SW_FIX_SET_MEMBERS:
      return sw_change_set_members (change, problem->file, fix->pointer, fix->text, error);
    case SW_FIX_REMOVE:
      return sw_change_remove (change, problem->file, fix->pointer, error);
    case SW_FIX_RENAME_KEY:
      return sw_change_rename_key (change, problem->file, fix->pointer, fix->text, error);
    case SW_FIX_REPAIR_TEXT:
      return repair_text (change, document, error);
    case SW_FIX_RENAME_FILE:
      return sw_change_rename_file (change, problem->file, fix->text, error);
    case SW_FIX_DELETE_FILE:
      sw_change_delete_file (change, problem->file);
      return TRUE;
    case SW_FIX_MOVE_TO_REQUIREMENTS:
      return move_to_requirements (change, document, fix->pointer, error);
    case SW_FIX_UNPREFIX_REWARD:
      return unprefix_reward (change, document, fix, error);
    case SW_FIX_SPAWN_BY_QUEST:
      return sw_spawning_give_to_quest (change, problem->file, fix->pointer, error);
    case SW_FIX_PLACE_NPC:
      return sw_placements_add_npc (change, fix->text, error);
    case SW_FIX_CHOOSE_ENCODING:
      return fail_outdated (error);
    default:
      g_return_val_if_reached (FALSE);
    }
}

void
sw_fixes_apply_each (SwChange *change,
                     SwProblem *const *problems,
                     guint n_problems,
                     GPtrArray *fixed)
{
  for (guint first = 0, end = 0; first < n_problems; first = end)
    {
      gboolean is_done;

      while (end < n_problems && g_str_equal (problems[end]->file, problems[first]->file))
        end++;
      is_done = end - first > 1 && sw_fix_batch_apply (change, problems + first, end - first);

      /* From the file's end, so that the places of the others hold. */
      for (guint i = 0; i < end - first; i++)
        {
          SwProblem *problem = problems[is_done ? first + i : end - 1 - i];

          if ((is_done || sw_fixes_apply (change, problem, NULL)) && fixed != NULL)
            g_ptr_array_add (fixed, sw_problem_ref (problem));
        }
    }
}

GPtrArray *
sw_fixes_list_alike (const GPtrArray *problems)
{
  GPtrArray *alike = g_ptr_array_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      const SwFix *fix = ((const SwProblem *) problems->pdata[i])->fix;

      /* Each of these needs the owner's eye. */
      if (fix != NULL && fix->kind != SW_FIX_CHOOSE_ENCODING && fix->kind != SW_FIX_PLACE_NPC &&
          fix->kind != SW_FIX_DELETE_FILE && fix->kind != SW_FIX_RENAME_FILE)
        g_ptr_array_add (alike, problems->pdata[i]);
    }
  if (alike->len < 2)
    g_ptr_array_set_size (alike, 0);

  return alike;
}

static gboolean
is_wanted (const SwProblem *problem, const char *path)
{
  return problem->fix != NULL && problem->fix->trust == SW_FIX_CERTAIN &&
         (path == NULL || g_strcmp0 (problem->file, path) == 0);
}

guint
sw_fixes_count (const SwContent *content, const char *path)
{
  guint count = 0;

  for (guint i = 0; i < content->problems->len; i++)
    count += is_wanted (g_ptr_array_index (content->problems, i), path);

  return count;
}

/* One run of Fix All. */
typedef struct
{
  SwChange *change;
  const SwContent *start;
  const char *path;
  const SwGuard *guard;
  GPtrArray *fixed;
  GPtrArray *spared;
} Run;

static gboolean
is_same_problem (gconstpointer a, gconstpointer b)
{
  const SwProblem *one = a;
  const SwProblem *other = b;

  return one->code == other->code && g_strcmp0 (one->file, other->file) == 0 &&
         g_strcmp0 (one->pointer, other->pointer) == 0;
}

static gboolean
has_fallout (const SwContent *content, const GPtrArray *chosen)
{
  g_autoptr (SwProblem) fallout = chosen->len > 0 ? sw_fallout_find (content, chosen) : NULL;

  return fallout != NULL;
}

/* A fix of several edits must not be left half made. */
static gboolean
can_be_made (const SwContent *content, const SwProblem *problem)
{
  g_autoptr (SwChange) trial = sw_change_new (content->snapshot, NULL);

  return sw_fixes_apply (trial, problem, NULL) &&
         !sw_document_equal (sw_change_get_document (trial, problem->file),
                             sw_snapshot_lookup (content->snapshot, problem->file));
}

static GPtrArray *
list_wanted (const Run *self, const SwContent *content)
{
  GPtrArray *wanted = g_ptr_array_new ();

  for (guint i = 0; i < content->problems->len; i++)
    if (is_wanted (content->problems->pdata[i], self->path) &&
        !g_ptr_array_find_with_equal_func (self->spared, content->problems->pdata[i],
                                           is_same_problem, NULL))
      g_ptr_array_add (wanted, content->problems->pdata[i]);

  return wanted;
}

/* @is_wary: whether to try each for fallout, which is slow
 * Returns: (transfer container): of each file a batch, or else one fix, since it may
 *   move what the others point at. */
static GPtrArray *
choose_round (const Run *self, const SwContent *content, gboolean is_wary)
{
  g_autoptr (GPtrArray) wanted = list_wanted (self, content);
  SwProblem *const *problems = (SwProblem *const *) wanted->pdata;
  GPtrArray *chosen = g_ptr_array_new ();
  const char *done = NULL;

  for (guint i = 0; i < wanted->len; i++)
    {
      const SwDocument *document = sw_snapshot_lookup (content->snapshot, problems[i]->file);
      guint end = i;

      if (g_strcmp0 (done, problems[i]->file) == 0 || !can_be_made (content, problems[i]))
        continue;

      g_ptr_array_add (chosen, problems[i]);
      if (is_wary && has_fallout (content, chosen))
        {
          g_ptr_array_remove_index (chosen, chosen->len - 1);
          continue;
        }

      done = problems[i]->file;
      while (end < wanted->len && g_strcmp0 (problems[end]->file, done) == 0)
        end++;
      if (!is_wary)
        sw_fix_batch_extend (document, problems + i, end - i, chosen);
    }

  return chosen;
}

static gboolean
would_hurt (const Run *self, SwProblem *const *problems, guint n_problems)
{
  g_autoptr (SwSnapshot) so_far = sw_change_dup_result (self->change);
  g_autoptr (SwChange) trial = sw_change_new (so_far, NULL);
  g_autoptr (SwSnapshot) result = NULL;
  g_autoptr (SwImpact) impact = NULL;

  sw_fixes_apply_each (trial, problems, n_problems, NULL);
  result = sw_change_dup_result (trial);
  impact = sw_guard_ask (self->guard, self->start->snapshot, result);

  return sw_guard_objects (impact);
}

/* Asking the guard may read every save, so it is asked about all at once, and then about halves. */
static void
apply_harmless (const Run *self, SwProblem *const *problems, guint n_problems)
{
  guint half = n_problems / 2;

  if (self->guard == NULL || !would_hurt (self, problems, n_problems))
    sw_fixes_apply_each (self->change, problems, n_problems, self->fixed);
  else if (half == 0)
    g_ptr_array_add (self->spared, sw_problem_ref (problems[0]));
  else
    {
      /* The later half first, since a renamed key is in the pointers of what it holds. */
      apply_harmless (self, problems + half, n_problems - half);
      apply_harmless (self, problems, half);
    }
}

guint
sw_fixes_apply_all (SwChange *change,
                    const SwContent *content,
                    const char *path,
                    const SwGuard *guard,
                    GPtrArray *fixed,
                    GPtrArray *spared)
{
  g_autoptr (SwContent) current = sw_content_ref (content);
  g_autoptr (GPtrArray) made = sw_problem_list_new ();
  g_autoptr (GPtrArray) left = sw_problem_list_new ();
  const Run run = { change, content, path, guard, made, left };

  for (guint round = 0; round < MAX_ROUNDS; round++)
    {
      g_autoptr (GPtrArray) all = choose_round (&run, current, FALSE);
      g_autoptr (GPtrArray) chosen =
          has_fallout (current, all) ? choose_round (&run, current, TRUE) : g_ptr_array_ref (all);
      guint n_settled = made->len + left->len;
      g_autoptr (SwSnapshot) snapshot = NULL;
      g_autoptr (SwContent) previous = NULL;

      if (chosen->len > 0)
        apply_harmless (&run, (SwProblem *const *) chosen->pdata, chosen->len);
      if (made->len + left->len == n_settled)
        break;

      snapshot = sw_change_dup_result (change);
      previous = g_steal_pointer (&current);
      current = sw_content_new (snapshot, content->rules, content->assets, content->catalog,
                                content->language, previous);
    }

  if (fixed != NULL)
    sw_problem_list_extend (fixed, made);
  if (spared != NULL)
    sw_problem_list_extend (spared, left);

  return made->len;
}
