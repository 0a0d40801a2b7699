/* The script language, its completion, and the play command. */

#include "play/sw-completion.h"
#include "support/sw-test-play.h"

#include <string.h>

static char *
make_server (void)
{
  char *folder = sw_test_make_server (NULL, NULL);

  sw_test_write_quest (
      folder, "hunt",
      OBJECTIVES ("{`type`: `KILL`, `entity`: `#dragonminez:saibamen`, `count`: 1}") ", " REWARDS (
          "{`type`: `COMMAND`, `command`: `say Well done, %player%!`}"));

  return folder;
}

static void
assert_plays (const char *script, int status, const char *output, const char *messages_pattern)
{
  g_autofree char *folder = make_server ();
  g_autofree char *printed = NULL;
  g_autofree char *messages = NULL;

  g_assert_cmpint (sw_test_run_cli (script, &printed, &messages, "play", folder, "-", NULL), ==,
                   status);
  g_assert_cmpstr (printed, ==, output);
  if (!g_pattern_match_simple (messages_pattern, messages))
    g_error ("“%s” is not “%s”", messages, messages_pattern);
}

static void
test_exit_status (void)
{
  assert_plays ("print level\nstart hunt\nprint status hunt\nprint enemy hunt 0 health\n", 0,
                "1\nACCEPTED\n20\n", "");
  assert_plays ("print tp\n\nclaim hunt\nprint tp\n", 1, "0\n",
                "-:3: claim hunt: The quest is not completed.\n");
  assert_plays ("try claim hunt\nrepeat 2 print tp\nexpect level > 1\n", 1, "0\n0\n",
                "-:3: *It is 1.\n");
  assert_plays ("print tp\nstrat hunt\n", 2, "", "*-:2: *Did you mean “start”?\n");
}

static void
test_no_break_space (void)
{
  assert_plays ("print\u00a0tp\n", 2, "", "*-:1: This line has a no-break space; *");
  assert_plays ("try interact pig name=Sir\u00a0Snout\n", 0, "", "");
}

static void
test_trace_and_seed (void)
{
  static const char script[] =
      "start hunt\nprint enemy hunt 0 form\nkill #dragonminez:saibamen\nclaim hunt\n";
  static const char *const seeds[] = { "0", "0", "1", "2", "3" };
  g_autoptr (GHashTable) outputs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *folder = make_server ();

  for (guint i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      char *output = NULL;

      g_assert_cmpint (sw_test_run_cli (script, &output, NULL, "play", folder, "-", "--trace",
                                        "--seed", seeds[i], NULL),
                       ==, 0);
      g_assert_nonnull (strstr (output, "would run: say Well done, Player!\n"));
      g_hash_table_add (outputs, output);
      g_assert_true (i != 1 || g_hash_table_size (outputs) == 1);
    }
  g_assert_cmpuint (g_hash_table_size (outputs), >, 1);
}

static void
test_each_script_starts_afresh (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *script = g_build_filename (folder, "one.play", NULL);
  g_autofree char *output = NULL;

  sw_test_write (folder, "one.play", "give apple 2\nprint item apple\n");
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "play", folder, script, script, NULL), ==,
                   0);
  g_assert_cmpstr (output, ==, "2\n2\n");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "play", folder, folder, NULL), ==, 2);
}

static void
test_syntax_errors (void)
{
  static const char *const lines[] = {
    "start",         "start a b",       "start 'a",         "set",
    "set levle 3",   "set level 0",     "set level 1.5",    "set stat LUCK 3",
    "give apple -1", "wait 5",          "wait -1s",         "wait 1e999s",
    "go pos=1,2",    "go sideways=1",   "expect level = 1", "expect level ==",
    "expect == 1",   "print",           "print luck",       "try",
    "repeat",        "repeat many die", "repeat 3",         "repeat 10000 repeat 10000 die",
    "die # at last", "start \xe9",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat ("# fine\r\n\r\n", lines[i], NULL);
      g_autoptr (GError) error = NULL;
      guint line;

      g_test_message ("%u", i);
      g_assert_null (sw_script_parse (text, strlen (text), &line, &error));
      g_assert_error (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX);
      g_assert_cmpuint (line, ==, 3);
    }
}

static void
test_files_as_people_save_them (void)
{
  static const char utf16[] = "\xff\xfe"
                              "d\0i\0e\0\r\0\n\0d\0i\0e\0";
  const GString texts[] = {
    { (char *) "\xef\xbb\xbf# note\r\n\tdie \r\ndie", 21 },
    { (char *) "die\rdie\r", 8 },
    { (char *) "# caf\xe9\ndie\ndie", 14 },
    { (char *) utf16, sizeof utf16 - 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      guint line;
      g_autoptr (GArray) script = sw_script_parse (texts[i].str, texts[i].len, &line, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (script->len, ==, 2);
    }
}

static void
test_comparisons (void)
{
  g_autofree char *folder = make_server ();

  sw_test_play_folder (folder, "2.2",
                       "set tp 1000000000000\n"
                       "expect tp == 1000000000999\n!expect tp == 1000000001001\n"
                       "expect tp <= 1e12\n!expect tp < 1e12\nexpect tp > 9\n!expect tp != 1e12\n"
                       "expect status hunt != SUCCESS\n!expect status hunt == not_started\n"
                       "!wait 9999999d\n");
}

static void
test_quoting_reads_back (void)
{
  static const char letters[] = "a #'\"\\$=\t";

  for (guint round = 0; round < 500; round++)
    {
      g_autoptr (GString) line = g_string_new ("x ");
      g_auto (GStrv) words = NULL;
      char word[7] = { 0 };

      for (int i = g_test_rand_int_range (0, sizeof word); i-- > 0;)
        word[i] = letters[g_test_rand_int_range (0, sizeof letters - 1)];

      sw_words_append (line, word);
      words = sw_words_split (line->str, NULL);
      g_assert_cmpstrv (words, ((const char *const[]){ "x", word, NULL }));
    }
}

static void
test_completion (void)
{
  static const char *const firsts[][2] = {
    { "sta", "start " },
    { "try set dif", "try set difficulty " },
    { "set difficulty h", "set difficulty HARD " },
    { "repeat 2 start ", "repeat 2 start hunt " },
    { "kill raditz", "kill dragonminez:saga_raditz " },
    { "go bi", "go biome=" },
    { "go biome=deser", "go biome=minecraft:desert " },
    { "expect enemy hunt 0 me", "expect enemy hunt 0 melee " },
    { "expect level ", "expect level == " },
  };
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.2");

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++)
    {
      g_autoptr (GArray) found =
          sw_completion_list (sw_workspace_refresh (workspace)->story, NULL, firsts[i][0], 5, NULL);

      g_assert_cmpuint (found->len, >, 0);
      g_assert_cmpstr (g_array_index (found, SwCompletion, 0).line, ==, firsts[i][1]);
    }
}

static void
test_manual_has_every_word (void)
{
  g_autofree char *manual = sw_test_read (SW_TEST_SOURCE, "docs/scripts.md");

  for (SwVocabulary vocabulary = 0; vocabulary <= SW_VOCABULARY_QUERIES; vocabulary++)
    {
      g_autoptr (GPtrArray) verbs = sw_verb_list (vocabulary);

      for (guint i = 0; i < verbs->len; i++)
        {
          g_autofree char *usage = sw_verb_dup_usage (verbs->pdata[i]);
          g_autofree char *quoted = g_strconcat ("`", usage, "`", NULL);

          if (strstr (manual, quoted) == NULL)
            g_test_fail_printf ("docs/scripts.md lacks %s", quoted);
        }
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/play/exit-status", test_exit_status);
  g_test_add_func ("/play/trace-and-seed", test_trace_and_seed);
  g_test_add_func ("/play/each-script-starts-afresh", test_each_script_starts_afresh);
  g_test_add_func ("/scripts/syntax-errors", test_syntax_errors);
  g_test_add_func ("/scripts/files-as-people-save-them", test_files_as_people_save_them);
  g_test_add_func ("/scripts/no-break-space", test_no_break_space);
  g_test_add_func ("/scripts/comparisons", test_comparisons);
  g_test_add_func ("/scripts/quoting-reads-back", test_quoting_reads_back);
  g_test_add_func ("/scripts/completion", test_completion);
  g_test_add_func ("/scripts/manual-has-every-word", test_manual_has_every_word);

  return g_test_run ();
}
