/* What an owner should hear before Typewriter's pages are saved. */

#pragma once

#include "tycoon/pages/sw-tycoon.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): a few sentences about saving @zoo over @saved; NULL if there
 *   is nothing to say.
 * @knows_of_jar: the owner hears of the provisional types in another way */
char *
sw_tycoon_dup_save_warning (const SwTycoon *zoo, const SwSnapshot *saved, gboolean knows_of_jar);

/* The same for a caller that has loaded no zoo. */
char *sw_tycoon_dup_snapshot_warning (const SwSnapshot *now, const SwSnapshot *saved);

/* Counts the entries that differ from @saved's, and whose type is only a guess. */
guint sw_tycoon_count_provisional_changes (const SwTycoon *zoo, const SwSnapshot *saved);

G_END_DECLS
