#pragma once

#include "tycoon/game/sw-zoo-rules.h"

G_BEGIN_DECLS

/* Fills in the economy and all things from the zoo's entries. */
void sw_zoo_rules_compile (SwZooRules *self);

/* @size: of the kind's type
 * @entry: (nullable)
 * Returns: (transfer none): a new thing, named after @entry or else after @id. */
gpointer sw_zoo_rules_add (SwZooRules *self,
                           SwThingKind kind,
                           gsize size,
                           const char *id,
                           const SwTycoonEntry *entry);

/* Returns: (nullable): the item or the mob @id, added if it is new; NULL for a blank id. */
const SwThing *sw_zoo_rules_mention (SwZooRules *self, SwThingKind kind, const char *id);

G_END_DECLS
