#include "benchmarks/sw-bench.h"

#include <stdlib.h>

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
