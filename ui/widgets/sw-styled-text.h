/* MiniMessage for Pango. @color is that of text which sets none: 0xRRGGBB, or SW_NO_COLOR for the
 * widget's own. */

#pragma once

#include "format/sw-minimessage.h"

#include <pango/pango.h>

G_BEGIN_DECLS

#define SW_NAME_COLOR 0xffffff
#define SW_LORE_COLOR 0xaa00aa
#define SW_TITLE_COLOR 0x404040

/* Returns: (transfer full): Pango markup, with everything from @text escaped. */
char *sw_minimessage_dup_markup (const char *text, int color);

/* The same in the darker colours of the shadow that the game puts behind text. */
char *sw_minimessage_dup_shadow_markup (const char *text, int color);

G_END_DECLS
