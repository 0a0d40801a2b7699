/* The Items page: rewards edited in place, and the workbench. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "support/sw-test-play.h"
#include "widgets/sw-table.h"

static void
test_rewards_and_workbench (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *path = NULL;
  g_autoptr (GPtrArray) tables = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  SwWindow *window;

  sw_test_write_quest (folder, "q",
                       REWARDS ("{`type`: `ITEM`, `item`: `minecraft:bow`, `count`: 1}"));
  window = sw_ui_test_open_page (folder, "Items");
  path = g_strdup (
      sw_story_find_quest (sw_workspace_get_content (sw_window_get_workspace (window))->story, "q")
          ->document->path);
  tables = sw_ui_test_list (window, SW_TYPE_TABLE);
  sw_table_select_all (tables->pdata[0]);
  sw_ui_test_settle ();
  sw_ui_test_type (window, "How Many", "3");
  sw_assert_value (window, path, "/rewards/0/count", "3");

  sw_ui_test_click (window, "To the Workbench");
  sw_assert_shows (window, "/give @p minecraft:bow 3");
  sw_ui_test_type (window, "Name", "Ana's");
  sw_ui_test_click (window, "Replace Reward");
  sw_assert_value (window, path, "/rewards/0/type", "`COMMAND`");
  sw_assert_value (window, path, "/rewards/0/translationKey", "`Ana's`");

  sw_ui_test_type (window, "Paste a /give*",
                   "/give @s stick{Odd:1b,Enchantments:[{id:knockback,lvl:2s}]}");
  sw_assert_shows (window, "*Knockback II*");
  sw_ui_test_click (window, "Add a Modifier");
  sw_ui_test_click (window, "Attack Damage");
  sw_ui_test_type (window, "Amount; *", "1,000");
  sw_assert_shows (window, "*+1*000 Attack Damage");
  sw_ui_test_type (window, "Amount; *", "1,0,0");
  g_assert_true (
      gtk_widget_has_css_class (sw_ui_test_get (window, "Amount; *", GTK_TYPE_ENTRY), "error"));
  sw_ui_test_type (window, "How many", "1,000");
  sw_assert_shows (window, "/give @s *} 1000");
  sw_ui_test_type (window, "Amount; *", "20");
  sw_assert_shows (window, "*+20 Attack Damage");
  sw_assert_shows (window, "*+20 → 21");
  sw_assert_shows (window, "/give @s minecraft:stick{Odd:1b,*Amount:20.0d*");
  sw_ui_test_screenshot (window, "workbench");

  sw_ui_test_click (window, "Remove");
  sw_assert_hides (window, "*Knockback II*");
  sw_ui_test_choose (window, "What to Build", "A mob");
  sw_assert_shows (window, "/summon minecraft:zombie ~ ~ ~");

  sw_ui_test_click (window, "Use as Reward");
  entries = sw_ui_test_list (window, GTK_TYPE_SEARCH_ENTRY);
  sw_ui_test_type_into (entries->pdata[0], "q");
  g_signal_emit_by_name (entries->pdata[0], "activate");
  sw_ui_test_settle ();
  sw_assert_value (window, path, "/rewards/1/command",
                   "`execute at %player% run summon minecraft:zombie ~ ~ ~`");
  sw_ui_test_close (window);
}

static void
test_design_comes_back (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Items");

  sw_ui_test_click (window, "Build One");
  sw_ui_test_click (window, "Start Over");
  sw_assert_hides (window, "Design replaced");

  sw_ui_test_type (window, "Name", "Peeler");
  sw_ui_test_click (window, "Start Over");
  sw_assert_hides (window, "/give *Peeler*");
  sw_ui_test_click (sw_ui_test_get (window, "Design replaced", g_type_from_name ("AdwToastWidget")),
                    "Undo");
  sw_assert_shows (window, "/give *Peeler*");
  sw_ui_test_close (window);
}

static void
test_no_rewards (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Items");

  sw_assert_shows (window, "Workbench");
  sw_assert_hides (window, "Select a Reward");
  sw_ui_test_screenshot (window, "items-empty");
  sw_ui_test_close (window);
}

static void
test_paper_server (void)
{
  const char *page = "plugins/Typewriter/pages/zoo.json";
  g_autofree char *folder = sw_test_make_folder ();
  SwWindow *window;

  sw_test_write (folder, "server.properties", "");
  sw_test_write (folder, "version_history.json", "{`currentVersion`: `1.21.4-9-abc (MC: 1.21.4)`}");
  sw_test_write (folder, page,
                 "{`id`: `zoo`, `name`: `zoo`, `type`: `manifest`, `entries`: ["
                 "{`id`: `c`, `name`: `hunt`, `blueprintId`: `tycoon_challenge`},"
                 "{`id`: `m`, `name`: `panel`, `blueprintId`: `tycoon_menu`},"
                 "{`id`: `a`, `name`: `hen`, `blueprintId`: `animal_definition`}]}");
  window = sw_ui_test_open_page (folder, "Items");
  sw_assert_shows (window, "Your server runs Minecraft 1.21.4.");
  sw_assert_hides (window, "Use as Reward");

  sw_ui_test_type (window, "Paste a /give*",
                   "/give @p apple[custom_name={text:'<3',color:red},rarity=epic] 2");
  sw_assert_shows (window,
                   "/give @p minecraft:apple[custom_name='{\"text\":\"<3\",*,rarity=\"epic\"] 2");
  sw_ui_test_click (window, "Use in the Zoo");
  sw_ui_test_click (window, "Panel");
  sw_assert_value (window, page, "/entries/1/layoutPool/0/value/items/0/displayName",
                   "`<red>\\\\<3</red>`");

  sw_ui_test_choose (window, "Release of Minecraft", "Minecraft 1.20.1");
  sw_assert_shows (window, "Left out for Minecraft 1.20.1: rarity.");
  sw_ui_test_screenshot (window, "workbench-paper");
  sw_ui_test_choose (window, "Release of Minecraft", "Minecraft 26.1");
  sw_ui_test_type (window, "Name", "");
  sw_ui_test_click (window, "Use in the Zoo");
  sw_ui_test_click (window, "Hunt");
  sw_assert_value (window, page, "/entries/0/rewardCommands",
                   "[`give %player% minecraft:apple[rarity=\\`epic\\`] 2`]");
  sw_ui_test_click (window, "Use in the Zoo");
  sw_ui_test_click (window, "A New Challenge");
  sw_assert_value (window, page, "/entries/3/rewardCommands",
                   "[`give %player% minecraft:apple[rarity=\\`epic\\`] 2`]");
  sw_ui_test_close (window);
}

void
sw_add_items_tests (void)
{
  g_test_add_func ("/items/paper-server", test_paper_server);
  g_test_add_func ("/items/no-rewards", test_no_rewards);
  g_test_add_func ("/items/rewards-and-workbench", test_rewards_and_workbench);
  g_test_add_func ("/items/design-comes-back", test_design_comes_back);
}
