/* For every JSON file of the corpus, saved in several ways: a random edit changes only its own
 * span, reads back, and is undone to the byte. */

#include "format/sw-json-write.h"
#include "platform/sw-disk.h"
#include "support/sw-test.h"

#include <string.h>

#define PATH "file.json"
#define COMMENT_MARK "¶"

typedef enum
{
  STYLE_CRLF = 1 << 0,
  STYLE_BOM = 1 << 1,
  STYLE_TABS = 1 << 2,
  STYLE_COMMENTS = 1 << 3,
  STYLE_ALL = (1 << 4) - 1,
} Style;

typedef struct
{
  Style style;
  GRand *rand;
  const char *folder;
  guint n_files;
} Run;

static const char *const values[] = {
  "7", "450.0", "\"caf\\u00e9 \\\"x\\\" // y\"", "null", "[]", "{\"a\": [1, {\"b\": true}]}",
};

static GBytes *
restyle (GBytes *clean, Style style)
{
  static const char *const comments[] = { " // " COMMENT_MARK ", ]", " # " COMMENT_MARK " \"",
                                          " /* " COMMENT_MARK " } */" };
  g_autofree char *text = g_strndup (g_bytes_get_data (clean, NULL), g_bytes_get_size (clean));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  GString *out = g_string_new (style & STYLE_BOM ? "\xEF\xBB\xBF" : "");

  if (style & STYLE_COMMENTS)
    g_string_append (out, "/* " COMMENT_MARK " */ ");

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = g_strchomp (lines[i]);

      for (; (style & STYLE_TABS) && g_str_has_prefix (line, "  "); line += 2)
        g_string_append_c (out, '\t');
      g_string_append (out, line);

      if (lines[i + 1] != NULL)
        g_string_append_printf (out, "%s%s", style & STYLE_COMMENTS ? comments[i % 3] : "",
                                style & STYLE_CRLF ? "\r\n" : "\n");
    }

  return g_string_free_to_bytes (out);
}

static const SwJsonNode *
pick_node (const SwJsonNode *node, GRand *rand)
{
  do
    node = sw_json_node_get_child (node, g_rand_int_range (rand, 0, (int) node->n_children));
  while (node->n_children > 0 && g_rand_int_range (rand, 0, 4) > 0);

  return node;
}

static guint
count (GBytes *bytes, gsize start, gsize end, const char *needle)
{
  const char *data = g_bytes_get_data (bytes, NULL);
  guint found = 0;

  for (gsize i = start; i + strlen (needle) <= MIN (end, g_bytes_get_size (bytes)); i++)
    found += data[i] == *needle && strncmp (data + i, needle, strlen (needle)) == 0;

  return found;
}

static void
assert_same_outside (GBytes *before, GBytes *after, gsize start, gsize end)
{
  gsize n_before = 0;
  gsize n_after = 0;
  const char *old = g_bytes_get_data (before, &n_before);
  const char *new = g_bytes_get_data (after, &n_after);
  gsize n_tail = n_before - end;

  g_assert_cmpuint (n_after, >=, start + n_tail);
  g_assert_cmpmem (new, start, old, start);
  g_assert_cmpmem (new + n_after - n_tail, n_tail, old + end, n_tail);
}

/* The span of an entry that comes or goes reaches to its neighbours, for the comma's sake. */
static void
assert_same_beyond_neighbours (const SwDocument *before,
                               const SwDocument *after,
                               const SwJsonNode *node)
{
  gsize start = node->parent->start + 1;

  for (const SwJsonNode *sibling = node->parent->first; sibling != node; sibling = sibling->next)
    start = sibling->end;

  assert_same_outside (before->bytes, after->bytes, start,
                       node->next != NULL ? node->next->key_start : node->parent->end - 1);
}

static void
assert_reads_back (const SwDocument *document, const char *pointer, const char *value)
{
  g_autoptr (SwJson) expected = sw_json_parse_text (value, NULL);

  g_assert_true (
      sw_json_node_equal (sw_document_lookup (document, pointer), sw_json_get_root (expected)));
}

/* Returns: how many comments went with the entry. */
static guint
edit_at_random (SwChange *change, const SwDocument *before, GRand *rand)
{
  const SwJsonNode *node = pick_node (sw_json_get_root (before->json), rand);
  const char *value = values[g_rand_int_range (rand, 0, G_N_ELEMENTS (values))];
  g_autofree char *pointer = sw_json_node_dup_pointer (node);
  g_autofree char *parent = sw_json_node_dup_pointer (node->parent);
  g_autofree char *moved = sw_json_pointer_join (parent, "0");
  g_autofree char *added =
      node->key != NULL ? sw_json_pointer_join (parent, "new/key") : g_strdup (pointer);
  guint n_siblings = node->parent->n_children;
  int kind = g_rand_int_range (rand, 0, node->key != NULL ? 3 : 4);
  const SwDocument *after;

  g_assert_true (kind == 0           ? sw_change_set (change, PATH, pointer, value, NULL)
                 : kind == 1         ? sw_change_remove (change, PATH, pointer, NULL)
                 : kind == 3         ? sw_change_move (change, PATH, pointer, 0, NULL)
                 : node->key != NULL ? sw_change_add_member (change, PATH, parent, "new/key", value,
                                                             node->key, NULL)
                                     : sw_change_insert (change, PATH, pointer, value, NULL));
  after = sw_change_get_document (change, PATH);
  g_assert_cmpuint (sw_document_lookup (after, parent)->n_children, ==,
                    n_siblings - (kind == 1) + (kind == 2));

  if (kind == 0)
    assert_same_outside (before->bytes, after->bytes, node->start, node->end);
  else if (kind == 3)
    assert_same_outside (before->bytes, after->bytes, node->parent->start + 1, node->end);
  else
    assert_same_beyond_neighbours (before, after, node);

  if (kind == 0 || kind == 2)
    assert_reads_back (after, kind == 0 ? pointer : added, value);
  else if (kind == 3)
    g_assert_true (sw_json_node_equal (sw_document_lookup (after, moved), node));
  else if (node->key != NULL)
    g_assert_null (sw_document_lookup (after, pointer));
  else
    g_assert_true (sw_json_node_equal (sw_document_lookup (after, pointer), node->next));

  return kind <= 1 ? count (before->bytes, node->key_start, node->end, COMMENT_MARK) : 0;
}

static void
check_bytes (Run *run, GBytes *bytes)
{
  g_autoptr (SwLayout) layout = sw_layout_new_for_folder (g_get_home_dir ());
  g_autoptr (SwSnapshot) snapshot = sw_snapshot_new_for_file (layout, PATH, bytes);
  g_autoptr (SwServer) server = sw_server_new (snapshot);
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  const SwDocument *before = sw_snapshot_lookup (snapshot, PATH);
  g_autoptr (GBytes) edited = NULL;
  guint n_lost;

  g_assert_no_error (before->error);
  n_lost = edit_at_random (change, before, run->rand);
  sw_server_commit (server, change);

  edited = g_bytes_ref (sw_server_get_document (server, PATH)->bytes);
  g_assert_cmpuint (count (edited, 0, G_MAXSIZE, COMMENT_MARK) + n_lost, ==,
                    count (bytes, 0, G_MAXSIZE, COMMENT_MARK));
  g_assert_cmpuint (count (edited, 0, G_MAXSIZE, "\r\n"), ==,
                    run->style & STYLE_CRLF ? count (edited, 0, G_MAXSIZE, "\n") : 0);

  sw_server_undo (server);
  g_assert_true (g_bytes_equal (sw_server_get_document (server, PATH)->bytes, bytes));
  sw_server_redo (server);
  g_assert_true (g_bytes_equal (sw_server_get_document (server, PATH)->bytes, edited));
}

static void
check_file (const char *path, gpointer data)
{
  Run *run = data;
  g_autofree char *filename = g_build_filename (run->folder, path, NULL);
  g_autoptr (GBytes) clean = NULL;
  g_autoptr (GBytes) styled = NULL;

  if (!g_str_has_suffix (path, ".json"))
    return;

  clean = sw_disk_read (filename, SW_JSON_MAX_SIZE, NULL);
  styled = restyle (clean, run->style);
  for (guint i = 0; i < (g_bytes_get_size (clean) < 10000 ? 4 : 1); i++)
    check_bytes (run, styled);
  run->n_files++;
}

typedef struct
{
  const char *name;
  guint style;
} Case;

static const Case cases[] = {
  { "plain", 0 },         { "crlf", STYLE_CRLF },         { "bom", STYLE_BOM },
  { "tabs", STYLE_TABS }, { "comments", STYLE_COMMENTS }, { "all", STYLE_ALL },
};

static void
check_folder (const Case *test, const char *folder, guint n_files)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (test->style);
  Run run = { test->style, rand, folder };

  sw_disk_walk (folder, "", check_file, &run);
  g_assert_cmpuint (run.n_files, >=, n_files);
}

static void
test_example (gconstpointer test)
{
  check_folder (test, SW_TEST_SOURCE "/data/example-server", 40);
}

static void
test_corpus (gconstpointer test)
{
  g_autofree char *corpus = sw_test_dup_corpus_path (".");

  if (corpus != NULL)
    check_folder (test, corpus, 215 + 217);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/lossless/example/", cases, test_example);
  SW_TEST_ADD_CASES ("/lossless/corpus/", cases, test_corpus);

  return g_test_run ();
}
