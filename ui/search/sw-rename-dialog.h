/* Asks for the new id of a quest, a race or anything else, and says what it would change. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_RENAME_DIALOG (sw_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwRenameDialog, sw_rename_dialog, SW, RENAME_DIALOG, AdwMessageDialog)

GtkWindow *
sw_rename_dialog_new (GtkWindow *parent, SwWorkspace *workspace, SwIdKind kind, const char *id);

G_END_DECLS
