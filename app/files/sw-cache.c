#include "files/sw-cache.h"

#include "platform/sw-disk.h"

#define BUSY_TIMEOUT_MS 500

struct _SwCache
{
  char *filename;
  const char *set_up;
  sqlite3 *database;
  gboolean is_damaged;
};

static int
watch (SwCache *self, int status)
{
  self->is_damaged |= status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;

  return status;
}

static void
open_database (SwCache *self)
{
  self->is_damaged = FALSE;
  sqlite3_open_v2 (self->filename, &self->database,
                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
  sqlite3_busy_timeout (self->database, BUSY_TIMEOUT_MS);
  sw_cache_execute (self, "PRAGMA synchronous = OFF");
  sw_cache_execute (self, self->set_up);
}

static void
close_database (SwCache *self)
{
  sqlite3_close (self->database);
  if (self->is_damaged)
    sw_disk_remove (self->filename, NULL);
}

SwCache *
sw_cache_open (const char *name, const char *set_up)
{
  SwCache *self = g_new0 (SwCache, 1);

  self->filename = g_build_filename (g_get_user_cache_dir (), "sagawright", name, NULL);
  self->set_up = set_up;
  sw_disk_make_parent (self->filename, SW_AUDIENCE_OWNER, NULL);
  open_database (self);
  sw_cache_renew_if_damaged (self);

  return self;
}

void
sw_cache_free (SwCache *self)
{
  close_database (self);
  g_free (self->filename);
  g_free (self);
}

gboolean
sw_cache_renew_if_damaged (SwCache *self)
{
  if (!self->is_damaged)
    return FALSE;

  close_database (self);
  open_database (self);

  return TRUE;
}

gboolean
sw_cache_execute (SwCache *self, const char *sql)
{
  return watch (self, sqlite3_exec (self->database, sql, NULL, NULL, NULL)) == SQLITE_OK;
}

sqlite3_stmt *
sw_cache_prepare (SwCache *self, const char *sql)
{
  sqlite3_stmt *statement = NULL;

  watch (self, sqlite3_prepare_v2 (self->database, sql, -1, &statement, NULL));

  return statement;
}

gboolean
sw_cache_step (SwCache *self, sqlite3_stmt *statement)
{
  if (statement != NULL && watch (self, sqlite3_step (statement)) == SQLITE_ROW)
    return TRUE;

  sqlite3_reset (statement);

  return FALSE;
}
