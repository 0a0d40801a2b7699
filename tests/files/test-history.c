#include "support/sw-test.h"

#include "files/sw-drafts.h"
#include "files/sw-store.h"

#include <glib/gstdio.h>

#define STORY "world/dragonminez/"
#define A STORY "sagas/a.json"
#define B STORY "sagas/b.json"

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/a.json", "{n: 1}", "sagas/b.json", "{n: 1}", NULL);
}

static char *
dup_database_name (void)
{
  g_autofree char *folder = sw_store_dup_folder ();

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));

  return g_build_filename (folder, "history.sqlite", NULL);
}

static void
run_sql (const char *sql)
{
  g_autofree char *filename = dup_database_name ();
  sqlite3 *database = NULL;

  g_assert_cmpint (sqlite3_open (filename, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

/* Returns: what the command had to say. */
static char *
set (const char *folder, const char *path, const char *value)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  char *messages = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "set", filename, "/n", value, NULL), ==,
                   0);

  return messages;
}

static void
assert_file (const char *folder, const char *path, const char *expected)
{
  g_autofree char *text = sw_test_read (folder, path);

  g_assert_cmpstr (text, ==, expected);
}

/* Each save as "ID FILE FILE…", newest first, as the command line gives them. */
static void
assert_history (const char *path, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *output = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "history", path, "--format=json", NULL),
                   ==, 0);
  json = sw_json_parse_text (output, NULL);
  for (const SwJsonNode *save = sw_json_lookup (json, "/saves")->first; save; save = save->next)
    {
      g_autoptr (GDateTime) time =
          g_date_time_new_from_iso8601 (sw_json_node_get_member (save, "time")->text, NULL);

      g_assert_cmpint (ABS (g_date_time_to_unix (time) - g_get_real_time () / G_USEC_PER_SEC), <,
                       600);
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                              sw_json_node_get_member (save, "id")->text);
      for (const SwJsonNode *file = sw_json_node_get_member (save, "files")->first; file;
           file = file->next)
        g_string_append_printf (text, " %s", file->text);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_every_save_is_listed (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *other = make_server ();
  g_autofree char *story = g_build_filename (folder, STORY, NULL);
  g_autofree char *link = g_strconcat (folder, "-link", NULL);
  g_autofree char *diff = NULL;

  g_assert_no_errno (symlink (folder, link));
  assert_history (folder, "");
  g_free (set (folder, A, "2"));
  g_free (set (other, A, "2"));
  g_free (set (link, B, "2"));
  g_free (set (folder, B, "2"));

  assert_history (folder, "3 " B ", 1 " A);
  assert_history (link, "3 " B ", 1 " A);
  assert_history (story, "3 sagas/b.json, 1 sagas/a.json");
  g_assert_cmpint (sw_test_run_cli (NULL, &diff, NULL, "history", folder, "--show=1", NULL), ==, 0);
  g_assert_cmpstr (diff, ==, "=== " A "\n-{n: 1}\n+{n: 2}\n");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "2", NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "one", NULL), ==, 2);
}

static void
test_restore_keeps_the_rest (void)
{
  g_autofree char *folder = make_server ();

  g_free (set (folder, A, "2"));
  sw_test_write (folder, A, "{n: 2, hand: 1 /* mine */}");
  g_free (set (folder, A, "3"));
  sw_test_write (folder, A, "{n: 3, hand: 2 /* mine */}");

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "2", NULL), ==, 0);
  assert_file (folder, A, "{n: 2, hand: 2 /* mine */}");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", "--and-later", NULL),
                   ==, 0);
  assert_file (folder, A, "{n: 1, hand: 2 /* mine */}");
}

static void
test_restore (void)
{
  g_autofree char *folder = make_server ();

  g_free (set (folder, A, "2"));
  g_free (set (folder, B, "2"));
  g_free (set (folder, A, "3"));

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", NULL), ==, 1);
  assert_file (folder, A, "{n: 3}");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", "--force", NULL), ==,
                   0);
  assert_file (folder, A, "{n: 1}");
  assert_file (folder, B, "{n: 2}");

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "2", "--and-later", NULL),
                   ==, 0);
  assert_file (folder, A, "{n: 2}");
  assert_file (folder, B, "{n: 1}");

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "5", "--file", B, NULL),
                   ==, 0);
  assert_file (folder, A, "{n: 2}");
  assert_file (folder, B, "{n: 2}");
  assert_history (folder, "6 " B ", 5 " A " " B ", 4 " A ", 3 " A ", 2 " B ", 1 " A);
}

static gboolean
has_folder (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, STORY, path, NULL);

  return g_file_test (filename, G_FILE_TEST_IS_DIR);
}

static void
test_emptied_folders (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "New Saga");

  g_assert_true (sw_change_create_file (change, STORY "quests/moon/act/1.json", "{}", NULL));
  g_assert_true (sw_change_create_file (change, STORY "sidequests/farm/1.json", "{}", NULL));
  sw_server_commit (server, change);
  g_assert_true (sw_server_save (server, NULL));
  sw_test_write (folder, STORY "sidequests/farm/notes.txt", "Mine");

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", NULL), ==, 0);
  g_assert_false (has_folder (folder, "quests/moon"));
  g_assert_true (has_folder (folder, "quests"));
  assert_file (folder, STORY "sidequests/farm/notes.txt", "Mine");
}

static void
rename_a (const char *path, const char *to)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (path, NULL);
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Rename");

  g_assert_true (sw_change_rename_file (change, A, to, NULL));
  sw_server_commit (server, change);
  g_assert_true (sw_server_save (server, NULL));
}

static void
test_restore_renamed (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *renamed = g_build_filename (folder, STORY "sagas/c.json", NULL);

  rename_a (folder, STORY "sagas/c.json");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", NULL), ==, 0);
  assert_file (folder, A, "{n: 1}");
  g_assert_false (g_file_test (renamed, G_FILE_TEST_EXISTS));
}

static void
test_follows_a_move (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *moved = g_strconcat (folder, "-mudança", NULL);
  g_autofree char *moved_again = g_strconcat (folder, "-again", NULL);
  g_autofree char *copy = NULL;

  g_free (set (folder, A, "2"));
  copy = sw_test_copy_folder (folder);
  assert_history (copy, "");
  g_free (set (copy, B, "2"));

  g_assert_no_errno (g_rename (folder, moved));
  assert_history (copy, "2 " B);
  assert_history (moved, "1 " A);
  g_assert_no_errno (g_rename (moved, moved_again));
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", moved_again, "1", NULL), ==, 0);
  assert_file (moved_again, A, "{n: 1}");
}

static void
test_newer_database (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *filename = dup_database_name ();
  g_autofree char *messages = NULL;
  g_autofree char *a = g_build_filename (folder, A, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gsize sizes[2] = { 0 };

  run_sql ("CREATE TABLE future (n); PRAGMA user_version = 2");
  g_assert_true (g_file_get_contents (filename, &before, &sizes[0], NULL));

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "set", a, "/n", "2", NULL), ==, 2);
  g_assert_true (g_pattern_match_simple ("*newer Sagawright*no file was changed*", messages));
  assert_file (folder, A, "{n: 1}");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "history", folder, NULL), ==, 2);

  g_assert_true (g_file_get_contents (filename, &after, &sizes[1], NULL));
  g_assert_cmpmem (before, sizes[0], after, sizes[1]);
}

static void
test_damaged_database (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *store = sw_store_dup_folder ();
  g_autofree char *messages = NULL;
  g_auto (GStrv) damaged = NULL;

  sw_test_write (store, "history.sqlite", "This was a database once, and is no longer.");
  messages = set (folder, A, "2");
  damaged = sw_store_list_damaged ();

  g_assert_cmpuint (g_strv_length (damaged), ==, 1);
  g_assert_nonnull (strstr (messages, damaged[0]));
  assert_file (damaged[0], NULL, "This was a database once, and is no longer.");
  assert_history (folder, "1 " A);
}

static void
test_garbled_bytes_are_not_restored (void)
{
  g_autofree char *folder = make_server ();

  g_free (set (folder, A, "2"));
  run_sql ("UPDATE contents SET bytes = CAST ('{n: 7}' AS BLOB)");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "restore", folder, "1", NULL), ==, 2);
  assert_file (folder, A, "{n: 2}");
}

static void
test_pruning (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *other = make_server ();
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (SwHistory) history = sw_history_new (layout);
  g_autoptr (GPtrArray) saves = NULL;

  g_free (set (other, A, "5"));
  g_free (set (folder, A, "2"));
  run_sql ("WITH RECURSIVE n (id) AS (SELECT 3 UNION SELECT id + 1 FROM n WHERE id < 1001) "
           "INSERT INTO saves SELECT n.id, root, time, '', 1 FROM n, saves WHERE saves.id = 2;"
           "INSERT INTO files SELECT id, filename, before, after FROM saves, files "
           "WHERE id > 2 AND save = 2");
  g_free (set (folder, A, "3"));
  saves = sw_history_list (history, NULL);
  g_assert_cmpuint (saves->len, ==, 1000);
  g_assert_cmpint (((const SwPastSave *) saves->pdata[999])->id, ==, 3);
  assert_history (other, "1 " A);

  /* At 200 MiB for each version, only two fit in 512. */
  run_sql ("UPDATE contents SET size = 200 << 20");
  g_free (set (folder, A, "4"));
  assert_history (folder, "1003 " A ", 1002 " A);
  assert_history (other, "");
}

/* Every later release has to open this file, which must never be made anew. */
static void
test_version_1 (void)
{
  g_autofree char *filename = dup_database_name ();
  g_autoptr (GFile) fixture = g_file_new_for_path (SW_TEST_SOURCE "/tests/files/history-v1.sqlite");
  g_autoptr (GFile) copy = g_file_new_for_path (filename);
  g_autoptr (SwLayout) layout = sw_layout_new_for_folder ("/srv/sagawright-fixture");
  g_autoptr (SwSnapshot) snapshot = sw_snapshot_new_empty (layout);
  g_autoptr (SwServer) server = sw_server_new (snapshot);
  SwHistory *history = sw_server_get_history (server);
  g_autoptr (SwDrafts) drafts = NULL;
  g_autoptr (GPtrArray) saves = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  const SwFileChange *change;
  gint64 unfinished = 0;

  g_assert_true (
      g_file_copy (fixture, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  saves = sw_history_list (history, NULL);
  g_assert_cmpuint (saves->len, ==, 2);
  g_assert_cmpstr (((const SwPastSave *) saves->pdata[0])->label, ==, "Rename");
  g_assert_cmpint (((const SwPastSave *) saves->pdata[1])->time, ==, 1767268800);
  g_assert_cmpint (sw_history_get_exported (history), ==, 1);
  g_assert_true (sw_history_find_unfinished (history, &unfinished, NULL));
  g_assert_cmpint (unfinished, ==, 3);

  changes = sw_history_load (history, 1, SW_SPAN_ONE, NULL);
  change = changes->pdata[0];
  g_assert_cmpstr (change->path, ==, "dragonminez/sagas/a.json");
  g_assert_cmpmem (g_bytes_get_data (change->before, NULL), g_bytes_get_size (change->before),
                   "{\"id\": \"a\", \"n\": 1}", 19);

  drafts = sw_drafts_load (server);
  sw_drafts_follow (drafts);
  g_assert_cmpstr (
      sw_document_lookup (sw_server_get_document (server, "dragonminez/sagas/new.json"), "/id")
          ->text,
      ==, "missão");
}

/* Each run reads, changes its own key and saves. One that comes too late must fail, not overwrite.
 */
static void
test_racing_commands (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *filename = g_build_filename (folder, A, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (SwDocument) result = NULL;
  GSubprocess *runs[8];
  guint n_saved = 0;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    runs[i] = g_subprocess_launcher_spawn (launcher, NULL, SW_TEST_CLI, "set", filename,
                                           (char[]){ '/', (char) ('a' + i), '\0' }, "1", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    g_assert_true (g_subprocess_wait (runs[i], NULL, NULL));

  result = sw_document_load ("a.json", filename);
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      gboolean is_there =
          sw_document_lookup (result, (char[]){ '/', (char) ('a' + i), '\0' }) != NULL;

      g_assert_cmpint (g_subprocess_get_exit_status (runs[i]), ==, is_there ? 0 : 2);
      n_saved += is_there;
      g_object_unref (runs[i]);
    }
  g_assert_cmpuint (n_saved, >, 0);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/history/every-save-is-listed", test_every_save_is_listed);
  g_test_add_func ("/history/restore", test_restore);
  g_test_add_func ("/history/restore-keeps-the-rest", test_restore_keeps_the_rest);
  g_test_add_func ("/history/emptied-folders", test_emptied_folders);
  g_test_add_func ("/history/restore-renamed", test_restore_renamed);
  g_test_add_func ("/history/follows-a-move", test_follows_a_move);
  g_test_add_func ("/history/newer-database", test_newer_database);
  g_test_add_func ("/history/damaged-database", test_damaged_database);
  g_test_add_func ("/history/garbled-bytes-are-not-restored", test_garbled_bytes_are_not_restored);
  g_test_add_func ("/history/pruning", test_pruning);
  g_test_add_func ("/history/version-1", test_version_1);
  g_test_add_func ("/history/racing-commands", test_racing_commands);

  return g_test_run ();
}
