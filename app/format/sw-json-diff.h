/* Comparing JSON by value, whatever its layout. */

#pragma once

#include "format/sw-json.h"

G_BEGIN_DECLS

/* The same member or element in two versions. One side is NULL if it was added or removed. */
typedef struct
{
  const SwJsonNode *before;
  const SwJsonNode *after;
} SwJsonPair;

/* Whether both are objects, or both arrays. */
gboolean sw_json_can_pair (const SwJsonNode *before, const SwJsonNode *after);

/* Members go by key. Elements go by being equal, then by their "id", then by being alike and in the
 * same place; so one that has moved counts as removed and added.
 * Returns: (transfer full) (element-type SwJsonPair): all children, equal ones too; elements are
 *   in the order of both arrays. */
GArray *sw_json_pair_children (const SwJsonNode *before, const SwJsonNode *after);

/* Returns: (transfer full) (element-type SwJsonPair): the innermost values that differ. */
GArray *sw_json_diff (const SwJsonNode *before, const SwJsonNode *after);

G_END_DECLS
