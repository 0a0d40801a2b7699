#include "config.h"

#include "analysis/economy/sw-economy.h"
#include "cli/sw-cli.h"
#include "cli/sw-economy-goal.h"
#include "cli/sw-script-options.h"

#include <glib/gi18n.h>
#include <math.h>

static int n_players = 300;
static int n_days = 30;
static gint64 seed;
static char *kind;
static char *table;
static char *goal;
static char *lever;
static int shown_player;
static int n_threads;

static const GOptionEntry options[] = {
  { "players", 0, 0, G_OPTION_ARG_INT, &n_players,
    N_ ("How many players to simulate; 300 unless given"), "N" },
  { "days", 0, 0, G_OPTION_ARG_INT, &n_days, N_ ("For how many days; 30 unless given"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Seed the random choices; 0 unless given"), "N" },
  { "kind", 0, 0, G_OPTION_ARG_STRING, &kind, N_ ("Only one kind of player; else a third of each"),
    "casual|regular|grinder" },
  { "table", 0, 0, G_OPTION_ARG_STRING, &table, N_ ("Print only this table"),
    "days|species|purchases|money|players" },
  { "goal", 0, 0, G_OPTION_ARG_STRING, &goal,
    N_ ("Print the edits that reach this goal on the last day"),
    "income=N|spending=PERCENT|last-species" },
  { "by", 0, 0, G_OPTION_ARG_STRING, &lever, N_ ("Which numbers a goal may change"),
    "revenue|prices|odds" },
  { "script-of", 0, 0, G_OPTION_ARG_INT, &shown_player,
    N_ ("Print what this player did, counted from 1, as a play script"), "N" },
  { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads,
    N_ ("How many threads to use; one a core unless given"), "N" },
  { NULL },
};

#define MAX_THREADS 256

static void
add_band (JsonBuilder *builder, const SwBand *band)
{
  sw_cli_add_finite (builder, "p10", band->p10);
  sw_cli_add_finite (builder, "p50", band->p50);
  sw_cli_add_finite (builder, "p90", band->p90);
}

static void
add_days (JsonBuilder *builder, const SwEconomy *economy)
{
  sw_cli_begin_array (builder, "days");
  for (guint day = 0; day < economy->options.n_days; day++)
    {
      sw_cli_add_int (json_builder_begin_object (builder), "day", day + 1);
      add_band (builder, &economy->days[day].bands[SW_GAUGE_EARNED]);
      for (SwGauge gauge = SW_GAUGE_EARNED + 1; gauge < SW_N_GAUGES; gauge++)
        {
          json_builder_begin_object (
              json_builder_set_member_name (builder, sw_gauge_get_name (gauge)));
          add_band (builder, &economy->days[day].bands[gauge]);
          json_builder_end_object (builder);
        }
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
begin_thing (JsonBuilder *builder, const SwThing *thing)
{
  sw_cli_add_string (json_builder_begin_object (builder), "id", thing->id);
  sw_cli_add_string (builder, "name", thing->title);
}

static void
add_species (JsonBuilder *builder, const SwSpeciesOutcome *row)
{
  begin_thing (builder, &row->species->thing);
  sw_cli_add_bool (builder, "reachable", row->is_reachable);
  sw_cli_add_finite (builder, "items", row->items);
  sw_cli_add_finite (builder, "day", row->day);
  sw_cli_add_finite (builder, "hours", row->hours);
  sw_cli_add_finite (builder, "owning", row->share_owning);
  sw_cli_add_finite (builder, "placing", row->share_placing);
  sw_cli_add_finite (builder, "revenue_per_space", row->revenue_per_space);
  json_builder_end_object (builder);
}

static void
add_purchase (JsonBuilder *builder, const SwPurchaseOutcome *row)
{
  begin_thing (builder, row->thing);
  sw_cli_add_finite (builder, "cost", row->cost);
  sw_cli_add_finite (builder, "wage", row->wage);
  sw_cli_add_finite (builder, "buying", row->share_buying);
  sw_cli_add_finite (builder, "day", row->day);
  sw_cli_add_finite (builder, "daily_gain", row->daily_gain);
  sw_cli_add_finite (builder, "payback_days", row->payback_days);
  json_builder_end_object (builder);
}

static void
add_finding (JsonBuilder *builder, const SwFinding *finding)
{
  sw_cli_add_string (json_builder_begin_object (builder), "code",
                     sw_finding_kind_get_name (finding->kind));
  sw_cli_add_string (builder, "subject", finding->thing != NULL ? finding->thing->id : NULL);
  sw_cli_add_string (builder, "message", finding->message);
  json_builder_end_object (builder);
}

static void
add_account (JsonBuilder *builder, const SwZooAccount *row)
{
  begin_thing (builder, row->thing);
  sw_cli_add_finite (builder, "income", row->income);
  sw_cli_add_finite (builder, "spending", row->spending);
  json_builder_end_object (builder);
}

static void
add_player (JsonBuilder *builder, const SwEconomy *economy, guint index)
{
  sw_cli_add_int (json_builder_begin_object (builder), "player", index + 1);
  sw_cli_add_string (builder, "kind", sw_habit_get_name (economy->players[index].habit));
  for (SwGauge gauge = 0; gauge < SW_N_GAUGES; gauge++)
    sw_cli_add_finite (builder, sw_gauge_get_name (gauge), economy->players[index].last[gauge]);
  json_builder_end_object (builder);
}

static void
add_table (JsonBuilder *builder, const SwEconomy *economy, SwEconomyTable which)
{
  if (which == SW_ECONOMY_DAYS)
    {
      add_days (builder, economy);
      return;
    }

  /* The key "players" holds their number. */
  sw_cli_begin_array (builder,
                      which == SW_ECONOMY_PLAYERS ? "outcomes" : sw_economy_table_get_name (which));
  for (guint i = 0; i < sw_economy_count_rows (economy, which); i++)
    if (which == SW_ECONOMY_SPECIES)
      add_species (builder, &g_array_index (economy->species, SwSpeciesOutcome, i));
    else if (which == SW_ECONOMY_PURCHASES)
      add_purchase (builder, &g_array_index (economy->purchases, SwPurchaseOutcome, i));
    else if (which == SW_ECONOMY_MONEY)
      add_account (builder, &g_array_index (economy->accounts, SwZooAccount, i));
    else
      add_player (builder, economy, i);
  json_builder_end_array (builder);
}

static gboolean
is_wanted (SwEconomyTable which, SwEconomyTable chosen)
{
  return table != NULL ? which == chosen : which != SW_ECONOMY_PLAYERS;
}

static void
print_json (const SwEconomy *economy, SwEconomyTable chosen)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_bool (json_builder_begin_object (builder), "estimate", TRUE);
  sw_cli_add_int (builder, "players", economy->options.n_players);
  for (SwEconomyTable which = 0; which < SW_N_ECONOMY_TABLES; which++)
    if (is_wanted (which, chosen))
      add_table (builder, economy, which);

  sw_cli_begin_array (builder, "findings");
  for (guint i = 0; i < economy->findings->len; i++)
    add_finding (builder, &g_array_index (economy->findings, SwFinding, i));

  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

/* Prints a table's line: the numbers first, since names differ in length. */
static void
print_row (const double *numbers, guint n_numbers, const char *name)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < n_numbers; i++)
    if (isfinite (numbers[i]))
      g_string_append_printf (line, " %13.*f",
                              fabs (numbers[i]) < 100 && numbers[i] != floor (numbers[i]) ? 2 : 0,
                              numbers[i]);
    else
      g_string_append_printf (line, " %13s", "-");

  sw_cli_print_line ("%s%s%s", line->str, *name != '\0' ? "  " : "", name);
}

/* @headings: between bars */
static void
print_headings (const char *title, const char *headings)
{
  g_auto (GStrv) words = g_strsplit (headings, "|", -1);

  g_print ("%s\n", title);
  for (guint i = 0; words[i] != NULL; i++)
    g_print (" %*s%s", (int) MAX (0, 13 - g_utf8_strlen (words[i], -1)), "", words[i]);
  g_print ("\n");
}

static void
print_days (const SwEconomy *economy)
{
  /* Translators: here and below, column headings of at most 13 letters, between bars. */
  print_headings (_ ("Total earned (an estimate, as is all below)"),
                  _ ("Day|Poorest 10%|Median|Richest 10%|Species|Space"));
  for (guint day = 0; day < economy->options.n_days; day++)
    {
      const SwBand *bands = economy->days[day].bands;
      const SwBand *earned = &bands[SW_GAUGE_EARNED];

      print_row ((const double[]){ day + 1, earned->p10, earned->p50, earned->p90,
                                   bands[SW_GAUGE_SPECIES].p50, bands[SW_GAUGE_SPACE].p50 },
                 6, "");
    }
}

static void
print_species (const SwEconomy *economy)
{
  print_headings (_ ("Species"), _ ("Items|Hours|Day|Owning (%)|Per space/s"));
  for (guint i = 0; i < economy->species->len; i++)
    {
      const SwSpeciesOutcome *row = &g_array_index (economy->species, SwSpeciesOutcome, i);

      print_row ((const double[]){ round (row->items), row->hours, row->day,
                                   round (100 * row->share_owning), row->revenue_per_space },
                 5, row->species->thing.title);
    }
}

static void
print_purchases (const SwEconomy *economy)
{
  print_headings (_ ("Staff and Decorations"), _ ("Cost|Wage|Buying (%)|Gain a day|Payback days"));
  for (guint i = 0; i < economy->purchases->len; i++)
    {
      const SwPurchaseOutcome *row = &g_array_index (economy->purchases, SwPurchaseOutcome, i);

      print_row ((const double[]){ row->cost, row->wage, round (100 * row->share_buying),
                                   row->daily_gain, row->payback_days },
                 5, row->thing->title);
    }
}

static void
print_money (const SwEconomy *economy)
{
  print_headings (_ ("A typical player’s money"), _ ("Brings in|Takes"));
  for (guint i = 0; i < economy->accounts->len; i++)
    {
      const SwZooAccount *row = &g_array_index (economy->accounts, SwZooAccount, i);

      print_row ((const double[]){ row->income, row->spending }, 2, row->thing->title);
    }
}

static void
print_players (const SwEconomy *economy)
{
  print_headings (_ ("Players"), _ ("Player|Total earned|Last day|Wealth|Species|Space"));
  for (guint i = 0; i < economy->options.n_players; i++)
    {
      const double *last = economy->players[i].last;

      print_row ((const double[]){ i + 1, last[SW_GAUGE_EARNED], last[SW_GAUGE_INCOME],
                                   last[SW_GAUGE_WEALTH], last[SW_GAUGE_SPECIES],
                                   last[SW_GAUGE_SPACE] },
                 6, sw_habit_get_label (economy->players[i].habit));
    }
}

static void
print_text (const SwEconomy *economy, SwEconomyTable chosen)
{
  static void (*const printers[SW_N_ECONOMY_TABLES]) (const SwEconomy *) = {
    print_days, print_species, print_purchases, print_money, print_players,
  };

  for (SwEconomyTable which = 0; which < SW_N_ECONOMY_TABLES; which++)
    if (is_wanted (which, chosen))
      {
        printers[which](economy);
        g_print ("%s", table == NULL ? "\n" : "");
      }

  for (guint i = 0; table == NULL && i < economy->findings->len; i++)
    sw_cli_print_line (
        "%s [%s]", g_array_index (economy->findings, SwFinding, i).message,
        sw_finding_kind_get_name (g_array_index (economy->findings, SwFinding, i).kind));
}

static gboolean
read_options (SwEconomyOptions *run, SwEconomyTable *chosen, GError **error)
{
  const char *mistake = NULL;

  *run = (SwEconomyOptions){ (guint) n_players, (guint) n_days, (guint64) seed, kind != NULL,
                             .n_threads = (guint) CLAMP (n_threads, 0, MAX_THREADS) };
  while (kind != NULL && run->habit < SW_N_HABITS &&
         !g_str_equal (kind, sw_habit_get_name (run->habit)))
    run->habit++;
  while (table != NULL && *chosen < SW_N_ECONOMY_TABLES &&
         !g_str_equal (table, sw_economy_table_get_name (*chosen)))
    ++*chosen;

  if (run->habit == SW_N_HABITS)
    mistake = _ ("--kind takes casual, regular or grinder.");
  else if (*chosen == SW_N_ECONOMY_TABLES)
    mistake = _ ("--table takes days, species, purchases, money or players.");
  else if (shown_player < 0 || shown_player > MAX (0, n_players))
    mistake = _ ("--script-of takes the number of one of the players.");
  if (mistake != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, mistake);

  return mistake == NULL;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  SwEconomyTable chosen = SW_ECONOMY_DAYS;
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwEconomy) economy = NULL;
  g_autofree char *text = NULL;
  SwEconomyOptions wanted;

  if (!read_options (&wanted, &chosen, error) ||
      (workspace = sw_cli_open (invocation, error)) == NULL)
    return SW_EXIT_FAILED;

  sw_cli_warn_of_assumptions (sw_workspace_refresh (workspace));
  if (goal != NULL)
    return sw_cli_solve_goal (sw_workspace_refresh (workspace)->zoo_rules, &wanted, goal, lever,
                              invocation->format, error);

  economy =
      sw_economy_new (sw_workspace_refresh (workspace)->zoo_rules, &wanted, NULL, NULL, error);
  if (economy == NULL)
    return SW_EXIT_FAILED;

  if (shown_player > 0)
    text = sw_economy_dup_script (economy, (guint) shown_player - 1);
  else if (invocation->format == SW_FORMAT_CSV)
    text = sw_economy_dup_csv (economy, chosen);
  else if (invocation->format == SW_FORMAT_JSON)
    print_json (economy, chosen);
  else
    print_text (economy, chosen);

  if (text != NULL)
    g_print ("%s", text);

  return SW_EXIT_OK;
}

const SwCliCommand sw_economy_command = {
  .name = "economy",
  .usage = "PATH",
  .summary = N_ ("Estimate how simulated players fare in the zoo"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_csv = TRUE,
  .options = options,
  .run = run,
};
