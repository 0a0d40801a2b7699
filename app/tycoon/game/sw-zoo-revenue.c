#include "config.h"

#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>

/* Keeps compounding finite, so that sums of money stay numbers. */
#define MAX_GROWTH 1e30

const char *
sw_factor_get_label (SwFactor factor)
{
  static const char *const labels[SW_N_FACTORS] = {
    N_ ("Base revenue"), N_ ("Space"),     N_ ("Rarity"), N_ ("Level"),
    N_ ("Prestige"),     N_ ("Happiness"), N_ ("Staff"),  N_ ("Decorations"),
  };

  return _ (labels[factor]);
}

gboolean
sw_factor_is_documented (SwFactor factor)
{
  return factor == SW_FACTOR_BASE || factor == SW_FACTOR_RARITY;
}

gint64
sw_zoo_rules_get_capacity (const SwZooRules *self, int zoo_level)
{
  return self->base_space +
         (gint64) self->space_per_level * (zoo_level - !self->assumptions.first_level_adds_space);
}

double
sw_zoo_rules_get_xp_needed (const SwZooRules *self, int level)
{
  if (self->xp_curve_length == 0)
    return (double) self->assumptions.xp_per_level * level;

  return self->xp_curve[MIN ((guint) level, self->xp_curve_length) - 1];
}

double
sw_zoo_rules_get_mood (const SwZooRules *self,
                       const SwBoosts *boosts,
                       gint64 space_used,
                       gint64 capacity)
{
  double percent = capacity > 0 ? 100.0 * (double) space_used / (double) capacity : 0;
  double threshold = self->crowding_threshold;
  double crowding = percent > threshold && threshold < 100
                        ? MIN (1, (percent - threshold) / (100 - threshold))
                        : 0;

  return self->base_happiness + boosts->happiness - self->crowding_penalty * crowding;
}

double
sw_zoo_rules_get_happiness_factor (const SwZooRules *self, double mood)
{
  return self->multiplier_at_zero +
         (self->multiplier_at_max - self->multiplier_at_zero) * CLAMP (mood, 0, 100) / 100;
}

double
sw_animal_get_happiness (const SwAnimal *self, double mood)
{
  return CLAMP (mood + self->fed, 0, 100);
}

static double
grow (double step, int n_steps, gboolean compounds)
{
  return compounds ? fmin (pow (1 + step, n_steps), MAX_GROWTH) : 1 + step * n_steps;
}

SwRevenue
sw_animal_get_revenue (const SwAnimal *self,
                       const SwZooRules *rules,
                       const SwBoosts *boosts,
                       double mood)
{
  static const double seconds[] = {
    [SW_PER_SECOND] = 1, [SW_PER_MINUTE] = 60, [SW_PER_HOUR] = 3600
  };
  const SwAssumptions *assumed = &rules->assumptions;
  const SwSpecies *species = self->species;
  SwRevenue revenue = {
    .factors = {
      [SW_FACTOR_BASE] = species->revenue / seconds[assumed->revenue_period],
      [SW_FACTOR_SPACE] = assumed->space_multiplies_revenue ? species->space : 1,
      [SW_FACTOR_RARITY] = sw_rarities[self->rarity].revenue_multiplier,
      [SW_FACTOR_LEVEL] = grow (species->scaling, self->level - 1, assumed->levels_compound),
      [SW_FACTOR_PRESTIGE] = grow (rules->prestige_bonus, self->prestige, assumed->prestige_compounds),
      [SW_FACTOR_HAPPINESS] = sw_zoo_rules_get_happiness_factor (rules, mood + self->fed),
      [SW_FACTOR_STAFF] = 1 + boosts->collectors,
      [SW_FACTOR_DECORATIONS] = MAX (0, 1 + boosts->decorations),
    },
    .rate = 1,
  };

  for (SwFactor factor = 0; factor < SW_N_FACTORS; factor++)
    revenue.rate *= revenue.factors[factor];

  return revenue;
}

double
sw_species_get_revenue (const SwSpecies *self, const SwZooRules *rules)
{
  const SwAnimal animal = { self, .rarity = self->rarity, .level = 1 };

  return sw_animal_get_revenue (&animal, rules, &(const SwBoosts){ 0 }, rules->base_happiness).rate;
}

SwAnimalFigures
sw_zoo_rules_figure_animal (const SwZooRules *self, const SwTycoonEntry *animal)
{
  const SwSpecies *species = sw_zoo_rules_find (self, SW_THING_SPECIES, animal->id);
  SwAnimalFigures figures = sw_tycoon_figure_animal (self->zoo, animal);

  if (species != NULL)
    {
      figures.revenue = sw_species_get_revenue (species, self);
      figures.revenue_per_space = figures.revenue / MAX (1, species->space);
    }

  return figures;
}

static double
get_mood_with (const SwKeeper *self, const SwZooRules *rules, const SwBoosts *boosts)
{
  return sw_zoo_rules_get_mood (rules, boosts, self->space_used,
                                sw_zoo_rules_get_capacity (rules, self->zoo_level));
}

double
sw_keeper_get_mood (const SwKeeper *self, const SwZooRules *rules)
{
  return get_mood_with (self, rules, &self->boosts);
}

double
sw_keeper_get_happiness (const SwKeeper *self, const SwZooRules *rules)
{
  double mood = sw_keeper_get_mood (self, rules);
  int count = sw_keeper_count_animals (self, NULL, SW_PLACED);
  double sum = 0;

  SW_FOREACH_ANIMAL (animal, self)
    if (animal->position != NULL)
      sum += sw_animal_get_happiness (animal, mood);

  return count > 0 ? sum / count : CLAMP (mood, 0, 100);
}

double
sw_keeper_get_rate_with (const SwKeeper *self, const SwZooRules *rules, const SwBoosts *boosts)
{
  double mood = get_mood_with (self, rules, boosts);
  double rate = 0;

  SW_FOREACH_ANIMAL (animal, self)
    if (animal->position != NULL)
      rate += sw_animal_get_revenue (animal, rules, boosts, mood).rate;

  return rate;
}

void
sw_boosts_add (SwBoosts *self, const SwBoosts *more, double times)
{
  self->happiness += more->happiness * times;
  self->collectors += more->collectors * times;
  self->decorations += more->decorations * times;
  self->guides += more->guides * times;
  self->researchers += more->researchers * times;
}
