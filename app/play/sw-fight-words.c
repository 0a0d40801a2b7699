#include "config.h"

#include "play/sw-fight-words.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>
#include <math.h>

#define A_MILLION 1e6

char *
sw_fight_describe (const SwFight *self, const SwFighter *fighter, const SwStory *story)
{
  g_autofree char *level = sw_text_from_amount (sw_character_get_level (&fighter->character));
  g_autofree char *class = sw_describe_id (story, SW_ID_CLASS, fighter->character.class->id);
  g_autofree char *hits = sw_text_from_amount (self->hits);
  g_autofree char *taken = NULL;
  gulong count = (gulong) MIN (self->hits, G_MAXINT);

  if (isinf (self->hits_to_fall))
    return g_strdup_printf (ngettext ("A level %s %s needs %s hit, and its blows do them no harm.",
                                      "A level %s %s needs %s hits, and its blows do them no harm.",
                                      count),
                            level, class, hits);

  taken = sw_text_from_amount (self->hits_to_fall);

  /* Translators: the second %s is a class, such as Warrior, and the last a number of hits. */
  return g_strdup_printf (ngettext ("A level %s %s needs %s hit and falls after %s.",
                                    "A level %s %s needs %s hits and falls after %s.", count),
                          level, class, hits, taken);
}

char *
sw_fight_describe_even_level (int level)
{
  g_autofree char *text = sw_text_from_amount (level);

  return level > 0 ? g_strdup_printf (_ ("An even fight at level %s."), text)
                   : g_strdup (_ ("At no level is it won by trading blows alone."));
}

/* Some form at its best, since nobody comes to the level cap without one. */
static gboolean
can_be_won_at_cap (const SwFighter *usual, const SwFoe *foe)
{
  SwFighter best = *usual;
  const GArray *forms = best.character.race->forms;
  gboolean can;

  sw_character_set_level (&best.character, best.character.settings->gameplay.max_value);
  best.stance.release = 100;
  can = sw_fight_is_fair (sw_combat_estimate (&best, foe).toughness);
  for (guint i = 0; !can && i < forms->len; i++)
    {
      best.form = &g_array_index (forms, SwForm, i);
      best.mastery = best.form->max_mastery;
      can = sw_fight_is_fair (sw_combat_estimate (&best, foe).toughness);
    }

  return can;
}

char *
sw_fight_describe_outlook (const SwFighter *fighter, const SwFoe *foe)
{
  int level = sw_combat_find_level (fighter, foe, sw_fight_rating_get_limit (SW_FIGHT_USUAL));
  g_autofree char *text = sw_text_from_amount (level);

  if (level > 0)
    return g_strdup_printf (_ ("It would suit level %s."), text);

  return g_strdup (can_be_won_at_cap (fighter, foe)
                       ? _ ("It takes a player near the level cap, in a strong form.")
                       : _ ("Not even a player at the level cap can win it."));
}

char *
sw_fight_describe_toughness (double toughness)
{
  g_autofree char *times = sw_text_from_amount (round (toughness));

  if (toughness > A_MILLION)
    return g_strdup (
        _ ("The fight is over a million times as tough as the mod’s own at that level."));

  switch (sw_fight_rate (toughness))
    {
    case SW_FIGHT_EASIER:
      return g_strdup (_ ("The fight is easier than the mod’s own at that level."));
    case SW_FIGHT_USUAL:
      return g_strdup (_ ("The fight is about as tough as the mod’s own at that level."));
    default:
      return g_strdup_printf (
          _ ("The fight is about %s times as tough as the mod’s own at that level."), times);
    }
}

const char *
sw_fight_rating_get_label (SwFightRating rating)
{
  static const char *const labels[] = {
    [SW_FIGHT_EASIER] = NC_ ("fight", "Easier"),
    [SW_FIGHT_USUAL] = NC_ ("fight", "Usual"),
    [SW_FIGHT_HARDER] = NC_ ("fight", "Harder"),
    [SW_FIGHT_FAR_BEYOND] = NC_ ("fight", "Far Beyond"),
  };

  return g_dpgettext2 (NULL, "fight", labels[rating]);
}

char *
sw_fight_describe_limits (const SwSettings *settings)
{
  return g_strjoin (
      " ",
      _ ("The estimate is for a player who never blocks or dodges, and who loses to the mod’s own "
         "bosses too."),
      settings->rules->game == SW_GAME_2_2_1
          ? _ ("How 2.2.1 reduces damage is not known, so the formula of 2.2 stands in.")
          : NULL,
      NULL);
}

char *
sw_foe_form_describe (const SwFoeForm *self)
{
  g_autofree char *health = sw_text_from_amount (self->health);
  g_autofree char *melee = sw_text_from_amount (self->melee);
  g_autofree char *ki = sw_text_from_amount (self->ki);

  return g_strdup_printf (_ ("%s HP · melee %s · ki %s"), health, melee, ki);
}
