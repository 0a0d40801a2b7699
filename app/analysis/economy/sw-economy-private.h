#pragma once

#include "analysis/economy/sw-bot.h"
#include "analysis/economy/sw-economy.h"

G_BEGIN_DECLS

/* sw-economy-findings.c */
void sw_economy_mark_reachable (SwEconomy *self, const SwStrategy *strategy);
void sw_economy_add_findings (SwEconomy *self);
void sw_economy_add_finding (SwEconomy *self,
                             SwFindingKind kind,
                             const SwThing *thing,
                             const char *format,
                             ...) G_GNUC_PRINTF (4, 5);

/* sw-economy-loops.c */
void sw_economy_find_loops (SwEconomy *self);

/* Sorts @values. NaN counts as no value, and is the answer when there is none. */
double sw_economy_get_percentile (double *values, guint n_values, double fraction);

G_END_DECLS
