/* A simulated zoo player, who plays sensibly through the real rules, a day at a time.
 * docs/economy.md tells what they do. */

#pragma once

#include "tycoon/game/sw-zoo-move.h"

G_BEGIN_DECLS

/* What all players work out about a zoo before they begin. Threads may share it. */
typedef struct
{
  const SwZooRules *rules;
  GPtrArray *research;  /* the species that can be rolled for, cheapest first */
  GPtrArray *positions; /* tightest first */
  const SwThing **prey; /* for each category, a mob that counts; see @can_hunt */
  gboolean *can_hunt;
  const SwThing *plain_mob; /* may be NULL */
} SwStrategy;

/* @rules: must outlive it */
SwStrategy *sw_strategy_new (const SwZooRules *rules);
void sw_strategy_free (SwStrategy *self);

/* Items and fuel until the first success, on average; infinite if there can be none. */
double sw_species_get_expected_items (const SwSpecies *self, const SwZooRules *rules);

typedef struct
{
  const SwStrategy *strategy;
  SwHabit habit;
  SwZooGame *game;
  GString *script; /* receives each move as a line; may be NULL */

  /* For each species */
  gint64 *first_owned; /* time played; -1 for never */
  int *first_day;      /* from 1 */
  gboolean *was_placed;

  /*< private >*/
  guint64 random;
  int day;
  double kills; /* earned by the time played, and not yet used */
  double items;
  gboolean should_arrange;
  GArray *candidates;
} SwBot;

/* @script: (nullable) */
SwBot *sw_bot_new (const SwStrategy *strategy, SwHabitKind habit, guint32 seed, GString *script);
void sw_bot_free (SwBot *self);

/* One session, the rest of the 24 hours offline, and the collection on return. */
void sw_bot_play_day (SwBot *self);

/* What the staff member or one of the decoration @thing adds to a usual day in the zoo as it is,
 * after wages. NaN for staff whose help is not in revenue. */
double sw_bot_get_daily_gain (const SwBot *self, const SwThing *thing, gboolean is_owned);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwStrategy, sw_strategy_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwBot, sw_bot_free)

G_END_DECLS
