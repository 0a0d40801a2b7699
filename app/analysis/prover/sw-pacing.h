/* How a saga's demands and rewards grow from quest to quest. */

#pragma once

#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

typedef enum
{
  SW_PACE_LEVEL,     /* at which it is reached */
  SW_PACE_HEALTH,    /* of its toughest enemy, over all its forms; 0 without one */
  SW_PACE_DAMAGE,    /* the hardest melee or ki hit of any form; likewise */
  SW_PACE_TOUGHNESS, /* of its toughest fight at that level, as SwFight has it; likewise */
  SW_PACE_TP,        /* paid so far, attribute points counted at their price */
} SwPace;

#define SW_N_PACES (SW_PACE_TP + 1)

typedef struct
{
  const SwQuest *quest;
  double values[SW_N_PACES];

  /* How many times the most before it this quest asks or pays, where that is a spike; else 0.
   * Toughness spikes only where it is far beyond the mod's own story. */
  double spikes[SW_N_PACES];
} SwPacingPoint;

/* For a saiyan warrior who is of just the level that each quest needs.
 * Returns: (transfer full) (element-type SwPacingPoint): one for each quest, in play order. */
GArray *
sw_pacing_measure (const SwStory *story, const SwSaga *saga, SwDifficulty difficulty, int party);

G_END_DECLS
