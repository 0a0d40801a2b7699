/* What a change does to a player's file, in an owner's words. */

#pragma once

#include "dmz/saves/sw-tags.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* Tags that stand for TP, alignment, a stat, a skill's level or a quest's status are told as that,
 * once. Any other is told by its path. "Ours" is @after.
 * @is_record: whether the bytes are of the JSON store
 * Returns: (transfer full) (nullable) (element-type SwTagDifference): NULL if a side is damaged. */
GArray *
sw_player_change_describe (const SwStory *story, GBytes *before, GBytes *after, gboolean is_record);

G_END_DECLS
