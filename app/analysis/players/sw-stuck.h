/* Which of a server's players the content has stopped. */

#pragma once

#include "analysis/prover/sw-proof.h"
#include "dmz/saves/sw-roster.h"

G_BEGIN_DECLS

/* Each save is read whole, so only those who played last are looked at. */
#define SW_STUCK_MAX_PLAYERS 500

/* @proof: (nullable): as for sw_why_diagnose()
 * Returns: (transfer full): from each such player's UUID to the title of their quest. */
GHashTable *sw_stuck_find (const SwStory *story,
                           const SwProof *proof,
                           const SwRoster *roster,
                           GCancellable *cancellable);

G_END_DECLS
