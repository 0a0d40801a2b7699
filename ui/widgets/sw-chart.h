/* The one chart: any mix of series over two axes, with a legend and a read-out that follows the
 * pointer or the arrow keys. Give it an accessible label that says what it shows.
 *
 *   sw_chart_clear (chart);
 *   sw_chart_set_axis (chart, SW_AXIS_Y, &(SwChartAxis){ .title = _("TP"), .logarithmic = TRUE });
 *   sw_chart_add_series (chart, &(SwChartSeries){ .label = _("Earned"), .y = tp, .length = n });
 *
 * Signals:
 *   activated (double x): the point in the read-out was clicked, or Enter was pressed */

#pragma once

#include "widgets/sw-paint.h"

G_BEGIN_DECLS

#define SW_TYPE_CHART (sw_chart_get_type ())
G_DECLARE_FINAL_TYPE (SwChart, sw_chart, SW, CHART, GtkWidget)

typedef enum
{
  SW_SERIES_LINE,
  SW_SERIES_STEPS,        /* each value holds until the next */
  SW_SERIES_BARS,         /* beside the other bars */
  SW_SERIES_STACKED_AREA, /* on top of the areas added before, which have the same x */
  SW_SERIES_BAND,         /* a line through @y, in a band from @low to @high */
  SW_SERIES_DOTS,
  SW_SERIES_RINGS, /* around dots that were added before, with their @names beside them */
} SwSeriesKind;

typedef struct
{
  const char *label; /* NULL keeps it out of the legend and the read-out */
  SwSeriesKind kind;
  SwColor color;
  gboolean dashed; /* for a comparison, such as the values before an edit */

  guint length;
  const double *x; /* ascending; NULL for 0, 1, 2… */
  const double *y; /* NAN leaves a gap */
  const double *low;
  const double *high;
  const char *const *names; /* of each dot, for the read-out; may be NULL */
} SwChartSeries;

typedef enum
{
  SW_AXIS_X,
  SW_AXIS_Y,
} SwAxis;

typedef struct
{
  const char *title; /* may be NULL */
  gboolean logarithmic;
  gboolean whole_numbers;
  char *(*format) (double value); /* NULL for plain numbers */
} SwChartAxis;

GtkWidget *sw_chart_new (void);

/* Removes the series and the categories. */
void sw_chart_clear (SwChart *self);

/* These copy what they are given. */
void sw_chart_set_axis (SwChart *self, SwAxis axis, const SwChartAxis *settings);
void sw_chart_add_series (SwChart *self, const SwChartSeries *series);

/* Names the values 0, 1, 2… of the x axis. */
void sw_chart_set_categories (SwChart *self, const char *const *names);

/* Returns: (transfer full) (nullable): what the read-out says, a line for each series. */
char *sw_chart_dup_readout (SwChart *self);

G_END_DECLS
