/* Whole runs of the command line on 1,000 and on 10,000 quests, beside cat and Node. */

#include "benchmarks/sw-bench.h"
#include "server/sw-disk.h"
#include "support/sw-test-large.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define N_RUNS 7
#define N_SLOW_RUNS 3

typedef struct
{
  const char *label;
  const char *argv[6];
  double wall[N_RUNS]; /* in milliseconds */
  double processor[N_RUNS];
  double megabytes;
} Command;

static double
to_milliseconds (struct timeval time)
{
  return (double) time.tv_sec * 1e3 + (double) time.tv_usec / 1e3;
}

static gboolean
run_once (Command *self, guint run)
{
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  struct rusage usage;
  int status;
  GPid child;

  environment = g_environ_setenv (environment, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  environment = g_environ_unsetenv (environment, "G_SLICE");
  g_test_timer_start ();
  if (!g_spawn_async (NULL, (char **) self->argv, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                          G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &child, NULL))
    return FALSE;

  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  self->wall[run] = g_test_timer_elapsed () * 1e3;
  self->processor[run] = to_milliseconds (usage.ru_utime) + to_milliseconds (usage.ru_stime);
  self->megabytes = (double) usage.ru_maxrss / 1024;

  return status == 0;
}

/* They take turns, so that other work on the machine slows them alike. */
static void
measure (Command *commands, guint n_commands, guint n_runs)
{
  for (guint run = 0; run < n_runs; run++)
    for (guint i = 0; i < n_commands; i++)
      g_assert_true (run_once (&commands[i], run));

  for (Command *each = commands; each < commands + n_commands; each++)
    {
      each->wall[0] = sw_bench_get_median (each->wall, n_runs);
      each->processor[0] = sw_bench_get_median (each->processor, n_runs);
      g_test_message ("%-44s %8.0f ms %8.0f ms of processor %6.0f MB", each->label, each->wall[0],
                      each->processor[0], each->megabytes);
    }
}

static void
compare (const Command *self, const Command *baseline, const char *target)
{
  g_test_message ("“%s” to “%s”: time × %.2f, processor × %.2f, memory × %.1f (target: %s)",
                  self->label, baseline->label, self->wall[0] / baseline->wall[0],
                  self->processor[0] / baseline->processor[0],
                  self->megabytes / baseline->megabytes, target);
}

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
  Command checks[] = {
    { "check, 10,000 quests", { SW_TEST_CLI, "check", large } },
    { "check, 1,000 quests", { SW_TEST_CLI, "check", small } },
    { "Baseline: cat", { "xargs", "-a", list, "cat" } },
    { "Baseline: Node with ajv",
      { "node", SW_TEST_SOURCE "/tests/benchmarks/check-with-ajv.js", list } },
  };
  Command proofs[] = {
    { "prove, 10,000 quests", { SW_TEST_CLI, "prove", large } },
    { "prove, 1,000 quests", { SW_TEST_CLI, "prove", small } },
  };
  gboolean has_ajv = run_once (&checks[3], 0);

  measure (checks, G_N_ELEMENTS (checks) - !has_ajv, N_RUNS);
  compare (&checks[0], &checks[2], "time × 1.5, under 150 MB");
  if (has_ajv)
    compare (&checks[0], &checks[3], "time under × 1");
  else
    g_test_message ("No baseline from Node: it needs node, with ajv in NODE_PATH");
  compare (&checks[0], &checks[1], "time and memory × 12");

  measure (proofs, G_N_ELEMENTS (proofs), N_SLOW_RUNS);
  compare (&proofs[0], &proofs[1], "time and memory × 12");
}

static void
bench_whole_server (void)
{
  g_autofree char *folder = sw_test_make_large_server (10000);
  Command commands[] = {
    { "check, with 1,000 species as well", { SW_TEST_CLI, "check", folder } },
    { "players, 10,000, from the index", { SW_TEST_CLI, "players", folder } },
  };

  g_assert_true (run_once (&commands[1], 0));
  measure (commands, G_N_ELEMENTS (commands), N_SLOW_RUNS);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/commands/quests", bench_quests);
  g_test_add_func ("/commands/whole-server", bench_whole_server);

  return g_test_run ();
}
