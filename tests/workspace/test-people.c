/* Files as people save them. Each kind of file, spoilt in each way, either works as the clean one
 * does, or has a problem of its own whose fix makes it work so. */

#include "platform/sw-disk.h"
#include "support/sw-test-story.h"
#include "workspace/sw-conversion.h"
#include "workspace/sw-fixes.h"

#include <glib/gstdio.h>

#define STORY "world/dragonminez/"

static const char *const paths[] = {
  STORY "sagas/radish_saga.json",
  STORY "quests/saga_radish/02_weeds_that_bite.json",
  STORY "sidequests/chores/night_watch.json",
  STORY "dialogues/roshi.json",
  STORY "npcs/placements.json",
  "config/dragonminez/general-server.json",
  "config/dragonminez/combat.json",
  "config/dragonminez/skills.json",
  "config/dragonminez/races/saiyan/forms/supers.json",
  "plugins/Typewriter/pages/zoo_animals.json",
  "sagawright/lang/en_us.json",
  "sagawright/checks.json",
  "sagawright/assumptions.json",
};

typedef struct
{
  const char *name;
  const char *pattern; /* its first match is replaced; may be NULL */
  const char *replacement;
  const char *charset; /* may be NULL */
  const char *ending;  /* in place of ".json"; may be NULL */
  gboolean is_harmless;
} Slip;

static const Slip slips[] = {
  { "bom", "^", "\xEF\xBB\xBF", .is_harmless = TRUE },
  { "crlf", "\n", "\r\n", .is_harmless = TRUE },
  { "utf-16", .charset = "UTF-16" },
  { "windows-1252", "^", "// missão\n", "WINDOWS-1252" },
  { "curly-quotes", "\"(\\w+)\"", "“\\1”" },
  { "decimal-comma", "(: \\d+)\\.(\\d)", "\\1,\\2" },
  { "capitals", .ending = ".JSON" },
  { "txt", .ending = ".json.txt" },
};

static char *
make_server (void)
{
  g_autofree char *copy = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  char *folder = g_strconcat (copy, " (cópia) 100%", NULL);

  g_assert_no_errno (g_rename (copy, folder));
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *filename = g_build_filename (folder, paths[i], NULL);

      if (!g_file_test (filename, G_FILE_TEST_EXISTS))
        sw_test_write (folder, paths[i],
                       strstr (paths[i], "/forms/") != NULL
                           ? "{\n  `_note`: 1.5,\n  `groupName`: `supers`\n}\n"
                           : "{\n  `_note`: 1.5\n}\n");
    }

  return folder;
}

static GBytes *
encode (const char *text, const char *charset)
{
  gsize size;
  char *data =
      g_convert (text, -1, charset != NULL ? charset : "UTF-8", "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);

  return g_bytes_new_take (data, size);
}

/* Returns: (nullable): the file's new path; NULL if it has nothing to spoil so. */
static char *
spoil (SwChange *change, const char *path, const Slip *slip)
{
  g_autofree char *text =
      g_strdup (g_bytes_get_data (sw_change_get_document (change, path)->bytes, NULL));
  g_autoptr (GRegex) regex = g_regex_new (slip->pattern != NULL ? slip->pattern : "^", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) spoilt = g_string_new (text);
  g_autofree char *replacement = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *target;
  int start;
  int end;

  if (!g_regex_match (regex, text, 0, &match))
    return NULL;

  g_match_info_fetch_pos (match, 0, &start, &end);
  replacement =
      g_match_info_expand_references (match, slip->pattern ? slip->replacement : "", NULL);
  g_string_insert (g_string_erase (spoilt, start, end - start), start, replacement);
  bytes = encode (spoilt->str, slip->charset);

  target = g_strdup_printf ("%.*s%s", (int) (strlen (path) - strlen (".json")), path,
                            slip->ending != NULL ? slip->ending : ".json");
  sw_change_delete_file (change, path);
  g_assert_true (sw_change_write_file (change, target, bytes, NULL));

  return target;
}

static void
apply_fix_of (SwWorkspace *workspace, const char *path)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, "Fix");
  guint n_problems;
  SwProblem *const *problems =
      sw_content_get_problems (sw_workspace_refresh (workspace), path, &n_problems);
  const SwProblem *mendable = NULL;

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->fix != NULL && problems[i]->severity > SW_SEVERITY_NOTE)
      mendable = problems[i];

  g_assert_nonnull (mendable);
  g_assert_true (mendable->fix->kind == SW_FIX_CHOOSE_ENCODING
                     ? sw_conversion_apply (change, path, "WINDOWS-1252", NULL)
                     : sw_fixes_apply (change, mendable, NULL));
  sw_server_commit (server, change);
}

static void
test_slip (gconstpointer data)
{
  const Slip *slip = data;
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");
  SwServer *server = sw_workspace_get_server (workspace);
  g_autofree char *clean = sw_test_dup_codes (sw_workspace_refresh (workspace));

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      const SwDocument *original =
          sw_snapshot_lookup (sw_server_get_saved_snapshot (server), paths[i]);
      g_autoptr (SwChange) change = sw_server_begin (server, "Spoil");
      g_autofree char *path = spoil (change, paths[i], slip);
      gboolean ignores_case = strstr (paths[i], "/dialogues/") || strstr (paths[i], "/lang/");
      gboolean works =
          slip->is_harmless || (ignores_case && g_strcmp0 (slip->ending, ".JSON") == 0);
      g_autofree char *codes = NULL;
      const SwDocument *result;

      if (path == NULL)
        continue;

      g_test_message ("%s", path);
      sw_server_commit (server, change);
      if (!works)
        apply_fix_of (workspace, path);

      codes = sw_test_dup_codes (sw_workspace_refresh (workspace));
      result = sw_snapshot_lookup (sw_server_get_snapshot (server), works ? path : paths[i]);
      g_assert_cmpstr (codes, ==, clean);
      g_assert_true (
          sw_json_node_equal (sw_document_lookup (result, ""), sw_document_lookup (original, "")));
    }
}

static void
write_bytes (const char *folder, const char *path, GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname (filename);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0755));
  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* The game reads a "._a.json" like any other file, and fails on it. */
static void
test_mac_litter (void)
{
  static const char companion[] = "\0\5\26\7\0\2\0\0Mac OS X";
  static const char *const litter[] = {
    STORY "sagas/._radish_saga.json", STORY "quests/saga_radish/._01.json",
    STORY "sidequests/.DS_Store",     "config/dragonminez/._general-server.json",
    "__MACOSX/world/._level.dat",     "plugins/Typewriter/pages/._zoo_data.json",
    "mods/._dragonminez.jar",         "sagawright/lang/._en_us.json",
  };
  g_autofree char *folder = make_server ();
  g_autofree char *clean = NULL;
  g_autofree char *spoilt = NULL;
  g_autofree char *fixed = NULL;

  sw_test_run_cli (NULL, &clean, NULL, "check", folder, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (litter); i++)
    write_bytes (folder, litter[i], g_bytes_new_static (companion, sizeof companion));

  g_assert_cmpint (sw_test_run_cli (NULL, &spoilt, NULL, "check", folder, NULL), ==, 1);
  g_assert_nonnull (strstr (spoilt, "macOS"));
  g_assert_cmpint (sw_test_run_cli (NULL, &fixed, NULL, "check", folder, "--fix", NULL), ==, 0);
  g_assert_cmpstr (fixed, ==, clean);
}

static void
reencode (const char *folder, const char *path, const char *charset)
{
  g_autofree char *text = sw_test_read (folder, path);

  write_bytes (folder, path, encode (text, charset));
}

static void
test_names_and_properties (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *world = g_build_filename (folder, "world", NULL);
  g_autofree char *renamed = g_build_filename (folder, "mundão", NULL);
  g_autofree char *clean = NULL;
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;

  sw_test_run_cli (NULL, &clean, NULL, "players", folder, NULL);
  g_assert_no_errno (g_rename (world, renamed));
  sw_test_write (folder, "world/level.dat", "");
  write_bytes (folder, "server.properties", encode ("level-name=mundão\r\n", "UTF-16"));
  reencode (folder, "usercache.json", "UTF-16");
  sw_test_run_cli (NULL, &output, NULL, "players", folder, NULL);
  g_assert_cmpstr (output, ==, clean);

  g_clear_pointer (&output, g_free);
  write_bytes (folder, "server.properties", encode ("level-name=mundão\n", "ISO-8859-1"));
  sw_test_run_cli (NULL, &output, NULL, "players", folder, NULL);
  g_assert_cmpstr (output, ==, clean);

  sw_test_write (folder, "usercache.json", "[\n{`name`: `Cut");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "players", folder, NULL), ==, 0);
  g_assert_nonnull (strstr (messages, "usercache.json:2:10: "));
}

static void
test_rename_sees_utf_16 (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *script = NULL;

  write_bytes (folder, "sagawright/scenarios/a.play",
               encode ("# é\nstart radish_saga:1\n", "UTF-16"));
  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "rename", folder, "radish_saga", "r", "--force", NULL), ==,
      0);
  script = sw_test_read (folder, "sagawright/scenarios/a.play");
  g_assert_cmpstr (script, ==, "# é\nstart r:1\n");

  reencode (folder, paths[1], "UTF-16");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "rename", folder, "r", "s", NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/people/every-file/", slips, test_slip);
  g_test_add_func ("/people/mac-litter", test_mac_litter);
  g_test_add_func ("/people/names-and-properties", test_names_and_properties);
  g_test_add_func ("/people/rename-sees-utf-16", test_rename_sees_utf_16);

  return g_test_run ();
}
