#include "dmz/story/sw-upgrade.h"
#include "support/sw-test.h"

#define QUEST "sidequests/combat/monster_hunter.json"
#define STORY "world/dragonminez/"

/* Runs `upgrade --write`, and checks its counts. */
static void
upgrade (const char *server,
         const char *old,
         const char *fresh,
         const char *game,
         const char *counts)
{
  g_autofree char *output = NULL;
  g_autofree char *found = NULL;
  g_autoptr (SwJson) json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "upgrade", server, "--from", old, "--to",
                                    fresh, "--write", "--format", "json",
                                    game != NULL ? "--game" : NULL, game, NULL),
                   ==, 0);
  json = sw_json_parse_text (output, NULL);
  found =
      g_strjoin (" ", sw_json_lookup (json, "/files")->text, sw_json_lookup (json, "/values")->text,
                 sw_json_lookup (json, "/conflicts")->text, NULL);
  g_assert_cmpstr (found, ==, counts);
}

static void
assert_file (const char *server, const char *path, const char *text)
{
  g_autofree char *found = sw_test_read (server, path);
  g_autofree char *expected = g_strdelimit (g_strdup (text), "`", '"');

  g_assert_cmpstr (found, ==, expected);
}

static gboolean
exists (const char *server, const char *path)
{
  g_autofree char *filename = g_build_filename (server, path, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

static void
test_real_worlds (void)
{
  g_autofree char *old = sw_test_dup_corpus_path ("dmz-2.1-world");
  g_autofree char *fresh = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *world = NULL;
  g_autoptr (SwSnapshot) expected = NULL;
  g_autoptr (SwSnapshot) upgraded = NULL;
  g_autoptr (GPtrArray) defaults = NULL;
  g_autoptr (GPtrArray) backups = NULL;

  if (old == NULL)
    return;

  world = sw_test_copy_folder (old);
  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "upgrade", world, "--from", old, "--to", fresh, NULL), ==,
      0);
  g_assert_false (exists (world, "dragonminez/oldBackup"));

  upgrade (world, old, fresh, "2.1", "129 134 0");
  expected = sw_upgrade_load_defaults (fresh, NULL, NULL);
  upgraded = sw_upgrade_load_defaults (world, NULL, NULL);
  defaults = sw_snapshot_list (expected, "dragonminez/", "");
  backups = sw_snapshot_list (upgraded, "dragonminez/", SW_UPGRADE_BACKUPS);
  g_assert_cmpuint (defaults->len, ==, 215);
  g_assert_cmpuint (backups->len, ==, 129);
  for (guint i = 0; i < defaults->len; i++)
    {
      const SwDocument *document = defaults->pdata[i];

      g_assert_true (
          g_bytes_equal (document->bytes, sw_snapshot_lookup (upgraded, document->path)->bytes));
    }

  upgrade (world, old, fresh, "2.1", "0 0 0");
}

static void
test_owner_wins (void)
{
  static const char own[] =
      "{\r\n\t// mine\r\n\t`a`: 1.0,\r\n\t`b`: 7,\r\n\t`c`: 7,\r\n\t`x`: 7\r\n}";
  g_autofree char *old = sw_test_make_server (QUEST, "{`a`: 1, `b`: 1, `c`: 1, `d`: 1}", NULL);
  g_autofree char *fresh = sw_test_make_server (
      QUEST, "{`a`: 2, `d`: 1, `b`: 2, `c`: 1, `x`: 2, `defaultsVersion`: `2.1.2`}", NULL);
  g_autofree char *server = sw_test_make_server (QUEST, own, "oldBackup/" QUEST, "{}",
                                                 SW_UPGRADE_REPORT, "Earlier", NULL);
  g_autofree char *report = NULL;

  upgrade (server, old, fresh, NULL, "1 1 1");
  assert_file (server, STORY QUEST,
               "{\r\n\t// mine\r\n\t`a`: 2,\r\n\t`d`: 1,\r\n\t`b`: 7,\r\n\t`c`: 7,\r\n\t`x`: "
               "7,\r\n\t`defaultsVersion`: `2.1.2`\r\n}");
  assert_file (server, STORY "oldBackup/" QUEST, own);
  report = sw_test_read (server, STORY SW_UPGRADE_REPORT);
  g_assert_true (
      g_pattern_match_simple (QUEST ": 1 value*conflict at /b*yours: 7*new default: 2\n", report));
}

static void
test_rule_sets (void)
{
  static const struct
  {
    const char *own, *old, *fresh, *game, *counts, *result;
  } cases[] = {
    /* Removals */
    { "{}", "{a:1}", "{a:1}", "2.1", "0 0 0", "{a:1}" },
    { "{}", "{a:1}", "{a:1}", "2.2", "0 0 0", "{}" },
    { "{}", "{a:null}", "{a:1}", "2.2", "0 0 0", "{a:1}" },
    { "{a:1}", "{a:1}", "{}", "2.1", "0 0 0", "{a:1}" },
    { "{a:1}", "{a:1}", "{}", "2.2", "1 1 0", "{}" },
    { "{a:7}", "{a:1}", "{}", "2.2", "1 0 1", "{a:7}" },
    /* Lists */
    { "{l:[{type:K,a:7,b:1}]}", "{l:[{type:K,a:1,b:1}]}", "{l:[{type:K,a:1,b:2}]}", "2.1", "1 0 1",
      "{l:[{type:K,a:7,b:1}]}" },
    { "{l:[{type:K,a:7,b:1}]}", "{l:[{type:K,a:1,b:1}]}", "{l:[{type:K,a:1,b:2}]}", "2.2", "1 1 0",
      "{l:[{type:K,a:7,b:2}]}" },
    { "{l:[{type:J,b:1}]}", "{l:[{type:K,b:1}]}", "{l:[{type:K,b:2}]}", "2.2-dev", "1 0 1",
      "{l:[{type:J,b:1}]}" },
    { "{l:[1]}", "{l:[1]}", "{l:[1,2]}", "2.2", "1 1 0", "{l:[1,2]}" },
    /* Stamps */
    { "{a:1,defaultsVersion:'2.10.0'}", "{a:1}", "{a:2}", "2.1", "1 1 0", "{a:2}" },
    { "{a:1,defaultsVersion:'2.10.0'}", "{a:1}", "{a:2}", "2.2", "0 0 0", "{a:1}" },
    { "{a:1,defaultsVersion:'2.2.0-beta'}", "{a:1}", "{a:2}", "2.2", "1 1 0", "{a:2}" },
    { " \n", "{a:1}", "{a:2}", "2.2", "0 0 0", "{a:2}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *old = sw_test_make_server (QUEST, cases[i].old, NULL);
      g_autofree char *fresh = sw_test_make_server (QUEST, cases[i].fresh, NULL);
      g_autofree char *server = sw_test_make_server (QUEST, cases[i].own, NULL);
      g_autofree char *text = NULL;
      g_autoptr (SwJson) expected = sw_json_parse_text (cases[i].result, NULL);
      g_autoptr (SwJson) found = NULL;

      g_test_message ("%s under %s", cases[i].own, cases[i].game);
      upgrade (server, old, fresh, cases[i].game, cases[i].counts);
      text = sw_test_read (server, STORY QUEST);
      found = sw_json_parse_text (text, NULL);
      g_assert_nonnull (sw_json_lookup (found, "/defaultsVersion"));
      g_assert_cmpuint (sw_json_get_root (found)->n_children, ==,
                        sw_json_get_root (expected)->n_children + 1);
      for (const SwJsonNode *member = sw_json_get_root (expected)->first; member != NULL;
           member = member->next)
        g_assert_true (sw_json_node_equal (
            member, sw_json_node_get_member (sw_json_get_root (found), member->key)));
    }
}

static void
test_whole_files (void)
{
  static const char retired[] = "quests/saga_saiyan/05_face_vegeta.json";
  g_autofree char *old = sw_test_make_server (QUEST, "{a:1}", retired, "{}", NULL);
  g_autofree char *fresh =
      sw_test_make_server (QUEST, "{a:2}", "sagas/gt_saga.json", "{defaultsVersion:'2.2.0'}", NULL);
  g_autofree char *server = sw_test_make_server (
      QUEST, "{a:1,}", retired, "{mine:1}", "sagas/mine.json", "{}",
      "/config/dragonminez/general-server.json", "{configVersion:'2.1.3'}", NULL);

  /* The new version does the merging, whatever the server runs today. */
  upgrade (server, old, fresh, NULL, "1 0 0");
  assert_file (server, STORY QUEST, "{a:1,}");
  assert_file (server, STORY "sagas/mine.json", "{}");
  assert_file (server, STORY "sagas/gt_saga.json", "{defaultsVersion:'2.2.0'}");
  assert_file (server, STORY "oldBackup/quests/saga_saiyan/05_face_vegeta.json", "{mine:1}");
  g_assert_false (exists (server, STORY "quests/saga_saiyan/05_face_vegeta.json"));
}

static void
test_switches (void)
{
  g_autofree char *old = sw_test_make_server (QUEST, "{a:1}", NULL);
  g_autofree char *fresh = sw_test_make_server (QUEST, "{a:2}", "sagas/buu_saga.json", "{}",
                                                "sidequests/new.json", "{}", NULL);
  g_autofree char *empty = sw_test_make_server (NULL, NULL);
  g_autofree char *server = sw_test_make_server (
      QUEST, "{a:1}", "/config/dragonminez/general-server.json",
      "{gameplay: {autoUpdateQuests: false, createDefaultSagas: false}}", NULL);

  upgrade (server, old, fresh, "2.1", "0 0 0");
  assert_file (server, STORY QUEST, "{a:1}");
  g_assert_false (exists (server, STORY "sagas/buu_saga.json"));
  g_assert_true (exists (server, STORY "sidequests/new.json"));

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "upgrade", server, "--from", old, "--to",
                                    fresh, "--write", "--ignore-settings", NULL),
                   ==, 0);
  g_assert_true (exists (server, STORY "oldBackup/" QUEST));
  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "upgrade", server, "--from", empty, "--to", fresh, NULL),
      ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "upgrade", server, NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/upgrade/real-worlds", test_real_worlds);
  g_test_add_func ("/upgrade/owner-wins", test_owner_wins);
  g_test_add_func ("/upgrade/rule-sets", test_rule_sets);
  g_test_add_func ("/upgrade/whole-files", test_whole_files);
  g_test_add_func ("/upgrade/switches", test_switches);

  return g_test_run ();
}
