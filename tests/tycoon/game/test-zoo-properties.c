/* What holds for any sequence of moves, and the odds over many seeds. */

#include "play/sw-zoo-verbs.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <math.h>

#define N_GAMES 40
#define N_MOVES 400

static const char actions[] = "{id: merge, type: fusion_action, rarityUpgradeChance: 0.3},"
                              "{id: train, type: animal_xp_action, amount: 30000},"
                              "{id: trip, type: expedition_start_action, moneyReward: 5}";

static SwWorkspace *
open_zoo (const char *more)
{
  g_autofree char *manifests = g_strjoin (",", sw_test_zoo_entries, more, NULL);
  g_autofree char *folder = sw_test_make_zoo (manifests, actions, NULL);

  return sw_test_open (folder, NULL);
}

static SwPlay *
new_play (SwWorkspace *workspace, guint64 seed)
{
  const SwContent *content = sw_workspace_refresh (workspace);

  return sw_play_new_with_zoo (content->story, content->zoo_rules, seed);
}

static gboolean
run (SwPlay *play, const char *line)
{
  g_autoptr (SwCommand) command = sw_command_parse (line, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (SwEvent));
  g_autofree char *reason = NULL;
  SwRefusal why;

  g_assert_nonnull (command);
  if (!sw_command_run (command, play, events, &why))
    reason = sw_refusal_describe (&why, play);
  g_assert_false (reason != NULL && g_pattern_match_simple ("*{*", reason));

  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *text = sw_event_describe (&g_array_index (events, SwEvent, i), play->story);

      g_assert_false (g_pattern_match_simple ("*{*", text));
    }

  return reason == NULL;
}

#define PICK(words) ((words)[g_test_rand_int_range (0, G_N_ELEMENTS (words))])

static const char *const players[] = { "Player", "Ana", "Bo" };
static const char *const species[] = { "lion", "cub", "owl" };

/* Any zoo verb with any things of the right kinds, made likelier to work by gifts and waits. */
static char *
dup_random_line (const SwPlay *play)
{
  static const char *const helps[] = { "wait 7m",       "wait 3h",       "kill zombie 2",
                                       "give beef 9",   "give coal",     "zoo offline 5h",
                                       "set money 500", "zoo place cub", "zoo place owl",
                                       "zoo place lion" };
  static const char *const admin[] = { "give", "give", "give", "remove" };
  int choice = g_test_rand_int_range (0, 10);
  const SwVerb *verb = sw_zoo_verbs;
  GString *line;

  if (choice < 3)
    return g_strdup (PICK (helps));
  if (choice < 5)
    return g_strdup_printf ("/tycoonadmin %s %s %s", PICK (admin), play->zoo->keeper->name,
                            PICK (species));

  while (verb->name != NULL)
    verb++;
  verb = &sw_zoo_verbs[g_test_rand_int_range (0, (int) (verb - sw_zoo_verbs))];
  line = g_string_new (verb->name);
  for (const SwParam *param = verb->params;
       param->type != SW_PARAM_NONE && (!param->optional || g_test_rand_bit ()); param++)
    {
      const GPtrArray *things = play->zoo->rules->things[param->thing];

      if (things->len > 0)
        g_string_append_printf (
            line, " %s",
            ((const SwThing *) things->pdata[g_test_rand_int_range (0, (int) things->len)])->id);
      else if (param->choices != NULL)
        g_string_append_printf (line, " %s", param->choices[g_test_rand_int_range (0, 3)]);
      else if (param->type == SW_PARAM_REST)
        g_string_append (line, " *");
      else if (param->type == SW_PARAM_WORD)
        g_string_append_printf (line, " %s", PICK (players));
      else
        g_string_append_printf (line, " %d%s", g_test_rand_int_range (1, 4),
                                param->type == SW_PARAM_DURATION ? "h" : "");
    }

  return g_string_free (line, FALSE);
}

static void
assert_within_limits (const SwKeeper *keeper, const SwZooRules *rules)
{
  gint64 used = 0;

  SW_FOREACH_ANIMAL (animal, keeper)
    {
      g_assert_cmpint (animal->level, <=, rules->max_level);
      if (animal->position == NULL)
        continue;

      used += animal->species->space;
      g_assert_false (animal->is_away);
      g_assert_cmpint (animal->species->space, <=, animal->position->max_space);
      g_assert_true (sw_keeper_get_occupant (keeper, animal->position) == animal);
      g_assert_cmpint (sw_keeper_count_animals (keeper, animal->species, SW_PLACED), <=, 3);
    }

  g_assert_cmpint (used, ==, keeper->space_used);
  g_assert_cmpint (used, <=, 10 + 2 * keeper->zoo_level);
  g_assert_cmpfloat (keeper->money, >=, 0);
  g_assert_cmpfloat (keeper->rate, ==, sw_keeper_get_rate_with (keeper, rules, &keeper->boosts));
}

static char *
dup_summary (const SwZooGame *game)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game->keepers->len; i++)
    {
      const SwKeeper *keeper = game->keepers->pdata[i];

      g_string_append_printf (text, "%a %a %a %u %u:", keeper->money,
                              sw_keeper_get_pending (keeper), keeper->rate, keeper->eggs->len,
                              keeper->catalysts->len);
      SW_FOREACH_ANIMAL (animal, keeper)
        g_string_append_printf (text, " %d+%a", animal->level,
                                sw_animal_get_xp (animal, keeper, game->rules));
    }
  g_string_append_printf (text, " %a %u", sw_zoo_game_get_fatigue (game), game->listings->len);

  return g_string_free (text, FALSE);
}

#define LIMITS                                                                                     \
  "{id: e, type: tycoon_economy_config, maxPlacedPerSpecies: 3, maxAnimalLevel: 25, "              \
  "zooProfessionId: z}"

static void
test_limits (void)
{
  g_autoptr (SwWorkspace) workspace = open_zoo (LIMITS);
  guint n_full = 0;

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_autoptr (SwPlay) play = new_play (workspace, game);

      for (guint move = 0; move < N_MOVES; move++)
        {
          g_autofree char *line = dup_random_line (play);
          g_autofree char *before = dup_summary (play->zoo);
          gboolean done = run (play, line);
          g_autofree char *after = dup_summary (play->zoo);

          if (!done)
            g_assert_cmpstr (before, ==, after);
          for (guint i = 0; i < play->zoo->keepers->len; i++)
            assert_within_limits (play->zoo->keepers->pdata[i], play->zoo->rules);
          n_full += play->zoo->keeper->space_used == 10 + 2 * play->zoo->keeper->zoo_level;
        }
    }
  g_assert_cmpuint (n_full, >, 0);
}

static void
test_long_wait (void)
{
  g_autoptr (SwWorkspace) workspace = open_zoo (LIMITS);

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_autoptr (SwPlay) play = new_play (workspace, game);
      g_autoptr (SwPlay) stepper = NULL;
      g_autofree char *whole = NULL;
      g_autofree char *at_once = NULL;
      g_autofree char *in_steps = NULL;
      gint64 total = 0;

      for (guint move = 0; move < N_MOVES / 4; move++)
        {
          g_autofree char *line = dup_random_line (play);

          run (play, line);
        }
      sw_test_play_on (
          play, "set money 1000\ntry zoo hire clerk\ntry zoo mount lion\ntry zoo travel 0 0");

      stepper = sw_play_copy (play);
      for (guint step = 0; step < 100; step++)
        {
          int duration = g_test_rand_int_range (0, game % 2 == 0 ? 8000 : 8000000);
          g_autofree char *line = g_strdup_printf ("wait %dms", duration);

          run (stepper, line);
          total += duration;
        }
      whole = g_strdup_printf ("wait %" G_GINT64_FORMAT "ms", total);
      run (play, whole);

      at_once = dup_summary (play->zoo);
      in_steps = dup_summary (stepper->zoo);
      g_assert_cmpstr (at_once, ==, in_steps);
    }
}

static void
test_market_conserves (void)
{
  static const char *const verbs[] = { "sell", "sell", "purchase", "purchase", "withdraw" };
  g_autoptr (SwWorkspace) workspace = open_zoo (NULL);
  g_autoptr (SwPlay) play = new_play (workspace, 0);
  guint n_sales = 0;

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("zoo as %s\nset money 300\nrepeat 4 /tycoonadmin give %s %s", players[i],
                           players[i], species[i]);

      sw_test_play_on (play, script);
    }

  for (guint move = 0; move < 3000; move++)
    {
      const char *verb = PICK (verbs);
      g_autofree char *turn = g_strconcat ("zoo as ", PICK (players), NULL);
      g_autofree char *price = g_strdup_printf (" %d.25", g_test_rand_int_range (0, 200));
      g_autofree char *line =
          g_strconcat ("zoo ", verb, " ", PICK (species), *verb == 's' ? price : "", NULL);
      guint n_animals;
      double money = 0;

      run (play, turn);
      n_sales += run (play, line) && *verb == 'p';

      n_animals = play->zoo->listings->len;
      for (guint i = 0; i < play->zoo->keepers->len; i++)
        {
          money += ((const SwKeeper *) play->zoo->keepers->pdata[i])->money;
          n_animals += ((const SwKeeper *) play->zoo->keepers->pdata[i])->animals->len;
        }
      g_assert_cmpfloat (money, ==, 900);
      g_assert_cmpuint (n_animals, ==, 12);
    }
  g_assert_cmpuint (n_sales, >, 50);
}

/* Within four standard deviations. The seeds are fixed, so it never fails by chance. */
static void
assert_rate (guint n_hits, guint n_tries, double chance)
{
  g_assert_cmpfloat_with_epsilon ((double) n_hits / n_tries, chance,
                                  4 * sqrt (chance * (1 - chance) / n_tries));
}

static void
test_research_odds (void)
{
  static const struct
  {
    const char *rarity;
    double chance;
    gboolean has_researcher;
  } table[] = { { "COMMON", 0.3 }, { "UNCOMMON", 0.18 },   { "RARE", 0.075 },
                { "EPIC", 0.024 }, { "LEGENDARY", 0.006 }, { "RARE", 0.15, TRUE } };
  const guint n_seeds = 20000;

  for (guint row = 0; row < G_N_ELEMENTS (table); row++)
    {
      g_autofree char *entries =
          g_strdup_printf ("{id: c, type: research_category, requiredMobKills: 0, animals: [a]},"
                           "{id: a, type: animal_definition, category: c, rarity: %s, fuelItem: "
                           "COAL, catalystPowerRequired: 0}",
                           table[row].rarity);
      g_autoptr (SwWorkspace) workspace = open_zoo (entries);
      const SwZooRules *rules = sw_workspace_refresh (workspace)->zoo_rules;
      const SwSpecies *animal = sw_zoo_rules_find (rules, SW_THING_SPECIES, "a");
      const SwZooMove moves[] = {
        { SW_MOVE_HIRE,
          { sw_zoo_rules_find (rules, SW_THING_STAFF,
                               table[row].has_researcher ? "sage" : "scout") } },
        { SW_MOVE_GATHER, { animal->fuel }, .amount = 1 },
        { SW_MOVE_START_CATALYST, { &animal->thing } },
        { SW_MOVE_RESEARCH, { &animal->thing } },
      };
      guint n_hits = 0;

      for (guint seed = 0; seed < n_seeds; seed++)
        {
          g_autoptr (SwZooGame) game = sw_zoo_game_new (rules, seed);

          for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
            g_assert_true (sw_zoo_game_move (game, &moves[i], NULL));
          n_hits += game->keeper->animals->len;
        }
      assert_rate (n_hits, n_seeds, table[row].chance);
    }
}

static void
test_fusion_odds (void)
{
  g_autoptr (SwWorkspace) workspace = open_zoo (NULL);
  g_autoptr (SwPlay) play = new_play (workspace, 0);
  const guint n_seeds = 10000;
  guint n_upgraded = 0;
  guint n_mutants = 0;

  sw_test_play_on (play, "repeat 2 /tycoonadmin give Player cub\n/tycoonadmin setlevel Player cub "
                         "20\nzoo fuse cub\nwait 1h");
  for (guint seed = 0; seed < n_seeds; seed++)
    {
      g_autoptr (SwZooGame) game = sw_zoo_game_copy (play->zoo);

      sw_zoo_game_move (game, &(const SwZooMove){ SW_MOVE_SEED, .amount = seed }, NULL);
      g_assert_true (sw_zoo_game_move (game, &(const SwZooMove){ SW_MOVE_HATCH }, NULL));
      n_upgraded += g_array_index (game->keeper->animals, SwAnimal, 0).rarity;
      n_mutants += (guint) g_array_index (game->keeper->animals, SwAnimal, 0).is_mutant;
    }
  assert_rate (n_upgraded, n_seeds, 0.3);
  assert_rate (n_mutants, n_seeds, 0.05);
}

static void
test_shop_odds (void)
{
  g_autoptr (SwWorkspace) workspace =
      open_zoo ("{id: s, type: delivery_shop, itemsPerRotation: 2, itemPool: [{itemId: A, weight: "
                "6}, {itemId: B, weight: 3}, {itemId: C}]}");
  g_autoptr (SwPlay) play = new_play (workspace, 0);
  const SwShop *shop = sw_zoo_rules_find (play->zoo->rules, SW_THING_SHOP, "s");
  const guint n_visits = 10000;
  guint n_first[3] = { 0 };
  SwStock stock;

  for (guint visit = 0; visit < n_visits; visit++)
    {
      sw_zoo_game_get_stock (play->zoo, shop, &stock);
      g_assert_cmpuint (stock.n_offers, ==, 2);
      g_assert_true (stock.offers[0] != stock.offers[1]);
      n_first[stock.offers[0] - shop->pool.each]++;
      sw_zoo_game_move (play->zoo, &(const SwZooMove){ SW_MOVE_WAIT, .amount = 3600000 }, NULL);
    }
  assert_rate (n_first[0], n_visits, 0.6);
  assert_rate (n_first[2], n_visits, 0.1);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/zoo/limits-hold", test_limits);
  g_test_add_func ("/zoo/long-wait-equals-short-ones", test_long_wait);
  g_test_add_func ("/zoo/market-conserves", test_market_conserves);
  g_test_add_func ("/zoo/odds/research", test_research_odds);
  g_test_add_func ("/zoo/odds/fusion", test_fusion_odds);
  g_test_add_func ("/zoo/odds/shop", test_shop_odds);

  return g_test_run ();
}
