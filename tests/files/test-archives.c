/* A host's zip or tar in place of a folder. */

#include "platform/sw-disk.h"
#include "support/sw-test-archive.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <unistd.h>

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define SAGA_PATH "world/dragonminez/sagas/well.json"
#define SAGA_TEXT "{`id`: `well`, `name`: `The Well`, `questFolder`: `well`}"
#define SIDE "world/dragonminez/sidequests/"

static SwTestArchive *
begin_server (const char *suffix)
{
  SwTestArchive *archive = sw_test_archive_new (suffix);

  sw_test_archive_add (archive, "server.properties", "level-name=world\n");
  sw_test_archive_add (archive, SAGA_PATH, SAGA_TEXT);

  return archive;
}

static char *
dup_output (const char *command, const char *path)
{
  char *output = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, command, path, "--format=json", NULL), <,
                   2);

  return output;
}

static void
append_line (const char *path, gpointer text)
{
  g_string_append_printf (text, "%s\n", path);
}

static char *
list_files (const char *folder)
{
  GString *text = g_string_new (NULL);

  sw_disk_walk (folder, "", append_line, text);

  return g_string_free (text, FALSE);
}

static void
replace_bytes (const char *filename, const char *old, const char *new)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (filename, &data, &size, NULL));
  for (gsize i = 0; i + strlen (old) <= size; i++)
    if (memcmp (data + i, old, strlen (old)) == 0)
      memcpy (data + i, new, strlen (old));
  g_assert_true (g_file_set_contents (filename, data, (gssize) size, NULL));
}

typedef struct
{
  const char *name;
  const char *suffix;
  const char *prefix;
} Packing;

static const Packing packings[] = {
  { "zip", ".zip", "" },
  { "zip-in-a-folder", ".zip", "Meu Servidor (cópia)/" },
  { "zip-named-as-the-mod", ".zip", "dragonminez/" },
  { "zip-with-backslashes", ".zip", "backup\\server\\" },
  { "tar", ".tar", "./" },
  { "tar-gz-with-absolute-names", ".tar.gz", "/home/container/" },
  { "tar-bz2", ".tar.bz2", "a/" },
  { "tar-xz", ".tar.xz", "" },
  { "tar-zst", ".tar.zst", "" },
  { "tar-lz4", ".tar.lz4", "" },
};

static void
test_same_as_folder (gconstpointer data)
{
  static const char *const commands[] = { "check", "quests", "players" };
  const Packing *packing = data;
  SwTestArchive *archive = sw_test_archive_new (packing->suffix);
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  g_autofree char *filename = NULL;
  g_autofree char *touch =
      g_strdup_printf ("find '%s' -exec touch -d @%d {} +", folder, SW_TEST_ARCHIVE_TIME);

  g_assert_true (g_spawn_command_line_sync (touch, NULL, NULL, NULL, NULL));
  sw_test_archive_add (archive, "__MACOSX/world/dragonminez/sagas/._a.json", "junk");
  sw_test_archive_add_folder (archive, packing->prefix, folder);
  filename = sw_test_archive_finish (archive);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *expected = dup_output (commands[i], folder);
      g_autofree char *output = dup_output (commands[i], filename);

      g_assert_cmpstr (output, ==, expected);
    }

  /* Reading keeps nothing that the owner would have to clear away. */
  g_assert_false (g_file_test (g_get_user_data_dir (), G_FILE_TEST_EXISTS));
}

static void
test_parts (void)
{
  static const char *const paths[] = { "My World/dragonminez/sagas/well.json",
                                       "dragonminez/sagas/well.json", "sagas/well.json",
                                       "pack/.minecraft/saves/One/dragonminez/sagas/well.json" };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      SwTestArchive *archive = sw_test_archive_new (".zip");
      g_autofree char *filename = NULL;
      g_autoptr (SwWorkspace) workspace = NULL;

      sw_test_archive_add (archive, paths[i], SAGA_TEXT);
      sw_test_archive_add (archive, "My World_nether/level.dat", "");
      filename = sw_test_archive_finish (archive);
      workspace = sw_test_open (filename, NULL);
      g_assert_nonnull (sw_story_find_saga (sw_workspace_get_content (workspace)->story, "well"));
    }
}

static void
test_only_what_is_needed (void)
{
  static const char *const unneeded[] = {
    "world/region/r.0.0.mca",      "world/dimensions/dragonminez/namek/region/r.0.0.mca",
    "world/advancements/a.json",   "logs/latest.log",
    "libraries/forge.jar",         "backups/old.zip",
    "world/dragonminez/.DS_Store", "world/dragonminez/sagas/._well.json",
    "plugins/Other/config.json",
  };
  SwTestArchive *archive = begin_server (".zip");
  g_autofree char *filename = NULL;
  g_autoptr (SwLayout) layout = NULL;
  g_autofree char *files = NULL;
  g_autofree char *plugin = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (unneeded); i++)
    sw_test_archive_add (archive, unneeded[i], "bulk");
  sw_test_archive_add (archive, "plugins/Vault.jar", "bulk");
  sw_test_archive_add (archive, "mods/dragonminez.jar", "jar");
  filename = sw_test_archive_finish (archive);

  layout = sw_layout_discover (filename, NULL);
  files = list_files (layout->root);
  plugin = sw_test_read (layout->root, "plugins/Vault.jar");
  g_assert_cmpstr (layout->archive, ==, filename);
  g_assert_cmpstr (plugin, ==, "");
  g_assert_nonnull (strstr (files, "mods/dragonminez.jar"));
  for (guint i = 0; i < G_N_ELEMENTS (unneeded); i++)
    g_assert_null (strstr (files, unneeded[i]));
}

static void
assert_omitted (const SwContent *content, const char *path, const char *words)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, path, &n_problems);

  g_assert_cmpuint (n_problems, ==, 1);
  g_assert_cmpint (problems[0]->code, ==, SW_CODE_NOT_UNPACKED);
  g_assert_nonnull (strstr (problems[0]->message, words));
}

static void
test_strange_members (void)
{
  SwTestArchive *archive = begin_server (".tar");
  g_autofree char *outside = sw_test_make_folder ();
  g_autofree char *filename = NULL;
  g_autofree char *escaped = NULL;

  sw_test_archive_add (archive, "../../../sagas/up.json", SAGA_TEXT);
  sw_test_archive_add_link (archive, SIDE "door", outside, FALSE);
  sw_test_archive_add (archive, SIDE "door/through.json", "{}");
  sw_test_archive_add_link (archive, SIDE "soft.json", "../sagas/well.json", FALSE);
  sw_test_archive_add_link (archive, SIDE "twin.json", SAGA_PATH, TRUE);
  sw_test_archive_add_link (archive, SIDE "far.json", "../record.ini", TRUE);
  sw_test_archive_add (archive, SAGA_PATH "/below.json", "{}");
  sw_test_archive_add (archive, SIDE "caf\xE9.json", "{}");
  filename = sw_test_archive_finish (archive);

  /* The second time they come from the copy's record. */
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (SwWorkspace) workspace = sw_test_open (filename, NULL);
      const SwContent *content = sw_workspace_get_content (workspace);

      assert_omitted (content, "../../../sagas/up.json", "outside");
      assert_omitted (content, SIDE "far.json", "outside");
      assert_omitted (content, SIDE "soft.json", "link");
      assert_omitted (content, SAGA_PATH "/below.json", "no file can have");
      g_assert_nonnull (sw_snapshot_lookup (content->snapshot, SIDE "caf\xE9.json"));
      g_assert_true (sw_document_equal (sw_snapshot_lookup (content->snapshot, SIDE "twin.json"),
                                        sw_snapshot_lookup (content->snapshot, SAGA_PATH)));
    }

  escaped = list_files (outside);
  g_assert_cmpstr (escaped, ==, "");
  g_free (escaped);
  escaped = list_files (g_get_user_data_dir ());
  g_assert_null (strstr (escaped, "up.json"));
}

static void
test_names_in_any_locale (void)
{
  SwTestArchive *archive = begin_server (".zip");
  g_autofree char *filename = NULL;
  g_autoptr (SwLayout) layout = NULL;
  g_autofree char *files = NULL;

  sw_test_archive_add (archive, SIDE "missão.json", "{}");
  sw_test_archive_add (archive, SIDE "dragXo.json", "{}");
  filename = sw_test_archive_finish (archive);
  replace_bytes (filename, "dragXo", "drag\xC6o");

  setlocale (LC_ALL, "C");
  layout = sw_layout_discover (filename, NULL);
  setlocale (LC_ALL, "");

  files = list_files (layout->root);
  g_assert_nonnull (strstr (files, "missão.json"));
  g_assert_nonnull (strstr (files, "dragão.json"));
}

static void
assert_refused (const char *filename, const char *words)
{
  g_autofree char *messages = NULL;
  g_autofree char *left = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "check", filename, NULL), ==, 2);
  g_assert_nonnull (strstr (messages, filename));
  g_assert_nonnull (strstr (messages, words));
  left = list_files (g_get_user_cache_dir ());
  g_assert_cmpstr (left, ==, "");
}

static void
test_cut_short (void)
{
  static const char *const suffixes[] = { ".zip",    ".tar",     ".tar.gz",
                                          ".tar.xz", ".tar.zst", ".tar.lz4" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      SwTestArchive *archive = sw_test_archive_new (suffixes[i]);
      g_autofree char *filename = NULL;

      sw_test_archive_add_folder (archive, "", EXAMPLE);
      filename = sw_test_archive_finish (archive);
      g_assert_no_errno (truncate (filename, 9001));
      assert_refused (filename, "cut short");
      assert_refused (filename, "Download it again");
    }

  assert_refused (EXAMPLE "/server.properties", "not a folder, a zip or a tar");
}

static void
test_password (gconstpointer cipher)
{
  SwTestArchive *archive = sw_test_archive_new_locked (".zip", cipher);
  g_autofree char *filename = NULL;

  sw_test_archive_add_folder (archive, "", EXAMPLE);
  filename = sw_test_archive_finish (archive);
  assert_refused (filename, "It has a password. Unpack it");
}

static void
test_other_format (void)
{
  g_autofree char *filename = sw_test_archive_finish (begin_server (".7z"));

  assert_refused (filename, "unpack it and open the folder");
}

static void
test_no_backup (void)
{
  SwTestArchive *wrapper = sw_test_archive_new (".zip");
  SwTestArchive *server = begin_server (".zip");
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *pack = g_build_filename (folder, "pack.zip", NULL);
  g_autofree char *wrapped = NULL;
  g_autofree char *cluttered = NULL;
  g_autoptr (SwLayout) layout = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "export-saga", EXAMPLE, "lantern_saga", pack, NULL), ==,
      0);
  assert_refused (pack, "It is a saga pack.");

  sw_test_archive_add (wrapper, "backups/monday.tar.gz", "");
  wrapped = sw_test_archive_finish (wrapper);
  assert_refused (wrapped, "It holds another archive.");

  sw_test_archive_add (server, "saga-pack.json", "{}");
  sw_test_archive_add (server, "backups/monday.tar.gz", "");
  cluttered = sw_test_archive_finish (server);
  layout = sw_layout_discover (cluttered, NULL);
  g_assert_nonnull (layout);
}

static void
test_several_worlds (void)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *filename = NULL;
  g_autofree char *second = NULL;
  g_auto (GStrv) worlds = NULL;

  sw_test_archive_add (archive, "pack/saves/A/level.dat", "");
  sw_test_archive_add (archive, "pack/saves/B/dragonminez/sagas/well.json", SAGA_TEXT);
  filename = sw_test_archive_finish (archive);
  second = g_build_filename (filename, "pack/saves/B", NULL);

  g_assert_null (sw_layout_discover (filename, &error));
  g_assert_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_MANY_WORLDS);
  worlds = sw_layout_list_worlds (filename);
  g_assert_cmpstr (worlds[1], ==, second);
  workspace = sw_test_open (second, NULL);
  g_assert_nonnull (sw_story_find_saga (sw_workspace_get_content (workspace)->story, "well"));
}

static gboolean
has_saga (const char *filename, SwAccess access, const char *id)
{
  const SwOpenOptions options = { .access = access };
  g_autoptr (SwWorkspace) workspace = sw_workspace_open (filename, &options, NULL, NULL);

  return sw_story_find_saga (sw_workspace_get_content (workspace)->story, id) != NULL;
}

static void
test_edits_stay (void)
{
  g_autofree char *filename = sw_test_archive_finish (begin_server (".tar"));
  g_autofree char *again = sw_test_archive_finish (begin_server (".tar"));
  g_autoptr (GBytes) before = sw_disk_read (filename, G_MAXINT, NULL);
  g_autoptr (GBytes) after = NULL;
  g_autofree char *messages = NULL;

  g_assert_true (has_saga (filename, SW_ACCESS_READ, "well"));
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "rename", filename, "well", "pit", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (messages, g_get_user_data_dir ()));
  after = sw_disk_read (filename, G_MAXINT, NULL);
  g_assert_true (g_bytes_equal (before, after));

  g_assert_true (has_saga (filename, SW_ACCESS_READ, "pit"));
  g_assert_true (has_saga (again, SW_ACCESS_READ, "pit"));

  /* A newer backup of the same name and size is another archive. */
  replace_bytes (filename, "\"well\"", "\"cave\"");
  g_assert_true (has_saga (filename, SW_ACCESS_WRITE, "cave"));
  g_assert_true (has_saga (again, SW_ACCESS_WRITE, "pit"));
}

static void
test_exports_spare_it (void)
{
  g_autofree char *filename = sw_test_archive_finish (begin_server (".zip"));
  g_autoptr (GBytes) before = sw_disk_read (filename, G_MAXINT, NULL);
  const char *const commands[][3] = {
    { "export", filename },
    { "export-saga", "well", filename },
    { "translations", "--export", filename },
  };

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "translations", filename, "--make-keys", NULL), ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *messages = NULL;
      g_autoptr (GBytes) after = NULL;

      g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, commands[i][0], filename,
                                        commands[i][1], commands[i][2], NULL),
                       ==, 2);
      g_assert_nonnull (strstr (messages, "It is the backup that is open"));
      after = sw_disk_read (filename, G_MAXINT, NULL);
      g_assert_true (g_bytes_equal (before, after));
    }
}

static SwLayout *
open_long_ago (const char *marker)
{
  SwTestArchive *archive = begin_server (".zip");
  g_autoptr (GKeyFile) record = g_key_file_new ();
  g_autofree char *filename = NULL;
  g_autofree char *record_name = NULL;
  SwLayout *layout;

  sw_test_archive_add (archive, "ops.json", marker);
  filename = sw_test_archive_finish (archive);
  layout = sw_layout_discover (filename, NULL);

  record_name = g_build_filename (layout->root, "../record.ini", NULL);
  g_assert_true (g_key_file_load_from_file (record, record_name, G_KEY_FILE_NONE, NULL));
  g_key_file_set_int64 (record, "Copy", "Opened", g_get_real_time () - 31 * G_TIME_SPAN_DAY);
  g_assert_true (g_key_file_save_to_file (record, record_name, NULL));

  return layout;
}

static void
test_only_untouched_copies_expire (void)
{
  g_autoptr (SwLayout) edited = open_long_ago ("1");
  g_autoptr (SwLayout) unknown = NULL;
  g_autoptr (SwLayout) untouched = NULL;
  g_autoptr (SwLayout) last = NULL;

  sw_test_write (edited->root, "ops.json", "9");
  unknown = open_long_ago ("2");
  sw_test_write (unknown->root, "../record.ini", "[Copy]\nVersion=2\n");
  untouched = open_long_ago ("3");
  last = open_long_ago ("4");

  g_assert_true (g_file_test (edited->root, G_FILE_TEST_IS_DIR));
  g_assert_true (g_file_test (unknown->root, G_FILE_TEST_IS_DIR));
  g_assert_false (g_file_test (untouched->root, G_FILE_TEST_EXISTS));
}

static void
test_plain_name (void)
{
  static const char *const cases[][2] = { { "backup.zip", "backup" },
                                          { "world 1.20.tar.gz", "world 1.20" },
                                          { "save-1.20", "save-1.20" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char *name = (char *) cases[i][0];
      g_autofree char *plain =
          sw_layout_dup_plain_name (&(SwLayout){ .name = name, .archive = name });

      g_assert_cmpstr (plain, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/archives/same-as-folder/", packings, test_same_as_folder);
  g_test_add_func ("/archives/parts", test_parts);
  g_test_add_func ("/archives/only-what-is-needed", test_only_what_is_needed);
  g_test_add_func ("/archives/strange-members", test_strange_members);
  g_test_add_func ("/archives/names-in-any-locale", test_names_in_any_locale);
  g_test_add_func ("/archives/cut-short", test_cut_short);
  g_test_add_data_func ("/archives/password/zipcrypt", "zipcrypt", test_password);
  g_test_add_data_func ("/archives/password/aes", "aes256", test_password);
  g_test_add_func ("/archives/other-format", test_other_format);
  g_test_add_func ("/archives/no-backup", test_no_backup);
  g_test_add_func ("/archives/several-worlds", test_several_worlds);
  g_test_add_func ("/archives/edits-stay", test_edits_stay);
  g_test_add_func ("/archives/exports-spare-it", test_exports_spare_it);
  g_test_add_func ("/archives/only-untouched-copies-expire", test_only_untouched_copies_expire);
  g_test_add_func ("/archives/plain-name", test_plain_name);

  return g_test_run ();
}
