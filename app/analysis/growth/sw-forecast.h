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

typedef struct
{
  char *label;
  char *value;
} SwHitStep;

/* It gives nonsense when cancelled. */
SwFarming sw_forecast_farming (const SwRoutine *routine,
                               const SwStory *story,
                               const SwSettings *settings,
                               GCancellable *cancellable);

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
