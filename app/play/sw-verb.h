/* The words of the script language, as tables. Parsing, errors, completion and the check of the
 * manual all read these, so a new verb or query is one entry and one function. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

#define SW_MAX_PARAMS 6

typedef enum
{
  SW_PARAM_NONE,     /* ends the list */
  SW_PARAM_WORD,     /* text */
  SW_PARAM_ID,       /* text, with the namespace that the game would add */
  SW_PARAM_CHOICE,   /* in any case; number is its index and text its own spelling */
  SW_PARAM_INT,      /* number */
  SW_PARAM_NUMBER,   /* number, finite */
  SW_PARAM_DURATION, /* number, in milliseconds */
  SW_PARAM_POSITION, /* x, y, z */
  SW_PARAM_REST,     /* text: the remaining words, with a space between */
} SwParamType;

typedef struct
{
  const char *name; /* as the usage shows it: "KEY" */
  SwParamType type;
  const char *key; /* makes it an option, written key=value, in any order */
  gboolean optional;
  double fallback; /* the number of one that is not given */
  double min;      /* the range, when @max is above @min */
  double max;
  SwIdKind id_kind;
  const char *const *choices;
  SwThingKind thing; /* of a word that names something in the zoo */
} SwParam;

typedef struct
{
  gboolean given;
  const char *text; /* interned */
  double number;
  double x;
  double y;
  double z;
} SwArg;

/* These get an argument for each parameter, and return FALSE through sw_play_refuse(). */
typedef gboolean (*SwVerbFunc) (SwPlay *play, const SwArg *args);
typedef gboolean (*SwQueryFunc) (SwPlay *play, const SwArg *args, SwValue *value);

typedef struct
{
  const char *name; /* one word or two, such as "set level"; NULL ends a table */
  const char *help; /* untranslated */
  SwParam params[SW_MAX_PARAMS + 1];
  SwVerbFunc run;     /* of a verb */
  SwQueryFunc ask;    /* of a query */
  SwZooMoveKind move; /* of a zoo verb, which needs no function: its arguments fill the move */
} SwVerb;

typedef enum
{
  SW_VOCABULARY_VERBS,
  SW_VOCABULARY_QUERIES,
} SwVocabulary;

#define SW_CHOICES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define SW_PARAM_OF_ID(name, kind)                                                                 \
  {                                                                                                \
    (name), SW_PARAM_ID, .id_kind = (kind)                                                         \
  }
#define SW_PARAM_FROM(name, least)                                                                 \
  {                                                                                                \
    (name), SW_PARAM_INT, .min = (least), .max = G_MAXINT                                          \
  }
#define SW_PARAM_QUEST SW_PARAM_OF_ID ("KEY", SW_ID_QUEST)
#define SW_PARAM_STAT                                                                              \
  {                                                                                                \
    "STAT", SW_PARAM_CHOICE, .choices = sw_stat_choices                                            \
  }

/* In the order of SwStat. */
extern const char *const sw_stat_choices[];

/* The tables; sw-verb.c lists them. */
extern const SwVerb sw_load_verbs[];
extern const SwVerb sw_player_verbs[];
extern const SwVerb sw_form_verbs[];
extern const SwVerb sw_wish_verbs[];
extern const SwVerb sw_growth_verbs[];
extern const SwVerb sw_attribute_verbs[];
extern const SwVerb sw_story_verbs[];
extern const SwVerb sw_talk_verbs[];
extern const SwVerb sw_zoo_verbs[];
extern const SwVerb sw_player_queries[];
extern const SwVerb sw_form_queries[];
extern const SwVerb sw_growth_queries[];
extern const SwVerb sw_attribute_queries[];
extern const SwVerb sw_story_queries[];
extern const SwVerb sw_talk_queries[];
extern const SwVerb sw_zoo_queries[];

/* Of a line that begins with a slash; its one argument is the rest. */
extern const SwVerb sw_slash_verb;

gboolean sw_verb_run (const SwVerb *self, SwPlay *play, const SwArg *args);

/* Returns: (transfer container) (element-type SwVerb) */
GPtrArray *sw_verb_list (SwVocabulary vocabulary);

/* @words: a line's words from the verb on
 * @n_words: (out): how many of them its name takes
 * Returns: (nullable) */
const SwVerb *sw_verb_find (SwVocabulary vocabulary, const char *const *words, guint *n_words);

/* Returns: (transfer full): "kill ENTITY [N]". */
char *sw_verb_dup_usage (const SwVerb *self);

/* For verbs: they refuse an id that this server certainly lacks, and a quest that is not loaded. */
gboolean sw_play_require_id (SwPlay *play, SwIdKind kind, const char *id);
const SwQuest *sw_play_require_quest (SwPlay *play, const char *key);

G_END_DECLS
