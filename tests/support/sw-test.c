#include "support/sw-test.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <unistd.h>

static void
ignore_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

void
sw_test_init (int *argc, char ***argv)
{
  g_unsetenv ("LANGUAGE");
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  /* It would list the scratch folders before every test. */
  g_log_set_handler ("GLib", G_LOG_LEVEL_DEBUG, ignore_message, NULL);
}

void
sw_test_add_case (const char *prefix, const char *name, gconstpointer data, GTestDataFunc func)
{
  g_autofree char *path = g_strconcat (prefix, name, NULL);

  g_test_add_data_func (path, data, func);
}

typedef struct
{
  gconstpointer data;
  GTestDataFunc with_data;
  GTestFunc without;
} Case;

static void
hold_folder_names (void)
{
  static GPtrArray *held;
  const gconstpointer names[] = {
    g_get_home_dir (),           g_get_user_cache_dir (),   g_get_user_config_dir (),
    g_get_user_data_dir (),      g_get_user_state_dir (),   g_get_user_runtime_dir (),
    g_get_system_config_dirs (), g_get_system_data_dirs (),
  };

  if (held == NULL)
    held = g_ptr_array_new ();
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (held, (gpointer) names[i]);
}

static void
run_case (gconstpointer data)
{
  const Case *test = data;

  hold_folder_names ();
  if (test->with_data != NULL)
    test->with_data (test->data);
  else
    test->without ();
}

void
sw_test_add_plain (const char *path, gconstpointer data, GTestDataFunc with_data, GTestFunc without)
{
  const Case test = { data, with_data, without };
  static GPtrArray *cases;

  if (cases == NULL)
    cases = g_ptr_array_new ();
  g_ptr_array_add (cases, g_memdup2 (&test, sizeof test));
  (g_test_add_data_func) (path, cases->pdata[cases->len - 1], run_case);
}

char *
sw_test_dup_corpus_path (const char *path)
{
  if (g_file_test (SW_TEST_CORPUS, G_FILE_TEST_IS_DIR))
    return g_canonicalize_filename (path, SW_TEST_CORPUS);

  if (g_getenv ("CI") != NULL)
    g_test_fail_printf ("CI needs the corpus at %s", SW_TEST_CORPUS);
  else
    g_test_skip_printf ("No corpus at %s", SW_TEST_CORPUS);

  return NULL;
}

char *
sw_test_make_folder (void)
{
  /* GLib gives each test its own home, and removes it afterwards. */
  char *folder = g_build_filename (g_get_home_dir (), "scratch-XXXXXX", NULL);

  hold_folder_names ();
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_nonnull (g_mkdtemp (folder));

  return folder;
}

static void
copy_tree (const char *source, const char *target)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (source, 0, NULL);
  g_autofree char *contents = NULL;
  const char *name;
  gsize length = 0;

  if (dir == NULL)
    {
      g_assert_true (g_file_get_contents (source, &contents, &length, NULL));
      g_file_set_contents_full (target, contents, (gssize) length, G_FILE_SET_CONTENTS_NONE, 0644,
                                &error);
      g_assert_no_error (error);
      return;
    }

  g_assert_no_errno (g_mkdir_with_parents (target, 0755));
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *from = g_build_filename (source, name, NULL);
      g_autofree char *to = g_build_filename (target, name, NULL);

      copy_tree (from, to);
    }
}

char *
sw_test_copy_folder (const char *source)
{
  g_autofree char *parent = sw_test_make_folder ();
  g_autofree char *name = g_path_get_basename (source);
  char *target = g_build_filename (parent, name, NULL);

  copy_tree (source, target);

  return target;
}

void
sw_test_write (const char *folder, const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname (filename);
  g_autofree char *contents = g_strdelimit (g_strdup (text), "`", '"');

  g_assert_no_errno (g_mkdir_with_parents (parent, 0755));
  /* Without flags, GLib 2.74 keeps the tail of a longer file. */
  g_unlink (filename);
  g_file_set_contents_full (filename, contents, -1, G_FILE_SET_CONTENTS_NONE, 0644, &error);
  g_assert_no_error (error);
}

char *
sw_test_read (const char *folder, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  char *contents = NULL;

  g_file_get_contents (filename, &contents, NULL, &error);
  g_assert_no_error (error);

  return contents;
}

char *
sw_test_make_server (const char *first_path, ...)
{
  char *folder = sw_test_make_folder ();
  g_autofree char *story = g_build_filename (folder, "world", "dragonminez", NULL);
  va_list args;

  sw_test_write (folder, "server.properties", "level-name=world\n");
  g_assert_no_errno (g_mkdir_with_parents (story, 0755));

  va_start (args, first_path);
  for (const char *path = first_path; path != NULL; path = va_arg (args, const char *))
    sw_test_write (*path == '/' ? folder : story, path, va_arg (args, const char *));
  va_end (args);

  return folder;
}

SwWorkspace *
sw_test_open (const char *folder, const char *game)
{
  g_autoptr (GError) error = NULL;
  const SwOpenOptions options = { .rules = sw_rules_find (game) };
  SwWorkspace *workspace = sw_workspace_open (folder, &options, NULL, &error);

  g_assert_true (game == NULL || options.rules != NULL);
  g_assert_no_error (error);

  return workspace;
}

int
sw_test_run_cli (const char *input, char **output, char **messages, ...)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  const char *argument;
  va_list args;

  g_strv_builder_add (builder, SW_TEST_CLI);
  va_start (args, messages);
  while ((argument = va_arg (args, const char *)) != NULL)
    g_strv_builder_add (builder, argument);
  va_end (args);
  argv = g_strv_builder_end (builder);

  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &out, &err, &error);
  g_assert_no_error (error);

  g_test_message ("%s", err);
  g_assert_true (g_subprocess_get_if_exited (process));
  if (output != NULL)
    *output = g_steal_pointer (&out);
  if (messages != NULL)
    *messages = g_steal_pointer (&err);

  return g_subprocess_get_exit_status (process);
}

pid_t
sw_test_hold_world_lock (const char *folder, int *release)
{
  g_autofree char *filename = g_build_filename (folder, "world", "session.lock", NULL);
  int held[2];
  int wait[2];
  char byte = 0;
  pid_t child;

  g_assert_true (pipe (held) == 0 && pipe (wait) == 0);
  child = fork ();
  if (child == 0)
    {
      close (wait[1]);
      _exit (fcntl (open (filename, O_RDWR), F_SETLK, &(struct flock){ .l_type = F_WRLCK }) != 0 ||
             write (held[1], &byte, 1) != 1 || read (wait[0], &byte, 1) != 0);
    }

  close (held[1]);
  close (wait[0]);
  g_assert_cmpint (read (held[0], &byte, 1), ==, 1);
  close (held[0]);
  *release = wait[1];

  return child;
}
