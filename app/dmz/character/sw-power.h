/* What stats come to in a fight: pools, damage, defence and battle power. */

#pragma once

#include "dmz/character/sw-character.h"

G_BEGIN_DECLS

/* The most power that a character without Potential Unlock can release, in percent. */
#define SW_FIRST_RELEASE 50

/* A character's bonuses to one channel: @factor times the stat, plus @sum. */
typedef struct
{
  double factor;
  double sum;
} SwBonus;

/* All that counts besides the stats. */
typedef struct
{
  int release; /* in percent */
  double multipliers[SW_N_CHANNELS];
  double resistance_multiplier; /* for battle power alone */
  double stamina_drain;
  double defense_factor; /* of buffs and debuffs */
  SwBonus multiplied_bonuses[SW_N_CHANNELS];
  SwBonus flat_bonuses[SW_N_CHANNELS];

  /* The values of attributes */
  double pools[SW_N_POOLS];
  double poise;
  double melee;
  double strike;
  double defense;
  double armor;
  double toughness;
} SwStance;

typedef struct
{
  double pools[SW_N_POOLS];
  double regeneration[SW_N_POOLS]; /* in a second */
  double melee;
  double strike;
  double ki_damage;
  double defense;
  double flat_defense;
  double poise;
  double battle_power;
  double stamina_per_hit;
} SwPower;

/* No form, bonus or armour, and a player's usual attributes. */
void sw_stance_init (SwStance *self, int release);

/* Call it again for a stack form. */
void
sw_stance_add_form (SwStance *self, const SwSettings *settings, const SwForm *form, double mastery);

/* Ultimate as it is unless the server fixes it: its own gain on top of what @best would give.
 * @best: (nullable) */
void sw_stance_add_ultimate (SwStance *self,
                             const SwSettings *settings,
                             const SwForm *ultimate,
                             const SwForm *best,
                             double best_mastery);

/* A technique's buff or debuff. @factor is 0 for none. */
void
sw_stance_add_buff (SwStance *self, const SwSettings *settings, SwChannel channel, double factor);

/* What Ultimate ranks the forms by: the mean of their multipliers but stamina's. */
double sw_form_get_mean_multiplier (const SwForm *self, double mastery);

/* @power: of all status effects together; 1 for none */
void sw_stance_add_effects (SwStance *self, const SwSettings *settings, double power);

SwPower sw_power_compute (const SwCharacter *character, const SwStance *stance);

/* What is left of @damage after defence, without blocking, penetration or enchantments. */
double sw_power_take_hit (const SwCharacter *character, const SwStance *stance, double damage);

G_END_DECLS
