/* The SQLite database of what must not be lost: past saves, the save under way, and drafts.
 * There is one for each user. Every transaction has its own connection, so any thread may run one.
 */

#pragma once

#include "files/sw-sqlite.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define SW_STORE_VERSION 1

typedef struct _SwStore SwStore;

typedef enum
{
  SW_STORE_READ, /* does nothing if there is no database yet */
  SW_STORE_WRITE,
} SwStoreAccess;

/* Called again from the start if the database turns out to be damaged. */
typedef void (*SwStoreFunc) (SwStore *store, gpointer user_data);

/* Returns: (transfer full): the folder of the database, which may not exist yet. */
char *sw_store_dup_folder (void);

/* Returns: (transfer full): the damaged databases that have been set aside. */
GStrv sw_store_list_damaged (void);

/* Runs @func as one transaction. A database of a later release fails with
 * G_IO_ERROR_NOT_SUPPORTED and is left as it is. A damaged one is set aside.
 * @notices: (nullable) (element-type utf8): is told of that */
gboolean sw_store_transact (SwStoreAccess access,
                            SwStoreFunc func,
                            gpointer user_data,
                            GPtrArray *notices,
                            GError **error);

/* After a failure these do nothing, and the transaction fails as a whole.
 * @types: a letter for each argument: i is a gint64, s a text, f a file name, b a nullable GBytes
 */
void sw_store_run (SwStore *self, const char *sql, const char *types, ...);
sqlite3_stmt *sw_store_query (SwStore *self, const char *sql, const char *types, ...);
gboolean sw_store_next (SwStore *self, sqlite3_stmt *query);
gint64 sw_store_get_last_id (SwStore *self);

/* Returns: (transfer full) (nullable) */
GBytes *sw_store_dup_bytes (sqlite3_stmt *query, int column);

/* Returns: (transfer full): a text or a file name; empty for NULL. */
char *sw_store_dup_string (sqlite3_stmt *query, int column);

G_END_DECLS
