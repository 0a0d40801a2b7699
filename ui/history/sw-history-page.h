/* Past saves, each with what it changed, and the way back. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_HISTORY_PAGE (sw_history_page_get_type ())
G_DECLARE_FINAL_TYPE (SwHistoryPage, sw_history_page, SW, HISTORY_PAGE, SwPage)

G_END_DECLS
