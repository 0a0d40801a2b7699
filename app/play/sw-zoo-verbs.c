#include "config.h"

#include "play/sw-zoo-verbs.h"

#include "play/sw-play-private.h"
#include "play/sw-words.h"

#include <glib/gi18n.h>

static gboolean
is_text (const SwParam *param)
{
  return param->type == SW_PARAM_WORD || param->type == SW_PARAM_REST;
}

gboolean
sw_zoo_verb_run (const SwVerb *self, SwPlay *play, const SwArg *args)
{
  SwZooMove move = { self->move };
  SwZooRef *ref = &move.subject;
  double *number = &move.amount;

  if (!sw_play_require_zoo (play))
    return FALSE;

  for (const SwParam *param = self->params; param->type != SW_PARAM_NONE; param++, args++)
    if (param->thing != SW_THING_NONE)
      {
        if (args->given && !sw_zoo_game_resolve (play->zoo, param->thing, args->text, ref))
          return sw_play_refuse_as_zoo (play);
        ref = &move.other;
      }
    else if (is_text (param))
      move.text = args->text;
    else
      {
        *number = args->number;
        number = &move.second;
      }

  return sw_play_move (play, &move);
}

/* The server runs on, but polls no quest of a player who is away. */
static gboolean
go_offline (SwPlay *play, const SwArg *args)
{
  if (!sw_play_require_zoo (play) || !sw_play_require_calendar (play, args[0].number))
    return FALSE;

  play->game_time += (gint64) args[0].number;
  play->real_time += (gint64) args[0].number;

  return sw_play_move (play, &(const SwZooMove){ SW_MOVE_GO_OFFLINE, .amount = args[0].number });
}

#define THING(name, kind)                                                                          \
  {                                                                                                \
    (name), SW_PARAM_WORD, .thing = SW_THING_##kind                                                \
  }
#define MAYBE(name, kind)                                                                          \
  {                                                                                                \
    (name), SW_PARAM_WORD, .thing = SW_THING_##kind, .optional = TRUE                              \
  }
#define ANIMAL THING ("ANIMAL", SPECIES)
#define TIMES                                                                                      \
  {                                                                                                \
    "N", SW_PARAM_INT, .optional = TRUE, .fallback = 1, .min = 1, .max = G_MAXINT                  \
  }
#define WHICH(name)                                                                                \
  {                                                                                                \
    (name), SW_PARAM_INT, .optional = TRUE, .fallback = -1, .max = G_MAXINT                        \
  }
#define MONEY(name)                                                                                \
  {                                                                                                \
    (name), SW_PARAM_NUMBER, .max = 1e15                                                           \
  }
#define VERB(name, kind, help, ...)                                                                \
  {                                                                                                \
    "zoo " name, (help), { __VA_ARGS__ }, .move = SW_MOVE_##kind                                   \
  }

/* clang-format off */
const SwVerb sw_zoo_verbs[] = {
  VERB ("catalyst", START_CATALYST, N_ ("Start an animal’s catalyst"), ANIMAL),
  VERB ("feed", FEED, N_ ("Feed items to the started catalysts"), THING ("ITEM", ITEM), TIMES),
  VERB ("research", RESEARCH, N_ ("Spend the fuel and roll a full catalyst"), ANIMAL),
  VERB ("place", PLACE, N_ ("Place an animal from the reserve"),
        ANIMAL, MAYBE ("POSITION", POSITION)),
  VERB ("unplace", UNPLACE, N_ ("Return a placed animal to the reserve"), ANIMAL),
  VERB ("select", SELECT, N_ ("Point at an animal, or at none"), MAYBE ("ANIMAL", SPECIES)),
  VERB ("treat", TREAT, N_ ("Feed a placed animal, for its happiness"), ANIMAL, TIMES),
  VERB ("collect", COLLECT, N_ ("Collect the revenue"), { NULL }),
  { "zoo offline", N_ ("Leave the server for a while"), { { "DURATION", SW_PARAM_DURATION } },
    go_offline, .move = SW_MOVE_GO_OFFLINE },
  VERB ("prestige", PRESTIGE, N_ ("Take an animal from the top level back to 1"), ANIMAL),
  VERB ("fuse", FUSE, N_ ("Fuse two equal animals into an egg"), ANIMAL),
  VERB ("breed", BREED, N_ ("Pair two animals by a recipe"), ANIMAL, ANIMAL),
  VERB ("hatch", HATCH, N_ ("Hatch one egg, or all that are ready"), WHICH ("EGG")),
  VERB ("send", SEND, N_ ("Send an animal on an expedition"), ANIMAL),
  VERB ("return", RETURN, N_ ("Collect one expedition, or all that are back"), WHICH ("SLOT")),
  VERB ("mount", MOUNT, N_ ("Choose an animal to ride"), ANIMAL),
  VERB ("travel", TRAVEL, N_ ("Ride to a chunk of the adventure map"),
        SW_PARAM_FROM ("X", 0), SW_PARAM_FROM ("Z", 0), MAYBE ("MAP", MAP)),
  VERB ("leave", LEAVE, N_ ("Leave the adventure map"), { NULL }),
  VERB ("hire", HIRE, N_ ("Hire a staff member"), THING ("STAFF", STAFF)),
  VERB ("dismiss", DISMISS, N_ ("Dismiss a staff member"), THING ("STAFF", STAFF)),
  VERB ("decorate", DECORATE, N_ ("Buy a decoration"), THING ("DECORATION", DECORATION)),
  VERB ("undecorate", UNDECORATE, N_ ("Remove a decoration"), THING ("DECORATION", DECORATION)),
  VERB ("claim", CLAIM, N_ ("Claim a challenge’s reward"), THING ("CHALLENGE", CHALLENGE)),
  VERB ("deliver", DELIVER, N_ ("Hand over a contract’s animals"), THING ("CONTRACT", CONTRACT)),
  VERB ("buy", BUY, N_ ("Buy from a merchant who is here"), THING ("ITEM", ITEM)),
  VERB ("sell", SELL, N_ ("Offer an animal on the market"), ANIMAL, MONEY ("PRICE")),
  VERB ("withdraw", WITHDRAW, N_ ("Take an animal off the market"), ANIMAL),
  VERB ("purchase", PURCHASE, N_ ("Buy another player’s animal"), ANIMAL),
  VERB ("sort", SORT, N_ ("Choose the ranking’s order"),
        { "ORDER", SW_PARAM_CHOICE, .choices = SW_CHOICES ("revenue", "animals", "prestige") }),
  VERB ("trigger", TRIGGER, N_ ("Run one of Tycoon’s actions"),
        THING ("ACTION", ACTION), MAYBE ("ANIMAL", SPECIES)),
  VERB ("as", SWITCH, N_ ("Go on as another player, who joins if they are new"),
        { "PLAYER", SW_PARAM_WORD }),
  VERB ("give", GIVE, N_ ("Put a new animal in the reserve"), ANIMAL),
  VERB ("train", TRAIN, N_ ("Set an animal’s level"), ANIMAL, SW_PARAM_FROM ("LEVEL", 1)),
  VERB ("level", SET_LEVEL, N_ ("Set the zoo level"), { "N", SW_PARAM_INT, .min = 1, .max = 1e6 }),
  VERB ("permissions", PERMIT, N_ ("Give the player these permissions and no others"),
        { "PERMISSIONS", SW_PARAM_REST, .optional = TRUE }),
  VERB ("seed", SEED, N_ ("Seed the zoo’s random choices"), { "N", SW_PARAM_INT, .max = 1e15 }),
  { "set money", N_ ("Set what is in the wallet"), { MONEY ("N") }, .move = SW_MOVE_SET_MONEY },
  { NULL },
};
/* clang-format on */

const SwVerb sw_slash_verb = { "/",
                               NULL,
                               { { "COMMAND", SW_PARAM_REST } },
                               .move = SW_MOVE_COMMAND };

/* How the story's own verbs write the moves that they make. */
static const SwVerb shared_verbs[] = {
  { "give", .params = { THING ("ITEM", ITEM), TIMES }, .move = SW_MOVE_GATHER },
  { "kill", .params = { THING ("MOB", MOB), TIMES }, .move = SW_MOVE_KILL },
  { "wait", .params = { { "DURATION", SW_PARAM_DURATION } }, .move = SW_MOVE_WAIT },
  { NULL },
};

static const SwVerb *
find_verb (const SwVerb *table, SwZooMoveKind kind)
{
  while (table->name != NULL && table->move != kind)
    table++;

  return table->name != NULL ? table : NULL;
}

static void
append_ref (GString *script, const SwParam *param, SwZooRef ref)
{
  g_autofree char *word = NULL;

  if (ref.thing == NULL && param->thing != SW_THING_MOB)
    return;

  word = ref.thing == NULL ? g_strdup (SW_PLAIN_MOB)
         : ref.number > 0  ? g_strdup_printf ("%s#%u", ref.thing->id, ref.number)
                           : g_strdup (ref.thing->id);
  sw_words_append (g_string_append_c (script, ' '), word);
}

static void
append_number (GString *script, const SwParam *param, double number)
{
  g_autofree char *digits = NULL;

  if (param->optional && number == param->fallback)
    return;

  g_string_append_c (script, ' ');
  if (param->type == SW_PARAM_DURATION)
    sw_words_append_duration (script, (gint64) number);
  else if (param->type == SW_PARAM_CHOICE)
    g_string_append (script, param->choices[(int) number]);
  else
    {
      digits = sw_text_from_double (number);
      g_string_append (script, digits);
    }
}

void
sw_zoo_move_append_line (const SwZooMove *move, GString *script)
{
  const SwVerb *verb = find_verb (sw_zoo_verbs, move->kind);
  guint n_refs = 0;
  guint n_numbers = 0;

  verb = verb != NULL ? verb : find_verb (shared_verbs, move->kind);
  g_return_if_fail (verb != NULL);

  g_string_append (script, verb->name);
  for (const SwParam *param = verb->params; param->type != SW_PARAM_NONE; param++)
    if (param->thing != SW_THING_NONE)
      append_ref (script, param, n_refs++ == 0 ? move->subject : move->other);
    else if (!is_text (param))
      append_number (script, param, n_numbers++ == 0 ? move->amount : move->second);
    else if (move->text != NULL)
      sw_words_append (g_string_append_c (script, ' '), move->text);
  g_string_append_c (script, '\n');
}

char *
sw_zoo_move_dup_line (const SwZooMove *move)
{
  GString *line = g_string_new (NULL);

  sw_zoo_move_append_line (move, line);

  return g_strchomp (g_string_free (line, FALSE));
}
