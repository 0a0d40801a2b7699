/* The game's three-way merge of one default file: the owner's, the old default and the new one. */

#pragma once

#include "core/sw-rules.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

#define SW_DEFAULTS_STAMP_KEY "defaultsVersion"

typedef enum
{
  SW_MERGE_UPDATE,   /* the owner left the old default, so it follows the new one */
  SW_MERGE_ADDITION, /* a key that the owner's file lacks; the game does not count these */
  SW_MERGE_CONFLICT,
} SwMergeKind;

/* One value that the merge has something to say about. A node is NULL where a file lacks it. */
typedef struct
{
  SwMergeKind kind;
  char *pointer;
  const SwJsonNode *own;
  const SwJsonNode *old;
  const SwJsonNode *fresh;
  gboolean take_fresh; /* starts as the game would decide: FALSE for a conflict */
} SwMergeValue;

/* @old: (nullable)
 * Returns: (transfer full) (element-type SwMergeValue): they point into the three trees. */
GPtrArray *sw_merge_compare (const SwRules *rules,
                             const SwJsonNode *own,
                             const SwJsonNode *old,
                             const SwJsonNode *fresh);

/* Splices @values into the owner's file @path, whose comments and layout stay. */
gboolean
sw_merge_apply (const GPtrArray *values, SwChange *change, const char *path, GError **error);

G_END_DECLS
