/* Keeps the roster of a workspace's players, in the background. It is not told of saves that the
 * game writes, so whoever shows the roster asks for a refresh.
 *
 * Signals:
 *   changed (): there is a new roster, or it has become busy */

#pragma once

#include "dmz/saves/sw-roster.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

#define SW_TYPE_ROSTER_KEEPER (sw_roster_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SwRosterKeeper, sw_roster_keeper, SW, ROSTER_KEEPER, GObject)

/* Returns: (transfer none): the one that belongs to @workspace. It needs a main loop. */
SwRosterKeeper *sw_roster_keeper_get (SwWorkspace *workspace);

void sw_roster_keeper_refresh (SwRosterKeeper *self);

/* Reads the database, and refreshes.
 * @address: (nullable): as for sw_database_fetch() */
void sw_roster_keeper_connect (SwRosterKeeper *self, const char *address, SwTls tls);

gboolean sw_roster_keeper_is_busy (SwRosterKeeper *self);
double sw_roster_keeper_get_progress (SwRosterKeeper *self);

/* Returns: (transfer none) (nullable): NULL until the first; valid until the next. */
const SwRoster *sw_roster_keeper_get_roster (SwRosterKeeper *self);

/* Returns: (transfer none) (nullable): what was read from the database; valid until the next. */
SwDatabase *sw_roster_keeper_get_database (SwRosterKeeper *self);

typedef struct
{
  SwSaves *saves;
  SwPlayer *player;
  SwPlayer *older; /* only if the player's save is damaged, and that one is not */
  const char *who; /* what `load` would take for them */
} SwFoundPlayer;

/* Reads one player as they are now. @done is lent an SwFoundPlayer, or NULL.
 * @who: as for sw_saves_find() */
void sw_roster_keeper_start_finding (SwRosterKeeper *self,
                                     SwJob **slot,
                                     const char *who,
                                     SwJobDone done,
                                     gpointer owner);

G_END_DECLS
