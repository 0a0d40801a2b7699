#include "support/sw-test.h"

#include "files/sw-reconcile.h"
#include "format/sw-align.h"
#include "format/sw-json-edit.h"
#include "format/sw-text-diff.h"

#define MAX_LENGTH 14

static GArray *
make_sequence (GRand *random)
{
  GArray *sequence = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int n = g_rand_int_range (random, 0, MAX_LENGTH + 1); n > 0; n--)
    g_array_append_vals (sequence, &(guint){ g_rand_int_range (random, 0, 4) }, 1);

  return sequence;
}

/* The textbook table, as a second opinion. */
static guint
measure_common (const GArray *a, const GArray *b)
{
  guint table[MAX_LENGTH + 1][MAX_LENGTH + 1] = { { 0 } };

  for (guint i = 0; i < a->len; i++)
    for (guint j = 0; j < b->len; j++)
      table[i + 1][j + 1] = g_array_index (a, guint, i) == g_array_index (b, guint, j)
                                ? table[i][j] + 1
                                : MAX (table[i][j + 1], table[i + 1][j]);

  return table[a->len][b->len];
}

static void
test_align_is_longest (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 3000; round++)
    {
      g_autoptr (GArray) a = make_sequence (random);
      g_autoptr (GArray) b = make_sequence (random);
      g_autofree guint *matches = sw_align (a, b);
      guint n_matches = 0;
      guint next = 0;

      for (guint i = 0; i < a->len; i++)
        if (matches[i] != SW_ALIGN_NONE)
          {
            g_assert_true (matches[i] >= next && matches[i] < b->len);
            g_assert_cmpuint (g_array_index (a, guint, i), ==,
                              g_array_index (b, guint, matches[i]));
            next = matches[i] + 1;
            n_matches++;
          }
      g_assert_cmpuint (n_matches, ==, measure_common (a, b));
    }
}

static void
test_text_diff (void)
{
  static const char old[] = "1\r\n2\r\n3\r\n4\r\n5\r\n6\r\n7\r\n8\r\n9\r\n10\r\n11\r\n12\r\n13";
  static const char new[] = "1\r\n2\r\n3\r\n4\r\nfive\r\n6\r\n7\r\n8\r\n9\r\n10\r\n11\r\n12\r\n";
  g_autoptr (GBytes) before = g_bytes_new_static (old, strlen (old));
  g_autoptr (GBytes) after = g_bytes_new_static (new, strlen (new));
  g_autoptr (GArray) lines = sw_text_diff (before, after);
  g_autoptr (GArray) none = sw_text_diff (before, before);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%c%s", " -+@"[g_array_index (lines, SwDiffLine, i).kind],
                            g_array_index (lines, SwDiffLine, i).text);
  g_assert_cmpstr (text->str, ==, " 2 3 4-5+five 6 7 8@ 10 11 12-13");
  g_assert_cmpuint (none->len, ==, 0);
}

typedef struct
{
  const char *name;
  const char *base;
  const char *mine;
  const char *theirs;
  const char *merged;      /* with mine winning */
  const char *theirs_wins; /* NULL if the two do not overlap */
} Case;

static const Case cases[] = {
  { "other-keys", "{a: 1, b: 1}", "{a: 2, b: 1}", "{a: 1, b: 3}", "{a: 2, b: 3}" },
  { "same-change", "{a: 1, b: 1}", "{a: 2, b: 1}", "{a: 2.0, b: 3}", "{a: 2.0, b: 3}" },
  { "same-key", "{a: 1, b: 1, c: 1}", "{a: 2, b: 2, c: 1}", "{a: 3, b: 1, c: 3}",
    "{a: 2, b: 2, c: 3}", "{a: 3, b: 2, c: 3}" },
  { "rewritten-by-the-game", "{a: 1, b: 1}", "{a: 2, b: 1}", "{\n  'b': 1,\n  'a': 1,\n  'v': 9\n}",
    "{\n  'b': 1,\n  'a': 2,\n  'v': 9\n}" },
  { "key-added-in-two-places", "{\na: 1,\nb: 1,\nc: 1\n}", "{\nn: 2,\na: 1,\nb: 1,\nc: 1\n}",
    "{\na: 1,\nb: 1,\nn: 3,\nc: 1\n}", "{\na: 1,\nb: 1,\nn: 2,\nc: 1\n}",
    "{\na: 1,\nb: 1,\nn: 3,\nc: 1\n}" },
  { "removed-and-changed", "{a: 1, b: 1}", "{b: 1}", "{a: 2, b: 1}", "{b: 1}", "{a: 2, b: 1}" },
  { "both-comments", "{\na: 1,\nb: 1,\nc: 1\n}", "{\na: 1, // mine\nb: 1,\nc: 1\n}",
    "{\na: 1,\nb: 1,\nc: 2 // theirs\n}", "{\na: 1, // mine\nb: 1,\nc: 2 // theirs\n}" },
  { "comment-in-a-rewritten-file", "{a: 1, b: 1}", "{a: 1, /* why */ b: 1}", "{\nb: 2,\na: 1\n}",
    "{a: 1, /* why */ b: 2}", "{\nb: 2,\na: 1\n}" },
  { "element-shifted", "{l: [{n: 1}, {n: 2}]}", "{l: [{n: 1}, {n: 5}]}", "{l: [0, {n: 1}, {n: 2}]}",
    "{l: [0, {n: 1}, {n: 5}]}" },
  { "both-append", "{l: [1, 2]}", "{l: [1, 2, 3]}", "{l: [1, 2, 4]}", "{l: [1, 2, 4, 3]}" },
  { "entries-by-id", "[{id: a, n: 1}, {id: b, n: 1}]", "[{id: a, n: 1}, {id: b, n: 2}]",
    "[{id: b, n: 1, m: 1}]", "[{id: b, n: 2, m: 1}]" },
  { "element-removed-and-changed", "[7, {n: 1}]", "[7]", "[7, {n: 2}]", "[7]", "[7, {n: 2}]" },
  { "both-move", "[1, 2, 3, 4]", "[2, 3, 1, 4]", "[2, 3, 4, 1]", "[\n  2,\n  3,\n  1,\n  4\n]",
    "[2, 3, 4, 1]" },
  { "mine-is-broken", "{\na: 1,\nb: 1,\nc: 1\n}", "{\na: [,\nb: 1,\nc: 1\n}",
    "{\na: 1,\nb: 1,\nc: 2\n}", "{\na: [,\nb: 1,\nc: 2\n}" },
  { "theirs-is-half-written", "{a: 1}", "{a: 2}", "{a", "{a: 2}", "{a" },
  { "deleted-by-them", "{a: 1}", "{a: 2}", NULL, "{a: 2}", "" },
  { "made-by-both", NULL, "{a: 2}", "{a: 3}", "{a: 2}", "{a: 3}" },
};

static SwDocument *
new_document (const char *text)
{
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  return bytes != NULL ? sw_document_new ("a.json", bytes) : NULL;
}

/* No file reads as "". */
static void
assert_merges (const Case *test, SwSide winner, const char *expected)
{
  g_autoptr (SwDocument) base = new_document (test->base);
  g_autoptr (SwDocument) mine = new_document (test->mine);
  g_autoptr (SwDocument) theirs = new_document (test->theirs);
  gboolean overlaps = FALSE;
  g_autoptr (SwDocument) merged = sw_reconcile (base, mine, theirs, winner, &overlaps);
  g_autofree char *text = merged != NULL ? g_strndup (g_bytes_get_data (merged->bytes, NULL),
                                                      g_bytes_get_size (merged->bytes))
                                         : g_strdup ("");

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpint (overlaps, ==, test->theirs_wins != NULL);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  assert_merges (test, SW_SIDE_MINE, test->merged);
  assert_merges (test, SW_SIDE_THEIRS,
                 test->theirs_wins != NULL ? test->theirs_wins : test->merged);
}

static void
edit (SwDocument **document, int kind, int entry, int serial)
{
  g_autoptr (SwDocument) before = *document;
  const SwJsonNode *node = sw_document_lookup (before, "/entries")->first;
  g_autofree char *id = g_strdup_printf ("e%d", entry);
  g_autofree char *value = g_strdup_printf ("%d", serial);
  g_autofree char *fresh = g_strdup_printf ("{\"id\": \"n%d\", \"name\": \"x\"}", serial);
  g_autofree char *pointer = NULL;
  g_autofree char *inner = NULL;
  g_autoptr (GBytes) bytes = NULL;

  while (!g_str_equal (sw_json_node_get_member (node, "id")->text, id))
    node = node->next;
  pointer = sw_json_node_dup_pointer (node);
  inner = g_strconcat (pointer, (const char *[]){ "/n", "/list/-", "/more/n", "", "" }[kind], NULL);

  bytes = kind < 3    ? sw_json_set (before->json, inner, value, NULL)
          : kind == 3 ? sw_json_insert (before->json, pointer, fresh, NULL)
                      : sw_json_remove (before->json, pointer, NULL);
  *document = sw_document_new ("a.json", bytes);
}

/* Each side works on entries of its own, so the merge is known: both sets of edits in turn. */
static void
test_separate_edits_add_up (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < 400; round++)
    {
      g_autoptr (GString) text = g_string_new ("{\"entries\": [");
      g_autoptr (SwDocument) base = NULL;
      g_autoptr (SwDocument) mine = NULL;
      g_autoptr (SwDocument) theirs = NULL;
      g_autoptr (SwDocument) both = NULL;
      g_autoptr (SwDocument) merged = NULL;
      gboolean overlaps = FALSE;

      for (int i = 0; i < 12; i++)
        g_string_append_printf (text, "%s%s{\"id\": \"e%d\", \"name\": \"x\", \"list\": [0]}",
                                i > 0 ? "," : "", round % 2 ? "\n  " : "", i);
      base = new_document (g_string_append (text, "]}")->str);
      mine = sw_document_ref (base);
      theirs = sw_document_ref (base);
      both = sw_document_ref (base);

      for (int entry = 0; entry < 12; entry += g_rand_int_range (random, 2, 4))
        {
          int kind = g_rand_int_range (random, 0, 5);

          edit (g_rand_boolean (random) ? &mine : &theirs, kind, entry, entry + 100);
          edit (&both, kind, entry, entry + 100);
        }

      merged = sw_reconcile (base, mine, theirs, SW_SIDE_MINE, &overlaps);
      g_assert_false (overlaps);
      g_assert_true (
          sw_json_node_equal (sw_document_lookup (merged, ""), sw_document_lookup (both, "")));
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/merge/align-is-longest", test_align_is_longest);
  g_test_add_func ("/merge/text-diff", test_text_diff);
  SW_TEST_ADD_CASES ("/merge/", cases, test_case);
  g_test_add_func ("/merge/separate-edits-add-up", test_separate_edits_add_up);

  return g_test_run ();
}
