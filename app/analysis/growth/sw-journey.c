/* Each saga is a track. The player takes whichever quest is ready, and trains while none is. The
 * prover's planner plays each quest, and says what the player still lacks for it. */

#include "config.h"

#include "analysis/growth/sw-traveller.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-encounter.h"
#include "play/sw-rewards.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define USUAL_QUESTS_PER_HOUR 3
#define LEAST_WALL_HOURS 0.5

/* A longer wait is sat out while logged off. */
#define LONGEST_WAIT_HOURS 1.0

/* Trying a quest takes a copy of all progress, so the cost grows with the square of their number.
 */
#define MAX_QUESTS 2000
#define MAX_DETOURS 256

typedef struct
{
  const SwSaga *saga;
  guint next;
  gboolean is_over;

  /* The next quest of the saga, or a side quest that it needs; NULL until that is looked at. */
  const SwQuest *quest;
  SwLack lack;
  char *obstacle;
  SwWallKind cause; /* the last thing that was seen to be lacking, and when */
  double seen;
  double hours_lost[SW_WALL_BLOCKED];
} Track;

typedef struct
{
  SwJourney *journey;
  SwTraveller traveller;
  const SwPlay *play;
  Track *tracks;
  guint n_tracks;
  guint n_played;
  double idle_since;
  gsize script_length;
} Trip;

static double
get_hours (const Trip *self)
{
  return sw_trainee_get_hours (&self->traveller.trainee);
}

/* Returns: (transfer full): the quest played to its rewards, by a player given what they lack. */
static SwPlan *
rehearse (const Trip *self, const SwQuest *quest)
{
  SwPlan *plan = sw_plan_branch (self->traveller.plan);

  if (sw_plan_play_through (plan, quest) && sw_play_has_rewards_due (plan->play, quest))
    sw_plan_do (plan, "try claim", quest->key, -1);

  return plan;
}

static void
look_ahead (const Trip *self, Track *track)
{
  const SwQuest *needed = track->saga->quests[track->next];

  for (guint i = 0; i < MAX_DETOURS && needed != NULL && (i == 0 || needed->saga == NULL); i++)
    {
      g_autoptr (SwPlan) plan = rehearse (self, needed);

      track->quest = needed;
      track->lack = plan->lack;
      track->seen = get_hours (self);
      memset (track->hours_lost, 0, sizeof track->hours_lost);
      if (!sw_play_is_completed (plan->play, needed->key))
        {
          track->obstacle = g_strdup (plan->obstacle != NULL ? plan->obstacle
                                      : plan->doubt != NULL  ? plan->doubt
                                                             : "");
          return;
        }
      needed = plan->lack.quest;
    }
}

static double
measure_fights (const Trip *self, const SwQuest *quest, SwEncounter *toughest, double *seconds)
{
  SwFighter fighter = sw_play_get_best_fighter (self->play, quest);

  return sw_quest_measure_fights (quest, self->play->story, &fighter, toughest, seconds);
}

/* Returns: the first stat that is too low, or SW_N_STATS. */
static guint
find_low_stat (const Trip *self, const SwLack *lack)
{
  guint stat = 0;

  while (stat < SW_N_STATS && self->play->character.stats[stat] >= lack->stats[stat])
    stat++;

  return stat;
}

/* Sets the track's cause, and turns the training to it. */
static gboolean
needs_training (Trip *self, Track *track)
{
  SwTraveller *traveller = &self->traveller;
  const SwLack *lack = &track->lack;
  guint stat = find_low_stat (self, lack);

  track->hours_lost[track->cause] += get_hours (self) - MAX (track->seen, self->idle_since);
  track->seen = get_hours (self);

  if (lack->skill != NULL && sw_play_get_skill (self->play, lack->skill) < lack->skill_level)
    {
      track->cause = SW_WALL_SKILL;
      traveller->errand = lack->skill;
    }
  else if (stat < SW_N_STATS)
    {
      track->cause = SW_WALL_STAT;
      traveller->trainee.least[stat] = MAX (traveller->trainee.least[stat], lack->stats[stat]);
    }
  else if (traveller->trainee.level < lack->level)
    track->cause = SW_WALL_LEVEL;
  else if (sw_fight_rate (measure_fights (self, track->quest, NULL, NULL)) > SW_FIGHT_USUAL)
    track->cause = SW_WALL_FIGHT;
  else
    return FALSE;

  return TRUE;
}

static char *
describe_wall (const Trip *self, const Track *track)
{
  const SwStory *story = self->play->story;
  const SwLack *lack = &track->lack;
  SwEncounter toughest = { 0 };
  g_autofree char *name = NULL;
  guint stat = 0;

  switch (track->cause)
    {
    case SW_WALL_LEVEL:
      name = sw_text_from_amount (lack->level);
      return g_strdup_printf (_ ("It asks for level %s."), name);
    case SW_WALL_STAT:
      for (guint i = 0; i < SW_N_STATS; i++)
        stat = lack->stats[i] > lack->stats[stat] ? i : stat;
      name = sw_text_from_amount (lack->stats[stat]);
      /* Translators: a number and a stat. */
      return g_strdup_printf (_ ("It asks for %s %s."), name, sw_stat_get_label (stat));
    case SW_WALL_SKILL:
      name = sw_describe_id (story, SW_ID_SKILL, lack->skill);
      return g_strdup_printf (_ ("It asks for level %d of %s."), lack->skill_level, name);
    case SW_WALL_FIGHT:
      measure_fights (self, track->quest, &toughest, NULL);
      name =
          sw_describe_id (story, SW_ID_ENTITY, track->quest->objectives[toughest.objective].target);
      return g_strdup_printf (_ ("The player is too weak for %s."), name);
    default:
      return g_strdup (track->obstacle);
    }
}

static void
add_wall (Trip *self, const Track *track, double hours)
{
  SwStage wall = { SW_STAGE_WALL,
                   hours,
                   self->traveller.trainee.level,
                   .quest = track->quest,
                   .cause = track->cause,
                   .stall = hours - self->idle_since,
                   .reason = describe_wall (self, track) };

  g_array_append_val (self->journey->stages, wall);
}

/* Whoever travels, gathers and fights for a quest practises on the way too. */
static void
spend_time (Trip *self, const SwQuest *quest, const SwPlan *plan)
{
  double rate = self->traveller.trainee.routine->quests_per_hour;
  double waits = (double) (plan->play->game_time - self->play->game_time) / SW_HOUR;
  double seconds;
  double until;

  measure_fights (self, quest, NULL, &seconds);
  until = get_hours (self) + MAX (1 / (rate > 0 ? rate : USUAL_QUESTS_PER_HOUR),
                                  MIN (waits + seconds / 3600, LONGEST_WAIT_HOURS));
  while (get_hours (self) < until)
    sw_traveller_train (&self->traveller, until);
}

static gboolean
lacks_anything (const SwLack *lack)
{
  return lack->quest != NULL || lack->skill != NULL || lack->has_trained;
}

/* The planner names only the first quest and skill that are lacking, so it is asked again. */
static void
take_quest (Trip *self, Track *track)
{
  g_autoptr (SwPlan) plan = rehearse (self, track->quest);
  const SwQuest *quest = track->quest;

  for (SwWallKind kind = 0; kind < SW_WALL_BLOCKED; kind++)
    if (track->hours_lost[kind] > track->hours_lost[track->cause])
      track->cause = kind;
  if (get_hours (self) - self->idle_since >= LEAST_WALL_HOURS)
    add_wall (self, track, get_hours (self));

  self->n_played++;
  track->quest = NULL;
  if (!lacks_anything (&plan->lack) && sw_play_is_completed (plan->play, quest->key))
    {
      spend_time (self, quest, plan);
      sw_traveller_follow (&self->traveller, plan);
      self->journey->last_hours = get_hours (self);
      sw_traveller_write_down (&self->traveller);
      self->script_length = self->traveller.plan->script->len;
    }
  self->idle_since = get_hours (self);
}

static void
end_track (Trip *self, Track *track, double hours)
{
  track->is_over = TRUE;
  g_array_append_vals (
      self->journey->stages,
      &(SwStage){ SW_STAGE_SAGA, hours, self->traveller.trainee.level, track->saga }, 1);
}

static gboolean
is_open (const Trip *self, const SwSaga *saga)
{
  const SwSaga *before =
      saga->previous_id != NULL ? sw_story_find_saga (self->play->story, saga->previous_id) : NULL;

  return before == NULL || before->n_quests == 0 ||
         sw_play_is_completed (self->play, before->quests[before->n_quests - 1]->key);
}

typedef enum
{
  TRACK_IDLE, /* it is over, blocked, or waits for another */
  TRACK_TRAINING,
  TRACK_MOVED,
} Progress;

static Progress
advance (Trip *self, Track *track)
{
  const SwSaga *saga = track->saga;

  if (track->is_over || track->obstacle != NULL || (track->next == 0 && !is_open (self, saga)))
    return TRACK_IDLE;

  while (track->next < saga->n_quests &&
         sw_play_is_completed (self->play, saga->quests[track->next]->key))
    track->next++;
  if (track->next == saga->n_quests)
    {
      end_track (self, track, get_hours (self));
      return TRACK_MOVED;
    }

  if (track->quest == NULL || sw_play_is_completed (self->play, track->quest->key) ||
      (track->lack.quest != NULL && sw_play_is_completed (self->play, track->lack.quest->key)))
    look_ahead (self, track);
  if (track->obstacle == NULL && self->n_played >= MAX_QUESTS)
    track->obstacle = g_strdup (_ ("The journey stops here, since it plays at most 2,000 quests."));
  if (track->obstacle != NULL || track->lack.quest != NULL)
    return TRACK_IDLE;
  if (needs_training (self, track))
    return TRACK_TRAINING;

  take_quest (self, track);

  return TRACK_MOVED;
}

static Progress
advance_any (Trip *self)
{
  Progress best = TRACK_IDLE;

  for (guint i = 0; i < self->n_tracks && best != TRACK_MOVED; i++)
    {
      Progress own = advance (self, &self->tracks[i]);

      best = MAX (best, own);
    }

  return best;
}

static gboolean
waits_in_vain (const Trip *self, const SwQuest *needed)
{
  for (guint i = 0; i < self->n_tracks; i++)
    if (self->tracks[i].saga == needed->saga && self->tracks[i].quest != NULL &&
        self->tracks[i].lack.quest == NULL)
      return FALSE;

  return TRUE;
}

/* Only where the fault lies is there a wall, not in each saga that waits for it. */
static void
give_up (Trip *self, Track *track)
{
  const SwQuest *needed = track->lack.quest;

  if (track->quest != NULL && track->obstacle == NULL && needed != NULL &&
      waits_in_vain (self, needed))
    {
      g_autofree char *title = sw_describe_quest (self->play->story, needed);

      track->obstacle =
          g_strdup_printf (_ ("It needs “%s”, which the player never finishes."), title);
    }

  if (track->obstacle != NULL)
    track->cause = SW_WALL_BLOCKED;
  if (track->quest != NULL && (track->obstacle != NULL || needed == NULL))
    add_wall (self, track, NAN);
  end_track (self, track, NAN);
  self->journey->hours = NAN;
}

static void
travel (Trip *self, const SwJourneyGoal *goal, double horizon, GCancellable *cancellable)
{
  int top = self->play->settings->gameplay.max_value;
  int level = goal != NULL && goal->level > 0 ? goal->level : G_MAXINT;
  gboolean trains_on = goal == NULL || goal->level > 0;
  Progress progress = TRACK_MOVED;

  while (get_hours (self) < horizon && self->traveller.trainee.level < level &&
         !g_cancellable_is_cancelled (cancellable))
    {
      if (progress != TRACK_IDLE)
        progress = advance_any (self);
      if (progress == TRACK_IDLE && (!trains_on || self->traveller.trainee.level >= top))
        break;
      if (progress != TRACK_MOVED)
        sw_traveller_train (&self->traveller, horizon);
    }
}

static void
clear_stage (gpointer data)
{
  g_free (((SwStage *) data)->reason);
}

SwJourney *
sw_journey_new (const SwRoutine *routine,
                const SwStory *story,
                const SwSettings *settings,
                const SwJourneyGoal *goal,
                GCancellable *cancellable)
{
  g_autoptr (SwJourney) self = g_new0 (SwJourney, 1);
  const GPtrArray *sagas = sw_story_get_sagas (story);
  g_autofree Track *tracks = g_new0 (Track, sagas->len + 1);
  Trip trip = { self, .tracks = tracks, .n_tracks = sagas->len };

  self->stages = g_array_new (FALSE, FALSE, sizeof (SwStage));
  self->milestones = g_array_new (FALSE, FALSE, sizeof (SwMilestone));
  self->horizon = goal != NULL ? MIN (goal->hours, SW_JOURNEY_HOURS) : SW_JOURNEY_HOURS;
  g_array_set_clear_func (self->stages, clear_stage);
  for (guint i = 0; i < sagas->len; i++)
    tracks[i].saga = sagas->pdata[i];

  sw_traveller_init (&trip.traveller, self, routine, story, settings);
  trip.play = trip.traveller.plan->play;
  trip.script_length = trip.traveller.plan->script->len;
  travel (&trip, goal, self->horizon, cancellable);

  self->hours = self->last_hours;
  for (guint i = 0; i < sagas->len; i++)
    if (!tracks[i].is_over)
      give_up (&trip, &tracks[i]);
  for (guint i = 0; i < sagas->len; i++)
    g_free (tracks[i].obstacle);

  self->script = g_strndup (trip.traveller.plan->script->str, trip.script_length);
  sw_traveller_clear (&trip.traveller);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}
