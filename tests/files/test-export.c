/* An export has to leave the host equal to the copy, and destroy nothing on the way. */

#include "files/sw-test-export.h"

#include "platform/sw-disk.h"

#include <glib/gstdio.h>

static void
test_changed_files (void)
{
  g_autofree char *folder = make_server ();

  assert_export (folder, NULL, "");
  set (folder, B, "2");
  rename_file (folder, A, STORY "sagas/missão nova.json");
  assert_export (folder, "--since=2",
                 "[" STORY "sagas/missão nova.json]{id: a, n: 1}" DELETE A "\n");
  assert_export (folder, NULL,
                 "[" B "]{id: b, n: 2}[" STORY "sagas/missão nova.json]{id: a, n: 1}" DELETE A
                 "\n");
}

static void
test_taken_back_after_export (void)
{
  g_autofree char *folder = make_server ();

  set (folder, A, "666");
  assert_export (folder, NULL, "[" A "]{id: a, n: 666}");
  assert_exit (0, "restore", folder, "1");
  assert_export (folder, NULL, "[" A "]{id: a, n: 1}");
}

static void
test_until_uploaded (void)
{
  g_autofree char *folder = make_server ();

  set (folder, A, "2");
  assert_export (folder, NULL, "[" A "]{id: a, n: 2}");
  set (folder, B, "2");
  assert_export (folder, NULL, "[" A "]{id: a, n: 2}[" B "]{id: b, n: 2}");
  set (folder, B, "3");
  assert_export (folder, "--uploaded", "[" B "]{id: b, n: 3}");
  assert_export (folder, "--uploaded", "");
  assert_export (folder, "--since=1", "[" A "]{id: a, n: 2}[" B "]{id: b, n: 3}");
}

static void
test_outlasts_history_and_move (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *copy = NULL;

  set (folder, A, "2");
  forget_history ();
  sw_test_write (folder, C, "{id: by_hand}");
  copy = sw_test_copy_folder (folder);
  assert_export (copy, NULL, "[" A "]{id: a, n: 2}[" C "]{id: by_hand}");
}

/* Release 0.1 kept no record, and its second export here was empty. */
static void
test_history_of_first_release (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (GFile) own = g_file_new_build_filename (folder, "sagawright", NULL);

  set (folder, A, "666");
  set (folder, A, "1");
  set (folder, B, "2");
  sw_delete_folder (own);
  g_assert_true (sw_store_transact (
      SW_STORE_WRITE, run_sql, (gpointer) "INSERT INTO exports SELECT root, 2 FROM saves LIMIT 1",
      NULL, NULL));

  write_file (folder, C, "{id: c}");
  forget_history ();
  assert_export (folder, NULL, "[" A "]{id: a, n: 1}[" B "]{id: b, n: 2}[" C "]{id: c}");
}

static void
test_damaged_record (void)
{
  g_autofree char *folder = make_server ();

  set (folder, A, "2");
  forget_history ();
  sw_test_write (folder, "sagawright/origin/files", "This was a record once.");
  assert_export (folder, NULL, "[" A "]{id: a, n: 2}[" B "]{id: b, n: 1}");
}

static void
test_part_downloaded_later (void)
{
  g_autofree char *folder = make_server ();

  set (folder, A, "2");
  sw_test_write (folder, SETTINGS, "{}");
  assert_export (folder, NULL, "[" A "]{id: a, n: 2}");
}

static void
test_players_stay_out (void)
{
  g_autofree char *folder = make_server ();

  sw_test_write (folder, PLAYER, "old");
  write_file (folder, PLAYER, "repaired");
  write_file (folder, "sagawright/backups/day/player.dat", "old");
  set (folder, A, "2");

  assert_export (folder, NULL, "[" A "]{id: a, n: 2}");
  assert_export (folder, "--since=1", "[" A "]{id: a, n: 2}");
  assert_export (folder, "--include=" PLAYER, "[" A "]{id: a, n: 2}[" PLAYER "]repaired");
  assert_export (folder, NULL, "[" A "]{id: a, n: 2}");

  /* It can be sent again until that zip is known to have arrived. */
  assert_export (folder, "--include=" PLAYER, "[" A "]{id: a, n: 2}[" PLAYER "]repaired");
  assert_export (folder, "--uploaded", "");
}

static void
test_world_alone (void)
{
  g_autofree char *world = sw_test_make_folder ();
  g_autofree char *filename = dup_output_name ();
  g_autofree char *members = NULL;
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;

  sw_test_write (world, "dragonminez/sagas/a.json", "{id: a, n: 1}");
  server = open_server (world);
  change = sw_server_begin (server, "Stray");
  g_assert_false (sw_change_set (change, SETTINGS, "/n", "2", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY);
  g_assert_false (sw_change_create_file (change, "plugins/Typewriter/pages/a.json", "{}", NULL));

  /* Release 0.1 has left such files in worlds. */
  set (world, "dragonminez/sagas/a.json", "2");
  sw_test_write (world, SETTINGS, "{n: 2}");
  assert_exit (0, "export", world, filename);
  members = dup_members (filename);
  g_assert_true (g_pattern_match_simple (
      "[dragonminez/sagas/a.json]{id: a, n: 2}[" SW_EXPORT_READ_ME "]*world’s folder*level.dat.\n",
      members));
}

static void
test_config_not_downloaded (void)
{
  g_autofree char *folder = sw_test_make_folder ();
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwChange) change = NULL;

  sw_test_write (folder, "server.properties", "");
  sw_test_write (folder, A, "{id: a}");
  sw_test_write (folder, "config/dragonminez/skills.json", "{}");
  server = open_server (folder);
  change = sw_server_begin (server, "Settings");
  g_assert_false (sw_change_set (change, SETTINGS, "/n", "2", NULL));
  g_assert_true (sw_change_set (change, "config/dragonminez/skills.json", "/n", "2", NULL));
}

static void
test_unseen_defaults_stay_out (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *unstarted = sw_test_make_folder ();

  sw_test_write (folder, SETTINGS, "{}");
  write_file (folder, FORMS "ssgrades.json", "{n: 1}");
  write_file (folder, FORMS "mine.json", "{}");
  write_file (folder, STORY "wishes/shenron.json", "[]");
  assert_export (folder, NULL, "[" FORMS "mine.json]{}");

  /* Once the owner has replaced the host's, the copy's is the one to keep there. */
  assert_export (folder, "--include=" FORMS "ssgrades.json",
                 "[" FORMS "mine.json]{}[" FORMS "ssgrades.json]{n: 1}");
  write_file (folder, FORMS "ssgrades.json", "{n: 2}");
  assert_export (folder, "--uploaded", "[" FORMS "ssgrades.json]{n: 2}");

  sw_test_write (unstarted, "server.properties", "");
  sw_test_write (unstarted, "mods/readme.txt", "");
  write_file (unstarted, FORMS "ssgrades.json", "{n: 1}");
  assert_export (unstarted, NULL, "[" FORMS "ssgrades.json]{n: 1}");
}

static void
assert_generated (const char *path, gpointer layout)
{
  g_assert_true (sw_kind_is_generated (layout, path));
}

static void
test_generated_files (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("dmz-config");
  g_autoptr (SwLayout) layout = folder != NULL ? sw_layout_discover (folder, NULL) : NULL;

  if (folder == NULL)
    return;

  sw_disk_walk (folder, "config/", assert_generated, layout);
  g_assert_false (sw_kind_is_generated (layout, "config/dragonminez/races/elf/stats.json"));
}

static void
test_letter_case (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *filename = dup_output_name ();
  g_autofree char *output = NULL;
  g_autofree char *members = NULL;

  rename_file (folder, A, STORY "sagas/A.json");
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "export", folder, filename, NULL), ==, 0);
  g_assert_cmpstr (output, ==,
                   "upload " STORY "sagas/A.json\nrename " A " to " STORY "sagas/A.json\n");
  members = dup_members (filename);
  g_assert_null (strstr (members, DELETE));
  g_assert_nonnull (strstr (members, "If both are there"));
}

static void
test_replaces_only_its_kind (void)
{
  g_autofree char *folder =
      sw_test_make_server ("sagas/a.json", SAGA ("a"), "sagas/b.json", SAGA ("b"), NULL);
  g_autofree char *backup = make_backup (folder);
  g_autofree char *changes = dup_output_name ();
  g_autofree char *pack = dup_output_name ();
  g_autofree char *manifest = g_build_filename (folder, A, NULL);
  g_autofree char *loadable = g_build_filename (folder, C, NULL);
  g_autofree char *before = dup_members (backup);
  g_autofree char *after = NULL;

  write_file (backup, A, "{id: a, n: 2}");
  assert_exit (0, "export", backup, changes);
  assert_exit (0, "export", backup, changes);
  assert_exit (2, "export", changes, backup);
  assert_exit (2, "check", changes);
  assert_exit (2, "export", folder, backup);
  assert_exit (2, "export", backup, backup, "--force");
  after = dup_members (backup);
  g_assert_cmpstr (after, ==, before);

  assert_exit (0, "export-saga", folder, "a", pack);
  assert_exit (0, "export-saga", folder, "b", pack);
  assert_exit (2, "export", folder, pack);
  assert_exit (2, "export-saga", folder, "a", changes);
  assert_exit (0, "export-saga", folder, "a", changes, "--force");

  assert_exit (2, "export-saga", folder, "a", manifest, "--force");
  assert_exit (2, "export-saga", folder, "a", loadable);
  assert_file (folder, A, SAGA ("a"));
  g_assert_false (g_file_test (loadable, G_FILE_TEST_EXISTS));
}

static void
test_password_stays_private (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *filename = dup_output_name ();
  g_autofree char *settings = g_build_filename (folder, SETTINGS, NULL);
  g_autofree char *record = g_build_filename (folder, "sagawright/origin/files", NULL);
  const char *const copies[] = { filename, record };

  sw_test_write (folder, SETTINGS, "{storage: {password: hunter2}}");
  sw_test_write (filename, NULL, "");
  g_assert_no_errno (g_chmod (settings, 0600));
  set (folder, SETTINGS, "2");
  assert_exit (0, "export", folder, filename);

  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      GStatBuf status;

      g_assert_no_errno (g_stat (copies[i], &status));
      g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
    }
}

/* A zip that could not be written was not sent, so saying that all are uploaded loses nothing. */
static void
test_failed_export (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *impossible = g_build_filename (folder, "server.properties", "a.zip", NULL);

  set (folder, A, "2");
  assert_exit (2, "export", folder, impossible);
  assert_export (folder, "--uploaded", "[" A "]{id: a, n: 2}");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/export/changed-files", test_changed_files);
  g_test_add_func ("/export/taken-back-after-export", test_taken_back_after_export);
  g_test_add_func ("/export/until-uploaded", test_until_uploaded);
  g_test_add_func ("/export/outlasts-history-and-move", test_outlasts_history_and_move);
  g_test_add_func ("/export/history-of-first-release", test_history_of_first_release);
  g_test_add_func ("/export/damaged-record", test_damaged_record);
  g_test_add_func ("/export/part-downloaded-later", test_part_downloaded_later);
  g_test_add_func ("/export/players-stay-out", test_players_stay_out);
  g_test_add_func ("/export/world-alone", test_world_alone);
  g_test_add_func ("/export/config-not-downloaded", test_config_not_downloaded);
  g_test_add_func ("/export/unseen-defaults-stay-out", test_unseen_defaults_stay_out);
  g_test_add_func ("/export/generated-files", test_generated_files);
  g_test_add_func ("/export/letter-case", test_letter_case);
  g_test_add_func ("/export/replaces-only-its-kind", test_replaces_only_its_kind);
  g_test_add_func ("/export/password-stays-private", test_password_stays_private);
  g_test_add_func ("/export/failed", test_failed_export);
  add_carry_over_tests ();
  add_random_work_tests ();

  return g_test_run ();
}
