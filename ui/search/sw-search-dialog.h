/* Search across the whole server, which also lists what uses an id. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_SEARCH_DIALOG (sw_search_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwSearchDialog, sw_search_dialog, SW, SEARCH_DIALOG, AdwWindow)

SwSearchDialog *sw_search_dialog_new (GtkWindow *parent, SwWorkspace *workspace);

void sw_search_dialog_show_uses (SwSearchDialog *self, SwIdKind kind, const char *id);

G_END_DECLS
