/* The Races page. */

#include "form/sw-field-row.h"
#include "sw-ui-suites.h"
#include "sw-ui-test.h"
#include "widgets/sw-chart.h"
#include "widgets/sw-graph-view.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#define CONFIG "config/dragonminez/"
#define SAIYAN CONFIG "races/saiyan/character.json"
#define GRADES CONFIG "races/saiyan/forms/ssgrades.json"
#define HUMAN_STATS CONFIG "races/human/stats.json"
#define FIRST_PRICE "/formSkillsCosts/superforms/prices/0"
#define STRENGTH "What the form multiplies Strength by."

static char *
make_server (void)
{
  return sw_test_make_server ("/" CONFIG "general-server.json", "{`configVersion`: `2.1.3`}", NULL);
}

static void
search_for (SwWindow *window, const char *query, const char *hit)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.search", NULL);
  sw_ui_test_settle ();
  {
    g_autoptr (GPtrArray) entries = sw_ui_test_list (window, GTK_TYPE_SEARCH_ENTRY);

    sw_ui_test_type_into (entries->pdata[0], query);
  }
  sw_assert_shows (window, hit);
  sw_ui_test_click (window, hit);
}

static void
assert_changed_only (const char *folder,
                     const char *path,
                     const char *before,
                     const char *old,
                     const char *new)
{
  g_autofree char *after = sw_test_read (folder, path);
  g_autoptr (GString) expected = g_string_new (before);

  g_assert_cmpuint (g_string_replace (expected, old, new, 1), ==, 1);
  g_assert_cmpstr (after, ==, expected->str);
}

static void
test_strength_and_price (void)
{
  g_autofree char *corpus = sw_test_dup_corpus_path ("dmz-config");
  g_autofree char *folder = corpus != NULL ? sw_test_copy_folder (corpus) : NULL;
  g_autofree char *grades = folder != NULL ? sw_test_read (folder, GRADES) : NULL;
  g_autofree char *saiyan = folder != NULL ? sw_test_read (folder, SAIYAN) : NULL;
  SwWindow *window;

  if (folder == NULL)
    return;

  window = sw_ui_test_open_page (folder, "Races");
  sw_ui_test_click (window, "Super Saiyan Grade 2");
  sw_assert_shows (window, "*Needs mastery 25 of Super Saiyan.");
  search_for (window, "saiyan grade 3 price", "Super Saiyan Grade 3");
  sw_assert_shows (window, "*65,000 TP in all.");
  sw_ui_show_file (GTK_WIDGET (window), GRADES, "/forms/supersaiyan");
  sw_ui_test_settle ();
  sw_ui_test_check_names (window);

  sw_ui_test_type (window, STRENGTH, "2.25");
  sw_ui_test_type (window, "Price", "20000");
  sw_assert_shows (window, "*20,000 TP in all.");
  sw_ui_test_save (window);
  assert_changed_only (folder, GRADES, grades, "\"strMultiplier\": 1.5", "\"strMultiplier\": 2.25");
  assert_changed_only (folder, SAIYAN, saiyan, "13000", "20000");
  sw_ui_test_close (window);
}

static void
test_absent_files (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open_page (folder, "Races");

  sw_assert_shows (window, "ssgrades.json is made when you save a change");
  sw_ui_test_type (window, STRENGTH, "3");
  sw_assert_value (window, GRADES, "/forms/supersaiyan/strMultiplier", "3.0");
  sw_assert_value (window, GRADES, "/forms/supersaiyangrade3/energyDrain", "0.48");

  sw_ui_test_type (window, "Price", "15x");
  sw_assert_value (window, SAIYAN, FIRST_PRICE, "13000");
  sw_ui_test_type (window, "Price", "15");
  sw_assert_value (window, SAIYAN, FIRST_PRICE, "15");
  sw_assert_value (window, SAIYAN, "/hasSaiyanTail", "true");

  sw_ui_test_click (window, "Compare");
  sw_assert_shows (window, "*are not for sale, and are left out.");
  {
    g_autoptr (GPtrArray) charts = sw_ui_test_list (window, SW_TYPE_CHART);
    g_autofree char *readout = NULL;

    for (guint i = 0; i < 2; i++)
      gtk_widget_activate_action (charts->pdata[0], "chart.move", "(ib)", 1, FALSE);
    readout = sw_chart_dup_readout (charts->pdata[0]);
    g_assert_true (g_pattern_match_simple ("Total TP: 15\nSaiyan: Super Saiyan ×2*", readout));
  }

  sw_ui_test_click (window, "Table");
  sw_ui_test_type (window, "Filter by form, group or race", "ssgrades");
  sw_assert_shows (window, "Change All 3 Forms…");
  sw_ui_test_close (window);
}

/* The chart still has the focus when it goes behind another tab; closing checks that it is freed.
 */
static void
test_dot_opens_form (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open_page (folder, "Races");
  g_autoptr (GPtrArray) charts = NULL;

  sw_ui_test_click (window, "Compare");
  charts = sw_ui_test_list (window, SW_TYPE_CHART);
  g_assert_true (gtk_widget_grab_focus (charts->pdata[0]));
  gtk_stack_set_visible_child_name (
      GTK_STACK (gtk_widget_get_ancestor (charts->pdata[0], GTK_TYPE_STACK)), "table");
  sw_ui_test_click (window, "Compare");
  g_signal_emit_by_name (charts->pdata[0], "activated", 13000.0);
  sw_assert_shows (window, "Multipliers");
  sw_ui_test_close (window);
}

static void
test_new_form (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open_page (folder, "Races");
  g_autoptr (GPtrArray) graphs = NULL;

  sw_ui_test_click (window, "New");
  sw_ui_test_click (window, "New Form…");
  sw_ui_test_type (window, "Name", "Ember");
  sw_ui_test_click (window, "Create");
  sw_assert_shows (window, "Unlocked by Super Forms at level 2. Needs mastery 25 of Super Saiyan.");
  sw_assert_value (window, GRADES, "/forms/ember/name", "`ember`");

  sw_ui_test_click (window, "More Actions");
  sw_ui_test_click (window, "Move Up");
  sw_assert_value (window, GRADES, "/forms/ember/unlockOnSkillLevel", "1");
  sw_assert_value (window, GRADES, "/forms/supersaiyan/formRequisite", "`ssgrades.ember`");

  sw_ui_test_click (window, "Graph");
  graphs = sw_ui_test_list (window, SW_TYPE_GRAPH_VIEW);
  g_assert_cmpuint (sw_graph_view_get_graph (graphs->pdata[0])->nodes->len, ==, 14);
  sw_ui_test_click (window, "Translations");
  sw_assert_shows (window, "Ember · Name");

  for (guint i = 0; i < 2; i++)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_ui_test_click (window, "Races");
  sw_ui_test_click (window, "Edit");
  sw_assert_shows (window, "ssgrades.json is made when you save a change");
  sw_ui_test_close (window);
}

static void
test_new_race (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open (folder);

  search_for (window, "new race", "New Race");
  sw_ui_test_type (window, "Name", "Half Saiyan");
  sw_ui_test_click (window, "Create");
  sw_assert_shows (window, CONFIG "races/half_saiyan/character.json");
  sw_assert_value (window, CONFIG "races/half_saiyan/character.json", FIRST_PRICE, "13000");
  sw_assert_value (window, CONFIG "races/half_saiyan/forms/oozaru.json", "/groupName", "`oozaru`");
  sw_assert_value (window, SAIYAN, "", NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_ui_test_settle ();
  sw_assert_hides (window, "Half Saiyan");
  sw_ui_test_close (window);
}

static void
test_classes (void)
{
  g_autofree char *folder = make_server ();
  SwWindow *window = sw_ui_test_open (folder);

  sw_ui_show_file (GTK_WIDGET (window), HUMAN_STATS, "");
  sw_ui_test_settle ();
  sw_ui_test_type (window, "Strength", "12");
  sw_assert_value (window, HUMAN_STATS, "/classes/warrior/baseStats/STR", "12");
  sw_assert_value (window, HUMAN_STATS, "/classes/tank/tpGainMultiplier", "1.25");

  sw_assert_shows (window, "STR · default 10");
  sw_ui_test_press (
      sw_ui_test_find (sw_ui_test_get (window, "Strength", SW_TYPE_FIELD_ROW), "Use the Default"));
  sw_assert_value (window, HUMAN_STATS, "/classes/warrior/baseStats/STR", "10");
  sw_ui_show_file (GTK_WIDGET (window), HUMAN_STATS, "/classes/cleric");
  sw_assert_shows (window, "ENE · default 15");
  sw_ui_test_close (window);
}

static void
test_quest_unlock (void)
{
  g_autofree char *folder = sw_test_make_server (
      "/" CONFIG "general-server.json", "{configVersion: `2.1.3`}", "sidequests/trial.json",
      "{`id`: `trial`, `title`: `Trial`, `type`: `SIDEQUEST`, `objectives`: [{`type`: `ITEM`, "
      "`item`: `minecraft:stone`, `count`: 1}]}",
      NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Races");

  sw_ui_test_click (window, "New");
  sw_ui_test_click (window, "New Form…");
  sw_ui_test_type (window, "Name", "Ember");
  sw_ui_test_click (window, "Create");
  sw_ui_test_click (window, "Unlock by a Quest…");
  sw_assert_shows (window, "*Ember moves below Super Saiyan Grade 2, Super Saiyan Grade 3 in*");
  sw_ui_test_pick (window, "Choose…", "trial");
  sw_ui_test_click (window, "Use This Quest");
  sw_assert_shows (window, "*Needs mastery 25 of Super Saiyan. It comes from the quest “Trial”*");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_assert_value (window, GRADES, "/forms/ember/formRequisite", "`ssgrades.supersaiyan`");
  sw_ui_test_close (window);
}

static void
test_forms_of_a_group (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sidequests/trial.json",
      "{`id`: `trial`, `title`: `Trial`, `type`: `SIDEQUEST`, `objectives`: [{`type`: `ITEM`, "
      "`item`: `minecraft:stone`, `count`: 1}], `rewards`: "
      "[{`type`: `TRANSFORMATION`, `group`: `oozaru`, `form`: `goldenoozaru`}]}",
      NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  g_autoptr (GPtrArray) pickers = NULL;
  g_autoptr (GPtrArray) lists = NULL;
  g_autoptr (GPtrArray) popovers = NULL;

  sw_ui_show_file (GTK_WIDGET (window), "world/dragonminez/sidequests/trial.json",
                   "/rewards/0/form");
  sw_ui_test_settle ();
  pickers = sw_ui_test_list (window, SW_TYPE_ID_PICKER);
  for (guint i = 0; i < pickers->len; i++)
    if (g_strcmp0 (sw_id_picker_get_id (pickers->pdata[i]), "goldenoozaru") == 0)
      sw_ui_test_press (gtk_widget_get_first_child (pickers->pdata[i]));
  sw_ui_test_settle ();
  popovers = sw_ui_test_list (window, SW_TYPE_ID_POPOVER);
  lists = sw_ui_test_list (popovers->pdata[0], GTK_TYPE_LIST_VIEW);
  g_assert_cmpuint (
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (lists->pdata[0]))), ==, 3);
  gtk_popover_popdown (popovers->pdata[0]);
  sw_ui_test_settle ();
  g_clear_pointer (&pickers, g_ptr_array_unref);
  g_clear_pointer (&popovers, g_ptr_array_unref);
  g_clear_pointer (&lists, g_ptr_array_unref);
  sw_ui_test_close (window);
}

void
sw_add_races_tests (void)
{
  g_test_add_func ("/races/strength-and-price", test_strength_and_price);
  g_test_add_func ("/races/absent-files", test_absent_files);
  g_test_add_func ("/races/new-form", test_new_form);
  g_test_add_func ("/races/dot-opens-form", test_dot_opens_form);
  g_test_add_func ("/races/quest-unlock", test_quest_unlock);
  g_test_add_func ("/races/new-race", test_new_race);
  g_test_add_func ("/races/classes", test_classes);
  g_test_add_func ("/races/forms-of-a-group", test_forms_of_a_group);
}
