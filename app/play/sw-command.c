#include "config.h"

#include "play/sw-command.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-play-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_REPEATS 10000000
#define MAX_PREFIXES 8
#define TOLERANCE 1e-9

/* A long `repeat` reports this many events, and after them only what it prints. */
#define MAX_REPEAT_EVENTS 1000

typedef enum
{
  COMMAND_VERB,
  COMMAND_TRY,
  COMMAND_REPEAT,
  COMMAND_PRINT,
  COMMAND_EXPECT,
} CommandKind;

/* In the order of sw_comparison_names. */
typedef enum
{
  IS_EQUAL,
  IS_UNEQUAL,
  IS_LESS,
  IS_AT_MOST,
  IS_GREATER,
  IS_AT_LEAST,
} Comparison;

struct _SwCommand
{
  CommandKind kind;
  char *text;

  const SwVerb *verb; /* or the query */
  SwArg args[SW_MAX_PARAMS];

  SwCommand *inner;
  guint times;

  Comparison comparison;
  char *expected;
};

const char *const sw_comparison_names[] = { "==", "!=", "<", "<=", ">", ">=", NULL };

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX, message);

  return FALSE;
}

static gboolean
fail_unknown (SwVocabulary vocabulary, const char *const *words, GError **error)
{
  g_autoptr (GPtrArray) verbs = sw_verb_list (vocabulary);
  g_autofree char *family = g_strconcat (words[0], " ", NULL);
  g_autofree char *pair = g_strconcat (family, words[1], NULL);
  SwGuess guess = { .word = words[0] };

  for (guint i = 0; i < verbs->len; i++)
    if (g_str_has_prefix (((const SwVerb *) verbs->pdata[i])->name, family))
      guess.word = g_strchomp (pair);
  for (guint i = 0; i < verbs->len; i++)
    sw_guess_offer (&guess, ((const SwVerb *) verbs->pdata[i])->name);

  if (guess.best != NULL)
    g_set_error (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                 _ ("“%s” means nothing here. Did you mean “%s”?"), guess.word, guess.best);
  else
    g_set_error (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                 vocabulary == SW_VOCABULARY_VERBS ? _ ("There is no command “%s”.")
                                                   : _ ("There is no query “%s”."),
                 guess.word);

  return FALSE;
}

static gboolean
parse_call (SwCommand *self,
            SwVocabulary vocabulary,
            const char *const *words,
            guint n_words,
            GError **error)
{
  guint n_taken;

  if (n_words == 0)
    return fail (error, vocabulary == SW_VOCABULARY_VERBS ? _ ("A command is missing.")
                                                          : _ ("A query is missing."));

  self->verb = sw_verb_find (vocabulary, words, &n_taken);
  if (self->verb == NULL || n_taken > n_words)
    return fail_unknown (vocabulary, words, error);

  return sw_words_to_args (self->verb, words + n_taken, n_words - n_taken, self->args, error);
}

static gboolean
parse_expectation (SwCommand *self, const char *const *words, guint n_words, GError **error)
{
  for (guint i = 0; n_words >= 3 && sw_comparison_names[i] != NULL; i++)
    if (g_str_equal (words[n_words - 2], sw_comparison_names[i]))
      {
        self->comparison = i;
        self->expected = g_strdup (words[n_words - 1]);
        return parse_call (self, SW_VOCABULARY_QUERIES, words, n_words - 2, error);
      }

  return fail (error, _ ("Write: expect QUERY OP VALUE, where OP is ==, !=, <, <=, > or >=."));
}

static gboolean
parse_times (SwCommand *self, const char *word, double *rounds, GError **error)
{
  double times;

  if (word == NULL || !sw_words_to_number (word, &times) || times < 0 || times != floor (times))
    return fail (error, _ ("Write: repeat N COMMAND, where N is a whole number."));

  *rounds *= MAX (times, 1);
  if (*rounds > MAX_REPEATS)
    return fail (error, _ ("One line can repeat a command ten million times at most."));

  self->times = (guint) times;

  return TRUE;
}

static gboolean
parse_words (SwCommand *self, const char *const *words, GError **error)
{
  double rounds = 1;
  guint n_words;

  for (guint i = 0; g_strcmp0 (*words, "try") == 0 || g_strcmp0 (*words, "repeat") == 0; i++)
    {
      self->kind = g_str_equal (*words++, "try") ? COMMAND_TRY : COMMAND_REPEAT;
      if (i == MAX_PREFIXES)
        return fail (error, _ ("There are too many “try” and “repeat” in a row."));
      if (self->kind == COMMAND_REPEAT && !parse_times (self, *words++, &rounds, error))
        return FALSE;

      self = self->inner = g_new0 (SwCommand, 1);
    }

  n_words = g_strv_length ((GStrv) words);
  if (words[0] != NULL && words[0][0] == '/')
    {
      g_autofree char *line = g_strjoinv (" ", (GStrv) words);

      self->verb = &sw_slash_verb;
      self->args[0] = (SwArg){ TRUE, g_intern_string (line + 1) };
      return TRUE;
    }
  if (g_strcmp0 (words[0], "print") == 0)
    {
      self->kind = COMMAND_PRINT;
      return parse_call (self, SW_VOCABULARY_QUERIES, words + 1, n_words - 1, error);
    }
  if (g_strcmp0 (words[0], "expect") == 0)
    {
      self->kind = COMMAND_EXPECT;
      return parse_expectation (self, words + 1, n_words - 1, error);
    }

  return parse_call (self, SW_VOCABULARY_VERBS, words, n_words, error);
}

/* Text from a web page brings these along, and they look just like the blanks that are meant. */
static void
blame_no_break_space (const char *line, GError **error)
{
  if (strstr (line, "\u00a0") != NULL)
    g_prefix_error (error, "%s ",
                    _ ("This line has a no-break space; type a plain one in its place."));
}

SwCommand *
sw_command_parse (const char *line, GError **error)
{
  g_autoptr (SwCommand) self = g_new0 (SwCommand, 1);
  g_auto (GStrv) words = sw_words_split (line, error);

  if (words == NULL || !parse_words (self, (const char *const *) words, error))
    {
      blame_no_break_space (line, error);
      return NULL;
    }

  self->text = g_strstrip (g_strdup (line));

  return g_steal_pointer (&self);
}

void
sw_command_free (SwCommand *self)
{
  g_clear_pointer (&self->inner, sw_command_free);
  g_free (self->text);
  g_free (self->expected);
  g_free (self);
}

const char *
sw_command_get_text (const SwCommand *self)
{
  return self->text;
}

gboolean
sw_command_is_expectation (const SwCommand *self)
{
  return self->kind == COMMAND_EXPECT;
}

/* Returns: (transfer full) (nullable): NULL for what only the line itself tells well. */
static char *
describe_argument (const SwParam *param, const SwArg *arg, const SwStory *story)
{
  if (!arg->given)
    return NULL;

  switch (param->type)
    {
    case SW_PARAM_ID:
      return sw_describe_id (story, param->id_kind, arg->text);
    case SW_PARAM_INT:
    case SW_PARAM_NUMBER:
      return sw_text_from_amount (arg->number);
    case SW_PARAM_CHOICE:
    case SW_PARAM_WORD:
      return g_strdup (arg->text);
    default:
      return NULL;
    }
}

char *
sw_command_describe (const SwCommand *self, const SwStory *story)
{
  g_autoptr (GString) subjects = NULL;

  if (self->inner != NULL)
    return sw_command_describe (self->inner, story);

  subjects = g_string_new (NULL);
  for (guint i = 0; self->verb->params[i].type != SW_PARAM_NONE; i++)
    {
      g_autofree char *subject = describe_argument (&self->verb->params[i], &self->args[i], story);

      if (subject != NULL)
        g_string_append_printf (subjects, "%s%s", subjects->len > 0 ? ", " : "", subject);
    }

  return subjects->len > 0
             ? g_strdup_printf (C_ ("kind: value", "%s: %s"), _ (self->verb->help), subjects->str)
             : g_strdup (_ (self->verb->help));
}

static int
compare (const SwValue *value, const char *expected)
{
  g_autofree char *text = NULL;
  double actual = value->number;
  double wanted;

  if (sw_words_to_number (expected, &wanted) &&
      (value->text == NULL || sw_words_to_number (value->text, &actual)))
    {
      if (isfinite (actual) &&
          fabs (actual - wanted) <= TOLERANCE * MAX (fabs (actual), fabs (wanted)))
        return 0;
      return actual < wanted ? -1 : 1;
    }

  text = sw_value_to_string (value);

  return strcmp (text, expected);
}

static gboolean
run_query (const SwCommand *self, SwPlay *play)
{
  SwValue value = { 0 };
  int order;

  if (!self->verb->ask (play, self->args, &value))
    return FALSE;

  if (self->kind == COMMAND_PRINT)
    {
      sw_play_emit (play, SW_EVENT_PRINTED, .value = value);
      return TRUE;
    }

  order = compare (&value, self->expected);

  return (const gboolean[]){
    [IS_EQUAL] = order == 0,
    [IS_UNEQUAL] = order != 0,
    [IS_LESS] = order<0, [IS_AT_MOST] = order <= 0, [IS_GREATER] = order> 0,
    [IS_AT_LEAST] = order >= 0,
  }[self->comparison] ||
         sw_play_refuse (play, SW_REFUSAL_EXPECTATION, .value = value);
}

static gboolean run (const SwCommand *self, SwPlay *play);

static gboolean
prints (const SwCommand *self)
{
  return self->inner != NULL ? prints (self->inner) : self->kind == COMMAND_PRINT;
}

static gboolean
run_repeatedly (const SwCommand *self, SwPlay *play)
{
  GArray *events = play->events;
  guint limit = events != NULL && !prints (self) ? events->len + MAX_REPEAT_EVENTS : G_MAXUINT;
  gboolean done = TRUE;

  for (guint i = 0; i < self->times && done; i++)
    {
      done = run (self->inner, play);
      if (events != NULL && events->len >= limit)
        play->events = NULL;
    }
  play->events = events;

  return done;
}

static gboolean
run (const SwCommand *self, SwPlay *play)
{
  switch (self->kind)
    {
    case COMMAND_VERB:
      if (!sw_verb_run (self->verb, play, self->args))
        return FALSE;
      play->refusal.kind = SW_REFUSAL_NONE;
      return TRUE;
    case COMMAND_TRY:
      run (self->inner, play);
      return TRUE;
    case COMMAND_REPEAT:
      return run_repeatedly (self, play);
    default:
      return run_query (self, play);
    }
}

gboolean
sw_command_run (const SwCommand *self, SwPlay *play, GArray *events, SwRefusal *why)
{
  gboolean goes_on;

  play->refusal.kind = SW_REFUSAL_NONE;
  play->events = events;
  goes_on = run (self, play);
  play->events = NULL;

  if (why != NULL)
    *why = play->refusal;

  return goes_on;
}
