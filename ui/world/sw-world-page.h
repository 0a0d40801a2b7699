/* Wishes, NPCs, events and packs. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_WORLD_PAGE (sw_world_page_get_type ())
G_DECLARE_FINAL_TYPE (SwWorldPage, sw_world_page, SW, WORLD_PAGE, SwPage)

G_END_DECLS
