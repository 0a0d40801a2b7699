/* The server's health at a glance. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_OVERVIEW_PAGE (sw_overview_page_get_type ())
G_DECLARE_FINAL_TYPE (SwOverviewPage, sw_overview_page, SW, OVERVIEW_PAGE, SwPage)

G_END_DECLS
