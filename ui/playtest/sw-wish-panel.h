/* Summoning a dragon and making its wishes. */

#pragma once

#include "play/sw-play.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_WISH_PANEL (sw_wish_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwWishPanel, sw_wish_panel, SW, WISH_PANEL, GtkBox)

void sw_wish_panel_show (SwWishPanel *self, const SwPlay *play);

G_END_DECLS
