#include "config.h"

#include "play/sw-offers.h"

#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-objectives.h"
#include "play/sw-play-private.h"
#include "play/sw-rewards.h"
#include "play/sw-talk.h"
#include "play/sw-world.h"

#define say_no(why, ...) sw_refusal_set ((why), &(const SwRefusal){ __VA_ARGS__ })

static const SwRules *
get_rules (const SwStory *story)
{
  return sw_story_get_sources (story)->rules;
}

static gboolean
is_secret (const SwQuest *quest)
{
  return quest->secret && quest->type != SW_QUEST_SAGA;
}

SwOffers
sw_story_get_offers (const SwStory *story, const SwQuest *quest, SwQuestStatus status)
{
  gboolean never_drawn = is_secret (quest) && status == SW_STATUS_NOT_STARTED &&
                         !get_rules (story)->secrets_show_when_available;
  SwOffers offers = 0;

  if (sw_story_is_in_menu (story, quest) && !never_drawn)
    offers |= SW_OFFER_MENU;
  if (quest->giver != NULL && sw_world_check_npc (story, quest->giver) != SW_ID_MISSING)
    offers |= SW_OFFER_GIVER;
  if (sw_story_is_offered_in_dialogue (story, quest->key))
    offers |= SW_OFFER_DIALOGUE;

  return offers;
}

gboolean
sw_story_gates_every_start (const SwStory *story, const SwQuest *quest)
{
  SwMasterGate gate = get_rules (story)->master_gate;

  if (quest->giver == NULL || !sw_world_is_master (story, quest->giver))
    return FALSE;

  return gate == SW_MASTER_GATE_STARTS ||
         (gate == SW_MASTER_GATE_SIDE_STARTS && quest->type != SW_QUEST_SAGA);
}

gboolean
sw_story_gates_turn_in (const SwStory *story, const char *npc)
{
  return get_rules (story)->master_gate == SW_MASTER_GATE_SCREEN ||
         !sw_world_is_master (story, npc);
}

gboolean
sw_story_repeats (const SwStory *story, const SwQuest *quest)
{
  return get_rules (story)->repeats && (quest->repeatable || quest->type == SW_QUEST_DAILY);
}

const SwSaga *
sw_story_find_saga_before (const SwStory *story, const SwQuest *quest)
{
  return quest->saga != NULL ? sw_story_find_saga (story, quest->saga->previous_id) : NULL;
}

gboolean
sw_play_passes_gate (const SwPlay *self, const char *npc, SwRefusal *why)
{
  SwAlignmentRange range = sw_world_get_npc_alignment (self->story, npc);

  if (self->character.alignment < range.min || self->character.alignment > range.max)
    return say_no (why, SW_REFUSAL_NPC_GATE, .id = npc, .range = range);

  return TRUE;
}

gboolean
sw_play_is_available (const SwPlay *self, const SwQuest *quest, SwRefusal *why)
{
  const SwCondition *unmet;

  if (quest->type == SW_QUEST_SAGA && quest->saga == NULL)
    return say_no (why, SW_REFUSAL_SAGA_MISPLACED, quest);
  if (quest->type == SW_QUEST_SAGA && quest->previous != NULL &&
      !sw_play_is_completed (self, quest->previous->key))
    return say_no (why, SW_REFUSAL_PREVIOUS_QUEST, quest, .id = quest->previous->key);

  unmet = sw_play_find_unmet (self, quest, SW_GATE_PREREQUISITES, quest->prerequisites);

  return unmet == NULL || say_no (why, SW_REFUSAL_PREREQUISITE, quest, unmet);
}

static gboolean
is_saga_open (const SwPlay *self, const SwQuest *quest, SwRefusal *why)
{
  const SwSaga *before = sw_story_find_saga_before (self->story, quest);
  const SwQuest *left = before != NULL ? sw_play_find_unfinished (self, before) : NULL;

  return left == NULL || say_no (why, SW_REFUSAL_PREVIOUS_SAGA, quest, .id = left->key);
}

static gint64
get_next_midnight (GTimeZone *zone, gint64 time)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc (time / SW_MS_PER_SECOND);
  g_autoptr (GDateTime) local = g_date_time_to_timezone (utc, zone);
  g_autoptr (GDateTime) tomorrow = g_date_time_add_days (local, 1);
  g_autoptr (GDateTime) midnight =
      g_date_time_new (zone, g_date_time_get_year (tomorrow), g_date_time_get_month (tomorrow),
                       g_date_time_get_day_of_month (tomorrow), 0, 0, 0);

  return g_date_time_to_unix (midnight) * SW_MS_PER_SECOND;
}

gint64
sw_play_get_cooldown (const SwPlay *self, const SwQuestState *state)
{
  gint64 ready =
      state->quest->type == SW_QUEST_DAILY
          ? get_next_midnight (self->time_zone, state->completed)
          : state->completed + (gint64) state->quest->repeat_cooldown_seconds * SW_MS_PER_SECOND;

  return MAX (0, ready - self->real_time);
}

static gboolean
is_startable_status (const SwPlay *self, const SwQuest *quest, SwRefusal *why)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);
  gint64 cooldown;

  if (state != NULL && state->status == SW_STATUS_ACCEPTED)
    return say_no (why, SW_REFUSAL_ALREADY_ACTIVE, quest);
  if (state == NULL || state->status != SW_STATUS_SUCCESS)
    return TRUE;
  if (!sw_story_repeats (self->story, quest))
    return say_no (why, SW_REFUSAL_ALREADY_DONE, quest);

  cooldown = sw_play_get_cooldown (self, state);

  return cooldown == 0 || say_no (why, SW_REFUSAL_COOLING_DOWN, quest, .amount = cooldown);
}

/* Takes out the offers that a dialogue keeps from this player. */
static gboolean
pass_dialogues (const SwPlay *self, const SwQuest *quest, SwOffers *offers, SwRefusal *why)
{
  if ((*offers & SW_OFFER_GIVER) && !sw_play_reaches_list (self, quest->giver, why))
    *offers &= ~SW_OFFER_GIVER;
  if ((*offers & SW_OFFER_DIALOGUE) && !self->is_answering &&
      sw_play_find_offering (self, quest, NULL) == NULL)
    *offers &= ~SW_OFFER_DIALOGUE;

  return *offers != 0 || say_no (why, SW_REFUSAL_NO_ANSWER, quest);
}

static gboolean
find_open_offers (const SwPlay *self, const SwQuest *quest, SwOffers *offers, SwRefusal *why)
{
  *offers = sw_story_get_offers (self->story, quest, sw_play_get_status (self, quest));

  if (*offers == 0 && quest->giver != NULL)
    return say_no (why, SW_REFUSAL_NPC_ABSENT, quest, .id = quest->giver);
  if (*offers == 0)
    return say_no (why, SW_REFUSAL_NOT_OFFERED, quest);
  if (!pass_dialogues (self, quest, offers, why))
    return FALSE;

  if (sw_story_gates_every_start (self->story, quest))
    return sw_play_passes_gate (self, quest->giver, why);

  /* An NPC who will not talk offers nothing, but the menu may. */
  if ((*offers & SW_OFFER_GIVER) && sw_story_gates_turn_in (self->story, quest->giver) &&
      !sw_play_passes_gate (self, quest->giver, why))
    *offers &= ~SW_OFFER_GIVER;

  return *offers != 0;
}

gboolean
sw_play_is_offered (const SwPlay *self, const SwQuest *quest, SwOffers *offers, SwRefusal *why)
{
  gboolean restarting = sw_play_get_status (self, quest) == SW_STATUS_FAILED;
  SwOffers unwanted;

  return is_startable_status (self, quest, why) &&
         (restarting ||
          (sw_play_is_available (self, quest, why) && is_saga_open (self, quest, why))) &&
         find_open_offers (self, quest, offers != NULL ? offers : &unwanted, why);
}

gboolean
sw_play_can_start (const SwPlay *self, const SwQuest *quest, SwRefusal *why)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);
  const SwCondition *unmet;
  SwOffers offers;

  if (!sw_play_is_offered (self, quest, &offers, why))
    return FALSE;

  unmet = sw_play_find_unmet (self, quest, SW_GATE_REQUIREMENTS, quest->requirements);
  if (unmet == NULL)
    return TRUE;

  if (unmet->type == SW_CONDITION_TIME && offers == SW_OFFER_MENU && state != NULL &&
      state->status == SW_STATUS_FAILED && state->game_anchor == SW_NEVER)
    return say_no (why, SW_REFUSAL_TIMER_LOST, quest, unmet);

  return say_no (why, SW_REFUSAL_REQUIREMENT, quest, unmet);
}

SwStanding
sw_play_get_standing (const SwPlay *self, const SwQuest *quest)
{
  SwQuestStatus status = sw_play_get_status (self, quest);
  SwRefusal why = { 0 };

  if (status == SW_STATUS_ACCEPTED)
    return SW_STANDING_ACTIVE;
  if (status == SW_STATUS_FAILED)
    return SW_STANDING_FAILED;
  if (sw_play_has_rewards_due (self, quest))
    return SW_STANDING_CLAIMABLE;
  if (sw_play_is_offered (self, quest, NULL, &why))
    return SW_STANDING_AVAILABLE;
  if (why.kind == SW_REFUSAL_COOLING_DOWN)
    return SW_STANDING_COOLING;

  return status == SW_STATUS_SUCCESS ? SW_STANDING_DONE : SW_STANDING_LOCKED;
}

gboolean
sw_play_is_hidden (const SwPlay *self, const SwQuest *quest)
{
  SwRefusal why;

  if (!is_secret (quest) || sw_play_get_status (self, quest) != SW_STATUS_NOT_STARTED)
    return FALSE;

  return !self->rules->secrets_show_when_available || !sw_play_is_available (self, quest, &why);
}

/* Takes @value. */
static void
fill_in (GString *text, const char *placeholder, char *value)
{
  g_string_replace (text, placeholder, value, 0);
  g_free (value);
}

char *
sw_play_fill_text (const SwPlay *self, const char *shown)
{
  GString *text = g_string_new (shown);
  const SwCharacter *character = &self->character;

  if (self->rules->fills_texts)
    {
      fill_in (text, "%player%", g_strdup (SW_PLAYER_NAME));
      fill_in (text, "%race%", sw_describe_id (self->story, SW_ID_RACE, character->race->id));
      fill_in (text, "%class%", sw_describe_id (self->story, SW_ID_CLASS, character->class->id));
      fill_in (text, "%dimension%",
               sw_describe_id (self->story, SW_ID_DIMENSION, self->place.dimension));
      fill_in (text, "%level%", g_strdup_printf ("%d", sw_character_get_level (character)));
      fill_in (text, "%alignment%", g_strdup_printf ("%d", character->alignment));
    }

  return g_string_free (text, FALSE);
}

char *
sw_play_dup_description (const SwPlay *self, const SwQuest *quest)
{
  const char *written = quest->description;
  const char *translated =
      sw_language_translate (sw_story_get_sources (self->story)->language, written);

  return sw_play_fill_text (self, translated != NULL || sw_language_is_key (written) ? translated
                                                                                     : written);
}

static gboolean
is_listed (const SwPlay *self, const SwQuest *quest, const char *npc)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);
  SwQuestStatus status = sw_play_get_status (self, quest);
  gboolean lists_all = self->rules->npcs_list_everything;
  SwRefusal why;

  if (g_strcmp0 (quest->turn_in, npc) == 0 &&
      (sw_play_has_rewards_due (self, quest) ||
       (status == SW_STATUS_ACCEPTED && sw_play_find_turn_in_blocker (self, state) < 0)))
    return TRUE;

  if (g_strcmp0 (quest->giver, npc) != 0)
    return FALSE;
  if (status == SW_STATUS_SUCCESS)
    return lists_all && sw_story_repeats (self->story, quest);

  return status == SW_STATUS_ACCEPTED || sw_play_is_available (self, quest, &why) ||
         (lists_all && !quest->secret);
}

/* Saga quests come in story order, then the others by level. */
static int
compare_listed (gconstpointer a, gconstpointer b)
{
  const SwQuest *one = *(const SwQuest *const *) a;
  const SwQuest *other = *(const SwQuest *const *) b;
  int one_level = one->saga != NULL ? 0 : sw_quest_get_least_level (one);
  int other_level = other->saga != NULL ? 0 : sw_quest_get_least_level (other);

  return (one_level > other_level) - (one_level < other_level);
}

GPtrArray *
sw_play_list_npc_quests (const SwPlay *self, const char *npc)
{
  const GPtrArray *quests = sw_story_get_quests (self->story);
  GPtrArray *listed = g_ptr_array_new ();

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);

      if (is_listed (self, quest, npc) && sw_story_find_quest (self->story, quest->key) == quest)
        g_ptr_array_add (listed, (gpointer) quest);
    }

  if (self->rules->npcs_list_everything)
    g_ptr_array_sort (listed, compare_listed);

  return listed;
}
