#include "config.h"

#include "analysis/growth/sw-trainee.h"

#include "play/sw-conditions.h"
#include "play/sw-rewards.h"

#include <glib/gi18n.h>
#include <math.h>

const SwRoutinePreset sw_routine_presets[] = {
  { "grinding",
    N_ ("Mob grinding"),
    { .attack = SW_ATTACK_MELEE,
      .hits_per_minute = 40,
      .release = 50,
      .target = SW_TARGET_MONSTER,
      .target_health = 75,
      .n_targets = 1,
      .targets_die = TRUE,
      .hurts_per_minute = 10,
      .hurt_damage = 6,
      .spending = SW_SPEND_EVENLY } },
  { "story",
    N_ ("Following the story"),
    { .attack = SW_ATTACK_MELEE,
      .hits_per_minute = 20,
      .release = 50,
      .ki_per_hit = 2,
      .target = SW_TARGET_MONSTER,
      .target_health = 450,
      .n_targets = 1,
      .targets_die = TRUE,
      .hurts_per_minute = 6,
      .hurt_damage = 15,
      .spending = SW_SPEND_EVENLY,
      .quests_per_hour = 3 } },
  { "dummy",
    N_ ("Dummy farming"),
    { .attack = SW_ATTACK_MELEE,
      .hits_per_minute = 90,
      .release = 50,
      .target = SW_TARGET_DUMMY,
      .target_health = 1000,
      .n_targets = 1,
      .spending = SW_SPEND_EVENLY } },
  { "bosses",
    N_ ("Boss fights"),
    { .attack = SW_ATTACK_MELEE,
      .hits_per_minute = 30,
      .release = 50,
      .stamina_per_hit = 2,
      .ki_per_hit = 5,
      .target = SW_TARGET_MONSTER,
      .target_health = 5000,
      .n_targets = 1,
      .targets_die = TRUE,
      .hurts_per_minute = 15,
      .hurt_damage = 40,
      .spending = SW_SPEND_EVENLY } },
  { "ki",
    N_ ("Ki training"),
    { .attack = SW_ATTACK_KI,
      .hits_per_minute = 15,
      .release = 50,
      .extra_damage = 5,
      .ki_per_hit = 20,
      .target = SW_TARGET_MONSTER,
      .target_health = 75,
      .n_targets = 3,
      .targets_die = TRUE,
      .spending = SW_SPEND_ON_MAIN_STAT } },
  { NULL },
};

typedef struct
{
  SwTrainee trainee;
  SwPlay *play;
  guint next_quest;
  double quest_due; /* in milliseconds */
} Session;

double
sw_routine_get_pace (const SwRoutine *self)
{
  return self->pace > 0 ? self->pace : 1;
}

SwCharacter
sw_routine_make_character (const SwRoutine *self, const SwSettings *settings)
{
  const SwRace *race = sw_settings_find_race (settings, self->race);
  const SwClass *class;
  SwCharacter character;

  if (race == NULL)
    race = g_ptr_array_index (settings->races, 0);
  class = sw_race_find_class (race, self->class);
  sw_character_init (&character, settings, race,
                     class != NULL ? class : &g_array_index (race->classes, SwClass, 0));
  sw_character_set_level (&character, (int) self->level);

  return character;
}

static void
finish_quest (Session *self)
{
  SwTrainee *trainee = &self->trainee;
  const GPtrArray *quests = sw_story_get_quests (self->play->story);
  const SwQuest *quest = self->next_quest < quests->len ? quests->pdata[self->next_quest] : NULL;
  g_autoptr (GArray) events = NULL;

  if (quest == NULL || quest->saga == NULL)
    {
      self->quest_due = INFINITY;
      return;
    }

  /* A quest that is still locked is tried again in a minute. */
  self->quest_due = (double) trainee->exercise.now + SW_MINUTE;
  if (sw_quest_get_least_level (quest) > trainee->level)
    return;

  events = sw_play_preview_rewards (self->play, quest);
  for (guint i = 0; i < events->len; i++)
    {
      const SwEvent *event = &g_array_index (events, SwEvent, i);
      double tp = event->kind == SW_EVENT_PAID_TP       ? event->amount
                  : event->kind == SW_EVENT_PAID_POINTS ? event->total
                                                        : 0;

      if (event->kind == SW_EVENT_PAID_POINTS)
        trainee->character->points = sw_truncate (trainee->character->points + event->amount);
      sw_character_add_tp (trainee->character, tp);
      trainee->quest_tp += tp;
    }

  self->next_quest++;
  self->quest_due = (double) trainee->exercise.now + SW_HOUR *
                                                         sw_routine_get_pace (trainee->routine) /
                                                         trainee->routine->quests_per_hour;
}

static void
take_sample (const SwTrainee *self, SwGrowthCurve *curve, guint index)
{
  double per_point;

  curve->levels[index] = self->level;
  curve->damage[index] = self->damage;
  for (guint i = 0; i < SW_N_STATS; i++)
    curve->stats[i][index] = self->character->stats[i];

  per_point = (self->level - curve->levels[0]) / (double) MAX (1, self->known_points);
  curve->gains[SW_GAIN_PRACTICE][index] = (double) self->character->practised * per_point;
  curve->gains[SW_GAIN_PURCHASES][index] =
      ((double) self->bought - self->bought_by_quests) * per_point;
  curve->gains[SW_GAIN_QUESTS][index] = self->bought_by_quests * per_point;
}

SwGrowthCurve *
sw_routine_play (const SwRoutine *self,
                 const SwStory *story,
                 const SwSettings *settings,
                 GCancellable *cancellable)
{
  g_autoptr (SwGrowthCurve) curve = g_new0 (SwGrowthCurve, 1);
  g_autoptr (SwPlay) play = sw_play_new (story, 0);
  double pace = sw_routine_get_pace (self);
  Session session = {
    .play = play,
    .quest_due =
        self->quests_per_hour > 0 ? SW_HOUR * pace / self->quests_per_hour : (double) INFINITY,
  };

  curve->milestones = g_array_new (FALSE, FALSE, sizeof (SwMilestone));
  play->settings = settings;
  play->character = sw_routine_make_character (self, settings);
  sw_trainee_init (&session.trainee, self, play, curve->milestones);

  for (guint i = 0; i < SW_N_SAMPLES; i++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      curve->hours[i] = self->hours * i / (SW_N_SAMPLES - 1);
      while (session.trainee.next_hit <= curve->hours[i] * pace * SW_HOUR)
        {
          sw_trainee_hit (&session.trainee);
          if ((double) session.trainee.exercise.now >= session.quest_due)
            finish_quest (&session);
          sw_trainee_shop (&session.trainee);
        }
      take_sample (&session.trainee, curve, i);
    }

  curve->n_awards = play->practice.n_awards;
  curve->practised = play->character.practised;
  for (guint i = 0; i < SW_N_STATS; i++)
    curve->capped_share[i] =
        play->practice.n_credits[i] > 0
            ? (double) play->practice.n_capped[i] / (double) play->practice.n_credits[i]
            : (double) NAN;

  return g_steal_pointer (&curve);
}

double
sw_milestones_find_level (const GArray *milestones, int level)
{
  for (guint i = 0; i < milestones->len; i++)
    if (g_array_index (milestones, SwMilestone, i).level >= level)
      return g_array_index (milestones, SwMilestone, i).hours;

  return NAN;
}

void
sw_growth_curve_free (SwGrowthCurve *self)
{
  g_array_unref (self->milestones);
  g_free (self);
}
