/* The roster's rows in a cache. */

#pragma once

#include "dmz/saves/sw-roster.h"

G_BEGIN_DECLS

/* @row's strings last only for the call. Returns: whether to keep it in the cache. */
typedef gboolean (*SwCachedRowFunc) (const SwRosterRow *row, gpointer user_data);

typedef struct _SwRosterCache SwRosterCache;

/* Offers each row to @func.
 * Returns: (transfer full) */
SwRosterCache *
sw_roster_cache_open (const SwLayout *layout, SwCachedRowFunc func, gpointer user_data);

/* Stores the fresh ones of @rows, or all of them if the cache was damaged. */
void sw_roster_cache_update (SwRosterCache *self, const SwRosterRow *rows, guint n_rows);
void sw_roster_cache_free (SwRosterCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRosterCache, sw_roster_cache_free)

G_END_DECLS
