/* The scenes of the manual's pictures, which build-aux/screenshots saves in docs/images/. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "widgets/sw-ui.h"

#define QUESTS "world/dragonminez/quests/"

static void
go_to (SwWindow *window, const char *path, const char *pointer)
{
  sw_ui_show_file (GTK_WIDGET (window), path, pointer);
  sw_ui_test_settle ();
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
}

static void
shoot_from (SwWindow *window, const char *text, const char *name)
{
  sw_ui_test_scroll_to (sw_ui_test_wait_for (window, text));
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_screenshot (window, name);
}

static void
shoot_story (SwWindow *window)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Add Reward");

  g_assert_true (sw_change_insert (change, QUESTS "saga_radish/02_weeds_that_bite.json",
                                   "/rewards/2",
                                   "{type: ITEM, item: 'minecraft:enderpearl', count: 4}", NULL));
  sw_server_commit (server, change);
  go_to (window, QUESTS "saga_radish/02_weeds_that_bite.json", "");
  sw_assert_shows (window, "*Did you mean*ender_pearl*");
  sw_ui_test_screenshot (window, "story");
  sw_ui_test_click (window, "Undo: *");
}

static void
test_story_editor (void)
{
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_screenshot (window, "welcome");
  sw_ui_test_click (window, "Try the Example");
  shoot_story (window);
  sw_ui_test_press (sw_ui_test_get (window, "Undone: *", GTK_TYPE_BUTTON));

  go_to (window, QUESTS "saga_radish/06_the_gourmet_from_space.json", "/objectives/0");
  sw_assert_shows (window, "*, at 40% health");
  shoot_from (window, "Objectives", "enemy");

  go_to (window, QUESTS "saga_radish/06_the_gourmet_from_space.json", "/requirements/conditions/1");
  shoot_from (window, "Unlocks When", "conditions");

  go_to (window, QUESTS "saga_radish/04_follow_that_cart.json", "/objectives/1");
  shoot_from (window, "Pass 5 checkpoints", "course");

  go_to (window, QUESTS "saga_lantern/04_borrowing_the_night.json", "/rewards/0");
  sw_assert_shows (window, "*Damage multiplier: *");
  sw_ui_test_close (window);
}

static void
test_menus (void)
{
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Try the Example");
  sw_assert_shows (window, "Menus");
  sw_ui_test_click (window, "Menus");
  sw_ui_test_choose (window, "View", "Species");
  sw_ui_test_click (window, "Edit");
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_screenshot (window, "menus");
  sw_ui_test_close (window);
}

static void
test_zoo (void)
{
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Try the Example");
  sw_ui_test_click (window, "Economy");
  sw_assert_shows (window, "On day 30 *");
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_screenshot (window, "economy");

  gtk_widget_activate_action (
      GTK_WIDGET (window), "win.playtest", "s",
      "\nkill zombie 5\nzoo give cow\nzoo give pig\nzoo place cow\nzoo place pig\n"
      "zoo catalyst chicken\nwait 2h\nzoo collect\nzoo hire cashier");
  sw_ui_test_click (window, "Level 2 · *");
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_screenshot (window, "zoo");
  sw_ui_test_close (window);
}

static void
test_player (void)
{
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Try the Example");
  sw_ui_test_click (window, "Players");
  sw_ui_test_click (window, "Leek_Lost");
  sw_assert_shows (window, "Stuck on “Mind the Stars”*");
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_screenshot (window, "player");
  sw_ui_test_close (window);
}

static void
test_review (void)
{
  static const char quest[] = QUESTS "saga_radish/02_weeds_that_bite.json";
  SwWindow *window = sw_ui_test_open (NULL);
  g_autoptr (SwChange) change = NULL;
  SwServer *server;

  sw_ui_test_click (window, "Try the Example");
  server = sw_workspace_get_server (sw_window_get_workspace (window));
  change = sw_server_begin (server, "Add Objective");
  g_assert_true (sw_change_insert (change, quest, "/objectives/0",
                                   "{type: ITEM, item: 'minecraft:apple', count: 3}", NULL));
  sw_server_commit (server, change);

  sw_ui_test_click (window, "Save");
  sw_ui_test_screenshot (gtk_widget_get_root (sw_ui_test_wait_for (window, "Make It Safe")),
                         "review");
  sw_ui_test_click (window, "Cancel");
  sw_ui_test_close (window);
}

static void
test_guides (void)
{
  static const char *const pages[][2] = { { "Races", "races" },
                                          { "Growth", "growth" },
                                          { "Tycoon", "tycoon" } };
  SwWindow *window = sw_ui_test_open (NULL);

  sw_ui_test_click (window, "Try the Example");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      sw_ui_test_click (window, pages[i][0]);
      gtk_window_set_focus (GTK_WINDOW (window), NULL);
      sw_ui_test_screenshot (window, pages[i][1]);
    }
  sw_ui_test_close (window);
}

void
sw_add_screenshots_tests (void)
{
  g_test_add_func ("/screenshots/guides", test_guides);
  g_test_add_func ("/screenshots/menus", test_menus);
  g_test_add_func ("/screenshots/player", test_player);
  g_test_add_func ("/screenshots/review", test_review);
  g_test_add_func ("/screenshots/zoo", test_zoo);
  g_test_add_func ("/screenshots/story-editor", test_story_editor);
}
