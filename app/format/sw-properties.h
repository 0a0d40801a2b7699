/* Java's .properties files, such as server.properties. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads as java.util.Properties does: with escapes and continued lines, and the last of two equal
 * keys wins.
 * @text: UTF-8
 * @line: (out) (optional): where the key stands, from 1; left alone if it is absent
 * Returns: (transfer full) (nullable) */
char *sw_properties_dup_value (const char *text, const char *key, guint *line);

G_END_DECLS
