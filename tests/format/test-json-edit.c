#include "format/sw-json-edit.h"
#include "format/sw-json-write.h"
#include "support/sw-test.h"

typedef enum
{
  SET,
  INSERT,
  REMOVE,
  MOVE,
  RENAME,
} Operation;

typedef struct
{
  const char *name;
  const char *before;
  Operation operation;
  const char *pointer;
  const char *argument;
  const char *after; /* NULL for a refusal */
} Case;

static const Case cases[] = {
  { "replace", "{ a : 450.0 /* hp */ }", SET, "/a", "500.0", "{ a : 500.0 /* hp */ }" },
  { "replace-last-of-a-key", "{a: 1, a: 2}", SET, "/a", "3", "{a: 1, a: 3}" },
  { "add-after-a-remark", "{\r\n\ta: 1 // one\r\n}", SET, "/b", "{c: [2]}",
    "{\r\n\ta: 1, // one\r\n\t`b`: {\r\n\t\t`c`: [\r\n\t\t\t2\r\n\t\t]\r\n\t}\r\n}" },
  { "add-inline", "{a: [1, 2]}", SET, "/a/-", "{b: 3}", "{a: [1, 2, {`b`: 3}]}" },
  { "add-to-empty", "{\n    a: []\n}", SET, "/a/-", "1", "{\n    a: [\n        1\n    ]\n}" },
  { "add-below-a-comment", "{\n  a: [ // none\n  ]\n}", SET, "/a/0", "1",
    "{\n  a: [ // none\n    1\n  ]\n}" },
  { "add-parents", "{}", SET, "/a/b/-", "1", "{\n  `a`: {\n    `b`: [\n      1\n    ]\n  }\n}" },
  { "keep-pasted-comments", "[\r\n  1\r\n]", SET, "/-", "{\n  // why\n  a: 'x\ny'\n}",
    "[\r\n  1,\r\n  {\r\n    // why\r\n    a: 'x\ny'\r\n  }\r\n]" },
  { "past-the-end", "[1]", SET, "/2", "1", NULL },
  { "below-a-number", "{a: 1}", SET, "/a/b", "1", NULL },
  { "no-value", "{a: 1}", SET, "/a", "1, b: 2", NULL },
  { "insert-above-a-comment", "[\n  1, // one\n  // two\n  2\n]", INSERT, "/1", "9",
    "[\n  1, // one\n  9,\n  // two\n  2\n]" },
  { "insert-first", "[1, 2]", INSERT, "/0", "9", "[9, 1, 2]" },
  { "remove-middle", "[\r\n  1,\r\n  2,\r\n  3\r\n]", REMOVE, "/1", NULL, "[\r\n  1,\r\n  3\r\n]" },
  { "remove-last", "{\n  a: 1, // one\n  b: 2\n}", REMOVE, "/b", NULL, "{\n  a: 1 // one\n}" },
  { "remove-before-a-remark", "[\n  1, // one\n  2\n]", REMOVE, "/0", NULL, "[\n  // one\n  2\n]" },
  { "remove-only", "{a: [\n  1\n]}", REMOVE, "/a/0", NULL, "{a: []}" },
  { "remove-inline", "[1, 2, 3]", REMOVE, "/2", NULL, "[1, 2]" },
  { "remove-repeats", "{a: 1, b: 2, a: 3}", REMOVE, "/a", NULL, "{b: 2}" },
  { "remove-stray-comma", "[\n  1,\n]", REMOVE, "/1", NULL, "[\n  1\n]" },
  { "remove-root", "{}", REMOVE, "", NULL, NULL },
  { "move-with-comment", "[\n  1,\n  2,\n  // three\n  3\n]", MOVE, "/2", "0",
    "[\n  // three\n  3,\n  1,\n  2\n]" },
  { "move-down", "[1.0, 'b', c]", MOVE, "/0", "1", "['b', 1.0, c]" },
  { "move-too-far", "[1]", MOVE, "/0", "1", NULL },
  { "rename", "{Helth : 1}", RENAME, "/Helth", "health", "{`health` : 1}" },
  { "rename-onto-another", "{a: 1, b: 2}", RENAME, "/a", "b", NULL },
};

static GBytes *
apply (const SwJson *json, const Case *edit, GError **error)
{
  switch (edit->operation)
    {
    case SET:
      return sw_json_set (json, edit->pointer, edit->argument, error);
    case INSERT:
      return sw_json_insert (json, edit->pointer, edit->argument, error);
    case REMOVE:
      return sw_json_remove (json, edit->pointer, error);
    case MOVE:
      return sw_json_move (json, edit->pointer, g_ascii_digit_value (*edit->argument), error);
    default:
      return sw_json_rename_key (json, edit->pointer, edit->argument, error);
    }
}

static void
test_edit (gconstpointer data)
{
  const Case *edit = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SwJson) json = sw_json_parse_text (edit->before, NULL);
  g_autoptr (GBytes) bytes = apply (json, edit, &error);
  g_autofree char *after = NULL;

  if (bytes != NULL)
    after = g_strdelimit (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)),
                          "\"", '`');

  g_assert_cmpstr (after, ==, edit->after);
  g_assert_true ((error != NULL) == (edit->after == NULL));
}

static void
test_source (void)
{
  g_autoptr (SwJson) json = sw_json_parse_text ("{\r\n\ta: {\r\n\t\tb: 1 # one\r\n\t}\r\n}", NULL);
  g_autofree char *source = sw_json_dup_source (json, sw_json_lookup (json, "/a"));

  g_assert_cmpstr (source, ==, "{\n\tb: 1 # one\n}");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/json-edit/source", test_source);
  SW_TEST_ADD_CASES ("/json-edit/", cases, test_edit);

  return g_test_run ();
}
