/* Typewriter's entries, Tycoon's first: a list, and views of one entry or of the whole zoo. */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_TYCOON_PAGE (sw_tycoon_page_get_type ())
G_DECLARE_FINAL_TYPE (SwTycoonPage, sw_tycoon_page, SW, TYCOON_PAGE, SwPage)

G_END_DECLS
