/* Shows both versions of what the owner and another program have both changed, to choose from.
 *
 * Signals:
 *   settled (): as it closes, when no conflict is left */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_CONFLICT_DIALOG (sw_conflict_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwConflictDialog, sw_conflict_dialog, SW, CONFLICT_DIALOG, AdwWindow)

GtkWindow *sw_conflict_dialog_new (GtkWindow *parent, SwWorkspace *workspace);

G_END_DECLS
