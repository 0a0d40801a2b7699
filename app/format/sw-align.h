/* Which elements two sequences have in common, by Myers' algorithm. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SW_ALIGN_NONE G_MAXUINT

/* Equal elements have equal numbers. Between the first and the last difference of sequences that
 * are over a thousand edits apart, nothing is matched.
 * @before: (element-type guint)
 * @after: (element-type guint)
 * Returns: (transfer full): for each of @before, its index in @after or SW_ALIGN_NONE. */
guint *sw_align (const GArray *before, const GArray *after);

G_END_DECLS
