#include "format/sw-json-merge.h"

#include "format/sw-json-diff.h"
#include "format/sw-json-edit.h"
#include "format/sw-json-write.h"

#include <string.h>

typedef struct
{
  const SwJson *mine;
  SwJson *result; /* NULL after a failure */
  SwSide winner;
  gboolean overlaps;
} Merge;

static void merge_value (Merge *self,
                         const char *pointer,
                         const SwJsonNode *base,
                         const SwJsonNode *mine,
                         const SwJsonNode *theirs);

typedef GBytes *(*Splice) (const SwJson *json,
                           const char *pointer,
                           const char *value,
                           GError **error);

/* A NULL @value removes what is there. */
static void
apply (Merge *self, Splice splice, const char *pointer, const SwJsonNode *value)
{
  g_autoptr (SwJson) before = g_steal_pointer (&self->result);
  g_autofree char *text = value != NULL ? sw_json_dup_source (self->mine, value) : NULL;
  g_autoptr (GBytes) after = NULL;

  if (before != NULL)
    after = text != NULL ? splice (before, pointer, text, NULL)
                         : sw_json_remove (before, pointer, NULL);
  if (after != NULL)
    self->result = sw_json_parse (after, NULL, NULL);
}

static void
settle_overlap (Merge *self, Splice splice, const char *pointer, const SwJsonNode *mine)
{
  self->overlaps = TRUE;
  if (self->winner == SW_SIDE_MINE)
    apply (self, splice, pointer, mine);
}

static void
merge_members (Merge *self,
               const char *pointer,
               const SwJsonNode *base,
               const SwJsonNode *mine,
               const SwJsonNode *theirs)
{
  g_autoptr (GArray) pairs = sw_json_pair_children (base, mine);

  for (guint i = 0; i < pairs->len; i++)
    {
      const SwJsonPair *pair = &g_array_index (pairs, SwJsonPair, i);
      const char *key = pair->after != NULL ? pair->after->key : pair->before->key;
      g_autofree char *member = sw_json_pointer_join (pointer, key);

      if (!sw_json_node_equal (pair->before, pair->after))
        merge_value (self, member, pair->before, pair->after,
                     sw_json_node_get_member (theirs, key));
    }
}

/* One side's version of an array, read in step with the other's. */
typedef struct
{
  GArray *pairs;
  guint next;
} Cursor;

/* Returns: (transfer container): the new elements before the next old one. */
static GPtrArray *
take_additions (Cursor *self)
{
  GPtrArray *added = g_ptr_array_new ();

  for (; self->next < self->pairs->len &&
         g_array_index (self->pairs, SwJsonPair, self->next).before == NULL;
       self->next++)
    g_ptr_array_add (added, (gpointer) g_array_index (self->pairs, SwJsonPair, self->next).after);

  return added;
}

static const SwJsonNode *
take_successor (Cursor *self)
{
  return g_array_index (self->pairs, SwJsonPair, self->next++).after;
}

/* An element that both sides took out may be one that they moved, and merging would double it. */
static gboolean
both_may_have_moved (Cursor mine, Cursor theirs, const SwJsonNode *base)
{
  gboolean both_removed = FALSE;
  guint n_added = 0;

  for (const SwJsonNode *old = base->first;; old = old->next)
    {
      g_autoptr (GPtrArray) my_additions = take_additions (&mine);
      g_autoptr (GPtrArray) their_additions = take_additions (&theirs);

      n_added += my_additions->len + their_additions->len;
      if (old == NULL)
        return both_removed && n_added > 0;
      both_removed |= (take_successor (&mine) == NULL) & (take_successor (&theirs) == NULL);
    }
}

static char *
dup_element_pointer (const char *pointer, guint index)
{
  return g_strdup_printf ("%s/%u", pointer, index);
}

/* Where both have added elements, theirs come first. Returns: the index after all of them. */
static guint
merge_additions (Merge *self, const char *pointer, guint index, Cursor *mine, Cursor *theirs)
{
  g_autoptr (GPtrArray) my_additions = take_additions (mine);
  g_autoptr (GPtrArray) their_additions = take_additions (theirs);

  index += their_additions->len;
  for (guint i = 0; i < my_additions->len; i++)
    if (!g_ptr_array_find_with_equal_func (their_additions, my_additions->pdata[i],
                                           (GEqualFunc) sw_json_node_equal, NULL))
      {
        g_autofree char *place = dup_element_pointer (pointer, index++);

        apply (self, sw_json_insert, place, my_additions->pdata[i]);
      }

  return index;
}

/* Returns: whether the result has an element at @pointer for @base. */
static gboolean
merge_element (Merge *self,
               const char *pointer,
               const SwJsonNode *base,
               const SwJsonNode *mine,
               const SwJsonNode *theirs)
{
  if (theirs == NULL && (mine == NULL || sw_json_node_equal (base, mine)))
    return FALSE;

  if (theirs == NULL)
    {
      settle_overlap (self, sw_json_insert, pointer, mine);
      return self->winner == SW_SIDE_MINE;
    }

  merge_value (self, pointer, base, mine, theirs);

  return mine != NULL || (self->winner == SW_SIDE_THEIRS && !sw_json_node_equal (base, theirs));
}

static void
merge_elements (Merge *self,
                const char *pointer,
                const SwJsonNode *base,
                const SwJsonNode *mine,
                const SwJsonNode *theirs)
{
  g_autoptr (GArray) my_pairs = sw_json_pair_children (base, mine);
  g_autoptr (GArray) their_pairs = sw_json_pair_children (base, theirs);
  Cursor my = { my_pairs };
  Cursor their = { their_pairs };
  guint index;

  if (both_may_have_moved (my, their, base))
    {
      settle_overlap (self, sw_json_set, pointer, mine);
      return;
    }

  index = merge_additions (self, pointer, 0, &my, &their);
  for (const SwJsonNode *old = base->first; old != NULL; old = old->next)
    {
      g_autofree char *place = dup_element_pointer (pointer, index);

      index += merge_element (self, place, old, take_successor (&my), take_successor (&their));
      index = merge_additions (self, pointer, index, &my, &their);
    }
}

static void
merge_value (Merge *self,
             const char *pointer,
             const SwJsonNode *base,
             const SwJsonNode *mine,
             const SwJsonNode *theirs)
{
  static const SwJsonNode empty = { SW_JSON_OBJECT };

  if (sw_json_node_equal (base, mine) || sw_json_node_equal (mine, theirs))
    return;

  /* Each side may have made the same block, to set a key of its own there. */
  if (base == NULL && sw_json_node_is (mine, SW_JSON_OBJECT) && sw_json_can_pair (mine, theirs))
    base = &empty;

  if (base != NULL && sw_json_can_pair (base, mine) && sw_json_can_pair (base, theirs))
    (base->kind == SW_JSON_OBJECT ? merge_members : merge_elements) (self, pointer, base, mine,
                                                                     theirs);
  else if (sw_json_node_equal (base, theirs))
    apply (self, sw_json_set, pointer, mine);
  else
    settle_overlap (self, sw_json_set, pointer, mine);
}

GBytes *
sw_json_merge (const SwJson *base,
               const SwJson *mine,
               const SwJson *theirs,
               SwSide winner,
               gboolean *overlaps)
{
  Merge merge = { mine, sw_json_parse (sw_json_get_bytes (theirs), NULL, NULL), winner };
  g_autoptr (SwJson) result = NULL;

  merge_value (&merge, "", sw_json_get_root (base), sw_json_get_root (mine),
               sw_json_get_root (theirs));
  result = merge.result;
  *overlaps = merge.overlaps;

  return result != NULL ? g_bytes_ref (sw_json_get_bytes (result)) : NULL;
}

/* Comments */

/* Between two tokens, whatever is not punctuation is a comment. */
static void
add_comment_lines (GHashTable *lines, const char *data, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    {
      guint first = i;

      if (strchr (" \t\r\n{}[],:;=>", data[i]) != NULL)
        continue;

      while (i < end && data[i] != '\n' && data[i] != '\r')
        i++;
      g_hash_table_add (lines, g_strchomp (g_strndup (data + first, i - first)));
    }
}

/* Returns: where the last token of @node ends, or @position if it has none. */
static guint
collect_comments (GHashTable *lines, const char *data, const SwJsonNode *node, guint position)
{
  if (node->key != NULL)
    {
      add_comment_lines (lines, data, position, node->key_start);
      position = node->key_end;
    }

  if (node->kind != SW_JSON_OBJECT && node->kind != SW_JSON_ARRAY)
    {
      add_comment_lines (lines, data, position, node->start);
      return node->end;
    }

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    position = collect_comments (lines, data, child, position);

  return position;
}

static GHashTable *
list_comments (const SwJson *json)
{
  GHashTable *lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (sw_json_get_bytes (json), &size);

  add_comment_lines (lines, data, collect_comments (lines, data, sw_json_get_root (json), 0), size);

  return lines;
}

gboolean
sw_json_keeps_new_comments (const SwJson *json, const SwJson *base, const SwJson *edited)
{
  g_autoptr (GHashTable) kept = list_comments (json);
  g_autoptr (GHashTable) old = list_comments (base);
  g_autoptr (GHashTable) wanted = list_comments (edited);
  GHashTableIter iter;
  gpointer line;

  g_hash_table_iter_init (&iter, wanted);
  while (g_hash_table_iter_next (&iter, &line, NULL))
    if (!g_hash_table_contains (old, line) && !g_hash_table_contains (kept, line))
      return FALSE;

  return TRUE;
}
