/* Why a finding is there, and what would take it away. */

#include "config.h"

#include "analysis/economy/sw-economy-private.h"
#include "analysis/economy/sw-zoo-plan-private.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>

/* The percentage of the players who should get to each thing. */
#define HEALTHY_SHARE 50

static const SwPurchaseOutcome *
find_purchase (const SwEconomy *economy, const SwThing *thing)
{
  for (guint i = 0; i < economy->purchases->len; i++)
    if (g_array_index (economy->purchases, SwPurchaseOutcome, i).thing == thing)
      return &g_array_index (economy->purchases, SwPurchaseOutcome, i);

  return NULL;
}

static char *
dup_species_cause (const SwSpeciesOutcome *outcome)
{
  g_autofree char *revenue = sw_text_from_amount (round (3600 * outcome->revenue_per_space));
  g_autofree char *items = NULL;

  if (!isfinite (outcome->items))
    return g_strdup (_ ("Research needs a category that lists the animal, an item for its "
                        "catalyst, a fuel, and a chance above zero."));

  items = sw_text_from_amount (round (outcome->items));

  return g_strdup_printf (_ ("Researching it takes %s items on average. It takes up %d of the "
                             "zoo’s space, and earns %s an hour for each."),
                          items, outcome->species->space, revenue);
}

static char *
dup_purchase_cause (const SwPurchaseOutcome *outcome)
{
  g_autofree char *cost = sw_text_from_amount (outcome->cost);
  g_autofree char *gain = sw_text_from_amount (round (outcome->best_daily_gain));

  return g_strdup_printf (_ ("It costs %s, and even in the best zoo adds %s a day after wages."),
                          cost, gain);
}

static char *
dup_content_cause (const SwEconomy *economy, SwHabitKind habit)
{
  const SwHabit *player = &economy->rules->assumptions.habits[habit];
  g_autofree char *daily = sw_text_from_amount (round (player->hours * player->items));
  g_autofree char *total = NULL;
  double items = 0;

  for (guint i = 0; i < economy->species->len; i++)
    if (isfinite (g_array_index (economy->species, SwSpeciesOutcome, i).items))
      items += g_array_index (economy->species, SwSpeciesOutcome, i).items;
  total = sw_text_from_amount (round (items));

  return g_strdup_printf (
      _ ("Researching every species takes %s items on average, and they gather %s a day."), total,
      daily);
}

char *
sw_finding_dup_cause (const SwFinding *self, const SwEconomy *economy)
{
  if (self->kind == SW_FINDING_MONEY_LOOP)
    return g_strdup (_ ("Real players will find this and repeat it. The simulated ones do not, so "
                        "it is not in these figures."));
  if (self->kind == SW_FINDING_NEVER_PAYS)
    return dup_purchase_cause (find_purchase (economy, self->thing));
  if (self->kind == SW_FINDING_CONTENT_ENDS)
    return dup_content_cause (economy, self->habit);
  if (self->kind == SW_FINDING_NO_SINK)
    return g_strdup (sw_economy_sum_accounts (economy).spending > 0
                         ? _ ("Income keeps growing, while what players buy is soon paid for.")
                         : _ ("Players find nothing worth buying."));

  return dup_species_cause (
      &g_array_index (economy->species, SwSpeciesOutcome, self->thing->index));
}

static void
close_loop (SwZooPlan *plan, const SwThing *thing)
{
  const SwZooRules *rules = plan->rules;
  const char *price = thing->kind == SW_THING_STAFF ? "hireCost" : "cost";
  const SwContract *contract = (const SwContract *) thing;
  const SwSpecies *species = (const SwSpecies *) thing;

  /* A margin keeps the rounded reward under what it costs. */
  if (thing->kind == SW_THING_SPECIES)
    sw_zoo_plan_scale_list (plan, thing, "alternativeRewards", "money",
                            0.9 * fmax (0, sw_species_get_roll_price (species, rules)) /
                                sw_species_get_roll_pay (species));
  else if (thing->kind == SW_THING_ACTION)
    sw_zoo_plan_set_number (plan, thing, "durationHours", 1);
  else if (thing->kind == SW_THING_CONTRACT && contract->quantity == 0)
    sw_zoo_plan_set_whole (plan, thing, "quantity", 1);
  else if (thing->kind == SW_THING_CONTRACT)
    sw_zoo_plan_set_number (plan, thing, "rewardMoney",
                            fmax (0, sw_contract_get_breeding_cost (contract, rules)));
  else
    sw_zoo_plan_set_number (plan, thing, price, -sw_tycoon_entry_get_number (thing->entry, price));
}

static void
open_categories (SwZooPlan *plan, const SwCategory *category)
{
  g_autoptr (SwStrategy) strategy = sw_strategy_new (plan->rules);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (; category != NULL && g_hash_table_add (seen, (gpointer) category);
       category = category->prerequisite)
    {
      if (category->lacks_prerequisite || g_hash_table_contains (seen, category->prerequisite))
        sw_zoo_plan_set_json (plan, &category->thing, "requiredCategory", "''", NULL);
      if (category->kills > 0 && !strategy->can_hunt[category->thing.index])
        sw_zoo_plan_set_json (plan, &category->thing, "trackedMobTypes", "[]", _ ("Any mob"));
    }
}

static void
open_research (SwZooPlan *plan, const SwSpecies *species)
{
  const SwThing *thing = &species->thing;

  if (species->chance <= 0)
    sw_zoo_plan_set_number (plan, thing, "successChance", 0.3);
  if (species->power > 0 && sw_species_get_best_catalyst (species) == NULL)
    sw_zoo_plan_set_json (plan, thing, "acceptedCatalystItems",
                          "[{itemId: WHEAT, powerValue: 1.0}]", "WHEAT");
  if (species->fuel == NULL &&
      sw_zoo_rules_find_action (plan->rules, SW_TYCOON_CATALYST_ACTION, thing) == NULL)
    sw_zoo_plan_set_json (plan, thing, "fuelItem", "COAL", "COAL");
  open_categories (plan, species->category);
}

static void
make_room (SwZooPlan *plan, const SwSpecies *species)
{
  const SwZooRules *rules = plan->rules;
  gint64 capacity = sw_zoo_rules_get_capacity (rules, 1);
  const SwZooPosition *largest = NULL;
  int space = species->space;

  SW_FOREACH_THING (SwZooPosition, position, rules, SW_THING_POSITION)
    if (largest == NULL || position->max_space > largest->max_space)
      largest = position;

  /* Without a profession the zoo stays at level 1. */
  if (!rules->has_profession && space > capacity && capacity > 0)
    sw_zoo_plan_set_whole (plan, &species->thing, "spaceCost", space = (int) capacity);
  if (!rules->has_profession && species->zoo_level > 1)
    sw_zoo_plan_set_whole (plan, &species->thing, "requiredZooLevel", 1);
  if (largest != NULL && largest->max_space < space)
    sw_zoo_plan_set_whole (plan, &largest->thing, "maxSpaceCost", space);
  if (largest != NULL && !rules->has_profession && largest->zoo_level > 1)
    sw_zoo_plan_set_whole (plan, &largest->thing, "requiredZooLevel", 1);
}

static void
make_useful (SwZooPlan *plan, const SwPurchaseOutcome *outcome)
{
  if (outcome->wage > 0 || outcome->best_daily_gain > 0)
    return;

  if (outcome->thing->kind == SW_THING_DECORATION)
    sw_zoo_plan_set_number (plan, outcome->thing, "revenueBonus", 0.05);
  else
    sw_zoo_plan_set_number (plan, outcome->thing, "effectValue", 0.1);
}

static SwAim
choose_aim (const SwFinding *self, const SwEconomy *economy)
{
  SwAim aim = { SW_AIM_OWNING, HEALTHY_SHARE, SW_LEVER_ODDS, self->thing, economy->options };

  if (self->kind == SW_FINDING_NO_SINK)
    return sw_aim_make_usual (SW_AIM_SPENDING, &aim.players);
  if (self->kind == SW_FINDING_NEVER_PAYS)
    return (SwAim){ SW_AIM_BUYING, HEALTHY_SHARE, SW_LEVER_PRICES, self->thing, aim.players };
  if (self->kind == SW_FINDING_NEVER_PLACED)
    return (SwAim){ SW_AIM_PLACING, HEALTHY_SHARE, SW_LEVER_REVENUE, self->thing, aim.players };

  if (self->kind == SW_FINDING_CONTENT_ENDS)
    {
      aim.kind = SW_AIM_LAST_SPECIES;
      aim.players.has_one_habit = TRUE;
      aim.players.habit = self->habit;
    }

  return aim;
}

SwZooPlan *
sw_finding_find_remedy (const SwFinding *self, const SwEconomy *economy, SwAim *aim)
{
  g_autoptr (SwZooPlan) plan = sw_zoo_plan_new (economy->rules);
  gboolean is_out_of_reach =
      self->kind == SW_FINDING_UNREACHABLE ||
      (self->kind == SW_FINDING_NOT_REACHED &&
       !g_array_index (economy->species, SwSpeciesOutcome, self->thing->index).is_reachable);

  if (self->kind == SW_FINDING_MONEY_LOOP)
    close_loop (plan, self->thing);
  else if (is_out_of_reach)
    open_research (plan, (const SwSpecies *) self->thing);
  else if (self->kind == SW_FINDING_NEVER_PLACED)
    make_room (plan, (const SwSpecies *) self->thing);
  else if (self->kind == SW_FINDING_NEVER_PAYS)
    make_useful (plan, find_purchase (economy, self->thing));

  if (plan->edits->len == 0 && !is_out_of_reach && self->kind != SW_FINDING_MONEY_LOOP)
    {
      *aim = choose_aim (self, economy);
      return NULL;
    }

  plan->is_met = plan->edits->len > 0;
  plan->summary = plan->is_met ? _ ("These changes take the cause away.")
                               : _ ("No number mends this. Open the entry, and see its problems.");

  return g_steal_pointer (&plan);
}
