/* Lists what is documented and what is assumed about the zoo, and edits the owner's choices. */

#pragma once

#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_ASSUMPTIONS_DIALOG (sw_assumptions_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwAssumptionsDialog, sw_assumptions_dialog, SW, ASSUMPTIONS_DIALOG, AdwWindow)

/* @tab: "rules", "compare" or "habits" */
void sw_assumptions_dialog_present (GtkWidget *parent, SwWorkspace *workspace, const char *tab);

G_END_DECLS
