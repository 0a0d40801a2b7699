/* The quick way from one story to the next. While every quest keeps its key and its place, only
 * the edited files and those that depend on their links are read and checked again. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* @known: the problems that sw_story_load() and sw_story_check() would find in @previous
 * @paths: the files of the story's folder that differ in @snapshot; nothing else that @previous
 *   was loaded from may differ
 * @problems: receives what they would find in the result
 * Returns: (transfer full) (nullable): NULL if the edit may concern other files. */
SwStory *sw_story_revise (const SwStory *previous,
                          const GPtrArray *known,
                          SwSnapshot *snapshot,
                          const GPtrArray *paths,
                          GPtrArray *problems);

/* Whether both are known to list the same files in the same roles and order. */
gboolean sw_story_shares_outline (const SwStory *self, const SwStory *other);

G_END_DECLS
