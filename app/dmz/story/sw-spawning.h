/* Turning a hunt for wild enemies into a fight with the quest's own. */

#pragma once

#include "files/sw-change.h"

G_BEGIN_DECLS

/* A spawned enemy has only the numbers of its objective, so one without health takes those of the
 * story's first fight with the same enemy. Fails if there is none.
 * @pointer: the objective's "spawn" */
gboolean
sw_spawning_give_to_quest (SwChange *change, const char *path, const char *pointer, GError **error);

G_END_DECLS
