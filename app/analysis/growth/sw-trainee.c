#include "config.h"

#include "analysis/growth/sw-trainee.h"

#include "dmz/character/sw-combat.h"

#include <math.h>

#define PASSIVE_INTERVAL 5000

/* A server's cap may be billions of points. So a lot has one point for each this many that
 * the player has, and the price hardly moves within it. */
#define LOTS_IN_THE_TOTAL 50000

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

double
sw_trainee_get_hours (const SwTrainee *self)
{
  return (double) self->exercise.now / SW_HOUR / sw_routine_get_pace (self->routine);
}

static void
follow_stats (SwTrainee *self)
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

  milestone =
      (SwMilestone){ sw_character_get_level (self->character), sw_trainee_get_hours (self) };
  if (milestone.level > self->level)
    g_array_append_val (self->milestones, milestone);
  self->level = milestone.level;
}

static void
replace (SwTrainee *self, SwOpponent *opponent)
{
  const SwRoutine *routine = self->routine;

  *opponent = (SwOpponent){ { ++self->last_id, routine->target, (float) routine->target_health,
                              .is_angry = routine->hurts_per_minute > 0 },
                            routine->target_health };
}

/* Returns: the share of its damage that the attack has the stamina for. */
static double
pay_for_attack (SwTrainee *self)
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
earn (SwTrainee *self, SwTpSource source)
{
  sw_character_add_tp (self->character, self->gains[source]);
  self->earned += self->gains[source];
}

static void
fight (SwTrainee *self)
{
  const SwRoutine *routine = self->routine;
  SwOpponent *opponent = &self->opponents[self->turn++ % self->n_opponents];
  double damage = self->damage * pay_for_attack (self);

  sw_exercise_hit (&self->exercise, routine->attack, (float) damage, &opponent->target);
  if (damage >= 1)
    earn (self, SW_TP_HIT);

  self->hurts_due += routine->hurts_per_minute / routine->hits_per_minute;
  while (self->hurts_due >= 1)
    {
      sw_exercise_hurt (&self->exercise, (float) routine->hurt_damage, &opponent->target);
      self->hurts_due--;
    }

  opponent->health -= damage;
  if (routine->targets_die && opponent->health <= 0)
    {
      earn (self, SW_TP_KILL);
      replace (self, opponent);
    }
}

/* Returns: how many points it has bought. */
static int
buy_lot (SwTrainee *self, SwStat stat)
{
  SwCharacter *character = self->character;
  gint64 size = sw_character_get_total (character) / LOTS_IN_THE_TOTAL;
  int count;

  if (size <= 1)
    return sw_character_buy (character, stat, 1);
  if (character->points > 0)
    return sw_character_buy (character, stat, (int) MIN (size, character->points));

  count = (int) fmin ((double) MIN (size, sw_character_get_room (character, stat)),
                      (character->tp - self->savings) / self->cost);
  character->stats[stat] += count;
  sw_character_add_tp (character, -(double) count * self->cost);

  return count;
}

static int
buy_points (SwTrainee *self)
{
  int count = 0;

  for (guint i = 0; i < SW_N_STATS && count == 0; i++)
    if (self->character->stats[i] < self->least[i])
      count = buy_lot (self, i);

  if (count == 0 && self->routine->spending == SW_SPEND_ON_MAIN_STAT)
    count = buy_lot (self, sw_attack_get_stat (self->routine->attack));

  for (guint i = 0; i < SW_N_STATS && count == 0; i++)
    count = buy_lot (self, (SwStat) ((self->n_lots + i) % SW_N_STATS));

  return count;
}

void
sw_trainee_shop (SwTrainee *self)
{
  gboolean spends_tp = self->routine->spending != SW_SPEND_NOTHING &&
                       self->character->settings->growth.purchases_enabled;

  while (self->character->points > 0 ||
         (spends_tp && self->character->tp - self->savings >= self->cost))
    {
      gboolean is_free = self->character->points > 0;
      int count = buy_points (self);
      double from_quests = is_free ? 0 : MIN (self->quest_tp, (double) count * self->cost);

      if (count == 0)
        break;

      self->n_lots++;
      self->bought += count;
      self->bought_by_quests += is_free ? count : from_quests / MAX (1, self->cost);
      self->quest_tp -= from_quests;
      self->cost = sw_character_get_cost (self->character);
    }
  follow_stats (self);
}

static double
get_interval (const SwTrainee *self)
{
  return SW_MINUTE / self->routine->hits_per_minute;
}

void
sw_trainee_init (SwTrainee *self, const SwRoutine *routine, SwPlay *play, GArray *milestones)
{
  *self = (SwTrainee){
    .routine = routine,
    .character = &play->character,
    .exercise = { &play->practice, &play->character },
    .milestones = milestones,
    .known_points = -1,
    .n_opponents = (guint) CLAMP (routine->n_targets, 1, SW_MAX_ROUTINE_TARGETS),
  };

  self->next_hit = get_interval (self);
  for (guint i = 0; i < self->n_opponents; i++)
    replace (self, &self->opponents[i]);
  follow_stats (self);
}

void
sw_trainee_hit (SwTrainee *self)
{
  self->exercise.now = (gint64) self->next_hit;
  self->next_hit += get_interval (self);
  self->stamina =
      sw_stamina_regain (self->stamina, &self->power, get_interval (self) / SW_MS_PER_SECOND);
  for (; self->passive_paid_until + PASSIVE_INTERVAL <= self->exercise.now;
       self->passive_paid_until += PASSIVE_INTERVAL)
    earn (self, SW_TP_PASSIVE);

  fight (self);
  follow_stats (self);
}

/* What overflows a bar is lost, which comes to half an @award for each point. */
static void
add_xp (SwTrainee *self, SwStat stat, double xp, double award)
{
  SwCharacter *character = self->character;
  double *bar = &self->exercise.practice->xp[stat];

  *bar += xp;
  while (sw_character_get_room (character, stat) > 0)
    {
      double required =
          sw_practice_get_required (&character->settings->growth, character->stats[stat]);

      if (*bar < required)
        return;

      *bar = MAX (0, *bar - required - award / 2);
      character->stats[stat]++;
      character->practised++;
    }
  *bar = 0;
}

/* Repeats what has happened since @before and @earned, @times over. */
static void
leap (SwTrainee *self, const SwPractice *before, double earned, double times, double duration)
{
  const SwPractice *practice = self->exercise.practice;

  self->next_hit += duration;
  self->exercise.now += (gint64) duration;
  self->passive_paid_until += (gint64) duration;

  sw_character_add_tp (self->character, floor ((self->earned - earned) * times));
  for (guint i = 0; i < SW_N_STATS; i++)
    if (practice->n_credits[i] > before->n_credits[i])
      {
        double xp = practice->credited[i] - before->credited[i];

        add_xp (self, i, xp * times, xp / (double) (practice->n_credits[i] - before->n_credits[i]));
      }
  sw_trainee_shop (self);
}

void
sw_trainee_train (SwTrainee *self, double duration, double sample)
{
  const SwPractice before = *self->exercise.practice;
  double earned = self->earned;
  double start = (double) self->exercise.now;
  double played = 0;

  do
    {
      sw_trainee_hit (self);
      sw_trainee_shop (self);
      played += get_interval (self);
    }
  while ((double) self->exercise.now - start < MIN (duration, sample));

  if (duration > played)
    leap (self, &before, earned, (duration - played) / played, duration - played);
}
