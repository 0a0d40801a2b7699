/* Finds the pace at which the journey reaches real players' levels in their hours. Quests take
 * their time at any pace, so it has to be played again for each that is tried. */

#include "config.h"

#include "analysis/growth/sw-journey-answers.h"

#include <glib/gi18n.h>
#include <math.h>

/* With fewer, one admin who has set their own level would decide the pace. */
#define LEAST_PLAYERS 3
#define LEAST_HOURS_PLAYED 0.5
#define MOST_HOURS_WEIGHED 100.0
#define SLOWEST_PACE 0.001
#define FASTEST_PACE 10.0

#define HOURS_PLAYED_A_DAY 2.0
#define SECONDS_A_DAY 86400

#define MAX_ROUNDS 10
#define TOLERANCE 0.02

/* A journey is cut short at this many times the longest that anyone has played. */
#define PATIENCE 8

typedef struct
{
  int level;
  double hours;
  double ratio; /* of the journey's hours to theirs */
} Witness;

static int
compare_ratios (gconstpointer a, gconstpointer b)
{
  double one = ((const Witness *) a)->ratio;
  double other = ((const Witness *) b)->ratio;

  return (one > other) - (one < other);
}

static double
weigh (const Witness *witness)
{
  return MIN (witness->hours, MOST_HOURS_WEIGHED);
}

/* Returns: the middle one of the ratios. */
static double
compare_with (GArray *witnesses, const SwJourney *journey)
{
  Witness *each = (Witness *) witnesses->data;
  double half = 0;

  for (guint i = 0; i < witnesses->len; i++)
    {
      each[i].ratio =
          fmin (sw_journey_find_level (journey, each[i].level), journey->horizon) / each[i].hours;
      half += weigh (&each[i]) / 2;
    }

  g_array_sort (witnesses, compare_ratios);
  for (; half > weigh (each); each++)
    half -= weigh (each);

  return each->ratio;
}

/* @goal: (out): as far as a journey has to go for them all */
static GArray *
list_witnesses (const SwRoster *roster, const SwSettings *settings, SwJourneyGoal *goal)
{
  GArray *witnesses = g_array_new (FALSE, FALSE, sizeof (Witness));

  *goal = (SwJourneyGoal){ 0 };
  for (guint i = 0; i < roster->n_rows; i++)
    {
      Witness witness = { sw_roster_row_get_level (&roster->rows[i], settings),
                          sw_roster_row_get_hours (&roster->rows[i]) };

      if (witness.level <= 1 || !(witness.hours >= LEAST_HOURS_PLAYED))
        continue;

      g_array_append_val (witnesses, witness);
      goal->level = MAX (goal->level, witness.level);
      goal->hours = MAX (goal->hours, witness.hours * PATIENCE);
    }

  return witnesses;
}

gint64
sw_journey_date_play (const SwRoster *roster)
{
  double sum = 0;
  double total = 0;

  for (const SwRosterRow *row = roster->rows; row < roster->rows + roster->n_rows; row++)
    {
      const Witness witness = { .hours = sw_roster_row_get_hours (row) };
      double days = witness.hours / 2 / HOURS_PLAYED_A_DAY;

      if (row->last_played == 0 || !(witness.hours >= LEAST_HOURS_PLAYED))
        continue;

      sum += ((double) row->last_played - days * SECONDS_A_DAY) * weigh (&witness);
      total += weigh (&witness);
    }

  return total > 0 ? (gint64) (sum / total) : 0;
}

SwPaceFit
sw_journey_fit_pace (const SwRoutine *routine,
                     const SwStory *story,
                     const SwRoster *roster,
                     GCancellable *cancellable)
{
  const SwSettings *settings = sw_story_get_sources (story)->settings;
  SwJourneyGoal goal;
  g_autoptr (GArray) witnesses = list_witnesses (roster, settings, &goal);
  SwPaceFit fit = { witnesses->len };
  SwRoutine paced = *routine;
  double least_miss = log (2);

  paced.pace = 1;
  for (guint i = 0; fit.n_players >= LEAST_PLAYERS && i < MAX_ROUNDS && least_miss > TOLERANCE; i++)
    {
      g_autoptr (SwJourney) journey = sw_journey_new (&paced, story, settings, &goal, cancellable);
      double ratio = journey != NULL ? compare_with (witnesses, journey) : 0;

      if (ratio == 0)
        break;

      if (fabs (log (ratio)) < least_miss)
        {
          least_miss = fabs (log (ratio));
          fit = (SwPaceFit){ witnesses->len, .pace = paced.pace };
          for (guint w = 0; w < witnesses->len; w++)
            fit.n_close += fabs (log2 (g_array_index (witnesses, Witness, w).ratio)) <= 1;
        }
      paced.pace = CLAMP (paced.pace * ratio, SLOWEST_PACE, FASTEST_PACE);
    }

  return fit;
}

char *
sw_pace_fit_describe (const SwPaceFit *self)
{
  if (self->n_players == 0)
    return NULL;
  if (self->n_players < LEAST_PLAYERS)
    return g_strdup (
        _ ("You have too few players to go by, so these are hours of training without a pause."));
  if (self->pace == 0)
    return g_strdup (
        _ ("Your players’ levels do not fit this way of training, so these are hours of "
           "training without a pause."));

  return g_strdup_printf (self->n_close * 3 >= self->n_players * 2
                              ? _ ("These hours go by how fast your own players have grown. They "
                                   "are a good guide: %u of %u players are close to them.")
                              : _ ("These hours go by how fast your own players have grown. They "
                                   "are a rough guide: only %u of %u players are close to them."),
                          self->n_close, self->n_players);
}
