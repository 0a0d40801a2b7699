/* The one graph widget: shows an SwGraph, inside a GtkScrolledWindow.
 *
 * Dragging pans; Ctrl and the wheel, a pinch, + and − zoom, and 0 fits; the arrow keys move between
 * nodes. The actions graph.zoom-in, graph.zoom-out and graph.fit do the same.
 *
 * Signals:
 *   activated (const char *id): a node was clicked, or Enter was pressed on it
 * Properties:
 *   zoom (read-only) */

#pragma once

#include "core/sw-graph.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_GRAPH_VIEW (sw_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (SwGraphView, sw_graph_view, SW, GRAPH_VIEW, GtkWidget)

/* Takes @graph, which is laid out. The zoom, the scroll position and the selection stay. */
void sw_graph_view_set_graph (SwGraphView *self, SwGraph *graph);

/* Returns: (transfer none): the graph; redraw the widget after changing a node's tone or texts. */
SwGraph *sw_graph_view_get_graph (SwGraphView *self);

/* Scrolls to the node @id if it is out of sight. @id: (nullable) */
void sw_graph_view_select (SwGraphView *self, const char *id);

/* Returns: (nullable) */
const char *sw_graph_view_get_selected (SwGraphView *self);

double sw_graph_view_get_zoom (SwGraphView *self);

G_END_DECLS
