/* Typing numbers, in English and where a decimal has a comma. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "support/sw-test-locale.h"
#include "support/sw-test-story.h"
#include "widgets/sw-ui.h"

#include <locale.h>

#define QUEST "world/dragonminez/quests/s/1.json"
#define HEALTH "/objectives/0/health"

static SwWindow *
open_fight (void)
{
  g_autofree char *folder = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json",
      SW_TEST_QUEST (1, "objectives: [{type: KILL, entity: pig, count: 1, health: 1.125}]"), NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");

  sw_ui_show_file (GTK_WIDGET (window), QUEST, HEALTH);
  sw_ui_test_settle ();

  return window;
}

static void
test_brazil (void)
{
  SwWindow *window;
  GtkEditable *health;

  sw_test_use_numbers ("pt_BR");
  window = open_fight ();
  health = sw_ui_test_get (window, "Health", GTK_TYPE_TEXT);
  g_assert_cmpstr (gtk_editable_get_text (health), ==, "1,125");

  sw_ui_test_type_into (health, "1.500");
  sw_assert_value (window, QUEST, HEALTH, "1500.0");
  sw_ui_test_type_into (health, "2.000,50");
  sw_assert_value (window, QUEST, HEALTH, "2000.5");
  sw_ui_test_type (window, "How Many", "2,5");
  sw_assert_shows (window, "Type a whole number.");

  sw_ui_test_close (window);
  setlocale (LC_NUMERIC, "C.UTF-8");
}

static void
test_rejected (void)
{
  SwWindow *window = open_fight ();
  GtkEditable *health = sw_ui_test_get (window, "Health", GTK_TYPE_TEXT);

  sw_ui_test_type_into (health, "5oo");
  sw_ui_test_type (window, "How Many", "3");
  g_assert_cmpstr (gtk_editable_get_text (health), ==, "5oo");

  sw_ui_test_click (window, "Save");
  sw_assert_shows (window, "“5oo” was not taken. Type a number, such as 2,400.5.");
  sw_ui_test_click (window, "Correct It");
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) == GTK_WIDGET (health));

  sw_ui_test_type_into (health, "6oo");
  sw_ui_test_click (window, "Overview");
  sw_assert_shows (window, "“6oo” was not taken.*");
  sw_assert_value (window, QUEST, HEALTH, "1.125");
  sw_ui_test_close (window);
}

static void
test_left_out (void)
{
  SwWindow *window = open_fight ();

  sw_ui_test_type (window, "How Many", "3");
  sw_ui_test_type (window, "Health", "5oo");
  sw_ui_test_click (window, "Save");
  sw_ui_test_click (window, "Leave It Out");
  sw_ui_test_save (window);
  sw_assert_shows (window, "Saved 1 file*");
  sw_assert_value (window, QUEST, HEALTH, "1.125");
  sw_ui_test_close (window);
}

static double
spin (GtkSpinButton *button, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (button), text);
  gtk_spin_button_update (button);
  sw_ui_test_settle ();

  return gtk_spin_button_get_value (button);
}

static void
test_spin (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Playtest");
  GtkSpinButton *level;

  sw_ui_test_click (window, "Player");
  level = sw_ui_test_get (window, "Level", GTK_TYPE_SPIN_BUTTON);

  g_assert_cmpfloat (spin (level, "1,200"), ==, 1200);
  g_assert_cmpfloat (spin (level, "2,5"), ==, 1200);
  sw_assert_shows (window, "“2,5” was not taken. Type a whole number.");
  sw_ui_test_close (window);
}

static void
test_change_all (void)
{
  SwWindow *window = open_fight ();

  sw_ui_test_click (window, "Table");
  sw_ui_test_click (window, "Change *Quest*…");
  sw_ui_test_choose (window, "What to Change", "Enemy Health");
  sw_ui_test_type (window, "Number", "+30%");
  sw_assert_shows (window, "1.4625");
  sw_ui_test_choose (window, "Rounding", "Round to two decimals");
  sw_ui_test_click (window, "Apply");
  sw_assert_value (window, QUEST, HEALTH, "1.46");
  sw_ui_test_close (window);
}

void
sw_add_numbers_tests (void)
{
  g_test_add_func ("/numbers/brazil", test_brazil);
  g_test_add_func ("/numbers/rejected", test_rejected);
  g_test_add_func ("/numbers/left-out", test_left_out);
  g_test_add_func ("/numbers/spin", test_spin);
  g_test_add_func ("/numbers/change-all", test_change_all);
}
