/* Kills, categories, catalysts and the roll. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

#include <math.h>

/* Ten items of 0.1 fill a catalyst of 1. */
#define POWER_TOLERANCE 1e-9

static SwCategoryState *
get_state (const SwZooGame *self, const SwCategory *category)
{
  return &self->keeper->categories[category->thing.index];
}

static gboolean
is_available (const SwKeeper *keeper, const SwCategory *category)
{
  return !category->lacks_prerequisite &&
         (category->prerequisite == NULL ||
          keeper->categories[category->prerequisite->thing.index].is_unlocked);
}

gboolean
sw_keeper_is_next_to_unlock (const SwKeeper *self, const SwCategory *category)
{
  return !self->categories[category->thing.index].is_unlocked && is_available (self, category);
}

/* Whether nothing but kills stands in its way. */
static gboolean
awaits_kills (const SwZooGame *self, const SwCategory *category)
{
  return self->rules->assumptions.kills_unlock &&
         sw_keeper_is_next_to_unlock (self->keeper, category);
}

void
sw_zoo_game_open_free_categories (SwZooGame *self)
{
  SW_FOREACH_THING (SwCategory, category, self->rules, SW_THING_CATEGORY)
    if (category->kills == 0 && awaits_kills (self, category))
      sw_zoo_game_unlock (self, category);
}

void
sw_zoo_game_unlock (SwZooGame *self, const SwCategory *category)
{
  if (get_state (self, category)->is_unlocked)
    return;

  get_state (self, category)->is_unlocked = TRUE;
  sw_zoo_tell (self, SW_ZOO_DID_UNLOCK, &category->thing);
  sw_zoo_game_open_free_categories (self);
}

gboolean
sw_zoo_game_try_unlock (SwZooGame *self, const SwCategory *category)
{
  const SwCategoryState *state = get_state (self, category);

  if (state->is_unlocked)
    return sw_zoo_refuse (self, SW_ZOO_NO_LOCK, &category->thing);
  if (category->lacks_prerequisite)
    return sw_zoo_refuse (self, SW_ZOO_NO_KNOWN_PREREQUISITE, &category->thing);
  if (!is_available (self->keeper, category))
    return sw_zoo_refuse (self, SW_ZOO_NO_PREREQUISITE, &category->thing,
                          &category->prerequisite->thing);
  if (state->kills < category->kills)
    return sw_zoo_refuse (self, SW_ZOO_NO_KILLS, &category->thing, .amount = state->kills,
                          .total = category->kills);

  sw_zoo_game_unlock (self, category);

  return TRUE;
}

static gboolean
tracks (const SwCategory *category, const SwThing *mob)
{
  for (guint i = 0; mob != NULL && i < category->n_mobs; i++)
    if (category->mobs[i] == mob)
      return TRUE;

  return category->n_mobs == 0;
}

/* Counts kills up to the first that unlocks something, since that changes what the next one does.
 * Returns: how many of the @count it took. */
static int
count_kills (SwZooGame *self, const SwThing *mob, int count)
{
  g_autoptr (GSList) reached = NULL;

  SW_FOREACH_THING (SwCategory, category, self->rules, SW_THING_CATEGORY)
    if (awaits_kills (self, category) && tracks (category, mob))
      count = MIN (count, MAX (1, category->kills - get_state (self, category)->kills));

  SW_FOREACH_THING (SwCategory, category, self->rules, SW_THING_CATEGORY)
    {
      SwCategoryState *state = get_state (self, category);

      if (!tracks (category, mob) || !(self->rules->assumptions.kills_count_while_locked ||
                                       is_available (self->keeper, category)))
        continue;

      state->kills += MIN (count, G_MAXINT - state->kills);
      if (state->kills >= category->kills && awaits_kills (self, category))
        reached = g_slist_append (reached, (gpointer) category);
    }

  for (const GSList *l = reached; l != NULL; l = l->next)
    sw_zoo_game_unlock (self, l->data);

  return count;
}

gboolean
sw_zoo_kill (SwZooGame *self, const SwZooMove *move)
{
  for (int left = (int) move->amount; left > 0;)
    left -= count_kills (self, move->subject.thing, left);
  sw_zoo_game_advance_goal (self, SW_GOAL_KILL, move->amount);

  return TRUE;
}

SwCatalyst *
sw_keeper_find_catalyst (const SwKeeper *self, const SwSpecies *species)
{
  for (guint i = 0; i < self->catalysts->len; i++)
    if (g_array_index (self->catalysts, SwCatalyst, i).species == species)
      return &g_array_index (self->catalysts, SwCatalyst, i);

  return NULL;
}

gboolean
sw_zoo_start_catalyst (SwZooGame *self, const SwZooMove *move)
{
  const SwSpecies *species = (const SwSpecies *) move->subject.thing;
  const SwCatalyst *started = sw_keeper_find_catalyst (self->keeper, species);
  const SwCategory *category = species->category;
  gboolean needs_category = self->rules->assumptions.catalyst_needs_category;
  SwCatalyst catalyst = { species };

  if (started != NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_SECOND_CATALYST, &species->thing,
                          .amount = started->power, .total = species->power);
  if (needs_category && category == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_CATEGORY, &species->thing);
  if (needs_category && !get_state (self, category)->is_unlocked)
    return sw_zoo_refuse (self, SW_ZOO_NO_UNLOCK, &species->thing, &category->thing,
                          get_state (self, category)->kills, category->kills);

  g_array_append_val (self->keeper->catalysts, catalyst);
  sw_zoo_tell (self, SW_ZOO_DID_START_CATALYST, &species->thing);

  return TRUE;
}

double
sw_catalyst_count_wanted (const SwCatalyst *self, const SwZooItem *item)
{
  double lack = self->species->power - self->power - POWER_TOLERANCE;

  return lack > 0 ? ceil (lack / item->power) : 0;
}

gboolean
sw_catalyst_is_full (const SwCatalyst *self)
{
  return self->power + POWER_TOLERANCE >= self->species->power;
}

/* Returns: (nullable): how @catalyst takes @item, if it has room for one. */
static const SwZooItem *
find_accepted (const SwCatalyst *catalyst, const SwThing *item)
{
  const SwZooItems *accepted = &catalyst->species->catalysts;

  for (guint i = 0; i < accepted->len && !sw_catalyst_is_full (catalyst); i++)
    if (accepted->each[i].item == item && accepted->each[i].power > 0)
      return &accepted->each[i];

  return NULL;
}

static gboolean
require_items (SwZooGame *self, const SwThing *item, double count)
{
  return self->items[item->index] >= count ||
         sw_zoo_refuse (self, SW_ZOO_NO_ITEM, item, .amount = count,
                        .total = self->items[item->index]);
}

/* Items beyond what the catalysts have room for stay in the inventory. */
gboolean
sw_zoo_feed (SwZooGame *self, const SwZooMove *move)
{
  const SwThing *item = move->subject.thing;
  GArray *catalysts = self->keeper->catalysts;
  double left = 0;

  for (guint i = 0; i < catalysts->len; i++)
    {
      const SwCatalyst *catalyst = &g_array_index (catalysts, SwCatalyst, i);
      const SwZooItem *accepted = find_accepted (catalyst, item);

      left += accepted != NULL ? sw_catalyst_count_wanted (catalyst, accepted) : 0;
    }
  if (left == 0)
    return sw_zoo_refuse (self, SW_ZOO_NO_TAKER, item);

  left = MIN (left, move->amount);
  if (!require_items (self, item, left))
    return FALSE;

  self->items[item->index] -= left;
  for (guint i = 0; i < catalysts->len && left > 0; i++)
    {
      SwCatalyst *catalyst = &g_array_index (catalysts, SwCatalyst, i);
      const SwZooItem *accepted = find_accepted (catalyst, item);
      double count =
          accepted != NULL ? fmin (left, sw_catalyst_count_wanted (catalyst, accepted)) : 0;

      if (count == 0)
        continue;

      left -= count;
      catalyst->power += count * accepted->power;
      catalyst->kinds_given |= G_GUINT64_CONSTANT (1)
                               << (accepted - catalyst->species->catalysts.each) % 64;
      sw_zoo_tell (self, SW_ZOO_DID_FEED, &catalyst->species->thing, item, catalyst->power,
                   catalyst->species->power);
    }

  return TRUE;
}

double
sw_zoo_game_get_chance (const SwZooGame *self, const SwSpecies *species)
{
  return MIN (1, species->chance * (1 + self->keeper->boosts.researchers));
}

static void
give_other_rewards (SwZooGame *self, const SwSpecies *species)
{
  sw_zoo_tell (self, SW_ZOO_DID_RESEARCH_AGAIN, &species->thing);

  for (guint i = 0; i < species->rewards.len; i++)
    {
      const SwZooItem *reward = &species->rewards.each[i];

      if (reward->item != NULL)
        {
          self->items[reward->item->index] += reward->amount;
          sw_zoo_tell (self, SW_ZOO_DID_GET_ITEM, reward->item, .amount = reward->amount);
        }
      sw_zoo_game_reward (self, &species->thing, reward->money);
    }
}

static void
roll (SwZooGame *self, const SwSpecies *species)
{
  double chance = sw_zoo_game_get_chance (self, species);
  SwAnimal animal;

  if (sw_zoo_roll (&self->random) >= chance)
    {
      sw_zoo_tell (self, SW_ZOO_DID_FAIL_RESEARCH, &species->thing, .amount = 100 * chance);
      return;
    }

  if (sw_keeper_count_animals (self->keeper, species, SW_ANYWHERE) > 0)
    give_other_rewards (self, species);
  else
    {
      animal = sw_zoo_game_bear (self, species);
      sw_zoo_game_adopt (self, &animal);
      sw_zoo_tell (self, SW_ZOO_DID_RESEARCH, &species->thing, .amount = 100 * chance);
    }
  sw_zoo_game_advance_goal (self, SW_GOAL_RESEARCH, 1);
}

gboolean
sw_zoo_game_roll_catalyst (SwZooGame *self, const SwSpecies *species, gboolean with_fuel)
{
  GArray *catalysts = self->keeper->catalysts;
  const SwCatalyst *catalyst = sw_keeper_find_catalyst (self->keeper, species);

  if (catalyst == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_CATALYST, &species->thing);
  if (!sw_catalyst_is_full (catalyst))
    return sw_zoo_refuse (self, SW_ZOO_NO_POWER, &species->thing, .amount = catalyst->power,
                          .total = species->power);
  if (with_fuel && species->fuel == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_FUEL, &species->thing);
  if (with_fuel && !require_items (self, species->fuel, 1))
    return FALSE;

  if (with_fuel)
    self->items[species->fuel->index]--;
  g_array_remove_index (catalysts, (guint) (catalyst - &g_array_index (catalysts, SwCatalyst, 0)));
  roll (self, species);

  return TRUE;
}

gboolean
sw_zoo_research (SwZooGame *self, const SwZooMove *move)
{
  return sw_zoo_game_roll_catalyst (self, (const SwSpecies *) move->subject.thing, TRUE);
}
