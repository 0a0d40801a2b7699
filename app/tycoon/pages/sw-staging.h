/* staging/ is the web panel's working copy of every page. Its next publish replaces pages/, so an
 * edit lasts only if it is made in both. */

#pragma once

#include "files/sw-change.h"

G_BEGIN_DECLS

typedef enum
{
  SW_STAGED_MISSING, /* publishing would remove it */
  SW_STAGED_ADDED,
  SW_STAGED_CHANGED,
} SwStagedKind;

/* It points into the snapshot, and lives no longer. */
typedef struct
{
  SwStagedKind kind;
  const SwDocument *live_page; /* either may be NULL */
  const SwDocument *staged_page;
  const SwJsonNode *live; /* the entry on each side; both are NULL for a page as a whole */
  const SwJsonNode *staged;
} SwStagedDifference;

/* Returns: (transfer full) (element-type SwStagedDifference): empty when there is no staging/. */
GArray *sw_staging_compare (const SwSnapshot *snapshot);

/* Returns: (transfer full): "“greeting” differs in triggers", as a sentence. */
char *sw_staging_describe (const SwStagedDifference *difference);

typedef enum
{
  SW_KEEP_LIVE,
  SW_KEEP_STAGED,
} SwStagingChoice;

/* Ends one difference by copying one side over the other. */
gboolean sw_staging_settle (SwChange *change,
                            const SwStagedDifference *difference,
                            SwStagingChoice choice,
                            GError **error);

/* An SwCompanionFunc: repeats in staging/ what has changed in pages/, value by value, so that
 * unpublished work in the panel stays. It never makes a staging/ that is not there. */
void sw_staging_follow (SwChange *change,
                        const SwSnapshot *before,
                        const SwSnapshot *saved,
                        const GPtrArray *paths);

G_END_DECLS
