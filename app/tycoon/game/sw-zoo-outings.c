/* Expeditions, and rides across the adventure map. */

#include "config.h"

#include "tycoon/game/sw-zoo-game-private.h"

#include <math.h>

/* What an expedition is when no action describes it. */
static const SwZooAction plain_expedition = { .duration = SW_MS_PER_HOUR, .xp = 100 };

gboolean
sw_zoo_game_send (SwZooGame *self, SwZooRef ref, const SwZooAction *action)
{
  SwAnimal *animal = sw_zoo_game_require_animal (self, ref, SW_IN_RESERVE);
  int n_slots = self->rules->assumptions.expedition_slots;
  SwKeeper *keeper = self->keeper;
  gint64 duration;
  int slot = 0;

  if (animal == NULL)
    return FALSE;

  while (slot < n_slots && keeper->expeditions[slot].animal.thing != NULL)
    slot++;
  if (slot == n_slots)
    return sw_zoo_refuse (self, SW_ZOO_NO_FREE_SLOT, .amount = n_slots);

  action = action != NULL ? action : &plain_expedition;
  duration = llround ((double) action->duration / (1 + keeper->boosts.guides));
  keeper->expeditions[slot] = (SwExpedition){ sw_animal_get_ref (animal), duration,
                                              self->now + duration, action->xp, action->money };
  sw_zoo_game_dismount (self, sw_animal_get_ref (animal));
  animal->is_away = TRUE;
  sw_zoo_tell (self, SW_ZOO_DID_SEND, ref.thing, .total = (double) duration);

  return TRUE;
}

gboolean
sw_zoo_send (SwZooGame *self, const SwZooMove *move)
{
  return sw_zoo_game_send (
      self, move->subject,
      sw_zoo_rules_find_action (self->rules, SW_TYCOON_EXPEDITION_ACTION, move->subject.thing));
}

static void
welcome (SwZooGame *self, SwExpedition *expedition)
{
  SwAnimal *animal = sw_zoo_game_find_animal (self, expedition->animal, SW_ANYWHERE);

  animal->is_away = FALSE;
  sw_zoo_tell (self, SW_ZOO_DID_RETURN, expedition->animal.thing);
  sw_zoo_game_give_xp (self, animal, expedition->xp);
  sw_zoo_game_reward (self, expedition->animal.thing, expedition->money);
  sw_zoo_game_advance_goal (self, SW_GOAL_EXPEDITION, 1);
  *expedition = (SwExpedition){ 0 };
}

gboolean
sw_zoo_return (SwZooGame *self, const SwZooMove *move)
{
  SwZooNote why = { SW_ZOO_NO_EXPEDITION };
  gboolean has_returned = FALSE;

  for (int slot = 0; slot < self->rules->assumptions.expedition_slots; slot++)
    {
      SwExpedition *expedition = &self->keeper->expeditions[slot];
      double left = (double) (expedition->ready - self->now);

      if (expedition->animal.thing == NULL || (move->amount >= 0 && move->amount != slot))
        continue;

      if (left <= 0)
        {
          welcome (self, expedition);
          has_returned = TRUE;
        }
      else if (why.thing == NULL || left < why.total)
        why = (SwZooNote){ SW_ZOO_NO_READY_EXPEDITION, expedition->animal.thing, .total = left };
    }

  return has_returned || sw_zoo_game_set_refusal (self, &why);
}

double
sw_zoo_game_get_stamina (const SwZooGame *self)
{
  const SwAnimal *mount = sw_zoo_game_find_animal (self, self->keeper->mount, SW_ANYWHERE);

  if (mount == NULL)
    return 0;

  return 1000.0 * (mount->species->stamina > 0 ? mount->species->stamina
                                               : sw_rarities[mount->rarity].fatigue_seconds);
}

double
sw_zoo_game_get_fatigue (const SwZooGame *self)
{
  const SwKeeper *keeper = self->keeper;
  double elapsed = (double) (self->now - keeper->fatigue_since);

  if (keeper->map != NULL)
    return keeper->fatigue + elapsed;

  return fmax (0, keeper->fatigue - elapsed * self->rules->assumptions.fatigue_recovery);
}

static void
settle_fatigue (SwZooGame *self)
{
  self->keeper->fatigue = sw_zoo_game_get_fatigue (self);
  self->keeper->fatigue_since = self->now;
}

void
sw_zoo_game_leave_map (SwZooGame *self, SwZooNoteKind why)
{
  if (self->keeper->map == NULL)
    return;

  settle_fatigue (self);
  sw_zoo_tell (self, why, &self->keeper->map->thing);
  self->keeper->map = NULL;
}

/* If the rider tired during the wait just past, they left then and have rested since. */
void
sw_zoo_game_check_fatigue (SwZooGame *self)
{
  const SwKeeper *keeper = self->keeper;
  gint64 now = self->now;

  if (keeper->map == NULL || sw_zoo_game_get_fatigue (self) < sw_zoo_game_get_stamina (self))
    return;

  self->now =
      keeper->fatigue_since + (gint64) ceil (sw_zoo_game_get_stamina (self) - keeper->fatigue);
  sw_zoo_game_leave_map (self, SW_ZOO_DID_TIRE);
  self->now = now;
}

void
sw_zoo_game_dismount (SwZooGame *self, SwZooRef ref)
{
  SwZooRef *mount = &self->keeper->mount;

  if (mount->thing != ref.thing || mount->number != ref.number)
    return;

  sw_zoo_game_leave_map (self, SW_ZOO_DID_LEAVE);
  *mount = (SwZooRef){ NULL };
}

gboolean
sw_zoo_mount (SwZooGame *self, const SwZooMove *move)
{
  const SwAnimal *animal = sw_zoo_game_require_animal (self, move->subject, SW_ANYWHERE);

  if (animal == NULL)
    return FALSE;
  if (!animal->species->is_mountable)
    return sw_zoo_refuse (self, SW_ZOO_NO_RIDING, move->subject.thing);
  if (animal->is_away)
    return sw_zoo_refuse (self, SW_ZOO_NO_RESERVE, move->subject.thing);

  sw_zoo_game_leave_map (self, SW_ZOO_DID_LEAVE);
  self->keeper->mount = sw_animal_get_ref (animal);
  sw_zoo_tell (self, SW_ZOO_DID_MOUNT, move->subject.thing);

  return TRUE;
}

gboolean
sw_zoo_travel (SwZooGame *self, const SwZooMove *move)
{
  SwKeeper *keeper = self->keeper;
  const SwAdventureMap *map = (const SwAdventureMap *) move->subject.thing;

  if (map == NULL)
    map = keeper->map != NULL ? keeper->map : sw_zoo_rules_get (self->rules, SW_THING_MAP, 0);
  if (map == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_MAP);
  if (move->amount >= map->width || move->second >= map->height)
    return sw_zoo_refuse (self, SW_ZOO_NO_CHUNK, &map->thing, .amount = map->width,
                          .total = map->height);
  if (keeper->mount.thing == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_MOUNT);
  if (sw_zoo_game_get_fatigue (self) >= sw_zoo_game_get_stamina (self))
    return sw_zoo_refuse (self, SW_ZOO_NO_STAMINA, keeper->mount.thing,
                          .total = sw_zoo_game_get_stamina (self));

  settle_fatigue (self);
  keeper->map = map;
  keeper->chunk_x = (int) move->amount;
  keeper->chunk_z = (int) move->second;
  sw_zoo_tell (self, SW_ZOO_DID_TRAVEL, &map->thing, .amount = move->amount, .total = move->second);

  return TRUE;
}

gboolean
sw_zoo_leave (SwZooGame *self, const SwZooMove *move)
{
  if (self->keeper->map == NULL)
    return sw_zoo_refuse (self, SW_ZOO_NO_ADVENTURE);

  sw_zoo_game_leave_map (self, SW_ZOO_DID_LEAVE);

  return TRUE;
}
