/* Single values: the game's coercions, and the surprises that they hold. */

#include "config.h"

#include "format/sw-json-write.h"
#include "schema/sw-reader-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef union
{
  const char *text;
  const SwJsonNode *node;
  int integer;
  gint64 wide;
  double real;
} Value;

typedef struct
{
  SwReader *reader;
  const SwField *field;
  const SwJsonNode *node;
  const SwOutcomes *outcomes;
  Value value;
} Reading;

static const struct
{
  gsize size;
  const char *wanted;
} types[] = {
  [SW_FIELD_STRING] = { sizeof (const char *), N_ ("a text") },
  [SW_FIELD_ID] = { sizeof (const char *), N_ ("an id") },
  [SW_FIELD_INT] = { sizeof (int), N_ ("a whole number") },
  [SW_FIELD_INT64] = { sizeof (gint64), N_ ("a whole number") },
  [SW_FIELD_DOUBLE] = { sizeof (double), N_ ("a number") },
  [SW_FIELD_BOOL] = { sizeof (gboolean), N_ ("true or false") },
  [SW_FIELD_CHOICE] = { sizeof (int), N_ ("a word") },
  [SW_FIELD_CHOICES] = { sizeof (int), N_ ("a list of words") },
  [SW_FIELD_OBJECT] = { sizeof (const SwJsonNode *), N_ ("an object in { and }") },
  [SW_FIELD_LIST] = { sizeof (const SwJsonNode *), N_ ("a list in [ and ]") },
  [SW_FIELD_MAP] = { sizeof (const SwJsonNode *), N_ ("an object in { and }") },
};

static const char *
get_name (const Reading *self)
{
  const SwJsonNode *named = self->node->key != NULL ? self->node : self->node->parent;

  return named != NULL && named->key != NULL ? named->key : _ (self->field->label);
}

static char *
dup_quoted (const Reading *self)
{
  return self->field->flags & SW_FIELD_SECRET ? g_strdup (_ ("something else"))
                                              : sw_report_quote (self->node);
}

static void
set_number (Reading *self, double number)
{
  if (self->field->type == SW_FIELD_DOUBLE)
    self->value.real = number;
  else if (self->field->type == SW_FIELD_INT64)
    self->value.wide = (gint64) number;
  else
    self->value.integer = (int) number;
}

static void
set_default (Reading *self)
{
  const SwField *field = self->field;

  self->value = (Value){ 0 };

  if (field->type == SW_FIELD_STRING || field->type == SW_FIELD_ID)
    self->value.text = field->text;
  else if (field->type == SW_FIELD_CHOICES)
    for (guint i = 0; field->choices[i].value != NULL; i++)
      self->value.integer |= 1 << i;
  else if (field->type < SW_FIELD_OBJECT)
    set_number (self, field->number);
}

/* "4,5" is how much of the world writes 4.5. */
static void
suggest_decimal_point (const Reading *self, SwProblem *problem)
{
  g_autofree char *text = g_strdelimit (g_strstrip (g_strdup (self->node->text)), ",", '.');
  g_autoptr (SwJson) json = sw_json_parse_text (text, NULL);

  if (json != NULL && sw_json_get_root (json)->kind == SW_JSON_NUMBER)
    sw_problem_suggest_literal (problem, text, SW_FIX_GUESS);
}

static SwFaults
report_bad_value (Reading *self)
{
  const SwField *field = self->field;
  gboolean forgiven = (field->flags & SW_FIELD_FORGIVING) != 0;
  g_autofree char *quoted = dup_quoted (self);
  SwProblem *problem = sw_report_add (
      &self->reader->report, SW_CODE_BAD_VALUE, self->node,
      _ ("“%s” has to be %s, but it is %s. %s"), get_name (self), _ (types[field->type].wanted),
      quoted, forgiven ? _ ("The game ignores it without a word.") : _ (self->outcomes->throws));

  /* A field has a sample where its default will not do, as an enemy's 20 HP. */
  if (self->node->kind == SW_JSON_NULL && self->node->key != NULL &&
      !(field->flags & SW_FIELD_REQUIRED) && field->sample == NULL)
    sw_problem_set_fix (problem, SW_FIX_REMOVE, SW_FIX_CERTAIN, _ ("Remove the Key"), NULL, NULL);
  else if (field->type == SW_FIELD_DOUBLE && self->node->kind == SW_JSON_STRING)
    suggest_decimal_point (self, problem);

  set_default (self);

  return forgiven ? 0 : SW_FAULT_THROWS;
}

static SwProblem *
report_misread (const Reading *self, const char *meaning)
{
  g_autofree char *quoted = dup_quoted (self);

  return sw_report_add (&self->reader->report, SW_CODE_MISREAD_VALUE, self->node,
                        _ ("“%s” is %s, which the game reads as %s."), get_name (self), quoted,
                        meaning);
}

/* 1.500 is fifteen hundred to an owner who writes thousands with a point. */
static gboolean
looks_grouped (const char *text)
{
  gsize n_whole = strspn (text, "0123456789");

  return n_whole >= 1 && n_whole <= 3 && text[0] != '0' && text[n_whole] == '.' &&
         strlen (text + n_whole) == 4 && g_ascii_isdigit (text[n_whole + 1]) &&
         g_ascii_isdigit (text[n_whole + 2]) && text[n_whole + 3] == '0';
}

static void
check_meaning (const Reading *self, double number)
{
  const char *text = sw_json_node_to_string (self->node);
  gboolean grouped = looks_grouped (text);
  g_autofree char *meaning = NULL;
  double written = number;
  SwProblem *problem;

  if (self->field->type != SW_FIELD_DOUBLE)
    sw_json_node_to_double (self->node, &written);
  if (isfinite (number) && written == number && !grouped)
    return;

  meaning = isfinite (number) ? sw_text_from_double (number) : g_strdup (_ ("no ordinary number"));
  problem = report_misread (self, meaning);
  if (grouped)
    {
      g_autofree char *whole = sw_text_from_double (round (g_ascii_strtod (text, NULL) * 1000));

      sw_problem_suggest_literal (problem, whole, SW_FIX_GUESS);
    }
}

static void
check_range (Reading *self, double number)
{
  const SwField *field = self->field;
  double limit = number < field->min ? field->min : field->max;
  g_autofree char *text = NULL;
  SwProblem *problem;

  /* A default outside the range is a marker, such as -1 for "automatic". */
  if (field->max <= field->min || !(number < field->min || number > field->max) ||
      (number == field->number && (field->flags & SW_FIELD_NO_DEFAULT)))
    return;

  text = sw_text_from_double (limit);
  if (!(field->flags & SW_FIELD_CLAMPED))
    {
      sw_report_add (&self->reader->report, SW_CODE_OUT_OF_RANGE, self->node,
                     number < limit
                         ? _ ("“%s” makes no sense below %s, but the game takes it as it is.")
                         : _ ("“%s” makes no sense above %s, but the game takes it as it is."),
                     get_name (self), text);
      return;
    }

  problem = sw_report_add (&self->reader->report, SW_CODE_OUT_OF_RANGE, self->node,
                           number < limit ? _ ("“%s” cannot be below %s, so the game uses that.")
                                          : _ ("“%s” cannot be above %s, so the game uses that."),
                           get_name (self), text);
  if (field->unit == SW_UNIT_FRACTION && number > 1 && number <= 100)
    {
      g_autofree char *fraction = sw_json_from_double (number / 100);

      sw_problem_suggest_literal (problem, fraction, SW_FIX_GUESS);
    }
  set_number (self, limit);
}

static SwFaults
read_number (Reading *self)
{
  SwFieldType type = self->field->type;
  Value *value = &self->value;
  double number;

  if (type == SW_FIELD_INT && sw_json_node_to_int (self->node, &value->integer))
    number = value->integer;
  else if (type == SW_FIELD_INT64 && sw_json_node_to_int64 (self->node, &value->wide))
    number = (double) value->wide;
  else if (type == SW_FIELD_DOUBLE && sw_json_node_to_double (self->node, &value->real))
    number = value->real;
  else
    return report_bad_value (self);

  check_meaning (self, number);
  check_range (self, number);

  return 0;
}

static SwFaults
read_bool (Reading *self)
{
  static const char *const refusals[] = { "false", "no", "off", "0", NULL };
  g_autofree char *word = NULL;

  if (!sw_json_node_to_bool (self->node, &self->value.integer) ||
      (self->reader->typed && self->node->kind == SW_JSON_NUMBER))
    return report_bad_value (self);

  if (self->node->kind == SW_JSON_BOOL || self->value.integer)
    return 0;

  word = g_ascii_strdown (sw_json_node_to_string (self->node), -1);
  if (!g_strv_contains (refusals, word))
    sw_problem_suggest_literal (report_misread (self, "false"), "true", SW_FIX_GUESS);

  return 0;
}

static SwProblem *
report_unknown_choice (const Reading *self,
                       const SwJsonNode *node,
                       const char *word,
                       const char *outcome)
{
  g_autoptr (GString) allowed = g_string_new (NULL);
  SwGuess guess = { .word = word };
  SwProblem *problem;

  for (const SwChoice *choice = self->field->choices; choice->value != NULL; choice++)
    if (sw_rules_has (self->reader->rules, choice->versions))
      {
        g_string_append_printf (allowed, "%s%s", allowed->len > 0 ? ", " : "", choice->value);
        sw_guess_offer (&guess, choice->value);
      }

  problem = sw_report_add (&self->reader->report, SW_CODE_UNKNOWN_CHOICE, node,
                           _ ("“%s” is not one of %s. %s"), word, allowed->str, outcome);
  /* The fix replaces the whole value, which may hold other words too. */
  if (g_strcmp0 (sw_json_node_to_string (node), word) == 0)
    sw_problem_suggest_guess (problem, &guess);

  return problem;
}

static SwFaults
read_choice (Reading *self, const char *text)
{
  const SwField *field = self->field;
  int index = sw_field_find_choice (field, text);
  g_autofree char *outcome = NULL;

  if (index >= 0)
    {
      self->value.integer = index;
      return 0;
    }

  if (field->flags & SW_FIELD_PARSED)
    {
      report_unknown_choice (self, self->node, text, _ (self->outcomes->quiet))->severity =
          SW_SEVERITY_ERROR;
      return SW_FAULT_QUIET;
    }

  if (self->reader->typed)
    outcome =
        g_strdup (_ ("The game takes it for no value at all, without a word, and may fail later."));
  else
    outcome = field->flags & SW_FIELD_REQUIRED
                  ? g_strdup (_ ("The game matches nothing to it, without a word."))
                  : g_strdup_printf (_ ("The game uses %s without a word."),
                                     field->choices[(int) field->number].value);
  report_unknown_choice (self, self->node, text, outcome);

  return 0;
}

static SwFaults
read_choices (Reading *self, const SwJsonNode *node, guint chosen)
{
  g_auto (GStrv) words = NULL;
  SwFaults faults = 0;

  if (node->kind == SW_JSON_OBJECT && node != self->node)
    return report_bad_value (self);
  if (node->kind == SW_JSON_OBJECT)
    report_misread (self, _ ("all of them"));

  for (const SwJsonNode *element = node->first; element != NULL && element->key == NULL;
       element = element->next)
    faults |= read_choices (self, element, chosen);

  words = g_strsplit_set (node->text != NULL ? node->text : "", ", \t\r\n", -1);
  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0' && sw_field_find_choice (self->field, words[i]) < 0)
      report_unknown_choice (
          self, node, words[i],
          chosen != 0 ? _ ("The game skips it without a word.")
                      : _ ("The game skips it without a word, and then takes them all."));

  if (chosen != 0)
    self->value.integer = (int) chosen;

  return faults;
}

static SwFaults
read_container (Reading *self)
{
  const SwField *field = self->field;
  const char *id = NULL;

  if (self->node->kind != (field->type == SW_FIELD_LIST ? SW_JSON_ARRAY : SW_JSON_OBJECT))
    return report_bad_value (self);

  self->value.node = self->node;

  if (field->type == SW_FIELD_MAP && field->id_kind != SW_ID_NONE)
    for (const SwJsonNode *member = self->node->first; member != NULL; member = member->next)
      if (!sw_schema_is_comment_key (member->key))
        sw_reader_read_id (self->reader, field, member, member->key, self->outcomes, &id);

  return 0;
}

static gboolean
is_unquoted (const Reading *self)
{
  const SwJson *json = self->reader->report.json;
  const char *data = json != NULL ? g_bytes_get_data (sw_json_get_bytes (json), NULL) : NULL;

  return data != NULL && self->node->kind == SW_JSON_STRING &&
         strchr ("\"'", data[self->node->start]) == NULL;
}

static SwFaults
read_present (Reading *self)
{
  static const SwField variable = { .type = SW_FIELD_ID,
                                    .flags = SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT,
                                    .id_kind = SW_ID_ENTRY };
  const char *text = sw_json_node_to_string (self->node);
  SwFieldType type = self->field->type;

  if (sw_field_is_variable (self->field, self->node))
    return sw_reader_read_value (self->reader, &variable,
                                 sw_json_node_get_member (self->node, "ref"), self->outcomes, NULL);
  if (type >= SW_FIELD_OBJECT)
    return read_container (self);
  if (type == SW_FIELD_CHOICES)
    return read_choices (self, self->node, sw_field_read_choices (self->field, self->node));
  if (text == NULL || (self->reader->typed && self->node->kind == SW_JSON_ARRAY))
    return report_bad_value (self);

  if (is_unquoted (self))
    sw_report_curly_quotes (&self->reader->report, self->node, text);

  switch (type)
    {
    case SW_FIELD_STRING:
      self->value.text = text;
      return 0;
    case SW_FIELD_ID:
      return sw_reader_read_id (self->reader, self->field, self->node, text, self->outcomes,
                                &self->value.text);
    case SW_FIELD_BOOL:
      return read_bool (self);
    case SW_FIELD_CHOICE:
      return read_choice (self, text);
    default:
      return read_number (self);
    }
}

SwFaults
sw_reader_read_value (SwReader *self,
                      const SwField *field,
                      const SwJsonNode *node,
                      const SwOutcomes *outcomes,
                      gpointer value)
{
  Reading reading = { self, field, node, outcomes };
  SwFaults faults = 0;

  set_default (&reading);
  if (!sw_field_is_absent (field, node))
    faults = read_present (&reading);

  if (value != NULL)
    memcpy (value, &reading.value, types[field->type].size);

  return faults;
}
