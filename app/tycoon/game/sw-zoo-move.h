/* One thing that a player does in the zoo. Script lines, clicks in the control panel and the
 * economy's simulated players all come down to these. */

#pragma once

#include "tycoon/game/sw-zoo-game.h"

G_BEGIN_DECLS

/* What a player kills when no category cares which mob it is. */
#define SW_PLAIN_MOB "zombie"

/* With the members of SwZooMove that each one uses; those in brackets may be left empty. */
typedef enum
{
  SW_MOVE_NONE,

  SW_MOVE_SEED,        /* amount */
  SW_MOVE_SWITCH,      /* text: a player, who joins if they are new */
  SW_MOVE_SET_LEVEL,   /* amount */
  SW_MOVE_SET_MONEY,   /* amount */
  SW_MOVE_PERMIT,      /* text */
  SW_MOVE_GATHER,      /* subject: an item, amount */
  SW_MOVE_GIVE,        /* subject */
  SW_MOVE_TRAIN,       /* subject, amount: its level */
  SW_MOVE_KILL,        /* [subject: a mob], amount */
  SW_MOVE_WAIT,        /* amount */
  SW_MOVE_GO_OFFLINE,  /* amount */
  SW_MOVE_STOP_SERVER, /* amount */

  SW_MOVE_START_CATALYST, /* subject */
  SW_MOVE_FEED,           /* subject: an item, amount */
  SW_MOVE_RESEARCH,       /* subject */

  SW_MOVE_SELECT,  /* [subject] */
  SW_MOVE_PLACE,   /* subject, [other: a position] */
  SW_MOVE_UNPLACE, /* subject */
  SW_MOVE_TREAT,   /* subject, amount */
  SW_MOVE_COLLECT,
  SW_MOVE_PRESTIGE, /* subject */

  SW_MOVE_FUSE,   /* subject */
  SW_MOVE_BREED,  /* subject, other */
  SW_MOVE_HATCH,  /* amount: which egg, or -1 for all that are ready */
  SW_MOVE_SEND,   /* subject */
  SW_MOVE_RETURN, /* amount: which slot, or -1 for all that are ready */
  SW_MOVE_MOUNT,  /* subject */
  SW_MOVE_TRAVEL, /* amount, second, [subject: a map] */
  SW_MOVE_LEAVE,

  SW_MOVE_HIRE, /* subject, as for all of this group */
  SW_MOVE_DISMISS,
  SW_MOVE_DECORATE,
  SW_MOVE_UNDECORATE,
  SW_MOVE_CLAIM,
  SW_MOVE_DELIVER,
  SW_MOVE_BUY,

  SW_MOVE_SELL,     /* subject, amount */
  SW_MOVE_WITHDRAW, /* subject */
  SW_MOVE_PURCHASE, /* subject */
  SW_MOVE_SORT,     /* amount: an SwRankOrder */

  SW_MOVE_TRIGGER, /* subject: an action, [other: the animal, if it names none] */
  SW_MOVE_COMMAND, /* text: the line after its slash */
} SwZooMoveKind;

#define SW_N_MOVES (SW_MOVE_COMMAND + 1)

typedef struct
{
  SwZooMoveKind kind;
  SwZooRef subject;
  SwZooRef other;
  double amount;
  double second;
  const char *text; /* interned */
} SwZooMove;

/* A refused move changes nothing, unless it is an action that triggers others.
 * @notes: (nullable) (element-type SwZooNote): receives what happens
 * Returns: FALSE when it is refused, with the game's refusal set. */
gboolean sw_zoo_game_move (SwZooGame *self, const SwZooMove *move, GArray *notes);

/* Finds what a script or a command calls @word: an id, or for an individual "cow#2".
 * Returns: FALSE with the game's refusal set, if there is no such thing. */
gboolean sw_zoo_game_resolve (SwZooGame *self, SwThingKind kind, const char *word, SwZooRef *ref);

/* Returns: (nullable): the command that the text @line, without its slash, calls. */
const SwThing *sw_zoo_rules_find_command (const SwZooRules *self, const char *line);

/* Returns: what is typed after the slash for @command. */
const char *sw_zoo_command_get_name (const SwThing *command);

/* Returns: (nullable): a branch of the admin command, "give PLAYER ANIMAL"; NULL after the last. */
const char *sw_zoo_admin_get_usage (guint index);
SwThingKind sw_zoo_admin_get_subject (guint index);

G_END_DECLS
