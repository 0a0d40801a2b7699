/* Edits while other programs change the files, and edits that outlive their window. */

#include "support/sw-test.h"

#include "files/sw-drafts.h"
#include "files/sw-store.h"
#include "files/sw-watcher.h"

#include <glib/gstdio.h>

#define A "world/dragonminez/sagas/a.json"
#define B "world/dragonminez/sagas/b.json"
#define C "world/dragonminez/sagas/c.json"
#define PLAYER "world/playerdata/player.dat"

/* A scan passes over a file that is very fresh, so it may take several. */
#define SCAN_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  sw_jobs_hurry (), sw_jobs_wait ()

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/a.json", "{x: 1, y: 1}", "sagas/b.json", "{x: 1}", NULL);
}

static SwServer *
open_server (const char *folder)
{
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);

  return sw_server_load (layout, NULL, NULL);
}

static SwDrafts *
start_drafts (SwServer *server)
{
  SwDrafts *drafts = sw_drafts_load (server);

  sw_drafts_follow (drafts);

  return drafts;
}

static void
set (SwServer *server, const char *path, const char *pointer, const char *value)
{
  g_autoptr (SwChange) change = sw_server_begin (server, "Set");

  g_assert_true (sw_change_set (change, path, pointer, value, NULL));
  sw_server_commit (server, change);
}

static gboolean
holds (SwServer *server, const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_static (text, strlen (text)) : NULL;

  return sw_bytes_equal (sw_document_get_bytes (sw_server_get_document (server, path)), bytes);
}

static void
assert_saves_as (SwServer *server, const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (sw_server_save (server, NULL));
  text = sw_test_read (sw_server_get_layout (server)->root, path);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_watcher_follows (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *b = g_build_filename (folder, B, NULL);
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwWatcher) watcher = sw_watcher_new (server, NULL, NULL);

  set (server, A, "/x", "2");
  sw_test_write (folder, A, "{x: 1, y: 3}");
  sw_test_write (folder, C, "{}");
  g_assert_no_errno (g_unlink (b));

  SCAN_UNTIL (holds (server, A, "{x: 2, y: 3}") && holds (server, B, NULL) &&
              holds (server, C, "{}"));
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 1);
  assert_saves_as (server, A, "{x: 2, y: 3}");
}

static void
test_lost_folder_deletes_nothing (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *away = g_strconcat (folder, "-away", NULL);
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwWatcher) watcher = sw_watcher_new (server, NULL, NULL);

  g_assert_no_errno (g_rename (folder, away));
  SCAN_UNTIL (sw_watcher_get_trouble (watcher) != NULL);
  g_assert_true (holds (server, B, "{x: 1}"));

  g_assert_no_errno (g_rename (away, folder));
  SCAN_UNTIL (sw_watcher_get_trouble (watcher) == NULL);
}

static void
on_save_failed (gpointer owner, gpointer changes, const GError *error)
{
  g_assert_null (changes);
}

/* The scan reads the new bytes, as it would between a save's renames and their undoing. */
static void
test_scan_meets_failed_save (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwServer) witness = open_server (folder);
  g_autoptr (SwWatcher) watcher = sw_watcher_new (witness, NULL, NULL);

  set (server, B, "/x", "2");
  sw_test_write (folder, B, "{x: 2}");
  SCAN_UNTIL (holds (witness, B, "{x: 2}"));
  g_object_unref (watcher);
  watcher = sw_watcher_new (server, NULL, NULL);
  sw_jobs_hurry ();
  sw_jobs_join ();

  sw_test_write (folder, B, "{x: 1, y: 5}");
  sw_server_start_saving (server, on_save_failed, NULL);
  SCAN_UNTIL (!sw_server_is_saving (server) && !holds (server, B, "{x: 2}"));
  g_assert_true (holds (server, B, "{x: 2, y: 5}"));
}

static void
delete_outside (SwServer *server, const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  g_assert_no_errno (g_unlink (filename));
  sw_server_adopt (server, path);
}

static void
test_revives_only_what_is_gone (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);

  delete_outside (server, folder, A);
  delete_outside (server, folder, B);
  g_assert_cmpuint (sw_server_count_vanished (server), ==, 2);

  sw_test_write (folder, B, "{x: 5}");
  sw_server_adopt (server, B);
  sw_server_revive (server);
  g_assert_true (holds (server, A, "{x: 1, y: 1}"));
  g_assert_true (holds (server, B, "{x: 5}"));
  g_assert_cmpuint (sw_server_count_vanished (server), ==, 0);

  sw_server_undo (server);
  g_assert_cmpuint (sw_server_count_vanished (server), ==, 1);

  /* Once it is saved again, deleting it here is the owner's own doing. */
  sw_server_redo (server);
  g_assert_true (sw_server_save (server, NULL));
  sw_server_undo (server);
  g_assert_true (sw_server_save (server, NULL));
  g_assert_cmpuint (sw_server_count_vanished (server), ==, 0);
}

static void
test_undo_keeps_their_change (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);

  set (server, A, "/x", "2");
  set (server, A, "/x", "3");
  sw_server_undo (server);
  sw_test_write (folder, A, "{x: 1, y: 9}");
  sw_server_adopt (server, A);

  sw_server_redo (server);
  g_assert_true (holds (server, A, "{x: 3, y: 9}"));
  sw_server_undo (server);
  sw_server_undo (server);
  g_assert_true (holds (server, A, "{x: 1, y: 9}"));
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);
}

static void
test_undo_stops_before_their_change (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);

  set (server, A, "/x", "2");
  assert_saves_as (server, A, "{x: 2, y: 1}");
  sw_test_write (folder, A, "{x: 9, y: 1}");
  sw_server_adopt (server, A);

  g_assert_true (holds (server, A, "{x: 9, y: 1}"));
  g_assert_null (sw_server_get_undo_label (server));
}

static void
test_merges_across_encodings (void)
{
  static const char *const charsets[] = { "UTF-16", "UTF-16BE", "WINDOWS-1252" };

  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      g_autofree char *folder = make_server ();
      g_autofree char *filename = g_build_filename (folder, A, NULL);
      g_autoptr (SwServer) server = open_server (folder);
      gsize size = 0;
      g_autofree char *theirs =
          g_convert ("{x: 1, y: 'é'}", -1, charsets[i], "UTF-8", NULL, &size, NULL);

      set (server, A, "/x", "2");
      g_assert_true (g_file_set_contents (filename, theirs, (gssize) size, NULL));
      sw_server_adopt (server, A);

      /* Only the first has a byte order mark. What the others say is not known. */
      g_assert_cmpuint (sw_server_count_conflicts (server), ==, i > 0);
      if (i == 0)
        assert_saves_as (server, A, "{x: 2, y: 'é'}");
    }
}

static void
test_conflict (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (GError) error = NULL;

  set (server, A, "/x", "2");
  sw_test_write (folder, A, "{x: 8, y: 9}");
  sw_server_adopt (server, A);
  g_assert_cmpuint (sw_server_count_conflicts (server), ==, 1);
  g_assert_true (holds (server, A, "{x: 2, y: 1}"));
  g_assert_false (sw_server_save (server, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  sw_server_resolve (server, A, SW_SIDE_THEIRS);
  g_assert_cmpuint (sw_server_count_conflicts (server), ==, 0);
  g_assert_true (holds (server, A, "{x: 8, y: 9}"));
  sw_server_undo (server);
  assert_saves_as (server, A, "{x: 2, y: 9}");
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
test_two_windows (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) first = open_server (folder);
  g_autoptr (SwServer) second = open_server (folder);
  g_autoptr (SwWatcher) watcher = sw_watcher_new (second, NULL, NULL);
  gboolean is_checked = FALSE;

  set (first, A, "/x", "2");
  set (second, A, "/y", "3");
  assert_saves_as (first, A, "{x: 2, y: 1}");
  g_assert_false (sw_server_save (second, NULL));

  sw_watcher_check_unsaved (watcher, raise_flag, &is_checked);
  sw_jobs_wait ();
  g_assert_true (is_checked);
  assert_saves_as (second, A, "{x: 2, y: 3}");
}

static void
on_saved (gpointer owner, gpointer changes, const GError *error)
{
  g_assert_nonnull (changes);
}

/* The save reaches the disk, but @server hears of it only in sw_jobs_wait(). */
static void
begin_save (SwServer *server)
{
  sw_server_start_saving (server, on_saved, NULL);
  sw_jobs_join ();
}

static void
test_adopting_during_a_save (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);

  sw_test_write (folder, PLAYER, "Monday");
  set (server, A, "/x", "2");
  begin_save (server);
  sw_server_adopt (server, PLAYER);
  sw_jobs_wait ();
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);

  sw_test_write (folder, PLAYER, "Tuesday");
  sw_server_adopt (server, PLAYER);
  g_assert_true (holds (server, PLAYER, "Tuesday"));
}

static void
test_own_save_is_no_outside_change (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);

  set (server, A, "/x", "2");
  begin_save (server);
  sw_server_undo (server);
  sw_server_adopt (server, A);
  sw_jobs_wait ();
  assert_saves_as (server, A, "{x: 1, y: 1}");
}

static void
leave_draft (const char *folder, const char *pointer, const char *value)
{
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwDrafts) drafts = start_drafts (server);
  g_autoptr (SwChange) change = NULL;

  set (server, A, pointer, value);
  set (server, C, "", "[]");
  change = sw_server_begin (server, "Delete");
  sw_change_delete_file (change, B);
  sw_server_commit (server, change);
}

static void
test_draft_comes_back_merged (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwDrafts) drafts = NULL;

  leave_draft (folder, "/x", "2");
  sw_test_write (folder, A, "{x: 1, y: 9}");
  server = open_server (folder);
  drafts = start_drafts (server);

  g_assert_cmpint (sw_drafts_get_resumed_time (drafts), >, 0);
  g_assert_true (holds (server, A, "{x: 2, y: 9}") && holds (server, B, NULL) &&
                 holds (server, C, "[]"));
  sw_server_undo (server);
  g_assert_true (holds (server, A, "{x: 1, y: 9}"));
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);
}

/* It has to outlast being left a second time. */
static void
test_draft_in_conflict (void)
{
  g_autofree char *folder = make_server ();

  leave_draft (folder, "/x", "2");
  sw_test_write (folder, A, "{x: 9, y: 1}");
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (SwServer) server = open_server (folder);
      g_autoptr (SwDrafts) drafts = start_drafts (server);

      g_assert_true (holds (server, A, "{x: 2, y: 1}"));
      g_assert_cmpuint (sw_server_count_conflicts (server), ==, 1);
    }
}

static guint
count_resumed (const char *folder)
{
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwDrafts) drafts = start_drafts (server);

  return sw_server_get_unsaved (server)->len;
}

static void
test_draft_has_one_owner (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *other = make_server ();
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwDrafts) drafts = NULL;

  leave_draft (folder, "/x", "2");
  g_assert_cmpuint (count_resumed (other), ==, 0);
  server = open_server (folder);
  drafts = start_drafts (server);
  g_assert_cmpuint (count_resumed (folder), ==, 0);

  g_clear_object (&drafts);
  g_assert_cmpuint (count_resumed (folder), ==, 3);
}

static void
test_draft_ends (gconstpointer is_saved)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwDrafts) drafts = NULL;

  leave_draft (folder, "/x", "2");
  server = open_server (folder);
  drafts = start_drafts (server);
  if (is_saved != NULL)
    assert_saves_as (server, A, "{x: 2, y: 1}");
  else
    sw_drafts_discard (drafts);
  g_clear_object (&drafts);

  sw_test_write (folder, A, "{x: 1, y: 1}");
  g_assert_cmpuint (count_resumed (folder), ==, 0);
}

static void
read_base (SwStore *store, gpointer base)
{
  g_autoptr (sqlite3_stmt) query = sw_store_query (store, "SELECT base FROM drafts", "");

  if (sw_store_next (store, query))
    *(char **) base = sw_store_dup_string (query, 0);
}

static gboolean
has_draft_based_on (const char *expected)
{
  g_autofree char *base = NULL;

  sw_store_transact (SW_STORE_READ, read_base, &base, NULL, NULL);

  return g_strcmp0 (base, expected) == 0;
}

/* On its old base, the draft would come back after a crash with x as it was saved. */
static void
test_draft_follows_a_save (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwDrafts) drafts = NULL;

  set (server, A, "/x", "2");
  begin_save (server);
  drafts = start_drafts (server);
  set (server, A, "/y", "2");
  set (server, A, "/x", "1");
  sw_jobs_hurry ();
  sw_jobs_join ();
  g_assert_true (has_draft_based_on ("{x: 1, y: 1}"));

  sw_jobs_wait ();
  g_assert_true (has_draft_based_on ("{x: 2, y: 1}"));
}

/* As when the window is closed while the server opens. */
static void
test_draft_outlasts_loading (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) first = open_server (folder);
  g_autoptr (SwServer) second = open_server (folder);
  g_autoptr (SwDrafts) drafts = start_drafts (first);

  set (first, A, "/x", "2");
  g_object_unref (drafts);
  g_object_unref (sw_drafts_load (second));

  drafts = start_drafts (second);
  g_assert_true (holds (second, A, "{x: 2, y: 1}"));
}

static void
test_draft_trouble_is_told (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwServer) server = open_server (folder);
  g_autoptr (SwDrafts) drafts = start_drafts (server);
  g_autofree char *store = sw_store_dup_folder ();

  sw_test_write (g_get_user_data_dir (), "sagawright", "A file, where the folder should be.");
  set (server, A, "/x", "2");
  sw_jobs_wait ();
  g_assert_nonnull (sw_drafts_get_trouble (drafts));

  /* Nor can a save be journalled, so it does not start. */
  g_assert_false (sw_server_save (server, NULL));
  g_assert_no_errno (g_unlink (store));
  assert_saves_as (server, A, "{x: 2, y: 1}");
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  g_test_add_func ("/outside/watcher-follows", test_watcher_follows);
  g_test_add_func ("/outside/lost-folder-deletes-nothing", test_lost_folder_deletes_nothing);
  g_test_add_func ("/outside/undo-keeps-their-change", test_undo_keeps_their_change);
  g_test_add_func ("/outside/undo-stops-before-their-change", test_undo_stops_before_their_change);
  g_test_add_func ("/outside/merges-across-encodings", test_merges_across_encodings);
  g_test_add_func ("/outside/revives-only-what-is-gone", test_revives_only_what_is_gone);
  g_test_add_func ("/outside/scan-meets-failed-save", test_scan_meets_failed_save);
  g_test_add_func ("/outside/conflict", test_conflict);
  g_test_add_func ("/outside/two-windows", test_two_windows);
  g_test_add_func ("/outside/adopting-during-a-save", test_adopting_during_a_save);
  g_test_add_func ("/outside/own-save-is-no-outside-change", test_own_save_is_no_outside_change);
  g_test_add_func ("/drafts/comes-back-merged", test_draft_comes_back_merged);
  g_test_add_func ("/drafts/in-conflict", test_draft_in_conflict);
  g_test_add_func ("/drafts/has-one-owner", test_draft_has_one_owner);
  g_test_add_data_func ("/drafts/ends-with-save", "saved", test_draft_ends);
  g_test_add_data_func ("/drafts/ends-with-discard", NULL, test_draft_ends);
  g_test_add_func ("/drafts/follows-a-save", test_draft_follows_a_save);
  g_test_add_func ("/drafts/trouble-is-told", test_draft_trouble_is_told);

  g_test_add_func ("/drafts/outlast-loading", test_draft_outlasts_loading);

  return g_test_run ();
}
