#include "economy/sw-economy-tables.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_COLUMNS 7

static guint
count_rows (const SwEconomy *economy, SwEconomyTable kind)
{
  return economy != NULL ? sw_economy_count_rows (economy, kind) : 0;
}

/* What never happens sorts after everything that does. */
static char *
dup_number (double value, double *number)
{
  *number = isnan (value) ? INFINITY : value;
  if (!isfinite (value))
    return g_strdup ("–");

  return sw_text_from_amount (fabs (value) >= 100 ? round (value) : round (value * 10) / 10);
}

static char *
dup_share (double share, double *number)
{
  *number = share;

  return g_strdup_printf (_ ("%.0f%%"), 100 * share);
}

static char *
dup_species_cell (guint row, guint column, double *number, gpointer user_data)
{
  const SwEconomy *economy = *(SwEconomy **) user_data;
  const SwSpeciesOutcome *each;

  if (row >= count_rows (economy, SW_ECONOMY_SPECIES))
    return NULL;

  each = &g_array_index (economy->species, SwSpeciesOutcome, row);
  if (column == 0)
    return g_strdup (each->species->thing.title);
  if (column == 4 || column == 5)
    return dup_share (column == 4 ? each->share_owning : each->share_placing, number);

  return dup_number ((const double[]){ [1] = round (each->items),
                                       each->hours,
                                       each->day,
                                       [6] = 3600 * each->revenue_per_space }[column],
                     number);
}

static char *
dup_payback (double days, double *number)
{
  g_autofree char *text = dup_number (days, number);

  if (days < 0.1)
    return g_strdup (_ ("At once"));

  return isinf (days) ? g_strdup (_ ("Never")) : g_steal_pointer (&text);
}

static char *
dup_purchase_cell (guint row, guint column, double *number, gpointer user_data)
{
  const SwEconomy *economy = *(SwEconomy **) user_data;
  const SwPurchaseOutcome *each;

  if (row >= count_rows (economy, SW_ECONOMY_PURCHASES))
    return NULL;

  each = &g_array_index (economy->purchases, SwPurchaseOutcome, row);
  if (column == 0)
    return g_strdup (each->thing->title);
  if (column == 3)
    return dup_share (each->share_buying, number);
  if (column == 6)
    return dup_payback (each->payback_days, number);

  return dup_number (
      (const double[]){ [1] = each->cost, each->wage, [4] = each->day, each->daily_gain }[column],
      number);
}

static char *
dup_money_cell (guint row, guint column, double *number, gpointer user_data)
{
  const SwEconomy *economy = *(SwEconomy **) user_data;
  const SwZooAccount *each;
  SwZooAccount sum;
  double amount;

  if (row >= count_rows (economy, SW_ECONOMY_MONEY))
    return NULL;

  each = &g_array_index (economy->accounts, SwZooAccount, row);
  sum = sw_economy_sum_accounts (economy);
  amount = column <= 2 ? each->income : each->spending;
  if (column == 0)
    return g_strdup (each->thing->title);

  *number = 0;
  if (amount == 0)
    return NULL;

  return column % 2 == 1 ? dup_number (amount, number)
                         : dup_share (amount / (column == 2 ? sum.income : sum.spending), number);
}

static char *
dup_player_cell (guint row, guint column, double *number, gpointer user_data)
{
  static const SwGauge gauges[] = { SW_GAUGE_EARNED, SW_GAUGE_INCOME, SW_GAUGE_SPECIES,
                                    SW_GAUGE_SPACE };
  const SwEconomy *economy = *(SwEconomy **) user_data;

  if (row >= count_rows (economy, SW_ECONOMY_PLAYERS))
    return NULL;

  if (column == 0)
    {
      *number = row;
      return g_strdup_printf (_ ("Player %u"), row + 1);
    }
  if (column == 1)
    return g_strdup (sw_habit_get_label (economy->players[row].habit));

  return dup_number (economy->players[row].last[gauges[column - 2]], number);
}

static const struct
{
  SwTableCellFunc dup_cell;
  const char *headings[MAX_COLUMNS + 1];
} tables[] = {
  [SW_ECONOMY_SPECIES] = { dup_species_cell,
                           { N_ ("Animal"), N_ ("Items"), N_ ("Hours"), N_ ("Day"), N_ ("Get It"),
                             N_ ("Place It"), N_ ("Money per Space") } },
  [SW_ECONOMY_PURCHASES] = { dup_purchase_cell,
                             { N_ ("Name"), N_ ("Cost"), N_ ("Wage"), N_ ("Buy It"), N_ ("Day"),
                               N_ ("Gain"), N_ ("Days to Repay") } },
  [SW_ECONOMY_MONEY] = { dup_money_cell,
                         { N_ ("Name"), N_ ("Brings In"), N_ ("Of All Income"), N_ ("Players Pay"),
                           N_ ("Of All Spending") } },
  [SW_ECONOMY_PLAYERS] = { dup_player_cell,
                           { N_ ("Player"), N_ ("Kind"), N_ ("Total Earned"),
                             N_ ("Last Day’s Income"), N_ ("Species Owned"), N_ ("Space") } },
};

void
sw_economy_table_set_up (SwTable *table, SwEconomyTable kind, SwEconomy **economy)
{
  sw_table_set_source (table, tables[kind].dup_cell, economy);
  sw_table_activate_on_click (table);
  for (guint i = 0; tables[kind].headings[i] != NULL; i++)
    {
      gboolean is_text = i == 0 || (kind == SW_ECONOMY_PLAYERS && i == 1);
      GtkColumnViewColumn *column = sw_table_add_column (
          table, _ (tables[kind].headings[i]), is_text ? SW_COLUMN_WIDE_TEXT : SW_COLUMN_NUMBER);

      gtk_column_view_column_set_expand (column, TRUE);
    }
}

void
sw_economy_table_update (SwTable *table, SwEconomyTable kind, const SwEconomy *economy)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < count_rows (economy, kind); i++)
    g_array_append_val (rows, i);
  sw_table_set_rows (table, rows);
}
