/* Making and changing NBT. An edit is a splice: every other byte stays as it was.
 *
 *   g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
 *
 *   sw_nbt_writer_begin (writer, "Pos", SW_NBT_LIST);
 *   sw_nbt_writer_add_double (writer, NULL, SW_NBT_DOUBLE, 0.5);
 *   sw_nbt_writer_end (writer);
 *   nbt = sw_nbt_writer_finish (writer, SW_COMPRESSION_GZIP, error);
 */

#pragma once

#include "format/sw-nbt.h"

G_BEGIN_DECLS

typedef struct _SwNbtWriter SwNbtWriter;

/* Begins the root compound. */
SwNbtWriter *sw_nbt_writer_new (const char *root_name);
void sw_nbt_writer_free (SwNbtWriter *self);

/* @name is NULL inside a list or an array. Mistakes, such as a number that @type cannot hold or a
 * list of mixed types, are reported by sw_nbt_writer_finish(). */
void sw_nbt_writer_add_int (SwNbtWriter *self, const char *name, SwNbtType type, gint64 value);
void sw_nbt_writer_add_double (SwNbtWriter *self, const char *name, SwNbtType type, double value);
void sw_nbt_writer_add_string (SwNbtWriter *self, const char *name, const char *text);
void sw_nbt_writer_add_copy (SwNbtWriter *self, const char *name, SwNbtTag tag);

/* @type: a compound, a list or an array */
void sw_nbt_writer_begin (SwNbtWriter *self, const char *name, SwNbtType type);
void sw_nbt_writer_end (SwNbtWriter *self);

/* Returns: (transfer full) (nullable) */
SwNbt *sw_nbt_writer_finish (SwNbtWriter *self, SwCompression compression, GError **error);

/* Sets @key in @compound to a copy of @value, which may come from any tree. An absent @value
 * removes the key with all its repeats.
 * Returns: (transfer full) (nullable): the edited file. */
SwNbt *
sw_nbt_put (const SwNbt *self, SwNbtTag compound, const char *key, SwNbtTag value, GError **error);

/* Removes @n_removed elements of a list or an array at @index, and puts @value there unless it is
 * absent.
 * Returns: (transfer full) (nullable): the edited file. */
SwNbt *sw_nbt_splice (const SwNbt *self,
                      SwNbtTag list,
                      guint index,
                      guint n_removed,
                      SwNbtTag value,
                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwNbtWriter, sw_nbt_writer_free)

G_END_DECLS
