/* Every item that a quest rewards, and the workbench. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_ITEMS_PAGE (sw_items_page_get_type ())
G_DECLARE_FINAL_TYPE (SwItemsPage, sw_items_page, SW, ITEMS_PAGE, SwPage)

G_END_DECLS
