/* Practice, derived stats and TP against figures that the mod's own classes gave. */

#include "analysis/growth/sw-forecast.h"
#include "dmz/character/sw-power.h"
#include "support/sw-test-play.h"

#include <math.h>

#define GENERAL "/config/dragonminez/general-server.json"
#define GROWTH(members)                                                                            \
  {                                                                                                \
    GENERAL, "{`dynamicGrowth`: {" members "}}"                                                    \
  }
#define NO_QUEST OBJECTIVES ("")
#define THIRTY_HITS                                                                                \
  "hit melee 1 target=a\n" TEN_SECONDS TEN_SECONDS THREE_SECONDS THREE_SECONDS THREE_SECONDS
#define TEN_SECONDS THREE_SECONDS THREE_SECONDS THREE_SECONDS ONE_SECOND
#define THREE_SECONDS ONE_SECOND ONE_SECOND ONE_SECOND
#define ONE_SECOND "wait 1s\nhit melee 1 target=a\n"
#define WARRIOR_B                                                                                  \
  "set stat STR 100\nset stat SKP 40\nset stat RES 60\nset stat VIT 80\nset stat PWR 30\nset "     \
  "stat ENE 50\n"
#define TANK_C                                                                                     \
  "new saiyan tank\nset stat STR 4000\nset stat SKP 2000\nset stat RES 20000\nset stat VIT "       \
  "16000\nset stat PWR 1000\nset stat ENE 3000\n"

static const char *const games[] = { "2.1", "2.2" };

/* Each bar is exact. The paired stats gain nothing under 2.1. */
typedef struct
{
  const char *name;
  const char *script;
  double bars[2][SW_N_STATS]; /* of both versions, and what 2.2 has besides */
  int gains[2][SW_N_STATS];
} Observed;

static const Observed observed[] = {
  { "1", "hit melee 3", { { 6 }, { 0, 3 } } },
  { "2", "hit melee 15", { { 8 }, { 0, 4 } } },
  { "3", "hit melee 80 health=500", { { 11.200000000000001 }, { 0, 7 } } },
  { "4",
    "hit melee 0.3 kind=animal health=10",
    { { 0.030000001192092896 }, { 0, 0.015000000596046448 } } },
  { "5", "hit melee 4 kind=villager", { { 0.4 }, { 0, 0.2 } } },
  { "6", "hit melee 10 kind=dummy health=100", { { 7 }, { 0, 3.5 } } },
  { "7", "hurt 6", { { [SW_STAT_VIT] = 4 }, { [SW_STAT_RES] = 6 } } },
  { "8", "spend stamina 10", { { [SW_STAT_RES] = 3 }, { [SW_STAT_VIT] = 0.5 } } },
  { "9", "spend ki 15", { { [SW_STAT_ENE] = 4.5 }, { [SW_STAT_PWR] = 1.5 } } },
  { "10", "set growth STR off\nhit melee 3", { { 0 }, { 0, 3 } } },
  { "11", "repeat 5 hit infused 4 target=a", { { 36, 0, 0, 0, 9 }, { 0, 18, 0, 0, 0, 6.75 } } },
  { "12", THIRTY_HITS, { { 33.79999999999998 }, { 0, 16.89999999999999 } } },
  { "13", THIRTY_HITS ONE_SECOND, { { 34.09999999999998 }, { 0, 17.04999999999999 } } },
  { "14",
    THIRTY_HITS ONE_SECOND "wait 1ms\nhit melee 1 target=a",
    { { 36.09999999999998 }, { 0, 18.04999999999999 } } },
  { "15", "repeat 10 hit melee 80 health=500", { { 0 } }, { { 1 }, { 0, 1 } } },
  { "16", "repeat 14 hit melee 15", { { 0 }, { 0, 56 } }, { { 1 } } },
  { "17", "repeat 1000 hit melee 4", { { 128 }, { 0, 12 } }, { { 36 }, { 0, 29 } } },
};

static SwContent *
load (const char *game, const char *path, const char *text)
{
  g_autofree char *folder = sw_test_make_server (path, text, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);

  return sw_content_ref (sw_workspace_refresh (workspace));
}

static SwPlay *
play_script (const SwContent *content, const char *text)
{
  guint line;
  g_autoptr (GArray) script = sw_script_parse (text, strlen (text), &line, NULL);
  SwPlay *play = sw_play_new (content->story, 0);
  SwRefusal why;

  g_assert_nonnull (script);
  g_assert_null (sw_script_run (script, play, NULL, NULL, &why));

  return play;
}

static void
test_observed (gconstpointer data)
{
  const Observed *want = data;

  for (int game = 0; game < 2; game++)
    {
      g_autoptr (SwContent) content = load (games[game], NULL, NULL);
      g_autoptr (SwPlay) play = play_script (content, want->script);

      for (guint i = 0; i < SW_N_STATS; i++)
        {
          g_assert_cmpfloat (play->practice.xp[i], ==, want->bars[0][i] + game * want->bars[1][i]);
          g_assert_cmpint (play->character.stats[i] - play->character.class->base_stats[i], ==,
                           want->gains[0][i] + game * want->gains[1][i]);
        }
    }
}

static void
test_required (void)
{
  static const int values[] = { 0, 1, 5, 10, 50, 100, 500, 1000, 10000, 100000, 1000000 };
  static const double needs[] = {
    70, 73, 88, 112, 366, 771, 5471, 13290, 271258, 5823483, 127892611
  };
  const SwGrowthSettings settings = { .curve_enabled = TRUE };
  gint64 sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_cmpfloat (sw_practice_get_required (&settings, values[i]), ==, needs[i]);

  for (int value = 0; value <= 6000000; value++)
    {
      if (value == 100)
        g_assert_cmpint (sum, ==, 37926);
      sum += (gint64) sw_practice_get_required (&settings, value);
    }
  g_assert_cmpint (sum, ==, G_GINT64_CONSTANT (3646669289165370));
}

static void
test_eleventh_award (void)
{
  g_autoptr (SwContent) content = load ("2.1", NULL, NULL);
  g_autoptr (SwPlay) play = play_script (content, "");
  g_autoptr (GString) slow = g_string_new (NULL);
  guint n_slow = 0;

  for (int value = 0; value < 1000; value++)
    {
      guint n_awards = 0;

      for (play->character.stats[SW_STAT_ENE] = value; play->character.stats[SW_STAT_ENE] == value;
           n_awards++)
        sw_exercise_spend (&(SwExercise){ &play->practice, &play->character }, SW_POOL_KI, 1e9F);

      g_assert_true (n_awards == 10 || n_awards == 11);
      if (n_awards == 11 && n_slow++ < 5)
        g_string_append_printf (slow, "%d ", value);
    }
  g_assert_cmpuint (n_slow, ==, 265);
  g_assert_cmpstr (slow->str, ==, "1 5 6 19 20 ");
}

#define assert_near(actual, expected, digits)                                                      \
  g_assert_cmpfloat_with_epsilon ((actual), (expected), pow (10, -(digits)))

typedef struct
{
  const char *name;
  const char *script;
  int levels[2];
  double health[2];
  double ki, stamina, melee, strike, ki_damage, defense, flat_defense, poise, battle, per_hit;
} Column;

static const Column columns[] = {
  { "A", "", { 1, 1 }, { 29, 29 }, 20, 28, 8, 2.75, 0, 0.6, 0.6000000375, 30, 85.410393, 1 },
  { "B",
    WARRIOR_B,
    { 57, 57 },
    { 164, 164.0036 },
    95,
    116,
    71,
    38.5,
    7.5,
    7.2,
    7.2000648,
    85,
    2412.885277,
    6 },
  { "C",
    TANK_C "set release 100",
    { 7666, 7664 },
    { 40020, 80020 },
    2420,
    30020,
    2401,
    2001,
    500,
    7680,
    15360,
    64025,
    1271255.673269,
    200 },
  { "D",
    "set stat STR 1000\nset stat SKP 400\nset stat RES 600\nset stat VIT 800\nset stat PWR "
    "300\nset stat ENE 500\nset release 100",
    { 597, 597 },
    { 1460, 1463.6 },
    770,
    980,
    3028.5,
    1507.875,
    281.25,
    144,
    144.1296,
    1225,
    142679.397993,
    140 },
};

static void
test_derived (gconstpointer data)
{
  static const double taken[][3] = { { 0, 2.148524, 91.963964 }, { 0, 1.849104, 92.513606 } };
  const Column *want = data;

  for (guint game = 0; game < 2; game++)
    {
      g_autoptr (SwContent) content =
          load (games[game], "/config/dragonminez/races/saiyan/forms/ss.json",
                "{groupName: ss, forms: {one: {strMultiplier: 1.5, skpMultiplier: 1.5, "
                "pwrMultiplier: 1.5, defMultiplier: 1.3125, maxStatsMultiplier: 1.5}}}");
      g_autoptr (SwPlay) play = play_script (content, want->script);
      SwStance stance;
      SwPower power;

      sw_stance_init (&stance, play->release);
      if (*want->name == 'D')
        {
          sw_stance_add_form (&stance, play->settings,
                              &g_array_index (play->character.race->forms, SwForm, 0), 50);
          stance.multiplied_bonuses[SW_CHANNEL_STR].sum = 100;
          stance.flat_bonuses[SW_CHANNEL_STR].factor = 1.1;
        }
      power = sw_power_compute (&play->character, &stance);

      g_assert_cmpint (sw_character_get_level (&play->character), ==, want->levels[game]);
      assert_near (power.pools[SW_POOL_HEALTH], want->health[game], 4);
      assert_near (power.pools[SW_POOL_KI], want->ki, 9);
      assert_near (power.pools[SW_POOL_STAMINA], want->stamina, 9);
      assert_near (power.melee, want->melee, 9);
      assert_near (power.strike, want->strike, 9);
      assert_near (power.ki_damage, want->ki_damage, 9);
      assert_near (power.defense, want->defense, 9);
      assert_near (power.flat_defense, game == 0 ? want->defense : want->flat_defense, 9);
      assert_near (power.poise, want->poise, 9);
      assert_near (power.battle_power, want->battle, 6);
      assert_near (power.stamina_per_hit, want->per_hit, 9);
      for (guint i = 0; *want->name == 'B' && i < 3; i++)
        assert_near (
            sw_power_take_hit (&play->character, &stance, (const double[]){ 2, 10, 100 }[i]),
            taken[game][i], 6);
    }
}

static void
test_tp_gain (void)
{
  static const struct
  {
    const char *game;
    const char *script;
    double progression;
    int kill, reward, on_hard;
  } cases[] = {
    { "2.1", WARRIOR_B, 1.005544319, 27, 1005, 1569 },
    { "2.2", WARRIOR_B, 1.059105523, 28, 1059, 1636 },
    { "2.1", TANK_C, 1.411933373, 73, 1661 },
    { "2.2", TANK_C, 1.656643191, 51, 1906 },
  };
  const SwBoostContext context = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwContent) content = load (cases[i].game, NULL, NULL);
      g_autofree char *script = g_strconcat (cases[i].script, "earn kill health=100", NULL);
      g_autoptr (SwPlay) play = play_script (content, script);
      SwCharacter *character = &play->character;

      assert_near (sw_character_get_progression (character), cases[i].progression, 9);
      g_assert_cmpfloat (character->tp, ==, cases[i].kill);
      g_assert_cmpint (sw_character_boost_tp (character, SW_TP_STORY, 1000, &context), ==,
                       cases[i].reward);
      character->difficulty = SW_DIFFICULTY_HARD;
      if (cases[i].on_hard > 0)
        g_assert_cmpint (sw_character_boost_tp (character, SW_TP_STORY, 1250, &context), ==,
                         cases[i].on_hard);
    }
}

static void
test_practised_points_in_a_reward (void)
{
  g_autoptr (SwContent) content = load ("2.2", NULL, NULL);
  g_autoptr (SwPlay) play = play_script (content, WARRIOR_B "expect cost == 466");

  play->character.practised = 100;
  g_assert_cmpint (sw_character_get_cost (&play->character), ==, 341);
  g_assert_cmpfloat (sw_character_sum_costs (&play->character, 5, 5), ==, 1747);
}

static const SwPlayCase scripts[] = {
  { "other-attacks", SW_GAMES_2_1, NO_QUEST,
    "hit strike 1\nhit ki 2\nhit weapon 1\nexpect xp SKP == 2\nexpect xp PWR == 6\nexpect xp STR "
    "== 0\n"
    "hit melee 2 kind=neutral\nexpect xp STR == 2\nhit melee 2 kind=neutral angry=yes\nexpect xp "
    "STR == 6" },
  { "game-modes", SW_GAMES_ALL, NO_QUEST,
    "set gamemode creative\nhit melee 3\nset gamemode spectator\nhurt 3\nexpect xp STR == 0\n"
    "expect xp VIT == 0\nset gamemode adventure\nhit melee 3\nexpect xp STR == 6" },
  { "switched-off", SW_GAMES_ALL, NO_QUEST, "hit melee 3\nexpect xp STR == 0",
    GROWTH ("enabled: false") },
  { "flat-curve", SW_GAMES_ALL, NO_QUEST,
    "expect xp-needed STR == 100\nhit melee 80 health=500\nexpect xp STR == 10",
    GROWTH ("practiceCurveEnabled: false") },
  { "hits-that-train-nothing-are-not-counted", SW_GAMES_ALL, NO_QUEST,
    "set growth STR off\nset growth SKP off\nrepeat 30 hit melee 1 target=a\nset growth STR "
    "on\nhit melee 1 target=a\nexpect xp STR == 2" },
  { "the-oldest-of-129-targets-is-forgotten", SW_GAMES_ALL, NO_QUEST,
    "repeat 30 hurt 1 target=a\nrepeat 127 hurt 1\nhit melee 1 target=a\nexpect xp STR == 0.3\n"
    "repeat 127 hurt 1\nhit melee 1 target=a\nexpect xp STR == 0.6\n"
    "repeat 128 hurt 1\nhit melee 1 target=a\nexpect xp STR == 2.6" },
  { "a-full-stat",
    SW_GAMES_ALL,
    NO_QUEST,
    "set stat STR 1000\nrepeat 10 hit melee 1e6 health=1e9\nexpect xp STR == 13290\n"
    "hit melee 1e6 health=1e9\nexpect xp STR == 0\nexpect stat STR == 1000\n!buy STR -> *cap*",
    { GENERAL, "{gameplay: {maxValue: 1000, maxLevelValueInsteadOfStats: false}}" } },
  { "buying", SW_GAMES_ALL, NO_QUEST,
    "!buy STR -> *too little*\nset tp 170\nset points 2\nbuy STR 100\nexpect stat STR == "
    "22\nexpect tp == 10\nexpect points == 0" },
  { "no-purchases", SW_GAMES_ALL, NO_QUEST,
    "set tp 170\nset points 2\nbuy VIT 5\nexpect stat VIT == 7\n!buy VIT -> *does not sell*",
    GROWTH ("enabled: false, manualTpPurchasesEnabled: false") },
  { "practice-is-free", SW_GAMES_2_2, NO_QUEST,
    "repeat 1000 hit melee 4\nexpect practised == 65\nexpect cost == 16" },
  { "practice-raises-prices", SW_GAMES_2_2, NO_QUEST, "repeat 1000 hit melee 4\nexpect cost == 67",
    GROWTH ("growthStatsCountForTpCost: true") },
  { "no-combat-tp", SW_GAMES_ALL, NO_QUEST, "earn hit 5\nearn kill\nearn passive 3\nexpect tp == 3",
    GROWTH ("naturalCombatTpMultiplier: 0") },
  { "resets", SW_GAMES_ALL, NO_QUEST,
    WARRIOR_B "set tp 99\nset growth VIT off\nhit melee 3\nreset-stats 25\nexpect stat PWR == "
              "7\nexpect tp == 24\n"
              "expect xp STR == 0\nhurt 3\nexpect xp VIT == 0\nrelocate\nexpect points == "
              "69\nexpect stat STR == 10\nreset-stats\nexpect stat STR == 0" },
  { "attributes", SW_GAMES_ALL, NO_QUEST,
    "set base generic.attackDamage 10\nmodifier attack_damage multiply 1\nmodifier attack_damage "
    "multiply_base 0.5\n"
    "modifier attack_damage add 5 uuid=a\nmodifier attack_damage add 2 uuid=a\nexpect attribute "
    "minecraft:generic.attack_damage == 36\n"
    "modifier generic.armor add 50\nexpect attribute generic.armor == 50\nexpect power defense == "
    "13.1\n"
    "modifier max_health multiply 1\nexpect power health == 58\n"
    "modifier dragonminez:strength add 5\nexpect attribute dragonminez:strength == 10\n"
    "modifier other:mana add -1e9\nexpect attribute other:mana == -1e9" },
  { NULL },
};

static SwRoutine
make_routine (guint preset, double hours)
{
  SwRoutine routine = sw_routine_presets[preset].routine;

  routine.race = "saiyan";
  routine.class = "warrior";
  routine.level = 1;
  routine.hours = hours;

  return routine;
}

/* With every hit over a fifth of the target's health, a routine is the seventeenth case above. */
static void
test_routine_follows_the_engine (void)
{
  g_autoptr (SwContent) content = load ("2.2", NULL, NULL);
  SwRoutine routine = { "saiyan",
                        "warrior",
                        1,
                        1000 / 60.0 / 60 + 1e-9,
                        SW_ATTACK_STRIKE,
                        60,
                        50,
                        100,
                        .target_health = 20,
                        .n_targets = 1,
                        .targets_die = TRUE };
  g_autoptr (SwGrowthCurve) curve =
      sw_routine_play (&routine, content->story, content->settings, NULL);
  g_autoptr (SwPlay) play = play_script (content, "repeat 1000 hit strike 4");
  g_autofree char *csv = sw_forecast_dup_csv (curve, NULL);
  g_autoptr (GArray) steps = sw_forecast_explain_hit (&routine, content->settings, curve, 0, 9);

  g_assert_cmpint (curve->n_awards, ==, 1000);
  for (guint i = 0; i < SW_N_STATS; i++)
    g_assert_cmpfloat (curve->stats[i][SW_N_SAMPLES - 1], ==, play->character.stats[i]);
  g_assert_nonnull (strstr (csv, "levels_from_quests\n0,1,10,0,5,5,0,0,102.75,0,0,0\n"));
  g_assert_cmpstr (g_array_index (steps, SwHitStep, 6).value, ==, "× 0.5");
  g_assert_cmpstr (g_array_index (steps, SwHitStep, 8).value, ==, "4");
}

static void
test_sources_add_up (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_SOURCE "/data/example-server", NULL);
  const SwContent *content = sw_workspace_refresh (workspace);

  for (guint preset = 0; sw_routine_presets[preset].label != NULL; preset++)
    {
      SwRoutine routine = make_routine (preset, 5);
      g_autoptr (SwGrowthCurve) curve =
          sw_routine_play (&routine, content->story, content->settings, NULL);
      guint last = SW_N_SAMPLES - 1;

      g_assert_cmpfloat (curve->gains[SW_GAIN_PRACTICE][last], >, 0);
      g_assert_cmpfloat (curve->gains[SW_GAIN_PURCHASES][last], >, 0);
      g_assert_cmpint (curve->gains[SW_GAIN_QUESTS][last] > 0, ==, routine.quests_per_hour > 0);
      assert_near (1 + curve->gains[0][last] + curve->gains[1][last] + curve->gains[2][last],
                   curve->levels[last], 6);
      g_assert_cmpfloat (curve->damage[last], >, curve->damage[0]);
      g_assert_cmpfloat (sw_milestones_find_level (curve->milestones, (int) curve->levels[last]),
                         <=, 5);
      g_assert_true (
          isnan (sw_milestones_find_level (curve->milestones, (int) curve->levels[last] + 1)));
    }
}

static void
test_questions (void)
{
  g_autoptr (SwContent) content = load ("2.2", NULL, NULL);
  SwRoutine routine = make_routine (0, 2);
  SwFarming farming = sw_forecast_farming (&routine, content->story, content->settings, NULL);
  const double multipliers[] = { 2, 1e6 };
  SwSettings tuned = *content->settings;

  for (guint i = 0; i < G_N_ELEMENTS (multipliers); i++)
    {
      g_autoptr (SwGrowthCurve) curve = NULL;
      g_autofree char *cap = NULL;

      tuned.growth.multiplier = multipliers[i];
      curve = sw_routine_play (&routine, content->story, &tuned, NULL);
      cap = sw_forecast_describe_cap (curve, content->rules);
      g_assert_cmpint (strstr (cap, "Practice speed") != NULL, ==, i == 1);
    }

  g_assert_cmpint (farming.farmed, <, farming.honest);
  g_assert_cmpint (farming.farmed, >, 0);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/growth/observed", observed, test_observed);
  SW_TEST_ADD_CASES ("/growth/derived", columns, test_derived);
  sw_test_add_play_cases ("/growth/scripts", scripts);
  g_test_add_func ("/growth/required", test_required);
  g_test_add_func ("/growth/eleventh-award", test_eleventh_award);
  g_test_add_func ("/growth/tp-gain", test_tp_gain);
  g_test_add_func ("/growth/practised-points-in-a-reward", test_practised_points_in_a_reward);
  g_test_add_func ("/routine/follows-the-engine", test_routine_follows_the_engine);
  g_test_add_func ("/routine/sources-add-up", test_sources_add_up);
  g_test_add_func ("/routine/questions", test_questions);

  return g_test_run ();
}
