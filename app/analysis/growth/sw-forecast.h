/* The questions that an owner asks about a routine. All text here is translated and plain. */

#pragma once

#include "analysis/growth/sw-routine.h"

G_BEGIN_DECLS

/* A setting counts as spent when the 10% cap cuts at least this share of its awards. */
#define SW_SPENT_SHARE 0.95

/* Stat points gained by practice in the routine's time. */
typedef struct
{
  gint64 farmed; /* on one target that never dies */
  gint64 honest; /* on targets that are defeated and replaced */
} SwFarming;

typedef enum
{
  SW_GOAL_SOLVED,
  SW_GOAL_NEEDS_NO_PRACTICE,
  SW_GOAL_OUT_OF_REACH,
} SwGoalVerdict;

typedef struct
{
  SwGoalVerdict verdict;
  double multiplier; /* the lowest that reaches it, to three digits */
  int best_level;    /* with every award at its cap */
} SwGoalAnswer;

typedef struct
{
  char *label;
  char *value;
} SwHitStep;

/* These two give nonsense when cancelled. */
SwFarming sw_forecast_farming (const SwRoutine *routine,
                               const SwStory *story,
                               const SwSettings *settings,
                               GCancellable *cancellable);

/* Solves for the practiceXpMultiplier at which the routine reaches @level within its hours. */
SwGoalAnswer sw_forecast_goal (const SwRoutine *routine,
                               const SwStory *story,
                               const SwSettings *settings,
                               int level,
                               GCancellable *cancellable);

/* The levels that the first quest of @saga needs, and that all of them do. */
void sw_forecast_get_saga_levels (const SwSaga *saga, int *first, int *last);

/* Returns: (transfer full): the settings that the cap has left without effect, or how near it is.
 */
char *sw_forecast_describe_cap (const SwGrowthCurve *curve, const SwRules *rules);

/* The @nth hit on one target within a window, by the character at @sample of @curve.
 * Returns: (transfer full) (element-type SwHitStep) */
GArray *sw_forecast_explain_hit (const SwRoutine *routine,
                                 const SwSettings *settings,
                                 const SwGrowthCurve *curve,
                                 guint sample,
                                 guint nth);

/* @saved: (nullable): adds its level and stats as more columns
 * Returns: (transfer full): the same in every locale. */
char *sw_forecast_dup_csv (const SwGrowthCurve *curve, const SwGrowthCurve *saved);

G_END_DECLS
