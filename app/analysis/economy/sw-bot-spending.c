/* What a simulated player spends money on. */

#include "config.h"

#include "analysis/economy/sw-bot-private.h"

#include <math.h>

/* They buy what pays for itself within this many days. */
#define PATIENCE 30

/* Staff whose help is not in revenue are hired once their wage is this small a share of it. */
#define LUXURY_SHARE 0.1

/* They stop breeding a species at this many, or at as many as may be placed. */
#define HERD 5

/* The seconds of a usual day that are paid, with those offline at their rate. */
static double
count_paid_seconds (const SwBot *self)
{
  const SwZooRules *rules = self->game->rules;
  double away = fmin ((24 - self->habit.hours) * 3600, (double) rules->offline_limit / 1000);

  return self->habit.hours * 3600 + away * rules->offline_rate;
}

double
sw_bot_get_daily_gain (const SwBot *self, const SwThing *thing, gboolean is_owned)
{
  const SwStaff *staff = thing->kind == SW_THING_STAFF ? (const SwStaff *) thing : NULL;
  const SwKeeper *keeper = self->game->keeper;
  SwBoosts boosts = keeper->boosts;
  double sign = is_owned ? -1 : 1;

  if (staff != NULL && (staff->role == SW_STAFF_GUIDE || staff->role == SW_STAFF_RESEARCHER))
    return NAN;

  sw_boosts_add (&boosts, staff != NULL ? &staff->boosts : &((const SwDecoration *) thing)->boosts,
                 sign);

  return sign * (sw_keeper_get_rate_with (keeper, self->game->rules, &boosts) - keeper->rate) *
             count_paid_seconds (self) -
         (staff != NULL ? staff->wage * self->habit.hours : 0);
}

static gboolean
pays_off (const SwBot *self, const SwThing *thing, double cost)
{
  double gain = sw_bot_get_daily_gain (self, thing, FALSE);

  return gain > 0 && gain * PATIENCE >= cost;
}

static gboolean
is_worth_hiring (const SwBot *self, const SwStaff *staff)
{
  const SwKeeper *keeper = self->game->keeper;
  gboolean is_cheap = staff->wage <= LUXURY_SHARE * keeper->rate * 3600;

  if (staff->role == SW_STAFF_RESEARCHER)
    return is_cheap && sw_bot_find_new_species (self) != NULL;
  if (staff->role == SW_STAFF_GUIDE)
    return is_cheap &&
           sw_keeper_count_animals (keeper, NULL, SW_PLACED) < (int) keeper->animals->len;

  return pays_off (self, &staff->thing, staff->cost);
}

void
sw_bot_invest (SwBot *self)
{
  const SwKeeper *keeper = self->game->keeper;

  SW_FOREACH_THING (SwStaff, staff, self->game->rules, SW_THING_STAFF)
    if (keeper->wages_due[staff->thing.index] == 0 && keeper->money >= staff->cost + staff->wage &&
        is_worth_hiring (self, staff))
      sw_bot_try (self, SW_MOVE_HIRE, { &staff->thing });

  SW_FOREACH_THING (SwDecoration, decoration, self->game->rules, SW_THING_DECORATION)
    if (keeper->decorations[decoration->thing.index] < decoration->most &&
        keeper->money >= decoration->cost && pays_off (self, &decoration->thing, decoration->cost))
      sw_bot_try (self, SW_MOVE_DECORATE, { &decoration->thing });
}

static gboolean
wants_offspring (const SwBot *self, const SwRecipe *recipe)
{
  const SwKeeper *keeper = self->game->keeper;
  int most = self->game->rules->max_per_species;
  int count = sw_keeper_count_animals (keeper, recipe->offspring, SW_ANYWHERE);

  for (guint i = 0; i < keeper->eggs->len; i++)
    count += g_array_index (keeper->eggs, SwEgg, i).child.species == recipe->offspring;

  return count < (recipe->consumes ? 1 : most > 0 ? MIN (most, HERD) : HERD);
}

static const SwAnimal *
find_parent (const SwBot *self, const SwRecipe *recipe, guint which, const SwAnimal *mate)
{
  SW_FOREACH_ANIMAL (animal, self->game->keeper)
    if (animal != mate && animal->species == recipe->parents[which] &&
        animal->level >= recipe->level && !animal->is_away)
      return animal;

  return NULL;
}

void
sw_bot_breed (SwBot *self)
{
  SW_FOREACH_THING (SwRecipe, recipe, self->game->rules, SW_THING_RECIPE)
    {
      const SwAnimal *first = find_parent (self, recipe, 0, NULL);
      const SwAnimal *second = find_parent (self, recipe, 1, first);

      if (recipe->offspring == NULL || first == NULL || second == NULL ||
          recipe->cost > self->game->keeper->money || !wants_offspring (self, recipe))
        continue;

      sw_bot_try (self, SW_MOVE_UNPLACE, sw_animal_get_ref (first));
      sw_bot_try (self, SW_MOVE_UNPLACE, sw_animal_get_ref (second));
      sw_bot_try (self, SW_MOVE_BREED, sw_animal_get_ref (first), sw_animal_get_ref (second));
    }
}
