#include "config.h"

#include "analysis/economy/sw-zoo-steps.h"

#include "analysis/economy/sw-bot.h"
#include "play/sw-zoo-verbs.h"

#include <glib/gi18n.h>
#include <math.h>

/* How many catalysts are offered where no control panel starts them; otherwise one. */
#define N_OFFERED_WITHOUT_PANEL 6

#define N_OFFERED_PAIRS 3

typedef struct
{
  const SwPlay *play;
  const SwZooGame *game;
  const SwKeeper *keeper;
  const SwStrategy *strategy;
  GArray *steps;
  GString *script; /* of the step being made */
} Lister;

/* Takes the members of an SwZooMove. */
#define add_move(self, ...)                                                                        \
  sw_zoo_move_append_line (&(const SwZooMove){ __VA_ARGS__ }, (self)->script)

static void
clear_step (gpointer data)
{
  SwZooStep *step = data;

  g_free (step->title);
  g_free (step->detail);
  g_free (step->script);
}

/* Makes a step of the moves added since the last one. Takes @detail. */
static void
add_step (Lister *self, const char *title, char *detail, const char *verb)
{
  SwZooStep step = { g_strdup (title), detail, verb, g_strchomp (g_strdup (self->script->str)) };

  g_array_append_val (self->steps, step);
  g_string_truncate (self->script, 0);
}

static void
add_lacking (Lister *self, const SwThing *item, double wanted)
{
  double lacking = wanted - sw_play_count_plain_item (self->play, item->id);

  if (lacking > 0)
    add_move (self, SW_MOVE_GATHER, { item }, .amount = lacking);
}

static void
offer_feeding (Lister *self, const SwCatalyst *catalyst)
{
  const SwZooItem *best = sw_species_get_best_catalyst (catalyst->species);
  double count = best != NULL ? fmin (sw_catalyst_count_wanted (catalyst, best), G_MAXINT) : 0;

  if (best == NULL)
    return;

  add_lacking (self, best->item, count);
  add_move (self, SW_MOVE_FEED, { best->item }, .amount = count);
  add_step (self, catalyst->species->thing.title,
            g_strdup_printf (_ ("Its catalyst needs %.0f × %s"), count, best->item->title),
            _ ("Feed"));
}

static void
offer_roll (Lister *self, const SwSpecies *species)
{
  const SwZooAction *action =
      sw_zoo_rules_find_action (self->game->rules, SW_TYCOON_CATALYST_ACTION, &species->thing);
  g_autofree char *chance =
      sw_text_from_amount (100 * sw_zoo_game_get_chance (self->game, species));

  if (species->fuel != NULL)
    add_lacking (self, species->fuel, 1);
  if (species->fuel == NULL && action != NULL)
    add_move (self, SW_MOVE_TRIGGER, { &action->thing }, { &species->thing });
  else
    add_move (self, SW_MOVE_RESEARCH, { &species->thing });

  add_step (self, species->thing.title,
            g_strdup_printf (_ ("Its catalyst is full, for a chance of %s%%"), chance), _ ("Roll"));
}

static void
offer_research (Lister *self)
{
  const SwZooRules *rules = self->game->rules;
  const GArray *catalysts = self->keeper->catalysts;
  guint n_wanted =
      sw_tycoon_get_first (rules->zoo, SW_TYCOON_MENU) != NULL ? 1 : N_OFFERED_WITHOUT_PANEL;
  guint n_offered = catalysts->len;

  for (guint i = 0; i < catalysts->len; i++)
    if (sw_catalyst_is_full (&g_array_index (catalysts, SwCatalyst, i)))
      offer_roll (self, g_array_index (catalysts, SwCatalyst, i).species);
    else
      offer_feeding (self, &g_array_index (catalysts, SwCatalyst, i));

  for (guint i = 0; i < self->strategy->research->len && n_offered < n_wanted; i++)
    {
      const SwSpecies *species = g_ptr_array_index (self->strategy->research, i);

      if ((rules->assumptions.catalyst_needs_category &&
           !self->keeper->categories[species->category->thing.index].is_unlocked) ||
          sw_keeper_count_animals (self->keeper, species, SW_ANYWHERE) > 0 ||
          sw_keeper_find_catalyst (self->keeper, species) != NULL)
        continue;

      add_move (self, SW_MOVE_START_CATALYST, { &species->thing });
      add_step (self, species->thing.title, g_strdup (_ ("Can be researched")), _ ("Start"));
      n_offered++;
    }
}

static void
offer_category (Lister *self, const SwCategory *category)
{
  const SwZooRules *rules = self->game->rules;
  const SwZooAction *action =
      sw_zoo_rules_find_action (rules, SW_TYCOON_UNLOCK_ACTION, &category->thing);
  int kills = self->keeper->categories[category->thing.index].kills;
  gboolean awaits_action = !rules->assumptions.kills_unlock && kills >= category->kills;

  if (awaits_action ? action == NULL : !self->strategy->can_hunt[category->thing.index])
    return;

  if (awaits_action)
    add_move (self, SW_MOVE_TRIGGER, { &action->thing });
  else
    add_move (self, SW_MOVE_KILL, { self->strategy->prey[category->thing.index] },
              .amount = MAX (1, category->kills - kills));

  add_step (self, category->thing.title,
            g_strdup_printf (_ ("Locked; kills: %d of %d"), kills, category->kills),
            awaits_action ? _ ("Unlock") : _ ("Hunt"));
}

/* The newest animal that can be placed. A refused move changes nothing, so one copy serves all. */
static void
offer_placing (Lister *self)
{
  g_autoptr (SwZooGame) trial = sw_zoo_game_copy (self->game);

  for (guint i = self->keeper->animals->len; i-- > 0;)
    {
      const SwAnimal *animal = &g_array_index (self->keeper->animals, SwAnimal, i);
      const SwZooMove move = { SW_MOVE_PLACE, sw_animal_get_ref (animal) };
      g_autofree char *gain = NULL;

      if (!sw_zoo_game_move (trial, &move, NULL))
        continue;

      /* In a crowded zoo, one more costs the others more than it earns. */
      if (trial->keeper->rate <= self->keeper->rate)
        {
          sw_zoo_game_move (trial, &(const SwZooMove){ SW_MOVE_UNPLACE, move.subject }, NULL);
          continue;
        }

      gain = sw_text_from_amount (round (3600 * (trial->keeper->rate - self->keeper->rate)));
      sw_zoo_move_append_line (&move, self->script);
      add_step (self, animal->species->thing.title,
                g_strdup_printf (_ ("Would add about %s an hour"), gain), C_ ("verb", "Place"));
      return;
    }
}

static gboolean
has_spare_parents (const SwKeeper *keeper, const SwRecipe *recipe)
{
  int n_wanted = recipe->parents[0] == recipe->parents[1] ? 2 : 1;

  return sw_keeper_count_animals (keeper, recipe->parents[0], SW_IN_RESERVE) >= n_wanted &&
         sw_keeper_count_animals (keeper, recipe->parents[1], SW_IN_RESERVE) >= n_wanted;
}

/* The control panel does not tell which animals make a pair. */
static void
offer_breeding (Lister *self)
{
  guint n_offered = 0;

  SW_FOREACH_THING (SwRecipe, recipe, self->game->rules, SW_THING_RECIPE)
    {
      g_autofree char *cost = NULL;

      if (recipe->offspring == NULL || n_offered == N_OFFERED_PAIRS ||
          !has_spare_parents (self->keeper, recipe))
        continue;

      cost = sw_text_from_amount (recipe->cost);
      add_move (self, SW_MOVE_BREED, { &recipe->parents[0]->thing },
                { &recipe->parents[1]->thing });
      add_step (self, recipe->offspring->thing.title,
                /* Translators: two animals, their lowest level, and a price. */
                g_strdup_printf (_ ("From %s and %s at level %d, for %s"),
                                 recipe->parents[0]->thing.title, recipe->parents[1]->thing.title,
                                 MAX (1, recipe->level), cost),
                _ ("Breed"));
      n_offered++;
    }
}

static gboolean
can_fuse (const SwZooRules *rules, const SwSpecies *species)
{
  return sw_zoo_rules_find_action (rules, SW_TYCOON_FUSION_ACTION, &species->thing) != NULL;
}

/* No button of Tycoon's fuses, so a control panel may well have no way to it. */
static void
offer_fusion (Lister *self)
{
  const SwZooRules *rules = self->game->rules;
  guint n_offered = 0;

  SW_FOREACH_THING (SwSpecies, species, rules, SW_THING_SPECIES)
    {
      if (n_offered == N_OFFERED_PAIRS ||
          sw_keeper_count_animals (self->keeper, species, SW_IN_RESERVE) < 2 ||
          !can_fuse (rules, species))
        continue;

      add_move (self, SW_MOVE_FUSE, { &species->thing });
      add_step (
          self, species->thing.title,
          g_strdup_printf (_ ("Two of equal level, from level %d"), MAX (1, species->fusion_level)),
          _ ("Fuse"));
      n_offered++;
    }
}

/* An empty shop does not tell that its merchant is away, or for how long. */
static void
offer_merchants (Lister *self)
{
  SW_FOREACH_THING (SwShop, shop, self->game->rules, SW_THING_SHOP)
    {
      g_autofree char *duration = NULL;
      SwStock stock;

      sw_zoo_game_get_stock (self->game, shop, &stock);
      if (stock.is_here || stock.start < 0)
        continue;

      duration = sw_text_from_duration (stock.start - self->game->now);
      add_move (self, SW_MOVE_WAIT, .amount = (double) (stock.start - self->game->now));
      add_step (self, shop->thing.title, g_strdup_printf (_ ("Comes in %s"), duration), _ ("Wait"));
    }
}

/* Something that takes time is waited for, or once it is ready, done with @move. */
static void
offer_timed (Lister *self, const char *title, gint64 ready, const SwZooMove *move, const char *verb)
{
  gint64 left = ready - self->game->now;
  g_autofree char *duration = sw_text_from_duration (MAX (0, left));

  sw_zoo_move_append_line (
      left > 0 ? &(const SwZooMove){ SW_MOVE_WAIT, .amount = (double) left } : move, self->script);
  add_step (self, title,
            left > 0 ? g_strdup_printf (_ ("Ready in %s"), duration) : g_strdup (_ ("Ready")),
            left > 0 ? _ ("Wait") : verb);
}

static void
offer_eggs_and_expeditions (Lister *self)
{
  for (guint i = 0; i < self->keeper->eggs->len; i++)
    {
      const SwEgg *egg = &g_array_index (self->keeper->eggs, SwEgg, i);
      g_autofree char *title = g_strdup_printf (_ ("Egg of %s"), egg->child.species->thing.title);

      offer_timed (self, title, egg->ready, &(const SwZooMove){ SW_MOVE_HATCH, .amount = i },
                   _ ("Hatch"));
    }

  for (int slot = 0; slot < self->game->rules->assumptions.expedition_slots; slot++)
    {
      const SwExpedition *expedition = &self->keeper->expeditions[slot];
      g_autofree char *title = NULL;

      if (expedition->animal.thing == NULL)
        continue;

      title = g_strdup_printf (_ ("Expedition of %s"), expedition->animal.thing->title);
      offer_timed (self, title, expedition->ready,
                   &(const SwZooMove){ SW_MOVE_RETURN, .amount = slot }, _ ("Collect"));
    }
}

static void
offer_payments (Lister *self)
{
  g_autofree char *pending = sw_text_from_amount (sw_keeper_get_pending (self->keeper));

  if (sw_keeper_get_pending (self->keeper) > 0)
    {
      add_move (self, SW_MOVE_COLLECT);
      add_step (self, _ ("Revenue"), g_strdup_printf (_ ("About %s"), pending), _ ("Collect"));
    }

  SW_FOREACH_THING (SwChallenge, challenge, self->game->rules, SW_THING_CHALLENGE)
    {
      SwChallengeState state = sw_zoo_game_get_challenge (self->game, challenge);

      if (state.is_claimed || state.progress < challenge->target)
        continue;

      add_move (self, SW_MOVE_CLAIM, { &challenge->thing });
      add_step (self, challenge->thing.title, g_strdup (_ ("The goal is met")), _ ("Claim"));
    }
}

static void
offer_leaving (Lister *self)
{
  g_autofree char *left = sw_text_from_duration (
      (gint64) (sw_zoo_game_get_stamina (self->game) - sw_zoo_game_get_fatigue (self->game)));

  add_move (self, SW_MOVE_LEAVE);
  add_step (self, self->keeper->map->thing.title, g_strdup_printf (_ ("Stamina for %s more"), left),
            _ ("Leave"));
}

GArray *
sw_zoo_list_steps (const SwPlay *play)
{
  const SwKeeper *keeper = play->zoo->keeper;
  g_autoptr (SwStrategy) strategy = sw_strategy_new (play->zoo->rules);
  g_autoptr (GString) script = g_string_new (NULL);
  Lister self = {
    play, play->zoo, keeper, strategy, g_array_new (FALSE, FALSE, sizeof (SwZooStep)), script
  };

  g_array_set_clear_func (self.steps, clear_step);
  offer_placing (&self);
  offer_research (&self);
  SW_FOREACH_THING (SwCategory, category, play->zoo->rules, SW_THING_CATEGORY)
    if (sw_keeper_is_next_to_unlock (keeper, category))
      offer_category (&self, category);
  offer_breeding (&self);
  offer_fusion (&self);
  offer_eggs_and_expeditions (&self);
  offer_payments (&self);
  if (keeper->map != NULL)
    offer_leaving (&self);
  offer_merchants (&self);

  return self.steps;
}

int
sw_zoo_get_next_milestone (const SwZooRules *rules, const SwAnimal *animal)
{
  const SwSpecies *species = animal->species;
  int next = rules->max_level;

  SW_FOREACH_THING (SwContract, contract, rules, SW_THING_CONTRACT)
    if (contract->level > animal->level && sw_contract_takes (contract, species))
      next = MIN (next, contract->level);
  SW_FOREACH_THING (SwRecipe, recipe, rules, SW_THING_RECIPE)
    if (recipe->level > animal->level &&
        (recipe->parents[0] == species || recipe->parents[1] == species))
      next = MIN (next, recipe->level);
  if (species->fusion_level > animal->level && can_fuse (rules, species))
    next = MIN (next, species->fusion_level);

  return next > animal->level ? next : 0;
}
