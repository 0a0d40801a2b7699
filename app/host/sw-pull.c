#include "config.h"

#include "host/sw-pull-private.h"

#include "files/sw-path.h"
#include "files/sw-save.h"
#include "files/sw-world-lock.h"
#include "format/sw-zip.h"
#include "host/sw-notes.h"
#include "host/sw-swap.h"

#include <glib/gi18n.h>

#define STAMPS_TYPE "(aaya(aytux))"
#define MAX_CONTENT_MIB 256
#define MAX_TOTAL_MIB 4096
#define MAX_OMISSIONS 10
#define MAX_LIKELY_READS 16

/* A host tells times in whole seconds, so a file that is read in the second in which it was written
 * can change again unseen. It is read at each pull until that second is surely over. */
#define BLUR_SECONDS 2

typedef struct
{
  guint64 size;
  guint32 modified;
  gint64 doubted_since; /* when it was first seen so, by our clock; 0 once it can be trusted */
} Stamp;

typedef struct
{
  SwPull *pull;
  SwHost *host;
  const char *root;
  const SwPullOptions *options;
  SwHistory *history;
  SwSurvey *survey;
  GStrv folders; /* of the last pull; NULL before the first */
  GHashTable *stamps;
  GHashTable *edited; /* the paths that differ from the record */
  GHashTable *found;  /* for sw_pull_merge() */
  gint64 listed;      /* by our clock */
  gint64 newest;      /* no later than the listing, by the host's */
  guint64 n_content_bytes;
  guint64 n_bytes;
} Pulling;

static void
clear_pulling (Pulling *self)
{
  g_clear_pointer (&self->history, sw_history_free);
  g_clear_pointer (&self->survey, sw_survey_free);
  g_strfreev (self->folders);
  g_hash_table_unref (self->stamps);
  g_hash_table_unref (self->edited);
  g_hash_table_unref (self->found);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pulling, clear_pulling)

/* Stamps */

static void
load_stamps (Pulling *self)
{
  g_autoptr (GVariant) note = sw_note_load (self->root, SW_NOTE_STAMPS, STAMPS_TYPE, NULL);
  g_autoptr (GVariantIter) files = NULL;
  const char *path;
  Stamp stamp;

  if (note == NULL)
    return;

  g_variant_get (note, "(^aaya(aytux))", &self->folders, &files);
  while (g_variant_iter_next (files, "(^&aytux)", &path, &stamp.size, &stamp.modified,
                              &stamp.doubted_since))
    if (sw_path_stays_inside (path))
      g_hash_table_insert (self->stamps, g_strdup (path), g_memdup2 (&stamp, sizeof stamp));
}

static gboolean
store_stamps (Pulling *self, GError **error)
{
  g_auto (GVariantBuilder) files = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(aytux)"));
  const GPtrArray *folders = self->survey->folders;
  GHashTableIter iter;
  const Stamp *stamp;
  gpointer path;

  /* So that they come up again. */
  for (guint i = 0; i < self->pull->conflicts->len; i++)
    g_hash_table_remove (self->stamps, ((SwFileChange *) self->pull->conflicts->pdata[i])->path);

  g_hash_table_iter_init (&iter, self->stamps);
  while (g_hash_table_iter_next (&iter, &path, (gpointer *) &stamp))
    g_variant_builder_add (&files, "(^aytux)", path, stamp->size, stamp->modified,
                           stamp->doubted_since);

  return sw_note_store (self->root, SW_NOTE_STAMPS,
                        g_variant_new ("(@aaya(aytux))",
                                       g_variant_new_bytestring_array (
                                           (const char *const *) folders->pdata, folders->len),
                                       &files),
                        error);
}

static const Stamp *
find_same_stamp (const Pulling *self, const char *path, const SwEntry *entry)
{
  const Stamp *stamp = g_hash_table_lookup (self->stamps, path);

  return stamp != NULL && stamp->size == entry->size && stamp->modified == entry->modified ? stamp
                                                                                           : NULL;
}

static void
set_stamp (Pulling *self, const char *path, const SwEntry *entry, SwFileUse use)
{
  const Stamp *old = find_same_stamp (self, path, entry);
  Stamp stamp = { entry->size, entry->modified,
                  old != NULL ? old->doubted_since : g_get_real_time () };

  if (use >= SW_USE_ASSET || (gint64) entry->modified + BLUR_SECONDS < self->newest ||
      self->listed - stamp.doubted_since > BLUR_SECONDS * G_TIME_SPAN_SECOND)
    stamp.doubted_since = 0;
  g_hash_table_insert (self->stamps, g_strdup (path), g_memdup2 (&stamp, sizeof stamp));
}

/* Fetching */

/* The game's own files are only read here, so the history does not keep them. A save's time is when
 * its player was last seen. */
static gboolean
put_file (Pulling *self, const char *path, GBytes *bytes, gint64 modified, GError **error)
{
  g_autofree char *filename = g_build_filename (self->root, path, NULL);
  g_autofree char *hidden = g_build_filename (self->root, ".sagawright-pull", NULL);
  g_autoptr (GBytes) old = sw_disk_read (filename, g_bytes_get_size (bytes), NULL);
  g_autoptr (GError) cause = NULL;

  if (sw_bytes_equal (old, bytes))
    return TRUE;

  g_ptr_array_add (self->pull->files, g_strdup (path));

  return (sw_disk_create (hidden, bytes, modified, &cause) &&
          sw_disk_make_parent (filename, SW_AUDIENCE_ALL, &cause) &&
          sw_disk_rename (hidden, filename, &cause)) ||
         sw_fail_writing (filename, cause, error);
}

static gboolean
is_merged (const Pulling *self, const char *path, SwFileUse use)
{
  return use == SW_USE_CONTENT || g_hash_table_contains (self->edited, path);
}

static gboolean
check_sizes (guint64 n_content_bytes, guint64 n_bytes, GError **error)
{
  if (n_content_bytes >> 20 < MAX_CONTENT_MIB && n_bytes >> 20 < MAX_TOTAL_MIB)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The host has more than Sagawright takes: over %u MiB of story and settings, or "
                  "%u MiB in all."),
               MAX_CONTENT_MIB, MAX_TOTAL_MIB);

  return FALSE;
}

static int
weigh (const SwEntry *entry)
{
  return 1 + (int) (MIN (entry->size, SW_ZIP_MAX_MEMBER_SIZE) / 1024);
}

double
sw_pull_progress_get_fraction (const SwPullProgress *self)
{
  int n_all = g_atomic_int_get (&self->n_all);

  return n_all > 0 ? (double) g_atomic_int_get (&self->n_done) / n_all : 0;
}

static gboolean
take_file (SwTask *task, gpointer data, GError **error)
{
  Pulling *self = data;
  SwFileUse use = sw_survey_judge (self->pull->layout, task->path);
  g_autoptr (GBytes) bytes = g_steal_pointer (&task->bytes);

  if (self->options->progress != NULL)
    g_atomic_int_add (&self->options->progress->n_done, weigh (&task->entry));
  if (bytes == NULL)
    {
      g_hash_table_insert (self->survey->omitted, g_strdup (task->path),
                           g_strdup (task->error->message));
      return TRUE;
    }

  self->n_bytes += g_bytes_get_size (bytes);
  self->n_content_bytes += use == SW_USE_CONTENT ? g_bytes_get_size (bytes) : 0;
  self->pull->has_new_assets |= use == SW_USE_ASSET;
  set_stamp (self, task->path, &task->entry, use);
  if (is_merged (self, task->path, use))
    g_hash_table_insert (self->found, g_strdup (task->path), g_steal_pointer (&bytes));

  return check_sizes (self->n_content_bytes, self->n_bytes, error) &&
         (bytes == NULL || put_file (self, task->path, bytes, task->entry.modified, error));
}

/* A JAR goes by the copy itself, so that a pull which was cut short need not fetch it again. */
static gboolean
is_due (const Pulling *self, const char *path, const SwEntry *entry, SwFileUse use)
{
  const Stamp *stamp = find_same_stamp (self, path, entry);
  g_autofree char *filename = g_build_filename (self->root, path, NULL);
  SwDiskStamp here = sw_disk_get_stamp (filename);

  if (use == SW_USE_ASSET && (guint64) here.size == entry->size &&
      here.modified / G_TIME_SPAN_SECOND / 1000 == entry->modified)
    return FALSE;

  return stamp == NULL || stamp->doubted_since != 0 || here.changed == 0 ||
         g_hash_table_contains (self->edited, path);
}

/* Adds a task for the file, if it needs one. */
static gboolean
plan_file (Pulling *self, const char *path, const SwEntry *entry, GPtrArray *tasks, GError **error)
{
  SwFileUse use = sw_survey_judge (self->pull->layout, path);
  SwTask *early = g_hash_table_lookup (self->survey->reads, path);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  if (use != SW_USE_NAME && use > self->options->last_use)
    return TRUE;

  if (use == SW_USE_NAME || !is_due (self, path, entry, use))
    {
      set_stamp (self, path, entry, use);
      return use != SW_USE_NAME || put_file (self, path, nothing, entry->modified, error);
    }

  /* It may have been read before it was listed, so only a file that has not changed will do. */
  if (early != NULL && early->bytes != NULL && find_same_stamp (self, path, entry) != NULL)
    {
      early->entry = *entry;
      return take_file (early, self, error);
    }

  sw_tasks_add (tasks, SW_TASK_READ, path)->entry = *entry;

  return TRUE;
}

static gboolean
fetch (Pulling *self, GError **error)
{
  g_autoptr (GPtrArray) tasks = sw_tasks_new ();
  SwPullProgress *progress = self->options->progress;
  guint64 n_content_kib = 0;
  guint64 n_kib = 0;
  GHashTableIter iter;
  const SwEntry *entry;
  gpointer path;

  g_hash_table_iter_init (&iter, self->survey->files);
  while (g_hash_table_iter_next (&iter, &path, (gpointer *) &entry))
    {
      self->newest = CLAMP (entry->modified, self->newest, self->listed / G_USEC_PER_SEC);
      if (!plan_file (self, path, entry, tasks, error))
        return FALSE;
    }

  for (guint i = 0; i < tasks->len; i++)
    {
      const SwTask *task = tasks->pdata[i];

      n_kib += weigh (&task->entry);
      if (sw_survey_judge (self->pull->layout, task->path) == SW_USE_CONTENT)
        n_content_kib += weigh (&task->entry);
    }
  if (!check_sizes (n_content_kib * 1024, n_kib * 1024, error))
    return FALSE;
  if (progress != NULL)
    g_atomic_int_set (&progress->n_all, progress->n_done + (int) n_kib);

  return sw_sftp_run_each (self->host->sftp, tasks, take_file, self, error);
}

/* What the host no longer has */

static void
note_if_gone (Pulling *self, const char *path)
{
  SwFileUse use = sw_survey_judge (self->pull->layout, path);
  g_autofree char *filename = g_build_filename (self->root, path, NULL);

  if (use == SW_USE_NONE || !sw_survey_lacks (self->survey, path))
    return;

  if (is_merged (self, path, use))
    g_hash_table_insert (self->found, g_strdup (path), NULL);
  else if (sw_disk_remove (filename, NULL))
    g_ptr_array_add (self->pull->files, g_strdup (path));
  g_hash_table_remove (self->stamps, path);
}

/* @known: what the record says that the host has */
static void
find_gone (Pulling *self, const GPtrArray *known)
{
  g_autofree gpointer *keys = g_hash_table_get_keys_as_array (self->stamps, NULL);
  g_auto (GStrv) stamped = g_strdupv ((GStrv) keys);

  for (guint i = 0; stamped[i] != NULL; i++)
    note_if_gone (self, stamped[i]);
  for (guint i = 0; i < known->len; i++)
    note_if_gone (self, known->pdata[i]);
}

static void
tell_of_omissions (Pulling *self)
{
  GHashTable *omitted = self->survey->omitted;
  g_autoptr (GList) paths = g_list_sort (g_hash_table_get_keys (omitted), (GCompareFunc) g_strcmp0);
  const SwLayout *layout = self->pull->layout;
  guint count = 0;

  for (const GList *l = paths; l != NULL; l = l->next)
    {
      g_autofree char *shown = sw_wire_dup_shown (l->data);

      self->pull->lacks_players |= sw_world_lock_guards (layout, l->data) ||
                                   g_str_has_prefix (layout->story, l->data) ||
                                   sw_path_is_in (l->data, layout->world, "players/");
      if (count++ < MAX_OMISSIONS)
        g_ptr_array_add (self->pull->notices,
                         g_strdup_printf (_ ("“%s” at the host is left out: %s."), shown,
                                          (const char *) g_hash_table_lookup (omitted, l->data)));
    }
}

/* The whole */

static gboolean
find_layout (Pulling *self, GError **error)
{
  g_autofree char *story = g_build_filename (self->root, "world", "dragonminez", NULL);

  if (self->survey->properties == NULL)
    sw_disk_create (story, NULL, 0, NULL);
  else if (!put_file (self, SW_SURVEY_PROPERTIES, self->survey->properties,
                      self->listed / G_USEC_PER_SEC, error))
    return FALSE;

  self->pull->layout = sw_layout_discover (self->root, error);
  if (self->pull->layout == NULL)
    return FALSE;

  self->history = sw_history_new (self->pull->layout);

  return sw_save_recover (self->pull->layout, self->history, NULL, error);
}

/* Returns: (transfer full) (nullable): the paths in the record. */
static GPtrArray *
read_record (Pulling *self, GError **error)
{
  g_autoptr (SwOrigin) origin = sw_origin_load (self->pull->layout, self->history, error);
  g_autoptr (GPtrArray) differences = origin != NULL ? sw_origin_compare (origin, error) : NULL;
  GPtrArray *known = differences != NULL ? sw_origin_list_paths (origin) : NULL;

  for (guint i = 0; known != NULL && i < differences->len; i++)
    g_hash_table_add (self->edited,
                      g_strdup (((const SwDifference *) differences->pdata[i])->change.path));

  /* Also a player whose repair was undone, or their next save would pass for a repair. */
  for (guint i = 0; known != NULL && i < known->len; i++)
    if (sw_world_lock_guards (self->pull->layout, known->pdata[i]))
      g_hash_table_add (self->edited, g_strdup (known->pdata[i]));

  return known;
}

static void
add_likely_read (const Pulling *self, GPtrArray *tasks, const char *path)
{
  const Stamp *stamp = g_hash_table_lookup (self->stamps, path);

  sw_tasks_add (tasks, SW_TASK_READ, path)->entry.size = stamp != NULL ? stamp->size : 0;
}

/* The folders of the last pull, and the edited files, which are read whatever their stamps say. */
static GPtrArray *
list_likely (const Pulling *self)
{
  g_autoptr (SwLayout) layout =
      self->folders != NULL ? sw_layout_discover (self->root, NULL) : NULL;
  g_autoptr (SwHistory) history = layout != NULL ? sw_history_new (layout) : NULL;
  g_autoptr (SwOrigin) origin = layout != NULL ? sw_origin_load (layout, history, NULL) : NULL;
  g_autoptr (GPtrArray) edits = origin != NULL ? sw_origin_compare (origin, NULL) : NULL;
  GPtrArray *tasks = sw_tasks_new ();

  add_likely_read (self, tasks, SW_SURVEY_PROPERTIES);
  for (guint i = 0; edits != NULL && i < MIN (edits->len, MAX_LIKELY_READS); i++)
    add_likely_read (self, tasks, ((const SwDifference *) edits->pdata[i])->change.path);
  for (guint i = 0; self->folders != NULL && self->folders[i] != NULL; i++)
    if (*self->folders[i] != '\0')
      sw_tasks_add (tasks, SW_TASK_LIST, self->folders[i]);

  return tasks;
}

static gboolean
run (Pulling *self, GError **error)
{
  g_autoptr (GPtrArray) likely = list_likely (self);
  g_autoptr (GPtrArray) known = NULL;

  self->listed = g_get_real_time ();
  self->survey = sw_survey_begin (self->host, likely, error);
  if (self->survey == NULL || !find_layout (self, error) ||
      !sw_survey_finish (self->survey, self->host, self->pull->layout, error) ||
      (known = read_record (self, error)) == NULL || !fetch (self, error))
    return FALSE;

  find_gone (self, known);
  tell_of_omissions (self);

  return sw_pull_merge (self->pull, self->history, self->found, self->options->winners,
                        self->folders == NULL, error) &&
         store_stamps (self, error);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

SwPull *
sw_pull (SwHost *host, const char *root, const SwPullOptions *options, GError **error)
{
  g_autoptr (SwPull) self = g_new0 (SwPull, 1);
  g_autoptr (SwDiskLock) lock = sw_notes_lock (root, error);
  g_auto (Pulling) pulling = { self, host, root, options };

  self->files = g_ptr_array_new_with_free_func (g_free);
  self->conflicts = sw_file_changes_new ();
  self->notices = g_ptr_array_new_with_free_func (g_free);
  pulling.stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  pulling.edited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  pulling.found =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  load_stamps (&pulling);
  if (lock == NULL || !sw_swap_recover (host, root, self->notices, error) || !run (&pulling, error))
    return NULL;

  g_ptr_array_sort (self->files, compare_paths);

  return g_steal_pointer (&self);
}

void
sw_pull_free (SwPull *self)
{
  g_clear_pointer (&self->layout, sw_layout_unref);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->conflicts);
  g_ptr_array_unref (self->notices);
  g_free (self);
}

/* The copy holds the console's and the database's passwords, so a new folder is private. */
gboolean
sw_pull_claim_folder (const SwLogin *login, const char *folder, GError **error)
{
  g_autoptr (SwLogin) earlier = sw_login_load (folder, NULL);
  g_autofree char *address = sw_login_dup_address (login);
  g_autofree char *earlier_address = earlier != NULL ? sw_login_dup_address (earlier) : NULL;
  g_autofree char *inside = g_build_filename (folder, "sagawright", NULL);
  g_autofree char *shown = g_filename_display_name (folder);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GError) cause = NULL;

  if (g_strcmp0 (address, earlier_address) != 0 && dir != NULL && g_dir_read_name (dir) != NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_EMPTY,
                   _ ("“%s” holds other files than a copy of this server. Choose an empty folder."),
                   shown);
      return FALSE;
    }

  if (!sw_disk_make_parent (inside, SW_AUDIENCE_OWNER, &cause))
    return sw_fail_writing (folder, cause, error);

  return sw_login_store (login, folder, error);
}
