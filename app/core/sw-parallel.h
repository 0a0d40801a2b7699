/* Independent pieces of work, spread over the processors. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef void (*SwIndexFunc) (guint index, gpointer user_data);

/* Calls @func for each index below @n, in any order, and returns when all are done. The calling
 * thread takes part.
 * @per_thread: fewer than this many are not worth another thread */
void sw_parallel_for (guint n, guint per_thread, SwIndexFunc func, gpointer user_data);

G_END_DECLS
