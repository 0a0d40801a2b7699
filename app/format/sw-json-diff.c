#include "format/sw-json-diff.h"

#include "format/sw-align.h"

/* Agrees with sw_json_node_equal(), but for objects with a repeated key, which merely pair later.
 */
static guint
hash_node (gconstpointer data)
{
  const SwJsonNode *node = data;
  guint hash = node->kind;
  double number;

  if (node->kind == SW_JSON_NUMBER)
    {
      number = g_ascii_strtod (node->text, NULL);
      return g_double_hash (&number);
    }

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    hash = child->key != NULL ? hash + (g_str_hash (child->key) | 1) * hash_node (child)
                              : hash * 31 + hash_node (child);

  return node->text != NULL ? g_str_hash (node->text) : hash;
}

static gboolean
nodes_equal (gconstpointer a, gconstpointer b)
{
  return sw_json_node_equal (a, b);
}

static void
add_pair (GArray *pairs, const SwJsonNode *before, const SwJsonNode *after)
{
  g_array_append_vals (pairs, &(SwJsonPair){ before, after }, 1);
}

/* The last of a repeated key is the one that counts. */
static GHashTable *
index_members (const SwJsonNode *object)
{
  GHashTable *members = g_hash_table_new (g_str_hash, g_str_equal);

  for (const SwJsonNode *member = object->first; member != NULL; member = member->next)
    g_hash_table_insert (members, (gpointer) member->key, (gpointer) member);

  return members;
}

static void
pair_members (GArray *pairs, const SwJsonNode *before, const SwJsonNode *after)
{
  g_autoptr (GHashTable) old = index_members (before);
  g_autoptr (GHashTable) new = index_members (after);

  for (const SwJsonNode *member = after->first; member != NULL; member = member->next)
    if (g_hash_table_lookup (new, member->key) == member)
      add_pair (pairs, g_hash_table_lookup (old, member->key), member);

  for (const SwJsonNode *member = before->first; member != NULL; member = member->next)
    if (g_hash_table_lookup (old, member->key) == member &&
        !g_hash_table_contains (new, member->key))
      add_pair (pairs, member, NULL);
}

/* Ways to tell that two elements are the same one, from the surest down. */
typedef enum
{
  BY_VALUE,
  BY_ID,
  BY_TYPE,
  N_CLUES
} Clue;

/* The elements from @first up to @end. */
typedef struct
{
  const SwJsonNode *first;
  const SwJsonNode *end;
} Run;

/* Returns: (nullable): what two elements must share; NULL for one that this clue cannot pair. */
static const SwJsonNode *
get_clue (const SwJsonNode *element, Clue clue)
{
  static const SwJsonNode untyped = { SW_JSON_NULL };
  const SwJsonNode *id = sw_json_node_get_member (element, "id");
  const SwJsonNode *type = sw_json_node_get_member (element, "type");

  if (clue != BY_TYPE)
    return clue == BY_VALUE ? element : id;

  /* Typewriter's entries are never renamed, so another id is another entry. */
  if (id != NULL && sw_json_node_get_member (element, "name") != NULL)
    return NULL;

  return type != NULL ? type : &untyped;
}

static GArray *
number_elements (Run run, Clue clue, GHashTable *numbers, guint *n_numbers)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const SwJsonNode *element = run.first; element != run.end; element = element->next)
    {
      const SwJsonNode *key = get_clue (element, clue);
      guint number = key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key)) : 0;

      if (number == 0)
        number = ++*n_numbers;
      if (key != NULL)
        g_hash_table_insert (numbers, (gpointer) key, GUINT_TO_POINTER (number));
      g_array_append_val (list, number);
    }

  return list;
}

static guint *
match_elements (Run before, Run after, Clue clue)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (hash_node, nodes_equal);
  guint n_numbers = 0;
  g_autoptr (GArray) a = number_elements (before, clue, numbers, &n_numbers);
  g_autoptr (GArray) b = number_elements (after, clue, numbers, &n_numbers);

  return sw_align (a, b);
}

/* What one clue leaves over between its matches is passed to the next. */
static void
pair_elements (GArray *pairs, Run before, Run after, Clue clue)
{
  g_autofree guint *matches = NULL;
  const SwJsonNode *new = after.first;
  guint i = 0;
  guint j = 0;

  if (clue == N_CLUES || before.first == before.end || after.first == after.end)
    {
      for (; before.first != before.end; before.first = before.first->next)
        add_pair (pairs, before.first, NULL);
      for (; after.first != after.end; after.first = after.first->next)
        add_pair (pairs, NULL, after.first);
      return;
    }

  matches = match_elements (before, after, clue);
  for (const SwJsonNode *old = before.first; old != before.end; old = old->next, i++)
    if (matches[i] != SW_ALIGN_NONE)
      {
        for (; j < matches[i]; j++)
          new = new->next;
        pair_elements (pairs, (Run){ before.first, old }, (Run){ after.first, new }, clue + 1);
        add_pair (pairs, old, new);
        before.first = old->next;
        after.first = new->next;
      }

  pair_elements (pairs, before, after, clue + 1);
}

gboolean
sw_json_can_pair (const SwJsonNode *before, const SwJsonNode *after)
{
  return (sw_json_node_is (before, SW_JSON_OBJECT) || sw_json_node_is (before, SW_JSON_ARRAY)) &&
         sw_json_node_is (after, before->kind);
}

GArray *
sw_json_pair_children (const SwJsonNode *before, const SwJsonNode *after)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (SwJsonPair));

  if (before->kind == SW_JSON_OBJECT)
    pair_members (pairs, before, after);
  else
    pair_elements (pairs, (Run){ before->first }, (Run){ after->first }, BY_VALUE);

  return pairs;
}

static void
collect (GArray *differences, SwJsonPair pair)
{
  g_autoptr (GArray) children = NULL;

  if (sw_json_node_equal (pair.before, pair.after))
    return;

  if (!sw_json_can_pair (pair.before, pair.after))
    {
      g_array_append_val (differences, pair);
      return;
    }

  children = sw_json_pair_children (pair.before, pair.after);
  for (guint i = 0; i < children->len; i++)
    collect (differences, g_array_index (children, SwJsonPair, i));
}

GArray *
sw_json_diff (const SwJsonNode *before, const SwJsonNode *after)
{
  GArray *differences = g_array_new (FALSE, FALSE, sizeof (SwJsonPair));

  collect (differences, (SwJsonPair){ before, after });

  return differences;
}
