#include "config.h"

#include "format/sw-compress.h"

#include <glib/gi18n.h>
#include <libdeflate.h>
#include <string.h>

#define COMPRESSION_LEVEL 6

typedef struct libdeflate_compressor Compressor;
typedef struct libdeflate_decompressor Decompressor;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Compressor, libdeflate_free_compressor)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Decompressor, libdeflate_free_decompressor)

static const struct
{
  enum libdeflate_result (*unpack) (Decompressor *, const void *, size_t, void *, size_t, size_t *);
  size_t (*pack) (Compressor *, const void *, size_t, void *, size_t);
} codecs[] = {
  [SW_COMPRESSION_GZIP] = { libdeflate_gzip_decompress, libdeflate_gzip_compress },
  [SW_COMPRESSION_ZLIB] = { libdeflate_zlib_decompress, libdeflate_zlib_compress },
  [SW_COMPRESSION_DEFLATE] = { libdeflate_deflate_decompress, libdeflate_deflate_compress },
};

static GBytes *
refuse_size (gsize limit, GError **error)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("It unpacks to more than the limit of %s"), size);

  return NULL;
}

static gsize
guess_unpacked_size (const guint8 *data, gsize size, SwCompression compression)
{
  guint32 stated;

  if (compression != SW_COMPRESSION_GZIP || size < sizeof stated)
    return size * 8 + 1;

  /* A damaged trailer may state anything, but deflate cannot pack tighter than 1032 to 1. */
  memcpy (&stated, data + size - sizeof stated, sizeof stated);

  return MIN (GUINT32_FROM_LE (stated), size * 1032) + 1;
}

GBytes *
sw_decompress (GBytes *packed, SwCompression compression, gsize limit, GError **error)
{
  g_autoptr (Decompressor) decompressor = NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (packed, &size);

  if (compression == SW_COMPRESSION_NONE)
    return size <= limit ? g_bytes_ref (packed) : refuse_size (limit, error);

  decompressor = libdeflate_alloc_decompressor ();
  for (gsize room = MIN (guess_unpacked_size (data, size, compression), limit); size > 0;
       room = MIN (room * 4, limit))
    {
      g_autofree guint8 *unpacked = g_malloc (room);
      size_t length = 0;
      enum libdeflate_result result =
          codecs[compression].unpack (decompressor, data, size, unpacked, room, &length);

      if (result == LIBDEFLATE_SUCCESS)
        return g_bytes_new_take (g_steal_pointer (&unpacked), length);
      if (result != LIBDEFLATE_INSUFFICIENT_SPACE)
        break;
      if (room == limit)
        return refuse_size (limit, error);
    }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("Its compressed data is damaged or cut short"));

  return NULL;
}

GBytes *
sw_compress (GBytes *bytes, SwCompression compression)
{
  g_autoptr (Compressor) compressor = NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint8 *packed;
  gsize length;

  if (compression == SW_COMPRESSION_NONE)
    return g_bytes_ref (bytes);

  /* gzip has the longest header of the three, so its bound holds for all. */
  compressor = libdeflate_alloc_compressor (COMPRESSION_LEVEL);
  length = libdeflate_gzip_compress_bound (compressor, size);
  packed = g_malloc (length);
  length = codecs[compression].pack (compressor, data, size, packed, length);

  return g_bytes_new_take (g_realloc (packed, length), length);
}
