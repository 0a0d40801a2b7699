#include "format/sw-json-repair.h"
#include "format/sw-json-write.h"
#include "support/sw-test.h"

#include <math.h>
#include <string.h>

static SwJson *
parse (const char *text)
{
  g_autofree char *source = g_strdelimit (g_strdup (text), "`", '"');

  return sw_json_parse_text (source, NULL);
}

static void
test_leniency (void)
{
  static const char *const cases[][2] = {
    { "\xEF\xBB\xBF{`a`: 1}", "{`a`: 1}" },
    { "// x\n# y\n/* z */{`a`/**/: // x\n 1 # y\n}", "{`a`: 1}" },
    { "{'a': 'b`c', d: e}", "{`a`: `b\\`c`, `d`: `e`}" },
    { "{a = 1; b => 2}", "{`a`: 1, `b`: 2}" },
    { "[True, FALSE, Null]", "[true, false, null]" },
    { "[`a\nb`, `it\\'s`]", "[`a\\nb`, `it's`]" },
    { "[1,]", "[1, null]" },
    { "[,1,,2]", "[null, 1, null, 2]" },
    { "{a: 1, b: 2, a: 3}", "{`b`: 2, `a`: 3}" },
    { "{“a”: 1,\u00A0b: 2}", "{`“a”`: 1, `\u00A0b`: 2}" },
    { "[03, +3, NaN, 20f, 1., .5, 1e3, -0, 450.0]",
      "[`03`, `+3`, `NaN`, `20f`, `1.`, `.5`, 1e3, -0, 450.0]" },
    { "[`\\u0000\\ud83d`, `\\u003c`]", "[`\\u0000\\ud83d`, `\\u003c`]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwJson) json = parse (cases[i][0]);
      g_autofree char *strict = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_nonnull (json);
      strict = g_strdelimit (sw_json_node_dup_strict (sw_json_get_root (json)), "\"", '`');
      g_assert_cmpstr (strict, ==, cases[i][1]);
      g_assert_cmpint (sw_json_is_strict (json), ==, i == 0 || i == G_N_ELEMENTS (cases) - 1);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    SwJsonError code;
    guint line;
    guint column;
  } cases[] = {
    { "{a: 'caf\xE9'}", SW_JSON_ERROR_ENCODING, 1, 9 },
    { "\xFF\xFE{", SW_JSON_ERROR_ENCODING, 1, 1 },
    { "{}\n// done", SW_JSON_ERROR_SYNTAX, 2, 1 },
    { "{} {}", SW_JSON_ERROR_SYNTAX, 1, 4 },
    { "{a: minecraft:apple}", SW_JSON_ERROR_SYNTAX, 1, 14 },
    { "{a: 'é\\q'}", SW_JSON_ERROR_SYNTAX, 1, 7 },
    { "{a: '\\u12'}", SW_JSON_ERROR_SYNTAX, 1, 6 },
    { "{a: 1\r\n b: 2}", SW_JSON_ERROR_SYNTAX, 2, 2 },
    { "\xEF\xBB\xBF{a: 1,\n}", SW_JSON_ERROR_SYNTAX, 1, 6 },
    { "{a: [1}", SW_JSON_ERROR_SYNTAX, 1, 7 },
    { "{a: 'b}", SW_JSON_ERROR_SYNTAX, 1, 5 },
    { "{a: 1 /* x", SW_JSON_ERROR_SYNTAX, 1, 7 },
    { "{a: ", SW_JSON_ERROR_SYNTAX, 1, 5 },
    { "", SW_JSON_ERROR_EMPTY, 1, 1 },
    { " \n// nothing\n", SW_JSON_ERROR_EMPTY, 1, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (cases[i].text, strlen (cases[i].text));
      g_autoptr (GError) error = NULL;
      gsize offset = 0;
      guint line = 0;
      guint column = 0;

      g_test_message ("case %u", i);
      g_assert_null (sw_json_parse (bytes, &offset, &error));
      g_assert_error (error, SW_JSON_ERROR, (int) cases[i].code);
      sw_json_locate (bytes, offset, &line, &column);
      g_assert_cmpuint (line, ==, cases[i].line);
      g_assert_cmpuint (column, ==, cases[i].column);
    }
}

static void
test_limits (void)
{
  g_autofree char *openers = g_strnfill (SW_JSON_MAX_DEPTH, '[');
  g_autofree char *closers = g_strnfill (SW_JSON_MAX_DEPTH, ']');
  g_autofree char *deepest = g_strconcat (openers, closers, NULL);
  g_autofree char *too_deep = g_strnfill (100000, '[');
  g_autoptr (GBytes) too_large =
      g_bytes_new_take (g_malloc0 (SW_JSON_MAX_SIZE + 1), SW_JSON_MAX_SIZE + 1);
  g_autoptr (SwJson) json = parse (deepest);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (json);
  g_assert_null (sw_json_parse_text (too_deep, &error));
  g_assert_error (error, SW_JSON_ERROR, SW_JSON_ERROR_LIMIT);
  g_clear_error (&error);
  g_assert_null (sw_json_parse (too_large, NULL, &error));
  g_assert_error (error, SW_JSON_ERROR, SW_JSON_ERROR_LIMIT);
}

static void
test_coercion (void)
{
  g_autoptr (SwJson) ints =
      parse ("[1.5, -1.5, 1e2, 3000000000, '3', 03, +3, [7], 1e999999999, 15e-1]");
  g_autoptr (SwJson) not_ints =
      parse ("['1.5', ' 3', '3000000000', true, null, {}, [], [1, 2], '']");
  g_autoptr (SwJson) doubles = parse ("['4.5', 20f, ' 2 ', [0.25], '1e1']");
  g_autoptr (SwJson) not_doubles = parse ("['4,5', true, nan, inf, '0x10', '', '1ff']");
  g_autoptr (SwJson) others = parse ("[TRUE, 'tRuE', 'yes', 1, NaN, 4.50]");
  static const int expected_ints[] = { 1, -1, 100, -1294967296, 3, 3, 3, 7, 0, 1 };
  static const double expected_doubles[] = { 4.5, 20, 2, 0.25, 10 };
  gboolean flag = FALSE;
  double real = 0;
  int whole = 0;

  for (guint i = 0; i < G_N_ELEMENTS (expected_ints); i++)
    {
      g_assert_true (
          sw_json_node_to_int (sw_json_node_get_child (sw_json_get_root (ints), i), &whole));
      g_assert_cmpint (whole, ==, expected_ints[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (expected_doubles); i++)
    {
      g_assert_true (
          sw_json_node_to_double (sw_json_node_get_child (sw_json_get_root (doubles), i), &real));
      g_assert_cmpfloat (real, ==, expected_doubles[i]);
    }
  for (const SwJsonNode *node = sw_json_get_root (not_ints)->first; node != NULL; node = node->next)
    g_assert_false (sw_json_node_to_int (node, &whole));
  for (const SwJsonNode *node = sw_json_get_root (not_doubles)->first; node != NULL;
       node = node->next)
    g_assert_false (sw_json_node_to_double (node, &real));

  for (guint i = 0; i < 4; i++)
    {
      g_assert_true (
          sw_json_node_to_bool (sw_json_node_get_child (sw_json_get_root (others), i), &flag));
      g_assert_cmpint (flag, ==, i < 2);
    }
  g_assert_true (sw_json_node_to_double (sw_json_lookup (others, "/4"), &real) && isnan (real));
  g_assert_cmpstr (sw_json_node_to_string (sw_json_lookup (others, "/5")), ==, "4.50");
  g_assert_cmpstr (sw_json_node_to_string (sw_json_lookup (others, "/0")), ==, "true");
}

static void
test_pointers (void)
{
  static const char *const found[] = { "", "/", "/a~1b", "/m~0n/1", "/m~0n/1/" };
  static const char *const absent[] = { "a",       "/a/b",  "/m~0n/01", "/m~0n/-",
                                        "/m~0n/2", "/m~2n", "/m~0n/+1" };
  g_autoptr (SwJson) json = parse ("{'': 0, 'a/b': 1, 'm~n': [2, {'': 3}]}");

  for (guint i = 0; i < G_N_ELEMENTS (found); i++)
    {
      g_autofree char *pointer = sw_json_node_dup_pointer (sw_json_lookup (json, found[i]));

      g_assert_cmpstr (pointer, ==, found[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (absent); i++)
    g_assert_null (sw_json_lookup (json, absent[i]));
}

static void
test_places_in_a_long_file (void)
{
  g_autoptr (GString) text = g_string_new ("[");
  g_autoptr (SwJson) json = NULL;
  guint expected = 2;

  for (guint i = 0; i < 3000; i++)
    g_string_append (text, "\r\n/*é*/ 1,");
  json = parse (g_string_append (text, "\r\n/*é*/ 1]")->str);

  for (const SwJsonNode *node = sw_json_get_root (json)->first; node != NULL; node = node->next)
    {
      guint line = 0;
      guint column = 0;

      sw_json_locate_node (json, node, &line, &column);
      g_assert_cmpuint (line, ==, expected++);
      g_assert_cmpuint (column, ==, 7);
    }
}

static void
assert_repair (GBytes *broken, const char *expected)
{
  g_autoptr (GBytes) mended = sw_json_repair (broken, NULL);
  g_autofree char *text =
      mended != NULL ? g_strndup (g_bytes_get_data (mended, NULL), g_bytes_get_size (mended))
                     : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
test_repair (void)
{
  static const char *const cases[][2] = {
    { "{\"a\": [1, 2, ], /* ,} */ \"b\": \",]\",\n}",
      "{\"a\": [1, 2 ], /* ,} */ \"b\": \",]\"\n}" },
    { "{“a”:\u00A0“It’s “so” good”, \"b\": \"x”}", "{\"a\": \"It’s “so” good\", \"b\": \"x\"}" },
    { "{\"a\": \"caf\xE9 \x93x\x94, é\"}", NULL },
    { "{\"a\": 4,5, \"b\": [4,5]}", "{\"a\": 4.5, \"b\": [4,5]}" },
    { "{\"a\": 1}\r\n// mine\r\n", "// mine\r\n{\"a\": 1}\r\n" },
    { "{\"a\": 1,500}", NULL },
    { "{\"a\": \"said “hi”, then left\"}", NULL },
    { "{\"a\": 1 \"b\": 2,}", NULL },
  };
  static const char *const charsets[] = { "UTF-16", "UTF-16LE", "UTF-16BE" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (cases[i][0], strlen (cases[i][0]));

      assert_repair (bytes, cases[i][1]);
    }

  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      gsize size = 0;
      char *data = g_convert ("{\"a\": \"missão\"}", -1, charsets[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

      /* Only the first has a byte order mark. */
      assert_repair (bytes, i == 0 ? "{\"a\": \"missão\"}" : NULL);
    }
}

/* Whatever the bytes, a tree's strict form reads back as the same tree, and a repair parses. */
static void
test_random_text (void)
{
  static const char *const pieces[] = {
    "{", "}", "[",  "]", ",", ",", ":", ";", "=", "\"",   "'",      "\\",      "/",
    "*", "#", "\n", " ", "a", "1", "e", "-", "“", "\xE9", "\"k\":", "\\u00e9", "null",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_parsed = 0;

  for (guint round = 0; round < 30000; round++)
    {
      GString *text = g_string_new (round % 2 ? "[" : "{k:");
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GBytes) mended = NULL;
      g_autoptr (SwJson) json = NULL;
      g_autoptr (SwJson) again = NULL;
      g_autofree char *strict = NULL;

      for (int i = g_rand_int_range (rand, 0, 7); i > 0; i--)
        g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
      bytes = g_string_free_to_bytes (g_string_append (text, round % 2 ? "]" : "}"));
      mended = sw_json_repair (bytes, NULL);
      json = sw_json_parse (mended != NULL ? mended : bytes, NULL, NULL);
      g_assert_true (mended == NULL || json != NULL);
      if (json == NULL)
        continue;

      strict = sw_json_node_dup_strict (sw_json_get_root (json));
      again = sw_json_parse_text (strict, NULL);
      g_assert_true (again != NULL && sw_json_is_strict (again));
      g_assert_true (sw_json_node_equal (sw_json_get_root (json), sw_json_get_root (again)));
      n_parsed++;
    }

  g_assert_cmpuint (n_parsed, >, 3000);
}

static void
test_doubles_are_exact (void)
{
  for (guint i = 0; i < 20000; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d.%0*d", g_test_rand_int () >> (i % 31),
                                               (int) (i % 12), g_test_rand_int_range (0, 100000));
      g_autoptr (SwJson) json = sw_json_parse_text (text, NULL);
      double value = 0;

      g_assert_true (sw_json_node_to_double (sw_json_get_root (json), &value));
      g_assert_cmpfloat (value, ==, g_ascii_strtod (text, NULL));
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/json/leniency", test_leniency);
  g_test_add_func ("/json/refusals", test_refusals);
  g_test_add_func ("/json/doubles-are-exact", test_doubles_are_exact);
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/coercion", test_coercion);
  g_test_add_func ("/json/pointers", test_pointers);
  g_test_add_func ("/json/places-in-a-long-file", test_places_in_a_long_file);
  g_test_add_func ("/json/repair", test_repair);
  g_test_add_func ("/json/random-text", test_random_text);

  return g_test_run ();
}
