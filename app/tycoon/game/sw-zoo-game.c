#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

#include "core/sw-random.h"

/* @source: (nullable)
 * Returns: a copy of @source, or zeros, with an element of @size for each thing of @kind. */
static gpointer
dup_states (const SwZooRules *rules, SwThingKind kind, gsize size, gconstpointer source)
{
  gsize total = size * sw_zoo_rules_count (rules, kind);

  return source != NULL ? g_memdup2 (source, total) : g_malloc0 (total);
}

#define DUP_STATES(states, rules, kind)                                                            \
  ((states) = dup_states ((rules), (kind), sizeof *(states), (states)))

/* Gives @self blocks of its own: copies of those that it points to, or new ones. */
static void
own_keeper_states (SwKeeper *self, const SwZooRules *rules)
{
  gsize size = sizeof (SwExpedition) * (gsize) rules->assumptions.expedition_slots;

  self->expeditions =
      self->expeditions != NULL ? g_memdup2 (self->expeditions, size) : g_malloc0 (size);
  DUP_STATES (self->categories, rules, SW_THING_CATEGORY);
  DUP_STATES (self->wages_due, rules, SW_THING_STAFF);
  DUP_STATES (self->decorations, rules, SW_THING_DECORATION);
  DUP_STATES (self->challenges, rules, SW_THING_CHALLENGE);
  DUP_STATES (self->contracts_delivered, rules, SW_THING_CONTRACT);
}

static void
own_game_states (SwZooGame *self)
{
  DUP_STATES (self->items, self->rules, SW_THING_ITEM);
  DUP_STATES (self->shops, self->rules, SW_THING_SHOP);
  DUP_STATES (self->n_born, self->rules, SW_THING_SPECIES);
}

static gpointer
copy_keeper (gconstpointer source, gpointer rules)
{
  SwKeeper *self = g_memdup2 (source, sizeof *self);

  self->animals = g_array_copy (self->animals);
  self->catalysts = g_array_copy (self->catalysts);
  self->eggs = g_array_copy (self->eggs);
  own_keeper_states (self, rules);

  return self;
}

static void
free_keeper (gpointer data)
{
  SwKeeper *self = data;

  g_array_unref (self->animals);
  g_array_unref (self->catalysts);
  g_array_unref (self->eggs);
  g_free (self->expeditions);
  g_free (self->categories);
  g_free (self->wages_due);
  g_free (self->decorations);
  g_free (self->challenges);
  g_free (self->contracts_delivered);
  g_free (self);
}

SwKeeper *
sw_zoo_game_add_keeper (SwZooGame *self, const char *name)
{
  SwKeeper *keeper = g_new (SwKeeper, 1);

  *keeper = (SwKeeper){
    .name = name,
    .zoo_level = 1,
    .money = self->rules->assumptions.starting_money,
    .last_collected = -1,
    .animals = g_array_new (FALSE, FALSE, sizeof (SwAnimal)),
    .catalysts = g_array_new (FALSE, FALSE, sizeof (SwCatalyst)),
    .eggs = g_array_new (FALSE, FALSE, sizeof (SwEgg)),
    .next_alarm = G_MAXINT64,
  };
  own_keeper_states (keeper, self->rules);
  g_ptr_array_add (self->keepers, keeper);
  self->keeper = keeper;
  sw_zoo_game_open_free_categories (self);

  return keeper;
}

SwZooGame *
sw_zoo_game_new (const SwZooRules *rules, guint64 seed)
{
  SwZooGame *self = g_new0 (SwZooGame, 1);

  self->rules = sw_zoo_rules_ref (rules);
  self->seed = self->random = seed;
  self->keepers = g_ptr_array_new_with_free_func (free_keeper);
  self->listings = g_array_new (FALSE, FALSE, sizeof (SwListing));
  own_game_states (self);
  for (guint i = 0; i < sw_zoo_rules_count (rules, SW_THING_SHOP); i++)
    self->shops[i].summoned = -1;
  sw_zoo_game_add_keeper (self, SW_FIRST_KEEPER);

  return self;
}

SwZooGame *
sw_zoo_game_copy (const SwZooGame *self)
{
  SwZooGame *copy = g_memdup2 (self, sizeof *self);

  sw_zoo_rules_ref (copy->rules);
  copy->ledger = NULL;
  copy->keepers = g_ptr_array_copy (self->keepers, copy_keeper, copy->rules);
  copy->keeper = sw_zoo_game_find_keeper (copy, self->keeper->name);
  copy->listings = g_array_copy (self->listings);
  own_game_states (copy);

  return copy;
}

void
sw_zoo_game_free (SwZooGame *self)
{
  g_ptr_array_unref (self->keepers);
  g_array_unref (self->listings);
  g_free (self->items);
  g_free (self->shops);
  g_free (self->n_born);
  sw_zoo_rules_unref (self->rules);
  g_free (self);
}

SwKeeper *
sw_zoo_game_find_keeper (const SwZooGame *self, const char *name)
{
  for (guint i = 0; i < self->keepers->len; i++)
    if (sw_text_equal_nocase (((const SwKeeper *) self->keepers->pdata[i])->name, name))
      return self->keepers->pdata[i];

  return NULL;
}

static double
get_score (const SwKeeper *keeper, SwRankOrder order)
{
  if (order == SW_RANK_BY_ANIMALS)
    return keeper->animals->len;

  return order == SW_RANK_BY_PRESTIGE ? sw_keeper_sum_prestige (keeper) : keeper->collected;
}

static int
compare_keepers (gconstpointer a, gconstpointer b, gpointer game)
{
  SwRankOrder order = ((const SwZooGame *) game)->order;
  double first = get_score (*(const SwKeeper *const *) a, order);
  double second = get_score (*(const SwKeeper *const *) b, order);

  return (first < second) - (first > second);
}

GPtrArray *
sw_zoo_game_rank (const SwZooGame *self)
{
  GPtrArray *ranking = g_ptr_array_new ();

  g_ptr_array_extend (ranking, self->keepers, NULL, NULL);
  g_ptr_array_sort_with_data (ranking, compare_keepers, (gpointer) self);

  return ranking;
}

double
sw_zoo_roll (guint64 *random)
{
  return (double) (sw_random_next (random) >> 11) / (double) (G_GUINT64_CONSTANT (1) << 53);
}

gboolean
sw_keeper_has_permission (const SwKeeper *self, const char *permission)
{
  g_auto (GStrv) granted = g_strsplit (self->permissions != NULL ? self->permissions : "", " ", -1);

  for (guint i = 0; granted[i] != NULL; i++)
    if (g_pattern_match_simple (granted[i], permission))
      return TRUE;

  return sw_text_is_blank (permission);
}
