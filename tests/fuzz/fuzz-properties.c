#include "format/sw-properties.h"
#include "fuzz/sw-fuzz.h"

gboolean
sw_fuzz_properties (GBytes *input)
{
  g_autofree char *raw = sw_fuzz_dup_text (input);
  g_autofree char *text = g_utf8_make_valid (raw, -1);
  g_autofree char *longer = g_strconcat (text, "\n\n\nlevel-name=last", NULL);
  g_autofree char *value = sw_properties_dup_value (text, "level-name", NULL);
  g_autofree char *last = sw_properties_dup_value (longer, "level-name", NULL);

  if (value != NULL)
    sw_fuzz_assert_utf8 (value);
  g_assert_cmpstr (last, ==, "last");

  return value != NULL;
}
