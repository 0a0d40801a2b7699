/* Merging two edits of one JSON file, value by value. */

#pragma once

#include "format/sw-json.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SIDE_MINE,
  SW_SIDE_THEIRS,
} SwSide;

/* Splices my changes of value into their text. Where both have changed a value, @winner's stands.
 * @overlaps: (out): whether there is such a value
 * Returns: (transfer full) (nullable): NULL if the result would pass a limit. */
GBytes *sw_json_merge (const SwJson *base,
                       const SwJson *mine,
                       const SwJson *theirs,
                       SwSide winner,
                       gboolean *overlaps);

/* Whether @json has every comment that @edited has and @base has not. */
gboolean sw_json_keeps_new_comments (const SwJson *json, const SwJson *base, const SwJson *edited);

G_END_DECLS
