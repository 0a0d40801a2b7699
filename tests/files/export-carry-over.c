/* Work on one backup is carried over to the next. */

#include "files/sw-test-export.h"

#include "files/sw-drafts.h"

static void
test_carry_over (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;
  g_autofree char *newest = NULL;
  g_autofree char *messages = NULL;
  g_autofree char *later_messages = NULL;

  write_file (old, A, "{id: a, n: 2}");
  sw_test_write (host, A, "{id: a, n: 1, theirs: true}");
  newer = make_backup (host);
  sw_test_run_cli (NULL, NULL, &messages, "quests", newer, NULL);
  g_assert_nonnull (strstr (messages, "lacks your changes to 1 file"));

  assert_exit (0, "carry-over", newer);
  assert_export (newer, NULL, "[" A "]{id: a, n: 2, theirs: true}");

  /* The host has taken that, and gone on. */
  sw_test_write (host, A, "{id: a, n: 3, theirs: true}");
  newest = make_backup (host);
  sw_test_run_cli (NULL, NULL, &later_messages, "quests", newest, NULL);
  g_assert_null (strstr (later_messages, "lacks your changes"));
}

/* An export may never have been uploaded, and a draft was never saved. */
static void
test_carry_over_unfinished_work (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;
  g_autofree char *messages = NULL;
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwDrafts) drafts = NULL;
  g_autoptr (SwChange) change = NULL;

  write_file (old, A, "{id: a, n: 2}");
  write_file (old, PLAYER, "repaired");
  assert_export (old, NULL, "[" A "]{id: a, n: 2}");
  server = open_server (old);
  drafts = sw_drafts_load (server);
  sw_drafts_follow (drafts);
  change = sw_server_begin (server, "Draft");
  g_assert_true (sw_change_set (change, B, "/n", "5", NULL));
  sw_server_commit (server, change);
  g_assert_true (sw_drafts_flush (drafts, NULL));

  sw_test_write (host, A, "{id: a, n: 1, theirs: true}");
  newer = make_backup (host);
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "carry-over", newer, NULL), ==, 0);
  g_assert_nonnull (strstr (messages, "repair them again"));
  assert_export (newer, NULL, "[" A "]{id: a, n: 2, theirs: true}[" B "]{id: b, n: 5}");
}

static void
test_carry_over_conflict (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;

  write_file (old, A, "{id: a, n: 2}");
  write_file (old, B, "{id: b, n: 2}");
  sw_test_write (host, A, "{id: a, n: 3}");
  newer = make_backup (host);
  assert_exit (1, "carry-over", newer);
  assert_export (newer, NULL, "");
}

static void
test_carry_over_other_server (void)
{
  g_autofree char *one = make_server ();
  g_autofree char *other = make_server ();
  g_autofree char *old = NULL;
  g_autofree char *newer = NULL;

  sw_test_write (one, PLAYER, "one");
  sw_test_write (other, "world/playerdata/ffffffff-52a1-4c57-9d3e-1f2a3b4c5d6e.dat", "other");
  old = make_backup (one);
  newer = make_backup (other);
  write_file (old, A, "{id: a, n: 2}");
  assert_exit (0, "carry-over", newer);
  assert_export (newer, NULL, "");
}

void
add_carry_over_tests (void)
{
  g_test_add_func ("/export/carry-over", test_carry_over);
  g_test_add_func ("/export/carry-over-unfinished-work", test_carry_over_unfinished_work);
  g_test_add_func ("/export/carry-over-conflict", test_carry_over_conflict);
  g_test_add_func ("/export/carry-over-other-server", test_carry_over_other_server);
}
