/* Plays the players, each in a game of their own, and sums them up. */

#include "config.h"

#include "analysis/economy/sw-economy-private.h"

#include "core/sw-parallel.h"
#include "core/sw-random.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

/* What is kept of each player, about each species and each purchase. */
typedef enum
{
  TRACK_DAY,
  TRACK_HOURS, /* of a species; of a purchase, the daily gain */
  TRACK_PLACED,
  N_TRACKS
} Track;

#define TRACK_GAIN TRACK_HOURS

/* Samples are rows with a column for each player, so threads never write to the same one. */
typedef struct
{
  SwEconomy *economy;
  const SwStrategy *strategy;
  double *days;
  double *species;
  double *purchases;
  int *n_done;
  GCancellable *cancellable;
} Job;

static double *
get_row (const Job *job, double *samples, guint index, guint n_kinds, guint kind)
{
  return samples + ((gsize) index * n_kinds + kind) * job->economy->options.n_players;
}

SwBot *
sw_economy_new_bot (const SwEconomy *self, const SwStrategy *strategy, guint index, GString *script)
{
  guint64 random = self->options.seed;

  random = sw_random_next (&random) + index;

  return sw_bot_new (strategy, self->players[index].habit,
                     (guint32) (sw_random_next (&random) >> 32), script);
}

static gboolean
owns (const SwKeeper *keeper, const SwThing *thing)
{
  return thing->kind == SW_THING_STAFF ? keeper->wages_due[thing->index] > 0
                                       : keeper->decorations[thing->index] > 0;
}

static void
record_day (const Job *job, guint player, guint day, const SwKeeper *keeper)
{
  const GArray *purchases = job->economy->purchases;
  double *last = job->economy->players[player].last;

  last[SW_GAUGE_INCOME] = keeper->earned - last[SW_GAUGE_EARNED];
  last[SW_GAUGE_EARNED] = keeper->earned;
  last[SW_GAUGE_WEALTH] = keeper->money;
  last[SW_GAUGE_SPECIES] = sw_keeper_count_species (keeper);
  last[SW_GAUGE_SPACE] = (double) keeper->space_used;
  for (SwGauge gauge = 0; gauge < SW_N_GAUGES; gauge++)
    get_row (job, job->days, day, SW_N_GAUGES, gauge)[player] = last[gauge];

  for (guint i = 0; i < purchases->len; i++)
    {
      double *bought = &get_row (job, job->purchases, i, N_TRACKS, TRACK_DAY)[player];

      if (day == 0 || isnan (*bought))
        *bought =
            owns (keeper, g_array_index (purchases, SwPurchaseOutcome, i).thing) ? day + 1.0 : NAN;
    }
}

static void
record_end (const Job *job, guint player, const SwBot *bot)
{
  const SwEconomy *economy = job->economy;
  SwPlayerOutcome *outcome = &economy->players[player];

  outcome->has_all = TRUE;
  for (guint i = 0; i < economy->species->len; i++)
    {
      gboolean has_owned = bot->first_owned[i] >= 0;

      get_row (job, job->species, i, N_TRACKS, TRACK_DAY)[player] =
          has_owned ? (double) bot->first_day[i] : NAN;
      get_row (job, job->species, i, N_TRACKS, TRACK_HOURS)[player] =
          has_owned ? (double) bot->first_owned[i] / (double) SW_MS_PER_HOUR : NAN;
      get_row (job, job->species, i, N_TRACKS, TRACK_PLACED)[player] = bot->was_placed[i] ? 1 : NAN;
      outcome->last_new_day = MAX (outcome->last_new_day, bot->first_day[i]);
      outcome->has_all &=
          has_owned || !g_array_index (economy->species, SwSpeciesOutcome, i).is_reachable;
    }

  for (guint i = 0; i < economy->purchases->len; i++)
    {
      const SwThing *thing = g_array_index (economy->purchases, SwPurchaseOutcome, i).thing;

      get_row (job, job->purchases, i, N_TRACKS, TRACK_GAIN)[player] =
          sw_bot_get_daily_gain (bot, thing, owns (bot->game->keeper, thing));
    }
}

static void
play_player (guint player, gpointer data)
{
  Job *job = data;
  g_autoptr (SwBot) bot = NULL;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  bot = sw_economy_new_bot (job->economy, job->strategy, player, NULL);
  for (guint day = 0; day < job->economy->options.n_days; day++)
    {
      if (g_cancellable_is_cancelled (job->cancellable))
        return;
      sw_bot_play_day (bot);
      record_day (job, player, day, bot->game->keeper);
    }
  record_end (job, player, bot);
  if (job->n_done != NULL)
    g_atomic_int_inc (job->n_done);
}

static guint
count_values (const double *values, guint n_values)
{
  guint count = 0;

  for (guint i = 0; i < n_values; i++)
    count += !isnan (values[i]);

  return count;
}

/* NaN comes last. */
static int
compare_values (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return isnan (first) || isnan (second) ? !!isnan (first) - !!isnan (second)
                                         : (first > second) - (first < second);
}

static double
interpolate (const double *sorted, guint count, double fraction)
{
  double place = fraction * (count - 1.0);
  guint below = count > 0 ? (guint) place : 0;

  if (count == 0)
    return NAN;

  return sorted[below] + (place - below) * (sorted[MIN (below + 1, count - 1)] - sorted[below]);
}

double
sw_economy_get_percentile (double *values, guint n_values, double fraction)
{
  qsort (values, n_values, sizeof *values, compare_values);

  return interpolate (values, count_values (values, n_values), fraction);
}

static void
sum_up_days (const Job *job)
{
  SwEconomy *self = job->economy;
  guint n_players = self->options.n_players;

  for (guint day = 0; day < self->options.n_days; day++)
    for (SwGauge gauge = 0; gauge < SW_N_GAUGES; gauge++)
      {
        double *row = get_row (job, job->days, day, SW_N_GAUGES, gauge);
        SwBand *band = &self->days[day].bands[gauge];

        band->p50 = sw_economy_get_percentile (row, n_players, 0.5);
        band->p10 = interpolate (row, n_players, 0.1);
        band->p90 = interpolate (row, n_players, 0.9);
      }
}

static void
sum_up_things (const Job *job)
{
  SwEconomy *self = job->economy;
  guint n = self->options.n_players;

  for (guint i = 0; i < self->species->len; i++)
    {
      SwSpeciesOutcome *outcome = &g_array_index (self->species, SwSpeciesOutcome, i);
      double *days = get_row (job, job->species, i, N_TRACKS, TRACK_DAY);

      outcome->share_owning = (double) count_values (days, n) / n;
      outcome->share_placing =
          (double) count_values (get_row (job, job->species, i, N_TRACKS, TRACK_PLACED), n) / n;
      outcome->day = sw_economy_get_percentile (days, n, 0.5);
      outcome->hours =
          sw_economy_get_percentile (get_row (job, job->species, i, N_TRACKS, TRACK_HOURS), n, 0.5);
    }

  for (guint i = 0; i < self->purchases->len; i++)
    {
      SwPurchaseOutcome *outcome = &g_array_index (self->purchases, SwPurchaseOutcome, i);
      double *days = get_row (job, job->purchases, i, N_TRACKS, TRACK_DAY);
      double *gains = get_row (job, job->purchases, i, N_TRACKS, TRACK_GAIN);

      outcome->share_buying = (double) count_values (days, n) / n;
      outcome->day = sw_economy_get_percentile (days, n, 0.5);
      outcome->daily_gain = sw_economy_get_percentile (gains, n, 0.5);
      outcome->best_daily_gain = gains[n - 1];
      outcome->payback_days =
          outcome->daily_gain <= 0 ? INFINITY : fmax (0, outcome->cost) / outcome->daily_gain;
    }
}

static void
list_things (SwEconomy *self)
{
  const SwZooRules *rules = self->rules;

  SW_FOREACH_THING (SwSpecies, species, rules, SW_THING_SPECIES)
    {
      SwSpeciesOutcome outcome = {
        species,
        .items = sw_species_get_expected_items (species, rules),
        .revenue_per_space = sw_species_get_revenue (species, rules) / MAX (1, species->space),
      };

      g_array_append_val (self->species, outcome);
    }

  SW_FOREACH_THING (SwStaff, staff, rules, SW_THING_STAFF)
    g_array_append_vals (self->purchases,
                         &(const SwPurchaseOutcome){ &staff->thing, staff->cost, staff->wage }, 1);
  SW_FOREACH_THING (SwDecoration, decoration, rules, SW_THING_DECORATION)
    g_array_append_vals (self->purchases,
                         &(const SwPurchaseOutcome){ &decoration->thing, decoration->cost }, 1);
}

static SwEconomy *
new_empty (const SwZooRules *rules, const SwEconomyOptions *options)
{
  SwEconomy *self = g_new (SwEconomy, 1);

  *self = (SwEconomy){
    .rules = sw_zoo_rules_ref (rules),
    .options = *options,
    .days = g_new0 (SwEconomyDay, options->n_days),
    .players = g_new0 (SwPlayerOutcome, options->n_players),
    .species = g_array_new (FALSE, FALSE, sizeof (SwSpeciesOutcome)),
    .purchases = g_array_new (FALSE, FALSE, sizeof (SwPurchaseOutcome)),
    .accounts = g_array_new (FALSE, FALSE, sizeof (SwZooAccount)),
    .findings = g_array_new (FALSE, FALSE, sizeof (SwFinding)),
  };
  for (guint i = 0; i < options->n_players; i++)
    self->players[i].habit = options->has_one_habit ? options->habit : i % SW_N_HABITS;
  list_things (self);

  return self;
}

static gboolean
check_size (const SwZooRules *rules, const SwEconomyOptions *options, GError **error)
{
  guint64 n_things = (guint64) sw_zoo_rules_count (rules, SW_THING_SPECIES) +
                     sw_zoo_rules_count (rules, SW_THING_STAFF) +
                     sw_zoo_rules_count (rules, SW_THING_DECORATION);

  if (sw_zoo_rules_count (rules, SW_THING_SPECIES) == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("This server has no Tycoon zoo with animals."));
  else if (options->n_players < 1 || options->n_players > SW_ECONOMY_MAX_PLAYERS ||
           options->n_days < 1 || options->n_days > SW_ECONOMY_MAX_DAYS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("The economy takes 1 to %d players and 1 to %d days."), SW_ECONOMY_MAX_PLAYERS,
                 SW_ECONOMY_MAX_DAYS);
  else if (options->n_players * MAX (options->n_days, n_things) > SW_ECONOMY_MAX_PLAYER_DAYS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("That is too much to hold in memory. For these days and this zoo, the most "
                    "players is %u."),
                 (guint) (SW_ECONOMY_MAX_PLAYER_DAYS / MAX (options->n_days, n_things)));
  else
    return TRUE;

  return FALSE;
}

static void
run (SwEconomy *self, int *n_done, GCancellable *cancellable)
{
  gsize n_players = self->options.n_players;
  g_autoptr (SwStrategy) strategy = sw_strategy_new (self->rules);
  g_autofree double *days = g_new (double, n_players * self->options.n_days * SW_N_GAUGES);
  g_autofree double *species = g_new (double, n_players * self->species->len * N_TRACKS);
  g_autofree double *purchases = g_new (double, n_players * self->purchases->len * N_TRACKS);
  Job job = { self, strategy, days, species, purchases, n_done, cancellable };

  sw_economy_mark_reachable (self, strategy);
  sw_parallel_for (n_players, self->options.n_threads > 0 ? self->options.n_threads : G_MAXUINT,
                   play_player, &job);
  if (g_cancellable_is_cancelled (cancellable))
    return;

  sum_up_days (&job);
  sum_up_things (&job);
  sw_economy_keep_books (self, strategy, cancellable);
  sw_economy_add_findings (self);
}

SwEconomy *
sw_economy_new (const SwZooRules *rules,
                const SwEconomyOptions *options,
                int *n_done,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (SwEconomy) self = NULL;

  if (!check_size (rules, options, error))
    return NULL;

  self = new_empty (rules, options);
  run (self, n_done, cancellable);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
sw_economy_free (SwEconomy *self)
{
  for (guint i = 0; i < self->findings->len; i++)
    g_free (g_array_index (self->findings, SwFinding, i).message);
  g_array_unref (self->findings);
  g_array_unref (self->accounts);
  g_array_unref (self->purchases);
  g_array_unref (self->species);
  g_free (self->players);
  g_free (self->days);
  sw_zoo_rules_unref (self->rules);
  g_free (self);
}

char *
sw_economy_dup_script (const SwEconomy *self, guint index)
{
  g_autoptr (SwStrategy) strategy = sw_strategy_new (self->rules);
  GString *script = g_string_new (NULL);
  g_autoptr (SwBot) bot = sw_economy_new_bot (self, strategy, index, script);

  for (guint day = 0; day < self->options.n_days; day++)
    sw_bot_play_day (bot);

  return g_string_free (script, FALSE);
}
