#include "config.h"

#include "format/sw-nbt-private.h"
#include "format/sw-snbt.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"
#define BOM "\xEF\xBB\xBF"

typedef struct
{
  SwNbtWriter *writer;
  const char *start;
  const char *next;
  guint depth;
  gboolean is_modern;
  GError **error;
} Parser;

static SwNbtType read_value (Parser *self, const char *name);

/* Returns: SW_NBT_END, which the readers give for a failure. */
static SwNbtType
fail (const Parser *self, const char *message)
{
  guint line = 1;
  guint column = 1;

  for (const char *p = self->start; p < self->next; p++)
    {
      line += *p == '\n';
      column = *p == '\n' ? 1 : column + ((*p & 0xC0) != 0x80);
    }
  g_set_error (self->error, SW_NBT_ERROR,
               self->depth > SW_NBT_MAX_DEPTH ? SW_NBT_ERROR_LIMIT : SW_NBT_ERROR_DAMAGED,
               _ ("Line %u, column %u: %s"), line, column, message);

  return SW_NBT_END;
}

gboolean
sw_snbt_is_bare (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '-' || c == '.' || c == '+';
}

static char
peek (Parser *self)
{
  while (g_ascii_isspace (*self->next))
    self->next++;

  return *self->next;
}

static gboolean
skip (Parser *self, char c)
{
  if (peek (self) != c)
    return FALSE;
  self->next++;

  return TRUE;
}

/* @self is at the letter after a backslash, and ends at the escape's last character. */
static gboolean
read_modern_escape (Parser *self, GString *text)
{
  static const char letters[] = "bfnrst\"'";
  const char *letter = *self->next != '\0' ? strchr (letters, *self->next) : NULL;
  gsize n_digits = *self->next == 'x' ? 2 : *self->next == 'u' ? 4 : *self->next == 'U' ? 8 : 0;
  g_autofree char *digits = n_digits > 0 ? g_strndup (self->next + 1, n_digits) : NULL;
  guint64 code = 0;

  if (letter != NULL)
    code = (guchar) "\b\f\n\r \t\"'"[letter - letters];
  else if (digits == NULL || strspn (digits, DIGITS "abcdefABCDEF") != n_digits ||
           !g_ascii_string_to_unsigned (digits, 16, 1, G_MAXINT32, &code, NULL) ||
           !g_unichar_validate ((gunichar) code))
    return FALSE;

  g_string_append_unichar (text, (gunichar) code);
  self->next += n_digits;

  return TRUE;
}

static char *
read_quoted (Parser *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *opening = self->next++;

  for (; *self->next != *opening; self->next++)
    {
      if (*self->next == '\0')
        {
          self->next = opening;
          fail (self, _ ("This quote is never closed."));
          return NULL;
        }
      if (*self->next == '\\' && *++self->next != '\\' && *self->next != *opening)
        {
          if (self->is_modern && read_modern_escape (self, text))
            continue;

          fail (self, _ ("Only a backslash or the enclosing quote may follow a backslash."));
          return NULL;
        }
      g_string_append_c (text, *self->next);
    }
  self->next++;

  return g_string_free (g_steal_pointer (&text), FALSE);
}

static char *
read_word (Parser *self, const char *if_missing)
{
  const char *start;

  if (peek (self) == '"' || peek (self) == '\'')
    return read_quoted (self);

  for (start = self->next; sw_snbt_is_bare (*self->next);)
    self->next++;
  if (self->next > start)
    return g_strndup (start, self->next - start);

  fail (self, if_missing);

  return NULL;
}

static const char *
skip_sign (const char *text)
{
  return text + (*text == '-' || *text == '+');
}

/* Returns: the type of a whole number with its suffix, or SW_NBT_END if @word is none that fits. */
static SwNbtType
parse_integer (const char *word, gint64 *value)
{
  const char *digits = skip_sign (word);
  const char *suffix = digits + strspn (digits, DIGITS);
  g_autofree char *number = g_strndup (word, suffix - word);
  char letter = g_ascii_tolower (*suffix);
  SwNbtType type = letter == 'b'   ? SW_NBT_BYTE
                   : letter == 's' ? SW_NBT_SHORT
                   : letter == 'l' ? SW_NBT_LONG
                                   : SW_NBT_INT;
  gint64 max = G_MAXINT64 >> (64 - 8 * sw_nbt_type_get_size (type));

  if (suffix == digits || (*digits == '0' && suffix > digits + 1) ||
      suffix[type != SW_NBT_INT] != '\0')
    return SW_NBT_END;

  return g_ascii_string_to_signed (number, 10, -max - 1, max, value, NULL) ? type : SW_NBT_END;
}

static SwNbtType
classify_decimal (const char *word)
{
  const char *p = skip_sign (word);
  gsize n_whole = strspn (p, DIGITS);
  gboolean has_point = p[n_whole] == '.';
  gsize n_fraction = has_point ? strspn (p + n_whole + 1, DIGITS) : 0;

  if (n_whole + n_fraction == 0)
    return SW_NBT_END;

  p += n_whole + has_point + n_fraction;
  if (g_ascii_tolower (*p) == 'e' && g_ascii_isdigit (*skip_sign (p + 1)))
    p = skip_sign (p + 1) + strspn (skip_sign (p + 1), DIGITS);

  if (g_ascii_strcasecmp (p, "f") == 0)
    return SW_NBT_FLOAT;

  return g_ascii_strcasecmp (p, "d") == 0 || (*p == '\0' && has_point) ? SW_NBT_DOUBLE : SW_NBT_END;
}

static SwNbtType
read_scalar (Parser *self, const char *name)
{
  gboolean is_bare = sw_snbt_is_bare (peek (self));
  g_autofree char *word = read_word (self, _ ("A value is missing here."));
  SwNbtType type = SW_NBT_STRING;
  gint64 integer = 0;

  if (word == NULL)
    return SW_NBT_END;

  if (is_bare && parse_integer (word, &integer) != SW_NBT_END)
    {
      type = parse_integer (word, &integer);
      sw_nbt_writer_add_int (self->writer, name, type, integer);
    }
  else if (is_bare && classify_decimal (word) != SW_NBT_END)
    {
      type = classify_decimal (word);
      sw_nbt_writer_add_double (self->writer, name, type, g_ascii_strtod (word, NULL));
    }
  else if (is_bare && (!g_ascii_strcasecmp (word, "true") || !g_ascii_strcasecmp (word, "false")))
    {
      type = SW_NBT_BYTE;
      sw_nbt_writer_add_int (self->writer, name, type, g_ascii_tolower (*word) == 't');
    }
  else
    {
      sw_nbt_writer_add_string (self->writer, name, word);
    }

  return type;
}

static SwNbtType
read_members (Parser *self)
{
  for (self->next++; peek (self) != '}';)
    {
      g_autofree char *key = read_word (self, _ ("A key or “}” is missing here."));

      if (key == NULL)
        return SW_NBT_END;
      if (*key == '\0')
        return fail (self, _ ("A key cannot be empty."));
      if (!skip (self, ':'))
        return fail (self, _ ("A “:” is missing here."));
      if (read_value (self, key) == SW_NBT_END)
        return SW_NBT_END;
      if (!skip (self, ',') && peek (self) != '}')
        return fail (self, _ ("A “,” or “}” is missing here. Put quotes around ids and texts."));
    }
  self->next++;

  return SW_NBT_COMPOUND;
}

/* Looks ahead for whether the list at @text has two of compounds, lists and plain values. */
static gboolean
is_mixed (const char *text)
{
  gboolean is_start = TRUE;
  guint kinds = 0;
  char quote = '\0';

  for (int depth = 0; *++text != '\0' && depth >= 0 && depth <= SW_NBT_MAX_DEPTH;)
    if (quote != '\0')
      {
        quote = (char) (*text == quote ? '\0' : quote);
        text += *text == '\\' && text[1] != '\0';
      }
    else if (!g_ascii_isspace (*text))
      {
        if (is_start && *text != ']')
          kinds |= *text == '{' ? 1 : *text == '[' ? 2 : 4;
        quote = (char) (*text == '"' || *text == '\'' ? *text : '\0');
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        is_start = depth == 0 && *text == ',';
      }

  return (kinds & (kinds - 1)) != 0;
}

static SwNbtType
read_wrapped (Parser *self)
{
  SwNbtType type;

  sw_nbt_writer_begin (self->writer, NULL, SW_NBT_COMPOUND);
  type = read_value (self, "");
  sw_nbt_writer_end (self->writer);

  return type != SW_NBT_END ? SW_NBT_COMPOUND : SW_NBT_END;
}

static SwNbtType
read_elements (Parser *self, SwNbtType type)
{
  gboolean wraps = self->is_modern && type == SW_NBT_LIST && is_mixed (self->next);
  SwNbtType wanted = sw_nbt_type_get_element (type);

  for (self->next += type == SW_NBT_LIST ? 1 : 3; peek (self) != ']';)
    {
      const char *start = self->next;
      SwNbtType found = wraps && *start != '{' ? read_wrapped (self) : read_value (self, NULL);

      if (found == SW_NBT_END)
        return SW_NBT_END;
      if (wanted != SW_NBT_END && found != wanted)
        {
          self->next = start;
          return fail (self, _ ("This is not of the same type as the rest of its list."));
        }
      wanted = found;
      if (!skip (self, ',') && peek (self) != ']')
        return fail (self, _ ("A “,” or “]” is missing here. Put quotes around ids and texts."));
    }
  self->next++;

  return type;
}

static SwNbtType
read_value (Parser *self, const char *name)
{
  SwNbtType type = peek (self) == '{' ? SW_NBT_COMPOUND : SW_NBT_LIST;

  if (peek (self) != '{' && peek (self) != '[')
    return read_scalar (self, name);
  if (++self->depth > SW_NBT_MAX_DEPTH)
    return fail (self, _ ("Tags are nested more than 512 levels deep."));

  if (g_str_has_prefix (self->next, "[B;"))
    type = SW_NBT_BYTE_ARRAY;
  else if (g_str_has_prefix (self->next, "[I;"))
    type = SW_NBT_INT_ARRAY;
  else if (g_str_has_prefix (self->next, "[L;"))
    type = SW_NBT_LONG_ARRAY;

  sw_nbt_writer_begin (self->writer, name, type);
  type = type == SW_NBT_COMPOUND ? read_members (self) : read_elements (self, type);
  sw_nbt_writer_end (self->writer);
  self->depth--;

  return type;
}

static gboolean
expect_end (Parser *self)
{
  return peek (self) == '\0' || fail (self, _ ("There is more text after the end.")) != SW_NBT_END;
}

static gboolean
finish (Parser *self, const char **rest)
{
  if (rest == NULL)
    return expect_end (self);

  *rest = self->next;

  return TRUE;
}

gboolean
sw_snbt_read (SwNbtWriter *writer,
              const char *name,
              const char *text,
              const char **rest,
              GError **error)
{
  Parser parser = { writer, text, text, .error = error };

  return read_value (&parser, name) != SW_NBT_END && finish (&parser, rest);
}

gboolean
sw_snbt_read_modern (SwNbtWriter *writer,
                     const char *name,
                     const char *text,
                     const char **rest,
                     GError **error)
{
  Parser parser = { writer, text, text, .is_modern = TRUE, .error = error };

  return read_value (&parser, name) != SW_NBT_END && finish (&parser, rest);
}

SwNbt *
sw_snbt_parse_modern (const char *text, const char **rest, GError **error)
{
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  Parser parser = { writer, text, text, .depth = 1, .is_modern = TRUE, .error = error };

  g_return_val_if_fail (*text == '{', NULL);

  return read_members (&parser) != SW_NBT_END && finish (&parser, rest)
             ? sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error)
             : NULL;
}

SwNbt *
sw_snbt_parse (const char *text, gssize length, GError **error)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
  g_autofree char *copy = NULL;
  Parser parser = { writer, .depth = 1, .error = error };

  if (size > SW_NBT_MAX_SIZE)
    {
      g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_LIMIT,
                           _ ("The text is larger than 64 MiB."));
      return NULL;
    }

  copy = g_strndup (size > 0 ? text : "", size);
  parser.start = g_str_has_prefix (copy, BOM) ? copy + strlen (BOM) : copy;
  if (!g_utf8_validate_len (copy, size, &parser.next))
    {
      fail (&parser, _ ("This is not UTF-8 text."));
      return NULL;
    }

  parser.next = parser.start;
  if (peek (&parser) != '{')
    {
      fail (&parser, _ ("Tags have to begin with “{”."));
      return NULL;
    }
  if (read_members (&parser) == SW_NBT_END || !expect_end (&parser))
    return NULL;

  return sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, error);
}
