/* A talk with a master who has a dialogue. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

/* Returns: (nullable): the condition that hides @answer from this player. */
const SwCondition *sw_play_find_hiding (const SwPlay *self, const SwDialogueAnswer *answer);

/* Returns: (transfer full): a line or an answer as this player reads it. */
char *sw_play_dup_speech (const SwPlay *self, const char *written);

/* Whether this player can talk their way to an answer that opens @key.
 * @key: (nullable): of a quest to start; NULL for the master's quest list
 * @picks: (nullable) (element-type guint): receives what to `choose`, in order */
gboolean
sw_play_find_way (const SwPlay *self, const SwDialogue *dialogue, const char *key, GArray *picks);

/* Returns: (nullable): a dialogue in which this player can start @quest. */
const SwDialogue *sw_play_find_offering (const SwPlay *self, const SwQuest *quest, GArray *picks);

/* Whether no dialogue keeps this player from the quest list of @npc.
 * @why: (out): set when the answer is no */
gboolean sw_play_reaches_list (const SwPlay *self, const char *npc, SwRefusal *why);

G_END_DECLS
