/* The growth settings, beside charts of what they do to a player. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_GROWTH_PAGE (sw_growth_page_get_type ())
G_DECLARE_FINAL_TYPE (SwGrowthPage, sw_growth_page, SW, GROWTH_PAGE, SwPage)

G_END_DECLS
