/* Dynamic growth: stats that rise as they are used. Every sum is made in the mod's order, because
 * rounding decides whether a point takes ten awards or eleven. */

#pragma once

#include "dmz/character/sw-character.h"

G_BEGIN_DECLS

/* One award fills at most this share of a bar. */
#define SW_AWARD_CAP 0.10

#define SW_N_REMEMBERED_TARGETS 128

typedef enum
{
  SW_ATTACK_MELEE,
  SW_ATTACK_INFUSED,
  SW_ATTACK_KI_WEAPON,
  SW_ATTACK_STRIKE,
  SW_ATTACK_KI,
} SwAttack;

#define SW_N_ATTACKS (SW_ATTACK_KI + 1)

typedef enum
{
  SW_TARGET_MONSTER,
  SW_TARGET_PLAYER,
  SW_TARGET_ANIMAL,
  SW_TARGET_VILLAGER,
  SW_TARGET_DUMMY,
  SW_TARGET_NEUTRAL, /* neither monster nor animal: golems, slimes */
} SwTargetKind;

#define SW_N_TARGET_KINDS (SW_TARGET_NEUTRAL + 1)

typedef enum
{
  SW_MODE_SURVIVAL,
  SW_MODE_ADVENTURE,
  SW_MODE_CREATIVE,
  SW_MODE_SPECTATOR,
} SwGameMode;

typedef struct
{
  guint64 id;
  SwTargetKind kind;
  float max_health;
  gboolean is_angry; /* it is targeting the player */
} SwTarget;

/* From damage to base XP, which is the product of these. */
typedef struct
{
  double counted; /* the damage, as far as a fifth of the target's health */
  double low_damage;
  double kind;
  double no_risk;
} SwHitRating;

/* What one award did to one stat. */
typedef struct
{
  SwStat stat;
  double base;   /* the award's XP before any multiplier */
  double repeat; /* the multiplier for hitting one target again and again */
  gboolean is_linked;
  double share;    /* 1, or what the paired stat gets */
  double offered;  /* after every multiplier */
  double credited; /* after the cap */
  double required;
  gboolean rose;
} SwCredit;

typedef struct
{
  guint64 id;
  gint64 window_start;
  guint count;
  guint8 older; /* its neighbours in a ring, by when they were last seen */
  guint8 newer;
} SwSeenTarget;

/* Plain data; all zeros is a new character's. */
typedef struct
{
  double xp[SW_N_STATS];
  gboolean off[SW_N_STATS]; /* the player's own switches */
  SwGameMode mode;

  /* Tallies */
  gint64 n_awards;
  gint64 n_credits[SW_N_STATS];
  gint64 n_capped[SW_N_STATS];
  double credited[SW_N_STATS];

  /*< private >*/
  SwSeenTarget seen[SW_N_REMEMBERED_TARGETS];
  guint8 hints[SW_N_REMEMBERED_TARGETS]; /* where an id with this remainder was put last */
  guint newest;
  guint n_seen;
  guint64 highest_id;
  double required[SW_N_STATS]; /* on the curve, at the stat value beside it; 0 until needed */
  int required_at[SW_N_STATS];
} SwPractice;

/* One moment of one player's practice. */
typedef struct
{
  SwPractice *practice;
  SwCharacter *character;
  gint64 now;      /* real time, in milliseconds */
  GArray *credits; /* of SwCredit: receives what happens; may be NULL */
} SwExercise;

/* The XP that raises a stat from @value. */
double sw_practice_get_required (const SwGrowthSettings *settings, int value);

SwHitRating
sw_practice_rate_hit (const SwGrowthSettings *settings, float damage, const SwTarget *target);

void
sw_exercise_hit (const SwExercise *self, SwAttack attack, float damage, const SwTarget *target);
void sw_exercise_hurt (const SwExercise *self, float damage, const SwTarget *attacker);

/* @pool: ki or stamina */
void sw_exercise_spend (const SwExercise *self, SwPool pool, float amount);

/* The stat that @attack trains. */
SwStat sw_attack_get_stat (SwAttack attack);

/* Names are those of scripts, in the enums' order and ending in NULL. Labels are translated. */
extern const char *const sw_attack_names[];
extern const char *const sw_target_kind_names[];
const char *sw_attack_get_label (SwAttack attack);
const char *sw_target_kind_get_label (SwTargetKind kind);

G_END_DECLS
