/* A way of playing, and how a character grows who keeps to it for hours.
 *
 * Awards, prices and rewards are the game's own arithmetic. The player is an estimate: one who
 * never pauses, misses, dies or transforms, and who always has the ki for the next attack. */

#pragma once

#include "dmz/character/sw-practice.h"
#include "dmz/story/sw-story.h"

G_BEGIN_DECLS

#define SW_MAX_ROUTINE_TARGETS 200
#define SW_N_SAMPLES 201

/* Where TP goes. Points from quests are spread evenly unless they go to the main stat. */
typedef enum
{
  SW_SPEND_NOTHING,
  SW_SPEND_EVENLY,
  SW_SPEND_ON_MAIN_STAT,
} SwSpending;

typedef struct
{
  const char *race; /* these two interned; one that the server lacks means its first */
  const char *class;
  double level;
  double hours;

  SwAttack attack;
  double hits_per_minute;
  double release;         /* in percent */
  double extra_damage;    /* from a weapon or a technique */
  double stamina_per_hit; /* on top of what a melee swing takes */
  double ki_per_hit;

  SwTargetKind target;
  double target_health;
  double n_targets;     /* hit in turn */
  gboolean targets_die; /* and are then replaced by new ones */
  double hurts_per_minute;
  double hurt_damage;

  SwSpending spending;
  double quests_per_hour; /* of the sagas, in order, as far as the level allows */

  double pace; /* hours of the routine in an hour of play; 0 means 1 */
} SwRoutine;

typedef struct
{
  const char *name;  /* for the command line; NULL ends the table */
  const char *label; /* untranslated */
  SwRoutine routine; /* without the character and the hours */
} SwRoutinePreset;

extern const SwRoutinePreset sw_routine_presets[];

typedef enum
{
  SW_GAIN_PRACTICE,
  SW_GAIN_PURCHASES,
  SW_GAIN_QUESTS, /* their points, and what their TP bought */
} SwGain;

#define SW_N_GAINS (SW_GAIN_QUESTS + 1)

typedef struct
{
  int level;
  double hours;
} SwMilestone;

typedef struct
{
  double hours[SW_N_SAMPLES];
  double levels[SW_N_SAMPLES];
  double stats[SW_N_STATS][SW_N_SAMPLES];
  double gains[SW_N_GAINS][SW_N_SAMPLES]; /* levels gained, by where their points came from */
  double damage[SW_N_SAMPLES];

  GArray *milestones; /* of SwMilestone: each rise of the level */
  gint64 n_awards;
  gint64 practised;
  double capped_share[SW_N_STATS]; /* of each stat's awards; NAN if it got none */
} SwGrowthCurve;

/* @settings: need not be the story's own
 * Returns: (transfer full) (nullable): NULL when cancelled. */
SwGrowthCurve *sw_routine_play (const SwRoutine *self,
                                const SwStory *story,
                                const SwSettings *settings,
                                GCancellable *cancellable);

double sw_routine_get_pace (const SwRoutine *self);

/* The character as the routine begins. */
SwCharacter sw_routine_make_character (const SwRoutine *self, const SwSettings *settings);

/* What one of the routine's hits deals with enough stamina. */
double sw_routine_get_damage (const SwRoutine *self, const SwCharacter *character);

/* Returns: the hours that it takes to @level, or NAN if the @milestones end before. */
double sw_milestones_find_level (const GArray *milestones, int level);

void sw_growth_curve_free (SwGrowthCurve *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGrowthCurve, sw_growth_curve_free)

G_END_DECLS
