/* Independent pieces of work, spread over the processors. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef void (*SwIndexFunc) (guint index, gpointer user_data);

/* Calls @func for each index below @n, in any order, and returns when all are done. The calling
 * thread takes part.
 * @n_threads: as many as the work is worth; it uses at most one for each processor */
void sw_parallel_for (guint n, guint n_threads, SwIndexFunc func, gpointer user_data);

G_END_DECLS
