#include "config.h"

#include "format/sw-json-repair.h"

#include "format/sw-encoding.h"
#include "format/sw-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define DIGITS "0123456789"
#define NO_BREAK_SPACE 0xA0

typedef struct
{
  const char *p;
  GString *out;
  SwRepairs repairs;
  int depth;
  char last;          /* the last character that is neither blank nor comment */
  gsize comma_offset; /* in @out, when @last is a comma */
} Mender;

static void
copy_to (Mender *self, const char *end)
{
  g_string_append_len (self->out, self->p, end - self->p);
  self->p = end;
}

/* Returns: (nullable): the end of the comment at @p. */
static const char *
find_comment_end (const char *p)
{
  const char *closer;

  if (p[0] == '#' || (p[0] == '/' && p[1] == '/'))
    return p + strcspn (p, "\r\n");
  if (p[0] != '/' || p[1] != '*')
    return NULL;

  closer = strstr (p + 2, "*/");

  return closer != NULL ? closer + 2 : p + strlen (p);
}

static gboolean
is_curly (gunichar c)
{
  return c == 0x201C || c == 0x201D || c == 0x201E || c == 0x2018 || c == 0x2019;
}

/* Whether a text could end just before @p. */
static gboolean
is_text_boundary (const char *p)
{
  while (*p == ' ' || *p == '\t' || g_utf8_get_char (p) == NO_BREAK_SPACE)
    p = g_utf8_next_char (p);

  return strchr (":,]}\r\n", *p) != NULL || find_comment_end (p) != NULL;
}

/* Returns: (nullable): the quote that closes the text opened at @start. A curly one counts only
 *   if no straight one does on that line, since curly quotes are fine inside a text. */
static const char *
find_closing_quote (const char *start)
{
  gboolean opens_curly = is_curly (g_utf8_get_char (start));
  const char straight = *start == '\'' ? '\'' : '"';
  const char *curly = NULL;

  for (const char *p = g_utf8_next_char (start); *p != '\0'; p = g_utf8_next_char (p))
    {
      if (*p == '\\' && p[1] != '\0')
        p++;
      else if (*p == straight)
        return curly == NULL || is_text_boundary (p + 1) ? p : curly;
      else if (*p == '\n' && curly != NULL)
        return curly;
      else if (curly == NULL && is_curly (g_utf8_get_char (p)) &&
               is_text_boundary (g_utf8_next_char (p)))
        curly = p;

      if (curly != NULL && opens_curly)
        return curly;
    }

  return curly;
}

static void
mend_text (Mender *self)
{
  const char *closer = find_closing_quote (self->p);
  const char quote = *self->p == '\'' ? '\'' : '"';

  if (closer == NULL)
    {
      copy_to (self, self->p + strlen (self->p));
      return;
    }

  if (*self->p != quote || *closer != quote)
    self->repairs |= SW_REPAIR_QUOTES;

  g_string_append_c (self->out, quote);
  self->p = g_utf8_next_char (self->p);
  copy_to (self, closer);
  g_string_append_c (self->out, quote);
  self->p = g_utf8_next_char (closer);
}

/* Only after a key: in an array, 4,5 is two numbers. */
static void
mend_number (Mender *self)
{
  const char *comma = self->p + strspn (self->p, "-" DIGITS);
  gsize n_decimals = *comma == ',' ? strspn (comma + 1, DIGITS) : 0;
  const char *after = n_decimals > 0 ? comma + 1 + n_decimals : NULL;

  copy_to (self, comma);

  /* Three digits may as well be thousands, and digits before a colon are a key. */
  if (after != NULL && n_decimals != 3 && after[strspn (after, " \t")] != ':' &&
      is_text_boundary (after))
    {
      g_string_append_c (self->out, '.');
      self->p++;
      self->repairs |= SW_REPAIR_DECIMALS;
    }
}

static void
mend_punctuation (Mender *self)
{
  const char c = *self->p;

  if (self->last == ',' && (c == ',' || c == ']' || c == '}'))
    {
      g_string_erase (self->out, (gssize) self->comma_offset, 1);
      self->repairs |= SW_REPAIR_COMMAS;
    }

  self->depth += (c == '{' || c == '[') - (c == '}' || c == ']');
  self->comma_offset = self->out->len;
  copy_to (self, g_utf8_next_char (self->p));
}

/* The game refuses a comment after the end but accepts one before the start. */
static void
mend_tail (Mender *self)
{
  g_autofree char *tail = g_strstrip (g_strdup (self->p));
  gssize top = g_str_has_prefix (self->out->str, BOM) ? strlen (BOM) : 0;
  const char *newline = strstr (self->out->str, "\r\n") != NULL ? "\r\n" : "\n";

  g_string_insert (g_string_insert (self->out, top, newline), top, tail);
  self->p += strlen (self->p);
  self->repairs |= SW_REPAIR_TAIL;
}

static void
mend_next (Mender *self)
{
  const char *comment_end = find_comment_end (self->p);
  gunichar c = g_utf8_get_char (self->p);
  const char first = *self->p;

  if (comment_end != NULL && self->depth == 0 && self->last == '}')
    {
      mend_tail (self);
    }
  else if (comment_end != NULL || g_ascii_isspace (first))
    {
      copy_to (self, comment_end != NULL ? comment_end : self->p + 1);
    }
  else if (c == NO_BREAK_SPACE)
    {
      g_string_append_c (self->out, ' ');
      self->p = g_utf8_next_char (self->p);
      self->repairs |= SW_REPAIR_QUOTES;
    }
  else
    {
      gboolean starts_token = strchr ("{[,;:=>", self->last) != NULL;

      if (starts_token && (c == '"' || c == '\'' || is_curly (c)))
        mend_text (self);
      else if (self->last == ':' && (c == '-' || g_ascii_isdigit (first)))
        mend_number (self);
      else
        mend_punctuation (self);
      self->last = first;
    }
}

GBytes *
sw_json_repair (GBytes *bytes, SwRepairs *repairs)
{
  Mender mender = { 0 };
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text =
      size > 0 && size <= SW_JSON_MAX_SIZE ? sw_encoding_follow_mark (bytes) : NULL;
  g_autoptr (GBytes) mended = NULL;
  g_autoptr (SwJson) json = NULL;

  if (text == NULL || !g_utf8_validate_len (text->str, text->len, NULL))
    return NULL;
  if (!g_utf8_validate_len (data, size, NULL))
    mender.repairs = SW_REPAIR_ENCODING;

  mender.out = g_string_new (NULL);
  for (mender.p = text->str; *mender.p != '\0';)
    mend_next (&mender);

  mended = g_string_free_to_bytes (mender.out);
  json = mender.repairs != 0 ? sw_json_parse (mended, NULL, NULL) : NULL;

  /* Only in UTF-8 can its other mistakes be shown and mended. */
  if (json == NULL && (mender.repairs & SW_REPAIR_ENCODING))
    {
      g_bytes_unref (mended);
      mended = g_bytes_new (text->str, text->len);
      mender.repairs = SW_REPAIR_ENCODING;
    }
  else if (json == NULL)
    {
      return NULL;
    }

  if (repairs != NULL)
    *repairs = mender.repairs;

  return g_steal_pointer (&mended);
}

const char *
sw_repairs_get_label (SwRepairs repairs)
{
  switch (repairs)
    {
    case SW_REPAIR_ENCODING:
      return _ ("Convert to UTF-8");
    case SW_REPAIR_QUOTES:
      return _ ("Use Plain Quotes and Spaces");
    case SW_REPAIR_COMMAS:
      return _ ("Remove Stray Commas");
    case SW_REPAIR_DECIMALS:
      return _ ("Use Decimal Points");
    case SW_REPAIR_TAIL:
      return _ ("Move the Comment to the Top");
    default:
      return _ ("Repair the File");
    }
}
