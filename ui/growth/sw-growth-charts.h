/* The pictures of a routine's growth. */

#pragma once

#include "analysis/growth/sw-routine.h"
#include "widgets/sw-chart.h"

G_BEGIN_DECLS

typedef enum
{
  SW_GROWTH_VIEW_LEVEL,
  SW_GROWTH_VIEW_STATS,
  SW_GROWTH_VIEW_SOURCES,
  SW_GROWTH_VIEW_DAMAGE,
} SwGrowthView;

#define SW_N_GROWTH_VIEWS (SW_GROWTH_VIEW_DAMAGE + 1)

const char *sw_growth_view_get_label (SwGrowthView view);

/* @saved: (nullable): the same routine under the saved settings, drawn dashed */
void sw_growth_view_draw (SwGrowthView view,
                          SwChart *chart,
                          const SwGrowthCurve *curve,
                          const SwGrowthCurve *saved);

G_END_DECLS
