/* Whole runs of the command line on 1,000 and on 10,000 quests, beside cat and Node. */

#include "benchmarks/sw-bench.h"
#include "dmz/config/sw-settings-schema.h"
#include "format/sw-json-write.h"
#include "platform/sw-disk.h"
#include "support/sw-test-archive.h"
#include "support/sw-test-large.h"
#include "support/sw-test-play.h"

#include <string.h>

#define N_SLOW_RUNS 3

static char *
make_story (guint n_quests)
{
  char *folder = sw_test_make_server (NULL, NULL);

  sw_test_write_large_story (folder, n_quests);

  return folder;
}

static void
append_path (const char *path, gpointer list)
{
  g_string_append_printf (list, "/%s\n", path);
}

/* Returns: the name of a file that lists the story's files. */
static char *
write_list (const char *folder)
{
  g_autofree char *story = g_strconcat (folder + 1, "/world/", NULL);
  g_autoptr (GString) list = g_string_new (NULL);

  sw_disk_walk ("/", story, append_path, list);
  sw_test_write (folder, "list.txt", list->str);

  return g_build_filename (folder, "list.txt", NULL);
}

static void
bench_quests (void)
{
  g_autofree char *small = make_story (1000);
  g_autofree char *large = make_story (10000);
  g_autofree char *list = write_list (large);
  SwBenchCommand checks[] = {
    { "check, 10,000 quests", { SW_TEST_CLI, "check", large } },
    { "check, 1,000 quests", { SW_TEST_CLI, "check", small } },
    { "Baseline: cat", { "xargs", "-a", list, "cat" } },
    { "Baseline: Node with ajv",
      { "node", SW_TEST_SOURCE "/tests/benchmarks/check-with-ajv.js", list } },
  };
  SwBenchCommand proofs[] = {
    { "prove, 10,000 quests", { SW_TEST_CLI, "prove", large } },
    { "prove, 1,000 quests", { SW_TEST_CLI, "prove", small } },
  };
  gboolean has_ajv = sw_bench_command_run (&checks[3], 0);

  sw_bench_measure (checks, G_N_ELEMENTS (checks) - !has_ajv, SW_BENCH_MAX_RUNS);
  sw_bench_compare (&checks[0], &checks[2], "time × 1, under 150 MB");
  if (has_ajv)
    sw_bench_compare (&checks[0], &checks[3], "time under × 1");
  else
    g_test_message ("No baseline from Node: it needs node, with ajv in NODE_PATH");
  sw_bench_compare (&checks[0], &checks[1], "time and memory × 12");

  sw_bench_measure (proofs, G_N_ELEMENTS (proofs), N_SLOW_RUNS);
  sw_bench_compare (&proofs[0], &proofs[1], "time and memory × 12");
}

/* Four times the input */

#define SMALL_SIZE 1250
#define FIGHT OBJECTIVES (KILL ("minecraft:zombie", ", `health`: 20") ", " TALK_TO ("goku"))

typedef struct
{
  const char *name;
  void (*write_quest) (const char *folder, guint index, guint n_quests);
  int status;
} Shape;

static void
write_in_two_sagas (const char *folder, guint index, guint n_quests, const char *members)
{
  guint length = n_quests / 2;
  g_autofree char *key =
      g_strdup_printf ("%s:%u", index < length ? "one" : "two", 10001 + index % length);

  if (index == 0)
    sw_test_write (folder, "world/dragonminez/sagas/two.json",
                   "{id: two, name: Two, questFolder: two, requirements: {previousSaga: one}}");
  sw_test_write_quest (folder, key, members);
}

static void
write_plain (const char *folder, guint index, guint n_quests)
{
  write_in_two_sagas (folder, index, n_quests, FIGHT);
}

/* Each is a trap for later quests, so these have output. */
static void
write_repeatable (const char *folder, guint index, guint n_quests)
{
  write_in_two_sagas (folder, index, n_quests, "`repeatable`: true, " FIGHT);
}

static void
write_in_cycle (const char *folder, guint index, guint n_quests)
{
  g_autofree char *key = g_strdup_printf ("q%u", 10000 + index);
  g_autofree char *members =
      g_strdup_printf (PREREQUISITES (AFTER ("q%u")) ", " FIGHT, 10000 + (index + 1) % n_quests);

  sw_test_write_quest (folder, key, members);
}

static const Shape shapes[] = {
  { "two-sagas", write_plain },
  { "two-repeatable-sagas", write_repeatable },
  { "cycle", write_in_cycle, 1 },
};

static char *
make_shape (const Shape *shape, guint n_quests)
{
  char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  for (guint i = 0; i < n_quests; i++)
    shape->write_quest (folder, i, n_quests);

  sw_test_run_cli (NULL, &text, NULL, "prove", folder, NULL);
  sw_test_run_cli (NULL, &json, NULL, "prove", folder, "--format", "json", NULL);
  g_test_message ("Output for %u quests: %zu bytes, or %zu of JSON", n_quests, strlen (text),
                  strlen (json));

  return folder;
}

static void
bench_shape (gconstpointer data)
{
  const Shape *shape = data;
  g_autofree char *small = make_shape (shape, SMALL_SIZE);
  g_autofree char *large = make_shape (shape, 4 * SMALL_SIZE);
  SwBenchCommand commands[] = {
    { "prove, 5,000 quests", { SW_TEST_CLI, "prove", large }, shape->status },
    { "Baseline: 1,250 quests", { SW_TEST_CLI, "prove", small }, shape->status },
  };

  sw_bench_measure (commands, G_N_ELEMENTS (commands), 5);
  sw_bench_compare (&commands[0], &commands[1], "time × 5");
}

/* Half of the fixes respell a key, and half add a member. */
static char *
make_mistakes (guint n_fixes)
{
  g_autoptr (GString) members = g_string_new (FIGHT ", `rewards`: [");
  char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *text = NULL;

  for (guint i = 0; i < n_fixes; i++)
    g_string_append_printf (members,
                            i % 2 == 0 ? "%s\n  {type: TPS, Amount: %u}"
                                       : "%s\n  {type: `hard:TPS`, amount: %u}",
                            i > 0 ? "," : "", i + 1);
  sw_test_write_quest (folder, "q", g_string_append (members, "]")->str);
  text = sw_test_read (folder, "world/dragonminez/sidequests/q.json");
  sw_test_write (folder, "mistakes.txt", text);

  return folder;
}

/* Each run puts the mistakes back, and fails if one is left. */
static void
bench_fixes (void)
{
  const char *script =
      "cd \"$1\" && q=world/dragonminez/sidequests/q.json && cp mistakes.txt $q && "
      "\"$0\" check --fix . && ! grep -q 'Amount\\|hard:' $q";
  g_autofree char *small = make_mistakes (250);
  g_autofree char *large = make_mistakes (1000);
  SwBenchCommand commands[] = {
    { "check --fix, 1,000 fixes in one file", { "sh", "-c", script, SW_TEST_CLI, large } },
    { "Baseline: 250 fixes", { "sh", "-c", script, SW_TEST_CLI, small } },
  };

  sw_bench_measure (commands, G_N_ELEMENTS (commands), 5);
  sw_bench_compare (&commands[0], &commands[1], "time × 5");
}

static void
bench_whole_server (void)
{
  g_autofree char *folder = sw_test_make_large_server (10000);
  SwBenchCommand commands[] = {
    { "check, with 1,000 species as well", { SW_TEST_CLI, "check", folder } },
    { "players, 10,000, from the index", { SW_TEST_CLI, "players", folder } },
  };

  g_assert_true (sw_bench_command_run (&commands[1], 0));
  sw_bench_measure (commands, G_N_ELEMENTS (commands), N_SLOW_RUNS);
}

/* As the game writes a form: with every plain key. */
static void
append_form (GString *text, guint place)
{
  g_string_append_printf (text, "%s\n    form%u: {name: form%u, unlockOnSkillLevel: %u",
                          place > 0 ? "," : "", place, place, place + 1);
  for (const SwField *const *each = sw_form_schema.fields; *each != NULL; each++)
    {
      const SwField *field = *each;
      g_autofree char *number = sw_json_from_double (field->number);

      if (!sw_rules_has (sw_rules_get (SW_GAME_2_2), field->versions) ||
          g_str_equal (field->key, "name"))
        continue;

      if (field->type == SW_FIELD_DOUBLE)
        g_string_append_printf (text, ",\n      `%s`: %s", field->key, number);
      else if (field->type == SW_FIELD_BOOL)
        g_string_append_printf (text, ",\n      `%s`: %s", field->key,
                                field->number != 0 ? "true" : "false");
      else if (field->type == SW_FIELD_STRING)
        g_string_append_printf (text, ",\n      `%s`: `%s`", field->key,
                                field->text != NULL ? field->text : "");
    }
  g_string_append_c (text, '}');
}

static void
write_race_file (const char *folder, guint race, const char *name, const char *text)
{
  g_autofree char *path = g_strdup_printf ("config/dragonminez/races/race%u/%s", race, name);

  sw_test_write (folder, path, text);
}

static void
bench_races (void)
{
  g_autofree char *plain = make_story (1000);
  g_autofree char *crowded = make_story (1000);
  g_autoptr (GString) group =
      g_string_new ("{configVersion: `2.2.0`, groupName: own, formType: superforms, forms: {");
  g_autoptr (GString) character =
      g_string_new ("{configVersion: `2.2.0`, formSkillsCosts: {superforms: {prices: [");
  SwBenchCommand commands[] = {
    { "check, 1,000 quests and 200 races of 20 forms", { SW_TEST_CLI, "check", crowded } },
    { "Baseline: without the races", { SW_TEST_CLI, "check", plain } },
  };

  for (guint i = 0; i < 20; i++)
    {
      append_form (group, i);
      g_string_append_printf (character, "%s%u", i > 0 ? ", " : "", (i + 1) * 1000);
    }
  g_string_append (group, "}}");
  g_string_append (character, "]}}}");
  for (guint i = 0; i < 200; i++)
    {
      write_race_file (crowded, i, "forms/own.json", group->str);
      write_race_file (crowded, i, "character.json", character->str);
    }

  sw_bench_measure (commands, G_N_ELEMENTS (commands), SW_BENCH_MAX_RUNS);
  sw_bench_compare (&commands[0], &commands[1], "150 ms more");
}

static char *
make_backup (guint n_regions)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");

  sw_test_archive_add_folder (archive, "", SW_TEST_SOURCE "/data/example-server");
  sw_test_archive_stop_packing (archive);
  for (guint i = 0; i < n_regions; i++)
    {
      g_autofree char *name = g_strdup_printf ("world/region/r.%u.0.mca", i);

      sw_test_archive_add_zeros (archive, name, (gsize) 4 * 1024 * 1024);
    }

  return sw_test_archive_finish (archive);
}

/* Each run unpacks anew. */
static void
bench_backup (void)
{
  const char *script = "rm -rf \"${XDG_CACHE_HOME:?}/sagawright\" && exec \"$0\" check \"$1\"";
  g_autofree char *large = make_backup (512);
  g_autofree char *small = make_backup (0);
  SwBenchCommand commands[] = {
    { "check, a zip with 2 GiB of regions", { "sh", "-c", script, SW_TEST_CLI, large } },
    { "Baseline: the zip without them", { "sh", "-c", script, SW_TEST_CLI, small } },
    { "Baseline: cat of the large zip", { "cat", large } },
  };

  sw_bench_measure (commands, G_N_ELEMENTS (commands), 5);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/commands/quests", bench_quests);
  SW_TEST_ADD_CASES ("/commands/", shapes, bench_shape);
  g_test_add_func ("/commands/fixes", bench_fixes);
  g_test_add_func ("/commands/whole-server", bench_whole_server);
  g_test_add_func ("/commands/races", bench_races);
  g_test_add_func ("/commands/backup", bench_backup);

  return g_test_run ();
}
