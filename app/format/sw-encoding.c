#include "config.h"

#include "format/sw-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"

static gboolean
has_mark (GBytes *bytes, const char *mark, gsize length)
{
  return g_bytes_get_size (bytes) >= length &&
         memcmp (g_bytes_get_data (bytes, NULL), mark, length) == 0;
}

static const char *
read_mark (GBytes *bytes)
{
  if (has_mark (bytes, "\xFF\xFE\0\0", 4) || has_mark (bytes, "\0\0\xFE\xFF", 4))
    return "UTF-32";

  return has_mark (bytes, "\xFF\xFE", 2) || has_mark (bytes, "\xFE\xFF", 2) ? "UTF-16" : NULL;
}

GString *
sw_encoding_follow_mark (GBytes *bytes)
{
  const char *name = read_mark (bytes);
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = 0;
  g_autofree char *text =
      name != NULL ? g_convert (data, (gssize) size, "UTF-8", name, NULL, &length, NULL) : NULL;

  return text != NULL ? g_string_new_len (text, (gssize) length)
                      : g_string_new_len (data, (gssize) size);
}

char *
sw_encoding_dup_text (GBytes *bytes)
{
  g_autoptr (GString) text = sw_encoding_follow_mark (bytes);

  if (g_str_has_prefix (text->str, BOM))
    g_string_erase (text, 0, strlen (BOM));

  return g_utf8_make_valid (text->str, (gssize) text->len);
}

gboolean
sw_encoding_check_name (const char *name, GError **error)
{
  g_autofree char *nothing = g_convert ("", 0, "UTF-8", name, NULL, NULL, NULL);

  /* To iconv no name means the locale's, and what follows a slash may drop characters. */
  if (nothing != NULL && *name != '\0' && strchr (name, '/') == NULL)
    return TRUE;

  g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
               _ ("“%s” is not the name of an encoding, such as WINDOWS-1252."), name);

  return FALSE;
}

GBytes *
sw_encoding_convert (GBytes *bytes, const char *name, GError **error)
{
  gsize n_skipped = has_mark (bytes, BOM, strlen (BOM)) ? strlen (BOM) : 0;
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = 0;
  g_autofree char *text =
      g_convert (data + n_skipped, (gssize) (size - n_skipped), "UTF-8", name, NULL, &length, NULL);

  if (text != NULL && strlen (text) == length && strpbrk (text, "{[") != NULL)
    return g_bytes_new_take (g_steal_pointer (&text), length);

  g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
               _ ("The file is not in the encoding %s."), name);

  return NULL;
}
