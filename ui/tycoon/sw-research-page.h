/* The research tree and the breeding recipes as a graph. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_RESEARCH_PAGE (sw_research_page_get_type ())
G_DECLARE_FINAL_TYPE (SwResearchPage, sw_research_page, SW, RESEARCH_PAGE, SwPage)

G_END_DECLS
