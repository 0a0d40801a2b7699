#include "config.h"

#include "analysis/growth/sw-journey-answers.h"

#include "core/sw-parallel.h"
#include "core/sw-text.h"
#include "dmz/config/sw-skill.h"
#include "dmz/story/sw-describe.h"
#include "format/sw-csv.h"

#include <glib/gi18n.h>
#include <math.h>

/* The factors tried reach so many powers of ten each way. */
#define N_DECADES 4
#define N_HALVINGS 12
#define LEAST_PRICE 0.01
#define TOLERANCE 0.1

#define NOTABLE_SHARE 0.1
#define NOTABLE_HOURS 0.5

static double
to_three_digits (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.3g", value), NULL);
}

static double
get_miss (const SwTuning *tuning, const SwJourneyGoal *goal)
{
  return isnan (tuning->hours) ? (double) INFINITY : fabs (tuning->hours / goal->hours - 1);
}

static SwTuning
try_speed (const SwRoutine *routine,
           const SwStory *story,
           const SwSettings *settings,
           const SwJourneyGoal *limit,
           double factor,
           GCancellable *cancellable)
{
  SwTuning tuning = {
    .practice = to_three_digits (settings->growth.multiplier * factor),
    .price = MAX (LEAST_PRICE, to_three_digits (settings->gameplay.tp_cost_multiplier / factor)),
  };
  g_autoptr (SwJourney) journey = NULL;
  SwSettings tuned = *settings;

  tuned.growth.multiplier = tuning.practice;
  tuned.gameplay.tp_cost_multiplier = tuning.price;
  journey = sw_journey_new (routine, story, &tuned, limit, cancellable);
  tuning.hours = journey != NULL ? sw_journey_find_level (journey, limit->level) : (double) NAN;

  return tuning;
}

SwTuning
sw_journey_solve (const SwRoutine *routine,
                  const SwStory *story,
                  const SwSettings *settings,
                  const SwJourneyGoal *goal,
                  GCancellable *cancellable)
{
  const SwJourneyGoal limit = { goal->level, INFINITY };
  SwTuning best = { .hours = NAN };
  double slow = -N_DECADES;
  double fast = N_DECADES;

  /* Of equally good speeds the first stays, which is the nearest to the present one. */
  for (guint i = 0; i < N_HALVINGS && get_miss (&best, goal) > TOLERANCE / 10; i++)
    {
      double middle = (slow + fast) / 2;
      SwTuning tuning = try_speed (routine, story, settings, &limit, pow (10, middle), cancellable);

      if (get_miss (&tuning, goal) < get_miss (&best, goal))
        best = tuning;
      *(tuning.hours <= goal->hours ? &fast : &slow) = middle;
    }

  if (get_miss (&best, goal) > TOLERANCE)
    best.verdict = best.hours < goal->hours ? SW_TUNING_TOO_LATE : SW_TUNING_TOO_SOON;

  return best;
}

char *
sw_tuning_describe (const SwTuning *self)
{
  g_autofree char *hours = sw_hours_describe (self->hours);

  if (self->verdict == SW_TUNING_SOLVED)
    return g_strdup_printf (
        _ ("It takes %s if the practice speed is %g and stats cost %g times their base price."),
        hours, self->practice, self->price);
  if (isnan (self->hours))
    return g_strdup (_ ("No speed of growth gets the player there."));

  return g_strdup_printf (_ ("No speed of growth comes closer than %s, since quests take their "
                             "time and pay their rewards at any speed."),
                          hours);
}

typedef struct
{
  const SwRoutine *routine;
  const SwStory *story;
  GArray *times;
  GCancellable *cancellable;
} Field;

static void
time_profile (guint index, gpointer user_data)
{
  const Field *field = user_data;
  SwProfileTime *time = &g_array_index (field->times, SwProfileTime, index);
  SwRoutine routine = *field->routine;
  g_autoptr (SwJourney) journey = NULL;

  routine.race = time->race->id;
  routine.class = time->class->id;
  journey = sw_journey_new (&routine, field->story, sw_story_get_sources (field->story)->settings,
                            &(SwJourneyGoal){ 0, INFINITY }, field->cancellable);
  time->hours = journey != NULL ? journey->hours : (double) NAN;
}

GArray *
sw_journey_time_profiles (const SwRoutine *routine, const SwStory *story, GCancellable *cancellable)
{
  const GPtrArray *races = sw_story_get_sources (story)->settings->races;
  Field field = { routine, story, g_array_new (FALSE, FALSE, sizeof (SwProfileTime)), cancellable };

  for (guint r = 0; r < races->len; r++)
    {
      const SwRace *race = races->pdata[r];

      for (guint c = 0; c < race->classes->len; c++)
        if (!g_array_index (race->classes, SwClass, c).is_add_on)
          g_array_append_vals (
              field.times, &(SwProfileTime){ race, &g_array_index (race->classes, SwClass, c) }, 1);
    }
  sw_parallel_for (field.times->len, field.times->len, time_profile, &field);

  return field.times;
}

char *
sw_hours_describe (double hours)
{
  g_autofree char *amount = NULL;

  if (isnan (hours))
    return g_strdup (_ ("never"));
  if (hours == 0)
    return g_strdup (_ ("no time"));
  if (hours < 1)
    return sw_text_from_duration ((gint64) MAX (1, round (hours * 60)) * 60000);

  amount = sw_text_from_amount (hours < 10 ? round (hours * 10) / 10 : round (hours));

  /* Translators: hours. */
  return g_strdup_printf (_ ("%s h"), amount);
}

char *
sw_hours_describe_change (double hours, double before)
{
  g_autofree char *now = sw_hours_describe (hours);
  g_autofree char *was = sw_hours_describe (before);

  /* Translators: two lengths of time, or “never”. */
  return g_str_equal (now, was) ? g_strdup (now) : g_strdup_printf (_ ("%s, was %s"), now, was);
}

char *
sw_stage_dup_title (const SwStage *self, const SwStory *story)
{
  g_autofree char *form =
      self->form != NULL ? sw_describe_id (story, SW_ID_FORM, self->form->name) : NULL;

  if (form != NULL)
    return self->has_namesake ? g_strdup_printf ("%s (%s)", form, self->form->group)
                              : g_steal_pointer (&form);

  return self->kind == SW_STAGE_SAGA ? sw_describe_saga (story, self->saga)
                                     : sw_describe_quest (story, self->quest);
}

char *
sw_stage_describe (const SwStage *self)
{
  g_autofree char *level = sw_text_from_amount (self->level);
  g_autofree char *stall = sw_hours_describe (self->stall);

  if (self->kind == SW_STAGE_FORM)
    return g_strdup_printf (_ ("A new form, at level %s."), level);
  if (self->kind == SW_STAGE_SAGA && self->saga->n_quests == 0)
    return g_strdup (_ ("The saga has no quests here."));
  if (self->kind == SW_STAGE_SAGA)
    return isnan (self->hours) ? g_strdup (_ ("The player does not finish this saga."))
                               : g_strdup_printf (_ ("The saga ends, at level %s."), level);

  /* Translators: in these three, the last %s is a sentence on why. */
  if (self->cause == SW_WALL_BLOCKED)
    return g_strdup_printf (_ ("Play stops here. %s"), self->reason);

  return isnan (self->hours) ? g_strdup_printf (_ ("Not passed in 10,000 hours. %s"), self->reason)
                             : g_strdup_printf (_ ("Play stalls for %s. %s"), stall, self->reason);
}

char *
sw_journey_describe (const SwJourney *self, const SwJourney *before)
{
  g_autofree char *was =
      before != NULL && before->hours > 0 ? sw_hours_describe (before->hours) : NULL;
  g_autofree char *hours =
      sw_hours_describe_change (self->hours, before != NULL ? before->hours : self->hours);

  if (isnan (self->hours))
    return was != NULL
               ? g_strdup_printf (_ ("The player no longer finishes the story, which took %s"), was)
               : g_strdup (_ ("The player does not finish the story"));

  return self->hours > 0 ? g_strdup_printf (_ ("The story takes %s"), hours)
                         : g_strdup (_ ("There is no saga to play"));
}

static gboolean
has_moved (double hours, double before)
{
  return !isnan (hours) != !isnan (before) ||
         fabs (hours - before) > MAX (NOTABLE_HOURS, before * NOTABLE_SHARE);
}

GStrv
sw_journey_describe_changes (const SwJourney *self, const SwJourney *before, const SwStory *story)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (guint i = 0; i < self->stages->len; i++)
    {
      const SwStage *stage = &g_array_index (self->stages, SwStage, i);
      const SwStage *old =
          stage->kind == SW_STAGE_SAGA ? sw_journey_find_stage (before, stage) : NULL;

      if (old != NULL && has_moved (stage->hours, old->hours))
        {
          g_autofree char *title = sw_stage_dup_title (stage, story);
          g_autofree char *change = sw_hours_describe_change (stage->hours, old->hours);
          g_autofree char *line = g_strdup_printf ("%s: %s", title, change);

          g_strv_builder_add (lines, line);
        }
    }

  return g_strv_builder_end (lines);
}

const char *
sw_wall_kind_get_name (SwWallKind kind)
{
  static const char *const names[] = { "level", "stat", "skill", "fight", "blocked" };

  return names[kind];
}

char *
sw_journey_dup_csv (const SwJourney *self)
{
  static const char *const kinds[] = { "saga", "form", "wall" };
  GString *csv = g_string_new ("kind,id,hours,level,stall_hours,cause\n");

  for (guint i = 0; i < self->stages->len; i++)
    {
      const SwStage *stage = &g_array_index (self->stages, SwStage, i);
      gboolean is_wall = stage->kind == SW_STAGE_WALL;
      g_autofree char *form =
          stage->form != NULL ? sw_form_dup_key (stage->form->group, stage->form->name) : NULL;

      sw_csv_append_text (csv, kinds[stage->kind]);
      sw_csv_append_text (csv, is_wall ? stage->quest->key : form != NULL ? form : stage->saga->id);
      sw_csv_append_number (csv, round (stage->hours * 100) / 100);
      sw_csv_append_number (csv, isnan (stage->hours) ? (double) NAN : stage->level);
      sw_csv_append_number (csv, is_wall ? round (stage->stall * 100) / 100 : (double) NAN);
      sw_csv_append_text (csv, is_wall ? sw_wall_kind_get_name (stage->cause) : NULL);
      sw_csv_end_row (csv);
    }

  return g_string_free (csv, FALSE);
}
