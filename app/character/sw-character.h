/* A character's stats, and what follows from them: the level, prices and TP boosts. */

#pragma once

#include "character/sw-settings.h"

G_BEGIN_DECLS

/* Plain data: assign it to copy it. It borrows from its settings. */
typedef struct
{
  const SwSettings *settings;
  const SwRace *race;
  const SwClass *class;

  int stats[SW_N_STATS];
  gint64 practised; /* how many of those points came from practice */
  int points;       /* attribute points waiting to be spent */
  double tp;
  int alignment;
  SwDifficulty difficulty;
} SwCharacter;

/* What boosts TP besides the character: where they are and what they wear. */
typedef struct
{
  gboolean in_time_chamber;
} SwBoostContext;

#define SW_TOP_ALIGNMENT 100

void sw_character_init (SwCharacter *self,
                        const SwSettings *settings,
                        const SwRace *race,
                        const SwClass *class);

gint64 sw_character_get_total (const SwCharacter *self);
int sw_character_get_level (const SwCharacter *self);

/* How many more points @stat can take. */
gint64 sw_character_get_room (const SwCharacter *self, SwStat stat);

/* Gives the class's starting stats plus the fewest points that reach @level, spread evenly. */
void sw_character_set_level (SwCharacter *self, int level);

/* The TP price of the next stat point. */
int sw_character_get_cost (const SwCharacter *self);

/* The TP price of @count points after the next @skip, as far as the cap. */
double sw_character_sum_costs (const SwCharacter *self, gint64 skip, gint64 count);

/* The bonus that TP gain gets as prices rise; 1 for none. */
double sw_character_get_progression (const SwCharacter *self);

double sw_character_get_tp_multiplier (const SwCharacter *self,
                                       SwTpSource source,
                                       const SwBoostContext *context);

G_END_DECLS
