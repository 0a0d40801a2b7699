/* The promises that scripts rely on: commands, keys and exit statuses. */

#include "format/sw-json-write.h"
#include "support/sw-test-story.h"

#include <string.h>

#define QUEST_PATH "world/dragonminez/quests/s/1.json"
#define QUEST_TEXT                                                                                 \
  "{id: 1, title: 'Poço', type: saga, // mine\r\n objectives: [{type: ITEM, item: apple, count: " \
  "3}],\r\n rewards: [{type: ITEM, item: nothing}, {type: TPS, amount: 5}]}"

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", QUEST_TEXT,
                              NULL);
}

static void
assert_json (const char *output, const char *pointer, const char *expected)
{
  g_autoptr (SwJson) json = sw_json_parse_text (output, NULL);
  g_autofree char *value = NULL;

  g_assert_true (json != NULL && sw_json_is_strict (json));
  value = sw_json_node_dup_strict (sw_json_lookup (json, pointer));
  g_assert_nonnull (value);
  g_assert_cmpstr (g_strdelimit (value, "\"", '`'), ==, expected);
}

static void
test_check (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *story = g_build_filename (folder, "world/dragonminez", NULL);
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &text, NULL, "check", folder, NULL), ==, 1);
  g_assert_true (g_str_has_prefix (text, QUEST_PATH ":3:25: error: "));
  g_assert_true (g_str_has_suffix (text, " [missing-id]\n"));

  g_assert_cmpint (
      sw_test_run_cli (NULL, &json, NULL, "check", "--game=2.1", story, "--format", "json", NULL),
      ==, 1);
  assert_json (json, "/game", "`2.1`");
  assert_json (json, "/counts",
               "{`sagas`: 1, `quests`: 1, `sidequests`: 0, `pages`: 0, `entries`: 0}");
  assert_json (json, "/problems/0/severity", "`error`");
  assert_json (json, "/problems/0/code", "`missing-id`");
  assert_json (json, "/problems/0/file", "`quests/s/1.json`");
  assert_json (json, "/problems/0/line", "3");
  assert_json (json, "/problems/0/column", "25");
  assert_json (json, "/problems/0/pointer", "`/rewards/0/item`");
  assert_json (json, "/problems/0/subject", "`s:1`");
}

static void
test_quests (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *json = NULL;

  g_setenv ("LC_ALL", "C", TRUE);
  g_assert_cmpint (sw_test_run_cli (NULL, &json, NULL, "quests", folder, "--format", "json",
                                    "--game", "2.1", NULL),
                   ==, 0);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);

  assert_json (json, "/quests/0/key", "`s:1`");
  assert_json (json, "/quests/0/file", "`" QUEST_PATH "`");
  assert_json (json, "/quests/0/type", "`SAGA`");
  assert_json (json, "/quests/0/title", "`Poço`");
  assert_json (json, "/quests/0/secret", "false");
  assert_json (json, "/quests/0/objectives", "[{`type`: `ITEM`, `required`: 3}]");
  assert_json (json, "/quests/0/rewards", "[{`type`: `TPS`}]");
}

static void
test_get_and_set (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *file = g_build_filename (folder, QUEST_PATH, NULL);
  g_autoptr (GString) expected = g_string_new (QUEST_TEXT);
  g_autofree char *value = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &value, NULL, "get", file, "/rewards/1", NULL), ==, 0);
  g_assert_cmpstr (value, ==, "{\"type\": \"TPS\", \"amount\": 5}\n");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "get", file, "/rewards/2", NULL), ==, 2);

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "set", file, "/rewards/1/amount", "-12", NULL), ==, 0);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "set", file, "/objectives/-",
                                    "{\"type\":\"INTERACT\"}", NULL),
                   ==, 0);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "set", file, "/id", "1O", NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "set", file, "/id/x", "1", NULL), ==, 2);

  g_string_replace (expected, "amount: 5", "amount: -12", 1);
  g_string_replace (expected, "count: 3}", "count: 3}, {\"type\": \"INTERACT\"}", 1);
  text = sw_test_read (folder, QUEST_PATH);
  g_assert_cmpstr (text, ==, expected->str);
}

static void
test_cannot_run (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *empty = sw_test_make_folder ();
  g_autofree char *output = NULL;
  g_autofree char *help = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "check", empty, NULL), ==, 2);
  g_assert_cmpstr (output, ==, "");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "chek", folder, NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--colour", NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--game", "3", NULL), ==, 2);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--format", "csv", NULL), ==,
                   2);
  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "check", folder, "--lang", "absent.json", NULL), ==, 2);

  g_assert_cmpint (sw_test_run_cli (NULL, &help, NULL, "check", "--help", NULL), ==, 0);
  g_assert_nonnull (strstr (help, "--fix"));
}

/* The manual is where scripts learn the codes. */
static void
test_codes_are_documented (void)
{
  g_autofree char *manual = sw_test_read (SW_TEST_SOURCE, "docs/problems.md");

  for (SwCode code = 0; code < SW_N_CODES; code++)
    {
      g_autofree char *row = g_strdup_printf ("\n| `%s` | %s | %s |", sw_code_get_name (code),
                                              sw_severity_get_name (sw_code_get_severity (code)),
                                              sw_code_get_summary (code));

      if (strstr (manual, row) == NULL)
        g_test_fail_printf ("docs/problems.md lacks the row %s", row + 1);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/contract/check", test_check);
  g_test_add_func ("/contract/quests", test_quests);
  g_test_add_func ("/contract/get-and-set", test_get_and_set);
  g_test_add_func ("/contract/cannot-run", test_cannot_run);
  g_test_add_func ("/contract/codes-are-documented", test_codes_are_documented);

  return g_test_run ();
}
