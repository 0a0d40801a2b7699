/* Getting through a master's dialogue, to a quest or to their quest list. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"

#include "dmz/story/sw-describe.h"
#include "play/sw-offers.h"
#include "play/sw-talk.h"

#include <glib/gi18n.h>

/* Where a talk has to lead. */
typedef struct
{
  const SwDialogue *dialogue;
  const char *key;      /* the quest to start; NULL for the list */
  const SwQuest *quest; /* whose own conditions have to hold too; may be NULL */
  SwAlignmentRange alignment;
} Errand;

static gboolean
align_for_talk (SwPlan *self, const Errand *errand, SwAlignmentRange range)
{
  g_autoptr (SwPlay) talker = sw_play_copy (self->play);
  int first = talker->character.alignment;

  for (int i = 0; i <= SW_TOP_ALIGNMENT; i++)
    {
      int alignment = talker->character.alignment = (first + i) % (SW_TOP_ALIGNMENT + 1);

      if (alignment >= range.min && alignment <= range.max &&
          sw_play_find_way (talker, errand->dialogue, errand->key, NULL))
        return sw_plan_align (self, (SwAlignmentRange){ alignment, alignment });
    }

  return sw_plan_refuse (self, &(SwRefusal){ SW_REFUSAL_NO_ANSWER, errand->quest });
}

static gboolean
take_route (SwPlan *self, const Errand *errand, const GPtrArray *route)
{
  g_autoptr (GArray) passage = g_array_new (FALSE, FALSE, sizeof (SwCondition));
  g_autoptr (GPtrArray) conditions = g_ptr_array_new ();
  SwDemands demands = { conditions, errand->alignment, .passage = passage,
                        .passage_sways = sw_dialogue_moves_alignment (errand->dialogue) };

  for (guint i = 0; i < route->len; i++)
    if (((const SwDialogueAnswer *) route->pdata[i])->conditions != NULL)
      g_array_append_vals (passage, ((const SwDialogueAnswer *) route->pdata[i])->conditions, 1);

  return sw_plan_need_npc (self, errand->dialogue->master) &&
         sw_plan_solve (self, errand->quest, &demands) &&
         sw_plan_meet_demands (self, errand->quest, &demands) &&
         align_for_talk (self, errand, demands.alignment);
}

static int
rank (const SwPlan *plan, gboolean worked)
{
  if (plan->obstacle != NULL)
    return !plan->wrong_person;

  return 2 + worked + (worked && plan->doubt == NULL);
}

typedef struct
{
  SwPlan *best;
  gboolean worked;
  gboolean gave_up;
} Attempts;

static void
try_errand (const SwPlan *self, Errand errand, Attempts *attempts)
{
  g_autoptr (GPtrArray) routes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  attempts->gave_up |= !sw_dialogue_list_routes (errand.dialogue, errand.key, routes);
  for (guint i = 0; i < routes->len && !(attempts->worked && attempts->best->doubt == NULL); i++)
    {
      g_autoptr (SwPlan) trial = sw_plan_branch (self);
      gboolean worked = take_route (trial, &errand, routes->pdata[i]);

      if (attempts->best == NULL || rank (trial, worked) > rank (attempts->best, attempts->worked))
        {
          g_clear_pointer (&attempts->best, sw_plan_free);
          attempts->best = g_steal_pointer (&trial);
          attempts->worked = worked;
        }
    }
}

static gboolean
settle (SwPlan *self, const Attempts *attempts, const SwQuest *quest)
{
  g_autoptr (SwPlan) best = attempts->best;
  g_autofree char *reason = NULL;

  if (!attempts->worked && attempts->gave_up)
    {
      sw_plan_doubt (self, "%s", _ ("The dialogue has too many ways through it to try them all."));
      return FALSE;
    }
  if (best != NULL)
    return sw_plan_adopt (self, best) && attempts->worked;

  reason = sw_refusal_describe (&(SwRefusal){ SW_REFUSAL_NO_ANSWER, quest }, self->play);

  return sw_plan_block (self, "%s", reason);
}

gboolean
sw_plan_prepare_talk (SwPlan *self, const SwQuest *quest, SwAlignmentRange alignment)
{
  const SwStory *story = self->play->story;
  const GPtrArray *dialogues = sw_story_get_dialogues (story);
  const SwDialogue *givers = sw_story_find_dialogue (story, quest->giver);
  Attempts attempts = { 0 };

  if (givers != NULL)
    try_errand (self, (Errand){ givers, NULL, quest, alignment }, &attempts);
  for (guint i = 0; i < dialogues->len; i++)
    if (sw_dialogue_opens (dialogues->pdata[i], quest->key))
      try_errand (self, (Errand){ dialogues->pdata[i], quest->key, quest, alignment }, &attempts);

  return settle (self, &attempts, quest);
}

gboolean
sw_plan_reach_list (SwPlan *self, const char *npc)
{
  Attempts attempts = { 0 };
  SwRefusal why;

  if (sw_play_reaches_list (self->play, npc, &why))
    return TRUE;

  try_errand (self,
              (Errand){ sw_story_find_dialogue (self->play->story, npc),
                        .alignment = { 0, SW_TOP_ALIGNMENT } },
              &attempts);

  return settle (self, &attempts, NULL);
}

gboolean
sw_plan_start (SwPlan *self, const SwQuest *quest)
{
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (guint));
  const SwDialogue *dialogue = NULL;
  SwOffers offers = 0;
  SwRefusal why;
  gboolean worked;

  if (sw_story_is_offered_in_dialogue (self->play->story, quest->key) &&
      sw_play_is_offered (self->play, quest, &offers, &why) && offers == SW_OFFER_DIALOGUE)
    dialogue = sw_play_find_offering (self->play, quest, picks);
  if (dialogue == NULL)
    return sw_plan_do (self, "start", quest->key, -1);

  worked = sw_plan_do (self, "talk", dialogue->master, -1);
  for (guint i = 0; worked && i < picks->len; i++)
    worked = sw_plan_do (self, "choose", NULL, g_array_index (picks, guint, i));
  if (worked && sw_play_get_status (self->play, quest) != SW_STATUS_ACCEPTED)
    return sw_plan_refuse (self, &(SwRefusal){ SW_REFUSAL_NO_ANSWER, quest });

  return worked;
}

GPtrArray *
sw_plan_list_conditions (const SwStory *story, const SwQuest *quest)
{
  const GPtrArray *dialogues = sw_story_get_dialogues (story);
  gboolean is_offered = sw_story_is_offered_in_dialogue (story, quest->key);
  GPtrArray *conditions = g_ptr_array_new ();

  g_ptr_array_add (conditions, (gpointer) quest->prerequisites);
  g_ptr_array_add (conditions, (gpointer) quest->requirements);
  for (guint d = 0; d < dialogues->len; d++)
    {
      const SwDialogue *dialogue = dialogues->pdata[d];

      if (!sw_text_equal_nocase (dialogue->master, quest->giver) &&
          !sw_text_equal_nocase (dialogue->master, quest->turn_in) &&
          !(is_offered && sw_dialogue_opens (dialogue, quest->key)))
        continue;

      for (guint l = 0; l < dialogue->n_lines; l++)
        for (guint a = 0; a < dialogue->lines[l].n_answers; a++)
          g_ptr_array_add (conditions, (gpointer) dialogue->lines[l].answers[a].conditions);
    }

  return conditions;
}
