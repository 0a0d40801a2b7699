/* A disposable SQLite database in the user's cache folder. Whatever goes wrong with it is only a
 * miss, and a damaged one is begun again. */

#pragma once

#include "files/sw-sqlite.h"

G_BEGIN_DECLS

typedef struct _SwCache SwCache;

/* @set_up: static SQL that makes its tables unless they are there */
SwCache *sw_cache_open (const char *name, const char *set_up);
void sw_cache_free (SwCache *self);

/* Returns: whether it had turned out damaged, and is empty now. */
gboolean sw_cache_renew_if_damaged (SwCache *self);

gboolean sw_cache_execute (SwCache *self, const char *sql);

/* Returns: (transfer full) (nullable) */
sqlite3_stmt *sw_cache_prepare (SwCache *self, const char *sql);

/* Returns: whether there is a row. If not, @statement, which may be NULL, is ready to run again. */
gboolean sw_cache_step (SwCache *self, sqlite3_stmt *statement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCache, sw_cache_free)

G_END_DECLS
