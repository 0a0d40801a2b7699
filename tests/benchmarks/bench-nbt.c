#include "benchmarks/sw-bench.h"
#include "format/sw-nbt.h"

#define N_SAVES 10000

static void
inflate_saves (gconstpointer packed)
{
  for (guint i = 0; i < N_SAVES; i++)
    g_bytes_unref (sw_decompress ((GBytes *) packed, SW_COMPRESSION_GZIP, SW_NBT_MAX_SIZE, NULL));
}

static void
read_saves (gconstpointer packed)
{
  for (guint i = 0; i < N_SAVES; i++)
    {
      g_autoptr (SwNbt) nbt = sw_nbt_parse ((GBytes *) packed, NULL);
      SwNbtTag strength = sw_nbt_tag_find (sw_nbt_get_root (nbt), "ForgeCaps",
                                           "minecraft:dragonminez", "Stats", "STR", NULL);

      g_assert_cmpint (sw_nbt_tag_get_int (strength), ==, 12400);
    }
}

static void
bench_saves (void)
{
  g_autofree char *filename =
      sw_test_dup_corpus_path ("dmz-players/playerdata/a380afb8-4984-3702-bef5-059b21a8eed1.dat");
  g_autoptr (GMappedFile) file =
      filename != NULL ? g_mapped_file_new (filename, FALSE, NULL) : NULL;
  g_autoptr (GBytes) packed = file != NULL ? g_mapped_file_get_bytes (file) : NULL;

  if (packed == NULL)
    return;

  sw_bench_run ("Baseline: inflate a save 10,000 times", 5, inflate_saves, packed);
  sw_bench_run ("Inflate it, check it and read a stat", 5, read_saves, packed);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/nbt/saves", bench_saves);

  return g_test_run ();
}
