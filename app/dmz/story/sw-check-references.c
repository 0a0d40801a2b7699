/* Quests, sagas and the config's other ids that are named, but are not there. */

#include "config.h"

#include "dmz/story/sw-check-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each guess reads every key, so a story that has lost a whole folder gets only so many. */
#define MAX_GUESSES 200

static void
guess_saga (const SwStory *story, SwGuess *guess)
{
  const GPtrArray *sagas = sw_story_get_sagas (story);
  const GPtrArray *defaults =
      sw_catalog_get_entries (sw_story_get_sources (story)->catalog, SW_ID_SAGA);

  for (guint i = 0; i < sagas->len; i++)
    sw_guess_offer (guess, ((const SwSaga *) g_ptr_array_index (sagas, i))->id);

  for (guint i = 0; i < defaults->len; i++)
    {
      const SwCatalogEntry *entry = g_ptr_array_index (defaults, i);

      if (sw_story_will_restore_saga (story, entry->id))
        sw_guess_offer (guess, entry->id);
    }
}

/* Returns: (nullable) */
static const char *
guess_quest (const SwCheck *self, const char *key)
{
  const GPtrArray *quests = sw_story_get_quests (self->story);
  SwGuess guess = { .word = key };
  gpointer known = NULL;

  if (g_hash_table_lookup_extended (self->guesses, key, NULL, &known) ||
      g_hash_table_size (self->guesses) >= MAX_GUESSES)
    return known;

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);

      /* Another number is another quest, not another spelling. */
      if (g_strcmp0 (strrchr (quest->key, ':'), strrchr (key, ':')) == 0 && quest != self->quest)
        sw_guess_offer (&guess, quest->key);
    }

  g_hash_table_insert (self->guesses, (gpointer) key, (gpointer) guess.best);

  return guess.best;
}

static void
report_missing_saga (const SwCheck *self,
                     const SwJsonNode *node,
                     const char *outcome,
                     SwSeverity severity)
{
  SwGuess guess = { .word = sw_json_node_to_string (node) };
  SwProblem *problem = sw_report_add (&self->report, SW_CODE_DANGLING_REFERENCE, node,
                                      _ ("There is no saga “%s”. %s"), guess.word, outcome);

  problem->severity = severity;
  guess_saga (self->story, &guess);
  sw_problem_suggest_guess (problem, &guess);
}

static void
report_restored (const SwCheck *self, const SwReference *use)
{
  sw_report_add (&self->report, SW_CODE_ABSENT_DEFAULT, use->node,
                 _ ("“%s” is one of the game’s defaults. It is not here, but the game writes it "
                    "when it starts."),
                 use->id);
}

static gboolean
has_saga (const SwStory *story, const char *id)
{
  return sw_story_find_saga (story, id) != NULL || sw_story_will_restore_saga (story, id);
}

static void
check_quest_reference (const SwCheck *self, const SwReference *use)
{
  const SwStoryFile *refused = sw_story_find_refused (self->story, use->id);
  gboolean is_condition = g_strcmp0 (use->node->key, "questId") == 0;
  const char *outcome = is_condition
                            ? _ ("The game does not check this, and the condition is never met.")
                            : _ ("The action does nothing.");
  gboolean names_whole_key = g_strcmp0 (sw_json_node_to_string (use->node), use->id) == 0;
  const SwJsonNode *saga =
      names_whole_key ? NULL : sw_json_node_get_member (use->node->parent, "sagaId");
  const char *guess;
  SwProblem *problem;

  if (sw_story_will_restore_quest (self->story, use->id))
    {
      report_restored (self, use);
    }
  else if (refused != NULL)
    {
      sw_report_add (&self->report, SW_CODE_DANGLING_REFERENCE, use->node,
                     _ ("The game drops “%s”, because of a mistake in %s. %s"), use->id,
                     refused->document->name, outcome);
    }
  else if (saga != NULL && !has_saga (self->story, sw_json_node_to_string (saga)))
    {
      report_missing_saga (self, saga, outcome, SW_SEVERITY_ERROR);
    }
  else
    {
      problem = sw_report_add (&self->report, SW_CODE_DANGLING_REFERENCE, use->node,
                               _ ("There is no quest “%s”. %s"), use->id, outcome);
      guess = names_whole_key ? guess_quest (self, use->id) : NULL;
      if (guess != NULL)
        sw_problem_suggest_value (
            problem, guess, sw_text_equal_nocase (guess, use->id) ? SW_FIX_CERTAIN : SW_FIX_GUESS);
    }
}

void
sw_check_references (const SwCheck *self)
{
  const SwStoryFile *file = self->file;

  for (guint i = 0; i < file->n_references; i++)
    {
      const SwReference *use = &file->references[i];

      if (use->kind == SW_ID_QUEST && sw_story_find_quest (self->story, use->id) == NULL)
        check_quest_reference (self, use);

      if (use->kind != SW_ID_SAGA || file->role != SW_ROLE_MANIFEST ||
          !self->settings->gameplay.story_mode_enabled)
        continue;

      if (sw_story_will_restore_saga (self->story, use->id))
        report_restored (self, use);
      else if (sw_story_find_saga (self->story, use->id) == NULL)
        report_missing_saga (self, use->node,
                             _ ("The game opens this saga to everyone, without a word."),
                             SW_SEVERITY_ERROR);
    }
}

void
sw_check_loose_reference (const SwStory *story, SwReader *reader, const SwReference *use)
{
  gboolean is_quest = use->kind == SW_ID_QUEST;
  SwProblem *problem;

  if (!is_quest && use->kind != SW_ID_SAGA)
    {
      sw_reader_check_reference (reader, use);
      return;
    }

  if (is_quest ? sw_story_find_quest (story, use->id) != NULL ||
                     sw_story_will_restore_quest (story, use->id)
               : has_saga (story, use->id))
    return;

  problem = sw_report_add (
      &reader->report, SW_CODE_DANGLING_REFERENCE, use->node,
      is_quest ? _ ("There is no quest “%s”. %s") : _ ("There is no saga “%s”. %s"), use->id,
      g_strcmp0 (use->field->key, "sagaRequisite") == 0
          ? _ ("Players get the form without it.")
          : _ ("The game does not check this, and nothing ever matches it."));
  if (use->field->flags & SW_FIELD_MINOR)
    problem->severity = SW_SEVERITY_WARNING;
}

void
sw_check_config_references (const SwStory *story, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const GArray *mentions = sources->settings->mentions;
  g_autoptr (SwArena) arena = sw_arena_new (1024);
  SwReader reader = { .rules = sources->rules, .catalog = sources->catalog, .arena = arena };

  for (guint i = 0; i < mentions->len; i++)
    {
      const SwMention *mention = &g_array_index (mentions, SwMention, i);

      reader.report = (SwReport){ problems, mention->document->path, mention->document->json };
      if (!mention->defines && !(mention->reference.field->flags & SW_FIELD_UNCHECKED) &&
          !sw_check_shipped_slip (&reader.report, &mention->reference))
        sw_check_loose_reference (story, &reader, &mention->reference);
    }
}
