#include "dmz/story/sw-author.h"
#include "dmz/story/sw-file-order.h"
#include "support/sw-test-story.h"

#include <string.h>

typedef enum
{
  ADD,
  DUPLICATE,
  MOVE,
  DELETE,
  N_OPERATIONS
} Operation;

static const SwStoryFile *
find_file (const SwStory *story, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (story, key);

  return quest != NULL ? sw_story_find_file (story, quest->document->path) : NULL;
}

/* Returns: (nullable): the name of the file that it leads to. */
static char *
edit (SwWorkspace *workspace,
      const char *saga_id,
      Operation operation,
      const char *key,
      const char *before)
{
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Edit");
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  if (operation == ADD)
    path = sw_author_add_saga_quest (change, story, NULL, sw_story_find_saga (story, saga_id),
                                     find_file (story, before), "Água Viva!", &error);
  else if (operation == DUPLICATE)
    path = sw_author_duplicate (change, story, NULL, find_file (story, key), &error);
  else if (operation == MOVE)
    path =
        sw_author_move (change, story, find_file (story, key), find_file (story, before), &error);
  else
    sw_author_delete (change, story, find_file (story, key), &error);

  g_assert_no_error (error);
  sw_server_commit (sw_workspace_get_server (workspace), change);
  sw_workspace_refresh (workspace);

  return path != NULL ? g_path_get_basename (path) : NULL;
}

static void
assert_follows (SwWorkspace *workspace, const char *key, const char *predecessor)
{
  const SwQuest *quest = sw_story_find_quest (sw_workspace_refresh (workspace)->story, key);

  g_assert_cmpstr (quest->prerequisites->children[0].target, ==, predecessor);
}

static void
test_default_saga (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  g_autofree char *inserted = NULL;
  g_autofree char *appended = NULL;

  if (workspace == NULL)
    return;

  inserted = edit (workspace, "saiyan_saga", ADD, NULL, "saiyan_saga:2");
  g_assert_cmpstr (inserted, ==, "01~b_agua_viva.json");
  assert_follows (workspace, "saiyan_saga:9", "saiyan_saga:1");
  assert_follows (workspace, "saiyan_saga:2", "saiyan_saga:9");
  g_assert_cmpuint (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len, ==, 2);

  appended = edit (workspace, "saiyan_saga", ADD, NULL, NULL);
  g_assert_cmpstr (appended, ==, "09_agua_viva.json");
  assert_follows (workspace, "frieza_saga:1", "saiyan_saga:10");

  sw_server_undo (sw_workspace_get_server (workspace));
  sw_server_undo (sw_workspace_get_server (workspace));
  g_assert_cmpuint (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len, ==, 0);
}

static void
test_new_files (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (GString) paths = g_string_new (NULL);
  g_autofree char *keys = NULL;

  for (guint i = 0; i < 6; i++)
    {
      const SwStory *story = sw_workspace_refresh (workspace)->story;
      g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Add");
      g_autofree char *path =
          i < 2
              ? sw_author_add_saga (change, story, NULL, i == 0 ? "Saiyan Saga" : "龍", NULL, NULL)
          : i < 5
              ? sw_author_add_side_quest (change, story, NULL, i - 1, "\"Old\" Well", NULL, NULL)
              : sw_author_add_dialogue (change, story, "goku", NULL);

      g_string_append_printf (paths, "%s ", path + strlen ("world/dragonminez/"));
      sw_server_commit (sw_workspace_get_server (workspace), change);
    }

  g_assert_cmpstr (
      paths->str, ==,
      "sagas/saiyan_2_saga.json sagas/x93b025_saga.json sidequests/story/old_well.json "
      "sidequests/daily/old_well_2.json "
      "sidequests/events/old_well_3.json dialogues/goku.json ");
  g_assert_cmpuint (sw_workspace_refresh (workspace)->n_problems[SW_SEVERITY_ERROR], ==, 0);
  keys = sw_test_dup_keys (sw_workspace_refresh (workspace));
  g_assert_cmpstr (keys, ==, "old_well_2 old_well_3 old_well");
}

static void
test_whole_saga (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", "{id: s, name: Sea, questFolder: s, defaultsVersion: '2.2.0'}",
      "quests/s/1.json", SW_TEST_QUEST (1, "secret: false"), "quests/s/2.json",
      SW_TEST_QUEST (2, "prerequisites: {conditions: [{type: QUEST, questId: 's:1'}]}"), NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  const SwStoryFile *manifest = g_ptr_array_index (sw_story_get_files (story), 0);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Replace");
  g_autofree char *path = sw_author_duplicate (change, story, NULL, manifest, NULL);
  g_autofree char *keys = NULL;

  g_assert_true (sw_author_delete (change, story, manifest, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);

  keys = sw_test_dup_keys (sw_workspace_refresh (workspace));
  g_assert_cmpstr (keys, ==, "sea_copy_saga:1 sea_copy_saga:2");
  assert_follows (workspace, "sea_copy_saga:2", "sea_copy_saga:1");
  g_assert_null (sw_document_lookup (
      sw_server_get_document (sw_workspace_get_server (workspace), path), "/defaultsVersion"));
  g_assert_null (sw_test_find_problem (sw_workspace_refresh (workspace), "file-not-loaded"));
}

static void
assert_chain (const SwSaga *saga, const GPtrArray *order)
{
  g_assert_cmpuint (saga->n_quests, ==, order->len);

  for (guint i = 0; i < saga->n_quests; i++)
    {
      const SwQuest *quest = saga->quests[i];

      g_assert_cmpstr (quest->key, ==, g_ptr_array_index (order, i));
      g_assert_cmpstr (quest->prerequisites->children[0].target, ==,
                       i > 0 ? quest->previous->key : "first:1");
      if (i > 0)
        g_assert_cmpint (sw_file_order_compare (sw_rules_get (SW_GAME_2_2_DEV),
                                                quest->previous->document->name,
                                                quest->document->name),
                         <, 0);
    }
}

/* Whatever is done, the order is the one asked for and each quest names the one before it. */
static void
test_random_edits (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/first.json", "{id: first, name: F, questFolder: f}", "quests/f/1.json",
      SW_TEST_QUEST (1, "secret: false"), "sagas/s.json",
      "{id: s, name: S, questFolder: s, requirements: {previousSaga: first}}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  g_autoptr (GPtrArray) order = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 300; round++)
    {
      Operation operation =
          order->len < 2 ? ADD : (Operation) g_rand_int_range (rand, ADD, N_OPERATIONS);
      int subject = order->len > 0 ? g_rand_int_range (rand, 0, (int) order->len) : 0;
      g_autofree char *key = operation == ADD         ? NULL
                             : operation == DUPLICATE ? g_strdup (order->pdata[subject])
                                                      : g_ptr_array_steal_index (order, subject);
      int place =
          operation == DUPLICATE ? subject + 1 : g_rand_int_range (rand, 0, (int) order->len + 1);
      const SwSaga *saga;

      g_free (edit (workspace, "s", operation, key,
                    place < (int) order->len ? order->pdata[place] : NULL));
      saga = sw_story_find_saga (sw_workspace_refresh (workspace)->story, "s");
      if (operation != DELETE)
        g_ptr_array_insert (order, place,
                            g_strdup (operation == MOVE ? key : saga->quests[place]->key));
      assert_chain (saga, order);
    }
}

/* Java on Windows compares paths in capitals. */
static void
test_order_on_windows (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/01_a.json", SW_TEST_QUEST (1, "objectives: []"),
      "quests/s/02_b.json", SW_TEST_QUEST (2, "objectives: []"), NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwSaga *saga = sw_story_find_saga (sw_workspace_refresh (workspace)->story, "s");

  for (guint i = 0; i < 40; i++)
    {
      g_autofree char *before =
          g_strdup (saga->quests[g_test_rand_int_range (1, (int) saga->n_quests)]->key);

      g_free (edit (workspace, "s", ADD, NULL, before));
      saga = sw_story_find_saga (sw_workspace_refresh (workspace)->story, "s");
    }

  g_assert_cmpuint (saga->n_quests, ==, 42);
  for (guint i = 1; i < saga->n_quests; i++)
    {
      g_autofree char *earlier = g_ascii_strup (saga->quests[i - 1]->document->name, -1);
      g_autofree char *later = g_ascii_strup (saga->quests[i]->document->name, -1);

      g_assert_cmpstr (earlier, <, later);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/authoring/default-saga", test_default_saga);
  g_test_add_func ("/authoring/new-files", test_new_files);
  g_test_add_func ("/authoring/whole-saga", test_whole_saga);
  g_test_add_func ("/authoring/random-edits", test_random_edits);
  g_test_add_func ("/authoring/order-on-windows", test_order_on_windows);

  return g_test_run ();
}
