#include "config.h"

#include "format/sw-technique.h"

#include "format/sw-nbt.h"

#include <glib/gi18n.h>
#include <string.h>

#define PREFIX "DMZK1:"
#define MAX_CODE_LENGTH 16384
#define MAX_UNPACKED_SIZE 65536

static const char base62_digits[] =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* The digits are one big number, whose big-endian bytes are the data. */
static GBytes *
decode_base62 (const char *digits)
{
  gsize capacity = strlen (digits) / 5 + 1;
  g_autofree guint32 *words = g_new0 (guint32, capacity);
  const guint8 *start;
  const guint8 *end = (const guint8 *) (words + capacity);
  gsize top = capacity;

  for (const char *p = digits; *p != '\0'; p++)
    {
      const char *digit = strchr (base62_digits, *p);
      guint64 carry;

      if (digit == NULL)
        return NULL;

      carry = digit - base62_digits;
      for (gsize i = capacity; i-- > top; carry >>= 32)
        {
          carry += (guint64) words[i] * 62;
          words[i] = (guint32) carry;
        }
      if (carry != 0)
        words[--top] = (guint32) carry;
    }

  for (gsize i = top; i < capacity; i++)
    words[i] = GUINT32_TO_BE (words[i]);
  for (start = (const guint8 *) words; start < end && *start == 0;)
    start++;

  return g_bytes_new (start, end - start);
}

static GBytes *
decode_base64_url (const char *digits)
{
  g_autofree char *padded = g_strconcat (digits, &"==="[(strlen (digits) + 3) % 4], NULL);
  guchar *data;
  gsize size = 0;

  for (const char *p = digits; *p != '\0'; p++)
    if (!g_ascii_isalnum (*p) && strchr ("-_=", *p) == NULL)
      return NULL;

  data = g_base64_decode (g_strdelimit (g_strdelimit (padded, "-", '+'), "_", '/'), &size);

  return g_bytes_new_take (data, size);
}

static SwTechnique *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);

  return NULL;
}

static SwTechnique *
read_technique (SwNbtTag root)
{
  SwTechnique *self = g_new0 (SwTechnique, 1);

  self->name = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (root, "Name"));
  self->author = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (root, "Author"));
  self->type = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (root, "KiType"));
  self->utility = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (root, "Utility"));
  self->damage_multiplier =
      sw_nbt_tag_get_double (sw_nbt_tag_get_member (root, "DamageMultiplier"));
  self->speed = sw_nbt_tag_get_double (sw_nbt_tag_get_member (root, "Speed"));
  self->size = sw_nbt_tag_get_double (sw_nbt_tag_get_member (root, "Size"));
  self->armor_penetration =
      (int) sw_nbt_tag_get_int (sw_nbt_tag_get_member (root, "ArmorPenetration"));
  self->cooldown = (int) sw_nbt_tag_get_int (sw_nbt_tag_get_member (root, "Cooldown"));
  self->interior_color =
      sw_nbt_tag_get_int (sw_nbt_tag_get_member (root, "ColorInterior")) & 0xFFFFFF;
  self->exterior_color =
      sw_nbt_tag_get_int (sw_nbt_tag_get_member (root, "ColorExterior")) & 0xFFFFFF;

  return self;
}

SwTechnique *
sw_technique_decode (const char *code, GError **error)
{
  gboolean is_legacy = !g_str_has_prefix (code, PREFIX);
  SwCompression compression = is_legacy ? SW_COMPRESSION_GZIP : SW_COMPRESSION_DEFLATE;
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (GBytes) unpacked = NULL;
  g_autoptr (SwNbt) nbt = NULL;

  if (strlen (code) > MAX_CODE_LENGTH)
    return refuse (error, _ ("The code is longer than the game’s limit of 16,384 characters."));

  packed = is_legacy ? decode_base64_url (code) : decode_base62 (code + strlen (PREFIX));
  if (packed == NULL)
    return refuse (error, _ ("The code holds a space, a line break or another stray character."));

  unpacked = sw_decompress (packed, compression, MAX_UNPACKED_SIZE, NULL);
  nbt = unpacked != NULL ? sw_nbt_new (unpacked, compression, NULL) : NULL;
  if (nbt == NULL)
    return refuse (error, is_legacy ? _ ("This is not a technique code. Those begin with “DMZK1:”.")
                                    : _ ("The code is incomplete or damaged. Copy it again."));

  return read_technique (sw_nbt_get_root (nbt));
}

void
sw_technique_free (SwTechnique *self)
{
  g_free (self->name);
  g_free (self->author);
  g_free (self->type);
  g_free (self->utility);
  g_free (self);
}
