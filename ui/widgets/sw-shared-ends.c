#include "widgets/sw-shared-ends.h"

SwSharedEnds
sw_shared_ends_find (gpointer old,
                     guint n_old,
                     gconstpointer rows,
                     guint n_new,
                     SwSameRowFunc is_same)
{
  SwSharedEnds ends = { 0 };
  guint n_shared = MIN (n_old, n_new);

  while (ends.head < n_shared && is_same (old, ends.head, rows, ends.head))
    ends.head++;
  while (ends.head + ends.tail < n_shared &&
         is_same (old, n_old - 1 - ends.tail, rows, n_new - 1 - ends.tail))
    ends.tail++;

  return ends;
}
