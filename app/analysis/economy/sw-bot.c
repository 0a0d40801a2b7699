/* A simulated player's day. */

#include "config.h"

#include "analysis/economy/sw-bot-private.h"

#include "play/sw-zoo-verbs.h"

#include <math.h>

/* How often a player looks at their zoo. */
#define TURN (15 * SW_MS_PER_MINUTE)

gboolean
sw_bot_move (SwBot *self, const SwZooMove *move)
{
  if (!sw_zoo_game_move (self->game, move, NULL))
    return FALSE;

  if (self->script != NULL)
    sw_zoo_move_append_line (move, self->script);

  return TRUE;
}

SwBot *
sw_bot_new (const SwStrategy *strategy, SwHabitKind habit, guint32 seed, GString *script)
{
  guint n_species = sw_zoo_rules_count (strategy->rules, SW_THING_SPECIES);
  SwBot *self = g_new (SwBot, 1);

  *self = (SwBot){
    .strategy = strategy,
    .habit = strategy->rules->assumptions.habits[habit],
    .game = sw_zoo_game_new (strategy->rules, 0),
    .script = script,
    .first_owned = g_new (gint64, n_species),
    .first_day = g_new0 (int, n_species),
    .was_placed = g_new0 (gboolean, n_species),
    .random = ~(guint64) seed,
    .candidates = sw_bot_new_candidates (),
  };
  for (guint i = 0; i < n_species; i++)
    self->first_owned[i] = -1;
  sw_bot_try (self, SW_MOVE_SEED, .amount = seed);

  return self;
}

void
sw_bot_free (SwBot *self)
{
  sw_zoo_game_free (self->game);
  g_free (self->first_owned);
  g_free (self->first_day);
  g_free (self->was_placed);
  g_array_unref (self->candidates);
  g_free (self);
}

void
sw_bot_welcome (SwBot *self)
{
  SW_FOREACH_ANIMAL (animal, self->game->keeper)
    {
      guint index = animal->species->thing.index;

      if (self->first_owned[index] < 0)
        {
          self->first_owned[index] = self->game->keeper->played;
          self->first_day[index] = self->day;
        }
    }
  self->should_arrange = TRUE;
}

static void
raise_zoo_level (SwBot *self)
{
  const SwZooRules *rules = self->game->rules;
  const SwKeeper *keeper = self->game->keeper;
  double hours = (double) keeper->played / (double) SW_MS_PER_HOUR;
  double level = 1 + floor (hours / rules->assumptions.hours_per_zoo_level);

  if (rules->has_profession && level > keeper->zoo_level &&
      sw_bot_try (self, SW_MOVE_SET_LEVEL, .amount = level))
    self->should_arrange = TRUE;
}

static void
take_prestige (SwBot *self)
{
  SW_FOREACH_ANIMAL (animal, self->game->keeper)
    if (animal->level >= self->game->rules->max_level)
      sw_bot_try (self, SW_MOVE_PRESTIGE, sw_animal_get_ref (animal));
}

/* Animals that have no place are fused or handed over, where that is possible. */
static void
use_spare_animals (SwBot *self)
{
  const SwZooRules *rules = self->game->rules;

  SW_FOREACH_THING (SwSpecies, species, rules, SW_THING_SPECIES)
    if (self->first_owned[species->thing.index] >= 0 &&
        sw_keeper_count_animals (self->game->keeper, species, SW_IN_RESERVE) > 1)
      sw_bot_try (self, SW_MOVE_FUSE, { &species->thing });

  SW_FOREACH_THING (SwContract, contract, rules, SW_THING_CONTRACT)
    if (contract->reward > 0)
      sw_bot_try (self, SW_MOVE_DELIVER, { &contract->thing });
}

static void
send_spare_animals (SwBot *self)
{
  SW_FOREACH_ANIMAL (animal, self->game->keeper)
    if (sw_animal_is (animal, SW_IN_RESERVE) &&
        !sw_bot_try (self, SW_MOVE_SEND, sw_animal_get_ref (animal)))
      return;
}

static void
tend_zoo (SwBot *self, gboolean is_arriving)
{
  if (self->game->keeper->eggs->len > 0 && sw_bot_try (self, SW_MOVE_HATCH, .amount = -1))
    sw_bot_welcome (self);
  sw_bot_try (self, SW_MOVE_RETURN, .amount = -1);
  SW_FOREACH_THING (SwChallenge, challenge, self->game->rules, SW_THING_CHALLENGE)
    sw_bot_try (self, SW_MOVE_CLAIM, { &challenge->thing });

  if (is_arriving)
    {
      take_prestige (self);
      sw_bot_breed (self);
    }
  if (is_arriving || self->should_arrange)
    sw_bot_arrange (self);
  if (is_arriving)
    use_spare_animals (self);

  sw_bot_invest (self);
  send_spare_animals (self);
}

static void
collect (SwBot *self)
{
  if (sw_keeper_get_pending (self->game->keeper) > 0)
    sw_bot_try (self, SW_MOVE_COLLECT);
}

static void
take_turn (SwBot *self, gint64 duration)
{
  double hours = (double) duration / (double) SW_MS_PER_HOUR;

  sw_bot_try (self, SW_MOVE_WAIT, .amount = (double) duration);
  collect (self);
  raise_zoo_level (self);
  sw_bot_hunt (self, hours);
  sw_bot_research (self, hours);
  tend_zoo (self, FALSE);
}

void
sw_bot_play_day (SwBot *self)
{
  /* From half of the usual time to one and a half of it, as far as the day has room. */
  double spread = fmin (self->habit.hours / 2, 24 - self->habit.hours);
  double hours = self->habit.hours + spread * (2 * sw_zoo_roll (&self->random) - 1);
  gint64 session = llround (hours * 60) * SW_MS_PER_MINUTE;

  self->day++;
  if (session > 0)
    tend_zoo (self, TRUE);
  for (gint64 left = session; left > 0; left -= TURN)
    take_turn (self, MIN (left, TURN));

  if (session < SW_MS_PER_DAY)
    sw_bot_try (self, SW_MOVE_GO_OFFLINE, .amount = (double) (SW_MS_PER_DAY - session));
  collect (self);
}
