/* Fusion, breeding and their eggs. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

static void
lay_egg (SwZooGame *self, const SwAnimal *child, const SwZooAction *fusion, gint64 incubation)
{
  SwEgg egg = { *child, fusion, self->now + incubation };

  g_array_append_val (self->keeper->eggs, egg);
  sw_zoo_tell (self, SW_ZOO_DID_LAY_EGG, &child->species->thing, .total = (double) incubation);
}

static void
use_up (SwZooGame *self, const SwAnimal *first, const SwAnimal *second)
{
  const SwZooRef parents[] = { sw_animal_get_ref (first), sw_animal_get_ref (second) };

  for (guint i = 0; i < G_N_ELEMENTS (parents); i++)
    {
      int level = sw_zoo_game_release (self, parents[i]).level;

      sw_zoo_tell (self, SW_ZOO_DID_LOSE_ANIMAL, parents[i].thing, .amount = level);
    }
}

/* Returns: (nullable): another in the reserve that @animal can be fused with. */
static const SwAnimal *
find_twin (const SwKeeper *keeper, const SwAnimal *animal)
{
  if (!sw_animal_is (animal, SW_IN_RESERVE) || animal->level < animal->species->fusion_level)
    return NULL;

  SW_FOREACH_ANIMAL (other, keeper)
    if (other != animal && other->species == animal->species && other->level == animal->level &&
        other->prestige == animal->prestige && sw_animal_is (other, SW_IN_RESERVE))
      return other;

  return NULL;
}

gboolean
sw_zoo_game_fuse (SwZooGame *self, SwZooRef ref, const SwZooAction *action)
{
  const SwSpecies *species = (const SwSpecies *) ref.thing;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    {
      gboolean is_meant =
          animal->species == species && (ref.number == 0 || animal->number == ref.number);
      const SwAnimal *twin = is_meant ? find_twin (self->keeper, animal) : NULL;
      SwAnimal child;

      if (twin == NULL)
        continue;

      child = sw_zoo_game_bear (self, species);
      child.level = animal->level;
      child.prestige = animal->prestige;
      use_up (self, animal, twin);
      lay_egg (self, &child, action, action->duration);
      return TRUE;
    }

  return sw_zoo_refuse (self, SW_ZOO_NO_PAIR, ref.thing,
                        .amount = sw_keeper_count_animals (self->keeper, species, SW_IN_RESERVE),
                        .total = species->fusion_level);
}

gboolean
sw_zoo_fuse (SwZooGame *self, const SwZooMove *move)
{
  const SwZooAction *action =
      sw_zoo_rules_find_action (self->rules, SW_TYCOON_FUSION_ACTION, move->subject.thing);

  return action != NULL ? sw_zoo_game_fuse (self, move->subject, action)
                        : sw_zoo_refuse (self, SW_ZOO_NO_FUSION_ACTION, move->subject.thing);
}

static const SwRecipe *
find_recipe (const SwZooRules *rules, const SwThing *a, const SwThing *b)
{
  SW_FOREACH_THING (SwRecipe, recipe, rules, SW_THING_RECIPE)
    for (guint i = 0; recipe->offspring != NULL && i < 2; i++)
      if (&recipe->parents[i]->thing == a && &recipe->parents[1 - i]->thing == b)
        return recipe;

  return NULL;
}

/* @mate: (nullable): is not chosen again
 * Returns: (nullable): the animal in the reserve that @ref names, else the one of highest level. */
static const SwAnimal *
require_parent (SwZooGame *self, SwZooRef ref, const SwAnimal *mate, const SwRecipe *recipe)
{
  const SwAnimal *best = NULL;

  if (sw_zoo_game_require_animal (self, ref, SW_IN_RESERVE) == NULL)
    return NULL;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (animal != mate && &animal->species->thing == ref.thing &&
        sw_animal_is (animal, SW_IN_RESERVE) && (ref.number == 0 || animal->number == ref.number) &&
        (best == NULL || animal->level > best->level))
      best = animal;

  if (best == NULL)
    sw_zoo_refuse (self, SW_ZOO_NO_RESERVE, ref.thing);
  else if (best->level < recipe->level)
    sw_zoo_refuse (self, SW_ZOO_NO_LEVEL, ref.thing, .amount = best->level, .total = recipe->level);

  return best != NULL && best->level >= recipe->level ? best : NULL;
}

gboolean
sw_zoo_breed (SwZooGame *self, const SwZooMove *move)
{
  const SwRecipe *recipe = find_recipe (self->rules, move->subject.thing, move->other.thing);
  gboolean is_turned = move->other.number > 0; /* one that is named is taken first */
  const SwAnimal *first;
  const SwAnimal *second;
  SwAnimal child;

  if (recipe == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_RECIPE, move->subject.thing, move->other.thing);

  first = require_parent (self, is_turned ? move->other : move->subject, NULL, recipe);
  second = first != NULL
               ? require_parent (self, is_turned ? move->subject : move->other, first, recipe)
               : NULL;
  if (second == NULL || !sw_zoo_game_pay (self, &recipe->thing, recipe->cost))
    return FALSE;

  if (recipe->consumes)
    use_up (self, first, second);
  self->keeper->selected = (SwZooRef){ NULL };
  child = sw_zoo_game_bear (self, recipe->offspring);
  lay_egg (self, &child, NULL, recipe->incubation);
  sw_zoo_game_advance_goal (self, SW_GOAL_BREED, 1);

  return TRUE;
}

static void
hatch (SwZooGame *self, SwEgg *egg)
{
  SwAnimal *child = &egg->child;

  sw_zoo_tell (self, SW_ZOO_DID_HATCH, &child->species->thing, .amount = child->level);

  if (egg->fusion != NULL && sw_zoo_roll (&self->random) < egg->fusion->upgrade_chance &&
      child->rarity + 1 < SW_N_RARITIES)
    {
      child->rarity++;
      sw_zoo_tell (self, SW_ZOO_DID_UPGRADE, &child->species->thing);
    }
  if (egg->fusion != NULL && sw_zoo_roll (&self->random) < egg->fusion->mutation_chance)
    {
      child->is_mutant = TRUE;
      sw_zoo_tell (self, SW_ZOO_DID_MUTATE, &child->species->thing);
    }

  sw_zoo_game_adopt (self, child);
}

gboolean
sw_zoo_hatch (SwZooGame *self, const SwZooMove *move)
{
  GArray *eggs = self->keeper->eggs;
  SwZooNote why = { SW_ZOO_NO_EGG };
  guint n_eggs = eggs->len;
  guint n_kept = 0;

  for (guint i = 0; i < n_eggs; i++)
    {
      SwEgg egg = g_array_index (eggs, SwEgg, i);
      gboolean is_meant = move->amount < 0 || move->amount == i;
      double left = (double) (egg.ready - self->now);

      if (is_meant && left <= 0)
        hatch (self, &egg);
      else
        g_array_index (eggs, SwEgg, n_kept++) = egg;

      if (is_meant && (why.thing == NULL || left < why.total))
        why = (SwZooNote){ SW_ZOO_NO_READY_EGG, &egg.child.species->thing, .total = left };
    }
  g_array_set_size (eggs, n_kept);

  return n_kept < n_eggs || sw_zoo_game_set_refusal (self, &why);
}
