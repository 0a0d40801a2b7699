#include "format/sw-minimessage.h"
#include "support/sw-test.h"

#include <string.h>

/* Each run as "[text colour flags]", without what is not set. */
static void
assert_runs (const char *text, const char *expected)
{
  g_autoptr (SwStyledText) styled = sw_minimessage_parse (text);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < styled->runs->len; i++)
    {
      const SwStyledRun *run = &g_array_index (styled->runs, SwStyledRun, i);

      g_string_append_printf (found, "[%.*s", (int) (run->end - run->start),
                              styled->plain + run->start);
      if (run->color != SW_NO_COLOR)
        g_string_append_printf (found, " %06x", (guint) run->color);
      for (guint bit = 0; bit < 5; bit++)
        if (run->flags & 1u << bit)
          g_string_append_printf (found, " %c", "biuso"[bit]);
      g_string_append_c (found, ']');
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_styles (void)
{
  assert_runs ("a<RED>b<#12aB34>c<colour:dark_grey>d", "[a][b ff5555][c 12ab34][d 555555]");
  assert_runs ("<b>a<em>b<!b>c<u><i:false>d<reset>e", "[a b][b b i][c i][d u][e]");
  assert_runs ("<gold><st>a</gold>b", "[a ffaa00 s][b]");
  assert_runs ("<hover:show_text:'<red>x:y'>a</hover><lang:\"b.c\"><shift:3>", "[ab.c]");
  assert_runs ("<line>a", "[│ ecfff8 b][a ffffff]");
}

static void
test_literal_text (void)
{
  assert_runs ("<nope>\\<red><br>1 < 2 &a<red", "[<nope><red><br>1 < 2 &a<red]");
  assert_runs ("<gradient:red>a<<b>b", "[<gradient:red>a<][b b]");
  assert_runs (NULL, "");
}

static void
test_blends (void)
{
  assert_runs ("<gradient:#000000:#0000c8>aéc</gradient>d", "[a 000000][é 000064][c 0000c8][d]");
  assert_runs ("<gradient>a<b>b", "[a ffffff][b 000000 b]");
  assert_runs ("<gradient:red:gold:blue>abc", "[a ff5555][b ffaa00][c 5555ff]");
  assert_runs ("<gradient>a<red>b</red>c", "[a ffffff][b ff5555][c 000000]");
  assert_runs ("<rainbow>abc", "[a ff0000][b 00ff00][c 0000ff]");
  assert_runs ("<rainbow:!>abc", "[a 0000ff][b 00ff00][c ff0000]");
  assert_runs ("<transition:#000000:#c80000:0.5>ab", "[ab 640000]");
}

static void
test_legacy (void)
{
  static const char *const cases[][2] = {
    { "&aGo §lfast&c!", "<green>Go <bold>fast<reset><red>!" },
    { "&#FF8800a&rb", "<#FF8800>a<reset>b" },
    { "§x§1§2§3§a§b§cz", "<#123abc>z" },
    { "R&D & more", "R&D & more" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *converted = sw_minimessage_from_legacy (cases[i][0]);

      g_assert_cmpstr (converted, ==, cases[i][1]);
      g_assert_false (sw_minimessage_has_legacy (converted));
    }
}

static void
test_runs_cover_any_text (void)
{
  static const char *const parts[] = { "<",  ">",        "</",      ":",          "'",
                                       "\\", "gradient", "rainbow", "red",        "b",
                                       "-1", "é",        "\xff",    "<gradient>", "<rainbow:-7>" };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint round = 0; round < 2000; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (SwStyledText) styled = NULL;
      guint end = 0;

      for (guint i = 0; i < 14; i++)
        g_string_append (text, parts[g_rand_int_range (random, 0, G_N_ELEMENTS (parts))]);
      styled = sw_minimessage_parse (text->str);

      for (guint i = 0; i < styled->runs->len; i++)
        {
          const SwStyledRun *run = &g_array_index (styled->runs, SwStyledRun, i);

          g_assert_cmpuint (run->start, ==, end);
          g_assert_true (run->color >= SW_NO_COLOR && run->color <= 0xffffff);
          end = run->end;
        }
      g_assert_cmpuint (end, ==, strlen (styled->plain));
      g_assert_true (g_utf8_validate (styled->plain, -1, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/minimessage/styles", test_styles);
  g_test_add_func ("/minimessage/literal-text", test_literal_text);
  g_test_add_func ("/minimessage/blends", test_blends);
  g_test_add_func ("/minimessage/legacy", test_legacy);
  g_test_add_func ("/minimessage/runs-cover-any-text", test_runs_cover_any_text);

  return g_test_run ();
}
