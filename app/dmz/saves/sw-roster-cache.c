#include "dmz/saves/sw-roster-cache.h"

#include "files/sw-cache.h"

#include <string.h>

/* Part of the file's name. Raise it when a row's columns or their meaning change. */
#define FORMAT 1

typedef enum
{
  COLUMN_ROWID,
  COLUMN_UUID,
  COLUMN_STAMP,
  COLUMN_NAME,
  COLUMN_RACE,
  COLUMN_CLASS,
  COLUMN_STORE,
  COLUMN_STATS,
  COLUMN_TP,
  COLUMN_TICKS,
  COLUMN_QUESTS,
  COLUMN_ITEMS,
} Column;

struct _SwRosterCache
{
  SwCache *cache;
  GArray *outdated; /* of row ids */
};

static const char set_up[] =
    "PRAGMA page_size = 32768;"
    "CREATE TABLE IF NOT EXISTS players (uuid TEXT, stamp INTEGER, name TEXT, race TEXT, class "
    "TEXT, store INTEGER, stats BLOB, tp REAL, ticks INTEGER, quests TEXT, items TEXT);";

static const char *
get_text (sqlite3_stmt *query, Column column)
{
  return (const char *) sqlite3_column_text (query, column);
}

static gboolean
is_text (const char *text)
{
  return text == NULL || g_utf8_validate (text, -1, NULL);
}

static gboolean
read_row (sqlite3_stmt *query, SwRosterRow *row)
{
  *row = (SwRosterRow){
    .uuid = get_text (query, COLUMN_UUID),
    .stamp = sqlite3_column_int64 (query, COLUMN_STAMP),
    .name = get_text (query, COLUMN_NAME),
    .race = get_text (query, COLUMN_RACE),
    .class = get_text (query, COLUMN_CLASS),
    .store = sqlite3_column_int (query, COLUMN_STORE),
    .tp = sqlite3_column_double (query, COLUMN_TP),
    .ticks_played = sqlite3_column_int64 (query, COLUMN_TICKS),
    .quests = get_text (query, COLUMN_QUESTS),
    .items = get_text (query, COLUMN_ITEMS),
  };
  if (sqlite3_column_bytes (query, COLUMN_STATS) != sizeof row->stats)
    return FALSE;

  memcpy (row->stats, sqlite3_column_blob (query, COLUMN_STATS), sizeof row->stats);

  return row->uuid != NULL && row->quests != NULL && row->items != NULL &&
         row->store < SW_N_STORES && (row->race == NULL) == (row->class == NULL) &&
         is_text (row->name) && is_text (row->race) && is_text (row->class);
}

SwRosterCache *
sw_roster_cache_open (const SwLayout *layout, SwCachedRowFunc func, gpointer user_data)
{
  g_autofree char *world = sw_layout_dup_filename (layout, layout->world);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, world, -1);
  g_autofree char *name = g_strdup_printf ("players/%s-%d.sqlite", checksum, FORMAT);
  SwRosterCache *self = g_new0 (SwRosterCache, 1);
  g_autoptr (sqlite3_stmt) query = NULL;

  self->cache = sw_cache_open (name, set_up);
  self->outdated = g_array_new (FALSE, FALSE, sizeof (gint64));

  query = sw_cache_prepare (self->cache, "SELECT rowid, * FROM players");
  while (sw_cache_step (self->cache, query))
    {
      gint64 id = sqlite3_column_int64 (query, COLUMN_ROWID);
      SwRosterRow row;

      if (!read_row (query, &row) || !func (&row, user_data))
        g_array_append_val (self->outdated, id);
    }

  return self;
}

static void
insert_row (SwRosterCache *self, sqlite3_stmt *insert, const SwRosterRow *row)
{
  sqlite3_bind_text (insert, COLUMN_UUID, row->uuid, -1, SQLITE_STATIC);
  sqlite3_bind_int64 (insert, COLUMN_STAMP, (gint64) row->stamp);
  sqlite3_bind_text (insert, COLUMN_NAME, row->name, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, COLUMN_RACE, row->race, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, COLUMN_CLASS, row->class, -1, SQLITE_STATIC);
  sqlite3_bind_int (insert, COLUMN_STORE, row->store);
  sqlite3_bind_blob (insert, COLUMN_STATS, row->stats, sizeof row->stats, SQLITE_STATIC);
  sqlite3_bind_double (insert, COLUMN_TP, row->tp);
  sqlite3_bind_int64 (insert, COLUMN_TICKS, row->ticks_played);
  sqlite3_bind_text (insert, COLUMN_QUESTS, row->quests, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, COLUMN_ITEMS, row->items, -1, SQLITE_STATIC);
  sw_cache_step (self->cache, insert);
}

static void
write_rows (SwRosterCache *self, const SwRosterRow *rows, guint n_rows, gboolean all)
{
  g_autoptr (sqlite3_stmt) delete =
      sw_cache_prepare (self->cache, "DELETE FROM players WHERE rowid = ?");
  g_autoptr (sqlite3_stmt) insert = sw_cache_prepare (
      self->cache, "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");

  if (delete == NULL || insert == NULL)
    return;

  for (guint i = 0; !all && i < self->outdated->len; i++)
    {
      sqlite3_bind_int64 (delete, 1, g_array_index (self->outdated, gint64, i));
      sw_cache_step (self->cache, delete);
    }

  /* What is wrong with a save is told in the language of the day, so it is not kept. */
  for (guint i = 0; i < n_rows; i++)
    if ((all || rows[i].is_fresh) && rows[i].damage == NULL)
      insert_row (self, insert, &rows[i]);
}

void
sw_roster_cache_update (SwRosterCache *self, const SwRosterRow *rows, guint n_rows)
{
  gboolean was_damaged = sw_cache_renew_if_damaged (self->cache);

  if (!sw_cache_execute (self->cache, "BEGIN IMMEDIATE"))
    return;

  write_rows (self, rows, n_rows, was_damaged);
  sw_cache_execute (self->cache, "COMMIT");
}

void
sw_roster_cache_free (SwRosterCache *self)
{
  sw_cache_free (self->cache);
  g_array_unref (self->outdated);
  g_free (self);
}
