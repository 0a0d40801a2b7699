#include "config.h"

#include "cli/sw-player-options.h"
#include "cli/sw-script-options.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-fight-words.h"
#include "play/sw-forms.h"
#include "play/sw-load.h"

#include <glib/gi18n.h>
#include <math.h>

#define NOT_GIVEN G_MININT
#define MAX_PARTY 1000

static int level = NOT_GIVEN;
static int party = 1;
static char *player_name;
static char *race_name;
static char *class_name;
static char *form_name;
static char *difficulty_name;

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_INT, &level,
    N_ ("The player’s level; that at which the quest is reached unless given"), "N" },
  { "player", 0, 0, G_OPTION_ARG_STRING, &player_name, N_ ("Take a real player from their save"),
    N_ ("NAME") },
  { "race", 0, 0, G_OPTION_ARG_STRING, &race_name, N_ ("Their race; saiyan unless given"), "ID" },
  { "class", 0, 0, G_OPTION_ARG_STRING, &class_name, N_ ("Their class; warrior unless given"),
    "ID" },
  { "form", 0, 0, G_OPTION_ARG_STRING, &form_name, N_ ("The form that they fight in, or base"),
    "GROUP.FORM" },
  { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty_name, N_ ("The story’s difficulty"),
    "EASY|NORMAL|HARD" },
  { "party", 0, 0, G_OPTION_ARG_INT, &party, N_ ("How many such players fight together"), "N" },
  { NULL },
};

#define refuse(error, ...)                                                                         \
  (g_set_error ((error), G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

static gboolean
check_range (const char *option, int value, int most, GError **error)
{
  return (value >= 1 && value <= most) ||
         refuse (error, _ ("%s has to be from 1 to %d."), option, most);
}

static gboolean
load_player (SwPlay *play, const SwContent *content, GError **error)
{
  g_autoptr (SwSaves) saves = NULL;
  g_autoptr (SwPlayer) player = NULL;

  if (level != NOT_GIVEN || race_name != NULL || class_name != NULL)
    return refuse (error, _ ("--player cannot go with --level, --race or --class."));

  saves = sw_cli_open_saves (content);
  player = sw_saves_find (saves, player_name, error);
  if (player == NULL)
    return FALSE;
  if (player->race == NULL)
    return refuse (error, _ ("This player has not made a character."));

  sw_play_load (play, player);

  return TRUE;
}

static gboolean
make_player (SwPlay *play, int reached, GError **error)
{
  const SwRace *race =
      race_name != NULL ? sw_settings_find_race (play->settings, race_name) : play->character.race;
  const char *wanted = class_name != NULL ? class_name : play->character.class->id;
  const SwClass *class = race != NULL ? sw_race_find_class (race, wanted) : NULL;

  if (race == NULL)
    return refuse (error, _ ("This server has no race “%s”."), race_name);
  if (class == NULL)
    return refuse (error, _ ("The race “%s” has no class “%s”."), race->id, wanted);
  if (level != NOT_GIVEN &&
      !check_range ("--level", level, play->settings->gameplay.max_value, error))
    return FALSE;

  sw_character_init (&play->character, play->settings, race, class);
  sw_character_set_level (&play->character, level != NOT_GIVEN ? level : reached);

  return TRUE;
}

static gboolean
set_circumstances (SwPlay *play, GError **error)
{
  const SwForm *form = form_name != NULL ? sw_play_find_form (play, form_name) : NULL;

  if (difficulty_name != NULL &&
      !sw_difficulty_parse (difficulty_name, &play->character.difficulty))
    return refuse (error, _ ("The difficulty has to be EASY, NORMAL or HARD."));
  if (form_name != NULL && form == NULL && !g_str_equal (form_name, "base"))
    return refuse (error, _ ("The race “%s” has no form “%s”."), play->character.race->id,
                   form_name);

  if (form_name != NULL)
    play->form = play->stack_form = NULL;
  if (form != NULL)
    *(sw_play_is_stack_form (play, form) ? &play->stack_form : &play->form) = form;
  play->party = party;

  return check_range ("--party", party, MAX_PARTY, error);
}

/* JSON has no infinity. */
static void
add_number (JsonBuilder *builder, const char *key, double value)
{
  if (isfinite (value))
    sw_cli_add_double (builder, key, value);
  else
    sw_cli_add_string (builder, key, NULL);
}

static void
add_fight (JsonBuilder *builder, const SwQuest *quest, const SwEncounter *each, int even_level)
{
  sw_cli_add_int (json_builder_begin_object (builder), "objective", each->objective);
  sw_cli_add_string (builder, "entity", quest->objectives[each->objective].target);
  add_number (builder, "count", each->foe.count);
  add_number (builder, "hit", each->fight.hit);
  add_number (builder, "taken", each->fight.taken);
  add_number (builder, "hits", each->fight.hits);
  add_number (builder, "win_seconds", each->fight.win_seconds);
  add_number (builder, "last_seconds", each->fight.last_seconds);
  add_number (builder, "margin", each->fight.margin);
  if (even_level > 0)
    sw_cli_add_int (builder, "even_level", even_level);
  else
    sw_cli_add_string (builder, "even_level", NULL);
  add_number (builder, "toughness", each->fight.toughness);
  sw_cli_add_string (builder, "rating",
                     sw_fight_rating_get_name (sw_fight_rate (each->fight.toughness)));
  json_builder_end_object (builder);
}

static void
print_fight (const SwPlay *play, const SwQuest *quest, const SwEncounter *each, int even_level)
{
  SwFighter fighter = sw_play_get_fighter (play);
  g_autofree char *title = sw_describe_objective (play->story, &quest->objectives[each->objective]);
  g_autofree char *blows = sw_fight_describe (&each->fight, &fighter, play->story);
  g_autofree char *even = sw_fight_describe_even_level (even_level);
  g_autofree char *toughness = sw_fight_describe_toughness (each->fight.toughness);

  sw_cli_print_line ("%s: %s", title,
                     sw_fight_rating_get_label (sw_fight_rate (each->fight.toughness)));
  sw_cli_print_line ("  %s %s", blows, even);
  sw_cli_print_line ("  %s", toughness);
}

static void
print_fights (const SwPlay *play, const SwQuest *quest, SwFormat format)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *limits = sw_fight_describe_limits (play->settings);
  SwFighter fighter = sw_play_get_fighter (play);
  gboolean has_fights = FALSE;

  sw_cli_add_int (json_builder_begin_object (builder), "level",
                  sw_character_get_level (&fighter.character));
  sw_cli_begin_array (builder, "fights");
  for (guint i = 0; i < quest->n_objectives; i++)
    {
      SwEncounter each;

      if (!sw_encounter_init (&each, play->story, quest, i, &fighter))
        continue;

      has_fights = TRUE;
      if (format == SW_FORMAT_JSON)
        add_fight (builder, quest, &each, sw_combat_find_even_level (&fighter, &each.foe));
      else
        print_fight (play, quest, &each, sw_combat_find_even_level (&fighter, &each.foe));
    }

  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
  else
    sw_cli_print_line ("%s", has_fights ? limits : _ ("This quest spawns no enemies."));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const char *key = invocation->arguments[1];
  g_autoptr (SwPlay) play = NULL;
  const SwContent *content;
  const SwQuest *quest;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  content = sw_workspace_refresh (workspace);
  quest = sw_story_find_quest (content->story, key);
  if (quest == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The game loads no quest “%s”."),
                   key);
      return SW_EXIT_FAILED;
    }

  sw_cli_warn_of_assumptions (content);
  play = sw_play_new (content->story, 0);
  if (!(player_name != NULL
            ? load_player (play, content, error)
            : make_player (play, sw_fight_survey_get_level (content->fights, quest), error)) ||
      !set_circumstances (play, error))
    return SW_EXIT_FAILED;

  print_fights (play, quest, invocation->format);

  return SW_EXIT_OK;
}

const SwCliCommand sw_fight_command = {
  .name = "fight",
  .usage = "PATH KEY",
  .summary = N_ ("Estimate how a quest’s fights go"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
