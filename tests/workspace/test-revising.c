/* Content that follows edit after edit is what loading the same files afresh would give. */

#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-revise.h"
#include "support/sw-test-story.h"

#define N_EDITS 400

static void
describe_file (GString *text, const SwStory *story, const SwStoryFile *file)
{
  const SwQuest *quest = file->quest;
  g_autofree char *title = sw_describe_file (story, file);

  g_assert_true (
      sw_document_equal (file->document, sw_snapshot_lookup (sw_story_get_sources (story)->snapshot,
                                                             file->document->path)));
  g_string_append_printf (text, "%s %s %u\n", file->document->path, title, file->n_references);
  if (file->saga != NULL && sw_story_get_sagas (story)->len > 0)
    g_assert_true (sw_story_find_saga (story, file->saga->id) == file->saga);
  if (quest == NULL)
    return;

  g_assert_true (sw_story_get_quests (story)->pdata[quest->index] == quest);
  g_assert_true (quest->saga == file->saga && quest->document == file->document);
  g_assert_true (quest->previous == NULL || quest->previous->saga == quest->saga);
  g_string_append_printf (text, "%s %d %u %u\n", quest->key, sw_story_is_in_menu (story, quest),
                          quest->n_objectives, quest->n_rewards);
}

static char *
describe (const SwContent *content)
{
  const GPtrArray *files = sw_story_get_files (content->story);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < files->len; i++)
    describe_file (text, content->story, files->pdata[i]);

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = content->problems->pdata[i];

      g_string_append_printf (text, "%s:%u:%u: %s\n", problem->file != NULL ? problem->file : "",
                              problem->line, problem->column, problem->message);
    }

  return g_string_free (text, FALSE);
}

static const SwJsonNode *
pick_node (const SwJsonNode *root)
{
  const SwJsonNode *node = root;

  while (node->first != NULL && (node == root || g_test_rand_int_range (0, 8) > 0))
    node = sw_json_node_get_child (node, g_test_rand_int_range (0, (int) node->n_children));

  return node;
}

static void
edit_at_random (SwServer *server)
{
  static const char *const values[] = { "1",
                                        "7",
                                        "true",
                                        "'a.key.name'",
                                        "'Two\nlines'",
                                        "[]",
                                        "radish_saga",
                                        "'radish_saga:7'",
                                        "night_watch",
                                        "roshi",
                                        "OR",
                                        "DAILY",
                                        "null" };
  const SwSnapshot *snapshot = sw_server_get_snapshot (server);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, "", "");
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  const SwDocument *document = documents->pdata[g_test_rand_int_range (0, (int) documents->len)];
  g_autofree char *pointer =
      document->json != NULL
          ? sw_json_node_dup_pointer (pick_node (sw_json_get_root (document->json)))
          : NULL;

  if (pointer == NULL)
    return;

  if (g_test_rand_int_range (0, 6) == 0)
    sw_change_remove (change, document->path, pointer, NULL);
  else
    sw_change_set (change, document->path, pointer,
                   values[g_test_rand_int_range (0, G_N_ELEMENTS (values))], NULL);
  sw_server_commit (server, change);
}

static void
test_same_as_afresh (gconstpointer game)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);
  SwServer *server = sw_workspace_get_server (workspace);
  guint n_revised = 0;

  for (guint i = 0; i < N_EDITS; i++)
    {
      g_autoptr (SwContent) before = sw_content_ref (sw_workspace_get_content (workspace));
      g_autoptr (SwContent) fresh = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *actual = NULL;
      const SwContent *content;

      /* Undoing keeps the story from wearing away. */
      if (g_test_rand_int_range (0, 5) < 2 && sw_server_get_undo_label (server) != NULL)
        sw_server_undo (server);
      else
        edit_at_random (server);

      content = sw_workspace_refresh (workspace);
      fresh = sw_content_new (content->snapshot, content->rules, content->assets, content->catalog,
                              NULL, NULL);
      actual = describe (content);
      expected = describe (fresh);
      g_assert_cmpstr (actual, ==, expected);
      n_revised += content != before && sw_story_shares_outline (content->story, before->story);
    }

  g_assert_cmpuint (n_revised, >, N_EDITS / 10);
}

/* Each of these changes what another file is told, or takes that back. */
static void
test_links (void)
{
  static const struct
  {
    const char *file;
    const char *pointer;
    const char *value;
    const char *code;
  } edits[] = {
    { "a", "/prerequisites/conditions/0", "{type: QUEST, questId: b}", "prerequisite-cycle" },
    { "b", "/title", "Longer", "prerequisite-cycle" },
    { "a", "/prerequisites/conditions/0", "{type: SAGA_QUEST, sagaId: s, questId: 1}" },
    { "b", "/turn_in", "roshi", "quest-list-unreachable" },
    { "b", "/turn_in", "goku" },
  };
  g_autofree char *folder =
      sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json",
                           SW_TEST_QUEST (1, "rewards: []"), "sidequests/a.json",
                           "{id: a, title: A, type: SIDEQUEST, prerequisites: {conditions: [{type: "
                           "SAGA_QUEST, sagaId: s, questId: 1}]}}",
                           "sidequests/b.json",
                           "{id: b, title: B, type: SIDEQUEST, prerequisites: {conditions: [{type: "
                           "QUEST, questId: a}]}}",
                           "dialogues/d.json", "{npc: roshi, nodes: {start: {line: L}}}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  SwServer *server = sw_workspace_get_server (workspace);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (SwContent) before = sw_content_ref (sw_workspace_refresh (workspace));
      g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
      g_autofree char *path =
          g_strdup_printf ("world/dragonminez/sidequests/%s.json", edits[i].file);
      g_autoptr (SwContent) fresh = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *actual = NULL;
      const SwContent *content;

      g_assert_true (sw_change_set (change, path, edits[i].pointer, edits[i].value, NULL));
      sw_server_commit (server, change);
      content = sw_workspace_refresh (workspace);
      fresh = sw_content_new (content->snapshot, content->rules, content->assets, content->catalog,
                              NULL, NULL);
      actual = describe (content);
      expected = describe (fresh);
      g_assert_cmpstr (actual, ==, expected);
      g_assert_true (sw_story_shares_outline (content->story, before->story));
      if (edits[i].code != NULL)
        g_assert_nonnull (sw_test_find_problem (content, edits[i].code));
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_data_func ("/revising/same-as-afresh/2.1", "2.1", test_same_as_afresh);
  g_test_add_data_func ("/revising/same-as-afresh/2.2", "2.2", test_same_as_afresh);
  g_test_add_func ("/revising/links", test_links);

  return g_test_run ();
}
