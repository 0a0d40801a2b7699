#include "widgets/sw-graph-draw.h"

#define CORNER 9.0
#define INSET 11.0
#define BADGE_RADIUS 9.0
#define DETAIL_SCALE 0.86
#define DETAIL_ZOOM 0.66

static const double dashes[] = { 5, 4 };

/* A verdict has a sign as well as a colour. */
static const struct
{
  SwColor color;
  double tint;
  const char *sign;
} tones[] = {
  [SW_TONE_PLAIN] = { SW_COLOR_GREY, 0 },           [SW_TONE_MAIN] = { SW_COLOR_BLUE, 0.12 },
  [SW_TONE_HEADING] = { SW_COLOR_BLUE, 1 },         [SW_TONE_ABSENT] = { SW_COLOR_GREY, 0.12 },
  [SW_TONE_GOOD] = { SW_COLOR_GREEN, 0.16, "✓" },   [SW_TONE_BAD] = { SW_COLOR_RED, 0.18, "✗" },
  [SW_TONE_UNSURE] = { SW_COLOR_YELLOW, 0.2, "?" },
};

static void
add_box (SwPaint *paint, const SwBox *box, double outset, double radius)
{
  sw_paint_rounded_box (paint, box->x - outset, box->y - outset, box->width + 2 * outset,
                        box->height + 2 * outset, radius + outset);
}

static gboolean
is_edge_visible (const SwGraphScene *scene, const SwGraphEdge *edge)
{
  const SwBox *from = &edge->from->box;
  const SwBox *to = &edge->to->box;
  SwBox bounds = { MIN (from->x, to->x) - from->height, MIN (from->y, to->y),
                   fabs (from->x - to->x) + from->width + from->height,
                   fabs (from->y - to->y) + 2 * from->height };

  return sw_box_overlaps (&bounds, &scene->visible);
}

static SwPoint
step_towards (SwPoint from, SwPoint to, double distance)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double part = length > 0 ? MIN (distance / length, 0.5) : 0;

  return (SwPoint){ from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part };
}

static void
draw_edge (const SwGraphScene *scene, SwPaint *paint, const SwGraphEdge *edge)
{
  const SwPoint *route = edge->route;
  SwPoint tip = route[edge->route_length - 1];
  SwPoint neck = step_towards (tip, route[edge->route_length - 2], 7);

  cairo_move_to (paint->cr, route[0].x, route[0].y);
  for (guint i = 1; i + 1 < edge->route_length; i++)
    {
      SwPoint before = step_towards (route[i], route[i - 1], 6);
      SwPoint after = step_towards (route[i], route[i + 1], 6);

      cairo_line_to (paint->cr, before.x, before.y);
      cairo_curve_to (paint->cr, route[i].x, route[i].y, route[i].x, route[i].y, after.x, after.y);
    }
  cairo_line_to (paint->cr, neck.x, neck.y);
  cairo_set_dash (paint->cr, dashes, edge->is_optional ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (paint->cr);

  if (scene->zoom < SW_GRAPH_LEGIBLE_ZOOM)
    return;

  cairo_move_to (paint->cr, tip.x, tip.y);
  cairo_line_to (paint->cr, neck.x + (tip.y - neck.y) * 0.6, neck.y - (tip.x - neck.x) * 0.6);
  cairo_line_to (paint->cr, neck.x - (tip.y - neck.y) * 0.6, neck.y + (tip.x - neck.x) * 0.6);
  cairo_fill (paint->cr);
}

/* Lines are opaque, so that those that share a stretch do not darken it. */
static void
use_line_color (SwPaint *paint, double strength)
{
  double ink = MIN (strength * paint->contrast, 1);
  double level = paint->is_dark ? 0.18 + 0.82 * ink : 0.95 * (1 - ink);

  cairo_set_source_rgb (paint->cr, level, level, level);
}

static void
draw_edges (const SwGraphScene *scene, SwPaint *paint)
{
  enum
  {
    DETOURS,
    BRANCHES,
    LIT,
    N_LAYERS
  };
  const SwGraphNode *lit = scene->hovered != NULL ? scene->hovered : scene->selected;

  for (guint layer = DETOURS; layer < N_LAYERS; layer++)
    {
      cairo_set_line_width (paint->cr,
                            MAX (layer == LIT ? 2.2 : 1.4, (layer == LIT ? 2 : 0.7) / scene->zoom));
      if (layer == LIT)
        sw_paint_use_rgba (paint, &paint->accent, 1);
      else
        use_line_color (paint, layer == BRANCHES ? 0.42 : 0.2);

      for (guint i = 0; i < scene->graph->edges->len; i++)
        {
          const SwGraphEdge *edge = &g_array_index (scene->graph->edges, SwGraphEdge, i);
          guint own_layer = edge->from == lit || edge->to == lit ? LIT
                            : edge->is_branch                    ? BRANCHES
                                                                 : DETOURS;

          if (own_layer == layer && (layer == LIT || !edge->is_implied) &&
              is_edge_visible (scene, edge))
            draw_edge (scene, paint, edge);
        }
    }

  cairo_set_dash (paint->cr, NULL, 0, 0);
}

static void
use_text_color (SwPaint *paint, const SwGraphNode *node, double alpha)
{
  if (node->tone == SW_TONE_HEADING)
    cairo_set_source_rgb (paint->cr, !paint->is_dark, !paint->is_dark, !paint->is_dark);
  else
    sw_paint_use_ink (paint, node->tone == SW_TONE_ABSENT ? alpha * 0.7 : alpha);
}

static void
draw_texts (const SwGraphScene *scene, SwPaint *paint, const SwGraphNode *node)
{
  const char *sign = tones[node->tone].sign;
  g_autofree char *title =
      g_strconcat (sign != NULL ? sign : "", sign != NULL ? " " : "", node->title, NULL);
  gboolean has_detail = node->detail != NULL && scene->zoom >= DETAIL_ZOOM;
  double room = node->box.width - 2 * INSET;

  /* Far out, the title has the node to itself and grows a little. */
  double scale = scene->zoom < DETAIL_ZOOM ? 1.25 : 1;

  cairo_save (paint->cr);
  cairo_translate (paint->cr, node->box.x + INSET, node->box.y + node->box.height / 2);
  cairo_scale (paint->cr, scale, scale);
  use_text_color (paint, node, 1);
  sw_paint_set_text (paint, title, room / scale);
  sw_paint_show_text (paint, 0, 0, 0, has_detail ? 1 : 0.5);

  if (has_detail)
    {
      cairo_scale (paint->cr, DETAIL_SCALE, DETAIL_SCALE);
      use_text_color (paint, node, 0.65);
      sw_paint_set_text (paint, node->detail, room / DETAIL_SCALE);
      sw_paint_show_text (paint, 0, 2, 0, 0);
    }
  cairo_restore (paint->cr);
}

/* An error is a disc and a warning a diamond. They keep their size when the graph is far out. */
static void
draw_badge (const SwGraphScene *scene, SwPaint *paint, const SwGraphNode *node)
{
  gboolean is_error = node->severity == SW_SEVERITY_ERROR;
  double radius = MAX (BADGE_RADIUS, 4 / scene->zoom);
  g_autofree char *count =
      node->n_problems > 9 ? g_strdup ("!") : g_strdup_printf ("%u", node->n_problems);

  cairo_save (paint->cr);
  cairo_translate (paint->cr, node->box.x + node->box.width - 4, node->box.y + 4);
  cairo_save (paint->cr);
  cairo_rotate (paint->cr, G_PI_4);
  sw_paint_rounded_box (paint, -radius, -radius, 2 * radius, 2 * radius,
                        is_error ? radius : radius / 3);
  cairo_restore (paint->cr);
  sw_paint_use_color (paint, is_error ? SW_COLOR_RED : SW_COLOR_YELLOW, 1);
  cairo_fill (paint->cr);

  if (scene->zoom >= SW_GRAPH_LEGIBLE_ZOOM)
    {
      double level = is_error && !paint->is_dark;

      cairo_set_source_rgb (paint->cr, level, level, level);
      cairo_scale (paint->cr, DETAIL_SCALE, DETAIL_SCALE);
      sw_paint_set_text (paint, count, 0);
      sw_paint_show_text (paint, 0, 0, 0.5, 0.5);
    }
  cairo_restore (paint->cr);
}

static void
draw_node (const SwGraphScene *scene, SwPaint *paint, const SwGraphNode *node)
{
  SwColor color = tones[node->tone].color;

  /* Outlines and corners cannot be seen from afar, and thousands of them are slow. */
  if (scene->zoom < SW_GRAPH_LEGIBLE_ZOOM)
    {
      cairo_rectangle (paint->cr, node->box.x, node->box.y, node->box.width, node->box.height);
      sw_paint_use_color (paint, color, MIN (tones[node->tone].tint + 0.35, 1));
      cairo_fill (paint->cr);
      return;
    }

  add_box (paint, &node->box, 0, CORNER);
  sw_paint_use_rgba (paint, &paint->background, 1);
  cairo_fill_preserve (paint->cr);
  sw_paint_use_color (paint, color, tones[node->tone].tint);
  cairo_fill_preserve (paint->cr);
  sw_paint_use_color (paint, color, MIN ((node == scene->hovered ? 1 : 0.45) * paint->contrast, 1));
  cairo_set_line_width (paint->cr, 1);
  cairo_set_dash (paint->cr, dashes, node->tone == SW_TONE_ABSENT ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (paint->cr);
  cairo_set_dash (paint->cr, NULL, 0, 0);

  draw_texts (scene, paint, node);
}

static void
draw_frames (const SwGraphScene *scene, SwPaint *paint)
{
  for (guint i = 0; i < scene->graph->groups->len; i++)
    {
      const SwGraphGroup *group = scene->graph->groups->pdata[i];

      if (group->box.width > 0 && sw_box_overlaps (&group->box, &scene->visible))
        add_box (paint, &group->box, 0, 2 * CORNER);
    }

  sw_paint_use_ink (paint, 0.045);
  cairo_fill (paint->cr);
}

/* A frame's title keeps its size, and stays in sight while the frame scrolls by. */
static void
draw_frame_title (const SwGraphScene *scene, SwPaint *paint, const SwGraphGroup *group)
{
  double x = MAX (group->box.x - scene->visible.x, 0) * scene->zoom;
  double right = (group->box.x + group->box.width - scene->visible.x) * scene->zoom;
  double y = MAX ((group->box.y - scene->visible.y) * scene->zoom - 12, 4);
  graphene_size_t size;

  if (right - x < 4 * INSET || !sw_box_overlaps (&group->box, &scene->visible))
    return;

  if (group->has_heading && scene->zoom >= SW_GRAPH_LEGIBLE_ZOOM &&
      scene->visible.y < group->box.y + 5 * INSET)
    return;

  size = sw_paint_set_text (paint, group->title, right - x - 2 * INSET + 4);
  sw_paint_rounded_box (paint, floor (x) + 4.5, floor (y) + 0.5, size.width + 14, size.height + 6,
                        7);
  sw_paint_use_rgba (paint, &paint->background, 0.95);
  cairo_fill_preserve (paint->cr);
  sw_paint_use_ink (paint, 0.15);
  cairo_set_line_width (paint->cr, 1);
  cairo_stroke (paint->cr);
  sw_paint_use_ink (paint, 0.85);
  sw_paint_show_text (paint, x + INSET, y + 3, 0, 0);
}

void
sw_graph_draw (const SwGraphScene *scene, SwPaint *paint)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = 0; i < scene->graph->nodes->len; i++)
    if (sw_box_overlaps (&((SwGraphNode *) scene->graph->nodes->pdata[i])->box, &scene->visible))
      g_ptr_array_add (shown, scene->graph->nodes->pdata[i]);

  cairo_save (paint->cr);
  cairo_scale (paint->cr, scene->zoom, scene->zoom);
  cairo_translate (paint->cr, -scene->visible.x, -scene->visible.y);
  draw_frames (scene, paint);
  draw_edges (scene, paint);

  for (guint i = 0; i < shown->len; i++)
    draw_node (scene, paint, shown->pdata[i]);

  if (scene->selected != NULL)
    {
      add_box (paint, &scene->selected->box, 2, CORNER);
      sw_paint_use_rgba (paint, &paint->accent, gtk_widget_has_focus (paint->widget) ? 1 : 0.6);
      cairo_set_line_width (paint->cr, MAX (3, 2 / scene->zoom));
      cairo_stroke (paint->cr);
    }

  for (guint i = 0; i < shown->len; i++)
    if (((SwGraphNode *) shown->pdata[i])->n_problems > 0)
      draw_badge (scene, paint, shown->pdata[i]);
  cairo_restore (paint->cr);

  for (guint i = 0; i < scene->graph->groups->len; i++)
    draw_frame_title (scene, paint, scene->graph->groups->pdata[i]);
}
