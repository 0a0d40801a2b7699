#include "form/sw-values.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond this a double no longer holds every whole number. */
#define MAX_EXACT 9007199254740992.0

gboolean
sw_field_is_number (const SwField *self)
{
  return self->type == SW_FIELD_INT || self->type == SW_FIELD_INT64 ||
         self->type == SW_FIELD_DOUBLE;
}

static char *
dup_number (const SwField *self, double number)
{
  double limit = self->type == SW_FIELD_INT ? G_MAXINT : MAX_EXACT;

  if (self->type == SW_FIELD_DOUBLE)
    return isfinite (number) ? sw_json_from_double (number) : NULL;
  if (number != trunc (number) || fabs (number) > limit)
    return NULL;

  return g_strdup_printf ("%" G_GINT64_FORMAT, (gint64) number);
}

char *
sw_field_dup_new_value (const SwField *self, const SwRules *rules)
{
  const SwSchema *family = self->schema != NULL && self->schema->variants ? self->schema : NULL;

  if (self->sample != NULL)
    return g_strdup (self->sample);
  if (sw_field_is_number (self))
    return dup_number (self, self->flags & SW_FIELD_NO_DEFAULT ? MAX (self->min, 0) : self->number);

  switch (self->type)
    {
    case SW_FIELD_OBJECT:
      return sw_schema_dup_template (family, family ? family->variants[0] : self->schema, rules);
    case SW_FIELD_LIST:
    case SW_FIELD_CHOICES:
      return g_strdup ("[]");
    case SW_FIELD_MAP:
      return g_strdup ("{}");
    case SW_FIELD_BOOL:
      return g_strdup (self->number != 0 ? "true" : "false");
    case SW_FIELD_CHOICE:
      return sw_json_quote (self->choices[MAX ((int) self->number, 0)].value);
    default:
      return sw_json_quote (self->text != NULL ? self->text : "");
    }
}

gboolean
sw_field_is_default (const SwField *self, const SwJsonNode *node)
{
  gboolean flag;
  double number;

  if (node == NULL || node->kind == SW_JSON_NULL)
    return TRUE;
  if (node->kind == SW_JSON_ARRAY || node->kind == SW_JSON_OBJECT)
    return node->n_children == 0;
  if (self->type == SW_FIELD_BOOL)
    return sw_json_node_to_bool (node, &flag) && flag == (self->number != 0);
  if (self->type == SW_FIELD_CHOICE)
    return sw_field_find_choice (self, node->text) == (int) self->number;
  if (sw_field_is_number (self))
    return sw_json_node_to_double (node, &number) && number == self->number;

  return g_str_equal (node->text, self->text != NULL ? self->text : "");
}

char *
sw_field_dup_default_text (const SwField *self)
{
  if (self->flags & (SW_FIELD_REQUIRED | SW_FIELD_QUIET))
    return g_strdup (_ ("Required"));
  if (self->flags & SW_FIELD_NO_DEFAULT)
    return g_strdup (_ ("Not set"));

  return sw_field_is_number (self) ? sw_text_from_double (self->number)
                                   : g_strdup (self->text != NULL ? self->text : "");
}

char *
sw_field_dup_text (const SwField *self, const SwJsonNode *node)
{
  double number;

  if (node == NULL || node->kind == SW_JSON_NULL)
    return g_strdup ("");
  if (self->type == SW_FIELD_DOUBLE && node->kind == SW_JSON_NUMBER &&
      sw_json_node_to_double (node, &number) && isfinite (number))
    return sw_text_from_double (number);

  return node->text != NULL ? g_utf8_make_valid (node->text, -1) : sw_json_node_dup_strict (node);
}

static double
get_milliseconds_per_unit (SwUnit unit)
{
  switch (unit)
    {
    case SW_UNIT_MILLISECONDS:
      return 1;
    case SW_UNIT_TICKS:
      return 50;
    case SW_UNIT_SECONDS:
      return 1000;
    default:
      return 0;
    }
}

/* Reads "1 h 30 min". Returns: NAN if @text is no duration. */
static double
parse_duration (const char *text)
{
  static const struct
  {
    const char *name;
    double milliseconds;
  } units[] = { { "ms", 1 },  { "min", 6e4 }, { "m", 6e4 },
                { "s", 1e3 }, { "h", 36e5 },  { "d", 864e5 } };
  double total = 0;

  while (*text != '\0')
    {
      char *end;
      double amount = g_ascii_strtod (text, &end);
      guint i = 0;

      if (end == text)
        return NAN;
      end += strspn (end, " ");
      while (i < G_N_ELEMENTS (units) && !g_str_has_prefix (end, units[i].name))
        i++;
      if (i == G_N_ELEMENTS (units))
        return NAN;

      total += amount * units[i].milliseconds;
      text = end + strlen (units[i].name);
    }

  return total;
}

/* Returns: (nullable): @text without thousands separators and with a point for a decimal comma. */
static char *
dup_plain_number (const SwField *self, const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);
  gboolean is_grouped =
      g_regex_match_simple ("^-?[1-9]\\d{0,2}([,. ])\\d{3}(\\1\\d{3})*$", text, 0, 0);
  gboolean has_one_group = is_grouped && strcspn (text, ",.") + 4 == strlen (text);

  /* "2,400" is 2400 in English and 2.4 in Portuguese, and a guess could be a thousandfold off. */
  if (self->type == SW_FIELD_DOUBLE && has_one_group)
    return strchr (text, ',') != NULL ? NULL : g_strdup (text);

  g_string_replace (plain, ",", is_grouped ? "" : ".", 0);
  if (is_grouped)
    {
      g_string_replace (plain, ".", "", 0);
      g_string_replace (plain, " ", "", 0);
    }

  return g_strdup (plain->str);
}

static char *
parse_number (const SwField *self, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *plain = dup_plain_number (self, trimmed);
  double per_unit = get_milliseconds_per_unit (self->unit);
  double number;
  char *end;

  if (plain == NULL || strpbrk (plain, "xX") != NULL)
    return NULL;

  number = g_ascii_strtod (plain, &end);
  if (end == plain)
    return NULL;
  if (*end == '\0')
    return dup_number (self, number);
  if (self->unit == SW_UNIT_FRACTION && g_str_equal (end + strspn (end, " "), "%"))
    return dup_number (self, number / 100);

  return per_unit > 0 ? dup_number (self, round (parse_duration (plain) / per_unit)) : NULL;
}

char *
sw_field_parse_text (const SwField *self, const char *text)
{
  return sw_field_is_number (self) ? parse_number (self, text) : sw_json_quote (text);
}

double
sw_number_parse_text (const char *text, gboolean prefers_whole)
{
  g_autofree char *json =
      prefers_whole ? parse_number (&(SwField){ .type = SW_FIELD_INT64 }, text) : NULL;

  if (json == NULL)
    json = parse_number (&(SwField){ .type = SW_FIELD_DOUBLE }, text);

  return json != NULL ? g_ascii_strtod (json, NULL) : NAN;
}

char *
sw_field_dup_reading (const SwField *self, const SwJsonNode *node)
{
  double per_unit = get_milliseconds_per_unit (self->unit);
  double number = self->flags & SW_FIELD_NO_DEFAULT ? NAN : self->number;
  g_autofree char *percent = NULL;

  if (node != NULL && !sw_json_node_to_double (node, &number))
    return NULL;
  if (self->unit == SW_UNIT_BLOCKS)
    return g_strdup (ngettext ("block", "blocks", number == 1 ? 1 : 2));
  if (per_unit > 0 && number > 0 && number * per_unit < MAX_EXACT)
    return sw_text_from_duration ((gint64) (number * per_unit));
  if (self->unit != SW_UNIT_FRACTION || !isfinite (number))
    return NULL;

  percent = sw_text_from_amount (number * 100);

  return g_strdup_printf (_ ("%s%%"), percent);
}
