/* What two versions of a long list have in common, so that only the stretch between is replaced. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint head; /* how many rows are the same at the start */
  guint tail; /* and at the end, besides those */
} SwSharedEnds;

typedef gboolean (*SwSameRowFunc) (gpointer old, guint old_row, gconstpointer rows, guint row);

SwSharedEnds sw_shared_ends_find (gpointer old,
                                  guint n_old,
                                  gconstpointer rows,
                                  guint n_new,
                                  SwSameRowFunc is_same);

G_END_DECLS
