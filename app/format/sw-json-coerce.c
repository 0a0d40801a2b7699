/* Gson's getAsInt() and its kin, and the Java number parsers behind them. */

#include "format/sw-json.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

/* An array of one element stands for that element. */
static const SwJsonNode *
unwrap (const SwJsonNode *node)
{
  while (sw_json_node_is (node, SW_JSON_ARRAY) && node->n_children == 1)
    node = node->first;

  return node != NULL && node->text != NULL ? node : NULL;
}

/* The low 64 bits of a JSON number's whole part, however long it is. */
static guint64
wrap_whole_part (const char *number)
{
  const char *digits = number + (*number == '-');
  const char *exponent = strpbrk (digits, "eE");
  gint64 shift = exponent != NULL ? g_ascii_strtoll (exponent + 1, NULL, 10) : 0;
  gint64 n_whole = (gint64) strspn (digits, DIGITS) + CLAMP (shift, -G_MAXINT, G_MAXINT);
  guint64 bits = 0;

  for (const char *p = digits; n_whole > 0 && *p != '\0' && p != exponent; p++)
    if (*p != '.')
      {
        bits = bits * 10 + (*p - '0');
        n_whole--;
      }

  for (; n_whole > 0 && bits != 0; n_whole--)
    bits *= 10;

  return *number == '-' ? -bits : bits;
}

static gboolean
to_integer (const SwJsonNode *node, gint64 min, gint64 max, gint64 *value)
{
  node = unwrap (node);
  if (node == NULL)
    return FALSE;

  if (node->kind != SW_JSON_NUMBER)
    return g_ascii_string_to_signed (node->text, 10, min, max, value, NULL);

  *value = (gint64) wrap_whole_part (node->text);

  return TRUE;
}

gboolean
sw_json_node_to_int (const SwJsonNode *self, int *value)
{
  gint64 wide = 0;

  if (!to_integer (self, G_MININT32, G_MAXINT32, &wide))
    return FALSE;

  *value = (gint32) (guint32) wide;

  return TRUE;
}

gboolean
sw_json_node_to_int64 (const SwJsonNode *self, gint64 *value)
{
  return to_integer (self, G_MININT64, G_MAXINT64, value);
}

static gboolean
parse_java_double (const char *text, double *value)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  const char *magnitude = trimmed + (*trimmed == '+' || *trimmed == '-');
  gboolean is_hex = g_ascii_strncasecmp (magnitude, "0x", 2) == 0;
  char *end = NULL;
  double parsed = g_ascii_strtod (trimmed, &end);

  if (g_ascii_isalpha (*magnitude) && !g_str_equal (magnitude, "NaN") &&
      !g_str_equal (magnitude, "Infinity"))
    return FALSE;
  if (end == trimmed || (is_hex && strpbrk (magnitude, "pP") == NULL))
    return FALSE;
  if (*end != '\0' && (end[1] != '\0' || strchr ("fFdD", *end) == NULL))
    return FALSE;

  *value = parsed;

  return TRUE;
}

/* Up to 15 digits and their power of ten are both exact, so one division rounds correctly. */
static double
parse_number (const char *text)
{
  const char *digits = text + (*text == '-');
  gint64 mantissa = 0;
  gint64 divisor = 0;

  for (const char *p = digits; *p != '\0'; p++)
    {
      if (p - digits >= 15 || *p == 'e' || *p == 'E')
        return g_ascii_strtod (text, NULL);

      mantissa = *p == '.' ? mantissa : mantissa * 10 + (*p - '0');
      divisor = *p == '.' ? 1 : divisor * 10;
    }

  return (*text == '-' ? -1.0 : 1.0) * ((double) mantissa / (double) MAX (divisor, 1));
}

gboolean
sw_json_node_to_double (const SwJsonNode *self, double *value)
{
  self = unwrap (self);
  if (self == NULL)
    return FALSE;

  if (self->kind != SW_JSON_NUMBER)
    return parse_java_double (self->text, value);

  *value = parse_number (self->text);

  return TRUE;
}

gboolean
sw_json_node_to_bool (const SwJsonNode *self, gboolean *value)
{
  self = unwrap (self);
  if (self != NULL)
    *value = g_ascii_strcasecmp (self->text, "true") == 0;

  return self != NULL;
}

const char *
sw_json_node_to_string (const SwJsonNode *self)
{
  self = unwrap (self);

  return self != NULL ? self->text : NULL;
}
