/* An economy's chart and findings. */

#pragma once

#include "analysis/economy/sw-economy.h"
#include "widgets/sw-ui.h"

G_BEGIN_DECLS

#define SW_TYPE_ECONOMY_OVERVIEW (sw_economy_overview_get_type ())
G_DECLARE_FINAL_TYPE (SwEconomyOverview, sw_economy_overview, SW, ECONOMY_OVERVIEW, GtkBox)

/* Both must live until the next call.
 * @saved: (nullable): the same players in the zoo as it is saved */
void sw_economy_overview_show (SwEconomyOverview *self,
                               const SwEconomy *economy,
                               const SwEconomy *saved);

G_END_DECLS
