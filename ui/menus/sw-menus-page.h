/* Chest menus: a live preview that is also their editor. Its subject is a menu entry's id. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_MENUS_PAGE (sw_menus_page_get_type ())
G_DECLARE_FINAL_TYPE (SwMenusPage, sw_menus_page, SW, MENUS_PAGE, SwPage)

gboolean sw_menus_page_applies (const SwContent *content);

G_END_DECLS
