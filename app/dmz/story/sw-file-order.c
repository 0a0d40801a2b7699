#include "dmz/story/sw-file-order.h"

#include <string.h>

#define DIGITS "0123456789"

/* By value, however many digits there are. */
static int
compare_digits (const char *a, const char *b)
{
  gsize n_a = strspn (a += strspn (a, "0"), DIGITS);
  gsize n_b = strspn (b += strspn (b, "0"), DIGITS);

  if (n_a != n_b)
    return n_a < n_b ? -1 : 1;

  return strncmp (a, b, n_a);
}

int
sw_file_order_compare (const SwRules *rules, const char *a, const char *b)
{
  int order;

  if (!rules->numeric_file_order)
    return strcmp (a, b);

  order = g_ascii_isdigit (*b) - g_ascii_isdigit (*a);
  if (order == 0)
    order = compare_digits (a, b);
  if (order == 0)
    order = g_ascii_strcasecmp (a + strspn (a, DIGITS), b + strspn (b, DIGITS));

  return order != 0 ? order : strcmp (a, b);
}
