/* Names for the most played of Minecraft's languages. Any other goes by its code. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (nullable): the code at @index; NULL past the last. */
const char *sw_language_names_get_code (guint index);

/* Returns: "Português (Brasil)" for "pt_br". */
const char *sw_language_names_lookup (const char *code);

G_END_DECLS
