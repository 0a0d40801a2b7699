/* JSON: the spans of a tree, writing it, each kind of edit, and the repair of a broken file. */

#include "format/sw-json-edit.h"
#include "format/sw-json-repair.h"
#include "format/sw-json-write.h"
#include "fuzz/sw-fuzz.h"

#include <string.h>

#define VALUE "{\"a\": [1, \"é\"], \"b\": {}}"
#define NEW_KEY "new key"

static SwJson *
require_json (GBytes *edited)
{
  g_autoptr (GBytes) bytes = edited;
  g_autoptr (GError) error = NULL;
  SwJson *json;

  g_assert_nonnull (bytes);
  json = sw_json_parse (bytes, NULL, &error);
  g_assert_no_error (error);

  return json;
}

static void
assert_same (const SwJsonNode *node, const SwJsonNode *expected)
{
  g_assert_nonnull (node);
  g_assert_true (sw_json_node_equal (node, expected));
}

static void
assert_reads_as (char *written, const SwJsonNode *expected, gboolean is_strict)
{
  g_autoptr (SwJson) json = require_json (g_bytes_new_take (written, strlen (written)));

  assert_same (sw_json_get_root (json), expected);
  g_assert_true (!is_strict || sw_json_is_strict (json));
}

/* Gathers the nodes that a pointer can name, which leaves out repeats of a key. */
static void
check_children (const SwJsonNode *node, GPtrArray *reachable)
{
  guint end = node->start;
  guint count = 0;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next, count++)
    {
      g_assert_true (child->parent == node);
      g_assert_true (end <= child->key_start && child->key_start <= child->key_end);
      g_assert_true (child->key_end <= child->start && child->start <= child->end);
      sw_fuzz_assert_utf8 (child->text != NULL ? child->text : "");
      end = child->end;

      if (child->key == NULL || sw_json_node_get_member (node, child->key) == child)
        {
          g_ptr_array_add (reachable, (gpointer) child);
          check_children (child, reachable);
        }
    }

  g_assert_cmpuint (end, <=, node->end);
  g_assert_cmpuint (count, ==, node->n_children);
}

static void
check_reading (const SwJson *json, const SwJsonNode *node, const char *pointer)
{
  guint line[2];
  guint column[2];
  gint64 integer;
  double number;
  gboolean truth;

  g_assert_true (sw_json_lookup (json, pointer) == node);
  sw_json_locate (sw_json_get_bytes (json), node->key_start, &line[0], &column[0]);
  sw_json_locate_node (json, node, &line[1], &column[1]);
  g_assert_true (line[0] == line[1] && column[0] == column[1]);

  sw_json_node_to_int64 (node, &integer);
  if (sw_json_node_to_double (node, &number) && node->kind == SW_JSON_NUMBER)
    g_assert_true (number == g_ascii_strtod (node->text, NULL));
  sw_json_node_to_bool (node, &truth);

  assert_reads_as (sw_json_node_dup_strict (node), node, TRUE);
  assert_reads_as (sw_json_node_dup_indented (node, " ", "\t", "\r\n"), node, TRUE);
  assert_reads_as (sw_json_dup_source (json, node), node, FALSE);
}

/* @other is @parent after an edit that had no business with any member but @edited. */
static void
assert_members_kept (const SwJsonNode *parent, const SwJsonNode *other, const char *edited)
{
  for (const SwJsonNode *child = parent->first; child != NULL; child = child->next)
    if (!g_str_equal (child->key, edited))
      assert_same (sw_json_node_get_member (other, child->key),
                   sw_json_node_get_member (parent, child->key));
}

static void
check_member_edits (const SwJson *json, const SwJsonNode *node, const char *pointer)
{
  g_autofree char *above = sw_json_node_dup_pointer (node->parent);
  g_autoptr (SwJson) removed = require_json (sw_json_remove (json, pointer, NULL));
  g_autoptr (SwJson) renamed = NULL;
  g_autoptr (SwJson) added = NULL;

  g_assert_null (sw_json_lookup (removed, pointer));
  assert_members_kept (node->parent, sw_json_lookup (removed, above), node->key);
  if (sw_json_node_get_member (node->parent, NEW_KEY) != NULL)
    return;

  renamed = require_json (sw_json_rename_key (json, pointer, NEW_KEY, NULL));
  assert_same (sw_json_node_get_member (sw_json_lookup (renamed, above), NEW_KEY), node);
  added = require_json (sw_json_add_member (json, above, NEW_KEY, VALUE, node->key, NULL));
  assert_members_kept (node->parent, sw_json_lookup (added, above), NEW_KEY);
}

/* @longer has the elements of @shorter, and one more at @index. */
static void
assert_one_more (const SwJsonNode *longer, const SwJsonNode *shorter, guint index)
{
  const SwJsonNode *other = shorter->first;
  guint i = 0;

  g_assert_cmpuint (longer->n_children, ==, shorter->n_children + 1);
  for (const SwJsonNode *child = longer->first; child != NULL; child = child->next)
    if (i++ != index)
      {
        assert_same (other, child);
        other = other->next;
      }
}

static void
check_element_edits (const SwJson *json, const SwJsonNode *node, const char *pointer)
{
  g_autofree char *above = sw_json_node_dup_pointer (node->parent);
  guint index = g_ascii_strtoull (strrchr (pointer, '/') + 1, NULL, 10);
  guint target = node->start % node->parent->n_children;
  const SwJsonNode *other = index == 0 ? node->next : node->parent->first;
  g_autoptr (SwJson) removed = require_json (sw_json_remove (json, pointer, NULL));
  g_autoptr (SwJson) inserted = require_json (sw_json_insert (json, pointer, VALUE, NULL));
  g_autoptr (SwJson) moved = require_json (sw_json_move (json, pointer, target, NULL));

  assert_one_more (sw_json_lookup (inserted, above), node->parent, index);
  assert_same (sw_json_node_get_child (sw_json_lookup (moved, above), target), node);

  if (node->parent->n_children == 2 && other->start == other->end)
    {
      g_assert_cmpuint (sw_json_lookup (removed, above)->n_children, ==, 0);
      return;
    }

  assert_one_more (node->parent, sw_json_lookup (removed, above), index);
  assert_one_more (sw_json_lookup (moved, above), sw_json_lookup (removed, above), target);
}

static void
check_setting (const SwJson *json, const SwJsonNode *node, const char *pointer, const char *value)
{
  g_autoptr (SwJson) expected = sw_json_parse_text (value, NULL);
  g_autoptr (SwJson) replaced = require_json (sw_json_set (json, pointer, value, NULL));
  g_autofree char *below = sw_json_pointer_join (pointer, "-");
  g_autoptr (SwJson) extended = NULL;
  const SwJsonNode *grown;

  assert_same (sw_json_lookup (replaced, pointer), sw_json_get_root (expected));
  if (node->kind != SW_JSON_ARRAY && node->kind != SW_JSON_OBJECT)
    return;

  extended = require_json (sw_json_set (json, below, value, NULL));
  grown = sw_json_lookup (extended, pointer);
  if (node->kind == SW_JSON_ARRAY)
    assert_one_more (grown, node, node->n_children);
  else
    assert_members_kept (node, grown, "-");
}

static gboolean
check_repair (GBytes *input)
{
  SwRepairs repairs = 0;
  g_autoptr (GBytes) repaired = sw_json_repair (input, &repairs);
  g_autoptr (SwJson) json = NULL;

  /* A conversion is made even where more is wrong. */
  if (repairs == SW_REPAIR_ENCODING)
    json = sw_json_parse (repaired, NULL, NULL);
  else if (repaired != NULL)
    json = require_json (g_bytes_ref (repaired));

  g_assert_true (json == NULL || repairs != 0);

  return json != NULL;
}

/* Edits add two levels. */
static gboolean
is_too_deep (const SwJsonNode *node)
{
  guint depth = 0;

  for (; node != NULL; node = node->parent)
    depth++;

  return depth + 3 > SW_JSON_MAX_DEPTH;
}

gboolean
sw_fuzz_json (GBytes *input)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  gsize offset = 0;
  g_autoptr (SwJson) json = sw_json_parse (input, &offset, &error);
  gboolean is_repaired = check_repair (input);
  g_autofree char *pointer = NULL;
  const SwJsonNode *node;

  g_assert_true ((json == NULL) == (error != NULL));
  g_assert_cmpuint (offset, <=, g_bytes_get_size (input));
  if (json == NULL)
    return is_repaired;

  g_ptr_array_add (nodes, (gpointer) sw_json_get_root (json));
  check_children (sw_json_get_root (json), nodes);

  node = nodes->pdata[g_bytes_hash (input) % nodes->len];
  pointer = sw_json_node_dup_pointer (node);
  check_reading (json, node, pointer);
  if (is_too_deep (node))
    return TRUE;

  check_setting (json, node, pointer, VALUE);
  check_setting (json, node, pointer, "7");
  if (node->key != NULL)
    check_member_edits (json, node, pointer);
  else if (node->parent != NULL)
    check_element_edits (json, node, pointer);

  return TRUE;
}
