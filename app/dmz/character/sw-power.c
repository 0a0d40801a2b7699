#include "config.h"

#include "dmz/character/sw-power.h"

#include <math.h>

#define STRIKE_SHARE_OF_STRENGTH 0.25
#define DEFENSE_PER_ARMOR 0.5
#define DEFENSE_PER_TOUGHNESS 0.7
#define DEFENSE_PER_POISE 0.12
#define REGENERATION_SECONDS 5
#define LEAST_DEFENSE_SCALE 12

static const SwStat channel_stats[SW_N_CHANNELS] = {
  SW_STAT_STR, SW_STAT_SKP, SW_STAT_RES, SW_STAT_RES, SW_STAT_VIT, SW_STAT_PWR, SW_STAT_ENE,
};

/* One channel's stat with its bonuses, by whether forms multiply them. */
typedef struct
{
  double stat;
  double multiplied;
  double flat;
  double scaling;
} Channel;

void
sw_stance_init (SwStance *self, int release)
{
  *self = (SwStance){
    .release = release,
    .resistance_multiplier = 1,
    .stamina_drain = 1,
    .defense_factor = 1,
    .pools = { 20, 20, 20 },
    .poise = 25,
    .melee = 1,
    .strike = 1,
  };

  for (guint i = 0; i < SW_N_CHANNELS; i++)
    self->multipliers[i] = self->multiplied_bonuses[i].factor = self->flat_bonuses[i].factor = 1;
}

static void
combine (double *multiplier, const SwSettings *settings, double other)
{
  if (settings->gameplay.multipliers_multiply)
    *multiplier *= other;
  else
    *multiplier += other - 1;
}

static double
apply_mastery (const SwForm *form, double multiplier, double mastery)
{
  if (multiplier <= 1 || form->max_mastery <= 0)
    return multiplier;

  return multiplier * (1 + MIN (1, mastery / form->max_mastery) * (form->mastery_multiplier - 1));
}

static double
get_resistance (const SwForm *form)
{
  return (form->multipliers[SW_CHANNEL_DEF] + form->multipliers[SW_CHANNEL_STM]) / 2;
}

void
sw_stance_add_form (SwStance *self, const SwSettings *settings, const SwForm *form, double mastery)
{
  for (guint i = 0; i < SW_N_CHANNELS; i++)
    combine (&self->multipliers[i], settings, apply_mastery (form, form->multipliers[i], mastery));
  combine (&self->resistance_multiplier, settings,
           apply_mastery (form, get_resistance (form), mastery));
  self->stamina_drain *= form->stamina_drain;
}

void
sw_stance_add_ultimate (SwStance *self,
                        const SwSettings *settings,
                        const SwForm *ultimate,
                        const SwForm *best,
                        double best_mastery)
{
  SwStance copied;

  sw_stance_init (&copied, self->release);
  if (best != NULL)
    sw_stance_add_form (&copied, settings, best, best_mastery);

  for (guint i = 0; i < SW_N_CHANNELS; i++)
    combine (&self->multipliers[i], settings, copied.multipliers[i] + ultimate->multipliers[i] - 1);
  combine (&self->resistance_multiplier, settings,
           copied.resistance_multiplier + get_resistance (ultimate) - 1);
  self->stamina_drain *= ultimate->stamina_drain;
}

void
sw_stance_add_buff (SwStance *self, const SwSettings *settings, SwChannel channel, double factor)
{
  if (channel == SW_CHANNEL_DEF)
    self->defense_factor *= MAX (0, 1 + factor);
  else
    combine (&self->multipliers[channel], settings, MAX (0, 1 + factor));
}

double
sw_form_get_mean_multiplier (const SwForm *self, double mastery)
{
  double sum = 0;

  for (guint i = 0; i < SW_N_CHANNELS; i++)
    sum += i != SW_CHANNEL_STM ? apply_mastery (self, self->multipliers[i], mastery) : 0;

  return sum / (SW_N_CHANNELS - 1);
}

void
sw_stance_add_effects (SwStance *self, const SwSettings *settings, double power)
{
  combine (&self->multipliers[SW_CHANNEL_STR], settings, power);
  combine (&self->multipliers[SW_CHANNEL_SKP], settings, power);
  combine (&self->multipliers[SW_CHANNEL_PWR], settings, power);
  combine (&self->multipliers[SW_CHANNEL_DEF], settings, 1 + (power - 1) * 0.5);
}

static double
get_bonus (const SwBonus *bonus, double stat)
{
  return stat * bonus->factor - stat + bonus->sum;
}

static Channel
get_channel (const SwCharacter *character, const SwStance *stance, SwChannel channel)
{
  double stat = character->stats[channel_stats[channel]];

  return (Channel){ stat, stat + get_bonus (&stance->multiplied_bonuses[channel], stat),
                    get_bonus (&stance->flat_bonuses[channel], stat),
                    character->class->scaling[channel] };
}

static double
follow_line (const Channel *self, double multiplier)
{
  return self->multiplied * self->scaling * multiplier + self->flat * self->scaling;
}

/* Each point gives more than the last, until at @knee it gives @top. */
static double
follow_curve (const Channel *self, double multiplier, double top, double knee)
{
  double rise = top - self->scaling;
  double part = MIN (self->multiplied, knee);
  double along;
  double sum;

  if (top <= 0 || knee <= 0 || self->multiplied <= 0)
    return follow_line (self, multiplier);

  along = CLAMP (self->stat / knee, 0, 1);
  sum = self->scaling * part + rise * part * part * part / (3 * knee * knee) +
        top * (self->multiplied - part);

  return sum * multiplier + self->flat * (self->scaling + rise * along * along);
}

static void
compute_pools (SwPower *self,
               const SwCharacter *character,
               const SwStance *stance,
               const double *parts)
{
  Channel vitality = get_channel (character, stance, SW_CHANNEL_VIT);
  float health = (float) follow_curve (&vitality, stance->multipliers[SW_CHANNEL_VIT],
                                       character->class->top_health_scaling,
                                       character->settings->gameplay.health_knee);

  self->pools[SW_POOL_HEALTH] = (float) (stance->pools[SW_POOL_HEALTH] + (double) health);
  self->pools[SW_POOL_KI] = (float) (stance->pools[SW_POOL_KI] + parts[SW_CHANNEL_ENE]);
  self->pools[SW_POOL_STAMINA] = (float) (stance->pools[SW_POOL_STAMINA] + parts[SW_CHANNEL_STM]);

  for (guint pool = 0; pool < SW_N_POOLS; pool++)
    {
      const SwRegeneration *rate = &character->class->regeneration[pool];
      int stat = character->stats[pool == SW_POOL_KI ? SW_STAT_ENE : SW_STAT_VIT];

      self->regeneration[pool] = (rate->base + stat * rate->per_point) / REGENERATION_SECONDS;
    }
}

SwPower
sw_power_compute (const SwCharacter *character, const SwStance *stance)
{
  const SwSettings *settings = character->settings;
  Channel strength = get_channel (character, stance, SW_CHANNEL_STR);
  Channel defense = get_channel (character, stance, SW_CHANNEL_DEF);
  double worn = stance->defense + stance->armor * DEFENSE_PER_ARMOR +
                stance->toughness * DEFENSE_PER_TOUGHNESS;
  double release = stance->release / 100.0;
  double parts[SW_N_CHANNELS];
  double raw;
  SwPower power;

  for (guint i = 0; i < SW_N_CHANNELS; i++)
    {
      Channel channel = get_channel (character, stance, i);

      parts[i] = follow_line (&channel, stance->multipliers[i]);
    }
  compute_pools (&power, character, stance, parts);

  power.melee = stance->melee + parts[SW_CHANNEL_STR] * release;
  power.strike =
      stance->strike +
      (parts[SW_CHANNEL_SKP] + parts[SW_CHANNEL_STR] * STRIKE_SHARE_OF_STRENGTH) * release;
  power.ki_damage = parts[SW_CHANNEL_PWR] * release;
  power.stamina_per_hit = ceil ((stance->melee + follow_line (&strength, 1) * release) *
                                settings->combat.stamina_ratio) *
                          stance->stamina_drain;

  power.defense = (follow_line (&defense, 1) + worn) * release;
  power.flat_defense = (follow_curve (&defense, 1, character->class->top_defense_scaling,
                                      settings->gameplay.defense_knee) +
                        worn) *
                       release;
  power.defense *= stance->defense_factor;
  power.flat_defense *= stance->defense_factor;
  power.poise = (float) (stance->poise + power.defense / DEFENSE_PER_POISE);

  raw = parts[SW_CHANNEL_STR] + parts[SW_CHANNEL_SKP] +
        follow_line (&defense, stance->resistance_multiplier) + parts[SW_CHANNEL_PWR] +
        0.5 * (parts[SW_CHANNEL_VIT] + parts[SW_CHANNEL_ENE]);
  power.battle_power = 1200 * pow (MAX (0, raw) / 100, 1.2) * release;

  return power;
}

double
sw_power_take_hit (const SwCharacter *character, const SwStance *stance, double damage)
{
  const SwGameplay *gameplay = &character->settings->gameplay;
  const SwCombatSettings *combat = &character->settings->combat;
  SwPower power = sw_power_compute (character, stance);
  double multiplier = MAX (1, stance->multipliers[SW_CHANNEL_DEF]);
  double defense = power.defense * multiplier;
  double flat = power.flat_defense * multiplier;
  double top_stat = gameplay->max_value * (gameplay->caps_total_only ? 3.0 : 1.0);
  double scale = top_stat * character->class->scaling[SW_CHANNEL_DEF] * combat->reduction_scale;
  double left = damage - MIN (flat, combat->most_absorbed * damage);
  double softening;

  if (combat->cancels_weak_hits && flat >= combat->cancel_threshold * damage)
    return 0;

  left *= 1 - MIN (defense / (MAX (LEAST_DEFENSE_SCALE, scale) + defense), combat->reduction_cap);
  if (!combat->adapts || flat <= 0 || combat->zero_ratio <= combat->parity_ratio)
    return left;

  softening = combat->parity_value + combat->parity_value /
                                         (combat->zero_ratio - combat->parity_ratio) *
                                         (combat->parity_ratio - damage / flat);

  return left * (1 - CLAMP (softening, 0, combat->adaptive_cap));
}
