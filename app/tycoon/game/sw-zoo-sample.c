#include "config.h"

#include "tycoon/game/sw-zoo-sample.h"

#include "tycoon/game/sw-zoo-revenue.h"
#include "tycoon/menus/sw-menu-sample.h"

#define MONTH 30

static double
get_revenue (gpointer rules, const SwTycoonEntry *species)
{
  return sw_zoo_rules_figure_animal (rules, species).revenue;
}

static double
get_capacity (gpointer rules, int zoo_level)
{
  return (double) sw_zoo_rules_get_capacity (rules, zoo_level);
}

/* What the keenest kind of player has after a month. Only a profession raises it. */
static int
get_top_zoo_level (const SwZooRules *rules)
{
  double hours = 0;

  for (SwHabitKind habit = 0; habit < SW_N_HABITS; habit++)
    hours = MAX (hours, MONTH * rules->assumptions.habits[habit].hours);

  return rules->has_profession
             ? 1 + (int) MIN (hours / rules->assumptions.hours_per_zoo_level, G_MAXINT16)
             : 1;
}

SwMenuSource *
sw_zoo_sample_new (SwZooRules *rules, SwSampleSize size)
{
  SwSampleTerms terms = { get_revenue,
                          get_capacity,
                          (guint) rules->assumptions.expedition_slots,
                          get_top_zoo_level (rules),
                          sw_zoo_rules_ref (rules),
                          (GDestroyNotify) sw_zoo_rules_unref };

  return sw_menu_sample_new_with_terms (rules->zoo, size, terms);
}
