/* Which rewards a player has coming. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

/* The difficulty that decides which rewards of @quest are paid, and how much. */
SwDifficulty sw_play_get_reward_difficulty (const SwPlay *self, const SwQuest *quest);

gboolean sw_play_is_reward_due (const SwPlay *self, const SwQuest *quest, guint index);
gboolean sw_play_has_rewards_due (const SwPlay *self, const SwQuest *quest);

/* Returns: (transfer full) (element-type SwEvent): what claiming @quest would pay this player, were
 *   it completed now. */
GArray *sw_play_preview_rewards (const SwPlay *self, const SwQuest *quest);

G_END_DECLS
