/* Small jobs on text that every layer needs. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* NULL counts as blank. */
gboolean sw_text_is_blank (const char *text);

/* ASCII case only, as the game compares ids. NULL equals nothing. */
gboolean sw_text_equal_nocase (const char *a, const char *b);

/* The shortest form that reads back exactly, in every locale: "3", "0.1", "1e+21". */
char *sw_text_from_double (double value);

/* For people, in their locale: "2,400", "337.5". At most two decimals. */
char *sw_text_from_amount (double value);

/* "5 min", "1 h 30 min", "250 ms". */
char *sw_text_from_duration (gint64 milliseconds);

/* "minecraft:ender_pearl" becomes "Ender Pearl". */
char *sw_text_from_id (const char *id);

/* @label as a later word of a title, which in some languages has no capital. "NPC" stays. */
char *sw_text_within_title (const char *label);

/* Without the game's colour and style codes: "§6Gold" becomes "Gold". */
char *sw_text_strip_styles (const char *text);

/* For ids and file names: "The Old Well!" becomes "the_old_well", and "Коза" "koza". It is never a
 * name that Windows or a command of the game reserves. Empty for a text without letters or digits.
 */
char *sw_text_to_slug (const char *text);

/* For searching: @text without case or accents, and with blanks for underscores. */
char *sw_text_fold (const char *text);

/* Whether each word of @query is somewhere in @text. Both come from sw_text_fold(). */
gboolean sw_text_matches (const char *text, const char *query);

/* Finds the likeliest meaning of a misspelled word.
 *
 *   SwGuess guess = { .word = "helth" };
 *   sw_guess_offer (&guess, "health");
 *   if (guess.best != NULL) …
 */
typedef struct
{
  const char *word;
  const char *best;
  guint distance; /* 0 when only letter case and separators differ */
} SwGuess;

void sw_guess_offer (SwGuess *self, const char *candidate);

G_END_DECLS
