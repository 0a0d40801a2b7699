#include "config.h"

#include "core/sw-number.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

/* The sign; the whole part, plain or in groups; the fraction, after another mark; the exponent. */
#define SYNTAX                                                                                     \
  "^(?<sign>[-+−]?)(?=[.,٫]?[0-9])"                                                             \
  "(?<whole>[0-9]*|[1-9][0-9]{0,2}(?<group>[.,'’٬\\p{Zs}])[0-9]{3}(?:\\k<group>[0-9]{3})*)"     \
  "(?:(?!\\k<group>)[.,٫](?<fraction>[0-9]*))?(?<exponent>[eE][-+]?[0-9]+)?$"

/* The one shape that is both a decimal and a grouped number. */
#define EITHER "^[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}$"

#define N_UNITS 4

G_DEFINE_QUARK (sw_number_error, sw_number_error)

static const char *
get_language_separator (void)
{
  /* Translators: between groups of digits, where the decimal mark is a point. */
  return C_ ("thousands separator", ",");
}

const char *
sw_number_get_separator (void)
{
  const struct lconv *locale = localeconv ();

  /* The C locale groups nothing, which makes large rewards hard to read. */
  return *locale->thousands_sep == '\0' && g_str_equal (locale->decimal_point, ".")
             ? get_language_separator ()
             : locale->thousands_sep;
}

char *
sw_number_format (double value)
{
  g_autofree char *plain = sw_text_from_double (value);
  GString *text = g_string_new (plain);

  g_string_replace (text, ".", localeconv ()->decimal_point, 1);

  return g_string_free (text, FALSE);
}

static const char *
get_unit (guint index)
{
  /* Translators: thousands, millions, billions and trillions on the axis of a chart. Begin with a
   * space if your language has one after the number. */
  const char *const units[N_UNITS] = { C_ ("thousands", "k"), C_ ("millions", "M"),
                                       C_ ("billions", "B"), C_ ("trillions", "T") };

  return units[index];
}

char *
sw_number_format_briefly (double value)
{
  g_autofree char *number = NULL;
  guint unit = 0;

  for (value /= 1000; fabs (value) >= 1000 && unit + 1 < N_UNITS; unit++)
    value /= 1000;
  number = sw_text_from_amount (value);

  return g_strconcat (number, get_unit (unit), NULL);
}

/* Charts print a no-break space before a unit, and owners type a plain one. */
static char *
dup_plainly (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (valid);

  g_string_replace (plain, "\u00A0", " ", 0);

  return g_strstrip (g_string_free (plain, FALSE));
}

/* A small "m" is no million, since it may be meant for minutes.
 * Returns: the power of ten that the unit at the end of @text stands for, which it cuts off. */
static guint
cut_unit (char *text)
{
  gsize longest = g_str_has_suffix (text, "k") || g_str_has_suffix (text, "K");
  guint power = longest > 0 ? 3 : 0;

  for (guint i = 0; i < N_UNITS; i++)
    {
      g_autofree char *unit = dup_plainly (get_unit (i));

      if (strlen (unit) > longest && g_str_has_suffix (text, unit))
        {
          longest = strlen (unit);
          power = 3 * (i + 1);
        }
    }

  text[strlen (text) - longest] = '\0';
  g_strchomp (text);

  return power;
}

/* In decimal, so that 1.1k is exactly 1100. */
static double
shift (double number, guint power)
{
  g_autofree char *digits = sw_text_from_double (number);
  g_autofree char *shifted = g_strdup_printf ("%se%u", digits, power);

  return isfinite (number) && strchr (digits, 'e') == NULL ? g_ascii_strtod (shifted, NULL)
                                                           : number * pow (10, power);
}

static double
read_parts (const GMatchInfo *match)
{
  g_autofree char *sign = g_match_info_fetch_named (match, "sign");
  g_autofree char *whole = g_match_info_fetch_named (match, "whole");
  g_autofree char *fraction = g_match_info_fetch_named (match, "fraction");
  g_autofree char *exponent = g_match_info_fetch_named (match, "exponent");
  g_autoptr (GString) plain = g_string_new (*sign == '\0' || *sign == '+' ? "0" : "-0");

  for (const char *p = whole; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      g_string_append_c (plain, *p);
  g_string_append_printf (plain, ".%s%s", fraction ? fraction : "", exponent ? exponent : "");

  return g_ascii_strtod (plain->str, NULL);
}

/* Whether the owner's language groups digits with what their system takes for a decimal mark. The
 * app prints no zero at the end of a fraction, so their "1.500" may well be fifteen hundred. */
static gboolean
is_foreign_point (char mark)
{
  return mark == '.' && !g_str_equal (get_language_separator (), ",");
}

/* @decimal: what @text comes to if its one mark is a decimal mark */
static double
choose_meaning (const char *text, double decimal, SwNumberKind kind, GError **error)
{
  const char mark = *strpbrk (text, ".,");
  const double grouped = round (decimal * 1000);
  g_autofree char *large = NULL;
  g_autofree char *small = NULL;

  if (mark == *sw_number_get_separator () || kind == SW_NUMBER_WHOLE)
    return grouped;
  if (mark == *localeconv ()->decimal_point &&
      !(is_foreign_point (mark) && g_str_has_suffix (text, "0")))
    return decimal;

  large = sw_number_format (grouped);
  small = sw_number_format (decimal);
  g_set_error (error, SW_NUMBER_ERROR, SW_NUMBER_ERROR_AMBIGUOUS,
               /* Translators: two numbers, such as 1500 and 1.5. */
               _ ("Do you mean %s or %s? Type it that way."), large, small);

  return NAN;
}

static double
refuse (SwNumberKind kind, GError **error)
{
  g_autofree char *example = sw_text_from_amount (2400.5);

  if (kind == SW_NUMBER_WHOLE)
    g_set_error_literal (error, SW_NUMBER_ERROR, SW_NUMBER_ERROR_INVALID,
                         _ ("Type a whole number."));
  else
    g_set_error (error, SW_NUMBER_ERROR, SW_NUMBER_ERROR_INVALID, _ ("Type a number, such as %s."),
                 example);

  return NAN;
}

double
sw_number_parse (const char *text, SwNumberKind kind, GError **error)
{
  g_autofree char *trimmed = dup_plainly (text);
  guint power = cut_unit (trimmed);
  g_autoptr (GRegex) syntax = g_regex_new (SYNTAX, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  double number = g_regex_match (syntax, trimmed, 0, &match) ? read_parts (match) : NAN;

  if (g_regex_match_simple (EITHER, trimmed, 0, 0))
    {
      number = choose_meaning (trimmed, number, power > 0 ? SW_NUMBER_REAL : kind, error);
      if (isnan (number))
        return NAN;
    }
  if (power > 0)
    number = shift (number, power);

  return isfinite (number) && (kind == SW_NUMBER_REAL || number == trunc (number))
             ? number
             : refuse (kind, error);
}
