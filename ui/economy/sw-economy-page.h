/* The economy lab. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_ECONOMY_PAGE (sw_economy_page_get_type ())
G_DECLARE_FINAL_TYPE (SwEconomyPage, sw_economy_page, SW, ECONOMY_PAGE, SwPage)

gboolean sw_economy_page_applies (const SwContent *content);

G_END_DECLS
