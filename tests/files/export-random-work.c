/* Random work on a copy, exported to a stand-in host. */

#include "files/sw-test-export.h"

#include "format/sw-archive.h"
#include "platform/sw-disk.h"
#include "workspace/sw-restore.h"

#include <glib/gstdio.h>

typedef struct
{
  GRand *random;
  char *copy;
  char *host;
  gboolean folds_case; /* as Windows does */
  gboolean has_every_zip;
  char *player; /* what the host's player has by now */
} Trial;

static const char *
pick_path (Trial *trial)
{
  static const char *const paths[] = {
    A, B, C, STORY "sagas/Ä.json", STORY "sagas/ä.json", STORY "quests/x/1.json", SETTINGS,
  };

  return paths[g_rand_int_range (trial->random, 0, G_N_ELEMENTS (paths))];
}

static void
add_path (const char *path, gpointer paths)
{
  if (!g_str_has_prefix (path, "sagawright/") && !g_str_equal (path, PLAYER))
    g_ptr_array_add (paths, g_strdup (path));
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_content (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  sw_disk_walk (folder, "", add_path, paths);
  g_ptr_array_sort (paths, compare_strings);

  return paths;
}

/* Returns: (nullable): the path in @folder that is @path but for its letter case. */
static char *
dup_twin (const char *folder, const char *path)
{
  g_autoptr (GPtrArray) paths = list_content (folder);
  g_autofree char *wanted = g_utf8_casefold (path, -1);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *folded = g_utf8_casefold (paths->pdata[i], -1);

      if (g_str_equal (folded, wanted) && !g_str_equal (paths->pdata[i], path))
        return g_strdup (paths->pdata[i]);
    }

  return NULL;
}

static char *
dup_host_name (const Trial *trial, const char *path)
{
  g_autofree char *twin = trial->folds_case ? dup_twin (trial->host, path) : NULL;

  return g_build_filename (trial->host, twin != NULL ? twin : path, NULL);
}

static char *
dup_content (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_content (folder);
  GString *content = g_string_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = sw_test_read (folder, paths->pdata[i]);

      g_string_append_printf (content, "%s: %s\n", (char *) paths->pdata[i], text);
    }

  return g_string_free (content, FALSE);
}

static void
delete_listed (const Trial *trial, GBytes *list)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (list, NULL), g_bytes_get_size (list) - 1);
  g_auto (GStrv) paths = g_strsplit (text, "\n", -1);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *filename = dup_host_name (trial, paths[i]);

      g_unlink (filename);
    }
}

/* Does as the read-me says. */
static void
respell (const Trial *trial, GBytes *read_me)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (read_me, NULL), g_bytes_get_size (read_me));
  g_autoptr (GRegex) regex = g_regex_new ("“(.*?)” and “(.*?)”", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) paths = g_match_info_fetch_all (match);
      g_autofree char *first = g_build_filename (trial->host, paths[1], NULL);
      g_autofree char *second = g_build_filename (trial->host, paths[2], NULL);

      if (g_file_test (second, G_FILE_TEST_EXISTS))
        g_unlink (first);
      else
        g_rename (first, second);
    }
}

static void
unpack_at_host (const Trial *trial, const char *filename)
{
  g_autoptr (SwArchive) zip = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, NULL);
  const char *name;

  while (zip != NULL && (name = sw_archive_next_file (zip, NULL)) != NULL)
    {
      g_autoptr (GBytes) bytes = sw_archive_read (zip, NULL);
      g_autofree char *target = dup_host_name (trial, name);

      if (g_str_equal (name, SW_EXPORT_DELETE_LIST))
        delete_listed (trial, bytes);
      else if (g_str_equal (name, SW_EXPORT_READ_ME))
        respell (trial, bytes);
      else
        g_assert_true (sw_disk_replace (target, bytes, NULL));
    }
}

static void
export_and_compare (Trial *trial)
{
  g_autoptr (SwServer) server = open_server (trial->copy);
  SwLayout *layout = sw_server_get_layout (server);
  SwHistory *history = sw_server_get_history (server);
  g_autofree char *filename = dup_output_name ();
  g_autofree char *ours = dup_content (trial->copy);
  g_autofree char *theirs = NULL;
  g_autoptr (SwExport) export = NULL;

  if (trial->has_every_zip && g_rand_boolean (trial->random))
    g_assert_true (sw_export_confirm (layout, history, NULL));
  export = sw_export_new (layout, history, 0, NULL);
  g_assert_true (
      sw_export_write (export, history, &(SwOutput){ SW_OUTPUT_CHANGES, filename }, NULL));

  trial->has_every_zip = g_rand_int_range (trial->random, 0, 4) > 0;
  if (!trial->has_every_zip)
    return;

  unpack_at_host (trial, filename);
  theirs = dup_content (trial->host);
  g_assert_cmpstr (theirs, ==, ours);
  assert_file (trial->host, PLAYER, trial->player);
}

static void
restore_some_save (Trial *trial)
{
  g_autoptr (SwServer) server = open_server (trial->copy);
  g_autoptr (GPtrArray) saves = sw_history_list (sw_server_get_history (server), NULL);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GPtrArray) overlaps = g_ptr_array_new_with_free_func (g_free);
  const SwPastSave *past;

  if (saves->len == 0)
    return;

  past = saves->pdata[g_rand_int_range (trial->random, 0, (int) saves->len)];
  change = sw_restore (server, past->id, SW_SPAN_SINCE, NULL, overlaps, NULL);
  if (change != NULL)
    save (server, change);
}

static void
move_copy (Trial *trial, guint step)
{
  g_autofree char *old = trial->copy;

  trial->copy = g_strdup_printf ("%s-copy-%u", trial->host, step);
  g_assert_no_errno (g_rename (old, trial->copy));
}

static void
act (Trial *trial, guint step)
{
  g_autofree char *text = g_strdup_printf ("{n: %d}", g_rand_int_range (trial->random, 0, 3));
  const char *path = pick_path (trial);
  const char *other = pick_path (trial);
  g_autofree char *twin = dup_twin (trial->copy, path);
  gboolean is_free = twin == NULL;

  switch (g_rand_int_range (trial->random, 0, 12))
    {
    case 0:
      if (!g_str_equal (path, SETTINGS))
        write_file (trial->copy, path, NULL);
      break;
    case 1:
    case 2:
      if (twin != NULL || !g_str_equal (other, SETTINGS))
        rename_file (trial->copy, twin != NULL ? twin : other, path);
      break;
    case 3:
      restore_some_save (trial);
      break;
    case 4:
      sw_store_transact (SW_STORE_WRITE, run_sql, (gpointer) "DELETE FROM saves", NULL, NULL);
      break;
    case 5:
      move_copy (trial, step);
      break;
    case 6:
      write_file (trial->copy, PLAYER, text);
      break;
    case 7:
    case 8:
      export_and_compare (trial);
      break;
    default:
      if (is_free)
        write_file (trial->copy, path, text);
    }
}

static void
test_random_work (void)
{
  for (guint seed = 1; seed <= (g_test_slow () ? 200 : 8); seed++)
    {
      Trial trial = { g_rand_new_with_seed (seed), NULL, make_server (), seed % 2 == 1 };

      g_test_message ("Seed %u", seed);
      sw_test_write (trial.host, SETTINGS, "{}");
      sw_test_write (trial.host, PLAYER, "downloaded");
      trial.copy = sw_test_copy_folder (trial.host);
      for (guint step = 0; step < 60; step++)
        {
          g_free (trial.player);
          trial.player = g_strdup_printf ("played on %u", step);
          sw_test_write (trial.host, PLAYER, trial.player);
          act (&trial, step);
        }

      g_rand_free (trial.random);
      g_free (trial.copy);
      g_free (trial.host);
      g_free (trial.player);
    }
}

void
add_random_work_tests (void)
{
  g_test_add_func ("/export/random-work", test_random_work);
}
