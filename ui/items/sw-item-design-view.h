/* The workbench: a design beside its tooltip, its sums and its command. */

#pragma once

#include "dmz/story/sw-reward-items.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_ITEM_DESIGN_VIEW (sw_item_design_view_get_type ())
G_DECLARE_FINAL_TYPE (SwItemDesignView, sw_item_design_view, SW, ITEM_DESIGN_VIEW, AdwBin)

void sw_item_design_view_set_up (SwItemDesignView *self, SwWorkspace *workspace);

/* Call it when the content changes. */
void sw_item_design_view_update (SwItemDesignView *self);

/* Starts from a quest's reward, and offers to replace it. */
void sw_item_design_view_open (SwItemDesignView *self, const SwRewardUse *use);

G_END_DECLS
