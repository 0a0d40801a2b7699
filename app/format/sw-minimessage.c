#include "config.h"

#include "format/sw-minimessage.h"

#include <math.h>
#include <string.h>

#define MAX_STOPS 32

const SwNamedColor sw_named_colors[SW_N_NAMED_COLORS] = {
  { "black", 0x000000 },     { "dark_blue", 0x0000aa },    { "dark_green", 0x00aa00 },
  { "dark_aqua", 0x00aaaa }, { "dark_red", 0xaa0000 },     { "dark_purple", 0xaa00aa },
  { "gold", 0xffaa00 },      { "gray", 0xaaaaaa },         { "dark_gray", 0x555555 },
  { "blue", 0x5555ff },      { "green", 0x55ff55 },        { "aqua", 0x55ffff },
  { "red", 0xff5555 },       { "light_purple", 0xff55ff }, { "yellow", 0xffff55 },
  { "white", 0xffffff },
};

/* In the order of SwStyleFlags. */
static const struct
{
  char code;
  const char *names[4];
} decorations[] = {
  { 'l', { "bold", "b" } },         { 'o', { "italic", "i", "em" } },
  { 'n', { "underlined", "u" } },   { 'm', { "strikethrough", "st" } },
  { 'k', { "obfuscated", "obf" } },
};

typedef struct
{
  gunichar letter;
  int color;
  guint flags;
  int painter; /* the depth of the open tag that is yet to colour it, or -1 */
} Glyph;

typedef struct
{
  int stops[MAX_STOPS];
  guint n_stops; /* 0 for a rainbow */
  double phase;
  gboolean is_reversed;
} Blend;

typedef struct
{
  char *name;
  Glyph style;
  guint first_glyph;
  Blend blend;
} Tag;

typedef struct
{
  GArray *glyphs;
  GArray *tags; /* those that are open */
} Parser;

static gboolean
is_one_of (const char *word, const char *const *words)
{
  return g_strv_contains (words, word);
}

#define IS(word, ...) is_one_of ((word), (const char *const[]){ __VA_ARGS__, NULL })

static gboolean
read_hex (const char *digits, int *color)
{
  *color = 0;

  for (guint i = 0; i < 6; i++, digits++)
    {
      if (!g_ascii_isxdigit (*digits))
        return FALSE;
      *color = *color * 16 + g_ascii_xdigit_value (*digits);
    }

  return TRUE;
}

static int
read_color (const char *word)
{
  g_autoptr (GString) name = g_string_ascii_down (g_string_new (word));
  int color;

  if (name->str[0] == '#' && name->len == 7 && read_hex (word + 1, &color))
    return color;

  g_string_replace (name, "grey", "gray", 1);
  for (guint i = 0; i < SW_N_NAMED_COLORS; i++)
    if (g_str_equal (name->str, sw_named_colors[i].name))
      return sw_named_colors[i].color;

  return SW_NO_COLOR;
}

static gboolean
read_number (const char *word, double *number)
{
  char *end;

  *number = g_ascii_strtod (word, &end);

  return end != word && *end == '\0' && isfinite (*number);
}

static gboolean
read_stops (const char *const *words, Blend *blend)
{
  for (; *words != NULL; words++)
    {
      int color = read_color (*words);

      if (color != SW_NO_COLOR && blend->n_stops < MAX_STOPS)
        blend->stops[blend->n_stops++] = color;
      else if (words[1] != NULL || !read_number (*words, &blend->phase) || fabs (blend->phase) > 1)
        return FALSE;
    }

  if (blend->n_stops == 0)
    *blend = (Blend){ { 0xffffff, 0x000000 }, 2, blend->phase };

  blend->is_reversed = blend->phase < 0;
  if (blend->is_reversed)
    blend->phase += 1;

  return blend->n_stops > 1;
}

static gboolean
read_rainbow (const char *word, Blend *blend)
{
  blend->is_reversed = word != NULL && *word == '!';

  return word == NULL || word[blend->is_reversed] == '\0' ||
         read_number (word + blend->is_reversed, &blend->phase);
}

/* @place counts in stops; past the last it leads back to the first. */
static int
blend_stops (const Blend *blend, double place)
{
  guint low = (guint) place % blend->n_stops;
  guint high = (low + 1) % blend->n_stops;
  int from = blend->stops[blend->is_reversed ? blend->n_stops - 1 - low : low];
  int to = blend->stops[blend->is_reversed ? blend->n_stops - 1 - high : high];
  int color = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    {
      int a = from >> shift & 0xff;
      int b = to >> shift & 0xff;

      color |= (int) lround (a + (b - a) * (place - floor (place))) << shift;
    }

  return color;
}

static int
get_blend_color (const Blend *blend, guint index, guint length)
{
  static const Blend hues = { { 0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff }, 6 };
  double hue;

  if (blend->n_stops > 0)
    return blend_stops (blend, ((double) index / MAX (length - 1, 1) + blend->phase) *
                                   (blend->n_stops - 1));

  hue = (double) (blend->is_reversed ? length - 1 - index : index) / length + blend->phase / 10;

  return blend_stops (&hues, (hue - floor (hue)) * hues.n_stops);
}

static Glyph
get_style (const Parser *self)
{
  return self->tags->len > 0 ? g_array_index (self->tags, Tag, self->tags->len - 1).style
                             : (Glyph){ .color = SW_NO_COLOR, .painter = -1 };
}

static void
append (Parser *self, const char *text, const char *end, Glyph glyph)
{
  for (; text != end && *text != '\0'; text = g_utf8_next_char (text))
    {
      glyph.letter = g_utf8_get_char (text);
      g_array_append_val (self->glyphs, glyph);
    }
}

/* A gradient's length is known only now. */
static void
close_down_to (Parser *self, guint depth)
{
  while (self->tags->len > depth)
    {
      int top = (int) self->tags->len - 1;
      Tag *tag = &g_array_index (self->tags, Tag, top);
      guint length = tag->style.painter == top ? self->glyphs->len - tag->first_glyph : 0;

      for (guint i = 0; i < length; i++)
        {
          Glyph *glyph = &g_array_index (self->glyphs, Glyph, tag->first_glyph + i);

          if (glyph->painter == top)
            *glyph = (Glyph){ glyph->letter, get_blend_color (&tag->blend, i, length), glyph->flags,
                              -1 };
        }

      g_free (tag->name);
      g_array_set_size (self->tags, top);
    }
}

static guint
find_decoration (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (decorations); i++)
    if (is_one_of (name + (*name == '!'), decorations[i].names))
      return 1u << i;

  return 0;
}

static gboolean
is_invisible (const char *name)
{
  return IS (name, "font", "hover", "click", "insert", "shadow");
}

/* Returns: whether @name is a tag that styles what follows it. */
static gboolean
read_style (const char *name, const char *const *arguments, int depth, Tag *tag)
{
  guint flag = find_decoration (name);

  if (flag != 0)
    {
      if (*name == '!' || (arguments[0] != NULL && g_ascii_strcasecmp (arguments[0], "false") == 0))
        tag->style.flags &= ~flag;
      else
        tag->style.flags |= flag;
      return TRUE;
    }
  if (is_invisible (name))
    return arguments[0] != NULL;

  tag->style.painter = IS (name, "gradient", "rainbow") ? depth : -1;
  if (IS (name, "gradient"))
    return read_stops (arguments, &tag->blend);
  if (IS (name, "rainbow"))
    return read_rainbow (arguments[0], &tag->blend);

  if (IS (name, "transition"))
    tag->style.color =
        read_stops (arguments, &tag->blend) ? get_blend_color (&tag->blend, 0, 1) : SW_NO_COLOR;
  else
    tag->style.color =
        read_color (IS (name, "color", "colour", "c") && arguments[0] ? arguments[0] : name);

  return tag->style.color != SW_NO_COLOR;
}

static gboolean
close_tag (Parser *self, const char *name)
{
  for (guint depth = self->tags->len; depth > 0; depth--)
    if (g_str_equal (g_array_index (self->tags, Tag, depth - 1).name, name))
      {
        close_down_to (self, depth - 1);
        return TRUE;
      }

  return FALSE;
}

static gboolean
apply_tag (Parser *self, const char *const *words)
{
  g_autofree char *name = g_ascii_strdown (words[0], -1);
  Tag tag = { .style = get_style (self), .first_glyph = self->glyphs->len };

  if (*name == '/')
    return close_tag (self, name + 1);

  if (IS (name, "reset"))
    close_down_to (self, 0);
  else if (IS (name, "confirmation_key"))
    append (self, "F", NULL, tag.style);
  else if (IS (name, "lang", "tr", "translate", "key", "selector", "score", "nbt") && words[1])
    append (self, words[1], NULL, tag.style);
  else if (IS (name, "line"))
    {
      append (self, "│", NULL, (Glyph){ 0, 0xecfff8, tag.style.flags | SW_STYLE_BOLD, -1 });
      return apply_tag (self, (const char *const[]){ "white", NULL });
    }
  else if (read_style (name, words + 1, (int) self->tags->len, &tag))
    {
      tag.name = g_steal_pointer (&name);
      g_array_append_val (self->tags, tag);
    }
  else
    return IS (name, "shift", "image") && words[1] != NULL;

  return TRUE;
}

/* @text follows a '<'.
 * Returns: (nullable): what follows the tag, or NULL if it is none. */
static const char *
read_tag (Parser *self, const char *text)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  g_autoptr (GString) word = g_string_new (NULL);
  char quote = '\0';

  for (const char *p = text; *p != '\0' && (quote != '\0' || *p != '<'); p++)
    {
      if (quote != '\0' && *p == '\\' && (p[1] == quote || p[1] == '\\'))
        g_string_append_c (word, *++p);
      else if (*p == quote)
        quote = '\0';
      else if (quote == '\0' && p[-1] == ':' && (*p == '\'' || *p == '"'))
        quote = *p;
      else if (quote != '\0' || (*p != ':' && *p != '>'))
        g_string_append_c (word, *p);
      else
        {
          g_ptr_array_add (words, g_strdup (word->str));
          g_string_truncate (word, 0);
          if (*p == '>')
            return apply_tag (self, (const char *const *) words->pdata) ? p + 1 : NULL;
        }
    }

  return NULL;
}

static SwStyledText *
join_glyphs (const GArray *glyphs)
{
  SwStyledText *styled = g_new (SwStyledText, 1);
  GString *plain = g_string_new (NULL);
  SwStyledRun *run = NULL;

  styled->runs = g_array_new (FALSE, FALSE, sizeof (SwStyledRun));

  for (guint i = 0; i < glyphs->len; i++)
    {
      const Glyph *glyph = &g_array_index (glyphs, Glyph, i);

      if (run == NULL || run->color != glyph->color || run->flags != glyph->flags)
        {
          SwStyledRun next = { plain->len, plain->len, glyph->color, glyph->flags };

          g_array_append_val (styled->runs, next);
          run = &g_array_index (styled->runs, SwStyledRun, styled->runs->len - 1);
        }
      run->end = g_string_append_unichar (plain, glyph->letter)->len;
    }
  styled->plain = g_string_free (plain, FALSE);

  return styled;
}

SwStyledText *
sw_minimessage_parse (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (Glyph));
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (Tag));
  Parser parser = { glyphs, tags };

  for (const char *p = valid, *next; *p != '\0'; p = next)
    {
      next = *p == '<' ? read_tag (&parser, p + 1) : NULL;
      if (next != NULL)
        continue;

      if (*p == '\\' && (p[1] == '<' || p[1] == '\\'))
        p++;
      next = g_utf8_next_char (p);
      append (&parser, p, next, get_style (&parser));
    }
  close_down_to (&parser, 0);

  return join_glyphs (glyphs);
}

void
sw_styled_text_free (SwStyledText *self)
{
  g_free (self->plain);
  g_array_unref (self->runs);
  g_free (self);
}

char *
sw_minimessage_dup_plain (const char *text)
{
  g_autoptr (SwStyledText) styled = sw_minimessage_parse (text);

  return g_steal_pointer (&styled->plain);
}

/* Legacy codes */

static GRegex *
get_legacy_regex (void)
{
  static GRegex *regex;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex,
                       g_regex_new ("[&§](?:#([[:xdigit:]]{6})|[xX]((?:[&§][[:xdigit:]]){6}))"
                                    "|(?:§|\\G&|(?<![A-Z])&|&(?![A-Z]))([[:xdigit:]k-orK-OR])",
                                    G_REGEX_OPTIMIZE, 0, NULL));

  return regex;
}

static gboolean
convert_code (const GMatchInfo *match, GString *result, gpointer data)
{
  gboolean *is_decorated = data;
  g_autofree char *whole = g_match_info_fetch (match, 0);
  g_autoptr (GString) digits = g_string_new (NULL);
  char code = g_ascii_tolower (whole[strlen (whole) - 1]);

  for (guint i = 0; i < G_N_ELEMENTS (decorations); i++)
    if (code == decorations[i].code)
      {
        g_string_append_printf (result, "<%s>", decorations[i].names[0]);
        *is_decorated = TRUE;
        return FALSE;
      }

  /* A legacy colour ends the styles too; a tag does not. */
  if (code == 'r' || *is_decorated)
    g_string_append (result, "<reset>");
  *is_decorated = FALSE;

  for (const char *p = whole; *p != '\0'; p++)
    if (g_ascii_isxdigit (*p))
      g_string_append_c (digits, *p);

  if (digits->len == 6)
    g_string_append_printf (result, "<#%s>", digits->str);
  else if (code != 'r')
    g_string_append_printf (result, "<%s>", sw_named_colors[g_ascii_xdigit_value (code)].name);

  return FALSE;
}

gboolean
sw_minimessage_has_legacy (const char *text)
{
  return text != NULL && strpbrk (text, "&§") != NULL && g_utf8_validate (text, -1, NULL) &&
         g_regex_match (get_legacy_regex (), text, 0, NULL);
}

char *
sw_minimessage_from_legacy (const char *text)
{
  gboolean is_decorated = FALSE;

  if (!sw_minimessage_has_legacy (text))
    return g_strdup (text);

  return g_regex_replace_eval (get_legacy_regex (), text, -1, 0, 0, convert_code, &is_decorated,
                               NULL);
}
