#include "files/sw-watcher.h"

#include "files/sw-save.h"
#include "platform/sw-disk.h"

#include <string.h>

#define MIN_PAUSE_MS 1000
#define MAX_PAUSE_MS 10000

/* On a large or slow server, scanning takes no more than this share of the time. */
#define PAUSE_PER_SCAN 20

/* A file this fresh may be half written. */
#define SETTLING_NS (200 * G_GINT64_CONSTANT (1000000))

/* Some file systems count time so coarsely that a file this fresh can change and keep its stamp. */
#define COARSEST_TICK_NS (2 * G_GINT64_CONSTANT (1000000000))

struct _SwWatcher
{
  GObject parent_instance;

  SwServer *server;
  SwWatcherGate gate;
  gpointer gate_data;
  GHashTable *stamps; /* of the files that need not be read again; lent to a scan that runs */
  SwJob *scanning;
  SwJob *checking;
  gboolean has_met_save; /* since the scan that runs began */
  GSourceOnceFunc checked;
  gpointer checked_data;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (SwWatcher, sw_watcher, G_TYPE_OBJECT)

static guint absorbed_signal;
static guint trouble_changed_signal;

typedef struct
{
  SwSnapshot *saved;
  GHashTable *stamps;
  gint64 started;
  GPtrArray *unsaved; /* of SwFileChange, if only those are looked at */
  gboolean has_conflicts;

  GHashTable *found;
  GError *trouble;
} Scan;

static Scan *
create_scan (SwWatcher *self)
{
  Scan *scan = g_new0 (Scan, 1);

  scan->saved = sw_snapshot_ref (sw_server_get_saved_snapshot (self->server));
  scan->stamps = g_hash_table_ref (self->stamps);
  scan->started = g_get_monotonic_time ();
  scan->found = sw_document_table_new ();

  return scan;
}

static void
free_scan (Scan *scan)
{
  sw_snapshot_unref (scan->saved);
  g_hash_table_unref (scan->stamps);
  g_hash_table_unref (scan->found);
  g_clear_pointer (&scan->unsaved, g_ptr_array_unref);
  g_clear_error (&scan->trouble);
  g_free (scan);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scan, free_scan)

static gboolean
is_as_saved (const Scan *scan, const char *path, const char *filename)
{
  const SwDocument *known = sw_snapshot_lookup (scan->saved, path);
  g_autoptr (GBytes) bytes = sw_disk_read (filename, SW_JSON_MAX_SIZE, NULL);

  return known != NULL && sw_bytes_equal (bytes, known->bytes) &&
         (bytes != NULL || g_file_test (filename, G_FILE_TEST_IS_SYMLINK | G_FILE_TEST_EXISTS));
}

/* A stamp is kept only for a file that is as saved, so one that differs is found every time. */
static void
scan_file (Scan *scan, const char *path)
{
  g_autofree char *filename =
      g_strconcat (sw_snapshot_get_layout (scan->saved)->root, "/", path, NULL);
  const SwDiskStamp *known = g_hash_table_lookup (scan->stamps, path);
  SwDiskStamp stamp = sw_disk_get_stamp (filename);
  gint64 age = ABS (g_get_real_time () * 1000 - stamp.changed);

  if ((known != NULL && memcmp (known, &stamp, sizeof stamp) == 0) || age < SETTLING_NS)
    return;

  g_hash_table_remove (scan->stamps, path);
  if (!is_as_saved (scan, path, filename))
    g_hash_table_insert (scan->found, g_strdup (path), sw_document_load_if_there (path, filename));
  else if (age > COARSEST_TICK_NS)
    g_hash_table_insert (scan->stamps, g_strdup (path), g_memdup2 (&stamp, sizeof stamp));
}

/* Files that are missing with their whole mount, or that a broken-off save has left, are no news.
 */
static void
distrust (Scan *scan)
{
  const SwLayout *layout = sw_snapshot_get_layout (scan->saved);
  g_autoptr (SwHistory) history = sw_history_new (layout);
  gboolean was_saving = FALSE;

  if (g_hash_table_size (scan->found) > 0 &&
      (!sw_save_check_mounted (layout, &scan->trouble) ||
       !sw_save_recover (layout, history, &was_saving, &scan->trouble) || was_saving))
    g_hash_table_remove_all (scan->found);
}

static gpointer
scan_all (gpointer input, GCancellable *cancellable, GError **error)
{
  Scan *scan = input;
  g_autoptr (GPtrArray) paths = sw_snapshot_find_paths (sw_snapshot_get_layout (scan->saved));
  g_autoptr (GPtrArray) documents = sw_snapshot_list (scan->saved, "", "");

  for (guint i = 0; i < documents->len && !g_cancellable_is_cancelled (cancellable); i++)
    scan_file (scan, ((const SwDocument *) documents->pdata[i])->path);
  for (guint i = 0; i < paths->len; i++)
    if (sw_snapshot_lookup (scan->saved, paths->pdata[i]) == NULL)
      scan_file (scan, paths->pdata[i]);

  distrust (scan);

  return scan;
}

static void
report (SwWatcher *self, const Scan *scan)
{
  const char *trouble = scan->trouble != NULL ? scan->trouble->message : NULL;
  guint n_files = sw_server_absorb (self->server, scan->found);

  if (g_strcmp0 (trouble, self->trouble) != 0)
    {
      g_free (self->trouble);
      self->trouble = g_strdup (trouble);
      g_signal_emit (self, trouble_changed_signal, 0);
    }

  if (n_files > 0)
    g_signal_emit (self, absorbed_signal, 0, n_files);
}

/* A file in conflict that is as saved again would otherwise go unmentioned. */
static void
add_conflicts (SwWatcher *self, Scan *scan)
{
  g_autoptr (GPtrArray) conflicts = sw_server_dup_conflicts (self->server);

  for (guint i = 0; i < conflicts->len; i++)
    {
      const char *path = ((const SwFileChange *) conflicts->pdata[i])->path;

      if (g_hash_table_contains (scan->stamps, path))
        g_hash_table_insert (scan->found, g_strdup (path),
                             sw_document_ref (sw_snapshot_lookup (scan->saved, path)));
    }
}

static void start_scan (gpointer user_data);

static void
on_scanned (gpointer owner, gpointer result, const GError *error)
{
  Scan *scan = result;
  gint64 took_ms = (g_get_monotonic_time () - scan->started) / G_TIME_SPAN_MILLISECOND;
  SwWatcher *self = owner;

  sw_job_poll (&self->scanning, CLAMP (took_ms * PAUSE_PER_SCAN, MIN_PAUSE_MS, MAX_PAUSE_MS),
               start_scan, self);

  /* What the scan has read may be older than a save, or from one that was then taken back. */
  if (scan->saved == sw_server_get_saved_snapshot (self->server) && !self->has_met_save &&
      self->checking == NULL && (self->gate == NULL || self->gate (self->gate_data)))
    {
      add_conflicts (self, scan);
      report (self, scan);
    }
}

static void
start_scan (gpointer user_data)
{
  SwWatcher *self = user_data;
  static const SwJobType type = { scan_all, (GDestroyNotify) free_scan };

  self->has_met_save = sw_server_is_saving (self->server);
  sw_job_start (&self->scanning, &type, create_scan (self), on_scanned, self);
}

static void
note_save (SwWatcher *self)
{
  self->has_met_save = TRUE;
}

static gboolean
is_no_news (gpointer path, gpointer found, gpointer saved)
{
  return sw_document_equal (sw_snapshot_lookup (saved, path), found);
}

static gpointer
scan_unsaved (gpointer input, GCancellable *cancellable, GError **error)
{
  Scan *scan = input;

  g_hash_table_unref (scan->found);
  scan->found = sw_file_changes_read (scan->unsaved, sw_snapshot_get_layout (scan->saved));
  distrust (scan);

  /* A file that is as saved matters only in that it ends a conflict. */
  if (!scan->has_conflicts)
    g_hash_table_foreach_remove (scan->found, is_no_news, scan->saved);

  return scan;
}

static void
on_checked (gpointer owner, gpointer result, const GError *error)
{
  SwWatcher *self = owner;
  const Scan *scan = result;

  if (scan->saved != sw_server_get_saved_snapshot (self->server))
    {
      sw_watcher_check_unsaved (self, self->checked, self->checked_data);
      return;
    }

  report (self, scan);
  self->checked (self->checked_data);
}

void
sw_watcher_check_unsaved (SwWatcher *self, GSourceOnceFunc checked, gpointer user_data)
{
  static const SwJobType type = { scan_unsaved, (GDestroyNotify) free_scan };
  g_autoptr (GPtrArray) conflicts = sw_server_dup_conflicts (self->server);
  Scan *scan = create_scan (self);

  scan->has_conflicts = conflicts->len > 0;
  self->checked = checked;
  self->checked_data = user_data;
  scan->unsaved = sw_server_dup_changes (self->server);
  sw_job_start (&self->checking, &type, scan, on_checked, self);
}

const char *
sw_watcher_get_trouble (SwWatcher *self)
{
  return self->trouble;
}

static void
sw_watcher_finalize (GObject *object)
{
  SwWatcher *self = SW_WATCHER (object);

  sw_job_cancel (&self->scanning);
  sw_job_cancel (&self->checking);
  g_clear_object (&self->server);
  g_hash_table_unref (self->stamps);
  g_free (self->trouble);

  G_OBJECT_CLASS (sw_watcher_parent_class)->finalize (object);
}

static void
sw_watcher_class_init (SwWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_watcher_finalize;

  absorbed_signal = g_signal_new ("absorbed", SW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  trouble_changed_signal = g_signal_new ("trouble-changed", SW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_watcher_init (SwWatcher *self)
{
  self->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  sw_job_poll (&self->scanning, MIN_PAUSE_MS, start_scan, self);
}

SwWatcher *
sw_watcher_new (SwServer *server, SwWatcherGate gate, gpointer user_data)
{
  SwWatcher *self = g_object_new (SW_TYPE_WATCHER, NULL);

  self->server = g_object_ref (server);
  self->gate = gate;
  self->gate_data = user_data;
  g_signal_connect_object (server, "notify::saving", G_CALLBACK (note_save), self,
                           G_CONNECT_SWAPPED);

  return self;
}
