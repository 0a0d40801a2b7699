#include "config.h"

#include "play/sw-refusal.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"

#include <glib/gi18n.h>

static char *
describe_unknown_id (const SwRefusal *self, const SwPlay *play)
{
  const GPtrArray *entries = sw_catalog_get_entries (play->catalog, self->id_kind);
  const GPtrArray *quests = sw_story_get_quests (play->story);
  SwGuess guess = { .word = self->id };

  for (guint i = 0; self->id_kind == SW_ID_QUEST && i < quests->len; i++)
    sw_guess_offer (&guess, ((const SwQuest *) quests->pdata[i])->key);
  for (guint i = 0; self->id_kind != SW_ID_QUEST && i < entries->len; i++)
    sw_guess_offer (&guess, ((const SwCatalogEntry *) entries->pdata[i])->id);

  if (guess.best != NULL && !g_str_equal (guess.best, self->id))
    return g_strdup_printf (_ ("This server has no “%s”. Did you mean “%s”?"), self->id,
                            guess.best);
  if (self->id_kind == SW_ID_QUEST)
    return g_strdup_printf (_ ("The game loads no quest “%s”."), self->id);

  return g_strdup_printf (_ ("This server has no “%s”."), self->id);
}

static char *
describe_condition (const SwRefusal *self, const SwPlay *play)
{
  SwGate gate =
      self->kind == SW_REFUSAL_PREREQUISITE ? SW_GATE_PREREQUISITES : SW_GATE_REQUIREMENTS;
  g_autofree char *wanted = sw_describe_condition (play->story, self->condition);
  g_autofree char *actual = sw_play_describe_standing (play, self->quest, gate, self->condition);

  if (actual == NULL)
    return g_strdup_printf (_ ("Needs: %s."), wanted);

  /* Translators: as in "Needs: Level 8+ (the player is level 1)." */
  return g_strdup_printf (_ ("Needs: %s (%s)."), wanted, actual);
}

static char *
describe_npc (const SwRefusal *self, const SwPlay *play)
{
  g_autofree char *name = sw_describe_id (play->story, SW_ID_NPC, self->id);

  if (self->kind == SW_REFUSAL_NPC_ABSENT)
    return g_strdup_printf (_ ("The world has no NPC “%s”."), self->id);

  return g_strdup_printf (_ ("%s deals only with an alignment of %d to %d; the player’s is %d."),
                          name, self->range.min, self->range.max, play->character.alignment);
}

static char *
describe_with_detail (const SwRefusal *self, const SwPlay *play)
{
  g_autofree char *detail = NULL;

  switch (self->kind)
    {
    case SW_REFUSAL_EXPECTATION:
      detail = sw_value_to_string (&self->value);
      return g_strdup_printf (_ ("It is %s."), detail);
    case SW_REFUSAL_OVER_LIMIT:
      detail = sw_text_from_amount ((double) self->amount);
      return g_strdup_printf (_ ("On this server it cannot go above %s."), detail);
    case SW_REFUSAL_LACKS_ITEMS:
      detail = sw_describe_id (play->story, SW_ID_ITEM, self->id);
      return g_strdup_printf (_ ("The player does not have %.0f × %s."), (double) self->amount,
                              detail);
    case SW_REFUSAL_LACKS_TP:
      detail = sw_text_from_amount ((double) self->amount);
      return g_strdup_printf (_ ("It costs %s TP, and the player has less."), detail);
    case SW_REFUSAL_LACKS_LEVEL:
      return g_strdup_printf (_ ("It is sold from player level %d."), (int) self->amount);
    case SW_REFUSAL_LACKS_SKILL:
      detail = sw_describe_id (play->story, SW_ID_SKILL, self->id);
      return g_strdup_printf (_ ("It takes level %d of %s."), (int) self->amount, detail);
    case SW_REFUSAL_LACKS_MASTERY:
      detail = sw_text_from_amount (self->value.number);
      return g_strdup_printf (_ ("It needs %s mastery of %s."), detail, self->id);
    case SW_REFUSAL_LACKS_QUEST:
      detail = sw_describe_quest_key (play->story, self->id);
      return g_strdup_printf (_ ("It is sold only after “%s”."), detail);
    case SW_REFUSAL_COOLING_DOWN:
      detail = sw_text_from_duration (self->amount);
      return g_strdup_printf (_ ("Ready again in %s."), detail);
    case SW_REFUSAL_PREVIOUS_QUEST:
      detail = sw_describe_quest_key (play->story, self->id);
      return g_strdup_printf (_ ("“%s” comes first in the saga."), detail);
    case SW_REFUSAL_PREVIOUS_SAGA:
      detail = sw_describe_quest_key (play->story, self->id);
      return g_strdup_printf (_ ("The saga before this one is unfinished: “%s” is left."), detail);
    case SW_REFUSAL_OBJECTIVE_UNMET:
      detail = sw_describe_objective (play->story, &self->quest->objectives[self->index]);
      return g_strdup_printf (_ ("Still to do: %s."), detail);
    default:
      return g_strdup_printf (_ ("Reward %u has no item, and the game throws an error on it."),
                              self->index + 1);
    }
}

char *
sw_refusal_describe (const SwRefusal *self, const SwPlay *play)
{
  static const char *const plain[SW_REFUSAL_BROKEN_REWARD + 1] = {
    [SW_REFUSAL_ALREADY_ACTIVE] = N_ ("The quest is already under way."),
    [SW_REFUSAL_ALREADY_DONE] = N_ ("The quest is completed and does not repeat."),
    [SW_REFUSAL_SAGA_MISPLACED] = N_ ("A quest of type SAGA can start only inside a saga."),
    [SW_REFUSAL_TIMER_LOST] =
        N_ ("A timer has to run before it can start. After a failure the game never starts that "
            "timer again, and no NPC gives the quest."),
    [SW_REFUSAL_NOT_OFFERED] =
        N_ ("No player can find this quest: it has no giver, and the menu does not show it."),
    [SW_REFUSAL_NO_ANSWER] =
        N_ ("The master’s dialogue shows this player no answer that leads to the quest."),
    [SW_REFUSAL_NOT_ACTIVE] = N_ ("The quest is not under way."),
    [SW_REFUSAL_NOT_COMPLETED] = N_ ("The quest is not completed."),
    [SW_REFUSAL_NO_TURN_IN] = N_ ("The quest has no NPC to hand it in to."),
    [SW_REFUSAL_NPC_ONLY] = N_ ("Only the NPC that the quest is handed in to pays its rewards."),
    [SW_REFUSAL_ALREADY_CLAIMED] = N_ ("The rewards are already claimed."),
  };

  g_return_val_if_fail (self->kind != SW_REFUSAL_NONE, NULL);

  switch (self->kind)
    {
    case SW_REFUSAL_OTHER:
      return g_strdup (self->message);
    case SW_REFUSAL_ZOO:
      return sw_zoo_note_describe (&play->zoo->refusal);
    case SW_REFUSAL_NO_SUCH_ID:
      return describe_unknown_id (self, play);
    case SW_REFUSAL_PREREQUISITE:
    case SW_REFUSAL_REQUIREMENT:
      return describe_condition (self, play);
    case SW_REFUSAL_NPC_ABSENT:
    case SW_REFUSAL_NPC_GATE:
      return describe_npc (self, play);
    default:
      return plain[self->kind] != NULL ? g_strdup (_ (plain[self->kind]))
                                       : describe_with_detail (self, play);
    }
}
