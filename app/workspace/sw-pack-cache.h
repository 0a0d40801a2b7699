/* The facts of archives that were read before. */

#pragma once

#include "files/sw-cache.h"

G_BEGIN_DECLS

SwCache *sw_pack_cache_open (void);

/* Returns: (transfer full) (nullable): what tells this version of the file from others; NULL for
 *   what cannot be cached, such as a folder. */
char *sw_pack_cache_dup_stamp (const char *filename);

/* Returns: (transfer full) (nullable): as sw_pack_scan() gave them. */
GVariant *sw_pack_cache_lookup (SwCache *self, const char *filename, const char *stamp);
void sw_pack_cache_store (SwCache *self, const char *filename, const char *stamp, GVariant *facts);

G_END_DECLS
