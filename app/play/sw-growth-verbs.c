/* The verbs and queries of practice, earning TP and buying stats. */

#include "config.h"

#include "play/sw-verb.h"

#include "play/sw-play-private.h"

#include <float.h>
#include <glib/gi18n.h>
#include <string.h>

#define USUAL_HEALTH 20

static SwExercise
begin_exercise (SwPlay *play)
{
  return (SwExercise){ &play->practice, &play->character, play->real_time,
                       play->events != NULL ? g_array_new (FALSE, FALSE, sizeof (SwCredit))
                                            : NULL };
}

static gboolean
end_exercise (SwPlay *play, const SwExercise *exercise)
{
  g_autoptr (GArray) credits = exercise->credits;

  for (guint i = 0; credits != NULL && i < credits->len; i++)
    {
      const SwCredit *credit = &g_array_index (credits, SwCredit, i);

      sw_play_emit (play, SW_EVENT_PRACTISED, .index = credit->stat, .amount = credit->credited,
                    .total = credit->required);
      if (credit->rose)
        sw_play_emit (play, SW_EVENT_STAT_ROSE, .index = credit->stat, .amount = 1,
                      .total = play->character.stats[credit->stat]);
    }

  return TRUE;
}

/* @args: those of PARAMS_TARGET. Unnamed targets are numbered above every quark. */
static SwTarget
get_target (SwPlay *play, const SwArg *args)
{
  return (SwTarget){
    .id = args[0].given ? g_quark_from_static_string (args[0].text)
                        : G_MAXUINT32 + ++play->n_strangers,
    .kind = (SwTargetKind) args[1].number,
    .max_health = (float) args[2].number,
    .is_angry = args[3].number > 0,
  };
}

static gboolean
hit (SwPlay *play, const SwArg *args)
{
  SwExercise exercise = begin_exercise (play);
  SwTarget target = get_target (play, args + 2);

  sw_exercise_hit (&exercise, (SwAttack) args[0].number, (float) args[1].number, &target);

  return end_exercise (play, &exercise);
}

static gboolean
hurt (SwPlay *play, const SwArg *args)
{
  SwExercise exercise = begin_exercise (play);
  SwTarget attacker = get_target (play, args + 1);

  sw_exercise_hurt (&exercise, (float) args[0].number, &attacker);

  return end_exercise (play, &exercise);
}

static gboolean
spend (SwPlay *play, const SwArg *args)
{
  SwExercise exercise = begin_exercise (play);

  sw_exercise_spend (&exercise, args[0].number == 0 ? SW_POOL_STAMINA : SW_POOL_KI,
                     (float) args[1].number);

  return end_exercise (play, &exercise);
}

static gboolean
earn (SwPlay *play, const SwArg *args)
{
  SwTpSource source = SW_TP_PASSIVE + (int) args[0].number;
  SwBoostContext context = sw_play_get_boost_context (play);
  int base = source == SW_TP_KILL ? sw_settings_get_kill_tp (play->settings, args[2].number, FALSE)
                                  : play->settings->gameplay.base_tp[source];
  double gain = args[1].number * sw_character_boost_tp (&play->character, source, base, &context);

  sw_play_add_tp (play, gain);
  sw_play_emit (play, SW_EVENT_EARNED_TP, .amount = gain);

  return TRUE;
}

static const char *
explain_no_purchase (const SwCharacter *character, SwStat stat)
{
  if (sw_character_get_room (character, stat) == 0)
    return _ ("That stat is at the server’s cap.");
  if (!character->settings->growth.purchases_enabled)
    return _ ("This server does not sell stats for TP.");

  return _ ("The player has too little TP for a stat point.");
}

static gboolean
buy (SwPlay *play, const SwArg *args)
{
  SwStat stat = (SwStat) args[0].number;
  int gained = sw_character_buy (&play->character, stat, (int) args[1].number);

  if (gained == 0)
    return sw_play_refuse (play, SW_REFUSAL_OTHER,
                           .message = explain_no_purchase (&play->character, stat));

  sw_play_emit (play, SW_EVENT_STAT_ROSE, .index = stat, .amount = gained,
                .total = play->character.stats[stat]);

  return TRUE;
}

static gboolean
set_growth (SwPlay *play, const SwArg *args)
{
  play->practice.off[(SwStat) args[0].number] = args[1].number > 0;

  return TRUE;
}

static gboolean
set_game_mode (SwPlay *play, const SwArg *args)
{
  play->practice.mode = (SwGameMode) args[0].number;

  return TRUE;
}

static gboolean
set_release (SwPlay *play, const SwArg *args)
{
  play->release = (int) args[0].number;

  return TRUE;
}

static gboolean
set_practised (SwPlay *play, const SwArg *args)
{
  play->character.practised = (gint64) args[0].number;

  return TRUE;
}

static gboolean
reset_stats (SwPlay *play, const SwArg *args)
{
  sw_character_reset (&play->character, (int) args[0].number);
  memset (play->practice.xp, 0, sizeof play->practice.xp);

  return TRUE;
}

static gboolean
relocate (SwPlay *play, const SwArg *args)
{
  sw_character_relocate (&play->character);

  return TRUE;
}

/* clang-format off */
#define PARAM_AMOUNT(name) { (name), SW_PARAM_NUMBER, .max = FLT_MAX }
#define PARAM_TIMES { "N", SW_PARAM_INT, .optional = TRUE, .fallback = 1, .min = 1, .max = 1e7 }
#define PARAM_HEALTH { "N", SW_PARAM_NUMBER, "health", .fallback = USUAL_HEALTH, .max = FLT_MAX }
#define PARAMS_TARGET                                                    \
  { "NAME", SW_PARAM_WORD, "target" },                                   \
  { "KIND", SW_PARAM_CHOICE, "kind", .choices = sw_target_kind_names },  \
  PARAM_HEALTH,                                                          \
  { "yes/no", SW_PARAM_CHOICE, "angry", .choices = SW_CHOICES ("no", "yes") }
/* clang-format on */

const SwVerb sw_growth_verbs[] = {
  { "hit",
    N_ ("Practice with one hit"),
    { { "ATTACK", SW_PARAM_CHOICE, .choices = sw_attack_names },
      PARAM_AMOUNT ("DAMAGE"),
      PARAMS_TARGET },
    hit },
  { "hurt", N_ ("Practice by being hurt"), { PARAM_AMOUNT ("DAMAGE"), PARAMS_TARGET }, hurt },
  { "spend",
    N_ ("Practice by spending stamina or ki"),
    { { "POOL", SW_PARAM_CHOICE, .choices = SW_CHOICES ("stamina", "ki") }, PARAM_AMOUNT ("N") },
    spend },
  { "earn",
    N_ ("Earn TP by playing, with the server’s boosts"),
    /* In the order of SwTpSource, from SW_TP_PASSIVE on. */
    { { "SOURCE", SW_PARAM_CHOICE,
        .choices = SW_CHOICES ("passive", "travel", "mined", "crafted", "kill", "hit") },
      PARAM_TIMES,
      PARAM_HEALTH },
    earn },
  { "buy", N_ ("Raise a stat with points and TP"), { SW_PARAM_STAT, PARAM_TIMES }, buy },
  { "set growth",
    N_ ("Switch one stat’s practice on or off"),
    { SW_PARAM_STAT, { "on/off", SW_PARAM_CHOICE, .choices = SW_CHOICES ("on", "off") } },
    set_growth },
  { "set gamemode",
    N_ ("Choose the game mode"),
    { { "MODE", SW_PARAM_CHOICE,
        .choices = SW_CHOICES ("survival", "adventure", "creative", "spectator") } },
    set_game_mode },
  { "set release",
    N_ ("Set the power release, in percent"),
    { { "N", SW_PARAM_INT, .max = 1000 } },
    set_release },
  { "set practised",
    N_ ("Set how many stat points came from practice"),
    { { "N", SW_PARAM_INT, .max = 1e15 } },
    set_practised },
  { "reset-stats",
    N_ ("Keep only a share of the stats and TP"),
    { { "PERCENT", SW_PARAM_INT, .optional = TRUE, .max = 100 } },
    reset_stats },
  { "relocate", N_ ("Turn gained stats back into points"), .run = relocate },
  { NULL },
};

static gboolean
ask_xp (SwPlay *play, const SwArg *args, SwValue *value)
{
  value->number = play->practice.xp[(SwStat) args[0].number];

  return TRUE;
}

static gboolean
ask_needed_xp (SwPlay *play, const SwArg *args, SwValue *value)
{
  value->number = sw_practice_get_required (&play->settings->growth,
                                            play->character.stats[(SwStat) args[0].number]);

  return TRUE;
}

static gboolean
ask_practised (SwPlay *play, const SwArg *args, SwValue *value)
{
  value->number = (double) play->character.practised;

  return TRUE;
}

const SwVerb sw_growth_queries[] = {
  { "xp", N_ ("A stat’s practice bar"), { SW_PARAM_STAT }, .ask = ask_xp },
  { "xp-needed", N_ ("The XP that fills a stat’s bar"), { SW_PARAM_STAT }, .ask = ask_needed_xp },
  { "practised", N_ ("Stat points that came from practice"), .ask = ask_practised },
  { NULL },
};
