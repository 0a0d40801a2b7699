/* A graph to look at: named boxes, arrows between them, and an automatic layout.
 *
 * Each group is a frame. Its trunk runs down the left in the order given, and every other node
 * hangs beside the last of the nodes that lead to it, in that node's frame. Arrows run in the gaps
 * between rows and columns. */

#pragma once

#include "core/sw-codes.h"

G_BEGIN_DECLS

/* What a node's colour says. */
typedef enum
{
  SW_TONE_PLAIN,
  SW_TONE_MAIN,
  SW_TONE_HEADING,
  SW_TONE_ABSENT,
  SW_TONE_GOOD,
  SW_TONE_BAD,
  SW_TONE_UNSURE,
} SwTone;

typedef struct
{
  double x;
  double y;
} SwPoint;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} SwBox;

typedef struct
{
  char *title;
  gboolean has_heading; /* its first node shows the title too */
  SwBox box;            /* without a size when all its nodes hang elsewhere */
} SwGraphGroup;

/* The graph frees the strings. */
typedef struct
{
  char *id;
  char *title;
  char *detail; /* a second line; may be NULL */
  SwTone tone;
  guint n_problems;
  SwSeverity severity; /* of the worst */

  SwGraphGroup *group;
  gboolean is_trunk;
  guint index;
  SwBox box;
} SwGraphNode;

typedef struct
{
  const SwGraphNode *from;
  const SwGraphNode *to;
  gboolean is_optional; /* one of several ways */
  gboolean is_branch;   /* the one that decided where @to lies */
  gboolean is_implied;  /* by a longer way between the two, so it need not always be drawn */
  SwPoint route[5];
  guint route_length;
} SwGraphEdge;

typedef struct
{
  GPtrArray *groups;
  GPtrArray *nodes;
  GArray *edges;
  double width;
  double height;

  /*< private >*/
  GHashTable *by_id;
} SwGraph;

SwGraph *sw_graph_new (void);
void sw_graph_free (SwGraph *self);

SwGraphGroup *sw_graph_add_group (SwGraph *self, const char *title);

/* Takes @title. Returns: (transfer none): the node, for its other fields to be set. */
SwGraphNode *sw_graph_add_node (SwGraph *self, SwGraphGroup *group, const char *id, char *title);
void sw_graph_add_edge (SwGraph *self,
                        const SwGraphNode *from,
                        const SwGraphNode *to,
                        gboolean is_optional);

/* Sets every box and route. Cycles are allowed. */
void sw_graph_lay_out (SwGraph *self);

/* Returns: (nullable) */
SwGraphNode *sw_graph_find (const SwGraph *self, const char *id);
SwGraphNode *sw_graph_find_at (const SwGraph *self, SwPoint point);

/* Returns: (nullable): where an arrow key leads from @node; @direction is one step along an axis.
 */
SwGraphNode *
sw_graph_find_neighbor (const SwGraph *self, const SwGraphNode *node, SwPoint direction);

gboolean sw_box_overlaps (const SwBox *a, const SwBox *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGraph, sw_graph_free)

G_END_DECLS
