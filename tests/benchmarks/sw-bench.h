/* What the benchmarks share. They are test programs that print times and assert nothing of them. */

#pragma once

#include "support/sw-test.h"

G_BEGIN_DECLS

/* Calls @func @n_runs times, and prints the median time of one call under @label. */
void sw_bench_run (const char *label, guint n_runs, GTestDataFunc func, gconstpointer data);

/* Sorts @times. */
double sw_bench_get_median (double *times, guint n_times);

G_END_DECLS
