#pragma once

#include "analysis/economy/sw-bot.h"
#include "analysis/economy/sw-economy.h"

G_BEGIN_DECLS

/* Returns: the player @index before their first day. @script: (nullable) */
SwBot *sw_economy_new_bot (const SwEconomy *self,
                           const SwStrategy *strategy,
                           guint index,
                           GString *script);

/* sw-economy-accounts.c */
void sw_economy_keep_books (SwEconomy *self, const SwStrategy *strategy, GCancellable *cancellable);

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

/* What a roll for @species pays an owner on average, and the least that its items cost in shops. */
double sw_species_get_roll_pay (const SwSpecies *self);
double sw_species_get_roll_price (const SwSpecies *self, const SwZooRules *rules);

/* Returns: the least that the animals for @contract cost to breed; infinite if none can be. */
double sw_contract_get_breeding_cost (const SwContract *self, const SwZooRules *rules);

/* Sorts @values. NaN counts as no value, and is the answer when there is none. */
double sw_economy_get_percentile (double *values, guint n_values, double fraction);

G_END_DECLS
