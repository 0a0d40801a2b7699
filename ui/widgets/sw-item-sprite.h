/* The picture of a material, for a chest or a list. */

#pragma once

#include "core/sw-catalog.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_SPRITE_SIZE 16

/* Returns: (transfer full): a square image. It is the game's if the owner's JARs have it, and
 *   otherwise a plain shape in a colour that suits the material. */
cairo_surface_t *sw_item_sprite_new (const SwCatalog *catalog, const char *material);

/* Sets the source from 0xRRGGBB. */
void sw_cairo_use_rgb (cairo_t *cr, guint color, double alpha);

G_END_DECLS
