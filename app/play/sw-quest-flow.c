/* A quest's way from status to status. */

#include "config.h"

#include "play/sw-play-private.h"

#include "play/sw-conditions.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-offers.h"
#include "play/sw-rewards.h"
#include "play/sw-talk.h"
#include "play/sw-world.h"

static void
set_status (SwQuestState *state, SwQuestStatus status)
{
  state->status = status;
  state->game_anchor = state->real_anchor = SW_NEVER;
}

static void
clear_progress (SwQuestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives; i++)
    state->objectives[i] = (SwObjectiveState){ 0, state->objectives[i].required, SW_NEVER };
  for (guint i = 0; i < state->quest->n_rewards; i++)
    sw_quest_state_set_claimed (state, i, FALSE);
}

static void
record_start (SwPlay *self, SwQuestState *state)
{
  const SwQuest *quest = state->quest;

  state->difficulty = self->character.difficulty;
  state->party = self->party;
  state->dimension = self->place.dimension;
  state->accepted = self->game_time;
  for (guint i = 0; i < quest->n_objectives; i++)
    state->objectives[i].required = sw_objective_scale_count (self->story, quest, i, self->party);
}

void
sw_play_anchor (SwPlay *self, const SwQuest *quest)
{
  const SwQuestState *known = sw_play_get_quest (self, quest);
  SwQuestState *state;

  if ((known != NULL && known->game_anchor != SW_NEVER) ||
      !sw_condition_contains (quest->requirements, SW_CONDITION_TIME) ||
      sw_play_find_unmet (self, quest, SW_GATE_ANCHOR, quest->requirements) != NULL)
    return;

  state = sw_play_touch_quest (self, quest);
  state->game_anchor = self->game_time;
  state->real_anchor = self->real_time;
  sw_play_emit (self, SW_EVENT_TIMER_STARTED, quest);
}

/* Locked objectives get their enemies too. */
static void
spawn_missing (SwPlay *self, const SwQuestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives; i++)
    {
      const SwObjective *objective = &state->quest->objectives[i];
      int missing = sw_quest_state_get_remaining (state, i);

      if (self->rules->tracks_spawns)
        missing -= sw_play_count_spawns (self, state->quest, i);
      if (sw_objective_is_fight (objective) && objective->spawn == SW_SPAWN_QUEST && missing > 0)
        sw_play_spawn (self, state, i, missing);
    }
}

gboolean
sw_play_start (SwPlay *self, const SwQuest *quest)
{
  SwQuestState *state;
  SwOffers offers;

  if (!sw_play_is_offered (self, quest, &offers, &self->refusal))
    return FALSE;

  /* The menu does not ask the server while the timer of a failed quest is unset. */
  if (offers != SW_OFFER_MENU || sw_play_get_status (self, quest) != SW_STATUS_FAILED)
    sw_play_anchor (self, quest);
  if (!sw_play_can_start (self, quest, &self->refusal))
    return FALSE;

  state = sw_play_touch_quest (self, quest);
  if (state->status == SW_STATUS_SUCCESS)
    sw_play_pay_rewards (self, state);

  clear_progress (state);
  set_status (state, SW_STATUS_ACCEPTED);
  record_start (self, state);
  sw_play_emit (self, SW_EVENT_STARTED, quest);
  spawn_missing (self, state);

  return TRUE;
}

gboolean
sw_play_resummon (SwPlay *self, const SwQuest *quest)
{
  gint64 cooldown = (gint64) self->rules->resummon_cooldown_seconds * SW_MS_PER_SECOND;
  SwQuestState *state;

  if (sw_play_get_status (self, quest) != SW_STATUS_ACCEPTED)
    return sw_play_refuse (self, SW_REFUSAL_NOT_ACTIVE, quest);

  state = sw_play_touch_quest (self, quest);
  if (state->resummoned != SW_NEVER && self->real_time < state->resummoned + cooldown)
    return sw_play_refuse (self, SW_REFUSAL_COOLING_DOWN, quest,
                           .amount = state->resummoned + cooldown - self->real_time);

  state->resummoned = self->real_time;
  spawn_missing (self, state);

  return TRUE;
}

static void
complete (SwPlay *self, SwQuestState *state)
{
  set_status (state, SW_STATUS_SUCCESS);
  state->completed = self->real_time;
  sw_play_remove_spawns (self, state->quest, -1);
  sw_play_emit (self, SW_EVENT_COMPLETED, state->quest);
}

void
sw_play_complete_if_done (SwPlay *self, SwQuestState *state)
{
  if (state->status != SW_STATUS_ACCEPTED || state->quest->turn_in != NULL)
    return;

  for (guint i = 0; i < state->quest->n_objectives; i++)
    if (sw_quest_state_get_remaining (state, i) > 0)
      return;

  complete (self, state);
}

void
sw_play_finish (SwPlay *self, const SwQuest *quest)
{
  SwQuestState *state = sw_play_touch_quest (self, quest);

  if (state->status == SW_STATUS_SUCCESS)
    return;
  if (state->status != SW_STATUS_ACCEPTED)
    record_start (self, state);

  for (guint i = 0; i < quest->n_objectives; i++)
    state->objectives[i].progress = MAX (0, state->objectives[i].required);
  complete (self, state);
}

static gboolean
check_turn_in (SwPlay *self, SwQuestState *state)
{
  const SwQuest *quest = state->quest;
  int blocker;

  for (guint i = 0; self->rules->items_recounted && i < quest->n_objectives; i++)
    if (quest->objectives[i].type == SW_OBJECTIVE_ITEM)
      sw_play_set_progress (self, state, i, sw_play_count_item (self, quest->objectives[i].target));

  blocker = sw_play_find_turn_in_blocker (self, state);
  if (blocker >= 0)
    return sw_play_refuse (self, SW_REFUSAL_OBJECTIVE_UNMET, quest, .index = (guint) blocker);

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      const SwObjective *objective = &quest->objectives[i];
      double owed = objective->type == SW_OBJECTIVE_DELIVER ? sw_play_sum_owed (self, state, i) : 0;

      if (owed > 0 && sw_play_count_plain_item (self, objective->target) < owed)
        return sw_play_refuse (self, SW_REFUSAL_LACKS_ITEMS, quest, .id = objective->target,
                               .amount = (gint64) owed);
    }

  return TRUE;
}

static gboolean
reach_turn_in_npc (SwPlay *self, const SwQuest *quest)
{
  const char *npc = quest->turn_in;

  if (npc == NULL)
    return sw_play_refuse (self, SW_REFUSAL_NO_TURN_IN, quest);
  if (self->rules->npc_ids_any_case)
    npc = sw_world_resolve_npc (self->story, npc);
  if (sw_world_check_npc (self->story, npc) == SW_ID_MISSING)
    return sw_play_refuse (self, SW_REFUSAL_NPC_ABSENT, quest, .id = npc);

  return sw_play_reaches_list (self, npc, &self->refusal) &&
         (!sw_story_gates_turn_in (self->story, npc) ||
          sw_play_passes_gate (self, npc, &self->refusal));
}

gboolean
sw_play_turn_in (SwPlay *self, const SwQuest *quest)
{
  SwQuestState *state;

  if (!reach_turn_in_npc (self, quest))
    return FALSE;
  if (sw_play_has_rewards_due (self, quest))
    return sw_play_pay_rewards (self, sw_play_touch_quest (self, quest));
  if (sw_play_get_status (self, quest) != SW_STATUS_ACCEPTED)
    return sw_play_refuse (self, SW_REFUSAL_NOT_ACTIVE, quest);

  state = sw_play_touch_quest (self, quest);
  if (!check_turn_in (self, state))
    return FALSE;

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      const SwObjective *objective = &quest->objectives[i];

      if (objective->type == SW_OBJECTIVE_DELIVER)
        sw_play_deliver (self, state, i, sw_quest_state_get_remaining (state, i));
      else if (objective->type == SW_OBJECTIVE_TALK_TO &&
               sw_objective_names_npc (self->rules, objective, quest->turn_in))
        sw_play_set_progress (self, state, i, 1);
    }

  complete (self, state);

  /* The quest stays completed even if a broken reward stops the payment. */
  sw_play_pay_rewards (self, state);

  return TRUE;
}

void
sw_play_fail (SwPlay *self, SwQuestState *state, SwFailure failure)
{
  clear_progress (state);
  set_status (state, SW_STATUS_FAILED);
  if (self->rules->tracks_spawns)
    sw_play_remove_spawns (self, state->quest, -1);
  sw_play_emit (self, SW_EVENT_FAILED, state->quest, failure);
}

void
sw_play_die (SwPlay *self)
{
  for (guint i = 0; i < self->quests->len; i++)
    {
      SwQuestState *state = g_ptr_array_index (self->quests, i);

      if (state->status == SW_STATUS_ACCEPTED && sw_quest_fails_on_death (state->quest))
        sw_play_fail (self, state, SW_FAILURE_DEATH);
    }

  self->line = NULL;

  /* Respawning discards whatever was spawned for the player. */
  g_array_set_size (self->enemies, 0);
}

void
sw_play_reset (SwPlay *self, const SwQuest *quest)
{
  g_return_if_fail (self->finished_sagas == NULL);

  sw_play_remove_spawns (self, quest, -1);
  g_ptr_array_remove (self->quests, sw_play_touch_quest (self, quest));
}

void
sw_play_reset_story (SwPlay *self)
{
  sw_play_forget_quests (self);
  self->resets++;
}
