/* What a play keeps about each quest that the player has touched. */

#include "config.h"

#include "play/sw-play-private.h"

#include "play/sw-objectives.h"

/* A saga that `finish-saga` has only noted, and how things stood then. */
typedef struct
{
  const SwSaga *saga;
  SwDifficulty difficulty;
  int party;
  const char *dimension;
  gint64 game_time;
  gint64 real_time;
} FinishedSaga;

static gsize
get_state_size (const SwQuest *quest)
{
  return sizeof (SwQuestState) + quest->n_objectives * sizeof (SwObjectiveState) + quest->n_rewards;
}

gpointer
sw_quest_state_copy (gconstpointer state, gpointer user_data)
{
  return g_memdup2 (state, get_state_size (((const SwQuestState *) state)->quest));
}

void
sw_play_defer_sagas (SwPlay *self)
{
  const GPtrArray *quests = sw_story_get_quests (self->story);

  /* Where two quests share a key, finishing a saga may finish a quest outside it. */
  for (guint i = 0; i < quests->len; i++)
    if (sw_story_find_quest (self->story, ((const SwQuest *) quests->pdata[i])->key) !=
        quests->pdata[i])
      return;

  self->finished_sagas = g_array_new (FALSE, FALSE, sizeof (FinishedSaga));
}

static const FinishedSaga *
find_finished (const SwPlay *self, const SwSaga *saga)
{
  for (guint i = 0; self->finished_sagas != NULL && i < self->finished_sagas->len; i++)
    if (g_array_index (self->finished_sagas, FinishedSaga, i).saga == saga)
      return &g_array_index (self->finished_sagas, FinishedSaga, i);

  return NULL;
}

void
sw_play_finish_saga (SwPlay *self, const SwSaga *saga)
{
  FinishedSaga finished = {
    saga,           self->character.difficulty, self->party, self->place.dimension, self->game_time,
    self->real_time
  };

  if (self->finished_sagas == NULL)
    {
      for (guint i = 0; i < saga->n_quests; i++)
        sw_play_finish (self, sw_story_find_quest (self->story, saga->quests[i]->key));
      return;
    }

  for (guint i = 0; i < self->quests->len; i++)
    if (((const SwQuestState *) self->quests->pdata[i])->quest->saga == saga)
      sw_play_finish (self, ((const SwQuestState *) self->quests->pdata[i])->quest);
  g_array_append_val (self->finished_sagas, finished);
}

const SwQuest *
sw_play_find_unfinished (const SwPlay *self, const SwSaga *saga)
{
  if (find_finished (self, saga) == NULL)
    {
      for (guint i = 0; i < saga->n_quests; i++)
        if (!sw_play_is_completed (self, saga->quests[i]->key))
          return saga->quests[i];
      return NULL;
    }

  for (guint i = 0; i < self->quests->len; i++)
    {
      const SwQuestState *state = self->quests->pdata[i];

      if (state->quest->saga == saga && state->status != SW_STATUS_SUCCESS)
        return state->quest;
    }

  return NULL;
}

/* Leaves @state as sw_play_finish() would have at the time. */
static void
catch_up (const SwPlay *self, SwQuestState *state, const FinishedSaga *finished)
{
  state->status = SW_STATUS_SUCCESS;
  state->difficulty = finished->difficulty;
  state->party = finished->party;
  state->dimension = finished->dimension;
  state->accepted = finished->game_time;
  state->completed = finished->real_time;
  for (guint i = 0; i < state->quest->n_objectives; i++)
    {
      int required = sw_objective_scale_count (self->story, state->quest, i, finished->party);

      state->objectives[i] = (SwObjectiveState){ MAX (0, required), required, SW_NEVER };
    }
}

static SwQuestState *
add_state (const SwPlay *self, const SwQuest *quest, guint position)
{
  const FinishedSaga *finished = find_finished (self, quest->saga);
  SwQuestState *state = g_malloc0 (get_state_size (quest));

  state->quest = quest;
  state->game_anchor = state->real_anchor = SW_NEVER;
  state->accepted = state->completed = state->resummoned = SW_NEVER;
  for (guint i = 0; i < quest->n_objectives; i++)
    state->objectives[i] = (SwObjectiveState){ 0, quest->objectives[i].required, SW_NEVER };
  if (finished != NULL)
    catch_up (self, state, finished);
  g_ptr_array_insert (self->quests, (int) position, state);

  return state;
}

static SwQuestState *
find_state (const SwPlay *self, const SwQuest *quest, gboolean adds)
{
  guint low = 0;
  guint high = self->quests->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      SwQuestState *state = g_ptr_array_index (self->quests, middle);

      if (state->quest == quest)
        return state;
      if (state->quest->index < quest->index)
        low = middle + 1;
      else
        high = middle;
    }

  return adds || find_finished (self, quest->saga) != NULL ? add_state (self, quest, low) : NULL;
}

const SwQuestState *
sw_play_get_quest (const SwPlay *self, const SwQuest *quest)
{
  return find_state (self, quest, FALSE);
}

SwQuestState *
sw_play_touch_quest (SwPlay *self, const SwQuest *quest)
{
  return find_state (self, quest, TRUE);
}

void
sw_play_forget_quests (SwPlay *self)
{
  g_ptr_array_set_size (self->quests, 0);
  g_array_set_size (self->absent_quests, 0);
  g_array_set_size (self->enemies, 0);
  if (self->finished_sagas != NULL)
    g_array_set_size (self->finished_sagas, 0);
}

SwQuestStatus
sw_play_get_status (const SwPlay *self, const SwQuest *quest)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);

  return state != NULL ? state->status : SW_STATUS_NOT_STARTED;
}

gboolean
sw_quest_state_is_claimed (const SwQuestState *self, guint reward)
{
  return ((const guint8 *) &self->objectives[self->quest->n_objectives])[reward];
}

void
sw_quest_state_set_claimed (SwQuestState *self, guint reward, gboolean claimed)
{
  ((guint8 *) &self->objectives[self->quest->n_objectives])[reward] = claimed != FALSE;
}
