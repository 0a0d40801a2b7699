/* The routine that was last played for each server. It is the owner's, and no part of the server.
 */

#pragma once

#include "files/sw-layout.h"

G_BEGIN_DECLS

/* Returns: (transfer full): empty if there is none. */
GVariantDict *sw_routine_memory_load (const SwLayout *server);

/* Whether the owner wants the pace fitted to real players, as they do unless @state says so. */
gboolean sw_routine_memory_fits_pace (GVariantDict *state);
void sw_routine_memory_set_fits_pace (GVariantDict *state, gboolean fits);

/* Empties @state. */
void sw_routine_memory_store (const SwLayout *server, GVariantDict *state);

G_END_DECLS
