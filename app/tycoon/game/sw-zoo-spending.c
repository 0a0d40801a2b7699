/* The wallet, and the staff and decorations that it pays for. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

void
sw_zoo_game_book (SwZooGame *self, const SwThing *thing, double income, double spending)
{
  SwZooAccount *account;

  if (self->ledger == NULL || thing == NULL)
    return;

  account = g_hash_table_lookup (self->ledger, thing);
  if (account == NULL)
    {
      account = g_new0 (SwZooAccount, 1);
      account->thing = thing;
      g_hash_table_insert (self->ledger, (gpointer) thing, account);
    }
  account->income += income;
  account->spending += spending;
}

gboolean
sw_zoo_game_pay (SwZooGame *self, const SwThing *what, double cost)
{
  if (cost > self->keeper->money)
    return sw_zoo_refuse (self, SW_ZOO_NO_MONEY, what, .amount = cost,
                          .total = self->keeper->money);

  self->keeper->money -= cost;
  sw_zoo_game_book (self, what, 0, cost);

  return TRUE;
}

void
sw_zoo_game_reward (SwZooGame *self, const SwThing *source, double money)
{
  if (money <= 0)
    return;

  self->keeper->money += money;
  self->keeper->earned += money;
  sw_zoo_game_book (self, source, money, 0);
  sw_zoo_tell (self, SW_ZOO_DID_GET_MONEY, source, .amount = money);
}

void
sw_zoo_game_sum_boosts (SwZooGame *self)
{
  SwKeeper *keeper = self->keeper;

  keeper->boosts = (SwBoosts){ 0 };
  SW_FOREACH_THING (SwStaff, staff, self->rules, SW_THING_STAFF)
    sw_boosts_add (&keeper->boosts, &staff->boosts, keeper->wages_due[staff->thing.index] > 0);
  SW_FOREACH_THING (SwDecoration, decoration, self->rules, SW_THING_DECORATION)
    sw_boosts_add (&keeper->boosts, &decoration->boosts,
                   keeper->decorations[decoration->thing.index]);

  sw_zoo_game_reckon (self);
}

gboolean
sw_zoo_hire (SwZooGame *self, const SwZooMove *move)
{
  const SwStaff *staff = (const SwStaff *) move->subject.thing;
  gint64 *due = &self->keeper->wages_due[staff->thing.index];

  if (*due > 0)
    return sw_zoo_refuse (self, SW_ZOO_NO_SECOND_HIRE, &staff->thing);
  if (!sw_zoo_game_pay (self, &staff->thing, staff->cost))
    return FALSE;

  *due = self->keeper->played + SW_MS_PER_HOUR;
  sw_zoo_game_sum_boosts (self);
  sw_zoo_tell (self, SW_ZOO_DID_HIRE, &staff->thing, .amount = staff->cost);

  return TRUE;
}

gboolean
sw_zoo_dismiss (SwZooGame *self, const SwZooMove *move)
{
  gint64 *due = &self->keeper->wages_due[move->subject.thing->index];

  if (*due == 0)
    return sw_zoo_refuse (self, SW_ZOO_NO_SUCH_POSSESSION, move->subject.thing);

  *due = 0;
  sw_zoo_game_sum_boosts (self);
  sw_zoo_tell (self, SW_ZOO_DID_DISMISS, move->subject.thing);

  return TRUE;
}

gboolean
sw_zoo_decorate (SwZooGame *self, const SwZooMove *move)
{
  const SwDecoration *decoration = (const SwDecoration *) move->subject.thing;
  int *count = &self->keeper->decorations[decoration->thing.index];

  if (*count >= decoration->most)
    return sw_zoo_refuse (self, SW_ZOO_NO_MORE_DECORATIONS, &decoration->thing,
                          .amount = decoration->most);
  if (!sw_zoo_game_pay (self, &decoration->thing, decoration->cost))
    return FALSE;

  ++*count;
  sw_zoo_game_sum_boosts (self);
  sw_zoo_tell (self, SW_ZOO_DID_BUY, &decoration->thing, .amount = decoration->cost);

  return TRUE;
}

gboolean
sw_zoo_undecorate (SwZooGame *self, const SwZooMove *move)
{
  int *count = &self->keeper->decorations[move->subject.thing->index];

  if (*count == 0)
    return sw_zoo_refuse (self, SW_ZOO_NO_SUCH_POSSESSION, move->subject.thing);

  --*count;
  sw_zoo_game_sum_boosts (self);
  sw_zoo_tell (self, SW_ZOO_DID_UNDECORATE, move->subject.thing);

  return TRUE;
}
