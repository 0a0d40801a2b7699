#include "format/sw-encoding.h"

#include <string.h>

#define BOM "\xEF\xBB\xBF"

/* Keeps what is UTF-8 already, since a file may have passed through two editors. */
static char *
convert_windows_text (const char *data, gsize size)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *limit = data + size;
  const char *end = NULL;

  while (!g_utf8_validate_len (data, limit - data, &end))
    {
      g_autofree char *character = g_convert (end, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

      if (character == NULL || *character == '\0')
        return NULL;

      g_string_append (g_string_append_len (text, data, end - data), character);
      data = end + 1;
    }
  g_string_append_len (text, data, limit - data);

  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
sw_encoding_dup_utf8 (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *charset = NULL;
  g_autofree char *text = NULL;
  gsize length = 0;

  if (size == 0)
    return g_strdup ("");
  if (g_utf8_validate_len (data, size, NULL))
    return g_strndup (data, size);

  if (size >= 2 && (memcmp (data, "\xFF\xFE", 2) == 0 || data[1] == '\0'))
    charset = "UTF-16LE";
  else if (size >= 2 && (memcmp (data, "\xFE\xFF", 2) == 0 || data[0] == '\0'))
    charset = "UTF-16BE";
  else
    return convert_windows_text (data, size);

  text = g_convert (data, (gssize) size, "UTF-8", charset, NULL, &length, NULL);
  if (text == NULL || strlen (text) != length)
    return NULL;

  return g_strdup (g_str_has_prefix (text, BOM) ? text + strlen (BOM) : text);
}

char *
sw_encoding_dup_text (GBytes *bytes)
{
  g_autofree char *text = sw_encoding_dup_utf8 (bytes);

  if (text == NULL)
    return g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return g_str_has_prefix (text, BOM) ? g_strdup (text + strlen (BOM)) : g_steal_pointer (&text);
}
