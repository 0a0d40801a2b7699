#include "support/sw-test-player.h"

#include "analysis/players/sw-impact.h"
#include "support/sw-test.h"

#include <string.h>

#define FOLDER "world/dragonminez/quests/saga_saiyan/"
#define FIRST FOLDER "01_defeat_raditz.json"
#define SECOND FOLDER "02_survive_wilderness_training.json"
#define THIRD FOLDER "03_kill_the_saibamans.json"
#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define GARDEN "world/dragonminez/quests/saga_radish/01_a_hole_in_the_garden.json"
#define WEEDS "world/dragonminez/quests/saga_radish/02_weeds_that_bite.json"
#define LESSONS "world/dragonminez/quests/saga_radish/03_lessons_from_a_scarecrow.json"
#define FETCH "{\"type\": \"ITEM\", \"item\": \"minecraft:apple\", \"count\": 3}"

typedef enum
{
  SET,
  INSERT,
  REMOVE,
  MOVE_FIRST,
  DELETE_FILE,
} Operation;

static const struct Case
{
  const char *name;
  Operation operation;
  const char *path;
  const char *pointer;
  const char *value;
  const char *expected;
  gboolean has_safe_form;
} cases[] = {
  { "insert-objective", INSERT, THIRD, "/objectives/0", FETCH,
    "Turnip_Trainee saiyan_saga:3 progress-moved;", TRUE },
  { "append-objective", INSERT, THIRD, "/objectives/1", FETCH, "" },
  { "remove-objective", REMOVE, THIRD, "/objectives/0", NULL,
    "Turnip_Trainee saiyan_saga:3 progress-lost;" },
  { "stronger-enemy", SET, THIRD, "/objectives/0/health", "9000", "" },
  { "remove-reward", REMOVE, SECOND, "/rewards/0", NULL,
    "Turnip_Trainee saiyan_saga:2 reward-lost;" },
  { "remove-last-reward", REMOVE, SECOND, "/rewards/1", NULL,
    "Turnip_Trainee saiyan_saga:2 reward-lost;" },
  { "swap-unclaimed-rewards", MOVE_FIRST, SECOND, "/rewards/1", NULL, "" },
  { "raise-reward", SET, SECOND, "/rewards/0/amount", "5", "" },
  { "insert-reward", INSERT, SECOND, "/rewards/0", FETCH, "Rutabaga_Rex saiyan_saga:2 claim-again;",
    TRUE },
  { "title", SET, THIRD, "/title", "\"Weeding\"", "" },
  { "higher-level", SET, FIRST, "/requirements/conditions/0",
    "{\"type\": \"LEVEL\", \"minLevel\": 5}", "Sprout_Novice saiyan_saga:1 locked-out;" },
  { "new-id", SET, THIRD, "/id", "300",
    "Rutabaga_Rex saiyan_saga:3 claim-again;Turnip_Trainee saiyan_saga:3 progress-lost;*" },
  { "deleted-default-comes-back", DELETE_FILE, THIRD, NULL, NULL, "" },
};

/* Snap_Pea is halfway through the first quest, Okra_Kid has two of three weeds in the second, and
 * Chard_Hands has finished the third and claimed nothing. */
static const struct Case example_cases[] = {
  { "swap-objectives", MOVE_FIRST, GARDEN, "/objectives/1", NULL,
    "Snap_Pea radish_saga:1 progress-*;", TRUE },
  { "remove-objective", REMOVE, WEEDS, "/objectives/0", NULL,
    "Okra_Kid radish_saga:2 progress-lost;" },
  { "stronger-enemy", SET, WEEDS, "/objectives/0/health", "9000", "" },
  { "remove-reward", REMOVE, LESSONS, "/rewards/1", NULL,
    "Chard_Hands radish_saga:3 reward-lost;" },
  { "title", SET, WEEDS, "/title", "\"Weeding\"", "" },
  { "deleted", DELETE_FILE, WEEDS, NULL, NULL, "*Okra_Kid radish_saga:2 progress-lost;*" },
};

static void
edit (SwServer *server, const struct Case *test)
{
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");
  g_autoptr (GError) error = NULL;

  if (test->operation == SET)
    sw_change_set (change, test->path, test->pointer, test->value, &error);
  else if (test->operation == INSERT)
    sw_change_insert (change, test->path, test->pointer, test->value, &error);
  else if (test->operation == REMOVE)
    sw_change_remove (change, test->path, test->pointer, &error);
  else if (test->operation == MOVE_FIRST)
    sw_change_move (change, test->path, test->pointer, 0, &error);
  else
    sw_change_delete_file (change, test->path);

  g_assert_no_error (error);
  sw_server_commit (server, change);
}

/* Returns: whether there was a safe form, which it has then committed. */
static gboolean
assert_harms (SwWorkspace *workspace, const SwStory *before, const char *expected)
{
  const SwStory *after = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwSaves) saves = sw_saves_new (before, NULL);
  g_autoptr (SwImpact) impact = sw_impact_new (before, after, saves, SW_READ_IF_RISKY);
  const GArray *harms = impact->harms;
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Mend");
  g_autoptr (GString) found = g_string_new (NULL);
  guint n_mended = sw_impact_make_safe (harms, before, after, change);

  for (guint i = 0; i < harms->len; i++)
    {
      const SwHarm *harm = &g_array_index (harms, SwHarm, i);

      g_string_append_printf (found, "%s %s %s;", harm->name, harm->key,
                              sw_harm_kind_get_name (harm->kind));
    }

  if (!g_pattern_match_simple (expected, found->str))
    g_assert_cmpstr (found->str, ==, expected);
  sw_server_commit (sw_workspace_get_server (workspace), change);

  return n_mended > 0;
}

static void
check_case (const struct Case *test, const char *folder)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwStory) before = NULL;

  before = sw_story_ref (sw_workspace_refresh (workspace)->story);
  edit (sw_workspace_get_server (workspace), test);
  g_assert_cmpint (assert_harms (workspace, before, test->expected), ==, test->has_safe_form);
  if (test->has_safe_form)
    assert_harms (workspace, before, "");
}

static void
test_case (gconstpointer test)
{
  g_autofree char *folder = sw_test_make_played_server ();

  if (folder != NULL)
    check_case (test, folder);
}

static void
test_example_case (gconstpointer test)
{
  check_case (test, EXAMPLE);
}

static void
test_signature (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwStory) before = NULL;

  if (folder == NULL)
    return;

  sw_test_player_write (
      &(SwTestPlayer){ "Turnip_Trainee", "human", "warrior",
                       .quests = "{questId:\"saiyan_saga:3\",status:ACCEPTED,objectives:{0:4},"
                                 "objectiveSignature:\"KILL:6\"}" },
      folder, ".dat");
  workspace = sw_test_open (folder, "2.2");
  before = sw_story_ref (sw_workspace_refresh (workspace)->story);
  edit (sw_workspace_get_server (workspace),
        &(struct Case){ "", SET, THIRD, "/objectives/0/count", "7" });
  g_assert_false (assert_harms (workspace, before, "Turnip_Trainee saiyan_saga:3 progress-lost;"));
}

/* One player has claimed just the rewards that each saga quest has, so a new first one pushes the
 * last past her claims. */
static void
test_example_claims (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (EXAMPLE, NULL);
  g_autoptr (SwStory) before = sw_story_ref (sw_workspace_refresh (workspace)->story);
  const GPtrArray *files = sw_story_get_files (before);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];
      g_autofree char *expected = NULL;

      if (file->role != SW_ROLE_SAGA_QUEST)
        continue;

      expected = g_strdup_printf ("*Queen_Daikon %s claim-again;*", file->subject);
      edit (sw_workspace_get_server (workspace),
            &(struct Case){ "", INSERT, file->document->path, "/rewards/0", FETCH });
      g_assert_true (assert_harms (workspace, before, expected));
    }
}

static void
test_command (void)
{
  g_autofree char *live = sw_test_make_played_server ();
  g_autofree char *copy = live != NULL ? sw_test_make_played_server () : NULL;
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  if (live == NULL)
    return;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "impact", live, copy, NULL), ==, 0);
  workspace = sw_test_open (copy, NULL);
  edit (sw_workspace_get_server (workspace), &cases[0]);
  g_assert_true (sw_server_save (sw_workspace_get_server (workspace), NULL));
  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "impact", live, copy, "--format=json", NULL), ==, 1);
  json = sw_json_parse_text (output, NULL);
  g_assert_cmpstr (sw_json_lookup (json, "/affected/0/name")->text, ==, "Turnip_Trainee");
  g_assert_nonnull (strstr (sw_json_lookup (json, "/affected/0/message")->text, "4 of 6"));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/impact/", cases, test_case);
  SW_TEST_ADD_CASES ("/impact/example/", example_cases, test_example_case);
  g_test_add_func ("/impact/signature", test_signature);
  g_test_add_func ("/impact/example-claims", test_example_claims);
  g_test_add_func ("/impact/command", test_command);

  return g_test_run ();
}
