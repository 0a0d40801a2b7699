/* The catalogue of one server: the built-in ids, and those of its archives, config and NPCs. */

#pragma once

#include "core/sw-catalog.h"
#include "files/sw-snapshot.h"
#include "workspace/sw-assets.h"

G_BEGIN_DECLS

/* Returns: (transfer full) */
SwCatalog *
sw_server_catalog_new (const SwRules *rules, const SwAssets *assets, const SwSnapshot *snapshot);

/* The part of it that comes from @assets. */
void
sw_server_catalog_add_assets (SwCatalog *catalog, const SwRules *rules, const SwAssets *assets);

G_END_DECLS
