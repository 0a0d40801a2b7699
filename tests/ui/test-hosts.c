/* Connecting, deploying and the console, as an owner meets them. */

#include "config.h"

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "support/sw-test-host.h"
#include "support/sw-test-player.h"

#include <string.h>
#include <unistd.h>

#define QUEST "world/dragonminez/quests/well/1.json"
#define QUEST_TEXT(title) QUEST_OF (title, "3")
#define QUEST_OF(title, count)                                                                     \
  "{`id`: 1, `title`: `" title "`, `type`: `SAGA`,\n"                                              \
  "`objectives`: [{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: " count "}]}"

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/well.json",
                              "{`id`: `well`, `name`: `The Well`, `questFolder`: `well`}",
                              "quests/well/1.json", QUEST_TEXT ("Apples"), NULL);
}

static void
activate (SwWindow *window, const char *action, const char *page)
{
  gtk_widget_activate_action (GTK_WIDGET (window), action, "s", page);
  sw_ui_test_settle ();
}

static void
retitle (SwWindow *window, const char *title)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", QUEST, "");
  sw_ui_test_settle ();
  sw_ui_test_type (window, "Title", title);
  sw_ui_test_save (window);
}

static void
press_button (SwWindow *window, const char *label)
{
  GtkRoot *dialog = gtk_widget_get_root (sw_ui_test_wait_for (window, label));
  g_autoptr (GPtrArray) buttons = sw_ui_test_list (dialog, GTK_TYPE_BUTTON);
  guint i = 0;

  while (sw_ui_test_find (buttons->pdata[i], label) == NULL)
    g_assert_cmpuint (++i, <, buttons->len);
  sw_ui_test_press (buttons->pdata[i]);
}

static void
assert_title (const char *folder, const char *title)
{
  g_autofree char *text = sw_test_read (folder, QUEST);

  g_assert_nonnull (strstr (text, title));
}

static SwWindow *
connect_to (const SwTestSsh *ssh)
{
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Connect to a Host…");
  sw_ui_test_type (window, "SFTP Address", ssh->address);
  sw_ui_test_type (window, "Password", "wrong");
  gtk_switch_set_active (sw_ui_test_get (window, "Remember in the Keyring", GTK_TYPE_SWITCH),
                         FALSE);
  sw_ui_test_shoot_dialog (window, "SFTP Address", "hosts-connect");
  press_button (window, "Connect");
  sw_ui_test_shoot_dialog (window, "Trust This Host?", "hosts-trust");
  press_button (window, "Trust");
  sw_assert_shows (window, "The host does not accept this password*");
  g_assert_false (gtk_check_button_get_active (
      sw_ui_test_get (window, "Remember in the Keyring", GTK_TYPE_CHECK_BUTTON)));
  sw_ui_test_type_into (sw_ui_test_get (window, "Remember in the Keyring", GTK_TYPE_ENTRY),
                        SW_TEST_PASSWORD);
  press_button (window, "Connect");
  sw_assert_shows (window, "A copy of sftp://*");

  return window;
}

static void
test_there_and_back (void)
{
  g_autofree char *remote = make_server ();
  g_autoptr (SwTestGame) game = sw_test_start_game (remote);
  g_autoptr (SwTestSsh) ssh = sw_test_start_rclone (remote);
  SwWindow *window = connect_to (ssh);

  retitle (window, "Pears");
  activate (window, "win.show-page", "history");
  sw_assert_shows (window, "Not on the host · *");
  sw_assert_shows (window, "1 file is not on the host yet.");

  sw_test_write (remote, QUEST, QUEST_TEXT ("Plums"));
  sw_ui_test_click (window, "Deploy…");
  sw_ui_test_shoot_dialog (window, "The host has changed the same things as you.*",
                           "hosts-conflict");
  sw_ui_test_click (window, "Keep Mine");
  sw_ui_test_shoot_dialog (window, "Plums → Pears", "hosts-review");
  sw_assert_shows (window, "Afterwards Sagawright runs /dmzreload story in the game.");
  assert_title (remote, "Plums");

  game->report = "  [ERROR]  quests/well/1.json - unknown field 'title' in quest (ignored)";
  press_button (window, "Deploy");
  sw_ui_test_shoot_dialog (window,
                           "The game reports 1 problem. Sagawright’s own checks missed 1 problem.",
                           "hosts-report");
  assert_title (remote, "Pears");
  sw_ui_test_click (window, "Show");
  sw_assert_shows (window, "The game reports: unknown field 'title'*");

  activate (window, "win.show-page", "history");
  sw_assert_shows (window, "On the host · *");
  game->report = NULL;
  sw_ui_test_click (window, "Take Back the Deploy…");
  press_button (window, "Take Back");
  sw_assert_shows (window, "The game loaded the file.");
  assert_title (remote, "Plums");
  press_button (window, "Close");
  sw_assert_shows (window, "1 file is not on the host yet.");
  sw_assert_value (window, QUEST, "/title", "`Pears`");

  sw_ui_test_click (window, "Deploy…");
  sw_ui_test_shoot_dialog (window, "Show Its Command and Report", "hosts-taken-back");
  sw_ui_test_click (window, "Show Its Command and Report");
  sw_assert_shows (window, "The game loaded the file.");
  press_button (window, "Close");
  sw_ui_test_close (window);
}

/* The host has an edit of its own in the same file, and no console. */
static void
test_coming_back (void)
{
  g_autofree char *remote = make_server ();
  g_autoptr (SwTestSsh) ssh = sw_test_start_rclone (remote);
  g_autofree char *other_key = g_strdup_printf ("[127.0.0.1 %u]\nHostKey=SHA256:a\n", ssh->port);
  SwWindow *window = connect_to (ssh);
  GtkWidget *behind = gtk_window_get_child (GTK_WINDOW (window));

  retitle (window, "Pears");
  activate (window, "win.show-page", "history");
  sw_test_write (remote, QUEST, QUEST_OF ("Apples", "12"));
  sw_ui_test_click (window, "Deploy…");
  sw_assert_shows (behind, "Changes From the Host");
  sw_assert_shows (behind, "On the host · *");
  sw_assert_shows (behind, "Not on the host · *");
  sw_assert_value (window, QUEST, "/objectives/0/count", "12");
  press_button (window, "Deploy");
  sw_assert_shows (window, "Paste this into the server’s console:");
  press_button (window, "Close");
  sw_ui_test_click (window, "Deploy…");
  sw_ui_test_shoot_dialog (window, "dmzreload story", "hosts-again");
  press_button (window, "Close");

  sw_test_log_reload (remote,
                      "  [ERROR]  quests/well/1.json - unknown field 'title' in quest (ignored)");
  sw_ui_test_click (window, "Deploy…");
  sw_assert_shows (window, "The Host Has All Your Changes");
  sw_ui_test_click (window, "Show");
  sw_assert_shows (window, "The game reports: unknown field 'title'*");

  /* The bar comes back the second time, too. */
  sw_test_write (g_get_user_data_dir (), "sagawright/hosts.ini", other_key);
  for (guint i = 0; i < 2; i++)
    {
      sw_ui_test_click (window, "Deploy…");
      sw_ui_test_click (gtk_widget_get_root (sw_ui_test_wait_for (window, "Forget the Old Key")),
                        "Cancel");
      sw_assert_shows (window, "This copy may be behind the host.*");
    }

  gtk_widget_activate_action (GTK_WIDGET (window), "win.close", NULL);
  sw_assert_shows (window, "sftp://*@127.0.0.1:*");
  sw_ui_test_close (window);
}

static void
test_by_hand (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window;

  sw_test_log_reload (folder, "  [ERROR]  quests/well/1.json - Malformed quest JSON, long ago");
  window = sw_ui_test_open (folder);
  retitle (window, "Pears");
  sw_ui_test_click (window, "Ask the Game…");
  sw_ui_test_shoot_dialog (window, "dmzreload story", "hosts-by-hand");
  sw_ui_test_click (window, "Read the Game’s Report");
  sw_assert_shows (window, "The game’s log does not show the reload yet.");

  sw_test_log_reload (folder, NULL);
  sw_ui_test_click (window, "Read the Game’s Report");
  gtk_window_close (
      GTK_WINDOW (gtk_widget_get_root (sw_ui_test_wait_for (window, "The game loaded the file."))));
  sw_ui_test_close (window);
}

static void
test_run (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (SwTestGame) game = sw_test_start_game (folder);
  SwWindow *window;
  int release;

  game->online = "Leek_Lost (357c88d0-6469-3e9f-a1d7-f3668aca7374)";
  sw_test_write (folder, "world/session.lock", "");
  sw_test_hold_world_lock (folder, &release);
  window = sw_ui_test_open_page (folder, "Players");
  sw_assert_shows (window, "● Online");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-subject", "(ss)", "players",
                              "Leek_Lost");
  sw_ui_test_settle ();
  sw_ui_test_click (window, "See Why");
  sw_ui_test_click (window, "Run…");
  sw_ui_test_shoot_dialog (window, "Run This Command?", "hosts-run");
  g_assert_cmpstr (game->heard->str, ==, "list uuids\n");
  sw_ui_test_click (window, "Run It");
  sw_assert_shows (window, "The game answers: Done.");
  g_assert_cmpstr (game->heard->str, ==, "list uuids\ndmzquest start lantern_saga.2 Leek_Lost\n");
  press_button (window, "Close");
  sw_ui_test_close (window);
  close (release);
}

void
sw_add_hosts_tests (void)
{
  sw_test_isolate_logins ();
  if (HAVE_LIBSSH && HAVE_LIBSECRET)
    {
      g_test_add_func ("/hosts/there-and-back", test_there_and_back);
      g_test_add_func ("/hosts/coming-back", test_coming_back);
    }
  g_test_add_func ("/hosts/by-hand", test_by_hand);
  g_test_add_func ("/hosts/run", test_run);
}
