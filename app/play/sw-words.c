#include "config.h"

#include "play/sw-words.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

G_DEFINE_QUARK (SwScriptError, sw_script_error)

static const struct
{
  const char *suffix;
  gint64 milliseconds;
} units[] = {
  { "d", 86400000 }, { "h", 3600000 }, { "m", 60000 }, { "s", 1000 }, { "ms", 1 },
};

/* Writes the word to @word, which has room for the whole line.
 * Returns: (nullable): the rest of the line after it; NULL if a quote is left open. */
static const char *
read_word (const char *text, char *word)
{
  char quote = '\0';

  for (; *text != '\0' && (quote != '\0' || !g_ascii_isspace (*text)); text++)
    {
      if (*text == quote)
        quote = '\0';
      else if (quote == '\0' && (*text == '"' || *text == '\''))
        quote = *text;
      else if (*text == '\\' && text[1] != '\0' &&
               (quote == '\0' || (quote == '"' && strchr ("\"\\$`", text[1]) != NULL)))
        *word++ = *++text;
      else
        *word++ = *text;
    }
  *word = '\0';

  return quote == '\0' ? text : NULL;
}

GStrv
sw_words_split (const char *line, GError **error)
{
  gsize length = strlen (line);
  g_auto (GStrv) words = g_new0 (char *, length / 2 + 2);
  g_autofree char *word = g_malloc (length + 1);

  for (guint i = 0;; i++)
    {
      while (g_ascii_isspace (*line))
        line++;
      if (*line == '\0')
        return g_steal_pointer (&words);

      line = read_word (line, word);
      if (line == NULL)
        {
          g_set_error_literal (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                               _ ("A quote is not closed."));
          return NULL;
        }
      words[i] = g_strdup (word);
    }
}

void
sw_words_append (GString *line, const char *word)
{
  g_autofree char *quoted = NULL;

  if (word[0] != '\0' && strpbrk (word, " \t\r\n\f\v'\"\\") == NULL)
    {
      g_string_append (line, word);
      return;
    }

  /* No quoting carries a line break, and a script must not gain a line from an id. */
  quoted = g_strdelimit (g_shell_quote (word), "\r\n", ' ');
  g_string_append (line, quoted);
}

void
sw_words_append_duration (GString *line, gint64 milliseconds)
{
  guint unit = 0;

  while (milliseconds % units[unit].milliseconds != 0)
    unit++;

  g_string_append_printf (line, "%" G_GINT64_FORMAT "%s", milliseconds / units[unit].milliseconds,
                          units[unit].suffix);
}

/* Returns: (nullable): what follows the number. */
static const char *
read_number (const char *text, double *number)
{
  g_autofree char *digits = g_strndup (text, strspn (text, "+-0123456789.eE"));
  char *end;

  *number = g_ascii_strtod (digits, &end);

  return end > digits && isfinite (*number) ? text + (end - digits) : NULL;
}

gboolean
sw_words_to_number (const char *word, double *number)
{
  return g_strcmp0 (read_number (word, number), "") == 0;
}

static gboolean
read_duration (const char *word, SwArg *arg)
{
  const char *suffix = read_number (word, &arg->number);

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_strcmp0 (suffix, units[i].suffix) == 0)
      {
        arg->number = round (arg->number * (double) units[i].milliseconds);
        return arg->number >= 0;
      }

  return FALSE;
}

static gboolean
read_position (const char *word, SwArg *arg)
{
  g_auto (GStrv) parts = g_strsplit (word, ",", -1);

  return g_strv_length (parts) == 3 && sw_words_to_number (parts[0], &arg->x) &&
         sw_words_to_number (parts[1], &arg->y) && sw_words_to_number (parts[2], &arg->z);
}

static gboolean
read_choice (const SwParam *param, const char *word, SwArg *arg)
{
  for (guint i = 0; param->choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (param->choices[i], word) == 0)
      {
        arg->text = param->choices[i];
        arg->number = i;
        return TRUE;
      }

  return FALSE;
}

static const char *
intern_id (SwIdKind kind, const char *word)
{
  gboolean is_tag = word[0] == '#';
  g_autofree char *full = NULL;

  if (!sw_id_kind_has_namespace (kind) || strchr (word, ':') != NULL)
    return g_intern_string (word);

  full = g_strconcat (is_tag ? "#minecraft:" : "minecraft:", word + is_tag, NULL);

  return g_intern_string (full);
}

static gboolean
read_value (const SwParam *param, const char *word, SwArg *arg)
{
  switch (param->type)
    {
    case SW_PARAM_ID:
      arg->text = intern_id (param->id_kind, word);
      return word[0] != '\0';
    case SW_PARAM_CHOICE:
      return read_choice (param, word, arg);
    case SW_PARAM_INT:
    case SW_PARAM_NUMBER:
      return sw_words_to_number (word, &arg->number) &&
             (param->type == SW_PARAM_NUMBER || arg->number == floor (arg->number)) &&
             (param->max <= param->min || (arg->number >= param->min && arg->number <= param->max));
    case SW_PARAM_DURATION:
      return read_duration (word, arg);
    case SW_PARAM_POSITION:
      return read_position (word, arg);
    default:
      arg->text = g_intern_string (word);
      return TRUE;
    }
}

static char *
describe_wanted (const SwParam *param)
{
  g_autofree char *choices = NULL;

  switch (param->type)
    {
    case SW_PARAM_CHOICE:
      choices = g_strjoinv (", ", (GStrv) param->choices);
      return g_strdup_printf (_ ("It must be one of these: %s."), choices);
    case SW_PARAM_INT:
      if (param->max > param->min)
        return g_strdup_printf (_ ("It must be a whole number from %.0f to %.0f."), param->min,
                                param->max);
      return g_strdup (_ ("It must be a whole number."));
    case SW_PARAM_NUMBER:
      if (param->max > param->min)
        return g_strdup_printf (_ ("It must be a number, at least %g."), param->min);
      return g_strdup (_ ("It must be a number."));
    case SW_PARAM_DURATION:
      return g_strdup (_ ("It must be a time such as 90s, in ms, s, m, h or d."));
    case SW_PARAM_POSITION:
      return g_strdup (_ ("It must be three numbers, such as 100,64,-20."));
    default:
      return g_strdup (_ ("It must be an id."));
    }
}

static gboolean
read_arg (const SwParam *param, const char *word, SwArg *arg, GError **error)
{
  g_autofree char *wanted = NULL;

  arg->given = TRUE;
  if (read_value (param, word, arg))
    return TRUE;

  wanted = describe_wanted (param);
  g_set_error (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
               /* Translators: the last %s is a sentence such as "It must be a number." */
               _ ("“%s” will not do for %s. %s"), word,
               param->key != NULL ? param->key : param->name, wanted);

  return FALSE;
}

/* Returns: (nullable): the option that @word names, else the next parameter without a value. */
static const SwParam *
find_param (const SwVerb *verb, const SwArg *args, const char *word)
{
  const SwParam *next = NULL;

  for (guint i = 0; verb->params[i].type != SW_PARAM_NONE; i++)
    {
      const SwParam *param = &verb->params[i];

      if (param->key != NULL && g_str_has_prefix (word, param->key) &&
          word[strlen (param->key)] == '=')
        return param;
      if (param->key == NULL && !args[i].given && next == NULL)
        next = param;
    }

  return next;
}

static gboolean
fail_with_usage (const SwVerb *verb, const char *extra_word, GError **error)
{
  g_autofree char *usage = sw_verb_dup_usage (verb);

  if (extra_word != NULL)
    g_set_error (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                 _ ("“%s” does not belong here. Write: %s"), extra_word, usage);
  else
    g_set_error (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                 _ ("Something is missing. Write: %s"), usage);

  return FALSE;
}

static char *
join_words (const char *const *words, guint n_words)
{
  GString *text = g_string_new (words[0]);

  for (guint i = 1; i < n_words; i++)
    g_string_append_printf (text, " %s", words[i]);

  return g_string_free (text, FALSE);
}

gboolean
sw_words_to_args (const SwVerb *verb,
                  const char *const *words,
                  guint n_words,
                  SwArg *args,
                  GError **error)
{
  for (guint i = 0; verb->params[i].type != SW_PARAM_NONE; i++)
    args[i] = (SwArg){ .number = verb->params[i].fallback };

  for (guint i = 0; i < n_words; i++)
    {
      const SwParam *param = find_param (verb, args, words[i]);
      g_autofree char *rest = NULL;
      const char *word = words[i];

      if (param == NULL)
        return fail_with_usage (verb, word, error);

      if (param->key != NULL)
        word += strlen (param->key) + 1;
      else if (param->type == SW_PARAM_REST)
        {
          word = rest = join_words (words + i, n_words - i);
          i = n_words;
        }
      if (!read_arg (param, word, &args[param - verb->params], error))
        return FALSE;
    }

  for (guint i = 0; verb->params[i].type != SW_PARAM_NONE; i++)
    if (!args[i].given && !verb->params[i].optional && verb->params[i].key == NULL)
      return fail_with_usage (verb, NULL, error);

  return TRUE;
}
