#include "config.h"

#include "tycoon/game/sw-assumptions.h"

#include "schema/sw-report.h"

#include <glib/gi18n.h>
#include <math.h>

#define FORMAT_VERSION 1

/* Returns: (transfer container) (element-type SwField) */
static GPtrArray *
list_fields (void)
{
  GPtrArray *fields = g_ptr_array_new ();

  for (const SwAssumptionTopic *topic = sw_assumption_topics; topic->title != NULL; topic++)
    for (guint i = 0; topic->fields != NULL && topic->fields[i] != NULL; i++)
      g_ptr_array_add (fields, (gpointer) topic->fields[i]);
  for (guint i = 0; sw_habit_fields[i] != NULL; i++)
    g_ptr_array_add (fields, (gpointer) sw_habit_fields[i]);

  return fields;
}

double
sw_assumptions_get (const SwAssumptions *self, const SwField *field)
{
  return field->type == SW_FIELD_DOUBLE ? G_STRUCT_MEMBER (double, self, field->offset)
                                        : G_STRUCT_MEMBER (int, self, field->offset);
}

void
sw_assumptions_set (SwAssumptions *self, const SwField *field, double value)
{
  if (field->type == SW_FIELD_DOUBLE)
    G_STRUCT_MEMBER (double, self, field->offset) = value;
  else
    G_STRUCT_MEMBER (int, self, field->offset) = (int) value;
}

char *
sw_assumptions_dup_path (const SwSnapshot *snapshot)
{
  return sw_kind_dup_path (SW_KIND (ASSUMPTIONS), sw_snapshot_get_layout (snapshot), NULL);
}

static char *
dup_json (const SwField *field, double value)
{
  if (field->type == SW_FIELD_BOOL)
    return g_strdup (value > 0 ? "true" : "false");
  if (field->type == SW_FIELD_CHOICE)
    return g_strdup_printf ("\"%s\"", field->choices[(int) value].value);

  return sw_text_from_double (value);
}

static gboolean
read_value (const SwField *field, const SwJsonNode *node, double *value)
{
  if (node->text == NULL)
    return FALSE;

  if (field->type == SW_FIELD_BOOL)
    *value = g_str_equal (node->text, "true") ? 1 : g_str_equal (node->text, "false") ? 0 : -1;
  else if (field->type == SW_FIELD_CHOICE)
    *value = sw_field_find_choice (field, node->text);
  else if (!sw_json_node_to_double (node, value))
    return FALSE;

  return *value >= field->min && *value <= field->max &&
         (field->type != SW_FIELD_INT || *value == floor (*value));
}

static void
report_bad_value (const SwReport *report, const SwField *field, const SwJsonNode *node)
{
  g_autofree char *usual = dup_json (field, field->number);
  g_autofree char *least = sw_text_from_double (field->min);
  g_autofree char *most = sw_text_from_double (field->max);
  g_autofree char *wanted = NULL;
  SwProblem *problem;

  if (field->type == SW_FIELD_BOOL)
    wanted = g_strdup (_ ("It must be true or false."));
  else if (field->type == SW_FIELD_CHOICE)
    wanted = g_strdup (_ ("It must be second, minute or hour."));
  else
    wanted = g_strdup_printf (field->type == SW_FIELD_INT
                                  ? _ ("It must be a whole number from %s to %s.")
                                  : _ ("It must be a number from %s to %s."),
                              least, most);

  problem = sw_report_add (
      report, SW_CODE_BAD_VALUE, node,
      /* Translators: the middle %s is a sentence such as "It must be true or false." */
      _ ("The assumption “%s” cannot be read. %s Until then the zoo is played with %s."),
      field->key, wanted, usual);
  sw_problem_set_fix (problem, SW_FIX_REMOVE, SW_FIX_GUESS, _ ("Use the Default"), NULL, NULL);
}

static void
read_member (SwAssumptions *self, const SwReport *report, GPtrArray *fields, const SwJsonNode *node)
{
  SwGuess guess = { .word = node->key };
  SwProblem *problem;

  for (guint i = 0; i < fields->len; i++)
    {
      const SwField *field = g_ptr_array_index (fields, i);
      double value = 0;

      sw_guess_offer (&guess, field->key);
      if (!g_str_equal (field->key, node->key))
        continue;

      if (read_value (field, node, &value))
        sw_assumptions_set (self, field, value);
      else
        report_bad_value (report, field, node);
      return;
    }

  problem = sw_report_add (report, SW_CODE_UNKNOWN_KEY, node,
                           _ ("There is no assumption “%s”, so it changes nothing."), node->key);
  if (guess.best != NULL)
    sw_problem_suggest_key (problem, guess.best, SW_FIX_GUESS);
}

static gboolean
has_known_version (const SwDocument *document)
{
  const SwJsonNode *node = sw_document_lookup (document, "/version");
  double version = FORMAT_VERSION;

  return node == NULL || (sw_json_node_to_double (node, &version) && version == FORMAT_VERSION);
}

SwAssumptions
sw_assumptions_load (const SwSnapshot *snapshot, GPtrArray *problems)
{
  g_autofree char *path = sw_assumptions_dup_path (snapshot);
  const SwDocument *document = sw_snapshot_lookup (snapshot, path);
  g_autoptr (GPtrArray) fields = list_fields ();
  SwAssumptions self = { 0 };
  const SwJsonNode *root;
  SwReport report;

  for (guint i = 0; i < fields->len; i++)
    sw_assumptions_set (&self, fields->pdata[i], ((const SwField *) fields->pdata[i])->number);
  if (document == NULL)
    return self;

  report = (SwReport){ problems, document->path, document->json };
  root = sw_document_require_object (
      document, _ ("The zoo is played with the default assumptions."), problems);
  if (!has_known_version (document))
    {
      sw_report_add (&report, SW_CODE_BAD_VALUE, sw_document_lookup (document, "/version"),
                     _ ("This Sagawright reads only version %d of the assumptions. The zoo is "
                        "played with the default ones."),
                     FORMAT_VERSION);
      return self;
    }

  for (const SwJsonNode *node = sw_json_node_get_child (root, 0); node != NULL; node = node->next)
    if (!g_str_equal (node->key, "version") && !sw_schema_is_comment_key (node->key))
      read_member (&self, &report, fields, node);

  return self;
}

gboolean
sw_assumptions_write (SwChange *change,
                      const SwAssumptions *before,
                      const SwAssumptions *after,
                      GError **error)
{
  g_autofree char *path = sw_assumptions_dup_path (sw_change_get_base (change));
  g_autoptr (GPtrArray) fields = list_fields ();

  if (!has_known_version (sw_change_get_document (change, path)))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   _ ("%s comes from another version of Sagawright, so it is left as it is."),
                   path);
      return FALSE;
    }

  for (guint i = 0; i < fields->len; i++)
    {
      const SwField *field = g_ptr_array_index (fields, i);
      g_autofree char *pointer = g_strconcat ("/", field->key, NULL);
      g_autofree char *value = dup_json (field, sw_assumptions_get (after, field));

      if (sw_assumptions_get (before, field) == sw_assumptions_get (after, field))
        continue;

      if (sw_change_get_document (change, path) == NULL &&
          !sw_change_create_file (change, path, "{\"version\": " G_STRINGIFY (FORMAT_VERSION) "}",
                                  error))
        return FALSE;
      if (!sw_change_set (change, path, pointer, value, error))
        return FALSE;
    }

  return TRUE;
}
