/* The World page: wishes and NPCs, starting from a world that has neither file. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "widgets/sw-point-map.h"

#define WISHES "world/dragonminez/wishes/shenron.json"
#define PLACEMENTS "world/dragonminez/npcs/placements.json"

static void
save_only (SwWindow *window, const char *folder, const char *path)
{
  g_autoptr (SwLayout) layout = sw_layout_discover (folder, NULL);
  g_autoptr (SwSnapshot) before = sw_snapshot_load (layout, NULL, NULL);
  g_autoptr (SwSnapshot) after = NULL;
  g_autoptr (GPtrArray) changed = NULL;

  sw_ui_test_save (window);
  after = sw_snapshot_load (layout, NULL, NULL);
  changed = sw_snapshot_diff (before, after);
  g_assert_cmpuint (changed->len, ==, 1);
  g_assert_cmpstr (changed->pdata[0], ==, path);
}

static void
test_add_a_wish (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "World");

  sw_assert_shows (window, "5*000 TP");
  sw_ui_test_check_names (window);
  sw_ui_test_click (window, "Add Wish");
  sw_ui_test_click (window, "Teaches it, or raises its level.");
  sw_ui_test_type (window, "Name", "Wings");
  sw_assert_shows (window, "Wings: Fly at level 1");

  /* Under 2.2 Shenron has thirteen wishes of his own. */
  sw_assert_value (window, WISHES, "/1/amount", "5000");
  sw_assert_value (
      window, WISHES, "/13",
      "{`type`: `skill`, `name`: `Wings`, `description`: ``, `skill`: `fly`, `level`: 1}");
  save_only (window, folder, WISHES);
  sw_ui_test_close (window);
}

static void
test_place_a_giver (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sidequests/flour.json",
      "{id: flour, title: Flour, description: Grind, type: SIDEQUEST, quest_giver: windmiller, "
      "objectives: [{type: ITEM, item: 'minecraft:wheat', count: 1}], rewards: []}",
      NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  g_autoptr (GPtrArray) maps = NULL;

  sw_ui_test_click (window, "Flour");
  sw_ui_test_click (window, "Place This NPC");
  sw_assert_hides (window, "Place This NPC");
  sw_assert_value (window, PLACEMENTS, "/placements/7/id", "`master_kaiosama`");
  sw_assert_value (window, PLACEMENTS, "/placements/23/override", "true");

  /* That leads to the new entry. */
  sw_assert_shows (window, "Windmiller in Overworld, x 3, z 0 from the spawn");
  sw_ui_test_click (window, "Windmiller in Overworld*");
  sw_assert_hides (window, "Z");
  maps = sw_ui_test_list (window, SW_TYPE_POINT_MAP);
  g_signal_emit_by_name (maps->pdata[0], "picked", 0);
  sw_ui_test_settle ();
  sw_ui_test_type (window, "Z", "-40");
  sw_assert_shows (window, "Windmiller in Overworld, x 3, z -40 from the spawn");
  sw_ui_test_check_names (window);
  save_only (window, folder, PLACEMENTS);
  sw_ui_test_close (window);
}

/* A placement keeps capitals and spaces, which the game's spawn command does not. */
static void
test_place_any_name (gconstpointer name)
{
  g_autofree char *quest = g_strdup_printf (
      "{id: flour, title: Flour, description: Grind, type: SIDEQUEST, quest_giver: '%s', "
      "objectives: [{type: ITEM, item: 'minecraft:wheat', count: 1}], rewards: []}",
      (const char *) name);
  g_autofree char *quoted = g_strdup_printf ("`%s`", (const char *) name);
  g_autofree char *folder = sw_test_make_server ("sidequests/flour.json", quest, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  sw_ui_test_click (window, "Flour");
  sw_ui_test_click (window, "Place This NPC");
  sw_assert_value (window, PLACEMENTS, "/placements/23/npc_id", quoted);
  sw_assert_shows (window, "New NPCs stand by the world’s spawn*");
  sw_assert_hides (window, "Entry 24");
  sw_ui_test_click (window, "Story");
  sw_assert_hides (window, "*until you place one*");
  sw_assert_hides (window, "Place This NPC");
  sw_ui_test_close (window);
}

void
sw_add_world_tests (void)
{
  g_test_add_func ("/world/add-a-wish", test_add_a_wish);
  g_test_add_func ("/world/place-a-giver", test_place_a_giver);
  g_test_add_data_func ("/world/place-any-name", "Old Farmer", test_place_any_name);
}
