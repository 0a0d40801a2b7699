/* One axis of a chart: its range in round numbers, its ticks, and where a value lies on it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SW_CHART_MAX_TICKS 24

typedef struct
{
  gboolean logarithmic;
  gboolean whole_numbers;
  double min; /* above @max while it has no values */
  double max;
  double start; /* the pixels of @min and @max */
  double end;
  double ticks[SW_CHART_MAX_TICKS];
  guint n_ticks;
} SwChartScale;

void sw_chart_scale_init (SwChartScale *self, gboolean logarithmic, gboolean whole_numbers);

/* Ignores what the axis cannot show, such as 0 on a logarithmic one. */
void sw_chart_scale_include (SwChartScale *self, double value);

/* Chooses up to about @n_wanted ticks. With @widen, the range grows to end on a tick. */
void sw_chart_scale_choose_ticks (SwChartScale *self, double n_wanted, gboolean widen);

double sw_chart_scale_to_pixel (const SwChartScale *self, double value);
double sw_chart_scale_to_value (const SwChartScale *self, double pixel);

G_END_DECLS
