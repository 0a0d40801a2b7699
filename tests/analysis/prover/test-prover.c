/* The prover, on small stories with one point each and on the game's default ones. */

#include "support/sw-test-play.h"
#include "workspace/sw-verifier.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define DIALOGUE(master, conditions, action)                                                       \
  "/world/dragonminez/dialogues/" master ".json",                                                  \
      "{npc: " master                                                                              \
      ", nodes: {start: {line: L, choices: [{text: a, goto: next, conditions: " ALL_OF (           \
          conditions) "}]}, next: {line: L, choices: [{text: b, actions: [" action "]}]}}}"
#define SHUT_LIST DIALOGUE ("goku", "", "")
#define STARTS_Q "{type: START_QUEST, quest: q}"

/* In place of a script, each has a pattern for "verdict|reason|limit or trap…" of the quest "q". */
static const SwPlayCase cases[] = {
  { "alternatives", SW_GAMES_ALL,
    REQUIREMENTS (ANY_OF (IN_DIMENSION ("minecraft:the_end") ", " IN_BIOME (
        "minecraft:desert")) ", " IN_DIMENSION ("minecraft:the_nether")),
    "completable|" },
  { "through-a-dialogue",
    SW_GAMES_2_2,
    "`quest_giver`: `goku`",
    "completable|*",
    { SHUT_LIST,
      DIALOGUE ("dende",
                "{type: LEVEL, minLevel: 9}, {type: ALIGNMENT, max: 70}, " AFTER ("r"),
                STARTS_Q),
      "r", "" } },
  { "answer-never-shown",
    SW_GAMES_2_2,
    "`quest_giver`: `goku`",
    "impossible|It waits for itself*",
    { SHUT_LIST, DIALOGUE ("dende", AFTER ("q"), STARTS_Q) } },
  { "answer-for-one-race",
    SW_GAMES_2_2,
    "`quest_giver`: `goku`",
    "completable||Only for*Namekian*",
    { DIALOGUE ("goku", "{type: RACE, race: namekian}", "{type: OPEN_QUESTS}") } },
  { "list-never-shown",
    SW_GAMES_2_2,
    "`turn_in`: `dende`",
    "impossible|*no answer*",
    { DIALOGUE ("dende", "", "") } },
  { "two-tags", SW_GAMES_ALL,
    REQUIREMENTS (IN_BIOME ("#minecraft:is_overworld") ", " IN_BIOME ("#minecraft:is_beach")),
    "completable|" },
  { "all-stats", SW_GAMES_2_1,
    REQUIREMENTS (
        "{`type`: `STAT`, `stat`: `PWR`, `minValue`: 60000}, {`type`: `LEVEL`, `minLevel`: 10000}"),
    "completable|" },
  { "too-many-stats", SW_GAMES_2_1,
    REQUIREMENTS ("{`type`: `STAT`, `stat`: `PWR`, `minValue`: 40000}, {`type`: `STAT`, `stat`: "
                  "`STR`, `minValue`: 20001}"),
    "impossible|*more than a player can reach*" },
  { "level-over-the-top", SW_GAMES_2_1, REQUIREMENTS ("{`type`: `LEVEL`, `minLevel`: 10001}"),
    "impossible|*more than*|Works as written only on 2.2." },
  { "skill-over-its-cap", SW_GAMES_ALL,
    OBJECTIVES ("{`type`: `SKILL`, `skill`: `fly`, `level`: 11}"), "impossible|*more than*" },
  { "two-dimensions", SW_GAMES_ALL,
    REQUIREMENTS (IN_DIMENSION ("minecraft:the_end") ", " IN_DIMENSION ("minecraft:overworld")),
    "impossible|*at the same time." },
  { "two-races", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `RACE`, `race`: `human`}, {`type`: `RACE`, `race`: `majin`}"),
    "impossible|*Human*Majin*at the same time." },
  { "bare-biome", SW_GAMES_ALL, OBJECTIVES (IN_BIOME ("plains")), "impossible|*namespace*" },
  { "time-in-prerequisites", SW_GAMES_ALL,
    PREREQUISITES ("{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}"),
    "impossible|*never over." },
  { "missing-quest", SW_GAMES_ALL, PREREQUISITES (AFTER ("gone")),
    "impossible|*“gone”*does not load." },
  { "itself", SW_GAMES_ALL, PREREQUISITES (AFTER ("q")), "impossible|It waits for itself: q → q." },
  { "circle",
    SW_GAMES_ALL,
    PREREQUISITES (AFTER ("r")),
    "impossible|It waits for itself: q → r → q.",
    { "r", PREREQUISITES (AFTER ("q")) } },
  { "way-round-a-circle",
    SW_GAMES_ALL,
    PREREQUISITES (ANY_OF (AFTER ("r") ", " AFTER ("s"))),
    "completable|",
    { "r", PREREQUISITES (AFTER ("q")), "s", "" } },
  { "downstream",
    SW_GAMES_ALL,
    PREREQUISITES (AFTER ("tale:3")),
    "impossible|It is blocked by “Part 1” (tale:1)*only the ones that it spawns count.",
    { "tale:1", OBJECTIVES (KILL ("minecraft:zombie", ", `spawn`: `NATURAL`")), "tale:2", "",
      "tale:3", "" } },
  { "giver-against-condition", SW_GAMES_ALL,
    "`quest_giver`: `frieza`, " REQUIREMENTS ("{`type`: `ALIGNMENT`, `min`: 50}"),
    "impossible|Its giver*" },
  { "evil-giver-good-receiver", SW_GAMES_ALL, "`quest_giver`: `frieza`, `turn_in`: `goku`",
    "completable|" },
  { "wrong-balls", SW_GAMES_ALL,
    OBJECTIVES ("{`type`: `DRAGON_SUMMON`, `dragon`: `shenron`, `ball_set`: `namek`}"),
    "impossible|*does not answer*" },
  { "talk-first", SW_GAMES_2_1,
    "`turn_in`: `bulma`, " OBJECTIVES (TALK_TO ("bulma") ", " ITEM ("minecraft:apple", 1)),
    "impossible|*only at the turn-in*|Works as written only on 2.2." },
  { "talk-first", SW_GAMES_2_2,
    "`turn_in`: `bulma`, " OBJECTIVES (TALK_TO ("bulma") ", " ITEM ("minecraft:apple", 1)),
    "completable||Works as written only on 2.2." },
  { "delivery-first", SW_GAMES_2_2_DEV,
    "`turn_in`: `bulma`, " OBJECTIVES (
        DELIVER ("minecraft:apple", 1, "bulma") ", " KILL ("minecraft:zombie", "")),
    "impossible|*only at the turn-in*" },
  { "items-behind-a-delivery", SW_GAMES_2_2,
    "`turn_in`: `bulma`, " OBJECTIVES (
        DELIVER ("minecraft:egg", 1, "bulma") ", " ITEM ("minecraft:apple", 1)),
    "completable||*2.2." },
  { "deliver-what-is-held", SW_GAMES_2_2,
    OBJECTIVES (
        ITEM ("minecraft:apple",
              1) ", " DELIVER ("minecraft:apple", 1, "goku") ", " KILL ("minecraft:zombie", "")),
    "completable||*2.2." },
  { "enemy-left-behind", SW_GAMES_2_1,
    OBJECTIVES ("{`type`: `COORDS`, `x`: 900, `y`: 64, `z`: 0}, " KILL ("minecraft:zombie", "")),
    "completable|" },
  { "waves-in-time", SW_GAMES_2_2,
    "`time_limit_seconds`: 60, " OBJECTIVES (
        "{`type`: `SURVIVE_WAVES`, `entity`: `minecraft:zombie`}"),
    "completable||*2.2." },
  { "waves-too-slow", SW_GAMES_2_2,
    "`time_limit_seconds`: 29, " OBJECTIVES (
        "{`type`: `SURVIVE_WAVES`, `entity`: `minecraft:zombie`}"),
    "impossible|*30 s*29 s.*" },
  { "add-on-objective", SW_GAMES_2_2, OBJECTIVES ("{`type`: `addon:fish`}"),
    "unknown|*add-on*addon:fish*" },
  { "after-an-add-on",
    SW_GAMES_2_2,
    PREREQUISITES (AFTER ("r")),
    "unknown|*",
    { "r", OBJECTIVES ("{`type`: `addon:fish`}") } },
  { "other-mods-item", SW_GAMES_ALL, OBJECTIVES (ITEM ("create:cogwheel", 1)),
    "unknown|*create:cogwheel*" },
  { "unplaced-npc", SW_GAMES_2_2, OBJECTIVES (TALK_TO ("videl")), "unknown|*videl*" },
  { "one-race",
    SW_GAMES_ALL,
    PREREQUISITES (AFTER ("r")),
    "completable||Only for: Namekian.",
    { "r", REQUIREMENTS ("{`type`: `RACE`, `race`: `namekian`}") } },
  { "one-class", SW_GAMES_ALL, REQUIREMENTS ("{`type`: `CLASS`, `class`: `tank`}"),
    "completable||Only for the class: Tank." },
  { "high-form", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `SKILL`, `skill`: `superforms`, `minLevel`: 8}"),
    "completable||Only for: Saiyan." },
  { "races-apart",
    SW_GAMES_ALL,
    PREREQUISITES (AFTER ("r")) ", " REQUIREMENTS ("{`type`: `RACE`, `race`: `human`}"),
    "impossible|*(r), which no player who could start it can finish.",
    { "r", REQUIREMENTS ("{`type`: `RACE`, `race`: `namekian`}") } },
  { "too-heavy-for-a-party", SW_GAMES_ALL,
    "`party_scaling`: true, " OBJECTIVES (ITEM ("minecraft:dirt", 2000)),
    "completable||Only when playing alone." },
  { "lost-timer",
    SW_GAMES_ALL,
    "`quest_giver`: null, " PREREQUISITES ("{`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}") ", " REQUIREMENTS (
        "{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}") ", " OBJECTIVES (KILL ("mi"
                                                                                                "ne"
                                                                                                "cr"
                                                                                                "af"
                                                                                                "t:"
                                                                                                "zo"
                                                                                                "mb"
                                                                                                "i"
                                                                                                "e",
                                                                                                "")),
    "completable||stuck-after-failure",
    { "tale:1", "" } },
  { "timer-with-a-giver", SW_GAMES_ALL,
    REQUIREMENTS ("{`type`: `TIME`, `mode`: `REAL_TIME`, `milliseconds`: 300000}") ", " OBJECTIVES (
        KILL ("minecraft:zombie", "")),
    "completable|" },
  { "after-a-repeatable",
    SW_GAMES_2_2,
    PREREQUISITES (AFTER ("r")),
    "completable||locked-by-repeat",
    { "r", "`repeatable`: true" } },
  { "after-a-dark-deed",
    SW_GAMES_ALL,
    "`quest_giver`: `goku`",
    "completable||locked-by-alignment",
    { "r", REWARDS (AMOUNT ("ALIGNMENT", -40)) } },
  { "after-a-small-sin",
    SW_GAMES_ALL,
    "`quest_giver`: `goku`",
    "completable|",
    { "r", REWARDS (AMOUNT ("ALIGNMENT", -39)) } },
  { NULL },
};

static void
assert_scripts_replay (const SwProof *proof)
{
  const GPtrArray *results = sw_proof_get_quests (proof);

  for (guint i = 0; i < results->len; i++)
    {
      const SwQuestProof *result = g_ptr_array_index (results, i);
      g_autofree char *cheat = g_strdup_printf ("finish %s\n", result->quest->key);
      g_autofree char *checked =
          g_strdup_printf ("%sexpect status %s == SUCCESS", result->script, result->quest->key);

      g_assert_null (strstr (result->script, cheat));
      sw_test_play (sw_proof_get_story (proof),
                    result->verdict == SW_VERDICT_COMPLETABLE ? checked : result->script);

      for (guint t = 0; t < result->traps->len; t++)
        {
          g_autofree char *trapped = g_strdup_printf (
              "%s!start %s", g_array_index (result->traps, SwTrap, t).script, result->quest->key);

          sw_test_play (sw_proof_get_story (proof), trapped);
        }
    }
}

static void
test_case (gconstpointer data)
{
  const SwPlayCase *self = data;
  g_autofree char *folder = sw_play_case_make_server (self);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, strrchr (g_test_get_path (), '/') + 1);
  g_autoptr (SwProof) proof = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);
  const SwQuestProof *result = sw_proof_lookup (proof, "q");
  g_autoptr (GString) summary = g_string_new (sw_verdict_get_name (result->verdict));

  g_string_append_printf (summary, "|%s", result->reason != NULL ? result->reason : "");
  for (guint i = 0; i < result->limits->len; i++)
    g_string_append_printf (summary, "|%s", (const char *) result->limits->pdata[i]);
  for (guint i = 0; i < result->traps->len; i++)
    g_string_append_printf (summary, "|%s", g_array_index (result->traps, SwTrap, i).code);

  if (!g_pattern_match_simple (self->script, summary->str))
    g_test_fail_printf ("%s", summary->str);
  assert_scripts_replay (proof);
}

static SwProof *
prove_corpus (const char *name)
{
  g_autofree char *world = sw_test_dup_corpus_path (name);
  g_autoptr (SwWorkspace) workspace = world != NULL ? sw_test_open (world, NULL) : NULL;

  return workspace != NULL ? sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL) : NULL;
}

static void
test_default_world (void)
{
  static const char *const impossible[][2] = {
    { "bulma_anti_ki_cloak", "never spawns" },  { "bulma_buu_energy_analysis", "never spawns" },
    { "monster_hunter", "No player can find" }, { "nether_warrior", "No player can find" },
    { "world_explorer", "No player can find" }, { "earth_landmarks", "No player can find" },
  };
  g_autoptr (SwProof) proof = prove_corpus ("dmz-2.1.3-world");
  g_autoptr (GString) trapped = g_string_new (NULL);

  if (proof == NULL)
    return;

  g_assert_cmpuint (sw_proof_get_n_profiles (proof), ==, (guint64) 6 * 7 * 3 * 2);
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_UNKNOWN), ==, 0);
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE), ==, G_N_ELEMENTS (impossible));
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), ==, 203);
  for (guint i = 0; i < G_N_ELEMENTS (impossible); i++)
    g_assert_nonnull (strstr (sw_proof_lookup (proof, impossible[i][0])->reason, impossible[i][1]));

  for (guint i = 0; i < sw_proof_get_quests (proof)->len; i++)
    {
      const SwQuestProof *result = sw_proof_get_quests (proof)->pdata[i];

      if (result->traps->len > 0)
        g_string_append_printf (trapped, "%s ", result->quest->key);
    }
  g_assert_cmpstr (trapped->str, ==, "android_saga:4 android_saga:12 buu_saga:3 ");

  assert_scripts_replay (proof);
}

static void
test_older_world (void)
{
  g_autoptr (SwProof) proof = prove_corpus ("dmz-2.1-world");
  const SwQuestProof *root;

  if (proof == NULL)
    return;

  root = sw_proof_lookup (proof, "buu_saga:10");
  g_assert_nonnull (strstr (root->reason, "shin"));
  g_assert_cmpint (sw_proof_lookup (proof, "buu_saga:9")->verdict, ==, SW_VERDICT_COMPLETABLE);

  for (guint i = 10; i < root->quest->saga->n_quests; i++)
    {
      const SwQuestProof *later = sw_proof_lookup (proof, root->quest->saga->quests[i]->key);

      g_assert_true (later->cause == root->quest);
      g_assert_nonnull (strstr (later->reason, "buu_saga:10"));
      g_assert_true (g_ptr_array_find (root->blocks, later->quest, NULL));
    }
}

/* Every quest of a circle gives a reason, so a reason must not grow with the circle. */
static void
test_long_circle (void)
{
  const guint n_quests = 200;
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwProof) proof = NULL;

  for (guint i = 0; i < n_quests; i++)
    {
      g_autofree char *key = g_strdup_printf ("q%u", i);
      g_autofree char *members =
          g_strdup_printf (PREREQUISITES (AFTER ("q%u")), (i + 1) % n_quests);

      sw_test_write_quest (folder, key, members);
    }
  workspace = sw_test_open (folder, NULL);
  proof = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);

  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE), ==, n_quests);
  for (guint i = 0; i < n_quests; i++)
    {
      const SwQuestProof *result = sw_proof_get_quests (proof)->pdata[i];

      g_assert_cmpuint (strlen (result->reason), <, 200);
    }
}

/* Each quest that can be repeated is a trap for every quest of the next saga. */
static void
test_repeatable_saga (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/next.json",
      "{id: next, name: N, questFolder: next, requirements: {previousSaga: tale}}", NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwProof) proof = NULL;

  for (guint i = 1; i <= 20; i++)
    {
      g_autofree char *key = g_strdup_printf ("tale:%u", i);

      sw_test_write_quest (folder, key, "`repeatable`: true, " OBJECTIVES (TALK_TO ("goku")));
    }
  sw_test_write_quest (folder, "next:1", "");
  workspace = sw_test_open (folder, "2.2");
  proof = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);

  g_assert_cmpuint (sw_proof_lookup (proof, "next:1")->traps->len, ==, 8);
  assert_scripts_replay (proof);
}

static void
test_command (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *output = NULL;
  g_autoptr (JsonNode) root = NULL;
  JsonObject *quest;

  sw_test_write_quest (folder, "it's", OBJECTIVES (KILL ("minecraft:zombie", "")));
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "prove", folder, "--format", "json", NULL),
                   ==, 0);

  root = json_from_string (output, NULL);
  quest = json_array_get_object_element (
      json_object_get_array_member (json_node_get_object (root), "quests"), 0);
  g_assert_cmpstr (json_object_get_string_member (quest, "verdict"), ==, "completable");
  g_assert_true (json_object_get_null_member (quest, "reason"));
  g_assert_cmpint (sw_test_run_cli (json_object_get_string_member (quest, "script"), NULL, NULL,
                                    "play", folder, "-", NULL),
                   ==, 0);

  sw_test_write_quest (folder, "lost", "`quest_giver`: null");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "prove", folder, NULL), ==, 1);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  sw_test_add_cases ("/prover", cases, test_case);
  g_test_add_func ("/prover/default-world", test_default_world);
  g_test_add_func ("/prover/older-world", test_older_world);
  g_test_add_func ("/prover/long-circle", test_long_circle);
  g_test_add_func ("/prover/repeatable-saga", test_repeatable_saga);
  g_test_add_func ("/prover/command", test_command);

  return g_test_run ();
}
