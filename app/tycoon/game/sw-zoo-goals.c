/* Challenges and contracts. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

SwChallengeState
sw_zoo_game_get_challenge (const SwZooGame *self, const SwChallenge *challenge)
{
  SwChallengeState state = self->keeper->challenges[challenge->thing.index];
  gint64 period = self->now / challenge->period;

  return state.period == period ? state : (SwChallengeState){ period };
}

void
sw_zoo_game_advance_goal (SwZooGame *self, SwGoal goal, double amount)
{
  SW_FOREACH_THING (SwChallenge, challenge, self->rules, SW_THING_CHALLENGE)
    {
      SwChallengeState *state = &self->keeper->challenges[challenge->thing.index];

      if (challenge->goal != goal)
        continue;

      *state = sw_zoo_game_get_challenge (self, challenge);
      if (state->progress < challenge->target && state->progress + amount >= challenge->target)
        sw_zoo_tell (self, SW_ZOO_DID_MEET_GOAL, &challenge->thing);
      state->progress += amount;
    }
}

/* Commands are told of, and never run. */
static void
pay_out (SwZooGame *self, const SwThing *source, double money)
{
  sw_zoo_game_reward (self, source, money);
  if (self->notes == NULL)
    return;

  for (const SwJsonNode *command = sw_tycoon_entry_get_first (source->entry, "rewardCommands");
       command != NULL; command = command->next)
    if (!sw_text_is_blank (command->text))
      sw_zoo_tell (self, SW_ZOO_DID_GET_COMMAND, .text = command->text, .hint = self->keeper->name);
}

gboolean
sw_zoo_claim (SwZooGame *self, const SwZooMove *move)
{
  const SwChallenge *challenge = (const SwChallenge *) move->subject.thing;
  SwChallengeState state = sw_zoo_game_get_challenge (self, challenge);

  if (state.is_claimed)
    return sw_zoo_refuse (self, SW_ZOO_NO_SECOND_CLAIM, &challenge->thing,
                          .total = (double) (challenge->period - self->now % challenge->period));
  if (state.progress < challenge->target)
    return sw_zoo_refuse (self, SW_ZOO_NO_PROGRESS, &challenge->thing, .amount = state.progress,
                          .total = challenge->target);

  state.is_claimed = TRUE;
  self->keeper->challenges[challenge->thing.index] = state;
  pay_out (self, &challenge->thing, challenge->reward);

  return TRUE;
}

gboolean
sw_contract_takes (const SwContract *self, const SwSpecies *species)
{
  return self->takes_any || species == self->species ||
         (self->category != NULL && species->category == self->category);
}

static gboolean
is_deliverable (const SwContract *contract, const SwAnimal *animal)
{
  return sw_animal_is (animal, SW_IN_RESERVE) && animal->level >= contract->level &&
         sw_contract_takes (contract, animal->species);
}

int
sw_zoo_game_count_deliverable (const SwZooGame *self, const SwContract *contract)
{
  int count = 0;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    count += is_deliverable (contract, animal);

  return count;
}

static gboolean
is_lower (const SwAnimal *a, const SwAnimal *b)
{
  return a->level != b->level ? a->level < b->level : a->prestige < b->prestige;
}

static void
hand_over_lowest (SwZooGame *self, const SwContract *contract)
{
  const SwAnimal *lowest = NULL;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (is_deliverable (contract, animal) && (lowest == NULL || is_lower (animal, lowest)))
      lowest = animal;

  g_return_if_fail (lowest != NULL);
  sw_zoo_tell (self, SW_ZOO_DID_LOSE_ANIMAL, &lowest->species->thing, .amount = lowest->level);
  sw_zoo_game_release (self, sw_animal_get_ref (lowest));
}

/* A control panel need not tell what a contract takes, so its refusal does. */
static gboolean
refuse_delivery (SwZooGame *self, const SwContract *contract, int count)
{
  const SwThing *kind =
      contract->species != NULL ? &contract->species->thing : (const SwThing *) contract->category;

  if (contract->unknown != NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_SUCH_THING, .text = contract->unknown);

  return sw_zoo_refuse (self, kind != NULL ? SW_ZOO_NO_DELIVERY : SW_ZOO_NO_DELIVERY_OF_ANY,
                        &contract->thing, kind, count, contract->quantity,
                        .level = contract->level);
}

gboolean
sw_zoo_deliver (SwZooGame *self, const SwZooMove *move)
{
  const SwContract *contract = (const SwContract *) move->subject.thing;
  gboolean *is_delivered = &self->keeper->contracts_delivered[contract->thing.index];
  int count;

  if (*is_delivered && !self->rules->assumptions.contracts_repeat)
    return sw_zoo_refuse (self, SW_ZOO_NO_SECOND_DELIVERY, &contract->thing);

  count = sw_zoo_game_count_deliverable (self, contract);
  if (count < contract->quantity)
    return refuse_delivery (self, contract, count);

  for (int i = 0; i < contract->quantity; i++)
    hand_over_lowest (self, contract);
  *is_delivered = TRUE;
  pay_out (self, &contract->thing, contract->reward);

  return TRUE;
}
