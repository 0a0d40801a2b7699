/* What the commands that run the engine share. */

#pragma once

#include "play/sw-script.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* "-" is standard input. An error names the file and the line.
 * Returns: (transfer full) (nullable) (element-type SwScriptLine) */
GArray *sw_cli_load_script (const char *filename, GError **error);

/* Says on standard error which of the owner's assumptions cannot be used. */
void sw_cli_warn_of_assumptions (const SwContent *content);

G_END_DECLS
