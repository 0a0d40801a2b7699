#include "benchmarks/sw-bench.h"
#include "format/sw-zip.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#define N_MODS 100
#define N_ITEMS 300

static void
load_built_in (gconstpointer data)
{
  sw_catalog_unref (sw_catalog_new (sw_rules_get (SW_GAME_2_2)));
}

static void
parse_id_lists (gconstpointer corpus)
{
  static const char *const names[] = { "vanilla-1.20.1-ids.json", "dmz-ids.json" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (JsonParser) parser = json_parser_new_immutable ();
      g_autofree char *filename = g_build_filename (corpus, names[i], NULL);

      g_assert_true (json_parser_load_from_file (parser, filename, NULL));
    }
}

static void
bench_built_in (void)
{
  g_autofree char *corpus = sw_test_dup_corpus_path (".");

  sw_bench_run ("Built-in catalogue", 101, load_built_in, NULL);
  if (corpus != NULL)
    sw_bench_run ("Baseline: json-glib parses the same ids", 101, parse_id_lists, corpus);
}

static void
write_mod (const char *server, guint mod)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *filename = g_strdup_printf ("%s/mods/mod%u.jar", server, mod);
  GString *language = g_string_new ("{\"about\": \"\"");
  g_autoptr (GBytes) zip = NULL;

  for (guint i = 0; i < N_ITEMS; i++)
    {
      g_string_append_printf (language, ", \"item.mod%u.thing%u\": \"Thing %u\"", mod, i, i);
      g_ptr_array_add (names, g_strdup_printf ("assets/mod%u/models/item/thing%u.json", mod, i));
      g_ptr_array_add (
          texts, g_strdup_printf ("{\"textures\": {\"layer0\": \"mod%u:item/thing%u\"}}", mod, i));
      g_ptr_array_add (names, g_strdup_printf ("assets/mod%u/textures/item/thing%u.png", mod, i));
      g_ptr_array_add (texts, g_strnfill (400, 'p'));
      g_ptr_array_add (names, g_strdup_printf ("mod%u/Thing%u.class", mod, i));
      g_ptr_array_add (texts, g_strnfill (2000, 'c'));
    }
  g_ptr_array_add (names, g_strdup_printf ("assets/mod%u/lang/en_us.json", mod));
  g_ptr_array_add (texts, g_string_free (g_string_append_c (language, '}'), FALSE));

  zip =
      sw_zip_create ((const char *const *) names->pdata, (const char *const *) texts->pdata, NULL);
  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (zip, NULL),
                                      (gssize) g_bytes_get_size (zip), NULL));
}

static void
open_cached (gconstpointer server)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (server, NULL);

  g_assert_nonnull (sw_catalog_get_icon (sw_workspace_refresh (workspace)->catalog, "mod7:thing7"));
}

static void
open_uncached (gconstpointer server)
{
  g_autofree char *cache =
      g_build_filename (g_get_user_cache_dir (), "sagawright", "catalog.sqlite", NULL);

  g_unlink (cache);
  open_cached (server);
}

static void
bench_mods (void)
{
  g_autofree char *server = sw_test_make_server ("/mods/notes.txt", "", NULL);

  for (guint mod = 0; mod < N_MODS; mod++)
    write_mod (server, mod);

  sw_bench_run ("Baseline: open with 100 mods of 300 items, no cache", 5, open_uncached, server);
  sw_bench_run ("The same from the cache", 5, open_cached, server);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/catalog/built-in", bench_built_in);
  g_test_add_func ("/catalog/mods", bench_mods);

  return g_test_run ();
}
