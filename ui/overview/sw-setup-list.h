/* What the server still needs before players can play the zoo. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_SETUP_LIST (sw_setup_list_get_type ())
G_DECLARE_FINAL_TYPE (SwSetupList, sw_setup_list, SW, SETUP_LIST, AdwPreferencesGroup)

SwSetupList *sw_setup_list_new (SwWorkspace *workspace);

/* It hides on a server of the mod's that has no zoo. */
void sw_setup_list_update (SwSetupList *self, const SwContent *content);

G_END_DECLS
