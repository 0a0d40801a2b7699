#include "support/sw-test-archive.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "sw-page.h"

#define SAGA_PATH "world/dragonminez/sagas/well.json"
#define SAGA_TEXT "{`id`: `well`, `name`: `The Well`, `questFolder`: `well`}"

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/well.json", SAGA_TEXT, NULL);
}

static void
rename_saga (SwWindow *window, const char *name)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Rename");

  g_assert_true (sw_change_set_string (change, SAGA_PATH, "/name", name, NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();
}

static void
assert_file_has (const char *folder, const char *words)
{
  g_autofree char *text = sw_test_read (folder, SAGA_PATH);

  g_assert_nonnull (strstr (text, words));
}

static void
close_server (SwWindow *window)
{
  sw_ui_test_click (window, "Main Menu");
  sw_ui_test_click (window, "Close Server");
}

static void
test_not_a_server (void)
{
  g_autofree char *parent = sw_test_make_folder ();
  g_autofree char *folder = g_build_filename (parent, "Cats & <Dogs>", NULL);
  SwWindow *window;

  sw_test_write (folder, "notes.txt", "milk");
  window = sw_ui_test_open (folder);

  g_assert_null (sw_window_get_workspace (window));
  sw_assert_shows (window, "No Server in “Cats & <Dogs>”");
  sw_assert_shows (window, "*dragonminez*");
  sw_ui_test_screenshot (window, "not-a-server");
  sw_ui_test_click (window, "Back");
  sw_assert_shows (window, "Try the Example");
  sw_assert_hides (window, "Recent");
  sw_ui_test_close (window);
}

static void
test_many_worlds (void)
{
  g_autofree char *folder = sw_test_make_folder ();
  SwWindow *window;

  sw_test_write (folder, "saves/Alpha/dragonminez/sagas/a.json", "{`id`: `a`, `name`: `A`}");
  sw_test_write (folder, "saves/B & B/dragonminez/sagas/well.json", SAGA_TEXT);
  window = sw_ui_test_open (folder);

  sw_assert_shows (window, "Which World?");
  sw_ui_test_screenshot (window, "worlds");
  sw_ui_test_click (window, "B & B");
  g_assert_nonnull (sw_story_find_saga (
      sw_workspace_get_content (sw_window_get_workspace (window))->story, "well"));
  sw_ui_test_close (window);
}

static void
test_archive (void)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autofree char *filename = NULL;
  SwWindow *window;

  sw_test_archive_add (archive, "saves/Alpha/level.dat", "");
  sw_test_archive_add (archive, "saves/Beta/dragonminez/sagas/well.json", SAGA_TEXT);
  sw_test_archive_add (archive, "usercache.json", "[{`name`: ");
  filename = sw_test_archive_finish (archive);
  window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Open a Backup…");
  sw_ui_test_answer_chooser (filename);
  sw_ui_test_click (window, "Beta");
  sw_assert_shows (window, "A working copy*");
  sw_ui_test_click (window, "Players");
  sw_assert_shows (window, "usercache.json:1:11: *");
  sw_ui_test_screenshot (window, "archive");

  close_server (window);
  sw_ui_test_click (window, "Beta");
  sw_ui_test_click (window, "Story");
  sw_assert_shows (window, "The Well");
  sw_ui_test_close (window);
}

static void
test_recent_keeps_rules (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *name = g_path_get_basename (folder);
  SwWindow *window = sw_ui_test_open (folder);

  sw_ui_test_click (window, "DragonMineZ 2.2");
  sw_assert_shows (window, sw_workspace_get_detection_reason (sw_window_get_workspace (window)));
  sw_assert_hides (window, "2.2 development builds");
  sw_ui_test_click (window, "2.1");
  sw_assert_shows (window, "DragonMineZ 2.1");

  gtk_popover_popdown (sw_ui_test_get (window, "Advanced", GTK_TYPE_POPOVER));
  close_server (window);
  sw_ui_test_screenshot (window, "welcome");
  sw_ui_test_click (window, name);
  g_assert_cmpstr (sw_workspace_get_rules (sw_window_get_workspace (window))->name, ==, "2.1");

  close_server (window);
  sw_ui_test_click (window, "Remove From List");
  sw_assert_hides (window, name);
  sw_ui_test_close (window);
}

static void
test_unsaved_work (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open (folder);

  rename_saga (window, "First");
  sw_assert_shows (window, "1 file changed");
  gtk_window_close (GTK_WINDOW (window));
  sw_ui_test_click (window, "Cancel");
  close_server (window);
  sw_ui_test_click (window, "Discard");
  g_assert_null (sw_window_get_workspace (window));
  assert_file_has (folder, "The Well");

  sw_window_open (window, folder);
  sw_ui_test_settle ();
  rename_saga (window, "Second");
  close_server (window);
  sw_ui_test_click (window, "Save");
  g_assert_null (sw_window_get_workspace (window));
  assert_file_has (folder, "Second");
  sw_ui_test_close (window);
}

static void
test_remembers (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *first = sw_ui_test_open_page (folder, "Story");
  SwWindow *second = sw_ui_test_open (NULL);

  gtk_paned_set_position (sw_ui_test_get (first, "Search the story", GTK_TYPE_PANED), 333);
  gtk_window_close (GTK_WINDOW (first));

  sw_window_open_last (second);
  sw_assert_shows (second, "Search the story");
  g_assert_cmpint (
      gtk_paned_get_position (sw_ui_test_get (second, "Search the story", GTK_TYPE_PANED)), ==,
      333);

  close_server (second);
  sw_window_open_last (second);
  g_assert_false (sw_window_is_opening (second));
  sw_ui_test_close (second);
}

static void
test_page_goes_with_its_server (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *other = make_server ();
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  sw_ui_test_click (window, "Main Menu");
  sw_ui_test_click (window, "Read the Files Again");
  sw_assert_shows (window, "Search the story");

  sw_window_open (window, other);
  sw_assert_shows (window, "Checked as DragonMineZ*");
  sw_ui_test_close (window);
}

static SwWindow *
start_with (const char *path)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkWidget *window;

  g_application_open (application, &file, 1, "");
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  g_assert_false (gtk_widget_get_visible (window));
  sw_ui_test_settle ();
  g_assert_true (gtk_widget_get_visible (window));

  return SW_WINDOW (window);
}

static void
test_window_waits_for_its_server (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *empty = sw_test_make_folder ();
  SwWindow *window = start_with (folder);

  sw_assert_shows (window, "Checked as DragonMineZ*");
  sw_ui_test_click (window, "Story");
  close_server (window);
  sw_assert_shows (window, "Try the Example");
  sw_ui_test_close (window);

  window = start_with (folder);
  sw_assert_shows (window, "Search the story");
  sw_ui_test_close (window);

  window = start_with (empty);
  sw_assert_shows (window, "No Server in*");
  sw_ui_test_close (window);
}

static void
test_closed_while_waiting (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWindow) window =
      g_object_ref (sw_window_new (GTK_APPLICATION (g_application_get_default ())));

  sw_window_open (window, folder);
  sw_window_present_when_open (window);
  /* GDK has an urgent idle for a new surface, which runs before any key could be handled. */
  g_main_context_iteration (NULL, FALSE);
  gtk_window_close (GTK_WINDOW (window));

  /* A slow server keeps the window alive for longer than it would wait. */
  sw_jobs_hurry ();
  sw_ui_test_settle ();
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (window)));
}

static void
test_keyboard (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open (folder);
  GtkWindow *help;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.turn-page", "i", 1);
  g_assert_true (
      gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                              sw_ui_test_get (window, "Search the story", SW_TYPE_PAGE)));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-help-overlay", NULL);
  help = sw_ui_test_get (window, "Export changes", GTK_TYPE_WINDOW);
  g_object_set (help, "section-name", "exploring", NULL);
  sw_assert_shows (window, "Fit the graph");
  sw_ui_test_screenshot (help, "shortcuts");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (help)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (help)), <=, 600);
  gtk_window_close (help);
  sw_ui_test_close (window);
}

static void
drop (SwWindow *window, const char *path)
{
  g_autoptr (GPtrArray) overlays = sw_ui_test_list (window, ADW_TYPE_TOAST_OVERLAY);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (overlays->pdata[0]);
  g_autoptr (GObject) target = g_list_model_get_item (controllers, 0);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_take_object (g_value_init (&value, G_TYPE_FILE), g_file_new_for_path (path));
  g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &is_taken);
  sw_ui_test_settle ();
  g_assert_true (is_taken);
}

static void
test_drop (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open (NULL);

  drop (window, folder);
  g_assert_nonnull (sw_window_get_workspace (window));
  sw_ui_test_close (window);
}

static char *
pack_server (SwTestArchive *archive)
{
  sw_test_archive_add (archive, SAGA_PATH, SAGA_TEXT);

  return sw_test_archive_finish (archive);
}

static void
test_drop_archive (void)
{
  g_autofree char *locked = pack_server (sw_test_archive_new_locked (".zip", "zipcrypt"));
  g_autofree char *plain = pack_server (sw_test_archive_new (".tar.zst"));
  SwWindow *window = sw_ui_test_open (NULL);

  drop (window, locked);
  sw_assert_shows (window, "*It has a password.*");
  drop (window, plain);
  sw_ui_test_click (window, "Story");
  sw_assert_shows (window, "The Well");
  sw_ui_test_close (window);
}

static void
test_drop_saga_pack (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *pack = g_build_filename (folder, "radish.zip", NULL);
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autofree char *backup = NULL;
  SwWindow *window = sw_ui_test_open (folder);

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "export-saga",
                                    SW_TEST_SOURCE "/data/example-server", "radish_saga", pack,
                                    NULL),
                   ==, 0);
  drop (window, pack);
  sw_ui_test_click (window, "Import");
  sw_assert_shows (window, "Imported “*”");
  sw_assert_shows (window, "The Well");
  sw_ui_test_click (window, "Undo");

  /* A server in which a pack was once unpacked is still a server. */
  sw_test_archive_add (archive, "saga-pack.json", "{}");
  backup = pack_server (archive);
  drop (window, backup);
  g_assert_nonnull (
      sw_server_get_layout (sw_workspace_get_server (sw_window_get_workspace (window)))->archive);
  sw_ui_test_close (window);
}

static void
test_example_can_be_kept (void)
{
  SwWindow *window = sw_ui_test_open (NULL);
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *kept = g_build_filename (folder, "Mine", NULL);
  g_autoptr (SwChange) change = NULL;
  g_autofree char *text = NULL;
  SwServer *server;

  sw_ui_test_click (window, "Try the Example");
  server = sw_workspace_get_server (sw_window_get_workspace (window));
  change = sw_server_begin (server, "Edit");
  g_assert_true (sw_change_set (change, "sagawright/lang/fr_fr.json", "/a", "\"Radis\"", NULL));
  sw_server_commit (server, change);
  sw_ui_test_save (window);

  gtk_window_close (GTK_WINDOW (window));
  sw_assert_shows (window, "Keep Your Work on the Example?");
  sw_ui_test_click (window, "Cancel");
  sw_window_open (window, folder);
  sw_assert_shows (window, "Keep Your Work on the Example?");
  sw_ui_test_click (window, "Cancel");

  close_server (window);
  sw_ui_test_click (window, "Keep as a Folder…");
  sw_ui_test_answer_chooser (kept);
  sw_assert_shows (window, "Recent");
  text = sw_test_read (kept, "sagawright/lang/fr_fr.json");
  g_assert_nonnull (strstr (text, "Radis"));
  sw_ui_test_close (window);
}

static void
test_example_is_scratch (void)
{
  SwWindow *window = sw_ui_test_open (NULL);
  g_autofree char *root = NULL;
  SwWorkspace *workspace;

  sw_ui_test_click (window, "Try the Example");
  workspace = sw_window_get_workspace (window);
  root = g_strdup (sw_server_get_layout (sw_workspace_get_server (workspace))->root);
  g_assert_cmpuint (sw_story_get_sagas (sw_workspace_get_content (workspace)->story)->len, >, 0);
  g_assert_false (g_str_has_prefix (root, SW_TEST_SOURCE "/"));

  close_server (window);
  g_assert_false (g_file_test (root, G_FILE_TEST_EXISTS));
  sw_assert_hides (window, "Recent");
  sw_ui_test_close (window);
}

void
sw_add_opening_tests (void)
{
  g_test_add_func ("/opening/not-a-server", test_not_a_server);
  g_test_add_func ("/opening/many-worlds", test_many_worlds);
  g_test_add_func ("/opening/archive", test_archive);
  g_test_add_func ("/opening/recent-keeps-rules", test_recent_keeps_rules);
  g_test_add_func ("/opening/unsaved-work", test_unsaved_work);
  g_test_add_func ("/opening/example-can-be-kept", test_example_can_be_kept);
  g_test_add_func ("/opening/example-is-scratch", test_example_is_scratch);
  g_test_add_func ("/opening/keyboard", test_keyboard);
  g_test_add_func ("/opening/remembers", test_remembers);
  g_test_add_func ("/opening/page-goes-with-its-server", test_page_goes_with_its_server);
  g_test_add_func ("/opening/window-waits-for-its-server", test_window_waits_for_its_server);
  g_test_add_func ("/opening/closed-while-waiting", test_closed_while_waiting);
  g_test_add_func ("/opening/drop", test_drop);
  g_test_add_func ("/opening/drop-archive", test_drop_archive);
  g_test_add_func ("/opening/drop-saga-pack", test_drop_saga_pack);
}
