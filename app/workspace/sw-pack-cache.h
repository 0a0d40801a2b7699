/* The facts of archives that were read before, in SQLite under the user's cache folder.
 * It is disposable: whatever goes wrong with it is only a miss. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _SwPackCache SwPackCache;

SwPackCache *sw_pack_cache_open (void);
void sw_pack_cache_free (SwPackCache *self);

/* Returns: (transfer full) (nullable): what tells this version of the file from others; NULL for
 *   what cannot be cached, such as a folder. */
char *sw_pack_cache_dup_stamp (const char *filename);

/* Returns: (transfer full) (nullable): as sw_pack_scan() gave them. */
GVariant *sw_pack_cache_lookup (SwPackCache *self, const char *filename, const char *stamp);
void
sw_pack_cache_store (SwPackCache *self, const char *filename, const char *stamp, GVariant *facts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPackCache, sw_pack_cache_free)

G_END_DECLS
