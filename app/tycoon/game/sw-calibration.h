/* Which assumptions about revenue fit a figure that the owner has read off their server. */

#pragma once

#include "tycoon/game/sw-zoo-rules.h"

G_BEGIN_DECLS

/* What one placed animal earned, in a zoo without staff or decorations. */
typedef struct
{
  const SwSpecies *species;
  int level;
  int prestige;
  double happiness;
  double seconds;
  double earned;
} SwObservation;

typedef struct
{
  SwAssumptions assumptions;
  double earned; /* what they predict */
  double error;  /* as a fraction of the figure */
  gboolean fits;
  gboolean is_current;
  char *description;
} SwFit;

/* A choice that makes no difference to this animal is left as the owner has it.
 * Returns: (transfer full) (element-type SwFit): each combination of the others, the nearest first.
 */
GArray *sw_calibration_list_fits (const SwZooRules *rules, const SwObservation *seen);

G_END_DECLS
