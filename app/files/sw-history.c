#include "config.h"

#include "files/sw-history.h"

#include "files/sw-store.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <string.h>

/* Files go by their whole names, so it is one history whichever part of a server was opened. */
#define IN_SERVER "filename >= ?1 AND filename < ?2"

struct _SwHistory
{
  char *root;      /* without links, and ending in '/' */
  char *past_root; /* the first name that sorts after all those below @root */
  GPtrArray *notices;
  GPtrArray *parent_notices; /* of a fork */
};

/* The arguments and results of one transaction. */
typedef struct
{
  const SwHistory *history;
  gint64 id;
  SwSpan span;
  const char *label;
  const GPtrArray *changes;
  GPtrArray *found;
  gboolean is_garbled;
  const SwHistory *elsewhere;
} Request;

static void
free_file_change (gpointer data)
{
  SwFileChange *change = data;

  g_free (change->path);
  g_clear_pointer (&change->before, g_bytes_unref);
  g_clear_pointer (&change->after, g_bytes_unref);
  g_free (change);
}

GPtrArray *
sw_file_changes_new (void)
{
  return g_ptr_array_new_with_free_func (free_file_change);
}

void
sw_file_changes_add (GPtrArray *changes, const char *path, GBytes *before, GBytes *after)
{
  const SwFileChange change = { g_strdup (path), before != NULL ? g_bytes_ref (before) : NULL,
                                after != NULL ? g_bytes_ref (after) : NULL };

  g_ptr_array_add (changes, g_memdup2 (&change, sizeof change));
}

gboolean
sw_file_changes_have (const GPtrArray *changes, const char *path)
{
  for (guint i = 0; i < changes->len; i++)
    if (g_str_equal (((const SwFileChange *) changes->pdata[i])->path, path))
      return TRUE;

  return FALSE;
}

gboolean
sw_bytes_equal (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

static SwHistory *
create (const char *root)
{
  SwHistory *self = g_new0 (SwHistory, 1);

  self->root = g_build_filename (root, "/", NULL);
  self->past_root = g_strdup (self->root);
  self->past_root[strlen (self->root) - 1]++;
  self->notices = g_ptr_array_new_with_free_func (g_free);

  return self;
}

SwHistory *
sw_history_new (const SwLayout *layout)
{
  g_autofree char *root = sw_disk_resolve (layout->root);

  return create (root);
}

SwHistory *
sw_history_fork (SwHistory *self)
{
  SwHistory *fork = create (self->root);

  fork->parent_notices = g_ptr_array_ref (self->notices);

  return fork;
}

void
sw_history_free (SwHistory *self)
{
  while (self->parent_notices != NULL && self->notices->len > 0)
    g_ptr_array_add (self->parent_notices, g_ptr_array_steal_index (self->notices, 0));

  g_clear_pointer (&self->parent_notices, g_ptr_array_unref);
  g_free (self->root);
  g_free (self->past_root);
  g_ptr_array_unref (self->notices);
  g_free (self);
}

GPtrArray *
sw_history_get_notices (SwHistory *self)
{
  return self->notices;
}

static char *
dup_path (const SwHistory *self, sqlite3_stmt *query, int column)
{
  g_autofree char *filename = sw_store_dup_string (query, column);

  return g_strdup (filename + MIN (strlen (self->root), strlen (filename)));
}

/* Reading */

static void
free_past_save (gpointer data)
{
  SwPastSave *save = data;

  g_free (save->label);
  g_ptr_array_unref (save->paths);
  g_free (save);
}

static void
read_saves (SwStore *store, gpointer data)
{
  const Request *request = data;
  const SwHistory *self = request->history;
  g_autoptr (sqlite3_stmt) query =
      sw_store_query (store,
                      "SELECT id, time, label, filename FROM saves JOIN files ON save = id "
                      "WHERE is_done AND " IN_SERVER " ORDER BY id DESC, filename",
                      "ff", self->root, self->past_root);
  SwPastSave *save = NULL;

  g_ptr_array_set_size (request->found, 0);
  while (sw_store_next (store, query))
    {
      if (save == NULL || save->id != sqlite3_column_int64 (query, 0))
        {
          g_autofree char *label = sw_store_dup_string (query, 2);

          save = g_new (SwPastSave, 1);
          *save = (SwPastSave){ sqlite3_column_int64 (query, 0), sqlite3_column_int64 (query, 1),
                                g_utf8_make_valid (label, -1),
                                g_ptr_array_new_with_free_func (g_free) };
          g_ptr_array_add (request->found, save);
        }
      g_ptr_array_add (save->paths, dup_path (self, query, 3));
    }
}

GPtrArray *
sw_history_list (SwHistory *self, GError **error)
{
  g_autoptr (GPtrArray) saves = g_ptr_array_new_with_free_func (free_past_save);

  return sw_store_transact (SW_STORE_READ, read_saves, &(Request){ self, .found = saves },
                            self->notices, error)
             ? g_steal_pointer (&saves)
             : NULL;
}

/* SQLite keeps no checksums, and these bytes may be written over an owner's file. */
static GBytes *
read_contents (SwStore *store, Request *request, sqlite3_stmt *files, int column)
{
  const char *sum = (const char *) sqlite3_column_text (files, column);
  g_autoptr (sqlite3_stmt) query = NULL;
  g_autofree char *actual_sum = NULL;
  GBytes *bytes = NULL;

  if (sum == NULL)
    return NULL;

  query = sw_store_query (store, "SELECT bytes FROM contents WHERE sha256 = ?", "s", sum);
  if (sw_store_next (store, query) && (bytes = sw_store_dup_bytes (query, 0)) != NULL)
    actual_sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  request->is_garbled |= g_strcmp0 (sum, actual_sum) != 0;

  return bytes;
}

static void
read_changes (SwStore *store, gpointer data)
{
  Request *request = data;
  const SwHistory *self = request->history;
  g_autoptr (sqlite3_stmt) query = sw_store_query (
      store,
      "SELECT filename, oldest.before, newest.after FROM "
      "  (SELECT filename, min (save) AS first, max (save) AS last FROM files "
      "   WHERE " IN_SERVER " AND save BETWEEN ?3 AND ?4 GROUP BY filename) "
      "JOIN files AS oldest USING (filename) JOIN files AS newest USING (filename) "
      "WHERE oldest.save = first AND newest.save = last "
      "  AND EXISTS (SELECT 1 FROM files WHERE save = ?3 AND " IN_SERVER ") ORDER BY filename",
      "ffii", self->root, self->past_root, request->id,
      request->span == SW_SPAN_ONE ? request->id : G_MAXINT64);

  g_ptr_array_set_size (request->found, 0);
  request->is_garbled = FALSE;
  while (sw_store_next (store, query))
    {
      g_autofree char *path = dup_path (self, query, 0);
      g_autoptr (GBytes) before = read_contents (store, request, query, 1);
      g_autoptr (GBytes) after = read_contents (store, request, query, 2);

      sw_file_changes_add (request->found, path, before, after);
    }
}

GPtrArray *
sw_history_load (SwHistory *self, gint64 id, SwSpan span, GError **error)
{
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);
  Request request = { self, id, span, .found = changes };

  if (!sw_store_transact (SW_STORE_READ, read_changes, &request, self->notices, error))
    return NULL;

  if (changes->len == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This server’s history has no save %s."), number);
  else if (request.is_garbled)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The history’s copy of save %s is damaged."), number);
  else
    return g_steal_pointer (&changes);

  return NULL;
}

/* Exports */

static void
read_exported (SwStore *store, gpointer data)
{
  Request *request = data;
  g_autoptr (sqlite3_stmt) query = sw_store_query (store, "SELECT save FROM exports WHERE root = ?",
                                                   "f", request->history->root);

  request->id = sw_store_next (store, query) ? sqlite3_column_int64 (query, 0) : 0;
}

gint64
sw_history_get_exported (SwHistory *self)
{
  Request request = { self };

  sw_store_transact (SW_STORE_READ, read_exported, &request, self->notices, NULL);

  return request.id;
}

/* Moving */

static void
move_files (SwStore *store, gpointer data)
{
  static const char *const columns[][2] = {
    { "files", "filename" }, { "saves", "root" }, { "exports", "root" }, { "drafts", "server" }
  };
  const Request *request = data;
  const SwHistory *old = request->elsewhere;

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      const char *column = columns[i][1];
      g_autofree char *sql = g_strdup_printf (
          "UPDATE OR REPLACE %s SET %s = CAST (?3 || substr (%s, length (?1) + 1) AS BLOB) "
          "WHERE %s >= ?1 AND %s < ?2",
          columns[i][0], column, column, column, column);

      sw_store_run (store, sql, "fff", old->root, old->past_root, request->history->root);
    }
}

gboolean
sw_history_move_from (SwHistory *self, const char *old_root, GError **error)
{
  g_autoptr (SwHistory) old = create (old_root);

  return sw_store_transact (SW_STORE_WRITE, move_files, &(Request){ self, .elsewhere = old },
                            self->notices, error);
}

/* The journal */

/* Returns: (transfer full) (nullable): the key of @bytes. */
static char *
write_contents (SwStore *store, GBytes *bytes)
{
  char *sum = bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;

  if (sum != NULL)
    sw_store_run (store, "INSERT OR IGNORE INTO contents VALUES (?, ?, ?)", "sib", sum,
                  (gint64) g_bytes_get_size (bytes), bytes);

  return sum;
}

static void
write_save (SwStore *store, gpointer data)
{
  Request *request = data;

  sw_store_run (store, "INSERT INTO saves VALUES (NULL, ?, ?, ?, 0)", "fis", request->history->root,
                g_get_real_time () / G_USEC_PER_SEC, request->label);
  request->id = sw_store_get_last_id (store);

  for (guint i = 0; i < request->changes->len; i++)
    {
      const SwFileChange *change = request->changes->pdata[i];
      g_autofree char *filename = g_strconcat (request->history->root, change->path, NULL);
      g_autofree char *before = write_contents (store, change->before);
      g_autofree char *after = write_contents (store, change->after);

      sw_store_run (store, "INSERT INTO files VALUES (?, ?, ?, ?)", "ifss", request->id, filename,
                    before, after);
    }
}

gint64
sw_history_begin (SwHistory *self, const char *label, const GPtrArray *changes, GError **error)
{
  Request request = { self, .label = label, .changes = changes };

  return sw_store_transact (SW_STORE_WRITE, write_save, &request, self->notices, error) ? request.id
                                                                                        : 0;
}

static void
sweep (SwStore *store)
{
  sw_store_run (store, "DELETE FROM files WHERE save NOT IN (SELECT id FROM saves)", "");
  sw_store_run (store,
                "DELETE FROM contents WHERE sha256 NOT IN "
                "(SELECT before FROM files WHERE before NOTNULL "
                " UNION ALL SELECT after FROM files WHERE after NOTNULL)",
                "");
}

/* Contents are shared, so each counts against the newest save that needs it. */
static void
prune (SwStore *store, const Request *request)
{
  sw_store_run (store,
                "DELETE FROM saves WHERE id IN (SELECT id FROM saves WHERE root = ? AND is_done "
                "ORDER BY id DESC LIMIT -1 OFFSET ?)",
                "fi", request->history->root, (gint64) SW_HISTORY_MAX_SAVES);
  sw_store_run (
      store,
      "WITH uses (save, sha256) AS "
      "  (SELECT save, before FROM files UNION ALL SELECT save, after FROM files), "
      "costs (save, size) AS "
      "  (SELECT max (save), size FROM uses JOIN contents USING (sha256) GROUP BY sha256), "
      "totals (save, size) AS "
      "  (SELECT save, sum (size) OVER (ORDER BY save DESC) FROM costs) "
      "DELETE FROM saves WHERE is_done AND id < ?1 AND "
      "  id <= (SELECT max (save) FROM totals WHERE size > ?2)",
      "ii", request->id, (gint64) SW_HISTORY_MAX_MIB << 20);
  sweep (store);
}

static void
rename_save (SwStore *store, gpointer data)
{
  const Request *request = data;

  sw_store_run (store, "UPDATE saves SET label = ? WHERE id = ?", "si", request->label,
                request->id);
}

gboolean
sw_history_rename (SwHistory *self, gint64 id, const char *label, GError **error)
{
  return sw_store_transact (SW_STORE_WRITE, rename_save, &(Request){ self, id, .label = label },
                            self->notices, error);
}

static void
end_save (SwStore *store, gpointer data)
{
  const Request *request = data;

  sw_store_run (store, "UPDATE saves SET is_done = 1 WHERE id = ?", "i", request->id);
  prune (store, request);
}

gboolean
sw_history_end (SwHistory *self, gint64 id, GError **error)
{
  return sw_store_transact (SW_STORE_WRITE, end_save, &(Request){ self, id }, self->notices, error);
}

static void
drop_save (SwStore *store, gpointer data)
{
  sw_store_run (store, "DELETE FROM saves WHERE id = ?", "i", ((const Request *) data)->id);
  sweep (store);
}

gboolean
sw_history_drop (SwHistory *self, gint64 id, GError **error)
{
  return sw_store_transact (SW_STORE_WRITE, drop_save, &(Request){ self, id }, self->notices,
                            error);
}

/* One that reaches beyond what is open here waits for the whole server to be opened. */
static void
read_unfinished (SwStore *store, gpointer data)
{
  Request *request = data;
  g_autoptr (sqlite3_stmt) query = sw_store_query (
      store,
      "SELECT id FROM saves WHERE NOT is_done AND NOT EXISTS "
      "(SELECT 1 FROM files WHERE save = id AND NOT (" IN_SERVER ")) ORDER BY id DESC",
      "ff", request->history->root, request->history->past_root);

  request->id = sw_store_next (store, query) ? sqlite3_column_int64 (query, 0) : 0;
}

gboolean
sw_history_find_unfinished (SwHistory *self, gint64 *id, GError **error)
{
  Request request = { self };
  gboolean ok = sw_store_transact (SW_STORE_READ, read_unfinished, &request, self->notices, error);

  *id = ok ? request.id : 0;

  return ok;
}
