/* The entries that the game has in a list or a map of its config until a file replaces them. */

#pragma once

#include "schema/sw-schema.h"

G_BEGIN_DECLS

/* A file that has @field replaces all of them, so a first edit has to write them out.
 * Returns: (nullable): NULL if the game starts @field empty. */
const SwJsonNode *sw_config_get_shipped (const SwField *field);

G_END_DECLS
