/* Arranging a player who can start a quest. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"

#include "analysis/prover/sw-fight-survey.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-offers.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
finish_needed (SwPlan *self, const char *key)
{
  if (sw_play_is_completed (self->play, key))
    return TRUE;

  sw_plan_note_lack (self, &(SwLack){ sw_story_find_quest (self->play->story, key) });

  return sw_plan_do (self, "finish", key, -1);
}

static gboolean
need_earlier (SwPlan *self, const char *key, SwVerdict verdict)
{
  g_autofree char *title = NULL;

  if (verdict == SW_VERDICT_COMPLETABLE)
    return TRUE;

  title = sw_describe_quest_key (self->play->story, key);
  if (verdict == SW_VERDICT_UNKNOWN)
    {
      sw_plan_doubt (self, _ ("It comes after “%s” (%s), which may or may not be possible."), title,
                     key);
      return TRUE;
    }

  self->place = NULL;
  self->blocker = sw_story_find_quest (self->play->story, key);

  return sw_plan_block (
      self, _ ("It comes after “%s” (%s), which no player who could start it can finish."), title,
      key);
}

static const SwQuest *
find_first (const SwPlan *self, const SwSaga *saga, SwVerdict verdict)
{
  return self->judge_saga != NULL ? self->judge_saga (saga, verdict, self->judge_data) : NULL;
}

static gboolean
open_saga (SwPlan *self, const SwQuest *quest, SwOffers offers)
{
  const SwSaga *before = sw_story_find_saga_before (self->play->story, quest);
  const SwQuest *doubtful;
  const SwQuest *impossible;
  const SwQuest *left;

  if (before == NULL)
    return TRUE;

  doubtful = find_first (self, before, SW_VERDICT_UNKNOWN);
  impossible = find_first (self, before, SW_VERDICT_IMPOSSIBLE);
  if (doubtful != impossible)
    need_earlier (self, doubtful->key, SW_VERDICT_UNKNOWN);
  if (impossible != NULL && offers == SW_OFFER_MENU)
    return need_earlier (self, impossible->key, SW_VERDICT_IMPOSSIBLE);
  if (impossible != NULL)
    sw_plan_doubt (self,
                   _ ("The saga before it cannot be finished, because of %s. Its giver may "
                      "offer it all the same."),
                   impossible->key);

  left = sw_play_find_unfinished (self->play, before);
  sw_plan_note_lack (self, &(SwLack){ left });

  return left == NULL || sw_plan_do (self, "finish-saga", before->id, -1);
}

static gboolean
keep_order (SwPlan *self, const SwQuest *quest, SwOffers offers)
{
  gboolean follows = quest->type == SW_QUEST_SAGA && quest->previous != NULL;

  if (sw_play_get_status (self->play, quest) == SW_STATUS_FAILED)
    return TRUE;

  return (!follows ||
          need_earlier (self, quest->previous->key, sw_plan_judge (self, quest->previous->key))) &&
         open_saga (self, quest, offers) &&
         (!follows || finish_needed (self, quest->previous->key));
}

/* Gives the stats their least values, and then whatever the level still lacks. */
static void
choose_stats (SwCharacter *character, const int least[SW_N_STATS], int level)
{
  SwCharacter leveled = *character;
  gint64 cap = (gint64) character->settings->gameplay.max_value * SW_N_STATS;

  for (guint i = 0; i < SW_N_STATS; i++)
    character->stats[i] = MAX (character->stats[i], least[i]);
  if (sw_character_get_total (character) > cap)
    memcpy (character->stats, least, sizeof character->stats);

  sw_character_set_level (&leveled, level);
  for (guint i = 0; i < SW_N_STATS && sw_character_get_level (character) < level; i++)
    character->stats[i] +=
        (int) MIN (sw_character_get_total (&leveled) - sw_character_get_total (character),
                   sw_character_get_room (character, i));
}

static gboolean
train (SwPlan *self, const int least[SW_N_STATS], int level)
{
  const SwCharacter *actual = &self->play->character;
  SwCharacter wanted = *actual;
  SwLack lack = { .has_trained = sw_character_get_level (actual) < level, .level = level };
  gboolean wants_stats = FALSE;

  for (guint i = 0; i < SW_N_STATS; i++)
    {
      wants_stats = wants_stats || least[i] > 0;
      lack.has_trained |= actual->stats[i] < least[i];
      lack.stats[i] = least[i];
    }
  if (!lack.has_trained)
    return TRUE;

  sw_plan_note_lack (self, &lack);
  if (!wants_stats)
    return sw_plan_do (self, "set level", NULL, level);

  choose_stats (&wanted, least, level);

  /* Those that go down come first, to make room under the cap. */
  for (int direction = -1; direction <= 1; direction += 2)
    for (guint i = 0; i < SW_N_STATS; i++)
      if (((gint64) wanted.stats[i] - actual->stats[i]) * direction > 0 &&
          !sw_plan_do (self, "set stat", sw_stat_get_name (i), wanted.stats[i]))
        return FALSE;

  return TRUE;
}

typedef struct
{
  int level;
  int stats[SW_N_STATS];
  SwPlace place;
  gint64 wait;
} Arrangement;

static gboolean
meet_or_gather (SwPlan *self, const SwCondition *condition, Arrangement *wanted)
{
  SwStat stat;

  switch (condition->type)
    {
    case SW_CONDITION_SAGA_QUEST:
    case SW_CONDITION_QUEST:
      return finish_needed (self, condition->target);
    case SW_CONDITION_SKILL:
      return sw_plan_raise_skill (self, condition->target, condition->min);
    case SW_CONDITION_LEVEL:
      wanted->level = MAX (wanted->level, condition->min);
      break;
    case SW_CONDITION_STAT:
      if (sw_stat_parse (condition->target, &stat))
        wanted->stats[stat] = MAX (wanted->stats[stat], condition->min);
      break;
    case SW_CONDITION_DIMENSION:
      wanted->place.dimension = condition->target;
      break;
    case SW_CONDITION_STRUCTURE:
      wanted->place.structure = condition->target;
      break;
    case SW_CONDITION_TIME:
      wanted->wait = MAX (wanted->wait, sw_condition_get_duration (condition));
      break;
    default:
      break;
    }

  return TRUE;
}

static gboolean
sit_out (SwPlan *self, const SwQuest *quest, gint64 duration)
{
  const SwQuestState *state = sw_play_get_quest (self->play, quest);
  SwRefusal why;

  if (duration == 0 || sw_play_can_start (self->play, quest, &why))
    return TRUE;

  /* Polls begin the wait only for a quest that was never started. */
  if (state == NULL || (state->game_anchor == SW_NEVER && state->status == SW_STATUS_NOT_STARTED))
    return sw_plan_wait (self, SW_MS_PER_SECOND) && sw_plan_wait (self, duration);
  if (state->game_anchor == SW_NEVER)
    return sw_plan_do (self, "try start", quest->key, -1) && sw_plan_wait (self, duration);

  return sw_plan_wait (self, duration - (self->play->game_time - state->game_anchor));
}

gboolean
sw_plan_meet_demands (SwPlan *self, const SwQuest *quest, const SwDemands *demands)
{
  Arrangement wanted = { .level = 1, .place.biome = demands->biome };

  for (guint i = 0; i < demands->conditions->len; i++)
    if (!meet_or_gather (self, g_ptr_array_index (demands->conditions, i), &wanted))
      return FALSE;

  return train (self, wanted.stats, wanted.level) && sw_plan_align (self, demands->alignment) &&
         sw_plan_go (self, &wanted.place, NULL) &&
         (quest == NULL || sit_out (self, quest, wanted.wait));
}

static gboolean
visit_giver (SwPlan *self, const SwQuest *quest, SwOffers offers, SwAlignmentRange *alignment)
{
  const SwStory *story = self->play->story;
  gboolean only_giver = offers == SW_OFFER_GIVER;

  *alignment = (SwAlignmentRange){ 0, SW_TOP_ALIGNMENT };
  if (sw_story_gates_every_start (story, quest) ||
      (only_giver && sw_story_gates_turn_in (story, quest->giver)))
    *alignment = sw_world_get_npc_alignment (story, quest->giver);

  if (alignment->min > alignment->max)
    return sw_plan_block (self, _ ("The NPC “%s” deals with no alignment at all."), quest->giver);

  return !only_giver || sw_plan_need_npc (self, quest->giver);
}

gboolean
sw_plan_prepare (SwPlan *self, const SwQuest *quest)
{
  g_autoptr (GPtrArray) conditions = g_ptr_array_new ();
  SwDemands demands = { conditions };
  SwOffers offers =
      sw_story_get_offers (self->play->story, quest, sw_play_get_status (self->play, quest));

  sw_plan_look_at (self, quest, "quest_giver");

  /* A quest that nobody offers is at fault itself, whatever it waits for. */
  if (offers == 0 && quest->giver != NULL)
    return sw_plan_need_npc (self, quest->giver);
  if (offers == 0)
    return sw_plan_refuse (self, &(SwRefusal){ SW_REFUSAL_NOT_OFFERED, quest });

  if (!keep_order (self, quest, offers) || !visit_giver (self, quest, offers, &demands.alignment))
    return FALSE;
  if (!(offers & SW_OFFER_MENU) &&
      (!(offers & SW_OFFER_GIVER) || sw_story_find_dialogue (self->play->story, quest->giver)))
    return sw_plan_prepare_talk (self, quest, demands.alignment);

  return sw_plan_solve (self, quest, &demands) && sw_plan_meet_demands (self, quest, &demands);
}

static SwPlan *
plan_arrival (const SwPlay *start,
              const SwQuest *quest,
              int level,
              const SwRace *race,
              const SwClass *class)
{
  SwPlan *plan = sw_plan_new (start);

  if (race != start->character.race || class != start->character.class)
    sw_plan_become (plan, race, class);
  if (quest->previous != NULL || quest->prerequisites != NULL ||
      (quest->saga != NULL && quest->saga->previous_id != NULL))
    sw_plan_do (plan, "skip-to", quest->key, -1);

  if (level > sw_quest_get_least_level (quest))
    sw_plan_do (plan, "set level", NULL, level);

  sw_plan_prepare (plan, quest);

  return plan;
}

char *
sw_plan_dup_arrival (const SwStory *story, const SwQuest *quest)
{
  g_autoptr (SwPlay) start = sw_play_new (story, 0);
  g_autoptr (SwFightSurvey) survey = sw_fight_survey_new (story, NULL);
  int level = sw_fight_survey_get_level (survey, quest);
  g_autoptr (SwPlan) usual =
      plan_arrival (start, quest, level, start->character.race, start->character.class);
  const GPtrArray *races = start->settings->races;

  for (guint r = 0; usual->wrong_person && r < races->len; r++)
    {
      const SwRace *race = g_ptr_array_index (races, r);

      for (guint c = 0; c < race->classes->len; c++)
        {
          g_autoptr (SwPlan) plan =
              plan_arrival (start, quest, level, race, &g_array_index (race->classes, SwClass, c));

          if (plan->obstacle == NULL)
            return g_strdup (plan->script->str);
        }
    }

  return g_strdup (usual->script->str);
}
