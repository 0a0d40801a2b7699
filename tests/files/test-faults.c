/* A save of many files under every fault at every file call. */

#include "files/sw-test-faults.h"
#include "support/sw-test.h"

#include "platform/sw-disk.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <sys/wait.h>
#include <unistd.h>

#define STORY "world/dragonminez/"
#define NOBODY 65534

typedef struct
{
  const char *path;
  const char *before;
  const char *after;
} File;

static const File files[] = {
  { "plugins/Typewriter/pages/a.json", NULL, "{made: 'with its folders'}" },
  { "server.properties", "level-name=world\n", "level-name=world\n" },
  { STORY "quests/a/1.json", "{deleted: true}", NULL },
  { STORY "quests/a/2.json", "{n: 1}", "{n: 2, grown: true}" },
  { STORY "quests/a/3.json", NULL, "{made: true}" },
  { STORY "sagas/a.json", "{n: 1, shrunk: false}", "{n: 2}" },
};

typedef enum
{
  ALL_OLD,
  ALL_NEW,
  MIXED,
} Outcome;

typedef struct
{
  const char *name;
  SwFault fault;
  gboolean as_other_user; /* who may write the files, but cannot give new ones their owner */
} Case;

static const Case cases[] = {
  { "one-call-fails", SW_FAULT_ONCE },
  { "disk-fills-up", SW_FAULT_DISK_FULL },
  { "mount-vanishes", SW_FAULT_MOUNT },
  { "killed", SW_FAULT_KILL },
  { "killed-as-another-user", SW_FAULT_KILL, TRUE },
  { "disk-fills-up-as-another-user", SW_FAULT_DISK_FULL, TRUE },
};

static SwServer *
open_server (const char *folder)
{
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);

  return sw_server_load (layout, NULL, NULL);
}

static SwServer *
open_and_edit (const char *folder)
{
  SwServer *server = open_server (folder);
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");

  for (const File *file = files; file < files + G_N_ELEMENTS (files); file++)
    {
      g_autoptr (GBytes) bytes =
          file->after ? g_bytes_new (file->after, strlen (file->after)) : NULL;

      if (bytes == NULL)
        sw_change_delete_file (change, file->path);
      else if (g_strcmp0 (file->before, file->after) != 0)
        g_assert_true (sw_change_write_file (change, file->path, bytes, NULL));
    }
  sw_server_commit (server, change);

  return server;
}

static void
open_up (const char *path, gpointer folder)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  g_assert_no_errno (g_chmod (filename, 0666));
  for (char *slash;
       (slash = strrchr (filename, '/')) != filename && !g_str_equal (filename, g_get_tmp_dir ());)
    {
      *slash = '\0';
      if (g_str_has_prefix (filename, g_getenv ("G_TEST_TMPDIR")))
        g_assert_no_errno (g_chmod (filename, 0777));
    }
}

static char *
make_server (const Case *test)
{
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "sagawright", NULL);
  g_autoptr (GFile) old_store = g_file_new_for_path (store);
  char *folder = sw_test_make_folder ();

  sw_delete_folder (old_store);
  sw_test_write (store, "placeholder", "");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    if (files[i].before != NULL)
      sw_test_write (folder, files[i].path, files[i].before);

  if (test->as_other_user)
    {
      sw_disk_walk (folder, "", open_up, folder);
      open_up ("placeholder", store);
    }

  return folder;
}

static void
add_name (const char *path, gpointer names)
{
  g_ptr_array_add (names, g_strdup (path));
}

static const File *
find_file (const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    if (g_str_equal (files[i].path, path))
      return &files[i];

  return NULL;
}

/* Returns: how many files of the save's own making lie about. The game must never load one. */
static guint
count_strays (const char *folder)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint n_strays = 0;

  sw_disk_walk (folder, "", add_name, names);
  for (guint i = 0; i < names->len; i++)
    if (find_file (names->pdata[i]) == NULL &&
        !g_str_equal (names->pdata[i], "sagawright/origin/files") &&
        !g_str_equal (names->pdata[i], "sagawright/origin/id"))
      {
        g_assert_false (sw_document_is_json_name (names->pdata[i]));
        n_strays++;
      }

  return n_strays;
}

static Outcome
read_outcome (const char *folder)
{
  gboolean is_old = TRUE;
  gboolean is_new = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *filename = g_build_filename (folder, files[i].path, NULL);
      g_autofree char *text = NULL;
      GStatBuf status;

      g_file_get_contents (filename, &text, NULL, NULL);
      is_old &= g_strcmp0 (text, files[i].before) == 0;
      is_new &= g_strcmp0 (text, files[i].after) == 0;
      if (files[i].before != NULL && g_stat (filename, &status) == 0)
        g_assert_cmpuint (status.st_uid, ==, getuid ());
    }

  return is_old ? ALL_OLD : is_new ? ALL_NEW : MIXED;
}

enum
{
  EXIT_SAVED = 10,
  EXIT_REFUSED,
  EXIT_NO_SUCH_CALL,
};

static int
save_under_fault (const char *folder, const Case *test, guint call)
{
  g_autoptr (SwServer) server = open_and_edit (folder);
  g_autoptr (GError) error = NULL;
  gboolean is_saved;

  if (test->as_other_user)
    g_assert_true (setgroups (0, NULL) == 0 && setgid (NOBODY) == 0 && setuid (NOBODY) == 0);

  sw_test_faults_arm (test->fault, call);
  is_saved = sw_server_save (server, &error);
  if (sw_test_faults_disarm () < call)
    return is_saved ? EXIT_NO_SUCH_CALL : EXIT_FAILURE;

  g_assert_true (is_saved == (error == NULL));
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, is_saved ? 0 : 5);

  return is_saved ? EXIT_SAVED : EXIT_REFUSED;
}

/* Returns: the exit status, or 0 if it was killed. */
static int
save_in_child (const char *folder, const Case *test, guint call)
{
  pid_t child = fork ();
  int status = 0;

  if (child == 0)
    _exit (save_under_fault (folder, test, call));

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  if (WIFSIGNALED (status))
    g_assert_true (WTERMSIG (status) == SIGKILL && test->fault == SW_FAULT_KILL);
  else
    g_assert_cmpint (WEXITSTATUS (status), >=, EXIT_SAVED);

  return WIFEXITED (status) ? WEXITSTATUS (status) : 0;
}

static void
test_every_call (gconstpointer data)
{
  const Case *test = data;
  guint n_outcomes[MIXED + 1] = { 0 };
  guint n_recovered = 0;
  guint call = 1;

  if (test->as_other_user && getuid () != 0)
    {
      g_test_skip ("Only root can become another user");
      return;
    }

  for (;; call++)
    {
      g_autofree char *folder = make_server (test);
      int status = save_in_child (folder, test, call);
      gboolean was_mixed = read_outcome (folder) == MIXED;
      g_autoptr (SwServer) server = NULL;
      g_autoptr (GPtrArray) saves = NULL;
      Outcome outcome;

      if (status == EXIT_NO_SUCH_CALL)
        break;

      count_strays (folder);
      server = open_server (folder);
      saves = sw_history_list (sw_server_get_history (server), NULL);
      outcome = read_outcome (folder);
      if (outcome == MIXED || count_strays (folder) > 0 || saves == NULL ||
          saves->len != (outcome == ALL_NEW) || (status == EXIT_SAVED && outcome != ALL_NEW) ||
          (status == EXIT_REFUSED && outcome != ALL_OLD))
        g_error ("Call %u: exit status %d, outcome %d, %u strays", call, status, outcome,
                 count_strays (folder));

      n_outcomes[outcome]++;
      n_recovered += was_mixed;
    }

  g_test_message ("%u fault points: %u all old, %u all new; %u needed the journal", call - 1,
                  n_outcomes[ALL_OLD], n_outcomes[ALL_NEW], n_recovered);
  g_assert_cmpuint (n_outcomes[ALL_OLD], >, 50);
  g_assert_cmpuint (n_outcomes[ALL_NEW], >, 10);
  if (test->fault == SW_FAULT_KILL || test->fault == SW_FAULT_MOUNT)
    g_assert_cmpuint (n_recovered, >, 0);
}

/* The same window saves again once the fault has passed. */
static void
test_second_try (void)
{
  for (guint call = 1, n_calls = 1; call <= n_calls; call++)
    {
      g_autofree char *folder = make_server (&cases[0]);
      g_autoptr (SwServer) server = open_and_edit (folder);

      sw_test_faults_arm (SW_FAULT_MOUNT, call > 1 ? call : 0);
      sw_server_save (server, NULL);
      n_calls = MAX (n_calls, call == 1 ? sw_test_faults_disarm () : 0);
      sw_test_faults_disarm ();

      g_assert_true (sw_server_save (server, NULL));
      g_assert_cmpint (read_outcome (folder), ==, ALL_NEW);
    }
}

static int
save_into_read_only_folder (const char *folder)
{
  g_autoptr (SwServer) server = open_and_edit (folder);
  g_autoptr (GError) error = NULL;

  g_assert_true (getuid () != 0 || (setgid (NOBODY) == 0 && setuid (NOBODY) == 0));
  g_assert_false (sw_server_save (server, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_assert_true (g_pattern_match_simple ("*sagas/a.json*No file was changed.", error->message));

  return EXIT_SUCCESS;
}

static void
test_read_only_folder (void)
{
  g_autofree char *folder = make_server (&(Case){ .as_other_user = TRUE });
  g_autofree char *sagas = g_build_filename (folder, STORY "sagas", NULL);
  g_autofree char *plugins = g_build_filename (folder, "plugins", NULL);
  int status = 0;
  pid_t child;

  g_assert_no_errno (g_chmod (sagas, 0555));
  child = fork ();
  if (child == 0)
    _exit (save_into_read_only_folder (folder));

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_no_errno (g_chmod (sagas, 0755));
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpint (read_outcome (folder), ==, ALL_OLD);
  g_assert_cmpuint (count_strays (folder), ==, 0);
  g_assert_false (g_file_test (plugins, G_FILE_TEST_EXISTS));
}

/* An unmounted share leaves an empty folder, which a save must not begin to fill. */
static void
test_empty_mount_point (void)
{
  g_autofree char *folder = make_server (&cases[0]);
  g_autofree char *away = g_strconcat (folder, "-away", NULL);
  g_autoptr (SwServer) server = open_and_edit (folder);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_rename (folder, away));
  g_assert_no_errno (g_mkdir (folder, 0755));
  g_assert_false (sw_server_save (server, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED);

  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (g_rename (away, folder));
  g_assert_true (sw_server_save (server, NULL));
  g_assert_cmpint (read_outcome (folder), ==, ALL_NEW);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/faults/", cases, test_every_call);
  g_test_add_func ("/faults/second-try", test_second_try);
  g_test_add_func ("/faults/read-only-folder", test_read_only_folder);
  g_test_add_func ("/faults/empty-mount-point", test_empty_mount_point);

  return g_test_run ();
}
