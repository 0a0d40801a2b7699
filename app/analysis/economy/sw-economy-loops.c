/* Ways to make money without end, which simulated players are too polite to use. */

#include "config.h"

#include "analysis/economy/sw-economy-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define add_loop(self, thing, ...)                                                                 \
  sw_economy_add_finding ((self), SW_FINDING_MONEY_LOOP, (thing), __VA_ARGS__)

static double
get_shop_price (const SwZooRules *rules, const SwThing *item)
{
  double least = INFINITY;

  SW_FOREACH_THING (SwShop, shop, rules, SW_THING_SHOP)
    for (guint i = 0; i < shop->pool.len; i++)
      if (shop->pool.each[i].item == item && shop->pool.each[i].weight > 0 &&
          shop->pool.each[i].amount > 0)
        least = fmin (least, shop->pool.each[i].money / shop->pool.each[i].amount);

  return least;
}

/* What @count of @item cost for one roll, after those that the rewards give back on average. */
static double
get_net_price (const SwZooRules *rules, const SwSpecies *species, const SwThing *item, double count)
{
  for (guint i = 0; i < species->rewards.len; i++)
    if (species->rewards.each[i].item == item)
      count -= species->chance * species->rewards.each[i].amount;

  return count > 0 ? count * get_shop_price (rules, item) : 0;
}

/* It is infinite for someone who has to gather. */
double
sw_species_get_roll_price (const SwSpecies *self, const SwZooRules *rules)
{
  const SwCatalyst empty = { self };
  double least = sw_catalyst_is_full (&empty) ? 0 : INFINITY;

  for (guint i = 0; i < self->catalysts.len; i++)
    {
      const SwZooItem *accepted = &self->catalysts.each[i];

      if (accepted->power > 0)
        least = fmin (least, get_net_price (rules, self, accepted->item,
                                            sw_catalyst_count_wanted (&empty, accepted)));
    }

  if (self->fuel == NULL ||
      sw_zoo_rules_find_action (rules, SW_TYCOON_CATALYST_ACTION, &self->thing) != NULL)
    return least;

  return least + get_net_price (rules, self, self->fuel, 1);
}

double
sw_species_get_roll_pay (const SwSpecies *self)
{
  double pay = 0;

  for (guint i = 0; i < self->rewards.len; i++)
    pay += self->chance * fmax (0, self->rewards.each[i].money);

  return pay;
}

double
sw_contract_get_breeding_cost (const SwContract *self, const SwZooRules *rules)
{
  double least = INFINITY;

  SW_FOREACH_THING (SwRecipe, recipe, rules, SW_THING_RECIPE)
    if (recipe->offspring != NULL && !recipe->consumes && self->level <= 1 &&
        sw_contract_takes (self, recipe->offspring))
      least = fmin (least, recipe->cost * self->quantity);

  return least;
}

static void
check_research (SwEconomy *self, const SwSpeciesOutcome *outcome)
{
  const SwSpecies *species = outcome->species;
  double price = sw_species_get_roll_price (species, self->rules);
  double pay = sw_species_get_roll_pay (species);
  g_autofree char *paid = NULL;
  g_autofree char *spent = NULL;

  if (!outcome->is_reachable || !isfinite (outcome->items) || pay <= fmax (0, price))
    return;

  paid = sw_text_from_amount (pay);
  spent = sw_text_from_amount (price);
  add_loop (
      self, &species->thing,
      _ ("Researching %s again prints money: a roll pays %s on average, and its items cost %s."),
      species->thing.title, paid, spent);
}

static void
check_contract (SwEconomy *self, const SwContract *contract)
{
  double cost = sw_contract_get_breeding_cost (contract, self->rules);
  g_autofree char *paid = sw_text_from_amount (contract->reward);
  g_autofree char *spent = sw_text_from_amount (isfinite (cost) ? cost : 0);

  if (contract->reward > 0 && contract->quantity == 0)
    add_loop (self, &contract->thing,
              _ ("%s prints money: it pays %s each time, and takes no animal."),
              contract->thing.title, paid);
  else if (contract->quantity > 0 && cost < contract->reward)
    add_loop (self, &contract->thing,
              _ ("%s prints money: it pays %s each time, for animals that cost %s to breed."),
              contract->thing.title, paid, spent);
}

static void
check_price (SwEconomy *self, const SwThing *thing, double cost)
{
  if (cost < 0)
    add_loop (self, thing,
              _ ("%s prints money: its price is below zero, and can be had again and again."),
              thing->title);
}

void
sw_economy_find_loops (SwEconomy *self)
{
  const SwZooRules *rules = self->rules;

  for (guint i = 0; i < self->species->len; i++)
    check_research (self, &g_array_index (self->species, SwSpeciesOutcome, i));

  SW_FOREACH_THING (SwZooAction, action, rules, SW_THING_ACTION)
    if (action->thing.entry->kind == SW_TYCOON_EXPEDITION_ACTION && action->money > 0 &&
        action->duration < 1000)
      add_loop (self, &action->thing,
                _ ("%s prints money: the expedition pays, and takes no time."),
                action->thing.title);

  SW_FOREACH_THING (SwContract, contract, rules, SW_THING_CONTRACT)
    if (rules->assumptions.contracts_repeat)
      check_contract (self, contract);

  SW_FOREACH_THING (SwRecipe, recipe, rules, SW_THING_RECIPE)
    check_price (self, &recipe->thing, recipe->cost);
  for (guint i = 0; i < self->purchases->len; i++)
    check_price (self, g_array_index (self->purchases, SwPurchaseOutcome, i).thing,
                 g_array_index (self->purchases, SwPurchaseOutcome, i).cost);
}
