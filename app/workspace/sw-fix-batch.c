/* Fixes go together if each stays within a stretch of the text that no other touches: one key, one
 * plain value, or one object. */

#include "workspace/sw-fix-batch.h"

#include "format/sw-json-write.h"
#include "workspace/sw-fixes.h"

#include <string.h>

/* Up to this many are made in the file's order, and checked after any that is no respelling. */
#define MAX_IN_TURN 16

typedef struct
{
  guint start;
  guint end;
  const SwJsonNode *object; /* NULL for a respelling */
  gsize pointer_length;     /* of the part of the fix's pointer that leads to that */
} Stretch;

static gboolean
find_respelling (const SwDocument *document, const SwFix *fix, Stretch *found)
{
  gboolean is_key = fix->kind == SW_FIX_RENAME_KEY;
  const SwJsonNode *node =
      is_key || fix->kind == SW_FIX_SET ? sw_document_lookup (document, fix->pointer) : NULL;

  if (node == NULL || node->start == node->end)
    return FALSE;

  *found =
      is_key ? (Stretch){ node->key_start, node->key_end } : (Stretch){ node->start, node->end };

  return is_key ? node->key != NULL && sw_json_node_get_member (node->parent, fix->text) == NULL
                : node->kind < SW_JSON_ARRAY && strchr ("{[", *fix->text) == NULL;
}

/* The innermost object around what @fix points at, short of the whole file. */
static gboolean
find_object (const SwDocument *document, const SwFix *fix, Stretch *found)
{
  g_autofree char *pointer = g_strdup (fix->pointer);
  char *slash;

  if (fix->kind != SW_FIX_SET && fix->kind != SW_FIX_SET_MEMBERS && fix->kind != SW_FIX_REMOVE &&
      fix->kind != SW_FIX_UNPREFIX_REWARD)
    return FALSE;

  while (pointer != NULL && (slash = strrchr (pointer, '/')) != NULL && slash != pointer)
    {
      const SwJsonNode *node;

      *slash = '\0';
      node = sw_document_lookup (document, pointer);
      if (sw_json_node_is (node, SW_JSON_OBJECT) && node->first != NULL)
        {
          *found = (Stretch){ node->start, node->end, node, slash - pointer };
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
find_stretch (const SwDocument *document, const SwFix *fix, Stretch *found)
{
  return find_respelling (document, fix, found) || find_object (document, fix, found);
}

/* Two keys of one object may be about to get the same name, so the second has to wait.
 * @names: those that are taken */
static gboolean
claim_name (GHashTable *names, const SwFix *fix)
{
  return fix->kind != SW_FIX_RENAME_KEY ||
         g_hash_table_add (
             names, g_strdup_printf ("%.*s/%s", (int) (strrchr (fix->pointer, '/') - fix->pointer),
                                     fix->pointer, fix->text));
}

void
sw_fix_batch_extend (const SwDocument *document,
                     SwProblem *const *problems,
                     guint n_problems,
                     GPtrArray *chosen)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_in_turn = n_problems <= MAX_IN_TURN;
  guint end = 0;

  for (guint i = 0; i < n_problems; i++)
    {
      const SwFix *fix = problems[i]->fix;
      Stretch each;
      gboolean fits = find_stretch (document, fix, &each) && each.start >= end &&
                      (each.object == NULL || !is_in_turn) && claim_name (names, fix);

      if (!fits && (i == 0 || is_in_turn))
        return;
      if (fits && i > 0)
        g_ptr_array_add (chosen, problems[i]);
      end = fits ? each.end : end;
    }
}

/* Makes the fix in a file that holds only the object, at its own margin. */
static gboolean
append_mended_object (GString *text,
                      const SwChange *change,
                      const SwProblem *problem,
                      Stretch stretch)
{
  const char *old = g_bytes_get_data (sw_change_get_document (change, problem->file)->bytes, NULL);
  const char *line = old + stretch.start;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SwSnapshot) base = NULL;
  g_autoptr (SwChange) inner = NULL;
  SwFix fix = *problem->fix;
  const char *mended;
  gsize margin;
  gsize size;

  while (line > old && line[-1] != '\n' && line[-1] != '\r')
    line--;
  margin = strspn (line, " \t");
  bytes = g_string_free_to_bytes (g_string_append_len (
      g_string_new_len (line, (gssize) margin), old + stretch.start, stretch.end - stretch.start));
  base = sw_snapshot_new_for_file (sw_snapshot_get_layout (sw_change_get_base (change)),
                                   problem->file, bytes);
  inner = sw_change_new (base, NULL);

  fix.pointer += stretch.pointer_length;
  if (!sw_fixes_apply (inner, &(SwProblem){ .file = problem->file, .fix = &fix }, NULL))
    return FALSE;

  mended = g_bytes_get_data (sw_change_get_document (inner, problem->file)->bytes, &size);
  g_string_append_len (text, mended + margin, (gssize) (size - margin));

  return TRUE;
}

static gboolean
append_mended (GString *text, const SwChange *change, const SwProblem *problem, Stretch stretch)
{
  const SwFix *fix = problem->fix;
  g_autofree char *key = fix->kind == SW_FIX_RENAME_KEY ? sw_json_quote (fix->text) : NULL;

  if (stretch.object != NULL)
    return append_mended_object (text, change, problem, stretch);

  g_string_append (text, key != NULL ? key : fix->text);

  return TRUE;
}

gboolean
sw_fix_batch_apply (SwChange *change, SwProblem *const *problems, guint n_problems)
{
  const SwDocument *document = sw_change_get_document (change, problems[0]->file);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  const char *old;
  guint done = 0;
  gsize size;

  if (document == NULL || document->json == NULL)
    return FALSE;

  old = g_bytes_get_data (document->bytes, &size);
  for (guint i = 0; i < n_problems; i++)
    {
      Stretch each;

      if (!find_stretch (document, problems[i]->fix, &each) || each.start < done ||
          !claim_name (names, problems[i]->fix) ||
          !append_mended (g_string_append_len (text, old + done, each.start - done), change,
                          problems[i], each))
        return FALSE;
      done = each.end;
    }

  g_string_append_len (text, old + done, (gssize) (size - done));
  bytes = g_string_free_to_bytes (g_steal_pointer (&text));

  return sw_change_write_file (change, problems[0]->file, bytes, NULL);
}
