/* Making, copying, moving and deleting story files.
 *
 * Each adds to @change, whose base has to be @story's snapshot: use sw_workspace_refresh().
 * Those that return text give the path of the new or moved file, or NULL with @error set.
 *
 * No new quest or saga takes a key of @used, which may be NULL: see sw_used_keys_gather().
 *
 * Order within a saga goes by file name, and no quest is ever renumbered. Where a quest gets
 * another predecessor, the prerequisites that named the old one name the new one. */

#pragma once

#include "dmz/story/sw-key-set.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

/* @previous_id: (nullable): the saga that it opens after */
char *sw_author_add_saga (SwChange *change,
                          const SwStory *story,
                          const SwKeySet *used,
                          const char *name,
                          const char *previous_id,
                          GError **error);

/* @before: (nullable): a quest file of @saga; NULL adds it at the end */
char *sw_author_add_saga_quest (SwChange *change,
                                const SwStory *story,
                                const SwKeySet *used,
                                const SwSaga *saga,
                                const SwStoryFile *before,
                                const char *title,
                                GError **error);

/* @type: any but SW_QUEST_SAGA
 * @giver: (nullable): NULL picks an NPC whom every world has, so that players can find it */
char *sw_author_add_side_quest (SwChange *change,
                                const SwStory *story,
                                const SwKeySet *used,
                                SwQuestType type,
                                const char *title,
                                const char *giver,
                                GError **error);

char *
sw_author_add_dialogue (SwChange *change, const SwStory *story, const char *master, GError **error);

/* A saga quest's copy follows it. A manifest is copied with all its quests. */
char *sw_author_duplicate (SwChange *change,
                           const SwStory *story,
                           const SwKeySet *used,
                           const SwStoryFile *file,
                           GError **error);

/* Moves a saga quest within its saga.
 * @before: (nullable): NULL moves it to the end */
char *sw_author_move (SwChange *change,
                      const SwStory *story,
                      const SwStoryFile *file,
                      const SwStoryFile *before,
                      GError **error);

/* A manifest goes with all its quests. */
gboolean
sw_author_delete (SwChange *change, const SwStory *story, const SwStoryFile *file, GError **error);

/* Whether @file is one that the game wrote. */
gboolean sw_author_is_default (const SwStory *story, const SwStoryFile *file);

/* Whether the game would write @file again after it was deleted or moved. */
gboolean sw_author_would_come_back (const SwStory *story, const SwStoryFile *file);

/* Returns: (transfer full) (nullable): the command that puts the quest NPC @npc where the sender
 *   stands; NULL for an id with capitals, which the command would make small. */
char *sw_author_dup_spawn_command (const char *npc);

G_END_DECLS
