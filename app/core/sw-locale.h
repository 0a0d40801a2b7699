/* The language that the app itself speaks. Set it before other threads start to work. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Numbers and dates follow the system either way.
 * @language: (nullable): such as "pt_BR" or "en"; NULL or "" follows the system */
void sw_locale_init (const char *language);

/* English, with the C locale's numbers and order, for results that programs read. */
void sw_locale_make_neutral (void);

/* Returns: (nullable): Minecraft's code for the app's language, as "pt_br"; NULL for English. */
const char *sw_locale_get_game_language (void);

G_END_DECLS
