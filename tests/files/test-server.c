#include "support/sw-test.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define A "world/dragonminez/sagas/a.json"
#define B "world/dragonminez/sagas/b.json"

typedef struct
{
  char *folder;
  SwServer *server;
} Fixture;

static void
open_server (Fixture *self)
{
  g_autoptr (SwLayout) layout = sw_layout_discover (self->folder, NULL);
  g_autoptr (SwSnapshot) snapshot = sw_snapshot_load (layout, NULL, NULL);

  g_clear_object (&self->server);
  self->server = sw_server_new (snapshot);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = sw_test_make_server ("sagas/a.json", "{n: 1}", "sagas/b.json", "{n: 1}", NULL);
  open_server (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->server);
  g_free (self->folder);
}

static void
set (const Fixture *self, const char *path, const char *value, const char *merge_key)
{
  g_autoptr (SwChange) change = sw_server_begin (self->server, value);

  sw_change_set_merge_key (change, merge_key);
  g_assert_true (sw_change_set (change, path, "/n", value, NULL));
  sw_server_commit (self->server, change);
}

static const char *
get (const Fixture *self, const char *path)
{
  return sw_json_node_to_string (
      sw_document_lookup (sw_server_get_document (self->server, path), "/n"));
}

static void
assert_on_disk (const Fixture *self, const char *path, const char *expected)
{
  g_autofree char *text = sw_test_read (self->folder, path);

  g_assert_cmpstr (text, ==, expected);
}

static void
count_emission (guint *count)
{
  *count += 1;
}

static void
test_undo (Fixture *self, gconstpointer data)
{
  guint n_changes = 0;
  guint n_notifications = 0;

  g_signal_connect_swapped (self->server, "changed", G_CALLBACK (count_emission), &n_changes);
  g_signal_connect_swapped (self->server, "notify::can-undo", G_CALLBACK (count_emission),
                            &n_notifications);

  set (self, A, "1", NULL);
  g_assert_cmpuint (n_changes, ==, 0);

  set (self, A, "2", "typing");
  set (self, A, "23", "typing");
  sw_server_end_merging (self->server);
  set (self, A, "234", "typing");
  g_assert_cmpuint (n_changes, ==, 3);
  g_assert_cmpuint (n_notifications, ==, 1);

  sw_server_undo (self->server);
  g_assert_cmpstr (get (self, A), ==, "23");
  sw_server_undo (self->server);
  g_assert_cmpstr (get (self, A), ==, "1");
  g_assert_cmpuint (sw_server_get_unsaved (self->server)->len, ==, 0);
  g_assert_null (sw_server_get_undo_label (self->server));

  sw_server_redo (self->server);
  g_assert_cmpstr (get (self, A), ==, "23");
  set (self, B, "5", NULL);
  g_assert_null (sw_server_get_redo_label (self->server));
  g_assert_cmpuint (sw_server_get_unsaved (self->server)->len, ==, 2);
}

static void
test_files (Fixture *self, gconstpointer data)
{
  g_autoptr (SwChange) change = sw_server_begin (self->server, "Files");
  g_autofree char *old = g_build_filename (self->folder, A, NULL);

  g_assert_false (sw_change_rename_file (change, A, B, NULL));
  g_assert_false (sw_change_create_file (change, B, "{}", NULL));
  g_assert_false (sw_change_create_file (change, "world/../../x.json", "{}", NULL));
  g_assert_false (sw_change_create_file (change, "/x.json", "{}", NULL));
  g_assert_true (sw_change_rename_file (change, A, "world/dragonminez/sagas/new/c.json", NULL));
  g_assert_true (sw_change_set (change, "plugins/Typewriter/pages/d.json", "/n", "2.0", NULL));
  sw_server_commit (self->server, change);

  g_assert_true (sw_server_save (self->server, NULL));
  g_assert_false (g_file_test (old, G_FILE_TEST_EXISTS));
  assert_on_disk (self, "world/dragonminez/sagas/new/c.json", "{n: 1}");
  assert_on_disk (self, "plugins/Typewriter/pages/d.json", "{\n  \"n\": 2.0\n}");

  sw_server_undo (self->server);
  g_assert_cmpuint (sw_server_get_unsaved (self->server)->len, ==, 3);
  g_assert_true (sw_server_save (self->server, NULL));
  assert_on_disk (self, A, "{n: 1}");
}

static void
test_outside_change (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  set (self, A, "2", NULL);
  set (self, B, "2", NULL);
  sw_test_write (self->folder, B, "{n: 9}");

  g_assert_false (sw_server_save (self->server, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_on_disk (self, A, "{n: 1}");
  assert_on_disk (self, B, "{n: 9}");

  sw_server_adopt (self->server, B);
  sw_server_resolve (self->server, B, SW_SIDE_MINE);
  g_assert_true (sw_server_save (self->server, NULL));
  assert_on_disk (self, B, "{n: 2}");
}

static void
test_failure_puts_back (Fixture *self, gconstpointer data)
{
  g_autofree char *link = g_build_filename (self->folder, "zoo", NULL);
  g_autoptr (GError) error = NULL;

  /* Reading through a dangling link finds no file, but making the folder fails. */
  g_assert_no_errno (symlink ("unmounted/folder", link));
  set (self, A, "2", NULL);
  set (self, "zoo/c.json", "2", NULL);

  g_assert_false (sw_server_save (self->server, &error));
  g_assert_nonnull (strstr (error->message, "zoo/c.json"));
  assert_on_disk (self, A, "{n: 1}");
  g_assert_cmpstr (get (self, A), ==, "2");
  g_assert_cmpuint (sw_server_get_unsaved (self->server)->len, ==, 2);
}

static void
test_keeps_mode_and_link (Fixture *self, gconstpointer data)
{
  g_autofree char *link = g_build_filename (self->folder, A, NULL);
  g_autofree char *target = g_build_filename (self->folder, "elsewhere", NULL);
  GStatBuf status;

  g_assert_no_errno (g_rename (link, target));
  g_assert_no_errno (symlink (target, link));
  g_assert_no_errno (g_chmod (target, 0664));

  set (self, A, "2", NULL);
  g_assert_true (sw_server_save (self->server, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_on_disk (self, "elsewhere", "{n: 2}");
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);
}

static void
test_odd_entries (Fixture *self, gconstpointer data)
{
  g_autofree char *loop = g_build_filename (self->folder, "world/dragonminez/sagas/loop", NULL);
  g_autofree char *fifo =
      g_build_filename (self->folder, "world/dragonminez/sagas/pipe.json", NULL);
  g_autoptr (GPtrArray) documents = NULL;

  g_assert_no_errno (symlink (".", loop));
  g_assert_no_errno (mkfifo (fifo, 0600));
  open_server (self);

  documents = sw_snapshot_list (sw_server_get_snapshot (self->server), "world/", "");
  g_assert_cmpuint (documents->len, ==, 3);
  g_assert_error (((const SwDocument *) documents->pdata[2])->error, G_IO_ERROR,
                  G_IO_ERROR_NOT_REGULAR_FILE);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add ("/server/undo", Fixture, NULL, set_up, test_undo, tear_down);
  g_test_add ("/server/files", Fixture, NULL, set_up, test_files, tear_down);
  g_test_add ("/server/outside-change", Fixture, NULL, set_up, test_outside_change, tear_down);
  g_test_add ("/server/failure-puts-back", Fixture, NULL, set_up, test_failure_puts_back,
              tear_down);
  g_test_add ("/server/keeps-mode-and-link", Fixture, NULL, set_up, test_keeps_mode_and_link,
              tear_down);
  g_test_add ("/server/odd-entries", Fixture, NULL, set_up, test_odd_entries, tear_down);

  return g_test_run ();
}
