#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

int
main (int argc, char **argv)
{
  sw_ui_test_init (&argc, &argv);

  sw_add_opening_tests ();
  sw_add_players_tests ();
  sw_add_playtest_tests ();
  sw_add_growth_tests ();
  sw_add_world_tests ();
  sw_add_races_tests ();
  sw_add_hosts_tests ();
  sw_add_help_tests ();
  sw_add_items_tests ();
  sw_add_numbers_tests ();
  sw_add_overview_tests ();
  sw_add_random_tests ();
  sw_add_monkey_tests ();
  sw_add_saving_tests ();
  sw_add_screenshots_tests ();
  sw_add_authoring_tests ();
  sw_add_story_tests ();
  sw_add_tycoon_tests ();
  sw_add_menus_tests ();
  sw_add_zoo_tests ();
  sw_add_keyboard_tests ();
  sw_add_languages_tests ();
  sw_add_lists_tests ();
  sw_add_upgrade_tests ();
  sw_add_translations_tests ();
  sw_add_chart_tests ();
  sw_add_graph_tests ();
  sw_add_widgets_tests ();

  return g_test_run ();
}
