/* Versions of the mod as its files write them: "2.1.10", "2.2.0-beta". */

#pragma once

#include "core/sw-rules.h"

G_BEGIN_DECLS

/* By their numbers, and "2.2.0-beta" comes before "2.2.0". A NULL @a is the oldest. */
int sw_version_compare (const char *a, const char *b);

/* Whether the first two numbers of @version, which may be NULL, are those of @rules. */
gboolean sw_version_belongs_to (const char *version, const SwRules *rules);

/* Whether the game takes @text (nullable) for a configVersion: three numbers, perhaps a letter. */
gboolean sw_version_is_stamp (const char *text);

G_END_DECLS
