#include "config.h"

#include "play/sw-rewards.h"

#include "dmz/config/sw-skill.h"
#include "play/sw-play-private.h"

#include <math.h>
#include <string.h>

/* Form requisites may run in a circle. */
#define MAX_REQUISITE_DEPTH 16

typedef struct
{
  SwPlay *play;
  const SwQuest *quest;
  guint index;
  const SwReward *reward;
  double multiplier; /* the difficulty's */
  double decay;      /* what story resets leave */
} Payment;

#define report(payment, kind, ...)                                                                 \
  sw_play_emit ((payment)->play, (kind), (payment)->quest, (payment)->index, __VA_ARGS__)

SwDifficulty
sw_play_get_reward_difficulty (const SwPlay *self, const SwQuest *quest)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);

  if (self->rules->rewards_use_start_difficulty && state != NULL &&
      (state->status == SW_STATUS_ACCEPTED || state->status == SW_STATUS_SUCCESS))
    return state->difficulty;

  return self->character.difficulty;
}

static gboolean
is_unclaimed (const SwQuestState *state, guint index)
{
  return state->quest->rewards[index].type != SW_REWARD_PLACEHOLDER &&
         !sw_quest_state_is_claimed (state, index);
}

static gboolean
is_offered_on (const SwReward *reward, SwDifficulty difficulty)
{
  return (reward->difficulties & (1U << difficulty)) != 0;
}

gboolean
sw_play_is_reward_due (const SwPlay *self, const SwQuest *quest, guint index)
{
  const SwQuestState *state = sw_play_get_quest (self, quest);

  return state != NULL && state->status == SW_STATUS_SUCCESS && index < quest->n_rewards &&
         is_unclaimed (state, index) &&
         is_offered_on (&quest->rewards[index], sw_play_get_reward_difficulty (self, quest));
}

gboolean
sw_play_has_rewards_due (const SwPlay *self, const SwQuest *quest)
{
  for (guint i = 0; i < quest->n_rewards; i++)
    if (sw_play_is_reward_due (self, quest, i))
      return TRUE;

  return FALSE;
}

static int
scale_points (const Payment *self)
{
  return MAX (0, sw_truncate (sw_round (self->reward->amount * (self->multiplier * self->decay))));
}

static void
pay_tp (const Payment *self)
{
  SwPlay *play = self->play;
  SwBoostContext context = sw_play_get_boost_context (play);
  int gain = sw_character_boost_tp (&play->character, SW_TP_STORY, scale_points (self), &context);

  sw_play_add_tp (play, gain);
  report (self, SW_EVENT_PAID_TP, .amount = gain);
}

double
sw_play_add_points (SwPlay *self, int count, double share)
{
  SwCharacter *character = &self->character;
  int points = sw_truncate (floor (count * share));
  double tp = 0;

  character->points = sw_truncate ((double) character->points + points);
  if (self->settings->growth.purchases_enabled)
    tp = sw_character_sum_costs (character, character->points, count - points);
  sw_play_add_tp (self, tp);

  return tp;
}

static void
pay_points (const Payment *self, double share)
{
  int count = scale_points (self);
  double tp = sw_play_add_points (self->play, count, share);

  report (self, SW_EVENT_PAID_POINTS, .amount = sw_truncate (floor (count * share)), .total = tp);
}

static void
pay_item (const Payment *self)
{
  const SwRules *rules = self->play->rules;
  const SwReward *reward = self->reward;
  double multiplier = rules->resets_scale_items ? self->multiplier * self->decay : self->multiplier;
  double count = reward->amount > 0 ? MAX (1, sw_round (reward->amount * multiplier)) : 0;
  gboolean enchanted =
      rules->item_extras && reward->item != NULL && reward->item->n_enchantments > 0;

  sw_play_add_item (self->play, reward->target, count, enchanted);
  report (self, SW_EVENT_PAID_ITEM, reward->target, count);
}

static void
pay_alignment (const Payment *self)
{
  SwCharacter *character = &self->play->character;
  double change = sw_round (self->reward->amount * self->multiplier);

  character->alignment = sw_truncate (CLAMP (character->alignment + change, 0, SW_TOP_ALIGNMENT));
  report (self, SW_EVENT_PAID_ALIGNMENT, .amount = change, .total = character->alignment);
}

void
sw_play_raise_skill (SwPlay *self, const char *skill, int level)
{
  int cap = sw_settings_get_skill_cap (self->settings, self->catalog, self->character.race, skill);

  if (cap >= 0)
    level = MIN (level, cap);
  if (level > sw_play_get_skill (self, skill))
    sw_play_set_skill (self, skill, level);
}

static void
raise_requisites (SwPlay *play, const SwRace *race, const SwForm *form, guint depth)
{
  g_auto (GStrv) names = sw_form_dup_requisites (form);

  for (guint i = 0; names[i] != NULL && depth < MAX_REQUISITE_DEPTH; i++)
    {
      g_auto (GStrv) parts = g_strsplit (names[i], ".", 2);
      gboolean is_short = sw_play_get_mastery (play, names[i]) < form->requisite_mastery;
      const SwForm *requisite = sw_settings_find_form (play->settings, race, parts[0], parts[1]);

      sw_play_raise_mastery (play, names[i], form->requisite_mastery);
      if (is_short && requisite != NULL)
        raise_requisites (play, race, requisite, depth + 1);
    }
}

static void
pay_form (const Payment *self)
{
  SwPlay *play = self->play;
  const SwReward *reward = self->reward;
  const SwRace *race = reward->stack ? NULL : play->character.race;
  g_autofree char *name = g_strconcat (reward->form_group, ".", reward->target, NULL);
  const SwForm *form =
      sw_settings_find_form (play->settings, race, reward->form_group, reward->target);
  gboolean found = form != NULL;

  sw_play_raise_mastery (play, name, reward->mastery);
  if (found)
    sw_play_raise_skill (play, sw_form_get_skill (form, reward->stack), form->skill_level);
  if (found && play->rules->forms_raise_requisites)
    raise_requisites (play, race, form, 0);
  report (self, SW_EVENT_PAID_FORM, reward->target, found);
}

/* Returns: whether the reward now counts as claimed. */
static gboolean
pay (const Payment *self)
{
  SwPlay *play = self->play;
  const SwReward *reward = self->reward;

  switch (reward->type)
    {
    case SW_REWARD_TPS:
      pay_tp (self);
      break;
    case SW_REWARD_ATTRIBUTES:
      pay_points (self, play->settings->gameplay.attribute_reward_ratio);
      break;
    case SW_REWARD_ATTRIBUTE_POINTS:
      pay_points (self, 1);
      break;
    case SW_REWARD_ITEM:
    case SW_REWARD_GENERIC_ITEM:
      pay_item (self);
      break;
    case SW_REWARD_ALIGNMENT:
      pay_alignment (self);
      break;
    case SW_REWARD_SKILL:
      sw_play_raise_skill (play, reward->target, reward->amount);
      report (self, SW_EVENT_PAID_SKILL, reward->target, sw_play_get_skill (play, reward->target));
      break;
    case SW_REWARD_TRANSFORMATION:
      pay_form (self);
      break;
    case SW_REWARD_KI_TECHNIQUE:
      if (play->rules->techniques_need_slot && play->free_technique_slots == 0)
        {
          report (self, SW_EVENT_REWARD_WAITING, NULL);
          return FALSE;
        }
      play->free_technique_slots = MAX (0, play->free_technique_slots - 1);
      report (self, SW_EVENT_PAID_TECHNIQUE, NULL);
      break;
    default:
      report (self, SW_EVENT_PAID_COMMAND, reward->target);
      break;
    }

  return TRUE;
}

gboolean
sw_play_pay_rewards (SwPlay *self, SwQuestState *state)
{
  const SwGameplay *gameplay = &self->settings->gameplay;
  const SwQuest *quest = state->quest;
  SwDifficulty difficulty = sw_play_get_reward_difficulty (self, quest);
  Payment payment = {
    .play = self,
    .quest = quest,
    .multiplier = gameplay->difficulties[difficulty].reward,
    .decay =
        self->rules->resets_scale_points ? pow (gameplay->story_reset_multiplier, self->resets) : 1,
  };

  for (guint i = 0; i < quest->n_rewards; i++)
    {
      payment.index = i;
      payment.reward = &quest->rewards[i];

      if (!is_unclaimed (state, i))
        continue;
      if (!is_offered_on (payment.reward, difficulty))
        report (&payment, SW_EVENT_REWARD_SKIPPED, NULL);
      else if (payment.reward->type == SW_REWARD_GENERIC_ITEM && payment.reward->target == NULL)
        return sw_play_refuse (self, SW_REFUSAL_BROKEN_REWARD, quest, .index = i);
      else
        sw_quest_state_set_claimed (state, i, pay (&payment));
    }

  return TRUE;
}

gboolean
sw_play_claim (SwPlay *self, const SwQuest *quest)
{
  SwQuestState *state;

  if (sw_play_get_status (self, quest) != SW_STATUS_SUCCESS)
    return sw_play_refuse (self, SW_REFUSAL_NOT_COMPLETED, quest);
  if (quest->claim_mode == SW_CLAIM_NPC_ONLY)
    return sw_play_refuse (self, SW_REFUSAL_NPC_ONLY, quest);

  state = sw_play_touch_quest (self, quest);
  if (!sw_play_has_rewards_due (self, quest))
    for (guint i = 0; i < quest->n_rewards; i++)
      if (sw_quest_state_is_claimed (state, i))
        return sw_play_refuse (self, SW_REFUSAL_ALREADY_CLAIMED, quest);

  return sw_play_pay_rewards (self, state);
}

GArray *
sw_play_preview_rewards (const SwPlay *self, const SwQuest *quest)
{
  g_autoptr (SwPlay) trial = sw_play_copy (self);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (SwEvent));
  SwQuestState *state;

  trial->events = NULL;
  sw_play_finish (trial, quest);
  state = sw_play_touch_quest (trial, quest);
  for (guint i = 0; i < quest->n_rewards; i++)
    sw_quest_state_set_claimed (state, i, FALSE);

  trial->events = events;
  sw_play_pay_rewards (trial, state);

  return events;
}
