#include "support/sw-test-story.h"
#include "workspace/sw-rename.h"

#define FORMS "/config/dragonminez/races/saiyan/forms/g.json"
#define SCENARIO "sagawright/scenarios/a.play"

static char *
make_server (void)
{
  return sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "sagas/t.json",
      "{id: t, name: T, questFolder: t, requirements: {previousSaga: s}}", "quests/s/1.json",
      SW_TEST_QUEST (1, "rewards: [{type: COMMAND, command: 'dmzquest start s.12 %player%'}, "
                        "{type: COMMAND, command: 'dmzquest finishsaga s'}]"),
      "quests/s/2.json",
      SW_TEST_QUEST (12,
                     "prerequisites: {conditions: [{type: SAGA_QUEST, sagaId: s, questId: 1}]}"),
      "sidequests/x.json",
      "{id: x, title: 's:1', type: SIDEQUEST, requirements: {conditions: [{operator: OR, "
      "conditions: [{type: QUEST, questId: 's:1'}, {type: QUEST, questId: 's:12'}]}]}}",
      "dialogues/d.json",
      "{npc: _goku, nodes: {start: {line: L, choices: [{text: T, actions: [{type: START_QUEST, "
      "quest: 's:1'}, {type: START_QUEST, value: x}]}]}}}",
      FORMS, "{groupName: g, forms: {f: {sagaRequisite: 's:1'}}}", "/" SCENARIO,
      "# start s:1\r\ntry start 's:1'\r\nexpect status s:12 == FAILED\r\ntalk x\r\nclaim x", NULL);
}

static guint
rename_id (SwWorkspace *workspace, SwIdKind kind, const char *old_id, const char *new_id)
{
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Rename");
  g_autoptr (GError) error = NULL;
  guint n_references = 0;

  sw_rename (change, sw_content_get_index (sw_workspace_refresh (workspace)), kind, old_id, new_id,
             &n_references, &error);
  g_assert_no_error (error);
  sw_server_commit (sw_workspace_get_server (workspace), change);

  return n_references;
}

static void
assert_value (SwWorkspace *workspace, const char *path, const char *pointer, const char *expected)
{
  g_autofree char *value = sw_test_dup_value (workspace, path, pointer);

  g_assert_cmpstr (value, ==, expected);
}

static void
assert_scenario (SwWorkspace *workspace, const char *expected)
{
  GBytes *bytes = sw_server_get_document (sw_workspace_get_server (workspace), SCENARIO)->bytes;
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_quest (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");

  g_assert_cmpuint (rename_id (workspace, SW_ID_QUEST, "s:1", "s:50"), ==, 5);
  assert_value (workspace, "quests/s/1.json", "/id", "50");
  assert_value (workspace, "quests/s/1.json", "/rewards/0/command",
                "`dmzquest start s.12 %player%`");
  assert_value (workspace, "quests/s/2.json", "/prerequisites/conditions/0/questId", "50");
  assert_value (workspace, "sidequests/x.json", "/requirements/conditions/0/conditions/0/questId",
                "`s:50`");
  assert_value (workspace, "sidequests/x.json", "/title", "`s:1`");
  assert_value (workspace, "dialogues/d.json", "/nodes/start/choices/0/actions/0/quest", "`s:50`");
  assert_value (workspace, FORMS, "/forms/f/sagaRequisite", "`s:50`");

  g_assert_cmpuint (rename_id (workspace, SW_ID_QUEST, "x", "well"), ==, 2);
  assert_scenario (
      workspace,
      "# start s:1\r\ntry start 's:50'\r\nexpect status s:12 == FAILED\r\ntalk x\r\nclaim well");
}

static void
test_saga (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");

  g_assert_cmpuint (rename_id (workspace, SW_ID_SAGA, "s", "sea"), ==, 10);
  assert_value (workspace, "sagas/t.json", "/requirements/previousSaga", "`sea`");
  assert_value (workspace, "quests/s/1.json", "/rewards/0/command",
                "`dmzquest start sea.12 %player%`");
  assert_value (workspace, "quests/s/1.json", "/rewards/1/command", "`dmzquest finishsaga sea`");
  assert_value (workspace, "quests/s/2.json", "/prerequisites/conditions/0/sagaId", "`sea`");
  assert_value (workspace, FORMS, "/forms/f/sagaRequisite", "`sea:1`");
  assert_scenario (
      workspace,
      "# start s:1\r\ntry start 'sea:1'\r\nexpect status sea:12 == FAILED\r\ntalk x\r\nclaim x");
  g_assert_null (sw_test_find_problem (sw_workspace_refresh (workspace), "dangling-reference"));

  sw_server_undo (sw_workspace_get_server (workspace));
  g_assert_cmpuint (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len, ==, 0);
}

static void
test_refusals (void)
{
  static const char *const pairs[][2] = {
    { "s:1", "s:12" }, { "s:1", "t:5" }, { "s:1", "s:07" },   { "s:1", "well" }, { "x", "a:b" },
    { "x", "" },       { "s", "t" },     { "s", "buu_saga" }, { "y", "z" },
  };
  g_autofree char *folder = make_server ();
  g_autofree char *messages = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_cmpint (
        sw_test_run_cli (NULL, NULL, NULL, "rename", folder, pairs[i][0], pairs[i][1], NULL), ==,
        2);

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "rename", folder, "x", "well", NULL), ==,
                   0);
  g_assert_nonnull (strstr (messages, "Saved progress"));

  sw_test_write (folder, "world/dragonminez/sidequests/broken.json", "{questId: well,,");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "rename", folder, "well", "x", NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/rename/quest", test_quest);
  g_test_add_func ("/rename/saga", test_saga);
  g_test_add_func ("/rename/refusals", test_refusals);

  return g_test_run ();
}
