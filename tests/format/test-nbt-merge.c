#include "format/sw-nbt-merge.h"
#include "format/sw-snbt.h"
#include "support/sw-test.h"

static const struct Case
{
  const char *name;
  const char *base;
  const char *mine;
  const char *theirs;
  const char *expected;
  gboolean overlaps;
} cases[] = {
  { "other-tags", "{a:1,b:{c:1,d:1}}", "{a:1,b:{c:2,d:1}}", "{b:{d:3,c:1},a:3,e:3}",
    "{b:{d:3,c:2},a:3,e:3}" },
  { "removed-and-added", "{a:1,b:1}", "{b:1,c:2}", "{a:1,b:3}", "{b:3,c:2}" },
  { "same-tag", "{a:1,b:1}", "{a:2,b:1}", "{a:3,b:3}", "{a:2,b:3}", TRUE },
  { "same-change", "{a:1}", "{a:2}", "{a:2}", "{a:2}" },
  { "type-counts", "{a:1}", "{a:2}", "{a:1b}", "{a:2}", TRUE },
  { "entries-by-id", "{l:[{Name:a,n:1},{Name:b,n:1}]}", "{l:[{Name:a,n:2}]}",
    "{l:[{Name:c,n:3},{Name:b,n:1},{Name:a,n:1}]}", "{l:[{Name:\"c\",n:3},{Name:\"a\",n:2}]}" },
  { "first-entry", "{l:[]}", "{l:[{Slot:1b}]}", "{l:[{Slot:2b}]}", "{l:[{Slot:2b},{Slot:1b}]}" },
  { "removed-entry-changed", "{l:[{Name:a,n:1}]}", "{l:[]}", "{l:[{Name:a,n:3}]}", "{l:[]}", TRUE },
  { "position-is-one-value", "{p:[1,1]}", "{p:[2,1]}", "{p:[1,3]}", "{p:[2,1]}", TRUE },
};

static void
test_case (gconstpointer data)
{
  const struct Case *test = data;
  g_autoptr (SwNbt) base = sw_snbt_parse (test->base, -1, NULL);
  g_autoptr (SwNbt) mine = sw_snbt_parse (test->mine, -1, NULL);
  g_autoptr (SwNbt) theirs = sw_snbt_parse (test->theirs, -1, NULL);
  gboolean overlaps = FALSE;
  g_autoptr (SwNbt) merged = sw_nbt_merge (base, mine, theirs, &overlaps);
  g_autofree char *text = sw_snbt_print (sw_nbt_get_root (merged), SW_SNBT_COMPACT);

  g_assert_cmpstr (text, ==, test->expected);
  g_assert_cmpint (overlaps, ==, test->overlaps);
}

#define N_ENTRIES 8

/* An entry whose value is 0 is absent. The list begins anywhere, as the game's do. */
static SwNbt *
build (const int *values)
{
  g_autoptr (GString) text = g_string_new ("{q:{l:[");
  guint start = g_test_rand_int_range (0, N_ENTRIES);

  for (guint i = start; i < start + N_ENTRIES; i++)
    if (values[i % N_ENTRIES] != 0)
      g_string_append_printf (text, "{questId:k%u,n:%d},", i % N_ENTRIES, values[i % N_ENTRIES]);

  return sw_snbt_parse (g_string_append (text, "{questId:last}]}}")->str, -1, NULL);
}

static void
test_disjoint_edits_both_stay (void)
{
  for (guint round = 0; round < 300; round++)
    {
      int values[4][N_ENTRIES]; /* base, mine, theirs, both */
      SwNbt *files[4];
      g_autoptr (SwNbt) merged = NULL;
      gboolean overlaps = TRUE;

      for (guint i = 0; i < N_ENTRIES; i++)
        {
          values[0][i] = values[1][i] = values[2][i] = g_test_rand_int_range (0, 3);
          values[3][i] = values[g_test_rand_int_range (1, 3)][i] = g_test_rand_int_range (0, 3);
        }
      for (guint i = 0; i < 4; i++)
        files[i] = build (values[i]);

      merged = sw_nbt_merge (files[0], files[1], files[2], &overlaps);
      g_assert_false (overlaps);
      g_assert_true (sw_nbt_tag_equal (sw_nbt_get_root (merged), sw_nbt_get_root (files[3])));
      for (guint i = 0; i < 4; i++)
        sw_nbt_free (files[i]);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/nbt-merge/", cases, test_case);
  g_test_add_func ("/nbt-merge/disjoint-edits-both-stay", test_disjoint_edits_both_stay);

  return g_test_run ();
}
