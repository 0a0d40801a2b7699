/* The columns and cells of the economy lab's tables. */

#pragma once

#include "analysis/economy/sw-economy.h"
#include "widgets/sw-table.h"

G_BEGIN_DECLS

/* @economy: where the economy to show is kept, which may be NULL; it must outlive @table */
void sw_economy_table_set_up (SwTable *table, SwEconomyTable kind, SwEconomy **economy);

/* Call it when the economy has changed.
 * @economy: (nullable) */
void sw_economy_table_update (SwTable *table, SwEconomyTable kind, const SwEconomy *economy);

G_END_DECLS
