/* Pulling and deploying the default server from OpenSSH, over a line with 100 ms a round trip. */

#include "benchmarks/sw-bench.h"
#include "support/sw-test-host.h"
#include "support/sw-test-player.h"

#define ROUND_TRIP_MS 100
#define N_RUNS 3
#define QUEST "world/dragonminez/sidequests/benchmark.json"

/* Returns: seconds. */
static double
run (const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  gint64 start = g_get_monotonic_time ();

  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  process = g_subprocess_launcher_spawnv (launcher, argv, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));

  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

#define RUN(...) run ((const char *[]){ __VA_ARGS__, NULL })

static void
run_baselines (const SwTestSsh *ssh, guint16 line, const char *remote, double first_pull)
{
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *other = sw_test_make_folder ();
  g_autofree char *port = g_strdup_printf ("%u", line);
  g_autofree char *source = g_strconcat ("127.0.0.1:", remote, NULL);
  g_autofree char *backend = g_strdup_printf (":sftp,host=127.0.0.1,port=%u,user=%s,key_file=%s:%s",
                                              line, g_get_user_name (), ssh->identity, remote);
  double sftp =
      RUN ("sftp", "-r", "-Fnone", "-oStrictHostKeyChecking=no", "-oIdentitiesOnly=yes",
           "-oUserKnownHostsFile=/dev/null", "-i", ssh->identity, "-P", port, source, folder);

  g_test_message ("sftp -r: %.1f s, %.1f times the first pull (target: 4)", sftp,
                  sftp / first_pull);
  g_test_message ("rclone copy: %.1f s", RUN ("rclone", "copy", "--config=", backend, other));
}

static void
bench_host (void)
{
  g_autofree char *remote = sw_test_make_played_server ();
  g_autoptr (SwTestGame) game = remote != NULL ? sw_test_start_game (remote) : NULL;
  g_autoptr (SwTestSsh) ssh = remote != NULL ? sw_test_start_openssh (remote) : NULL;
  g_autoptr (SwTestLine) line = ssh != NULL ? sw_test_start_line (ssh->port, ROUND_TRIP_MS) : NULL;
  g_autofree char *address = NULL;
  double times[4][N_RUNS];

  if (line == NULL)
    return;

  address = g_strdup_printf ("sftp://%s@127.0.0.1:%u%s", g_get_user_name (), line->port, remote);
  for (guint i = 0; i < 2 * N_RUNS; i++)
    {
      g_autofree char *copy = sw_test_make_folder ();
      g_autofree char *quest = g_strdup_printf ("{`id`: `benchmark`, `title`: `Run %u`}", i);

      if (i == N_RUNS)
        sw_test_write (remote, "server.properties", "level-name=world\n");
      times[0][i % N_RUNS] = RUN (SW_TEST_CLI, "pull", address, copy, "--identity", ssh->identity,
                                  "--trust", ssh->fingerprint);
      times[1][i % N_RUNS] = RUN (SW_TEST_CLI, "pull", copy);
      sw_test_write (copy, QUEST, quest);
      times[2 + i / N_RUNS][i % N_RUNS] = RUN (SW_TEST_CLI, "deploy", copy);
    }

  g_test_message ("first pull: %.2f s", sw_bench_get_median (times[0], N_RUNS));
  g_test_message ("refresh: %.2f s (target: 3)", sw_bench_get_median (times[1], N_RUNS));
  g_test_message ("deploy of one file: %.2f s (target: 3)", sw_bench_get_median (times[3], N_RUNS));
  g_test_message ("the same with the reload and the report: %.2f s",
                  sw_bench_get_median (times[2], N_RUNS));
  run_baselines (ssh, line->port, remote, sw_bench_get_median (times[0], N_RUNS));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  sw_test_isolate_logins ();
  g_test_add_func ("/host", bench_host);

  return g_test_run ();
}
