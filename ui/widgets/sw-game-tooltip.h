/* Lines of coloured text in a dark box, as the game shows over an item. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_GAME_WHITE "#ffffff"
#define SW_GAME_GRAY "#aaaaaa"
#define SW_GAME_AQUA "#55ffff"
#define SW_GAME_YELLOW "#ffff55"
#define SW_GAME_BLUE "#8080ff" /* lighter than the game's, which is hard to read at this size */

#define SW_TYPE_GAME_TOOLTIP (sw_game_tooltip_get_type ())
G_DECLARE_FINAL_TYPE (SwGameTooltip, sw_game_tooltip, SW, GAME_TOOLTIP, AdwBin)

void sw_game_tooltip_clear (SwGameTooltip *self);
void sw_game_tooltip_add_line (SwGameTooltip *self, const char *text, const char *colour);

/* @markup: Pango's, already escaped */
void sw_game_tooltip_add_markup (SwGameTooltip *self, const char *markup);

G_END_DECLS
