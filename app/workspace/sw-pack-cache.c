#include "workspace/sw-pack-cache.h"

#include "core/sw-locale.h"
#include "format/sw-pack.h"

/* Rows expire, so that the archives of servers long gone do not pile up. */
static const char set_up[] = "PRAGMA auto_vacuum = FULL;"
                             "CREATE TABLE IF NOT EXISTS packs (filename TEXT PRIMARY KEY, stamp "
                             "TEXT, stored REAL, facts BLOB);"
                             "DELETE FROM packs WHERE stored < julianday () - 90;";

SwCache *
sw_pack_cache_open (void)
{
  return sw_cache_open ("catalog.sqlite", set_up);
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
prepare (SwCache *self, const char *sql, const char *filename, const char *stamp)
{
  sqlite3_stmt *statement = stamp != NULL ? sw_cache_prepare (self, sql) : NULL;

  if (statement == NULL)
    return NULL;

  sqlite3_bind_text (statement, 1, filename, -1, SQLITE_STATIC);
  sqlite3_bind_text (statement, 2, stamp, -1, SQLITE_STATIC);

  return statement;
}

GVariant *
sw_pack_cache_lookup (SwCache *self, const char *filename, const char *stamp)
{
  g_autoptr (sqlite3_stmt) query =
      prepare (self, "SELECT facts FROM packs WHERE filename = ? AND stamp = ?", filename, stamp);
  g_autoptr (GBytes) bytes = NULL;
  const void *data;

  if (!sw_cache_step (self, query))
    return NULL;

  data = sqlite3_column_blob (query, 0);
  bytes = g_bytes_new (data, sqlite3_column_bytes (query, 0));

  return g_variant_ref_sink (g_variant_new_from_bytes (SW_PACK_TYPE, bytes, FALSE));
}

void
sw_pack_cache_store (SwCache *self, const char *filename, const char *stamp, GVariant *facts)
{
  g_autoptr (sqlite3_stmt) insert =
      prepare (self, "REPLACE INTO packs VALUES (?, ?, julianday (), ?)", filename, stamp);

  if (insert == NULL)
    return;

  sqlite3_bind_blob64 (insert, 3, g_variant_get_data (facts), g_variant_get_size (facts),
                       SQLITE_STATIC);
  sw_cache_step (self, insert);
}
