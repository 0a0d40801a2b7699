/* What staying in a form costs. */

#pragma once

#include "dmz/character/sw-power.h"

G_BEGIN_DECLS

typedef struct
{
  double costs[SW_N_POOLS];        /* in a second */
  double regeneration[SW_N_POOLS]; /* what is left of it in the form */
  double seconds;                  /* from full pools until one is empty; may be INFINITY */
  SwPool limit;                    /* which that is */
} SwUpkeep;

/* For one form, without a stack form, bonuses or weights.
 * @release: in percent */
SwUpkeep
sw_upkeep_compute (const SwCharacter *character, const SwForm *form, double mastery, int release);

G_END_DECLS
