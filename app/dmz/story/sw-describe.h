/* The story in an owner's words. Every function returns new plain text, translated. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

/* Titles come from the language file, else from the file's name: "Defeat Raditz". */
char *sw_describe_quest (const SwStory *story, const SwQuest *quest);
char *sw_describe_quest_key (const SwStory *story, const char *key);
char *sw_describe_saga (const SwStory *story, const SwSaga *saga);
char *sw_describe_file (const SwStory *story, const SwStoryFile *file);

/* The same for a saga or quest that need not be in @story. */
char *sw_describe_document (const SwStory *story, const SwDocument *document, gboolean is_saga);

/* The name of any id, the story's own quests and sagas included. */
char *sw_describe_id (const SwStory *story, SwIdKind kind, const char *id);

/* "Defeat Raditz (450 HP)", "2,400 TP", "Level 8+ and (in Plains or in Desert)". */
char *sw_describe_objective (const SwStory *story, const SwObjective *objective);
char *sw_describe_reward (const SwStory *story, const SwReward *reward);
char *sw_describe_condition (const SwStory *story, const SwCondition *condition);
char *sw_describe_item (const SwStory *story, const SwRewardItem *item);
char *sw_describe_effect (const SwStory *story, const SwPotionEffect *effect);
char *sw_describe_position (const SwPosition *position);

/* The same for an object as it stands in a file, broken or not. @schema is the one that its field
 * names, such as sw_objective_schema; @node may be newer than @story. */
char *sw_describe_node (const SwStory *story, const SwSchema *schema, const SwJsonNode *node);

G_END_DECLS
