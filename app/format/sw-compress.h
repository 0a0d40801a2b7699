/* Whole buffers to and from the deflate family of formats. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  SW_COMPRESSION_NONE,
  SW_COMPRESSION_GZIP,
  SW_COMPRESSION_ZLIB,
  SW_COMPRESSION_DEFLATE, /* without a header */
} SwCompression;

/* Fails with G_IO_ERROR_MESSAGE_TOO_LARGE past @limit unpacked bytes, or G_IO_ERROR_INVALID_DATA.
 * Returns: (transfer full) (nullable) */
GBytes *sw_decompress (GBytes *packed, SwCompression compression, gsize limit, GError **error);

/* Returns: (transfer full) */
GBytes *sw_compress (GBytes *bytes, SwCompression compression);

G_END_DECLS
