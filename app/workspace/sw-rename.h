/* Renaming an id that the server defines, wherever the index has it. */

#pragma once

#include "files/sw-change.h"
#include "workspace/sw-id-index.h"

G_BEGIN_DECLS

/* @change's base is the snapshot of @index. A saga quest keeps its saga, so only its number can
 * change. File names stay, except where a name is the id, as a race's folder is.
 *
 * Players' saved progress goes by id and is not touched: tell the owner.
 *
 * @n_references: (out) (optional) */
gboolean sw_rename (SwChange *change,
                    const SwIdIndex *index,
                    SwIdKind kind,
                    const char *old_id,
                    const char *new_id,
                    guint *n_references,
                    GError **error);

/* Whether @id may have any other name at all. */
gboolean sw_rename_check (const SwIdIndex *index, SwIdKind kind, const char *id, GError **error);

/* Returns: (nullable): what the owner has to do on the host after such a rename, translated. */
const char *sw_rename_get_advice (SwIdKind kind);

/* Returns: the one kind of which the server defines @id, or SW_ID_NONE with @error set. A quest or
 *   a saga goes before the rest. */
SwIdKind sw_rename_find_kind (const SwIdIndex *index, const char *id, GError **error);

G_END_DECLS
