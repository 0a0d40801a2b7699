/* Levels, prices and boosts against figures that the mod's own classes gave, and the config. */

#include "dmz/character/sw-power.h"
#include "support/sw-test.h"

#include <string.h>

#define GENERAL "/config/dragonminez/general-server.json"

static const char *const games[] = { "2.1", "2.2" };

static SwContent *
load (const char *game, const char *path, const char *text)
{
  g_autofree char *folder = sw_test_make_server (path, text, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, game);

  return sw_content_ref (sw_workspace_refresh (workspace));
}

/* @total: the sum of its stats; 0 for a new character */
static SwCharacter
make_character (const SwContent *content, const char *race_id, const char *class_id, int total)
{
  const SwRace *race = sw_settings_find_race (content->settings, race_id);
  SwCharacter character;

  sw_character_init (&character, content->settings, race, sw_race_find_class (race, class_id));
  if (total > 0)
    character.stats[SW_STAT_STR] += total - (int) sw_character_get_total (&character);

  return character;
}

static void
test_levels (void)
{
  static const int totals[] = { 20, 26, 100, 620, 6020, 59999, 60000, 6000000 };
  static const int levels[][G_N_ELEMENTS (totals)] = {
    { 1, 2, 14, 101, 1001, 9999, 10000, 10000 },
    { 1, 2, 14, 101, 1001, 9997, 9997, 1000000 },
  };

  for (guint game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autoptr (SwContent) content = load (games[game], NULL, NULL);

      for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
        {
          SwCharacter warrior = make_character (content, "saiyan", "warrior", totals[i]);

          g_assert_cmpint (sw_character_get_level (&warrior), ==, levels[game][i]);
        }
    }
}

static void
test_set_level (void)
{
  static const int at_level_3[SW_N_STATS] = { 12, 2, 7, 7, 2, 2 };
  g_autoptr (SwContent) usual = load ("2.1", NULL, NULL);
  g_autoptr (SwContent) capped =
      load ("2.1", GENERAL, "{`gameplay`: {`maxLevelValueInsteadOfStats`: false}}");
  SwCharacter warrior = make_character (usual, "saiyan", "warrior", 0);

  sw_character_set_level (&warrior, 3);
  g_assert_cmpmem (warrior.stats, sizeof warrior.stats, at_level_3, sizeof at_level_3);

  warrior = make_character (capped, "saiyan", "warrior", 0);
  for (int level = 10000; level > 1; level -= level > 9990 ? 1 : 37)
    {
      sw_character_set_level (&warrior, level);
      g_assert_cmpint (sw_character_get_level (&warrior), ==, level);
      g_assert_cmpint (warrior.stats[SW_STAT_STR], <=, 10000);

      warrior.stats[SW_STAT_STR]--;
      g_assert_cmpint (sw_character_get_level (&warrior), ==, level - 1);
    }
}

static void
test_costs (void)
{
  static const int totals[] = { 20, 62, 63, 100, 139, 140, 1000, 3001, 10000, 60000, 1000000 };
  static const int costs[][G_N_ELEMENTS (totals)] = {
    { 16, 16, 17, 101, 188, 191, 1266, 3767, 10852, 42025 },
    { 16, 16, 17, 101, 188, 191, 1266, 3767, 12516, 75016, 1083668 },
  };

  for (guint game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autoptr (SwContent) content = load (games[game], NULL, NULL);
      g_autoptr (SwContent) dear =
          load (games[game], GENERAL, "{`dynamicGrowth`: {`attributeTpCostMultiplier`: 1.1}}");
      SwCharacter character = make_character (content, "saiyan", "warrior", 0);

      g_assert_cmpfloat (sw_character_sum_costs (&character, 0, 10), ==, 160);
      g_assert_cmpfloat (sw_character_sum_costs (&character, 0, 100), ==, 5269);

      for (guint i = 0; i < G_N_ELEMENTS (totals) && costs[game][i] > 0; i++)
        {
          character = make_character (content, "saiyan", "warrior", totals[i]);
          g_assert_cmpint (sw_character_get_cost (&character), ==, costs[game][i]);
        }

      character = make_character (content, "human", "cleric", 1000);
      g_assert_cmpint (sw_character_get_cost (&character), ==, 1139);
      character = make_character (dear, "saiyan", "warrior", 20);
      g_assert_cmpint (sw_character_get_cost (&character), ==, 18);
      character = make_character (dear, "saiyan", "warrior", 1000);
      g_assert_cmpint (sw_character_get_cost (&character), ==, 1393);

      character = make_character (content, "saiyan", "warrior", 360);
      character.practised = 100;
      g_assert_cmpint (sw_character_get_cost (&character), ==, game == 0 ? 466 : 341);
    }
}

static void
test_boosts (void)
{
  static const double progressions[][2] = { { 1.005544319, 1.411933373 },
                                            { 1.059105523, 1.656643191 } };
  static const int tank_rewards[] = { 1661, 1906 };
  const SwBoostContext outside = { FALSE };
  const SwBoostContext chamber = { TRUE };

  for (guint game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autoptr (SwContent) content = load (games[game], NULL, NULL);
      g_autoptr (SwContent) generous = load (
          games[game], GENERAL,
          "{`gameplay`: {`tpGainMultiplier`: 2, `increaseTPGainRelativeToTPCost`: 0, "
          "`tpGainBoosts`: {`STORY`: [`global`, `CLASS`, `racialskill`, `htc`, `Difficulty`]}}}");
      SwCharacter warrior = make_character (content, "saiyan", "warrior", 360);
      SwCharacter tank = make_character (content, "saiyan", "tank", 46000);
      SwCharacter demon = make_character (generous, "frostdemon", "warrior", 0);

      g_assert_cmpfloat_with_epsilon (sw_character_get_progression (&warrior),
                                      progressions[game][0], 1e-9);
      g_assert_cmpfloat_with_epsilon (sw_character_get_progression (&tank), progressions[game][1],
                                      1e-9);
      g_assert_cmpint ((int) (1000 * sw_character_get_tp_multiplier (&tank, SW_TP_STORY, &outside)),
                       ==, tank_rewards[game]);

      tank = make_character (generous, "saiyan", "tank", 0);
      tank.difficulty = SW_DIFFICULTY_HARD;
      g_assert_cmpfloat (sw_character_get_tp_multiplier (&tank, SW_TP_STORY, &outside), ==, 2.25);
      g_assert_cmpfloat (sw_character_get_tp_multiplier (&demon, SW_TP_STORY, &chamber), ==, 3);
      g_assert_cmpfloat (sw_character_get_tp_multiplier (&tank, SW_TP_KILL, &outside), ==,
                         game == 0 ? 1 : 2.25);
    }
}

static void
test_one_bad_value_loses_the_file (void)
{
  g_autoptr (SwContent) content = load (
      "2.2", GENERAL,
      "{`gameplay`: {`maxValue`: 5000}, `dynamicGrowth`: {`attributeTpCostMultiplier`: `dear`}}");

  g_assert_cmpint (content->settings->gameplay.max_value, ==, 1000000);
  g_assert_cmpuint (content->n_problems[SW_SEVERITY_ERROR], ==, 1);
}

static void
test_own_race (void)
{
  g_autoptr (SwContent) content =
      load ("2.1", "/config/dragonminez/races/yardrat/stats.json",
            "{`classes`: {`scout`: {`baseStats`: {`STR`: 1}, `tpCostMultiplier`: 2}}}");
  SwCharacter scout = make_character (content, "Yardrat", "scout", 0);
  SwCharacter warrior = make_character (content, "yardrat", "warrior", 0);

  g_assert_cmpint (sw_character_get_total (&scout), ==, 26);
  g_assert_cmpfloat (scout.class->tp_cost_multiplier, ==, 2);
  g_assert_cmpint (sw_character_get_total (&warrior), ==, 30);
}

static void
assert_same_race (const SwContent *real, const SwContent *built_in, const SwRace *race)
{
  const SwRace *usual = sw_settings_find_race (built_in->settings, race->id);
  const GPtrArray *skills = sw_catalog_get_entries (built_in->catalog, SW_ID_SKILL);

  g_assert_cmpuint (race->classes->len, ==, usual->classes->len);
  for (guint i = 0; i < race->classes->len; i++)
    {
      const SwClass *one = &g_array_index (race->classes, SwClass, i);
      const SwClass *other = &g_array_index (usual->classes, SwClass, i);

      g_assert_cmpfloat (one->top_health_scaling, ==, 0); /* so it is the one from the file */
      g_assert_cmpmem (one->base_stats, sizeof one->base_stats, other->base_stats,
                       sizeof other->base_stats);
      g_assert_cmpfloat (one->tp_cost_multiplier, ==, other->tp_cost_multiplier);
      g_assert_cmpfloat (one->tp_gain_multiplier, ==, other->tp_gain_multiplier);
    }

  for (guint i = 0; i < skills->len; i++)
    {
      const char *id = ((const SwCatalogEntry *) skills->pdata[i])->id;
      int cap = sw_settings_get_skill_cap (real->settings, real->catalog, race, id);
      int usual_cap = sw_settings_get_skill_cap (built_in->settings, built_in->catalog, usual, id);

      if (cap != usual_cap)
        g_error ("%s of %s stops at %d, not at %d", id, race->id, cap, usual_cap);
    }
}

/* The built-in defaults stand in for the files that the mod writes. */
static void
test_default_config (void)
{
  g_autofree char *config = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwContent) built_in = load ("2.1", NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  const SwContent *real;
  SwGameplay gameplay;

  if (config == NULL)
    return;

  workspace = sw_test_open (config, "2.1");
  real = sw_workspace_refresh (workspace);
  g_assert_cmpuint (real->n_problems[SW_SEVERITY_ERROR], ==, 0);

  gameplay = real->settings->gameplay;
  g_assert_nonnull (gameplay.node);
  g_assert_cmpint (gameplay.max_value, ==, built_in->settings->gameplay.max_value);
  g_assert_cmpmem (gameplay.difficulties, sizeof gameplay.difficulties,
                   built_in->settings->gameplay.difficulties, sizeof gameplay.difficulties);

  g_assert_cmpuint (real->settings->races->len, ==, 6);
  for (guint i = 0; i < real->settings->races->len; i++)
    assert_same_race (real, built_in, real->settings->races->pdata[i]);
}

/* A buff joins the other multipliers, but one on defence multiplies it directly. */
static void
test_buffs (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  const SwSettings *settings = sw_workspace_refresh (workspace)->settings;
  const SwRace *race = sw_settings_find_race (settings, "saiyan");
  SwCharacter character;
  SwStance stance;
  SwPower power;

  sw_character_init (&character, settings, race, sw_race_find_class (race, "warrior"));
  character.stats[SW_STAT_STR] = character.stats[SW_STAT_RES] = 100;
  sw_stance_init (&stance, 100);
  sw_stance_add_effects (&stance, settings, 1.5);
  sw_stance_add_buff (&stance, settings, SW_CHANNEL_STR, 0.25);
  sw_stance_add_buff (&stance, settings, SW_CHANNEL_DEF, -0.5);
  power = sw_power_compute (&character, &stance);

  g_assert_cmpfloat_with_epsilon (power.melee, 1 + 100 * 1.4 * 1.75, 1e-9);
  g_assert_cmpfloat_with_epsilon (power.defense, 100 * 0.24 * 0.5, 1e-9);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/character/levels", test_levels);
  g_test_add_func ("/character/set-level", test_set_level);
  g_test_add_func ("/character/costs", test_costs);
  g_test_add_func ("/character/boosts", test_boosts);
  g_test_add_func ("/character/buffs", test_buffs);
  g_test_add_func ("/settings/one-bad-value-loses-the-file", test_one_bad_value_loses_the_file);
  g_test_add_func ("/settings/own-race", test_own_race);
  g_test_add_func ("/settings/default-config", test_default_config);

  return g_test_run ();
}
