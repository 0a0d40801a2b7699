/* Individuals: owning them, placing them, and their levels. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

gboolean
sw_animal_is (const SwAnimal *self, SwAnimalScope where)
{
  if (where == SW_IN_RESERVE)
    return self->position == NULL && !self->is_away;

  return where == SW_ANYWHERE || self->position != NULL;
}

SwZooRef
sw_animal_get_ref (const SwAnimal *self)
{
  return (SwZooRef){ &self->species->thing, self->number };
}

static gint64
count_minutes (const SwAnimal *self, const SwKeeper *keeper)
{
  return self->position != NULL ? (keeper->played - self->xp_since) / SW_MS_PER_MINUTE : 0;
}

double
sw_animal_get_xp (const SwAnimal *self, const SwKeeper *keeper, const SwZooRules *rules)
{
  if (self->level >= rules->max_level)
    return 0;

  return self->xp + (double) count_minutes (self, keeper) * rules->assumptions.xp_per_minute;
}

int
sw_zoo_game_compare_animals (const SwZooGame *self, const SwAnimal *a, const SwAnimal *b)
{
  double lead;

  if (a->prestige != b->prestige)
    return a->prestige - b->prestige;
  if (a->level != b->level)
    return a->level - b->level;

  lead = sw_animal_get_xp (a, self->keeper, self->rules) -
         sw_animal_get_xp (b, self->keeper, self->rules);

  return (lead > 0) - (lead < 0);
}

SwAnimal *
sw_zoo_game_find_animal (const SwZooGame *self, SwZooRef ref, SwAnimalScope where)
{
  SwAnimal *best = NULL;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (&animal->species->thing == ref.thing && (ref.number == 0 || animal->number == ref.number) &&
        sw_animal_is (animal, where) &&
        (best == NULL || sw_zoo_game_compare_animals (self, animal, best) > 0))
      best = animal;

  return best;
}

SwAnimal *
sw_zoo_game_require_animal (SwZooGame *self, SwZooRef ref, SwAnimalScope where)
{
  SwAnimal *animal = sw_zoo_game_find_animal (self, ref, where);

  if (animal != NULL)
    return animal;

  if (sw_zoo_game_find_animal (self, ref, SW_ANYWHERE) != NULL)
    sw_zoo_refuse (self, where == SW_PLACED ? SW_ZOO_NO_PLACED : SW_ZOO_NO_RESERVE, ref.thing);
  else
    sw_zoo_refuse (self, ref.number > 0 ? SW_ZOO_NO_SUCH_INDIVIDUAL : SW_ZOO_NO_ANIMAL, ref.thing,
                   .amount = ref.number);

  return NULL;
}

int
sw_keeper_count_animals (const SwKeeper *self, const SwSpecies *species, SwAnimalScope where)
{
  int count = 0;

  SW_FOREACH_ANIMAL (animal, self)
    count += (species == NULL || animal->species == species) && sw_animal_is (animal, where);

  return count;
}

int
sw_keeper_count_species (const SwKeeper *self)
{
  int count = 0;

  SW_FOREACH_ANIMAL (animal, self)
    {
      const SwAnimal *first = &g_array_index (self->animals, SwAnimal, 0);

      while (first->species != animal->species)
        first++;
      count += first == animal;
    }

  return count;
}

int
sw_keeper_sum_prestige (const SwKeeper *self)
{
  int sum = 0;

  SW_FOREACH_ANIMAL (animal, self)
    sum += animal->prestige;

  return sum;
}

const SwAnimal *
sw_keeper_get_occupant (const SwKeeper *self, const SwZooPosition *position)
{
  SW_FOREACH_ANIMAL (animal, self)
    if (animal->position == position)
      return animal;

  return NULL;
}

/* Returns: a new individual at level 1, which nobody owns yet. */
SwAnimal
sw_zoo_game_bear (SwZooGame *self, const SwSpecies *species)
{
  return (SwAnimal){ species, ++self->n_born[species->thing.index], species->rarity, .level = 1 };
}

void
sw_zoo_game_adopt (SwZooGame *self, const SwAnimal *animal)
{
  g_array_append_vals (self->keeper->animals, animal, 1);
}

static gboolean
is_same (SwZooRef a, SwZooRef b)
{
  return a.thing == b.thing && a.number == b.number;
}

static void
take_off_position (SwZooGame *self, SwAnimal *animal)
{
  sw_zoo_game_bank_xp (self, animal, 0);
  animal->position = NULL;
  self->keeper->space_used -= animal->species->space;
  sw_zoo_game_reckon (self);
}

/* Takes the individual @ref out of the zoo, wherever it is. */
SwAnimal
sw_zoo_game_release (SwZooGame *self, SwZooRef ref)
{
  SwKeeper *keeper = self->keeper;
  SwAnimal *animal = sw_zoo_game_find_animal (self, ref, SW_ANYWHERE);
  SwAnimal released;

  if (animal->position != NULL)
    take_off_position (self, animal);
  if (is_same (keeper->selected, ref))
    keeper->selected = (SwZooRef){ NULL };
  for (int i = 0; i < self->rules->assumptions.expedition_slots; i++)
    if (is_same (keeper->expeditions[i].animal, ref))
      keeper->expeditions[i] = (SwExpedition){ 0 };
  sw_zoo_game_dismount (self, ref);

  released = *animal;
  g_array_remove_index (keeper->animals,
                        (guint) (animal - &g_array_index (keeper->animals, SwAnimal, 0)));

  return released;
}

/* Adds @more to what the animal has gained by standing there, and turns that into levels. */
void
sw_zoo_game_bank_xp (SwZooGame *self, SwAnimal *animal, double more)
{
  const SwZooRules *rules = self->rules;

  animal->xp = sw_animal_get_xp (animal, self->keeper, rules) + more;
  animal->xp_since += count_minutes (animal, self->keeper) * SW_MS_PER_MINUTE;

  while (animal->level < rules->max_level &&
         animal->xp >= sw_zoo_rules_get_xp_needed (rules, animal->level))
    animal->xp -= sw_zoo_rules_get_xp_needed (rules, animal->level++);
  if (animal->level >= rules->max_level)
    animal->xp = 0;
}

void
sw_zoo_game_give_xp (SwZooGame *self, SwAnimal *animal, double xp)
{
  int level = animal->level;

  sw_zoo_game_bank_xp (self, animal, xp);
  sw_zoo_tell (self, SW_ZOO_DID_GAIN_XP, &animal->species->thing, .amount = xp);
  if (animal->level > level)
    sw_zoo_tell (self, SW_ZOO_DID_LEVEL, &animal->species->thing, .amount = animal->level);
  if (animal->position != NULL)
    sw_zoo_game_reckon (self);
}

gboolean
sw_zoo_give (SwZooGame *self, const SwZooMove *move)
{
  SwAnimal animal = sw_zoo_game_bear (self, (const SwSpecies *) move->subject.thing);

  sw_zoo_game_adopt (self, &animal);
  sw_zoo_tell (self, SW_ZOO_DID_GET_ANIMAL, move->subject.thing);

  return TRUE;
}

void
sw_zoo_game_set_level (SwZooGame *self, SwAnimal *animal, int level)
{
  animal->level = MIN (level, self->rules->max_level);
  animal->xp = 0;
  animal->xp_since = self->keeper->played;
}

gboolean
sw_zoo_train (SwZooGame *self, const SwZooMove *move)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_ANYWHERE);

  if (animal == NULL)
    return FALSE;

  sw_zoo_game_set_level (self, animal, (int) move->amount);
  sw_zoo_game_reckon (self);
  sw_zoo_tell (self, SW_ZOO_DID_LEVEL, move->subject.thing, .amount = animal->level);

  return TRUE;
}

gboolean
sw_zoo_select (SwZooGame *self, const SwZooMove *move)
{
  const SwAnimal *animal = NULL;

  if (move->subject.thing != NULL &&
      (animal = sw_zoo_game_require_animal (self, move->subject, SW_ANYWHERE)) == NULL)
    return FALSE;

  self->keeper->selected = animal != NULL ? sw_animal_get_ref (animal) : (SwZooRef){ NULL };
  sw_zoo_tell (self, animal != NULL ? SW_ZOO_DID_SELECT : SW_ZOO_DID_DESELECT, move->subject.thing);

  return TRUE;
}

static gboolean
check_position (SwZooGame *self, const SwSpecies *species, const SwZooPosition *position)
{
  const SwAnimal *occupant = sw_keeper_get_occupant (self->keeper, position);

  if (occupant != NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_VACANCY, &position->thing, &occupant->species->thing);
  if (species->space > position->max_space)
    return sw_zoo_refuse (self, SW_ZOO_NO_FIT, &species->thing, &position->thing, species->space,
                          position->max_space);
  if (position->zoo_level > self->keeper->zoo_level)
    return sw_zoo_refuse (self, SW_ZOO_NO_ZOO_LEVEL, &position->thing,
                          .amount = position->zoo_level, .total = self->keeper->zoo_level);

  return TRUE;
}

/* When the zoo level is all that keeps an animal from a position, that is the reason. */
static const SwZooPosition *
find_position (SwZooGame *self, const SwSpecies *species)
{
  SwZooNote why = { SW_ZOO_NO_POSITION, &species->thing, .amount = species->space };

  SW_FOREACH_THING (SwZooPosition, position, self->rules, SW_THING_POSITION)
    {
      if (check_position (self, species, position))
        return position;
      if (self->refusal.kind == SW_ZOO_NO_ZOO_LEVEL && why.kind == SW_ZOO_NO_POSITION)
        why = self->refusal;
    }
  self->refusal = why;

  return NULL;
}

static gboolean
check_room (SwZooGame *self, const SwSpecies *species)
{
  const SwKeeper *keeper = self->keeper;
  gint64 room = sw_zoo_rules_get_capacity (self->rules, keeper->zoo_level) - keeper->space_used;
  int most = self->rules->max_per_species;

  if (species->zoo_level > keeper->zoo_level)
    return sw_zoo_refuse (self, SW_ZOO_NO_ZOO_LEVEL, &species->thing, .amount = species->zoo_level,
                          .total = keeper->zoo_level);
  if (most > 0 && sw_keeper_count_animals (keeper, species, SW_PLACED) >= most)
    return sw_zoo_refuse (self, SW_ZOO_NO_MORE_OF_SPECIES, &species->thing, .amount = most);
  if (species->space > room)
    return sw_zoo_refuse (self, SW_ZOO_NO_SPACE, &species->thing, .amount = species->space,
                          .total = (double) room);

  return TRUE;
}

gboolean
sw_zoo_place (SwZooGame *self, const SwZooMove *move)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_IN_RESERVE);
  const SwZooPosition *position = (const SwZooPosition *) move->other.thing;
  SwKeeper *keeper = self->keeper;

  if (animal == NULL || !check_room (self, animal->species))
    return FALSE;
  if (position != NULL ? !check_position (self, animal->species, position)
                       : (position = find_position (self, animal->species)) == NULL)
    return FALSE;

  animal->position = position;
  animal->xp_since = keeper->played;
  keeper->space_used += animal->species->space;
  if (is_same (keeper->selected, sw_animal_get_ref (animal)))
    keeper->selected = (SwZooRef){ NULL };
  sw_zoo_game_reckon (self);

  sw_zoo_tell (self, SW_ZOO_DID_PLACE, move->subject.thing, &position->thing,
               (double) keeper->space_used,
               (double) sw_zoo_rules_get_capacity (self->rules, keeper->zoo_level));
  sw_zoo_game_advance_goal (self, SW_GOAL_PLACE, 1);

  return TRUE;
}

gboolean
sw_zoo_unplace (SwZooGame *self, const SwZooMove *move)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_PLACED);

  if (animal == NULL)
    return FALSE;

  take_off_position (self, animal);
  sw_zoo_tell (self, SW_ZOO_DID_UNPLACE, move->subject.thing);

  return TRUE;
}

gboolean
sw_zoo_treat (SwZooGame *self, const SwZooMove *move)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_PLACED);

  if (animal == NULL)
    return FALSE;

  animal->fed += self->rules->feed_happiness * move->amount;
  sw_zoo_game_reckon (self);
  sw_zoo_tell (
      self, SW_ZOO_DID_TREAT, move->subject.thing,
      .amount = sw_animal_get_happiness (animal, sw_keeper_get_mood (self->keeper, self->rules)));

  return TRUE;
}

gboolean
sw_zoo_prestige (SwZooGame *self, const SwZooMove *move)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_ANYWHERE);
  const SwZooRules *rules = self->rules;

  if (animal == NULL)
    return FALSE;

  /* The most advanced of a species may have had its turn. */
  SW_FOREACH_ANIMAL (other, self->keeper)
    if (move->subject.number == 0 && other->species == animal->species &&
        other->level >= rules->max_level && other->prestige < rules->max_prestige)
      animal = other;

  if (animal->prestige >= rules->max_prestige)
    return sw_zoo_refuse (self, SW_ZOO_NO_MORE_PRESTIGE, move->subject.thing,
                          .amount = animal->prestige);
  if (animal->level < rules->max_level)
    return sw_zoo_refuse (self, SW_ZOO_NO_LEVEL, move->subject.thing, .amount = animal->level,
                          .total = rules->max_level);

  animal->prestige++;
  sw_zoo_game_set_level (self, animal, 1);
  sw_zoo_game_reckon (self);
  sw_zoo_tell (self, SW_ZOO_DID_PRESTIGE, move->subject.thing, .amount = animal->prestige);

  return TRUE;
}
