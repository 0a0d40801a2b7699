#include "analysis/economy/sw-economy.h"
#include "benchmarks/sw-bench.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"

#define SECONDS_IN_A_MONTH (30 * 24 * 3600)

static void
run_on (const SwContent *content, guint n_threads)
{
  const SwEconomyOptions options = { 1000, 30, .n_threads = n_threads };
  g_autoptr (SwEconomy) economy = sw_economy_new (content->zoo_rules, &options, NULL, NULL, NULL);

  g_assert_cmpfloat (economy->days[29].bands[SW_GAUGE_EARNED].p50, >, 0);
}

static void
run_on_one (gconstpointer content)
{
  run_on (content, 1);
}

static void
run_on_all (gconstpointer content)
{
  run_on (content, 0);
}

static void
wait_in_steps (const SwContent *content, int n_steps)
{
  g_autoptr (SwPlay) play = sw_play_new_with_zoo (content->story, content->zoo_rules, 0);
  const SwZooMove move = { SW_MOVE_WAIT, .amount = 1000.0 * SECONDS_IN_A_MONTH / n_steps };

  sw_test_play_on (play, "repeat 5 /zooadmin give Player pig\nrepeat 5 zoo place pig\n"
                         "set money 1e9\nzoo hire keeper\nzoo hire cashier");
  for (int i = 0; i < n_steps; i++)
    sw_zoo_game_move (play->zoo, &move, NULL);
}

static void
wait_by_seconds (gconstpointer content)
{
  wait_in_steps (content, SECONDS_IN_A_MONTH);
}

static void
wait_at_once (gconstpointer content)
{
  wait_in_steps (content, 1);
}

static void
bench_economy (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_EXAMPLE_ZOO, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);

  sw_bench_run ("Baseline: one zoo's month, a second at a time", 5, wait_by_seconds, content);
  sw_bench_run ("The same month in one wait", 5, wait_at_once, content);
  sw_bench_run ("1,000 players for 30 days on one thread", 5, run_on_one, content);
  sw_bench_run ("The same on all cores", 5, run_on_all, content);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/economy/example", bench_economy);

  return g_test_run ();
}
