/* A server inside an archive is found in its working copy, as it would be in any folder. */

#include "config.h"

#include "files/sw-layout-private.h"
#include "files/sw-output.h"

#include <glib/gi18n.h>
#include <string.h>

/* How many folders may be wrapped around the server, as in "backup/home/container/". */
#define MAX_WRAPPERS 8

/* A path may go on into an archive, as "pack.zip/saves/New World" does.
 * Returns: (nullable): the beginning of the absolute @path that is a file. */
static char *
dup_archive_name (const char *path)
{
  g_autofree char *part = g_strdup (path);

  while (!g_file_test (part, G_FILE_TEST_EXISTS) && strrchr (part, G_DIR_SEPARATOR) > part)
    *strrchr (part, G_DIR_SEPARATOR) = '\0';

  return g_file_test (part, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer (&part) : NULL;
}

/* A wrapper's name may be one that marks a server, as "dragonminez" and "mods" do. */
static gboolean
wraps_one_server (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;
  g_autofree char *properties =
      name != NULL ? g_build_filename (folder, name, "server.properties", NULL) : NULL;

  return properties != NULL && g_dir_read_name (dir) == NULL &&
         g_file_test (properties, G_FILE_TEST_EXISTS);
}

/* Adds the topmost folders from @folder down that can be opened. */
static void
collect_places (const char *folder, guint depth, GPtrArray *places)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwLayout) layout =
      wraps_one_server (folder) ? NULL : sw_layout_discover_folder (folder, &error);
  g_autoptr (GDir) dir = NULL;
  const char *name;

  if (layout != NULL)
    {
      g_ptr_array_add (places, g_strdup (folder));
      return;
    }

  if (g_error_matches (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_MANY_WORLDS))
    {
      g_auto (GStrv) worlds = sw_layout_list_folder_worlds (folder);

      for (guint i = 0; worlds[i] != NULL; i++)
        g_ptr_array_add (places, g_strdup (worlds[i]));
      return;
    }

  dir = depth < MAX_WRAPPERS ? g_dir_open (folder, 0, NULL) : NULL;
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (folder, name, NULL);

      if (!sw_layout_is_side_folder (name) && g_file_test (child, G_FILE_TEST_IS_DIR))
        collect_places (child, depth + 1, places);
    }
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
sw_layout_list_places (const char *folder)
{
  GPtrArray *places = g_ptr_array_new_with_free_func (g_free);

  collect_places (folder, 0, places);
  g_ptr_array_sort (places, compare_places);

  return places;
}

/* Returns: what can be opened at @path, each as a path that goes through @archive. */
static GStrv
list_places (const char *path, const char *archive, const SwWorkingCopy *copy)
{
  g_autofree char *folder = g_strconcat (copy->folder, path + strlen (archive), NULL);
  g_autoptr (GPtrArray) found = sw_layout_list_places (folder);
  GStrv places = g_new0 (char *, found->len + 1);

  for (guint i = 0; i < found->len; i++)
    places[i] = g_strconcat (archive, (char *) found->pdata[i] + strlen (copy->folder), NULL);

  return places;
}

static SwLayout *
discover_in_copy (const char *path, const char *archive, SwWorkingCopy *copy, GError **error)
{
  g_auto (GStrv) places = list_places (path, archive, copy);
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *folder = NULL;
  SwLayout *self;

  if (g_strv_length (places) != 1)
    {
      sw_layout_set_error (error, shown, places[0]);
      return NULL;
    }

  folder = g_strconcat (copy->folder, places[0] + strlen (archive), NULL);
  self = sw_layout_discover_folder (folder, error);
  if (self == NULL)
    return NULL;

  g_free (self->name);
  self->name = g_filename_display_basename (path);
  self->archive = g_strdup (archive);

  return self;
}

SwLayout *
sw_layout_open (const char *path, SwAccess access, GCancellable *cancellable, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *archive = dup_archive_name (absolute);
  g_autofree char *shown = NULL;
  g_autoptr (SwWorkingCopy) copy = NULL;
  g_autoptr (GError) cause = NULL;
  SwLayout *self;

  if (archive == NULL)
    return sw_layout_discover_folder (absolute, error);

  if (sw_output_is_changes (archive))
    cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                 _ ("It is an export, with only the files that were changed. "
                                    "Unpack it at your host, and open the whole backup here."));
  else
    copy = sw_working_copy_open (archive, access, cancellable, &cause);
  if (copy != NULL)
    {
      self = discover_in_copy (absolute, archive, copy, error);
      if (self != NULL)
        self->copy = g_steal_pointer (&copy);
      return self;
    }

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    {
      cause->domain = SW_LAYOUT_ERROR;
      cause->code = SW_LAYOUT_ERROR_NOT_A_SERVER;
    }

  shown = g_filename_display_name (archive);
  /* Translators: the second %s is a sentence, such as “It has a password.” */
  g_set_error (error, cause->domain, cause->code, _ ("“%s” cannot be opened. %s"), shown,
               cause->message);

  return NULL;
}

SwLayout *
sw_layout_discover (const char *path, GError **error)
{
  return sw_layout_open (path, SW_ACCESS_WRITE, NULL, error);
}

GStrv
sw_layout_list_worlds (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *archive = dup_archive_name (absolute);
  g_autoptr (SwWorkingCopy) copy =
      archive != NULL ? sw_working_copy_open (archive, SW_ACCESS_READ, NULL, NULL) : NULL;

  return copy != NULL ? list_places (absolute, archive, copy) : sw_layout_list_folder_worlds (path);
}

void
sw_layout_report_omissions (const SwLayout *self, GPtrArray *problems)
{
  g_autoptr (GFile) root = g_file_new_for_path (self->root);
  GHashTableIter iter;
  gpointer member;
  gpointer omission;

  if (self->copy == NULL)
    return;

  g_hash_table_iter_init (&iter, self->copy->omissions);
  while (g_hash_table_iter_next (&iter, &member, &omission))
    {
      g_autoptr (GFile) file = g_file_new_build_filename (self->copy->folder, member, NULL);
      g_autofree char *path = g_file_get_relative_path (root, file);

      g_ptr_array_add (
          problems, sw_problem_new (SW_CODE_NOT_UNPACKED, path != NULL ? path : member,
                                    g_strdup (sw_omission_describe (GPOINTER_TO_UINT (omission)))));
    }
}
