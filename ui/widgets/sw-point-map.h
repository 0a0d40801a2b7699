/* Numbered places in the world, seen from above.
 *
 * Signals:
 *   picked (guint index) */

#pragma once

#include "core/sw-graph.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_POINT_MAP (sw_point_map_get_type ())
G_DECLARE_FINAL_TYPE (SwPointMap, sw_point_map, SW, POINT_MAP, GtkWidget)

typedef enum
{
  SW_POINTS_APART,
  SW_POINTS_JOINED, /* a line runs through them in order */
} SwPointStyle;

GtkWidget *sw_point_map_new (SwPointStyle style);

/* @points: (element-type SwPoint): the world's x and z
 * @radius: in blocks, of the circle around each; more than 0 */
void sw_point_map_set_points (SwPointMap *self, GArray *points, double radius);

/* @names: one for each point, shown in place of its number */
void sw_point_map_take_names (SwPointMap *self, GStrv names);

G_END_DECLS
