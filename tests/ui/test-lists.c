/* The selection, the focus and the scroll position outlast an update of a list. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "playtest/sw-quest-card.h"
#include "support/sw-test-play.h"
#include "support/sw-test-zoo.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-table.h"

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define QUEST(key) "world/dragonminez/sidequests/" key ".json"
#define FIGHT OBJECTIVES (KILL ("minecraft:zombie", ", `health`: 50.0"))

static SwServer *
get_server (SwWindow *window)
{
  return sw_workspace_get_server (sw_window_get_workspace (window));
}

/* An edit that leaves the focus where it is. */
static void
edit (SwWindow *window, const char *path, const char *pointer, const char *json)
{
  g_autoptr (SwChange) change = sw_server_begin (get_server (window), "Edit");

  g_assert_true (sw_change_set (change, path, pointer, json, NULL));
  sw_server_commit (get_server (window), change);
  sw_ui_test_settle ();
}

static void
delete_file (SwWindow *window, const char *path)
{
  g_autoptr (SwChange) change = sw_server_begin (get_server (window), "Delete");

  sw_change_delete_file (change, path);
  sw_server_commit (get_server (window), change);
  sw_ui_test_settle ();
}

static GtkAdjustment *
get_adjustment (gpointer widget)
{
  return gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW)));
}

/* Returns: what scrolls @widget, now at @value. */
static GtkAdjustment *
scroll (gpointer widget, double value)
{
  GtkAdjustment *adjustment = get_adjustment (widget);

  sw_ui_test_settle ();
  gtk_adjustment_set_value (adjustment, value);
  sw_ui_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, value);

  return adjustment;
}

/* Returns: the row around @widget, in a list box or a list view. */
static GtkWidget *
get_row (GtkWidget *widget)
{
  while (!g_str_equal (gtk_widget_get_css_name (widget), "row"))
    widget = gtk_widget_get_parent (widget);

  return widget;
}

static GtkWidget *
find_row (gpointer scope, const char *text)
{
  return get_row (sw_ui_test_wait_for (scope, text));
}

static gboolean
is_selected (GtkWidget *row)
{
  return (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) != 0;
}

static GtkWidget *
get_focus (gpointer window)
{
  return gtk_window_get_focus (window);
}

/* So low that every list scrolls. */
static SwWindow *
open_low (const char *folder, const char *page)
{
  SwWindow *window = sw_ui_test_open_page (folder, page);

  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 440);
  while (gtk_widget_get_height (GTK_WIDGET (window)) > 600)
    sw_ui_test_settle ();

  return window;
}

static char *
make_quests (guint count, const char *members)
{
  char *folder = sw_play_case_make_server (&(SwPlayCase){ .quest = FIGHT });

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *key = g_strdup_printf ("k%02u", i);

      sw_test_write_quest (folder, key, members);
    }

  return folder;
}

static GtkWidget *
make_button (gpointer owner, gconstpointer text)
{
  return gtk_button_new_with_label (text);
}

/* Any order of any keys, repeated ones too, in each kind of view. */
static void
test_follows_any_update (void)
{
  const GType types[] = { GTK_TYPE_BOX, GTK_TYPE_LIST_BOX, GTK_TYPE_FLOW_BOX };

  for (guint round = 0; round < 30; round++)
    {
      g_autoptr (GtkWidget) view = g_object_ref_sink (g_object_new (types[round % 3], NULL));

      for (guint update = 0; update < 10; update++)
        {
          guint count = (guint) g_test_rand_int_range (0, 8);
          GtkWidget *rows[8];
          GtkWidget *child;

          sw_list_begin (view, NULL);
          for (guint i = 0; i < count; i++)
            {
              char text[] = { (char) g_test_rand_int_range ('a', 'g'),
                              g_test_rand_bit () ? '1' : '2', '\0' };

              rows[i] = sw_list_put (view, (char[]){ text[0], '\0' }, text, make_button, text);
              g_assert_cmpstr (gtk_button_get_label (GTK_BUTTON (rows[i])), ==, text);
            }
          g_assert_cmpuint (sw_list_end (view), ==, count);

          child = gtk_widget_get_first_child (view);
          for (guint i = 0; i < count; i++, child = gtk_widget_get_next_sibling (child))
            g_assert_true (child == rows[i] || gtk_widget_is_ancestor (rows[i], child));
          g_assert_null (child);
        }
    }
}

static void
put_numbers (GtkListBox *list, guint first, guint last, const char *detail)
{
  sw_list_begin (list, NULL);
  for (guint i = first; i <= last; i++)
    {
      g_autofree char *title = g_strdup_printf ("%u", i);

      sw_rows_put_compact (list, &(SwRow){ title, detail });
    }
  sw_list_end (list);
  sw_ui_test_settle ();
}

static void
test_changed_row_hands_over (void)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_list_box_new ());
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "default-height", 300, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL), NULL);
  GtkAdjustment *adjustment;

  gtk_window_present (window);
  put_numbers (list, 1, 40, "old");
  gtk_list_box_select_row (list, GTK_LIST_BOX_ROW (find_row (list, "20")));
  gtk_widget_grab_focus (find_row (list, "21"));
  adjustment = scroll (list, 600);

  put_numbers (list, 0, 40, "new");
  sw_assert_hides (list, "old");
  g_assert_true (is_selected (find_row (list, "20")));
  g_assert_true (get_focus (window) == find_row (list, "21"));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 600);

  put_numbers (list, 0, 19, "new");
  g_assert_null (gtk_list_box_get_selected_row (list));
  g_assert_true (get_focus (window) == find_row (list, "19"));
  gtk_window_destroy (window);
}

static void
test_overview (void)
{
  g_autofree char *folder = make_quests (30, FIGHT ", " REWARDS (ITEM ("minecraft:caek", 1)));
  SwWindow *window = open_low (folder, "Overview");
  GtkAdjustment *adjustment;
  GtkWidget *row;

  sw_ui_test_click (window, "No such item*");
  sw_ui_test_click (window, "Show More");
  sw_assert_shows (window, "*k03.json, line*");
  row = find_row (window, "*k28.json*");
  gtk_widget_grab_focus (row);
  adjustment = scroll (row, 900);

  edit (window, QUEST ("k03"), "/rewards/0/item", "\"minecraft:cake\"");
  sw_assert_hides (window, "*k03.json, line*");
  g_assert_true (get_focus (window) == row && row == find_row (window, "*k28.json*"));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 900);
  sw_ui_test_close (window);
}

static void
test_races (void)
{
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  SwWindow *window = open_low (folder, "Races");
  g_autoptr (SwChange) change = sw_server_begin (get_server (window), "Add a Group");
  GtkWidget *row = find_row (window, "Super Saiyan Grade 2");
  GtkAdjustment *adjustment;

  sw_ui_test_press (row);
  adjustment = scroll (row, 60);

  g_assert_true (sw_change_create_file (change,
                                        "config/dragonminez/races/saiyan/forms/yardrat.json",
                                        "{\"groupName\": \"yardrat\"}", NULL));
  sw_server_commit (get_server (window), change);
  sw_assert_shows (window, "Yardrat");
  g_assert_true (get_focus (window) == row && is_selected (row));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 60);
  sw_ui_test_close (window);
}

static void
test_proof (void)
{
  g_autofree char *folder = make_quests (0, NULL);
  GtkAdjustment *adjustment;
  SwWindow *window;

  for (guint i = 0; i < 12; i++)
    {
      g_autofree char *path = g_strdup_printf ("sagawright/scenarios/s%02u.play", i);

      sw_test_write (folder, path, "start q\nexpect enemy q 0 health == 50\n");
    }
  window = open_low (folder, "Playtest");
  sw_ui_test_click (window, "Proof");
  gtk_widget_grab_focus (
      sw_ui_test_get (find_row (window, "s07"), "Play This Scenario", GTK_TYPE_BUTTON));
  adjustment = scroll (get_focus (window), 300);

  edit (window, QUEST ("q"), "/objectives/0/health", "60");
  sw_assert_shows (window, "Fails at *");
  sw_ui_test_settle ();
  g_assert_true (get_focus (window) ==
                 sw_ui_test_get (find_row (window, "s07"), "Play This Scenario", GTK_TYPE_BUTTON));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 300);
  sw_ui_test_close (window);
}

static void
test_card (void)
{
  g_autofree char *folder = sw_play_case_make_server (
      &(SwPlayCase){ .quest = FIGHT ", " REWARDS (ITEM ("minecraft:cake", 1)) });
  SwWindow *window = open_low (folder, "Playtest");
  g_autoptr (GPtrArray) cards = sw_ui_test_list (window, SW_TYPE_QUEST_CARD);
  GtkWidget *row = find_row (cards->pdata[0], "*Cake*");
  GtkAdjustment *adjustment;

  sw_assert_shows (window, "Play the Proof");
  gtk_widget_grab_focus (row);
  adjustment = scroll (row, 50);

  edit (window, QUEST ("q"), "/objectives/0/health", "60");
  sw_assert_shows (cards->pdata[0], "60 HP *");
  g_assert_true (get_focus (window) == row);
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 50);
  sw_ui_test_close (window);
}

static void
test_zoo (void)
{
  SwWindow *window = open_low (SW_TEST_EXAMPLE_ZOO, "Playtest");
  GtkAdjustment *adjustment;
  GtkWidget *button;

  sw_ui_test_click (window, "Zoo");
  sw_ui_test_choose (window, "Give an Animal", "Speckled Hen");
  sw_ui_test_click (window, "Level 1 · in the reserve");
  button = sw_ui_test_get (window, "Select", GTK_TYPE_BUTTON);
  gtk_widget_grab_focus (button);
  adjustment = scroll (button, 120);

  sw_ui_test_press (button);
  sw_assert_shows (window, "Selected");
  g_assert_true (get_focus (window) == button && gtk_widget_get_mapped (button));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 120);
  sw_ui_test_close (window);
}

static void
test_translations (void)
{
  g_autofree char *folder = make_quests (30, FIGHT);
  SwWindow *window = open_low (folder, "Translations");
  GtkWidget *row = find_row (window, "Quest k02");
  GtkAdjustment *adjustment;

  gtk_widget_activate_action (row, "listitem.select", "(bb)", FALSE, FALSE);
  gtk_widget_grab_focus (row);
  adjustment = scroll (row, 30);

  delete_file (window, QUEST ("k20"));
  sw_assert_shows (window, "30 texts are plain*");
  g_assert_true (get_focus (window) == row && is_selected (row));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 30);
  sw_ui_test_close (window);
}

static void
save_health (SwWindow *window, guint health)
{
  g_autofree char *json = g_strdup_printf ("%u", health);

  edit (window, QUEST ("q"), "/objectives/0/health", json);
  sw_ui_test_save (window);
}

static void
test_history (void)
{
  g_autofree char *folder = make_quests (0, NULL);
  SwWindow *window = open_low (folder, "History");
  g_autoptr (GPtrArray) lists = NULL;
  GtkWidget *row;

  save_health (window, 61);
  sw_assert_shows (window, "50* → 61*");
  save_health (window, 62);
  sw_assert_shows (window, "61* → 62*");

  lists = sw_ui_test_list (window, GTK_TYPE_LIST_VIEW);
  row = gtk_widget_get_last_child (lists->pdata[0]);
  gtk_widget_activate_action (row, "listitem.select", "(bb)", FALSE, FALSE);
  gtk_widget_grab_focus (row);
  sw_assert_shows (window, "50* → 61*");

  edit (window, QUEST ("q"), "/objectives/0/health", "63");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save", NULL);
  sw_ui_test_save (window);
  g_assert_cmpuint (
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (lists->pdata[0]))), ==, 3);
  g_assert_true (get_focus (window) == row && is_selected (row));
  sw_assert_shows (window, "50* → 61*");
  sw_ui_test_close (window);
}

/* The selection has to stay with its quest, and not with its place. */
static void
test_table (void)
{
  g_autofree char *folder = make_quests (30, FIGHT);
  SwWindow *window = open_low (folder, "Story");
  g_autoptr (GPtrArray) tables = NULL;
  GtkWidget *row;

  sw_ui_test_click (window, "Table");
  tables = sw_ui_test_list (window, SW_TYPE_TABLE);
  row = find_row (tables->pdata[0], "Quest k05");
  gtk_widget_activate_action (row, "listitem.select", "(bb)", FALSE, FALSE);
  gtk_widget_grab_focus (row);

  delete_file (window, QUEST ("k02"));
  sw_assert_hides (tables->pdata[0], "Quest k02");
  sw_assert_shows (window, "Change 1 Selected Quest…");
  g_assert_true (row == find_row (tables->pdata[0], "Quest k05"));
  g_assert_true (get_focus (window) == row && is_selected (row));
  sw_ui_test_close (window);
}

static void
test_menu_holds_still (void)
{
  SwWindow *window = open_low (EXAMPLE, "Story");
  GtkAdjustment *adjustment;
  GtkWidget *item;
  double value;

  sw_ui_test_click (window, "A Hole in the Garden");
  sw_ui_test_click (window, "Entry Menu");
  adjustment = get_adjustment (sw_ui_test_wait_for (window, "Talk to Granny Yam"));
  value = gtk_adjustment_get_value (adjustment);

  /* Pointing at an item gives it the focus. */
  for (item = sw_ui_test_wait_for (window, "Remove"); !gtk_widget_get_focusable (item);)
    item = gtk_widget_get_parent (item);
  g_assert_true (gtk_widget_grab_focus (item));
  sw_ui_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, value);

  /* The form still follows the focus among its own rows. */
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (item, GTK_TYPE_POPOVER)));
  sw_ui_test_settle ();
  gtk_widget_grab_focus (sw_ui_test_get (window, "Title", GTK_TYPE_ENTRY));
  sw_ui_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), <, value);
  sw_ui_test_close (window);
}

void
sw_add_lists_tests (void)
{
  g_test_add_func ("/lists/follows-any-update", test_follows_any_update);
  g_test_add_func ("/lists/changed-row-hands-over", test_changed_row_hands_over);
  g_test_add_func ("/lists/overview", test_overview);
  g_test_add_func ("/lists/races", test_races);
  g_test_add_func ("/lists/proof", test_proof);
  g_test_add_func ("/lists/card", test_card);
  g_test_add_func ("/lists/zoo", test_zoo);
  g_test_add_func ("/lists/translations", test_translations);
  g_test_add_func ("/lists/history", test_history);
  g_test_add_func ("/lists/table", test_table);
  g_test_add_func ("/lists/menu-holds-still", test_menu_holds_still);
}
