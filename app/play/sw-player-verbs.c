/* The verbs and queries that arrange and inspect the player. */

#include "config.h"

#include "play/sw-verb.h"

#include "play/sw-play-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* The calendar ends with the year 9999, and a daily quest needs a tomorrow. */
#define LAST_MOMENT G_GINT64_CONSTANT (253370764800000)

static gboolean
refuse_above (SwPlay *play, gint64 limit)
{
  return sw_play_refuse (play, SW_REFUSAL_OVER_LIMIT, .amount = limit);
}

static gboolean
new_character (SwPlay *play, const SwArg *args)
{
  const SwRace *race = sw_settings_find_race (play->settings, args[0].text);
  const SwClass *class = race != NULL ? sw_race_find_class (race, args[1].text) : NULL;

  if (race == NULL)
    return sw_play_refuse (play, SW_REFUSAL_NO_SUCH_ID, .id_kind = SW_ID_RACE, .id = args[0].text);
  if (class == NULL)
    return sw_play_refuse (play, SW_REFUSAL_NO_SUCH_ID, .id_kind = SW_ID_CLASS, .id = args[1].text);

  sw_play_begin_character (play, race, class);

  return TRUE;
}

static gboolean
set_level (SwPlay *play, const SwArg *args)
{
  if (args[0].number > play->settings->gameplay.max_value)
    return refuse_above (play, play->settings->gameplay.max_value);

  sw_character_set_level (&play->character, (int) args[0].number);

  return TRUE;
}

static gboolean
set_stat (SwPlay *play, const SwArg *args)
{
  SwStat stat = (SwStat) args[0].number;
  gint64 top = play->character.stats[stat] + sw_character_get_room (&play->character, stat);

  if (args[1].number > (double) top)
    return refuse_above (play, top);

  play->character.stats[stat] = (int) args[1].number;

  return TRUE;
}

static gboolean
set_skill (SwPlay *play, const SwArg *args)
{
  const char *skill = args[0].text;
  int cap = sw_settings_get_skill_cap (play->settings, play->catalog, play->character.race, skill);

  if (cap < 0 && !sw_play_require_id (play, SW_ID_SKILL, skill))
    return FALSE;
  if (cap >= 0 && args[1].number > cap)
    return refuse_above (play, cap);

  sw_play_set_skill (play, skill, (int) args[1].number);

  return TRUE;
}

static gboolean
set_alignment (SwPlay *play, const SwArg *args)
{
  play->character.alignment = (int) CLAMP (args[0].number, 0, SW_TOP_ALIGNMENT);

  return TRUE;
}

static gboolean
set_tp (SwPlay *play, const SwArg *args)
{
  play->character.tp = 0;
  sw_play_add_tp (play, args[0].number);

  return TRUE;
}

static gboolean
set_points (SwPlay *play, const SwArg *args)
{
  play->character.points = (int) args[0].number;

  return TRUE;
}

static gboolean
set_difficulty (SwPlay *play, const SwArg *args)
{
  play->character.difficulty = (SwDifficulty) args[0].number;

  return TRUE;
}

static gboolean
set_party (SwPlay *play, const SwArg *args)
{
  int most = play->settings->gameplay.party_max_members;

  if (most >= 0 && args[0].number > MAX (most, 1))
    return refuse_above (play, MAX (most, 1));

  play->party = (int) args[0].number;

  return TRUE;
}

static gboolean
set_resets (SwPlay *play, const SwArg *args)
{
  play->resets = (int) args[0].number;

  return TRUE;
}

static gboolean
set_slots (SwPlay *play, const SwArg *args)
{
  play->free_technique_slots = (int) args[0].number;

  return TRUE;
}

static gboolean
set_time_zone (SwPlay *play, const SwArg *args)
{
  /* GLib would open a path as a zone file. */
  gboolean is_path = g_path_is_absolute (args[0].text) || strpbrk (args[0].text, ".\\") != NULL ||
                     args[0].text[0] == ':';
  GTimeZone *zone = is_path ? NULL : g_time_zone_new_identifier (args[0].text);

  if (zone == NULL)
    return sw_play_refuse (
        play, SW_REFUSAL_OTHER,
        .message = _ ("That is no time zone. Write one like America/Sao_Paulo or -03:00."));

  g_time_zone_unref (play->time_zone);
  play->time_zone = zone;

  return TRUE;
}

static gboolean
give (SwPlay *play, const SwArg *args)
{
  if (!sw_play_zoo_has_item (play, args[0].text) &&
      !sw_play_require_id (play, SW_ID_ITEM, args[0].text))
    return FALSE;

  sw_play_add_item (play, args[0].text, args[1].number, FALSE);

  return TRUE;
}

static gboolean
drop (SwPlay *play, const SwArg *args)
{
  const char *item = args[0].text;

  if (sw_play_count_item (play, item) < args[1].number)
    return sw_play_refuse (play, SW_REFUSAL_LACKS_ITEMS, .id = item,
                           .amount = (gint64) args[1].number);

  sw_play_remove_item (play, item, args[1].number);

  return TRUE;
}

static const char *
pick_biome (const SwPlay *play, const char *id)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (play->catalog, SW_ID_BIOME, id);

  return entry != NULL && entry->members != NULL && entry->members[0] != NULL ? entry->members[0]
                                                                              : id;
}

static gboolean
go (SwPlay *play, const SwArg *args)
{
  const SwArg *dimension = &args[0], *biome = &args[1], *structure = &args[2], *pos = &args[3];
  gboolean leaves = structure->given && g_str_equal (structure->text, "minecraft:none");

  if ((dimension->given && !sw_play_require_id (play, SW_ID_DIMENSION, dimension->text)) ||
      (biome->given && !sw_play_require_id (play, SW_ID_BIOME, biome->text)) ||
      (structure->given && !leaves && !sw_play_require_id (play, SW_ID_STRUCTURE, structure->text)))
    return FALSE;

  play->line = NULL;
  if (dimension->given)
    play->place.dimension = dimension->text;
  if (biome->given)
    play->place.biome = pick_biome (play, biome->text);
  if (structure->given)
    play->place.structure = leaves ? NULL : structure->text;
  if (pos->given)
    {
      play->place.x = pos->x;
      play->place.y = pos->y;
      play->place.z = pos->z;
    }

  return TRUE;
}

gboolean
sw_play_require_calendar (SwPlay *self, double wait)
{
  return wait <= (double) (LAST_MOMENT - self->real_time) ||
         sw_play_refuse (self, SW_REFUSAL_OTHER, .message = _ ("That wait outlasts the calendar."));
}

static gboolean
pass_time (SwPlay *play, const SwArg *args)
{
  SwZooMove move = { args[1].given ? SW_MOVE_STOP_SERVER : SW_MOVE_WAIT, .amount = args[0].number };

  if (!sw_play_require_calendar (play, args[0].number))
    return FALSE;

  if (args[1].given)
    play->real_time += (gint64) args[0].number;
  else
    sw_play_wait (play, (gint64) args[0].number);

  return play->zoo == NULL || sw_play_move (play, &move);
}

#define PARAM_COUNT                                                                                \
  {                                                                                                \
    "N", SW_PARAM_INT, .optional = TRUE, .fallback = 1, .max = G_MAXINT                            \
  }

const SwVerb sw_player_verbs[] = {
  { "new",
    N_ ("Begin again with a fresh character"),
    { SW_PARAM_OF_ID ("RACE", SW_ID_RACE), SW_PARAM_OF_ID ("CLASS", SW_ID_CLASS) },
    new_character },
  { "set level", N_ ("Set the level"), { SW_PARAM_FROM ("N", 1) }, set_level },
  { "set stat", N_ ("Set one stat"), { SW_PARAM_STAT, SW_PARAM_FROM ("N", 0) }, set_stat },
  { "set skill",
    N_ ("Set a skill’s level"),
    { SW_PARAM_OF_ID ("ID", SW_ID_SKILL), SW_PARAM_FROM ("N", 0) },
    set_skill },
  { "set alignment",
    N_ ("Set the alignment, from 0 (evil) to 100 (good)"),
    { { "N", SW_PARAM_INT } },
    set_alignment },
  { "set tp", N_ ("Set the training points"), { { "N", SW_PARAM_INT, .max = 1e15 } }, set_tp },
  { "set points",
    N_ ("Set the attribute points waiting to be spent"),
    { SW_PARAM_FROM ("N", 0) },
    set_points },
  { "set difficulty",
    N_ ("Choose the difficulty"),
    { { "D", SW_PARAM_CHOICE, .choices = SW_CHOICES ("EASY", "NORMAL", "HARD") } },
    set_difficulty },
  { "set party",
    N_ ("Set the party’s size, counting the player"),
    { { "N", SW_PARAM_INT, .min = 1, .max = 1000 } },
    set_party },
  { "set resets",
    N_ ("Set how often the story has been reset"),
    { { "N", SW_PARAM_INT, .max = 1e6 } },
    set_resets },
  { "set slots",
    N_ ("Set how many technique slots are free"),
    { SW_PARAM_FROM ("N", 0) },
    set_slots },
  { "set timezone",
    N_ ("Set the server’s time zone, for daily quests"),
    { { "ZONE", SW_PARAM_WORD } },
    set_time_zone },
  { "give",
    N_ ("Put items in the inventory"),
    { SW_PARAM_OF_ID ("ITEM", SW_ID_ITEM), PARAM_COUNT },
    give },
  { "drop",
    N_ ("Take items out of the inventory"),
    { SW_PARAM_OF_ID ("ITEM", SW_ID_ITEM), PARAM_COUNT },
    drop },
  { "go",
    N_ ("Move the player"),
    { { "ID", SW_PARAM_ID, "dimension", .id_kind = SW_ID_DIMENSION },
      { "ID", SW_PARAM_ID, "biome", .id_kind = SW_ID_BIOME },
      { "ID", SW_PARAM_ID, "structure", .id_kind = SW_ID_STRUCTURE },
      { "X,Y,Z", SW_PARAM_POSITION, "pos" } },
    go },
  { "wait",
    N_ ("Let time pass; with “stopped”, while the server is off"),
    { { "DURATION", SW_PARAM_DURATION },
      { "stopped", SW_PARAM_CHOICE, .optional = TRUE, .choices = SW_CHOICES ("stopped") } },
    pass_time },
  { NULL },
};

static gboolean
answer (SwValue *value, double number)
{
  value->number = number;

  return TRUE;
}

static gboolean
ask_level (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, sw_character_get_level (&play->character));
}

static gboolean
ask_tp (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, play->character.tp);
}

static gboolean
ask_points (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, play->character.points);
}

static gboolean
ask_alignment (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, play->character.alignment);
}

static gboolean
ask_cost (SwPlay *play, const SwArg *args, SwValue *value)
{
  if (play->character.class->is_add_on)
    return sw_play_refuse (play, SW_REFUSAL_OTHER, .message = sw_class_describe_add_on ());

  return answer (value, sw_character_get_cost (&play->character));
}

static gboolean
ask_stat (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, play->character.stats[(SwStat) args[0].number]);
}

static gboolean
ask_skill (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, sw_play_get_skill (play, args[0].text));
}

static gboolean
ask_item (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, sw_play_count_item (play, args[0].text));
}

const SwVerb sw_player_queries[] = {
  { "level", N_ ("The player’s level"), .ask = ask_level },
  { "tp", N_ ("Training points"), .ask = ask_tp },
  { "points", N_ ("Attribute points waiting to be spent"), .ask = ask_points },
  { "alignment", N_ ("The player’s alignment"), .ask = ask_alignment },
  { "cost", N_ ("The TP price of the next stat point"), .ask = ask_cost },
  { "stat", N_ ("One stat"), { SW_PARAM_STAT }, .ask = ask_stat },
  { "skill", N_ ("A skill’s level"), { SW_PARAM_OF_ID ("ID", SW_ID_SKILL) }, .ask = ask_skill },
  { "item",
    N_ ("How many the player holds"),
    { SW_PARAM_OF_ID ("ID", SW_ID_ITEM) },
    .ask = ask_item },
  { NULL },
};
