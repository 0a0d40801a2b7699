#include "config.h"

#include "schema/sw-report.h"

#include "format/sw-json-repair.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_LENGTH 60

SwProblem *
sw_report_add (const SwReport *self, SwCode code, const SwJsonNode *node, const char *format, ...)
{
  SwProblem *problem;
  va_list args;

  va_start (args, format);
  problem = sw_problem_new (code, self->file, g_strdup_vprintf (format, args));
  va_end (args);

  problem->subject = g_strdup (self->subject);
  problem->pointer = sw_json_node_dup_pointer (node);
  if (node != NULL && self->json != NULL)
    sw_json_locate_node (self->json, node, &problem->line, &problem->column);

  g_ptr_array_add (self->problems, problem);

  return problem;
}

char *
sw_report_quote (const SwJsonNode *node)
{
  g_autofree char *start = NULL;

  if (node->kind == SW_JSON_OBJECT)
    return g_strdup (_ ("an object"));
  if (node->kind == SW_JSON_ARRAY)
    return g_strdup (_ ("a list"));
  if (node->kind == SW_JSON_NULL)
    return g_strdup ("null");

  if (g_utf8_strlen (node->text, -1) <= MAX_QUOTED_LENGTH)
    return g_strdup_printf (_ ("“%s”"), node->text);

  start = g_utf8_substring (node->text, 0, MAX_QUOTED_LENGTH);

  return g_strdup_printf (_ ("“%s…”"), start);
}

static void
suggest (SwProblem *problem, SwFixKind kind, SwFixTrust trust, const char *word, const char *text)
{
  g_autofree char *message = g_steal_pointer (&problem->message);
  g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), word);

  problem->message = g_strdup_printf (_ ("%s Did you mean “%s”?"), message, word);
  sw_problem_set_fix (problem, kind, trust, label, NULL, text);
}

void
sw_problem_suggest_value (SwProblem *problem, const char *word, SwFixTrust trust)
{
  g_autofree char *value = sw_json_quote (word);

  suggest (problem, SW_FIX_SET, trust, word, value);
}

void
sw_problem_suggest_literal (SwProblem *problem, const char *literal, SwFixTrust trust)
{
  suggest (problem, SW_FIX_SET, trust, literal, literal);
}

void
sw_problem_suggest_key (SwProblem *problem, const char *key, SwFixTrust trust)
{
  suggest (problem, SW_FIX_RENAME_KEY, trust, key, key);
}

void
sw_problem_suggest_guess (SwProblem *problem, const SwGuess *guess)
{
  if (guess->best != NULL)
    sw_problem_suggest_value (problem, guess->best,
                              guess->distance == 0 ? SW_FIX_CERTAIN : SW_FIX_GUESS);
}

gboolean
sw_report_curly_quotes (const SwReport *self, const SwJsonNode *node, const char *text)
{
  static const char *const intruders[] = { "“", "”", "„", "‘", "’", "\u00A0" };
  const SwJsonNode *named = node;
  g_autofree char *name = NULL;
  SwProblem *problem;
  guint i = 0;

  while (i < G_N_ELEMENTS (intruders) && !g_str_has_prefix (text, intruders[i]))
    i++;
  if (i == G_N_ELEMENTS (intruders))
    return FALSE;

  /* A value is never quoted, since this runs on files of any kind, and it may be a secret. */
  while (named->key == NULL && named->parent != NULL)
    named = named->parent;
  name = text == node->key
             ? g_strdup (text)
             : g_strdup_printf (_ ("The value of “%s”"), named->key != NULL ? named->key : "");
  problem = sw_report_add (
      self, SW_CODE_CURLY_QUOTES, node,
      _ ("%s has curly quotes or a no-break space, which the game takes for part of the word."),
      name);
  sw_problem_set_fix (problem, SW_FIX_REPAIR_TEXT, SW_FIX_CERTAIN,
                      sw_repairs_get_label (SW_REPAIR_QUOTES), NULL, NULL);

  return TRUE;
}
