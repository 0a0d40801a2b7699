#pragma once

#include "widgets/sw-chart-scale.h"
#include "widgets/sw-chart.h"

G_BEGIN_DECLS

typedef struct
{
  double x;
  double y;
  double low; /* where it is drawn from and to */
  double high;
} SwChartPoint;

typedef struct
{
  char *label;
  SwSeriesKind kind;
  SwColor color;
  gboolean dashed;
  SwChartPoint *points;
  guint length;
  GStrv names;
} SwChartPlot;

struct _SwChart
{
  GtkWidget parent_instance;

  GPtrArray *plots;
  GStrv categories;
  guint n_categories;
  SwChartAxis axes[2];

  SwChartScale scales[2]; /* as last drawn */
  double cursor;          /* the x in the read-out; NAN for none */
};

void sw_chart_draw (SwChart *self, SwPaint *paint);

/* Returns: (nullable): the point of @plot that the read-out shows. */
const SwChartPoint *sw_chart_find_point (SwChart *self, const SwChartPlot *plot);

char *sw_chart_format (SwChart *self, SwAxis axis, double value);
char *sw_chart_format_cursor (SwChart *self);
char *sw_chart_format_point (SwChart *self, const SwChartPlot *plot, const SwChartPoint *point);

G_END_DECLS
