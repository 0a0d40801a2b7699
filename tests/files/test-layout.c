#include "support/sw-test.h"

#include <string.h>

typedef struct
{
  const char *name;
  const char *files; /* separated by '|'; "name=text" gives a text */
  const char *opened;
  const char *root;
  const char *story;
  const char *shown; /* the display path of the story's sagas/a.json */
} Case;

#define SERVER                                                                                     \
  "s/server.properties=#x\nlevel-name=My\\u0020W\\u00f6rld/a\r\n|s/My "                            \
  "Wörld/a/dragonminez/sagas/a.json|s/world/level.dat"
#define INSTANCE "i/config/dragonminez/x.json|i/saves/New World/level.dat"

static const Case cases[] = {
  { "server", SERVER, "s", "s", "My Wörld/a/dragonminez/", "My Wörld/a/dragonminez/sagas/a.json" },
  { "world-of-a-server", SERVER, "s/My Wörld/a", "s", "My Wörld/a/dragonminez/",
    "dragonminez/sagas/a.json" },
  { "story-of-a-server", SERVER, "s/My Wörld/a/dragonminez/", "s", "My Wörld/a/dragonminez/",
    "sagas/a.json" },
  { "last-level-name-wins",
    "s/server.properties=level-name=a\nlevel-name : b\n|s/a/level.dat|s/b/level.dat", "s", "s",
    "b/dragonminez/", "b/dragonminez/sagas/a.json" },
  { "level-name-from-windows",
    "s/server.properties=level-name=worlds\\\\live\r\n|s/worlds/live/level.dat|s/world/level.dat",
    "s", "s", "worlds/live/dragonminez/", "worlds/live/dragonminez/sagas/a.json" },
  { "level-name-on-two-lines",
    "s/server.properties=#a\\\nlevel-name=li\\\n  "
    "ve\nmotd=b\\\nlevel-name=c|s/live/level.dat|s/c/level.dat",
    "s", "s", "live/dragonminez/", "live/dragonminez/sagas/a.json" },
  { "level-name-with-an-emoji",
    "s/server.properties=level-name=\\ud83d\\udc09|s/🐉/level.dat|s/world/level.dat", "s", "s",
    "🐉/dragonminez/", "🐉/dragonminez/sagas/a.json" },
  { "absent-world-is-not-replaced", "s/server.properties=level-name=live|s/world/level.dat", "s",
    "s", "live/dragonminez/", "live/dragonminez/sagas/a.json" },
  { "instance-of-a-modpack", INSTANCE "|i/server.properties=level-name=world", "i", "i",
    "saves/New World/dragonminez/", "saves/New World/dragonminez/sagas/a.json" },
  { "typewriter-of-a-server", "s/plugins/Typewriter/pages/a.json", "s/plugins/Typewriter", "s",
    "world/dragonminez/", "../../world/dragonminez/sagas/a.json" },
  { "config-of-a-server", "s/config/dragonminez/general-server.json|s/w/playerdata/x",
    "s/config/dragonminez", "s", "w/dragonminez/", "../../w/dragonminez/sagas/a.json" },
  { "paper", "s/mods/x|s/w/level.dat|s/w_nether/level.dat|s/w_the_end/level.dat", "s", "s",
    "w/dragonminez/", "w/dragonminez/sagas/a.json" },
  { "instance", INSTANCE, "i", "i", "saves/New World/dragonminez/",
    "saves/New World/dragonminez/sagas/a.json" },
  { "world-of-an-instance", INSTANCE "|i/saves/Other/level.dat", "i/saves/Other", "i",
    "saves/Other/dragonminez/", "dragonminez/sagas/a.json" },
  { "saves-of-an-instance", INSTANCE, "i/saves", "i", "saves/New World/dragonminez/",
    "New World/dragonminez/sagas/a.json" },
  { "prism", "p/instance.cfg|p/.minecraft/saves/w/level.dat", "p", "p/.minecraft",
    "saves/w/dragonminez/", ".minecraft/saves/w/dragonminez/sagas/a.json" },
  { "lone-world", "w/dragonminez/quests/x/a.json", "w", "w", "dragonminez/",
    "dragonminez/sagas/a.json" },
  { "world-beside-its-config", "w/dragonminez/sagas/a.json|w/config/dragonminez/x.json", "w", "w",
    "dragonminez/", "dragonminez/sagas/a.json" },
  { "lone-story", "download/sidequests/a.json", "download", "download", "", "sagas/a.json" },
  { "lone-story-with-config", "download/sagas/a.json|download/config/dragonminez/x.json",
    "download", "download", "", "sagas/a.json" },
  { "lone-typewriter", "t/pages/a.json", "t", "t", "dragonminez/", "dragonminez/sagas/a.json" },
};

static char *
make_tree (const char *files)
{
  g_auto (GStrv) entries = g_strsplit (files, "|", -1);
  char *folder = sw_test_make_folder ();

  for (guint i = 0; entries[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (entries[i], "=", 2);

      sw_test_write (folder, parts[0], parts[1] != NULL ? parts[1] : "{}");
    }

  return folder;
}

static void
test_discovery (gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *folder = make_tree (expected->files);
  g_autofree char *opened = g_build_filename (folder, expected->opened, NULL);
  g_autofree char *manifest = g_strconcat (expected->story, "sagas/a.json", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwLayout) layout = sw_layout_discover (opened, &error);
  g_autofree char *shown = NULL;

  g_assert_no_error (error);
  g_assert_cmpstr (layout->root + strlen (folder) + 1, ==, expected->root);
  g_assert_cmpstr (layout->story, ==, expected->story);
  shown = sw_layout_dup_display_path (layout, manifest);
  g_assert_cmpstr (shown, ==, expected->shown);
}

static void
test_many_worlds (void)
{
  g_autofree char *folder =
      make_tree ("saves/b/level.dat|saves/a/dragonminez/sagas/x.json|saves/notes.txt");
  g_auto (GStrv) worlds = sw_layout_list_worlds (folder);
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_layout_discover (folder, &error));
  g_assert_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_MANY_WORLDS);
  g_assert_cmpuint (g_strv_length (worlds), ==, 2);
  g_assert_true (g_str_has_suffix (worlds[0], "/saves/a"));
}

static void
test_not_a_server (void)
{
  g_autofree char *folder = make_tree ("holiday/photo.jpg");
  g_autofree char *absent = g_build_filename (folder, "absent", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_layout_discover (folder, &error));
  g_assert_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_NOT_A_SERVER);
  g_assert_nonnull (strstr (error->message, "server.properties"));
  g_clear_error (&error);
  g_assert_null (sw_layout_discover (absent, &error));
  g_assert_error (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_NOT_A_SERVER);
}

static void
assert_missing_world (const char *files, int status, const char *pattern)
{
  g_autofree char *folder = make_tree (files);
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "check", folder, NULL), ==, status);
  if (!g_pattern_match_simple (pattern, output))
    g_assert_cmpstr (output, ==, pattern);

  sw_test_run_cli (NULL, NULL, &messages, "players", folder, NULL);
  g_assert_cmpint (strstr (messages, "server’s world") != NULL, ==, status);
}

static void
test_missing_world (void)
{
  assert_missing_world ("server.properties=motd=x\nlevel-name=live", 1,
                        "server.properties:2:1: error: *“live”*[missing-world]\n");
  assert_missing_world ("server.properties=level-name=world|old/level.dat", 1, "*“world”*“old”*");
  assert_missing_world ("server.properties=level-name=../world|world/level.dat", 1,
                        "*“../world”, outside*");
  assert_missing_world ("server.properties=motd=x", 0, "*note: *“world”*");
  assert_missing_world ("server.properties=level-name=live|live/level.dat", 0, "");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/layout/many-worlds", test_many_worlds);
  g_test_add_func ("/layout/not-a-server", test_not_a_server);
  g_test_add_func ("/layout/missing-world", test_missing_world);
  SW_TEST_ADD_CASES ("/layout/", cases, test_discovery);

  return g_test_run ();
}
