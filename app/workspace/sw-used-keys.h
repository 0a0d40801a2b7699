/* Finding the quest keys and saga ids that a new quest or saga must not take. */

#pragma once

#include "dmz/saves/sw-database.h"
#include "dmz/story/sw-key-set.h"
#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

/* Returns: (transfer full): those of the story's files, in @snapshot and in every past save. */
SwKeySet *sw_used_keys_of_files (const SwSnapshot *snapshot);

/* @database: (nullable): as for sw_guard_new()
 * Returns: (transfer full): the same for the saved files, and those in any player's save. */
SwKeySet *sw_used_keys_gather (SwWorkspace *workspace, SwDatabase *database);

/* The same as a job, whose result is the SwKeySet. */
void sw_used_keys_start (SwJob **slot, SwWorkspace *workspace, SwJobDone done, gpointer owner);

G_END_DECLS
