/* The Players page: everyone in a table and in charts, or one of them. Its subject is a name, a
 * UUID or the name of a .dat file. */

#pragma once

#include "sw-page.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PLAYERS_PAGE (sw_players_page_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayersPage, sw_players_page, SW, PLAYERS_PAGE, SwPage)

G_END_DECLS
