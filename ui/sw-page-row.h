/* A page's row in the sidebar, with a badge for the problems in its files. */

#pragma once

#include "sw-pages.h"

G_BEGIN_DECLS

#define SW_TYPE_PAGE_ROW (sw_page_row_get_type ())
G_DECLARE_FINAL_TYPE (SwPageRow, sw_page_row, SW, PAGE_ROW, GtkListBoxRow)

GtkWidget *sw_page_row_new (const SwPageInfo *info);

const SwPageInfo *sw_page_row_get_info (SwPageRow *self);
void sw_page_row_update (SwPageRow *self, const SwContent *content);

G_END_DECLS
