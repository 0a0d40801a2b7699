/* Time, and the revenue that it brings.
 *
 * A wait jumps from one alarm to the next: a level or a wage. Sums are settled only there and at
 * moves, never where a wait happens to end, so one long wait gives the very same numbers as many
 * short ones. Eggs, expeditions, merchants and challenges need no alarm: they read the clock. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

#include <math.h>

/* Longer than any wait, and short enough to add to a clock. */
#define MAX_MINUTES 1e12

double
sw_keeper_get_pending (const SwKeeper *self)
{
  return self->pending + self->rate * (double) (self->played - self->pending_since) / 1000;
}

static void
settle (SwKeeper *keeper)
{
  keeper->pending = sw_keeper_get_pending (keeper);
  keeper->pending_since = keeper->played;
}

static gint64
find_next_level (const SwZooRules *rules, const SwAnimal *animal)
{
  int gain = rules->assumptions.xp_per_minute;
  double minutes;

  if (animal->position == NULL || animal->level >= rules->max_level || gain == 0)
    return G_MAXINT64;

  minutes = ceil ((sw_zoo_rules_get_xp_needed (rules, animal->level) - animal->xp) / gain);

  return animal->xp_since + (gint64) MIN (minutes, MAX_MINUTES) * SW_MS_PER_MINUTE;
}

static void
set_alarm (SwZooGame *self)
{
  SwKeeper *keeper = self->keeper;
  gint64 alarm = G_MAXINT64;

  SW_FOREACH_ANIMAL (animal, keeper)
    {
      gint64 level = find_next_level (self->rules, animal);

      alarm = MIN (alarm, level);
    }
  SW_FOREACH_THING (SwStaff, staff, self->rules, SW_THING_STAFF)
    if (keeper->wages_due[staff->thing.index] > 0 && staff->wage > 0)
      alarm = MIN (alarm, keeper->wages_due[staff->thing.index]);

  keeper->next_alarm = alarm;
}

void
sw_zoo_game_reckon (SwZooGame *self)
{
  SwKeeper *keeper = self->keeper;

  settle (keeper);
  keeper->rate = sw_keeper_get_rate_with (keeper, self->rules, &keeper->boosts);
  set_alarm (self);
}

/* Returns: whether anyone left. */
static gboolean
pay_wages (SwZooGame *self)
{
  SwKeeper *keeper = self->keeper;
  gboolean has_lost = FALSE;

  SW_FOREACH_THING (SwStaff, staff, self->rules, SW_THING_STAFF)
    {
      gint64 *due = &keeper->wages_due[staff->thing.index];

      if (*due != keeper->played || staff->wage <= 0)
        continue;

      if (keeper->money >= staff->wage)
        {
          keeper->money -= staff->wage;
          sw_zoo_game_book (self, &staff->thing, 0, staff->wage);
          *due += SW_MS_PER_HOUR;
          continue;
        }

      *due = 0;
      has_lost = TRUE;
      sw_zoo_tell (self, SW_ZOO_DID_QUIT, &staff->thing, .amount = staff->wage,
                   .total = keeper->money);
    }

  return has_lost;
}

static void
ring_alarm (SwZooGame *self)
{
  gboolean has_grown = FALSE;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (find_next_level (self->rules, animal) <= self->keeper->played)
      {
        sw_zoo_game_bank_xp (self, animal, 0);
        has_grown = TRUE;
      }

  if (pay_wages (self))
    sw_zoo_game_sum_boosts (self);
  else if (has_grown)
    sw_zoo_game_reckon (self);
  else
    set_alarm (self);
}

static void
stay_online (SwZooGame *self, gint64 duration)
{
  SwKeeper *keeper = self->keeper;
  gint64 end = keeper->played + duration;

  while (keeper->next_alarm <= end)
    {
      keeper->played = keeper->next_alarm;
      ring_alarm (self);
    }
  keeper->played = end;
  sw_zoo_game_check_fatigue (self);
}

/* However long it was, a wait is told in a line for each thing that it changed. */
static void
stay_online_and_tell (SwZooGame *self, gint64 duration)
{
  const SwKeeper *keeper = self->keeper;
  g_autoptr (GArray) before = g_array_copy (keeper->animals);
  double pending = sw_keeper_get_pending (keeper);
  double money = keeper->money;

  stay_online (self, duration);

  for (guint i = 0; i < before->len; i++)
    {
      const SwAnimal *animal = &g_array_index (keeper->animals, SwAnimal, i);

      if (animal->level > g_array_index (before, SwAnimal, i).level)
        sw_zoo_tell (self, SW_ZOO_DID_LEVEL, &animal->species->thing, .amount = animal->level);
    }
  if (keeper->money < money)
    sw_zoo_tell (self, SW_ZOO_DID_PAY_WAGES, .amount = money - keeper->money);
  if (sw_keeper_get_pending (keeper) > pending)
    sw_zoo_tell (self, SW_ZOO_DID_EARN, .amount = sw_keeper_get_pending (keeper) - pending);
}

static void
catch_up (SwZooGame *self, gint64 duration)
{
  gint64 paid = MIN (duration, self->rules->offline_limit);
  double amount = self->keeper->rate * (double) paid / 1000 * self->rules->offline_rate;

  self->keeper->pending += amount;
  if (amount > 0)
    sw_zoo_tell (self, SW_ZOO_DID_CATCH_UP, .amount = amount, .total = (double) paid);
}

gboolean
sw_zoo_pass_time (SwZooGame *self, const SwZooMove *move)
{
  gint64 duration = (gint64) move->amount;
  gint64 start = self->now;
  SwKeeper *mover = self->keeper;
  GArray *notes = self->notes;

  for (guint i = 0; i < self->keepers->len; i++)
    {
      gboolean is_mover = self->keepers->pdata[i] == mover;
      gboolean is_offline =
          move->kind == SW_MOVE_STOP_SERVER || (move->kind == SW_MOVE_GO_OFFLINE && is_mover);

      self->keeper = self->keepers->pdata[i];
      self->notes = is_mover ? notes : NULL;
      self->now = start;
      if (is_offline)
        sw_zoo_game_leave_map (self, SW_ZOO_DID_LEAVE);

      self->now = start + duration;
      if (is_offline)
        catch_up (self, duration);
      else if (self->notes != NULL)
        stay_online_and_tell (self, duration);
      else
        stay_online (self, duration);
    }
  self->keeper = mover;
  self->notes = notes;

  return TRUE;
}

/* Shares @amount out among the placed animals, by what each earns now. */
static void
book_revenue (SwZooGame *self, double amount)
{
  const SwKeeper *keeper = self->keeper;
  double mood = sw_keeper_get_mood (keeper, self->rules);

  SW_FOREACH_ANIMAL (animal, keeper)
    if (animal->position != NULL)
      {
        double rate = sw_animal_get_revenue (animal, self->rules, &keeper->boosts, mood).rate;

        sw_zoo_game_book (self, &animal->species->thing, rate / keeper->rate * amount, 0);
      }
}

gboolean
sw_zoo_collect (SwZooGame *self, const SwZooMove *move)
{
  SwKeeper *keeper = self->keeper;
  double amount = sw_keeper_get_pending (keeper);

  keeper->pending = 0;
  keeper->pending_since = keeper->played;
  keeper->money += amount;
  keeper->earned += amount;
  keeper->collected += amount;
  keeper->last_collected = self->now;
  if (self->ledger != NULL && keeper->rate > 0)
    book_revenue (self, amount);

  sw_zoo_tell (self, SW_ZOO_DID_COLLECT, .amount = amount, .total = keeper->money);
  sw_zoo_game_advance_goal (self, SW_GOAL_COLLECT, amount);

  return TRUE;
}
