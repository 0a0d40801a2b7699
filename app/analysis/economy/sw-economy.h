/* Many simulated players in one zoo for some days, and what became of them. All of it is an
 * estimate. It never changes, so threads may share it. */

#pragma once

#include "tycoon/game/sw-zoo-game.h"

G_BEGIN_DECLS

#define SW_ECONOMY_MAX_PLAYERS 100000
#define SW_ECONOMY_MAX_DAYS 3650
#define SW_ECONOMY_MAX_PLAYER_DAYS 5000000

typedef struct
{
  guint n_players;
  guint n_days;
  guint64 seed;
  gboolean has_one_habit; /* else the kinds take turns */
  SwHabitKind habit;
  guint n_threads; /* 0 for one on each core; the result is the same for any number */
} SwEconomyOptions;

typedef enum
{
  SW_GAUGE_EARNED, /* since the start */
  SW_GAUGE_INCOME, /* on that day */
  SW_GAUGE_WEALTH,
  SW_GAUGE_SPECIES,
  SW_GAUGE_SPACE,
} SwGauge;

#define SW_N_GAUGES (SW_GAUGE_SPACE + 1)

/* Percentiles among the players */
typedef struct
{
  double p10;
  double p50;
  double p90;
} SwBand;

typedef struct
{
  SwBand bands[SW_N_GAUGES];
} SwEconomyDay;

/* Shares are of all players. A median is of those whom it applies to, and NaN without any. */
typedef struct
{
  const SwSpecies *species;
  gboolean is_reachable;    /* in any number of days, without an admin or the market */
  gboolean is_obtainable;   /* with the market and the commands of rewards too */
  double items;             /* to research it, on average; infinite if nobody can */
  double revenue_per_space; /* a second, at level 1 */
  double share_owning;
  double share_placing;
  double day; /* of first owning it */
  double hours;
} SwSpeciesOutcome;

typedef struct
{
  const SwThing *thing; /* a staff member or a decoration */
  double cost;
  double wage;
  double share_buying;
  double day;

  /* In the players' zoos on the last day; NaN for staff whose help is not in revenue */
  double daily_gain;
  double best_daily_gain;
  double payback_days; /* infinite for never */
} SwPurchaseOutcome;

typedef struct
{
  SwHabitKind habit;
  double last[SW_N_GAUGES];
  int last_new_day; /* on which they last got a new species; 0 for never */
  gboolean has_all; /* that can be reached */
} SwPlayerOutcome;

typedef enum
{
  SW_FINDING_MONEY_LOOP,
  SW_FINDING_UNREACHABLE,
  SW_FINDING_NEVER_PLACED,
  SW_FINDING_NEVER_PAYS,
  SW_FINDING_NOT_REACHED,
  SW_FINDING_CONTENT_ENDS,
  SW_FINDING_NO_SINK,
} SwFindingKind;

typedef struct
{
  SwFindingKind kind;
  const SwThing *thing; /* may be NULL */
  char *message;
  SwHabitKind habit; /* whose content ends */
} SwFinding;

typedef struct
{
  SwZooRules *rules;
  SwEconomyOptions options;
  SwEconomyDay *days;
  SwPlayerOutcome *players;
  GArray *species;   /* of SwSpeciesOutcome */
  GArray *purchases; /* of SwPurchaseOutcome */
  GArray *
      accounts; /* of SwZooAccount, the largest first: the mean of the players nearest the median */
  GArray *findings; /* of SwFinding, the gravest first */
} SwEconomy;

/* @n_done: (nullable): counts the finished players, atomically
 * Returns: (nullable): NULL when cancelled, past a limit, or without any animal. */
SwEconomy *sw_economy_new (const SwZooRules *rules,
                           const SwEconomyOptions *options,
                           int *n_done,
                           GCancellable *cancellable,
                           GError **error);
void sw_economy_free (SwEconomy *self);

/* The day by which half of the players of @habit have had every species that can be reached.
 * @habit: SW_N_HABITS for all
 * Returns: infinite if that is after the last day, and NaN without such players. */
double sw_economy_get_last_species_day (const SwEconomy *self, SwHabitKind habit);

/* What the median player has spent by the last day, as a fraction of what they have earned. */
double sw_economy_get_spent_share (const SwEconomy *self);

/* Returns: all of the accounts added up, without a thing. */
SwZooAccount sw_economy_sum_accounts (const SwEconomy *self);

/* Returns: (transfer full): a play script of all that the player @index did. */
char *sw_economy_dup_script (const SwEconomy *self, guint index);

/* Names are for scripts, and labels for people. */
const char *sw_gauge_get_name (SwGauge gauge);
const char *sw_gauge_get_label (SwGauge gauge);
const char *sw_finding_kind_get_name (SwFindingKind kind);

typedef enum
{
  SW_ECONOMY_DAYS,
  SW_ECONOMY_SPECIES,
  SW_ECONOMY_PURCHASES,
  SW_ECONOMY_MONEY,
  SW_ECONOMY_PLAYERS,
} SwEconomyTable;

#define SW_N_ECONOMY_TABLES (SW_ECONOMY_PLAYERS + 1)

const char *sw_economy_table_get_name (SwEconomyTable table);
guint sw_economy_count_rows (const SwEconomy *self, SwEconomyTable table);

/* Returns: (transfer full): the same in every locale. */
char *sw_economy_dup_csv (const SwEconomy *self, SwEconomyTable table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwEconomy, sw_economy_free)

G_END_DECLS
