/* Adds problems that point into one JSON file. */

#pragma once

#include "core/sw-problem.h"
#include "core/sw-text.h"
#include "format/sw-json.h"

G_BEGIN_DECLS

typedef struct
{
  GPtrArray *problems;
  const char *file;
  const SwJson *json;  /* may be NULL */
  const char *subject; /* may be NULL */
} SwReport;

/* @node: (nullable): where it is; NULL for the file as a whole
 * Returns: (transfer none): the problem, for a fix or another severity. */
SwProblem *
sw_report_add (const SwReport *self, SwCode code, const SwJsonNode *node, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Returns: (transfer full): @node as a message quotes it: a short text, or what kind it is. */
char *sw_report_quote (const SwJsonNode *node);

/* Adds "Did you mean …?" to @problem, with a fix that makes its value the string @word. */
void sw_problem_suggest_value (SwProblem *problem, const char *word, SwFixTrust trust);

/* The same for the best of @guess, if it has one. Letter case and separators are certain. */
void sw_problem_suggest_guess (SwProblem *problem, const SwGuess *guess);

/* The same for a number or a bool. */
void sw_problem_suggest_literal (SwProblem *problem, const char *literal, SwFixTrust trust);

/* The same for a key. */
void sw_problem_suggest_key (SwProblem *problem, const char *key, SwFixTrust trust);

/* Reports curly quotes at the start of @text, a key or an unquoted value. Returns: if it did. */
gboolean sw_report_curly_quotes (const SwReport *self, const SwJsonNode *node, const char *text);

G_END_DECLS
