/* The formulas for space, happiness and revenue. All of them rest on assumptions. */

#pragma once

#include "tycoon/game/sw-zoo-game.h"

G_BEGIN_DECLS

typedef enum
{
  SW_FACTOR_BASE, /* money a second */
  SW_FACTOR_SPACE,
  SW_FACTOR_RARITY,
  SW_FACTOR_LEVEL,
  SW_FACTOR_PRESTIGE,
  SW_FACTOR_HAPPINESS,
  SW_FACTOR_STAFF,
  SW_FACTOR_DECORATIONS,
} SwFactor;

#define SW_N_FACTORS (SW_FACTOR_DECORATIONS + 1)

typedef struct
{
  double factors[SW_N_FACTORS];
  double rate; /* their product */
} SwRevenue;

const char *sw_factor_get_label (SwFactor factor);

/* Whether Tycoon's documentation gives the number itself, and not only that there is one. */
gboolean sw_factor_is_documented (SwFactor factor);

gint64 sw_zoo_rules_get_capacity (const SwZooRules *self, int zoo_level);

/* The XP from @level to the next. */
double sw_zoo_rules_get_xp_needed (const SwZooRules *self, int level);

/* Of an animal that was never fed, before it is held within 0 to 100. */
double sw_zoo_rules_get_mood (const SwZooRules *self,
                              const SwBoosts *boosts,
                              gint64 space_used,
                              gint64 capacity);

double sw_zoo_rules_get_happiness_factor (const SwZooRules *self, double mood);
double sw_animal_get_happiness (const SwAnimal *self, double mood);

/* What @animal earns, or would if it were placed. */
SwRevenue sw_animal_get_revenue (const SwAnimal *self,
                                 const SwZooRules *rules,
                                 const SwBoosts *boosts,
                                 double mood);

/* A second, at level 1, in a zoo that is not crowded and has neither staff nor decorations. */
double sw_species_get_revenue (const SwSpecies *self, const SwZooRules *rules);

/* As sw_tycoon_figure_animal(), with the revenue under the owner's assumptions. */
SwAnimalFigures sw_zoo_rules_figure_animal (const SwZooRules *self, const SwTycoonEntry *animal);

double sw_keeper_get_mood (const SwKeeper *self, const SwZooRules *rules);

/* The mean of the placed animals, or without any what a new one would have. */
double sw_keeper_get_happiness (const SwKeeper *self, const SwZooRules *rules);

/* What the placed animals would earn a second with @boosts in place of the player's own. */
double
sw_keeper_get_rate_with (const SwKeeper *self, const SwZooRules *rules, const SwBoosts *boosts);

/* Adds @times of @more. */
void sw_boosts_add (SwBoosts *self, const SwBoosts *more, double times);

G_END_DECLS
