#include "config.h"

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "dmz/saves/sw-saves.h"
#include "support/sw-test-player.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define THIRD "world/dragonminez/quests/saga_saiyan/03_kill_the_saibamans.json"

static void
open_player (SwWindow *window, const char *name)
{
  GtkWidget *search;

  sw_assert_shows (window, "* of * players*");
  search = sw_ui_test_get (window, "Name or UUID", GTK_TYPE_SEARCH_ENTRY);
  sw_ui_test_type_into (search, name);
  g_signal_emit_by_name (search, "activate");
  sw_ui_test_settle ();
}

static void
test_list (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Players");
  g_autoptr (GPtrArray) charts = NULL;
  g_autoptr (GPtrArray) pickers = NULL;

  sw_assert_shows (window, "Queen_Daikon");
  sw_ui_test_screenshot (window, "players-list");
  sw_ui_test_click (window, "Charts");
  charts = sw_ui_test_list (window, SW_TYPE_CHART);
  g_assert_cmpuint (charts->len, ==, 4);
  sw_ui_test_screenshot (window, "players-charts");

  sw_ui_test_click (window, "List");
  sw_ui_test_click (window, "Filters");
  pickers = sw_ui_test_list (window, SW_TYPE_ID_PICKER);
  g_signal_emit_by_name (pickers->pdata[pickers->len - 1], "picked", "minecraft:golden_apple");
  sw_ui_test_screenshot (window, "players-filters");
  sw_assert_shows (window, "3 of 12 players*");
  sw_ui_test_click (window, "Clear Filters");
  sw_assert_shows (window, "12 of 12 players*");
  sw_ui_close_popover (sw_ui_test_get (window, "Clear Filters", GTK_TYPE_POPOVER));
  sw_ui_test_settle ();
  sw_ui_test_close (window);
}

static void
test_stuck (void)
{
  static const char *const tabs[][2] = {
    { "Quests", "Failed 1 time" }, { "Inventory", "23" },        { "Attributes", "Speed" },
    { "Tags", "PlayerQuestData" }, { "Compare", "Stats › STR" },
  };
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Players");

  sw_assert_shows (window, "⚠ Mind the Stars");
  sw_ui_test_screenshot (window, "players-list");
  open_player (window, "leek");
  sw_assert_shows (window, "Stuck on “Mind the Stars”*");
  sw_ui_test_screenshot (window, "players-sheet");
  sw_ui_test_click (window, "See Why");
  sw_assert_shows (window, "dmzquest start lantern_saga.2 Leek_Lost");
  sw_ui_test_screenshot (window, "players-why");
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      g_autofree char *name = g_strconcat ("players-", tabs[i][0], NULL);

      sw_ui_test_click (window, tabs[i][0]);
      sw_assert_shows (window, tabs[i][1]);
      sw_ui_test_screenshot (window, name);
    }

  sw_ui_test_click (window, "Tags");
  sw_ui_test_type_into (sw_ui_test_get (window, "Search keys and values", GTK_TYPE_SEARCH_ENTRY),
                        "training");
  sw_assert_shows (window, "Resources › TrainingPointsF");
  sw_ui_test_click (window, "Playtest as This Player");
  sw_assert_shows (window, "load Leek_Lost");
  sw_ui_test_close (window);
}

static double
read_tp (const char *folder, const char *name)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, NULL);
  g_autoptr (SwSaves) saves = sw_saves_new (sw_workspace_refresh (workspace)->story, NULL);
  g_autoptr (SwPlayer) player = sw_saves_find (saves, name, NULL);

  return player != NULL ? player->tp : -1;
}

static void
test_repair (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window = sw_ui_test_open_page (folder, "Players");

  open_player (window, "okra");
  sw_ui_test_click (window, "Change TP");
  sw_assert_shows (window, "dmzpoints set 380 Okra_Kid");
  g_assert_false (
      gtk_widget_is_sensitive (sw_ui_test_get (window, "Change Files", GTK_TYPE_BUTTON)));
  sw_ui_test_click (window, "Close");

  sw_ui_test_click (window, "Unlock Players’ Files");
  sw_ui_test_click (window, "Change TP");
  sw_ui_test_type_into (sw_ui_test_get (window, "dmzpoints *", GTK_TYPE_ENTRY), "777");
  sw_ui_test_screenshot (gtk_widget_get_root (sw_ui_test_find (window, "Change Files")),
                         "players-repair");
  sw_ui_test_click (window, "Change Files");
  sw_assert_shows (window, "777");
  sw_assert_shows (window, "Player changed; save to write it");
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) ==
                 sw_ui_test_get (window, "Change TP", GTK_TYPE_BUTTON));
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "This folder does not tell whether the game is running*");
  sw_assert_shows (window, "Okra_Kid");
  sw_assert_shows (window, "A copy from before the repair");
  sw_ui_test_screenshot (gtk_widget_get_root (sw_ui_test_find (window, "Line by Line")),
                         "players-review");
  g_assert_cmpfloat (read_tp (folder, "Okra_Kid"), ==, 380);
  sw_ui_test_save (window);
  g_assert_cmpfloat (read_tp (folder, "Okra_Kid"), ==, 777);
  sw_assert_hides (window, "Player changed; save to write it");
  sw_ui_test_close (window);
}

static void
test_tags_keep_their_rows (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window = sw_ui_test_open_page (folder, "Players");
  GtkWidget *value;

  open_player (window, "okra");
  sw_ui_test_click (window, "Unlock Players’ Files");
  sw_ui_test_click (window, "Change TP");
  sw_ui_test_type_into (sw_ui_test_get (window, "dmzpoints *", GTK_TYPE_ENTRY), "777");
  sw_ui_test_click (window, "Change Files");
  sw_ui_test_click (window, "Tags");
  sw_ui_test_type_into (sw_ui_test_get (window, "Search keys and values", GTK_TYPE_SEARCH_ENTRY),
                        "training");
  sw_assert_shows (window, "Resources › TrainingPointsF");
  value = sw_ui_test_wait_for (window, "777.0f");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  g_assert_true (sw_ui_test_wait_for (window, "380.0f") == value);
  sw_ui_test_close (window);
}

static void
test_repair_taken_back (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window = sw_ui_test_open_page (folder, "Players");

  open_player (window, "okra");
  sw_ui_test_click (window, "Unlock Players’ Files");
  sw_ui_test_click (window, "Change TP");
  sw_ui_test_type_into (sw_ui_test_get (window, "dmzpoints *", GTK_TYPE_ENTRY), "777");
  sw_ui_test_click (window, "Change Files");
  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "*hurts no player.");
  sw_assert_hides (window, "*goes back to an older version*");
  sw_ui_test_save (window);

  sw_ui_test_click (window, "History");
  sw_ui_test_click (window, "Take Back…");
  sw_assert_shows (window, "This folder does not tell whether the game is running*");
  sw_assert_shows (window, "*hurts no player.");
  sw_assert_hides (window, "*goes back to an older version*");
  sw_ui_test_save (window);
  g_assert_cmpfloat (read_tp (folder, "Okra_Kid"), ==, 380);
  sw_ui_test_close (window);
}

static void
test_unlock_in_dialog (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window = sw_ui_test_open_page (folder, "Players");

  open_player (window, "okra");
  sw_ui_test_click (window, "Change TP");
  sw_ui_test_type_into (sw_ui_test_get (window, "dmzpoints *", GTK_TYPE_ENTRY), "12.000");
  sw_assert_shows (window, "dmzpoints set 12000 Okra_Kid");
  sw_ui_test_type_into (sw_ui_test_get (window, "dmzpoints *", GTK_TYPE_ENTRY), "777");
  sw_ui_test_click (window, "Unlock Players’ Files");
  sw_ui_test_click (window, "Change Files");
  sw_assert_shows (window, "777");
  sw_assert_shows (window, "Lock Players’ Files");
  sw_ui_test_close (window);
}

static void
test_no_older_save (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window;

  sw_test_player_write (&(SwTestPlayer){ "Steve", "saiyan", "warrior", { 10 } }, folder, ".dat");
  window = sw_ui_test_open_page (folder, "Players");
  sw_assert_shows (window, "1 of 1 player · Read from: Player file");
  g_signal_emit_by_name (sw_ui_test_get (window, "Name or UUID", GTK_TYPE_SEARCH_ENTRY),
                         "activate");
  sw_ui_test_click (window, "Compare");
  sw_assert_shows (window, "There is no older save of this player.*");
  sw_ui_test_close (window);
}

static void
test_damaged_and_dropped (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  g_autofree char *uuid = sw_test_player_dup_uuid ("Endive");
  g_autofree char *path = g_strdup_printf ("world/playerdata/%s.dat", uuid);
  g_autoptr (GFile) older = g_file_new_build_filename (folder, "world/playerdata/x.dat", NULL);
  g_autofree char *older_name = g_strconcat (folder, "/", path, "_old", NULL);
  g_autoptr (GFile) source = g_file_new_for_path (older_name);
  SwWindow *window;

  sw_test_write (folder, path, "\x1f\x8b cut short");
  g_assert_true (g_file_copy (source, older, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  window = sw_ui_test_open_page (folder, "Players");
  sw_assert_shows (window, "⚠ Endive: *cut short*");
  open_player (window, "endive");
  sw_ui_test_screenshot (window, "players-damaged");
  sw_ui_test_click (window, "Unlock Players’ Files");
  sw_ui_test_click (window, "Restore Older Save");
  sw_assert_shows (window, "Level * Warrior");
  sw_assert_hides (window, "Restore Older Save");

  sw_ui_test_click (window, "Overview");
  sw_window_open_file (window, older);
  sw_assert_shows (window, "2,550");
  sw_ui_test_click (window, "Change TP");
  sw_assert_shows (window, "*not one of the server’s own*");
  sw_ui_test_click (window, "Close");
  sw_ui_test_close (window);
}

static void
test_impact (void)
{
  g_autofree char *folder = sw_test_make_played_server ();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autoptr (SwChange) change = NULL;
  SwWindow *window;
  SwServer *server;

  if (folder == NULL)
    return;

  before = sw_test_read (folder, THIRD);
  window = sw_ui_test_open_page (folder, "Players");
  open_player (window, "rex");
  sw_ui_test_screenshot (window, "players-rex");
  server = sw_workspace_get_server (sw_window_get_workspace (window));
  change = sw_server_begin (server, "Insert");
  g_assert_true (
      sw_change_insert (change, THIRD, "/objectives/0",
                        "{\"type\": \"ITEM\", \"item\": \"minecraft:apple\", \"count\": 3}", NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();

  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "Saving Would Affect 1 Player");
  sw_assert_shows (window, "Turnip_Trainee");
  sw_ui_test_screenshot (gtk_widget_get_root (sw_ui_test_find (window, "Make It Safe")),
                         "players-impact");
  after = sw_test_read (folder, THIRD);
  g_assert_cmpstr (after, ==, before);

  sw_ui_test_click (window, "Make It Safe");
  sw_assert_value (window, THIRD, "/objectives/1/type", "`ITEM`");
  sw_assert_shows (window, "Adds no problem and hurts no player.");
  sw_ui_test_save (window);
  sw_assert_shows (window, "Saved 1 file.*");
  sw_ui_test_close (window);
}

static void
test_dead_database (void)
{
  g_autofree char *folder =
      sw_test_make_server ("/config/dragonminez/general-server.json",
                           "{`storage`: {`storageType`: `DATABASE`, `database`: `game`, "
                           "`username`: `dmz`, `password`: `right`}}",
                           NULL);
  g_autofree char *socket = g_build_filename (folder, "socket", NULL);
  SwWindow *window;

  sw_test_player_write (&(SwTestPlayer){ "Steve", "saiyan", "warrior", { 10 } }, folder, ".dat");
  window = sw_ui_test_open_page (folder, "Players");
  sw_assert_shows (window, "*has not been read*");
  sw_ui_test_click (window, "Read Database…");
  sw_ui_test_type_into (sw_ui_test_get (window, "Read the Database?", GTK_TYPE_ENTRY), socket);
  sw_ui_test_click (window, "Connect");
  sw_assert_shows (window, HAVE_MARIADB ? "*cannot be read*may be out of date*"
                                        : "*built without libmariadb*");
  sw_ui_test_close (window);
}

#if HAVE_MARIADB
/* Greets as a MySQL server without TLS does, and turns down any login. */
static gboolean
greet (GThreadedSocketService *service, GSocketConnection *connection)
{
  static const char greeting[] = "\x49\0\0\0\x0a"
                                 "5.7.0\0"
                                 "\1\0\0\0"
                                 "12345678\0"
                                 "\xff\xf7\x21\2\0"
                                 "\x08\0\x15\0\0\0\0\0\0\0\0\0\0"
                                 "123456789012\0mysql_native_password";
  static const char refusal[] = "\x0b\0\0\2\xff\x15\x04#28000No";
  GOutputStream *output = g_io_stream_get_output_stream (G_IO_STREAM (connection));
  char login[1024];

  g_output_stream_write_all (output, greeting, sizeof greeting, NULL, NULL, NULL);
  if (g_input_stream_read (g_io_stream_get_input_stream (G_IO_STREAM (connection)), login,
                           sizeof login, NULL, NULL) > 0)
    g_output_stream_write_all (output, refusal, sizeof refusal - 1, NULL, NULL, NULL);

  return TRUE;
}

static void
test_database_without_tls (void)
{
  g_autofree char *folder = sw_test_make_server ("/config/dragonminez/general-server.json",
                                                 "{`storage`: {`storageType`: `DATABASE`}}", NULL);
  g_autoptr (GSocketService) service = g_threaded_socket_service_new (1);
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string ("127.0.0.2", 0);
  g_autoptr (GSocketAddress) given = NULL;
  g_autofree char *address = NULL;
  SwWindow *window;

  g_signal_connect (service, "run", G_CALLBACK (greet), NULL);
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (service), wanted,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &given, NULL));
  address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (given));

  sw_test_player_write (&(SwTestPlayer){ "Steve", "saiyan", "warrior", { 10 } }, folder, ".dat");
  window = sw_ui_test_open_page (folder, "Players");
  sw_ui_test_click (window, "Read Database…");
  sw_ui_test_type_into (sw_ui_test_get (window, "Read the Database?", GTK_TYPE_ENTRY), address);
  sw_ui_test_click (window, "Connect");
  sw_ui_test_click (window, "Connect Anyway");
  sw_assert_shows (window, "*refuses the user name or password*");
  g_socket_service_stop (service);
  sw_ui_test_close (window);
}
#endif

void
sw_add_players_tests (void)
{
#if HAVE_MARIADB
  g_test_add_func ("/players/database-without-tls", test_database_without_tls);
#endif
  g_test_add_func ("/players/dead-database", test_dead_database);
  g_test_add_func ("/players/list", test_list);
  g_test_add_func ("/players/stuck", test_stuck);
  g_test_add_func ("/players/repair", test_repair);
  g_test_add_func ("/players/tags-keep-their-rows", test_tags_keep_their_rows);
  g_test_add_func ("/players/repair-taken-back", test_repair_taken_back);
  g_test_add_func ("/players/unlock-in-dialog", test_unlock_in_dialog);
  g_test_add_func ("/players/no-older-save", test_no_older_save);
  g_test_add_func ("/players/damaged-and-dropped", test_damaged_and_dropped);
  g_test_add_func ("/players/impact", test_impact);
}
