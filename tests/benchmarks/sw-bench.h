/* What the benchmarks share. They are test programs that print times and assert nothing of them. */

#pragma once

#include "support/sw-test.h"

G_BEGIN_DECLS

/* Calls @func @n_runs times, and prints the median time of one call under @label. */
void sw_bench_run (const char *label, guint n_runs, GTestDataFunc func, gconstpointer data);

/* Sorts @times. */
double sw_bench_get_median (double *times, guint n_times);

#define SW_BENCH_MAX_RUNS 11

/* A program that is measured from its start to its end. */
typedef struct
{
  const char *label;
  const char *argv[6];
  int status;                     /* with which it should exit */
  double wall[SW_BENCH_MAX_RUNS]; /* in milliseconds */
  double processor[SW_BENCH_MAX_RUNS];
  double megabytes;
} SwBenchCommand;

/* Returns: whether it ran and exited so. */
gboolean sw_bench_command_run (SwBenchCommand *self, guint run);

/* Runs them in turns, so that other work on the machine slows them alike, and prints medians. */
void sw_bench_measure (SwBenchCommand *commands, guint n_commands, guint n_runs);
void
sw_bench_compare (const SwBenchCommand *self, const SwBenchCommand *baseline, const char *target);

G_END_DECLS
