/* The review, the history, drafts and outside changes, as an owner meets them. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "format/sw-archive.h"
#include "history/sw-review-dialog.h"
#include "platform/sw-disk.h"
#include "support/sw-test-archive.h"
#include "support/sw-test-player.h"

#include <glib/gstdio.h>
#include <signal.h>

#define SAGA "world/dragonminez/sagas/well.json"
#define PLAYER "world/dragonminez/playerdata_json/somebody.json"
#define QUEST "world/dragonminez/quests/well/1.json"
#define QUEST_TEXT(title, description, count)                                                      \
  "{\n  `id`: 1,\n  `title`: `" title "`,\n  `description`: `" description "`,\n"                  \
  "  `type`: `SAGA`,\n  `objectives`: [\n"                                                         \
  "    {`type`: `ITEM`, `item`: `minecraft:apple`, `count`: " count "}\n  ],\n  `rewards`: []\n}"

/* At a fixed place, where a subprocess of the test finds it too. */
static char *
dup_folder (void)
{
  return g_build_filename (g_get_home_dir (), "server", NULL);
}

static char *
make_server (void)
{
  char *folder = dup_folder ();

  sw_test_write (folder, "server.properties", "level-name=world\n");
  sw_test_write (folder, SAGA, "{`id`: `well`, `name`: `The Well`, `questFolder`: `well`}");
  sw_test_write (folder, QUEST, QUEST_TEXT ("Apples", "Bring some.", "3"));

  return folder;
}

static SwWindow *
open_quest (const char *folder)
{
  SwWindow *window = sw_ui_test_open (folder);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", QUEST, "");
  sw_ui_test_settle ();

  return window;
}

static void
assert_on_disk (const char *folder, const char *expected)
{
  g_autofree char *text = sw_test_read (folder, QUEST);

  g_assert_cmpstr (g_strdelimit (text, "\"", '`'), ==, expected);
}

static void
assert_diff_has (SwWindow *window, const char *pattern)
{
  GtkTextView *view = sw_ui_test_get (window, QUEST, GTK_TYPE_TEXT_VIEW);
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  g_assert_true (g_pattern_match_simple (pattern, text));
}

static void
test_review (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = NULL;

  sw_ui_test_type (window, "Title", "Pears");
  change = sw_server_begin (server, "Break");
  g_assert_true (sw_change_set (change, QUEST, "/objectives/0/item", "\"minecraft:pear\"", NULL));
  sw_server_commit (server, change);

  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Apples → Pears");
  sw_assert_shows (window, "Save Changes?");
  sw_assert_shows (window, "Objectives › 1 › Item");
  sw_assert_shows (window, "* New Problem*");
  sw_assert_shows (window, "Next: Run /dmzreload story on the server.");
  g_assert_true (gtk_widget_is_focus (sw_ui_test_get (window, "Save", GTK_TYPE_BUTTON)));
  sw_ui_test_shoot_dialog (window, "Line by Line", "saving-review");
  sw_ui_test_click (window, "Line by Line");
  assert_diff_has (window, "*-   \"title\": \"Apples\",*+   \"title\": \"Pears\",*");
  sw_ui_test_shoot_dialog (window, "Line by Line", "saving-diff");
  sw_ui_test_click (window, "Cancel");
  assert_on_disk (folder, QUEST_TEXT ("Apples", "Bring some.", "3"));

  sw_ui_test_save (window);
  sw_assert_shows (window, "Saved 1 file. Run /dmzreload story on the server.");
  sw_assert_hides (window, "1 file changed");
  sw_ui_test_close (window);
}

static void
test_review_of_whole_files (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open (folder);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Replace");
  g_autofree char *text = g_strdelimit (g_strdup (QUEST_TEXT ("Pears", "", "7")), "`", '"');

  g_assert_true (
      sw_change_create_file (change, "world/dragonminez/quests/well/2.json", text, NULL));
  sw_change_delete_file (change, QUEST);
  sw_server_commit (server, change);
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Apples");
  sw_assert_shows (window, "Collect 7 × Apple");
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_close (window);
}

/* Returns: (transfer full): what keeps the save from going on, as another program's would. */
static SwDiskLock *
begin_slow_save (SwWindow *window, const char *folder)
{
  SwDiskLock *lock = sw_disk_lock (folder, 0);

  sw_ui_test_type (window, "Title", "Pears");
  sw_ui_test_click (window, "Save");
  gtk_widget_activate_action (GTK_WIDGET (sw_review_dialog_find (GTK_WINDOW (window))),
                              "review.save", NULL);
  g_assert_nonnull (sw_ui_test_find (window, "Saving…"));
  while (!sw_server_is_saving (sw_workspace_get_server (sw_window_get_workspace (window))))
    g_main_context_iteration (NULL, TRUE);

  return lock;
}

static void
test_editing_during_a_save (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  SwDiskLock *lock = begin_slow_save (window, folder);
  g_autoptr (SwChange) change = sw_server_begin (server, "Count");

  g_assert_true (sw_change_set (change, QUEST, "/objectives/0/count", "4", NULL));
  sw_server_commit (server, change);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "save"));
  gtk_window_close (GTK_WINDOW (window));
  g_assert_null (sw_review_dialog_find (GTK_WINDOW (window)));

  /* The later edit is neither saved unseen nor lost with the window. */
  sw_disk_unlock (lock);
  sw_assert_shows (window, "3 → 4");
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "3"));
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "4"));
  sw_ui_test_close (window);
}

/* The check for outside changes takes a moment, in which the window takes input. */
static void
test_editing_before_the_write (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = NULL;

  sw_ui_test_type (window, "Title", "Pears");
  sw_ui_test_click (window, "Save");
  gtk_widget_activate_action (GTK_WIDGET (sw_review_dialog_find (GTK_WINDOW (window))),
                              "review.save", NULL);
  change = sw_server_begin (server, "Count");
  g_assert_true (sw_change_set (change, QUEST, "/objectives/0/count", "4", NULL));
  sw_server_commit (server, change);

  sw_assert_shows (window, "3 → 4");
  assert_on_disk (folder, QUEST_TEXT ("Apples", "Bring some.", "3"));
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "4"));
  sw_ui_test_close (window);
}

static void
test_leaving_during_a_save (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);
  SwDiskLock *lock = begin_slow_save (window, folder);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.close", NULL);
  g_assert_nonnull (sw_window_get_workspace (window));

  sw_disk_unlock (lock);
  sw_assert_shows (window, "Try the Example");
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "3"));
  sw_ui_test_close (window);
}

static void
test_history (void)
{
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open_page (folder, "History");

  sw_assert_shows (window, "No Saves Yet");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", QUEST, "");
  sw_ui_test_type (window, "Title", "Pears");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", SAGA, "");
  sw_ui_test_type (window, "Name", "The Orchard");
  sw_ui_test_save (window);

  sw_ui_test_click (window, "History");
  sw_assert_shows (window, "The Well → The Orchard");
  sw_assert_shows (window, "Today, * · Pears, The Orchard");
  sw_assert_shows (window, "Change “The Orchard” and 1 more");
  sw_ui_test_click (window, "Name This Save");
  entries = sw_ui_test_list (window, GTK_TYPE_ENTRY);
  sw_ui_test_type_into (entries->pdata[0], "Before the 'event'");
  sw_ui_test_click (window, "Rename");
  sw_assert_hides (window, "Change “The Orchard” and 1 more");
  sw_assert_shows (window, "Before the 'event'");
  sw_ui_test_screenshot (window, "saving-history");
  sw_ui_test_click (window, "Take Back This File…");
  sw_assert_shows (window, "Pears → Apples");
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Apples", "Bring some.", "3"));
  sw_assert_value (window, SAGA, "/name", "`The Orchard`");

  sw_assert_shows (window, "Take Back: Before the 'event'");
  sw_ui_test_click (window, "Take Back…");
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "3"));
  sw_ui_test_close (window);
}

static void
retitle (SwWindow *window, const char *title)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", QUEST, "");
  sw_ui_test_type (window, "Title", title);
  sw_ui_test_click (window, "History");
}

static void
test_restore_keeps_hand_edits (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);

  retitle (window, "Pears");
  sw_ui_test_save (window);
  sw_test_write (folder, QUEST, QUEST_TEXT ("Pears", "Bring many.", "3"));
  sw_ui_test_click (window, "Take Back…");
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Apples", "Bring many.", "3"));
  sw_ui_test_close (window);
}

static void
test_review_admits_doubt (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = NULL;

  sw_ui_test_type (window, "Title", "Pears");
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Adds no problem.");
  sw_ui_test_click (window, "Cancel");

  change = sw_server_begin (server, "Edit");
  g_assert_true (sw_change_set (change, QUEST, "/id", "2", NULL));
  sw_server_commit (server, change);
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "There are no players’ saves here*");
  sw_assert_hides (window, "*hurts no player.");
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_close (window);
}

static void
test_fix_all_spares_players (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window;

  sw_test_write (folder, "config/dragonminez/general-server.json", "{configVersion: `2.1.3`}");
  sw_test_write (
      folder, QUEST,
      "{id: 1, title: T, type: SAGA, objectives: [{type: ITEM, item: `dragonminez:carrot`, "
      "count: 4}, {type: ITEM, item: `minecraft:apple`, count: 5}]}");
  sw_test_player_write (
      &(SwTestPlayer){ "Ada", "human", "warrior",
                       .quests = "{questId:\"well:1\",status:ACCEPTED,objectives:{0:2}}" },
      folder, ".dat");
  window = sw_ui_test_open_page (folder, "Overview");
  sw_ui_test_click (window, "Fix All (*)");
  sw_assert_shows (window, "1 Fix Was Left Out");
  sw_assert_value (window, QUEST, "/objectives/0/item", "`dragonminez:carrot`");
  sw_ui_test_close (window);
}

static void
test_restore_cancelled (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);

  retitle (window, "Pears");
  sw_ui_test_save (window);
  sw_ui_test_click (window, "Take Back…");
  sw_assert_shows (window, "Take Back: Change “Title” in “Apples”");
  sw_ui_test_click (window, "Cancel");
  sw_assert_value (window, QUEST, "/title", "`Pears`");
  sw_assert_hides (window, "1 file changed");

  retitle (window, "Plums");
  sw_ui_test_click (window, "Take Back…");
  sw_assert_shows (window, "Undo Later Changes Too?");
  sw_ui_test_click (window, "Cancel");
  sw_assert_value (window, QUEST, "/title", "`Plums`");
  sw_ui_test_close (window);
}

/* An export begun now would lack the save under way, and yet mark it as exported. */
static void
test_history_waits_for_a_save (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);
  GtkWidget *export;
  GtkWidget *take_back;
  SwDiskLock *lock;

  retitle (window, "Plums");
  sw_ui_test_save (window);
  export = sw_ui_test_get (window, "Export from Here On…", GTK_TYPE_BUTTON);
  take_back = sw_ui_test_get (window, "Take Back…", GTK_TYPE_BUTTON);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", QUEST, "");

  lock = begin_slow_save (window, folder);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "history");
  g_assert_false (gtk_widget_is_sensitive (export));
  g_assert_false (gtk_widget_is_sensitive (take_back));

  sw_disk_unlock (lock);
  sw_assert_shows (window, "Plums → *");
  g_assert_true (gtk_widget_is_sensitive (export));
  g_assert_true (gtk_widget_is_sensitive (take_back));
  sw_ui_test_close (window);
}

static void
test_restore_with_nothing_to_save (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);

  retitle (window, "Pears");
  sw_ui_test_save (window);
  retitle (window, "Apples");
  sw_ui_test_save (window);
  retitle (window, "Pears");
  sw_ui_test_click (window, "Take Back…");
  sw_assert_shows (window, "The files are as they were then already.");

  /* An unsaved edit is all that the older save has to take back. */
  retitle (window, "Plums");
  gtk_selection_model_select_item (
      gtk_list_view_get_model (sw_ui_test_get (window, "Today, *", GTK_TYPE_LIST_VIEW)), 1, TRUE);
  sw_ui_test_click (window, "Take Back…");
  sw_ui_test_click (window, "Take Back Anyway");
  sw_assert_value (window, QUEST, "/title", "`Apples`");
  sw_ui_test_press (
      sw_ui_test_get (window, "Take Back: Change “Title” in “Apples”", GTK_TYPE_BUTTON));
  sw_assert_value (window, QUEST, "/title", "`Plums`");
  sw_ui_test_close (window);
}

static void
test_export (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *zip = g_build_filename (g_get_home_dir (), "changes.zip", NULL);
  SwWindow *window = open_quest (folder);

  sw_ui_test_type (window, "Title", "Pears");
  sw_ui_test_save (window);
  sw_ui_test_click (window, "Export Changes…");
  sw_assert_shows (window, "Apples → Pears");
  sw_ui_test_shoot_dialog (window, "Export…", "saving-export");
  sw_ui_test_click (window, "Export…");
  sw_ui_test_answer_chooser (zip);
  sw_assert_shows (
      window,
      "Exported “changes.zip”. Upload the zip to your host. Unpack the zip in the server’s top "
      "folder*Run /dmzreload story on the server.");
  g_assert_true (g_file_test (zip, G_FILE_TEST_IS_REGULAR));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
  sw_assert_shows (window, "1 file was in an earlier zip*");
  sw_ui_test_click (window, "I Uploaded Them");
  sw_assert_shows (window, "Your host has everything that was saved here.");
  sw_ui_test_click (window, "Cancel");

  /* What is unsaved is saved on the way. */
  sw_ui_test_type (window, "Title", "Plums");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
  sw_ui_test_save (window);
  sw_assert_shows (window, "Pears → Plums");
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_close (window);
}

static void
test_export_ticks (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *zip = g_build_filename (g_get_home_dir (), "changes.zip", NULL);
  g_autofree char *player = g_build_filename (folder, PLAYER, NULL);
  g_autoptr (SwArchive) reader = NULL;
  GtkCheckButton *tick;
  SwWindow *window;

  sw_test_write (folder, PLAYER, "{n: 1}");
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "set", player, "/n", "2", NULL), ==, 0);
  window = open_quest (folder);
  sw_ui_test_type (window, "Title", "Pears");
  sw_ui_test_save (window);
  sw_ui_test_click (window, "Export Changes…");
  sw_assert_shows (window, "Repaired players stay out unless you tick them*");
  sw_ui_test_shoot_dialog (window, "Export…", "saving-export-ticks");

  tick = sw_ui_test_get (window, "Export somebody.json", GTK_TYPE_CHECK_BUTTON);
  g_assert_false (gtk_check_button_get_active (tick));
  gtk_check_button_set_active (sw_ui_test_get (window, "Export *1*.json", GTK_TYPE_CHECK_BUTTON),
                               FALSE);
  g_assert_false (gtk_widget_is_sensitive (sw_ui_test_get (window, "Export…", GTK_TYPE_BUTTON)));
  gtk_check_button_set_active (tick, TRUE);
  sw_ui_test_click (window, "Export…");
  sw_ui_test_answer_chooser (zip);
  sw_assert_shows (window, "Exported “changes.zip”*");

  reader = sw_archive_open (zip, SW_ARCHIVE_ZIP, NULL, NULL);
  g_assert_cmpstr (sw_archive_next_file (reader, NULL), ==, PLAYER);
  g_assert_null (sw_archive_next_file (reader, NULL));
  sw_ui_test_close (window);
}

static char *
make_backup (const char *folder)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");

  sw_test_archive_add_folder (archive, "", folder);

  return sw_test_archive_finish (archive);
}

static void
test_carry_over (void)
{
  g_autofree char *host = make_server ();
  g_autofree char *old = make_backup (host);
  g_autofree char *newer = NULL;
  SwWindow *window = open_quest (old);

  sw_ui_test_type (window, "Title", "Pears");
  sw_ui_test_save (window);
  sw_ui_test_close (window);

  sw_test_write (host, QUEST, QUEST_TEXT ("Apples", "Bring some.", "7"));
  newer = make_backup (host);
  window = open_quest (newer);
  sw_assert_shows (window, "This backup lacks your changes to 1 file*");
  sw_ui_test_click (window, "Carry Them Over");
  sw_assert_shows (window, "Apples → Pears");
  sw_ui_test_save (window);
  sw_assert_value (window, QUEST, "/title", "`Pears`");
  sw_assert_value (window, QUEST, "/objectives/0/count", "7");
  sw_ui_test_close (window);
}

static void
test_world_alone (void)
{
  g_autofree char *world = sw_test_make_folder ();
  SwWindow *window;

  sw_test_write (world, "dragonminez/sagas/a.json", "{id: a, name: Tale, questFolder: a}");
  window = sw_ui_test_open (world);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "settings");
  sw_assert_shows (window, "Only a Part of the Server Is Open");
  g_assert_true (
      gtk_widget_is_sensitive (sw_ui_test_get (window, "Open the Whole Server…", GTK_TYPE_BUTTON)));
  sw_ui_test_close (window);
}

static void
test_outside_change_merges (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);

  sw_ui_test_type (window, "Title", "Pears");
  sw_test_write (folder, QUEST, QUEST_TEXT ("Apples", "Bring some.", "7"));
  sw_assert_shows (window, "Took in another program’s changes to 1 file");
  sw_assert_shows (window, "*7*Apple*");

  /* And once more, while the review is open. */
  sw_ui_test_click (window, "Save");
  sw_test_write (folder, QUEST, QUEST_TEXT ("Apples", "Bring many.", "7"));
  sw_ui_test_save (window);
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring many.", "7"));
  sw_ui_test_close (window);
}

static void
test_conflict (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);

  sw_ui_test_type (window, "Title", "Pears");
  sw_test_write (folder, QUEST, QUEST_TEXT ("Plums", "Bring some.", "7"));
  sw_ui_test_click (window, "Compare…");
  sw_assert_shows (window, "Theirs: Plums\nMine: Pears");
  sw_ui_test_shoot_dialog (window, "Keep Mine", "saving-conflict");
  sw_ui_test_click (window, "Decide Later");
  sw_ui_test_screenshot (window, "saving-conflict-bar");

  sw_ui_test_click (window, "Save");
  assert_on_disk (folder, QUEST_TEXT ("Plums", "Bring some.", "7"));
  sw_ui_test_click (window, "Keep Mine");
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "7"));
  sw_assert_hides (window, "Compare…");
  sw_ui_test_close (window);
}

static void
test_lost_folder (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *away = g_strconcat (folder, "-away", NULL);
  SwWindow *window = open_quest (folder);

  sw_ui_test_type (window, "Title", "Pears");
  g_assert_no_errno (g_rename (folder, away));
  sw_ui_test_save (window);
  sw_assert_shows (window, "The folder * is gone or empty.*Your changes are still here.");
  sw_ui_test_click (window, "Close");

  g_assert_no_errno (g_rename (away, folder));
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Pears", "Bring some.", "3"));
  sw_ui_test_close (window);
}

static void
test_deleted_outside (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *quests = g_build_filename (folder, "world/dragonminez/quests", NULL);
  g_autofree char *away = g_strconcat (folder, "-quests", NULL);
  SwWindow *window = open_quest (folder);

  g_assert_no_errno (g_rename (quests, away));
  sw_assert_shows (window, "Another program has deleted 1 file.");
  sw_ui_test_screenshot (window, "saving-deleted");
  sw_ui_test_click (window, "Bring Back");
  sw_assert_hides (window, "Another program has deleted*");
  sw_ui_test_save (window);
  assert_on_disk (folder, QUEST_TEXT ("Apples", "Bring some.", "3"));
  sw_ui_test_close (window);
}

static gboolean
has_draft (void)
{
  g_autofree char *filename =
      g_build_filename (g_get_user_data_dir (), "sagawright", "history.sqlite", NULL);
  g_autofree char *journal = g_strconcat (filename, "-journal", NULL);
  g_autoptr (GRegex) pears = g_regex_new ("Pears", G_REGEX_RAW, 0, NULL);
  g_autofree char *data = NULL;
  gsize size = 0;

  return g_file_get_contents (filename, &data, &size, NULL) &&
         g_regex_match_full (pears, data, (gssize) size, 0, 0, NULL, NULL) &&
         !g_file_test (journal, G_FILE_TEST_EXISTS);
}

static void
type_and_die (void)
{
  g_autofree char *folder = dup_folder ();

  sw_ui_test_type (open_quest (folder), "Title", "Pears");
  sw_jobs_wait ();
  g_assert_true (has_draft ());
  g_print ("dying\n");
  raise (SIGKILL);
}

/* @changed: (nullable): what another program makes of the file meanwhile */
static void
test_killed (gconstpointer changed)
{
  g_autofree char *folder = NULL;
  SwWindow *window;

  if (g_test_subprocess ())
    type_and_die ();

  folder = make_server ();
  g_test_trap_subprocess (NULL, 60 * G_TIME_SPAN_SECOND, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stdout ("*dying*");
  assert_on_disk (folder, QUEST_TEXT ("Apples", "Bring some.", "3"));
  if (changed != NULL)
    sw_test_write (folder, QUEST, changed);

  window = open_quest (folder);
  sw_assert_shows (window, "Your unsaved changes are back (Today, *).");
  sw_ui_test_screenshot (window, "saving-draft");
  sw_ui_test_save (window);
  assert_on_disk (folder, changed != NULL ? QUEST_TEXT ("Pears", "Bring many.", "3")
                                          : QUEST_TEXT ("Pears", "Bring some.", "3"));
  sw_ui_test_close (window);
}

static void
test_keep_for_later (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = open_quest (folder);

  sw_ui_test_type (window, "Title", "Pears");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.close", NULL);
  sw_ui_test_shoot_dialog (window, "Adds no problem*", "saving-leave");
  sw_ui_test_click (window, "Keep for Later");
  g_assert_null (sw_window_get_workspace (window));

  sw_window_open (window, folder);
  sw_ui_test_settle ();
  sw_assert_value (window, QUEST, "/title", "`Pears`");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.reload", NULL);
  sw_ui_test_click (window, "Discard");
  sw_assert_value (window, QUEST, "/title", "`Apples`");
  sw_ui_test_close (window);
}

void
sw_add_saving_tests (void)
{
  g_test_add_func ("/saving/review", test_review);
  g_test_add_func ("/saving/review-of-whole-files", test_review_of_whole_files);
  g_test_add_func ("/saving/editing-during-a-save", test_editing_during_a_save);
  g_test_add_func ("/saving/editing-before-the-write", test_editing_before_the_write);
  g_test_add_func ("/saving/leaving-during-a-save", test_leaving_during_a_save);
  g_test_add_func ("/saving/deleted-outside", test_deleted_outside);
  g_test_add_func ("/saving/history", test_history);
  g_test_add_func ("/saving/history-waits-for-a-save", test_history_waits_for_a_save);
  g_test_add_func ("/saving/restore-keeps-hand-edits", test_restore_keeps_hand_edits);
  g_test_add_func ("/saving/review-admits-doubt", test_review_admits_doubt);
  g_test_add_func ("/saving/fix-all-spares-players", test_fix_all_spares_players);
  g_test_add_func ("/saving/restore-cancelled", test_restore_cancelled);
  g_test_add_func ("/saving/restore-with-nothing-to-save", test_restore_with_nothing_to_save);
  g_test_add_func ("/saving/export", test_export);
  g_test_add_func ("/saving/export-ticks", test_export_ticks);
  g_test_add_func ("/saving/carry-over", test_carry_over);
  g_test_add_func ("/saving/world-alone", test_world_alone);
  g_test_add_func ("/saving/outside-change-merges", test_outside_change_merges);
  g_test_add_func ("/saving/conflict", test_conflict);
  g_test_add_func ("/saving/lost-folder", test_lost_folder);
  g_test_add_data_func ("/saving/killed", NULL, test_killed);
  g_test_add_data_func ("/saving/changed-while-dead", QUEST_TEXT ("Apples", "Bring many.", "3"),
                        test_killed);
  g_test_add_func ("/saving/keep-for-later", test_keep_for_later);
}
