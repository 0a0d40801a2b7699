/* The tags in which a player differs from their save before the last, or from someone else. */

#pragma once

#include "players/sw-player-parts.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_COMPARE_VIEW (sw_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (SwCompareView, sw_compare_view, SW, COMPARE_VIEW, AdwBin)

void sw_compare_view_show (SwCompareView *self, const SwShownPlayer *shown);

G_END_DECLS
