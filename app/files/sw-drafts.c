#include "config.h"

#include "files/sw-drafts.h"

#include "files/sw-store.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>

#define DELAY_MS 500
#define RETRY_MS 5000

/* The draft on disk. Workers share it, and it outlives them. */
typedef struct
{
  char *server; /* tells the worlds of one instance apart */
  char *id;
  SwDiskLock *lock;

  GMutex mutex;
  guint64 written; /* the number of the newest job that has run, so that no older one follows it */
} Draft;

struct _SwDrafts
{
  GObject parent_instance;

  SwServer *server;
  Draft *draft;
  SwJob *waiting;
  SwJob *writing;
  guint64 n_jobs;
  gboolean is_discarded;

  /* The draft that was loaded, until it is resumed */
  GPtrArray *edits;
  GHashTable *on_disk;

  gint64 resumed_time;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (SwDrafts, sw_drafts, G_TYPE_OBJECT)

static guint trouble_changed_signal;

static char *
dup_lock_name (const char *id)
{
  g_autofree char *folder = sw_store_dup_folder ();
  g_autofree char *name = g_uri_escape_string (id, NULL, FALSE);

  return g_strconcat (folder, G_DIR_SEPARATOR_S "draft-", name, ".lock", NULL);
}

/* Returns: whether the draft @id was free, and is ours now. */
static gboolean
claim (Draft *draft, const char *id)
{
  g_autofree char *filename = dup_lock_name (id);

  if (!g_file_test (filename, G_FILE_TEST_EXISTS))
    g_file_set_contents_full (filename, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);

  draft->lock = sw_disk_lock (filename, 0);
  draft->id = draft->lock != NULL ? g_strdup (id) : NULL;

  return draft->lock != NULL;
}

static void
release (Draft *draft)
{
  g_autofree char *filename = draft->id != NULL ? dup_lock_name (draft->id) : NULL;

  if (filename != NULL)
    sw_disk_remove (filename, NULL);
  g_clear_pointer (&draft->lock, sw_disk_unlock);
  g_clear_pointer (&draft->id, g_free);
}

static void
clear_draft (gpointer data)
{
  Draft *draft = data;

  g_free (draft->server);
  g_mutex_clear (&draft->mutex);
}

/* Writing */

typedef struct
{
  Draft *draft;
  guint64 number;
  GPtrArray *edits;
} Job;

static Job *
create_job (SwDrafts *self)
{
  const Job job = { g_atomic_rc_box_acquire (self->draft), ++self->n_jobs,
                    self->is_discarded ? sw_file_changes_new ()
                                       : sw_server_dup_changes (self->server) };

  return g_memdup2 (&job, sizeof job);
}

static void
free_job (Job *job)
{
  g_atomic_rc_box_release_full (job->draft, clear_draft);
  g_ptr_array_unref (job->edits);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, free_job)

static void
write_edits (SwStore *store, gpointer data)
{
  const Job *job = data;
  g_autofree char *new_id = g_uuid_string_random ();

  if (job->draft->id == NULL)
    claim (job->draft, new_id);

  sw_store_run (store, "DELETE FROM drafts WHERE draft = ?", "s", job->draft->id);
  for (guint i = 0; i < job->edits->len; i++)
    {
      const SwFileChange *edit = job->edits->pdata[i];

      sw_store_run (store, "INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?)", "sffibb", job->draft->id,
                    job->draft->server, edit->path, g_get_real_time () / G_USEC_PER_SEC,
                    edit->before, edit->after);
    }
}

static gboolean
run_job (Job *job, GError **error)
{
  Draft *draft = job->draft;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&draft->mutex);

  if (job->number < draft->written)
    return TRUE;

  draft->written = job->number;
  if (draft->id == NULL && job->edits->len == 0)
    return TRUE;
  if (!sw_store_transact (SW_STORE_WRITE, write_edits, job, NULL, error))
    return FALSE;
  if (job->edits->len == 0)
    release (draft);

  return TRUE;
}

static gpointer
write_draft (gpointer job, GCancellable *cancellable, GError **error)
{
  return run_job (job, error) ? job : NULL;
}

static void start_writing (gpointer user_data);

static void
on_written (gpointer owner, gpointer result, const GError *error)
{
  SwDrafts *self = owner;
  gboolean ok = result != NULL;
  gboolean had_trouble = self->trouble != NULL;

  g_free (self->trouble);
  self->trouble =
      ok ? NULL
         : g_strdup_printf (_ ("Unsaved changes would not outlast a crash. %s"), error->message);
  if (!ok && self->waiting == NULL)
    sw_job_poll (&self->waiting, RETRY_MS, start_writing, self);
  if (ok == had_trouble)
    g_signal_emit (self, trouble_changed_signal, 0);
}

static void
start_writing (gpointer user_data)
{
  SwDrafts *self = user_data;
  static const SwJobType type = { write_draft, (GDestroyNotify) free_job };

  sw_job_start (&self->writing, &type, create_job (self), on_written, self);
}

/* Further edits do not put the moment off, or steady typing would never be written. */
static void
schedule (SwDrafts *self)
{
  if (self->waiting == NULL)
    sw_job_put_off (&self->waiting, DELAY_MS, start_writing, self);
}

gboolean
sw_drafts_flush (SwDrafts *self, GError **error)
{
  g_autoptr (Job) job = create_job (self);
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);
  gboolean ok = run_job (job, error);

  sw_disk_set_forbidden (was_forbidden);
  sw_job_cancel (&self->waiting);

  return ok;
}

void
sw_drafts_discard (SwDrafts *self)
{
  self->is_discarded = TRUE;
  sw_drafts_flush (self, NULL);
}

/* Resuming */

static void
read_free_draft (SwStore *store, gpointer data)
{
  SwDrafts *self = data;
  g_autoptr (sqlite3_stmt) drafts = sw_store_query (
      store, "SELECT draft FROM drafts WHERE server = ? GROUP BY draft ORDER BY max (rowid) DESC",
      "f", self->draft->server);
  g_autoptr (sqlite3_stmt) edits = NULL;

  g_ptr_array_set_size (self->edits, 0);
  while (self->draft->id == NULL && sw_store_next (store, drafts))
    {
      g_autofree char *id = sw_store_dup_string (drafts, 0);

      claim (self->draft, id);
    }

  edits = sw_store_query (store, "SELECT path, base, edited, time FROM drafts WHERE draft = ?", "s",
                          self->draft->id);
  while (sw_store_next (store, edits))
    {
      g_autofree char *path = sw_store_dup_string (edits, 0);
      g_autoptr (GBytes) base = sw_store_dup_bytes (edits, 1);
      g_autoptr (GBytes) edited = sw_store_dup_bytes (edits, 2);

      sw_file_changes_add (self->edits, path, base, edited);
      self->resumed_time = sqlite3_column_int64 (edits, 3);
    }
}

SwDrafts *
sw_drafts_load (SwServer *server)
{
  SwDrafts *self = g_object_new (SW_TYPE_DRAFTS, NULL);
  const SwLayout *layout = sw_server_get_layout (server);
  g_autofree char *root = sw_disk_resolve (layout->root);

  self->server = g_object_ref (server);
  self->draft->server = g_strconcat (root, "/", layout->story, NULL);
  self->edits = sw_file_changes_new ();

  /* A draft that could not be read must not be written over. */
  if (!sw_store_transact (SW_STORE_READ, read_free_draft, self,
                          sw_history_get_notices (sw_server_get_history (server)), NULL))
    {
      release (self->draft);
      g_ptr_array_set_size (self->edits, 0);
    }
  self->on_disk = sw_file_changes_read (self->edits, layout);

  return self;
}

void
sw_drafts_follow (SwDrafts *self)
{
  g_autoptr (GPtrArray) edits = g_steal_pointer (&self->edits);
  g_autoptr (GHashTable) on_disk = g_steal_pointer (&self->on_disk);

  g_signal_connect_object (self->server, "changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->server, "notify", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->server, "saved", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);

  if (edits->len > 0)
    sw_server_resume (self->server, edits, on_disk, _ ("Bring Back Unsaved Changes"));
  if (sw_server_get_unsaved (self->server)->len == 0)
    self->resumed_time = 0;
}

gint64
sw_drafts_get_resumed_time (SwDrafts *self)
{
  return self->resumed_time;
}

const char *
sw_drafts_get_trouble (SwDrafts *self)
{
  return self->trouble;
}

static void
sw_drafts_finalize (GObject *object)
{
  SwDrafts *self = SW_DRAFTS (object);
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);

  sw_job_cancel (&self->writing);

  /* One that was never resumed stays as it is. */
  if (self->edits == NULL)
    sw_drafts_flush (self, NULL);
  release (self->draft);
  sw_disk_set_forbidden (was_forbidden);

  g_clear_pointer (&self->edits, g_ptr_array_unref);
  g_clear_pointer (&self->on_disk, g_hash_table_unref);
  g_atomic_rc_box_release_full (self->draft, clear_draft);
  g_clear_object (&self->server);
  g_free (self->trouble);

  G_OBJECT_CLASS (sw_drafts_parent_class)->finalize (object);
}

static void
sw_drafts_class_init (SwDraftsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_drafts_finalize;

  trouble_changed_signal = g_signal_new ("trouble-changed", SW_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_drafts_init (SwDrafts *self)
{
  self->draft = g_atomic_rc_box_new0 (Draft);
  g_mutex_init (&self->draft->mutex);
}

/* Other servers' drafts */

typedef struct
{
  char *prefix;
  GPtrArray *edits;
} Search;

static void
read_newest (SwStore *store, gpointer data)
{
  const Search *search = data;
  g_autoptr (sqlite3_stmt) query =
      sw_store_query (store,
                      "SELECT path, base, edited FROM drafts WHERE draft = (SELECT draft FROM "
                      "drafts WHERE substr (server, 1, length (?1)) = ?1 ORDER BY rowid DESC)",
                      "f", search->prefix);

  while (sw_store_next (store, query))
    {
      g_autofree char *path = sw_store_dup_string (query, 0);
      g_autoptr (GBytes) base = sw_store_dup_bytes (query, 1);
      g_autoptr (GBytes) edited = sw_store_dup_bytes (query, 2);

      sw_file_changes_add (search->edits, path, base, edited);
    }
}

static GPtrArray *
dup_newest (const char *folder, const char *rest)
{
  g_autofree char *real = sw_disk_resolve (folder);
  g_autofree char *prefix = g_strconcat (real, "/", rest, NULL);
  Search search = { prefix, sw_file_changes_new () };

  sw_store_transact (SW_STORE_READ, read_newest, &search, NULL, NULL);

  return search.edits;
}

GPtrArray *
sw_drafts_dup_newest (const SwLayout *layout)
{
  return dup_newest (layout->root, layout->story);
}

gboolean
sw_drafts_are_below (const char *folder)
{
  g_autoptr (GPtrArray) edits = dup_newest (folder, "");

  return edits->len > 0;
}
