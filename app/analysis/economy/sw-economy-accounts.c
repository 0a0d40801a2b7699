/* Where a typical player's money comes from and goes. The players nearest the median play again,
 * with the books open, which costs far less than keeping books for all. */

#include "config.h"

#include "analysis/economy/sw-economy-private.h"

#include <math.h>

#define MAX_AUDITED 15

static int
compare_earnings (gconstpointer a, gconstpointer b, gpointer data)
{
  const SwPlayerOutcome *players = data;
  double first = players[*(const guint *) a].last[SW_GAUGE_EARNED];
  double second = players[*(const guint *) b].last[SW_GAUGE_EARNED];

  return (first > second) - (first < second);
}

static int
compare_accounts (gconstpointer a, gconstpointer b)
{
  const SwZooAccount *one = a;
  const SwZooAccount *other = b;
  double first = one->income + fabs (one->spending);
  double second = other->income + fabs (other->spending);

  if (first != second)
    return first < second ? 1 : -1;

  return one->thing->kind != other->thing->kind
             ? (int) one->thing->kind - (int) other->thing->kind
             : (int) one->thing->index - (int) other->thing->index;
}

void
sw_economy_keep_books (SwEconomy *self, const SwStrategy *strategy, GCancellable *cancellable)
{
  guint n_players = self->options.n_players;
  guint n_audited = CLAMP (n_players / 5, 1, MAX_AUDITED);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) ledger = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GHashTableIter iter;
  gpointer value;

  for (guint i = 0; i < n_players; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_earnings, self->players);

  for (guint i = 0; i < n_audited && !g_cancellable_is_cancelled (cancellable); i++)
    {
      guint player = g_array_index (order, guint, (n_players - n_audited) / 2 + i);
      g_autoptr (SwBot) bot = sw_economy_new_bot (self, strategy, player, NULL);

      bot->game->ledger = ledger;
      for (guint day = 0; day < self->options.n_days; day++)
        sw_bot_play_day (bot);
    }

  g_hash_table_iter_init (&iter, ledger);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      SwZooAccount *account = value;

      account->income /= n_audited;
      account->spending /= n_audited;
      if (account->income != 0 || account->spending != 0)
        g_array_append_vals (self->accounts, account, 1);
    }
  g_array_sort (self->accounts, compare_accounts);
}

SwZooAccount
sw_economy_sum_accounts (const SwEconomy *self)
{
  SwZooAccount sum = { NULL };

  for (guint i = 0; i < self->accounts->len; i++)
    {
      sum.income += g_array_index (self->accounts, SwZooAccount, i).income;
      sum.spending += g_array_index (self->accounts, SwZooAccount, i).spending;
    }

  return sum;
}
