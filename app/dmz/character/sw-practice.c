#include "config.h"

#include "dmz/character/sw-practice.h"

#include <glib/gi18n.h>
#include <math.h>

#define FLAT_REQUIREMENT 100
#define COUNTED_SHARE_OF_HEALTH 0.2
#define LOW_DAMAGE 0.5F

const char *const sw_attack_names[] = { "melee", "infused", "weapon", "strike", "ki", NULL };
const char *const sw_target_kind_names[] = { "monster", "player",  "animal", "villager",
                                             "dummy",   "neutral", NULL };

const char *
sw_attack_get_label (SwAttack attack)
{
  static const char *const labels[SW_N_ATTACKS] = {
    N_ ("Melee"), N_ ("Ki Infusion"), N_ ("Ki weapon"), N_ ("Strike"), N_ ("Ki attack"),
  };

  return _ (labels[attack]);
}

const char *
sw_target_kind_get_label (SwTargetKind kind)
{
  static const char *const labels[SW_N_TARGET_KINDS] = {
    N_ ("Monster"),  N_ ("Player"),       N_ ("Animal"),
    N_ ("Villager"), N_ ("Shadow dummy"), N_ ("Golem or slime"),
  };

  return _ (labels[kind]);
}

SwStat
sw_attack_get_stat (SwAttack attack)
{
  if (attack == SW_ATTACK_MELEE || attack == SW_ATTACK_INFUSED)
    return SW_STAT_STR;

  return attack == SW_ATTACK_STRIKE ? SW_STAT_SKP : SW_STAT_PWR;
}

double
sw_practice_get_required (const SwGrowthSettings *settings, int value)
{
  double stat = MAX (0, value);

  return settings->curve_enabled ? 70 + 2 * stat + floor (pow (stat, 1.35)) : FLAT_REQUIREMENT;
}

static double
get_required (SwPractice *self, const SwCharacter *character, SwStat stat)
{
  if (!character->settings->growth.curve_enabled)
    return FLAT_REQUIREMENT;

  if (self->required[stat] == 0 || self->required_at[stat] != character->stats[stat])
    {
      self->required_at[stat] = character->stats[stat];
      self->required[stat] =
          sw_practice_get_required (&character->settings->growth, character->stats[stat]);
    }

  return self->required[stat];
}

SwHitRating
sw_practice_rate_hit (const SwGrowthSettings *settings, float damage, const SwTarget *target)
{
  SwTargetKind kind = target->kind;
  gboolean is_risky = target->is_angry || kind == SW_TARGET_MONSTER || kind == SW_TARGET_DUMMY ||
                      kind == SW_TARGET_PLAYER;

  return (SwHitRating){
    .counted =
        MIN ((double) damage, MAX (1, (double) target->max_health * COUNTED_SHARE_OF_HEALTH)),
    .low_damage = damage < LOW_DAMAGE ? settings->low_damage_multiplier : 1,
    .kind = kind == SW_TARGET_DUMMY      ? settings->dummy_multiplier
            : kind == SW_TARGET_VILLAGER ? settings->villager_multiplier
            : kind == SW_TARGET_ANIMAL   ? settings->animal_multiplier
                                         : 1,
    .no_risk = is_risky ? 1 : settings->no_risk_multiplier,
  };
}

/* Returns: the place of @id, or the number of targets seen if it is not among them. */
static guint
find_seen (const SwPractice *self, guint64 id)
{
  guint place = self->hints[id % SW_N_REMEMBERED_TARGETS];

  if (place < self->n_seen && self->seen[place].id == id)
    return place;

  place = id > self->highest_id ? self->n_seen : 0;
  while (place < self->n_seen && self->seen[place].id != id)
    place++;

  return place;
}

static void
make_newest (SwPractice *self, guint place)
{
  SwSeenTarget *entry = &self->seen[place];

  if (place == self->newest)
    return;

  self->seen[entry->older].newer = entry->newer;
  self->seen[entry->newer].older = entry->older;
  entry->older = self->newest;
  entry->newer = self->seen[self->newest].newer;
  self->seen[entry->older].newer = self->seen[entry->newer].older = self->newest = place;
}

/* Returns: the target's entry. A new one may take the place of the oldest. */
static SwSeenTarget *
remember (SwPractice *self, guint64 id, gint64 now)
{
  guint place = find_seen (self, id);

  if (place == self->n_seen)
    {
      if (place < SW_N_REMEMBERED_TARGETS)
        self->seen[place].older = self->seen[place].newer = self->n_seen++;
      else
        place = self->seen[self->newest].newer;

      self->seen[place] =
          (SwSeenTarget){ id, now, 0, self->seen[place].older, self->seen[place].newer };
      self->highest_id = MAX (self->highest_id, id);
    }
  self->hints[id % SW_N_REMEMBERED_TARGETS] = place;
  make_newest (self, place);

  return &self->seen[place];
}

static double
count_repeat (const SwExercise *self, const SwTarget *target)
{
  const SwGrowthSettings *settings = &self->character->settings->growth;
  SwSeenTarget *seen = remember (self->practice, target->id, self->now);

  if (self->now - seen->window_start > (gint64) settings->repeat_window_seconds * 1000)
    {
      seen->window_start = self->now;
      seen->count = 0;
    }
  seen->count++;

  if (settings->repeat_hard_cap > 0 && seen->count > (guint) settings->repeat_hard_cap)
    return settings->repeat_hard_multiplier;
  if (settings->repeat_soft_cap > 0 && seen->count > (guint) settings->repeat_soft_cap)
    return settings->repeat_soft_multiplier;

  return 1;
}

static gboolean
is_positive (double xp)
{
  return isfinite (xp) && xp > 0;
}

static void
add_credit (const SwExercise *self, SwCredit *credit, double xp)
{
  SwPractice *practice = self->practice;
  SwCharacter *character = self->character;
  SwStat stat = credit->stat;
  double *bar = &practice->xp[stat];

  credit->offered = xp * character->settings->growth.stat_multipliers[stat];
  if (!is_positive (credit->offered))
    return;

  credit->required = get_required (practice, character, stat);
  credit->credited = MIN (credit->offered, credit->required * SW_AWARD_CAP);
  practice->n_credits[stat]++;
  practice->n_capped[stat] += credit->credited < credit->offered;
  practice->credited[stat] += credit->credited;
  *bar += credit->credited;

  credit->rose = *bar >= credit->required && sw_character_get_room (character, stat) > 0;
  if (credit->rose || *bar > credit->required)
    *bar = 0;
  character->stats[stat] += credit->rose;
  character->practised += credit->rose;

  if (self->credits != NULL)
    g_array_append_vals (self->credits, credit, 1);
}

/* @target: (nullable) */
static void
award (const SwExercise *self, SwStat stat, double base, const SwTarget *target)
{
  static const SwStat partners[SW_N_STATS] = {
    SW_STAT_SKP, SW_STAT_STR, SW_STAT_VIT, SW_STAT_RES, SW_STAT_ENE, SW_STAT_PWR,
  };
  const SwGrowthSettings *settings = &self->character->settings->growth;
  gboolean links_stats = self->character->settings->rules->links_stats;
  gboolean trains_own = !self->practice->off[stat];
  gboolean trains_partner =
      links_stats && settings->linked_share > 0 && !self->practice->off[partners[stat]];
  SwCredit credit = { stat, base, .repeat = 1, .share = 1 };
  double xp;

  if (!settings->enabled || !is_positive (base) || self->practice->mode >= SW_MODE_CREATIVE ||
      !(trains_own || trains_partner))
    return;

  self->practice->n_awards++;
  if (target != NULL)
    credit.repeat = count_repeat (self, target);
  xp = links_stats ? base * settings->multiplier * credit.repeat
                   : base * credit.repeat * settings->multiplier;

  if (trains_own)
    add_credit (self, &credit, xp);

  credit.stat = partners[stat];
  credit.is_linked = TRUE;
  credit.share = settings->linked_share;
  if (trains_partner)
    add_credit (self, &credit, xp * credit.share);
}

static double
get_base_xp (const SwExercise *self, float damage, const SwTarget *target)
{
  SwHitRating rating = sw_practice_rate_hit (&self->character->settings->growth, damage, target);

  return rating.counted * (rating.low_damage * rating.kind * rating.no_risk);
}

void
sw_exercise_hit (const SwExercise *self, SwAttack attack, float damage, const SwTarget *target)
{
  double xp = get_base_xp (self, damage, target);

  award (self, sw_attack_get_stat (attack), xp, target);
  if (attack == SW_ATTACK_INFUSED)
    award (self, SW_STAT_PWR, xp * self->character->settings->growth.infusion_share, target);
}

void
sw_exercise_hurt (const SwExercise *self, float damage, const SwTarget *attacker)
{
  award (self, SW_STAT_VIT, get_base_xp (self, damage, attacker), attacker);
}

void
sw_exercise_spend (const SwExercise *self, SwPool pool, float amount)
{
  const SwGrowthSettings *settings = &self->character->settings->growth;

  if (pool == SW_POOL_STAMINA)
    award (self, SW_STAT_RES, (double) amount * settings->stamina_ratio, NULL);
  else
    award (self, SW_STAT_ENE, (double) amount * settings->ki_ratio, NULL);
}
