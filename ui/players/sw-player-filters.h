/* A button whose popover narrows the list of players.
 *
 * Signals:
 *   changed () */

#pragma once

#include "dmz/saves/sw-roster.h"
#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_PLAYER_FILTERS (sw_player_filters_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayerFilters, sw_player_filters, SW, PLAYER_FILTERS, AdwBin)

void sw_player_filters_set_up (SwPlayerFilters *self, SwWorkspace *workspace);

/* Its texts last until the next change. */
SwRosterFilter sw_player_filters_get (SwPlayerFilters *self);

G_END_DECLS
