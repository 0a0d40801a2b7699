#pragma once

#include "items/sw-item-design.h"
#include "items/sw-syntax-private.h"

G_BEGIN_DECLS

#define SW_CONFIGURED_MARK "ForgeData/dmz_stats_configured"

gboolean sw_item_design_sets_fighting_stats (const SwItemDesign *self);

G_END_DECLS
