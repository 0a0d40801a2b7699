/* Writing a story from nothing, through the forms alone. */

#include "form/sw-form-view.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "form/sw-editor.h"
#include "story/sw-story-row.h"

#define FOLDER "world/dragonminez/quests/saga_deep_well/"

static gpointer
get_editor (gpointer scope, const char *text)
{
  return sw_ui_test_get (scope, text, SW_TYPE_EDITOR);
}

static void
create (SwWindow *window, const char *menu, const char *item, const char *name)
{
  g_autoptr (GPtrArray) entries = NULL;

  sw_ui_test_click (window, menu);
  if (item != NULL)
    sw_ui_test_click (window, item);
  entries = sw_ui_test_list (window, GTK_TYPE_ENTRY);
  sw_ui_test_type_into (entries->pdata[0], name);
  sw_ui_test_click (window, "Create");
}

static void
add (gpointer scope, const char *button, const char *type)
{
  sw_ui_test_click (scope, button);
  sw_ui_test_click (scope, type);
}

static void
write_first_quest (SwWindow *window)
{
  create (window, "Add Quest", NULL, "Rats & <Bats>");
  add (window, "Add Objective", "Defeat Enemies");
  sw_ui_test_pick (window, "Enemy", "cave spider");
  sw_ui_test_type (window, "How Many", "3");
  add (window, "Add Reward", "Training Points");
  g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)),
                                         sw_ui_test_get (window, "Amount", GTK_TYPE_ENTRY)));
  sw_ui_test_type (window, "Amount", "800");
}

static void
write_second_quest (SwWindow *window)
{
  gpointer block;
  gpointer group;

  create (window, "New", "New Saga Quest…", "Água Fria");
  add (window, "Add Objective", "Collect Items");
  sw_ui_test_pick (window, "Item", "minecraft:water_bucket");
  add (window, "Add Reward", "Training Points");

  block = get_editor (window, "Can Start When");
  add (block, "Add Condition", "Level");
  sw_ui_test_type (block, "Lowest Level", "8");
  add (block, "Add Condition", "Group");
  sw_ui_test_click (get_editor (block, "All of these"), "Any");
  group = get_editor (block, "Any of these");
  add (group, "Add Condition", "In a Biome");
  sw_ui_test_pick (group, "Biome", "desert");
  add (group, "Add Condition", "In a Biome");
  sw_assert_shows (block, "Level 8+ and (in Desert or in Plains)");
  sw_ui_test_screenshot (window, "conditions");
}

static void
write_third_quest (SwWindow *window)
{
  create (window, "New", "New Saga Quest…", "The Bottom");
  add (window, "Add Objective", "Visit a Biome");
  add (window, "Add Reward", "Special Item");
  sw_ui_test_click (window, "Add to Enchantments");
  sw_ui_test_type (window, "Search by name*", "fire aspect");
  sw_ui_test_click (window, "Fire Aspect");
  sw_ui_test_type (window, "Fire Aspect", "2");
  sw_assert_shows (window, "Diamond Sword\nSharpness III\nFire Aspect II");
  sw_ui_test_screenshot (window, "enchanted");
}

static void
test_three_quests (void)
{
  g_autofree char *folder = sw_test_make_server ("/eula.txt", "", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  g_autoptr (SwWorkspace) saved = NULL;
  const SwContent *content;
  const SwCondition *group;
  const SwSaga *saga;

  create (window, "New Saga…", NULL, "Deep Well");
  write_first_quest (window);
  write_second_quest (window);
  write_third_quest (window);
  sw_ui_test_save (window);
  sw_ui_test_close (window);

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "check", folder, NULL), ==, 0);
  saved = sw_test_open (folder, NULL);
  content = sw_workspace_get_content (saved);
  g_assert_cmpuint (content->problems->len, ==, 0);

  saga = sw_story_find_saga (content->story, "deep_well_saga");
  g_assert_cmpuint (saga->n_quests, ==, 3);
  g_assert_cmpstr (saga->quests[0]->title, ==, "Rats & <Bats>");
  g_assert_cmpstr (saga->quests[0]->objectives[0].target, ==, "minecraft:cave_spider");
  g_assert_cmpint (saga->quests[0]->rewards[0].amount, ==, 800);

  group = &saga->quests[1]->requirements->children[1];
  g_assert_cmpint (group->op, ==, SW_OPERATOR_OR);
  g_assert_cmpuint (group->n_children, ==, 2);
  g_assert_cmpstr (saga->quests[2]->rewards[0].item->enchantments[1].id, ==,
                   "minecraft:fire_aspect");
  g_assert_cmpint (saga->quests[2]->rewards[0].item->enchantments[1].level, ==, 2);
}

/* Each quest's title, its number, and the number of the one that it waits for. */
static void
assert_chain (SwWindow *window, const char *expected)
{
  const SwStory *story = sw_workspace_get_content (sw_window_get_workspace (window))->story;
  const SwSaga *saga = sw_story_find_saga (story, "deep_well_saga");
  g_autoptr (GString) chain = g_string_new (NULL);

  for (guint i = 0; i < saga->n_quests; i++)
    {
      const SwQuest *quest = saga->quests[i];
      gboolean waits = quest->prerequisites != NULL && quest->prerequisites->n_children > 0;

      g_string_append_printf (chain, "%s%s<%d ", quest->title, strrchr (quest->key, ':'),
                              waits ? quest->prerequisites->children[0].quest_number : 0);
    }

  g_assert_cmpstr (chain->str, ==, expected);
}

static void
use_file_menu (SwWindow *window, const char *item)
{
  sw_ui_test_click (window, "File Menu");
  sw_ui_test_click (window, item);
}

static void
drag (SwWindow *window, const char *title, const char *above)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (sw_ui_test_get (window, above, SW_TYPE_STORY_ROW));
  g_autoptr (GObject) target = g_list_model_get_item (controllers, 0);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_set_object (g_value_init (&value, GTK_TYPE_WIDGET),
                      sw_ui_test_get (window, title, SW_TYPE_STORY_ROW));
  g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &is_taken);
  g_assert_true (is_taken);
  sw_ui_test_settle ();
}

static void
test_order (void)
{
  g_autofree char *folder = sw_test_make_server ("/eula.txt", "", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  create (window, "New Saga…", NULL, "Deep Well");
  create (window, "Add Quest", NULL, "A");
  create (window, "New", "New Saga Quest…", "C");
  create (window, "File Menu", "Insert a Quest Before…", "B");
  assert_chain (window, "A:1<0 B:3<1 C:2<3 ");
  sw_assert_value (window, FOLDER "01~b_b.json", "/id", "3");

  drag (window, "C", "B");
  assert_chain (window, "A:1<0 C:2<1 B:3<2 ");
  sw_ui_test_click (window, "Undo");
  assert_chain (window, "A:1<0 B:3<1 C:2<3 ");

  use_file_menu (window, "Move Down");
  assert_chain (window, "A:1<0 C:2<1 B:3<2 ");
  sw_assert_shows (window, "deep_well_saga:3 · *");

  sw_ui_test_click (window, "C");
  use_file_menu (window, "Duplicate");
  assert_chain (window, "A:1<0 C:2<1 C (Copy):4<2 B:3<4 ");
  use_file_menu (window, "Delete");
  assert_chain (window, "A:1<0 C:2<1 B:3<2 ");
  sw_ui_test_close (window);
}

static void
rename_first_line (SwWindow *window, const char *name)
{
  sw_form_view_reveal (sw_ui_test_get (window, "First Line", SW_TYPE_FORM_VIEW), "/nodes/start");
  sw_ui_test_settle ();
  sw_ui_test_click (window, "Rename Line");
  sw_ui_test_type (window, "Name", name);
  sw_ui_test_click (window, "Rename");
}

static void
test_dialogue (void)
{
  const char *path = "world/dragonminez/dialogues/roshi.json";
  g_autofree char *folder = sw_test_make_server ("/eula.txt", "", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  create (window, "New Side Quest…", NULL, "Errand");
  sw_ui_test_click (window, "New");
  sw_ui_test_click (window, "New Dialogue…");
  sw_ui_test_pick (window, "Master", "roshi");
  sw_ui_test_click (window, "Create");

  sw_ui_test_click (window, "Add Line");
  sw_ui_test_type (window, "Type a name", "bye");
  sw_ui_test_click (window, "Use “bye”");
  sw_ui_test_type_into (sw_ui_test_get (window, "The Master Says", GTK_TYPE_TEXT_VIEW), "Go on.");
  sw_ui_test_click (window, "Add Answer");
  sw_ui_test_choose (window, "Leads To", "start");
  sw_assert_value (window, path, "/nodes/bye/line", "`Go on.`");
  sw_assert_value (window, path, "/nodes/bye/choices/0/goto", "`start`");
  sw_ui_test_screenshot (window, "dialogue");

  rename_first_line (window, "bye");
  sw_assert_shows (window, "Another line is called “bye”.");
  rename_first_line (window, "hello/there");
  sw_assert_value (window, path, "/nodes/start", NULL);
  sw_assert_value (window, path, "/start", "`hello/there`");
  sw_assert_value (window, path, "/nodes/bye/choices/0/goto", "`hello/there`");
  sw_assert_shows (window, "hello/there");
  sw_ui_test_close (window);
}

static void
test_rename_from_search (void)
{
  const char *path = "world/dragonminez/sidequests/x.json";
  g_autofree char *folder = sw_test_make_server (
      "npcs/placements.json",
      "{placements: [{id: m, override: true, npc_id: miller, entity: 'dragonminez:quest_npc'}]}",
      "sidequests/x.json", "{id: x, title: X, type: SIDEQUEST, quest_giver: miller}", NULL);
  SwWindow *window = sw_ui_test_open (folder);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.search", NULL);
  sw_ui_test_settle ();
  sw_ui_test_type (window, "Search everything", "miller");
  sw_assert_shows (window, "NPC · What uses miller?");
  g_signal_emit_by_name (sw_ui_test_get (window, "Search everything", GTK_TYPE_SEARCH_ENTRY),
                         "activate");
  sw_assert_shows (window, "“Miller” is used in 1 place");
  sw_ui_test_click (window, "Rename…");
  sw_ui_test_type (window, "New id", "goku");
  sw_assert_shows (window, "The id “goku” is taken.");
  sw_ui_test_type (window, "New id", "baker");
  sw_ui_test_click (window, "Rename");
  sw_assert_value (window, path, "/quest_giver", "`baker`");
  sw_ui_test_close (window);
}

static void
test_saga_pack (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autofree char *pack = g_build_filename (folder, "radish.zip", NULL);
  const char *path = "world/dragonminez/sagas/radish_saga_2.json";
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));

  sw_ui_test_click (window, "File Menu");
  sw_ui_test_click (window, "Export the Saga as a Pack…");
  sw_ui_test_answer_chooser (pack);
  sw_assert_shows (window, "Exported “radish.zip”");

  sw_ui_test_click (window, "New");
  sw_ui_test_click (window, "Import a Saga Pack…");
  sw_ui_test_answer_chooser (pack);
  sw_assert_shows (window, "The id “radish_saga” is taken here, so it becomes “radish_saga_2”*");
  sw_ui_test_screenshot (sw_ui_test_get (window, "Import", GTK_TYPE_WINDOW), "import-saga");
  sw_ui_test_click (window, "Import");
  sw_assert_value (window, path, "/id", "`radish_saga_2`");

  sw_ui_test_click (window, "Undo");
  g_assert_cmpuint (sw_server_get_unsaved (server)->len, ==, 0);
  sw_ui_test_close (window);
}

static void
test_pack_into_empty_world (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  g_autofree char *pack = g_build_filename (folder, "radish.zip", NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "export-saga",
                                    SW_TEST_SOURCE "/data/example-server", "radish_saga", pack,
                                    NULL),
                   ==, 0);
  sw_ui_test_click (window, "Import a Saga Pack…");
  sw_ui_test_answer_chooser (pack);
  sw_ui_test_click (window, "Import");
  sw_assert_shows (window, "Add Quest");
  sw_ui_test_close (window);
}

void
sw_add_authoring_tests (void)
{
  g_test_add_func ("/authoring/three-quests", test_three_quests);
  g_test_add_func ("/authoring/order", test_order);
  g_test_add_func ("/authoring/dialogue", test_dialogue);
  g_test_add_func ("/authoring/rename-from-search", test_rename_from_search);
  g_test_add_func ("/authoring/saga-pack", test_saga_pack);
  g_test_add_func ("/authoring/pack-into-empty-world", test_pack_into_empty_world);
}
