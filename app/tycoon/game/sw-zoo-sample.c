#include "config.h"

#include "tycoon/game/sw-zoo-sample.h"

#include "tycoon/game/sw-zoo-revenue.h"
#include "tycoon/menus/sw-menu-sample.h"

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

SwMenuSource *
sw_zoo_sample_new (SwZooRules *rules, SwSampleSize size)
{
  SwSampleTerms terms = { get_revenue, get_capacity, (guint) rules->assumptions.expedition_slots,
                          sw_zoo_rules_ref (rules), (GDestroyNotify) sw_zoo_rules_unref };

  return sw_menu_sample_new_with_terms (rules->zoo, size, terms);
}
