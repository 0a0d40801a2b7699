#include "config.h"

#include "tycoon/pages/sw-tycoon-figures.h"

#include "tycoon/pages/sw-tycoon-schema.h"

#include <math.h>

const SwRarity sw_rarities[SW_N_RARITIES] = {
  { "COMMON", N_ ("Common"), 1, 1, 120, 0xAAAAAA },
  { "UNCOMMON", N_ ("Uncommon"), 1.5, 0.6, 180, 0x55FF55 },
  { "RARE", N_ ("Rare"), 2.5, 0.25, 300, 0x5555FF },
  { "EPIC", N_ ("Epic"), 5, 0.08, 480, 0xAA00AA },
  { "LEGENDARY", N_ ("Legendary"), 10, 0.02, 900, 0xFFAA00 },
};

static double
get_best_power (const SwTycoonEntry *animal)
{
  double best = 0;

  for (const SwJsonNode *item = sw_tycoon_entry_get_first (animal, "acceptedCatalystItems");
       item != NULL; item = item->next)
    {
      double power = 0;

      sw_json_node_to_double (sw_json_node_get_member (item, "powerValue"), &power);
      best = fmax (best, power);
    }

  return best;
}

SwAnimalFigures
sw_tycoon_figure_animal (const SwTycoon *zoo, const SwTycoonEntry *animal)
{
  double at_zero = sw_tycoon_get_number (zoo, SW_TYCOON_ECONOMY, "revenueMultiplierAtZero");
  double at_max = sw_tycoon_get_number (zoo, SW_TYCOON_ECONOMY, "revenueMultiplierAtMax");
  double happiness = CLAMP (sw_tycoon_get_number (zoo, SW_TYCOON_ECONOMY, "baseHappiness"), 0, 100);
  double needed = sw_tycoon_entry_get_number (animal, "catalystPowerRequired");
  SwAnimalFigures figures = { .rarity = &sw_rarities[0] };

  for (guint i = 0; i < SW_N_RARITIES; i++)
    if (g_str_equal (sw_tycoon_entry_get_text (animal, "rarity"), sw_rarities[i].value))
      figures.rarity = &sw_rarities[i];

  figures.chance = fmax (0, fmin (sw_tycoon_entry_get_number (animal, "successChance") *
                                      figures.rarity->capture_weight,
                                  1));
  figures.items_per_roll = needed > 0 ? ceil (needed / get_best_power (animal)) : 0;
  figures.expected_items = figures.chance > 0 ? figures.items_per_roll / figures.chance : INFINITY;
  figures.revenue_per_space = sw_tycoon_entry_get_number (animal, "baseRevenueRate") *
                              figures.rarity->revenue_multiplier *
                              (at_zero + (at_max - at_zero) * happiness / 100);
  figures.revenue = figures.revenue_per_space * sw_tycoon_entry_get_number (animal, "spaceCost");

  return figures;
}

const SwField *
sw_tycoon_get_bulk_field (guint index)
{
  static const char *const names[] = {
    "baseRevenueRate", "revenueScaling",        "spaceCost",
    "successChance",   "catalystPowerRequired", "fusionMinLevel"
  };

  return index < G_N_ELEMENTS (names)
             ? sw_tycoon_schema_find (sw_tycoon_kind_get_documented (SW_TYCOON_ANIMAL)->schema,
                                      names[index], NULL)
             : NULL;
}

void
sw_tycoon_collect_number (const SwTycoonEntry *animal, const SwField *field, GArray *cells)
{
  g_autofree char *entry = sw_json_node_dup_pointer (animal->node);
  g_autofree char *inner = sw_blueprint_dup_field_pointer (animal->blueprint, field->key);
  g_autofree char *pointer = g_strconcat (entry, inner, NULL);
  const SwJsonNode *node = sw_document_lookup (animal->page->document, pointer);
  SwBulkCell cell = { .value = sw_tycoon_entry_get_number (animal, field->key),
                      .min = field->min,
                      .is_whole = field->type == SW_FIELD_INT };

  /* A variable is no number to do sums with. */
  if (inner == NULL || sw_json_node_is (node, SW_JSON_OBJECT))
    return;

  cell.label = sw_tycoon_entry_dup_title (animal);
  cell.path = g_strdup (animal->page->document->path);
  cell.pointer = g_steal_pointer (&pointer);
  g_array_append_val (cells, cell);
}

double
sw_tycoon_figure_stamina (const SwTycoon *zoo, const SwTycoonEntry *animal)
{
  double own = sw_tycoon_entry_get_number (animal, "fatigueCapacity");

  return own > 0 ? own : sw_tycoon_figure_animal (zoo, animal).rarity->fatigue_seconds;
}
