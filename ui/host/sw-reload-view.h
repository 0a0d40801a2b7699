/* Has the game take up changed files, by its console or by the owner's hand, and shows what it says
 * of them. It belongs in a dialog of the main window. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_RELOAD_VIEW (sw_reload_view_get_type ())
G_DECLARE_FINAL_TYPE (SwReloadView, sw_reload_view, SW, RELOAD_VIEW, GtkBox)

/* Starts at once. @content: the server's. @changes: (element-type SwFileChange) */
GtkWidget *
sw_reload_view_new (SwWorkspace *workspace, const SwContent *content, GPtrArray *changes);

/* Comes back to the report of the last deploy, which had these @changes. It runs no command. */
GtkWidget *
sw_reload_view_new_for_last (SwWorkspace *workspace, const SwContent *content, GPtrArray *changes);

/* The first in a dialog, for the saved files of a server on this computer. */
GtkWindow *sw_reload_dialog_new (GtkWindow *parent, SwWorkspace *workspace, GPtrArray *changes);

G_END_DECLS
