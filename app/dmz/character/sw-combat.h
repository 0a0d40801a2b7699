/* How a fight goes when both sides stand and trade blows. Each blow is the game's own arithmetic;
 * their pace is an estimate, which rests on the settings' SwFightAssumptions. */

#pragma once

#include "dmz/character/sw-power.h"

G_BEGIN_DECLS

#define SW_MAX_FOE_FORMS 17

/* Plain data, like its character. */
typedef struct
{
  SwCharacter character;
  SwStance stance; /* without forms */
  int party;       /* of players like this one */

  /* Held for as long as their upkeep can be paid. Either may be NULL. */
  const SwForm *form;
  const SwForm *stack_form;
  double mastery;
  double stack_mastery;
} SwFighter;

typedef struct
{
  double health; /* that has to be taken from it in this form */
  double melee;
  double ki;
} SwFoeForm;

/* Identical enemies, fought one after another. */
typedef struct
{
  SwFoeForm forms[SW_MAX_FOE_FORMS];
  guint n_forms;
  double count;
  double rest_seconds; /* between waves, all together */
} SwFoe;

/* How a fight compares with those of the mod's own story. */
typedef enum
{
  SW_FIGHT_EASIER,
  SW_FIGHT_USUAL,
  SW_FIGHT_HARDER,
  SW_FIGHT_FAR_BEYOND,
} SwFightRating;

typedef struct
{
  /* One blow each way, as the fight begins */
  double hit;
  double taken;
  double ki_taken;

  double life;         /* the fighter's health */
  double hits;         /* that each player has to land */
  double hits_to_fall; /* INFINITY if the blows do no harm */
  double win_seconds;
  double last_seconds; /* INFINITY if the player heals as fast as they are hurt */
  double margin;       /* the last over the win; 1 is an even fight */

  /* 1 for what the mod's own story usually asks of a plain warrior of the fighter's level. Twice
   * the health or twice the damage makes it 2. It does not depend on the assumptions. */
  double toughness;
} SwFight;

/* Alone and untransformed. @release: in percent */
SwFighter sw_fighter_make (const SwCharacter *character, int release);

/* Of them all, over all their forms. */
double sw_foe_get_health (const SwFoe *self);

SwFight sw_combat_estimate (const SwFighter *fighter, const SwFoe *foe);

/* These two move @fighter's level as sw_character_set_level() does.
 * Returns: the lowest level with a margin of 1, or with at most @toughness; 0 if there is none. */
int sw_combat_find_even_level (const SwFighter *fighter, const SwFoe *foe);
int sw_combat_find_level (const SwFighter *fighter, const SwFoe *foe, double toughness);

/* Returns: the numbers of a lone enemy with one form that has @toughness for @fighter. */
SwFoeForm sw_combat_suggest (const SwFighter *fighter, double toughness);

SwFightRating sw_fight_rate (double toughness);

/* Returns: the toughness at which the next rating begins; INFINITY for the last. */
double sw_fight_rating_get_limit (SwFightRating rating);

/* Whether the mod's own story has fights like it. */
gboolean sw_fight_is_fair (double toughness);

/* Returns: "easier", "usual", "harder" or "far-beyond". */
const char *sw_fight_rating_get_name (SwFightRating rating);

/* Takes a swing's @cost from @stamina, or all that is left.
 * Returns: the share of its damage that the swing deals. */
double sw_stamina_pay_swing (double *stamina, double cost);

/* Returns: @stamina after @seconds at the plain rate of regeneration. */
double sw_stamina_regain (double stamina, const SwPower *power, double seconds);

G_END_DECLS
