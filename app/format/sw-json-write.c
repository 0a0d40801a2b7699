#include "format/sw-json-write.h"

#include "core/sw-text.h"
#include "format/sw-json-private.h"

#include <string.h>

typedef struct
{
  GString *out;
  const char *margin; /* NULL writes everything on one line */
  const char *indent;
  const char *newline;
} Writer;

static void
append_quoted (GString *out, const char *text)
{
  static const char specials[] = "\"\\\b\f\n\r\t";
  static const char escapes[] = "\"\\bfnrt";

  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    {
      const char *special = strchr (specials, *text);

      if (special != NULL)
        g_string_append_printf (out, "\\%c", escapes[special - specials]);
      else if ((guchar) *text < ' ')
        g_string_append_printf (out, "\\u%04x", *text);
      else
        g_string_append_c (out, *text);
    }
  g_string_append_c (out, '"');
}

char *
sw_json_quote (const char *text)
{
  GString *out = g_string_new (NULL);

  append_quoted (out, text);

  return g_string_free (out, FALSE);
}

char *
sw_json_from_double (double value)
{
  g_autofree char *text = sw_text_from_double (value);

  return g_strconcat (text, strpbrk (text, ".e") == NULL ? ".0" : "", NULL);
}

static gboolean
is_strict_string (const char *source, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if ((guchar) source[i] < ' ' || (source[i] == '\\' && strchr ("'\n", source[++i]) != NULL))
      return FALSE;

  return source[0] == '"';
}

/* The source is preferred, because only it can hold \u0000 and lone surrogates. */
static void
write_string (Writer *self, const SwJsonNode *node, const char *text, guint start, guint end)
{
  const char *source = sw_json_node_get_tree (node)->data + start;

  if (is_strict_string (source, end - start))
    g_string_append_len (self->out, source, end - start);
  else
    append_quoted (self->out, text);
}

static void
break_line (Writer *self, guint depth)
{
  if (self->margin == NULL)
    return;

  g_string_append (self->out, self->newline);
  g_string_append (self->out, self->margin);
  for (guint i = 0; i < depth; i++)
    g_string_append (self->out, self->indent);
}

static void write_node (Writer *self, const SwJsonNode *node, guint depth);

static void
write_children (Writer *self, const SwJsonNode *node, guint depth)
{
  g_autoptr (GHashTable) winners = g_hash_table_new (g_str_hash, g_str_equal);
  const char *comma = "";

  for (const SwJsonNode *child = node->first; child != NULL && child->key != NULL;
       child = child->next)
    g_hash_table_insert (winners, (gpointer) child->key, (gpointer) child);

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      if (child->key != NULL && g_hash_table_lookup (winners, child->key) != child)
        continue;

      g_string_append (self->out, comma);
      comma = self->margin != NULL ? "," : ", ";
      break_line (self, depth + 1);

      if (child->key != NULL)
        {
          write_string (self, child, child->key, child->key_start, child->key_end);
          g_string_append (self->out, ": ");
        }
      write_node (self, child, depth + 1);
    }

  if (node->first != NULL)
    break_line (self, depth);
}

static void
write_node (Writer *self, const SwJsonNode *node, guint depth)
{
  if (node->kind == SW_JSON_STRING)
    {
      write_string (self, node, node->text, node->start, node->end);
    }
  else if (node->kind == SW_JSON_OBJECT || node->kind == SW_JSON_ARRAY)
    {
      const char *brackets = node->kind == SW_JSON_OBJECT ? "{}" : "[]";

      g_string_append_c (self->out, brackets[0]);
      write_children (self, node, depth);
      g_string_append_c (self->out, brackets[1]);
    }
  else
    {
      g_string_append (self->out, node->text != NULL ? node->text : "null");
    }
}

char *
sw_json_node_dup_indented (const SwJsonNode *node,
                           const char *margin,
                           const char *indent,
                           const char *newline)
{
  Writer writer = { .margin = margin, .indent = indent, .newline = newline };

  if (node == NULL)
    return NULL;

  writer.out = g_string_new (NULL);
  write_node (&writer, node, 0);

  return g_string_free (writer.out, FALSE);
}

char *
sw_json_node_dup_strict (const SwJsonNode *node)
{
  return sw_json_node_dup_indented (node, NULL, NULL, NULL);
}

typedef struct
{
  Writer writer;
  const char *old_margin;
  const char *data;
  gsize offset;
} Shifter;

/* Copies what lies between tokens up to @end, and then the token up to @token_end as it is. */
static void
shift_gap (Shifter *self, gsize end, gsize token_end)
{
  gsize n_margin = strlen (self->old_margin);

  while (self->offset < end)
    {
      char c = self->data[self->offset++];

      if (c != '\n' && c != '\r')
        {
          g_string_append_c (self->writer.out, c);
          continue;
        }

      if (c == '\r' && self->offset < end && self->data[self->offset] == '\n')
        self->offset++;
      if (end - self->offset >= n_margin &&
          strncmp (self->data + self->offset, self->old_margin, n_margin) == 0)
        self->offset += n_margin;
      break_line (&self->writer, 0);
    }

  g_string_append_len (self->writer.out, self->data + end, (gssize) (token_end - end));
  self->offset = token_end;
}

static void
shift_node (Shifter *self, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      shift_gap (self, child->key_start, child->key_end);
      shift_node (self, child);
    }

  shift_gap (self, node->kind == SW_JSON_STRING ? node->start : node->end, node->end);
}

char *
sw_json_dup_shifted (const SwJsonNode *node,
                     gsize start,
                     const char *old_margin,
                     const char *new_margin,
                     const char *newline)
{
  Shifter shifter = {
    .writer = { .out = g_string_new (NULL), .margin = new_margin, .newline = newline },
    .old_margin = old_margin,
    .data = sw_json_node_get_tree (node)->data,
    .offset = start,
  };

  shift_node (&shifter, node);

  return g_string_free (shifter.writer.out, FALSE);
}

char *
sw_json_dup_source (const SwJson *json, const SwJsonNode *node)
{
  g_autofree char *margin = NULL;

  if (node == NULL)
    return NULL;
  if (node->start == node->end)
    return g_strdup ("null");

  /* At the head of a text, a bare word would lose this character for a byte order mark. */
  if (node->kind == SW_JSON_STRING && g_str_has_prefix (node->text, "\xEF\xBB\xBF"))
    return sw_json_node_dup_strict (node);

  margin = sw_json_dup_margin (json, node->key_start);

  return sw_json_dup_shifted (node, node->start, margin, "", "\n");
}
