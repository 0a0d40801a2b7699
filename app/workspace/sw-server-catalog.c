#include "workspace/sw-server-catalog.h"

#include "dmz/config/sw-settings.h"

SwCatalog *
sw_server_catalog_new (const SwRules *rules, const SwAssets *assets, const SwSnapshot *snapshot)
{
  SwCatalog *catalog = sw_catalog_new (rules);

  sw_server_catalog_add_assets (catalog, rules, assets);
  sw_settings_declare (catalog, snapshot, rules);

  return catalog;
}
