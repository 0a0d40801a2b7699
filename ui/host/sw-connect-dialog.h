/* Takes what a host's panel shows, and pulls the story into a copy.
 *
 * Signals:
 *   connected (const char *folder, const SwLogin *login): as it closes */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_CONNECT_DIALOG (sw_connect_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwConnectDialog, sw_connect_dialog, SW, CONNECT_DIALOG, AdwWindow)

GtkWindow *sw_connect_dialog_new (GtkWindow *parent);

G_END_DECLS
