#include "config.h"

#include "analysis/economy/sw-economy.h"
#include "cli/sw-cli.h"
#include "cli/sw-script-options.h"

#include <glib/gi18n.h>
#include <math.h>

static int n_players = 300;
static int n_days = 30;
static gint64 seed;
static char *kind;
static char *table;
static int shown_player;
static int n_threads;

static const GOptionEntry options[] = {
  { "players", 0, 0, G_OPTION_ARG_INT, &n_players,
    N_ ("How many players to simulate; 300 unless given"), "N" },
  { "days", 0, 0, G_OPTION_ARG_INT, &n_days, N_ ("For how many days; 30 unless given"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Seed the random choices; 0 unless given"), "N" },
  { "kind", 0, 0, G_OPTION_ARG_STRING, &kind, N_ ("Only one kind of player; else a third of each"),
    "casual|regular|grinder" },
  { "table", 0, 0, G_OPTION_ARG_STRING, &table, N_ ("Which table CSV has; days unless given"),
    "days|species|purchases|players" },
  { "script-of", 0, 0, G_OPTION_ARG_INT, &shown_player,
    N_ ("Print what this player did, counted from 1, as a play script"), "N" },
  { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads,
    N_ ("How many threads to use; one a core unless given"), "N" },
  { NULL },
};

#define MAX_THREADS 256

/* JSON has no word for what is infinite or unknown, but null. */
static void
add_number (JsonBuilder *builder, const char *key, double value)
{
  if (isfinite (value))
    sw_cli_add_double (builder, key, value);
  else
    sw_cli_add_string (builder, key, NULL);
}

static void
add_band (JsonBuilder *builder, const SwBand *band)
{
  add_number (builder, "p10", band->p10);
  add_number (builder, "p50", band->p50);
  add_number (builder, "p90", band->p90);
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
  add_number (builder, "items", row->items);
  add_number (builder, "day", row->day);
  add_number (builder, "hours", row->hours);
  add_number (builder, "owning", row->share_owning);
  add_number (builder, "placing", row->share_placing);
  add_number (builder, "revenue_per_space", row->revenue_per_space);
  json_builder_end_object (builder);
}

static void
add_purchase (JsonBuilder *builder, const SwPurchaseOutcome *row)
{
  begin_thing (builder, row->thing);
  add_number (builder, "cost", row->cost);
  add_number (builder, "wage", row->wage);
  add_number (builder, "buying", row->share_buying);
  add_number (builder, "day", row->day);
  add_number (builder, "daily_gain", row->daily_gain);
  add_number (builder, "payback_days", row->payback_days);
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
print_json (const SwEconomy *economy)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_bool (json_builder_begin_object (builder), "estimate", TRUE);
  sw_cli_add_int (builder, "players", economy->options.n_players);
  add_days (builder, economy);

  sw_cli_begin_array (builder, "species");
  for (guint i = 0; i < economy->species->len; i++)
    add_species (builder, &g_array_index (economy->species, SwSpeciesOutcome, i));
  sw_cli_begin_array (json_builder_end_array (builder), "purchases");
  for (guint i = 0; i < economy->purchases->len; i++)
    add_purchase (builder, &g_array_index (economy->purchases, SwPurchaseOutcome, i));
  sw_cli_begin_array (json_builder_end_array (builder), "findings");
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
print_text (const SwEconomy *economy)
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

  g_print ("\n");
  print_headings (_ ("Species"), _ ("Items|Hours|Day|Owning (%)|Per space/s"));
  for (guint i = 0; i < economy->species->len; i++)
    {
      const SwSpeciesOutcome *row = &g_array_index (economy->species, SwSpeciesOutcome, i);

      print_row ((const double[]){ round (row->items), row->hours, row->day,
                                   round (100 * row->share_owning), row->revenue_per_space },
                 5, row->species->thing.title);
    }

  g_print ("\n");
  print_headings (_ ("Staff and Decorations"), _ ("Cost|Wage|Buying (%)|Gain a day|Payback days"));
  for (guint i = 0; i < economy->purchases->len; i++)
    {
      const SwPurchaseOutcome *row = &g_array_index (economy->purchases, SwPurchaseOutcome, i);

      print_row ((const double[]){ row->cost, row->wage, round (100 * row->share_buying),
                                   row->daily_gain, row->payback_days },
                 5, row->thing->title);
    }

  g_print ("\n");
  for (guint i = 0; i < economy->findings->len; i++)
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
    mistake = _ ("--table takes days, species, purchases or players.");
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
  economy =
      sw_economy_new (sw_workspace_refresh (workspace)->zoo_rules, &wanted, NULL, NULL, error);
  if (economy == NULL)
    return SW_EXIT_FAILED;

  if (shown_player > 0)
    text = sw_economy_dup_script (economy, (guint) shown_player - 1);
  else if (invocation->format == SW_FORMAT_CSV)
    text = sw_economy_dup_csv (economy, chosen);
  else if (invocation->format == SW_FORMAT_JSON)
    print_json (economy);
  else
    print_text (economy);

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
