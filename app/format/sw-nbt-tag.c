/* Reading tags. The bytes were checked when the file was parsed, so nothing here can fail. */

#include "format/sw-nbt-private.h"

#include <math.h>
#include <string.h>

static const SwNbtTag absent = { SW_NBT_END };

static inline const guint8 *
skip_string (const guint8 *string)
{
  return string + 2 + sw_nbt_read_unsigned (string, 2);
}

static const guint8 *
skip_elements (SwNbtType type, const guint8 *p)
{
  guint64 length = sw_nbt_read_unsigned (p, 4);

  p += 4;
  if (sw_nbt_type_get_size (type) > 0)
    return p + length * sw_nbt_type_get_size (type);

  while (length-- > 0)
    p = sw_nbt_skip (type, p);

  return p;
}

const guint8 *
sw_nbt_skip (SwNbtType type, const guint8 *payload)
{
  if (type <= SW_NBT_DOUBLE)
    return payload + sw_nbt_type_get_size (type);
  if (type == SW_NBT_STRING)
    return skip_string (payload);
  if (type == SW_NBT_LIST)
    return skip_elements (payload[0], payload + 1);
  if (type != SW_NBT_COMPOUND)
    return skip_elements (sw_nbt_type_get_element (type), payload);

  while ((type = *payload) != SW_NBT_END)
    {
      payload = skip_string (payload + 1);
      payload = type <= SW_NBT_DOUBLE ? payload + sw_nbt_type_get_size (type)
                                      : sw_nbt_skip (type, payload);
    }

  return payload + 1;
}

void
sw_nbt_iter_init (SwNbtIter *self, SwNbtTag parent)
{
  *self = (SwNbtIter){
    .next = parent.payload,
    .element_type = sw_nbt_type_get_element (parent.type),
    .named = parent.type == SW_NBT_COMPOUND,
  };

  if (parent.type == SW_NBT_LIST)
    self->element_type = *self->next++;

  if (self->element_type != SW_NBT_END)
    {
      self->n_left = sw_nbt_read_unsigned (self->next, 4);
      self->next += 4;
    }
}

gboolean
sw_nbt_iter_next (SwNbtIter *self, SwNbtTag *child)
{
  if (self->named ? *self->next == SW_NBT_END : self->n_left == 0)
    return FALSE;

  if (self->named)
    *child = (SwNbtTag){ *self->next, self->next + 1, skip_string (self->next + 1) };
  else
    {
      *child = (SwNbtTag){ self->element_type, NULL, self->next };
      self->n_left--;
    }

  self->next = sw_nbt_skip (child->type, child->payload);

  return TRUE;
}

gboolean
sw_nbt_tag_has_name (SwNbtTag self, const char *name)
{
  g_autofree char *decoded = NULL;
  gsize length = strlen (name);
  gsize stored = self.name != NULL ? sw_nbt_read_unsigned (self.name, 2) : 0;

  if (self.name == NULL || stored < length)
    return FALSE;
  if (stored == length)
    return memcmp (self.name + 2, name, length) == 0;

  /* Only characters beyond U+FFFF take more bytes in a file than in UTF-8. */
  if (strpbrk (name, "\xF0\xF1\xF2\xF3\xF4") == NULL)
    return FALSE;

  decoded = sw_nbt_string_decode (self.name);

  return g_str_equal (decoded, name);
}

SwNbtTag
sw_nbt_tag_get_member (SwNbtTag self, const char *key)
{
  SwNbtTag found = absent;
  SwNbtTag member;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, self);
  while (iter.named && sw_nbt_iter_next (&iter, &member))
    if (sw_nbt_tag_has_name (member, key))
      found = member;

  return found;
}

SwNbtTag
sw_nbt_tag_find (SwNbtTag self, const char *first_key, ...)
{
  va_list args;

  va_start (args, first_key);
  for (const char *key = first_key; key != NULL; key = va_arg (args, const char *))
    self = sw_nbt_tag_get_member (self, key);
  va_end (args);

  return self;
}

SwNbtTag
sw_nbt_tag_get_element (SwNbtTag self, guint index)
{
  SwNbtTag element = absent;
  SwNbtIter iter;
  gsize size;

  sw_nbt_iter_init (&iter, self);
  if (index >= iter.n_left)
    return absent;

  size = sw_nbt_type_get_size (iter.element_type);
  if (size > 0)
    return (SwNbtTag){ iter.element_type, NULL, iter.next + size * index };

  for (guint i = 0; i <= index; i++)
    sw_nbt_iter_next (&iter, &element);

  return element;
}

guint
sw_nbt_tag_get_length (SwNbtTag self)
{
  SwNbtTag member;
  SwNbtIter iter;
  guint length;

  sw_nbt_iter_init (&iter, self);
  for (length = iter.n_left; iter.named && sw_nbt_iter_next (&iter, &member);)
    length++;

  return length;
}

gint64
sw_nbt_tag_get_int (SwNbtTag self)
{
  guint size = sw_nbt_type_get_size (self.type);
  guint64 sign;

  if (self.type == SW_NBT_FLOAT || self.type == SW_NBT_DOUBLE)
    {
      double value = floor (sw_nbt_tag_get_double (self));

      if (isnan (value))
        return 0;

      return value >= 0x1p63 ? G_MAXINT64 : (gint64) MAX (value, -0x1p63);
    }

  if (size == 0)
    return 0;

  sign = G_GUINT64_CONSTANT (1) << (size * 8 - 1);

  return (gint64) ((sw_nbt_read_unsigned (self.payload, size) ^ sign) - sign);
}

double
sw_nbt_tag_get_double (SwNbtTag self)
{
  SwNbtNumberBits number;

  if (self.type == SW_NBT_FLOAT)
    {
      number.bits32 = sw_nbt_read_unsigned (self.payload, 4);
      return number.real32;
    }

  if (self.type == SW_NBT_DOUBLE)
    {
      number.bits64 = sw_nbt_read_unsigned (self.payload, 8);
      return number.real64;
    }

  return (double) sw_nbt_tag_get_int (self);
}

char *
sw_nbt_tag_dup_string (SwNbtTag self)
{
  return self.type == SW_NBT_STRING ? sw_nbt_string_decode (self.payload) : g_strdup ("");
}

char *
sw_nbt_tag_dup_name (SwNbtTag self)
{
  return self.name != NULL ? sw_nbt_string_decode (self.name) : g_strdup ("");
}

void
sw_nbt_tag_get_members (SwNbtTag self, const char *const *keys, SwNbtTag *members)
{
  SwNbtTag member;
  SwNbtIter iter;

  for (guint i = 0; keys[i] != NULL; i++)
    members[i] = absent;

  sw_nbt_iter_init (&iter, self);
  while (iter.named && sw_nbt_iter_next (&iter, &member))
    {
      gsize length = sw_nbt_read_unsigned (member.name, 2);
      const char *name = (const char *) member.name + 2;

      for (guint i = 0; length > 0 && keys[i] != NULL; i++)
        if (keys[i][0] == name[0] && strlen (keys[i]) == length &&
            memcmp (keys[i], name, length) == 0)
          members[i] = member;
    }
}

const char *
sw_nbt_tag_peek_ascii (SwNbtTag self, gsize *length)
{
  *length = self.type == SW_NBT_STRING ? sw_nbt_read_unsigned (self.payload, 2) : 0;
  for (gsize i = 0; i < *length; i++)
    if (self.payload[2 + i] == 0 || self.payload[2 + i] > 0x7F)
      return NULL;

  return self.type == SW_NBT_STRING ? (const char *) self.payload + 2 : NULL;
}

gboolean
sw_nbt_tag_is_string (SwNbtTag self, const char *ascii)
{
  gsize length = strlen (ascii);

  return self.type == SW_NBT_STRING && sw_nbt_read_unsigned (self.payload, 2) == length &&
         memcmp (self.payload + 2, ascii, length) == 0;
}
