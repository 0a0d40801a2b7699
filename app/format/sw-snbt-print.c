#include "config.h"

#include "format/sw-snbt.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define INDENT 2

/* Java's toString() turns to exponents outside these powers of ten. */
#define LOWEST_PLAIN (-3)
#define HIGHEST_PLAIN 6

char *
sw_snbt_quote (const char *text)
{
  const char *first = strpbrk (text, "\"'");
  char quote = first != NULL && *first == '"' ? '\'' : '"';
  GString *out = g_string_append_c (g_string_new (NULL), quote);

  for (; *text != '\0'; text++)
    {
      if (*text == '\\' || *text == quote)
        g_string_append_c (out, '\\');
      g_string_append_c (out, *text);
    }

  return g_string_free (g_string_append_c (out, quote), FALSE);
}

static void
format_real (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value, int n_decimals, char kind)
{
  char format[8];

  g_snprintf (format, sizeof format, "%%.%d%c", n_decimals, kind);
  g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, format, value);
}

static void
append_real (GString *out, double value, gboolean is_float)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  int n_decimals = 0;
  const char *mark;
  double back;
  int exponent;

  /* The game's own "Infinity" would read back as a string. */
  if (!isfinite (value))
    {
      g_string_append (out, isnan (value) ? "NaN" : value > 0 ? "1.0E999" : "-1.0E999");
      return;
    }

  do
    {
      format_real (buffer, value, ++n_decimals, 'e');
      back = g_ascii_strtod (buffer, NULL);
    }
  while ((is_float ? (double) (float) back : back) != value);

  mark = strchr (buffer, 'e');
  exponent = (int) g_ascii_strtoll (mark + 1, NULL, 10);
  if (exponent < LOWEST_PLAIN || exponent > HIGHEST_PLAIN)
    {
      g_string_append_printf (out, "%.*sE%d", (int) (mark - buffer), buffer, exponent);
      return;
    }

  format_real (buffer, back, MAX (1, n_decimals - exponent), 'f');
  g_string_append (out, buffer);
  while (out->str[out->len - 1] == '0' && out->str[out->len - 2] != '.')
    g_string_truncate (out, out->len - 1);
}

char *
sw_snbt_print_float (float value)
{
  GString *out = g_string_new (NULL);

  append_real (out, value, TRUE);

  return g_string_free (g_string_append_c (out, 'f'), FALSE);
}

char *
sw_snbt_print_double (double value)
{
  GString *out = g_string_new (NULL);

  append_real (out, value, FALSE);

  return g_string_free (g_string_append_c (out, 'd'), FALSE);
}

SwNbtTag
sw_snbt_unwrap (SwNbtTag element)
{
  SwNbtIter iter;
  SwNbtTag only;

  sw_nbt_iter_init (&iter, element);

  return element.type == SW_NBT_COMPOUND && element.name == NULL &&
                 sw_nbt_iter_next (&iter, &only) && sw_nbt_tag_has_name (only, "") &&
                 sw_nbt_tag_get_length (element) == 1
             ? only
             : element;
}

void
sw_snbt_append_key (GString *out, const char *key)
{
  g_autofree char *quoted = NULL;
  const char *end = key;

  while (sw_snbt_is_bare (*end))
    end++;
  if (*end != '\0' || end == key)
    quoted = sw_snbt_quote (key);
  g_string_append (out, quoted != NULL ? quoted : key);
}

static void append_tag (GString *out, SwNbtTag tag, SwSnbtStyle style, int depth);

static void
append_children (GString *out, SwNbtTag tag, SwSnbtStyle style, int depth)
{
  SwNbtType first = sw_nbt_tag_get_element (tag, 0).type;
  gboolean is_indented = style == SW_SNBT_INDENTED;
  gboolean breaks = is_indented && (tag.type == SW_NBT_COMPOUND || first == SW_NBT_COMPOUND ||
                                    first == SW_NBT_LIST);
  guint n_written = 0;
  SwNbtIter iter;
  SwNbtTag child;

  for (sw_nbt_iter_init (&iter, tag); sw_nbt_iter_next (&iter, &child);)
    {
      if (n_written++ > 0)
        g_string_append (out, is_indented && !breaks ? ", " : ",");
      if (breaks)
        g_string_append_printf (out, "\n%*s", (depth + 1) * INDENT, "");
      if (tag.type == SW_NBT_COMPOUND)
        {
          g_autofree char *key = sw_nbt_tag_dup_name (child);

          sw_snbt_append_key (out, key);
          g_string_append (out, is_indented ? ": " : ":");
        }
      append_tag (out, sw_snbt_unwrap (child), style, depth + 1);
    }

  if (breaks && n_written > 0)
    g_string_append_printf (out, "\n%*s", depth * INDENT, "");
}

static void
append_tag (GString *out, SwNbtTag tag, SwSnbtStyle style, int depth)
{
  static const char *const affixes[SW_NBT_LONG_ARRAY + 1][2] = {
    [SW_NBT_END] = { "", "" },
    [SW_NBT_BYTE] = { "", "b" },
    [SW_NBT_SHORT] = { "", "s" },
    [SW_NBT_INT] = { "", "" },
    [SW_NBT_LONG] = { "", "L" },
    [SW_NBT_FLOAT] = { "", "f" },
    [SW_NBT_DOUBLE] = { "", "d" },
    [SW_NBT_BYTE_ARRAY] = { "[B;", "]" },
    [SW_NBT_STRING] = { "", "" },
    [SW_NBT_LIST] = { "[", "]" },
    [SW_NBT_COMPOUND] = { "{", "}" },
    [SW_NBT_INT_ARRAY] = { "[I;", "]" },
    [SW_NBT_LONG_ARRAY] = { "[L;", "]" },
  };

  g_string_append (out, affixes[tag.type][0]);

  if (tag.type == SW_NBT_STRING)
    {
      g_autofree char *text = sw_nbt_tag_dup_string (tag);
      g_autofree char *quoted = sw_snbt_quote (text);

      g_string_append (out, quoted);
    }
  else if (tag.type == SW_NBT_FLOAT || tag.type == SW_NBT_DOUBLE)
    {
      append_real (out, sw_nbt_tag_get_double (tag), tag.type == SW_NBT_FLOAT);
    }
  else if (tag.type > SW_NBT_DOUBLE)
    {
      append_children (out, tag, style, depth);
    }
  else if (tag.type != SW_NBT_END)
    {
      g_string_append_printf (out, "%" G_GINT64_FORMAT, sw_nbt_tag_get_int (tag));
    }

  g_string_append (out, affixes[tag.type][1]);
}

char *
sw_snbt_print (SwNbtTag tag, SwSnbtStyle style)
{
  GString *out = g_string_new (NULL);

  append_tag (out, tag, style, 0);

  return g_string_free (out, FALSE);
}
