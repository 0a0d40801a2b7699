/* The buttons that zoom a graph, and its zoom level. */

#pragma once

#include "widgets/sw-graph-view.h"

G_BEGIN_DECLS

#define SW_TYPE_ZOOM_TOOLS (sw_zoom_tools_get_type ())
G_DECLARE_FINAL_TYPE (SwZoomTools, sw_zoom_tools, SW, ZOOM_TOOLS, GtkBox)

/* Call it once. @view has to live as long as @self. */
void sw_zoom_tools_set_view (SwZoomTools *self, SwGraphView *view);

G_END_DECLS
