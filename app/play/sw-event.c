#include "config.h"

#include "play/sw-event.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

char *
sw_value_to_string (const SwValue *self)
{
  return self->text != NULL ? g_strdup (self->text) : sw_text_from_double (self->number);
}

gboolean
sw_event_is_payment (const SwEvent *self)
{
  return self->kind >= SW_EVENT_PAID_TP && self->kind <= SW_EVENT_PAID_COMMAND;
}

static char *
describe_growth_event (const SwEvent *self)
{
  g_autofree char *amount = sw_text_from_amount (self->amount);
  g_autofree char *total = sw_text_from_amount (self->total);
  const char *stat = sw_stat_get_label (self->index);

  if (self->kind == SW_EVENT_PRACTISED)
    return g_strdup_printf (_ ("%s gained %s XP; a point takes %s"), stat, amount, total);
  if (self->kind == SW_EVENT_STAT_ROSE)
    return g_strdup_printf (_ ("%s rose by %s, to %s"), stat, amount, total);

  return g_strdup_printf (_ ("Received %s TP"), amount);
}

static char *
describe_failure (SwFailure failure, const char *title)
{
  if (failure == SW_FAILURE_DEATH)
    return g_strdup_printf (_ ("Failed “%s” by dying"), title);
  if (failure == SW_FAILURE_ESCORT)
    return g_strdup_printf (_ ("Failed “%s”: the escort died"), title);

  return g_strdup_printf (_ ("Failed “%s”: time ran out"), title);
}

static char *
describe_quest_event (const SwEvent *self, const SwStory *story)
{
  g_autofree char *title = sw_describe_quest (story, self->quest);
  g_autofree char *detail = NULL;

  switch (self->kind)
    {
    case SW_EVENT_TIMER_STARTED:
      return g_strdup_printf (_ ("The wait for “%s” began"), title);
    case SW_EVENT_STARTED:
      return g_strdup_printf (_ ("Started “%s”"), title);
    case SW_EVENT_COMPLETED:
      return g_strdup_printf (_ ("Completed “%s”"), title);
    case SW_EVENT_FAILED:
      return describe_failure (self->index, title);
    case SW_EVENT_DELIVERED:
      detail = sw_describe_id (story, SW_ID_ITEM, self->id);
      return g_strdup_printf (_ ("Handed over %.0f × %s"), self->amount, detail);
    default:
      detail = sw_describe_objective (story, &self->quest->objectives[self->index]);
      return g_strdup_printf (_ ("%s: %.0f of %.0f"), detail, self->amount, self->total);
    }
}

static char *
describe_blows (const SwEvent *self, const char *enemy, const char *enemy_health)
{
  g_autofree char *left = sw_text_from_amount (self->amount);
  g_autofree char *life = sw_text_from_amount (self->total);

  if (self->amount <= 0)
    return g_strdup_printf (_ ("The player fell; %s had %s HP left"), enemy, enemy_health);
  if (self->stats.health <= 0)
    return g_strdup_printf (_ ("The player won, with %s of %s HP left"), left, life);

  return g_strdup_printf (_ ("The player has %s of %s HP; %s has %s HP"), left, life, enemy,
                          enemy_health);
}

static char *
describe_enemy_event (const SwEvent *self, const SwStory *story)
{
  g_autofree char *name = self->id != NULL ? sw_describe_id (story, SW_ID_ENTITY, self->id) : NULL;
  g_autofree char *health = sw_text_from_amount (self->stats.health);
  g_autofree char *melee = sw_text_from_amount (self->stats.melee);
  g_autofree char *ki = sw_text_from_amount (self->stats.ki);

  switch (self->kind)
    {
    case SW_EVENT_SPAWNED:
      return g_strdup_printf (_ ("%.0f × %s appeared: %s HP, melee %s, ki %s"), self->amount, name,
                              health, melee, ki);
    case SW_EVENT_TRANSFORMED:
      return g_strdup_printf (self->amount > 0
                                  ? _ ("%s transformed (an estimate): %s HP, melee %s, ki %s")
                                  : _ ("Transformed into %s: %s HP, melee %s, ki %s"),
                              name, health, melee, ki);
    case SW_EVENT_FOUGHT:
      return describe_blows (self, name, health);
    case SW_EVENT_DEFEATED:
      return g_strdup_printf (_ ("Defeated %.0f × %s"), self->amount, name);
    case SW_EVENT_KILL_WASTED:
      return g_strdup_printf (_ ("That did not count: objective %u is not open yet"),
                              self->index + 1);
    case SW_EVENT_NO_SUCH_MOB:
      return g_strdup_printf (_ ("Found no %s: it never appears in the wild"), name);
    case SW_EVENT_VANISHED:
      return g_strdup_printf (_ ("%s was left behind and vanished"), name);
    default:
      return g_strdup_printf (_ ("%s follows the player"), name);
    }
}

static char *
describe_command (const char *written)
{
  g_autoptr (GString) command = g_string_new (written);

  g_string_replace (command, "%player%", SW_PLAYER_NAME, 0);

  return g_strdup_printf (_ ("The server would run: %s"), command->str);
}

static char *
describe_reward_event (const SwEvent *self, const SwStory *story)
{
  const SwReward *reward = &self->quest->rewards[self->index];
  g_autofree char *amount = sw_text_from_amount (self->amount);
  g_autofree char *total = sw_text_from_amount (self->total);
  g_autofree char *name = NULL;

  switch (self->kind)
    {
    case SW_EVENT_PAID_TP:
      return g_strdup_printf (_ ("Received %s TP"), amount);
    case SW_EVENT_PAID_POINTS:
      return g_strdup_printf (ngettext ("Received %s attribute point and %s TP",
                                        "Received %s attribute points and %s TP",
                                        (gulong) self->amount),
                              amount, total);
    case SW_EVENT_PAID_ITEM:
      name = sw_describe_id (story, SW_ID_ITEM, self->id);
      return g_strdup_printf (_ ("Received %s × %s"), amount, name);
    case SW_EVENT_PAID_ALIGNMENT:
      return g_strdup_printf (_ ("Alignment moved by %s, to %s"), amount, total);
    case SW_EVENT_PAID_SKILL:
      name = sw_describe_id (story, SW_ID_SKILL, self->id);
      return g_strdup_printf (_ ("%s is at level %s"), name, amount);
    case SW_EVENT_PAID_FORM:
      name = sw_describe_id (story, SW_ID_FORM, self->id);
      return g_strdup_printf (self->amount > 0 ? _ ("Unlocked the form %s")
                                               : _ ("Unlocked nothing: this race has no form %s"),
                              name);
    case SW_EVENT_PAID_TECHNIQUE:
      return g_strdup (_ ("Learned a ki technique"));
    case SW_EVENT_PAID_COMMAND:
      return describe_command (reward->target);
    case SW_EVENT_REWARD_WAITING:
      return g_strdup (_ ("The ki technique waits for a free slot"));
    default:
      name = sw_describe_reward (story, reward);
      return g_strdup_printf (_ ("Not paid on this difficulty: %s"), name);
    }
}

static char *
describe_ability_event (const SwEvent *self, const SwStory *story)
{
  g_autofree char *price = sw_text_from_amount (self->total);
  g_autofree char *name = NULL;

  if (self->kind == SW_EVENT_WISHED)
    return g_strdup_printf (_ ("The dragon granted: %s"), self->id);
  if (self->id == NULL)
    return g_strdup (_ ("Went back to the base form"));

  name =
      sw_describe_id (story, self->kind == SW_EVENT_LEARNED ? SW_ID_SKILL : SW_ID_FORM, self->id);
  if (self->kind == SW_EVENT_LEARNED)
    return g_strdup_printf (_ ("Learned level %.0f of %s for %s TP"), self->amount, name, price);

  return g_strdup_printf (_ ("Entered the form %s"), name);
}

static char *
describe_talk_event (const SwEvent *self, const SwStory *story)
{
  g_autofree char *amount = sw_text_from_amount (self->amount);
  g_autofree char *total = sw_text_from_amount (self->total);
  g_autofree char *master = NULL;

  switch (self->kind)
    {
    case SW_EVENT_SAID:
      master = sw_describe_id (story, SW_ID_NPC, self->id);
      return g_strdup_printf (_ ("%s says: “%s”"), master, self->value.text);
    case SW_EVENT_ANSWERED:
      return g_strdup_printf (_ ("The player answers: “%s”"), self->value.text);
    case SW_EVENT_SWAYED:
      return g_strdup_printf (_ ("Alignment moved by %s, to %s"), amount, total);
    case SW_EVENT_COMMANDED:
      return describe_command (self->id);
    default:
      return g_strdup (self->value.text);
    }
}

char *
sw_event_describe (const SwEvent *self, const SwStory *story)
{
  if (self->kind == SW_EVENT_PRINTED)
    return sw_value_to_string (&self->value);
  if (self->kind == SW_EVENT_ZOO)
    return sw_zoo_note_describe (&self->zoo);
  if (self->kind <= SW_EVENT_EARNED_TP)
    return describe_growth_event (self);
  if (self->kind <= SW_EVENT_WISHED)
    return describe_ability_event (self, story);
  if (self->kind <= SW_EVENT_TALK_NOTE)
    return describe_talk_event (self, story);
  if (self->kind <= SW_EVENT_DELIVERED)
    return describe_quest_event (self, story);
  if (self->kind <= SW_EVENT_ESCORT_JOINED)
    return describe_enemy_event (self, story);

  return describe_reward_event (self, story);
}

char *
sw_event_describe_prospect (const SwEvent *self, const SwStory *story)
{
  const SwReward *reward = &self->quest->rewards[self->index];
  g_autofree char *amount = sw_text_from_amount (self->amount);
  g_autofree char *total = sw_text_from_amount (self->total);

  switch (self->kind)
    {
    case SW_EVENT_PAID_POINTS:
      if (self->amount == reward->amount && self->total == 0)
        return NULL;
      return g_strdup_printf (ngettext ("Comes to %s point and %s TP",
                                        "Comes to %s points and %s TP", (gulong) self->amount),
                              amount, total);
    case SW_EVENT_PAID_TP:
    case SW_EVENT_PAID_ITEM:
    case SW_EVENT_PAID_ALIGNMENT:
    case SW_EVENT_PAID_SKILL:
      return self->amount != reward->amount ? g_strdup_printf (_ ("Comes to %s"), amount) : NULL;
    case SW_EVENT_PAID_FORM:
      return self->amount == 0 ? g_strdup (_ ("Unlocks nothing for this race")) : NULL;
    case SW_EVENT_REWARD_SKIPPED:
      return g_strdup (_ ("Not paid on this difficulty"));
    case SW_EVENT_PAID_TECHNIQUE:
      return NULL;
    default:
      return sw_event_describe (self, story);
    }
}
