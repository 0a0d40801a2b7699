/* What an owner would want pointed out in an economy. */

#include "config.h"

#include "analysis/sw-economy-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Money is pointless for players who keep more than this share of it. */
#define HOARD 0.9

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

static SwSpeciesOutcome *
get_outcome (const SwEconomy *self, const SwSpecies *species)
{
  return &g_array_index (self->species, SwSpeciesOutcome, species->thing.index);
}

static gboolean
can_unlock (const SwStrategy *strategy, const SwCategory *category)
{
  const SwZooRules *rules = strategy->rules;
  guint n_steps = sw_zoo_rules_count (rules, SW_THING_CATEGORY);

  for (; category != NULL; category = category->prerequisite)
    {
      const SwZooAction *action =
          sw_zoo_rules_find_action (rules, SW_ZOO_UNLOCK_ACTION, &category->thing);

      if (n_steps-- == 0 || category->lacks_prerequisite ||
          (category->kills > 0 && !strategy->can_hunt[category->thing.index]) ||
          (!rules->assumptions.kills_unlock && (action == NULL || action->subject == NULL)))
        return FALSE;
    }

  return TRUE;
}

/* Research gives only one of a species, so a pair of them has to be bred from other parents. */
static gboolean
can_breed (const SwEconomy *self, const SwRecipe *recipe, const gboolean *is_bred)
{
  return recipe->offspring != NULL && recipe->level <= self->rules->max_level &&
         get_outcome (self, recipe->parents[0])->is_reachable &&
         get_outcome (self, recipe->parents[1])->is_reachable &&
         (recipe->parents[0] != recipe->parents[1] || is_bred[recipe->parents[0]->thing.index]);
}

void
sw_economy_mark_reachable (SwEconomy *self, const SwStrategy *strategy)
{
  g_autofree gboolean *is_bred = g_new0 (gboolean, self->species->len);
  gboolean has_grown = TRUE;

  for (guint i = 0; i < strategy->research->len; i++)
    {
      const SwSpecies *species = g_ptr_array_index (strategy->research, i);

      get_outcome (self, species)->is_reachable =
          !self->rules->assumptions.catalyst_needs_category ||
          can_unlock (strategy, species->category);
    }

  while (has_grown)
    {
      has_grown = FALSE;
      SW_FOREACH_THING (SwRecipe, recipe, self->rules, SW_THING_RECIPE)
        if (can_breed (self, recipe, is_bred) && !is_bred[recipe->offspring->thing.index])
          has_grown = is_bred[recipe->offspring->thing.index] =
              get_outcome (self, recipe->offspring)->is_reachable = TRUE;
    }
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

  if (!outcome->is_reachable)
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

/* Content has run out for a kind of player when half of them have owned every species. */
static void
judge_content (SwEconomy *self, SwHabitKind habit)
{
  g_autofree double *days = g_new (double, self->options.n_players);
  guint count = 0;
  double day;

  for (guint i = 0; i < self->options.n_players; i++)
    if (self->players[i].habit == habit)
      days[count++] = self->players[i].has_all ? (double) self->players[i].last_new_day : G_MAXINT;

  day = ceil (sw_economy_get_percentile (days, count, 0.5));
  if (day >= 1 && day <= self->options.n_days)
    sw_economy_add_finding (
        self, SW_FINDING_CONTENT_ENDS, NULL,
        /* Translators: %s is a kind of player, such as "Grinders". */
        _ ("%s run out of new species on day %.0f: by then half of them have had every one."),
        sw_habit_get_label (habit), day);
}

static void
judge_spending (SwEconomy *self)
{
  const SwBand *bands = self->days[self->options.n_days - 1].bands;
  double earned = bands[SW_GAUGE_EARNED].p50;
  double kept = bands[SW_GAUGE_WEALTH].p50 - self->rules->assumptions.starting_money;
  g_autofree char *income = sw_text_from_amount (round (earned));
  g_autofree char *spending = sw_text_from_amount (round (fmax (0, earned - kept)));

  if (earned > 0 && kept > HOARD * earned)
    sw_economy_add_finding (
        self, SW_FINDING_NO_SINK, NULL,
        _ ("Money piles up: the median player earns %s, and the zoo takes back only %s."), income,
        spending);
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  return (int) ((const SwFinding *) a)->kind - (int) ((const SwFinding *) b)->kind;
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
