/* The command line in other languages, and where a decimal has a comma. */

#include "format/sw-zip.h"
#include "support/sw-test-locale.h"
#include "support/sw-test-story.h"

#include <string.h>

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define PLAYER "0e404a78-eb16-3275-ac86-d9a43e9d088a"

static const char zoo[] = EXAMPLE;

static void
use_locale (const char *name)
{
  g_unsetenv ("LANGUAGE");
  g_setenv ("LC_ALL", name, TRUE);
}

/* @words: up to six; the rest are NULL */
static char *
run_in (const char *locale, const char *input, const char *const *words)
{
  char *output = NULL;

  use_locale (locale);
  g_assert_cmpint (sw_test_run_cli (input, &output, NULL, words[0], words[1], words[2], words[3],
                                    words[4], words[5], NULL),
                   <, 2);
  use_locale ("C.UTF-8");

  return output;
}

#define WORDS(...) ((const char *const[6]){ __VA_ARGS__ })

static void
test_same_results (void)
{
  static const char script[] = "modifier generic.max_health add 0.5\nset base generic.luck 1.25\n"
                               "print attribute generic.luck\nhit melee 7.5\nprint xp STR\n";
  g_autofree char *broken = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json",
      "{id: 1, title: T, type: SAGA, objectives: [{type: KILL, entity: pig, count: 2.5, health: "
      "0.25}], rewards: [{type: ITEM, item: nothing}]}",
      NULL);
  g_autofree char *quest = g_build_filename (broken, "world/dragonminez/quests/s/1.json", NULL);
  const char *const *calls[] = {
    WORDS ("check", broken, "--format=json"),
    WORDS ("quests", EXAMPLE, "--format=json"),
    WORDS ("prove", broken, "--format=json"),
    WORDS ("players", EXAMPLE, "--format=json"),
    WORDS ("players", EXAMPLE, "--format=csv"),
    WORDS ("player", EXAMPLE, PLAYER, "--format=json"),
    WORDS ("why", EXAMPLE, PLAYER, "--format=json"),
    WORDS ("impact", EXAMPLE, broken, "--format=json"),
    WORDS ("nbt", EXAMPLE "/world/playerdata/" PLAYER ".dat", "--format=json"),
    WORDS ("nbt", EXAMPLE "/world/playerdata/" PLAYER ".dat"),
    WORDS ("economy", zoo, "--players=6", "--days=2", "--format=json"),
    WORDS ("economy", zoo, "--players=6", "--days=2", "--format=csv"),
    WORDS ("economy", zoo, "--players=6", "--days=2", "--script-of=1"),
    WORDS ("get", quest, "/objectives/0"),
    WORDS ("play", EXAMPLE, "-"),
  };
  g_autofree char *text = NULL;

  sw_test_make_locale ("pt_BR");
  text = run_in ("pt_BR.UTF-8", NULL, WORDS ("player", EXAMPLE, PLAYER));
  g_assert_nonnull (strstr (text, "Índole"));
  g_assert_true (g_regex_match_simple ("\\d,\\d\\d?\\b", text, 0, 0));

  for (guint i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      const char *input = g_str_equal (calls[i][0], "play") ? script : NULL;
      g_autofree char *brazilian = run_in ("pt_BR.UTF-8", input, calls[i]);
      g_autofree char *plain = run_in ("C.UTF-8", input, calls[i]);

      g_assert_cmpstr (plain, !=, "");
      g_assert_cmpstr (brazilian, ==, plain);
    }
  g_unsetenv ("LOCPATH");
}

static void
assert_prints (const char *locale, const char *const *words, const char *expected)
{
  g_autofree char *output = run_in (locale, NULL, words);

  if (strstr (output, expected) == NULL)
    g_test_fail_printf ("In %s, “%s” is not in: %s", locale, expected, output);
}

static void
test_missing_locale (void)
{
  assert_prints ("pt_BR.absent", WORDS ("--help"), "Lista os jogadores");
  assert_prints ("es_MX.absent", WORDS ("--help"), "Lista los jugadores");
  assert_prints ("ja_JP.absent", WORDS ("--help"), "List the players");
  assert_prints ("C", WORDS ("--help"), "List the players");
}

static char *
make_translated_server (void)
{
  static const char *const names[] = { "assets/dragonminez/lang/en_us.json",
                                       "assets/dragonminez/lang/pt_br.json", NULL };
  static const char *const texts[] = { "{\"mod.one\": \"The Well\", \"mod.two\": \"The Mill\"}",
                                       "{\"mod.one\": \"O Poço\", \"mod.two\": \"\"}", NULL };
  char *server = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", "{id: 1, title: mod.one, type: SAGA}",
      "quests/s/2.json", "{id: 2, title: mod.two, type: SAGA}", "quests/s/3.json",
      "{id: 3, title: own.three, type: SAGA}", "/sagawright/lang/en_us.json",
      "{`own.three`: `The Barn`}", "/sagawright/lang/es_es.json", "{`mod.two`: `El Molino`}",
      "/sagawright/lang/es_mx.json", "{`own.three`: `El Granero`, `mod.two`: `La Molienda`}",
      "/mods/dragonminez.jar", "", NULL);
  g_autofree char *jar = g_build_filename (server, "mods", "dragonminez.jar", NULL);
  g_autoptr (GBytes) zip = sw_zip_create (names, texts, NULL);

  g_assert_true (g_file_set_contents (jar, g_bytes_get_data (zip, NULL),
                                      (gssize) g_bytes_get_size (zip), NULL));

  return server;
}

/* The runs share one cache of the JAR's texts. */
static void
test_titles (void)
{
  g_autofree char *server = make_translated_server ();

  assert_prints ("C.UTF-8", WORDS ("quests", server), "The Well");
  assert_prints ("pt_BR.absent", WORDS ("quests", server), "O Poço");
  assert_prints ("pt_BR.absent", WORDS ("quests", server), "The Mill");
  assert_prints ("pt_BR.absent", WORDS ("quests", server), "The Barn");
  assert_prints ("pt_BR.absent", WORDS ("quests", server, "--format=json"), "The Well");
  assert_prints ("es_MX.absent", WORDS ("quests", server), "The Well");
  assert_prints ("es_MX.absent", WORDS ("quests", server), "El Molino");
  assert_prints ("es_MX.absent", WORDS ("quests", server), "El Granero");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/locales/same-results", test_same_results);
  g_test_add_func ("/locales/missing-locale", test_missing_locale);
  g_test_add_func ("/locales/titles", test_titles);

  return g_test_run ();
}
