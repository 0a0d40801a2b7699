#include "format/sw-minimessage.h"
#include "fuzz/sw-fuzz.h"

#include <string.h>

static void
check_runs (const char *text)
{
  g_autoptr (SwStyledText) styled = sw_minimessage_parse (text);
  g_autofree char *plain = sw_minimessage_dup_plain (text);
  guint end = 0;

  sw_fuzz_assert_utf8 (styled->plain);
  g_assert_cmpstr (plain, ==, styled->plain);

  for (guint i = 0; i < styled->runs->len; i++)
    {
      const SwStyledRun *run = &g_array_index (styled->runs, SwStyledRun, i);

      g_assert_true (run->start == end && run->end > end);
      g_assert_true (g_utf8_validate_len (plain + end, run->end - end, NULL));
      g_assert_true (run->color >= SW_NO_COLOR && run->color <= 0xFFFFFF);
      end = run->end;
    }
  g_assert_cmpuint (end, ==, strlen (plain));

  if (strpbrk (text, "<\\") == NULL && g_utf8_validate (text, -1, NULL))
    g_assert_cmpstr (plain, ==, text);
}

gboolean
sw_fuzz_minimessage (GBytes *input)
{
  g_autofree char *text = sw_fuzz_dup_text (input);
  g_autofree char *converted = sw_minimessage_from_legacy (text);

  check_runs (text);
  check_runs (converted);

  /* The fix for legacy codes has to end the problem that offers it. */
  g_assert_false (sw_minimessage_has_legacy (converted));

  return TRUE;
}
