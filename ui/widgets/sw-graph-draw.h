/* How a graph looks. */

#pragma once

#include "core/sw-graph.h"
#include "widgets/sw-paint.h"

G_BEGIN_DECLS

/* Below this zoom, nodes are drawn without their texts. */
#define SW_GRAPH_LEGIBLE_ZOOM 0.42

typedef struct
{
  const SwGraph *graph;
  SwBox visible; /* in the graph's units */
  double zoom;
  const SwGraphNode *selected; /* these two may be NULL */
  const SwGraphNode *hovered;
} SwGraphScene;

void sw_graph_draw (const SwGraphScene *scene, SwPaint *paint);

G_END_DECLS
