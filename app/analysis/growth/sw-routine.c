#include "config.h"

#include "analysis/growth/sw-routine.h"

#include "dmz/character/sw-combat.h"
#include "play/sw-conditions.h"
#include "play/sw-rewards.h"

#include <glib/gi18n.h>
#include <math.h>

#define MS_PER_MINUTE 60000.0
#define MS_PER_HOUR 3600000.0
#define PASSIVE_INTERVAL 5000

const SwRoutinePreset sw_routine_presets[] = {
  { N_ ("Mob grinding"),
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
  { N_ ("Following the story"),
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
  { N_ ("Dummy farming"),
    { .attack = SW_ATTACK_MELEE,
      .hits_per_minute = 90,
      .release = 50,
      .target = SW_TARGET_DUMMY,
      .target_health = 1000,
      .n_targets = 1,
      .spending = SW_SPEND_EVENLY } },
  { N_ ("Boss fights"),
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
  { N_ ("Ki training"),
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
  SwTarget target;
  double health;
} Opponent;

typedef struct
{
  const SwRoutine *routine;
  SwPlay *play;
  SwCharacter *character;
  SwExercise exercise;
  SwGrowthCurve *curve;

  /* What follows from the stats, kept until they change */
  gint64 known_points;
  SwPower power;
  double damage;
  int level;
  int cost;
  int gains[SW_N_TP_SOURCES];

  Opponent opponents[SW_MAX_ROUTINE_TARGETS];
  guint n_opponents;
  guint turn;
  guint64 last_id;
  double stamina;
  double hurts_due;
  gint64 passive_paid_until;

  guint next_quest;
  double quest_due; /* in milliseconds */
  double quest_tp;  /* the part of the character's TP that quests paid */
  gint64 bought;
  double bought_by_quests;
} Session;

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

static SwPower
compute_power (const SwRoutine *self, const SwCharacter *character)
{
  SwStance stance;

  sw_stance_init (&stance, (int) self->release);

  return sw_power_compute (character, &stance);
}

static double
pick_damage (const SwRoutine *self, const SwPower *power)
{
  if (self->attack == SW_ATTACK_STRIKE)
    return power->strike + self->extra_damage;

  return (self->attack == SW_ATTACK_KI ? power->ki_damage : power->melee) + self->extra_damage;
}

double
sw_routine_get_damage (const SwRoutine *self, const SwCharacter *character)
{
  SwPower power = compute_power (self, character);

  return pick_damage (self, &power);
}

static void
follow_stats (Session *self)
{
  const SwSettings *settings = self->character->settings;
  double old_stamina = self->power.pools[SW_POOL_STAMINA];
  const SwBoostContext context = { 0 };
  SwMilestone milestone;
  int kill_tp;

  if (self->known_points == self->character->practised + self->bought)
    return;

  self->known_points = self->character->practised + self->bought;
  self->power = compute_power (self->routine, self->character);
  self->damage = pick_damage (self->routine, &self->power);
  self->stamina += self->power.pools[SW_POOL_STAMINA] - old_stamina;
  self->cost = sw_character_get_cost (self->character);

  kill_tp = sw_settings_get_kill_tp (settings, self->routine->target_health,
                                     self->routine->target == SW_TARGET_DUMMY);
  self->gains[SW_TP_KILL] = sw_character_boost_tp (self->character, SW_TP_KILL, kill_tp, &context);
  self->gains[SW_TP_HIT] = sw_character_boost_tp (self->character, SW_TP_HIT,
                                                  settings->gameplay.base_tp[SW_TP_HIT], &context);
  self->gains[SW_TP_PASSIVE] = sw_character_boost_tp (
      self->character, SW_TP_PASSIVE, settings->gameplay.base_tp[SW_TP_PASSIVE], &context);

  milestone = (SwMilestone){ sw_character_get_level (self->character),
                             (double) self->exercise.now / MS_PER_HOUR };
  if (milestone.level > self->level)
    g_array_append_val (self->curve->milestones, milestone);
  self->level = milestone.level;
}

static void
replace (Session *self, Opponent *opponent)
{
  const SwRoutine *routine = self->routine;

  *opponent = (Opponent){ { ++self->last_id, routine->target, (float) routine->target_health,
                            .is_angry = routine->hurts_per_minute > 0 },
                          routine->target_health };
}

/* Returns: the share of its damage that the attack has the stamina for. */
static double
pay_for_attack (Session *self)
{
  const SwRoutine *routine = self->routine;
  double swing = routine->attack < SW_ATTACK_STRIKE ? self->power.stamina_per_hit : 0;
  double ki = MIN (routine->ki_per_hit, self->power.pools[SW_POOL_KI]);
  double share = sw_stamina_pay_swing (&self->stamina, swing);

  if (swing > 0 && share == 1)
    sw_exercise_spend (&self->exercise, SW_POOL_STAMINA, (float) swing);

  if (routine->stamina_per_hit > 0 && routine->stamina_per_hit <= self->stamina)
    {
      sw_exercise_spend (&self->exercise, SW_POOL_STAMINA, (float) routine->stamina_per_hit);
      self->stamina -= routine->stamina_per_hit;
    }
  if (ki > 0)
    sw_exercise_spend (&self->exercise, SW_POOL_KI, (float) ki);

  return share;
}

static void
fight (Session *self)
{
  const SwRoutine *routine = self->routine;
  Opponent *opponent = &self->opponents[self->turn++ % self->n_opponents];
  double damage = self->damage * pay_for_attack (self);

  sw_exercise_hit (&self->exercise, routine->attack, (float) damage, &opponent->target);
  if (damage >= 1)
    sw_character_add_tp (self->character, self->gains[SW_TP_HIT]);

  self->hurts_due += routine->hurts_per_minute / routine->hits_per_minute;
  while (self->hurts_due >= 1)
    {
      sw_exercise_hurt (&self->exercise, (float) routine->hurt_damage, &opponent->target);
      self->hurts_due--;
    }

  opponent->health -= damage;
  if (routine->targets_die && opponent->health <= 0)
    {
      sw_character_add_tp (self->character, self->gains[SW_TP_KILL]);
      replace (self, opponent);
    }
}

static void
finish_quest (Session *self)
{
  const GPtrArray *quests = sw_story_get_quests (self->play->story);
  const SwQuest *quest = self->next_quest < quests->len ? quests->pdata[self->next_quest] : NULL;
  g_autoptr (GArray) events = NULL;

  if (quest == NULL || quest->saga == NULL)
    {
      self->quest_due = INFINITY;
      return;
    }

  /* A quest that is still locked is tried again in a minute. */
  self->quest_due = (double) self->exercise.now + MS_PER_MINUTE;
  if (sw_quest_get_least_level (quest) > self->level)
    return;

  events = sw_play_preview_rewards (self->play, quest);
  for (guint i = 0; i < events->len; i++)
    {
      const SwEvent *event = &g_array_index (events, SwEvent, i);
      double tp = event->kind == SW_EVENT_PAID_TP       ? event->amount
                  : event->kind == SW_EVENT_PAID_POINTS ? event->total
                                                        : 0;

      if (event->kind == SW_EVENT_PAID_POINTS)
        self->character->points = sw_truncate (self->character->points + event->amount);
      sw_character_add_tp (self->character, tp);
      self->quest_tp += tp;
    }

  self->next_quest++;
  self->quest_due = (double) self->exercise.now + MS_PER_HOUR / self->routine->quests_per_hour;
}

static gboolean
buy_point (Session *self)
{
  SwStat main_stat = sw_attack_get_stat (self->routine->attack);

  if (self->routine->spending == SW_SPEND_ON_MAIN_STAT &&
      sw_character_buy (self->character, main_stat, 1) > 0)
    return TRUE;

  for (guint i = 0; i < SW_N_STATS; i++)
    if (sw_character_buy (self->character, (SwStat) ((self->bought + i) % SW_N_STATS), 1) > 0)
      return TRUE;

  return FALSE;
}

static void
shop (Session *self)
{
  gboolean spends_tp = self->routine->spending != SW_SPEND_NOTHING &&
                       self->character->settings->growth.purchases_enabled;

  while (self->character->points > 0 || (spends_tp && self->character->tp >= self->cost))
    {
      gboolean is_free = self->character->points > 0;
      double from_quests = is_free ? 0 : MIN (self->quest_tp, self->cost);

      if (!buy_point (self))
        return;

      self->bought++;
      self->bought_by_quests += is_free ? 1 : from_quests / MAX (1, self->cost);
      self->quest_tp -= from_quests;
      follow_stats (self);
    }
}

static void
take_turn (Session *self, double interval)
{
  self->stamina = sw_stamina_regain (self->stamina, &self->power, interval / SW_MS_PER_SECOND);
  for (; self->passive_paid_until + PASSIVE_INTERVAL <= self->exercise.now;
       self->passive_paid_until += PASSIVE_INTERVAL)
    sw_character_add_tp (self->character, self->gains[SW_TP_PASSIVE]);

  fight (self);
  follow_stats (self);
  if ((double) self->exercise.now >= self->quest_due)
    finish_quest (self);
  shop (self);
}

static void
take_sample (const Session *self, guint index)
{
  SwGrowthCurve *curve = self->curve;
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
  double interval = MS_PER_MINUTE / self->hits_per_minute;
  double next_hit = interval;
  Session session = {
    .routine = self,
    .play = play,
    .character = &play->character,
    .exercise = { &play->practice, &play->character },
    .curve = curve,
    .known_points = -1,
    .n_opponents = (guint) CLAMP (self->n_targets, 1, SW_MAX_ROUTINE_TARGETS),
    .quest_due =
        self->quests_per_hour > 0 ? MS_PER_HOUR / self->quests_per_hour : (double) INFINITY,
  };

  curve->milestones = g_array_new (FALSE, FALSE, sizeof (SwMilestone));
  play->settings = settings;
  play->character = sw_routine_make_character (self, settings);
  for (guint i = 0; i < session.n_opponents; i++)
    replace (&session, &session.opponents[i]);
  follow_stats (&session);

  for (guint i = 0; i < SW_N_SAMPLES; i++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      curve->hours[i] = self->hours * i / (SW_N_SAMPLES - 1);
      while (next_hit <= curve->hours[i] * MS_PER_HOUR)
        {
          session.exercise.now = (gint64) next_hit;
          take_turn (&session, interval);
          next_hit += interval;
        }
      take_sample (&session, i);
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
sw_growth_curve_find_level (const SwGrowthCurve *self, int level)
{
  for (guint i = 0; i < self->milestones->len; i++)
    if (g_array_index (self->milestones, SwMilestone, i).level >= level)
      return g_array_index (self->milestones, SwMilestone, i).hours;

  return NAN;
}

void
sw_growth_curve_free (SwGrowthCurve *self)
{
  g_array_unref (self->milestones);
  g_free (self);
}
