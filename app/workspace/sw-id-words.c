#include "workspace/sw-id-words.h"

#include <string.h>

#define BLANKS " \t\r"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* One or two words, each one of some patterns, and what the words after them are. */
typedef struct
{
  const char *const *first;
  const char *const *second; /* may be NULL */
  SwIdKind kinds[2];
  char joint; /* what makes one word of the two ids; else 0 */
} Phrase;

#define ANY_OF SW_ALIASES

static const Phrase command_phrases[] = {
  { ANY_OF ("*dmzquest"), ANY_OF ("questnpc"), { SW_ID_NONE, SW_ID_NPC } },
  { ANY_OF ("*dmzquest"), ANY_OF ("*saga*"), { SW_ID_SAGA } },
  { ANY_OF ("*dmzquest"), ANY_OF ("*"), { SW_ID_QUEST } },
  { ANY_OF ("*dmzskill", "*dmzform", "*dmztech"),
    ANY_OF ("set", "add", "remove"),
    { SW_ID_SKILL } },
  { ANY_OF ("*dmzclass"), NULL, { SW_ID_CLASS } },
  { ANY_OF ("*dmzmastery"), ANY_OF ("*"), { SW_ID_FORM_GROUP, SW_ID_FORM } },
  { NULL },
};

static const Phrase script_phrases[] = {
  { ANY_OF ("zoo"), ANY_OF ("place", "breed", "trigger"), { SW_ID_ENTRY, SW_ID_ENTRY } },
  { ANY_OF ("zoo"),
    ANY_OF ("catalyst",
            "research",
            "unplace",
            "select",
            "treat",
            "prestige",
            "fuse",
            "send",
            "mount",
            "hire",
            "hired",
            "dismiss",
            "decorate",
            "undecorate",
            "claim",
            "challenge",
            "deliver",
            "sell",
            "withdraw",
            "purchase",
            "give",
            "train",
            "animal",
            "stock"),
    { SW_ID_ENTRY } },
  { ANY_OF ("placeholder"), NULL, { SW_ID_NONE, SW_ID_ENTRY }, ':' },
  { ANY_OF ("start",
            "turn-in",
            "claim",
            "resummon",
            "finish",
            "status",
            "progress",
            "required",
            "enemy",
            "quest",
            "skip-to",
            "reset",
            "lose-escort"),
    NULL,
    { SW_ID_QUEST } },
  { ANY_OF ("finish-saga"), NULL, { SW_ID_SAGA } },
  { ANY_OF ("new"), NULL, { SW_ID_RACE, SW_ID_CLASS } },
  { ANY_OF ("skill", "learn"), NULL, { SW_ID_SKILL } },
  { ANY_OF ("talk", "offers"), NULL, { SW_ID_NPC } },
  { ANY_OF ("mastery", "transform"), NULL, { SW_ID_FORM_GROUP, SW_ID_FORM }, '.' },
  { ANY_OF ("form", "stack-form"), ANY_OF ("==", "!="), { SW_ID_FORM_GROUP, SW_ID_FORM }, '.' },
  { NULL },
};

typedef struct
{
  const SwMention *where;
  const char *text;
  SwArena *arena;
  GArray *mentions;
} Finder;

static const char *
skip_word (const char *p)
{
  p += strcspn (p, BLANKS "\n");

  return p + strspn (p, BLANKS);
}

static gboolean
is_any_of (const char *start, const char *const *patterns)
{
  g_autofree char *word = g_strndup (start, strcspn (start, BLANKS "\n"));

  for (; *patterns != NULL; patterns++)
    if (**patterns == '*' ? g_pattern_match_simple (*patterns, word)
                          : g_str_equal (*patterns, word))
      return TRUE;

  return FALSE;
}

static void
add (const Finder *self, SwIdKind kind, const char *start, gsize length)
{
  SwMention mention = *self->where;
  char *id;

  /* An entry may have a number after it, for one animal or one position. */
  if (kind == SW_ID_ENTRY)
    length = MIN (length, strcspn (start, ":#"));
  if (kind == SW_ID_NONE || length == 0)
    return;

  id = sw_arena_strndup (self->arena, start, length);
  if (kind == SW_ID_QUEST && mention.site == SW_SITE_COMMAND)
    g_strdelimit (id, ".", ':');
  for (char *p = id; *p != '\0' && kind >= SW_ID_RACE && kind <= SW_ID_FORM; p++)
    *p = g_ascii_tolower (*p);

  mention.reference.kind = kind;
  mention.reference.id = id;
  mention.reference.offset = start - self->text;
  mention.reference.length = length;
  g_array_append_val (self->mentions, mention);
}

static void
add_arguments (const Finder *self, const Phrase *phrase, const char *word)
{
  for (guint i = 0; i < G_N_ELEMENTS (phrase->kinds); i++, word = skip_word (word))
    {
      const char *ends = *word == '"' ? "\"\n" : *word == '\'' ? "'\n" : BLANKS "\n";
      const char *start = word + (*word == '"' || *word == '\'');
      gsize length = strcspn (start, ends);
      const char *joint = memchr (start, phrase->joint, length);

      if (joint != NULL)
        {
          add (self, phrase->kinds[0], start, joint - start);
          add (self, phrase->kinds[1], joint + 1, start + length - (joint + 1));
        }
      if (phrase->joint != '\0')
        return;

      add (self, phrase->kinds[i], start, length);
    }
}

/* A line has one phrase at most, though words such as "try" may come before it. */
static void
find_in_line (const Finder *self, const Phrase *phrases, const char *word)
{
  for (; *word != '\0' && *word != '\n' && *word != '#'; word = skip_word (word))
    for (const Phrase *phrase = phrases; phrase->first != NULL; phrase++)
      {
        const char *next = skip_word (word);

        if (is_any_of (word, phrase->first) &&
            (phrase->second == NULL || is_any_of (next, phrase->second)))
          {
            add_arguments (self, phrase, phrase->second != NULL ? skip_word (next) : next);
            return;
          }
      }
}

void
sw_id_words_find (const SwMention *where, const char *text, SwArena *arena, GArray *mentions)
{
  const Finder self = { where, text, arena, mentions };
  const char *line =
      text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);

  for (; *line != '\0'; line += strcspn (line, "\n"), line += *line == '\n')
    find_in_line (&self, where->site == SW_SITE_SCRIPT ? script_phrases : command_phrases,
                  line + strspn (line, BLANKS));
}

void
sw_id_words_find_placeholders (const SwMention *where,
                               const char *text,
                               SwArena *arena,
                               GArray *mentions)
{
  static const char tycoon[] = "<tycoon_";
  static const char typewriter[] = "%typewriter_";
  const Finder self = { where, text, arena, mentions };

  for (const char *p = strpbrk (text, "<%"); p != NULL; p = strpbrk (p + 1, "<%"))
    {
      const char *colon = p + strcspn (p, ":>");

      if (g_str_has_prefix (p, tycoon) && *colon == ':')
        add (&self, SW_ID_ENTRY, colon + 1, strcspn (colon + 1, ">"));
      else if (g_str_has_prefix (p, typewriter))
        add (&self, SW_ID_ENTRY, p + strlen (typewriter), strcspn (p + strlen (typewriter), "%"));
    }
}
