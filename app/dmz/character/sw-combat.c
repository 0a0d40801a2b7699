#include "config.h"

#include "dmz/character/sw-combat.h"

#include "dmz/character/sw-upkeep.h"

#include <math.h>

/* The game's factors on stamina regeneration */
#define WHILE_SWINGING 0.5
#define WHILE_STANDING 2

/* Enemies' ki skills deal 1.25, 1.5 or 1.75 times their ki damage, at least five seconds apart. */
#define KI_SKILL_FACTOR 1.5
#define KI_SKILL_SECONDS 5

/* That of a Kamehameha, and about that of a strike. */
#define TECHNIQUE_FACTOR 2

/* What a point of strike or ki damage is worth beside one of melee, so that classes compare. */
#define TECHNIQUE_WORTH 0.7

/* An endless fight with a harmless enemy is not easy, nor is a short one with a deadly enemy. */
#define LEAST_FACTOR 0.25

#define USUAL_KI_PER_MELEE 0.95
#define SECONDS_PER_MINUTE 60

/* The run of the mod's own bosses, by the level that their quests ask for. */
static const struct
{
  double level;
  double health;
  double melee;
} usual_bosses[] = {
  { 1, 450, 22 },       { 40, 2600, 150 },      { 200, 6000, 330 },      { 350, 36000, 1650 },
  { 700, 90000, 3700 }, { 1400, 220000, 9000 }, { 2400, 750000, 31000 },
};

static const struct
{
  const char *name;
  double limit;
} ratings[] = {
  [SW_FIGHT_EASIER] = { "easier", 0.4 },
  [SW_FIGHT_USUAL] = { "usual", 2.5 },
  [SW_FIGHT_HARDER] = { "harder", 10 },
  [SW_FIGHT_FAR_BEYOND] = { "far-beyond", INFINITY },
};

/* The fighter in their forms, or out of them. */
typedef struct
{
  const SwFighter *fighter;
  SwStance stance;
  SwPower power;
  double regeneration[SW_N_POOLS]; /* in a second */
  double upkeep[SW_N_POOLS];
  double seconds; /* for which it can be kept up */
} Shape;

/* A whole fight in one shape. */
typedef struct
{
  double hits;
  double seconds;
  double life_lost; /* as a share of the fighter's health, after healing */
  double toughness;
} Bout;

/* The two sides of a usual fight. */
typedef struct
{
  double hits;
  double life_per_blow;
} Par;

double
sw_stamina_pay_swing (double *stamina, double cost)
{
  double share = cost > *stamina ? *stamina / cost : 1;

  *stamina -= MIN (cost, *stamina);

  return share;
}

double
sw_stamina_regain (double stamina, const SwPower *power, double seconds)
{
  return MAX (0, MIN (stamina + power->regeneration[SW_POOL_STAMINA] * seconds,
                      power->pools[SW_POOL_STAMINA]));
}

SwFighter
sw_fighter_make (const SwCharacter *character, int release)
{
  SwFighter self = { .character = *character, .party = 1 };

  sw_stance_init (&self.stance, release);

  return self;
}

double
sw_foe_get_health (const SwFoe *self)
{
  double health = 0;

  for (guint i = 0; i < self->n_forms; i++)
    health += self->forms[i].health;

  return health * self->count;
}

/* Against a saiyan warrior of the default settings, with even stats and half their power. */
static Par
get_par (int level)
{
  guint last = G_N_ELEMENTS (usual_bosses) - 1;
  double health = usual_bosses[last].health * level / usual_bosses[last].level;
  double melee = usual_bosses[last].melee * level / usual_bosses[last].level;

  for (guint i = last; i > 0 && level < usual_bosses[i].level; i--)
    {
      double along =
          (level - usual_bosses[i - 1].level) / (usual_bosses[i].level - usual_bosses[i - 1].level);

      health = usual_bosses[i - 1].health * (1 - along) + usual_bosses[i].health * along;
      melee = usual_bosses[i - 1].melee * (1 - along) + usual_bosses[i].melee * along;
    }

  return (Par){ health / (1 + 0.7 * (level + 9)),
                (melee - 0.12 * (level + 4)) / (20 + 1.8 * (level + 4)) };
}

static void
add_upkeep (Shape *self, const SwForm *form, double mastery)
{
  SwUpkeep upkeep =
      sw_upkeep_compute (&self->fighter->character, form, mastery, self->stance.release);

  for (SwPool pool = 0; pool < SW_N_POOLS; pool++)
    {
      self->upkeep[pool] += upkeep.costs[pool];
      self->regeneration[pool] = MIN (self->regeneration[pool], upkeep.regeneration[pool]);
    }
}

static Shape
take_shape (const SwFighter *fighter, gboolean transformed)
{
  const SwForm *forms[] = { fighter->form, fighter->stack_form };
  const double masteries[] = { fighter->mastery, fighter->stack_mastery };
  Shape self = { .fighter = fighter, .stance = fighter->stance, .seconds = INFINITY };

  for (guint i = 0; transformed && i < G_N_ELEMENTS (forms); i++)
    if (forms[i] != NULL)
      sw_stance_add_form (&self.stance, fighter->character.settings, forms[i], masteries[i]);

  self.power = sw_power_compute (&fighter->character, &self.stance);
  for (SwPool pool = 0; pool < SW_N_POOLS; pool++)
    self.regeneration[pool] = self.power.regeneration[pool];

  for (guint i = 0; transformed && i < G_N_ELEMENTS (forms); i++)
    if (forms[i] != NULL)
      add_upkeep (&self, forms[i], masteries[i]);
  for (SwPool pool = 0; pool < SW_N_POOLS; pool++)
    if (self.upkeep[pool] > self.regeneration[pool])
      self.seconds = MIN (self.seconds,
                          self.power.pools[pool] / (self.upkeep[pool] - self.regeneration[pool]));

  return self;
}

static double
take_hit (const Shape *self, double damage)
{
  return damage > 0 ? sw_power_take_hit (&self->fighter->character, &self->stance, damage) : 0;
}

static double
get_offense (const SwPower *power)
{
  return MAX (power->melee, TECHNIQUE_WORTH * MAX (power->strike, power->ki_damage));
}

/* The game rounds a swing's cost up, so one more point of strength can double it. A player avoids
 * that by releasing a little less, and the cost is therefore taken unrounded. */
static double
get_swing_cost (const Shape *self)
{
  const SwCharacter *character = &self->fighter->character;
  double ratio = character->settings->combat.stamina_ratio;
  SwStance plain = self->stance;

  plain.multipliers[SW_CHANNEL_STR] = 1;

  return ratio > 0 ? MAX (1, sw_power_compute (character, &plain).melee * ratio) *
                         self->stance.stamina_drain
                   : 0;
}

/* A swing without enough stamina deals its share of the damage, so what limits a long fight is
 * the stamina that the whole of @health takes. */
static double
time_win (const Shape *self, double health, double hits, double rest)
{
  const SwFightAssumptions *assumed = &self->fighter->character.settings->fights;
  const SwPower *power = &self->power;
  double techniques = assumed->techniques_per_minute / SECONDS_PER_MINUTE * TECHNIQUE_FACTOR *
                      MAX (power->strike, power->ki_damage) / power->melee;
  double regeneration = self->regeneration[SW_POOL_STAMINA];
  double regained = MAX (0, ceil (regeneration * WHILE_SWINGING) - self->upkeep[SW_POOL_STAMINA]);
  double cost = get_swing_cost (self);
  double lacking = health / power->melee * cost - power->pools[SW_POOL_STAMINA] -
                   rest * ceil (regeneration * WHILE_STANDING);

  return MAX (hits / (assumed->hits_per_second + techniques),
              lacking > 0 ? lacking / (regained + techniques * cost) : 0);
}

static Bout
fight_in (const Shape *self, const SwFoe *foe)
{
  const SwFighter *fighter = self->fighter;
  const SwFightAssumptions *assumed = &fighter->character.settings->fights;
  double party = MAX (1, fighter->party);
  double life = self->power.pools[SW_POOL_HEALTH];
  double healing = self->regeneration[SW_POOL_HEALTH] - self->upkeep[SW_POOL_HEALTH];
  Par par = get_par (sw_character_get_level (&fighter->character));
  double health = 0;
  double harm = 0; /* these two are weighted by the health of each form */
  double threat = 0;
  Bout bout = { 0 };

  for (guint i = 0; i < foe->n_forms; i++)
    {
      const SwFoeForm *form = &foe->forms[i];
      double melee = take_hit (self, form->melee);
      double ki = take_hit (self, form->ki * KI_SKILL_FACTOR);

      health += form->health;
      bout.hits += ceil (form->health / self->power.melee);
      harm += form->health * (melee * assumed->enemy_hits_per_second +
                              ki * assumed->enemy_skills_per_minute / SECONDS_PER_MINUTE);
      threat += form->health * MAX (melee, ki / KI_SKILL_SECONDS);
    }
  if (health <= 0 || foe->count <= 0)
    return (Bout){ 0 };

  harm *= (1 - assumed->avoided_percent / 100) / health / party;
  threat /= health * party;
  health *= foe->count / party;

  bout.hits = ceil (bout.hits * foe->count / party);
  bout.seconds = time_win (self, health, bout.hits, foe->rest_seconds);
  if (harm > healing)
    bout.life_lost = ((harm - healing) * bout.seconds - healing * foe->rest_seconds) / life;
  bout.life_lost = MAX (0, bout.life_lost);
  bout.toughness = health / get_offense (&self->power) / par.hits;
  threat /= life * par.life_per_blow;
  bout.toughness = MAX (bout.toughness * threat, MAX (bout.toughness, threat) * LEAST_FACTOR);

  return bout;
}

static double
blend (double first, double second, double share)
{
  return share > 0 ? first * share + second * (1 - share) : second;
}

SwFight
sw_combat_estimate (const SwFighter *fighter, const SwFoe *foe)
{
  Shape shape = take_shape (fighter, TRUE);
  Bout bout = fight_in (&shape, foe);
  SwFight fight = {
    .life = shape.power.pools[SW_POOL_HEALTH],
    .hit = shape.power.melee,
    .taken = take_hit (&shape, foe->forms[0].melee),
    .ki_taken = take_hit (&shape, foe->forms[0].ki * KI_SKILL_FACTOR),
  };

  /* When the forms give out, the rest is fought without them. */
  if (bout.seconds > shape.seconds)
    {
      Shape base = take_shape (fighter, FALSE);
      Bout rest = fight_in (&base, foe);
      double share = shape.seconds / bout.seconds;

      bout.hits = ceil (blend (bout.hits, rest.hits, share));
      bout.seconds = blend (bout.seconds, rest.seconds, share);
      bout.life_lost = blend (bout.life_lost, rest.life_lost, share);
      bout.toughness = blend (bout.toughness, rest.toughness, share);
    }

  fight.hits = bout.hits;
  fight.hits_to_fall = ceil (fight.life / fight.taken);
  fight.win_seconds = bout.seconds;
  fight.margin = 1 / bout.life_lost;
  fight.last_seconds = isinf (fight.margin)   ? (double) INFINITY
                       : isinf (bout.seconds) ? fight.hits_to_fall
                                              : fight.margin * bout.seconds;
  fight.toughness = bout.toughness;

  return fight;
}

static int
find_level (const SwFighter *fighter, const SwFoe *foe, double margin, double toughness)
{
  int top = fighter->character.settings->gameplay.max_value;
  SwFighter trial = *fighter;
  gint64 low = 1;
  gint64 high = (gint64) top + 1;

  while (low < high)
    {
      gint64 middle = low + (high - low) / 2;
      SwFight fight;

      sw_character_set_level (&trial.character, (int) middle);
      fight = sw_combat_estimate (&trial, foe);
      if (fight.margin >= margin && fight.toughness <= toughness)
        high = middle;
      else
        low = middle + 1;
    }

  return low > top ? 0 : (int) low;
}

int
sw_combat_find_even_level (const SwFighter *fighter, const SwFoe *foe)
{
  return find_level (fighter, foe, 1, INFINITY);
}

int
sw_combat_find_level (const SwFighter *fighter, const SwFoe *foe, double toughness)
{
  return find_level (fighter, foe, 0, toughness);
}

/* To two digits, as an owner would type it. */
static double
round_off (double value)
{
  double unit = pow (10, MAX (0, floor (log10 (MAX (1, value))) - 1));

  return MAX (1, round (value / unit) * unit);
}

SwFoeForm
sw_combat_suggest (const SwFighter *fighter, double toughness)
{
  Shape shape = take_shape (fighter, TRUE);
  Par par = get_par (sw_character_get_level (&fighter->character));
  double taken = par.life_per_blow * sqrt (toughness) * shape.power.pools[SW_POOL_HEALTH];
  double low = taken;
  double high = G_MAXINT;

  while (high - low > 0.5)
    *(take_hit (&shape, (low + high) / 2) < taken ? &low : &high) = (low + high) / 2;

  return (SwFoeForm){ round_off (par.hits * sqrt (toughness) * get_offense (&shape.power)),
                      round_off (low), round_off (low * USUAL_KI_PER_MELEE) };
}

SwFightRating
sw_fight_rate (double toughness)
{
  SwFightRating rating = SW_FIGHT_EASIER;

  while (rating < SW_FIGHT_FAR_BEYOND && toughness > ratings[rating].limit)
    rating++;

  return rating;
}

double
sw_fight_rating_get_limit (SwFightRating rating)
{
  return ratings[rating].limit;
}

gboolean
sw_fight_is_fair (double toughness)
{
  return sw_fight_rate (toughness) != SW_FIGHT_FAR_BEYOND;
}

const char *
sw_fight_rating_get_name (SwFightRating rating)
{
  return ratings[rating].name;
}
