/* Whether a player may start a quest, and what the quest log and the NPCs show them. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

/* In the order of a quest log. */
typedef enum
{
  SW_STANDING_ACTIVE,
  SW_STANDING_CLAIMABLE,
  SW_STANDING_FAILED,
  SW_STANDING_AVAILABLE, /* offered, though its requirements may not hold here and now */
  SW_STANDING_COOLING,   /* completed, and will repeat */
  SW_STANDING_LOCKED,
  SW_STANDING_DONE,
} SwStanding;

#define SW_N_STANDINGS (SW_STANDING_DONE + 1)

/* Where a quest can be started. */
typedef enum
{
  SW_OFFER_MENU = 1 << 0,
  SW_OFFER_GIVER = 1 << 1,
  SW_OFFER_DIALOGUE = 1 << 2,
} SwOffers;

/* The ways to start @quest that exist for a player whose status in it is @status. */
SwOffers sw_story_get_offers (const SwStory *story, const SwQuest *quest, SwQuestStatus status);

/* Whether the alignment gate of @quest's giver holds however the quest is started. */
gboolean sw_story_gates_every_start (const SwStory *story, const SwQuest *quest);

/* Whether a gate on alignment can stop a turn-in to @npc. */
gboolean sw_story_gates_turn_in (const SwStory *story, const char *npc);

gboolean sw_story_repeats (const SwStory *story, const SwQuest *quest);

/* Returns: (nullable): the saga that has to be finished before any quest of @quest's own. */
const SwSaga *sw_story_find_saga_before (const SwStory *story, const SwQuest *quest);

/* Saga order and prerequisites.
 * @why: (out): set when the answer is no, here and below */
gboolean sw_play_is_available (const SwPlay *self, const SwQuest *quest, SwRefusal *why);

/* Everything that `start` checks but the quest's requirements.
 * @offers: (out) (optional): the ways that are open to this player */
gboolean
sw_play_is_offered (const SwPlay *self, const SwQuest *quest, SwOffers *offers, SwRefusal *why);

gboolean sw_play_can_start (const SwPlay *self, const SwQuest *quest, SwRefusal *why);
gboolean sw_play_passes_gate (const SwPlay *self, const char *npc, SwRefusal *why);

/* Returns: real milliseconds until the completed quest repeats; 0 when it is ready. */
gint64 sw_play_get_cooldown (const SwPlay *self, const SwQuestState *state);

SwStanding sw_play_get_standing (const SwPlay *self, const SwQuest *quest);

/* Whether @quest is a secret that the player's menu does not show yet. */
gboolean sw_play_is_hidden (const SwPlay *self, const SwQuest *quest);

/* Returns: (transfer full): @shown, which may be NULL, with this player's %level% and the like. */
char *sw_play_fill_text (const SwPlay *self, const char *shown);

/* Returns: (transfer full): the description as this player reads it; empty if it is not known. */
char *sw_play_dup_description (const SwPlay *self, const SwQuest *quest);

/* Returns: (transfer container) (element-type SwQuest): what @npc lists, in the game's order. */
GPtrArray *sw_play_list_npc_quests (const SwPlay *self, const char *npc);

G_END_DECLS
