#include "widgets/sw-point-map.h"

#include "widgets/sw-paint.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 180
#define MARGIN 24.0
#define DOT_RADIUS 9
#define MAX_SCALE_BAR 150

struct _SwPointMap
{
  GtkWidget parent_instance;

  SwPointStyle style;
  GArray *points;
  GStrv names; /* may be NULL */
  double radius;
};

G_DEFINE_FINAL_TYPE (SwPointMap, sw_point_map, GTK_TYPE_WIDGET)

static guint picked_signal;

typedef struct
{
  double scale;
  double x;
  double y;
} Projection;

static Projection
fit (SwPointMap *self)
{
  const SwPoint *points = (const SwPoint *) self->points->data;
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double left = INFINITY;
  double right = -INFINITY;
  double top = INFINITY;
  double bottom = -INFINITY;
  double scale;

  for (guint i = 0; i < self->points->len; i++)
    {
      left = MIN (left, points[i].x - self->radius);
      right = MAX (right, points[i].x + self->radius);
      top = MIN (top, points[i].y - self->radius);
      bottom = MAX (bottom, points[i].y + self->radius);
    }

  scale =
      MIN (MAX (width - 2 * MARGIN, 1) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top));

  return (Projection){ scale, (width - scale * (left + right)) / 2,
                       (HEIGHT - scale * (top + bottom)) / 2 };
}

static void
draw_dot (SwPaint *paint, SwPoint at, double reach)
{
  sw_paint_use_rgba (paint, &paint->accent, 0.15);
  cairo_arc (paint->cr, at.x, at.y, reach, 0, 2 * G_PI);
  cairo_fill (paint->cr);

  sw_paint_use_rgba (paint, &paint->accent, 1);
  cairo_arc (paint->cr, at.x, at.y, DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill (paint->cr);
}

static void
draw_number (SwPaint *paint, SwPoint at, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  sw_paint_use_rgba (paint, &paint->background, 1);
  sw_paint_set_text (paint, number, 0);
  sw_paint_show_text (paint, at.x, at.y, 0.5, 0.5);
  cairo_new_path (paint->cr);
}

static SwPoint
project (SwPointMap *self, const Projection *view, guint index)
{
  SwPoint point = g_array_index (self->points, SwPoint, index);

  return (SwPoint){ view->x + view->scale * point.x, view->y + view->scale * point.y };
}

/* Dots that cover each other share one label, which the first of them has. */
static void
draw_name (SwPointMap *self, SwPaint *paint, const Projection *view, guint index)
{
  g_autoptr (GString) label = g_string_new (NULL);
  SwPoint at = project (self, view, index);

  for (guint i = 0; i < self->points->len; i++)
    {
      SwPoint other = project (self, view, i);

      if (hypot (other.x - at.x, other.y - at.y) >= 2 * DOT_RADIUS)
        continue;
      if (i < index)
        return;
      g_string_append_printf (label, label->len > 0 ? ", %s" : "%s", self->names[i]);
    }

  sw_paint_use_ink (paint, 1);
  sw_paint_set_text (paint, label->str, 0);
  sw_paint_show_text (paint, at.x, at.y + DOT_RADIUS, 0.5, 0);
  cairo_new_path (paint->cr);
}

static void
draw_scale (SwPaint *paint, const Projection *view)
{
  guint blocks = 1;
  g_autofree char *label = NULL;

  while (blocks < G_MAXUINT / 10 && blocks * 10 * view->scale <= MAX_SCALE_BAR)
    blocks *= 10;
  label = g_strdup_printf (ngettext ("%u block", "%u blocks", blocks), blocks);

  sw_paint_use_ink (paint, 0.55);
  sw_paint_set_text (paint, label, 0);
  sw_paint_show_text (paint, 0, HEIGHT - 4, 0, 1);
  cairo_new_path (paint->cr);
  cairo_rectangle (paint->cr, 0, HEIGHT - 2, blocks * view->scale, 2);
  cairo_fill (paint->cr);
}

static void
sw_point_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwPointMap *self = SW_POINT_MAP (widget);
  const SwPoint *points = (const SwPoint *) self->points->data;
  Projection view = fit (self);
  g_auto (SwPaint) paint = { 0 };

  sw_paint_init (&paint, widget, snapshot, 0.8);
  sw_paint_use_ink (&paint, 0.55);
  sw_paint_set_text (&paint, _ ("↑ North"), 0);
  sw_paint_show_text (&paint, 0, 0, 0, 0);
  cairo_new_path (paint.cr);
  if (self->points->len > 0)
    draw_scale (&paint, &view);

  for (guint i = 0; self->style == SW_POINTS_JOINED && i < self->points->len; i++)
    cairo_line_to (paint.cr, view.x + view.scale * points[i].x, view.y + view.scale * points[i].y);
  sw_paint_use_rgba (&paint, &paint.accent, 0.7);
  cairo_set_line_width (paint.cr, 2);
  cairo_set_dash (paint.cr, (double[]){ 5, 4 }, 2, 0);
  cairo_stroke (paint.cr);

  for (guint i = self->points->len; i-- > 0;)
    {
      /* Around named points, the radius is only room for the name. */
      draw_dot (&paint, project (self, &view, i),
                self->names != NULL ? 0 : view.scale * self->radius);
      if (self->names != NULL)
        draw_name (self, &paint, &view, i);
      else
        draw_number (&paint, project (self, &view, i), i);
    }
}

static void
pick_nearest (SwPointMap *self, int n_presses, double x, double y)
{
  Projection view = fit (self);
  double least = 3 * DOT_RADIUS;
  guint nearest = G_MAXUINT;

  for (guint i = 0; i < self->points->len; i++)
    {
      SwPoint at = project (self, &view, i);
      double distance = hypot (at.x - x, at.y - y);

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }

  if (nearest != G_MAXUINT)
    g_signal_emit (self, picked_signal, 0, nearest);
}

static void
sw_point_map_finalize (GObject *object)
{
  g_strfreev (SW_POINT_MAP (object)->names);
  g_array_unref (SW_POINT_MAP (object)->points);

  G_OBJECT_CLASS (sw_point_map_parent_class)->finalize (object);
}

static void
sw_point_map_class_init (SwPointMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_point_map_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_point_map_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new ("picked", SW_TYPE_POINT_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sw_point_map_init (SwPointMap *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (pick_nearest), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  self->points = g_array_new (FALSE, FALSE, sizeof (SwPoint));
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"),
                                  -1);
  sw_paint_follow_style (GTK_WIDGET (self));
}

GtkWidget *
sw_point_map_new (SwPointStyle style)
{
  SwPointMap *self = g_object_new (SW_TYPE_POINT_MAP, NULL);

  self->style = style;

  return GTK_WIDGET (self);
}

void
sw_point_map_set_points (SwPointMap *self, GArray *points, double radius)
{
  g_return_if_fail (SW_IS_POINT_MAP (self));

  g_array_unref (self->points);
  self->points = g_array_ref (points);
  g_clear_pointer (&self->names, g_strfreev);
  self->radius = radius;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sw_point_map_take_names (SwPointMap *self, GStrv names)
{
  g_return_if_fail (g_strv_length (names) == self->points->len);

  g_strfreev (self->names);
  self->names = names;
}
