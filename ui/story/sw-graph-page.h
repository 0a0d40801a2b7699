/* The Story page's view of every saga and quest, and what unlocks what. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_GRAPH_PAGE (sw_graph_page_get_type ())
G_DECLARE_FINAL_TYPE (SwGraphPage, sw_graph_page, SW, GRAPH_PAGE, SwPage)

G_END_DECLS
