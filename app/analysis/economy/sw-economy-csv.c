/* An economy's tables, for a spreadsheet. */

#include "config.h"

#include "analysis/economy/sw-economy.h"

#include "format/sw-csv.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  const char *name;
  const char *label;
} gauges[SW_N_GAUGES] = {
  [SW_GAUGE_EARNED] = { "earned", N_ ("Total earned") },
  [SW_GAUGE_INCOME] = { "income", N_ ("Income a day") },
  [SW_GAUGE_WEALTH] = { "wealth", N_ ("Wealth") },
  [SW_GAUGE_SPECIES] = { "species", N_ ("Species owned") },
  [SW_GAUGE_SPACE] = { "space", N_ ("Space in use") },
};

const char *
sw_gauge_get_name (SwGauge gauge)
{
  return gauges[gauge].name;
}

const char *
sw_gauge_get_label (SwGauge gauge)
{
  return _ (gauges[gauge].label);
}

/* Keeps the cents or six digits, whichever is more. The rest is the noise of long sums. */
static double
round_figure (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  const char *format = fabs (number) < 1e3 ? "%.6g" : fabs (number) < 1e13 ? "%.2f" : "%.15g";

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, number), NULL);
}

static void
append_numbers (GString *csv, const double *numbers, guint n_numbers)
{
  for (guint i = 0; i < n_numbers; i++)
    sw_csv_append_number (csv, round_figure (numbers[i]));
}

/* The total earned comes first, under the plain names that the JSON has for it. */
static void
append_days (GString *csv, const SwEconomy *self)
{
  g_string_append (csv, "day,p10,p50,p90,");
  for (SwGauge gauge = SW_GAUGE_EARNED + 1; gauge < SW_N_GAUGES; gauge++)
    g_string_append_printf (csv, "%s_p10,%s_p50,%s_p90,", gauges[gauge].name, gauges[gauge].name,
                            gauges[gauge].name);
  sw_csv_end_row (csv);

  for (guint day = 0; day < self->options.n_days; day++)
    {
      sw_csv_append_number (csv, day + 1);
      for (const SwBand *band = self->days[day].bands; band < self->days[day].bands + SW_N_GAUGES;
           band++)
        append_numbers (csv, (const double[]){ band->p10, band->p50, band->p90 }, 3);
      sw_csv_end_row (csv);
    }
}

static void
append_row (GString *csv, const SwThing *thing, const double *numbers, guint n_numbers)
{
  sw_csv_append_text (csv, thing->id);
  sw_csv_append_text (csv, thing->title);
  append_numbers (csv, numbers, n_numbers);
  sw_csv_end_row (csv);
}

static void
append_species (GString *csv, const SwEconomy *self)
{
  g_string_append (csv, "id,name,items,day,hours,owning,placing,revenue_per_space\n");
  for (guint i = 0; i < self->species->len; i++)
    {
      const SwSpeciesOutcome *row = &g_array_index (self->species, SwSpeciesOutcome, i);
      const double numbers[] = { row->items,        row->day,           row->hours,
                                 row->share_owning, row->share_placing, row->revenue_per_space };

      append_row (csv, &row->species->thing, numbers, G_N_ELEMENTS (numbers));
    }
}

static void
append_purchases (GString *csv, const SwEconomy *self)
{
  g_string_append (csv, "id,name,cost,wage,buying,day,daily_gain,payback_days\n");
  for (guint i = 0; i < self->purchases->len; i++)
    {
      const SwPurchaseOutcome *row = &g_array_index (self->purchases, SwPurchaseOutcome, i);
      const double numbers[] = { row->cost, row->wage,       row->share_buying,
                                 row->day,  row->daily_gain, row->payback_days };

      append_row (csv, row->thing, numbers, G_N_ELEMENTS (numbers));
    }
}

static void
append_money (GString *csv, const SwEconomy *self)
{
  g_string_append (csv, "id,name,income,spending\n");
  for (guint i = 0; i < self->accounts->len; i++)
    {
      const SwZooAccount *row = &g_array_index (self->accounts, SwZooAccount, i);

      append_row (csv, row->thing, (const double[]){ row->income, row->spending }, 2);
    }
}

static void
append_players (GString *csv, const SwEconomy *self)
{
  g_string_append (csv, "player,kind,");
  for (SwGauge gauge = 0; gauge < SW_N_GAUGES; gauge++)
    sw_csv_append_text (csv, gauges[gauge].name);
  sw_csv_end_row (csv);

  for (guint i = 0; i < self->options.n_players; i++)
    {
      sw_csv_append_number (csv, i + 1);
      sw_csv_append_text (csv, sw_habit_get_name (self->players[i].habit));
      append_numbers (csv, self->players[i].last, SW_N_GAUGES);
      sw_csv_end_row (csv);
    }
}

static const struct
{
  const char *name;
  void (*append) (GString *csv, const SwEconomy *self);
} tables[SW_N_ECONOMY_TABLES] = {
  [SW_ECONOMY_DAYS] = { "days", append_days },
  [SW_ECONOMY_SPECIES] = { "species", append_species },
  [SW_ECONOMY_PURCHASES] = { "purchases", append_purchases },
  [SW_ECONOMY_MONEY] = { "money", append_money },
  [SW_ECONOMY_PLAYERS] = { "players", append_players },
};

const char *
sw_economy_table_get_name (SwEconomyTable table)
{
  return tables[table].name;
}

guint
sw_economy_count_rows (const SwEconomy *self, SwEconomyTable table)
{
  const guint counts[SW_N_ECONOMY_TABLES] = {
    [SW_ECONOMY_DAYS] = self->options.n_days,       [SW_ECONOMY_SPECIES] = self->species->len,
    [SW_ECONOMY_PURCHASES] = self->purchases->len,  [SW_ECONOMY_MONEY] = self->accounts->len,
    [SW_ECONOMY_PLAYERS] = self->options.n_players,
  };

  return counts[table];
}

char *
sw_economy_dup_csv (const SwEconomy *self, SwEconomyTable table)
{
  GString *csv = g_string_new (NULL);

  tables[table].append (csv, self);

  return g_string_free (csv, FALSE);
}
