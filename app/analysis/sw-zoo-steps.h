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

G_END_DECLS
