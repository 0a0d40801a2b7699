/* A play script: commands, one a line. docs/scripts.md describes the language. */

#pragma once

#include "play/sw-command.h"

G_BEGIN_DECLS

#define SW_SCRIPT_MAX_SIZE ((gsize) 32 * 1024 * 1024)

typedef struct
{
  SwCommand *command;
  guint line; /* from 1 */
} SwScriptLine;

/* Called after each line with what it did. @why is a refusal that may have been tried. */
typedef void (*SwScriptFunc) (const SwScriptLine *line,
                              const SwPlay *play,
                              const GArray *events,
                              const SwRefusal *why,
                              gpointer user_data);

/* Takes UTF-8 with or without a BOM, UTF-16 with one, and any line ends.
 * @error_line: (out): where it went wrong
 * Returns: (transfer full) (nullable) (element-type SwScriptLine) */
GArray *sw_script_parse (const char *text, gsize length, guint *error_line, GError **error);

/* Runs until the first refusal.
 * @watch: (nullable)
 * @why: (out): that refusal
 * Returns: (nullable): the line that was refused; NULL when all went well. */
const SwScriptLine *sw_script_run (const GArray *script,
                                   SwPlay *play,
                                   SwScriptFunc watch,
                                   gpointer user_data,
                                   SwRefusal *why);

G_END_DECLS
