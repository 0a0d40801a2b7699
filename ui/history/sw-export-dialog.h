/* Exports the saved changes as a zip.
 *
 * Signals:
 *   exported (const char *filename, const SwExport *export): as it closes */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_EXPORT_DIALOG (sw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwExportDialog, sw_export_dialog, SW, EXPORT_DIALOG, AdwWindow)

/* @since: as for sw_export_new() */
GtkWindow *sw_export_dialog_new (GtkWindow *parent, SwWorkspace *workspace, gint64 since);

G_END_DECLS
