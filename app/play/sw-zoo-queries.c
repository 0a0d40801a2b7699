/* The queries about the zoo. */

#include "config.h"

#include "play/sw-play-private.h"
#include "play/sw-zoo-verbs.h"
#include "tycoon/game/sw-zoo-placeholders.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <string.h>

#define PREFIX "tycoon_"

char *
sw_play_dup_placeholder (const SwPlay *play, const char *name, const char *argument)
{
  g_autoptr (GDateTime) utc =
      g_date_time_new_from_unix_utc ((play->real_time - play->zoo->now) / SW_MS_PER_SECOND);
  g_autoptr (GDateTime) start = g_date_time_to_timezone (utc, play->time_zone);

  return sw_zoo_game_dup_placeholder (play->zoo, name, argument, start);
}

static gboolean
ask_placeholder (SwPlay *play, const SwArg *args, SwValue *value)
{
  const char *tag = args[0].text + (g_str_has_prefix (args[0].text, PREFIX) ? strlen (PREFIX) : 0);
  g_autofree char *name = g_strndup (tag, strcspn (tag, ":"));
  const char *rest = tag + strlen (name);
  g_autofree char *text = NULL;

  if (!sw_play_require_zoo (play))
    return FALSE;

  text = sw_play_dup_placeholder (play, name, rest + (*rest == ':'));
  if (text == NULL)
    {
      play->zoo->refusal = (SwZooNote){ SW_ZOO_NO_SUCH_PLACEHOLDER, .text = args[0].text };
      return sw_play_refuse_as_zoo (play);
    }

  value->text = g_intern_string (text);

  return TRUE;
}

static int
get_rank (const SwZooGame *game)
{
  g_autoptr (GPtrArray) ranking = sw_zoo_game_rank (game);
  guint index = 0;

  g_ptr_array_find (ranking, game->keeper, &index);

  return (int) index + 1;
}

/* Defines ask_NAME(), which answers with @number, an expression in `game`. */
#define DEFINE_QUERY(name, expression)                                                             \
  static gboolean ask_##name (SwPlay *play, const SwArg *args, SwValue *value)                     \
  {                                                                                                \
    const SwZooGame *game = play->zoo;                                                             \
                                                                                                   \
    if (game != NULL)                                                                              \
      value->number = (double) (expression);                                                       \
                                                                                                   \
    return sw_play_require_zoo (play);                                                             \
  }

DEFINE_QUERY (money, game->keeper->money)
DEFINE_QUERY (pending, sw_keeper_get_pending (game->keeper))
DEFINE_QUERY (rate, game->keeper->rate)
DEFINE_QUERY (capacity, sw_zoo_rules_get_capacity (game->rules, game->keeper->zoo_level))
DEFINE_QUERY (used, game->keeper->space_used)
DEFINE_QUERY (level, game->keeper->zoo_level)
DEFINE_QUERY (happiness, sw_keeper_get_happiness (game->keeper, game->rules))
DEFINE_QUERY (eggs, game->keeper->eggs->len)
DEFINE_QUERY (fatigue, sw_zoo_game_get_fatigue (game) / SW_MS_PER_SECOND)
DEFINE_QUERY (rank, get_rank (game))

static gboolean
resolve (SwPlay *play, SwThingKind kind, const char *word, SwZooRef *ref)
{
  return sw_play_require_zoo (play) &&
         (sw_zoo_game_resolve (play->zoo, kind, word, ref) || sw_play_refuse_as_zoo (play));
}

static gboolean
ask_hired (SwPlay *play, const SwArg *args, SwValue *value)
{
  SwZooRef ref;

  if (!resolve (play, SW_THING_STAFF, args[0].text, &ref))
    return FALSE;

  value->text = play->zoo->keeper->wages_due[ref.thing->index] > 0 ? "true" : "false";

  return TRUE;
}

static gboolean
ask_challenge (SwPlay *play, const SwArg *args, SwValue *value)
{
  SwZooRef ref;

  if (!resolve (play, SW_THING_CHALLENGE, args[0].text, &ref))
    return FALSE;

  value->number = sw_zoo_game_get_challenge (play->zoo, (const SwChallenge *) ref.thing).progress;

  return TRUE;
}

static gboolean
ask_stock (SwPlay *play, const SwArg *args, SwValue *value)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  SwStock stock;
  SwZooRef ref;

  if (!resolve (play, SW_THING_SHOP, args[0].text, &ref))
    return FALSE;

  sw_zoo_game_get_stock (play->zoo, (const SwShop *) ref.thing, &stock);
  for (guint i = 0; i < stock.n_offers; i++)
    if (stock.offers[i] != NULL)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? "," : "", stock.offers[i]->item->id);
  value->text = g_intern_string (ids->len > 0 ? ids->str : "none");

  return TRUE;
}

static const char *
get_whereabouts (const SwAnimal *animal)
{
  if (animal->position != NULL)
    return g_intern_string (animal->position->thing.id);

  return animal->is_away ? "away" : "reserve";
}

static const char *
intern_or_none (const char *text)
{
  return text != NULL ? g_intern_string (text) : "none";
}

static SwValue
describe_animal (const SwZooGame *game, const SwAnimal *animal, guint what)
{
  const SwKeeper *keeper = game->keeper;
  double mood = sw_keeper_get_mood (keeper, game->rules);
  const SwValue values[] = {
    { .number = animal->level },
    { .number = sw_animal_get_xp (animal, keeper, game->rules) },
    { .number = animal->prestige },
    { sw_rarities[animal->rarity].value },
    { .number = sw_animal_get_happiness (animal, mood) },
    { .number = sw_animal_get_revenue (animal, game->rules, &keeper->boosts, mood).rate },
    { get_whereabouts (animal) },
    { animal->is_mutant && animal->skin == NULL ? "mutation" : intern_or_none (animal->skin) },
    { intern_or_none (animal->accessory) },
  };

  return values[what];
}

static gboolean
ask_animal (SwPlay *play, const SwArg *args, SwValue *value)
{
  const SwAnimal *animal;
  SwZooRef ref;

  if (!resolve (play, SW_THING_SPECIES, args[0].text, &ref))
    return FALSE;

  animal = sw_zoo_game_require_animal (play->zoo, ref, SW_ANYWHERE);
  if (animal == NULL)
    return sw_play_refuse_as_zoo (play);

  *value = describe_animal (play->zoo, animal, (guint) args[1].number);

  return TRUE;
}

#define ABOUT(name, kind)                                                                          \
  {                                                                                                \
    (name), SW_PARAM_WORD, .thing = (kind)                                                         \
  }

const SwVerb sw_zoo_queries[] = {
  { "money", N_ ("What is in the wallet"), .ask = ask_money },
  { "placeholder",
    N_ ("The value of a Tycoon placeholder"),
    { { "NAME[:ARG]", SW_PARAM_WORD } },
    .ask = ask_placeholder },
  { "zoo pending", N_ ("Revenue that waits to be collected"), .ask = ask_pending },
  { "zoo rate", N_ ("Revenue a second"), .ask = ask_rate },
  { "zoo capacity", N_ ("All the space there is"), .ask = ask_capacity },
  { "zoo used", N_ ("The space in use"), .ask = ask_used },
  { "zoo level", N_ ("The zoo level"), .ask = ask_level },
  { "zoo happiness", N_ ("The mean happiness of the placed animals"), .ask = ask_happiness },
  { "zoo eggs", N_ ("How many eggs there are"), .ask = ask_eggs },
  { "zoo fatigue", N_ ("Seconds of stamina used up"), .ask = ask_fatigue },
  { "zoo rank", N_ ("The player’s place in the ranking"), .ask = ask_rank },
  { "zoo hired",
    N_ ("Whether a staff member is hired"),
    { ABOUT ("STAFF", SW_THING_STAFF) },
    .ask = ask_hired },
  { "zoo challenge",
    N_ ("A challenge’s progress in this period"),
    { ABOUT ("CHALLENGE", SW_THING_CHALLENGE) },
    .ask = ask_challenge },
  { "zoo stock",
    N_ ("What a merchant has for sale now"),
    { ABOUT ("SHOP", SW_THING_SHOP) },
    .ask = ask_stock },
  { "zoo animal",
    N_ ("One fact about an animal"),
    { ABOUT ("ANIMAL", SW_THING_SPECIES),
      /* In the order of describe_animal() */
      { "WHAT", SW_PARAM_CHOICE,
        .choices = SW_CHOICES ("level",
                               "xp",
                               "prestige",
                               "rarity",
                               "happiness",
                               "rate",
                               "where",
                               "skin",
                               "accessory") } },
    .ask = ask_animal },
  { NULL },
};
