/* The cause of a finding and the edits that mend it, or the edits that reach the owner's goal.
 *
 * Signals:
 *   reached (const SwAim *aim): the edits for an aim have been committed */

#pragma once

#include "analysis/economy/sw-zoo-plan.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_ADVICE_DIALOG (sw_advice_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwAdviceDialog, sw_advice_dialog, SW, ADVICE_DIALOG, AdwWindow)

/* @finding: (nullable): one of @economy's, which need not outlive the call; NULL asks for a goal */
SwAdviceDialog *sw_advice_dialog_new (GtkWidget *parent,
                                      SwWorkspace *workspace,
                                      const SwEconomy *economy,
                                      const SwFinding *finding);

G_END_DECLS
