/* What this process asks of the C library. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* For a command that reads much and ends soon. */
void sw_process_prefer_speed_to_memory (void);

/* libarchive spells names in the locale, and on a server that is often plain ASCII. This makes it
 * UTF-8 for the calling thread, until the result is given to sw_process_end_utf8(). */
gpointer sw_process_begin_utf8 (void);
void sw_process_end_utf8 (gpointer usual);

/* Asks on the terminal, without showing what is typed.
 * Returns: (transfer full) (nullable): NULL if standard input is no terminal. */
char *sw_process_ask_secret (const char *prompt);

/* Makes closing @socket throw away what has not been sent, rather than deliver it some time later.
 */
void sw_process_drop_unsent (int socket);

G_END_DECLS
