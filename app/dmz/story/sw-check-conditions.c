/* Conditions that no player can meet. */

#include "config.h"

#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

#define N_CONDITION_TYPES (SW_CONDITION_TIME + 1)
#define MAX_ALIGNMENT 100

/* What has to hold at one moment: the conditions joined to this one by "and". */
typedef struct
{
  const SwCondition *first[N_CONDITION_TYPES];
  int min_alignment;
  int max_alignment;
  gboolean is_prerequisite;
  gboolean has_way_round; /* within an "or" */
} Scope;

static SwProblem *
report (const SwCheck *self,
        const Scope *scope,
        const SwCondition *condition,
        SwCode code,
        const char *cause)
{
  SwProblem *problem =
      sw_report_add (&self->report, code, condition->node, "%s %s", cause,
                     scope->has_way_round ? _ ("Players need one of the other choices.")
                                          : _ ("Nobody can ever start the quest."));

  problem->severity = scope->has_way_round ? SW_SEVERITY_WARNING : SW_SEVERITY_ERROR;

  return problem;
}

static void
check_exclusive (const SwCheck *self, Scope *scope, const SwCondition *condition)
{
  const SwCondition *first = scope->first[condition->type];
  g_autofree char *one = NULL;
  g_autofree char *other = NULL;
  g_autofree char *cause = NULL;

  if (first == NULL || *first->target == '#')
    scope->first[condition->type] = condition;
  if (first == NULL || *first->target == '#' || *condition->target == '#' ||
      sw_text_equal_nocase (first->target, condition->target))
    return;

  one = sw_describe_condition (self->story, first);
  other = sw_describe_condition (self->story, condition);
  cause = g_strdup_printf (_ ("“%s” and “%s” are never true together."), one, other);
  report (self, scope, condition, SW_CODE_IMPOSSIBLE_CONDITION, cause);
}

static void
check_alignment (const SwCheck *self, Scope *scope, const SwCondition *condition)
{
  gboolean was_possible = scope->min_alignment <= scope->max_alignment;
  g_autofree char *cause = NULL;

  scope->min_alignment = MAX (scope->min_alignment, condition->min);
  scope->max_alignment = MIN (scope->max_alignment, condition->max);
  if (!was_possible || scope->min_alignment <= scope->max_alignment)
    return;

  cause = g_strdup_printf (_ ("No alignment is at least %d and at most %d."), scope->min_alignment,
                           scope->max_alignment);
  report (self, scope, condition, SW_CODE_IMPOSSIBLE_CONDITION, cause);
}

static void
check_cap (const SwCheck *self, const Scope *scope, const SwCondition *condition, double cap)
{
  g_autofree char *highest = NULL;
  g_autofree char *cause = NULL;

  if (cap < 0 || condition->min <= cap)
    return;

  highest = sw_text_from_amount (cap);
  cause = g_strdup_printf (_ ("On this server that goes no higher than %s."), highest);
  report (self, scope, condition, SW_CODE_IMPOSSIBLE_CONDITION, cause);
}

static void
check_wait (const SwCheck *self, const Scope *scope, const SwCondition *condition)
{
  if (scope->is_prerequisite)
    sw_problem_set_fix (
        report (self, scope, condition, SW_CODE_TIME_NEVER_PASSES,
                _ ("A waiting time is never over among the conditions that unlock a quest.")),
        SW_FIX_MOVE_TO_REQUIREMENTS, scope->has_way_round ? SW_FIX_GUESS : SW_FIX_CERTAIN,
        _ ("Move to “Can Start When”"), NULL, NULL);
}

static void check_condition (const SwCheck *self, Scope *scope, const SwCondition *condition);

static void
check_group (const SwCheck *self, Scope *scope, const SwCondition *group)
{
  for (guint i = 0; i < group->n_children; i++)
    {
      const SwCondition *child = &group->children[i];
      gboolean is_choice = group->op == SW_OPERATOR_OR && group->n_children > 1;
      Scope branch = *scope;

      branch.has_way_round = TRUE;
      check_condition (self, is_choice ? &branch : scope, child);

      if (is_choice && child->type == SW_CONDITION_GROUP && child->n_children == 0)
        sw_report_add (
            &self->report, SW_CODE_NO_EFFECT, child->node, "%s",
            _ ("An empty group is always true, so the other choices here never matter."));
    }
}

static void
check_condition (const SwCheck *self, Scope *scope, const SwCondition *condition)
{
  const SwGameplay *gameplay = &self->settings->gameplay;

  switch (condition->type)
    {
    case SW_CONDITION_GROUP:
      check_group (self, scope, condition);
      break;
    case SW_CONDITION_RACE:
    case SW_CONDITION_CLASS:
    case SW_CONDITION_BIOME:
    case SW_CONDITION_DIMENSION:
      check_exclusive (self, scope, condition);
      break;
    case SW_CONDITION_ALIGNMENT:
      check_alignment (self, scope, condition);
      break;
    case SW_CONDITION_LEVEL:
      check_cap (self, scope, condition, gameplay->max_value);
      break;
    case SW_CONDITION_STAT:
      check_cap (self, scope, condition,
                 (double) gameplay->max_value * (gameplay->caps_total_only ? SW_N_STATS : 1));
      break;
    case SW_CONDITION_SKILL:
      check_cap (self, scope, condition, sw_check_get_skill_cap (self, condition->target));
      break;
    case SW_CONDITION_TIME:
      check_wait (self, scope, condition);
      break;
    default:
      break;
    }
}

void
sw_check_conditions (const SwCheck *self)
{
  /* Both blocks have to hold at the moment of starting. */
  Scope scope = { .max_alignment = MAX_ALIGNMENT, .is_prerequisite = TRUE };

  if (self->quest->prerequisites != NULL)
    check_condition (self, &scope, self->quest->prerequisites);

  scope.is_prerequisite = FALSE;
  if (self->quest->requirements != NULL)
    check_condition (self, &scope, self->quest->requirements);
}
