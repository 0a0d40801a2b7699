/* Indexing 10,000 saves, beside only reading and inflating them. */

#include "benchmarks/sw-bench.h"

#include "saves/sw-roster.h"
#include "server/sw-disk.h"
#include "support/sw-test-player.h"

#include <glib/gstdio.h>
#include <libdeflate.h>
#include <sys/resource.h>

#define N_PLAYERS 10000
#define N_KINDS 100
#define N_RUNS 5

typedef struct
{
  char *folder;
  const SwStory *story;
} Bench;

/* Forty quests, a full inventory and ender chest, and a recipe book: about 20 KB. */
static SwNbt *
build_player (GRand *random, const GPtrArray *items)
{
  g_autoptr (GString) quests = g_string_new (NULL);
  g_autoptr (GString) stacks = g_string_new (NULL);
  g_autoptr (GString) recipes = g_string_new ("recipeBook:{recipes:[");

  for (guint i = 0; i < 40; i++)
    g_string_append_printf (
        quests,
        "%s{questId:\"saiyan_saga:%u\",status:SUCCESS,difficulty:NORMAL,failureCount:%d,objectives:"
        "{0:%d},objectiveRequirements:{0:1},rewards:{0:1b,1:1b}}",
        i > 0 ? "," : "", i, g_rand_int_range (random, 0, 4), g_rand_int_range (random, 1, 30));
  for (guint i = 0; i < 32; i++)
    g_string_append_printf (
        stacks, "%s{Slot:%ub,id:\"%s\",Count:%db}", i > 0 ? "," : "", i,
        ((const SwCatalogEntry *) items->pdata[g_rand_int_range (random, 0, (int) items->len)])->id,
        g_rand_int_range (random, 1, 65));
  for (guint i = 0; i < 350; i++)
    g_string_append_printf (
        recipes, "%s\"%s\"", i > 0 ? "," : "",
        ((const SwCatalogEntry *) items->pdata[g_rand_int_range (random, 0, (int) items->len)])
            ->id);

  return sw_test_player_build (&(SwTestPlayer){ "Any",
                                                "saiyan",
                                                "warrior",
                                                { g_rand_int_range (random, 0, 9000) },
                                                .quests = quests->str,
                                                .inventory = stacks->str,
                                                .ender_chest = stacks->str,
                                                .extras = g_string_append (recipes, "]},")->str });
}

static char *
dup_filename (const char *folder, guint index)
{
  return g_strdup_printf ("%s/world/playerdata/%08x-0000-4000-8000-000000000000.dat", folder,
                          index);
}

static void
write_players (const char *folder, const GPtrArray *items)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint kind = 0; kind < N_KINDS; kind++)
    {
      g_autoptr (SwNbt) nbt = build_player (random, items);
      g_autoptr (GBytes) packed = sw_nbt_pack (nbt);

      if (kind == 0)
        g_test_message ("A save is %zu bytes, and %zu packed",
                        g_bytes_get_size (sw_nbt_get_bytes (nbt)), g_bytes_get_size (packed));
      for (guint i = kind; i < N_PLAYERS; i += N_KINDS)
        {
          g_autofree char *filename = dup_filename (folder, i);

          g_assert_true (g_file_set_contents_full (filename, g_bytes_get_data (packed, NULL),
                                                   (gssize) g_bytes_get_size (packed),
                                                   G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        }
    }
}

static void
inflate_all (gconstpointer data)
{
  static char unpacked[64 * 1024];
  struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor ();

  for (guint i = 0; i < N_PLAYERS; i++)
    {
      g_autofree char *filename = dup_filename (((const Bench *) data)->folder, i);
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

  write_players (folder, sw_catalog_get_entries (content->catalog, SW_ID_ITEM));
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
