/* The research tree and the breeding recipes as a graph. A node's id is its entry's. */

#pragma once

#include "core/sw-graph.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* Returns: (transfer full): laid out. */
SwGraph *sw_zoo_graph_new (const SwContent *content);

G_END_DECLS
