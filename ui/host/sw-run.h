/* Running one of Sagawright's own commands in the game. A command from the content never comes
 * here. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows the exact command, sends it if the owner agrees, and shows the reply. */
void sw_run_ask (GtkWidget *parent, SwWorkspace *workspace, const char *command);

/* A button that does so, and is there only while the server has a console. */
GtkWidget *sw_run_button_new (SwWorkspace *workspace, const char *command);

/* Asks whether the console's password may go unencrypted, and calls @agreed with @widget if so.
 * @why: the message of an SW_LOGIN_ERROR_CONSENT */
void sw_run_ask_consent (GtkWidget *widget, const char *why, GCallback agreed);

G_END_DECLS
