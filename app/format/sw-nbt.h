/* Minecraft's binary NBT. The unpacked bytes are the document: they are checked once, and tags are
 * views into them, so reading allocates nothing and an unedited file comes out as it went in.
 *
 *   SwNbtTag position = sw_nbt_tag_get_member (sw_nbt_get_root (nbt), "Pos");
 *   double height = sw_nbt_tag_get_double (sw_nbt_tag_get_element (position, 1));
 *
 * As in the game, a tag that is absent or of another kind reads as 0, "" or empty. */

#pragma once

#include "format/sw-compress.h"

G_BEGIN_DECLS

#define SW_NBT_MAX_SIZE ((gsize) 64 * 1024 * 1024)
#define SW_NBT_MAX_DEPTH 512

#define SW_NBT_ERROR (sw_nbt_error_quark ())

typedef enum
{
  SW_NBT_ERROR_DAMAGED,
  SW_NBT_ERROR_BEDROCK,
  SW_NBT_ERROR_LIMIT,
  SW_NBT_ERROR_EDIT,
} SwNbtError;

/* The values are those in files. */
typedef enum
{
  SW_NBT_END, /* also: no such tag */
  SW_NBT_BYTE,
  SW_NBT_SHORT,
  SW_NBT_INT,
  SW_NBT_LONG,
  SW_NBT_FLOAT,
  SW_NBT_DOUBLE,
  SW_NBT_BYTE_ARRAY,
  SW_NBT_STRING,
  SW_NBT_LIST,
  SW_NBT_COMPOUND,
  SW_NBT_INT_ARRAY,
  SW_NBT_LONG_ARRAY,
} SwNbtType;

typedef struct _SwNbt SwNbt;

/* Passed by value, and valid as long as its SwNbt. */
typedef struct
{
  SwNbtType type;
  const guint8 *name; /* NULL in a list or an array */
  const guint8 *payload;
} SwNbtTag;

typedef struct
{
  /*< private >*/
  const guint8 *next;
  SwNbtType element_type;
  guint n_left;
  gboolean named;
} SwNbtIter;

GQuark sw_nbt_error_quark (void);

/* @bytes: gzip, zlib or plain
 * Returns: (transfer full) (nullable) */
SwNbt *sw_nbt_parse (GBytes *bytes, GError **error);

/* The same for bytes that are unpacked already, and that sw_nbt_pack() should pack so. */
SwNbt *sw_nbt_new (GBytes *unpacked, SwCompression compression, GError **error);
void sw_nbt_free (SwNbt *self);

GBytes *sw_nbt_get_bytes (const SwNbt *self);
SwCompression sw_nbt_get_compression (const SwNbt *self);
SwNbtTag sw_nbt_get_root (const SwNbt *self);

/* Returns: (transfer full): the file to write. */
GBytes *sw_nbt_pack (const SwNbt *self);

/* Of repeated keys the last wins. This walks the compound; to read many members, iterate. */
SwNbtTag sw_nbt_tag_get_member (SwNbtTag self, const char *key);

/* Finds many members in one walk.
 * @members: (out): one for each of the NULL-terminated @keys, which are ASCII */
void sw_nbt_tag_get_members (SwNbtTag self, const char *const *keys, SwNbtTag *members);
SwNbtTag sw_nbt_tag_find (SwNbtTag self, const char *first_key, ...) G_GNUC_NULL_TERMINATED;
SwNbtTag sw_nbt_tag_get_element (SwNbtTag self, guint index);

/* The number of members or elements. */
guint sw_nbt_tag_get_length (SwNbtTag self);

/* Any number converts; a fraction rounds down. */
gint64 sw_nbt_tag_get_int (SwNbtTag self);
double sw_nbt_tag_get_double (SwNbtTag self);

/* Returns: (transfer full): valid UTF-8, with U+FFFD for a NUL or a lone surrogate. */
char *sw_nbt_tag_dup_string (SwNbtTag self);
char *sw_nbt_tag_dup_name (SwNbtTag self);

/* Returns: (nullable): the string in place and unterminated, if it is one and all ASCII. */
const char *sw_nbt_tag_peek_ascii (SwNbtTag self, gsize *length);
gboolean sw_nbt_tag_is_string (SwNbtTag self, const char *ascii);
gboolean sw_nbt_tag_has_name (SwNbtTag self, const char *name);

/* Walks a compound, a list or an array in file order. */
void sw_nbt_iter_init (SwNbtIter *self, SwNbtTag parent);
gboolean sw_nbt_iter_next (SwNbtIter *self, SwNbtTag *child);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwNbt, sw_nbt_free)

G_END_DECLS
