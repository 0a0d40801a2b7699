/* All quests in one sortable table, for balancing them against each other. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_TABLE_PAGE (sw_table_page_get_type ())
G_DECLARE_FINAL_TYPE (SwTablePage, sw_table_page, SW, TABLE_PAGE, SwPage)

G_END_DECLS
