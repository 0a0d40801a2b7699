#include "config.h"

#include "files/sw-store.h"

#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <string.h>

#define BUSY_TIMEOUT_MS 10000
#define DAMAGED_PREFIX "history-damaged-"

struct _SwStore
{
  sqlite3 *database;
  int status;
  gboolean is_newer;
};

/* File names are blobs, since they need not be UTF-8. A NULL version of a file means no file.
 * Changing this needs a new SW_STORE_VERSION and a migration. */
static const char schema[] =
    "CREATE TABLE saves (id INTEGER PRIMARY KEY AUTOINCREMENT, root BLOB NOT NULL,"
    "  time INTEGER NOT NULL, label TEXT NOT NULL, is_done INTEGER NOT NULL);"
    "CREATE TABLE contents (sha256 TEXT PRIMARY KEY, size INTEGER NOT NULL, bytes BLOB NOT NULL);"
    "CREATE TABLE files (save INTEGER NOT NULL, filename BLOB NOT NULL, before TEXT, after TEXT,"
    "  PRIMARY KEY (save, filename));"
    "CREATE INDEX files_by_name ON files (filename);"
    "CREATE TABLE exports (root BLOB PRIMARY KEY, save INTEGER NOT NULL);"
    "CREATE TABLE drafts (draft TEXT NOT NULL, server BLOB NOT NULL, path BLOB NOT NULL,"
    "  time INTEGER NOT NULL, base BLOB, edited BLOB, PRIMARY KEY (draft, path));"
    "PRAGMA user_version = " G_STRINGIFY (SW_STORE_VERSION) ";";

char *
sw_store_dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "sagawright", NULL);
}

/* Statements */

static gboolean
note (SwStore *self, int status)
{
  if (self->status == SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    self->status = status;

  return self->status == SQLITE_OK;
}

static void
execute (SwStore *self, const char *sql)
{
  if (self->status == SQLITE_OK)
    note (self, sqlite3_exec (self->database, sql, NULL, NULL, NULL));
}

static int
bind_blob (sqlite3_stmt *statement, int index, const void *data, gsize size)
{
  /* A NULL pointer would bind NULL, and an empty file is not no file. */
  return sqlite3_bind_blob64 (statement, index, size > 0 ? data : "", size, SQLITE_TRANSIENT);
}

static sqlite3_stmt *
prepare (SwStore *self, const char *sql, const char *types, va_list args)
{
  sqlite3_stmt *statement = NULL;
  const char *name;
  GBytes *bytes;

  if (self->status == SQLITE_OK)
    note (self, sqlite3_prepare_v2 (self->database, sql, -1, &statement, NULL));

  for (int i = 1; self->status == SQLITE_OK && *types != '\0'; i++, types++)
    if (*types == 'i')
      note (self, sqlite3_bind_int64 (statement, i, va_arg (args, gint64)));
    else if (*types == 's')
      note (self,
            sqlite3_bind_text (statement, i, va_arg (args, const char *), -1, SQLITE_TRANSIENT));
    else if (*types == 'f' && (name = va_arg (args, const char *)) != NULL)
      note (self, bind_blob (statement, i, name, strlen (name)));
    else if (*types == 'b' && (bytes = va_arg (args, GBytes *)) != NULL)
      note (self,
            bind_blob (statement, i, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));

  return statement;
}

sqlite3_stmt *
sw_store_query (SwStore *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement;
  va_list args;

  va_start (args, types);
  statement = prepare (self, sql, types, args);
  va_end (args);

  return statement;
}

void
sw_store_run (SwStore *self, const char *sql, const char *types, ...)
{
  g_autoptr (sqlite3_stmt) statement = NULL;
  va_list args;

  va_start (args, types);
  statement = prepare (self, sql, types, args);
  va_end (args);

  sw_store_next (self, statement);
}

gboolean
sw_store_next (SwStore *self, sqlite3_stmt *query)
{
  int status = self->status == SQLITE_OK ? sqlite3_step (query) : SQLITE_DONE;

  return note (self, status) && status == SQLITE_ROW;
}

gint64
sw_store_get_last_id (SwStore *self)
{
  return sqlite3_last_insert_rowid (self->database);
}

GBytes *
sw_store_dup_bytes (sqlite3_stmt *query, int column)
{
  const void *data;

  if (sqlite3_column_type (query, column) == SQLITE_NULL)
    return NULL;

  data = sqlite3_column_blob (query, column);

  return g_bytes_new (data, sqlite3_column_bytes (query, column));
}

char *
sw_store_dup_string (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return g_strdup (text != NULL ? text : "");
}

/* Transactions */

static int
read_version (SwStore *self)
{
  g_autoptr (sqlite3_stmt) query = sw_store_query (self, "PRAGMA user_version", "");

  return sw_store_next (self, query) ? sqlite3_column_int (query, 0) : 0;
}

static void
attempt (SwStore *self, const char *filename, SwStoreAccess access, SwStoreFunc func, gpointer data)
{
  gboolean writes = access == SW_STORE_WRITE;
  int version;

  *self = (SwStore){ 0 };
  if (!writes && !g_file_test (filename, G_FILE_TEST_EXISTS))
    return;

  if (note (self, sqlite3_open (filename, &self->database)))
    sqlite3_busy_timeout (self->database, BUSY_TIMEOUT_MS);
  /* The journal must outlast a power cut, and pruning should give space back. */
  execute (self, "PRAGMA synchronous = EXTRA");
  if (writes && read_version (self) == 0)
    execute (self, "PRAGMA auto_vacuum = FULL");
  execute (self, writes ? "BEGIN IMMEDIATE" : "BEGIN");

  version = read_version (self);
  self->is_newer = version > SW_STORE_VERSION;
  if (version == 0 && writes)
    execute (self, schema);
  if (self->status == SQLITE_OK && !self->is_newer && (version > 0 || writes))
    func (self, data);
  if (!self->is_newer)
    execute (self, "COMMIT");

  sqlite3_close (self->database);
}

/* SQLite also takes a failed read for corruption, so it takes two in a row. */
static gboolean
is_damaged (const SwStore *self)
{
  return self->status == SQLITE_CORRUPT || self->status == SQLITE_NOTADB ||
         self->status == SQLITE_ERROR;
}

static gboolean
set_aside (const char *folder, const char *filename, GPtrArray *notices)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, DAMAGED_PREFIX "%Y%m%d-%H%M%S-%f.sqlite");
  g_autofree char *target = g_build_filename (folder, name, NULL);
  g_autofree char *journal = g_strconcat (filename, "-journal", NULL);
  g_autofree char *target_journal = g_strconcat (target, "-journal", NULL);
  g_autofree char *shown = g_filename_display_name (target);

  if (!sw_disk_rename (filename, target, NULL))
    return FALSE;

  sw_disk_rename (journal, target_journal, NULL);
  if (notices != NULL)
    g_ptr_array_add (notices, g_strdup_printf (_ ("The history was damaged, so a new one begins. "
                                                  "The old one is kept as “%s”."),
                                               shown));

  return TRUE;
}

gboolean
sw_store_transact (SwStoreAccess access,
                   SwStoreFunc func,
                   gpointer user_data,
                   GPtrArray *notices,
                   GError **error)
{
  g_autofree char *folder = sw_store_dup_folder ();
  g_autofree char *filename = g_build_filename (folder, "history.sqlite", NULL);
  g_autofree char *shown = g_filename_display_name (filename);
  SwStore store;

  sw_disk_check_allowed (filename);
  /* Configs hold passwords. */
  if (access == SW_STORE_WRITE)
    g_mkdir_with_parents (folder, 0700);

  attempt (&store, filename, access, func, user_data);
  if (is_damaged (&store))
    attempt (&store, filename, access, func, user_data);
  if (is_damaged (&store) && set_aside (folder, filename, notices))
    attempt (&store, filename, SW_STORE_WRITE, func, user_data);

  if (store.is_newer)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The history “%s” is from a newer Sagawright, and is left as it is."), shown);
  else if (store.status != SQLITE_OK)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The history “%s” cannot be used: %s."),
                 shown, sqlite3_errstr (store.status));

  return !store.is_newer && store.status == SQLITE_OK;
}

GStrv
sw_store_list_damaged (void)
{
  g_autofree char *folder = sw_store_dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *found = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, DAMAGED_PREFIX) && g_str_has_suffix (name, ".sqlite"))
      g_ptr_array_add (found, g_build_filename (folder, name, NULL));
  g_ptr_array_add (found, NULL);

  return (GStrv) g_ptr_array_free (found, FALSE);
}
