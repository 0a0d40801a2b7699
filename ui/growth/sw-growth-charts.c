#include "growth/sw-growth-charts.h"

#include <glib/gi18n.h>

const char *
sw_growth_view_get_label (SwGrowthView view)
{
  static const char *const labels[SW_N_GROWTH_VIEWS] = {
    N_ ("Level"),
    N_ ("Each stat"),
    N_ ("Levels by source"),
    N_ ("Damage of a hit"),
  };

  return _ (labels[view]);
}

/* @saved: (nullable) */
static void
add_pair (SwChart *chart,
          const char *label,
          const double *hours,
          const double *edited,
          const double *saved)
{
  sw_chart_add_series (chart, &(SwChartSeries){ .label = saved != NULL ? _ ("Edited") : label,
                                                .length = SW_N_SAMPLES,
                                                .x = hours,
                                                .y = edited });
  if (saved != NULL)
    sw_chart_add_series (chart, &(SwChartSeries){ .label = _ ("Saved"),
                                                  .color = SW_COLOR_GREY,
                                                  .dashed = TRUE,
                                                  .length = SW_N_SAMPLES,
                                                  .x = hours,
                                                  .y = saved });
}

static void
show_levels (SwChart *chart, const SwGrowthCurve *curve, const SwGrowthCurve *saved)
{
  add_pair (chart, _ ("Level"), curve->hours, curve->levels, saved != NULL ? saved->levels : NULL);
}

static void
show_stats (SwChart *chart, const SwGrowthCurve *curve, const SwGrowthCurve *saved)
{
  for (guint i = 0; i < SW_N_STATS; i++)
    {
      sw_chart_add_series (chart, &(SwChartSeries){ .label = sw_stat_get_name (i),
                                                    .color = i,
                                                    .length = SW_N_SAMPLES,
                                                    .x = curve->hours,
                                                    .y = curve->stats[i] });
      if (saved != NULL)
        sw_chart_add_series (chart, &(SwChartSeries){ .color = i,
                                                      .dashed = TRUE,
                                                      .length = SW_N_SAMPLES,
                                                      .x = saved->hours,
                                                      .y = saved->stats[i] });
    }
}

static void
show_sources (SwChart *chart, const SwGrowthCurve *curve)
{
  const char *labels[SW_N_GAINS] = { _ ("Practice"), _ ("Purchases"), _ ("Quests") };

  for (guint i = 0; i < SW_N_GAINS; i++)
    sw_chart_add_series (chart, &(SwChartSeries){ .label = labels[i],
                                                  .kind = SW_SERIES_STACKED_AREA,
                                                  .color = i,
                                                  .length = SW_N_SAMPLES,
                                                  .x = curve->hours,
                                                  .y = curve->gains[i] });
}

void
sw_growth_view_draw (SwGrowthView view,
                     SwChart *chart,
                     const SwGrowthCurve *curve,
                     const SwGrowthCurve *saved)
{
  sw_chart_clear (chart);
  sw_chart_set_axis (chart, SW_AXIS_X, &(SwChartAxis){ .title = _ ("Hours of play") });
  sw_chart_set_axis (chart, SW_AXIS_Y, &(SwChartAxis){ .whole_numbers = TRUE });

  if (view == SW_GROWTH_VIEW_LEVEL)
    show_levels (chart, curve, saved);
  else if (view == SW_GROWTH_VIEW_STATS)
    show_stats (chart, curve, saved);
  else if (view == SW_GROWTH_VIEW_SOURCES)
    show_sources (chart, curve);
  else
    add_pair (chart, _ ("Damage"), curve->hours, curve->damage,
              saved != NULL ? saved->damage : NULL);
}
