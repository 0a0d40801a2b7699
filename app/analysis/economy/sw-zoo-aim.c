/* Solving for an aim. Each try makes the real edits in a copy of the files and plays the zoo that
 * they give, with the same luck, so the figure in the preview is the one that the lab then shows.
 */

#include "config.h"

#include "analysis/economy/sw-zoo-plan-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_TRIES 16
#define MAX_PLAYERS 300
#define MAX_STEP 16.0 /* by which one try's factor differs from the last */
#define MAX_FACTOR 1e9
#define MAX_AMOUNT 1e15
#define FIRST_DECORATION_COST 10000
#define GIVEAWAY 1e-4     /* a factor at which all who can would buy */
#define NOTABLE_SHARE 0.1 /* of the income, as a side effect */
#define USUAL_INCOME 50000

/* In percent. It is low since players buy only what earns its price back. */
#define USUAL_SPENDING 25

static const struct
{
  const char *name;
  const char *label;
  SwLever usual;
  int slopes[SW_N_LEVERS]; /* whether its figure rises or falls with each lever */
  double tolerance;        /* as a share of the target */
} aims[] = {
  [SW_AIM_INCOME] = { "income", N_ ("Income a day"), SW_LEVER_REVENUE, { 1, -1, 1 }, 0.01 },
  [SW_AIM_LAST_SPECIES] = { "last-species",
                            N_ ("Day of the last species"),
                            SW_LEVER_ODDS,
                            { -1, 1, -1 },
                            0.02 },
  [SW_AIM_SPENDING] = { "spending",
                        N_ ("Share of income spent"),
                        SW_LEVER_PRICES,
                        { -1, 1, -1 },
                        0.04 },
  [SW_AIM_OWNING] = { .slopes = { 1, -1, 1 }, .tolerance = 0.1 },
  [SW_AIM_PLACING] = { .slopes = { 1, -1, 1 }, .tolerance = 0.1 },
  [SW_AIM_BUYING] = { .slopes = { 1, -1, 1 }, .tolerance = 0.1 },
};

static const struct
{
  const char *name;
  const char *label;
} levers[SW_N_LEVERS] = {
  [SW_LEVER_REVENUE] = { "revenue", N_ ("Animals’ revenue") },
  [SW_LEVER_PRICES] = { "prices", N_ ("Prices and wages") },
  [SW_LEVER_ODDS] = { "odds", N_ ("Chances of research") },
};

const char *
sw_aim_kind_get_name (SwAimKind kind)
{
  return aims[kind].name;
}

const char *
sw_aim_kind_get_label (SwAimKind kind)
{
  return _ (aims[kind].label);
}

SwAim
sw_aim_make_usual (SwAimKind kind, const SwEconomyOptions *players)
{
  return (SwAim){ kind, kind == SW_AIM_INCOME ? USUAL_INCOME : USUAL_SPENDING, aims[kind].usual,
                  NULL, *players };
}

const char *
sw_lever_get_name (SwLever lever)
{
  return levers[lever].name;
}

const char *
sw_lever_get_label (SwLever lever)
{
  return _ (levers[lever].label);
}

static gboolean
needs_decoration (const SwZooRules *rules, const SwAim *aim)
{
  SW_FOREACH_THING (SwStaff, staff, rules, SW_THING_STAFF)
    if (staff->cost > 0 || staff->wage > 0)
      return FALSE;
  SW_FOREACH_THING (SwDecoration, decoration, rules, SW_THING_DECORATION)
    if (decoration->cost > 0)
      return FALSE;

  return aim->kind == SW_AIM_SPENDING && aim->lever == SW_LEVER_PRICES;
}

static SwZooPlan *
pull_lever (const SwZooRules *rules, const SwAim *aim, double factor)
{
  static const struct
  {
    SwLever lever;
    SwThingKind kind;
    const char *key;
    double most;
  } fields[] = {
    { SW_LEVER_REVENUE, SW_THING_SPECIES, "baseRevenueRate", MAX_AMOUNT },
    { SW_LEVER_ODDS, SW_THING_SPECIES, "successChance", 1 },
    { SW_LEVER_PRICES, SW_THING_STAFF, "hireCost", MAX_AMOUNT },
    { SW_LEVER_PRICES, SW_THING_STAFF, "upkeepPerHour", MAX_AMOUNT },
    { SW_LEVER_PRICES, SW_THING_DECORATION, "cost", MAX_AMOUNT },
    { SW_LEVER_PRICES, SW_THING_RECIPE, "cost", MAX_AMOUNT },
  };
  SwZooPlan *plan = sw_zoo_plan_new (rules);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    SW_FOREACH_THING (SwThing, thing, rules, fields[i].kind)
      if (fields[i].lever == aim->lever && (aim->subject == NULL || aim->subject == thing))
        sw_zoo_plan_scale (plan, thing, fields[i].key, factor, fields[i].most);

  SW_FOREACH_THING (SwThing, shop, rules, SW_THING_SHOP)
    if (aim->lever == SW_LEVER_PRICES && aim->subject == NULL)
      sw_zoo_plan_scale_list (plan, shop, "itemPool", "price", factor);

  if (factor != 1 && needs_decoration (rules, aim))
    sw_zoo_plan_add_decoration (plan, FIRST_DECORATION_COST * factor);

  return plan;
}

static double
get_subject_share (const SwEconomy *economy, const SwAim *aim)
{
  guint index = aim->subject->index;

  if (aim->subject->kind == SW_THING_DECORATION)
    index += sw_zoo_rules_count (economy->rules, SW_THING_STAFF);
  if (aim->kind == SW_AIM_BUYING)
    return g_array_index (economy->purchases, SwPurchaseOutcome, index).share_buying;

  return aim->kind == SW_AIM_OWNING
             ? g_array_index (economy->species, SwSpeciesOutcome, index).share_owning
             : g_array_index (economy->species, SwSpeciesOutcome, index).share_placing;
}

static double
read_figure (const SwEconomy *economy, const SwAim *aim)
{
  if (aim->kind == SW_AIM_LAST_SPECIES)
    return sw_economy_get_last_species_day (economy, SW_N_HABITS);

  return 100 * (aim->kind == SW_AIM_SPENDING ? sw_economy_get_spent_share (economy)
                                             : get_subject_share (economy, aim));
}

/* To tell how late the last species is, players play on past its day. */
static guint
count_days (const SwAim *aim)
{
  guint day = aim->players.n_days;

  return aim->kind == SW_AIM_LAST_SPECIES ? MAX (day, MIN (day + day / 2 + 1, SW_ECONOMY_MAX_DAYS))
                                          : day;
}

/* Sets the figure that @plan leads to. */
static gboolean
try_out (SwZooPlan *plan, const SwAim *aim, GCancellable *cancellable, GError **error)
{
  const SwTycoon *old = plan->rules->zoo;
  g_autoptr (SwChange) change = sw_change_new (sw_tycoon_get_snapshot (old), "");
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autoptr (SwSnapshot) files = NULL;
  g_autoptr (SwTycoon) zoo = NULL;
  g_autoptr (SwZooRules) rules = NULL;
  g_autoptr (SwEconomy) economy = NULL;
  SwEconomyOptions options = aim->players;

  if (!sw_zoo_plan_apply (plan, change, error))
    return FALSE;

  files = sw_change_dup_result (change);
  zoo = sw_tycoon_load (files, (SwBlueprints *) sw_tycoon_get_blueprints (old),
                        (SwCatalog *) sw_tycoon_get_catalog (old), old, problems);
  rules = sw_zoo_rules_new_assuming (zoo, &plan->rules->assumptions);
  options.n_players = MIN (options.n_players, MAX_PLAYERS);
  options.n_days = count_days (aim);
  economy = sw_economy_new (rules, &options, NULL, cancellable, error);
  if (economy == NULL)
    return FALSE;

  plan->income = economy->days[aim->players.n_days - 1].bands[SW_GAUGE_INCOME].p50;
  plan->after = aim->kind == SW_AIM_INCOME ? plan->income : read_figure (economy, aim);

  return TRUE;
}

static double
get_target (const SwAim *aim)
{
  return aim->kind == SW_AIM_LAST_SPECIES ? aim->players.n_days : aim->amount;
}

/* Returns: the logarithm of how many times too large @figure is. */
static double
get_miss (const SwAim *aim, double figure)
{
  return isinf (figure) ? log (2) : log (fmax (figure / get_target (aim), 1e-12));
}

static const char *
show_figure (SwZooPlan *plan, const SwAim *aim, double figure)
{
  g_autofree char *amount = NULL;

  if (aim->kind == SW_AIM_LAST_SPECIES)
    return isfinite (figure) ? sw_arena_printf (plan->arena, _ ("on day %.0f"), figure)
                             : sw_arena_printf (plan->arena, _ ("after day %u"), count_days (aim));
  if (aim->kind != SW_AIM_INCOME)
    return sw_arena_printf (plan->arena, _ ("%.0f%%"), figure);

  amount = sw_text_from_amount (figure >= 100 ? round (figure) : figure);

  return sw_arena_printf (plan->arena, "%s", amount);
}

static const char *
describe_outcome (SwZooPlan *plan, const SwAim *aim)
{
  const char *before = show_figure (plan, aim, plan->before);
  const char *after = show_figure (plan, aim, plan->after);
  guint day = aim->players.n_days;

  if (aim->kind == SW_AIM_INCOME)
    return sw_arena_printf (plan->arena,
                            _ ("On day %u a typical player would earn %s, in place of %s."), day,
                            after, before);
  if (aim->kind == SW_AIM_LAST_SPECIES)
    return sw_arena_printf (plan->arena,
                            /* Translators: each %s is like "on day 30" or "after day 45". */
                            _ ("A typical player would get the last species %s, and not %s."),
                            after, before);

  return sw_arena_printf (
      plan->arena,
      aim->kind == SW_AIM_SPENDING
          ? _ ("By day %u a typical player would spend %s of their income, in place of %s.")
      : aim->kind == SW_AIM_PLACING
          ? _ ("By day %u, %s of the players would place it, in place of %s.")
          : _ ("By day %u, %s of the players would have it, in place of %s."),
      day, after, before);
}

/* @income: before the edits */
static const char *
summarize (SwZooPlan *plan, const SwAim *aim, double income)
{
  const SwAim earning = { SW_AIM_INCOME };
  g_autoptr (GString) text = g_string_new (describe_outcome (plan, aim));

  if (plan->edits->len == 0)
    return plan->is_met ? _ ("The zoo meets this goal already.")
                        : _ ("Changing these numbers does not bring the goal any nearer.");

  if (!plan->is_met)
    g_string_append_printf (text, " %s", _ ("These numbers alone get no nearer to the goal."));
  if (aim->kind != SW_AIM_INCOME && fabs (plan->income - income) > NOTABLE_SHARE * income)
    g_string_append_printf (
        g_string_append_c (text, ' '), _ ("The income on that day would go from %s to %s."),
        show_figure (plan, &earning, income), show_figure (plan, &earning, plan->income));
  if (needs_decoration (plan->rules, aim))
    g_string_append_printf (text, " %s",
                            _ ("The zoo sells nothing, so this adds a decoration, and animals earn "
                               "less until players buy it. For them to buy it, "
                               "paint a list of decorations on the Menus page."));

  return sw_arena_printf (plan->arena, "%s", text->str);
}

/* One try, in logarithms. */
typedef struct
{
  double factor;
  double miss;
} Probe;

/* @near: the last try that fell short
 * @far: one that went too far; its factor is NaN until there is one */
static double
choose_factor (const SwAim *aim, Probe near, Probe far)
{
  double share = near.miss / (near.miss - far.miss);
  double step = fmin (fmax (fabs (near.miss), 0.03), log (MAX_STEP));

  if (isnan (far.factor))
    return near.factor - copysign (step, near.miss) * aims[aim->kind].slopes[aim->lever];

  return near.factor +
         (far.factor - near.factor) * (near.miss * far.miss < 0 ? CLAMP (share, 0.2, 0.8) : 0.5);
}

SwZooPlan *
sw_zoo_plan_solve (const SwZooRules *rules,
                   const SwAim *aim,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (SwZooPlan) best = sw_zoo_plan_new (rules);
  double tolerance = aims[aim->kind].tolerance;
  Probe far = { NAN };
  Probe near;
  double before;
  double income;

  if (!try_out (best, aim, cancellable, error))
    return NULL;

  before = best->after;
  income = best->income;
  near = (Probe){ 0, get_miss (aim, before) };

  /* Where nobody buys, prices may be too high already, so they climb from almost nothing. */
  if (aim->kind == SW_AIM_SPENDING && aim->lever == SW_LEVER_PRICES && before < 1e-6)
    near.factor = log (GIVEAWAY);

  for (guint i = 1; i < MAX_TRIES && fabs (get_miss (aim, best->after)) > tolerance; i++)
    {
      Probe probe = { choose_factor (aim, near, far) };
      g_autoptr (SwZooPlan) plan = pull_lever (rules, aim, exp (probe.factor));

      if (plan->edits->len == 0 || fabs (probe.factor) > log (MAX_FACTOR))
        break;
      if (!try_out (plan, aim, cancellable, error))
        return NULL;

      /* Spending that falls again is too far as well: nobody pays such prices. */
      probe.miss = get_miss (aim, plan->after);
      if (probe.miss * near.miss < 0 ||
          (aim->kind == SW_AIM_SPENDING && fabs (probe.miss) > fabs (near.miss)))
        far = probe;
      else
        near = probe;

      if (fabs (probe.miss) < fabs (get_miss (aim, best->after)) - tolerance / 4 ||
          fabs (probe.miss) <= tolerance)
        {
          sw_zoo_plan_free (best);
          best = g_steal_pointer (&plan);
        }
    }

  /* Whole days and few players make a figure jump, so a near miss counts. */
  best->before = before;
  best->is_met = fabs (get_miss (aim, best->after)) <= 2.5 * tolerance;
  best->summary = summarize (best, aim, income);

  return g_steal_pointer (&best);
}
