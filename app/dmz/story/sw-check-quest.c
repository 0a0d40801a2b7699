/* A quest as a whole: whether players can find it, restart it, or farm it. */

#include "config.h"

#include "dmz/story/sw-check-private.h"

#include <glib/gi18n.h>
#include <string.h>

static void
check_type (const SwCheck *self)
{
  const SwQuest *quest = self->quest;
  SwProblem *problem;

  if (quest->type == SW_QUEST_SAGA && quest->saga == NULL)
    {
      problem = sw_report_add (
          &self->report, SW_CODE_WRONG_QUEST_TYPE, sw_check_get_root_place (self, "type"), "%s",
          _ ("A saga quest outside a saga’s folder loads, but nobody can ever start it."));
      sw_problem_suggest_value (problem, "SIDEQUEST", SW_FIX_GUESS);
    }
  else if (quest->type != SW_QUEST_SAGA && quest->saga != NULL)
    {
      problem = sw_report_add (
          &self->report, SW_CODE_WRONG_QUEST_TYPE, sw_check_get_root_place (self, "type"), "%s",
          _ ("This lies in a saga’s folder but is no saga quest, so it does not wait for the quest "
             "before it. The next one still waits for it."));
      problem->severity = SW_SEVERITY_WARNING;
      sw_problem_suggest_value (problem, "SAGA", SW_FIX_GUESS);
    }
  else if (quest->saga == NULL && quest->giver == NULL &&
           !sw_story_is_in_menu (self->story, quest) &&
           !sw_story_is_offered_in_dialogue (self->story, quest->key))
    {
      sw_report_add (&self->report, SW_CODE_UNREACHABLE_QUEST,
                     sw_check_get_root_place (self, "quest_giver"), "%s",
                     quest->type == SW_QUEST_SIDEQUEST
                         ? _ ("Players never see this quest: no NPC offers it, and the menu shows "
                              "a side quest only if it unlocks after a saga quest.")
                         : _ ("Players never see this quest: the menu shows no daily quests or "
                              "events, and no NPC offers it."));
    }
}

static const SwCondition *
find_condition (const SwCondition *condition,
                gboolean (*test) (const SwCondition *, const SwQuest *),
                const SwQuest *quest)
{
  const SwCondition *found = condition != NULL && test (condition, quest) ? condition : NULL;

  for (guint i = 0; found == NULL && condition != NULL && i < condition->n_children; i++)
    found = find_condition (&condition->children[i], test, quest);

  return found;
}

static gboolean
is_wait (const SwCondition *condition, const SwQuest *quest)
{
  return condition->type == SW_CONDITION_TIME && condition->duration > 0;
}

static gboolean
names_previous_saga (const SwCondition *condition, const SwQuest *quest)
{
  const char *id = quest->saga->previous_id;

  return (condition->type == SW_CONDITION_SAGA_QUEST || condition->type == SW_CONDITION_QUEST) &&
         g_str_has_prefix (condition->target, id) && condition->target[strlen (id)] == ':';
}

static guint
get_objective_types (const SwQuest *quest)
{
  guint types = 0;

  for (guint i = 0; i < quest->n_objectives; i++)
    types |= 1 << quest->objectives[i].type;

  return types;
}

static void
check_ways_in (const SwCheck *self)
{
  const guint deadly = 1 << SW_OBJECTIVE_KILL | 1 << SW_OBJECTIVE_SPAR |
                       1 << SW_OBJECTIVE_SURVIVE_WAVES | 1 << SW_OBJECTIVE_ESCORT;
  const SwQuest *quest = self->quest;
  gboolean can_fail = (get_objective_types (quest) & deadly) != 0 || quest->time_limit_seconds > 0;
  const SwCondition *wait = find_condition (quest->requirements, is_wait, quest);

  if (can_fail && quest->giver == NULL && wait != NULL)
    {
      g_autofree char *pointer = sw_json_node_dup_pointer (wait->node);

      sw_problem_set_fix (
          sw_report_add (
              &self->report, SW_CODE_NO_RESTART, quest->requirements->node, "%s",
              _ ("A player who fails this quest cannot restart it from the menu, because the "
                 "waiting time does not begin again. An NPC who offers the quest avoids that.")),
          SW_FIX_REMOVE, SW_FIX_GUESS, _ ("Remove the Wait"), pointer, NULL);
    }

  if (quest->giver != NULL && quest->saga != NULL && quest->previous == NULL &&
      quest->saga->previous_id != NULL &&
      !find_condition (quest->prerequisites, names_previous_saga, quest))
    sw_report_add (&self->report, SW_CODE_SAGA_GATE_BYPASSED,
                   sw_check_get_root_place (self, "quest_giver"),
                   _ ("Only the menu waits for the saga “%s”; this NPC offers the quest at once. "
                      "To prevent that, unlock it with that saga’s last quest."),
                   quest->saga->previous_id);
}

static void
check_repeats (const SwCheck *self)
{
  /* These stay met from one run to the next, and cost nothing. */
  const guint effortless =
      1 << SW_OBJECTIVE_PLACEHOLDER | 1 << SW_OBJECTIVE_ITEM | 1 << SW_OBJECTIVE_SKILL;
  const SwQuest *quest = self->quest;
  gboolean is_daily = quest->type == SW_QUEST_DAILY;

  if (is_daily && !self->rules->repeats)
    sw_report_add (&self->report, SW_CODE_WRONG_VERSION, sw_check_get_root_place (self, "type"),
                   "%s",
                   _ ("Repeating each day needs 2.2; this server is 2.1. Players can do this quest "
                      "only once."))
        ->severity = SW_SEVERITY_WARNING;
  else if (quest->repeat_cooldown_seconds > 0 && (is_daily || !quest->repeatable))
    sw_report_add (&self->report, SW_CODE_NO_EFFECT,
                   sw_check_get_root_place (self, "repeat_cooldown_seconds"), "%s",
                   is_daily
                       ? _ ("A daily quest repeats at midnight, so the game ignores this wait.")
                       : _ ("The quest is not repeatable, so the game ignores this wait."));
  else if (quest->repeatable && !is_daily && quest->repeat_cooldown_seconds == 0 &&
           quest->n_rewards > 0 && (get_objective_types (quest) & ~effortless) == 0 &&
           !find_condition (quest->requirements, is_wait, quest))
    sw_report_add (&self->report, SW_CODE_ENDLESS_REWARD,
                   sw_check_get_root_place (self, "repeatable"), "%s",
                   _ ("The quest repeats at once and takes nothing from the player, so they can "
                      "collect its rewards without end."));
}

static void
check_placeholders (const SwCheck *self, const char *key, const char *text)
{
  static const char *const placeholders[] = { "%player%",    "%race%",   "%class%", "%level%",
                                              "%alignment%", "%deaths%", "%form%",  "%dimension%" };

  for (guint i = 0; !self->rules->text_placeholders && i < G_N_ELEMENTS (placeholders); i++)
    if (strstr (text, placeholders[i]) != NULL)
      {
        sw_report_add (&self->report, SW_CODE_WRONG_VERSION, sw_check_get_root_place (self, key),
                       _ ("“%s” needs 2.2; this server is 2.1. Players see it as it is written."),
                       placeholders[i])
            ->severity = SW_SEVERITY_WARNING;
        return;
      }
}

void
sw_check_quest (const SwCheck *self)
{
  const SwQuest *quest = self->quest;

  check_type (self);
  check_ways_in (self);
  check_repeats (self);
  check_placeholders (self, "title", quest->title);
  check_placeholders (self, "description", quest->description);

  if (quest->n_objectives == 0)
    sw_report_add (
        &self->report, SW_CODE_NO_OBJECTIVES, sw_check_get_root_place (self, "objectives"), "%s",
        quest->turn_in != NULL
            ? _ ("The game finds no objective here, so players only have to hand the quest in.")
            : _ ("The game finds no objective here, so the quest finishes by itself."))
        ->severity = quest->turn_in != NULL ? SW_SEVERITY_NOTE : SW_SEVERITY_WARNING;
}
