/* Indexing 10,000 saves, beside only reading and inflating them. */

#include "benchmarks/sw-bench.h"

#include "dmz/saves/sw-roster.h"
#include "platform/sw-disk.h"
#include "support/sw-test-large.h"

#include <glib/gstdio.h>
#include <libdeflate.h>
#include <sys/resource.h>

#define N_PLAYERS 10000
#define N_RUNS 5

typedef struct
{
  char *folder;
  const SwStory *story;
} Bench;

static void
inflate_all (gconstpointer data)
{
  static char unpacked[64 * 1024];
  struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor ();

  for (guint i = 0; i < N_PLAYERS; i++)
    {
      g_autofree char *filename = sw_test_dup_player_filename (((const Bench *) data)->folder, i);
      g_autoptr (GBytes) bytes = sw_disk_read (filename, sizeof unpacked, NULL);
      size_t size;

      g_assert_cmpint (libdeflate_gzip_decompress (decompressor, g_bytes_get_data (bytes, NULL),
                                                   g_bytes_get_size (bytes), unpacked,
                                                   sizeof unpacked, &size),
                       ==, LIBDEFLATE_SUCCESS);
    }

  libdeflate_free_decompressor (decompressor);
}

static void
open_roster (const Bench *bench, guint n_read)
{
  g_autoptr (SwSaves) saves = sw_saves_new (bench->story, NULL);
  g_autoptr (SwRoster) roster = sw_roster_new (saves, NULL, NULL);

  g_assert_cmpuint (roster->n_rows, ==, N_PLAYERS);
  g_assert_cmpuint (roster->n_read, ==, n_read);
}

static void
remove_cache (const char *path, gpointer data)
{
  g_autofree char *filename = g_build_filename (g_get_user_cache_dir (), path, NULL);

  g_unlink (filename);
}

static void
index_all (gconstpointer data)
{
  sw_disk_walk (g_get_user_cache_dir (), "sagawright/players/", remove_cache, NULL);
  open_roster (data, N_PLAYERS);
}

static void
reopen (gconstpointer data)
{
  open_roster (data, 0);
}

static void
bench_index (void)
{
  g_autofree char *folder =
      sw_test_make_server ("/world/playerdata/empty", "", "/server.properties", "", NULL);
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  const SwContent *content = sw_workspace_refresh (workspace);
  const Bench bench = { folder, content->story };
  struct rusage usage;

  sw_test_write_many_players (folder, N_PLAYERS);
  sw_bench_run ("baseline: read and inflate 10,000 saves, one thread", N_RUNS, inflate_all, &bench);
  sw_bench_run ("index them", N_RUNS, index_all, &bench);
  sw_bench_run ("reopen the index", N_RUNS, reopen, &bench);
  getrusage (RUSAGE_SELF, &usage);
  g_test_message ("Peak memory: %ld MB", usage.ru_maxrss / 1024);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/players/index", bench_index);

  return g_test_run ();
}
