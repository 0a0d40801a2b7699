/* Playing a started quest to its end. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-enemy.h"
#include "play/sw-objectives.h"
#include "play/sw-offers.h"
#include "play/sw-words.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

/* 36 slots, the armour and the off hand, in full stacks. */
#define INVENTORY_SIZE (41 * 64)

/* Steps in all, and steps in a row that bring no objective closer. */
#define MAX_STEPS 5000
#define MAX_IDLE_STEPS 8

static gboolean
let_poll_run (SwPlan *self)
{
  return sw_plan_wait (self, SW_MS_PER_SECOND);
}

static gboolean
need_spawnable (SwPlan *self, const char *entity)
{
  if (!sw_world_is_well_formed (entity) ||
      sw_world_check_id (self->play->story, SW_ID_ENTITY, entity) != SW_ID_MISSING)
    return sw_plan_need_id (self, SW_ID_ENTITY, entity);

  sw_plan_doubt (self, _ ("This server has no “%s”; the game probably takes a pig for it."),
                 entity);

  return TRUE;
}

/* `kill` takes the oldest spawns first, so this counts those in the way as well.
 * @quest: (nullable): NULL counts all that match */
static gint64
count_kills_through (const SwPlay *play, const char *pattern, const SwQuest *quest, guint index)
{
  gint64 matching = 0;
  gint64 needed = 0;

  for (guint i = 0; i < play->enemies->len; i++)
    {
      const SwEnemy *enemy = &g_array_index (play->enemies, SwEnemy, i);

      if (!sw_play_is_target (play, enemy, pattern) ||
          enemy->quest->objectives[enemy->objective].type == SW_OBJECTIVE_ESCORT)
        continue;

      matching += enemy->count;
      if (quest == NULL || (enemy->quest == quest && enemy->objective == index))
        needed = matching;
    }

  return needed;
}

static gboolean
defeat (SwPlan *self, const char *pattern, gint64 count)
{
  return sw_plan_do (self, "kill", pattern, count == 1 ? -1 : MIN (count, G_MAXINT));
}

static gboolean
hunt (SwPlan *self, const SwQuestState *state, guint index)
{
  const SwObjective *objective = &state->quest->objectives[index];
  SwIdStatus status = sw_world_check_wild (self->play->story, objective->target, NULL);
  gint64 count = count_kills_through (self->play, objective->target, NULL, 0);
  g_autofree char *name = NULL;

  if (objective->count_mode != SW_COUNT_ANY_MATCHING || status != SW_ID_KNOWN)
    name = sw_describe_id (self->play->story, SW_ID_ENTITY, objective->target);

  if (objective->count_mode != SW_COUNT_ANY_MATCHING)
    return sw_plan_block (
        self, _ ("The quest spawns no %s, yet only the ones that it spawns count."), name);
  if (status == SW_ID_MISSING)
    return sw_plan_block (self,
                          _ ("%s (%s) never spawns by itself, and the quest does not spawn it."),
                          name, objective->target);
  if (status == SW_ID_UNSURE)
    sw_plan_doubt (self, _ ("The files do not tell whether “%s” spawns by itself."),
                   objective->target);

  return defeat (self, objective->target, count + sw_quest_state_get_remaining (state, index));
}

static gboolean
resummon (SwPlan *self, const SwQuestState *state)
{
  gint64 cooldown = (gint64) self->play->rules->resummon_cooldown_seconds * SW_MS_PER_SECOND;
  gint64 left =
      state->resummoned == SW_NEVER ? 0 : state->resummoned + cooldown - self->play->real_time;

  return (left <= 0 || sw_plan_wait (self, left)) &&
         sw_plan_do (self, "resummon", state->quest->key, -1);
}

static gboolean
fight (SwPlan *self, const SwQuestState *state, guint index)
{
  const SwObjective *objective = &state->quest->objectives[index];

  if (objective->spawn == SW_SPAWN_NATURAL)
    return hunt (self, state, index);

  return need_spawnable (self, objective->target) &&
         (sw_play_find_spawn (self->play, state->quest, index) != NULL || resummon (self, state)) &&
         defeat (self, objective->target,
                 count_kills_through (self->play, objective->target, state->quest, index));
}

static gboolean
survive (SwPlan *self, const SwQuestState *state, guint index)
{
  const char *entity = state->quest->objectives[index].target;
  const SwObjectiveState *waves = &state->objectives[index];
  gint64 count;

  if (!need_spawnable (self, entity))
    return FALSE;
  if (waves->wave_time == SW_NEVER && !let_poll_run (self))
    return FALSE;
  if (!waves->wave_out && waves->wave_time != SW_NEVER)
    return sw_plan_wait (self, MAX (waves->wave_time - self->play->game_time, SW_MS_PER_SECOND));

  count = count_kills_through (self->play, entity, state->quest, index);

  return (count == 0 || defeat (self, entity, count)) && let_poll_run (self);
}

static gboolean
gather (SwPlan *self, const char *item, double wanted, double held)
{
  if (wanted > INVENTORY_SIZE)
    sw_plan_doubt (self, _ ("It asks for %.0f of “%s” at once, which no ordinary inventory holds."),
                   wanted, item);

  return sw_plan_need_id (self, SW_ID_ITEM, item) &&
         (held >= wanted || sw_plan_do (self, "give", item, sw_truncate (wanted - held)));
}

static const char *
find_npc (const SwPlan *self, const char *written)
{
  return self->play->rules->npc_ids_any_case ? sw_world_resolve_npc (self->play->story, written)
                                             : written;
}

static gboolean
talk (SwPlan *self, const SwObjective *objective)
{
  const char *npc = find_npc (self, objective->npc);

  return sw_plan_need_npc (self, npc) && sw_plan_do (self, "talk", npc, -1);
}

static gboolean
deliver (SwPlan *self, const SwQuestState *state, guint index)
{
  const SwObjective *objective = &state->quest->objectives[index];
  double wanted = sw_quest_state_get_remaining (state, index);

  if (self->play->rules->partial_deliveries)
    wanted = MIN (wanted, INVENTORY_SIZE);

  return gather (self, objective->target, wanted,
                 sw_play_count_plain_item (self->play, objective->target)) &&
         talk (self, objective);
}

static gboolean
interact (SwPlan *self, const SwObjective *objective)
{
  const SwStory *story = self->play->story;
  const char *entity = objective->target != NULL ? objective->target : "minecraft:pig";
  gboolean named =
      self->play->rules->interact_needs_name && !sw_text_is_blank (objective->entity_name);
  g_autofree char *name = named ? g_strconcat ("name=", objective->entity_name, NULL) : NULL;
  g_autoptr (GString) verb = g_string_new ("interact ");

  if (!need_spawnable (self, entity) ||
      sw_world_check_id (story, SW_ID_ENTITY, entity) == SW_ID_MISSING)
    return FALSE;
  if (sw_world_is_story_enemy (entity) && sw_world_check_wild (story, entity, NULL) != SW_ID_KNOWN)
    sw_plan_doubt (self, _ ("“%s” appears only while some quest spawns it."), entity);

  sw_words_append (verb, entity);

  return sw_plan_do (self, verb->str, name, -1);
}

static gboolean
summon (SwPlan *self, const SwObjective *objective)
{
  const GPtrArray *dragons = sw_catalog_get_entries (self->play->catalog, SW_ID_DRAGON);
  const char *dragon = objective->target;
  g_autoptr (GString) verb = g_string_new ("summon ");
  g_autofree char *set = NULL;

  for (guint i = 0; i < dragons->len; i++)
    {
      const SwCatalogEntry *entry = g_ptr_array_index (dragons, i);
      gboolean has_set =
          objective->ball_set == NULL || sw_text_equal_nocase (entry->related, objective->ball_set);

      if ((dragon == NULL || sw_text_equal_nocase (dragon, entry->id)) && has_set)
        return sw_plan_do (self, "summon", entry->id, -1);
      if (sw_text_equal_nocase (dragon, entry->id) && entry->related != NULL)
        return sw_plan_block (self, _ ("The dragon “%s” does not answer to the balls “%s”."),
                              dragon, objective->ball_set);
    }

  sw_plan_doubt (self, _ ("The files do not tell whether this server has “%s”."),
                 dragon != NULL ? dragon : objective->ball_set);
  sw_words_append (verb, dragon != NULL ? dragon : objective->ball_set);
  if (objective->ball_set != NULL)
    set = g_strconcat ("set=", objective->ball_set, NULL);

  return sw_plan_do (self, verb->str, set, -1);
}

static gboolean
learn (SwPlan *self, const SwQuest *quest, const SwObjective *objective)
{
  SwIdStatus status = sw_plan_check_skill (self, objective->target, objective->required);
  g_autofree char *wanted =
      status != SW_ID_KNOWN ? sw_describe_objective (self->play->story, objective) : NULL;

  if (status != SW_ID_KNOWN &&
      !sw_plan_explain_skill (self, quest, objective->target, objective->required))
    return FALSE;
  if (status == SW_ID_MISSING)
    return sw_plan_block (self, _ ("“%s” is more than a player can reach on this server."), wanted);
  if (status == SW_ID_UNSURE)
    sw_plan_doubt (self, _ ("The files do not tell whether this can be met: %s."), wanted);

  return sw_plan_raise_skill (self, objective->target, objective->required) && let_poll_run (self);
}

static gboolean
visit (SwPlan *self, SwIdKind kind, const char *id)
{
  SwPlace place = {
    .dimension = kind == SW_ID_DIMENSION ? id : NULL,
    .biome = kind == SW_ID_BIOME ? id : NULL,
    .structure = kind == SW_ID_STRUCTURE ? id : NULL,
  };

  return sw_plan_need_id (self, kind, id) && sw_plan_go (self, &place, NULL) && let_poll_run (self);
}

static gboolean
head_for_target (SwPlan *self, const SwQuestState *state, guint index)
{
  SwPlace place = { 0 };
  const SwPosition *position = sw_quest_state_get_target (state, index, &place.dimension);

  if (position == NULL)
    return TRUE;

  return (place.dimension == NULL || sw_plan_need_id (self, SW_ID_DIMENSION, place.dimension)) &&
         sw_plan_go (self, &place, position) && let_poll_run (self);
}

gboolean
sw_plan_advance (SwPlan *self, const SwQuest *quest, guint index)
{
  const SwQuestState *state = sw_play_get_quest (self->play, quest);
  const SwObjective *objective = &quest->objectives[index];

  self->place = objective->node;
  switch (objective->type)
    {
    case SW_OBJECTIVE_KILL:
    case SW_OBJECTIVE_SPAR:
      return fight (self, state, index);
    case SW_OBJECTIVE_SURVIVE_WAVES:
      return survive (self, state, index);
    case SW_OBJECTIVE_ITEM:
      return gather (self, objective->target, state->objectives[index].required,
                     sw_play_count_item (self->play, objective->target)) &&
             let_poll_run (self);
    case SW_OBJECTIVE_DELIVER:
      return deliver (self, state, index);
    case SW_OBJECTIVE_TALK_TO:
      return talk (self, objective);
    case SW_OBJECTIVE_INTERACT:
      return interact (self, objective);
    case SW_OBJECTIVE_DRAGON_SUMMON:
      return summon (self, objective);
    case SW_OBJECTIVE_SKILL:
      return learn (self, quest, objective);
    case SW_OBJECTIVE_BIOME:
      return visit (self, SW_ID_BIOME, objective->target);
    case SW_OBJECTIVE_DIMENSION:
      return visit (self, SW_ID_DIMENSION, objective->target);
    case SW_OBJECTIVE_STRUCTURE:
      return visit (self, SW_ID_STRUCTURE, objective->target);
    case SW_OBJECTIVE_ESCORT:
      return need_spawnable (self, objective->target) &&
             (sw_play_find_spawn (self->play, quest, index) != NULL || let_poll_run (self)) &&
             head_for_target (self, state, index);
    default:
      return head_for_target (self, state, index);
    }
}

static gboolean
bring_items (SwPlan *self, const SwQuestState *state)
{
  for (guint i = 0; i < state->quest->n_objectives; i++)
    {
      const SwObjective *objective = &state->quest->objectives[i];
      const char *item = objective->target;

      if (objective->type == SW_OBJECTIVE_DELIVER && sw_quest_state_get_remaining (state, i) > 0 &&
          !gather (self, item, sw_play_sum_owed (self->play, state, i),
                   sw_play_count_plain_item (self->play, item)))
        return FALSE;
      if (objective->type == SW_OBJECTIVE_ITEM && self->play->rules->items_recounted &&
          !gather (self, item, state->objectives[i].required,
                   sw_play_count_item (self->play, item)))
        return FALSE;
    }

  return TRUE;
}

static gboolean
explain_deadlock (SwPlan *self, const SwQuestState *state, guint closed)
{
  const SwQuest *quest = state->quest;
  g_autofree char *later = sw_describe_objective (self->play->story, &quest->objectives[closed]);
  g_autofree char *earlier = NULL;

  for (guint i = 0; earlier == NULL; i++)
    if (sw_quest_state_get_remaining (state, i) > 0 && !sw_play_is_open (self->play, state, i + 1))
      earlier = sw_describe_objective (self->play->story, &quest->objectives[i]);

  self->place = quest->objectives[closed].node;

  return sw_plan_block (
      self,
      _ ("“%s” counts only at the turn-in, but “%s” waits behind it and the turn-in needs that."),
      earlier, later);
}

/* The turn-in counts items by itself, so only another closed objective can stand in its way. */
static gboolean
check_closed_objectives (SwPlan *self, const SwQuestState *state)
{
  const SwRules *rules = self->play->rules;

  for (guint i = 0; state->status == SW_STATUS_ACCEPTED && i < state->quest->n_objectives; i++)
    if (sw_quest_state_get_remaining (state, i) > 0 && !sw_play_is_open (self->play, state, i) &&
        !sw_objective_waits_for_turn_in (rules, state->quest, i) &&
        !(state->quest->objectives[i].type == SW_OBJECTIVE_ITEM && rules->items_recounted))
      return explain_deadlock (self, state, i);

  return TRUE;
}

gboolean
sw_plan_turn_in (SwPlan *self, const SwQuest *quest)
{
  const SwStory *story = self->play->story;
  const SwQuestState *state = sw_play_get_quest (self->play, quest);
  const char *npc = find_npc (self, quest->turn_in);
  SwAlignmentRange range = sw_world_get_npc_alignment (story, npc);
  gboolean gated = sw_story_gates_turn_in (story, npc);

  sw_plan_look_at (self, quest, "turn_in");
  if (gated && range.min > range.max)
    return sw_plan_block (self, _ ("The NPC “%s” deals with no alignment at all."), npc);

  return check_closed_objectives (self, state) && sw_plan_need_npc (self, npc) &&
         sw_plan_reach_list (self, npc) && bring_items (self, state) &&
         (!gated || sw_plan_align (self, range)) && sw_plan_do (self, "turn-in", quest->key, -1);
}

static gboolean
take_step (SwPlan *self, const SwQuestState *state)
{
  const SwQuest *quest = state->quest;

  for (guint i = 0; i < quest->n_objectives; i++)
    if (sw_play_can_advance (self->play, state, i))
      return sw_plan_advance (self, quest, i);

  return quest->turn_in != NULL ? sw_plan_turn_in (self, quest) : let_poll_run (self);
}

/* Nothing hurries a wave along, so their delays are a floor under the quest's time. */
static gboolean
explain_lateness (SwPlan *self, const SwQuest *quest)
{
  double least = 0;

  for (guint i = 0; i < quest->n_objectives; i++)
    if (quest->objectives[i].type == SW_OBJECTIVE_SURVIVE_WAVES)
      {
        double own =
            (double) quest->objectives[i].required * quest->objectives[i].wave_delay_seconds;

        least = quest->parallel_objectives ? MAX (least, own) : least + own;
      }

  sw_plan_look_at (self, quest, "time_limit_seconds");
  if (least > quest->time_limit_seconds)
    return sw_plan_block (self,
                          _ ("Its waves alone take %.0f s to arrive, and the time limit is %d s."),
                          least, quest->time_limit_seconds);

  sw_plan_doubt (self, "%s",
                 _ ("No way was found that fits in its time limit, though there may be one."));

  return FALSE;
}

static double
sum_progress (const SwQuestState *state)
{
  double sum = 0;

  for (guint i = 0; i < state->quest->n_objectives; i++)
    sum += state->objectives[i].progress;

  return sum;
}

gboolean
sw_plan_play_through (SwPlan *self, const SwQuest *quest)
{
  const SwQuestState *state;
  guint n_idle = 0;

  if (!sw_plan_prepare (self, quest) || !sw_plan_start (self, quest))
    return FALSE;

  for (guint i = 0; i < quest->n_objectives; i++)
    if (quest->objectives[i].foreign_type != NULL)
      sw_plan_doubt (self, _ ("Only an add-on knows what the objective “%s” asks for."),
                     quest->objectives[i].foreign_type);

  state = sw_play_get_quest (self->play, quest);
  for (guint i = 0; i < MAX_STEPS && n_idle < MAX_IDLE_STEPS && state->status == SW_STATUS_ACCEPTED;
       i++)
    {
      double before = sum_progress (state);

      if (!take_step (self, state) && state->status != SW_STATUS_FAILED)
        return FALSE;
      n_idle = sum_progress (state) > before ? 0 : n_idle + 1;
    }

  if (state->status == SW_STATUS_FAILED)
    return explain_lateness (self, quest);
  if (state->status != SW_STATUS_SUCCESS)
    sw_plan_doubt (self, "%s",
                   _ ("No way through its objectives was found, though there may be one."));

  return state->status == SW_STATUS_SUCCESS;
}
