#include "format/sw-align.h"

/* The search keeps the square of this many numbers. */
#define MAX_EDITS 1024

typedef struct
{
  const guint *before;
  const guint *after;
  int n_before;
  int n_after;
  GArray *reach; /* for 0, 1, 2… edits: how far into @before each diagonal has come */
} Search;

static int *
get_reach (const Search *self, int edits, int diagonal)
{
  return &g_array_index (self->reach, int, edits *(edits + 1) / 2 + (diagonal + edits) / 2);
}

static gboolean
comes_by_insertion (const Search *self, int edits, int diagonal)
{
  return diagonal == -edits ||
         (diagonal != edits &&
          *get_reach (self, edits - 1, diagonal - 1) < *get_reach (self, edits - 1, diagonal + 1));
}

static int
find_start (const Search *self, int edits, int diagonal)
{
  if (edits == 0)
    return 0;

  return comes_by_insertion (self, edits, diagonal)
             ? *get_reach (self, edits - 1, diagonal + 1)
             : *get_reach (self, edits - 1, diagonal - 1) + 1;
}

/* Returns: the fewest edits that make one sequence the other, or -1 if they are too many. */
static int
count_edits (Search *self)
{
  for (int edits = 0; edits <= MAX_EDITS; edits++)
    for (int diagonal = -edits; diagonal <= edits; diagonal += 2)
      {
        int x = find_start (self, edits, diagonal);

        while (x < self->n_before && x - diagonal < self->n_after &&
               self->before[x] == self->after[x - diagonal])
          x++;
        g_array_append_val (self->reach, x);
        if (x == self->n_before && x - diagonal == self->n_after)
          return edits;
      }

  return -1;
}

static void
match_middle (Search *self, guint *matches, guint offset)
{
  int diagonal = self->n_before - self->n_after;

  for (int edits = count_edits (self); edits >= 0; edits--)
    {
      for (int x = find_start (self, edits, diagonal); x < *get_reach (self, edits, diagonal); x++)
        matches[offset + x] = offset + x - diagonal;
      if (edits > 0)
        diagonal += comes_by_insertion (self, edits, diagonal) ? 1 : -1;
    }
}

guint *
sw_align (const GArray *before, const GArray *after)
{
  const guint *a = (const guint *) before->data;
  const guint *b = (const guint *) after->data;
  g_autoptr (GArray) reach = g_array_new (FALSE, FALSE, sizeof (int));
  guint *matches = g_new (guint, before->len + 1);
  guint a_end = before->len;
  guint b_end = after->len;
  guint start = 0;

  for (guint i = 0; i < before->len; i++)
    matches[i] = SW_ALIGN_NONE;
  for (; start < a_end && start < b_end && a[start] == b[start]; start++)
    matches[start] = start;
  while (start < a_end && start < b_end && a[a_end - 1] == b[b_end - 1])
    matches[--a_end] = --b_end;

  if (start < a_end && start < b_end)
    match_middle (
        &(Search){ a + start, b + start, (int) (a_end - start), (int) (b_end - start), reach },
        matches, start);

  return matches;
}
