#include "analysis/growth/sw-journey-answers.h"
#include "benchmarks/sw-bench.h"
#include "play/sw-command.h"

#define N_AWARDS 5000000

static void
run_script_line (gconstpointer content)
{
  g_autoptr (SwPlay) play = sw_play_new (((const SwContent *) content)->story, 0);
  g_autoptr (SwCommand) command = sw_command_parse ("repeat 5000000 hit melee 40 health=200", NULL);

  g_assert_true (sw_command_run (command, play, NULL, NULL));
  g_assert_cmpint (play->practice.n_awards, ==, N_AWARDS);
}

static void
hit_in_turn (const SwContent *content, guint n_targets)
{
  g_autoptr (SwPlay) play = sw_play_new (content->story, 0);
  SwExercise exercise = { &play->practice, &play->character };

  for (guint i = 0; i < N_AWARDS; i++)
    {
      exercise.now += 500;
      sw_exercise_hit (&exercise, SW_ATTACK_MELEE, 40,
                       &(SwTarget){ i % n_targets, .max_health = 200 });
    }
  g_assert_cmpint (play->practice.n_awards, ==, N_AWARDS);
}

static void
hit_few (gconstpointer content)
{
  hit_in_turn (content, 3);
}

static void
hit_many (gconstpointer content)
{
  hit_in_turn (content, SW_N_REMEMBERED_TARGETS);
}

static void
play_routine (gconstpointer data)
{
  const SwContent *content = data;
  SwRoutine routine = sw_routine_presets[0].routine;

  routine.level = 1;
  routine.hours = 100;
  sw_growth_curve_free (sw_routine_play (&routine, content->story, content->settings, NULL));
}

/* What every award would pay for each of its two stats, were the bars' sizes not kept. */
static void
work_out_bars (gconstpointer content)
{
  double sum = 0;

  for (int i = 0; i < 2 * N_AWARDS; i++)
    sum += sw_practice_get_required (&((const SwContent *) content)->settings->growth, i / 1000);
  g_assert_cmpfloat (sum, >, 0);
}

static void
bench_practice (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  const SwContent *content = sw_workspace_refresh (workspace);

  sw_bench_run ("Baseline: only the bar sizes for 5 million awards", 5, work_out_bars, content);
  sw_bench_run ("5 million awards on 3 targets in turn", 5, hit_few, content);
  sw_bench_run ("The same on 128 targets", 5, hit_many, content);
  sw_bench_run ("The same on new targets, from a script", 5, run_script_line, content);
  sw_bench_run ("100 hours of mob grinding", 5, play_routine, content);
}

static SwRoutine
make_grinding (void)
{
  SwRoutine routine = sw_routine_presets[0].routine;

  routine.race = "saiyan";
  routine.class = "warrior";

  return routine;
}

static void
travel (gconstpointer data)
{
  const SwContent *content = data;
  SwRoutine routine = make_grinding ();
  g_autoptr (SwJourney) journey =
      sw_journey_new (&routine, content->story, content->settings, NULL, NULL);

  g_assert_cmpfloat (journey->hours, >, 0);
}

/* The journey's hours, without its quests and its strides. */
static void
train_hit_by_hit (gconstpointer data)
{
  const SwContent *content = data;
  SwRoutine routine = make_grinding ();

  routine.hours = SW_JOURNEY_HOURS;
  sw_growth_curve_free (sw_routine_play (&routine, content->story, content->settings, NULL));
}

static void
solve (gconstpointer data)
{
  const SwContent *content = data;
  SwRoutine routine = make_grinding ();

  sw_journey_solve (&routine, content->story, content->settings, &(SwJourneyGoal){ 0, 80 }, NULL);
}

static void
time_profiles (gconstpointer content)
{
  SwRoutine routine = make_grinding ();

  g_array_unref (sw_journey_time_profiles (&routine, ((const SwContent *) content)->story, NULL));
}

static void
bench_journey (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autoptr (SwWorkspace) workspace = folder != NULL ? sw_test_open (folder, NULL) : NULL;
  const SwContent *content = workspace != NULL ? sw_workspace_refresh (workspace) : NULL;

  if (content == NULL)
    return;

  sw_bench_run ("Baseline: 10,000 hours of the routine, hit by hit", 3, train_hit_by_hit, content);
  sw_bench_run ("The journey through the default story, and on to 10,000 hours", 5, travel,
                content);
  sw_bench_run ("Solving for the story in 80 hours", 5, solve, content);
  sw_bench_run ("The story for each race and class", 3, time_profiles, content);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/growth/practice", bench_practice);
  g_test_add_func ("/growth/journey", bench_journey);

  return g_test_run ();
}
