/* A character's stats, and what follows from them: the level, prices and TP boosts. */

#pragma once

#include "dmz/config/sw-settings.h"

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
  gboolean dead_in_otherworld;
  gboolean is_mutant;

  /* What each adds to a boost of 1. */
  double gravity;
  double weights;
  double potion;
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

/* What the base amount of @source comes to for this character. */
int sw_character_boost_tp (const SwCharacter *self,
                           SwTpSource source,
                           int base,
                           const SwBoostContext *context);

/* TP before boosts for a kill, not counting the blow as a hit. */
int sw_settings_get_kill_tp (const SwSettings *self, double max_health, gboolean is_dummy);

void sw_character_add_tp (SwCharacter *self, double amount);

/* Spends waiting points first, then as much TP as there is.
 * Returns: how many of the @count points @stat gained. */
int sw_character_buy (SwCharacter *self, SwStat stat, int count);

/* /dmzstats reset: keeps @percent of the stats and the TP. */
void sw_character_reset (SwCharacter *self, int percent);

/* Returns the stats to the class's start, and the difference as waiting points. */
void sw_character_relocate (SwCharacter *self);

G_END_DECLS
