#include "format/sw-properties.h"

#include <string.h>

#define BLANKS " \t\f"
#define ESCAPE_DIGITS 4

typedef struct
{
  const char *next;
  guint line;
} Reader;

static void
skip_line (Reader *self)
{
  self->next += strcspn (self->next, "\r\n");
  self->next += g_str_has_prefix (self->next, "\r\n") ? 2 : *self->next != '\0';
  self->line++;
}

/* Returns: (transfer full): the lines of one entry as one, still escaped. */
static char *
join_lines (Reader *self)
{
  GString *entry = g_string_new (NULL);
  gboolean continues = TRUE;

  while (continues)
    {
      const char *start = self->next + strspn (self->next, BLANKS);
      gsize length = strcspn (start, "\r\n");

      continues = FALSE;
      for (gsize i = length; i > 0 && start[i - 1] == '\\'; i--)
        continues = !continues;
      g_string_append_len (entry, start, (gssize) (length - continues));
      skip_line (self);
    }

  return g_string_free (entry, FALSE);
}

/* Returns: the UTF-16 unit that a \u escape at @text stands for, or 0. */
static gunichar2
peek_unit (const char *text)
{
  char digits[ESCAPE_DIGITS + 1];

  if (!g_str_has_prefix (text, "\\u") ||
      strspn (text + 2, "0123456789abcdefABCDEF") < ESCAPE_DIGITS)
    return 0;

  g_strlcpy (digits, text + 2, sizeof digits);

  return (gunichar2) g_ascii_strtoull (digits, NULL, 16);
}

/* A character beyond the first plane takes two escapes, so a run of them is converted at once. */
static void
append_units (GString *text, const char **next)
{
  g_autoptr (GArray) units = g_array_new (TRUE, FALSE, sizeof (gunichar2));
  g_autofree char *converted = NULL;
  gunichar2 unit;

  for (; (unit = peek_unit (*next)) != 0; *next += strlen ("\\u") + ESCAPE_DIGITS)
    g_array_append_val (units, unit);

  converted = g_utf16_to_utf8 ((const gunichar2 *) units->data, -1, NULL, NULL, NULL);
  g_string_append (text, converted != NULL ? converted : "\uFFFD");
}

/* Reads up to the first of @stops that is not escaped. */
static char *
unescape (const char **next, const char *stops)
{
  static const char letters[] = "tnrf";
  GString *text = g_string_new (NULL);

  while (strchr (stops, **next) == NULL)
    if (peek_unit (*next) != 0)
      append_units (text, next);
    else if (**next == '\\' && (*next)[1] != '\0')
      {
        const char *letter = strchr (letters, (*next)[1]);

        g_string_append_c (text, letter != NULL ? "\t\n\r\f"[letter - letters] : (*next)[1]);
        *next += 2;
      }
    else
      g_string_append_c (text, *(*next)++);

  return g_string_free (text, FALSE);
}

/* Returns: (transfer full) (nullable): NULL if @entry has another key. */
static char *
read_entry (const char *entry, const char *key)
{
  g_autofree char *own_key = unescape (&entry, "=:" BLANKS);

  if (!g_str_equal (own_key, key))
    return NULL;

  entry += strspn (entry, BLANKS);
  entry += *entry == '=' || *entry == ':';
  entry += strspn (entry, BLANKS);

  return unescape (&entry, "");
}

char *
sw_properties_dup_value (const char *text, const char *key, guint *line)
{
  Reader reader = { text, 1 };
  char *last = NULL;

  while (*(reader.next += strspn (reader.next, BLANKS)) != '\0')
    {
      guint first_line = reader.line;
      g_autofree char *entry = NULL;
      char *value;

      if (strchr ("#!\r\n", *reader.next) != NULL)
        {
          skip_line (&reader);
          continue;
        }

      entry = join_lines (&reader);
      value = read_entry (entry, key);
      if (value == NULL)
        continue;

      g_free (last);
      last = value;
      if (line != NULL)
        *line = first_line;
    }

  return last;
}
