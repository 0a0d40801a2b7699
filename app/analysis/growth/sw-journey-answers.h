/* The questions that an owner asks about a journey. All text here is translated and plain. */

#pragma once

#include "analysis/growth/sw-journey.h"
#include "dmz/saves/sw-roster.h"

G_BEGIN_DECLS

/* How real players' hours compare with the routine's. */
typedef struct
{
  guint n_players; /* with a level and hours to go by */
  guint n_close;   /* within a factor of two of the fitted journey */
  double pace;     /* as in SwRoutine; 0 where the players are too few, or none fits */
} SwPaceFit;

/* Returns: roughly when, in seconds since 1970, the players had done half of their playing. */
gint64 sw_journey_date_play (const SwRoster *roster);

/* @story: with the settings that the players have played under */
SwPaceFit sw_journey_fit_pace (const SwRoutine *routine,
                               const SwStory *story,
                               const SwRoster *roster,
                               GCancellable *cancellable);

/* Returns: (transfer full) (nullable): NULL without any player to go by. */
char *sw_pace_fit_describe (const SwPaceFit *self);

typedef enum
{
  SW_TUNING_SOLVED,
  SW_TUNING_TOO_SOON, /* no speed gets there so fast */
  SW_TUNING_TOO_LATE, /* no speed makes it take so long */
} SwTuningVerdict;

typedef struct
{
  SwTuningVerdict verdict;
  double practice; /* practiceXpMultiplier */
  double price;    /* globalTPCostMultiplier */
  double hours;    /* that the goal takes with these; NAN for far too many */
} SwTuning;

/* Speeds practice and purchases up or down by one factor, so that neither takes over from the
 * other. It gives nonsense when cancelled. */
SwTuning sw_journey_solve (const SwRoutine *routine,
                           const SwStory *story,
                           const SwSettings *settings,
                           const SwJourneyGoal *goal,
                           GCancellable *cancellable);

/* Returns: (transfer full) */
char *sw_tuning_describe (const SwTuning *self);

typedef struct
{
  const SwRace *race;
  const SwClass *class;
  double hours; /* to the end of the story */
} SwProfileTime;

/* Returns: (transfer full) (element-type SwProfileTime): race by race, without add-ons' classes. */
GArray *sw_journey_time_profiles (const SwRoutine *routine,
                                  const SwStory *story,
                                  GCancellable *cancellable);

/* Returns: (transfer full): "40 min", "2.5 h", "31 h", or for NAN "never". */
char *sw_hours_describe (double hours);

/* Returns: (transfer full): "31 h, was 12 h", or where the two read the same just "31 h". */
char *sw_hours_describe_change (double hours, double before);

/* Returns: (transfer full): the name of the saga, form or quest. */
char *sw_stage_dup_title (const SwStage *self, const SwStory *story);

/* Returns: (transfer full): what happens at the stage, without its time. */
char *sw_stage_describe (const SwStage *self);

/* @before: (nullable)
 * Returns: (transfer full): how long the story takes, or that it cannot be finished. */
char *sw_journey_describe (const SwJourney *self, const SwJourney *before);

/* Returns: (transfer full): "Frieza: 31 h, was 12 h" for each saga whose end has moved by much. */
GStrv
sw_journey_describe_changes (const SwJourney *self, const SwJourney *before, const SwStory *story);

/* Returns: (transfer full): the same in every locale. */
char *sw_journey_dup_csv (const SwJourney *self);

/* Returns: "level", "stat", "skill", "fight" or "blocked", untranslated. */
const char *sw_wall_kind_get_name (SwWallKind kind);

G_END_DECLS
