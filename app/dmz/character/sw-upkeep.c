#include "dmz/character/sw-upkeep.h"

#include <math.h>

/* A form costs more once its damage outgrows a pool by this much. */
#define POOL_HEADROOM 1.5

#define KI_SHARE_PER_DRAIN 0.0075
#define BODY_SHARE 0.005

/* What stops a pool's regeneration: a drain for ki, and a base cost for the others. */
static const double stalls[SW_N_POOLS] = {
  [SW_POOL_KI] = 0.4,
  [SW_POOL_STAMINA] = 50,
  [SW_POOL_HEALTH] = 10,
};

static double
get_cost (SwPool pool, double base, double drain, double output, double maximum)
{
  double strain = output / (POOL_HEADROOM * maximum);

  if (pool == SW_POOL_KI)
    return base * MAX (1, sqrt (strain)) + maximum * KI_SHARE_PER_DRAIN * drain;

  return base * MAX (1, strain) + maximum * BODY_SHARE;
}

SwUpkeep
sw_upkeep_compute (const SwCharacter *character, const SwForm *form, double mastery, int release)
{
  double mastered = form->max_mastery > 0 ? MIN (1, mastery / form->max_mastery) : 0;
  double factor = (1 + mastered * (form->cost_multiplier - 1)) * release / 100;
  SwUpkeep upkeep = { .seconds = INFINITY };
  SwStance stance;
  SwPower power;
  double output;

  sw_stance_init (&stance, release);
  sw_stance_add_form (&stance, character->settings, form, mastery);
  power = sw_power_compute (character, &stance);
  output = (power.melee + power.strike + power.ki_damage) * MIN (1, form->cost_multiplier);

  for (SwPool pool = 0; pool < SW_N_POOLS; pool++)
    {
      double drain = MAX (0, form->drains[pool]);
      double base =
          drain * factor > 0 ? MAX (1, drain * factor * character->settings->combat.form_drain) : 0;
      double loss;

      if (base > 0)
        upkeep.costs[pool] = sw_round (get_cost (pool, base, drain, output, power.pools[pool]));
      upkeep.regeneration[pool] = power.regeneration[pool] *
                                  MAX (0, 1 - (pool == SW_POOL_KI ? drain : base) / stalls[pool]);

      loss = upkeep.costs[pool] - upkeep.regeneration[pool];
      if (loss > 0 && power.pools[pool] / loss < upkeep.seconds)
        {
          upkeep.seconds = power.pools[pool] / loss;
          upkeep.limit = pool;
        }
    }

  return upkeep;
}
