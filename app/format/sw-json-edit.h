/* Edits as splices: each returns the file's new bytes, with everything outside the edit as it was.
 *
 * A @value is JSON text. An object or array is laid out with the file's own indentation and line
 * ends, unless it holds comments: then it keeps its layout, and is only moved to its margin. */

#pragma once

#include "format/sw-json.h"

G_BEGIN_DECLS

/* Replaces or adds a value. "-" appends to an array, and absent parents are made. */
GBytes *sw_json_set (const SwJson *json, const char *pointer, const char *value, GError **error);

/* Adds a value to an array, before the index that @pointer ends in. */
GBytes *sw_json_insert (const SwJson *json, const char *pointer, const char *value, GError **error);

/* Adds the member @key to the object at @pointer, before the member @sibling, or last if NULL. */
GBytes *sw_json_add_member (const SwJson *json,
                            const char *pointer,
                            const char *key,
                            const char *value,
                            const char *sibling,
                            GError **error);

/* Takes out an element, or a member with all its repeats. Comments around it stay. A stray comma
 * goes with the last real element, so that "[1,]" becomes "[]". */
GBytes *sw_json_remove (const SwJson *json, const char *pointer, GError **error);

/* Moves an element or a member among its siblings, so that it ends up at @index. */
GBytes *sw_json_move (const SwJson *json, const char *pointer, guint index, GError **error);

GBytes *
sw_json_rename_key (const SwJson *json, const char *pointer, const char *key, GError **error);

G_END_DECLS
