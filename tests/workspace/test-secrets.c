/* However the database's password is written, nothing that the app says holds a piece of it. */

#include "dmz/config/sw-secrets.h"
#include "support/sw-test.h"
#include "workspace/sw-search.h"
#include "workspace/sw-summary.h"

#define GENERAL "config/dragonminez/general-server.json"
#define STORAGE(members)                                                                           \
  "{\n  `storage`: {\n    `host`: `db.example`,\n    " members "\n  },\n  `gameplay`: {}\n}\n"

typedef struct
{
  const char *name;
  const char *text; /* each piece of the secret has "zq" in it */
  const char *charset;
} Case;

static const Case cases[] = {
  { "plain", STORAGE ("`password`: `zq1`") },
  { "curly", STORAGE ("`password`: “zq1”") },
  { "curly-key", STORAGE ("“password”: “zq1”") },
  { "curly-comma", STORAGE ("`password`: “zq1,zq2”") },
  { "curly-members", STORAGE ("`password`: “zq1,zq2=zq3”") },
  { "single-quotes", STORAGE ("`password`: 'zq1,zq2'") },
  { "misspelled", STORAGE ("`pasword`: `zq1`") },
  { "translated", STORAGE ("`senha`: “zq1”") },
  { "nested", STORAGE ("`login`: {`zq1`: [`zq2`]}") },
  { "next-line", STORAGE ("`password`:\n`zq1\nzq2`") },
  { "comment", STORAGE ("// was zq1\n`port`: 1 /* zq2 */") },
  { "unclosed", STORAGE ("`password`: `zq1,\n`port`: 1") },
  { "broken-and-misspelled", STORAGE ("`pw`: `zq1` `port`: 1") },
  { "misspelled-block", "{`Storge`: {`pass`: `zq1`}}" },
  { "block-in-a-list", "{`storage`: [{`pass`: `zq1`}]}" },
  { "outside-the-block", "{`passwrd`: `zq1`}" },
  { "block-in-a-comment", "{/* `storage`: {`password`: `zq1`} */}" },
  { "utf-16", STORAGE ("`pw`: `zq1`"), "UTF-16" },
  { "unmarked-utf-16", STORAGE ("`pw`: `zq1`"), "UTF-16LE" },
  { "latin-1", STORAGE ("`pw`: `zq1é`"), "ISO-8859-1" },
};

static GBytes *
encode (const char *text, const char *charset)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "`", '"');
  gsize size = 0;
  char *data = g_convert (quoted, -1, charset ? charset : "UTF-8", "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (data, size);
}

static void
assert_silent (const char *text)
{
  if (text != NULL && g_regex_match_simple ("z.?q", text, 0, 0))
    g_test_fail_printf ("The secret shows in: %s", text);
}

static void
assert_account_silent (const SwContent *content, const char *path, GBytes *before, GBytes *after)
{
  g_autoptr (SwSummary) account =
      sw_summary_new (content, &(SwFileChange){ (char *) path, before, after });

  g_assert_cmpuint (account->lines->len, >, 0);
  for (guint i = 0; i < account->lines->len; i++)
    assert_silent (g_array_index (account->lines, SwDiffLine, i).text);
  for (guint i = 0; i < account->values->len; i++)
    {
      const SwValueChange *value = &g_array_index (account->values, SwValueChange, i);

      assert_silent (value->place);
      assert_silent (value->before);
      assert_silent (value->after);
    }
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, "", NULL);
  g_autofree char *filename = g_build_filename (folder, GENERAL, NULL);
  g_autoptr (GBytes) bytes = encode (test->text, test->charset);
  g_autoptr (GBytes) other = encode (STORAGE ("`port`: 2"), NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) hits = NULL;
  g_autofree char *output = NULL;
  const SwContent *content;

  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  g_assert_true (sw_secrets_in_file (GENERAL, bytes));
  g_assert_false (sw_secrets_in_file (GENERAL, other));

  sw_test_run_cli (NULL, &output, NULL, "check", folder, "--format=json", NULL);
  assert_silent (output);

  workspace = sw_test_open (folder, "2.1");
  content = sw_workspace_get_content (workspace);
  hits = sw_search (content, "zq", 10, NULL);
  g_assert_cmpuint (hits->len, ==, 0);

  assert_account_silent (content, GENERAL, other, bytes);
  assert_account_silent (content, GENERAL, bytes, other);
  assert_account_silent (content, GENERAL ".bak", NULL, bytes);
}

static void
test_the_rest_shows (void)
{
  static const char *const texts[] = {
    STORAGE ("`pw`: 'a,b', `port`: 1"),
    STORAGE ("`pw`: `a\n`port`: 1,"),
  };
  g_autoptr (GBytes) quest = encode ("{`title`: `The password: mellon`, `storage`: 1}", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = encode (texts[i], NULL);
      g_autofree char *masked = g_strdelimit (sw_secrets_dup_masked (GENERAL, bytes), "\"", '`');

      g_assert_nonnull (strstr (masked, "`host`: `db.example`"));
      g_assert_true (g_str_has_prefix (masked, "{\n  `storage`: {"));
      g_assert_nonnull (strstr (masked, "`pw`: ••••••"));
      g_assert_nonnull (strstr (masked, "`port`: 1"));
    }

  g_assert_false (sw_secrets_in_file ("quests/a/1.json", quest));
}

static void
test_history (void)
{
  g_autofree char *folder = sw_test_make_server ("/" GENERAL, STORAGE ("`pw`: 'zq1,zq2'"), NULL);
  g_autofree char *filename = g_build_filename (folder, GENERAL, NULL);
  g_autofree char *output = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "set", filename, "/storage/port", "7", NULL),
                   ==, 0);
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "history", folder, "--show", "1", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (output, "\"port\": 7"));
  assert_silent (output);
}

/* A slip of one character anywhere around the secret, whether or not the file still parses. */
static void
test_random_slips (void)
{
  static const char slips[] = "\"'{}[],:;=/#\\ \n";
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (guint round = 0; round < 3000; round++)
    {
      g_autoptr (GString) text = g_string_new (STORAGE ("`password`: `zq1,zq2`,\n`port`: 1"));
      gssize place = g_rand_int_range (rand, 0, (int) text->len);
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *masked = NULL;

      if (g_rand_boolean (rand))
        g_string_erase (text, place, 1);
      else
        g_string_insert_c (text, place, slips[g_rand_int_range (rand, 0, sizeof slips - 1)]);

      bytes = encode (text->str, NULL);
      masked = sw_secrets_dup_masked (GENERAL, bytes);
      assert_silent (masked != NULL ? masked : text->str);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/secrets/", cases, test_case);
  g_test_add_func ("/secrets/the-rest-shows", test_the_rest_shows);
  g_test_add_func ("/secrets/history", test_history);
  g_test_add_func ("/secrets/random-slips", test_random_slips);

  return g_test_run ();
}
