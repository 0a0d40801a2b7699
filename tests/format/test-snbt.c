/* SNBT against the game's grammar, a real save, and itself. */

#include "format/sw-snbt.h"
#include "support/sw-test-text.h"
#include "support/sw-test.h"

#include <math.h>
#include <string.h>

static void
test_grammar (void)
{
  static const char *const cases[][2] = {
    { "1B", "1b" },
    { "-3s", "-3s" },
    { "+7", "7" },
    { "9l", "9L" },
    { "TRUE", "1b" },
    { "false", "0b" },
    { "1f", "1.0f" },
    { "0.1F", "0.1f" },
    { "1.", "1.0d" },
    { ".5", "0.5d" },
    { "1e3d", "1000.0d" },
    { "1.0e7", "1.0E7d" },
    { "0.001", "0.001d" },
    { "0.00099", "9.9E-4d" },
    { "100.0", "100.0d" },
    { "007", "\"007\"" },
    { "1e3", "\"1e3\"" },
    { "NaN", "\"NaN\"" },
    { "128b", "\"128b\"" },
    { "3000000000", "\"3000000000\"" },
    { "-", "\"-\"" },
    { "'1'", "\"1\"" },
    { "\"a\\\"b'\"", "'a\"b\\''" },
    { "'it\\'s \\\\'", "\"it's \\\\\"" },
    { "'a\nb'", "\"a\nb\"" },
    { " [ I; 1", NULL },
    { "[I; 1 , -2 ,]", "[I;1,-2]" },
    { "[B;]", "[B;]" },
    { "[L;1L]", "[L;1L]" },
    { "{ 'a b' : [ ] , c:{},}", "{\"a b\":[],c:{}}" },
    { "[1,2.0]", NULL },
    { "[B;1]", NULL },
    { "\"a\\n\"", NULL },
    { "\"open", NULL },
    { "\"a\\", NULL },
    { "minecraft:stone", NULL },
    { "{\"\":1}", NULL },
    { "{a 1}", NULL },
    { "", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("{v:%s}", cases[i][0]);
      g_autoptr (GError) error = NULL;
      g_autoptr (SwNbt) nbt = sw_snbt_parse (text, -1, &error);
      g_autofree char *printed =
          nbt != NULL
              ? sw_snbt_print (sw_nbt_tag_get_member (sw_nbt_get_root (nbt), "v"), SW_SNBT_COMPACT)
              : NULL;

      g_assert_cmpstr (printed, ==, cases[i][1]);
      g_assert_true (nbt != NULL || g_str_has_prefix (error->message, "Line 1, column "));
    }
}

static void
test_limits (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{a:", brackets, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_snbt_parse (deep, -1, &error));
  g_assert_error (error, SW_NBT_ERROR, SW_NBT_ERROR_LIMIT);
  g_assert_null (sw_snbt_parse ("{a:\"\xff\"}", -1, NULL));
  g_assert_null (sw_snbt_parse ("{}\0{}", 5, NULL));
}

static void
assert_reads_back (const SwNbt *nbt)
{
  for (SwSnbtStyle style = SW_SNBT_COMPACT; style <= SW_SNBT_INDENTED; style++)
    {
      g_autofree char *text = sw_snbt_print (sw_nbt_get_root (nbt), style);
      g_autoptr (GError) error = NULL;
      g_autoptr (SwNbt) again = sw_snbt_parse (text, -1, &error);

      g_assert_no_error (error);
      g_assert_true (g_bytes_equal (sw_nbt_get_bytes (nbt), sw_nbt_get_bytes (again)));
    }
}

static void
test_real_save (void)
{
  g_autofree char *folder = sw_test_dup_corpus_path ("nbt");
  g_autofree char *text = folder != NULL ? sw_test_read (folder, "player.snbt") : NULL;
  g_autoptr (SwNbt) nbt = text != NULL ? sw_snbt_parse (text, -1, NULL) : NULL;

  if (folder == NULL)
    return;

  g_assert_cmpuint (sw_nbt_tag_get_length (sw_nbt_tag_get_member (sw_nbt_get_root (nbt), "Pos")),
                    ==, 3);
  assert_reads_back (nbt);
}

static void
add_random (SwNbtWriter *writer, GRand *rand, const char *name, SwNbtType type, int depth)
{
  static const SwNbtType elements[] = { [SW_NBT_BYTE_ARRAY] = SW_NBT_BYTE,
                                        [SW_NBT_INT_ARRAY] = SW_NBT_INT,
                                        [SW_NBT_LONG_ARRAY] = SW_NBT_LONG };
  SwNbtType element = elements[type] != SW_NBT_END
                          ? elements[type]
                          : (SwNbtType) g_rand_int_range (rand, 1, SW_NBT_LONG_ARRAY + 1);
  gint64 bits = (gint64) ((guint64) g_rand_int (rand) << 32 | g_rand_int (rand));
  g_autofree char *text = sw_test_dup_awkward_text (rand);

  if (type <= SW_NBT_LONG)
    {
      sw_nbt_writer_add_int (writer, name, type, bits >> (64 - (4 << type)));
      return;
    }
  if (type <= SW_NBT_DOUBLE)
    {
      sw_nbt_writer_add_double (writer, name, type,
                                ldexp ((double) bits, g_rand_int_range (rand, -140, 70)));
      return;
    }
  if (type == SW_NBT_STRING)
    {
      sw_nbt_writer_add_string (writer, name, text);
      return;
    }

  sw_nbt_writer_begin (writer, name, type);
  for (int n = depth > 0 ? g_rand_int_range (rand, 0, 5) : 0; n > 0; n--)
    {
      g_autofree char *key = g_strdup_printf ("%s%d", text, n);

      if (type == SW_NBT_COMPOUND)
        element = g_rand_int_range (rand, 1, SW_NBT_LONG_ARRAY + 1);
      add_random (writer, rand, type == SW_NBT_COMPOUND ? key : NULL, element, depth - 1);
    }
  sw_nbt_writer_end (writer);
}

static void
test_random_trees (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (SwNbtWriter) writer = sw_nbt_writer_new ("");
      g_autoptr (SwNbt) nbt = NULL;

      add_random (writer, rand, "tree", SW_NBT_COMPOUND, 4);
      nbt = sw_nbt_writer_finish (writer, SW_COMPRESSION_NONE, NULL);
      assert_reads_back (nbt);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/snbt/grammar", test_grammar);
  g_test_add_func ("/snbt/limits", test_limits);
  g_test_add_func ("/snbt/real-save", test_real_save);
  g_test_add_func ("/snbt/random-trees", test_random_trees);

  return g_test_run ();
}
