/* NPCs whom players cannot meet, and talks that do not count. */

#include "config.h"

#include "dmz/config/sw-skill.h"
#include "dmz/story/sw-author.h"
#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

typedef enum
{
  EXACT_ID,
  ANY_CASE,
} Matching;

static void
guess_npc (const SwCheck *self, SwGuess *guess)
{
  const GPtrArray *npcs = sw_catalog_get_entries (self->catalog, SW_ID_NPC);

  for (guint i = 0; i < npcs->len; i++)
    sw_guess_offer (guess, ((const SwCatalogEntry *) g_ptr_array_index (npcs, i))->id);
}

static SwProblem *
report_absent (const SwCheck *self,
               const SwJsonNode *node,
               const char *id,
               const char *command,
               SwIdStatus status,
               const char *outcome)
{
  /* The command makes capitals small, but a placement keeps the id as it is written. */
  if (command == NULL)
    return sw_report_add (&self->report, SW_CODE_NPC_NOT_IN_WORLD, node,
                          /* Translators: the last %s is a sentence on what players meet. */
                          _ ("A world has no “%s” until you place one. Until then: %s"), id,
                          outcome);

  return sw_report_add (
      &self->report, SW_CODE_NPC_NOT_IN_WORLD, node,
      status == SW_ID_MISSING
          ? _ ("A world has no “%s” until you spawn one with %s. Until then: %s")
          : _ ("“%s” may not be in the world; if not, spawn one with %s. Until then: %s"),
      id, command, outcome);
}

/* @severity is that of an NPC who is certainly absent. */
static void
check_npc (const SwCheck *self,
           const SwJsonNode *node,
           const char *id,
           Matching matching,
           SwSeverity severity,
           const char *outcome)
{
  SwIdStatus status = sw_catalog_check_npc_in_world (self->catalog, id);
  g_autofree char *command = NULL;
  g_autofree char *lower = NULL;
  SwGuess guess = { .word = id };
  gboolean only_case;
  SwProblem *problem;

  if (status == SW_ID_KNOWN)
    return;

  if (sw_catalog_lookup (self->catalog, SW_ID_NPC, id) == NULL)
    guess_npc (self, &guess);

  only_case = sw_text_equal_nocase (guess.best, id);
  if (only_case && matching == ANY_CASE)
    {
      check_npc (self, node, guess.best, EXACT_ID, severity, outcome);
      return;
    }

  /* Other capitals are no help if that NPC is absent too. */
  if (only_case && sw_catalog_check_npc_in_world (self->catalog, guess.best) == SW_ID_MISSING)
    guess.best = NULL;
  else if (only_case)
    {
      problem = sw_report_add (&self->report, SW_CODE_NPC_LETTER_CASE, node,
                               _ ("The game minds capitals in an NPC’s id, so “%s” is nobody. %s"),
                               id, outcome);
      problem->severity = severity;
      sw_problem_suggest_value (problem, guess.best, SW_FIX_CERTAIN);
      return;
    }

  lower = g_utf8_strdown (id, -1);
  command = sw_author_dup_spawn_command (matching == ANY_CASE ? lower : id);
  problem = report_absent (self, node, id, command, status, outcome);
  if (status == SW_ID_MISSING)
    problem->severity = severity;
  else
    problem->severity =
        guess.best != NULL || command == NULL ? SW_SEVERITY_WARNING : SW_SEVERITY_NOTE;

  if (guess.best != NULL)
    sw_problem_suggest_value (problem, guess.best, SW_FIX_GUESS);
  else
    sw_problem_set_fix (problem, SW_FIX_PLACE_NPC, SW_FIX_GUESS, _ ("Place This NPC"), NULL,
                        matching == ANY_CASE ? lower : id);
}

static gboolean
has_later_task (const SwQuest *quest, const SwObjective *objective)
{
  for (const SwObjective *later = objective + 1; later < quest->objectives + quest->n_objectives;
       later++)
    if (later->type != SW_OBJECTIVE_TALK_TO)
      return TRUE;

  return FALSE;
}

static void
check_uncounted_talk (const SwCheck *self, const SwObjective *objective)
{
  const SwQuest *quest = self->quest;
  g_autofree char *name = NULL;

  if (!quest->parallel_objectives && has_later_task (quest, objective))
    {
      sw_problem_set_fix (
          sw_report_add (&self->report, SW_CODE_TALK_BLOCKS_QUEST, objective->node, "%s",
                         _ ("In a quest that is handed in to an NPC, 2.1 never counts a talk, so "
                            "the objectives after this one never open.")),
          SW_FIX_SET, SW_FIX_GUESS, _ ("Allow Objectives in Any Order"), "/parallel_objectives",
          "true");
    }
  else if (!g_str_equal (objective->npc, quest->turn_in))
    {
      name = sw_describe_id (self->story, SW_ID_NPC, objective->npc);
      sw_report_add (&self->report, SW_CODE_TALK_SKIPPED, objective->node,
                     _ ("In a quest that is handed in to an NPC, 2.1 skips every talk, so players "
                        "need not see %s."),
                     name);
    }
}

void
sw_check_npcs (const SwCheck *self)
{
  const SwQuest *quest = self->quest;
  Matching matching = self->rules->npc_ids_any_case ? ANY_CASE : EXACT_ID;
  gboolean has_other_way = sw_story_is_in_menu (self->story, quest) ||
                           sw_story_is_offered_in_dialogue (self->story, quest->key);

  if (quest->giver != NULL)
    check_npc (self, sw_check_get_root_place (self, "quest_giver"), quest->giver, EXACT_ID,
               has_other_way ? SW_SEVERITY_WARNING : SW_SEVERITY_ERROR,
               has_other_way ? _ ("No NPC offers the quest.") : _ ("Nobody can find the quest."));

  /* The NPC's list, where a quest is handed in, is looked up by the exact id. */
  if (quest->turn_in != NULL)
    check_npc (self, sw_check_get_root_place (self, "turn_in"), quest->turn_in, EXACT_ID,
               SW_SEVERITY_ERROR, _ ("Nobody can hand the quest in."));

  for (const SwObjective *objective = quest->objectives;
       objective < quest->objectives + quest->n_objectives; objective++)
    {
      if (objective->type == SW_OBJECTIVE_TALK_TO && quest->turn_in != NULL &&
          self->rules->turn_in_skips_talks)
        check_uncounted_talk (self, objective);
      else if (objective->npc != NULL && g_strcmp0 (objective->npc, quest->turn_in) != 0)
        check_npc (self, sw_check_get_place (objective->node, "npcId"), objective->npc, matching,
                   SW_SEVERITY_ERROR, _ ("Nobody can finish this objective."));
    }
}

void
sw_check_master (const SwCheck *self)
{
  const char *master = self->file->master;
  const SwCatalogEntry *entry = sw_catalog_lookup (self->catalog, SW_ID_NPC, master);
  const GPtrArray *quests = sw_story_get_quests (self->story);
  gboolean opens_quests = sw_dialogue_opens (self->file->dialogue, NULL);
  SwGuess guess = { .word = master };

  if (entry == NULL || !(entry->traits & SW_TRAIT_MASTER))
    {
      if (entry == NULL)
        guess_npc (self, &guess);
      sw_problem_suggest_guess (
          sw_report_add (&self->report, SW_CODE_NO_EFFECT, sw_check_get_root_place (self, "npc"),
                         _ ("Only masters have dialogues, and “%s” is not a known master."),
                         master),
          &guess);
      return;
    }

  for (guint i = 0; !opens_quests && i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);

      if (g_strcmp0 (quest->turn_in, master) == 0 ||
          (g_strcmp0 (quest->giver, master) == 0 &&
           !sw_story_is_offered_in_dialogue (self->story, quest->key)))
        {
          sw_report_add (&self->report, SW_CODE_QUEST_LIST_UNREACHABLE,
                         sw_check_get_root_place (self, "npc"),
                         _ ("This dialogue replaces the menu of %s, and no answer shows the quest "
                            "list. Players cannot take or hand in quests there, such as “%s”."),
                         entry->name, quest->key);
          return;
        }
    }

  if (!opens_quests &&
      sw_settings_is_teacher (sw_story_get_sources (self->story)->settings, master))
    sw_report_add (&self->report, SW_CODE_QUEST_LIST_UNREACHABLE,
                   sw_check_get_root_place (self, "npc"),
                   _ ("This dialogue replaces the menu of %s, so players cannot learn skills or "
                      "train there. Add an answer that shows the quest list."),
                   entry->name)
        ->severity = SW_SEVERITY_WARNING;
}
