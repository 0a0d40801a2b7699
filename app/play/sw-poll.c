/* Time, and the check that the game makes on each player once a second. */

#include "config.h"

#include "play/sw-play-private.h"

#include "play/sw-conditions.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-offers.h"

#include <math.h>

/* A wave starts over when the player goes further than this from it. */
#define WAVE_LEASH 64

static gboolean
is_at_coords (const SwPlace *place, const SwObjective *objective)
{
  double dx = floor (place->x) - objective->position.x;
  double dy = floor (place->y) - objective->position.y;
  double dz = floor (place->z) - objective->position.z;

  return dx * dx + dy * dy + dz * dz <= (double) objective->radius * objective->radius;
}

static gboolean
is_at_target (const SwPlay *self, const SwQuestState *state, guint index)
{
  const char *dimension;
  const SwPosition *target = sw_quest_state_get_target (state, index, &dimension);

  return g_str_equal (dimension, self->place.dimension) &&
         sw_place_get_distance (&self->place, target) <= state->quest->objectives[index].radius;
}

static void
schedule_wave (SwPlay *self, SwQuestState *state, guint index)
{
  gint64 delay = (gint64) state->quest->objectives[index].wave_delay_seconds * SW_MS_PER_SECOND;

  state->objectives[index].wave_out = FALSE;
  state->objectives[index].wave_time = self->game_time + delay;
}

static void
poll_waves (SwPlay *self, SwQuestState *state, guint index)
{
  SwObjectiveState *waves = &state->objectives[index];

  if (waves->wave_time == SW_NEVER)
    schedule_wave (self, state, index);
  else if (waves->wave_out && sw_play_count_spawns (self, state->quest, index) == 0)
    {
      sw_play_set_progress (self, state, index, waves->progress + 1);
      schedule_wave (self, state, index);
    }
  else if (!waves->wave_out && self->game_time >= waves->wave_time)
    {
      sw_play_spawn (self, state, index, state->quest->objectives[index].mobs_per_wave);
      waves->wave_out = sw_play_count_spawns (self, state->quest, index) > 0;
    }
}

/* The escort is taken to keep up with the player. */
static void
poll_escort (SwPlay *self, SwQuestState *state, guint index)
{
  if (sw_play_count_spawns (self, state->quest, index) == 0)
    sw_play_spawn (self, state, index, 1);
  else if (is_at_target (self, state, index))
    {
      sw_play_remove_spawns (self, state->quest, (int) index);
      sw_play_set_progress (self, state, index, 1);
    }
}

static void
poll_place (SwPlay *self, SwQuestState *state, guint index, SwIdKind kind)
{
  const char *id = state->quest->objectives[index].target;

  sw_play_set_progress (self, state, index, sw_place_is_in (&self->place, self->catalog, kind, id));
}

static void
poll_objective (SwPlay *self, SwQuestState *state, guint index)
{
  const SwObjective *objective = &state->quest->objectives[index];

  switch (objective->type)
    {
    case SW_OBJECTIVE_ITEM:
      sw_play_set_progress (self, state, index, sw_play_count_item (self, objective->target));
      break;
    case SW_OBJECTIVE_SKILL:
      sw_play_set_progress (self, state, index, sw_play_get_skill (self, objective->target));
      break;
    case SW_OBJECTIVE_BIOME:
      poll_place (self, state, index, SW_ID_BIOME);
      break;
    case SW_OBJECTIVE_DIMENSION:
      poll_place (self, state, index, SW_ID_DIMENSION);
      break;
    case SW_OBJECTIVE_STRUCTURE:
      poll_place (self, state, index, SW_ID_STRUCTURE);
      break;
    case SW_OBJECTIVE_COORDS:
      sw_play_set_progress (self, state, index, is_at_coords (&self->place, objective));
      break;
    case SW_OBJECTIVE_CHECKPOINT_RACE:
      if (is_at_target (self, state, index))
        sw_play_set_progress (self, state, index, state->objectives[index].progress + 1);
      break;
    case SW_OBJECTIVE_SURVIVE_WAVES:
      poll_waves (self, state, index);
      break;
    case SW_OBJECTIVE_ESCORT:
      poll_escort (self, state, index);
      break;
    default:
      break;
    }
}

static void
poll_quest (SwPlay *self, SwQuestState *state)
{
  const SwQuest *quest = state->quest;

  for (guint i = 0; i < quest->n_objectives; i++)
    {
      SwObjectiveType type = quest->objectives[i].type;
      gboolean recounted = type == SW_OBJECTIVE_ITEM && self->rules->items_recounted;

      if (!recounted && sw_quest_state_get_remaining (state, i) == 0)
        continue;
      if (type == SW_OBJECTIVE_TALK_TO && !self->rules->turn_in_skips_talks &&
          sw_objective_waits_for_turn_in (self->rules, quest, i))
        continue;

      poll_objective (self, state, i);
      if (!quest->parallel_objectives &&
          !(recounted && sw_quest_state_get_remaining (state, i) == 0))
        break;
    }

  sw_play_complete_if_done (self, state);
  if (state->status == SW_STATUS_ACCEPTED && self->game_time >= sw_quest_state_get_deadline (state))
    sw_play_fail (self, state, SW_FAILURE_TIME);
}

static gboolean
is_left_behind (const SwPlay *self, const SwEnemy *enemy, int leash)
{
  const SwPlace *here = &self->place;
  const SwPlace *there = &enemy->place;

  return leash > 0 &&
         (!g_str_equal (here->dimension, there->dimension) ||
          hypot (hypot (here->x - there->x, here->z - there->z), here->y - there->y) > leash);
}

static void
drop_distant_enemies (SwPlay *self)
{
  for (guint i = self->enemies->len; i-- > 0;)
    {
      SwEnemy enemy = g_array_index (self->enemies, SwEnemy, i);
      SwObjectiveType type = enemy.quest->objectives[enemy.objective].type;
      gboolean in_wave = type == SW_OBJECTIVE_SURVIVE_WAVES;

      if (type == SW_OBJECTIVE_ESCORT ||
          !is_left_behind (self, &enemy, in_wave ? WAVE_LEASH : self->rules->spawn_leash))
        continue;

      g_array_remove_index (self->enemies, i);
      sw_play_emit (self, SW_EVENT_VANISHED, enemy.quest, enemy.objective, enemy.form);
      if (in_wave)
        schedule_wave (self, sw_play_touch_quest (self, enemy.quest), enemy.objective);
    }
}

static void
begin_wait (SwPlay *self, const SwQuest *quest)
{
  SwRefusal why;

  if (sw_play_get_status (self, quest) == SW_STATUS_NOT_STARTED &&
      sw_play_is_available (self, quest, &why))
    sw_play_anchor (self, quest);
}

static void
run_poll (SwPlay *self)
{
  if (self->focus != NULL)
    begin_wait (self, self->focus);
  for (guint i = 0; self->focus == NULL && i < self->timed_quests->len; i++)
    begin_wait (self, g_ptr_array_index (self->timed_quests, i));

  drop_distant_enemies (self);

  for (guint i = 0; i < self->quests->len; i++)
    {
      SwQuestState *state = g_ptr_array_index (self->quests, i);

      if (state->status == SW_STATUS_ACCEPTED)
        poll_quest (self, state);
    }
}

/* The game time at which the passing of time alone can next change something. */
static gint64
find_next_alarm (const SwPlay *self)
{
  gint64 alarm = G_MAXINT64;

  for (guint q = 0; q < self->quests->len; q++)
    {
      const SwQuestState *state = g_ptr_array_index (self->quests, q);

      if (state->status != SW_STATUS_ACCEPTED)
        continue;

      alarm = MIN (alarm, sw_quest_state_get_deadline (state));
      for (guint i = 0; i < state->quest->n_objectives; i++)
        if (state->objectives[i].wave_time > self->game_time)
          alarm = MIN (alarm, state->objectives[i].wave_time);
    }

  return alarm;
}

static void
advance_to (SwPlay *self, gint64 game_time)
{
  self->real_time += game_time - self->game_time;
  self->game_time = game_time;
}

void
sw_play_wait (SwPlay *self, gint64 milliseconds)
{
  gint64 end = self->game_time + milliseconds;
  gint64 not_before = self->game_time + 1;

  /* A poll that changes nothing would only repeat itself, so a month passes in a few polls. */
  while (not_before <= end)
    {
      gint64 second = (not_before + SW_MS_PER_SECOND - 1) / SW_MS_PER_SECOND * SW_MS_PER_SECOND;
      guint64 n_changes = self->n_changes;

      if (second > end)
        break;

      advance_to (self, second);
      run_poll (self);
      not_before = self->n_changes != n_changes ? second + 1 : find_next_alarm (self);
    }

  advance_to (self, end);
}
