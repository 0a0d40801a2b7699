#include "config.h"

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "widgets/sw-chart-private.h"

#include <glib/gi18n.h>

#define MARGIN 12.0
#define GAP 6.0
#define SWATCH 16.0
#define RING 9.0
#define DIM 0.65

static const double dashes[] = { 5, 5 };

static double
to_x (SwChart *self, double value)
{
  return sw_chart_scale_to_pixel (&self->scales[SW_AXIS_X], value);
}

static double
to_y (SwChart *self, double value)
{
  return sw_chart_scale_to_pixel (&self->scales[SW_AXIS_Y], value);
}

/* Where a point's line or dot goes. */
static double
get_level (const SwChartPlot *plot, const SwChartPoint *point)
{
  return plot->kind == SW_SERIES_STACKED_AREA ? point->high : point->y;
}

static char *
format_tick (SwChart *self, SwAxis axis, double value)
{
  if (self->axes[axis].format != NULL || (axis == SW_AXIS_X && self->n_categories > 0) ||
      fabs (value) < 1000 || self->scales[axis].max < 20000)
    return sw_chart_format (self, axis, value);

  return sw_number_format_briefly (value);
}

/* Returns: the smallest distance along x between two bars; 0 without bars. */
static double
get_bar_pitch (SwChart *self)
{
  double pitch = 0;

  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];

      for (guint j = 0; plot->kind == SW_SERIES_BARS && j < plot->length; j++)
        {
          double gap =
              plot->length > 1 ? plot->points[MAX (j, 1)].x - plot->points[MAX (j, 1) - 1].x : 1;

          if (gap > 0 && (pitch == 0 || gap < pitch))
            pitch = gap;
        }
    }

  return pitch;
}

static void
find_ranges (SwChart *self)
{
  SwChartScale *x = &self->scales[SW_AXIS_X];
  SwChartScale *y = &self->scales[SW_AXIS_Y];
  double reach = self->n_categories > 0 ? 0.5 : get_bar_pitch (self) / 2;

  sw_chart_scale_init (x, self->axes[SW_AXIS_X].logarithmic,
                       self->axes[SW_AXIS_X].whole_numbers || self->n_categories > 0);
  sw_chart_scale_init (y, self->axes[SW_AXIS_Y].logarithmic, self->axes[SW_AXIS_Y].whole_numbers);
  sw_chart_scale_include (y, 0);

  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];

      for (const SwChartPoint *point = plot->points; point < plot->points + plot->length; point++)
        {
          sw_chart_scale_include (x, point->x - reach);
          sw_chart_scale_include (x, point->x + reach);
          sw_chart_scale_include (y, point->low);
          sw_chart_scale_include (y, point->high);
        }
    }
}

static void
stroke_plot (SwPaint *paint, const SwChartPlot *plot)
{
  sw_paint_use_color (paint, plot->color, 1);
  cairo_set_line_width (paint->cr, 2);
  cairo_set_dash (paint->cr, dashes, plot->dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (paint->cr);
  cairo_set_dash (paint->cr, NULL, 0, 0);
}

static void
draw_swatch (SwPaint *paint, const SwChartPlot *plot, double x, double y)
{
  if (plot->kind == SW_SERIES_LINE || plot->kind == SW_SERIES_STEPS || plot->dashed)
    {
      cairo_move_to (paint->cr, x, round (y));
      cairo_rel_line_to (paint->cr, SWATCH, 0);
      stroke_plot (paint, plot);
      return;
    }

  sw_paint_use_color (paint, plot->color, 1);
  sw_paint_rounded_box (paint, x + 3, y - 5, 10, 10, plot->kind == SW_SERIES_DOTS ? 5 : 2);
  cairo_fill (paint->cr);
}

/* The y axis's title and the legend share the top. Returns: the y below them. */
static double
draw_heading (SwChart *self, SwPaint *paint, double width)
{
  const char *title = self->axes[SW_AXIS_Y].title;
  graphene_size_t size = sw_paint_set_text (paint, title, width - 2 * MARGIN);
  double x = MARGIN + (title != NULL ? size.width + 2 * MARGIN : 0);
  double y = MARGIN + size.height / 2;

  sw_paint_use_ink (paint, DIM);
  sw_paint_show_text (paint, MARGIN, y, 0, 0.5);

  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];

      if (plot->label == NULL)
        continue;

      size = sw_paint_set_text (paint, plot->label, width - 2 * MARGIN - SWATCH - GAP);
      if (x > MARGIN && x + SWATCH + GAP + size.width > width - MARGIN)
        {
          x = MARGIN;
          y += size.height + 2;
        }

      draw_swatch (paint, plot, x, y);
      sw_paint_use_ink (paint, 1);
      sw_paint_show_text (paint, x + SWATCH + GAP, y, 0, 0.5);
      x += SWATCH + GAP + size.width + 1.5 * MARGIN;
    }

  return y + size.height + GAP;
}

static void
draw_rule (SwChart *self, SwPaint *paint, SwAxis axis, double value, double alpha)
{
  const SwChartScale *across = &self->scales[axis == SW_AXIS_X ? SW_AXIS_Y : SW_AXIS_X];
  double at = floor (sw_chart_scale_to_pixel (&self->scales[axis], value)) + 0.5;

  cairo_move_to (paint->cr, axis == SW_AXIS_X ? at : across->start,
                 axis == SW_AXIS_X ? across->start : at);
  cairo_line_to (paint->cr, axis == SW_AXIS_X ? at : across->end,
                 axis == SW_AXIS_X ? across->end : at);
  cairo_set_line_width (paint->cr, 1);
  sw_paint_use_ink (paint, alpha);
  cairo_stroke (paint->cr);
}

static void
draw_y_axis (SwChart *self, SwPaint *paint)
{
  const SwChartScale *y = &self->scales[SW_AXIS_Y];
  double *left = &self->scales[SW_AXIS_X].start;

  for (guint i = 0; i < y->n_ticks; i++)
    {
      g_autofree char *label = format_tick (self, SW_AXIS_Y, y->ticks[i]);
      double label_width = sw_paint_set_text (paint, label, 0).width;

      *left = MAX (*left, MARGIN + label_width + GAP);
    }

  for (guint i = 0; i < y->n_ticks; i++)
    {
      g_autofree char *label = format_tick (self, SW_AXIS_Y, y->ticks[i]);

      draw_rule (self, paint, SW_AXIS_Y, y->ticks[i], i == 0 ? 0.3 : 0.09);
      sw_paint_use_ink (paint, DIM);
      sw_paint_set_text (paint, label, 0);
      sw_paint_show_text (paint, *left - GAP, to_y (self, y->ticks[i]), 1, 0.5);
    }
}

static void
draw_x_axis (SwChart *self, SwPaint *paint, double width, double height)
{
  SwChartScale *x = &self->scales[SW_AXIS_X];
  double room;

  sw_chart_scale_choose_ticks (x, (x->end - x->start) / 80, FALSE);
  room = x->n_ticks > 1 ? to_x (self, x->ticks[1]) - to_x (self, x->ticks[0]) - GAP : width / 2;

  sw_paint_use_ink (paint, DIM);
  for (guint i = 0; i < x->n_ticks; i++)
    {
      g_autofree char *label = format_tick (self, SW_AXIS_X, x->ticks[i]);
      double half = sw_paint_set_text (paint, label, room).width / 2;

      sw_paint_show_text (paint, CLAMP (to_x (self, x->ticks[i]), half + 2, width - half - 2),
                          self->scales[SW_AXIS_Y].start + GAP, 0.5, 0);
    }

  sw_paint_set_text (paint, self->axes[SW_AXIS_X].title, x->end - x->start);
  sw_paint_show_text (paint, (x->start + x->end) / 2, height - GAP, 0.5, 1);
}

static void
draw_dot (SwChart *self,
          SwPaint *paint,
          const SwChartPlot *plot,
          const SwChartPoint *point,
          double radius)
{
  cairo_new_sub_path (paint->cr);
  cairo_arc (paint->cr, to_x (self, point->x), to_y (self, get_level (plot, point)), radius, 0,
             2 * G_PI);
}

/* Draws @length points that have no gap between them. */
static void
draw_run (SwChart *self,
          SwPaint *paint,
          const SwChartPlot *plot,
          const SwChartPoint *points,
          guint length)
{
  if (plot->kind == SW_SERIES_STACKED_AREA || plot->kind == SW_SERIES_BAND)
    {
      for (guint i = 0; i < length; i++)
        cairo_line_to (paint->cr, to_x (self, points[i].x), to_y (self, points[i].high));
      for (guint i = length; i-- > 0;)
        cairo_line_to (paint->cr, to_x (self, points[i].x), to_y (self, points[i].low));
      sw_paint_use_color (paint, plot->color, plot->kind == SW_SERIES_BAND ? 0.2 : 0.5);
      cairo_fill (paint->cr);
    }

  if (plot->kind == SW_SERIES_DOTS || length == 1)
    {
      sw_paint_use_color (paint, plot->color, 0.8);
      for (guint i = 0; i < length; i++)
        {
          draw_dot (self, paint, plot, &points[i], plot->names != NULL ? 5 : 3);
          cairo_fill (paint->cr);
        }
      return;
    }

  for (guint i = 0; i < length; i++)
    {
      if (plot->kind == SW_SERIES_STEPS && i > 0)
        cairo_line_to (paint->cr, to_x (self, points[i].x), to_y (self, points[i - 1].y));
      cairo_line_to (paint->cr, to_x (self, points[i].x),
                     to_y (self, get_level (plot, &points[i])));
    }
  stroke_plot (paint, plot);
}

static void
draw_runs (SwChart *self, SwPaint *paint, const SwChartPlot *plot)
{
  for (guint start = 0, end = 0; start < plot->length; start = ++end)
    {
      while (end < plot->length && !isnan (plot->points[end].y))
        end++;
      draw_run (self, paint, plot, plot->points + start, end - start);
    }
}

static void
draw_bars (SwChart *self, SwPaint *paint, const SwChartPlot *plot, guint place, guint n_places)
{
  double pitch = get_bar_pitch (self);

  for (const SwChartPoint *point = plot->points; point < plot->points + plot->length; point++)
    {
      double slot = to_x (self, point->x + pitch / 2) - to_x (self, point->x - pitch / 2);
      double width = MIN (slot * 0.8 / n_places, 48);
      double top = to_y (self, MAX (point->y, 0));

      if (!isnan (point->y))
        sw_paint_rounded_box (paint, to_x (self, point->x) + width * (place - n_places / 2.0), top,
                              width, to_y (self, MIN (point->y, 0)) - top, 2);
    }

  sw_paint_use_color (paint, plot->color, plot->dashed ? 0.3 : 0.85);
  cairo_fill (paint->cr);
}

static void
draw_rings (SwChart *self, SwPaint *paint, const SwChartPlot *plot)
{
  const SwChartScale *across = &self->scales[SW_AXIS_X];

  for (guint i = 0; i < plot->length; i++)
    {
      double x = to_x (self, plot->points[i].x);
      double y = to_y (self, plot->points[i].y);
      graphene_size_t size =
          sw_paint_set_text (paint, plot->names[i], (across->end - across->start) / 3);
      double left = x > (across->start + across->end) / 2 ? x - RING - 2 * GAP - size.width
                                                          : x + RING + 2 * GAP;

      draw_dot (self, paint, plot, &plot->points[i], RING);
      stroke_plot (paint, plot);
      sw_paint_rounded_box (paint, left - GAP, y - size.height / 2 - 2, size.width + 2 * GAP,
                            size.height + 4, GAP);
      sw_paint_use_rgba (paint, &paint->background, 0.85);
      cairo_fill (paint->cr);
      sw_paint_use_ink (paint, 1);
      sw_paint_show_text (paint, left, y, 0, 0.5);
    }
}

static void
draw_plots (SwChart *self, SwPaint *paint)
{
  guint n_bar_plots = 0;
  guint place = 0;

  for (guint i = 0; i < self->plots->len; i++)
    n_bar_plots += ((SwChartPlot *) self->plots->pdata[i])->kind == SW_SERIES_BARS;

  cairo_set_line_join (paint->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];

      if (plot->kind == SW_SERIES_BARS)
        draw_bars (self, paint, plot, place++, n_bar_plots);
      else if (plot->kind == SW_SERIES_RINGS)
        draw_rings (self, paint, plot);
      else
        draw_runs (self, paint, plot);
    }
}

static void
draw_readout_rows (SwChart *self, SwPaint *paint, double x, double y, double width, double line)
{
  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];
      const SwChartPoint *point = sw_chart_find_point (self, plot);
      g_autofree char *value = point != NULL ? sw_chart_format_point (self, plot, point) : NULL;
      double value_width;

      if (point == NULL)
        continue;

      y += line;
      draw_swatch (paint, plot, x, y);
      sw_paint_use_ink (paint, 1);
      value_width = sw_paint_set_text (paint, value, plot->names != NULL ? width * 0.8 : 0).width;
      sw_paint_show_text (paint, x + width, y, 1, 0.5);
      sw_paint_use_ink (paint, DIM);
      sw_paint_set_text (paint, plot->label, MAX (width - value_width - SWATCH - 2 * GAP, 1));
      sw_paint_show_text (paint, x + SWATCH + GAP, y, 0, 0.5);
    }
}

static void
draw_readout (SwChart *self, SwPaint *paint, double width)
{
  g_autofree char *text = sw_chart_dup_readout (self);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  double x = to_x (self, self->cursor);
  double y = self->scales[SW_AXIS_Y].end;
  double inner = 0;
  double line = 0;

  draw_rule (self, paint, SW_AXIS_X, self->cursor, 0.35);
  for (guint i = 0; i < self->plots->len; i++)
    {
      const SwChartPlot *plot = self->plots->pdata[i];
      const SwChartPoint *point = sw_chart_find_point (self, plot);

      if (point != NULL && plot->kind != SW_SERIES_BARS)
        draw_dot (self, paint, plot,
                  &(SwChartPoint){ self->cursor, point->y, point->low, point->high }, 4);
      sw_paint_use_color (paint, plot->color, 1);
      cairo_fill (paint->cr);
    }

  for (guint i = 0; lines[i] != NULL; i++)
    {
      graphene_size_t size = sw_paint_set_text (paint, lines[i], width - 6 * MARGIN - SWATCH);

      inner = MAX (inner, size.width + SWATCH + 2 * GAP + 4);
      line = size.height + 3;
    }

  x = x > width / 2 ? MAX (x - inner - 3 * MARGIN, 1)
                    : MIN (x + MARGIN, width - inner - 2 * MARGIN - 1);
  sw_paint_rounded_box (paint, floor (x) + 0.5, floor (y) + 0.5, inner + 2 * MARGIN,
                        line * g_strv_length (lines) + 2 * GAP, 8);
  sw_paint_use_rgba (paint, &paint->background, 0.96);
  cairo_fill_preserve (paint->cr);
  sw_paint_use_ink (paint, 0.2);
  cairo_stroke (paint->cr);

  sw_paint_use_ink (paint, 1);
  sw_paint_set_text (paint, lines[0], inner);
  sw_paint_show_text (paint, x + MARGIN, y + GAP + line / 2, 0, 0.5);
  draw_readout_rows (self, paint, x + MARGIN, y + GAP + line / 2, inner, line);
}

void
sw_chart_draw (SwChart *self, SwPaint *paint)
{
  SwChartScale *y = &self->scales[SW_AXIS_Y];
  double width = gtk_widget_get_width (paint->widget);
  double height = gtk_widget_get_height (paint->widget);
  double line = sw_paint_set_text (paint, "0", 0).height;

  find_ranges (self);
  self->scales[SW_AXIS_X].end = width - MARGIN;
  y->end = draw_heading (self, paint, width);
  y->start = height - 2 * GAP - line * (self->axes[SW_AXIS_X].title != NULL ? 2.2 : 1);
  sw_chart_scale_choose_ticks (y, (y->start - y->end) / 32, TRUE);

  draw_y_axis (self, paint);
  draw_x_axis (self, paint, width, height);
  draw_plots (self, paint);
  if (!isnan (self->cursor))
    draw_readout (self, paint, width);

  if (gtk_widget_has_visible_focus (paint->widget))
    {
      sw_paint_rounded_box (paint, 1, 1, width - 2, height - 2, 11);
      sw_paint_use_rgba (paint, &paint->accent, 0.5);
      cairo_set_line_width (paint->cr, 2);
      cairo_stroke (paint->cr);
    }
}
