/* Charts of many players. */

#pragma once

#include "dmz/saves/sw-roster.h"
#include "widgets/sw-chart.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_POPULATION_VIEW (sw_population_view_get_type ())
G_DECLARE_FINAL_TYPE (SwPopulationView, sw_population_view, SW, POPULATION_VIEW, AdwBin)

/* @rows: (element-type guint): those of @roster to count */
void sw_population_view_show (SwPopulationView *self,
                              const SwStory *story,
                              const SwRoster *roster,
                              GArray *rows);

/* Adds a dot for each player whose time played is known, and at most @max_hours.
 * @rows: (nullable): NULL for everyone
 * Returns: how many there are. */
guint sw_population_plot_levels (SwChart *chart,
                                 const SwSettings *settings,
                                 const SwRoster *roster,
                                 const GArray *rows,
                                 double max_hours);

G_END_DECLS
