#include "core/sw-graph.h"

#include <math.h>

static void
group_free (gpointer data)
{
  g_free (((SwGraphGroup *) data)->title);
  g_free (data);
}

static void
node_free (gpointer data)
{
  SwGraphNode *node = data;

  g_free (node->id);
  g_free (node->title);
  g_free (node->detail);
  g_free (node);
}

SwGraph *
sw_graph_new (void)
{
  SwGraph *self = g_new0 (SwGraph, 1);

  self->groups = g_ptr_array_new_with_free_func (group_free);
  self->nodes = g_ptr_array_new_with_free_func (node_free);
  self->edges = g_array_new (FALSE, FALSE, sizeof (SwGraphEdge));
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

void
sw_graph_free (SwGraph *self)
{
  g_hash_table_unref (self->by_id);
  g_array_unref (self->edges);
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->groups);
  g_free (self);
}

SwGraphGroup *
sw_graph_add_group (SwGraph *self, const char *title)
{
  SwGraphGroup *group = g_new0 (SwGraphGroup, 1);

  group->title = g_strdup (title);
  g_ptr_array_add (self->groups, group);

  return group;
}

SwGraphNode *
sw_graph_add_node (SwGraph *self, SwGraphGroup *group, const char *id, char *title)
{
  SwGraphNode *node = g_new0 (SwGraphNode, 1);

  node->id = g_strdup (id);
  node->title = title;
  node->group = group;
  node->index = self->nodes->len;
  g_ptr_array_add (self->nodes, node);
  g_hash_table_insert (self->by_id, node->id, node);

  return node;
}

void
sw_graph_add_edge (SwGraph *self,
                   const SwGraphNode *from,
                   const SwGraphNode *to,
                   gboolean is_optional)
{
  SwGraphEdge edge = { from, to, is_optional };

  g_return_if_fail (from != NULL && to != NULL);

  g_array_append_val (self->edges, edge);
}

SwGraphNode *
sw_graph_find (const SwGraph *self, const char *id)
{
  return id != NULL ? g_hash_table_lookup (self->by_id, id) : NULL;
}

gboolean
sw_box_overlaps (const SwBox *a, const SwBox *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
         b->y < a->y + a->height;
}

SwGraphNode *
sw_graph_find_at (const SwGraph *self, SwPoint point)
{
  for (guint i = 0; i < self->nodes->len; i++)
    {
      SwGraphNode *node = self->nodes->pdata[i];

      if (sw_box_overlaps (&node->box, &(SwBox){ point.x, point.y }))
        return node;
    }

  return NULL;
}

SwGraphNode *
sw_graph_find_neighbor (const SwGraph *self, const SwGraphNode *node, SwPoint direction)
{
  SwGraphNode *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < self->nodes->len; i++)
    {
      SwGraphNode *other = self->nodes->pdata[i];
      double dx = other->box.x - node->box.x;
      double dy = other->box.y - node->box.y;
      double ahead = dx * direction.x + dy * direction.y;

      /* Up and down keep to a column for as long as it has nodes. */
      double cost = ahead + fabs (dx * direction.y) * 100 + fabs (dy * direction.x) * 2;

      if (ahead > 0 && cost < least)
        {
          nearest = other;
          least = cost;
        }
    }

  return nearest;
}
