/* The game's console and its log. */

#include "host/sw-test-site.h"

#include "host/sw-trust.h"
#include "support/sw-test-story.h"
#include "workspace/sw-game-report.h"

#include <string.h>

static void
test_console (void)
{
  g_autofree char *folder = sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, NULL);
  g_autoptr (SwTestGame) game = sw_test_start_game (folder);
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (SwRcon) console = sw_console_open (layout, NULL, NULL, NULL);
  g_autofree char *longest = g_strnfill (1446, 'x');
  g_autofree char *too_long = g_strnfill (1447, 'x');
  const char *const refused[] = { "/dmzrestoreupdate confirm", "execute run DMZRestoreUpdate",
                                  "say a\nstop", too_long, " " };
  const int lengths[] = { 0, 2047, 2048, 4096, 4097, 10000 };
  g_autofree char *done = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (sw_rcon_run (console, refused[i], NULL));
  g_assert_cmpstr (game->heard->str, ==, "");

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autofree char *command = g_strdup_printf ("/repeat %d", lengths[i]);
      g_autofree char *reply = sw_rcon_run (console, command, NULL);

      g_assert_cmpint (g_utf8_strlen (reply, -1), ==, lengths[i]);
    }

  done = sw_rcon_run (console, longest, NULL);
  g_assert_cmpstr (done, ==, "Done.");

  g_clear_pointer (&console, sw_rcon_free);
  g_assert_null (sw_console_open_at (layout, "127.0.0.1", game->port, "wrong", NULL));
}

/* This only asks; it connects to nothing. */
static void
test_consent (void)
{
  g_assert_true (sw_trust_allows_console ("127.0.0.1", 1) && sw_trust_allows_console ("::1", 1));
  g_assert_false (sw_trust_allows_console ("a.invalid", 1));
  g_assert_true (sw_trust_allow_console ("a.invalid", 1, NULL));
  g_assert_true (sw_trust_allows_console ("a.invalid", 1));
  g_assert_false (sw_trust_allows_console ("b.invalid", 1));
}

#define LOGGED "[12:00:00] [Server thread/WARN] [dragonminez]: [DMZ-COMMON] "
#define LOADED LOGGED "QuestRegistry: loaded 3 quest(s)\n"

typedef struct
{
  const char *name;
  const char *log;
  const char *summary;
  const char *file;
  const char *pointer;
} VerdictCase;

static const VerdictCase verdict_cases[] = {
  { "clean", LOADED, "The game loaded all 2 files." },
  { "silent", "", "The game’s log does not show the reload yet." },
  { "other-part", LOGGED "Configuration system reloaded successfully\n",
    "The game’s log does not show the reload yet." },
  { "chat", "[12:00:00] [Server thread/INFO]: <Ana> [DMZ-COMMON] QuestRegistry: loaded 3\n",
    "The game’s log does not show the reload yet." },
  { "mended", LOGGED "  [ERROR]  quests/s/1.json - Malformed quest JSON\n" LOADED,
    "The game loaded all 2 files." },
  { "missed",
    LOADED LOGGED
    "  [ERROR]  quests/s/1.json - unknown field 'count' in objectives[0] (ignored)\r\n",
    "The game reports 1 problem. Sagawright’s own checks missed 1 problem.", FIRST,
    "/objectives/0/count" },
  { "known",
    LOADED LOGGED "  [ERROR]  sidequests/a - b.json - unknown field 'colour' in quest (ignored)\n",
    "The game loaded all 2 files. It reports 1 problem in other files.",
    STORY "sidequests/deep/a - b.json", "/colour" },
};

static void
test_verdict (gconstpointer data)
{
  const VerdictCase *test = data;
  g_auto (Site) site = make_site ();
  g_autoptr (GBytes) log = g_bytes_new_static (test->log, strlen (test->log));
  g_autoptr (SwLoadReport) report = sw_load_report_parse (log);
  g_autoptr (GPtrArray) changes = sw_file_changes_new ();
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwGameReport) verdict = NULL;

  sw_test_write (site.remote, STORY "sidequests/deep/a - b.json",
                 "{`id`: `a`, `title`: `A`, `type`: `SIDEQUEST`, `colour`: 1}");
  workspace = sw_test_open (site.remote, "2.1");
  sw_file_changes_add (changes, FIRST, NULL, log);
  sw_file_changes_add (changes, SECOND, NULL, log);
  verdict = sw_game_report_new (report, sw_workspace_get_content (workspace), changes);
  g_assert_cmpstr (verdict->summary, ==, test->summary);
  g_assert_cmpuint (verdict->problems->len, ==, test->file != NULL);
  if (test->file == NULL)
    return;

  g_assert_cmpstr (((SwProblem *) verdict->problems->pdata[0])->file, ==, test->file);
  g_assert_cmpstr (((SwProblem *) verdict->problems->pdata[0])->pointer, ==, test->pointer);
}

void
add_console_tests (void)
{
  g_test_add_func ("/deploy/console", test_console);
  g_test_add_func ("/deploy/consent", test_consent);
  SW_TEST_ADD_CASES ("/deploy/verdict/", verdict_cases, test_verdict);
}
