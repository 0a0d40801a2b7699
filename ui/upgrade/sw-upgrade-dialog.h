/* Asks for the old and the new default files, previews their merge, and applies it as one edit. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_UPGRADE_DIALOG (sw_upgrade_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwUpgradeDialog, sw_upgrade_dialog, SW, UPGRADE_DIALOG, AdwWindow)

typedef enum
{
  SW_DEFAULTS_OLD,
  SW_DEFAULTS_NEW,
} SwDefaultsSide;

GtkWindow *sw_upgrade_dialog_new (GtkWindow *parent, SwWorkspace *workspace);

/* What choosing a folder does. It is read in the background. */
void sw_upgrade_dialog_set_folder (SwUpgradeDialog *self, SwDefaultsSide side, const char *folder);

G_END_DECLS
