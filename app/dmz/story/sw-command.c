#include "dmz/story/sw-command.h"

#include <string.h>

#define BLANKS " \t\r\n"

typedef struct
{
  const char *start;
  guint length;
} Word;

typedef struct
{
  const char *text;
  GArray *words;
  GArray *spots;
  gboolean has_executor; /* these two once an “execute” has set them */
  gboolean has_place;
} Inspection;

/* A command by its first words. Positions count from its name. */
static const struct
{
  const char *name;
  const char *verbs; /* between blanks; NULL for any */
  SwIdKind id_kind;
  guint id_at;
  guint target_at; /* of a player who may be left out in the game, but not here; else 0 */
} shapes[] = {
  { "give", NULL, SW_ID_ITEM, 2 },
  { "summon", NULL, SW_ID_ENTITY, 1 },
  { "effect", " give ", SW_ID_EFFECT, 3 },
  { "dmzskill", " set ", SW_ID_SKILL, 2, 4 },
  { "dmzskill", " add remove ", SW_ID_SKILL, 2, 3 },
  { "dmzform", " set ", SW_ID_SKILL, 2, 4 },
  { "dmzform", " add remove ", SW_ID_SKILL, 2, 3 },
  { "dmztech", " add remove ", .target_at = 3 },
  { "dmzclass", NULL, SW_ID_CLASS, 1, 2 },
  { "dmzquest", " start finish fail reset track ", SW_ID_QUEST, 2, 3 },
  { "dmzquest", " startsaga finishsaga resetsaga ", SW_ID_SAGA, 2, 3 },
  { "dmzpoints", " set add remove ", .target_at = 3 },
  { "dmzalignment", " set add remove ", .target_at = 3 },
  { "dmzstats", " set add remove ", .target_at = 4 },
};

/* Blanks within quotes or brackets belong to the word. */
static const char *
skip_word (const char *p)
{
  gboolean is_quoted = FALSE;
  guint depth = 0;

  for (; *p != '\0' && (is_quoted || depth > 0 || strchr (BLANKS, *p) == NULL); p++)
    if (is_quoted && *p == '\\' && p[1] != '\0')
      p++;
    else if (*p == '"')
      is_quoted = !is_quoted;
    else if (!is_quoted && (*p == '{' || *p == '['))
      depth++;
    else if (!is_quoted && depth > 0 && (*p == '}' || *p == ']'))
      depth--;

  return p;
}

static const char *
skip_slash (const char *command)
{
  command += strspn (command, BLANKS);

  return command + (*command == '/');
}

static GArray *
split (const char *command)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (Word));

  for (const char *p = skip_slash (command); *(p += strspn (p, BLANKS)) != '\0';)
    {
      Word word = { p, skip_word (p) - p };

      g_array_append_val (words, word);
      p += word.length;
    }

  return words;
}

/* Returns: an empty word past the last. */
static Word
get_word (const Inspection *self, guint index)
{
  return index < self->words->len ? g_array_index (self->words, Word, index) : (Word){ "" };
}

/* @list: words, each between blanks */
static gboolean
is_among (Word word, const char *list)
{
  g_autofree char *padded = g_strdup_printf (" %.*s ", (int) word.length, word.start);

  return strstr (list, padded) != NULL;
}

static void
add (const Inspection *self, SwSpotKind kind, Word word, SwIdKind id_kind)
{
  g_array_append_vals (self->spots,
                       &(SwSpot){ kind, word.start - self->text, word.length, id_kind }, 1);
}

static void
find_placeholders (const Inspection *self)
{
  static const char openers[] = "%{<";
  static const char closers[] = "%}>";

  for (const char *p = self->text; (p = strpbrk (p, openers)) != NULL; p++)
    {
      gsize length = strspn (p + 1, G_CSET_a_2_z G_CSET_A_2_Z "_");
      g_autofree char *name = g_ascii_strdown (p + 1, (gssize) length);
      gboolean has_dollar = *p == '{' && p > self->text && p[-1] == '$';

      if (p[1 + length] != closers[strchr (openers, *p) - openers] ||
          !is_among ((Word){ name, length }, " player player_name playername username user "))
        continue;

      if (!g_str_has_prefix (p, SW_PLAYER_PLACEHOLDER))
        add (self, SW_SPOT_PLACEHOLDER, (Word){ p - has_dollar, length + 2 + has_dollar },
             SW_ID_NONE);
      p += length + 1;
    }
}

static gboolean
is_selector (Word word, const char *selector)
{
  return g_str_has_prefix (word.start, selector) && (word.length == 2 || word.start[2] == '[');
}

static gboolean
is_relative (Word word)
{
  return word.length > 0 && strchr ("~^", *word.start) != NULL &&
         strspn (word.start + 1, G_CSET_DIGITS "-.") + 1 == word.length;
}

static void
check_selector (const Inspection *self, Word word)
{
  gboolean says_where = g_strstr_len (word.start, word.length, "name=") != NULL ||
                        g_strstr_len (word.start, word.length, "x=") != NULL;

  if (is_selector (word, "@s") && !self->has_executor)
    add (self, SW_SPOT_SELF, word, SW_ID_NONE);
  else if (is_selector (word, "@p") && !self->has_place && !says_where)
    add (self, SW_SPOT_NEAREST, word, SW_ID_NONE);
}

/* One such spot stands for all that follow. */
static void
need_place (Inspection *self, Word word)
{
  if (!self->has_place)
    add (self, SW_SPOT_PLACE, word, SW_ID_NONE);
  self->has_place = TRUE;
}

/* Returns: the index of the word after “run”. */
static guint
read_execute (Inspection *self, guint index)
{
  for (index++; index < self->words->len && !is_among (get_word (self, index), " run "); index++)
    {
      Word before = get_word (self, index - 1);
      Word word = get_word (self, index);

      check_selector (self, word);
      if (is_relative (word))
        need_place (self, word);

      if ((is_among (before, " at positioned ") && !is_among (word, " as ")) ||
          (is_among (before, " as ") && is_among (get_word (self, index - 2), " positioned ")))
        self->has_place = TRUE;
      else if (is_among (before, " as summon ") &&
               !is_among (get_word (self, index - 2), " rotated "))
        self->has_executor = TRUE;
    }

  return index + 1;
}

static void
add_id (const Inspection *self, Word word, SwIdKind kind)
{
  word.start += *word.start == '"';
  word.length = strcspn (word.start, BLANKS "\"{[");

  if (word.length > 0 && strcspn (word.start, "%<@$") >= word.length &&
      !is_among (word, " all none "))
    add (self, SW_SPOT_ID, word, kind);
}

static void
read_arguments (Inspection *self, guint first)
{
  Word name = get_word (self, first);
  Word last = get_word (self, self->words->len - 1);
  const char *colon = memchr (name.start, ':', name.length);
  guint n_words = self->words->len - first;

  if (colon != NULL)
    name = (Word){ colon + 1, name.start + name.length - (colon + 1) };

  for (guint i = first + 1; i < self->words->len; i++)
    {
      check_selector (self, get_word (self, i));
      if (is_relative (get_word (self, i)) && !is_among (name, " say me msg tell w broadcast "))
        need_place (self, get_word (self, i));
    }
  if (n_words == 2 && is_among (name, " summon "))
    need_place (self, name);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (strlen (shapes[i].name) == name.length && g_str_has_prefix (name.start, shapes[i].name) &&
        (shapes[i].verbs == NULL || is_among (get_word (self, first + 1), shapes[i].verbs)))
      {
        if (shapes[i].id_kind != SW_ID_NONE)
          add_id (self, get_word (self, first + shapes[i].id_at), shapes[i].id_kind);
        if (n_words == shapes[i].target_at && !self->has_executor)
          add (self, SW_SPOT_NO_TARGET, (Word){ last.start + last.length }, SW_ID_NONE);
      }
}

GArray *
sw_command_inspect (const char *command)
{
  g_autoptr (GArray) words = split (command);
  Inspection self = { command, words, g_array_new (FALSE, FALSE, sizeof (SwSpot)) };
  guint first = 0;

  find_placeholders (&self);
  while (is_among (get_word (&self, first), " execute minecraft:execute "))
    first = read_execute (&self, first);
  if (first < words->len)
    read_arguments (&self, first);

  return self.spots;
}

char *
sw_command_mend (const char *command, const SwSpot *spot)
{
  gboolean has_filter = spot->kind != SW_SPOT_PLACEHOLDER && spot->length > strlen ("@s");

  if (spot->kind == SW_SPOT_ID)
    return NULL;
  if (spot->kind == SW_SPOT_PLACE || has_filter)
    return g_strconcat (spot->kind == SW_SPOT_SELF ? "execute as " : "execute at ",
                        SW_PLAYER_PLACEHOLDER " run ", skip_slash (command), NULL);

  return g_strdup_printf ("%.*s%s%s%s", (int) spot->offset, command,
                          spot->kind == SW_SPOT_NO_TARGET ? " " : "", SW_PLAYER_PLACEHOLDER,
                          command + spot->offset + spot->length);
}
