/* Text in the encodings that Notepad saves: UTF-8, UTF-16 and Windows-1252. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* UTF-8 stays as it is, with its byte order mark.
 * Returns: (transfer full) (nullable): NULL for what is no text in any of them. */
char *sw_encoding_dup_utf8 (GBytes *bytes);

/* For reading only: without a byte order mark, and with U+FFFD for what makes no sense.
 * Returns: (transfer full) */
char *sw_encoding_dup_text (GBytes *bytes);

G_END_DECLS
