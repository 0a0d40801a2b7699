/* What the Playtest page stands on: runs, moves, arrivals, scenarios and pacing. */

#include "analysis/prover/sw-moves.h"
#include "analysis/prover/sw-pacing.h"
#include "play/sw-offers.h"
#include "play/sw-run.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"
#include "workspace/sw-verifier.h"

#include <string.h>

#define QUEST_PATH "world/dragonminez/sidequests/q.json"
#define FIGHT(health) OBJECTIVES (KILL ("minecraft:zombie", ", `health`: " #health))

static SwWorkspace *
open_quest (const char *members)
{
  g_autofree char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = members });

  return sw_test_open (folder, "2.2");
}

static const SwStory *
edit (SwWorkspace *workspace, const char *pointer, const char *value)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");

  g_assert_true (sw_change_set (change, QUEST_PATH, pointer, value, NULL));
  sw_server_commit (server, change);

  return sw_workspace_refresh (workspace)->story;
}

static void
test_replay_marks_the_difference (void)
{
  g_autoptr (SwWorkspace) workspace = open_quest (FIGHT (50));
  g_autoptr (SwRun) run = sw_run_new (sw_workspace_refresh (workspace)->story);

  g_assert_true (sw_run_append (run, "set level 3\nstart q\nkill zombie\nclaim q\n", NULL));

  sw_run_set_story (run, edit (workspace, "/title", "\"Another title\""));
  g_assert_cmpint (sw_run_find_difference (run), ==, -1);

  sw_run_set_story (run, edit (workspace, "/objectives/0/count", "2"));
  g_assert_cmpint (sw_run_find_difference (run), ==, 1);
  g_assert_nonnull (strstr (sw_run_get_step (run, 1)->before, "1 × Zombie"));
  g_assert_true (sw_run_get_step (run, 3)->stops_script);

  sw_run_set_story (run, edit (workspace, "/objectives/0/count", "1"));
  g_assert_cmpint (sw_run_find_difference (run), ==, -1);
}

static void
test_rewind_and_branch (void)
{
  g_autoptr (SwWorkspace) workspace = open_quest (FIGHT (50));
  g_autoptr (SwRun) run = sw_run_new (sw_workspace_refresh (workspace)->story);
  g_autofree char *script = NULL;

  g_assert_true (sw_run_append (run, "start q\nkill zombie\nclaim q\n", NULL));
  sw_run_seek (run, 1);
  g_assert_false (sw_play_is_completed (sw_run_get_play (run), "q"));
  g_assert_false (sw_run_append (run, "die\nnonsense\n", NULL));
  g_assert_cmpuint (sw_run_get_n_steps (run), ==, 3);

  g_assert_true (sw_run_append (run, "die\nclaim q\n", NULL));
  script = sw_run_dup_script (run, G_MAXUINT);
  g_assert_cmpstr (script, ==, "start q\ndie\ntry claim q\n");

  sw_run_adjust (run, "set stat STR 20", NULL);
  sw_run_adjust (run, "set stat STR 21", NULL);
  sw_run_recast (run, "human", "cleric");
  sw_run_recast (run, "majin", "tank");
  g_free (script);
  script = sw_run_dup_script (run, sw_run_get_position (run));
  g_assert_cmpstr (script, ==, "new majin tank\nstart q\ndie\ntry claim q\nset stat STR 21\n");
}

static void
test_scenario_follows_edits (void)
{
  g_autoptr (SwWorkspace) workspace =
      open_quest (FIGHT (50) ", " REWARDS (ITEM ("minecraft:cake", 2)));
  g_autoptr (SwRun) run = sw_run_new (sw_workspace_refresh (workspace)->story);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Keep");
  SwVerifier *verifier = sw_verifier_get (workspace);
  g_autoptr (GArray) offers = NULL;
  g_autofree char *script = NULL;
  const SwScenarioResult *result;

  sw_run_append (run, "start q\nkill zombie\nclaim q\n", NULL);
  offers = sw_run_list_expectations (run);
  g_assert_cmpuint (offers->len, ==, 2);
  g_assert_cmpstr (g_array_index (offers, SwExpectation, 0).line, ==, "expect status q == SUCCESS");
  sw_run_append (run, g_array_index (offers, SwExpectation, 1).line, NULL);

  script = sw_run_dup_script (run, G_MAXUINT);
  g_assert_true (sw_scenario_write (change, "../Cake\nfor two", script, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
  sw_workspace_refresh (workspace);
  sw_jobs_wait ();

  result = sw_verifier_get_scenarios (verifier)->pdata[0];
  g_assert_cmpstr (result->path, ==, "sagawright/scenarios/cake_for_two.play");
  g_assert_cmpstr (result->name, ==, "../Cake for two");
  g_assert_null (result->failure);

  g_free (script);
  script = sw_scenario_dup_free_name (sw_workspace_refresh (workspace)->snapshot, result->name);
  g_assert_cmpstr (script, ==, "../Cake for two 2");

  edit (workspace, "/rewards/0/count", "3");
  sw_jobs_wait ();
  result = sw_verifier_get_scenarios (verifier)->pdata[0];
  g_assert_cmpstr (result->command, ==, "expect item minecraft:cake == 2");
  g_assert_cmpuint (result->line, ==, 6);
  g_assert_cmpstr (result->failure, ==, "It is 3.");
}

/* From its arrival, pressing the first button again and again must finish each quest. */
static void
assert_buttons_finish (const SwStory *story, const SwQuest *quest)
{
  g_autofree char *arrival = sw_plan_dup_arrival (story, quest);
  g_autoptr (SwRun) run = sw_run_new (story);
  SwRefusal why;

  sw_run_append (run, arrival, NULL);
  g_assert_true (sw_play_can_start (sw_run_get_play (run), quest, &why));

  for (guint i = 0; !sw_play_is_completed (sw_run_get_play (run), quest->key); i++)
    {
      g_autoptr (GArray) moves = sw_moves_list (sw_run_get_play (run), quest);

      g_assert_cmpuint (i, <, 30);
      g_assert_null (g_array_index (moves, SwMove, 0).obstacle);
      g_assert_true (sw_run_append (run, g_array_index (moves, SwMove, 0).script, NULL));
    }
}

static guint
count_playable (const char *folder)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwProof) proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);
  const GPtrArray *results = sw_proof_get_quests (proof);

  for (guint i = 0; i < results->len; i++)
    if (((const SwQuestProof *) results->pdata[i])->verdict == SW_VERDICT_COMPLETABLE)
      assert_buttons_finish (story, ((const SwQuestProof *) results->pdata[i])->quest);

  return sw_proof_count (proof, SW_VERDICT_COMPLETABLE);
}

static void
test_buttons_on_the_default_story (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");

  if (world != NULL)
    g_assert_cmpuint (count_playable (world), ==, 203);
}

static void
test_example_server (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_SOURCE "/data/example-server", NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (GPtrArray) results = sw_scenario_run_all (content->story, content->zoo_rules, NULL);

  g_assert_cmpuint (results->len, >=, 2);
  for (guint i = 0; i < results->len; i++)
    g_assert_cmpstr (((const SwScenarioResult *) results->pdata[i])->failure, ==, NULL);

  g_assert_cmpuint (count_playable (SW_TEST_SOURCE "/data/example-server"), >, 15);
}

static void
test_bearing (void)
{
  g_autoptr (SwWorkspace) workspace =
      open_quest (OBJECTIVES ("{`type`: `COORDS`, `x`: 300, `y`: 64, `z`: -400}"));
  g_autoptr (SwRun) run = sw_run_new (sw_workspace_refresh (workspace)->story);
  g_autofree char *bearing = NULL;

  sw_run_append (run, "start q", NULL);
  bearing =
      sw_moves_dup_bearing (sw_run_get_play (run), sw_run_get_play (run)->quests->pdata[0], 0);
  g_assert_cmpstr (bearing, ==, "500 blocks north-east");
}

static void
test_pacing (void)
{
  static const SwPlayCase tale = {
    .more = { "config/dragonminez/general-server.json",
              "{`gameplay`: {`tpGainBoosts`: {`STORY`: []}}}", "tale:1",
              FIGHT (100) ", " REWARDS (AMOUNT ("TPS", 400)) ", " REQUIREMENTS (
                  "{`type`: `LEVEL`, `minLevel`: 5}"),
              "tale:2", "`party_scaling`: true, " FIGHT (120) ", " REWARDS (AMOUNT ("TPS", 800)),
              "tale:3",
              OBJECTIVES (KILL ("dragonminez:saga_zarbon", ", `health`: 900, `kiDamage`: 60")) }
  };
  g_autofree char *folder = sw_play_case_make_server (&tale);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (GArray) pacing =
      sw_pacing_measure (story, sw_story_find_saga (story, "tale"), SW_DIFFICULTY_HARD, 2);
  const SwPacingPoint *points = (const SwPacingPoint *) pacing->data;

  g_assert_cmpfloat (points[1].values[SW_PACE_LEVEL], ==, 5);
  g_assert_cmpfloat (points[1].values[SW_PACE_HEALTH], ==, 300);
  g_assert_cmpfloat (points[1].values[SW_PACE_TP], ==, 1500);
  g_assert_cmpfloat (points[1].spikes[SW_PACE_HEALTH], ==, 0);

  /* Half of 1,800 before he transforms, and half of 2,700 after. */
  g_assert_cmpfloat (points[2].values[SW_PACE_HEALTH], ==, 2250);
  g_assert_cmpfloat (points[2].values[SW_PACE_DAMAGE], ==, 135);
  g_assert_cmpfloat (points[2].spikes[SW_PACE_HEALTH], ==, 7.5);
}

/* 0.4 × 1.1 is 0.44000000000000006 to a computer. */
static void
test_expectations_are_round (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_EXAMPLE_ZOO, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (SwRun) run = sw_run_new (content->story);
  g_autoptr (GArray) offers = NULL;
  const char *line;

  sw_run_set_content (run, content->story, content->zoo_rules);
  sw_run_append (run, "set money 2000\nzoo hire keeper\nzoo give chicken\nzoo place chicken", NULL);
  offers = sw_run_list_expectations (run);
  line = g_array_index (offers, SwExpectation, offers->len - 1).line;
  g_assert_cmpstr (line, ==, "expect zoo rate == 0.44");

  sw_run_append (run, line, NULL);
  g_assert_null (sw_run_get_step (run, 4)->refusal);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/run/replay-marks-the-difference", test_replay_marks_the_difference);
  g_test_add_func ("/run/rewind-and-branch", test_rewind_and_branch);
  g_test_add_func ("/run/expectations-are-round", test_expectations_are_round);
  g_test_add_func ("/scenario/follows-edits", test_scenario_follows_edits);
  g_test_add_func ("/moves/default-story", test_buttons_on_the_default_story);
  g_test_add_func ("/moves/bearing", test_bearing);
  g_test_add_func ("/pacing", test_pacing);
  g_test_add_func ("/example-server", test_example_server);

  return g_test_run ();
}
