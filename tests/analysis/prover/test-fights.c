/* The combat model, the level at which quests are reached, and the warnings that follow. */

#include "analysis/prover/sw-fight-check.h"
#include "analysis/prover/sw-moves.h"
#include "analysis/prover/sw-pacing.h"
#include "support/sw-test-play.h"
#include "workspace/sw-fixes.h"

#include <math.h>

#define BOSS(health, melee)                                                                        \
  KILL ("dragonminez:saga_raditz", ", `health`: " #health ", `meleeDamage`: " #melee)
#define RADITZ BOSS (450, 22)
#define LEVEL(level) "{`type`: `LEVEL`, `minLevel`: " #level "}"

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon ((value), (expected), 1e-4)

typedef struct
{
  const char *name;
  int stats[SW_N_STATS];
  int release;
  SwFoeForm enemy;
  SwFight expected;
  gboolean is_transformed;
} WorkedFight;

/* The last was first worked out with 30 whole swings of 117 stamina, as 230 s. But a swing without
 * enough stamina deals its share, and a player who holds back a little pays 1401 × 0.083 for it:
 * (77000 / 2626 × 116.283 − 980) / 11 = 220.88 s. */
static const WorkedFight worked_fights[] = {
  { "new-warrior",
    { 10, 0, 5, 5, 0, 0 },
    50,
    { 450, 22, 39 },
    { .hit = 8,
      .hits = 57,
      .life = 29,
      .taken = 21.3838,
      .ki_taken = 57.8562,
      .win_seconds = 28.5,
      .last_seconds = 1.3827,
      .margin = 0.0485 } },
  { "outgrown",
    { 100, 40, 60, 80, 30, 50 },
    50,
    { 450, 22, 39 },
    { .hit = 71,
      .hits = 7,
      .life = 164,
      .taken = 12.8843,
      .ki_taken = 50.8378,
      .win_seconds = 3.5,
      .last_seconds = 14.1694,
      .margin = 4.0484 } },
  { "outmatched",
    { 100, 40, 60, 80, 30, 50 },
    50,
    { 1560, 91, 137 },
    { .hit = 71,
      .hits = 22,
      .life = 164,
      .taken = 83.0450,
      .ki_taken = 196.5135,
      .win_seconds = 11,
      .last_seconds = 2.0065,
      .margin = 0.1824 } },
  { "super-saiyan",
    { 1000, 400, 600, 800, 300, 500 },
    100,
    { 77000, 3000, 2720 },
    { .hit = 2626,
      .hits = 30,
      .life = 1460,
      .taken = 2128.7527,
      .ki_taken = 2960.6127,
      .win_seconds = (77000.0 / 2626 * 116.283 - 980) / 11,
      .last_seconds = 0.6891,
      .margin = 0.0031 },
    TRUE },
};

static SwWorkspace *
open_empty (const char *game)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);

  return sw_test_open (folder, game);
}

static void
test_worked_fight (gconstpointer data)
{
  const WorkedFight *worked = data;
  g_autoptr (SwWorkspace) workspace = open_empty ("2.1");
  const SwSettings *settings = sw_workspace_refresh (workspace)->settings;
  SwFighter fighter = sw_fighter_make_usual (settings, 1);
  SwFight fight;

  memcpy (fighter.character.stats, worked->stats, sizeof worked->stats);
  fighter.stance.release = worked->release;
  fighter.mastery = 50;
  if (worked->is_transformed)
    fighter.form =
        sw_settings_find_form (settings, fighter.character.race, "ssgrades", "supersaiyan");
  fight = sw_combat_estimate (&fighter, &(SwFoe){ { worked->enemy }, 1, 1 });

  assert_near (fight.hit, worked->expected.hit);
  assert_near (fight.hits, worked->expected.hits);
  assert_near (fight.life, worked->expected.life);
  assert_near (fight.taken, worked->expected.taken);
  assert_near (fight.ki_taken, worked->expected.ki_taken);
  g_assert_cmpfloat_with_epsilon (fight.win_seconds, worked->expected.win_seconds, 1e-3);
  assert_near (fight.last_seconds, worked->expected.last_seconds);
  assert_near (fight.margin, worked->expected.margin);
}

static double
pick_scale (double most)
{
  return pow (most, g_test_rand_double ());
}

static SwFoe
pick_foe (void)
{
  SwFoe foe = { .n_forms = g_test_rand_int_range (1, 4), .count = g_test_rand_int_range (1, 9) };

  for (guint i = 0; i < foe.n_forms; i++)
    foe.forms[i] = (SwFoeForm){ pick_scale (1e6), pick_scale (5e4), pick_scale (5e4) };

  return foe;
}

static void
test_more_level_is_never_harder (gconstpointer game)
{
  g_autoptr (SwWorkspace) workspace = open_empty (game);
  const SwSettings *settings = sw_workspace_refresh (workspace)->settings;
  SwFighter fighter = sw_fighter_make_usual (settings, 1);
  const GArray *classes = fighter.character.race->classes;

  for (guint round = 0; round < 400; round++)
    {
      SwFight before = { .win_seconds = INFINITY, .hits = INFINITY, .toughness = INFINITY };
      SwFoe foe = pick_foe ();
      int even;

      fighter.character.class = &g_array_index (classes, SwClass, round % classes->len);
      fighter.stance.release = g_test_rand_int_range (10, 21) * 5;
      fighter.party = g_test_rand_int_range (1, 4);
      even = sw_combat_find_even_level (&fighter, &foe);

      for (int level = 1; level <= settings->gameplay.max_value;
           level += (int) pick_scale (1 + level / 2.0))
        {
          SwFight fight;

          sw_character_set_level (&fighter.character, level);
          fight = sw_combat_estimate (&fighter, &foe);
          g_assert_cmpfloat (fight.hits, <=, before.hits);
          g_assert_cmpfloat (fight.win_seconds, <=, before.win_seconds * (1 + 1e-9));
          g_assert_cmpfloat (fight.margin, >=, before.margin * (1 - 1e-9));
          g_assert_cmpfloat (fight.toughness, <=, before.toughness * (1 + 1e-9));
          g_assert_cmpint (fight.margin >= 1, ==, even > 0 && level >= even);
          before = fight;
        }
    }
}

static void
test_form_gives_out (void)
{
  g_autoptr (SwWorkspace) workspace = open_empty ("2.1");
  const SwSettings *settings = sw_workspace_refresh (workspace)->settings;
  SwFighter plain = sw_fighter_make_usual (settings, 100);
  SwFighter formed = plain;
  const SwFoe brief = { { { 1000, 50 } }, 1, 1 };
  const SwFoe endless = { { { 1e8, 50 } }, 1, 1 };

  formed.form = sw_settings_find_form (settings, plain.character.race, "ssgrades", "supersaiyan");
  g_assert_cmpfloat (sw_combat_estimate (&formed, &brief).hits, <,
                     0.75 * sw_combat_estimate (&plain, &brief).hits);
  g_assert_cmpfloat (sw_combat_estimate (&formed, &endless).hits, >,
                     0.99 * sw_combat_estimate (&plain, &endless).hits);
}

static void
test_assumptions (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/sagawright/fights.json", "{`hitsPerSecond`: 1, `avoidedPercent`: 50}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_refresh (workspace);
  SwFighter fighter = sw_fighter_make_usual (content->settings, 1);
  SwFight fight = sw_combat_estimate (&fighter, &(SwFoe){ { { 450, 22, 39 } }, 1, 1 });

  assert_near (fight.win_seconds, 57);
  assert_near (fight.last_seconds, 29 / (21.3838 / 2 - 0.41));
  g_assert_cmpint (sw_fight_rate (fight.toughness), ==, SW_FIGHT_USUAL);
  g_assert_cmpuint (content->problems->len, ==, 0);
}

static const SwProblem *
find_problem (const SwContent *content, SwCode code, const char *key)
{
  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = content->problems->pdata[i];

      if (problem->code == code && (key == NULL || g_strcmp0 (problem->subject, key) == 0))
        return problem;
    }

  return NULL;
}

static const SwContent *
edit (SwWorkspace *workspace, const char *key, const char *pointer, const char *value)
{
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (SwChange) change = sw_change_new (content->snapshot, "Edit");

  g_assert_true (sw_change_set (change, sw_story_find_quest (content->story, key)->document->path,
                                pointer, value, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);

  return sw_workspace_refresh (workspace);
}

static void
assert_warns_at_a_hundred_times (const SwContent *content, const SwQuest *quest, guint index)
{
  SwFighter fighter =
      sw_fighter_make_usual (content->settings, sw_fight_survey_get_level (content->fights, quest));
  SwEncounter encounter;

  if (!sw_encounter_init (&encounter, content->story, quest, index, &fighter))
    return;

  for (guint i = 0; i < encounter.foe.n_forms; i++)
    encounter.foe.forms[i].health *= 100;
  if (sw_fight_is_fair (sw_combat_estimate (&fighter, &encounter.foe).toughness))
    g_test_fail_printf ("%s, objective %u", quest->key, index);
}

static void
test_own_story (gconstpointer world)
{
  g_autofree char *folder = sw_test_dup_corpus_path (world);
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  const SwContent *content;
  const GPtrArray *quests;

  if (workspace == NULL)
    return;

  content = sw_workspace_refresh (workspace);
  quests = sw_story_get_quests (content->story);
  g_assert_null (find_problem (content, SW_CODE_FIGHT_TOO_HARD, NULL));
  g_assert_null (find_problem (content, SW_CODE_TOO_MANY_SPAWNS, NULL));
  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = quests->pdata[i];

      /* That release opens the movies only after Buu, when a player has long outgrown them. */
      if (g_str_equal (world, "dmz-2.1-world") && g_str_has_prefix (quest->key, "movies_saga:"))
        continue;

      for (guint j = 0; quest->saga != NULL && j < quest->n_objectives; j++)
        assert_warns_at_a_hundred_times (content, quest, j);
    }
}

static char *
make_two_sagas (void)
{
  char *folder = sw_test_make_server (
      "sagas/later.json",
      "{`id`: `later`, `name`: `Later`, `requirements`: {`previousSaga`: `tale`}, "
      "`questFolder`: `later`}",
      NULL);

  sw_test_write_quest (folder, "tale:1", OBJECTIVES (RADITZ));
  sw_test_write_quest (folder, "tale:2", REQUIREMENTS (LEVEL (100)) "," OBJECTIVES (RADITZ));
  sw_test_write_quest (folder, "later:1", OBJECTIVES (BOSS (4000, 220)));
  sw_test_write_quest (folder, "later:2", REQUIREMENTS (LEVEL (150)) "," OBJECTIVES (RADITZ));
  sw_test_write_quest (folder, "a", PREREQUISITES (AFTER ("b")));
  sw_test_write_quest (folder, "b", PREREQUISITES (AFTER ("later:2")));
  sw_test_write_quest (folder, "either",
                       "`prerequisites`: " ANY_OF (AFTER ("b") "," AFTER ("tale:2")));
  sw_test_write_quest (folder, "circle", PREREQUISITES (AFTER ("circle") "," LEVEL (7)));

  return folder;
}

static int
get_level (const SwContent *content, const char *key)
{
  return sw_fight_survey_get_level (content->fights, sw_story_find_quest (content->story, key));
}

static void
test_levels (void)
{
  g_autofree char *folder = make_two_sagas ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (GArray) pacing = sw_pacing_measure (
      content->story, sw_story_find_saga (content->story, "later"), SW_DIFFICULTY_NORMAL, 1);

  g_assert_cmpint (get_level (content, "tale:1"), ==, 1);
  g_assert_cmpint (get_level (content, "later:1"), ==, 100);
  g_assert_cmpint (get_level (content, "a"), ==, 150);
  g_assert_cmpint (get_level (content, "either"), ==, 100);
  g_assert_cmpint (get_level (content, "circle"), ==, 7);

  g_assert_cmpfloat (g_array_index (pacing, SwPacingPoint, 0).values[SW_PACE_LEVEL], ==, 100);
  g_assert_cmpfloat (g_array_index (pacing, SwPacingPoint, 1).spikes[SW_PACE_LEVEL], ==, 0);
}

static void
test_edit_elsewhere (void)
{
  const char *gate = "/requirements/conditions/0/minLevel";
  g_autofree char *folder = make_two_sagas ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");

  g_assert_null (find_problem (sw_workspace_refresh (workspace), SW_CODE_FIGHT_TOO_HARD, NULL));
  g_assert_nonnull (
      find_problem (edit (workspace, "tale:2", gate, "2"), SW_CODE_FIGHT_TOO_HARD, "later:1"));
  g_assert_nonnull (
      find_problem (edit (workspace, "a", "/title", "\"A\""), SW_CODE_FIGHT_TOO_HARD, "later:1"));
  g_assert_null (
      find_problem (edit (workspace, "tale:2", gate, "90"), SW_CODE_FIGHT_TOO_HARD, NULL));
}

static void
test_edits_match_a_fresh_survey (void)
{
  static const char *const keys[] = { "tale:1", "tale:2", "later:1", "later:2" };
  static const char *const pointers[] = { "/objectives/0/health", "/objectives/0/meleeDamage",
                                          "/requirements/conditions/0/minLevel" };
  g_autofree char *folder = make_two_sagas ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");

  for (guint round = 0; round < 150; round++)
    {
      int which = g_test_rand_int_range (0, G_N_ELEMENTS (keys));
      int field = g_test_rand_int_range (0, which % 2 == 1 ? 3 : 2);
      g_autofree char *value = g_strdup_printf ("%.0f", pick_scale (field == 0 ? 20000 : 300));
      const SwContent *content = edit (workspace, keys[which], pointers[field], value);
      g_autoptr (SwFightSurvey) fresh = sw_fight_survey_new (content->story, NULL);
      const GPtrArray *quests = sw_story_get_quests (content->story);

      g_assert_cmpuint (sw_fight_survey_get_problems (content->fights)->len, ==,
                        sw_fight_survey_get_problems (fresh)->len);
      for (guint i = 0; i < quests->len; i++)
        {
          g_assert_cmpint (sw_fight_survey_get_level (content->fights, quests->pdata[i]), ==,
                           sw_fight_survey_get_level (fresh, quests->pdata[i]));
          g_assert_cmpfloat (sw_fight_survey_get_toughness (content->fights, quests->pdata[i]), ==,
                             sw_fight_survey_get_toughness (fresh, quests->pdata[i]));
        }
    }
}

static void
test_story_without_gates (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  const SwContent *content;

  for (int i = 0; i < 14; i++)
    {
      g_autofree char *key = g_strdup_printf ("tale:%d", i + 1);
      g_autofree char *members = g_strdup_printf (
          OBJECTIVES (KILL ("dragonminez:saga_raditz", ", `health`: %.0f, `meleeDamage`: %.0f")),
          450 * pow (1.6, i), 22 * pow (1.6, i));

      sw_test_write_quest (folder, key, members);
    }

  workspace = sw_test_open (folder, "2.2");
  content = sw_workspace_refresh (workspace);
  g_assert_null (find_problem (content, SW_CODE_FIGHT_TOO_HARD, NULL));
  g_assert_cmpint (get_level (content, "tale:14"), >, 400);
}

typedef struct
{
  const char *name;
  const char *objective;
  SwCode code;
  const char *message;
} Warning;

static const Warning warnings[] = {
  { "health", BOSS (900000, 220), SW_CODE_FIGHT_TOO_HARD,
    "* at level 100. * It would suit level *" },
  { "damage", BOSS (4000, 90000), SW_CODE_FIGHT_TOO_HARD, "* It would suit level *" },
  { "beyond-the-cap", BOSS (1e300, 1e300), SW_CODE_FIGHT_TOO_HARD,
    "* Not even a player at the level cap *" },
  { "no-health", "{`type`: `KILL`, `entity`: `dragonminez:saga_vegeta`, `count`: 6}",
    SW_CODE_WEAK_ENEMY, "* 20 HP*" },
  { "crowd", "{`type`: `KILL`, `entity`: `minecraft:zombie`, `count`: 50000, `health`: 20}",
    SW_CODE_TOO_MANY_SPAWNS, "* all 50,000 of these *" },
};

static void
test_warning (gconstpointer data)
{
  const Warning *warning = data;
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *members =
      g_strdup_printf (REQUIREMENTS (LEVEL (100)) "," OBJECTIVES ("%s"), warning->objective);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwChange) change = NULL;
  const SwContent *content;
  const SwProblem *problem;

  sw_test_write_quest (folder, "q", members);
  workspace = sw_test_open (folder, "2.1");
  content = sw_workspace_refresh (workspace);
  problem = find_problem (content, warning->code, "q");
  g_assert_nonnull (problem);
  g_assert_true (g_pattern_match_simple (warning->message, problem->message));
  if (warning->code == SW_CODE_TOO_MANY_SPAWNS)
    return;

  change = sw_change_new (content->snapshot, "Fix");
  g_assert_true (sw_fixes_apply (change, problem, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
  content = sw_workspace_refresh (workspace);
  g_assert_null (find_problem (content, warning->code, "q"));
  g_assert_cmpfloat_with_epsilon (
      sw_fight_survey_get_toughness (content->fights, sw_story_find_quest (content->story, "q")), 1,
      0.25);
}

static const SwPlayCase plays[] = {
  { "falls", SW_GAMES_ALL, OBJECTIVES (RADITZ),
    "!fight q -> *no enemy to fight*\n"
    "start q\n"
    "fight q 1s\n"
    "expect status q == ACCEPTED\n"
    "fight q 1s\n"
    "expect status q == FAILED\n"
    "start q\n"
    "fight q 1s\n"
    "expect status q == ACCEPTED\n" },
  { "wins-at-the-even-level", SW_GAMES_2_1, OBJECTIVES (RADITZ),
    "set level 39\n"
    "start q\n"
    "fight q\n"
    "expect status q == FAILED\n"
    "set level 40\n"
    "start q\n"
    "fight q 1s\n"
    "fight q\n"
    "expect status q == SUCCESS\n" },
  { "a-crowd-with-forms", SW_GAMES_ALL,
    OBJECTIVES (
        "{`type`: `KILL`, `entity`: `dragonminez:saga_zarbon`, `count`: 150, `health`: 900}"),
    "set level 500\n"
    "start q\n"
    "fight q 60s\n"
    "expect progress q 0 > 1\n"
    "expect status q == ACCEPTED\n"
    "fight q\n"
    "expect status q == SUCCESS\n" },
  { "runs-out-of-time", SW_GAMES_2_2, "`time_limit_seconds`: 10, " OBJECTIVES (BOSS (450, 0)),
    "start q\n"
    "fight q\n"
    "expect status q == FAILED\n" },
  { NULL },
};

static void
test_training_at_a_gate (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwPlay) play = NULL;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (GArray) none = NULL;

  sw_test_write_quest (folder, "q", PREREQUISITES (LEVEL (30)) "," OBJECTIVES (RADITZ));
  sw_test_write_quest (folder, "r", PREREQUISITES (LEVEL (30) "," AFTER ("q")));
  workspace = sw_test_open (folder, "2.1");
  play = sw_play_new (sw_workspace_refresh (workspace)->story, 0);
  moves = sw_moves_list (play, sw_story_find_quest (play->story, "q"));
  none = sw_moves_list (play, sw_story_find_quest (play->story, "r"));

  g_assert_cmpuint (none->len, ==, 0);
  g_assert_cmpstr (g_array_index (moves, SwMove, 0).label, ==, "Train to Level 30");
  sw_test_play_on (play, g_array_index (moves, SwMove, 0).script);
  sw_test_play_on (play, "start q\n");
}

static void
test_too_weak (void)
{
  g_autofree char *players = sw_test_dup_corpus_path ("dmz-players");
  g_autofree char *folder = players != NULL ? sw_test_copy_folder (players) : NULL;
  g_autofree char *output = NULL;

  if (folder == NULL)
    return;

  sw_test_write (
      folder, "dragonminez/sidequests/q.json",
      "{`id`: `q`, `title`: `Q`, `type`: `SIDEQUEST`, `quest_giver`: `popo`, " OBJECTIVES (
          BOSS (900000, 500)) "}");
  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "why", folder, "Turnip_Trainee", "q", NULL), ==, 0);
  g_assert_true (g_pattern_match_simple (
      "*has to do something first*too weak for Raditz. A level 19 Warrior * which is * more.*",
      output));

  g_clear_pointer (&output, g_free);
  sw_test_write (
      folder, "dragonminez/sidequests/q.json",
      "{`id`: `q`, `title`: `Q`, `type`: `SIDEQUEST`, `quest_giver`: `popo`, " OBJECTIVES (
          BOSS (1500, 40)) "}");
  sw_test_run_cli (NULL, &output, NULL, "why", folder, "Turnip_Trainee", "q", NULL);
  g_assert_true (g_pattern_match_simple ("*Only a hard fight is in the way*dodge*", output));
}

static void
test_command (void)
{
  static const char *const mistakes[] = { "--level=0",      "--level=10001",  "--party=0",
                                          "--race=slime",   "--class=cook",   "--form=a.b",
                                          "--difficulty=x", "--player=Nobody" };
  g_autofree char *folder = make_two_sagas ();
  g_autofree char *reached = NULL;
  g_autofree char *outgrown = NULL;
  g_autofree char *messages = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, &reached, NULL, "fight", folder, "later:1", "--game=2.1", NULL), ==,
      0);
  g_assert_nonnull (strstr (reached, "A level 100 Warrior needs 52 hits and falls after 2."));

  g_assert_cmpint (sw_test_run_cli (NULL, &outgrown, NULL, "fight", folder, "tale:1", "--game=2.1",
                                    "--level=1000", "--format=json", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (outgrown, "\"margin\" : null"));

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "fight", folder, "tale:1", "--game=2.1",
                                      mistakes[i], NULL),
                     ==, 2);

  sw_test_write (folder, "/sagawright/fights.json", "{`hitsPerSecond`: 3,}");
  sw_test_run_cli (NULL, NULL, &messages, "fight", folder, "tale:1", "--game=2.1", NULL);
  g_assert_true (g_pattern_match_simple ("*fights.json:1: *comma*", messages));

  g_clear_pointer (&messages, g_free);
  sw_test_write (folder, "/sagawright/old-speed.json", "{`hoursPlayed`: 3,}");
  sw_test_run_cli (NULL, NULL, &messages, "journey", folder, "--game=2.1", NULL);
  g_assert_true (g_pattern_match_simple ("*fights.json:1: *old-speed.json:1: *comma*", messages));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/fights/worked", worked_fights, test_worked_fight);
  g_test_add_data_func ("/fights/more-level/2.1", "2.1", test_more_level_is_never_harder);
  g_test_add_data_func ("/fights/more-level/2.2", "2.2", test_more_level_is_never_harder);
  g_test_add_func ("/fights/form-gives-out", test_form_gives_out);
  g_test_add_func ("/fights/assumptions", test_assumptions);
  g_test_add_data_func ("/fights/own-story/2.1", "dmz-2.1-world", test_own_story);
  g_test_add_data_func ("/fights/own-story/2.1.3", "dmz-2.1.3-world", test_own_story);
  g_test_add_data_func ("/fights/own-story/2.2", "dmz-2.2-sample", test_own_story);
  g_test_add_func ("/fights/levels", test_levels);
  g_test_add_func ("/fights/edit-elsewhere", test_edit_elsewhere);
  g_test_add_func ("/fights/edits-match-a-fresh-survey", test_edits_match_a_fresh_survey);
  g_test_add_func ("/fights/story-without-gates", test_story_without_gates);
  SW_TEST_ADD_CASES ("/fights/warning", warnings, test_warning);
  sw_test_add_play_cases ("/fights/play", plays);
  g_test_add_func ("/fights/training-at-a-gate", test_training_at_a_gate);
  g_test_add_func ("/fights/too-weak", test_too_weak);
  g_test_add_func ("/fights/command", test_command);

  return g_test_run ();
}
