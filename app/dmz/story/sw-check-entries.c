/* Objectives and rewards that load, but do not do what they seem to. */

#include "config.h"

#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_fight (const SwObjective *objective)
{
  return objective->type == SW_OBJECTIVE_KILL || objective->type == SW_OBJECTIVE_SPAR;
}

/* Only the mod's own creatures are known not to. */
static gboolean
may_spawn_by_itself (const SwCatalog *catalog, const char *id)
{
  const SwCatalogEntry *entry =
      sw_catalog_lookup (catalog, *id == '#' ? SW_ID_ENTITY_TAG : SW_ID_ENTITY, id);

  for (guint i = 0; entry != NULL && entry->members != NULL && entry->members[i] != NULL; i++)
    if (may_spawn_by_itself (catalog, entry->members[i]))
      return TRUE;

  return entry == NULL || (*id != '#' && (!g_str_has_prefix (id, "dragonminez:") ||
                                          (entry->traits & SW_TRAIT_NATURAL_SPAWN)));
}

static void
check_hunt (const SwCheck *self, const SwObjective *objective, gboolean would_spawn_early)
{
  const SwJsonNode *spawn = sw_check_get_place (objective->node, "spawn");
  g_autofree char *name = NULL;
  g_autofree char *entry = NULL;
  g_autofree char *pointer = NULL;
  SwProblem *problem;

  if (!may_spawn_by_itself (self->catalog, objective->target))
    {
      name = sw_describe_id (self->story, SW_ID_ENTITY, objective->target);
      problem = sw_report_add (
          &self->report, SW_CODE_NEVER_SPAWNS, spawn,
          self->rules->wild_mobs_known
              ? _ ("%s never appears in the wild, so nobody can finish this objective.")
              : _ ("%s is not known to appear in the wild. If it does not, nobody can finish this "
                   "objective."),
          name);
      problem->severity = self->rules->wild_mobs_known ? SW_SEVERITY_ERROR : SW_SEVERITY_WARNING;
      if (!would_spawn_early)
        sw_problem_set_fix (problem, SW_FIX_SPAWN_BY_QUEST, SW_FIX_GUESS,
                            _ ("Let the Quest Spawn Them"), NULL, NULL);
    }
  else if (objective->count_mode == SW_COUNT_QUEST_SPAWNED_ONLY)
    {
      entry = sw_json_node_dup_pointer (objective->node);
      pointer = sw_json_pointer_join (entry, "count_mode");
      problem = sw_report_add (&self->report, SW_CODE_KILLS_NEVER_COUNT, spawn, "%s",
                               _ ("The quest spawns no enemy, yet only its own count, so nobody "
                                  "can finish this objective."));
      sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_CERTAIN, _ ("Count Any of This Kind"),
                          pointer, "\"ANY_MATCHING\"");
    }
}

static void
check_transformation (const SwCheck *self, const SwObjective *objective)
{
  const SwCatalogEntry *entity = sw_catalog_lookup (self->catalog, SW_ID_ENTITY, objective->target);
  const SwJsonNode *member = objective->node->first;

  while (member != NULL && !g_str_has_prefix (member->key, "Transform"))
    member = member->next;
  if (member == NULL || objective->type != SW_OBJECTIVE_KILL)
    return;

  if (!objective->can_transform)
    sw_report_add (&self->report, SW_CODE_NO_EFFECT, member, "%s",
                   _ ("The enemy may not transform, so the transformation’s settings do nothing."));
  else if (!self->rules->any_enemy_transforms && entity != NULL && entity->related == NULL)
    sw_report_add (&self->report, SW_CODE_NO_EFFECT, member,
                   _ ("%s has no next form in %s, so the transformation’s settings do nothing."),
                   entity->name, self->rules->name);
}

static void
check_enemy (const SwCheck *self, const SwObjective *objective, gboolean is_locked)
{
  if (objective->spawn == SW_SPAWN_NATURAL)
    {
      check_hunt (self, objective,
                  is_locked && objective->count_mode == SW_COUNT_QUEST_SPAWNED_ONLY);
      return;
    }

  if (is_locked && is_fight (objective) && objective->count_mode == SW_COUNT_QUEST_SPAWNED_ONLY)
    sw_report_add (
        &self->report, SW_CODE_EARLY_SPAWN, objective->node, "%s",
        _ ("This enemy spawns when the quest starts, before the objectives above are done. "
           "Defeating it early does not count, and players have to summon it again."));

  if (objective->ai_tier == self->rules->top_ai_tier + 1 &&
      objective->ai_tier == sw_rules_get (SW_GAME_2_2)->top_ai_tier)
    sw_report_add (&self->report, SW_CODE_WRONG_VERSION,
                   sw_check_get_place (objective->node, "AITier"), "%s",
                   _ ("AI tier 4 needs 2.2; this server is 2.1. The game ignores it."))
        ->severity = SW_SEVERITY_WARNING;

  check_transformation (self, objective);
}

/* What a world has one of, unless its owner has arranged for more. */
static gboolean
is_unique (const char *item)
{
  return g_str_equal (item, "dragonminez:z_sword") ||
         (g_str_has_prefix (item, "dragonminez:dball") &&
          g_ascii_isdigit (item[strlen ("dragonminez:dball")]));
}

static void
check_collection (const SwCheck *self, const SwObjective *objective)
{
  const SwQuest *quest = self->quest;
  g_autofree char *name = NULL;

  if (quest->party_scaling && objective->required == 1 && is_unique (objective->target))
    {
      name = sw_describe_id (self->story, SW_ID_ITEM, objective->target);
      sw_report_add (&self->report, SW_CODE_SCALED_UNIQUE_ITEM, objective->node,
                     _ ("The quest scales with the party, so two players need two of %s, and a "
                        "world usually has one."),
                     name);
    }

  if (!self->rules->items_recounted || quest->parallel_objectives)
    return;

  for (const SwObjective *later = objective + 1; later < quest->objectives + quest->n_objectives;
       later++)
    if (later->type == SW_OBJECTIVE_DELIVER && g_str_equal (later->target, objective->target) &&
        !sw_text_equal_nocase (later->npc, quest->turn_in))
      {
        sw_report_add (
            &self->report, SW_CODE_DELIVERY_UNDOES_COLLECTION, objective->node, "%s",
            _ ("A later objective takes these items away. The game counts them again, so this one "
               "can become unmet and lock the rest. The delivery alone is enough."));
        return;
      }
}

static void
check_summon (const SwCheck *self, const SwObjective *objective)
{
  const SwCatalogEntry *dragon =
      objective->target != NULL ? sw_catalog_lookup (self->catalog, SW_ID_DRAGON, objective->target)
                                : NULL;

  if (dragon != NULL && dragon->related != NULL && objective->ball_set != NULL &&
      !g_str_equal (dragon->related, objective->ball_set))
    sw_report_add (
        &self->report, SW_CODE_IMPOSSIBLE_OBJECTIVE, objective->node,
        _ ("%s answers only to the “%s” dragon balls, so nobody can finish this objective."),
        dragon->name, dragon->related);
}

static void
check_objective (const SwCheck *self, const SwObjective *objective, gboolean is_locked)
{
  int cap =
      objective->type == SW_OBJECTIVE_SKILL ? sw_check_get_skill_cap (self, objective->target) : -1;

  if (is_fight (objective) || objective->type == SW_OBJECTIVE_SURVIVE_WAVES)
    check_enemy (self, objective, is_locked);
  else if (objective->type == SW_OBJECTIVE_ITEM)
    check_collection (self, objective);
  else if (objective->type == SW_OBJECTIVE_DRAGON_SUMMON)
    check_summon (self, objective);
  else if (cap >= 0 && objective->required > cap)
    sw_report_add (
        &self->report, SW_CODE_IMPOSSIBLE_OBJECTIVE, objective->node,
        _ ("This skill goes no higher than level %d, so nobody can finish this objective."), cap);
  else if (objective->entity_name != NULL && !self->rules->interact_needs_name)
    sw_report_add (
        &self->report, SW_CODE_WRONG_VERSION, sw_check_get_place (objective->node, "entityName"),
        "%s",
        _ ("A creature’s name needs 2.2; this server is 2.1. Any creature of the kind will do."))
        ->severity = SW_SEVERITY_WARNING;
}

static gboolean
has_form (const SwCheck *self, const SwReward *reward, gboolean stack)
{
  for (guint i = 0; i < (stack ? 1 : self->settings->races->len); i++)
    if (sw_settings_find_form (self->settings,
                               stack ? NULL : g_ptr_array_index (self->settings->races, i),
                               reward->form_group, reward->target) != NULL)
      return TRUE;

  return FALSE;
}

static void
check_form_reward (const SwCheck *self, const SwReward *reward)
{
  g_autofree char *entry = NULL;
  g_autofree char *pointer = NULL;
  SwProblem *problem;

  /* An unknown group or form has its own problem already. */
  if (has_form (self, reward, reward->stack) ||
      sw_catalog_lookup (self->catalog, SW_ID_FORM_GROUP, reward->form_group) == NULL ||
      sw_catalog_lookup (self->catalog, SW_ID_FORM, reward->target) == NULL)
    return;

  if (!has_form (self, reward, !reward->stack))
    {
      sw_report_add (&self->report, SW_CODE_NO_EFFECT, reward->node,
                     _ ("The group “%s” has no form “%s”, so this unlocks nothing."),
                     reward->form_group, reward->target);
      return;
    }

  entry = sw_json_node_dup_pointer (reward->node);
  pointer = sw_json_pointer_join (entry, "stack");
  problem = sw_report_add (
      &self->report, SW_CODE_NO_EFFECT, sw_check_get_place (reward->node, "stack"), "%s",
      reward->stack ? _ ("This is marked as a stack form but is not one, so it unlocks nothing.")
                    : _ ("This is a stack form, and unlocks nothing unless it is marked as one."));
  sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_CERTAIN,
                      reward->stack ? _ ("Unmark It") : _ ("Mark as a Stack Form"), pointer,
                      reward->stack ? "false" : "true");
}

static void
check_reward (const SwCheck *self, const SwReward *reward)
{
  int cap = reward->type == SW_REWARD_SKILL ? sw_check_get_skill_cap (self, reward->target) : -1;

  if (reward->type == SW_REWARD_TRANSFORMATION)
    check_form_reward (self, reward);
  else if (cap >= 0 && reward->amount > cap)
    sw_report_add (&self->report, SW_CODE_OUT_OF_RANGE, sw_check_get_place (reward->node, "level"),
                   _ ("This skill goes no higher than level %d, so players get that."), cap);
  else if (reward->type == SW_REWARD_COMMAND && sw_text_is_blank (reward->target))
    sw_report_add (&self->report, SW_CODE_NO_EFFECT, sw_check_get_place (reward->node, "command"),
                   "%s", _ ("The command is empty."));
  else if (reward->type == SW_REWARD_COMMAND)
    sw_check_game_command (self->story, &self->report,
                           sw_json_node_get_member (reward->node, "command"));

  if (sw_json_node_get_member (reward->node, "minDifficulty") != NULL &&
      (reward->difficulties == 1 << SW_DIFFICULTY_EASY ||
       reward->difficulties == 1 << SW_DIFFICULTY_NORMAL))
    sw_report_add (&self->report, SW_CODE_MISREAD_VALUE,
                   sw_check_get_place (reward->node, "minDifficulty"), "%s",
                   _ ("Despite its name, “minDifficulty” is the only difficulty that gets this "
                      "reward. Harder ones do not."));
}

void
sw_check_entries (const SwCheck *self)
{
  const SwQuest *quest = self->quest;
  gboolean is_locked = FALSE;

  for (const SwObjective *objective = quest->objectives;
       objective < quest->objectives + quest->n_objectives; objective++)
    {
      check_objective (self, objective, is_locked);
      is_locked |= !quest->parallel_objectives && !is_fight (objective) && objective->required > 0;
    }

  for (guint i = 0; i < quest->n_rewards; i++)
    check_reward (self, &quest->rewards[i]);
}
