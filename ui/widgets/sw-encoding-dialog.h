/* Lets the owner name a file's encoding by how its text comes out, and converts it to UTF-8. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_ENCODING_DIALOG (sw_encoding_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwEncodingDialog, sw_encoding_dialog, SW, ENCODING_DIALOG, AdwWindow)

GtkWindow *
sw_encoding_dialog_new (GtkWindow *parent, SwWorkspace *workspace, const SwDocument *document);

G_END_DECLS
