#include "platform/sw-disk.h"
#include "support/sw-test-archive.h"
#include "support/sw-test-play.h"
#include "workspace/sw-saga-pack.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define STORY "world/dragonminez/"
#define DESCRIPTION "{`version`: 1, `game`: `2.2`}"

#define FIRST_QUEST "// Mine\r\n{`id`: 1, `title`: `tale.one`, `type`: `SAGA`, `x`: 450.0}\r\n"
#define SECOND_QUEST                                                                               \
  "{`id`: 2, `title`: `tale.two`, `type`: `SAGA`, " PREREQUISITES (                                \
      "{`type`: `SAGA_QUEST`, `sagaId`: `tale`, `questId`: 1}, " AFTER ("tale:1") ", " AFTER (     \
          "errand")) ", " REWARDS ("{`type`: `COMMAND`, `command`: "                               \
                                   "`dmzquest start tale.1 @p`}") "}"

static char *
make_source (void)
{
  return sw_test_make_server (
      "sagas/tale.json",
      "{`id`: `tale`, `name`: `The Tale`, `questFolder`: `tale`, `requirements`: "
      "{`previousSaga`: `prologue`}}",
      "quests/tale/01_começo.json", FIRST_QUEST, "quests/tale/02.json", SECOND_QUEST,
      "/sagawright/lang/en_us.json", "{`tale.one`: `One`, `tale.two`: `Two`, `other.key`: `No`}",
      "/sagawright/lang/pt-BR.json", "{`tale.one`: `Um`}", NULL);
}

static char *
export_pack (const char *server, const char *saga)
{
  g_autofree char *folder = sw_test_make_folder ();
  char *filename = g_build_filename (folder, "pack.zip", NULL);

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "export-saga", server, saga, filename, NULL),
                   ==, 0);

  return filename;
}

static SwJson *
import_pack (const char *server, const char *pack)
{
  g_autofree char *output = NULL;

  g_assert_cmpint (
      sw_test_run_cli (NULL, &output, NULL, "import-saga", server, pack, "--format=json", NULL), ==,
      0);

  return sw_json_parse_text (output, NULL);
}

static void
assert_text (const char *folder, const char *path, const char *pointer, const char *expected)
{
  g_autofree char *text = sw_test_read (folder, path);
  g_autoptr (SwJson) json = sw_json_parse_text (text, NULL);

  g_assert_cmpstr (sw_json_node_to_string (sw_json_lookup (json, pointer)), ==, expected);
}

static void
test_without_clashes (void)
{
  g_autofree char *source = make_source ();
  g_autofree char *pack = export_pack (source, "tale");
  g_autofree char *target = sw_test_make_server (NULL, NULL);
  g_autoptr (SwJson) result = import_pack (target, pack);
  g_autofree char *original = sw_test_read (source, STORY "quests/tale/01_começo.json");
  g_autofree char *copy = sw_test_read (target, STORY "quests/tale/01_começo.json");

  g_assert_cmpstr (copy, ==, original);
  assert_text (target, STORY "sagas/tale.json", "/id", "tale");
  assert_text (target, "sagawright/lang/en_us.json", "/tale.two", "Two");
  assert_text (target, "sagawright/lang/en_us.json", "/other.key", NULL);
  assert_text (target, "sagawright/lang/pt_br.json", "/tale.one", "Um");
  g_assert_cmpuint (sw_json_lookup (result, "/missing")->n_children, ==, 2);
  g_assert_cmpstr (sw_json_lookup (result, "/missing/0")->text, ==, "prologue");
  g_assert_cmpstr (sw_json_lookup (result, "/missing/1")->text, ==, "errand");
}

static void
test_everything_clashes (void)
{
  const char *second = STORY "quests/tale_2/02.json";
  g_autofree char *server = make_source ();
  g_autofree char *pack = export_pack (server, "tale");
  g_autoptr (SwJson) result = import_pack (server, pack);

  g_assert_cmpstr (sw_json_lookup (result, "/saga")->text, ==, "tale_2");
  assert_text (server, STORY "sagas/tale_2.json", "/questFolder", "tale_2");
  assert_text (server, second, "/prerequisites/conditions/0/sagaId", "tale_2");
  assert_text (server, second, "/prerequisites/conditions/1/questId", "tale_2:1");
  assert_text (server, second, "/prerequisites/conditions/2/questId", "errand");
  assert_text (server, second, "/rewards/0/command", "dmzquest start tale_2.1 @p");
  assert_text (server, second, "/title", "tale.two_2");
  assert_text (server, "sagawright/lang/en_us.json", "/tale.two_2", "Two");
  assert_text (server, "sagawright/lang/pt-BR.json", "/tale.one_2", "Um");

  assert_text (server, STORY "sagas/tale.json", "/id", "tale");
  assert_text (server, STORY "quests/tale/02.json", "/prerequisites/conditions/1/questId",
               "tale:1");
  assert_text (server, "sagawright/lang/pt-BR.json", "/tale.one", "Um");
}

/* The copy of a default saga must not be where the game writes its defaults. */
static void
test_default_saga (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *pack = world != NULL ? export_pack (world, "frieza_saga") : NULL;
  g_autofree char *target = sw_test_make_server (NULL, NULL);
  g_autoptr (SwJson) result = pack != NULL ? import_pack (target, pack) : NULL;

  if (world == NULL)
    return;

  assert_text (target, STORY "sagas/frieza_saga_2.json", "/id", "frieza_saga_2");
  assert_text (target, STORY "sagas/frieza_saga_2.json", "/questFolder", "saga_frieza_2");
  assert_text (target, STORY "sagas/frieza_saga_2.json", "/defaultsVersion", NULL);
  g_assert_cmpuint (sw_json_lookup (result, "/missing")->n_children, ==, 0);
}

static void
test_copy_plays (void)
{
  g_autofree char *server = sw_test_copy_folder (EXAMPLE);
  g_autofree char *pack = export_pack (server, "radish_saga");
  g_autoptr (SwJson) result = import_pack (server, pack);

  sw_test_play_folder (server, NULL,
                       "finish radish_saga:1\n! start radish_saga_2:2\nfinish radish_saga_2:1\n"
                       "start radish_saga_2:2");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", server, NULL), ==, 0);
}

static char *
make_pack (const char *description, const char *manifest, const char *quest_name, const char *quest)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");

  sw_test_archive_add (archive, "top/saga-pack.json", description);
  sw_test_archive_add (archive, "top/saga.json", manifest);
  sw_test_archive_add (archive, "__MACOSX/top/quests/._01.json", "junk");
  sw_test_archive_add (archive, "top/config/dragonminez/general-server.json", "{}");
  sw_test_archive_add (archive, quest_name, quest);

  return sw_test_archive_finish (archive);
}

static void
test_stays_inside (void)
{
  g_autofree char *pack = make_pack (
      DESCRIPTION, "{`id`: `../../../up`, `name`: `Up`, `questFolder`: `../../../../out`}",
      "top/quests/01.json", FIRST_QUEST);
  g_autofree char *target = sw_test_make_server (NULL, NULL);
  g_autoptr (SwJson) result = import_pack (target, pack);

  g_assert_cmpuint (sw_json_lookup (result, "/files")->n_children, ==, 2);
  g_assert_cmpstr (sw_json_lookup (result, "/files/0")->text, ==, STORY "quests/out/01.json");
  g_assert_cmpstr (sw_json_lookup (result, "/files/1")->text, ==, STORY "sagas/up.json");
}

#define MANIFEST "{`id`: `a`, `name`: `A`, `questFolder`: `a`}"

static const struct Refusal
{
  const char *name;
  const char *members[4];
  const char *words;
} refusals[] = {
  { "newer", { "{`version`: 2}", MANIFEST, "top/quests/01.json", FIRST_QUEST }, "newer version" },
  { "climbs", { DESCRIPTION, MANIFEST, "top/quests/../../../a.json", FIRST_QUEST }, "outside" },
  { "broken", { DESCRIPTION, MANIFEST, "top/quests/01.json", "{\n`id` 1}" }, "quests/01.json:2:6" },
  { "no-saga", { DESCRIPTION, "{}", "top/quests/01.json", FIRST_QUEST }, "as a saga" },
};

static void
test_refusal (gconstpointer data)
{
  const char *const *members = ((const struct Refusal *) data)->members;
  g_autofree char *pack = make_pack (members[0], members[1], members[2], members[3]);
  g_autofree char *target = sw_test_make_server (NULL, NULL);
  g_autofree char *sagas = g_build_filename (target, STORY "sagas", NULL);
  g_autofree char *messages = NULL;

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "import-saga", target, pack, NULL), ==,
                   2);
  g_assert_nonnull (strstr (messages, ((const struct Refusal *) data)->words));
  g_assert_false (g_file_test (sagas, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/saga-packs/without-clashes", test_without_clashes);
  g_test_add_func ("/saga-packs/everything-clashes", test_everything_clashes);
  g_test_add_func ("/saga-packs/default-saga", test_default_saga);
  g_test_add_func ("/saga-packs/copy-plays", test_copy_plays);
  g_test_add_func ("/saga-packs/stays-inside", test_stays_inside);
  SW_TEST_ADD_CASES ("/saga-packs/refused/", refusals, test_refusal);

  return g_test_run ();
}
