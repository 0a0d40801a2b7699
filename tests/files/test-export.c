/* An export has to leave the host equal to the copy, and destroy nothing on the way. */

#include "support/sw-test-archive.h"

#include "files/sw-drafts.h"
#include "files/sw-export.h"
#include "files/sw-kind.h"
#include "files/sw-store.h"
#include "format/sw-archive.h"
#include "platform/sw-disk.h"
#include "workspace/sw-restore.h"

#include <glib/gstdio.h>

#define STORY "world/dragonminez/"
#define A STORY "sagas/a.json"
#define B STORY "sagas/b.json"
#define C STORY "sagas/c.json"
#define SETTINGS "config/dragonminez/general-server.json"
#define FORMS "config/dragonminez/races/saiyan/forms/"
#define PLAYER "world/playerdata/0b7e3f0c-52a1-4c57-9d3e-1f2a3b4c5d6e.dat"
#define SAGA(id) "{id: " id ", name: Tale, questFolder: " id "}"
#define DELETE "[" SW_EXPORT_DELETE_LIST "]"

#define assert_exit(status, ...)                                                                   \
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, __VA_ARGS__, NULL), ==, (status))

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/a.json", "{id: a, n: 1}", "sagas/b.json", "{id: b, n: 1}",
                              NULL);
}

static void
set (const char *folder, const char *path, const char *value)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  assert_exit (0, "set", filename, "/n", value);
}

static SwServer *
open_server (const char *place)
{
  g_autoptr (SwLayout) layout = sw_layout_discover (place, NULL);

  return sw_server_load (layout, NULL, NULL);
}

static void
save (SwServer *server, const SwChange *change)
{
  g_autoptr (GError) error = NULL;

  sw_server_commit (server, change);
  sw_server_save (server, &error);
  g_assert_no_error (error);
}

/* @text: (nullable): NULL deletes the file */
static void
write_file (const char *place, const char *path, const char *text)
{
  g_autoptr (SwServer) server = open_server (place);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_autoptr (SwChange) change = NULL;

  sw_server_adopt (server, path);
  change = sw_server_begin (server, "Write");
  if (bytes != NULL)
    g_assert_true (sw_change_write_file (change, path, bytes, NULL));
  else
    sw_change_delete_file (change, path);
  save (server, change);
}

static void
rename_file (const char *place, const char *path, const char *to)
{
  g_autoptr (SwServer) server = open_server (place);
  g_autoptr (SwChange) change = sw_server_begin (server, "Rename");

  if (sw_change_rename_file (change, path, to, NULL))
    save (server, change);
}

static void
forget_history (void)
{
  g_autofree char *folder = sw_store_dup_folder ();
  g_autofree char *filename = g_build_filename (folder, "history.sqlite", NULL);

  g_unlink (filename);
}

static void
run_sql (SwStore *store, gpointer sql)
{
  sw_store_run (store, sql, "");
}

static char *
dup_members (const char *filename)
{
  g_autoptr (SwArchive) zip = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, NULL);
  GString *text = g_string_new (NULL);
  const char *name;

  while (zip != NULL && (name = sw_archive_next_file (zip, NULL)) != NULL)
    {
      g_autoptr (GBytes) bytes = sw_archive_read (zip, NULL);

      g_string_append_printf (text, "[%s]%.*s", name, (int) g_bytes_get_size (bytes),
                              (const char *) g_bytes_get_data (bytes, NULL));
    }

  return g_string_free (text, FALSE);
}

static char *
dup_output_name (void)
{
  g_autofree char *folder = sw_test_make_folder ();

  return g_build_filename (folder, "changes.zip", NULL);
}

static void
assert_export (const char *place, const char *option, const char *expected)
{
  g_autofree char *filename = dup_output_name ();
  g_autofree char *members = NULL;

  assert_exit (0, "export", place, filename, option);
  members = dup_members (filename);
  g_assert_cmpstr (members, ==, expected);
}

static void
assert_file (const char *folder, const char *path, const char *expected)
{
  g_autofree char *text = sw_test_read (folder, path);

  g_assert_cmpstr (text, ==, expected);
}

static char *
make_backup (const char *folder)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");

  sw_test_archive_add_folder (archive, "home/container/", folder);

  return sw_test_archive_finish (archive);
}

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

static void
test_carry_over (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;
  g_autofree char *newest = NULL;
  g_autofree char *messages = NULL;
  g_autofree char *later_messages = NULL;

  write_file (old, A, "{id: a, n: 2}");
  sw_test_write (host, A, "{id: a, n: 1, theirs: true}");
  newer = make_backup (host);
  sw_test_run_cli (NULL, NULL, &messages, "quests", newer, NULL);
  g_assert_nonnull (strstr (messages, "lacks your changes to 1 file"));

  assert_exit (0, "carry-over", newer);
  assert_export (newer, NULL, "[" A "]{id: a, n: 2, theirs: true}");

  /* The host has taken that, and gone on. */
  sw_test_write (host, A, "{id: a, n: 3, theirs: true}");
  newest = make_backup (host);
  sw_test_run_cli (NULL, NULL, &later_messages, "quests", newest, NULL);
  g_assert_null (strstr (later_messages, "lacks your changes"));
}

/* An export may never have been uploaded, and a draft was never saved. */
static void
test_carry_over_unfinished_work (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;
  g_autofree char *messages = NULL;
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwDrafts) drafts = NULL;
  g_autoptr (SwChange) change = NULL;

  write_file (old, A, "{id: a, n: 2}");
  write_file (old, PLAYER, "repaired");
  assert_export (old, NULL, "[" A "]{id: a, n: 2}");
  server = open_server (old);
  drafts = sw_drafts_load (server);
  sw_drafts_follow (drafts);
  change = sw_server_begin (server, "Draft");
  g_assert_true (sw_change_set (change, B, "/n", "5", NULL));
  sw_server_commit (server, change);
  g_assert_true (sw_drafts_flush (drafts, NULL));

  sw_test_write (host, A, "{id: a, n: 1, theirs: true}");
  newer = make_backup (host);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "carry-over", newer, NULL), ==, 0);
  g_assert_nonnull (strstr (messages, "repair them again"));
  assert_export (newer, NULL, "[" A "]{id: a, n: 2, theirs: true}[" B "]{id: b, n: 5}");
}

static void
test_carry_over_conflict (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;

  write_file (old, A, "{id: a, n: 2}");
  write_file (old, B, "{id: b, n: 2}");
  sw_test_write (host, A, "{id: a, n: 3}");
  newer = make_backup (host);
  assert_exit (1, "carry-over", newer);
  assert_export (newer, NULL, "");
}

static void
test_carry_over_other_server (void)
{
  g_autofree char *one = make_server ();
  g_autofree char *other = make_server ();
  g_autofree char *old = NULL;
  g_autofree char *newer = NULL;

  sw_test_write (one, PLAYER, "one");
  sw_test_write (other, "world/playerdata/ffffffff-52a1-4c57-9d3e-1f2a3b4c5d6e.dat", "other");
  old = make_backup (one);
  newer = make_backup (other);
  write_file (old, A, "{id: a, n: 2}");
  assert_exit (0, "carry-over", newer);
  assert_export (newer, NULL, "");
}

/* Random work on a copy, and a stand-in host */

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
  g_test_add_func ("/export/carry-over", test_carry_over);
  g_test_add_func ("/export/carry-over-unfinished-work", test_carry_over_unfinished_work);
  g_test_add_func ("/export/carry-over-conflict", test_carry_over_conflict);
  g_test_add_func ("/export/carry-over-other-server", test_carry_over_other_server);
  g_test_add_func ("/export/random-work", test_random_work);

  return g_test_run ();
}
