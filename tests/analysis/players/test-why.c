#include "support/sw-test-player.h"

#include "analysis/players/sw-stuck.h"
#include "analysis/players/sw-why.h"
#include "dmz/saves/sw-saves.h"
#include "support/sw-test-story.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"

/* Returns: "KEY BLAME: reason | reason | command;" for each quest. */
static char *
dup_answer (SwWorkspace *workspace, const char *who, const char *key)
{
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwSaves) saves = sw_saves_new (story, NULL);
  g_autoptr (SwPlayer) player = sw_saves_find (saves, who, NULL);
  g_autoptr (SwProof) proof = sw_proof_new (story, SW_PROVE_SHARING, NULL);
  g_autoptr (GPtrArray) diagnoses = sw_why_diagnose (story, proof, player, key);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < diagnoses->len; i++)
    {
      const SwDiagnosis *diagnosis = diagnoses->pdata[i];

      g_string_append_printf (text, "%s %s:", diagnosis->key, sw_blame_get_name (diagnosis->blame));
      for (guint j = 0; j < diagnosis->reasons->len; j++)
        g_string_append_printf (text, " %s |",
                                g_array_index (diagnosis->reasons, SwReason, j).message);
      for (guint j = 0; j < diagnosis->advice->commands->len; j++)
        g_string_append_printf (text, " %s", (const char *) diagnosis->advice->commands->pdata[j]);
      g_string_append_c (text, ';');
    }

  return g_string_free (text, FALSE);
}

static void
assert_answer (SwWorkspace *workspace, const char *who, const char *key, const char *pattern)
{
  g_autofree char *answer = dup_answer (workspace, who, key);

  if (!g_pattern_match_simple (pattern, answer))
    g_assert_cmpstr (answer, ==, pattern);
}

static void
test_example (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (EXAMPLE, NULL);
  g_autoptr (SwSaves) saves = sw_saves_new (sw_workspace_refresh (workspace)->story, NULL);
  g_autoptr (GPtrArray) uuids = sw_saves_list (saves);
  guint n_stuck = 0;

  assert_answer (workspace, "Leek_Lost", NULL,
                 "lantern_saga:2 content: *timer*| /dmzquest start lantern_saga.2 Leek_Lost;");
  assert_answer (workspace, "Wicked_Wasabi", NULL,
                 "lantern_saga:4 player: Needs: *| /dmzalignment set 50 Wicked_Wasabi;");
  assert_answer (
      workspace, "Chard_Hands", NULL,
      "radish_saga:3 nobody: Rewards are waiting*;radish_saga:4 nobody: * can be started. |;");
  assert_answer (workspace, "Okra_Kid", "radish_saga:6",
                 "radish_saga:6 player: * comes first in the saga. | 3 quests are left*“Weeds That "
                 "Bite”. | Still to do: *2 of 3. | Needs: Level 14*");
  assert_answer (workspace, "Queen_Daikon", NULL, "");

  for (guint i = 0; i < uuids->len; i++)
    {
      g_autofree char *answer = dup_answer (workspace, uuids->pdata[i], NULL);

      n_stuck += g_pattern_match_simple ("* content:*", answer);
    }
  g_assert_cmpuint (n_stuck, ==, 1);
}

static void
edit_third_quest (SwWorkspace *workspace, const char *pointer, const char *value)
{
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Break");

  g_assert_true (sw_change_set (change,
                                "world/dragonminez/quests/saga_saiyan/03_kill_the_saibamans.json",
                                pointer, value, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
}

static void
assert_only_stuck_on (SwWorkspace *workspace, const char *title)
{
  const SwStory *story = sw_workspace_refresh (workspace)->story;
  g_autoptr (SwSaves) saves = sw_saves_new (story, NULL);
  g_autoptr (SwRoster) roster = sw_roster_new (saves, NULL, NULL);
  g_autoptr (GHashTable) stuck = sw_stuck_find (story, NULL, roster, NULL);
  g_autoptr (GList) titles = g_hash_table_get_values (stuck);

  g_assert_cmpuint (g_hash_table_size (stuck), ==, 1);
  g_assert_cmpstr (titles->data, ==, title);
}

static void
test_corpus (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;

  if (folder == NULL)
    return;

  assert_answer (workspace, "Turnip_Trainee", NULL,
                 "saiyan_saga:2 nobody: Rewards*;saiyan_saga:3 nobody: *4 of 6*;movies_saga:1 "
                 "player: Needs: Level 25*");
  assert_answer (workspace, "Sprout_Novice", "saiyan_saga:1",
                 "saiyan_saga:1 nobody: *does not tell the biome*");

  edit_third_quest (workspace, "/objectives/0/entity", "\"zumbi\"");
  assert_answer (
      workspace, "Turnip_Trainee", "saiyan_saga:3",
      "saiyan_saga:3 nobody: *4 of 6. | This server has no “minecraft:zumbi”*. | /dmzquest*");
  assert_only_stuck_on (workspace, "Kill The Saibamans");

  edit_third_quest (workspace, "/objectives/0",
                    "{\"type\": \"BIOME\", \"biome\": \"minecraft:nowhere\"}");
  assert_answer (workspace, "Turnip_Trainee", "saiyan_saga:4",
                 "saiyan_saga:4 content: *comes first*| No player can finish*/dmzquest finish "
                 "saiyan_saga.3 Turnip_Trainee*");
}

static void
assert_agreement (const char *objective, const char *label, const char *code)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *members =
      g_strconcat ("`requirements`: {`operator`: `AND`, `conditions`: [{`type`: `TIME`, `mode`: "
                   "`GAME_TIME`, `ticks`: 20}]}, `objectives`: [",
                   objective, "]", NULL);
  g_autofree char *quest = g_strdup_printf ("{id: 1, title: T, type: SAGA, %s}", members);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwSaves) saves = NULL;
  g_autoptr (SwPlayer) player = NULL;
  g_autoptr (GPtrArray) diagnoses = NULL;
  const SwContent *content;
  const SwDiagnosis *diagnosis;
  const SwProblem *problem;

  sw_test_write (folder, "world/dragonminez/sagas/s.json", SW_TEST_MANIFEST);
  sw_test_write (folder, "world/dragonminez/quests/s/1.json", quest);
  sw_test_player_write (
      &(SwTestPlayer){ "Ann", "human", "tank", .quests = "{questId:\"s:1\",status:FAILED}" },
      folder, ".dat");
  workspace = sw_test_open (folder, "2.1");
  content = sw_workspace_refresh (workspace);
  saves = sw_saves_new (content->story, NULL);
  player = sw_saves_find (saves, "Ann", NULL);
  diagnoses = sw_why_diagnose (content->story, NULL, player, "s:1");
  diagnosis = diagnoses->pdata[0];
  problem = sw_test_find_problem (content, "no-restart");

  g_assert_cmpstr (sw_diagnosis_get_label (diagnosis), ==, label);
  g_assert_cmpstr (problem != NULL ? sw_code_get_name (problem->code) : NULL, ==, code);
  g_assert_cmpstr (g_array_index (diagnosis->reasons, SwReason, 0).path, ==,
                   problem != NULL ? problem->file : NULL);
  g_assert_cmpstr (g_array_index (diagnosis->reasons, SwReason, 0).pointer, ==,
                   problem != NULL ? problem->pointer : NULL);
}

/* It sends the owner to a quest just when the form has something to show there. */
static void
test_agrees_with_checks (void)
{
  assert_agreement ("{type: KILL, entity: 'minecraft:pig', count: 1, health: 5}",
                    "Stuck: the content is at fault", "no-restart");
  assert_agreement (SW_TEST_TALK, "Stuck: only an admin can help", NULL);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/why/example", test_example);
  g_test_add_func ("/why/corpus", test_corpus);
  g_test_add_func ("/why/agrees-with-checks", test_agrees_with_checks);

  return g_test_run ();
}
