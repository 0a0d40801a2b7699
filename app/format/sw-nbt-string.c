/* Java's modified UTF-8: UTF-16 code units, each encoded as if it were a character. */

#include "format/sw-nbt-private.h"

#define REPLACEMENT 0xFFFD

/* Returns: the number of bytes that the code unit takes, or 0 if it is malformed. */
static guint
read_unit (const guint8 *p, const guint8 *end, gunichar *unit)
{
  guint size = *p < 0x80 ? 1 : (*p & 0xE0) == 0xC0 ? 2 : (*p & 0xF0) == 0xE0 ? 3 : 0;

  if (size == 0 || end - p < size)
    return 0;

  *unit = size == 1 ? *p : *p & (0x7F >> size);
  for (guint i = 1; i < size; i++)
    {
      if ((p[i] & 0xC0) != 0x80)
        return 0;
      *unit = *unit << 6 | (p[i] & 0x3F);
    }

  return size;
}

gboolean
sw_nbt_string_validate (const guint8 *string)
{
  const guint8 *p = string + 2;
  const guint8 *end = p + sw_nbt_read_unsigned (string, 2);

  while (p < end)
    {
      gunichar unit;
      guint size = *p < 0x80 ? 1 : read_unit (p, end, &unit);

      if (size == 0)
        return FALSE;
      p += size;
    }

  return TRUE;
}

char *
sw_nbt_string_decode (const guint8 *string)
{
  const guint8 *p = string + 2;
  const guint8 *end = p + sw_nbt_read_unsigned (string, 2);
  GString *text = g_string_sized_new (end - p);

  while (p < end)
    {
      gunichar unit = 0;
      gunichar low = 0;

      p += read_unit (p, end, &unit);
      if ((unit & 0xFC00) == 0xD800 && p < end && read_unit (p, end, &low) == 3 &&
          (low & 0xFC00) == 0xDC00)
        {
          unit = 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
          p += 3;
        }

      g_string_append_unichar (text, unit != 0 && g_unichar_validate (unit) ? unit : REPLACEMENT);
    }

  return g_string_free (text, FALSE);
}

gboolean
sw_nbt_string_encode (GByteArray *out, const char *text)
{
  g_autofree gunichar2 *units = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
  g_autoptr (GString) encoded = g_string_new (NULL);
  guint16 length;

  for (guint i = 0; units != NULL && units[i] != 0; i++)
    g_string_append_unichar (encoded, units[i]);
  if (units == NULL || encoded->len > G_MAXUINT16)
    return FALSE;

  length = GUINT16_TO_BE (encoded->len);
  g_byte_array_append (out, (const guint8 *) &length, sizeof length);
  g_byte_array_append (out, (const guint8 *) encoded->str, encoded->len);

  return TRUE;
}
