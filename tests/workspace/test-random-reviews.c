/* Whatever an edit makes of a file, the review can tell it, in both directions. */

#include "support/sw-test.h"

#include "format/sw-json-edit.h"
#include "format/sw-json-write.h"
#include "workspace/sw-save-name.h"
#include "workspace/sw-summary.h"

#define EDITS_A_FILE 12

/* NULL takes a value out. No file has any of the others. */
static const char *const values[] = {
  NULL,
  "-7.25",
  "\"odd\"",
  "[[]]",
  "{\"odd\": {}}",
  "[{\"odd\": [1]}, null]",
  "{\"a\": 1, \"b\": 2, \"c\": 3, \"d\": 4, \"e\": 5, \"f\": 6, \"g\": {\"h\": 7, \"i\": 8}}",
};

static const SwJsonNode *
choose_node (const SwJsonNode *node)
{
  while (node->n_children > 0 && (node->parent == NULL || g_test_rand_int_range (0, 3) > 0))
    node = sw_json_node_get_child (node, g_test_rand_int_range (0, (int) node->n_children));

  return node;
}

/* Returns: (transfer full) (nullable) */
static GBytes *
edit (const SwDocument *document)
{
  const SwJsonNode *node = choose_node (sw_document_lookup (document, ""));
  const char *value = values[g_test_rand_int_range (0, G_N_ELEMENTS (values))];
  g_autofree char *pointer = sw_json_node_dup_pointer (node);

  if (value == NULL)
    return sw_json_remove (document->json, pointer, NULL);
  if (node->kind == SW_JSON_OBJECT && g_test_rand_bit ())
    return sw_json_add_member (document->json, pointer, "odd", value, NULL, NULL);

  return sw_json_set (document->json, pointer, value, NULL);
}

static void
assert_told (const SwContent *content, const char *path, GBytes *before, GBytes *after)
{
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (SwSummary) summary = NULL;
  g_autofree char *name = NULL;

  sw_file_changes_add (changes, path, before, after);
  summary = sw_summary_new (content, changes->pdata[0]);
  name = sw_save_dup_name (content, changes, NULL);

  g_assert_cmpstr (name, !=, "");
  g_assert_true (summary->n_values > 0 || summary->remark != NULL || before == NULL);
  for (guint i = 0; i < summary->values->len; i++)
    {
      const SwValueChange *row = &g_array_index (summary->values, SwValueChange, i);

      g_assert_nonnull (row->place);
      g_assert_true (row->before != NULL || row->after != NULL);
    }
}

static void
edit_every_file (const char *folder)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (content->snapshot, "", "");

  g_assert_cmpuint (documents->len, >, 0);
  for (guint i = 0; i < documents->len * EDITS_A_FILE * (g_test_slow () ? 50 : 1); i++)
    {
      const SwDocument *document = documents->pdata[i % documents->len];
      g_autoptr (GBytes) edited = document->json != NULL ? edit (document) : NULL;

      if (edited == NULL || sw_summary_is_copy (content, document->path))
        continue;

      assert_told (content, document->path, document->bytes, edited);
      assert_told (content, document->path, edited, document->bytes);
      assert_told (content, document->path, NULL, edited);
    }
}

static void
test_example (void)
{
  edit_every_file (SW_TEST_SOURCE "/data/example-server");
}

static void
test_config (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");

  if (folder != NULL)
    edit_every_file (folder);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/random-reviews/example", test_example);
  g_test_add_func ("/random-reviews/config", test_config);

  return g_test_run ();
}
