#include "form/sw-values.h"

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond this a double no longer holds every whole number. */
#define MAX_EXACT 9007199254740992.0

#define UNIT_LETTERS "dhms"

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

  return sw_field_is_number (self) ? sw_number_format (self->number)
                                   : g_strdup (self->text != NULL ? self->text : "");
}

char *
sw_field_dup_text (const SwField *self, const SwJsonNode *node)
{
  double number;

  if (node == NULL || node->kind == SW_JSON_NULL)
    return g_strdup ("");
  if (sw_field_is_number (self) && node->text != NULL &&
      (strchr (node->text, '.') != NULL || self->type == SW_FIELD_DOUBLE) &&
      sw_json_node_to_double (node, &number) && isfinite (number))
    return sw_number_format (number);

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

/* Reads "1 h 30 min". Returns: milliseconds; NAN if @text is no duration. */
static double
parse_duration (const char *text, GError **error)
{
  static const struct
  {
    const char *name;
    double milliseconds;
  } units[] = { { "ms", 1 },  { "min", 6e4 }, { "m", 6e4 },
                { "s", 1e3 }, { "h", 36e5 },  { "d", 864e5 } };
  double total = 0;

  while (*text != '\0' && !isnan (total))
    {
      g_autofree char *amount = g_strndup (text, strcspn (text, UNIT_LETTERS));
      const char *unit = text + strlen (amount);
      guint i = 0;

      while (i < G_N_ELEMENTS (units) && !g_str_has_prefix (unit, units[i].name))
        i++;
      if (i == G_N_ELEMENTS (units))
        return NAN;

      total += sw_number_parse (amount, SW_NUMBER_REAL, error) * units[i].milliseconds;
      text = unit + strlen (units[i].name);
    }

  return total;
}

static double
parse_number (const SwField *self, const char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  double per_unit = get_milliseconds_per_unit (self->unit);

  if (per_unit > 0 && strpbrk (trimmed, UNIT_LETTERS) != NULL)
    {
      double amount = parse_duration (trimmed, error) / per_unit;

      return self->type == SW_FIELD_DOUBLE ? amount : round (amount);
    }
  if (self->unit == SW_UNIT_FRACTION && g_str_has_suffix (trimmed, "%"))
    {
      trimmed[strlen (trimmed) - 1] = '\0';
      return sw_number_parse (trimmed, SW_NUMBER_REAL, error) / 100;
    }

  return sw_number_parse (trimmed, self->type == SW_FIELD_DOUBLE ? SW_NUMBER_REAL : SW_NUMBER_WHOLE,
                          error);
}

char *
sw_field_parse_text (const SwField *self, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  double number;
  char *json;

  if (!sw_field_is_number (self))
    return sw_json_quote (text);

  number = parse_number (self, text, &cause);
  json = dup_number (self, number);
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (json == NULL)
    g_set_error_literal (error, SW_NUMBER_ERROR, SW_NUMBER_ERROR_INVALID,
                         isnan (number) ? _ ("Type a number, or a time such as 1 h 30 min.")
                                        : _ ("That is more than the game can hold here."));

  return json;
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
