#include "core/sw-number.h"
#include "fuzz/sw-fuzz.h"

#include <math.h>

gboolean
sw_fuzz_number (GBytes *input)
{
  g_autofree char *text = sw_fuzz_dup_text (input);
  g_autoptr (GError) error = NULL;
  double number = sw_number_parse (text, SW_NUMBER_REAL, &error);
  g_autofree char *printed = sw_number_format (number);

  g_assert_true (error != NULL ? isnan (number) : isfinite (number));
  if (error == NULL)
    g_assert_cmpfloat (sw_number_parse (printed, SW_NUMBER_REAL, NULL), ==, number);

  return error == NULL;
}
