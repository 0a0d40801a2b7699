/* A character who keeps to a routine, hit by hit. Its clock counts only the time spent on that. */

#pragma once

#include "analysis/growth/sw-routine.h"
#include "dmz/character/sw-power.h"
#include "play/sw-play.h"

G_BEGIN_DECLS

/* In milliseconds */
#define SW_MINUTE 60000.0
#define SW_HOUR 3600000.0

typedef struct
{
  SwTarget target;
  double health;
} SwOpponent;

typedef struct
{
  const SwRoutine *routine;
  SwCharacter *character;
  SwExercise exercise;
  GArray *milestones; /* of SwMilestone: receives each rise of the level */
  double next_hit;    /* in milliseconds */

  /* What the owner of the trainee may set */
  double savings;        /* TP that is not spent on stats */
  int least[SW_N_STATS]; /* stats below these are bought first */
  double quest_tp;       /* the part of the character's TP that quests paid */

  /* What follows from the stats, kept until they change */
  gint64 known_points;
  SwPower power;
  double damage;
  int level;
  int cost;
  int gains[SW_N_TP_SOURCES];

  gint64 bought;
  gint64 n_lots; /* in which those points were bought */
  double bought_by_quests;

  /*< private >*/
  SwOpponent opponents[SW_MAX_ROUTINE_TARGETS];
  guint n_opponents;
  guint turn;
  guint64 last_id;
  double stamina;
  double hurts_due;
  double earned;
  gint64 passive_paid_until;
} SwTrainee;

/* It trains the character of @play, and borrows all that it is given. */
void sw_trainee_init (SwTrainee *self, const SwRoutine *routine, SwPlay *play, GArray *milestones);

/* Of play, at the routine's pace. */
double sw_trainee_get_hours (const SwTrainee *self);

/* Moves the clock to the next hit, and deals it. */
void sw_trainee_hit (SwTrainee *self);

/* Spends waiting points, and TP as the routine says. */
void sw_trainee_shop (SwTrainee *self);

/* Trains for @duration. Only the first @sample of it is played hit by hit, and the rest is taken
 * to pay at the same rate, so the character should not grow by much in that time. */
void sw_trainee_train (SwTrainee *self, double duration, double sample);

G_END_DECLS
