/* Shows which version of the game is assumed and why, and offers the others through win.rules. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_RULES_BUTTON (sw_rules_button_get_type ())
G_DECLARE_FINAL_TYPE (SwRulesButton, sw_rules_button, SW, RULES_BUTTON, AdwBin)

/* Call it once. @workspace must outlive the button. */
void sw_rules_button_set_workspace (SwRulesButton *self, SwWorkspace *workspace);

G_END_DECLS
