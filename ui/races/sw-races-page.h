/* Races with their classes and forms, and the stack forms.
 *
 * Its subjects are "chart", "table" and the names of its actions, such as "new-race". */

#pragma once

#include "sw-page.h"

G_BEGIN_DECLS

#define SW_TYPE_RACES_PAGE (sw_races_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRacesPage, sw_races_page, SW, RACES_PAGE, SwPage)

G_END_DECLS
