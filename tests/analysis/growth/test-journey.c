/* The simulated player's way through the story, and the questions about it. */

#include "analysis/growth/sw-journey-answers.h"
#include "support/sw-test-play.h"

#include <json-glib/json-glib.h>
#include <math.h>

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define LEVEL(n) "{type: LEVEL, minLevel: " #n "}"
#define ERRAND OBJECTIVES (TALK_TO ("bulma"))
#define BOSS(health)                                                                               \
  OBJECTIVES (KILL ("dragonminez:saga_raditz", ", meleeDamage: 22, kiDamage: 39, "                 \
                                               "health: " #health))

static const SwJourneyGoal whole_story = { 0, INFINITY };

static SwContent *
load (const char *folder, const char *game)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);

  return sw_content_ref (sw_workspace_refresh (workspace));
}

static SwRoutine
make_routine (guint preset)
{
  SwRoutine routine = sw_routine_presets[preset].routine;

  routine.race = "saiyan";
  routine.class = "warrior";
  routine.level = 1;

  return routine;
}

static SwJourney *
travel (const SwContent *content, const SwRoutine *routine, const SwJourneyGoal *goal)
{
  return sw_journey_new (routine, content->story, content->settings, goal, NULL);
}

/* The script has to earn all but its training, and to end where the journey does. */
static void
assert_replays (const SwJourney *journey, const SwContent *content)
{
  g_autoptr (SwPlay) play = sw_play_new (content->story, 0);
  double latest = 0;

  g_assert_false (g_regex_match_simple ("^(finish|skip-to|set level|set skill)", journey->script,
                                        G_REGEX_MULTILINE, 0));
  sw_test_play_on (play, journey->script);

  for (guint i = 0; i < journey->stages->len; i++)
    {
      const SwStage *stage = &g_array_index (journey->stages, SwStage, i);
      const SwSaga *saga = stage->saga;

      g_assert_false (stage->hours < latest);
      latest = stage->hours;
      if (saga != NULL && saga->n_quests > 0)
        g_assert_cmpint (sw_play_is_completed (play, saga->quests[saga->n_quests - 1]->key), ==,
                         !isnan (stage->hours));
      if (saga != NULL && stage->hours == journey->last_hours)
        g_assert_cmpint (sw_character_get_level (&play->character), ==, stage->level);
    }
}

/* In place of a script, each has a pattern for the journey's CSV without its forms. */
static const SwPlayCase cases[] = {
  { "twenty-minutes-a-quest",
    SW_GAMES_2_1,
    "",
    "*\nsaga,tale,0.6?,*",
    { "tale:1", ERRAND, "tale:2", ERRAND } },
  { "level-gate",
    SW_GAMES_2_1,
    "",
    "*\nwall,tale:2,*,30?,*,level\nsaga,tale,*",
    { "tale:1", ERRAND, "tale:2", REQUIREMENTS (LEVEL (300)) } },
  { "stat-gate",
    SW_GAMES_2_1,
    "",
    "*\nwall,tale:1,*,stat\nsaga,tale,*",
    { "tale:1", REQUIREMENTS ("{type: STAT, stat: ENE, minValue: 900}") } },
  { "skill-gate",
    SW_GAMES_2_1,
    "",
    "*\nwall,tale:1,*,skill\nsaga,tale,*",
    { "tale:1", OBJECTIVES ("{type: SKILL, skill: superforms, level: 3}") } },
  { "strong-boss",
    SW_GAMES_2_1,
    "",
    "*\nwall,tale:1,*,fight\nsaga,tale,*",
    { "tale:1", BOSS (900000) } },
  { "hopeless-boss",
    SW_GAMES_2_1,
    "",
    "*\nwall,tale:1,,,,fight\nsaga,tale,,,,\n",
    { "tale:1", BOSS (2e9) } },
  { "side-quest-first",
    SW_GAMES_2_1,
    REQUIREMENTS (LEVEL (300)),
    "*\nwall,q,*,level\nsaga,tale,*",
    { "tale:1", PREREQUISITES (AFTER ("q")) } },
  { "easier-alternative",
    SW_GAMES_2_1,
    "",
    "*cause\nsaga,tale,0.6?,*",
    { "tale:1", ERRAND, "tale:2", REQUIREMENTS (ANY_OF (LEVEL (900) ", " AFTER ("tale:1"))) } },
  { "sagas-side-by-side",
    SW_GAMES_2_1,
    "",
    "*cause\nsaga,zeal,0.3?,*\nsaga,tale,*",
    { "tale:1", REQUIREMENTS (LEVEL (300)), "zeal:1", ERRAND } },
  { "other-race",
    SW_GAMES_2_1,
    "",
    "*\nwall,tale:1,,,,blocked\nsaga,tale,,,,\n",
    { "tale:1", REQUIREMENTS ("{type: RACE, race: majin}") } },
  { "circle",
    SW_GAMES_2_1,
    PREREQUISITES (AFTER ("tale:1")),
    "*,blocked\nsaga,tale,,,,\n",
    { "tale:1", PREREQUISITES (AFTER ("q")) } },
  { NULL },
};

static void
test_case (gconstpointer data)
{
  const SwPlayCase *each = data;
  g_autofree char *folder = sw_play_case_make_server (each);
  g_autoptr (SwContent) content = load (folder, "2.1");
  SwRoutine routine = make_routine (0);
  g_autoptr (SwJourney) journey = travel (content, &routine, &whole_story);
  g_autofree char *csv = sw_journey_dup_csv (journey);
  g_autoptr (GRegex) forms = g_regex_new ("^form,.*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (forms, csv, -1, 0, "", 0, NULL);

  if (!g_pattern_match_simple (each->script, rest))
    g_error ("%s", rest);
  assert_replays (journey, content);
}

static void
test_random_players (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  const char *folders[] = { EXAMPLE, world };

  for (guint f = 0; f < G_N_ELEMENTS (folders) && folders[f] != NULL; f++)
    {
      g_autoptr (SwContent) content = load (folders[f], NULL);
      const GPtrArray *races = content->settings->races;

      for (guint i = 0; i < (f == 0 ? 20 : 3); i++)
        {
          SwRoutine routine = make_routine (g_rand_int (random) % 5);
          const SwRace *race = races->pdata[g_rand_int (random) % races->len];
          g_autoptr (SwJourney) journey = NULL;

          routine.race = race->id;
          routine.class =
              g_array_index (race->classes, SwClass, g_rand_int (random) % race->classes->len).id;
          routine.hits_per_minute = g_rand_int_range (random, 1, 60);
          routine.pace = g_rand_double_range (random, 0.01, 2);
          routine.spending = g_rand_int (random) % 3;
          journey = travel (content, &routine, &whole_story);
          g_assert_cmpfloat (journey->last_hours, >, 0);
          assert_replays (journey, content);
        }
    }
}

/* The routine is played hit by hit, and the journey in strides. */
static void
test_strides (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwContent) content = load (folder, "2.2");
  SwRoutine routine = make_routine (0);
  g_autoptr (SwGrowthCurve) curve = NULL;
  g_autoptr (SwJourney) journey = NULL;

  routine.hours = 150;
  routine.spending = SW_SPEND_NOTHING;
  curve = sw_routine_play (&routine, content->story, content->settings, NULL);
  journey = travel (content, &routine, &(SwJourneyGoal){ G_MAXINT, routine.hours + 1 });
  g_assert_cmpfloat_with_epsilon (
      sw_journey_get_level (journey, routine.hours) / curve->levels[SW_N_SAMPLES - 1], 1, 0.02);
}

/* Point by point, this would be billions of purchases. */
static void
test_free_stats (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwContent) content = load (folder, "2.2");
  SwRoutine routine = make_routine (0);
  SwSettings generous = *content->settings;
  g_autoptr (SwJourney) journey = NULL;

  generous.gameplay.max_value = 1000000000;
  generous.gameplay.min_tp_cost = 0;
  generous.gameplay.tp_cost_multiplier = 0;
  journey =
      sw_journey_new (&routine, content->story, &generous, &(SwJourneyGoal){ G_MAXINT, 2 }, NULL);
  g_assert_cmpint (sw_journey_get_level (journey, 1), ==, generous.gameplay.max_value);
}

static void
test_solving (void)
{
  g_autoptr (SwContent) content = load (EXAMPLE, NULL);
  const SwJourneyGoal goals[] = { { 100, 20 }, { 500, 5 } };
  SwRoutine routine = make_routine (0);

  for (guint i = 0; i < G_N_ELEMENTS (goals); i++)
    {
      SwTuning tuning =
          sw_journey_solve (&routine, content->story, content->settings, &goals[i], NULL);
      SwSettings tuned = *content->settings;
      g_autoptr (SwJourney) journey = NULL;

      g_assert_cmpint (tuning.verdict, ==, SW_TUNING_SOLVED);
      tuned.growth.multiplier = tuning.practice;
      tuned.gameplay.tp_cost_multiplier = tuning.price;
      journey = sw_journey_new (&routine, content->story, &tuned, NULL, NULL);
      g_assert_cmpfloat_with_epsilon (sw_journey_find_level (journey, goals[i].level),
                                      goals[i].hours, goals[i].hours / 10);
    }

  /* Each quest takes twenty minutes at any speed. */
  g_assert_cmpint (sw_journey_solve (&routine, content->story, content->settings,
                                     &(SwJourneyGoal){ 0, 0.5 }, NULL)
                       .verdict,
                   ==, SW_TUNING_TOO_SOON);
}

/* Three players take five times the routine's hours, and an admin has set their own level. */
static void
test_fit (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwContent) content = load (folder, "2.1");
  SwRoutine routine = make_routine (0);
  g_autoptr (SwJourney) journey = travel (content, &routine, &(SwJourneyGoal){ 900, INFINITY });
  const int levels[] = { 100, 200, 400, 800 };
  SwRosterRow rows[G_N_ELEMENTS (levels)] = { 0 };
  SwPaceFit fit;

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      double hours = i < 3 ? 5 * sw_journey_find_level (journey, levels[i]) : 1;
      SwCharacter character;

      routine.level = levels[i];
      character = sw_routine_make_character (&routine, content->settings);
      rows[i] = (SwRosterRow){ .race = "saiyan",
                               .class = "warrior",
                               .ticks_played = (gint64) (hours * 72000) };
      memcpy (rows[i].stats, character.stats, sizeof rows[i].stats);
    }

  fit = sw_journey_fit_pace (&routine, content->story, &(SwRoster){ .rows = rows, .n_rows = 4 },
                             NULL);
  g_assert_cmpfloat_with_epsilon (fit.pace, 0.2, 0.005);
  g_assert_cmpuint (fit.n_close, ==, 3);
  fit = sw_journey_fit_pace (&routine, content->story, &(SwRoster){ .rows = rows, .n_rows = 2 },
                             NULL);
  g_assert_cmpfloat (fit.pace, ==, 0);
}

static void
test_command (void)
{
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;
  g_autoptr (JsonNode) root = NULL;
  JsonObject *saga;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "journey", EXAMPLE, "--routine=story",
                                    "--format=json", NULL),
                   ==, 0);
  root = json_from_string (output, NULL);
  saga = json_array_get_object_element (
      json_object_get_array_member (json_node_get_object (root), "sagas"), 0);
  g_assert_cmpstr (json_object_get_string_member (saga, "id"), ==, "radish_saga");
  g_assert_cmpfloat (json_object_get_double_member (saga, "hours"), >, 0);
  g_assert_cmpint (json_object_get_int_member (saga, "level"), >, 1);
  g_assert_true (json_object_has_member (json_node_get_object (root), "walls"));

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, &messages, "journey", EXAMPLE, "--routine=nap", NULL), ==, 2);
  g_assert_nonnull (strstr (messages, "“nap”"));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  for (const SwPlayCase *each = cases; each->name != NULL; each++)
    sw_test_add_case ("/journey/walls", each->name, each, test_case);
  g_test_add_func ("/journey/random-players", test_random_players);
  g_test_add_func ("/journey/strides", test_strides);
  g_test_add_func ("/journey/solving", test_solving);
  g_test_add_func ("/journey/free-stats", test_free_stats);
  g_test_add_func ("/journey/fit", test_fit);
  g_test_add_func ("/journey/command", test_command);

  return g_test_run ();
}
