#include "benchmarks/sw-bench.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
sw_bench_get_median (double *times, guint n_times)
{
  qsort (times, n_times, sizeof *times, compare_times);

  return times[n_times / 2];
}

void
sw_bench_run (const char *label, guint n_runs, GTestDataFunc func, gconstpointer data)
{
  g_autofree double *times = g_new (double, n_runs);

  for (guint i = 0; i < n_runs; i++)
    {
      g_test_timer_start ();
      func (data);
      times[i] = g_test_timer_elapsed () * 1000;
    }

  g_test_message ("%-56s %9.3f ms", label, sw_bench_get_median (times, n_runs));
}

static double
to_milliseconds (struct timeval time)
{
  return (double) time.tv_sec * 1e3 + (double) time.tv_usec / 1e3;
}

gboolean
sw_bench_command_run (SwBenchCommand *self, guint run)
{
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  struct rusage usage;
  int status;
  GPid child;

  environment = g_environ_setenv (environment, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  environment = g_environ_unsetenv (environment, "G_SLICE");
  if (g_getenv ("SW_TEST_DATA_DIRS") != NULL)
    environment =
        g_environ_setenv (environment, "XDG_DATA_DIRS", g_getenv ("SW_TEST_DATA_DIRS"), TRUE);
  g_test_timer_start ();
  if (!g_spawn_async (NULL, (char **) self->argv, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                          G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &child, NULL))
    return FALSE;

  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  self->wall[run] = g_test_timer_elapsed () * 1e3;
  self->processor[run] = to_milliseconds (usage.ru_utime) + to_milliseconds (usage.ru_stime);
  self->megabytes = (double) usage.ru_maxrss / 1024;

  return WIFEXITED (status) && WEXITSTATUS (status) == self->status;
}

void
sw_bench_measure (SwBenchCommand *commands, guint n_commands, guint n_runs)
{
  for (guint run = 0; run < n_runs; run++)
    for (guint i = 0; i < n_commands; i++)
      g_assert_true (sw_bench_command_run (&commands[i], run));

  for (SwBenchCommand *each = commands; each < commands + n_commands; each++)
    {
      each->wall[0] = sw_bench_get_median (each->wall, n_runs);
      each->processor[0] = sw_bench_get_median (each->processor, n_runs);
      g_test_message ("%-44s %8.0f ms %8.0f ms of processor %6.0f MB", each->label, each->wall[0],
                      each->processor[0], each->megabytes);
    }
}

void
sw_bench_compare (const SwBenchCommand *self, const SwBenchCommand *baseline, const char *target)
{
  g_test_message ("“%s” to “%s”: time × %.2f, processor × %.2f, memory × %.1f (target: %s)",
                  self->label, baseline->label, self->wall[0] / baseline->wall[0],
                  self->processor[0] / baseline->processor[0],
                  self->megabytes / baseline->megabytes, target);
}
