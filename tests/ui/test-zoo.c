/* Playtest's Zoo tab, the assumptions and the economy lab. */

#include "menus/sw-chest-private.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-table.h"

#include <string.h>

#define ASSUMPTIONS "sagawright/assumptions.json"
#define ANIMALS "plugins/Typewriter/pages/zoo_animals.json"

/* Presses the mouse on the first slot of the chest whose name holds @part. */
static void
click_slot (SwWindow *window, const char *part)
{
  g_autoptr (GPtrArray) chests = sw_ui_test_list (window, SW_TYPE_CHEST);
  SwChest *chest = chests->pdata[0];
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (chest));
  SwChestGeometry geometry = sw_chest_get_geometry (chest);
  const SwSlot *slot = NULL;
  GdkRectangle place;

  for (int cell = 0; slot == NULL || slot->name == NULL || strstr (slot->name, part) == NULL;
       cell++)
    {
      g_assert_cmpint (cell, <, chest->screen->menu->n_cells);
      slot = sw_menu_screen_get_shown (chest->screen, cell);
    }
  place = sw_chest_locate (&(const SwCellRange){ slot->x, slot->y, 1, 1 });

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller))
        g_signal_emit_by_name (controller, "pressed", 1,
                               geometry.x + geometry.scale * (place.x + place.width / 2.0),
                               geometry.y + geometry.scale * (place.y + place.height / 2.0));
    }
  sw_ui_test_settle ();
}

static SwWindow *
open_zoo (const char *folder)
{
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_ui_test_click (window, "Zoo");

  return window;
}

static void
set_hen_revenue (SwWindow *window, const char *value)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");

  g_assert_true (sw_change_set (change, ANIMALS, "/entries/4/baseRevenueRate", value, NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();
}

static void
research_hen (SwWindow *window)
{
  click_slot (window, "Research");
  click_slot (window, "Farmyard");
  click_slot (window, "Speckled Hen");
  sw_assert_shows (window,
                   "The catalyst for Speckled Hen needs Farmyard unlocked; kills: 0 of 5.*");
  sw_ui_test_click (window, "Hunt");

  for (guint tries = 0; sw_ui_test_find (window, "Researched Speckled Hen, *") == NULL; tries++)
    {
      g_assert_cmpuint (tries, <, 10);
      click_slot (window, "Speckled Hen");
      sw_ui_test_click (window, "Feed");
      sw_ui_test_click (window, "Roll");
    }
}

static void
test_research_place_collect (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  research_hen (window);
  click_slot (window, "My Zoo");
  click_slot (window, "Enclosures");
  click_slot (window, "Petting Corner");
  sw_assert_shows (window, "1 of 15");

  sw_ui_test_click (window, "Wait");
  sw_ui_test_click (window, "15 Minutes");
  click_slot (window, "My Zoo");
  click_slot (window, "Your Zoo");
  sw_assert_shows (window, "Collected 360; the wallet holds 360");

  sw_ui_test_click (window, "Level 1 · ≈ 1,440/h");
  sw_assert_shows (window, "≈ 0.4");
  sw_ui_test_screenshot (window, "zoo-play");

  /* An edit plays it all again, and a scenario keeps the new outcome. */
  set_hen_revenue (window, "1.0");
  sw_assert_shows (window, "Collected 900; the wallet holds 900");
  sw_assert_shows (window, "The run now differs from step *");
  sw_ui_test_click (window, "Keep…");
  sw_assert_shows (window, "Wallet: 900");
  sw_ui_test_click (window, "Keep");
  {
    g_autofree char *script =
        sw_ui_test_dup_text (window, "sagawright/scenarios/a_day_at_the_zoo.play");

    g_assert_nonnull (strstr (script, "zoo place chicken#1 petting_corner:0\n"));
    g_assert_nonnull (strstr (script, "expect money == 900\n"));
  }

  gtk_widget_activate_action (sw_ui_test_wait_for (window, "Timeline"), "playtest.seek", "u", 2);
  sw_assert_shows (window, "0 of 15");
  sw_ui_test_close (window);
}

static void
test_without_story_or_panel (void)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_assert_shows (window, "No Control Panel");
  sw_assert_hides (window, "Pacing");
  sw_ui_test_choose (window, "Give an Animal", "Lion");
  sw_ui_test_click (window, "Level 1 · in the reserve");
  sw_ui_test_click (window, "Send Out");
  sw_assert_shows (window, "Ready in 1 h");

  sw_ui_test_click (window, "Add a Player, for the Market and the Ranking");
  sw_assert_hides (window, "Ready in 1 h");
  sw_ui_test_choose (window, "Play As", "Player");
  sw_ui_test_click (window, "Wait");
  sw_ui_test_click (window, "8 Hours Offline");
  sw_ui_test_click (window, "Collect");
  sw_assert_shows (window, "Level 2 · in the reserve");

  sw_ui_test_click (window, "Start Over");
  sw_assert_shows (window, "None yet.");
  sw_ui_test_close (window);
}

static void
test_story_gains_zoo (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window;

  sw_test_write_quest (folder, "q", OBJECTIVES (TALK_TO ("popo")));
  window = sw_ui_test_open_page (folder, "Playtest");
  sw_assert_shows (window, "Pacing");
  sw_assert_hides (window, "Zoo");

  sw_assert_hides (window, "Economy");
  sw_ui_test_click (window, "Tycoon");
  sw_ui_test_click (window, "New Zoo");
  sw_ui_test_click (window, "Economy");
  sw_assert_shows (window, "On day 30 the median is *");
  sw_ui_test_click (window, "Playtest");
  sw_ui_test_click (window, "Zoo");
  sw_ui_test_click (window, "Hunt");
  sw_assert_shows (window, "Can be researched");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_assert_shows (window, "Quests");
  sw_assert_hides (window, "Zoo");
  sw_ui_test_close (window);
}

static void
close_dialog (SwWindow *window)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (sw_ui_test_wait_for (window, "Habits"))));
  sw_ui_test_settle ();
}

static void
enter_number (SwWindow *window, const char *label, const char *text)
{
  GtkSpinButton *button = sw_ui_test_get (window, label, GTK_TYPE_SPIN_BUTTON);

  sw_ui_test_type_into (button, text);
  gtk_spin_button_update (button);
  sw_ui_test_settle ();
}

static void
test_assumptions (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  sw_ui_test_choose (window, "Give an Animal", "Truffle Pig");
  sw_ui_test_click (window, "Level 1 · in the reserve");
  sw_ui_test_click (window, "Place");
  sw_assert_shows (window, "3,240");

  sw_ui_test_click (window, "Assumptions…");
  sw_ui_test_screenshot (gtk_widget_get_root (sw_ui_test_wait_for (window, "Documented")),
                         "zoo-assumptions");
  sw_ui_test_press (sw_ui_test_get (window, "Space multiplies revenue", GTK_TYPE_SWITCH));
  sw_assert_value (window, ASSUMPTIONS, "", "{`version`: 1, `spaceMultipliesRevenue`: false}");

  /* In a minute the pig has earned 0.9, so its 0.45 is by the minute and space counts. */
  sw_ui_test_click (window, "Compare");
  sw_ui_test_choose (window, "Animal", "Truffle Pig");
  enter_number (window, "Money collected", "0.9");
  sw_ui_test_screenshot (
      gtk_widget_get_root (sw_ui_test_wait_for (window, "Other assumptions fit your server")),
      "zoo-compare");
  sw_ui_test_click (window, "Use");
  sw_assert_shows (window, "The present assumptions fit your server");
  close_dialog (window);
  sw_assert_shows (window, "Level 1 · ≈ 54/h");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_assert_shows (window, "1,620");

  /* The Tycoon page's figures follow the assumptions too. */
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-subject", "(ss)", "tycoon", "pig");
  sw_assert_shows (window, "money an hour at level 1, estimated");
  sw_assert_shows (window, "1,620");
  sw_ui_test_close (window);
}

static void
test_unreadable_assumptions (void)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, "xpPerMinute: lots");
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  sw_assert_shows (window, "Some of your assumptions cannot be read.");
  sw_ui_test_click (window, "Economy");
  sw_assert_shows (window, "The assumption “xpPerMinute” cannot be read.*");
  sw_ui_test_click (window, "Assumptions…");
  sw_ui_test_click (window, "Reset");
  close_dialog (window);
  sw_assert_hides (window, "The assumption “xpPerMinute” cannot be read.*");
  sw_ui_test_close (window);
}

static void
test_economy (void)
{
  SwWindow *window = sw_ui_test_open_page (SW_TEST_EXAMPLE_ZOO, "Economy");
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *filename = g_build_filename (folder, "table.csv", NULL);
  g_autoptr (GPtrArray) tables = NULL;
  g_autofree char *csv = NULL;

  sw_assert_shows (window, "On day 30 the median is *, and eight in ten *");
  sw_assert_shows (window, "Nothing stands out.");
  enter_number (window, "For how many days", "3");
  set_hen_revenue (window, "40.0");
  sw_assert_shows (window, "On day 3 the median is * with your edits, and * as saved.");
  sw_ui_test_screenshot (window, "economy-overview");

  sw_ui_test_click (window, "Species");
  sw_assert_shows (window, "144,000");
  sw_ui_test_click (window, "Purchases");
  sw_assert_shows (window, "Fountain");
  sw_ui_test_click (window, "Export…");
  sw_ui_test_answer_chooser (filename);
  sw_assert_shows (window, "Exported the table");
  csv = sw_test_read (folder, "table.csv");
  g_assert_true (g_pattern_match_simple ("id,name,cost,*\nfountain,Fountain,750000,0,*", csv));

  sw_ui_test_choose (window, "Which kind of player", "Grinders");
  sw_ui_test_click (window, "Habits…");
  enter_number (window, "Hours a day", "1.25");
  close_dialog (window);
  sw_assert_value (window, ASSUMPTIONS, "/casualHours", "1.25");

  gtk_stack_set_visible_child_name (sw_ui_test_get (window, "Fountain", GTK_TYPE_STACK), "players");
  sw_assert_shows (window, "Player 1");
  tables = sw_ui_test_list (window, SW_TYPE_TABLE);
  g_signal_emit_by_name (tables->pdata[0], "activated", 2);
  sw_assert_shows (window, "Jan 4, 12:00:00");
  sw_assert_shows (window, "Level * · ≈ */h");
  sw_ui_test_close (window);
}

static void
test_advice (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Tycoon");

  sw_ui_test_click (window, "New Zoo");
  sw_ui_test_click (window, "Economy");
  enter_number (window, "How many players", "15");
  enter_number (window, "For how many days", "8");

  sw_ui_test_click (window, "Money piles up: *");
  sw_assert_shows (window, "Where a Typical Player’s Money Comes From");
  sw_assert_shows (window, "Cow");
  sw_assert_shows (window, "By day 8 a typical player would spend 2?% of their income, *");
  sw_ui_test_check_names (gtk_widget_get_root (sw_ui_test_wait_for (window, "Fountain")));
  sw_ui_test_click (window, "Apply");
  sw_assert_hides (window, "Money piles up: *");

  sw_ui_test_click (window, "Reach a Goal…");
  sw_ui_test_choose (window, "Whose goal it is", "Regular players");
  sw_ui_test_type (window, "How much", "soon");
  sw_assert_shows (window, "Type a whole number above zero.");
  sw_ui_test_type (window, "How much", "7,500");
  sw_ui_test_click (window, "Apply");
  sw_assert_shows (window, "On day 8 the median is 7,???, *");
  sw_ui_test_close (window);
}

static void
test_stopping (void)
{
  SwWindow *window = sw_ui_test_open_page (SW_TEST_EXAMPLE_ZOO, "Economy");

  sw_ui_test_wait_for_jobs (FALSE);
  enter_number (window, "How many players", "10000");
  enter_number (window, "For how many days", "365");
  sw_ui_test_click (window, "Stop");
  sw_assert_shows (window, "The simulation was stopped, *");
  sw_ui_test_click (window, "Run");
  sw_assert_shows (window, "Stop");
  sw_ui_test_close (window);
}

static void
test_nothing_to_place (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  click_slot (window, "Enclosures");
  click_slot (window, "Petting Corner");
  sw_assert_shows (window, "The player has no animal in the reserve to place.");
  sw_ui_test_close (window);
}

static void
run_script (SwWindow *window, const char *script)
{
  gtk_widget_activate_action (sw_ui_test_wait_for (window, "Timeline"), "playtest.run", "s",
                              script);
  sw_ui_test_settle ();
}

static void
test_command_opens_default_view (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);
  g_autoptr (GPtrArray) chests = sw_ui_test_list (window, SW_TYPE_CHEST);
  const SwChest *chest = chests->pdata[0];

  click_slot (window, "Research");
  run_script (window, "zoo give cow");
  g_assert_cmpstr (sw_menu_get_text (chest->screen->view, "id"), ==, "research");
  run_script (window, "/zoo");
  g_assert_cmpstr (sw_menu_get_text (chest->screen->view, "id"), ==,
                   chest->screen->menu->default_view_id);
  sw_ui_test_close (window);
}

static void
test_breeding_is_offered (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  run_script (window, "zoo give cow");
  sw_assert_hides (window, "Breed");
  run_script (window, "zoo give frog");
  sw_assert_shows (window, "From Meadow Cow and Pond Frog at level 10, for 900,000");

  run_script (
      window,
      "zoo place cow\nzoo place frog\nwait 7d\nzoo collect\nzoo unplace cow\nzoo unplace frog");
  sw_ui_test_click (window, "Breed");
  sw_assert_shows (window, "Egg of Toadstool Cow");
  sw_ui_test_close (window);
}

static void
test_nothing_to_buy (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Tycoon");

  sw_ui_test_click (window, "New Zoo");
  sw_ui_test_click (window, "Economy");
  g_assert_true (gtk_label_get_mnemonic_widget (GTK_LABEL (gtk_widget_get_prev_sibling (
                     sw_ui_test_get (window, "How many players", GTK_TYPE_SPIN_BUTTON)))) != NULL);
  sw_ui_test_click (window, "Purchases");
  sw_assert_shows (window, "Nothing to Buy");
  sw_ui_test_screenshot (window, "economy-nothing-to-buy");
  sw_ui_test_close (window);
}

static void
test_typed_assumption_is_kept (void)
{
  SwWindow *window = sw_ui_test_open_page (SW_TEST_EXAMPLE_ZOO, "Economy");
  GtkWidget *hours;

  sw_ui_test_click (window, "Habits…");
  hours = sw_ui_test_get (window, "Hours a day", GTK_TYPE_SPIN_BUTTON);
  gtk_widget_grab_focus (hours);
  sw_ui_test_type_into (hours, "3");
  close_dialog (window);
  sw_assert_value (window, ASSUMPTIONS, "/casualHours", "3");
  sw_ui_test_close (window);
}

/* A spin button reads its rounded text back whenever the focus leaves it. */
static void
test_fine_assumption_is_kept (void)
{
  g_autofree char *folder =
      sw_test_make_zoo (sw_test_zoo_entries, NULL, "casualHours: 0.333, casualKills: 2.4");
  SwWindow *window = sw_ui_test_open_page (folder, "Economy");

  sw_ui_test_click (window, "Habits…");
  gtk_spin_button_update (sw_ui_test_get (window, "Hours a day", GTK_TYPE_SPIN_BUTTON));
  gtk_spin_button_update (sw_ui_test_get (window, "Kills an hour", GTK_TYPE_SPIN_BUTTON));
  close_dialog (window);
  sw_assert_value (window, ASSUMPTIONS, "/casualHours", "0.333");
  sw_assert_value (window, ASSUMPTIONS, "/casualKills", "2.4");
  sw_ui_test_close (window);
}

static void
test_comparing_follows_typing (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);
  g_autoptr (GtkWidget) use = NULL;
  GtkSpinButton *money;

  sw_ui_test_click (window, "Assumptions…");
  sw_ui_test_click (window, "Compare");
  money = sw_ui_test_get (window, "Money collected", GTK_TYPE_SPIN_BUTTON);
  sw_ui_test_type_into (money, "0.4");
  g_assert_nonnull (sw_ui_test_find (window, "Other assumptions fit your server"));

  /* Pressing Use takes the focus from the figure, and the button has to last until the release. */
  use = g_object_ref (sw_ui_test_get (window, "Use", GTK_TYPE_BUTTON));
  gtk_spin_button_update (money);
  sw_ui_test_settle ();
  g_assert_nonnull (gtk_widget_get_root (use));
  close_dialog (window);
  sw_ui_test_close (window);
}

static void
test_placing_is_offered (void)
{
  g_autofree char *folder = sw_test_make_zoo (sw_test_zoo_entries, NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");

  run_script (window, "zoo give owl\nzoo give owl\nzoo give owl");
  g_assert_nonnull (sw_ui_test_find (window, "Would add about 9,000 an hour"));
  sw_ui_test_click (window, "Place");
  sw_assert_shows (window, "Would add about 8,100 an hour");
  sw_ui_test_click (window, "Place");
  sw_assert_shows (window, "10 of 12");

  /* The third owl has no room, and a cub would cost the others more than it earns. */
  run_script (window, "zoo give cub");
  sw_assert_hides (window, "Place");
  sw_ui_test_close (window);
}

static void
test_staff_are_listed (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  sw_assert_hides (window, "Staff");
  run_script (window, "set money 2000\nzoo hire keeper");
  g_assert_nonnull (sw_ui_test_find (window, "Wage: 9,000 an hour"));
  sw_ui_test_click (window, "Dismiss");
  sw_assert_shows (window, "Dismissed Keeper");
  sw_assert_hides (window, "Staff");
  sw_ui_test_close (window);
}

/* Under the factors they would be out of sight on a small screen. */
static void
test_buttons_before_factors (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);
  graphene_rect_t bounds;

  run_script (window, "zoo give cow");
  sw_ui_test_click (window, "Level 1 · in the reserve");
  g_assert_true (gtk_widget_compute_bounds (sw_ui_test_wait_for (window, "Send Out"),
                                            sw_ui_test_wait_for (window, "Base revenue"), &bounds));
  g_assert_cmpfloat (bounds.origin.y, <, 0);
  sw_ui_test_close (window);
}

/* Each level is the next that a contract, a recipe or prestige asks of this species. */
static void
test_levels_by_pointer (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  sw_ui_test_choose (window, "Give an Animal", "Speckled Hen");
  sw_ui_test_click (window, "Level 1 · in the reserve");
  sw_ui_test_click (window, "To Level 3");
  sw_ui_test_click (window, "To Level 50");
  sw_assert_hides (window, "To Level *");
  sw_ui_test_click (window, "Prestige");
  sw_assert_shows (window, "Speckled Hen reached prestige 1 *");

  sw_ui_test_click (window, "Start Over");
  sw_ui_test_choose (window, "Give an Animal", "Pond Frog");
  sw_ui_test_click (window, "Level 1 · in the reserve");
  sw_assert_shows (window, "To Level 10");
  sw_ui_test_close (window);
}

static void
test_fusion_is_offered (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  run_script (window, "zoo give pig\nzoo give pig\nzoo give mooshroom");
  sw_assert_hides (window, "Fuse");
  run_script (window, "zoo give mooshroom");
  sw_ui_test_click (window, "Fuse");
  sw_assert_shows (window, "Fusion takes two of Toadstool Cow *");

  run_script (window, "/zooadmin setlevel Player mooshroom 20");
  sw_ui_test_click (window, "Fuse");
  sw_assert_shows (window, "Egg of Toadstool Cow");
  sw_ui_test_close (window);
}

static void
test_merchant_is_awaited (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);
  GtkWidget *row;

  sw_assert_hides (window, "Comes in *");
  run_script (window, "wait 20m");
  row = gtk_widget_get_ancestor (sw_ui_test_wait_for (window, "Comes in 40 min"),
                                 GTK_TYPE_LIST_BOX_ROW);
  sw_ui_test_click (row, "Wait");
  sw_assert_shows (window, "Jan 1, 13:00:00");
  sw_assert_hides (window, "Comes in *");
  sw_ui_test_close (window);
}

static void
test_ranking_order_is_told (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  click_slot (window, "Ranking");
  click_slot (window, "Order");
  sw_assert_shows (window, "The ranking now goes by number of animals");
  click_slot (window, "Order");
  sw_assert_shows (window, "The ranking now goes by prestige");
  click_slot (window, "Order");
  sw_assert_shows (window, "The ranking now goes by revenue collected");
  sw_ui_test_close (window);
}

static void
test_player_is_named (void)
{
  SwWindow *window = open_zoo (SW_TEST_EXAMPLE_ZOO);

  sw_assert_hides (window, "Playing as *");
  run_script (window, "zoo as Player3");
  sw_assert_shows (window, "Playing as Player3");
  sw_ui_test_click (window, "Add a Player, for the Market and the Ranking");
  sw_assert_shows (window, "Playing as Player2");
  sw_ui_test_close (window);
}

void
sw_add_zoo_tests (void)
{
  g_test_add_func ("/zoo/levels-by-pointer", test_levels_by_pointer);
  g_test_add_func ("/zoo/fusion-is-offered", test_fusion_is_offered);
  g_test_add_func ("/zoo/merchant-is-awaited", test_merchant_is_awaited);
  g_test_add_func ("/zoo/ranking-order-is-told", test_ranking_order_is_told);
  g_test_add_func ("/zoo/player-is-named", test_player_is_named);
  g_test_add_func ("/zoo/buttons-before-factors", test_buttons_before_factors);
  g_test_add_func ("/zoo/staff-are-listed", test_staff_are_listed);
  g_test_add_func ("/zoo/placing-is-offered", test_placing_is_offered);
  g_test_add_func ("/zoo/comparing-follows-typing", test_comparing_follows_typing);
  g_test_add_func ("/zoo/fine-assumption-is-kept", test_fine_assumption_is_kept);
  g_test_add_func ("/zoo/typed-assumption-is-kept", test_typed_assumption_is_kept);
  g_test_add_func ("/zoo/breeding-is-offered", test_breeding_is_offered);
  g_test_add_func ("/zoo/nothing-to-buy", test_nothing_to_buy);
  g_test_add_func ("/zoo/nothing-to-place", test_nothing_to_place);
  g_test_add_func ("/zoo/research-place-collect", test_research_place_collect);
  g_test_add_func ("/zoo/without-story-or-panel", test_without_story_or_panel);
  g_test_add_func ("/zoo/story-gains-zoo", test_story_gains_zoo);
  g_test_add_func ("/zoo/assumptions", test_assumptions);
  g_test_add_func ("/zoo/unreadable-assumptions", test_unreadable_assumptions);
  g_test_add_func ("/zoo/economy", test_economy);
  g_test_add_func ("/zoo/advice", test_advice);
  g_test_add_func ("/zoo/command-opens-default-view", test_command_opens_default_view);
  g_test_add_func ("/zoo/stopping", test_stopping);
}
