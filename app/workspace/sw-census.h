/* Keeps the roster of a workspace's players, in the background. It is not told of saves that the
 * game writes, so whoever shows the roster asks for a refresh.
 *
 * Signals:
 *   changed (): there is a new roster, or it has become busy */

#pragma once

#include "saves/sw-roster.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

#define SW_TYPE_CENSUS (sw_census_get_type ())
G_DECLARE_FINAL_TYPE (SwCensus, sw_census, SW, CENSUS, GObject)

/* Returns: (transfer none): the one that belongs to @workspace. It needs a main loop. */
SwCensus *sw_census_get (SwWorkspace *workspace);

void sw_census_refresh (SwCensus *self);

/* Reads the database, and refreshes.
 * @address: (nullable): as for sw_database_fetch() */
void sw_census_connect (SwCensus *self, const char *address, SwTls tls);

gboolean sw_census_is_busy (SwCensus *self);
double sw_census_get_progress (SwCensus *self);

/* Returns: (transfer none) (nullable): NULL until the first; valid until the next. */
const SwRoster *sw_census_get_roster (SwCensus *self);

/* Returns: (transfer none) (nullable): what was read from the database; valid until the next. */
SwDatabase *sw_census_get_database (SwCensus *self);

/* Returns: (transfer full): the saves as they are now, with what was read from the database. */
SwSaves *sw_census_dup_saves (SwCensus *self);

G_END_DECLS
