/* Where the story's player meets the zoo: one inventory, one stream of events, and kills that
 * count for both. */

#include "config.h"

#include "play/sw-play-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define VANILLA "minecraft:"

gboolean
sw_play_require_zoo (SwPlay *self)
{
  return self->zoo != NULL ||
         sw_play_refuse (self, SW_REFUSAL_OTHER, .message = _ ("This server has no Tycoon zoo."));
}

gboolean
sw_play_refuse_as_zoo (SwPlay *self)
{
  return sw_play_refuse (self, SW_REFUSAL_ZOO, .index = self->zoo->refusal.kind);
}

gboolean
sw_play_move (SwPlay *self, const SwZooMove *move)
{
  g_autoptr (GArray) notes =
      self->events != NULL ? g_array_new (FALSE, FALSE, sizeof (SwZooNote)) : NULL;
  SwZooGame *game = self->zoo;
  gboolean done;

  SW_FOREACH_THING (SwThing, item, game->rules, SW_THING_ITEM)
    game->items[item->index] = sw_play_count_plain_item (self, item->id);

  done = sw_zoo_game_move (game, move, notes);

  SW_FOREACH_THING (SwThing, item, game->rules, SW_THING_ITEM)
    {
      double gain = game->items[item->index] - sw_play_count_plain_item (self, item->id);

      if (gain != 0)
        sw_play_add_item (self, item->id, gain, FALSE);
    }
  for (guint i = 0; notes != NULL && i < notes->len; i++)
    sw_play_emit (self, SW_EVENT_ZOO, .zoo = g_array_index (notes, SwZooNote, i));

  return done || sw_play_refuse_as_zoo (self);
}

/* Returns: (nullable): a vanilla id as a Paper server spells it. */
static const char *
get_bare_id (const char *id)
{
  return g_str_has_prefix (id, VANILLA) ? id + strlen (VANILLA) : NULL;
}

void
sw_play_count_zoo_kills (SwPlay *self, const char *entity, int count)
{
  const char *mob = self->zoo != NULL ? get_bare_id (entity) : NULL;

  if (self->zoo != NULL)
    sw_play_move (
        self, &(const SwZooMove){
                  SW_MOVE_KILL,
                  { mob != NULL ? sw_zoo_rules_find (self->zoo->rules, SW_THING_MOB, mob) : NULL },
                  .amount = count });
}

gboolean
sw_play_zoo_has_mob (const SwPlay *self, const char *entity)
{
  return self->zoo != NULL && get_bare_id (entity) != NULL &&
         sw_catalog_lookup (self->catalog, SW_ID_MOB, get_bare_id (entity)) != NULL;
}

gboolean
sw_play_zoo_has_item (const SwPlay *self, const char *item)
{
  g_autofree char *material = NULL;

  if (self->zoo == NULL)
    return FALSE;

  material = g_ascii_strup (get_bare_id (item) != NULL ? get_bare_id (item) : item, -1);

  return sw_zoo_rules_find (self->zoo->rules, SW_THING_ITEM, item) != NULL ||
         sw_catalog_lookup (self->catalog, SW_ID_MATERIAL, material) != NULL;
}
