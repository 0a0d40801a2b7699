/* Summoning a dragon, and its wishes. */

#include "config.h"

#include "play/sw-verb.h"

#include "dmz/config/sw-wish.h"
#include "dmz/story/sw-describe-world.h"
#include "play/sw-play-private.h"

#include <glib/gi18n.h>

#define N_REMEMBERED 64

static gboolean
summon (SwPlay *play, const SwArg *args)
{
  g_autofree char *id = g_ascii_strdown (args[0].text, -1);
  const SwCatalogEntry *entry = sw_catalog_lookup (play->catalog, SW_ID_DRAGON, id);
  const SwDragon *dragon = sw_settings_find_dragon (play->settings, id);

  if (!sw_play_require_id (play, SW_ID_DRAGON, args[0].text))
    return FALSE;

  play->dragon = dragon != NULL && dragon->wishes_per_summon > 0 ? dragon->id : NULL;
  play->wishes_left = dragon != NULL ? dragon->wishes_per_summon : 0;
  play->wishes_made = 0;
  sw_play_summon (play, args[0].text,
                  entry != NULL && entry->related != NULL ? entry->related : args[1].text);

  return TRUE;
}

/* An item that the server lacks uses up the wish for nothing. */
static void
give_items (SwPlay *play, const SwWish *wish)
{
  for (guint i = 0; i < wish->n_items; i++)
    if (wish->items[i].id != NULL && wish->items[i].count > 0 &&
        sw_catalog_check (play->catalog, SW_ID_ITEM, wish->items[i].id) != SW_ID_MISSING)
      sw_play_add_item (play, wish->items[i].id, wish->items[i].count, FALSE);
}

/* The rest change nothing that is played here, and commands are never run. */
static void
grant (SwPlay *play, const SwWish *wish)
{
  give_items (play, wish);

  if (wish->type == SW_WISH_TPS)
    sw_play_add_tp (play, wish->amount);
  else if (wish->type == SW_WISH_SKILL && wish->skill != NULL)
    sw_play_raise_skill (play, wish->skill, wish->amount);
  else if (wish->type == SW_WISH_ATTRIBUTES)
    sw_play_add_points (play, MAX (0, wish->amount),
                        play->settings->gameplay.attribute_reward_ratio);
  else if (wish->type == SW_WISH_ATTRIBUTE_POINTS)
    sw_play_add_points (play, MAX (0, wish->amount), 1);
  else if (wish->type == SW_WISH_RELOCATE_STATS)
    sw_character_relocate (&play->character);
  else if (wish->type == SW_WISH_RESET_STORY)
    sw_play_reset_story (play);
}

static gboolean
make_wish (SwPlay *play, const SwArg *args)
{
  const SwDragon *dragon =
      play->dragon != NULL ? sw_settings_find_dragon (play->settings, play->dragon) : NULL;
  guint index = (guint) args[0].number - 1;
  guint64 bit = index < N_REMEMBERED ? G_GUINT64_CONSTANT (1) << index : 0;
  g_autofree char *sentence = NULL;

  if (dragon == NULL)
    return sw_play_refuse (play, SW_REFUSAL_OTHER,
                           .message = _ ("No dragon is waiting for a wish. Summon one first."));
  if (dragon->n_wishes == 0)
    return sw_play_refuse (play, SW_REFUSAL_OTHER,
                           .message = _ ("The files give this dragon no wishes."));
  if (index >= dragon->n_wishes)
    return sw_play_refuse (play, SW_REFUSAL_OVER_LIMIT, .amount = dragon->n_wishes);
  if ((play->wishes_made & bit) && !dragon->wishes[index].repeatable)
    return sw_play_refuse (play, SW_REFUSAL_OTHER,
                           .message = _ ("This wish can be made only once in a summon."));

  grant (play, &dragon->wishes[index]);
  play->wishes_made |= bit;
  if (--play->wishes_left == 0)
    play->dragon = NULL;

  sentence = sw_describe_wish (play->story, &dragon->wishes[index]);
  sw_play_emit (play, SW_EVENT_WISHED, .id = g_intern_string (sentence));

  return TRUE;
}

const SwVerb sw_wish_verbs[] = {
  { "summon",
    N_ ("Summon a dragon"),
    { SW_PARAM_OF_ID ("DRAGON", SW_ID_DRAGON),
      { "ID", SW_PARAM_ID, "set", .id_kind = SW_ID_BALL_SET } },
    summon },
  { "wish", N_ ("Make a wish of the dragon just summoned"), { SW_PARAM_FROM ("N", 1) }, make_wish },
  { NULL },
};
