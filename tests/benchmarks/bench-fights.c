#include "benchmarks/sw-bench.h"
#include "support/sw-test-large.h"

#define N_FIGHTS 1000

static const SwFoe boss = { { { 38500, 3000, 2720 }, { 115500, 4500, 4080 } }, 2, 1 };

static void
take_blows (gconstpointer data)
{
  const SwFighter *fighter = data;
  double sum = 0;

  for (int i = 0; i < N_FIGHTS; i++)
    sum += sw_power_take_hit (&fighter->character, &fighter->stance, boss.forms[0].melee);
  g_assert_cmpfloat (sum, >, 0);
}

static void
estimate (gconstpointer fighter)
{
  for (int i = 0; i < N_FIGHTS; i++)
    g_assert_cmpfloat (sw_combat_estimate (fighter, &boss).margin, <, 1);
}

static void
find_even_levels (gconstpointer fighter)
{
  for (int i = 0; i < N_FIGHTS; i++)
    g_assert_cmpint (sw_combat_find_even_level (fighter, &boss), >, 0);
}

static void
survey_afresh (gconstpointer content)
{
  sw_fight_survey_unref (sw_fight_survey_new (((const SwContent *) content)->story, NULL));
}

static void
survey_again (gconstpointer data)
{
  const SwContent *content = data;

  sw_fight_survey_unref (sw_fight_survey_new (content->story, content->fights));
}

static void
bench_fights (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  const SwContent *content;
  SwFighter fighter;

  sw_test_write_large_story (folder, 10000);
  workspace = sw_test_open (folder, "2.2");
  content = sw_workspace_refresh (workspace);
  fighter = sw_fighter_make_usual (content->settings, 620);
  fighter.form =
      sw_settings_find_form (content->settings, fighter.character.race, "ssgrades", "supersaiyan");

  sw_bench_run ("Baseline: 1,000 single blows", 11, take_blows, &fighter);
  sw_bench_run ("1,000 fights", 11, estimate, &fighter);
  sw_bench_run ("1,000 searches for the even level", 11, find_even_levels, &fighter);
  sw_bench_run ("The levels and fights of 10,000 quests", 11, survey_afresh, content);
  sw_bench_run ("The same after an edit that moves no level", 11, survey_again, content);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/fights/estimates", bench_fights);

  return g_test_run ();
}
