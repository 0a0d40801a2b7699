/* Stands in for a page whose part of the server is not among the files that are open. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_CLOSED_PAGE (sw_closed_page_get_type ())
G_DECLARE_FINAL_TYPE (SwClosedPage, sw_closed_page, SW, CLOSED_PAGE, SwPage)

/* @icon_name: (nullable): NULL for a pane of a page */
GtkWidget *sw_closed_page_new (SwWorkspace *workspace, SwParts part, const char *icon_name);

G_END_DECLS
