/* A simulated player as a menu sees them.
 *
 * Clicks change nothing by themselves. They add lines to a script, which the caller plays. */

#pragma once

#include "play/sw-play.h"
#include "tycoon/menus/sw-menu-source.h"

G_BEGIN_DECLS

/* @play: has a zoo, and must outlive it */
SwMenuSource *sw_play_menu_new (const SwPlay *play);

/* Returns: (transfer full): what the clicks since the last call have asked for; may be empty. */
char *sw_play_menu_take_script (SwMenuSource *source);

G_END_DECLS
