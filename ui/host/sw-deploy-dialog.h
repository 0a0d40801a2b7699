/* Looks at the host, shows the review, deploys, and tells what the game says.
 *
 * Signals:
 *   finished (): as it closes, whatever it has done */

#pragma once

#include "workspace/sw-deploy.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_DEPLOY_DIALOG (sw_deploy_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwDeployDialog, sw_deploy_dialog, SW, DEPLOY_DIALOG, AdwWindow)

GtkWindow *
sw_deploy_dialog_new (GtkWindow *parent, SwWorkspace *workspace, SwSwapDirection direction);

G_END_DECLS
