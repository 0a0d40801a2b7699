#include "config.h"

#include "format/sw-nbt-private.h"
#include "format/sw-nbt-write.h"

#include <glib/gi18n.h>
#include <string.h>

/* A compound, list or array that has not ended yet. */
typedef struct
{
  SwNbtType type;
  SwNbtType element_type;
  guint length_offset;
  guint length;
} Container;

struct _SwNbtWriter
{
  GByteArray *out;
  GArray *containers;
  const char *mistake;
};

static SwNbtWriter *
writer_new (void)
{
  SwNbtWriter *self = g_new0 (SwNbtWriter, 1);

  self->out = g_byte_array_new ();
  self->containers = g_array_new (FALSE, FALSE, sizeof (Container));

  return self;
}

SwNbtWriter *
sw_nbt_writer_new (const char *root_name)
{
  SwNbtWriter *self = writer_new ();

  sw_nbt_writer_begin (self, root_name, SW_NBT_COMPOUND);

  return self;
}

void
sw_nbt_writer_free (SwNbtWriter *self)
{
  g_byte_array_unref (self->out);
  g_array_unref (self->containers);
  g_free (self);
}

static void
append_unsigned (SwNbtWriter *self, guint64 value, guint size)
{
  guint64 big_endian = GUINT64_TO_BE (value);

  g_byte_array_append (self->out, (const guint8 *) &big_endian + sizeof big_endian - size, size);
}

static void
append_span (SwNbtWriter *self, const guint8 *start, const guint8 *end)
{
  g_byte_array_append (self->out, start, end - start);
}

static void
append_string (SwNbtWriter *self, const char *text)
{
  if (!sw_nbt_string_encode (self->out, text))
    self->mistake = _ ("A text is longer than 65,535 bytes, or is not UTF-8");
}

static Container *
get_container (SwNbtWriter *self)
{
  guint depth = self->containers->len;

  return depth > 0 ? &g_array_index (self->containers, Container, depth - 1) : NULL;
}

static void
announce_tag (SwNbtWriter *self, const char *name, SwNbtType type)
{
  Container *container = get_container (self);

  if (container == NULL || container->type == SW_NBT_COMPOUND)
    {
      append_unsigned (self, type, 1);
      append_string (self, name != NULL ? name : "");
      return;
    }

  if (container->element_type != SW_NBT_END && container->element_type != type)
    self->mistake = _ ("The elements of a list must all be of one type");
  container->element_type = type;
  container->length++;
}

void
sw_nbt_writer_add_int (SwNbtWriter *self, const char *name, SwNbtType type, gint64 value)
{
  gint64 max;

  g_return_if_fail (type >= SW_NBT_BYTE && type <= SW_NBT_LONG);

  max = G_MAXINT64 >> (64 - 8 * sw_nbt_type_get_size (type));
  if (value > max || value < -max - 1)
    self->mistake = _ ("A number is too large for its type of tag");

  announce_tag (self, name, type);
  append_unsigned (self, value, sw_nbt_type_get_size (type));
}

void
sw_nbt_writer_add_double (SwNbtWriter *self, const char *name, SwNbtType type, double value)
{
  SwNbtNumberBits narrow = { .real32 = (float) value };
  SwNbtNumberBits wide = { .real64 = value };

  g_return_if_fail (type == SW_NBT_FLOAT || type == SW_NBT_DOUBLE);

  announce_tag (self, name, type);
  append_unsigned (self, type == SW_NBT_FLOAT ? narrow.bits32 : wide.bits64,
                   sw_nbt_type_get_size (type));
}

void
sw_nbt_writer_add_string (SwNbtWriter *self, const char *name, const char *text)
{
  announce_tag (self, name, SW_NBT_STRING);
  append_string (self, text);
}

void
sw_nbt_writer_add_copy (SwNbtWriter *self, const char *name, SwNbtTag tag)
{
  if (tag.type == SW_NBT_END)
    return;

  announce_tag (self, name, tag.type);
  append_span (self, tag.payload, sw_nbt_skip (tag.type, tag.payload));
}

static void
open_container (SwNbtWriter *self, SwNbtType type)
{
  Container container = { .type = type, .element_type = sw_nbt_type_get_element (type) };

  if (type == SW_NBT_LIST)
    append_unsigned (self, SW_NBT_END, 1);
  container.length_offset = self->out->len;
  if (type != SW_NBT_COMPOUND)
    append_unsigned (self, 0, 4);

  g_array_append_val (self->containers, container);
}

void
sw_nbt_writer_begin (SwNbtWriter *self, const char *name, SwNbtType type)
{
  g_return_if_fail (type >= SW_NBT_BYTE_ARRAY && type != SW_NBT_STRING);

  announce_tag (self, name, type);
  open_container (self, type);
}

void
sw_nbt_writer_end (SwNbtWriter *self)
{
  const Container *container = get_container (self);
  guint32 length;

  g_return_if_fail (container != NULL);

  length = GUINT32_TO_BE (container->length);
  if (container->type == SW_NBT_COMPOUND)
    append_unsigned (self, SW_NBT_END, 1);
  else
    memcpy (self->out->data + container->length_offset, &length, sizeof length);
  if (container->type == SW_NBT_LIST)
    self->out->data[container->length_offset - 1] = container->element_type;

  g_array_set_size (self->containers, self->containers->len - 1);
}

SwNbt *
sw_nbt_writer_finish (SwNbtWriter *self, SwCompression compression, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  while (self->containers->len > 0)
    sw_nbt_writer_end (self);

  if (self->mistake != NULL)
    {
      g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_EDIT, self->mistake);
      return NULL;
    }

  bytes = g_bytes_new (self->out->data, self->out->len);

  return sw_nbt_new (bytes, compression, error);
}

/* An edit copies the file up to @parent, writes @parent's children anew, and copies the rest. */
static SwNbtWriter *
begin_edit (const SwNbt *nbt, SwNbtTag parent)
{
  SwNbtWriter *self = writer_new ();

  append_span (self, g_bytes_get_data (sw_nbt_get_bytes (nbt), NULL), parent.payload);
  open_container (self, parent.type);

  return self;
}

static SwNbt *
finish_edit (SwNbtWriter *self, const SwNbt *nbt, SwNbtTag parent, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (sw_nbt_get_bytes (nbt), &size);

  sw_nbt_writer_end (self);
  append_span (self, sw_nbt_skip (parent.type, parent.payload), data + size);

  return sw_nbt_writer_finish (self, sw_nbt_get_compression (nbt), error);
}

static SwNbt *
refuse_place (GError **error)
{
  g_set_error_literal (error, SW_NBT_ERROR, SW_NBT_ERROR_EDIT,
                       _ ("There is no such place to edit"));

  return NULL;
}

SwNbt *
sw_nbt_put (const SwNbt *self, SwNbtTag compound, const char *key, SwNbtTag value, GError **error)
{
  g_autoptr (SwNbtWriter) writer = NULL;
  SwNbtTag old = sw_nbt_tag_get_member (compound, key);
  SwNbtTag member;
  SwNbtIter iter;

  if (compound.type != SW_NBT_COMPOUND)
    return refuse_place (error);

  writer = begin_edit (self, compound);
  sw_nbt_iter_init (&iter, compound);
  while (sw_nbt_iter_next (&iter, &member))
    {
      if (member.payload == old.payload)
        sw_nbt_writer_add_copy (writer, key, value);
      else if (value.type != SW_NBT_END || !sw_nbt_tag_has_name (member, key))
        append_span (writer, member.name - 1, iter.next);
    }

  if (old.type == SW_NBT_END)
    sw_nbt_writer_add_copy (writer, key, value);

  return finish_edit (writer, self, compound, error);
}

SwNbt *
sw_nbt_splice (const SwNbt *self,
               SwNbtTag list,
               guint index,
               guint n_removed,
               SwNbtTag value,
               GError **error)
{
  g_autoptr (SwNbtWriter) writer = NULL;
  guint length = sw_nbt_tag_get_length (list);
  SwNbtTag element;
  SwNbtIter iter;

  if ((list.type != SW_NBT_LIST && sw_nbt_type_get_element (list.type) == SW_NBT_END) ||
      index > length || n_removed > length - index)
    return refuse_place (error);

  writer = begin_edit (self, list);
  sw_nbt_iter_init (&iter, list);
  for (guint i = 0; i <= length; i++)
    {
      if (i == index)
        sw_nbt_writer_add_copy (writer, NULL, value);
      if (sw_nbt_iter_next (&iter, &element) && (i < index || i >= index + n_removed))
        sw_nbt_writer_add_copy (writer, NULL, element);
    }

  return finish_edit (writer, self, list, error);
}
