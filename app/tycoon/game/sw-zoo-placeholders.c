#include "config.h"

#include "tycoon/game/sw-zoo-placeholders.h"

#include "tycoon/game/sw-zoo-revenue.h"
#include "tycoon/menus/sw-menu.h"

#include <math.h>

#define CHUNK_SIZE 16

typedef struct
{
  const char *name;
  double number;
  const char *text; /* NULL for a number */
} Value;

#define PICK(values, name) pick ((values), G_N_ELEMENTS (values), (name))

static char *
pick (const Value *values, guint n_values, const char *name)
{
  for (guint i = 0; i < n_values; i++)
    if (g_str_equal (values[i].name, name))
      return values[i].text != NULL ? g_strdup (values[i].text)
                                    : sw_text_from_double (values[i].number);

  return NULL;
}

static const char *
spell (gboolean is_true)
{
  return is_true ? "true" : "false";
}

double
sw_zoo_get_percent (double part, double whole)
{
  return whole > 0 ? fmin (100, floor (100 * part / whole + 1e-9)) : 100;
}

static char *
dup_clock (const SwKeeper *keeper, GDateTime *start)
{
  g_autoptr (GDateTime) moment = g_date_time_add (start, keeper->last_collected * 1000);

  return keeper->last_collected >= 0 && moment != NULL ? g_date_time_format (moment, "%H:%M:%S")
                                                       : g_strdup ("");
}

static int
count_unlocked (const SwZooGame *self)
{
  int count = 0;

  for (guint i = 0; i < sw_zoo_rules_count (self->rules, SW_THING_CATEGORY); i++)
    count += self->keeper->categories[i].is_unlocked;

  return count;
}

static int
count_expeditions (const SwZooGame *self, gboolean only_running)
{
  int count = 0;

  for (int i = 0; i < self->rules->assumptions.expedition_slots; i++)
    count += self->keeper->expeditions[i].animal.thing != NULL &&
             (!only_running || self->keeper->expeditions[i].ready > self->now);

  return count;
}

static char *
dup_of_zoo (const SwZooGame *self, const char *name, GDateTime *start)
{
  const SwKeeper *keeper = self->keeper;
  int n_categories = (int) sw_zoo_rules_count (self->rules, SW_THING_CATEGORY);
  int n_placed = sw_keeper_count_animals (keeper, NULL, SW_PLACED);
  g_autofree char *clock = dup_clock (keeper, start);
  char digits[DBL_MAX_10_EXP + 8];
  const Value values[] = {
    { "total_animals", keeper->animals->len },
    { "total_species", sw_keeper_count_species (keeper) },
    { "placed_animals", n_placed },
    { "unplaced_animals", (int) keeper->animals->len - n_placed },
    { "total_revenue", .text = g_ascii_formatd (digits, sizeof digits, "%.2f", keeper->collected) },
    { "total_revenue_raw", floor (keeper->collected * (1 + 1e-12)) },
    { "categories_unlocked", count_unlocked (self) },
    { "categories_total", n_categories },
    { "categories_locked", n_categories - count_unlocked (self) },
    { "milestones_count", 0 },
    { "prestige_total", sw_keeper_sum_prestige (keeper) },
    { "expeditions_active", count_expeditions (self, TRUE) },
    { "expeditions_completed", 0 },
    { "expedition_count", count_expeditions (self, FALSE) },
    { "zoo_visitors", 0 },
    { "active_mount_id", .text = keeper->mount.thing != NULL ? keeper->mount.thing->id : "none" },
    { "last_revenue_collect", .text = clock },
  };

  return PICK (values, name);
}

static char *
dup_of_category (const SwZooGame *self, const SwCategory *category, const char *name)
{
  const SwCategoryState *state = &self->keeper->categories[category->thing.index];
  const Value values[] = {
    { "category_unlocked", .text = spell (state->is_unlocked) },
    { "category_mobs_killed", state->kills },
    { "category_required_kills", category->kills },
    { "category_progress_percent", sw_zoo_get_percent (state->kills, category->kills) },
    { "category_name", .text = category->thing.markup },
  };

  return PICK (values, name);
}

static char *
dup_of_definition (const SwZooGame *self, const SwSpecies *species, const char *name)
{
  const SwRarity *rarity = &sw_rarities[species->rarity];
  g_autofree char *color = g_strdup_printf ("#%06X", rarity->color);
  const Value values[] = {
    { "animal_rarity", .text = rarity->value },
    { "animal_rarity_color", .text = color },
    { "animal_display_name", .text = species->thing.markup },
    { "animal_is_mountable", .text = spell (species->is_mountable) },
    { "animal_mount_speed", species->mount_speed },
    { "animal_fatigue_capacity",
      species->stamina > 0 ? species->stamina : rarity->fatigue_seconds },
    { "animal_max_level", self->rules->max_level },
    { "animal_space_cost", species->space },
    { "animal_revenue_rate", species->revenue },
    { "animal_fusion_level", species->fusion_level },
  };

  return PICK (values, name);
}

static char *
dup_of_owned (const SwZooGame *self, const SwSpecies *species, const char *name)
{
  const SwKeeper *keeper = self->keeper;
  const SwAnimal *best = sw_zoo_game_find_animal (self, (SwZooRef){ &species->thing }, SW_ANYWHERE);
  const SwAnimal *animal = best != NULL ? best : &(const SwAnimal){ species };
  const SwCatalyst *started = sw_keeper_find_catalyst (keeper, species);
  const SwCatalyst *catalyst = started != NULL ? started : &(const SwCatalyst){ species };
  double factor =
      sw_animal_get_revenue (animal, self->rules, &keeper->boosts, 0).factors[SW_FACTOR_PRESTIGE];
  int n_placed = sw_keeper_count_animals (keeper, species, SW_PLACED);
  const Value values[] = {
    { "animal_level", animal->level },
    { "animal_xp", sw_animal_get_xp (animal, keeper, self->rules) },
    { "animal_prestige", animal->prestige },
    { "animal_owned", .text = spell (best != NULL) },
    { "animal_placed", .text = spell (n_placed > 0) },
    { "animal_count", sw_keeper_count_animals (keeper, species, SW_ANYWHERE) },
    { "animal_placed_count", n_placed },
    { "animal_custom_name", .text = animal->name != NULL ? animal->name : "" },
    { "prestige_bonus", round ((factor - 1) * 1e9) / 1e9 },
    { "animal_catalyst_progress",
      started != NULL ? sw_zoo_get_percent (catalyst->power, species->power) : 0 },
    { "animal_catalyst_power", catalyst->power },
    { "animal_catalyst_items", __builtin_popcountll (catalyst->kinds_given) },
  };

  return PICK (values, name);
}

static char *
dup_coordinate (const SwJsonNode *place, const char *axis, int unit)
{
  double value = 0;

  sw_json_node_to_double (sw_json_node_get_member (place, axis), &value);

  return sw_text_from_double (floor (value / unit));
}

/* The files do not tell what biome a position is in. */
static char *
dup_of_placed (const SwZooGame *self, const SwSpecies *species, const char *name)
{
  const SwAnimal *animal = sw_zoo_game_find_animal (self, (SwZooRef){ &species->thing }, SW_PLACED);
  const SwJsonNode *place = animal != NULL ? animal->position->place : NULL;
  g_autofree char *x = dup_coordinate (place, "x", 1);
  g_autofree char *y = dup_coordinate (place, "y", 1);
  g_autofree char *z = dup_coordinate (place, "z", 1);
  g_autofree char *chunk_x = dup_coordinate (place, "x", CHUNK_SIZE);
  g_autofree char *chunk_z = dup_coordinate (place, "z", CHUNK_SIZE);
  g_autofree char *coordinates = g_strjoin (", ", x, y, z, NULL);
  g_autofree char *chunk = g_strjoin (", ", chunk_x, chunk_z, NULL);
  double mood = sw_keeper_get_mood (self->keeper, self->rules);
  const Value values[] = {
    { "placed_happiness",
      animal != NULL ? floor (sw_animal_get_happiness (animal, mood) + 1e-9) : 0 },
    { "placed_biome", .text = animal != NULL ? "unknown" : "" },
    { "placed_world", .text = sw_menu_get_text (place, "world") },
    { "placed_coords", .text = animal != NULL ? coordinates : "" },
    { "placed_chunk", .text = animal != NULL ? chunk : "" },
  };

  return PICK (values, name);
}

static char *
dup_of_expedition (const SwZooGame *self, guint64 slot, const char *name)
{
  const SwExpedition *expedition = slot < (guint64) self->rules->assumptions.expedition_slots
                                       ? &self->keeper->expeditions[slot]
                                       : &(const SwExpedition){ 0 };
  const SwThing *species = expedition->animal.thing;
  double seconds = ceil ((double) MAX (0, expedition->ready - self->now) / 1000);
  const Value values[] = {
    { "expedition_animal", .text = species != NULL ? species->id : "" },
    { "expedition_remaining_seconds", seconds },
    { "expedition_remaining_minutes", floor (seconds / 60) },
    { "expedition_duration_hours", (double) expedition->duration / (double) SW_MS_PER_HOUR },
    { "expedition_ready", .text = spell (species != NULL && seconds == 0) },
  };

  return PICK (values, name);
}

char *
sw_zoo_game_dup_placeholder (const SwZooGame *self,
                             const char *name,
                             const char *argument,
                             GDateTime *start)
{
  const SwCategory *category = sw_zoo_rules_find (self->rules, SW_THING_CATEGORY, argument);
  const SwSpecies *species = sw_zoo_rules_find (self->rules, SW_THING_SPECIES, argument);
  char *value = dup_of_zoo (self, name, start);
  guint64 slot;

  if (value == NULL && category != NULL)
    value = dup_of_category (self, category, name);
  if (value == NULL && species != NULL)
    value = dup_of_definition (self, species, name);
  if (value == NULL && species != NULL)
    value = dup_of_owned (self, species, name);
  if (value == NULL && species != NULL)
    value = dup_of_placed (self, species, name);
  if (value == NULL && g_ascii_string_to_unsigned (argument, 10, 0, G_MAXINT, &slot, NULL))
    value = dup_of_expedition (self, slot, name);

  return value;
}
