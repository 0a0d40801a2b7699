#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a short text of quotes, backslashes and other things that need care. */
static inline char *
sw_test_dup_awkward_text (GRand *rand)
{
  static const char *const pieces[] = { "\"", "'",  "\\",   "\\n", " ", "{",  "]", ":",
                                        ",",  "1b", "true", "é",   "🐉", "§6", "a" };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, 7); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);

  return g_string_free (text, FALSE);
}

G_END_DECLS
