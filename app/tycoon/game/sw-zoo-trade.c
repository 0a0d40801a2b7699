/* The delivery shop and the market. */

#include "config.h"

#include "core/sw-random.h"
#include "tycoon/game/sw-zoo-game-private.h"

static void
find_visit (const SwZooGame *self, const SwShop *shop, SwStock *stock)
{
  gint64 summoned = self->shops[shop->thing.index].summoned;
  gint64 scheduled = shop->interval > 0 ? self->now - self->now % shop->interval : -1;

  stock->start = MAX (summoned, scheduled);
  stock->is_here = stock->start >= 0 && self->now < stock->start + shop->stay;
  if (!stock->is_here)
    stock->start = scheduled >= 0 && shop->stay > 0 ? scheduled + shop->interval : -1;
}

static double
get_weight (const SwStock *stock, const SwZooItem *candidate)
{
  for (guint i = 0; i < stock->n_offers; i++)
    if (stock->offers[i] == candidate)
      return 0;

  return candidate->item != NULL ? MAX (0, candidate->weight) : 0;
}

/* Returns: (nullable): one of the pool that is not in @stock yet. */
static const SwZooItem *
draw (const SwZooItems *pool, const SwStock *stock, guint64 *random)
{
  const SwZooItem *drawn = NULL;
  double total = 0;

  for (guint i = 0; i < pool->len; i++)
    {
      double weight = get_weight (stock, &pool->each[i]);

      total += weight;
      if (sw_zoo_roll (random) * total < weight)
        drawn = &pool->each[i];
    }

  return drawn;
}

/* Each visit has a random stream of its own, so looking at the stock changes nothing. */
void
sw_zoo_game_get_stock (const SwZooGame *self, const SwShop *shop, SwStock *stock)
{
  const SwShopState *state = &self->shops[shop->thing.index];
  guint64 random = self->seed ^ g_str_hash (shop->thing.id);
  const SwZooItem *drawn;

  find_visit (self, shop, stock);
  random = sw_random_next (&random) + (guint64) stock->start;

  stock->n_offers = 0;
  while (stock->is_here && stock->n_offers < shop->n_offered &&
         (drawn = draw (&shop->pool, stock, &random)) != NULL)
    stock->offers[stock->n_offers++] = drawn;

  for (guint i = 0; i < stock->n_offers && state->visit == stock->start; i++)
    if (state->sold >> i & 1)
      stock->offers[i] = NULL;
}

static gboolean
buy_offer (SwZooGame *self, const SwShop *shop, const SwStock *stock, guint index)
{
  SwShopState *state = &self->shops[shop->thing.index];
  const SwZooItem *offer = stock->offers[index];

  if (!sw_zoo_game_pay (self, offer->item, offer->money))
    return FALSE;

  state->sold = (state->visit == stock->start ? state->sold : 0) | G_GUINT64_CONSTANT (1) << index;
  state->visit = stock->start;
  self->items[offer->item->index] += offer->amount;
  sw_zoo_tell (self, SW_ZOO_DID_BUY, offer->item, .amount = offer->money);
  sw_zoo_tell (self, SW_ZOO_DID_GET_ITEM, offer->item, .amount = offer->amount);

  return TRUE;
}

gboolean
sw_zoo_buy (SwZooGame *self, const SwZooMove *move)
{
  SwZooNote why = { SW_ZOO_NO_STOCK, move->subject.thing };

  SW_FOREACH_THING (SwShop, shop, self->rules, SW_THING_SHOP)
    {
      SwStock stock;

      sw_zoo_game_get_stock (self, shop, &stock);
      for (guint i = 0; i < stock.n_offers; i++)
        if (stock.offers[i] != NULL && stock.offers[i]->item == move->subject.thing)
          return buy_offer (self, shop, &stock, i);

      for (guint i = 0; !stock.is_here && stock.start >= 0 && i < shop->pool.len; i++)
        if (shop->pool.each[i].item == move->subject.thing)
          why = (SwZooNote){ SW_ZOO_NO_MERCHANT, &shop->thing,
                             .total = (double) (stock.start - self->now) };
    }

  return sw_zoo_game_set_refusal (self, &why);
}

gboolean
sw_zoo_sell (SwZooGame *self, const SwZooMove *move)
{
  const SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_IN_RESERVE);
  SwListing listing = { .price = move->amount };

  if (animal == NULL)
    return FALSE;

  listing.animal = sw_zoo_game_release (self, sw_animal_get_ref (animal));
  g_ptr_array_find (self->keepers, self->keeper, &listing.seller);
  g_array_append_val (self->listings, listing);
  sw_zoo_tell (self, SW_ZOO_DID_LIST, move->subject.thing, .amount = listing.price);

  return TRUE;
}

/* Returns: (nullable): the cheapest that fits @ref, among the player's own or among the others'. */
static const SwListing *
find_listing (const SwZooGame *self, SwZooRef ref, gboolean is_own)
{
  const SwListing *best = NULL;

  for (guint i = 0; i < self->listings->len; i++)
    {
      const SwListing *listing = &g_array_index (self->listings, SwListing, i);

      if (&listing->animal.species->thing == ref.thing &&
          (ref.number == 0 || listing->animal.number == ref.number) &&
          (self->keepers->pdata[listing->seller] == self->keeper) == is_own &&
          (best == NULL || listing->price < best->price))
        best = listing;
    }

  return best;
}

static void
take_listing (SwZooGame *self, const SwListing *listing)
{
  sw_zoo_game_adopt (self, &listing->animal);
  g_array_remove_index (self->listings,
                        (guint) (listing - &g_array_index (self->listings, SwListing, 0)));
}

gboolean
sw_zoo_withdraw (SwZooGame *self, const SwZooMove *move)
{
  const SwListing *listing = find_listing (self, move->subject, TRUE);

  if (listing == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_OWN_LISTING, move->subject.thing);

  take_listing (self, listing);
  sw_zoo_tell (self, SW_ZOO_DID_WITHDRAW, move->subject.thing);

  return TRUE;
}

gboolean
sw_zoo_purchase (SwZooGame *self, const SwZooMove *move)
{
  const SwListing *listing = find_listing (self, move->subject, FALSE);
  SwKeeper *seller;

  if (listing == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_LISTING, move->subject.thing);
  if (!sw_zoo_game_pay (self, move->subject.thing, listing->price))
    return FALSE;

  seller = g_ptr_array_index (self->keepers, listing->seller);
  seller->money += listing->price;
  seller->earned += listing->price;
  sw_zoo_tell (self, SW_ZOO_DID_BUY, move->subject.thing, .amount = listing->price);
  take_listing (self, listing);

  return TRUE;
}
