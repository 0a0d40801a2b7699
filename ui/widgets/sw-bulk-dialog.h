/* Sets, raises or scales many numbers at once, with a preview, as one undo step. */

#pragma once

#include "files/sw-bulk.h"
#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_BULK_DIALOG (sw_bulk_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwBulkDialog, sw_bulk_dialog, SW, BULK_DIALOG, AdwWindow)

SwBulkDialog *sw_bulk_dialog_new (GtkWidget *parent, SwWorkspace *workspace);

/* Offers one kind of number, unless @cells is empty. The first is chosen to begin with.
 * @cells: (element-type SwBulkCell) */
void sw_bulk_dialog_offer (SwBulkDialog *self, const char *label, GArray *cells);

G_END_DECLS
