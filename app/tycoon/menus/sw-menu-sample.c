/* A made-up player's zoo, as the lists of a menu show it. */

#include "config.h"

#include "tycoon/menus/sw-menu-sample-private.h"
#include "tycoon/menus/sw-menu.h"
#include "tycoon/pages/sw-tycoon-figures.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_EXPEDITION_SLOTS 3
#define MAX_CHUNKS_ACROSS 32

/* How much of each thing an empty, a typical and an overflowing zoo has. */
static const struct
{
  guint n_animals;
  guint n_players;
  guint n_listings;
  guint n_eggs;
  guint n_expeditions;
  double share; /* of what can be unlocked, hired or bought */
  int zoo_level;
} amounts[SW_N_SAMPLE_SIZES] = {
  { 0, 0, 0, 0, 0, 0, 1 },
  { 14, 10, 8, 2, 2, 0.5, 5 },
  { 150, 100, 100, 60, N_EXPEDITION_SLOTS, 1, 100 },
};

#define FOREACH_ENTRY(entry, self, kind)                                                           \
  for (guint index = 0; index < sw_tycoon_get_kind ((self)->zoo, (kind))->len; index++)            \
    for (const SwTycoonEntry *(entry) = sw_tycoon_get_kind ((self)->zoo, (kind))->pdata[index];    \
         (entry) != NULL; (entry) = NULL)

static const SwSampleAnimal *
get_animal (const SwSample *self, guint index)
{
  return &g_array_index (self->animals, SwSampleAnimal, index % self->animals->len);
}

/* The player has the first ones of each kind. */
static guint
count_reached (const SwSample *self, SwTycoonKind kind)
{
  return (guint) ceil (sw_tycoon_get_kind (self->zoo, kind)->len * amounts[self->size].share);
}

int
sw_sample_count_animals (const SwSample *self, const SwTycoonEntry *species, gboolean only_placed)
{
  int count = 0;

  for (guint i = 0; i < self->animals->len; i++)
    count += (species == NULL || get_animal (self, i)->species == species) &&
             (!only_placed || get_animal (self, i)->is_placed);

  return count;
}

static SwMenuElement *
add_element (const SwSample *self, GPtrArray *elements, const char *target, const char *name)
{
  SwMenuElement *element = sw_menu_element_add (elements, target);

  sw_menu_element_set (element, "name", name);
  sw_menu_element_set_number (element, "space_used", self->space_used);
  sw_menu_element_set_number (element, "space_max", self->space_max);
  sw_menu_element_set_number (element, "zoo_level", self->zoo_level);
  sw_menu_element_set_number (element, "revenue", self->revenue);
  sw_menu_element_set_number (element, "happiness",
                              sw_tycoon_get_number (self->zoo, SW_TYCOON_ECONOMY, "baseHappiness"));

  return element;
}

static SwMenuElement *
add_entry (const SwSample *self, GPtrArray *elements, const SwTycoonEntry *entry)
{
  const char *name = sw_tycoon_entry_get_text (entry, "displayName");
  g_autofree char *title = sw_tycoon_entry_dup_title (entry);

  return add_element (self, elements, entry->id, sw_text_is_blank (name) ? title : name);
}

/* @animal: (nullable): NULL for the first of that species, if the player has any */
static SwMenuElement *
add_species (const SwSample *self,
             GPtrArray *elements,
             const SwTycoonEntry *species,
             const SwSampleAnimal *animal)
{
  SwMenuElement *element = add_entry (self, elements, species);
  SwAnimalFigures figures = sw_tycoon_figure_animal (self->zoo, species);
  int count = sw_sample_count_animals (self, species, FALSE);

  for (guint i = 0; animal == NULL && i < self->animals->len; i++)
    if (get_animal (self, i)->species == species)
      animal = get_animal (self, i);

  sw_menu_element_set (element, "animal_name", g_hash_table_lookup (element->tags, "name"));
  sw_menu_element_set (element, "animal_id", species->id);
  sw_menu_element_set (element, "rarity", figures.rarity->value);
  sw_menu_element_set_number (element, "level", animal != NULL ? animal->level : 0);
  sw_menu_element_set_number (element, "prestige", 0);
  sw_menu_element_set_number (element, "count", count);
  sw_menu_element_set_number (element, "progress", count > 0 ? 100 : 0);
  sw_menu_element_set_number (element, "revenue",
                              self->terms.get_revenue (self->terms.data, species));
  sw_menu_element_set_number (element, "space_cost",
                              sw_tycoon_entry_get_number (species, "spaceCost"));

  return element;
}

static SwMenuElement *
add_category (const SwSample *self, GPtrArray *elements, const SwTycoonEntry *category)
{
  SwMenuElement *element = add_entry (self, elements, category);
  double needed = sw_tycoon_entry_get_number (category, "requiredMobKills");
  guint index = 0;
  double kills;

  g_ptr_array_find ((GPtrArray *) sw_tycoon_get_kind (self->zoo, SW_TYCOON_CATEGORY), category,
                    &index);
  kills = index < count_reached (self, SW_TYCOON_CATEGORY) ? needed : 0;

  sw_menu_element_set_number (element, "kills", kills);
  sw_menu_element_set_number (element, "required_kills", needed);
  sw_menu_element_set_number (element, "progress", kills >= needed ? 100 : 0);

  return element;
}

static SwMenuElement *
add_animal (const SwSample *self, GPtrArray *elements, guint index)
{
  return add_species (self, elements, get_animal (self, index)->species, get_animal (self, index));
}

/* A view that was opened on nothing is about the first. */
static const SwTycoonEntry *
choose (const SwSample *self, SwTycoonKind kind, const char *id)
{
  return *id == '\0' ? sw_tycoon_get_first (self->zoo, kind)
                     : sw_tycoon_find_of_kind (self->zoo, kind, id);
}

static gboolean
is_listed (const SwSample *self, const SwSampleAnimal *animal, SwButtonKind kind, const char *id)
{
  if (kind == SW_BUTTON_PLACED)
    return animal->is_placed;
  if (kind == SW_BUTTON_SPECIES_LEVEL)
    return animal->species == choose (self, SW_TYCOON_ANIMAL, id);
  if (kind == SW_BUTTON_MOUNT)
    return sw_tycoon_entry_get_number (animal->species, "isMountable") > 0;
  if (kind == SW_BUTTON_PRESTIGE)
    return animal->level >= sw_tycoon_get_number (self->zoo, SW_TYCOON_ECONOMY, "maxAnimalLevel");

  return !animal->is_placed;
}

static void
list_research (const SwSample *self, const SwTycoonEntry *category, GPtrArray *elements)
{
  for (const SwJsonNode *id = sw_tycoon_entry_get_first (category, "animals"); id != NULL;
       id = id->next)
    {
      const SwTycoonEntry *species =
          id->text != NULL ? sw_tycoon_find_of_kind (self->zoo, SW_TYCOON_ANIMAL, id->text) : NULL;

      if (species != NULL)
        add_species (self, elements, species, NULL);
    }
}

static void
list_positions (const SwSample *self, GPtrArray *elements)
{
  guint next = 0;

  FOREACH_ENTRY (group, self, SW_TYCOON_PLACEMENT_GROUP)
    for (const SwJsonNode *position = sw_tycoon_entry_get_first (group, "positions");
         position != NULL; position = position->next)
      {
        SwMenuElement *element = add_entry (self, elements, group);
        g_autofree char *occupant = NULL;

        while (next < self->animals->len && !get_animal (self, next)->is_placed)
          next++;
        if (next < self->animals->len)
          occupant = sw_tycoon_entry_dup_title (get_animal (self, next++)->species);

        sw_menu_element_set (element, "animal_name", occupant != NULL ? occupant : _ ("Free"));
        sw_menu_element_set_number (element, "space_cost",
                                    sw_tycoon_entry_get_number (group, "maxSpaceCost"));
      }
}

static void
list_expeditions (const SwSample *self, GPtrArray *elements)
{
  for (guint i = 0; i < self->terms.n_expedition_slots; i++)
    {
      gboolean is_away = i < amounts[self->size].n_expeditions && self->animals->len > 0;
      SwMenuElement *element = is_away ? add_animal (self, elements, 2 * i + 1)
                                       : add_element (self, elements, "", _ ("Free"));

      if (is_away)
        g_clear_pointer (&element->target, g_free);
      else
        sw_menu_element_set (element, "animal_name", _ ("Free"));
      sw_menu_element_set_time (element, "remaining_time",
                                is_away ? (int) i * SW_SAMPLE_TIME_STEP : 0);
    }
}

static void
list_chunks (const SwSample *self, GPtrArray *elements)
{
  const SwTycoonEntry *map = sw_tycoon_get_first (self->zoo, SW_TYCOON_ADVENTURE_MAP);
  int width = (int) CLAMP (sw_tycoon_entry_get_number (map, "gridWidth"), 0, MAX_CHUNKS_ACROSS);
  int height = (int) CLAMP (sw_tycoon_entry_get_number (map, "gridHeight"), 0, MAX_CHUNKS_ACROSS);

  for (int i = 0; i < width * height; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d, %d", i % width, i / width);

      add_element (self, elements, NULL, name);
    }
}

static void
list_stock (const SwSample *self, GPtrArray *elements)
{
  const SwTycoonEntry *shop = sw_tycoon_get_first (self->zoo, SW_TYCOON_SHOP);
  double n_offered = sw_tycoon_entry_get_number (shop, "itemsPerRotation");

  for (const SwJsonNode *item = sw_tycoon_entry_get_first (shop, "itemPool");
       item != NULL && elements->len < n_offered; item = item->next)
    {
      g_autofree char *id = g_ascii_strdown (sw_menu_get_text (item, "itemId"), -1);
      g_autofree char *name = sw_text_from_id (id);
      SwMenuElement *element = add_element (self, elements, NULL, name);
      double price = 0;

      sw_json_node_to_double (sw_json_node_get_member (item, "price"), &price);
      sw_menu_element_set_number (element, "cost", price);
      sw_menu_element_set_number (element, "count", sw_menu_get_int (item, "amount", 1));
      sw_menu_element_set_time (element, "remaining_time", 754);
    }
}

static SwMenuElement *
add_priced_animal (const SwSample *self, GPtrArray *elements, guint index)
{
  SwMenuElement *element = add_animal (self, elements, index);

  sw_menu_element_set_number (element, "cost", 250.0 * get_animal (self, index)->level);

  return element;
}

/* Listings and eggs */
static void
list_offers (const SwSample *self, guint count, GPtrArray *elements)
{
  for (guint i = 0; i < count && self->animals->len > 0; i++)
    {
      SwMenuElement *element = add_priced_animal (self, elements, i);

      sw_menu_element_set_time (element, "remaining_time", (int) i * SW_SAMPLE_TIME_STEP);
    }
}

static void
list_ranking (const SwSample *self, GPtrArray *elements)
{
  for (guint rank = 1; rank <= amounts[self->size].n_players; rank++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Player %u"), rank);
      SwMenuElement *element = add_element (self, elements, NULL, name);

      sw_menu_element_set_number (element, "rank", rank);
      sw_menu_element_set_number (element, "revenue", self->revenue * 3 / rank);
      sw_menu_element_set_number (element, "count", ceil (3.0 * self->animals->len / rank));
    }
}

static void
list_definitions (const SwSample *self, SwTycoonKind kind, gboolean only_owned, GPtrArray *elements)
{
  FOREACH_ENTRY (entry, self, kind)
    {
      gboolean is_owned = index < count_reached (self, kind);
      SwMenuElement *element;

      if (only_owned && !is_owned)
        continue;

      element = add_entry (self, elements, entry);
      sw_menu_element_set_number (
          element, "cost",
          sw_tycoon_entry_get_number (entry, kind == SW_TYCOON_STAFF ? "hireCost" : "cost"));
      sw_menu_element_set_number (element, "reward",
                                  sw_tycoon_entry_get_number (entry, "rewardMoney"));
      sw_menu_element_set_number (element, "progress", is_owned ? 100 : 0);
      sw_menu_element_set_number (
          element, "count",
          kind == SW_TYCOON_CONTRACT ? sw_tycoon_entry_get_number (entry, "quantity") : is_owned);
    }
}

static void
describe (const SwSample *self, SwButtonKind kind, const char *argument, GPtrArray *elements)
{
  const SwTycoonEntry *species = choose (self, SW_TYCOON_ANIMAL, argument);
  const SwTycoonEntry *category = choose (self, SW_TYCOON_CATEGORY, argument);
  const SwTycoonEntry *map = sw_tycoon_get_first (self->zoo, SW_TYCOON_ADVENTURE_MAP);
  guint count = kind == SW_BUTTON_STAFF_INFO      ? count_reached (self, SW_TYCOON_STAFF)
                : kind == SW_BUTTON_BREEDING_INFO ? amounts[self->size].n_eggs
                                                  : self->animals->len;

  if (kind == SW_BUTTON_SPECIES_INFO && species != NULL)
    add_species (self, elements, species, NULL);
  else if (kind == SW_BUTTON_CATEGORY_INFO && category != NULL)
    add_category (self, elements, category);
  else if (kind == SW_BUTTON_ADVENTURE_INFO && map != NULL)
    add_entry (self, elements, map);
  else
    sw_menu_element_set_number (add_element (self, elements, NULL, "Player"), "count", count);
}

static void
list (const SwMenuSource *source, SwButtonKind kind, const char *argument, GPtrArray *elements)
{
  const SwSample *self = (const SwSample *) source;

  switch (kind)
    {
    case SW_BUTTON_BESTIARY:
    case SW_BUTTON_BESTIARY_PANEL:
    case SW_BUTTON_BESTIARY_SPECIES:
      FOREACH_ENTRY (species, self, SW_TYCOON_ANIMAL)
        if (kind != SW_BUTTON_BESTIARY_SPECIES ||
            sw_sample_count_animals (self, species, FALSE) > 0)
          add_species (self, elements, species, NULL);
      break;

    case SW_BUTTON_PLACED:
    case SW_BUTTON_SPECIES_LEVEL:
    case SW_BUTTON_MOUNT:
    case SW_BUTTON_PRESTIGE:
    case SW_BUTTON_EXPEDITION_START:
    case SW_BUTTON_BREEDING_PARENT:
      for (guint i = 0; i < self->animals->len; i++)
        if (is_listed (self, get_animal (self, i), kind, argument))
          add_animal (self, elements, i);
      break;
    case SW_BUTTON_MARKET_SELL:
      for (guint i = 0; i < self->animals->len; i++)
        if (is_listed (self, get_animal (self, i), kind, argument))
          add_priced_animal (self, elements, i);
      break;

    case SW_BUTTON_RESEARCH_CATEGORY:
      FOREACH_ENTRY (category, self, SW_TYCOON_CATEGORY)
        add_category (self, elements, category);
      break;
    case SW_BUTTON_RESEARCH_ANIMAL:
      list_research (self, choose (self, SW_TYCOON_CATEGORY, argument), elements);
      break;
    case SW_BUTTON_PLACEMENT_SLOT:
      list_positions (self, elements);
      break;
    case SW_BUTTON_EXPEDITION:
      list_expeditions (self, elements);
      break;
    case SW_BUTTON_ADVENTURE_CHUNK:
      list_chunks (self, elements);
      break;
    case SW_BUTTON_SHOP:
      list_stock (self, elements);
      break;
    case SW_BUTTON_RANKING:
      list_ranking (self, elements);
      break;

    case SW_BUTTON_MARKET:
    case SW_BUTTON_MARKET_MINE:
      list_offers (self, amounts[self->size].n_listings / (kind == SW_BUTTON_MARKET ? 1 : 3),
                   elements);
      break;
    case SW_BUTTON_BREEDING_EGG:
      list_offers (self, amounts[self->size].n_eggs, elements);
      break;

    case SW_BUTTON_ANIMAL_CONTRACT:
      list_definitions (self, SW_TYCOON_CONTRACT, FALSE, elements);
      break;
    case SW_BUTTON_STAFF:
      list_definitions (self, SW_TYCOON_STAFF, FALSE, elements);
      break;
    case SW_BUTTON_CHALLENGE:
      list_definitions (self, SW_TYCOON_CHALLENGE, FALSE, elements);
      break;
    case SW_BUTTON_DECORATION:
    case SW_BUTTON_DECORATION_PLACED:
      list_definitions (self, SW_TYCOON_DECORATION, kind == SW_BUTTON_DECORATION_PLACED, elements);
      break;

    case SW_BUTTON_ZOO_INFO:
    case SW_BUTTON_SPECIES_INFO:
    case SW_BUTTON_CATEGORY_INFO:
    case SW_BUTTON_ADVENTURE_INFO:
    case SW_BUTTON_STAFF_INFO:
    case SW_BUTTON_RANKING_SORT:
    case SW_BUTTON_BREEDING_INFO:
    case SW_BUTTON_PAGER:
    default:
      describe (self, kind, argument, elements);
    }
}

static void
acquire_animals (SwSample *self)
{
  const GPtrArray *all = sw_tycoon_get_kind (self->zoo, SW_TYCOON_ANIMAL);
  guint n_species = MIN (MAX (count_reached (self, SW_TYCOON_ANIMAL), 6), all->len);
  guint n_animals = amounts[self->size].n_animals;
  int top =
      (int) CLAMP (sw_tycoon_get_number (self->zoo, SW_TYCOON_ECONOMY, "maxAnimalLevel"), 1, 1e6);

  for (guint i = 0; n_species > 0 && n_animals > 0 && i < MAX (n_animals, n_species); i++)
    {
      SwSampleAnimal animal = { all->pdata[i % n_species],
                                i % 5 == 4 ? top : 1 + (int) i * 7 % top };
      double space = sw_tycoon_entry_get_number (animal.species, "spaceCost");

      animal.is_placed = i % 2 == 0 && self->space_used + space <= self->space_max;
      if (animal.is_placed)
        {
          self->space_used += space;
          self->revenue += self->terms.get_revenue (self->terms.data, animal.species);
        }
      g_array_append_val (self->animals, animal);
    }
}

static void
free_sample (SwMenuSource *source)
{
  SwSample *self = (SwSample *) source;

  if (self->terms.free_data != NULL)
    self->terms.free_data (self->terms.data);
  g_array_unref (self->animals);
  g_free (self);
}

SwMenuSource *
sw_menu_sample_new_with_terms (const SwTycoon *zoo, SwSampleSize size, SwSampleTerms terms)
{
  SwSample *self = g_new0 (SwSample, 1);

  self->source = (SwMenuSource){ list, sw_sample_dup_placeholder, .free = free_sample };
  self->zoo = zoo;
  self->size = size;
  self->terms = terms;
  self->animals = g_array_new (FALSE, FALSE, sizeof (SwSampleAnimal));
  self->zoo_level = MIN (amounts[size].zoo_level, terms.top_zoo_level);
  self->space_max = terms.get_capacity (terms.data, self->zoo_level);
  acquire_animals (self);

  return &self->source;
}

static double
get_usual_revenue (gpointer zoo, const SwTycoonEntry *species)
{
  return sw_tycoon_figure_animal (zoo, species).revenue;
}

static double
get_usual_capacity (gpointer zoo, int zoo_level)
{
  return sw_tycoon_get_number (zoo, SW_TYCOON_ECONOMY, "baseSpaceCapacity") +
         sw_tycoon_get_number (zoo, SW_TYCOON_ECONOMY, "spacePerZooLevel") * zoo_level;
}

SwMenuSource *
sw_menu_sample_new (const SwTycoon *zoo, SwSampleSize size)
{
  gboolean can_grow =
      !sw_text_is_blank (sw_tycoon_get_text (zoo, SW_TYCOON_ECONOMY, "zooProfessionId"));

  return sw_menu_sample_new_with_terms (zoo, size,
                                        (SwSampleTerms){ get_usual_revenue, get_usual_capacity,
                                                         N_EXPEDITION_SLOTS,
                                                         can_grow ? G_MAXINT : 1, (gpointer) zoo });
}
