#include "config.h"

#include "play/sw-objectives.h"

#include "core/sw-text.h"
#include "play/sw-play-private.h"

#include <math.h>

/* Kill counts grow more slowly with the party than item counts do. */
#define KILL_SCALING_POWER 0.75

gboolean
sw_objective_names_npc (const SwRules *rules, const SwObjective *self, const char *npc)
{
  if (self->npc == NULL || npc == NULL)
    return FALSE;

  return rules->npc_ids_any_case ? sw_text_equal_nocase (self->npc, npc)
                                 : g_str_equal (self->npc, npc);
}

gboolean
sw_objective_waits_for_turn_in (const SwRules *rules, const SwQuest *quest, guint index)
{
  const SwObjective *objective = &quest->objectives[index];

  if (objective->type == SW_OBJECTIVE_TALK_TO && rules->turn_in_skips_talks)
    return quest->turn_in != NULL;

  return sw_objective_names_npc (rules, objective, quest->turn_in);
}

static double
get_count_step (int count)
{
  if (count >= 96)
    return 10;
  if (count >= 24)
    return 5;

  return count >= 8 ? 2 : 1;
}

int
sw_objective_scale_count (const SwStory *story, const SwQuest *quest, guint index, int party)
{
  const SwSettings *settings = sw_story_get_sources (story)->settings;
  const SwObjective *objective = &quest->objectives[index];
  double multiplier = settings->gameplay.party_count_multiplier;
  int count = objective->required;
  double step = get_count_step (count);

  if (!quest->party_scaling || party < 2 || count <= 0)
    return count;

  if (objective->type == SW_OBJECTIVE_ITEM ||
      (objective->type == SW_OBJECTIVE_DELIVER && settings->rules->party_scales_errands))
    return sw_truncate (ceil (count * pow (multiplier, party - 1) / step) * step);
  if (sw_objective_is_fight (objective) && count > 1)
    return sw_truncate (ceil (count * pow (multiplier, (party - 1) * KILL_SCALING_POWER)));

  return count;
}

gboolean
sw_quest_fails_on_death (const SwQuest *quest)
{
  for (guint i = 0; i < quest->n_objectives; i++)
    if (sw_objective_is_fight (&quest->objectives[i]) ||
        quest->objectives[i].type == SW_OBJECTIVE_SURVIVE_WAVES ||
        quest->objectives[i].type == SW_OBJECTIVE_ESCORT)
      return TRUE;

  return FALSE;
}

int
sw_quest_state_get_remaining (const SwQuestState *self, guint index)
{
  const SwObjectiveState *objective = &self->objectives[index];

  return objective->progress < objective->required ? objective->required - objective->progress : 0;
}

gint64
sw_quest_state_get_deadline (const SwQuestState *self)
{
  int limit = self->quest->time_limit_seconds;

  return limit > 0 ? self->accepted + (gint64) limit * SW_MS_PER_SECOND : G_MAXINT64;
}

static gboolean
holds_up_later_ones (const SwPlay *self, const SwQuestState *state, guint index)
{
  if (sw_quest_state_get_remaining (state, index) == 0)
    return FALSE;

  return state->quest->objectives[index].type != SW_OBJECTIVE_TALK_TO ||
         self->rules->turn_in_skips_talks ||
         !sw_objective_waits_for_turn_in (self->rules, state->quest, index);
}

gboolean
sw_play_is_open (const SwPlay *self, const SwQuestState *state, guint index)
{
  const SwObjective *objectives = state->quest->objectives;
  guint first = index;

  if (state->status != SW_STATUS_ACCEPTED)
    return FALSE;
  if (state->quest->parallel_objectives)
    return TRUE;

  while (first > 0 && sw_objective_is_fight (&objectives[first]) &&
         sw_objective_is_fight (&objectives[first - 1]))
    first--;

  for (guint i = 0; i < first; i++)
    if (holds_up_later_ones (self, state, i))
      return FALSE;

  return TRUE;
}

int
sw_play_find_turn_in_blocker (const SwPlay *self, const SwQuestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives; i++)
    if (sw_quest_state_get_remaining (state, i) > 0 &&
        !sw_objective_waits_for_turn_in (self->rules, state->quest, i))
      return (int) i;

  return -1;
}

double
sw_play_sum_owed (const SwPlay *self, const SwQuestState *state, guint index)
{
  const SwQuest *quest = state->quest;
  double owed = 0;

  for (guint i = 0; i < quest->n_objectives; i++)
    if (quest->objectives[i].type == SW_OBJECTIVE_DELIVER &&
        sw_objective_waits_for_turn_in (self->rules, quest, i) &&
        g_str_equal (quest->objectives[i].target, quest->objectives[index].target))
      owed += sw_quest_state_get_remaining (state, i);

  return owed;
}

gboolean
sw_play_can_advance (const SwPlay *self, const SwQuestState *state, guint index)
{
  gboolean is_handed_over = state->quest->objectives[index].type == SW_OBJECTIVE_DELIVER &&
                            self->rules->partial_deliveries;

  return sw_quest_state_get_remaining (state, index) > 0 && sw_play_is_open (self, state, index) &&
         (is_handed_over || !sw_objective_waits_for_turn_in (self->rules, state->quest, index));
}

const SwPosition *
sw_quest_state_get_target (const SwQuestState *self, guint index, const char **dimension)
{
  const SwObjective *objective = &self->quest->objectives[index];

  *dimension = objective->dimension != NULL ? objective->dimension : self->dimension;
  if (sw_quest_state_get_remaining (self, index) == 0)
    return NULL;

  switch (objective->type)
    {
    case SW_OBJECTIVE_COORDS:
      *dimension = NULL;
      return &objective->position;
    case SW_OBJECTIVE_ESCORT:
      return &objective->position;
    case SW_OBJECTIVE_CHECKPOINT_RACE:
      return &objective->checkpoints[self->objectives[index].progress];
    default:
      return NULL;
    }
}

void
sw_play_set_progress (SwPlay *self, SwQuestState *state, guint index, double progress)
{
  SwObjectiveState *objective = &state->objectives[index];
  int capped = (int) MAX (0, MIN (progress, objective->required));

  if (capped == objective->progress)
    return;

  objective->progress = capped;
  sw_play_emit (self, SW_EVENT_PROGRESSED, state->quest, index, .amount = capped,
                .total = objective->required);
}

void
sw_play_deliver (SwPlay *self, SwQuestState *state, guint index, double count)
{
  const char *item = state->quest->objectives[index].target;

  if (count <= 0)
    return;

  sw_play_add_item (self, item, -count, FALSE);
  sw_play_emit (self, SW_EVENT_DELIVERED, state->quest, index, item, count);
  sw_play_set_progress (self, state, index, state->objectives[index].progress + count);
}

static gboolean
is_waiting (const SwPlay *self, const SwQuestState *state, guint index, SwObjectiveType type)
{
  return state->quest->objectives[index].type == type &&
         sw_quest_state_get_remaining (state, index) > 0 && sw_play_is_open (self, state, index);
}

static void
offer_items (SwPlay *self, SwQuestState *state, guint index)
{
  double held = sw_play_count_plain_item (self, state->quest->objectives[index].target);
  double remaining = sw_quest_state_get_remaining (state, index);

  if (self->rules->partial_deliveries)
    sw_play_deliver (self, state, index, MIN (held, remaining));
  else if (held >= remaining && !sw_objective_waits_for_turn_in (self->rules, state->quest, index))
    sw_play_deliver (self, state, index, remaining);
}

static gboolean
is_clicked (const SwPlay *self, const SwObjective *objective, const char *entity, const char *name)
{
  if (objective->target != NULL && !g_str_equal (objective->target, entity))
    return FALSE;

  return !self->rules->interact_needs_name || sw_text_is_blank (objective->entity_name) ||
         g_strcmp0 (objective->entity_name, name) == 0;
}

static gboolean
is_talked_to (const SwPlay *self, const SwQuestState *state, guint index, const char *npc)
{
  return is_waiting (self, state, index, SW_OBJECTIVE_TALK_TO) &&
         sw_objective_names_npc (self->rules, &state->quest->objectives[index], npc) &&
         !sw_objective_waits_for_turn_in (self->rules, state->quest, index);
}

void
sw_play_click (SwPlay *self, const char *entity, const char *name, const char *npc)
{
  for (guint q = 0; q < self->quests->len; q++)
    {
      SwQuestState *state = g_ptr_array_index (self->quests, q);
      const SwQuest *quest = state->quest;

      /* The game handles a click's deliveries before its talks. */
      for (guint i = 0; i < quest->n_objectives; i++)
        if (is_waiting (self, state, i, SW_OBJECTIVE_DELIVER) &&
            sw_objective_names_npc (self->rules, &quest->objectives[i], npc))
          offer_items (self, state, i);

      for (guint i = 0; i < quest->n_objectives; i++)
        if (is_talked_to (self, state, i, npc) ||
            (is_waiting (self, state, i, SW_OBJECTIVE_INTERACT) &&
             is_clicked (self, &quest->objectives[i], entity, name)))
          sw_play_set_progress (self, state, i, 1);

      sw_play_complete_if_done (self, state);
    }
}

void
sw_play_summon (SwPlay *self, const char *dragon, const char *ball_set)
{
  for (guint q = 0; q < self->quests->len; q++)
    {
      SwQuestState *state = g_ptr_array_index (self->quests, q);

      for (guint i = 0; i < state->quest->n_objectives; i++)
        {
          const SwObjective *objective = &state->quest->objectives[i];

          if (is_waiting (self, state, i, SW_OBJECTIVE_DRAGON_SUMMON) &&
              (objective->target == NULL || sw_text_equal_nocase (objective->target, dragon)) &&
              (objective->ball_set == NULL || sw_text_equal_nocase (objective->ball_set, ball_set)))
            sw_play_set_progress (self, state, i, 1);
        }
      sw_play_complete_if_done (self, state);
    }
}
