#pragma once

#include "core/sw-catalog.h"

G_BEGIN_DECLS

void sw_catalog_load_built_in (SwCatalog *self, const SwRules *rules);

G_END_DECLS
