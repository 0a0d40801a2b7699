/* The grammar is that of Gson 2.10 in lenient mode, which is how the game reads every file. */

#include "config.h"

#include "format/sw-json-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define END_OF_TEXT (-1)
#define REPLACEMENT_CHARACTER 0xFFFD

typedef struct
{
  SwJson *json;
  gsize offset;
  guint depth;
  GError **error;
} Parser;

static gboolean parse_value (Parser *self, SwJsonNode *node);

static gboolean
fail (Parser *self, const char *message)
{
  g_set_error_literal (self->error, SW_JSON_ERROR, SW_JSON_ERROR_SYNTAX, message);

  return FALSE;
}

static inline int
peek (const Parser *self)
{
  return self->offset < self->json->size ? (guchar) self->json->data[self->offset] : END_OF_TEXT;
}

static inline gboolean
is_blank (int c)
{
  return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static inline gboolean
is_word_character (int c)
{
  static const guint8 ends_word[256] = {
    ['{'] = 1, ['}'] = 1, ['['] = 1,  [']'] = 1, [':'] = 1,  [','] = 1,  [';'] = 1,  ['='] = 1,
    ['#'] = 1, ['/'] = 1, ['\\'] = 1, [' '] = 1, ['\t'] = 1, ['\f'] = 1, ['\r'] = 1, ['\n'] = 1,
  };

  return c != END_OF_TEXT && !ends_word[c];
}

gsize
sw_json_measure_comment (const SwJson *self, gsize offset)
{
  const char *text = self->data + offset;
  gsize left = self->size - offset;
  gsize length = 0;

  if (left >= 2 && text[0] == '/' && text[1] == '*')
    {
      for (length = 4; length <= left; length++)
        if (text[length - 2] == '*' && text[length - 1] == '/')
          return length;

      return 0;
    }

  if ((left >= 1 && text[0] == '#') || (left >= 2 && text[0] == '/' && text[1] == '/'))
    while (length < left && text[length] != '\n' && text[length] != '\r')
      length++;

  return length;
}

static inline int
skip_blanks (Parser *self)
{
  const guchar *data = (const guchar *) self->json->data;
  gsize size = self->json->size;
  gsize offset = self->offset;

  while (offset < size && (data[offset] == ' ' || (data[offset] < ' ' && is_blank (data[offset]))))
    offset++;
  self->offset = offset;

  return offset < size ? data[offset] : END_OF_TEXT;
}

static int
skip_comments (Parser *self)
{
  gsize length;

  while ((length = sw_json_measure_comment (self->json, self->offset)) > 0)
    {
      self->offset += length;
      self->json->lenient = self->json->has_comments = TRUE;
      skip_blanks (self);
    }

  return peek (self);
}

/* Returns: the next character that is neither a blank nor in a comment. */
static inline int
skip_trivia (Parser *self)
{
  int c = skip_blanks (self);

  return G_UNLIKELY (c == '/' || c == '#') ? skip_comments (self) : c;
}

/* Blames the end of the file or an open comment where that is the real cause. */
static gboolean
fail_expecting (Parser *self, const char *message)
{
  if (peek (self) == END_OF_TEXT)
    return fail (self, _ ("The file ends too early; a closing } or ] is missing."));

  if (peek (self) == '/' && self->offset + 1 < self->json->size &&
      self->json->data[self->offset + 1] == '*')
    return fail (self, _ ("This comment is never closed with */."));

  return fail (self, message);
}

static int
read_code_unit (const char *p, const char *end)
{
  int unit = 0;

  if (end - p < 6 || p[0] != '\\' || p[1] != 'u')
    return -1;

  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }

  return unit;
}

/* Returns: how many bytes the \u escape at @p takes, with its partner if it has one; else 0. */
static gsize
read_unicode_escape (const char *p, const char *end, gunichar *character)
{
  int unit = read_code_unit (p, end);
  int low;

  if (unit < 0)
    return 0;

  low = read_code_unit (p + 6, end);
  if ((unit & 0xFC00) == 0xD800 && low >= 0 && (low & 0xFC00) == 0xDC00)
    {
      *character = 0x10000 + ((unit & 0x3FF) << 10) + (low & 0x3FF);
      return 12;
    }

  /* Neither fits in a C string of UTF-8. The file's bytes keep them. */
  *character = unit == 0 || (unit & 0xF800) == 0xD800 ? REPLACEMENT_CHARACTER : unit;

  return 6;
}

static gboolean
unescape (Parser *self, const char *p, const char *end, char *out)
{
  static const char escapes[] = "\"\\/bfnrt'\n";
  static const char meanings[] = "\"\\/\b\f\n\r\t'\n";

  while (p < end)
    {
      const char *escape;
      gunichar character = 0;
      gsize length;

      if (*p != '\\')
        {
          *out++ = *p++;
          continue;
        }

      escape = p[1] != '\0' ? strchr (escapes, p[1]) : NULL;
      length = escape != NULL ? 2 : read_unicode_escape (p, end, &character);
      if (length == 0)
        {
          self->offset = p - self->json->data;
          return fail (self,
                       _ ("This backslash starts no valid escape. For a backslash, write two."));
        }

      self->json->lenient |= p[1] == '\'' || p[1] == '\n';
      out +=
          g_unichar_to_utf8 (escape != NULL ? (guchar) meanings[escape - escapes] : character, out);
      p += length;
    }

  return TRUE;
}

static const char *
parse_quoted (Parser *self)
{
  const char *limit = self->json->data + self->json->size;
  const char *start = self->json->data + self->offset + 1;
  const char quote = start[-1];
  const char *end;
  char *text;

  /* Most texts are in double quotes and need no unescaping. */
  for (end = start; end < limit && *end != '"' && *end != '\\' && (guchar) *end >= ' ';)
    end++;
  if (G_LIKELY (end < limit && *end == '"' && quote == '"'))
    {
      self->offset = end + 1 - self->json->data;
      return memcpy (sw_arena_alloc (self->json->arena, end - start + 1), start, end - start);
    }

  for (end = start; end < limit && *end != quote; end++)
    {
      self->json->lenient |= (guchar) *end < ' ';
      if (*end == '\\' && end + 1 < limit)
        end++;
    }

  if (end == limit)
    {
      fail (self, _ ("This text has no closing quote."));
      return NULL;
    }

  self->json->lenient |= quote == '\'';
  text = sw_arena_alloc (self->json->arena, end - start + 1);
  if (!unescape (self, start, end, text))
    return NULL;

  self->offset = end + 1 - self->json->data;

  return text;
}

static const char *
parse_word (Parser *self)
{
  gsize start = self->offset;

  while (is_word_character (peek (self)))
    self->offset++;

  return sw_arena_strndup (self->json->arena, self->json->data + start, self->offset - start);
}

static const char *
skip_digits (const char *p)
{
  return g_ascii_isdigit (*p) ? p + strspn (p, "0123456789") : NULL;
}

static gboolean
is_number (const char *p)
{
  p += *p == '-';
  p = *p == '0' ? p + 1 : skip_digits (p);

  if (p != NULL && *p == '.')
    p = skip_digits (p + 1);
  if (p != NULL && (*p == 'e' || *p == 'E'))
    p = skip_digits (p + 1 + (p[1] == '+' || p[1] == '-'));

  return p != NULL && *p == '\0';
}

static void
classify_word (Parser *self, SwJsonNode *node, const char *word)
{
  static const char *const keywords[] = { "true", "false", "null" };

  node->text = word;
  node->kind = is_number (word) ? SW_JSON_NUMBER : SW_JSON_STRING;
  if (node->kind == SW_JSON_NUMBER)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (g_ascii_strcasecmp (word, keywords[i]) == 0)
      {
        node->kind = *keywords[i] == 'n' ? SW_JSON_NULL : SW_JSON_BOOL;
        node->text = node->kind == SW_JSON_BOOL ? keywords[i] : NULL;
        self->json->lenient |= !g_str_equal (word, keywords[i]);
        return;
      }

  self->json->lenient = TRUE;
}

static gboolean
parse_element (Parser *self, SwJsonNode *node)
{
  guint gap = self->offset;
  int c = skip_trivia (self);

  if (c == ',' || c == ';' || c == ']')
    {
      self->json->lenient = TRUE;
      node->start = node->end = gap;
    }
  else if (!parse_value (self, node))
    {
      return FALSE;
    }

  node->key_start = node->key_end = node->start;

  return TRUE;
}

static gboolean
parse_member (Parser *self, SwJsonNode *node)
{
  gsize gap = self->offset;
  int c = skip_trivia (self);

  if (c == '}')
    {
      self->offset = gap - 1;
      return fail (self, _ ("There is a comma after the last entry of this object."));
    }

  if (!is_word_character (c))
    return fail_expecting (self, _ ("A key in quotes is expected here."));

  self->json->lenient |= c != '"';
  node->key_start = self->offset;
  node->key = c == '"' || c == '\'' ? parse_quoted (self) : parse_word (self);
  node->key_end = self->offset;
  if (node->key == NULL)
    return FALSE;

  c = skip_trivia (self);
  if (c != ':' && c != '=')
    return fail_expecting (self, _ ("A colon is expected here, after the key."));

  self->json->lenient |= c == '=';
  self->offset++;
  if (c == '=' && peek (self) == '>')
    self->offset++;

  return parse_value (self, node);
}

static gboolean
fail_after_entry (Parser *self, const SwJsonNode *entry)
{
  int c = peek (self);

  if (c == ':' && self->offset == entry->end && entry->kind == SW_JSON_STRING)
    return fail (self, _ ("A value with a colon in it needs straight quotes around it."));
  if (c == '}' || c == ']')
    return fail (self, _ ("This bracket does not match the one that is open."));

  return fail_expecting (self, _ ("A comma is missing before this."));
}

static gboolean
parse_children (Parser *self, SwJsonNode *node, char closer)
{
  const SwJsonNode **link = &node->first;
  gsize gap = ++self->offset;

  if (skip_trivia (self) == closer)
    return TRUE;

  for (self->offset = gap;; self->offset++)
    {
      SwJsonNode *child = sw_arena_alloc_n (self->json->arena, SwJsonNode, 1);
      int c;

      child->parent = node;
      *link = child;
      link = &child->next;
      node->n_children++;

      if (!(closer == '}' ? parse_member (self, child) : parse_element (self, child)))
        return FALSE;

      c = skip_trivia (self);
      if (c == closer)
        return TRUE;
      if (c != ',' && c != ';')
        return fail_after_entry (self, child);

      self->json->lenient |= c == ';';
    }
}

static gboolean
parse_container (Parser *self, SwJsonNode *node, SwJsonKind kind)
{
  if (self->depth == SW_JSON_MAX_DEPTH)
    {
      g_set_error (self->error, SW_JSON_ERROR, SW_JSON_ERROR_LIMIT,
                   _ ("The file is nested deeper than the limit of %d levels."), SW_JSON_MAX_DEPTH);
      return FALSE;
    }

  node->kind = kind;
  self->depth++;
  if (!parse_children (self, node, kind == SW_JSON_OBJECT ? '}' : ']'))
    return FALSE;
  self->depth--;
  self->offset++;

  if (kind == SW_JSON_OBJECT && node->n_children > SW_JSON_WIDE)
    sw_json_index_members (self->json, node);
  else if (node->n_children > SW_JSON_WIDE)
    sw_json_index_elements (self->json, node);

  return TRUE;
}

static gboolean
parse_value (Parser *self, SwJsonNode *node)
{
  int c = skip_trivia (self);
  gboolean parsed = TRUE;

  node->start = self->offset;

  if (c == '{' || c == '[')
    {
      parsed = parse_container (self, node, c == '{' ? SW_JSON_OBJECT : SW_JSON_ARRAY);
    }
  else if (c == '"' || c == '\'')
    {
      node->kind = SW_JSON_STRING;
      node->text = parse_quoted (self);
      parsed = node->text != NULL;
    }
  else if (is_word_character (c))
    {
      classify_word (self, node, parse_word (self));
    }
  else
    {
      parsed = fail_expecting (self, _ ("A value is expected here."));
    }

  node->end = self->offset;

  return parsed;
}

/* Returns: how many bytes at the start are ASCII without a zero, eight at a time. */
static gsize
measure_ascii (const guchar *data, gsize size)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  gsize length = 0;

  for (guint64 word; length + sizeof word <= size; length += sizeof word)
    {
      memcpy (&word, data + length, sizeof word);
      if (((word - ones) | word) & ones << 7)
        break;
    }

  return length;
}

static gboolean
check_text (Parser *self)
{
  const guchar *data = (const guchar *) self->json->data;
  gsize size = self->json->size;
  const char *end = NULL;

  if (size > SW_JSON_MAX_SIZE)
    {
      g_set_error (self->error, SW_JSON_ERROR, SW_JSON_ERROR_LIMIT,
                   _ ("The file is larger than the limit of %u MiB."),
                   (guint) (SW_JSON_MAX_SIZE >> 20));
      return FALSE;
    }

  end = self->json->data + measure_ascii (data, size);
  if (g_utf8_validate_len (end, self->json->data + size - end, &end))
    return TRUE;

  self->offset = end - self->json->data;
  if (size >= 2 && (data[0] + data[1] == 0xFF + 0xFE || (data[0] == 0) != (data[1] == 0)))
    g_set_error_literal (self->error, SW_JSON_ERROR, SW_JSON_ERROR_ENCODING,
                         _ ("The file is saved as UTF-16, but it has to be UTF-8."));
  else if (*end == '\0')
    fail (self, _ ("There is a zero byte here, so the file is damaged or is not text."));
  else
    g_set_error_literal (
        self->error, SW_JSON_ERROR, SW_JSON_ERROR_ENCODING,
        _ ("This character is not UTF-8: the file was saved in another encoding, such as “ANSI”."));

  return FALSE;
}

static gboolean
parse_document (Parser *self)
{
  SwJsonNode *root = &self->json->root;

  if (self->json->size >= strlen (BOM) && memcmp (self->json->data, BOM, strlen (BOM)) == 0)
    self->offset = strlen (BOM);

  if (skip_trivia (self) == END_OF_TEXT)
    {
      self->offset = 0;
      g_set_error_literal (self->error, SW_JSON_ERROR, SW_JSON_ERROR_EMPTY,
                           _ ("The file is empty."));
      return FALSE;
    }

  if (!parse_value (self, root))
    return FALSE;
  root->key_start = root->key_end = root->start;

  return skip_blanks (self) == END_OF_TEXT ||
         fail (self, _ ("Nothing may follow the end of the content, not even a comment."));
}

SwJson *
sw_json_parse (GBytes *bytes, gsize *error_offset, GError **error)
{
  g_autoptr (SwJson) json = g_new0 (SwJson, 1);
  Parser parser = { .json = json, .error = error };

  json->bytes = g_bytes_ref (bytes);
  json->size = g_bytes_get_size (bytes);
  json->data = json->size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  /* A tree takes about three times its text, so this wastes little of the last block. */
  json->arena = sw_arena_new (json->size);

  if (check_text (&parser) && parse_document (&parser))
    return g_steal_pointer (&json);

  if (error_offset != NULL)
    *error_offset = parser.offset;

  return NULL;
}

SwJson *
sw_json_parse_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return sw_json_parse (bytes, NULL, error);
}
