#include "config.h"

#include "tycoon/game/sw-calibration.h"

#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>

/* A figure read off a server is timed by a person, and rounded by the plugin. */
#define TOLERANCE 0.03

typedef enum
{
  FLIP_SPACE = 1 << 0,
  FLIP_LEVELS = 1 << 1,
  FLIP_PRESTIGE = 1 << 2,
  FLIP_ALL = (1 << 3) - 1,
} Flips;

static void
clear_fit (gpointer data)
{
  g_free (((SwFit *) data)->description);
}

static Flips
get_telling_flips (const SwZooRules *rules, const SwObservation *seen)
{
  return (seen->species->space != 1 ? FLIP_SPACE : 0) |
         (seen->level > 2 && seen->species->scaling > 0 ? FLIP_LEVELS : 0) |
         (seen->prestige > 1 && rules->prestige_bonus > 0 ? FLIP_PRESTIGE : 0);
}

static char *
describe (const SwAssumptions *assumed, Flips telling)
{
  static const char *const periods[] = { N_ ("Paid each second"), N_ ("Paid each minute"),
                                         N_ ("Paid each hour") };
  const char *parts[5] = { _ (periods[assumed->revenue_period]) };
  guint n_parts = 1;

  if (telling & FLIP_SPACE)
    parts[n_parts++] =
        assumed->space_multiplies_revenue ? _ ("Space multiplies") : _ ("Space does not count");
  if (telling & FLIP_LEVELS)
    parts[n_parts++] = assumed->levels_compound ? _ ("Levels compound") : _ ("Levels add up");
  if (telling & FLIP_PRESTIGE)
    parts[n_parts] =
        assumed->prestige_compounds ? _ ("Prestiges compound") : _ ("Prestiges add up");

  return g_strjoinv (" · ", (GStrv) parts);
}

static SwFit
try_choices (const SwZooRules *rules,
             const SwObservation *seen,
             SwRevenuePeriod period,
             Flips flips)
{
  const SwAnimal animal = { seen->species, .rarity = seen->species->rarity, .level = seen->level,
                            .prestige = seen->prestige };
  SwZooRules tried = *rules;
  SwFit fit = { .is_current = flips == 0 && period == rules->assumptions.revenue_period };

  tried.assumptions.revenue_period = period;
  tried.assumptions.space_multiplies_revenue ^= (flips & FLIP_SPACE) != 0;
  tried.assumptions.levels_compound ^= (flips & FLIP_LEVELS) != 0;
  tried.assumptions.prestige_compounds ^= (flips & FLIP_PRESTIGE) != 0;

  fit.assumptions = tried.assumptions;
  fit.earned =
      seen->seconds *
      sw_animal_get_revenue (&animal, &tried, &(const SwBoosts){ 0 }, seen->happiness).rate;
  fit.error = seen->earned > 0 ? fabs (fit.earned - seen->earned) / seen->earned : INFINITY;
  fit.fits = fit.error <= TOLERANCE;
  fit.description = describe (&fit.assumptions, get_telling_flips (rules, seen));

  return fit;
}

static int
compare_fits (gconstpointer a, gconstpointer b)
{
  double first = ((const SwFit *) a)->error;
  double second = ((const SwFit *) b)->error;

  return (first > second) - (first < second);
}

GArray *
sw_calibration_list_fits (const SwZooRules *rules, const SwObservation *seen)
{
  GArray *fits = g_array_new (FALSE, FALSE, sizeof (SwFit));

  g_array_set_clear_func (fits, clear_fit);
  for (SwRevenuePeriod period = SW_PER_SECOND; period <= SW_PER_HOUR; period++)
    for (Flips flips = 0; flips <= FLIP_ALL; flips++)
      if ((flips & ~get_telling_flips (rules, seen)) == 0)
        {
          SwFit fit = try_choices (rules, seen, period, flips);

          g_array_append_val (fits, fit);
        }
  g_array_sort (fits, compare_fits);

  return fits;
}
