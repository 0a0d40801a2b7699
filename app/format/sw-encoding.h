/* Bytes become text in the encoding that a byte order mark or the owner names. None is guessed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full): @bytes in UTF-8 if their mark names another encoding; else just as they
 *   are, which may not be UTF-8. */
GString *sw_encoding_follow_mark (GBytes *bytes);

/* For reading only: without a byte order mark, and with U+FFFD for what makes no sense.
 * Returns: (transfer full) */
char *sw_encoding_dup_text (GBytes *bytes);

/* @name: as iconv knows it, such as "WINDOWS-1251" */
gboolean sw_encoding_check_name (const char *name, GError **error);

/* Returns: (transfer full) (nullable): the JSON file @bytes in UTF-8; NULL if it cannot be in the
 *   encoding @name. */
GBytes *sw_encoding_convert (GBytes *bytes, const char *name, GError **error);

G_END_DECLS
