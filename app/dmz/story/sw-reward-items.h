/* Between the items that quests reward and the workbench. */

#pragma once

#include "dmz/story/sw-story.h"
#include "files/sw-change.h"
#include "items/sw-item-design.h"

G_BEGIN_DECLS

typedef struct
{
  const SwQuest *quest;
  const SwReward *reward;
} SwRewardUse;

/* Returns: (transfer full) (element-type SwRewardUse): items, item objects and /give commands. */
GArray *sw_story_list_item_rewards (const SwStory *self);

/* Returns: (transfer full) (nullable): NULL if @reward gives no item. */
SwItemDesign *sw_reward_dup_design (const SwReward *reward);

/* An item or an item object where that version's can give all of @self, else commands.
 * Returns: (transfer full): JSON text for each reward. */
GStrv sw_item_design_dup_rewards (const SwItemDesign *self,
                                  const SwRules *rules,
                                  const SwCatalog *catalog);

/* Returns: a sentence on which kind of reward that is, and why. */
const char *sw_item_design_explain_rewards (const SwItemDesign *self, const SwRules *rules);

/* Adds those rewards to the quest at @path.
 * @replaced: (nullable): the pointer of a reward to take the place of; its difficulties stay */
gboolean sw_item_design_write_rewards (const SwItemDesign *self,
                                       const SwStory *story,
                                       SwChange *change,
                                       const char *path,
                                       const char *replaced,
                                       GError **error);

G_END_DECLS
