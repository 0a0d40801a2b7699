#include "config.h"

#include "dmz/character/sw-character.h"

#include "core/sw-text.h"

#include <math.h>
#include <string.h>

/* Prices rise in a straight line up to this share of the cap, and more gently after. */
#define KNEE_SHARE 0.05
#define COST_SLOPE 1.25
#define COST_EXPONENT 0.7

static gint64
sum_stats (const int stats[SW_N_STATS])
{
  gint64 total = 0;

  for (guint i = 0; i < SW_N_STATS; i++)
    total += stats[i];

  return total;
}

static gint64
get_cap (const SwCharacter *self)
{
  return (gint64) self->settings->gameplay.max_value * SW_N_STATS;
}

void
sw_character_init (SwCharacter *self,
                   const SwSettings *settings,
                   const SwRace *race,
                   const SwClass *class)
{
  *self = (SwCharacter){
    .settings = settings,
    .race = race,
    .class = class,
    .alignment = SW_TOP_ALIGNMENT,
    .difficulty = SW_DIFFICULTY_NORMAL,
  };
  memcpy (self->stats, class->base_stats, sizeof self->stats);
}

gint64
sw_character_get_total (const SwCharacter *self)
{
  return sum_stats (self->stats);
}

static int
get_level_at (const SwCharacter *self, gint64 total)
{
  gint64 start = sum_stats (self->class->base_stats);
  double share = (double) (MAX (total, start) - start) / (double) MAX (1, get_cap (self) - start);

  return 1 + (int) floor (MIN (share, 1) * (self->settings->gameplay.max_value - 1));
}

int
sw_character_get_level (const SwCharacter *self)
{
  return get_level_at (self, sw_character_get_total (self));
}

gint64
sw_character_get_room (const SwCharacter *self, SwStat stat)
{
  const SwGameplay *gameplay = &self->settings->gameplay;
  gint64 own =
      (gint64) (gameplay->caps_total_only ? G_MAXINT : gameplay->max_value) - self->stats[stat];

  return MAX (0, MIN (own, get_cap (self) - sw_character_get_total (self)));
}

static void
spread_points (SwCharacter *self, gint64 points)
{
  gint64 before = 0;

  /* A stat that is full passes its share on to the next round. */
  while (points > 0 && points != before)
    {
      gint64 share = points / SW_N_STATS;
      gint64 extra = points % SW_N_STATS;

      before = points;
      for (guint i = 0; i < SW_N_STATS; i++)
        {
          gint64 given = MIN (share + (extra > 0), sw_character_get_room (self, i));

          extra -= given > share;
          self->stats[i] += (int) given;
          points -= given;
        }
    }
}

void
sw_character_set_level (SwCharacter *self, int level)
{
  gint64 start = sum_stats (self->class->base_stats);
  gint64 low = start;
  gint64 high = MAX (start, get_cap (self));

  /* The level rounds in floating point, so search rather than solve. */
  while (low < high)
    {
      gint64 middle = low + (high - low) / 2;

      if (get_level_at (self, middle) >= level)
        high = middle;
      else
        low = middle + 1;
    }

  memcpy (self->stats, self->class->base_stats, sizeof self->stats);
  self->practised = 0;
  spread_points (self, low - start);
}

static gint64
get_cost_total (const SwCharacter *self)
{
  gint64 total = sw_character_get_total (self);
  gint64 gained = MAX (0, total - sum_stats (self->class->base_stats));

  if (!self->settings->rules->practice_is_free || self->settings->growth.practice_raises_cost)
    return total;

  return total - MIN (self->practised, gained);
}

static int
get_cost_at (const SwCharacter *self, gint64 total)
{
  const SwGameplay *gameplay = &self->settings->gameplay;
  double surcharge = self->settings->growth.purchase_cost_multiplier;
  double knee = (double) get_cap (self) * KNEE_SHARE;
  double knee_cost = knee * COST_SLOPE;
  double value = (double) total * COST_SLOPE;
  double cost;

  if ((double) total > knee)
    value =
        knee_cost + (knee_cost / COST_EXPONENT) * (pow ((double) total / knee, COST_EXPONENT) - 1);

  cost = sw_truncate ((gameplay->min_tp_cost + value) *
                      (gameplay->tp_cost_multiplier * self->class->tp_cost_multiplier));
  cost -= (double) MAX (0, gameplay->max_tp_discount - total);
  cost = MAX (gameplay->min_tp_cost, cost);

  return sw_truncate (surcharge > 1 ? ceil (cost * surcharge) : cost);
}

int
sw_character_get_cost (const SwCharacter *self)
{
  return get_cost_at (self, get_cost_total (self));
}

double
sw_character_sum_costs (const SwCharacter *self, gint64 skip, gint64 count)
{
  gint64 first = get_cost_total (self) + skip;
  gint64 room = get_cap (self) - sw_character_get_total (self) - skip;
  double sum = 0;

  for (gint64 i = 0; i < MIN (count, room); i++)
    sum += get_cost_at (self, first + i);

  return sum;
}

/* The stat total at which the progression bonus is full. */
static gint64
get_reference_total (const SwCharacter *self)
{
  const SwGameplay *gameplay = &self->settings->gameplay;
  gint64 start = sum_stats (self->class->base_stats);
  double level = MIN (gameplay->max_value, gameplay->progression_reference_level);

  if (!self->settings->rules->progression_by_root)
    return get_cap (self);

  return start + (gint64) sw_round ((level - 1) / (gameplay->max_value - 1) *
                                    (double) (get_cap (self) - start));
}

double
sw_character_get_progression (const SwCharacter *self)
{
  double bonus = self->settings->gameplay.progression_bonus;
  double full_cost = get_cost_at (self, get_reference_total (self));
  double share;

  if (bonus <= 0 || !self->settings->growth.purchases_enabled || full_cost <= 0)
    return 1;

  share = CLAMP (sw_character_get_cost (self) / full_cost, 0, 1);

  return 1 + bonus * (self->settings->rules->progression_by_root ? sqrt (share) : share);
}

static double
get_boost (const SwCharacter *self, SwBoost boost, const SwBoostContext *context)
{
  const SwSettings *settings = self->settings;

  switch (boost)
    {
    case SW_BOOST_CLASS:
      return self->class->tp_gain_multiplier;
    case SW_BOOST_RACIAL_SKILL:
      return settings->racial.enabled && settings->racial.frost_demon_enabled &&
                     sw_text_equal_nocase (self->race->racial_skill, "frostdemon")
                 ? settings->racial.frost_demon_tp_boost
                 : 1;
    case SW_BOOST_TIME_CHAMBER:
      return context->in_time_chamber ? settings->gameplay.time_chamber_boost : 1;
    case SW_BOOST_OTHERWORLD:
      return context->dead_in_otherworld ? MAX (1, settings->gameplay.otherworld_boost) : 1;
    case SW_BOOST_GRAVITY:
      return settings->gameplay.gravity_boost_enabled ? 1 + context->gravity : 1;
    case SW_BOOST_WEIGHTS:
      return 1 + context->weights;
    case SW_BOOST_POTION:
      return 1 + context->potion;
    case SW_BOOST_MUTANT:
      return context->is_mutant ? settings->gameplay.mutant_boost : 1;
    case SW_BOOST_GLOBAL:
      return settings->gameplay.tp_gain_multiplier;
    case SW_BOOST_DIFFICULTY:
      return settings->gameplay.difficulties[self->difficulty].tp;
    default:
      return 1;
    }
}

double
sw_character_get_tp_multiplier (const SwCharacter *self,
                                SwTpSource source,
                                const SwBoostContext *context)
{
  guint boosts = self->settings->gameplay.boosts[source];
  double sum = 1;

  if (boosts == 0)
    return 1;
  if (source != SW_TP_STORY)
    boosts &= ~(1U << SW_BOOST_DIFFICULTY);

  for (guint boost = 0; boost < SW_N_BOOSTS; boost++)
    if (boosts & (1U << boost))
      sum += get_boost (self, boost, context) - 1;

  if (source != SW_TP_TRAINING)
    sum += sw_character_get_progression (self) - 1;

  return MAX (0, sum);
}

int
sw_character_boost_tp (const SwCharacter *self,
                       SwTpSource source,
                       int base,
                       const SwBoostContext *context)
{
  const SwGrowthSettings *growth = &self->settings->growth;
  double multiplier = sw_character_get_tp_multiplier (self, source, context);
  int gain;

  if (growth->enabled && base > 0 && (source == SW_TP_HIT || source == SW_TP_KILL))
    base = growth->combat_tp_multiplier > 0
               ? MAX (1, sw_truncate (sw_round (base * growth->combat_tp_multiplier)))
               : 0;

  gain = sw_truncate (base * multiplier);
  if (source == SW_TP_STORY)
    return gain;
  if (base > 0 && multiplier > 0)
    gain = MAX (1, gain);

  return self->settings->rules->boosts_twice
             ? sw_character_boost_tp (self, SW_TP_STORY, gain, context)
             : gain;
}

int
sw_settings_get_kill_tp (const SwSettings *self, double max_health, gboolean is_dummy)
{
  double health_part = max_health * self->gameplay.tp_per_health;

  return sw_truncate (self->gameplay.base_tp[SW_TP_HIT] +
                      sw_round (is_dummy ? health_part / 2 : health_part));
}

void
sw_character_add_tp (SwCharacter *self, double amount)
{
  double tp = self->tp + amount;

  self->tp = self->settings->rules->tp_is_float ? (double) (float) tp : tp;
}

int
sw_character_buy (SwCharacter *self, SwStat stat, int count)
{
  int wanted = (int) MIN (count, sw_character_get_room (self, stat));
  int gained = MIN (wanted, self->points);
  double price = 0;

  self->points -= gained;
  self->stats[stat] += gained;

  for (; gained < wanted && self->settings->growth.purchases_enabled; gained++)
    {
      int cost = sw_character_get_cost (self);

      if (price + cost > self->tp)
        break;
      price += cost;
      self->stats[stat]++;
    }
  sw_character_add_tp (self, -price);

  return gained;
}

void
sw_character_reset (SwCharacter *self, int percent)
{
  for (guint i = 0; i < SW_N_STATS; i++)
    self->stats[i] = (int) ((gint64) self->stats[i] * percent / 100);
  self->practised = self->practised * percent / 100;
  sw_character_add_tp (self, trunc (self->tp * percent / 100) - self->tp);
}

void
sw_character_relocate (SwCharacter *self)
{
  gint64 refund = 0;

  for (guint i = 0; i < SW_N_STATS; i++)
    refund += MAX (0, (gint64) self->stats[i] - self->class->base_stats[i]);
  if (refund == 0)
    return;

  memcpy (self->stats, self->class->base_stats, sizeof self->stats);
  self->points = (int) MIN (self->points + refund, G_MAXINT);
}
