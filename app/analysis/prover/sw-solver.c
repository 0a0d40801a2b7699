/* Finds a set of plain conditions that meets a quest's AND and OR blocks, by backtracking. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

/* Each OR can double the work. This bounds it, and the depth of the stack too. */
#define MAX_STEPS 4000

/* What is left to meet: @count conditions in a row, and then the rest. */
typedef struct _Goal Goal;

struct _Goal
{
  const SwCondition *conditions;
  guint count;
  gboolean can_wait;
  const Goal *rest;
};

typedef struct
{
  SwPlan *plan;
  SwDemands *demands;
  gboolean takes_chances; /* accepts what the files leave open */
  guint n_steps;

  const SwCondition *chance;
  const SwCondition *failure; /* the most telling so far, and the one that it clashes with */
  const SwCondition *clash;
} Solver;

static const SwCondition *
get_chosen (const Solver *self, guint index)
{
  return g_ptr_array_index (self->demands->conditions, index);
}

static const SwCondition *
find_chosen (const Solver *self, SwConditionType type)
{
  for (guint i = 0; i < self->demands->conditions->len; i++)
    if (get_chosen (self, i)->type == type)
      return get_chosen (self, i);

  return NULL;
}

static SwIdStatus
certainly (gboolean holds)
{
  return holds ? SW_ID_KNOWN : SW_ID_MISSING;
}

static SwIdStatus
check_stat (const Solver *self, const SwCondition *condition)
{
  const SwGameplay *gameplay = &self->plan->play->settings->gameplay;
  gint64 least[SW_N_STATS] = { 0 };
  gint64 total = 0;
  SwStat stat;

  if (!sw_stat_parse (condition->target, &stat))
    return certainly (condition->min <= 0);
  if (!gameplay->caps_total_only && condition->min > gameplay->max_value)
    return SW_ID_MISSING;

  least[stat] = MAX (0, condition->min);
  for (guint i = 0; i < self->demands->conditions->len; i++)
    if (get_chosen (self, i)->type == SW_CONDITION_STAT &&
        sw_stat_parse (get_chosen (self, i)->target, &stat))
      least[stat] = MAX (least[stat], get_chosen (self, i)->min);

  for (guint i = 0; i < SW_N_STATS; i++)
    total += least[i];

  return certainly (total <= (gint64) gameplay->max_value * SW_N_STATS);
}

/* A race or class that the settings lack may be in a config that was not opened. */
static SwIdStatus
check_identity (const Solver *self, const SwCondition *condition)
{
  const SwPlay *play = self->plan->play;
  const SwCondition *other = find_chosen (self, condition->type);
  gboolean is_race = condition->type == SW_CONDITION_RACE;
  const char *wanted = condition->target;

  if (other != NULL && !sw_text_equal_nocase (other->target, wanted))
    return SW_ID_MISSING;
  if (sw_text_equal_nocase (is_race ? play->character.race->id : play->character.class->id, wanted))
    return SW_ID_KNOWN;
  if (is_race ? sw_settings_find_race (play->settings, wanted) != NULL
              : sw_race_find_class (play->character.race, wanted) != NULL)
    return SW_ID_MISSING;

  return sw_world_check_id (play->story, is_race ? SW_ID_RACE : SW_ID_CLASS, wanted) == SW_ID_UNSURE
             ? SW_ID_UNSURE
             : SW_ID_MISSING;
}

static gboolean
suits_chosen_biomes (const Solver *self, const char *biome)
{
  SwPlace place = { .biome = biome };

  for (guint i = 0; i < self->demands->conditions->len; i++)
    if (get_chosen (self, i)->type == SW_CONDITION_BIOME &&
        !sw_place_is_in (&place, self->plan->play->catalog, SW_ID_BIOME,
                         get_chosen (self, i)->target))
      return FALSE;

  return TRUE;
}

static SwIdStatus
check_biome (const Solver *self, const SwCondition *condition)
{
  const SwPlay *play = self->plan->play;
  const SwCatalogEntry *entry = sw_catalog_lookup (play->catalog, SW_ID_BIOME, condition->target);
  SwIdStatus status = sw_world_check_id (play->story, SW_ID_BIOME, condition->target);
  const char *const alone[] = { condition->target, NULL };
  const char *const *members = entry != NULL && entry->members != NULL ? entry->members : alone;
  const char *before = self->demands->biome;
  gboolean is_tag = condition->target[0] == '#';

  for (guint i = 0; members[i] != NULL; i++)
    if (suits_chosen_biomes (self, members[i]))
      {
        self->demands->biome = members[i];
        return status;
      }

  /* A tag whose members are not known may hold any biome. */
  if (before == NULL || before[0] == '#' || (members == alone && is_tag))
    return MAX (status, SW_ID_UNSURE);

  return SW_ID_MISSING;
}

static SwIdStatus
check_place (const Solver *self, const SwCondition *condition, SwIdKind kind)
{
  const SwCondition *other = find_chosen (self, condition->type);
  SwIdStatus status = sw_world_check_id (self->plan->play->story, kind, condition->target);

  if (other == NULL || g_str_equal (other->target, condition->target))
    return status;

  /* Two structures may happen to overlap. */
  return kind == SW_ID_STRUCTURE ? MAX (status, SW_ID_UNSURE) : SW_ID_MISSING;
}

/* Narrows the demands as far as @condition asks. */
static SwIdStatus
check (const Solver *self, const SwCondition *condition, gboolean can_wait)
{
  static const SwIdStatus by_verdict[] = { SW_ID_MISSING, SW_ID_UNSURE, SW_ID_KNOWN };
  SwAlignmentRange *alignment = &self->demands->alignment;

  switch (condition->type)
    {
    case SW_CONDITION_SAGA_QUEST:
    case SW_CONDITION_QUEST:
      return by_verdict[sw_plan_judge (self->plan, condition->target)];
    case SW_CONDITION_LEVEL:
      return certainly (condition->min <= self->plan->play->settings->gameplay.max_value);
    case SW_CONDITION_STAT:
      return check_stat (self, condition);
    case SW_CONDITION_SKILL:
      return sw_plan_check_skill (self->plan, condition->target, condition->min);
    case SW_CONDITION_RACE:
    case SW_CONDITION_CLASS:
      return check_identity (self, condition);
    case SW_CONDITION_BIOME:
      return check_biome (self, condition);
    case SW_CONDITION_DIMENSION:
      return check_place (self, condition, SW_ID_DIMENSION);
    case SW_CONDITION_STRUCTURE:
      return check_place (self, condition, SW_ID_STRUCTURE);
    case SW_CONDITION_ALIGNMENT:
      if (self->demands->passage_sways)
        return SW_ID_KNOWN;
      alignment->min = MAX (alignment->min, condition->min);
      alignment->max = MIN (alignment->max, condition->max);
      return certainly (alignment->min <= alignment->max);
    default:
      return certainly (can_wait);
    }
}

static gboolean
is_identity (const SwCondition *condition)
{
  return condition->type == SW_CONDITION_RACE || condition->type == SW_CONDITION_CLASS;
}

static void
note_failure (Solver *self, const SwCondition *condition)
{
  const SwCondition *clash = find_chosen (self, condition->type);

  /* Being of another race says less than anything else does. */
  if (self->failure == NULL || (is_identity (self->failure) && self->clash == NULL &&
                                (!is_identity (condition) || clash != NULL)))
    {
      self->failure = condition;
      self->clash = clash;
    }
}

static gboolean solve (Solver *self, const Goal *goal);

static gboolean
solve_plain (Solver *self, const SwCondition *condition, gboolean can_wait, const Goal *rest)
{
  SwDemands before = *self->demands;
  SwIdStatus status = check (self, condition, can_wait);

  if (status == SW_ID_MISSING)
    note_failure (self, condition);
  else if (status == SW_ID_KNOWN || self->takes_chances)
    {
      g_ptr_array_add (before.conditions, (gpointer) condition);
      if (solve (self, rest))
        {
          self->chance = status == SW_ID_UNSURE ? condition : self->chance;
          return TRUE;
        }
      g_ptr_array_remove_index (before.conditions, before.conditions->len - 1);
    }
  *self->demands = before;

  return FALSE;
}

static gboolean
solve (Solver *self, const Goal *goal)
{
  const SwCondition *first;
  Goal rest;

  while (goal != NULL && goal->count == 0)
    goal = goal->rest;
  if (goal == NULL || ++self->n_steps > MAX_STEPS)
    return goal == NULL;

  first = goal->conditions;
  rest = (Goal){ first + 1, goal->count - 1, goal->can_wait, goal->rest };

  if (first->type != SW_CONDITION_GROUP)
    return solve_plain (self, first, goal->can_wait, &rest);
  if (first->op == SW_OPERATOR_AND || first->n_children == 0)
    return solve (self, &(Goal){ first->children, first->n_children, goal->can_wait, &rest });

  /* The alternatives that hold already come first. */
  for (int holds = TRUE; holds >= FALSE; holds--)
    for (const SwCondition *each = first->children; each < first->children + first->n_children;
         each++)
      if (self->n_steps <= MAX_STEPS &&
          holds ==
              (sw_play_find_unmet (self->plan->play, NULL, SW_GATE_PREREQUISITES, each) == NULL) &&
          solve (self, &(Goal){ each, 1, goal->can_wait, &rest }))
        return TRUE;

  return FALSE;
}

static gboolean
explain_quest (SwPlan *plan, const char *key)
{
  g_autofree char *title = sw_describe_quest_key (plan->play->story, key);

  plan->blocker = sw_story_find_quest (plan->play->story, key);
  if (plan->blocker == NULL)
    return sw_plan_block (plan, _ ("It needs the quest “%s”, which the game does not load."), key);

  return sw_plan_block (
      plan, _ ("It needs “%s” (%s), which no player who could start it can finish."), title, key);
}

static gboolean
explain (const Solver *self, const SwQuest *quest)
{
  const SwCondition *failure = self->failure;
  SwPlan *plan = self->plan;
  g_autofree char *wanted = sw_describe_condition (plan->play->story, failure);
  g_autofree char *other = NULL;

  plan->place = failure->node;
  switch (failure->type)
    {
    case SW_CONDITION_SAGA_QUEST:
    case SW_CONDITION_QUEST:
      return explain_quest (plan, failure->target);
    case SW_CONDITION_TIME:
      return sw_plan_block (plan, _ ("“%s” is under “Unlocks When”, where a wait is never over."),
                            wanted);
    case SW_CONDITION_LEVEL:
    case SW_CONDITION_STAT:
    case SW_CONDITION_SKILL:
      plan->wrong_person = failure->type == SW_CONDITION_SKILL;
      if (plan->wrong_person && !sw_plan_explain_skill (plan, quest, failure->target, failure->min))
        return FALSE;
      return sw_plan_block (plan, _ ("“%s” is more than a player can reach on this server."),
                            wanted);
    default:
      break;
    }

  if (self->clash != NULL)
    {
      other = sw_describe_condition (plan->play->story, self->clash);
      return sw_plan_block (plan, _ ("“%s” and “%s” cannot hold at the same time."), other, wanted);
    }
  if (failure->type == SW_CONDITION_ALIGNMENT &&
      failure->min <= MIN (failure->max, SW_TOP_ALIGNMENT) && failure->max >= 0)
    return sw_plan_block (plan, _ ("Its giver does not deal with players who meet “%s”."), wanted);
  if (failure->target == NULL)
    return sw_plan_block (plan, _ ("No player can meet “%s”."), wanted);

  plan->wrong_person = is_identity (failure);

  return sw_plan_block (plan, _ ("No player can meet “%s”: nothing on this server matches “%s”."),
                        wanted, failure->target);
}

gboolean
sw_plan_solve (SwPlan *self, const SwQuest *quest, SwDemands *demands)
{
  static const SwQuest none = { 0 };
  const SwQuest *own = quest != NULL ? quest : &none;
  gboolean restarting = quest != NULL && sw_play_get_status (self->play, quest) == SW_STATUS_FAILED;
  const GArray *passage = demands->passage;
  Goal talk = { passage != NULL ? (SwCondition *) passage->data : NULL,
                passage != NULL ? passage->len : 0 };
  Goal requirements = { own->requirements, own->requirements != NULL, TRUE, &talk };
  Goal all = { own->prerequisites, own->prerequisites != NULL && !restarting, FALSE,
               &requirements };
  Solver solver = { self, demands };
  g_autofree char *chance = NULL;

  /* A failed quest that only the menu offers never gets its timer back, so try without it. */
  if (restarting &&
      solve (&solver, &(Goal){ requirements.conditions, requirements.count, FALSE, &talk }))
    return TRUE;

  solver = (Solver){ self, demands };
  if (solve (&solver, &all))
    return TRUE;

  solver = (Solver){ self, demands, .takes_chances = TRUE };
  if (!solve (&solver, &all))
    {
      if (solver.n_steps <= MAX_STEPS)
        return explain (&solver, quest);

      sw_plan_doubt (self, "%s", _ ("Its conditions have too many combinations to try them all."));
      return FALSE;
    }

  if (solver.chance != NULL && solver.chance->type == SW_CONDITION_SKILL)
    sw_plan_explain_skill (self, quest, solver.chance->target, solver.chance->min);
  if (solver.chance != NULL)
    {
      chance = sw_describe_condition (self->play->story, solver.chance);
      sw_plan_doubt (self, _ ("The files do not tell whether this can be met: %s."), chance);
    }

  return TRUE;
}
