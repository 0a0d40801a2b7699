/* What follows from an animal's own fields, for comparing species. */

#pragma once

#include "files/sw-bulk.h"
#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

typedef struct
{
  const char *value; /* as written: "RARE" */
  const char *label; /* untranslated */
  double revenue_multiplier;
  double capture_weight;
  int fatigue_seconds;
  guint color; /* 0xRRGGBB; an assumption */
} SwRarity;

#define SW_N_RARITIES 5

/* From common to legendary. */
extern const SwRarity sw_rarities[SW_N_RARITIES];

typedef struct
{
  const SwRarity *rarity;
  double chance;         /* of one roll */
  double items_per_roll; /* of its strongest catalyst; infinite when it has none */
  double expected_items; /* until the first success, on average */

  /* Estimates: a second, at level 1, in a zoo that is not crowded */
  double revenue;
  double revenue_per_space;
} SwAnimalFigures;

SwAnimalFigures sw_tycoon_figure_animal (const SwTycoon *zoo, const SwTycoonEntry *animal);

/* Returns: (nullable): the @index-th field of an animal that bulk edits offer; NULL after the last.
 */
const SwField *sw_tycoon_get_bulk_field (guint index);

/* Adds @animal's value of @field to @cells, if its blueprint has that field. */
void sw_tycoon_collect_number (const SwTycoonEntry *animal, const SwField *field, GArray *cells);

/* Returns: the seconds that @animal can be ridden: its own figure, or else its rarity's. */
double sw_tycoon_figure_stamina (const SwTycoon *zoo, const SwTycoonEntry *animal);

G_END_DECLS
