/* Which animals a simulated player places.
 *
 * Space and positions both run out, so they try two greedy layouts, by revenue for the space and
 * by revenue alone, and change the zoo only for one that earns more. */

#include "config.h"

#include "analysis/economy/sw-bot-private.h"

/* Less than this gain is not worth moving animals for. */
#define WORTH_IT 1.001

typedef enum
{
  BY_DENSITY,
  BY_REVENUE,
  N_ORDERS
} Order;

typedef struct
{
  SwAnimal *animal;
  double revenue; /* before happiness */
  double merit;   /* in the order being tried */
  const SwZooPosition *positions[N_ORDERS];
} Candidate;

GArray *
sw_bot_new_candidates (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Candidate));
}

static void
list_candidates (SwBot *self)
{
  const SwKeeper *keeper = self->game->keeper;

  g_array_set_size (self->candidates, 0);
  SW_FOREACH_ANIMAL (animal, keeper)
    {
      SwRevenue revenue = sw_animal_get_revenue (animal, self->game->rules, &keeper->boosts, 0);
      Candidate candidate = { animal, 1 };

      for (SwFactor factor = 0; factor < SW_N_FACTORS; factor++)
        candidate.revenue *= factor != SW_FACTOR_HAPPINESS ? revenue.factors[factor] : 1;
      if (!animal->is_away && animal->species->zoo_level <= keeper->zoo_level)
        g_array_append_val (self->candidates, candidate);
    }
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  double first = ((const Candidate *) a)->merit;
  double second = ((const Candidate *) b)->merit;

  return (first < second) - (first > second);
}

static void
sort_candidates (GArray *candidates, Order order)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);

      candidate->merit = candidate->revenue /
                         (order == BY_DENSITY ? MAX (0.5, candidate->animal->species->space) : 1);
    }
  g_array_sort (candidates, compare_candidates);
}

static const SwZooPosition *
find_tightest (const SwBot *self, const gboolean *is_taken, const SwSpecies *species)
{
  for (guint i = 0; i < self->strategy->positions->len; i++)
    {
      const SwZooPosition *position = g_ptr_array_index (self->strategy->positions, i);

      if (!is_taken[position->thing.index] && position->max_space >= species->space &&
          position->zoo_level <= self->game->keeper->zoo_level)
        return position;
    }

  return NULL;
}

/* Returns: what the layout earns a second. */
static double
lay_out (SwBot *self, Order order)
{
  const SwZooRules *rules = self->game->rules;
  const SwKeeper *keeper = self->game->keeper;
  g_autofree gboolean *is_taken = g_new0 (gboolean, self->strategy->positions->len);
  g_autofree int *n_placed = g_new0 (int, sw_zoo_rules_count (rules, SW_THING_SPECIES));
  gint64 capacity = sw_zoo_rules_get_capacity (rules, keeper->zoo_level);
  double fed = rules->assumptions.feedings * rules->feed_happiness;
  gint64 used = 0;
  double sum = 0;
  double rate = 0;

  sort_candidates (self->candidates, order);
  for (guint i = 0; i < self->candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (self->candidates, Candidate, i);
      const SwSpecies *species = candidate->animal->species;
      double mood = sw_zoo_rules_get_mood (rules, &keeper->boosts, used + species->space, capacity);
      double with =
          (sum + candidate->revenue) * sw_zoo_rules_get_happiness_factor (rules, mood + fed);

      if (used + species->space > capacity || with <= rate ||
          (rules->max_per_species > 0 &&
           n_placed[species->thing.index] >= rules->max_per_species) ||
          (candidate->positions[order] = find_tightest (self, is_taken, species)) == NULL)
        continue;

      is_taken[candidate->positions[order]->thing.index] = TRUE;
      n_placed[species->thing.index]++;
      used += species->space;
      sum += candidate->revenue;
      rate = with;
    }

  return rate;
}

static void
place (SwBot *self, const SwAnimal *animal, const SwZooPosition *position)
{
  int feedings = self->game->rules->assumptions.feedings;

  if (!sw_bot_try (self, SW_MOVE_PLACE, sw_animal_get_ref (animal), { &position->thing }))
    return;

  self->was_placed[animal->species->thing.index] = TRUE;
  if (feedings > 0 && animal->fed == 0)
    sw_bot_try (self, SW_MOVE_TREAT, sw_animal_get_ref (animal), .amount = feedings);
}

static void
rebuild (SwBot *self, Order order)
{
  const Candidate *first = &g_array_index (self->candidates, Candidate, 0);
  const Candidate *end = first + self->candidates->len;

  for (const Candidate *each = first; each < end; each++)
    if (each->animal->position != NULL && each->animal->position != each->positions[order])
      sw_bot_try (self, SW_MOVE_UNPLACE, sw_animal_get_ref (each->animal));

  for (const Candidate *each = first; each < end; each++)
    if (each->animal->position == NULL && each->positions[order] != NULL)
      place (self, each->animal, each->positions[order]);
}

void
sw_bot_arrange (SwBot *self)
{
  double by_density;
  double by_revenue;

  self->should_arrange = FALSE;
  list_candidates (self);
  by_density = lay_out (self, BY_DENSITY);
  by_revenue = lay_out (self, BY_REVENUE);

  if (MAX (by_density, by_revenue) > self->game->keeper->rate * WORTH_IT)
    rebuild (self, by_density >= by_revenue ? BY_DENSITY : BY_REVENUE);
}
