#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-translations.h"
#include "format/sw-archive.h"
#include "support/sw-test.h"

#define WELL                                                                                       \
  "{`id`: `well`, `type`: `SIDEQUEST`, `title`: `O Poço \\`Velho\\``, `description`: `Deep.`}"

static void
assert_title (SwWorkspace *workspace, const char *key, const char *expected)
{
  g_autofree char *title = sw_describe_quest_key (sw_workspace_refresh (workspace)->story, key);

  g_assert_cmpstr (title, ==, expected);
}

static void
test_make_keys (void)
{
  g_autofree char *server = sw_test_make_server (
      "sidequests/well.json", WELL, "dialogues/roshi.json",
      "{`npc`: `roshi`, `nodes`: {`start`: {`line`: `Hello`, `choices`: [{`text`: `Bye`}]}}}",
      "/sagawright/lang/en_us.json", "{\r\n\t`dmz.sidequest.well.name`: `Taken` // by hand\r\n}",
      NULL);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autofree char *english = NULL;
  g_autofree char *quest = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "translations", server, "--make-keys", NULL),
                   ==, 0);
  quest = sw_test_read (server, "world/dragonminez/sidequests/well.json");
  english = sw_test_read (server, "sagawright/lang/en_us.json");
  g_assert_nonnull (strstr (
      quest, "\"dmz.sidequest.well.name_2\", \"description\": \"dmz.sidequest.well.desc\""));
  g_assert_true (
      g_pattern_match_simple ("*\"Taken\", // by "
                              "hand\r\n\t\"dmz.sidequest.well.name_2\"*,\r\n\t\"dmz.dialogue.roshi."
                              "nodes_start_choices_0_text\": \"Bye\"\r\n}",
                              english));

  workspace = sw_test_open (server, NULL);
  assert_title (workspace, "well", "O Poço \"Velho\"");
}

static void
test_missing (void)
{
  g_autofree char *server = sw_test_make_server (
      "sidequests/a.json", "{`id`: `a`, `type`: `EVENT`, `title`: `my.a`, `description`: `my.b`}",
      "sidequests/well.json", WELL, "/sagawright/lang/en_us.json",
      "\xEF\xBB\xBF{`my.a`: `A`, `my.b`: `B`}", "/sagawright/lang/pt-BR.json",
      "{`my.a`: `Á`, `my.b`: ` `}", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (server, NULL);
  g_autoptr (SwTranslations) translations =
      sw_translations_new (sw_workspace_refresh (workspace)->story);
  g_autoptr (SwChange) change = sw_server_begin (sw_workspace_get_server (workspace), "Translate");
  g_autofree char *output = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "translations", server, NULL), ==, 1);
  g_assert_cmpstr (output, ==, "pt_br: my.b\n");
  g_assert_cmpuint (translations->n_plain, ==, 2);

  g_assert_false (sw_translations_add_language (change, "../x", NULL));
  g_assert_false (sw_translations_add_language (change, "es", NULL));
  g_assert_true (sw_translations_add_language (change, "es-MX", NULL));
  g_assert_nonnull (sw_change_get_document (change, "sagawright/lang/es_mx.json"));
  g_assert_true (sw_translations_set (change, translations->texts->pdata[0],
                                      translations->languages->pdata[0], "Apple", NULL));
  sw_server_commit (sw_workspace_get_server (workspace), change);
  assert_title (workspace, "a", "Apple");
}

static void
test_defaults_are_the_mods (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");

  if (world != NULL)
    g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "translations", world, NULL), ==, 0);
}

static void
assert_member (SwArchive *reader, const char *name, const char *pattern)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpstr (sw_archive_next_file (reader, NULL), ==, name);
  bytes = sw_archive_read (reader, NULL);
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_true (g_pattern_match_simple (pattern, text));
}

static void
test_export (void)
{
  g_autofree char *server = sw_test_make_server (
      "/sagawright/lang/pt-BR.json", "{ # nota\n a: 'um', a: 'ação', b: '', c: [] }", NULL);
  g_autofree char *zip = g_build_filename (server, "pack.zip", NULL);
  g_autofree char *messages = NULL;
  g_autoptr (SwArchive) reader = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, NULL, "translations", server, "--export", zip, NULL), ==, 0);
  reader = sw_archive_open (zip, SW_ARCHIVE_ZIP, NULL, NULL);
  assert_member (reader, "pack.mcmeta",
                 "{\"pack\": {\"pack_format\": 15, \"description\": \"*\"}}\n");
  assert_member (reader, "assets/sagawright/lang/pt_br.json", "{\n  \"a\": \"ação\"\n}\n");
  g_assert_null (sw_archive_next_file (reader, NULL));

  sw_test_write (server, "sagawright/lang/es_es.json", "{`a`: `uno`,}");
  g_assert_cmpint (
      sw_test_run_cli (NULL, NULL, &messages, "translations", server, "--export", zip, NULL), ==,
      2);
  g_assert_nonnull (strstr (messages, "es_es.json"));
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", server, NULL), ==, 1);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/translations/make-keys", test_make_keys);
  g_test_add_func ("/translations/missing", test_missing);
  g_test_add_func ("/translations/defaults-are-the-mods", test_defaults_are_the_mods);
  g_test_add_func ("/translations/export", test_export);

  return g_test_run ();
}
