#include "analysis/economy/sw-zoo-plan.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"

#include <json-glib/json-glib.h>
#include <math.h>
#include <string.h>

/* One hen, free and certain, which never levels up and earns 1 a second. */
#define HEN_ZOO                                                                                    \
  "{id: c, type: research_category, requiredMobKills: 0, animals: [hen, x]},"                      \
  "{id: hen, type: animal_definition, category: c, baseRevenueRate: 1, revenueScaling: 0,"         \
  "  successChance: 1, fuelItem: COAL, catalystPowerRequired: 0},"                                 \
  "{id: pen, type: tycoon_placement_group, positions: [{}]}"

static SwEconomy *
run (const char *folder, SwEconomyOptions options)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (GError) error = NULL;
  SwEconomy *economy =
      sw_economy_new (sw_workspace_refresh (workspace)->zoo_rules, &options, NULL, NULL, &error);

  g_assert_no_error (error);

  return economy;
}

/* Someone who never leaves has the hen after a quarter of an hour. Two quarters later they can pay
 * the clerk's fee and first wage, and earn a tenth more. */
static void
test_known_sums (void)
{
  g_autofree char *folder =
      sw_test_make_zoo (HEN_ZOO ", {id: clerk, type: tycoon_staff, role: REVENUE_COLLECTOR, "
                                "hireCost: 900, upkeepPerHour: 60}",
                        NULL, "grinderHours: 24");
  g_autoptr (SwEconomy) economy =
      run (folder, (SwEconomyOptions){ 4, 2, 0, TRUE, SW_HABIT_GRINDER });
  const SwSpeciesOutcome *hen = &g_array_index (economy->species, SwSpeciesOutcome, 0);
  const SwPurchaseOutcome *clerk = &g_array_index (economy->purchases, SwPurchaseOutcome, 0);
  double first_day = 1800 + 1.1 * (86400 - 2700);

  g_assert_cmpfloat_with_epsilon (economy->days[0].bands[SW_GAUGE_EARNED].p10, first_day, 1e-6);
  g_assert_cmpfloat_with_epsilon (economy->days[0].bands[SW_GAUGE_WEALTH].p90,
                                  first_day - 900 - 23 * 60, 1e-6);
  g_assert_cmpfloat_with_epsilon (economy->days[1].bands[SW_GAUGE_INCOME].p50, 1.1 * 86400, 1e-6);
  g_assert_cmpfloat (economy->days[1].bands[SW_GAUGE_SPECIES].p50, ==, 1);
  g_assert_cmpfloat (economy->days[1].bands[SW_GAUGE_SPACE].p50, ==, 1);
  g_assert_cmpfloat (hen->hours, ==, 0.25);
  g_assert_cmpfloat (hen->share_placing, ==, 1);
  g_assert_cmpfloat_with_epsilon (clerk->daily_gain, 8640 - 24 * 60, 1e-6);
  g_assert_cmpfloat_with_epsilon (clerk->payback_days, 0.125, 1e-9);

  g_assert_cmpuint (economy->accounts->len, ==, 2);
  g_assert_cmpfloat_with_epsilon (g_array_index (economy->accounts, SwZooAccount, 0).income,
                                  first_day + 1.1 * 86400, 1e-6);
  g_assert_cmpfloat (g_array_index (economy->accounts, SwZooAccount, 1).spending, ==,
                     900 + 47 * 60);
}

/* Three feedings take the happiness from 50 to 80. The better animal has to replace the fed hen. */
static void
test_feeding (void)
{
  g_autofree char *folder = sw_test_make_zoo (
      HEN_ZOO ", {id: x, type: animal_definition, category: c, baseRevenueRate: 1.1, "
              "revenueScaling: 0, successChance: 1, fuelItem: COAL, catalystPowerRequired: 20, "
              "acceptedCatalystItems: [{itemId: EGG, powerValue: 1}]}",
      NULL, "grinderHours: 24, feedings: 3");
  g_autoptr (SwEconomy) economy =
      run (folder, (SwEconomyOptions){ 1, 2, 0, TRUE, SW_HABIT_GRINDER });

  g_assert_cmpfloat_with_epsilon (economy->days[1].bands[SW_GAUGE_INCOME].p50, 1.1 * 1.3 * 86400,
                                  1e-6);
}

/* 8 items and a fuel for each roll, and 13.33 rolls. */
static void
test_research_cost (void)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, NULL);
  g_autoptr (SwEconomy) economy = run (folder, (SwEconomyOptions){ 3, 1 });

  g_assert_cmpfloat_with_epsilon (g_array_index (economy->species, SwSpeciesOutcome, 0).items,
                                  106.67 + 13.33, 0.01);
}

static void
test_threads (void)
{
  g_autoptr (SwEconomy) one =
      run (SW_TEST_EXAMPLE_ZOO, (SwEconomyOptions){ 30, 12, 7, .n_threads = 1 });
  g_autoptr (SwEconomy) many =
      run (SW_TEST_EXAMPLE_ZOO, (SwEconomyOptions){ 30, 12, 7, .n_threads = 5 });
  g_autoptr (SwEconomy) other = run (SW_TEST_EXAMPLE_ZOO, (SwEconomyOptions){ 30, 12, 8 });

  for (SwEconomyTable table = SW_ECONOMY_DAYS; table < SW_N_ECONOMY_TABLES; table++)
    {
      g_autofree char *first = sw_economy_dup_csv (one, table);
      g_autofree char *second = sw_economy_dup_csv (many, table);
      g_autofree char *third = sw_economy_dup_csv (other, table);

      g_assert_cmpstr (first, ==, second);
      g_assert_cmpstr (first, !=, third);
    }
}

/* Large sums keep their cents, and small ones six digits. */
static void
test_csv_digits (void)
{
  g_autofree char *folder = sw_test_make_zoo (
      HEN_ZOO ", {id: clerk, type: tycoon_staff, role: REVENUE_COLLECTOR, hireCost: 1},"
              "{id: dome, type: tycoon_decoration, cost: 1234567890123.45}",
      NULL, "grinderHours: 24");
  g_autoptr (SwEconomy) small = run (folder, (SwEconomyOptions){ 1, 2, 0, TRUE, SW_HABIT_GRINDER });
  g_autoptr (SwEconomy) example = run (SW_TEST_EXAMPLE_ZOO, (SwEconomyOptions){ 30, 12 });
  g_autofree char *purchases = sw_economy_dup_csv (small, SW_ECONOMY_PURCHASES);

  g_assert_nonnull (strstr (purchases, ",8640,0.000115741\n"));
  g_assert_nonnull (strstr (purchases, ",1234567890123.45,"));

  for (SwEconomyTable table = SW_ECONOMY_DAYS; table < SW_N_ECONOMY_TABLES; table++)
    {
      g_autofree char *csv = sw_economy_dup_csv (example, table);

      g_assert_false (g_regex_match_simple ("\\d{4}\\.\\d{3}|\\.0*[1-9]\\d{6}", csv, 0, 0));
    }
}

static void
assert_replays (const char *folder, guint n_days, gboolean may_be_poor)
{
  g_autoptr (SwEconomy) economy =
      run (folder, (SwEconomyOptions){ 3, n_days, (guint64) g_test_rand_int () });
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);

  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (SwPlay) play = sw_play_new_with_zoo (content->story, content->zoo_rules, 0);
      g_autofree char *script = sw_economy_dup_script (economy, i);

      sw_test_play_on (play, script);
      g_assert_cmpfloat (play->zoo->keeper->money, ==, economy->players[i].last[SW_GAUGE_WEALTH]);
      g_assert_true (isfinite (play->zoo->keeper->money));
      g_assert_true (may_be_poor || play->zoo->keeper->money > 0);
    }
}

static void
test_script_replays (void)
{
  g_autofree char *folder = sw_test_make_zoo (
      sw_test_zoo_entries,
      "{id: roll, type: catalyst_activate_action}, {id: merge, type: fusion_action},"
      "{id: a, type: category_unlock_action, categoryId: cats},"
      "{id: b, type: category_unlock_action, categoryId: birds}",
      "killsUnlock: false, xpPerMinute: 2000, feedings: 2");

  assert_replays (SW_TEST_EXAMPLE_ZOO, 30, FALSE);
  assert_replays (folder, 6, FALSE);
}

/* Each # becomes a number, usually a sensible one. */
static char *
dup_with_random_numbers (const char *pattern)
{
  static const char *const odd[] = { "0",          "-1",  "1e300", "-1e300", "1e-300",
                                     "2147483648", "0.5", "null",  "many" };
  GString *text = g_string_new (NULL);

  for (const char *c = pattern; *c != '\0'; c++)
    if (*c != '#')
      g_string_append_c (text, *c);
    else if (g_test_rand_int_range (0, 5) == 0)
      g_string_append (text, odd[g_test_rand_int_range (0, G_N_ELEMENTS (odd))]);
    else
      g_string_append_printf (text, "%d", g_test_rand_int_range (1, 6));

  return g_string_free (text, FALSE);
}

#define ANY_ANIMAL(id)                                                                             \
  "{id: " id ", type: animal_definition, category: c, spaceCost: #, baseRevenueRate: #,"           \
  "revenueScaling: #, successChance: #, catalystPowerRequired: #, fuelItem: COAL, "                \
  "fusionMinLevel: #,"                                                                             \
  "acceptedCatalystItems: [{itemId: COAL, powerValue: #}, {itemId: EGG, powerValue: #}],"          \
  "alternativeRewards: [{itemId: EGG, amount: #, money: #}]},"

static void
test_any_numbers (void)
{
  for (guint i = 0; i < (g_test_slow () ? 1000 : 25); i++)
    {
      g_autofree char *manifests = dup_with_random_numbers (ANY_ANIMAL ("a") ANY_ANIMAL (
          "b") "{id: c, type: research_category, requiredMobKills: #, animals: [a, b]},"
               "{id: e, type: tycoon_economy_config, baseSpaceCapacity: #, spacePerZooLevel: #, "
               "zooProfessionId: z,"
               "  maxPlacedPerSpecies: #, thresholdPercent: #, maxPenalty: #, "
               "revenueMultiplierAtZero: #,"
               "  revenueMultiplierAtMax: #, maxHours: #, rate: #, maxAnimalLevel: #, xpCurve: [#, "
               "#],"
               "  maxPrestige: #, prestigeRevenueBonus: #},"
               "{id: p, type: tycoon_placement_group, maxSpaceCost: #, requiredZooLevel: #, "
               "positions: [{}, {}]},"
               "{id: r, type: tycoon_breeding_recipe, parentA: a, parentB: b, offspring: a, cost: "
               "#,"
               "  requiredParentLevel: #, incubationSeconds: #},"
               "{id: s, type: tycoon_staff, role: CARETAKER, hireCost: #, upkeepPerHour: #, "
               "effectValue: #},"
               "{id: g, type: tycoon_staff, role: EXPEDITION_GUIDE, upkeepPerHour: #, effectValue: "
               "#},"
               "{id: d, type: tycoon_decoration, happinessBonus: #, revenueBonus: #, maxPerPlayer: "
               "#, cost: #},"
               "{id: h, type: tycoon_challenge, target: #, rewardMoney: #},"
               "{id: k, type: tycoon_animal_contract, minLevel: #, quantity: #, rewardMoney: #},"
               "{id: m, type: delivery_shop, intervalMinutes: #, stayMinutes: #, itemsPerRotation: "
               "#,"
               "  itemPool: [{itemId: EGG, amount: #, price: #, weight: #}]}");
      g_autofree char *actions = dup_with_random_numbers (
          "{id: f, type: fusion_action, incubationHours: #, rarityUpgradeChance: #},"
          "{id: t, type: expedition_start_action, durationHours: #, xpReward: #, moneyReward: #}");
      g_autofree char *folder = sw_test_make_zoo (
          manifests, actions,
          i % 2 == 0 ? "hoursPerZooLevel: 1"
                     : "hoursPerZooLevel: 1, levelsCompound: true, contractsRepeat: true");

      assert_replays (folder, 3, TRUE);
    }
}

typedef struct
{
  const char *name;
  const char *found; /* the codes and subjects, but for those that the hen's zoo has anyway */
  const char *manifests;
  const char *actions;
  const char *assumptions;
} Finding;

#define X(fields) "{id: x, type: animal_definition, fuelItem: COAL, " fields "}"
#define EASY_X(fields) X ("category: c, catalystPowerRequired: 0, successChance: 1, " fields)
#define CART(price)                                                                                \
  "{id: s, type: delivery_shop, itemPool: [{itemId: COAL, amount: 2, price: " price "}]}"
#define TWO_HENS                                                                                   \
  X ("category: c")                                                                                \
  ", {id: r, type: tycoon_breeding_recipe, parentA: hen, parentB: hen, offspring: x}"
#define PRIZE(command)                                                                             \
  ", {id: a, type: tycoon_admin_command}, {id: h, type: tycoon_challenge, rewardCommands: "        \
  "['" command "']}"

static const Finding findings[] = {
  { "none", "", "{id: s, type: tycoon_staff, role: CARETAKER, hireCost: 10, upkeepPerHour: 1}" },
  { "no-catalyst", "unreachable x ", X ("category: c") },
  { "locked", "unreachable x ",
    X ("category: d, catalystPowerRequired: 0") ", {id: d, type: research_category, "
                                                "trackedMobTypes: [Zombie], animals: [x]}" },
  { "bred-from-one", "unreachable x ",
    X ("category: c") ", {id: r, type: tycoon_breeding_recipe, parentA: hen, parentB: hen, "
                      "offspring: x}" },
  { "bred-after-trade", "not-reached x ", TWO_HENS ", {id: m, type: tycoon_market_artifact}" },
  { "given-as-prize", "not-reached x ", X ("category: c") PRIZE ("/tycoonadmin give %player% x") },
  { "other-prize", "unreachable x ", X ("category: c") PRIZE ("tycoonadmin remove %player% x") },
  { "unlocked-as-prize", "not-reached x ",
    X ("category: d, catalystPowerRequired: 0") ", {id: d, type: research_category, "
                                                "trackedMobTypes: [Zombie], animals: [x]}" PRIZE (
                                                    "tycoonadmin unlockcategory %player% d") },
  { "too-rare", "not-reached x ",
    X ("category: c, catalystPowerRequired: 0, successChance: 1e-9") },
  { "too-large", "never-placed x ", EASY_X ("spaceCost: 5") },
  { "outclassed", "never-placed x ", EASY_X ("baseRevenueRate: 0.1") },
  { "dear-wage", "never-pays s ",
    "{id: s, type: tycoon_staff, role: CARETAKER, upkeepPerHour: 9000}" },
  { "dear-decoration", "never-pays d ",
    "{id: d, type: tycoon_decoration, revenueBonus: 0.01, cost: 1e6}" },
  { "instant-expedition", "money-loop a ", NULL,
    "{id: a, type: expedition_start_action, durationHours: 0, moneyReward: 1}" },
  { "cheap-rolls", "money-loop x never-placed x ",
    EASY_X ("alternativeRewards: [{money: 6}]") "," CART ("10") },
  { "dear-rolls", "never-placed x ", EASY_X ("alternativeRewards: [{money: 6}]") "," CART ("14") },
  { "bred-for-contract", "money-loop k never-placed x ",
    EASY_X ("spaceCost: 5") ", {id: r, type: tycoon_breeding_recipe, parentA: hen, parentB: x, "
                            "offspring: x, cost: 5},"
                            "{id: k, type: tycoon_animal_contract, animalId: x, rewardMoney: 6}",
    NULL, "contractsRepeat: true" },
};

static void
test_finding (gconstpointer data)
{
  const Finding *self = data;
  g_autofree char *manifests = g_strjoin (",", HEN_ZOO, self->manifests, NULL);
  g_autofree char *folder = sw_test_make_zoo (manifests, self->actions, self->assumptions);
  g_autoptr (SwEconomy) economy = run (folder, (SwEconomyOptions){ 6, 3 });
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < economy->findings->len; i++)
    {
      const SwFinding *finding = &g_array_index (economy->findings, SwFinding, i);

      if (finding->thing != NULL)
        g_string_append_printf (found, "%s %s ", sw_finding_kind_get_name (finding->kind),
                                finding->thing->id);
    }
  g_assert_cmpstr (found->str, ==, self->found);
}

/* Returns: the economy after @plan, which it takes. */
static SwEconomy *
follow (SwWorkspace *workspace, SwZooPlan *plan, const SwEconomyOptions *options)
{
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Plan");
  g_autoptr (SwChange) again = NULL;

  g_assert_true (sw_zoo_plan_apply (plan, change, NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
  again = sw_server_begin (sw_workspace_get_server (workspace), "Stale");
  g_assert_false (sw_zoo_plan_apply (plan, again, NULL));
  sw_zoo_plan_free (plan);

  return sw_economy_new (sw_workspace_refresh (workspace)->zoo_rules, options, NULL, NULL, NULL);
}

static void
test_remedy (gconstpointer data)
{
  const Finding *self = data;
  g_autofree char *manifests = g_strjoin (",", HEN_ZOO, self->manifests, NULL);
  g_autofree char *folder = sw_test_make_zoo (manifests, self->actions, self->assumptions);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwEconomyOptions options = { 6, 3 };
  g_autoptr (SwEconomy) before =
      sw_economy_new (sw_workspace_refresh (workspace)->zoo_rules, &options, NULL, NULL, NULL);
  const SwFinding *finding = &g_array_index (before->findings, SwFinding, 0);
  g_autofree char *cause = sw_finding_dup_cause (finding, before);
  g_autoptr (SwEconomy) after = NULL;
  SwAim aim;
  SwZooPlan *plan = sw_finding_find_remedy (finding, before, &aim);

  g_assert_cmpstr (cause, !=, "");
  after =
      follow (workspace, plan != NULL ? plan : sw_zoo_plan_solve (before->rules, &aim, NULL, NULL),
              &options);
  for (guint i = 0; i < after->findings->len; i++)
    g_assert_cmpstr (g_array_index (after->findings, SwFinding, i).message, !=, finding->message);
}

/* A hen that earns 1 a second all day has to earn 0.25 for 21,600. */
static void
test_income_aim (void)
{
  g_autofree char *folder = sw_test_make_zoo (HEN_ZOO, NULL, "grinderHours: 24");
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwZooRules *rules = sw_workspace_refresh (workspace)->zoo_rules;
  SwAim aim = { SW_AIM_INCOME, 1e6, SW_LEVER_ODDS, NULL, { 1, 2, 0, TRUE, SW_HABIT_GRINDER } };
  g_autoptr (SwZooPlan) futile = NULL;
  g_autoptr (SwEconomy) after = NULL;
  SwZooPlan *plan;

  futile = sw_zoo_plan_solve (rules, &aim, NULL, NULL);
  g_assert_false (futile->is_met);
  g_assert_cmpuint (futile->edits->len, ==, 0);

  aim.amount = 21600;
  aim.lever = SW_LEVER_REVENUE;
  plan = sw_zoo_plan_solve (rules, &aim, NULL, NULL);
  g_assert_true (plan->is_met);
  g_assert_cmpstr (g_array_index (plan->edits, SwZooEdit, 0).json, ==, "0.25");
  after = follow (workspace, plan, &aim.players);
  g_assert_cmpfloat_with_epsilon (after->days[1].bands[SW_GAUGE_INCOME].p50, 21600, 1e-6);
}

/* What is added for players to buy must not leave them with more money than they had. */
static void
test_spending_aim (void)
{
  g_autofree char *folder = sw_test_make_zoo (HEN_ZOO, NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwZooRules *rules = sw_workspace_refresh (workspace)->zoo_rules;
  const SwAim aim = sw_aim_make_usual (SW_AIM_SPENDING, &(const SwEconomyOptions){ 3, 10 });
  g_autoptr (SwEconomy) before = sw_economy_new (rules, &aim.players, NULL, NULL, NULL);
  g_autoptr (SwEconomy) after =
      follow (workspace, sw_zoo_plan_solve (rules, &aim, NULL, NULL), &aim.players);

  g_assert_cmpfloat (sw_economy_get_spent_share (after), >, 0.2);
  g_assert_cmpfloat (after->days[9].bands[SW_GAUGE_WEALTH].p50, <,
                     before->days[9].bands[SW_GAUGE_WEALTH].p50);
}

static void
test_last_species_aim (void)
{
  g_autofree char *folder = sw_test_make_zoo (HEN_ZOO, NULL, NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwAim aim = sw_aim_make_usual (
      SW_AIM_LAST_SPECIES, &(const SwEconomyOptions){ 31, 5, 0, TRUE, SW_HABIT_CASUAL });
  g_autoptr (SwEconomy) after = follow (
      workspace, sw_zoo_plan_solve (sw_workspace_refresh (workspace)->zoo_rules, &aim, NULL, NULL),
      &aim.players);

  g_assert_cmpfloat (sw_economy_get_last_species_day (after, SW_HABIT_CASUAL), ==, 5);
}

static void
test_example_is_balanced (void)
{
  g_autoptr (SwEconomy) economy = run (SW_TEST_EXAMPLE_ZOO, (SwEconomyOptions){ 90, 30 });

  g_assert_cmpuint (economy->findings->len, ==, 0);
  g_assert_cmpfloat (sw_economy_get_spent_share (economy), >, 0.25);
}

static void
test_tables_and_goals (void)
{
  g_autofree char *folder = sw_test_make_zoo (HEN_ZOO, NULL, "grinderHours: 24");
  static const char *const runs[][3] = {
    { "--table=money", "text", "A typical player’s money\n*171900 * Hen\n" },
    { "--table=money", "csv", "id,name,income,spending\nhen,Hen,171900,0\n" },
    { "--table=players", "json", "*\"outcomes\"*\"earned\"*171900*" },
    { "--goal=income=21600", "csv", "id,field,value\nhen,baseRevenueRate,0.25\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autofree char *out = NULL;

      g_assert_cmpint (sw_test_run_cli (NULL, &out, NULL, "economy", folder, "--days=2",
                                        "--players=1", "--kind=grinder", runs[i][0], "--format",
                                        runs[i][1], NULL),
                       ==, 0);
      g_assert_true (g_pattern_match_simple (runs[i][2], out));
      g_assert_null (strstr (out, "p50"));
    }
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "economy", folder, "--goal=income", NULL), ==,
                   2);
}

static void
test_recipe_is_not_denied (void)
{
  g_autofree char *folder = sw_test_make_zoo (HEN_ZOO "," TWO_HENS, NULL, NULL);
  g_autoptr (SwEconomy) economy = run (folder, (SwEconomyOptions){ 1, 1 });

  /* Nothing costs money here, which comes first. */
  g_assert_cmpint (g_array_index (economy->findings, SwFinding, 0).kind, ==, SW_FINDING_NO_SINK);
  g_assert_true (g_str_has_suffix (g_array_index (economy->findings, SwFinding, 1).message,
                                   "both parents that its recipe needs."));
}

static void
test_cancel (void)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (SW_TEST_EXAMPLE_ZOO, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  int n_done = 0;

  g_cancellable_cancel (cancellable);
  g_assert_null (sw_economy_new (sw_workspace_refresh (workspace)->zoo_rules,
                                 &(const SwEconomyOptions){ 1000, 30 }, &n_done, cancellable,
                                 &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (n_done, ==, 0);
}

static void
test_command (void)
{
  g_autofree char *folder = sw_test_make_zoo (HEN_ZOO, NULL, NULL);
  g_autofree char *empty = sw_test_make_server (NULL, NULL);
  g_autofree char *json = NULL;
  g_autofree char *csv = NULL;
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) root = NULL;
  JsonObject *day;

  g_assert_cmpint (sw_test_run_cli (NULL, &json, NULL, "economy", folder, "--players", "20",
                                    "--days", "4", "--format", "json", NULL),
                   ==, 0);
  root = json_from_string (json, NULL);
  day = json_array_get_object_element (
      json_object_get_array_member (json_node_get_object (root), "days"), 3);
  g_assert_cmpint (json_object_get_int_member (day, "day"), ==, 4);
  g_assert_cmpfloat (json_object_get_double_member (day, "p10"), <,
                     json_object_get_double_member (day, "p50"));
  g_assert_cmpfloat (json_object_get_double_member (day, "p50"), <,
                     json_object_get_double_member (day, "p90"));

  g_assert_cmpint (sw_test_run_cli (NULL, &csv, NULL, "economy", folder, "--days", "1", "--format",
                                    "csv", "--table", "species", NULL),
                   ==, 0);
  g_assert_cmpstr (
      csv, ==,
      "id,name,items,day,hours,owning,placing,revenue_per_space\nhen,Hen,1,1,0.25,1,1,1\n");

  g_assert_cmpint (sw_test_run_cli (NULL, &text, NULL, "economy", folder, "--days", "2", "--kind",
                                    "casual", NULL),
                   ==, 0);
  g_assert_true (g_pattern_match_simple (
      "*estimate*[no-sink]\n*Casual players run out of new species on day 1:*", text));

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "economy", folder, "--players", "0", NULL),
                   ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "economy", folder, "--days", "-3", NULL), ==,
                   2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "economy", folder, "--kind", "whale", NULL),
                   ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "economy", empty, NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/economy/known-sums", test_known_sums);
  g_test_add_func ("/economy/feeding", test_feeding);
  g_test_add_func ("/economy/research-cost", test_research_cost);
  g_test_add_func ("/economy/same-on-any-threads", test_threads);
  g_test_add_func ("/economy/csv-digits", test_csv_digits);
  g_test_add_func ("/economy/script-replays", test_script_replays);
  g_test_add_func ("/economy/any-numbers", test_any_numbers);
  SW_TEST_ADD_CASES ("/economy/findings/", findings, test_finding);
  SW_TEST_ADD_CASES ("/economy/remedies/", findings, test_remedy);
  g_test_add_func ("/economy/income-aim", test_income_aim);
  g_test_add_func ("/economy/spending-aim", test_spending_aim);
  g_test_add_func ("/economy/last-species-aim", test_last_species_aim);
  g_test_add_func ("/economy/example-is-balanced", test_example_is_balanced);
  g_test_add_func ("/economy/tables-and-goals", test_tables_and_goals);
  g_test_add_func ("/economy/recipe-is-not-denied", test_recipe_is_not_denied);
  g_test_add_func ("/economy/cancel", test_cancel);
  g_test_add_func ("/economy/command", test_command);

  return g_test_run ();
}
