#include "format/sw-nbt-write.h"
#include "format/sw-technique.h"
#include "support/sw-test.h"

#include <math.h>

#define LITERAL(text) g_bytes_new_static (text, sizeof (text) - 1)

static const SwNbtTag absent = { SW_NBT_END };

static SwNbt *
load (const char *corpus, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (corpus, name, NULL);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);

  return sw_nbt_parse (bytes, error);
}

/* Writes @tag again value by value, so that every reading and writing function takes part. */
static void
rewrite (SwNbtWriter *writer, SwNbtTag parent)
{
  SwNbtIter iter;
  SwNbtTag tag;

  sw_nbt_iter_init (&iter, parent);
  while (sw_nbt_iter_next (&iter, &tag))
    {
      g_autofree char *name = sw_nbt_tag_dup_name (tag);
      g_autofree char *text = sw_nbt_tag_dup_string (tag);

      if (tag.type <= SW_NBT_LONG)
        sw_nbt_writer_add_int (writer, name, tag.type, sw_nbt_tag_get_int (tag));
      else if (tag.type <= SW_NBT_DOUBLE)
        sw_nbt_writer_add_double (writer, name, tag.type, sw_nbt_tag_get_double (tag));
      else if (tag.type == SW_NBT_STRING)
        sw_nbt_writer_add_string (writer, name, text);
      else if (sw_nbt_tag_get_length (tag) == 0)
        sw_nbt_writer_add_copy (writer, name, tag);
      else
        {
          sw_nbt_writer_begin (writer, name, tag.type);
          rewrite (writer, tag);
          sw_nbt_writer_end (writer);
        }
    }
}

static SwNbt *
rewrite_file (const SwNbt *nbt)
{
  g_autofree char *name = sw_nbt_tag_dup_name (sw_nbt_get_root (nbt));
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new (name);

  rewrite (writer, sw_nbt_get_root (nbt));

  return sw_nbt_writer_finish (writer, sw_nbt_get_compression (nbt), NULL);
}

static void
test_round_trip (void)
{
  static const char *const names[] = {
    "arrays.nbt",           "bigtest-raw.nbt",        "bigtest.nbt",
    "complex_player.dat",   "forge-1.20.1-chunk.nbt", "hello_world.nbt",
    "level-modern.dat",     "level-old.dat",          "player-modern.dat",
    "player-nan-value.dat",
  };
  g_autofree char *corpus = sw_test_dup_corpus_path ("nbt");

  for (guint i = 0; corpus != NULL && i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SwNbt) nbt = load (corpus, names[i], NULL);
      g_autoptr (SwNbt) copy = rewrite_file (nbt);
      g_autoptr (GBytes) packed = sw_nbt_pack (copy);
      g_autoptr (SwNbt) again = sw_nbt_parse (packed, NULL);

      g_test_message ("%s", names[i]);
      g_assert_true (g_bytes_equal (sw_nbt_get_bytes (nbt), sw_nbt_get_bytes (again)));
      g_assert_cmpint (sw_nbt_get_compression (again), ==, sw_nbt_get_compression (nbt));
    }
}

static void
check_values (const char *corpus)
{
  g_autoptr (SwNbt) big = load (corpus, "bigtest.nbt", NULL);
  g_autoptr (SwNbt) arrays = load (corpus, "arrays.nbt", NULL);
  g_autoptr (SwNbt) old = load (corpus, "complex_player.dat", NULL);
  g_autoptr (SwNbt) modern = load (corpus, "player-modern.dat", NULL);
  g_autoptr (SwNbt) nan = load (corpus, "player-nan-value.dat", NULL);
  g_autoptr (SwNbt) level = load (corpus, "level-modern.dat", NULL);
  SwNbtTag position = sw_nbt_tag_get_member (sw_nbt_get_root (modern), "Pos");
  SwNbtTag lost = sw_nbt_tag_get_member (sw_nbt_get_root (nan), "Pos");
  SwNbtIter iter;
  SwNbtTag array;

  g_assert_cmpuint (g_bytes_get_size (sw_nbt_get_bytes (big)), ==, 1544);
  g_assert_true (sw_nbt_tag_has_name (sw_nbt_get_root (big), "Level"));
  g_assert_cmpuint (sw_nbt_tag_get_length (sw_nbt_get_root (big)), ==, 11);

  g_assert_cmpuint (sw_nbt_tag_get_length (sw_nbt_get_root (arrays)), ==, 3);
  sw_nbt_iter_init (&iter, sw_nbt_get_root (arrays));
  while (sw_nbt_iter_next (&iter, &array))
    for (int i = 0; i < 5; i++)
      g_assert_cmpint (sw_nbt_tag_get_int (sw_nbt_tag_get_element (array, i)), ==, i - 2);

  g_assert_cmpuint (sw_nbt_tag_get_length (sw_nbt_get_root (old)), ==, 41);
  g_assert_cmpuint (
      sw_nbt_tag_get_length (sw_nbt_tag_get_member (sw_nbt_get_root (old), "Inventory")), ==, 25);
  g_assert_cmpuint (sw_nbt_tag_get_length (sw_nbt_get_root (modern)), ==, 37);
  g_assert_cmpfloat (sw_nbt_tag_get_double (sw_nbt_tag_get_element (position, 0)), ==, -8.5);
  g_assert_cmpint (sw_nbt_tag_get_int (sw_nbt_tag_get_element (position, 2)), ==, -1);
  g_assert_cmpint (sw_nbt_tag_get_element (position, 3).type, ==, SW_NBT_END);
  g_assert_true (isnan (sw_nbt_tag_get_double (sw_nbt_tag_get_element (lost, 1))));
  g_assert_cmpint (sw_nbt_tag_get_int (sw_nbt_tag_find (sw_nbt_get_root (level), "Data", "Player",
                                                        "DataVersion", NULL)),
                   ==, 2865);
}

static void
test_real_files (void)
{
  g_autofree char *corpus = sw_test_dup_corpus_path ("nbt");
  g_autoptr (GError) error = NULL;

  if (corpus == NULL)
    return;

  check_values (corpus);
  g_assert_null (load (corpus, "bedrock-level.dat", &error));
  g_assert_error (error, SW_NBT_ERROR, SW_NBT_ERROR_BEDROCK);
}

static void
test_modified_utf8 (void)
{
  g_autoptr (GBytes) bytes =
      LITERAL ("\n\0\0\b\0\6\xED\xA0\xBD\xED\xB0\x89"
               "\0\16a\xC0\x80\xC3\xA9\xED\xA0\xBD\xED\xB0\x89\xED\xA0\xBD\0");
  g_autoptr (SwNbt) nbt = sw_nbt_parse (bytes, NULL);
  SwNbtTag tag = sw_nbt_tag_get_member (sw_nbt_get_root (nbt), "🐉");
  g_autofree char *text = sw_nbt_tag_dup_string (tag);
  g_autoptr (SwNbt) same = sw_nbt_put (nbt, sw_nbt_get_root (nbt), "🐉", tag, NULL);

  g_assert_cmpstr (text, ==, "a\uFFFDé🐉\uFFFD");
  g_assert_true (g_bytes_equal (sw_nbt_get_bytes (same), bytes));
}

/* Takes @bytes. */
static void
assert_refused (GBytes *bytes, SwNbtError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_nbt_parse (bytes, &error));
  g_assert_error (error, SW_NBT_ERROR, (int) code);
  g_bytes_unref (bytes);
}

static SwNbt *
make_nested (guint depth, GError **error)
{
  g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");

  for (guint i = 1; i < depth; i++)
    sw_nbt_writer_begin (writer, "a", i % 2 ? SW_NBT_LIST : SW_NBT_COMPOUND);

  return sw_nbt_writer_finish (writer, SW_COMPRESSION_ZLIB, error);
}

static void
test_refusals (void)
{
  g_autoptr (GBytes) huge = g_bytes_new_take (g_malloc0 (SW_NBT_MAX_SIZE + 1), SW_NBT_MAX_SIZE + 1);
  g_autoptr (SwNbt) deepest = make_nested (512, NULL);
  g_autoptr (GBytes) packed = sw_nbt_pack (deepest);
  g_autoptr (SwNbt) again = sw_nbt_parse (packed, NULL);
  g_autoptr (GError) error = NULL;

  assert_refused (LITERAL (""), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("{}"), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("\x1F\x8B"), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("\n\0\0\t\0\0\0\0\0\0\1\0"), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("\n\0\0\7\0\0\xFF\xFF\xFF\xFF\0"), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("\n\0\0\f\0\0\x7F\xFF\xFF\xFF\0"), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("\n\0\0\b\0\0\0\1\xE9\0"), SW_NBT_ERROR_DAMAGED);
  assert_refused (LITERAL ("\n\0\0\0\t\0\0\0\n\0\0\1\1\0x\5\0"), SW_NBT_ERROR_BEDROCK);
  assert_refused (sw_compress (huge, SW_COMPRESSION_GZIP), SW_NBT_ERROR_LIMIT);

  g_assert_nonnull (again);
  g_assert_null (make_nested (513, &error));
  g_assert_error (error, SW_NBT_ERROR, SW_NBT_ERROR_LIMIT);
}

static void
test_damage (void)
{
  g_autofree char *corpus = sw_test_dup_corpus_path ("nbt");
  g_autoptr (SwNbt) nbt = corpus != NULL ? load (corpus, "bigtest.nbt", NULL) : NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  gsize size = 0;
  const guint8 *data = nbt != NULL ? g_bytes_get_data (sw_nbt_get_bytes (nbt), &size) : NULL;

  for (gsize i = 0; i < size; i++)
    {
      guint8 *changed = g_memdup2 (data, size);
      g_autoptr (GBytes) bytes = g_bytes_new_take (changed, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (SwNbt) damaged = NULL;
      g_autoptr (SwNbt) copy = NULL;

      assert_refused (g_bytes_new (data, i), SW_NBT_ERROR_DAMAGED);

      /* Whatever is accepted must be safe to walk in full. */
      changed[i] = g_rand_int (rand);
      damaged = sw_nbt_parse (bytes, &error);
      copy = damaged != NULL ? rewrite_file (damaged) : NULL;
      g_assert_true ((copy == NULL) == (error != NULL));
    }
}

/* Takes @nbt and @expected. */
static void
assert_bytes (SwNbt *nbt, GBytes *expected)
{
  g_assert_true (g_bytes_equal (sw_nbt_get_bytes (nbt), expected));
  sw_nbt_free (nbt);
  g_bytes_unref (expected);
}

static void
test_edits (void)
{
  /* {x: 1b, l: [5b, 6b], x: 2s}, and a byte after the root */
  g_autoptr (GBytes) bytes = LITERAL ("\n\0\0\1\0\1x\1\t\0\1l\1\0\0\0\2\5\6\2\0\1x\0\2\0!");
  g_autoptr (SwNbt) nbt = sw_nbt_parse (bytes, NULL);
  g_autoptr (GError) error = NULL;
  SwNbtTag root = sw_nbt_get_root (nbt);
  SwNbtTag list = sw_nbt_tag_get_member (root, "l");
  SwNbtTag six = sw_nbt_tag_get_element (list, 1);
  SwNbtTag x = sw_nbt_tag_get_member (root, "x");

  g_assert_cmpint (sw_nbt_tag_get_int (x), ==, 2);
  assert_bytes (sw_nbt_put (nbt, root, "x", six, NULL),
                LITERAL ("\n\0\0\1\0\1x\1\t\0\1l\1\0\0\0\2\5\6\1\0\1x\6\0!"));
  assert_bytes (sw_nbt_put (nbt, root, "x", absent, NULL),
                LITERAL ("\n\0\0\t\0\1l\1\0\0\0\2\5\6\0!"));
  assert_bytes (sw_nbt_put (nbt, root, "y", six, NULL),
                LITERAL ("\n\0\0\1\0\1x\1\t\0\1l\1\0\0\0\2\5\6\2\0\1x\0\2\1\0\1y\6\0!"));
  assert_bytes (sw_nbt_splice (nbt, list, 0, 0, six, NULL),
                LITERAL ("\n\0\0\1\0\1x\1\t\0\1l\1\0\0\0\3\6\5\6\2\0\1x\0\2\0!"));
  assert_bytes (sw_nbt_splice (nbt, list, 0, 2, absent, NULL),
                LITERAL ("\n\0\0\1\0\1x\1\t\0\1l\0\0\0\0\0\2\0\1x\0\2\0!"));

  g_assert_null (sw_nbt_splice (nbt, list, 2, 0, x, &error));
  g_assert_error (error, SW_NBT_ERROR, SW_NBT_ERROR_EDIT);
  g_assert_null (sw_nbt_splice (nbt, list, 2, 1, absent, NULL));
}

/* As the game exported it. */
static const char kamehameha[] =
    "DMZK1:zJ3O58VkSYVN9i4De6afx3VmIjB1D7swjMicoGHftSL1jnAz2da4Q2q1PBdSLMN6cHclycO8yAflMvSBAT17"
    "SinTkkluSqVqdoFkfmYZ5TVl1Di0eG9prrJ9mjJaQRQrBifLX286iSELlZMxT4uHLqaDKYT4PcK00e62jfV72biiEB"
    "y5KDSL5khFJ79MCQJQHKyyR0KYFIYOj8VOgJj9sfEOKO6u9Ds15gtrak9TbcqwLpUovJX7EKltIAsp0B9PNeZCqohS"
    "1emCuftK7KFeuaWFyAXfsSip5e31hYTCX5SbyKK2lwsh1ihOh0jjGYWZclbkdvIlCH0M073qAIEO4BeJkZzYsMUtHO"
    "dVHocuBI9r1xr6PEDDFcDqFeDHVGdxOmJsfFtpPRBTbnpVTw9T61M3BVeN7w0eFke8AQm6l5fgAXI6cANwU1208TK8"
    "EjYY7ZxXtKwH1Ix3NxoTVGmwqyCQPj";

static void
test_technique (void)
{
  g_autofree char *cut = g_strndup (kamehameha, sizeof kamehameha - 9);
  g_autofree char *spaced = g_strconcat (kamehameha, " ", NULL);
  g_autoptr (SwTechnique) technique = sw_technique_decode (kamehameha, NULL);
  g_autoptr (SwTechnique) legacy =
      sw_technique_decode ("H4sIAAAAAAACA-NiYOBgYPFLzE1l4PTPSVEILkgsymYAACjvyIwWAAAA", NULL);

  g_assert_cmpstr (technique->author, ==, "Goku");
  g_assert_cmpstr (technique->type, ==, "WAVE");
  g_assert_cmpfloat (technique->damage_multiplier, ==, 2);
  g_assert_cmpfloat_with_epsilon (technique->speed, 1.2, 1e-6);
  g_assert_cmpint (technique->cooldown, ==, 60);
  g_assert_cmpuint (technique->interior_color, ==, 5240831);
  g_assert_cmpstr (legacy->name, ==, "Old Spark");

  g_assert_null (sw_technique_decode (cut, NULL));
  g_assert_null (sw_technique_decode (spaced, NULL));
  g_assert_null (sw_technique_decode ("DMZK1:", NULL));
  g_assert_null (sw_technique_decode ("", NULL));
  g_assert_null (sw_technique_decode ("kamehameha", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nbt/round-trip", test_round_trip);
  g_test_add_func ("/nbt/real-files", test_real_files);
  g_test_add_func ("/nbt/modified-utf8", test_modified_utf8);
  g_test_add_func ("/nbt/refusals", test_refusals);
  g_test_add_func ("/nbt/damage", test_damage);
  g_test_add_func ("/nbt/edits", test_edits);
  g_test_add_func ("/nbt/technique", test_technique);

  return g_test_run ();
}
