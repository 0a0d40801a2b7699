/* Merging two edits of one NBT file, tag by tag. */

#pragma once

#include "format/sw-nbt.h"

G_BEGIN_DECLS

/* Whether both hold the same, whatever their own names. The game writes compounds, and lists of
 * entries with ids, in any order, so there it does not count. */
gboolean sw_nbt_tag_equal (SwNbtTag a, SwNbtTag b);

/* Makes my changes in their file. Where both have changed a tag, mine stands.
 * @overlaps: (out): whether there is such a tag
 * Returns: (transfer full) (nullable): NULL if the result is no valid NBT. */
SwNbt *sw_nbt_merge (const SwNbt *base, const SwNbt *mine, const SwNbt *theirs, gboolean *overlaps);

G_END_DECLS
