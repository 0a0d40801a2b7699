/* A shelf holds a place for each copy, named by its digest: the files in files/, and beside them
 * a record of where they came from and how they were at first. */

#include "config.h"

#include "files/sw-working-copy.h"

#include "files/sw-drafts.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <string.h>

#define RECORD_VERSION 1
#define COPY "Copy"
#define OMITTED "Omitted"
#define UNFINISHED_PREFIX "unpacking-"
#define NAME_LENGTH 20
#define NANOSECONDS 1000000000

static const guint days_kept[] = { [SW_ACCESS_WRITE] = 30, [SW_ACCESS_READ] = 2 };

static char *
dup_shelf (SwAccess access)
{
  return g_build_filename (access == SW_ACCESS_WRITE ? g_get_user_data_dir ()
                                                     : g_get_user_cache_dir (),
                           "sagawright", "archives", NULL);
}

void
sw_delete_folder (GFile *folder)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,standard::type", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, NULL) &&
         info != NULL)
    {
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
        sw_delete_folder (child);
      else
        g_file_delete (child, NULL, NULL);
    }

  g_file_delete (folder, NULL, NULL);
}

static void
delete_place (const char *place)
{
  g_autoptr (GFile) folder = g_file_new_for_path (place);

  sw_delete_folder (folder);
}

/* Telling whether files have changed, without reading them */

static char *
dup_stamp (const char *filename)
{
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, "standard::size,etag::value,unix::inode,time::changed,time::changed-usec", 0, NULL,
      NULL);

  if (info == NULL)
    return NULL;

  return g_strdup_printf (
      "%" G_GOFFSET_FORMAT " %s %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT ".%u",
      g_file_info_get_size (info), g_file_info_get_etag (info),
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE),
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_CHANGED),
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_CHANGED_USEC));
}

typedef struct
{
  const char *place;
  guint64 sum;
} Survey;

static void
survey_file (const char *path, gpointer data)
{
  Survey *survey = data;
  g_autofree char *filename = g_build_filename (survey->place, path, NULL);
  SwDiskStamp stamp = sw_disk_get_stamp (filename);
  g_autofree char *line =
      g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT ".%" G_GINT64_FORMAT, path,
                       stamp.size, stamp.modified / NANOSECONDS, stamp.modified % NANOSECONDS);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, line, -1);

  survey->sum += g_ascii_strtoull (digest + 16, NULL, 16);
}

/* Returns: a number that changes with any file's name, size or time. */
static guint64
survey_files (const char *place)
{
  Survey survey = { place };

  sw_disk_walk (place, "files/", survey_file, &survey);

  return survey.sum;
}

/* Records */

/* Returns: (transfer full): an empty record if it is lost, damaged or of a later version. */
static GKeyFile *
load_record (const char *place)
{
  g_autofree char *filename = g_build_filename (place, "record.ini", NULL);
  g_autoptr (GKeyFile) record = g_key_file_new ();

  if (g_key_file_load_from_file (record, filename, G_KEY_FILE_NONE, NULL) &&
      g_key_file_get_integer (record, COPY, "Version", NULL) == RECORD_VERSION)
    return g_steal_pointer (&record);

  return g_key_file_new ();
}

static void
write_record (GKeyFile *record, const char *place)
{
  g_autofree char *filename = g_build_filename (place, "record.ini", NULL);

  if (g_key_file_has_key (record, COPY, "Version", NULL))
    g_key_file_save_to_file (record, filename, NULL);
}

static void
save_record (GKeyFile *record, const char *place, const char *archive, const char *stamp)
{
  g_autofree char *shown = g_filename_display_name (archive);

  g_key_file_set_string (record, COPY, "Archive", shown);
  g_key_file_set_string (record, COPY, "Stamp", stamp);
  g_key_file_set_int64 (record, COPY, "Opened", g_get_real_time ());
  g_key_file_remove_key (record, COPY, "Settled", NULL);
  write_record (record, place);
}

static GKeyFile *
create_record (const char *place, GHashTable *omissions)
{
  GKeyFile *record = g_key_file_new ();
  GHashTableIter iter;
  gpointer path;
  gpointer omission;

  g_key_file_set_integer (record, COPY, "Version", RECORD_VERSION);
  g_key_file_set_uint64 (record, COPY, "Survey", survey_files (place));

  g_hash_table_iter_init (&iter, omissions);
  while (g_hash_table_iter_next (&iter, &path, &omission))
    {
      g_autofree char *key = g_uri_escape_string (path, "/", FALSE);

      g_key_file_set_integer (record, OMITTED, key, GPOINTER_TO_INT (omission));
    }

  return record;
}

static GHashTable *
read_omissions (GKeyFile *record)
{
  GHashTable *omissions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) keys = g_key_file_get_keys (record, OMITTED, NULL, NULL);

  for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      char *path = g_uri_unescape_string (keys[i], NULL);
      int omission = g_key_file_get_integer (record, OMITTED, keys[i], NULL);

      if (path != NULL)
        g_hash_table_insert (omissions, path, GINT_TO_POINTER (omission));
    }

  return omissions;
}

static gboolean
is_edited (GKeyFile *record, const char *place)
{
  return !g_key_file_has_key (record, COPY, "Survey", NULL) ||
         g_key_file_get_uint64 (record, COPY, "Survey", NULL) != survey_files (place);
}

/* Shelves */

static gboolean
is_expired (GKeyFile *record, const char *place, SwAccess shelf)
{
  gint64 oldest = g_get_real_time () - days_kept[shelf] * G_TIME_SPAN_DAY;

  if (g_str_has_prefix (strrchr (place, G_DIR_SEPARATOR) + 1, UNFINISHED_PREFIX))
    return sw_disk_get_stamp (place).modified / 1000 < oldest;

  return g_key_file_get_int64 (record, COPY, "Opened", NULL) < oldest &&
         !is_edited (record, place) && !sw_drafts_are_below (place);
}

/* Clears out what has expired on the way.
 * Returns: (nullable): the name of the place that was last opened for a file with @stamp. */
static char *
search_shelf (SwAccess access, const char *stamp)
{
  g_autofree char *shelf = dup_shelf (access);
  g_autoptr (GDir) dir = g_dir_open (shelf, 0, NULL);
  char *found = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *place = g_build_filename (shelf, name, NULL);
      g_autoptr (GKeyFile) record = load_record (place);
      g_autofree char *recorded = g_key_file_get_string (record, COPY, "Stamp", NULL);

      if (found == NULL && g_strcmp0 (recorded, stamp) == 0 &&
          !g_str_has_prefix (name, UNFINISHED_PREFIX))
        found = g_strdup (name);
      else if (is_expired (record, place, access))
        delete_place (place);
    }

  return found;
}

/* A copy that may have been written to comes first, also for reading. */
static char *
find_place (const char *name, SwAccess access)
{
  for (SwAccess each = SW_ACCESS_WRITE; name != NULL && each <= access; each++)
    {
      g_autofree char *shelf = dup_shelf (each);
      g_autofree char *files = g_build_filename (shelf, name, "files", NULL);

      if (g_file_test (files, G_FILE_TEST_IS_DIR))
        return g_path_get_dirname (files);
    }

  return NULL;
}

static gpointer
fail_writing (const GError *cause, GError **error)
{
  g_set_error (error, cause->domain, cause->code, _ ("Its working copy cannot be written: %s."),
               cause->message);

  return NULL;
}

/* A place appears whole or not at all, and renaming cannot replace one that is there. */
static char *
unpack (const char *archive, SwAccess access, GCancellable *cancellable, GError **error)
{
  g_autofree char *shelf = dup_shelf (access);
  g_autofree char *unfinished = g_build_filename (shelf, UNFINISHED_PREFIX "XXXXXX", NULL);
  g_autoptr (GHashTable) omissions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *files = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GError) cause = NULL;
  char *place = NULL;

  if (!sw_disk_create_scratch_folder (unfinished, &cause))
    return fail_writing (cause, error);

  files = g_build_filename (unfinished, "files", NULL);
  sw_disk_create (files, NULL, 0, NULL);
  name = sw_unpack (archive, files, omissions, cancellable, error);
  if (name != NULL)
    {
      g_autoptr (GKeyFile) record = create_record (unfinished, omissions);
      g_autofree char *target = g_strdup_printf ("%s/%.*s", shelf, NAME_LENGTH, name);

      name[NAME_LENGTH] = '\0';
      save_record (record, unfinished, archive, "");
      place = find_place (name, access);
      if (place == NULL && !sw_disk_rename (unfinished, target, &cause) &&
          cause->code != G_IO_ERROR_NOT_EMPTY)
        fail_writing (cause, error);
      else if (place == NULL)
        place = g_steal_pointer (&target);
    }

  delete_place (unfinished);

  return place;
}

SwWorkingCopy *
sw_working_copy_open (const char *archive,
                      SwAccess access,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autofree char *found = dup_stamp (archive);
  const char *stamp = found != NULL ? found : "none";
  g_autofree char *kept = search_shelf (SW_ACCESS_WRITE, stamp);
  g_autofree char *cached = search_shelf (SW_ACCESS_READ, stamp);
  g_autofree char *place = find_place (kept != NULL ? kept : cached, access);
  g_autoptr (GKeyFile) record = NULL;
  SwWorkingCopy *self;

  if (place == NULL)
    place = unpack (archive, access, cancellable, error);
  if (place == NULL)
    return NULL;

  record = load_record (place);
  save_record (record, place, archive, stamp);

  self = g_new0 (SwWorkingCopy, 1);
  self->folder = g_build_filename (place, "files", NULL);
  self->omissions = read_omissions (record);
  self->is_edited = is_edited (record, place);

  return self;
}

void
sw_working_copy_free (SwWorkingCopy *self)
{
  g_free (self->folder);
  g_hash_table_unref (self->omissions);
  g_free (self);
}

/* Edits that a newer backup may lack */

typedef struct
{
  char *folder;
  gint64 opened;
} Unsettled;

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 one = ((const Unsettled *) a)->opened;
  gint64 other = ((const Unsettled *) b)->opened;

  return (one < other) - (one > other);
}

GStrv
sw_working_copy_list_unsettled (void)
{
  g_autofree char *shelf = dup_shelf (SW_ACCESS_WRITE);
  g_autoptr (GDir) dir = g_dir_open (shelf, 0, NULL);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Unsettled));
  const char *name;
  GStrv folders;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *place = g_build_filename (shelf, name, NULL);
      g_autoptr (GKeyFile) record = load_record (place);

      if (!g_str_has_prefix (name, UNFINISHED_PREFIX) &&
          !g_key_file_has_key (record, COPY, "Settled", NULL))
        g_array_append_vals (found,
                             &(Unsettled){ g_build_filename (place, "files", NULL),
                                           g_key_file_get_int64 (record, COPY, "Opened", NULL) },
                             1);
    }

  g_array_sort (found, compare_newest_first);
  folders = g_new0 (char *, found->len + 1);
  for (guint i = 0; i < found->len; i++)
    folders[i] = g_array_index (found, Unsettled, i).folder;

  return folders;
}

gboolean
sw_working_copy_is_edited (const char *folder)
{
  g_autofree char *place = g_path_get_dirname (folder);
  g_autoptr (GKeyFile) record = load_record (place);

  return is_edited (record, place);
}

void
sw_working_copy_settle (const char *folder)
{
  g_autofree char *place = g_path_get_dirname (folder);
  g_autoptr (GKeyFile) record = load_record (place);

  g_key_file_set_boolean (record, COPY, "Settled", TRUE);
  write_record (record, place);
}

char *
sw_working_copy_dup_archive_name (const char *folder)
{
  g_autofree char *place = g_path_get_dirname (folder);
  g_autoptr (GKeyFile) record = load_record (place);
  g_autofree char *archive = g_key_file_get_string (record, COPY, "Archive", NULL);

  return g_filename_display_basename (archive != NULL ? archive : place);
}
