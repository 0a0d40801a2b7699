/* Turning the blueprints of an extension.json into our own schemas. */

#pragma once

#include "core/sw-arena.h"
#include "tycoon/pages/sw-blueprint.h"

G_BEGIN_DECLS

/* The result lives in @arena and points into @entry's tree.
 * Returns: (nullable): NULL if @entry has no id or no fields. */
SwBlueprint *sw_blueprint_build (SwArena *arena, const SwJsonNode *entry, SwTycoonKind kind);

G_END_DECLS
