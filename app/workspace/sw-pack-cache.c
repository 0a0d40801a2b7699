#include "workspace/sw-pack-cache.h"

#include "core/sw-locale.h"
#include "format/sw-pack.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define BUSY_TIMEOUT_MS 500

struct _SwPackCache
{
  char *filename;
  sqlite3 *database;
  gboolean is_damaged;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Rows expire, so that the archives of servers long gone do not pile up. */
static const char set_up[] = "PRAGMA synchronous = OFF;"
                             "PRAGMA auto_vacuum = FULL;"
                             "CREATE TABLE IF NOT EXISTS packs (filename TEXT PRIMARY KEY, stamp "
                             "TEXT, stored REAL, facts BLOB);"
                             "DELETE FROM packs WHERE stored < julianday () - 90;";

static int
watch (SwPackCache *self, int status)
{
  self->is_damaged |= status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;

  return status;
}

static void
open_database (SwPackCache *self)
{
  self->is_damaged = FALSE;
  if (sqlite3_open (self->filename, &self->database) != SQLITE_OK)
    return;

  sqlite3_busy_timeout (self->database, BUSY_TIMEOUT_MS);
  watch (self, sqlite3_exec (self->database, set_up, NULL, NULL, NULL));
}

static void
close_database (SwPackCache *self)
{
  sqlite3_close (self->database);
  if (self->is_damaged)
    g_unlink (self->filename);
}

SwPackCache *
sw_pack_cache_open (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "sagawright", NULL);
  SwPackCache *self = g_new0 (SwPackCache, 1);

  g_mkdir_with_parents (folder, 0700);
  self->filename = g_build_filename (folder, "catalog.sqlite", NULL);
  open_database (self);
  if (self->is_damaged)
    {
      close_database (self);
      open_database (self);
    }

  return self;
}

void
sw_pack_cache_free (SwPackCache *self)
{
  close_database (self);
  g_free (self->filename);
  g_free (self);
}

char *
sw_pack_cache_dup_stamp (const char *filename)
{
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::type,standard::size,etag::value", 0, NULL, NULL);
  const char *language = sw_locale_get_game_language ();

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;

  return g_strdup_printf ("%d %" G_GOFFSET_FORMAT " %s %s", SW_PACK_FORMAT,
                          g_file_info_get_size (info), g_file_info_get_etag (info),
                          language != NULL ? language : "");
}

static sqlite3_stmt *
prepare (SwPackCache *self, const char *sql, const char *filename, const char *stamp)
{
  sqlite3_stmt *statement = NULL;

  if (stamp == NULL ||
      watch (self, sqlite3_prepare_v2 (self->database, sql, -1, &statement, NULL)) != SQLITE_OK)
    return NULL;

  sqlite3_bind_text (statement, 1, filename, -1, SQLITE_STATIC);
  sqlite3_bind_text (statement, 2, stamp, -1, SQLITE_STATIC);

  return statement;
}

GVariant *
sw_pack_cache_lookup (SwPackCache *self, const char *filename, const char *stamp)
{
  g_autoptr (sqlite3_stmt) query =
      prepare (self, "SELECT facts FROM packs WHERE filename = ? AND stamp = ?", filename, stamp);
  g_autoptr (GBytes) bytes = NULL;
  const void *data;

  if (query == NULL || watch (self, sqlite3_step (query)) != SQLITE_ROW)
    return NULL;

  data = sqlite3_column_blob (query, 0);
  bytes = g_bytes_new (data, sqlite3_column_bytes (query, 0));

  return g_variant_ref_sink (g_variant_new_from_bytes (SW_PACK_TYPE, bytes, FALSE));
}

void
sw_pack_cache_store (SwPackCache *self, const char *filename, const char *stamp, GVariant *facts)
{
  g_autoptr (sqlite3_stmt) insert =
      prepare (self, "REPLACE INTO packs VALUES (?, ?, julianday (), ?)", filename, stamp);

  if (insert == NULL)
    return;

  sqlite3_bind_blob64 (insert, 3, g_variant_get_data (facts), g_variant_get_size (facts),
                       SQLITE_STATIC);
  watch (self, sqlite3_step (insert));
}
