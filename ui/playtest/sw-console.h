/* An entry for script lines, with completion and a history. */

#pragma once

#include "playtest/sw-playtest-parts.h"

G_BEGIN_DECLS

#define SW_TYPE_CONSOLE (sw_console_get_type ())
G_DECLARE_FINAL_TYPE (SwConsole, sw_console, SW, CONSOLE, GtkBox)

void sw_console_set_workspace (SwConsole *self, SwWorkspace *workspace);

G_END_DECLS
