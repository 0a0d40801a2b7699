#include "core/sw-text.h"
#include "support/sw-test.h"

#define MAX_LENGTH 24

/* The textbook's optimal string alignment distance, with the whole table. */
static guint
count_edits (const char *a, const char *b)
{
  guint table[MAX_LENGTH + 1][MAX_LENGTH + 1] = { { 0 } };
  guint n_a = (guint) strlen (a);
  guint n_b = (guint) strlen (b);

  for (guint i = 0; i <= n_a; i++)
    for (guint j = 0; j <= n_b; j++)
      {
        guint best = i + j;

        if (i > 0 && j > 0)
          best = MIN (MIN (table[i - 1][j], table[i][j - 1]) + 1,
                      table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, table[i - 2][j - 2] + 1);
        table[i][j] = best;
      }

  return table[n_a][n_b];
}

static void
misspell (GString *word)
{
  int place = g_test_rand_int_range (0, (int) word->len - 1);
  char letter = word->str[place];
  int kind = g_test_rand_int_range (0, 3);

  if (kind != 0)
    g_string_erase (word, place, 1);
  if (kind == 0)
    g_string_insert_c (word, place, (char) g_test_rand_int_range ('a', 'd'));
  if (kind == 1)
    g_string_insert_c (word, place + 1, letter);
}

/* A word of 14 letters may have three slips. */
static void
test_guess_counts_slips (void)
{
  for (guint round = 0; round < 5000; round++)
    {
      g_autoptr (GString) word = g_string_new (NULL);
      g_autoptr (GString) other = NULL;
      SwGuess guess = { NULL };
      guint distance;

      while (word->len < 14)
        g_string_append_c (word, (char) g_test_rand_int_range ('a', 'd'));
      other = g_string_new (word->str);
      for (guint i = 0; i < round % 7; i++)
        misspell (other);

      guess.word = word->str;
      sw_guess_offer (&guess, other->str);
      distance = count_edits (word->str, other->str);
      g_assert_cmpint (guess.best != NULL, ==, distance <= 3);
      g_assert_cmpuint (guess.distance, ==, distance <= 3 ? distance : 0);
    }
}

static void
test_slugs (void)
{
  static const char *const cases[][2] = {
    { "The Old Well!", "the_old_well" },
    { "Dragão d’Água", "dragao_dagua" },
    { "Con", "con_1" },
    { "LPT3", "lpt3_1" },
    { "All", "all_1" },
    { "Conga", "conga" },
    { "Старый колодец", "staryy_kolodets" },
    { "ドラゴンボール", "doragonboru" },
    { "?!", "" },
  };
  g_autofree char *dragon = sw_text_to_slug ("神龍");
  g_autofree char *well = sw_text_to_slug ("井戸");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *slug = sw_text_to_slug (cases[i][0]);

      g_assert_cmpstr (slug, ==, cases[i][1]);
    }
  g_assert_cmpstr (dragon, !=, well);
  g_assert_true (g_regex_match_simple ("^[a-z][a-z0-9]+$", dragon, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/guess-counts-slips", test_guess_counts_slips);
  g_test_add_func ("/text/slugs", test_slugs);

  return g_test_run ();
}
