#pragma once

#include "format/sw-nbt.h"

#include <string.h>

G_BEGIN_DECLS

typedef union
{
  guint32 bits32;
  float real32;
  guint64 bits64;
  double real64;
} SwNbtNumberBits;

/* @size: 1, 2, 4 or 8 */
static inline guint64
sw_nbt_read_unsigned (const guint8 *data, guint size)
{
  guint64 wide;
  guint32 narrow;

  if (size <= 2)
    return size == 1 ? data[0] : data[0] << 8 | data[1];

  if (size == sizeof narrow)
    {
      memcpy (&narrow, data, sizeof narrow);
      return GUINT32_FROM_BE (narrow);
    }

  memcpy (&wide, data, sizeof wide);

  return GUINT64_FROM_BE (wide);
}

/* The size of a number's payload; 0 for other types. */
static inline guint
sw_nbt_type_get_size (SwNbtType type)
{
  static const guint8 sizes[SW_NBT_LONG_ARRAY + 1] = { 0, 1, 2, 4, 8, 4, 8 };

  return sizes[type];
}

/* The type of an array's elements; SW_NBT_END for other types. */
static inline SwNbtType
sw_nbt_type_get_element (SwNbtType type)
{
  static const SwNbtType elements[SW_NBT_LONG_ARRAY + 1] = {
    [SW_NBT_BYTE_ARRAY] = SW_NBT_BYTE,
    [SW_NBT_INT_ARRAY] = SW_NBT_INT,
    [SW_NBT_LONG_ARRAY] = SW_NBT_LONG,
  };

  return elements[type];
}

/* Returns: the first byte after a payload that has been checked. */
const guint8 *sw_nbt_skip (SwNbtType type, const guint8 *payload);

/* Java's modified UTF-8. A @string begins with its 16-bit length. */
gboolean sw_nbt_string_validate (const guint8 *string);
char *sw_nbt_string_decode (const guint8 *string);
gboolean sw_nbt_string_encode (GByteArray *out, const char *text);

G_END_DECLS
