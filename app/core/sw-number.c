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
  g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (GRegex) syntax = g_regex_new (SYNTAX, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  double number = g_regex_match (syntax, trimmed, 0, &match) ? read_parts (match) : NAN;

  if (g_regex_match_simple (EITHER, trimmed, 0, 0))
    return choose_meaning (trimmed, number, kind, error);

  return isfinite (number) && (kind == SW_NUMBER_REAL || number == trunc (number))
             ? number
             : refuse (kind, error);
}
