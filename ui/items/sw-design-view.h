/* The workbench: a design beside its tooltip, its sums and its command. */

#pragma once

#include "story/sw-reward-items.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_DESIGN_VIEW (sw_design_view_get_type ())
G_DECLARE_FINAL_TYPE (SwDesignView, sw_design_view, SW, DESIGN_VIEW, AdwBin)

void sw_design_view_set_up (SwDesignView *self, SwWorkspace *workspace);

/* Call it when the content changes. */
void sw_design_view_update (SwDesignView *self);

/* Starts from a quest's reward, and offers to replace it. */
void sw_design_view_open (SwDesignView *self, const SwRewardUse *use);

G_END_DECLS
