/* What a simulated player hunts and researches, and the order in which all of them do. */

#include "config.h"

#include "analysis/economy/sw-bot-private.h"

#include <math.h>

/* A merchant's items are bought while they cost no more than this share of the wallet. */
#define SHOPPING_SHARE 0.1

static double
count_items_per_roll (const SwSpecies *species)
{
  const SwZooItem *best = sw_species_get_best_catalyst (species);
  const SwCatalyst empty = { species };

  if (sw_catalyst_is_full (&empty))
    return 0;

  return best != NULL ? sw_catalyst_count_wanted (&empty, best) : INFINITY;
}

double
sw_species_get_expected_items (const SwSpecies *self, const SwZooRules *rules)
{
  gboolean can_roll =
      self->fuel != NULL ||
      sw_zoo_rules_find_action (rules, SW_TYCOON_CATALYST_ACTION, &self->thing) != NULL;

  if (!can_roll || self->chance <= 0 ||
      (self->category == NULL && rules->assumptions.catalyst_needs_category))
    return INFINITY;

  return (count_items_per_roll (self) + (self->fuel != NULL)) / self->chance;
}

static int
compare_species (gconstpointer a, gconstpointer b, gpointer rules)
{
  double first = sw_species_get_expected_items (*(const SwSpecies *const *) a, rules);
  double second = sw_species_get_expected_items (*(const SwSpecies *const *) b, rules);

  return (first > second) - (first < second);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (*(const SwZooPosition *const *) a)->max_space -
         (*(const SwZooPosition *const *) b)->max_space;
}

static void
choose_prey (SwStrategy *self, const SwCategory *category)
{
  const SwCatalog *catalog = sw_tycoon_get_catalog (self->rules->zoo);
  guint index = category->thing.index;

  self->prey[index] = self->plain_mob;
  self->can_hunt[index] = category->n_mobs == 0;
  for (guint i = 0; i < category->n_mobs && !self->can_hunt[index]; i++)
    if (category->mobs[i] != NULL &&
        sw_catalog_lookup (catalog, SW_ID_MOB, category->mobs[i]->id) != NULL)
      {
        self->prey[index] = category->mobs[i];
        self->can_hunt[index] = TRUE;
      }
}

SwStrategy *
sw_strategy_new (const SwZooRules *rules)
{
  guint n_categories = sw_zoo_rules_count (rules, SW_THING_CATEGORY);
  SwStrategy *self = g_new (SwStrategy, 1);

  *self = (SwStrategy){
    .rules = rules,
    .research = g_ptr_array_new (),
    .positions = g_ptr_array_copy (rules->things[SW_THING_POSITION], NULL, NULL),
    .prey = g_new (const SwThing *, n_categories),
    .can_hunt = g_new (gboolean, n_categories),
    .plain_mob = sw_zoo_rules_find (rules, SW_THING_MOB, SW_PLAIN_MOB),
  };

  SW_FOREACH_THING (SwSpecies, species, rules, SW_THING_SPECIES)
    if (isfinite (sw_species_get_expected_items (species, rules)))
      g_ptr_array_add (self->research, (gpointer) species);
  g_ptr_array_sort_with_data (self->research, compare_species, (gpointer) rules);
  g_ptr_array_sort (self->positions, compare_positions);
  SW_FOREACH_THING (SwCategory, category, rules, SW_THING_CATEGORY)
    choose_prey (self, category);

  return self;
}

void
sw_strategy_free (SwStrategy *self)
{
  g_ptr_array_unref (self->research);
  g_ptr_array_unref (self->positions);
  g_free (self->prey);
  g_free (self->can_hunt);
  g_free (self);
}

static gboolean
is_unlocked (const SwBot *self, const SwCategory *category)
{
  return self->game->keeper->categories[category->thing.index].is_unlocked;
}

static const SwThing *
find_prey (const SwBot *self)
{
  SW_FOREACH_THING (SwCategory, category, self->game->rules, SW_THING_CATEGORY)
    if (sw_keeper_is_next_to_unlock (self->game->keeper, category) &&
        self->strategy->can_hunt[category->thing.index] &&
        (self->game->rules->assumptions.kills_unlock ||
         self->game->keeper->categories[category->thing.index].kills < category->kills))
      return self->strategy->prey[category->thing.index];

  return self->strategy->plain_mob;
}

void
sw_bot_hunt (SwBot *self, double hours)
{
  const SwZooRules *rules = self->game->rules;

  self->kills += self->habit.kills * hours;
  if (self->kills >= 1)
    sw_bot_try (self, SW_MOVE_KILL, { find_prey (self) }, .amount = floor (self->kills));
  self->kills -= floor (self->kills);

  if (rules->assumptions.kills_unlock)
    return;

  SW_FOREACH_THING (SwZooAction, action, rules, SW_THING_ACTION)
    if (action->thing.entry->kind == SW_TYCOON_UNLOCK_ACTION)
      sw_bot_try (self, SW_MOVE_TRIGGER, { &action->thing });
}

static gboolean
is_open (const SwBot *self, const SwSpecies *species)
{
  return !self->game->rules->assumptions.catalyst_needs_category ||
         is_unlocked (self, species->category);
}

const SwSpecies *
sw_bot_find_new_species (const SwBot *self)
{
  for (guint i = 0; i < self->strategy->research->len; i++)
    {
      const SwSpecies *species = g_ptr_array_index (self->strategy->research, i);

      if (is_open (self, species) &&
          sw_keeper_count_animals (self->game->keeper, species, SW_ANYWHERE) == 0)
        return species;
    }

  return NULL;
}

/* Returns: (nullable): the species whose rewards for researching it again pay the most. */
static const SwSpecies *
find_paying_species (const SwBot *self)
{
  const SwSpecies *best = NULL;
  double most = 0;

  for (guint i = 0; i < self->strategy->research->len; i++)
    {
      const SwSpecies *species = g_ptr_array_index (self->strategy->research, i);
      double pay = 0;

      for (guint j = 0; j < species->rewards.len && is_open (self, species); j++)
        pay += species->rewards.each[j].money;
      if (pay > 0)
        pay /= fmax (1, sw_species_get_expected_items (species, self->game->rules));
      if (pay > most)
        {
          best = species;
          most = pay;
        }
    }

  return best;
}

static void
shop_for (SwBot *self, const SwThing *item)
{
  SW_FOREACH_THING (SwShop, shop, self->game->rules, SW_THING_SHOP)
    {
      SwStock stock;

      sw_zoo_game_get_stock (self->game, shop, &stock);
      for (guint i = 0; i < stock.n_offers; i++)
        if (stock.offers[i] != NULL && stock.offers[i]->item == item &&
            stock.offers[i]->money <= SHOPPING_SHARE * self->game->keeper->money)
          sw_bot_try (self, SW_MOVE_BUY, { item });
    }
}

static double
count_lacking (const SwBot *self, const SwThing *item, double wanted)
{
  return item != NULL ? fmax (0, wanted - self->game->items[item->index]) : 0;
}

static void
gather (SwBot *self, const SwThing *item, double wanted)
{
  double lacking = count_lacking (self, item, wanted);

  if (lacking > 0)
    sw_bot_try (self, SW_MOVE_GATHER, { item }, .amount = lacking);
}

/* A catalyst is started only when it can be filled and rolled at once.
 * Returns: whether it was. */
static gboolean
roll_once (SwBot *self, const SwSpecies *species)
{
  double count = count_items_per_roll (species);
  const SwThing *item = count > 0 ? sw_species_get_best_catalyst (species)->item : NULL;
  double effort;

  if (count_lacking (self, item, count) > 0)
    shop_for (self, item);

  /* Even a roll that needs nothing takes as long as gathering one item. */
  effort = fmax (1, item == species->fuel ? count_lacking (self, item, count + 1)
                                          : count_lacking (self, item, count) +
                                                count_lacking (self, species->fuel, 1));
  if (effort > self->items)
    return FALSE;

  self->items -= effort;
  sw_bot_try (self, SW_MOVE_START_CATALYST, { &species->thing });
  gather (self, item, count);
  if (item != NULL)
    sw_bot_try (self, SW_MOVE_FEED, { item }, .amount = count);
  gather (self, species->fuel, 1);

  if (species->fuel != NULL)
    return sw_bot_try (self, SW_MOVE_RESEARCH, { &species->thing });

  return sw_bot_try (
      self, SW_MOVE_TRIGGER,
      { &sw_zoo_rules_find_action (self->game->rules, SW_TYCOON_CATALYST_ACTION, &species->thing)
             ->thing },
      { &species->thing });
}

void
sw_bot_research (SwBot *self, double hours)
{
  const GArray *animals = self->game->keeper->animals;

  self->items += self->habit.items * hours;
  while (self->items >= 1)
    {
      const SwSpecies *species = sw_bot_find_new_species (self);
      guint n_animals = animals->len;

      species = species != NULL ? species : find_paying_species (self);
      if (species == NULL)
        self->items = 0;
      else if (!roll_once (self, species))
        return;

      if (animals->len > n_animals)
        sw_bot_welcome (self);
    }
}
