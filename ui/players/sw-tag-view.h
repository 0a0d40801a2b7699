/* A player's raw tags, as a tree that can be searched. */

#pragma once

#include "players/sw-player-parts.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_TAG_VIEW (sw_tag_view_get_type ())
G_DECLARE_FINAL_TYPE (SwTagView, sw_tag_view, SW, TAG_VIEW, AdwBin)

void sw_tag_view_show (SwTagView *self, const SwShownPlayer *shown);
void sw_tag_view_find (SwTagView *self);

G_END_DECLS
