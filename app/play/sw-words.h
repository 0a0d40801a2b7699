/* A line of a script as words, and words as a verb's arguments. */

#pragma once

#include "play/sw-verb.h"

G_BEGIN_DECLS

#define SW_SCRIPT_ERROR (sw_script_error_quark ())

typedef enum
{
  SW_SCRIPT_ERROR_SYNTAX,
} SwScriptError;

GQuark sw_script_error_quark (void);

/* Splits on blanks, with a shell's quotes and backslashes. Unlike in a shell, # is a letter.
 * Returns: (transfer full) (nullable) */
GStrv sw_words_split (const char *line, GError **error);

/* Appends @word, quoted if it needs to be. */
void sw_words_append (GString *line, const char *word);

/* Appends a duration as scripts write it: "90s", "5m". */
void sw_words_append_duration (GString *line, gint64 milliseconds);

/* Whether all of @word is a finite decimal number. */
gboolean sw_words_to_number (const char *word, double *number);

/* @args: (out): one for each of the verb's parameters */
gboolean sw_words_to_args (const SwVerb *verb,
                           const char *const *words,
                           guint n_words,
                           SwArg *args,
                           GError **error);

G_END_DECLS
