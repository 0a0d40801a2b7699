#include "dmz/story/sw-command.h"
#include "fuzz/sw-fuzz.h"

#include <string.h>

gboolean
sw_fuzz_command (GBytes *input)
{
  g_autofree char *raw = sw_fuzz_dup_text (input);
  g_autofree char *text = g_utf8_make_valid (raw, -1);
  g_autoptr (GArray) spots = sw_command_inspect (text);

  for (guint i = 0; i < spots->len; i++)
    {
      const SwSpot *spot = &g_array_index (spots, SwSpot, i);
      g_autofree char *mended = sw_command_mend (text, spot);

      g_assert_cmpuint (spot->offset + spot->length, <=, strlen (text));
      g_assert_true (g_utf8_validate (text + spot->offset, spot->length, NULL));
      g_assert_true (spot->kind == SW_SPOT_ID || (g_utf8_validate (mended, -1, NULL) &&
                                                  strstr (mended, SW_PLAYER_PLACEHOLDER) != NULL));
    }

  return spots->len > 0;
}
