#include "core/sw-graph.h"

#include <math.h>

#define NODE_WIDTH 208.0
#define NODE_HEIGHT 44.0
#define COLUMN_GAP 40.0
#define ROW_GAP 16.0
#define COLUMN (NODE_WIDTH + COLUMN_GAP)
#define ROW (NODE_HEIGHT + ROW_GAP)
#define PADDING 28.0
#define FRAME_GAP 32.0

/* Past this many rows, a frame goes on in a further strip beside the first. */
#define MAX_ROWS 56

/* Frames wrap into shelves once a shelf is wider than this, or than a screen's shape asks for. */
#define MIN_SHELF_WIDTH (24 * COLUMN)
#define SCREEN_SHAPE 2.0

typedef struct _Place Place;

struct _Place
{
  SwGraphNode *node;
  GSList *incoming; /* of SwGraphEdge */
  guint rank;       /* the longest way to it, from 1; 0 before it is known */
  gboolean is_open; /* while its rank is being worked out */

  const GSList *unranked; /* meanwhile, the rest of @incoming */
  Place *waiter;          /* and who waits for it */
  Place *jump;            /* some way back along the latest edges, to search them quickly */
  SwGraphEdge *latest;    /* the last stretch of that way */
  SwGraphEdge *branch;    /* the same, but NULL in a trunk */
  GQueue children;        /* of Place */
  guint column;
};

typedef struct
{
  GQueue roots; /* of Place */
  GPtrArray *nodes;
  guint n_columns;
  guint n_rows;
} Frame;

/* Returns: (nullable): the place that @place certainly comes right after. */
static Place *
get_predecessor (Place *places, const Place *place)
{
  return place->latest != NULL && !place->latest->is_optional ? &places[place->latest->from->index]
                                                              : NULL;
}

static Place *
open_place (Place *place, Place *waiter)
{
  place->is_open = TRUE;
  place->rank = 1;
  place->unranked = place->incoming;
  place->waiter = waiter;

  return place;
}

/* Two jumps of equal length merge into one, so any place behind is a few jumps away. */
static Place *
close_place (Place *places, Place *place)
{
  Place *before = get_predecessor (places, place);

  place->is_open = FALSE;
  place->jump = before != NULL ? before : place;
  if (before != NULL &&
      before->rank - before->jump->rank == before->jump->rank - before->jump->jump->rank)
    place->jump = before->jump->jump;

  return place->waiter;
}

/* Ranks what leads to @first before it, and picks the edge from the latest of those. */
static void
choose_branches (Place *places, Place *first)
{
  for (Place *place = open_place (first, NULL); place != NULL;)
    {
      SwGraphEdge *edge = place->unranked != NULL ? place->unranked->data : NULL;
      Place *source = edge != NULL ? &places[edge->from->index] : NULL;

      if (source == NULL || source->rank == 0)
        {
          place = source == NULL ? close_place (places, place) : open_place (source, place);
          continue;
        }

      /* An edge from an open place closes a cycle. */
      if (!source->is_open && source->rank >= place->rank)
        {
          place->rank = source->rank + 1;
          place->latest = edge;
          place->branch = place->node->is_trunk ? NULL : edge;
        }
      place->unranked = place->unranked->next;
    }
}

/* Returns: the first row below @root and all that hangs from it. */
static guint
arrange (Frame *frame, Place *root, guint column, guint row)
{
  GQueue waiting = G_QUEUE_INIT;

  root->column = column;
  for (Place *place = root; place != NULL; place = g_queue_pop_head (&waiting))
    {
      /* A chain without forks goes down rather than out. */
      gboolean goes_down = place->branch != NULL && place->children.length == 1;

      place->node->box = (SwBox){ place->column * COLUMN, row * ROW, NODE_WIDTH, NODE_HEIGHT };
      g_ptr_array_add (frame->nodes, place->node);
      frame->n_columns = MAX (frame->n_columns, place->column + 1);
      row += goes_down || place->children.length == 0;

      for (const GList *l = place->children.tail; l != NULL; l = l->prev)
        {
          ((Place *) l->data)->column = place->column + !goes_down;
          g_queue_push_head (&waiting, l->data);
        }
    }

  return row;
}

static void
arrange_frame (Frame *frame)
{
  guint column = 0;
  guint row = 0;

  for (const GList *l = frame->roots.head; l != NULL; l = l->next)
    {
      if (row >= MAX_ROWS)
        {
          column = frame->n_columns;
          row = 0;
        }

      row = arrange (frame, l->data, column, row);
      frame->n_rows = MAX (frame->n_rows, row);
    }
}

static void
move_frame (Frame *frame, SwGraphGroup *group, SwPoint corner)
{
  group->box.x = corner.x;
  group->box.y = corner.y;

  for (guint i = 0; i < frame->nodes->len; i++)
    {
      SwGraphNode *node = frame->nodes->pdata[i];

      node->group = group;
      node->box.x += corner.x + PADDING;
      node->box.y += corner.y + PADDING;
    }
}

static void
shelve_frames (SwGraph *graph, GHashTable *frames)
{
  SwPoint corner = { FRAME_GAP, FRAME_GAP };
  double shelf_width = 0;

  for (guint i = 0; i < graph->groups->len; i++)
    {
      SwGraphGroup *group = graph->groups->pdata[i];
      Frame *frame = g_hash_table_lookup (frames, group);

      arrange_frame (frame);
      group->box = (SwBox){ 0 };
      if (frame->n_rows > 0)
        group->box = (SwBox){ 0, 0, frame->n_columns * COLUMN - COLUMN_GAP + 2 * PADDING,
                              frame->n_rows * ROW - ROW_GAP + 2 * PADDING };
      shelf_width += group->box.width * group->box.height;
    }

  shelf_width = MAX (sqrt (shelf_width * SCREEN_SHAPE), MIN_SHELF_WIDTH);
  graph->width = graph->height = 0;
  for (guint i = 0; i < graph->groups->len; i++)
    {
      SwGraphGroup *group = graph->groups->pdata[i];

      if (group->box.width == 0)
        continue;
      if (corner.x > shelf_width)
        corner = (SwPoint){ FRAME_GAP, graph->height + FRAME_GAP };

      move_frame (g_hash_table_lookup (frames, group), group, corner);
      corner.x += group->box.width + FRAME_GAP;
      graph->width = MAX (graph->width, corner.x);
      graph->height = MAX (graph->height, corner.y + group->box.height + FRAME_GAP);
    }
}

static void
add_turn (SwGraphEdge *edge, double x, double y)
{
  edge->route[edge->route_length++] = (SwPoint){ x, y };
}

static gboolean
follows_in_trunk (const SwGraphEdge *edge)
{
  return edge->from->is_trunk && edge->to->is_trunk && edge->from->group == edge->to->group &&
         edge->to->index == edge->from->index + 1;
}

static void
route (SwGraphEdge *edge)
{
  const SwBox *from = &edge->from->box;
  const SwBox *to = &edge->to->box;
  double arrival = to->y + NODE_HEIGHT / 2;

  edge->is_branch |= follows_in_trunk (edge);
  edge->route_length = 0;

  if (edge->is_branch && from->x == to->x)
    {
      add_turn (edge, from->x + NODE_WIDTH / 2, from->y + NODE_HEIGHT);
      add_turn (edge, to->x + NODE_WIDTH / 2, to->y);
      return;
    }

  if (edge->is_branch && !edge->to->is_trunk)
    {
      add_turn (edge, from->x + NODE_WIDTH, from->y + NODE_HEIGHT / 2);
      add_turn (edge, to->x - COLUMN_GAP * 0.65, from->y + NODE_HEIGHT / 2);
      add_turn (edge, to->x - COLUMN_GAP * 0.65, arrival);
    }
  else
    {
      double departure = from->x + NODE_WIDTH * (to->x > from->x ? 0.75 : 0.25);

      arrival -= NODE_HEIGHT / 4;
      add_turn (edge, departure, from->y + NODE_HEIGHT);
      add_turn (edge, departure, from->y + NODE_HEIGHT + ROW_GAP / 2);
      add_turn (edge, to->x - COLUMN_GAP * 0.4, from->y + NODE_HEIGHT + ROW_GAP / 2);
      add_turn (edge, to->x - COLUMN_GAP * 0.4, arrival);
    }

  add_turn (edge, to->x, arrival);
}

static gboolean
is_implied (Place *places, const SwGraphEdge *edge)
{
  const Place *source = &places[edge->from->index];
  const Place *place = &places[edge->to->index];

  if (place == source || place->latest == edge)
    return FALSE;

  while (place->rank > source->rank && get_predecessor (places, place) != NULL)
    place = place->jump->rank >= source->rank ? place->jump : get_predecessor (places, place);

  return place == source;
}

static void
frame_free (gpointer data)
{
  Frame *frame = data;

  g_queue_clear (&frame->roots);
  g_ptr_array_unref (frame->nodes);
  g_free (frame);
}

static void
grow_trees (SwGraph *graph, Place *places, GHashTable *frames)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    places[i].node = graph->nodes->pdata[i];

  for (guint i = graph->edges->len; i-- > 0;)
    {
      SwGraphEdge *edge = &g_array_index (graph->edges, SwGraphEdge, i);

      edge->is_branch = FALSE;
      places[edge->to->index].incoming = g_slist_prepend (places[edge->to->index].incoming, edge);
    }

  for (Place *place = places; place < places + graph->nodes->len; place++)
    {
      Frame *frame = g_hash_table_lookup (frames, place->node->group);

      if (place->rank == 0)
        choose_branches (places, place);

      if (place->branch == NULL)
        g_queue_push_tail (&frame->roots, place);
      else
        {
          place->branch->is_branch = TRUE;
          g_queue_push_tail (&places[place->branch->from->index].children, place);
        }
    }
}

void
sw_graph_lay_out (SwGraph *self)
{
  g_autoptr (GHashTable) frames = g_hash_table_new_full (NULL, NULL, NULL, frame_free);
  g_autofree Place *places = g_new0 (Place, self->nodes->len + 1);

  for (guint i = 0; i < self->groups->len; i++)
    {
      Frame *frame = g_new0 (Frame, 1);

      frame->nodes = g_ptr_array_new ();
      g_hash_table_insert (frames, self->groups->pdata[i], frame);
    }

  grow_trees (self, places, frames);
  shelve_frames (self, frames);

  for (guint i = 0; i < self->edges->len; i++)
    {
      SwGraphEdge *edge = &g_array_index (self->edges, SwGraphEdge, i);

      route (edge);
      edge->is_implied = !edge->is_branch && is_implied (places, edge);
    }

  for (guint i = 0; i < self->nodes->len; i++)
    {
      g_slist_free (places[i].incoming);
      g_queue_clear (&places[i].children);
    }
}
