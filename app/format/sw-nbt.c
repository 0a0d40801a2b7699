#include "config.h"

#include "format/sw-nbt-private.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SwNbt
{
  GBytes *bytes;
  SwCompression compression;
};

typedef struct
{
  const guint8 *start;
  const guint8 *p;
  const guint8 *end;
  gboolean little_endian;
  GError **error;
} Checker;

G_DEFINE_QUARK (sw_nbt_error, sw_nbt_error)

static gboolean check_payload (Checker *self, SwNbtType type, guint depth);

static gboolean
fail (const Checker *self, const char *cause)
{
  /* Translators: the second part is the cause, such as “the data ends too early”. */
  g_set_error (self->error, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED, _ ("It is damaged at byte %u: %s"),
               (guint) (self->p - self->start), cause);

  return FALSE;
}

static inline gboolean
advance (Checker *self, guint64 size)
{
  if (size > (guint64) (self->end - self->p))
    return fail (self, _ ("the data ends too early"));

  self->p += size;

  return TRUE;
}

static inline gboolean
read_type (Checker *self, SwNbtType *type)
{
  if (!advance (self, 1))
    return FALSE;

  *type = self->p[-1];

  return *type <= SW_NBT_LONG_ARRAY || fail (self, _ ("there is no such type of tag"));
}

static inline gboolean
read_length (Checker *self, guint size, guint64 *length)
{
  if (!advance (self, size))
    return FALSE;

  *length = sw_nbt_read_unsigned (self->p - size, size);
  if (self->little_endian)
    *length = GUINT64_SWAP_LE_BE (*length) >> (64 - 8 * size);

  return TRUE;
}

/* Nearly every string is. Whole words are tested, so a byte after it may give a needless no. */
static inline gboolean
is_ascii (const guint8 *text, gsize length, const guint8 *end)
{
  guint64 all = 0;

  if ((gsize) (end - text) < length + sizeof all)
    return FALSE;

  for (gsize i = 0; i < length; i += sizeof all)
    all |= sw_nbt_read_unsigned (text + i, sizeof all);

  return (all & G_GUINT64_CONSTANT (0x8080808080808080)) == 0;
}

static inline gboolean
check_string (Checker *self)
{
  const guint8 *string = self->p;
  guint64 length;

  if (!read_length (self, 2, &length) || !advance (self, length))
    return FALSE;

  return self->little_endian || is_ascii (string + 2, length, self->end) ||
         sw_nbt_string_validate (string) || fail (self, _ ("a text is not validly encoded"));
}

static gboolean
check_elements (Checker *self, SwNbtType type, guint depth)
{
  guint64 length;

  if (!read_length (self, 4, &length))
    return FALSE;
  if (length > G_MAXINT32 || (type == SW_NBT_END && length > 0))
    return fail (self, _ ("a list has an impossible length"));
  if (sw_nbt_type_get_size (type) > 0)
    return advance (self, length * sw_nbt_type_get_size (type));

  for (guint64 i = 0; i < length; i++)
    if (!check_payload (self, type, depth + 1))
      return FALSE;

  return TRUE;
}

static gboolean
check_members (Checker *self, guint depth)
{
  SwNbtType type;

  while (read_type (self, &type))
    {
      if (type == SW_NBT_END)
        return TRUE;
      if (!check_string (self) || !check_payload (self, type, depth + 1))
        break;
    }

  return FALSE;
}

static gboolean
check_payload (Checker *self, SwNbtType type, guint depth)
{
  SwNbtType element = sw_nbt_type_get_element (type);

  if (sw_nbt_type_get_size (type) > 0)
    return advance (self, sw_nbt_type_get_size (type));
  if (type == SW_NBT_STRING)
    return check_string (self);
  if (element != SW_NBT_END)
    return check_elements (self, element, depth);

  if (depth > SW_NBT_MAX_DEPTH)
    {
      g_set_error (self->error, SW_NBT_ERROR, SW_NBT_ERROR_LIMIT,
                   _ ("It is nested deeper than the limit of %d levels"), SW_NBT_MAX_DEPTH);
      return FALSE;
    }

  if (type == SW_NBT_COMPOUND)
    return check_members (self, depth);

  return read_type (self, &element) && check_elements (self, element, depth);
}

static gboolean
check_root (Checker *self)
{
  if (*self->p++ == SW_NBT_COMPOUND)
    return check_string (self) && check_payload (self, SW_NBT_COMPOUND, 1);

  g_set_error_literal (self->error, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED,
                       _ ("It is not an NBT file"));

  return FALSE;
}

/* Bedrock's files are little-endian, and its level.dat may begin with a header of 8 bytes. */
static gboolean
is_bedrock (const guint8 *data, gsize size)
{
  for (gsize header = 0; header <= 8 && header < size; header += 8)
    {
      Checker checker = { data, data + header, data + size, .little_endian = TRUE };

      if (check_root (&checker) && checker.p == checker.end)
        return TRUE;
    }

  return FALSE;
}

static gboolean
check_file (const guint8 *data, gsize size, GError **error)
{
  Checker checker = { data, data, NULL, .error = error };
  gboolean is_valid;

  if (size == 0)
    {
      g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_DAMAGED, _ ("It is empty"));
      return FALSE;
    }

  /* With a header, a Bedrock file can pass for an empty compound with bytes after it. */
  checker.end = data + size;
  is_valid = check_root (&checker);
  if ((is_valid && checker.p == checker.end) || !is_bedrock (data, size))
    return is_valid;

  g_clear_error (error);
  g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_BEDROCK,
                       _ ("It is from Bedrock Edition; only Java Edition files can be read"));

  return FALSE;
}

SwNbt *
sw_nbt_new (GBytes *unpacked, SwCompression compression, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (unpacked, &size);
  SwNbt *self;

  if (!check_file (data, size, error))
    return NULL;

  self = g_new (SwNbt, 1);
  self->bytes = g_bytes_ref (unpacked);
  self->compression = compression;

  return self;
}

static SwCompression
detect_compression (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size >= 2 && data[0] == 0x1F && data[1] == 0x8B)
    return SW_COMPRESSION_GZIP;

  return size >= 2 && data[0] == 0x78 ? SW_COMPRESSION_ZLIB : SW_COMPRESSION_NONE;
}

SwNbt *
sw_nbt_parse (GBytes *bytes, GError **error)
{
  SwCompression compression = detect_compression (bytes);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) unpacked = sw_decompress (bytes, compression, SW_NBT_MAX_SIZE, &cause);

  if (unpacked != NULL)
    return sw_nbt_new (unpacked, compression, error);

  g_set_error_literal (error, SW_NBT_ERROR,
                       cause->code == G_IO_ERROR_MESSAGE_TOO_LARGE ? SW_NBT_ERROR_LIMIT
                                                                   : SW_NBT_ERROR_DAMAGED,
                       cause->message);

  return NULL;
}

void
sw_nbt_free (SwNbt *self)
{
  g_bytes_unref (self->bytes);
  g_free (self);
}

GBytes *
sw_nbt_get_bytes (const SwNbt *self)
{
  return self->bytes;
}

SwCompression
sw_nbt_get_compression (const SwNbt *self)
{
  return self->compression;
}

SwNbtTag
sw_nbt_get_root (const SwNbt *self)
{
  const guint8 *name = (const guint8 *) g_bytes_get_data (self->bytes, NULL) + 1;

  return (SwNbtTag){ SW_NBT_COMPOUND, name, sw_nbt_skip (SW_NBT_STRING, name) };
}

GBytes *
sw_nbt_pack (const SwNbt *self)
{
  return sw_compress (self->bytes, self->compression);
}
