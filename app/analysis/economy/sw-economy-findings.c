/* What an owner would want pointed out in an economy. */

#include "config.h"

#include "analysis/economy/sw-economy-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Money is pointless for players who keep more than this share of it. */
#define HOARD 0.9

/* Content that ends within this share of the run ends too soon. */
#define EARLY 0.9

const char *
sw_finding_kind_get_name (SwFindingKind kind)
{
  static const char *const names[] = { "money-loop",  "unreachable",  "never-placed", "never-pays",
                                       "not-reached", "content-ends", "no-sink" };

  return names[kind];
}

void
sw_economy_add_finding (SwEconomy *self,
                        SwFindingKind kind,
                        const SwThing *thing,
                        const char *format,
                        ...)
{
  SwFinding finding = { kind, thing };
  va_list args;

  va_start (args, format);
  finding.message = g_strdup_vprintf (format, args);
  va_end (args);

  g_array_append_val (self->findings, finding);
}

static gboolean
has_recipe (const SwZooRules *rules, const SwSpecies *species)
{
  SW_FOREACH_THING (SwRecipe, recipe, rules, SW_THING_RECIPE)
    if (recipe->offspring == species)
      return TRUE;

  return FALSE;
}

static gboolean
has_position (const SwZooRules *rules, const SwSpecies *species)
{
  SW_FOREACH_THING (SwZooPosition, position, rules, SW_THING_POSITION)
    if (position->max_space >= species->space)
      return TRUE;

  return FALSE;
}

static void
judge_species (SwEconomy *self, const SwSpeciesOutcome *outcome)
{
  const SwThing *thing = &outcome->species->thing;

  if (!outcome->is_obtainable && has_recipe (self->rules, outcome->species))
    sw_economy_add_finding (self, SW_FINDING_UNREACHABLE, thing,
                            _ ("Nobody can get %s: research does not give it, and nobody can have "
                               "both parents that its recipe needs."),
                            thing->title);
  else if (!outcome->is_obtainable)
    sw_economy_add_finding (
        self, SW_FINDING_UNREACHABLE, thing,
        isfinite (outcome->items)
            ? _ ("Nobody can get %s: its category never unlocks, and no recipe breeds it.")
            : _ ("Nobody can get %s: it cannot be researched, and no recipe breeds it."),
        thing->title);
  else if (!has_position (self->rules, outcome->species))
    sw_economy_add_finding (self, SW_FINDING_NEVER_PLACED, thing,
                            _ ("Nobody can place %s: no enclosure takes an animal of its size."),
                            thing->title);
  else if (!outcome->is_reachable)
    sw_economy_add_finding (self, SW_FINDING_NOT_REACHED, thing,
                            _ ("Only the market or a reward’s command leads to %s, and the "
                               "simulated players use neither."),
                            thing->title);
  else if (outcome->share_owning == 0)
    sw_economy_add_finding (self, SW_FINDING_NOT_REACHED, thing, _ ("No player has %s by day %u."),
                            thing->title, self->options.n_days);
  else if (outcome->share_placing == 0)
    sw_economy_add_finding (
        self, SW_FINDING_NEVER_PLACED, thing,
        _ ("No player who gets %s ever places it: it does not fit, or others earn more there."),
        thing->title);
}

static void
judge_purchase (SwEconomy *self, const SwPurchaseOutcome *outcome)
{
  if (outcome->best_daily_gain <= 0 && outcome->share_buying == 0)
    sw_economy_add_finding (
        self, SW_FINDING_NEVER_PAYS, outcome->thing,
        outcome->wage > 0
            ? _ ("%s never pays off: even in the best zoo, the wage is more than the gain.")
            : _ ("%s never pays off: it adds nothing to any player’s revenue."),
        outcome->thing->title);
  else if (outcome->share_buying == 0 &&
           outcome->cost / outcome->best_daily_gain > self->options.n_days)
    sw_economy_add_finding (self, SW_FINDING_NEVER_PAYS, outcome->thing,
                            _ ("Nobody pays for %s: even the best zoo would have its price back "
                               "only on day %.0f after buying."),
                            outcome->thing->title, ceil (outcome->cost / outcome->best_daily_gain));
}

double
sw_economy_get_last_species_day (const SwEconomy *self, SwHabitKind habit)
{
  g_autofree double *days = g_new (double, self->options.n_players);
  guint count = 0;
  double day;

  for (guint i = 0; i < self->options.n_players; i++)
    if (habit == SW_N_HABITS || self->players[i].habit == habit)
      days[count++] = self->players[i].has_all ? (double) self->players[i].last_new_day : G_MAXINT;

  day = ceil (sw_economy_get_percentile (days, count, 0.5));

  return day > self->options.n_days ? INFINITY : day;
}

static void
judge_content (SwEconomy *self, SwHabitKind habit)
{
  double day = sw_economy_get_last_species_day (self, habit);

  if (!isfinite (day) || day < 1 || (day > EARLY * self->options.n_days && day > 1))
    return;

  sw_economy_add_finding (
      self, SW_FINDING_CONTENT_ENDS, NULL,
      /* Translators: %s is a kind of player, such as "Grinders". */
      _ ("%s run out of new species on day %.0f: by then half of them have had every one."),
      sw_habit_get_label (habit), day);
  g_array_index (self->findings, SwFinding, self->findings->len - 1).habit = habit;
}

double
sw_economy_get_spent_share (const SwEconomy *self)
{
  const SwBand *bands = self->days[self->options.n_days - 1].bands;
  double earned = bands[SW_GAUGE_EARNED].p50;
  double kept = bands[SW_GAUGE_WEALTH].p50 - self->rules->assumptions.starting_money;

  return earned > 0 ? fmax (0, 1 - kept / earned) : 0;
}

static void
judge_spending (SwEconomy *self)
{
  double earned = self->days[self->options.n_days - 1].bands[SW_GAUGE_EARNED].p50;
  double share = sw_economy_get_spent_share (self);
  g_autofree char *income = sw_text_from_amount (round (earned));
  g_autofree char *spending = sw_text_from_amount (round (share * earned));

  if (earned > 0 && round (share * earned) == 0)
    sw_economy_add_finding (
        self, SW_FINDING_NO_SINK, NULL,
        _ ("Money piles up: the median player earns %s, and spends none of it."), income);
  else if (earned > 0 && 1 - share > HOARD)
    sw_economy_add_finding (
        self, SW_FINDING_NO_SINK, NULL,
        _ ("Money piles up: the median player earns %s, and the zoo takes back only %s."), income,
        spending);
}

/* Money that piles up takes the point from every price, so it leads. */
static int
get_rank (const SwFinding *finding)
{
  return finding->kind == SW_FINDING_NO_SINK ? -1 : (int) finding->kind;
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  return get_rank (a) - get_rank (b);
}

void
sw_economy_add_findings (SwEconomy *self)
{
  sw_economy_find_loops (self);
  for (guint i = 0; i < self->species->len; i++)
    judge_species (self, &g_array_index (self->species, SwSpeciesOutcome, i));
  for (guint i = 0; i < self->purchases->len; i++)
    judge_purchase (self, &g_array_index (self->purchases, SwPurchaseOutcome, i));
  for (SwHabitKind habit = 0; habit < SW_N_HABITS; habit++)
    judge_content (self, habit);
  judge_spending (self);

  g_array_sort (self->findings, compare_findings);
}
