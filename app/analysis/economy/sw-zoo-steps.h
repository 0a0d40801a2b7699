/* What a zoo player could do next outside the menu, as lines of script. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

typedef struct
{
  char *title;
  char *detail;
  const char *verb; /* the word on its button */
  char *script;
} SwZooStep;

/* @play: has a zoo
 * Returns: (transfer full) (element-type SwZooStep) */
GArray *sw_zoo_list_steps (const SwPlay *play);

/* Returns: the next level at which a contract, a recipe, fusion or prestige opens to @animal; 0 at
 *   the top. */
int sw_zoo_get_next_milestone (const SwZooRules *rules, const SwAnimal *animal);

G_END_DECLS
