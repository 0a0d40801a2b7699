/* What each of Tycoon's buttons shows of a simulated player, and the move that a click makes. */

#include "config.h"

#include "play/sw-play-menu-private.h"

#include "play/sw-zoo-verbs.h"
#include "tycoon/game/sw-zoo-placeholders.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CHUNKS 4096

typedef struct
{
  const SwZooGame *game;
  const SwZooRules *rules;
  const SwKeeper *keeper;
  SwButtonKind kind;
  const char *argument;
  GPtrArray *elements;
} List;

/* Takes the members of an SwZooMove. */
#define ON_CLICK(element, ...)                                                                     \
  ((element)->action = sw_zoo_move_dup_line (&(const SwZooMove){ __VA_ARGS__ }))

static SwMenuElement *
add (const List *self, const char *target, const char *name)
{
  SwMenuElement *element = sw_menu_element_add (self->elements, target);
  const SwKeeper *keeper = self->keeper;

  sw_menu_element_set (element, "name", name);
  sw_menu_element_set_number (element, "space_used", (double) keeper->space_used);
  sw_menu_element_set_number (element, "space_max",
                              (double) sw_zoo_rules_get_capacity (self->rules, keeper->zoo_level));
  sw_menu_element_set_number (element, "zoo_level", keeper->zoo_level);
  sw_menu_element_set_number (element, "revenue", keeper->rate);
  sw_menu_element_set_number (element, "happiness", sw_keeper_get_happiness (keeper, self->rules));

  return element;
}

static void
set_remaining (const List *self, SwMenuElement *element, gint64 until)
{
  gint64 seconds = (until - self->game->now + 999) / 1000;

  sw_menu_element_set_time (element, "remaining_time", (int) CLAMP (seconds, 0, G_MAXINT));
}

static SwRevenue
get_revenue (const List *self, const SwAnimal *animal)
{
  return sw_animal_get_revenue (animal, self->rules, &self->keeper->boosts,
                                sw_keeper_get_mood (self->keeper, self->rules));
}

static SwMenuElement *
add_animal (const List *self, const SwAnimal *animal)
{
  const SwSpecies *species = animal->species;
  const char *name = animal->name != NULL ? animal->name : species->thing.markup;
  const SwCatalyst *catalyst = sw_keeper_find_catalyst (self->keeper, species);
  SwMenuElement *element = add (self, species->thing.id, name);

  sw_menu_element_set (element, "animal_name", name);
  sw_menu_element_set (element, "animal_id", species->thing.id);
  sw_menu_element_set (element, "rarity", sw_rarities[animal->rarity].value);
  sw_menu_element_set_number (element, "level", animal->level);
  sw_menu_element_set_number (element, "prestige", animal->prestige);
  sw_menu_element_set_number (element, "count",
                              sw_keeper_count_animals (self->keeper, species, SW_ANYWHERE));
  sw_menu_element_set_number (
      element, "progress",
      catalyst != NULL ? sw_zoo_get_percent (catalyst->power, species->power) : 0);
  sw_menu_element_set_number (element, "revenue", get_revenue (self, animal).rate);
  sw_menu_element_set_number (
      element, "happiness",
      sw_animal_get_happiness (animal, sw_keeper_get_mood (self->keeper, self->rules)));
  sw_menu_element_set_number (element, "space_cost", species->space);

  return element;
}

/* A species goes by its own name and rarity, and by the level of its most advanced animal. */
static SwMenuElement *
add_species (const List *self, const SwSpecies *species)
{
  const SwAnimal *best =
      sw_zoo_game_find_animal (self->game, (SwZooRef){ &species->thing }, SW_ANYWHERE);
  SwAnimal shown = { species, .rarity = species->rarity, .level = best != NULL ? best->level : 1,
                     .prestige = best != NULL ? best->prestige : 0 };
  SwMenuElement *element = add_animal (self, &shown);

  if (best == NULL)
    sw_menu_element_set_number (element, "level", 0);

  return element;
}

static void
add_category (const List *self, const SwCategory *category)
{
  SwMenuElement *element = add (self, category->thing.id, category->thing.markup);
  int kills = self->keeper->categories[category->thing.index].kills;

  sw_menu_element_set_number (element, "kills", kills);
  sw_menu_element_set_number (element, "required_kills", category->kills);
  sw_menu_element_set_number (element, "progress", sw_zoo_get_percent (kills, category->kills));
}

/* A view that was opened on nothing is about the first. */
static gconstpointer
get_subject (const List *self, SwThingKind kind)
{
  return *self->argument == '\0' ? sw_zoo_rules_get (self->rules, kind, 0)
                                 : sw_zoo_rules_find (self->rules, kind, self->argument);
}

static void
list_species (const List *self)
{
  SW_FOREACH_THING (SwSpecies, species, self->rules, SW_THING_SPECIES)
    if (self->kind != SW_BUTTON_BESTIARY_SPECIES ||
        sw_keeper_count_animals (self->keeper, species, SW_ANYWHERE) > 0)
      add_species (self, species);
}

static void
list_categories (const List *self)
{
  SW_FOREACH_THING (SwCategory, category, self->rules, SW_THING_CATEGORY)
    add_category (self, category);
}

static void
list_research (const List *self)
{
  const SwThing *category = get_subject (self, SW_THING_CATEGORY);

  for (const SwJsonNode *id =
           sw_tycoon_entry_get_first (category != NULL ? category->entry : NULL, "animals");
       id != NULL; id = id->next)
    {
      const SwSpecies *species =
          id->text != NULL ? sw_zoo_rules_find (self->rules, SW_THING_SPECIES, id->text) : NULL;

      if (species != NULL)
        ON_CLICK (add_species (self, species), SW_MOVE_START_CATALYST, { &species->thing });
    }
}

/* The first click selects a parent, and the second pairs it, or lets it go if it is the same. */
static SwZooMove
choose_parent (const List *self, const SwAnimal *animal)
{
  const SwAnimal *first =
      sw_zoo_game_find_animal (self->game, self->keeper->selected, SW_IN_RESERVE);

  if (first == NULL)
    return (SwZooMove){ SW_MOVE_SELECT, sw_animal_get_ref (animal) };

  return first == animal
             ? (SwZooMove){ SW_MOVE_SELECT }
             : (SwZooMove){ SW_MOVE_BREED, self->keeper->selected, sw_animal_get_ref (animal) };
}

/* Returns: what a click on @animal does; no move if this list leaves it out. */
static SwZooMove
get_animal_move (const List *self, const SwAnimal *animal)
{
  SwZooRef ref = sw_animal_get_ref (animal);
  gboolean is_spare = sw_animal_is (animal, SW_IN_RESERVE);
  gboolean is_ripe =
      animal->level >= self->rules->max_level && animal->prestige < self->rules->max_prestige;

  switch (self->kind)
    {
    case SW_BUTTON_PLACED:
      return (SwZooMove){ animal->position != NULL ? SW_MOVE_UNPLACE : SW_MOVE_NONE, ref };
    case SW_BUTTON_SPECIES_LEVEL:
      return (SwZooMove){ animal->species == get_subject (self, SW_THING_SPECIES) ? SW_MOVE_SELECT
                                                                                  : SW_MOVE_NONE,
                          ref };
    case SW_BUTTON_MOUNT:
      return (SwZooMove){ animal->species->is_mountable ? SW_MOVE_MOUNT : SW_MOVE_NONE, ref };
    case SW_BUTTON_PRESTIGE:
      return (SwZooMove){ is_ripe ? SW_MOVE_PRESTIGE : SW_MOVE_NONE, ref };
    case SW_BUTTON_EXPEDITION_START:
      return (SwZooMove){ is_spare ? SW_MOVE_SEND : SW_MOVE_NONE, ref };
    case SW_BUTTON_MARKET_SELL:
      return (SwZooMove){ is_spare ? SW_MOVE_SELL : SW_MOVE_NONE, ref,
                          .amount = fmin (round (3600 * get_revenue (self, animal).rate), 1e15) };
    default:
      return is_spare ? choose_parent (self, animal) : (SwZooMove){ SW_MOVE_NONE };
    }
}

static void
list_animals (const List *self)
{
  SW_FOREACH_ANIMAL (animal, self->keeper)
    {
      SwZooMove move = get_animal_move (self, animal);
      SwMenuElement *element = move.kind != SW_MOVE_NONE ? add_animal (self, animal) : NULL;

      if (element != NULL)
        element->action = sw_zoo_move_dup_line (&move);
      if (move.kind == SW_MOVE_SELL)
        sw_menu_element_set_number (element, "cost", move.amount);
    }
}

/* Returns: (nullable): the selected animal, else one from the reserve, if possible one that fits.
 */
static const SwAnimal *
find_newcomer (const List *self, const SwZooPosition *position)
{
  const SwAnimal *found =
      sw_zoo_game_find_animal (self->game, self->keeper->selected, SW_IN_RESERVE);

  if (found != NULL)
    return found;

  SW_FOREACH_ANIMAL (animal, self->keeper)
    if (sw_animal_is (animal, SW_IN_RESERVE) &&
        (found == NULL || found->species->space > position->max_space))
      found = animal;

  return found;
}

static void
list_positions (const List *self)
{
  SW_FOREACH_THING (SwZooPosition, position, self->rules, SW_THING_POSITION)
    {
      SwMenuElement *element = add (self, NULL, position->thing.markup);
      const SwAnimal *occupant = sw_keeper_get_occupant (self->keeper, position);
      const SwAnimal *newcomer = find_newcomer (self, position);

      sw_menu_element_set (element, "animal_name",
                           occupant != NULL ? occupant->species->thing.markup : _ ("Free"));
      sw_menu_element_set_number (element, "space_cost", position->max_space);
      if (newcomer != NULL)
        ON_CLICK (element, SW_MOVE_PLACE, sw_animal_get_ref (newcomer), { &position->thing });
    }
}

static void
list_expeditions (const List *self)
{
  for (int slot = 0; slot < self->rules->assumptions.expedition_slots; slot++)
    {
      const SwExpedition *expedition = &self->keeper->expeditions[slot];
      const SwAnimal *animal =
          sw_zoo_game_find_animal (self->game, expedition->animal, SW_ANYWHERE);
      SwMenuElement *element =
          animal != NULL ? add_animal (self, animal) : add (self, "", _ ("Free"));

      set_remaining (self, element, expedition->ready);
      if (animal == NULL)
        sw_menu_element_set (element, "animal_name", _ ("Free"));
      else
        {
          g_clear_pointer (&element->target, g_free);
          ON_CLICK (element, SW_MOVE_RETURN, .amount = slot);
        }
    }
}

static void
list_eggs (const List *self)
{
  for (guint i = 0; i < self->keeper->eggs->len; i++)
    {
      const SwEgg *egg = &g_array_index (self->keeper->eggs, SwEgg, i);
      SwMenuElement *element = add_animal (self, &egg->child);

      set_remaining (self, element, egg->ready);
      ON_CLICK (element, SW_MOVE_HATCH, .amount = i);
    }
}

static void
list_chunks (const List *self)
{
  const SwAdventureMap *map = self->keeper->map != NULL
                                  ? self->keeper->map
                                  : sw_zoo_rules_get (self->rules, SW_THING_MAP, 0);

  for (int z = 0;
       map != NULL && map->width > 0 && z < map->height && self->elements->len < MAX_CHUNKS; z++)
    for (int x = 0; x < map->width && self->elements->len < MAX_CHUNKS; x++)
      {
        g_autofree char *name = g_strdup_printf ("%d, %d", x, z);

        ON_CLICK (add (self, NULL, name), SW_MOVE_TRAVEL, .amount = x, .second = z);
      }
}

static void
list_stock (const List *self)
{
  SW_FOREACH_THING (SwShop, shop, self->rules, SW_THING_SHOP)
    {
      SwStock stock;

      sw_zoo_game_get_stock (self->game, shop, &stock);
      for (guint i = 0; i < stock.n_offers; i++)
        {
          const SwZooItem *offer = stock.offers[i];
          SwMenuElement *element;

          if (offer == NULL)
            continue;

          element = add (self, NULL, offer->item->title);
          sw_menu_element_set_number (element, "cost", offer->money);
          sw_menu_element_set_number (element, "count", offer->amount);
          set_remaining (self, element, stock.start + shop->stay);
          ON_CLICK (element, SW_MOVE_BUY, { offer->item });
        }
    }
}

static void
list_market (const List *self)
{
  gboolean wants_own = self->kind == SW_BUTTON_MARKET_MINE;

  for (guint i = 0; i < self->game->listings->len; i++)
    {
      const SwListing *listing = &g_array_index (self->game->listings, SwListing, i);
      SwMenuElement *element;

      if ((self->game->keepers->pdata[listing->seller] == self->keeper) != wants_own)
        continue;

      element = add_animal (self, &listing->animal);
      sw_menu_element_set_number (element, "cost", listing->price);
      ON_CLICK (element, wants_own ? SW_MOVE_WITHDRAW : SW_MOVE_PURCHASE,
                sw_animal_get_ref (&listing->animal));
    }
}

static void
list_ranking (const List *self)
{
  g_autoptr (GPtrArray) ranking = sw_zoo_game_rank (self->game);

  for (guint i = 0; i < ranking->len; i++)
    {
      const SwKeeper *keeper = g_ptr_array_index (ranking, i);
      SwMenuElement *element = add (self, NULL, keeper->name);

      sw_menu_element_set_number (element, "rank", i + 1);
      sw_menu_element_set_number (element, "revenue", keeper->collected);
      sw_menu_element_set_number (element, "count", keeper->animals->len);
      sw_menu_element_set_number (element, "prestige", sw_keeper_sum_prestige (keeper));
    }
}

typedef struct
{
  double cost;
  double reward;
  double count;
  double progress;
} Deal;

static void
add_deal (const List *self, const SwThing *thing, SwZooMoveKind move, Deal deal)
{
  SwMenuElement *element = add (self, NULL, thing->markup);

  sw_menu_element_set_number (element, "cost", deal.cost);
  sw_menu_element_set_number (element, "reward", deal.reward);
  sw_menu_element_set_number (element, "count", deal.count);
  sw_menu_element_set_number (element, "progress", deal.progress);
  ON_CLICK (element, move, { thing });
}

static void
list_staff (const List *self)
{
  SW_FOREACH_THING (SwStaff, staff, self->rules, SW_THING_STAFF)
    {
      gboolean is_hired = self->keeper->wages_due[staff->thing.index] > 0;

      add_deal (self, &staff->thing, SW_MOVE_HIRE,
                (Deal){ staff->cost, 0, is_hired, 100.0 * is_hired });
    }
}

static void
list_decorations (const List *self)
{
  gboolean only_owned = self->kind == SW_BUTTON_DECORATION_PLACED;

  SW_FOREACH_THING (SwDecoration, decoration, self->rules, SW_THING_DECORATION)
    {
      int count = self->keeper->decorations[decoration->thing.index];

      if (count > 0 || !only_owned)
        add_deal (
            self, &decoration->thing, only_owned ? SW_MOVE_UNDECORATE : SW_MOVE_DECORATE,
            (Deal){ decoration->cost, 0, count, sw_zoo_get_percent (count, decoration->most) });
    }
}

static void
list_challenges (const List *self)
{
  SW_FOREACH_THING (SwChallenge, challenge, self->rules, SW_THING_CHALLENGE)
    {
      double progress = sw_zoo_game_get_challenge (self->game, challenge).progress;

      add_deal (self, &challenge->thing, SW_MOVE_CLAIM,
                (Deal){ 0, challenge->reward, progress,
                        sw_zoo_get_percent (progress, challenge->target) });
    }
}

static void
list_contracts (const List *self)
{
  SW_FOREACH_THING (SwContract, contract, self->rules, SW_THING_CONTRACT)
    add_deal (self, &contract->thing, SW_MOVE_DELIVER,
              (Deal){ 0, contract->reward, contract->quantity,
                      sw_zoo_get_percent (sw_zoo_game_count_deliverable (self->game, contract),
                                          contract->quantity) });
}

static guint
count_for_summary (const List *self)
{
  guint n_hired = 0;

  for (guint i = 0; i < sw_zoo_rules_count (self->rules, SW_THING_STAFF); i++)
    n_hired += self->keeper->wages_due[i] > 0;

  if (self->kind == SW_BUTTON_STAFF_INFO)
    return n_hired;

  return self->kind == SW_BUTTON_BREEDING_INFO ? self->keeper->eggs->len
                                               : self->keeper->animals->len;
}

static void
describe (const List *self)
{
  const SwSpecies *species = get_subject (self, SW_THING_SPECIES);
  const SwCategory *category = get_subject (self, SW_THING_CATEGORY);
  const SwThing *map = sw_zoo_rules_get (self->rules, SW_THING_MAP, 0);

  if (self->kind == SW_BUTTON_SPECIES_INFO && species != NULL)
    add_species (self, species);
  else if (self->kind == SW_BUTTON_CATEGORY_INFO && category != NULL)
    add_category (self, category);
  else if (self->kind == SW_BUTTON_ADVENTURE_INFO && map != NULL)
    add (self, NULL, map->markup);
  else if (self->kind == SW_BUTTON_RANKING_SORT)
    ON_CLICK (add (self, NULL, self->keeper->name), SW_MOVE_SORT,
              .amount = (self->game->order + 1) % SW_N_RANK_ORDERS);
  else
    sw_menu_element_set_number (add (self, NULL, self->keeper->name), "count",
                                count_for_summary (self));
}

/* The buttons that are not here show one thing. */
static void (*const lists[SW_N_BUTTONS]) (const List *) = {
  [SW_BUTTON_BESTIARY] = list_species,
  [SW_BUTTON_BESTIARY_PANEL] = list_species,
  [SW_BUTTON_BESTIARY_SPECIES] = list_species,
  [SW_BUTTON_PLACED] = list_animals,
  [SW_BUTTON_SPECIES_LEVEL] = list_animals,
  [SW_BUTTON_MOUNT] = list_animals,
  [SW_BUTTON_PRESTIGE] = list_animals,
  [SW_BUTTON_EXPEDITION_START] = list_animals,
  [SW_BUTTON_MARKET_SELL] = list_animals,
  [SW_BUTTON_BREEDING_PARENT] = list_animals,
  [SW_BUTTON_RESEARCH_CATEGORY] = list_categories,
  [SW_BUTTON_RESEARCH_ANIMAL] = list_research,
  [SW_BUTTON_PLACEMENT_SLOT] = list_positions,
  [SW_BUTTON_EXPEDITION] = list_expeditions,
  [SW_BUTTON_BREEDING_EGG] = list_eggs,
  [SW_BUTTON_ADVENTURE_CHUNK] = list_chunks,
  [SW_BUTTON_SHOP] = list_stock,
  [SW_BUTTON_MARKET] = list_market,
  [SW_BUTTON_MARKET_MINE] = list_market,
  [SW_BUTTON_RANKING] = list_ranking,
  [SW_BUTTON_STAFF] = list_staff,
  [SW_BUTTON_DECORATION] = list_decorations,
  [SW_BUTTON_DECORATION_PLACED] = list_decorations,
  [SW_BUTTON_CHALLENGE] = list_challenges,
  [SW_BUTTON_ANIMAL_CONTRACT] = list_contracts,
};

void
sw_zoo_game_list (const SwZooGame *game,
                  SwButtonKind kind,
                  const char *argument,
                  GPtrArray *elements)
{
  const List self = { game, game->rules, game->keeper, kind, argument, elements };

  (lists[kind] != NULL ? lists[kind] : describe) (&self);
}
