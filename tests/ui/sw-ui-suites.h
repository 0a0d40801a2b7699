/* The window's tests are one program. test-NAME.c adds those under /NAME/. */

#pragma once

void sw_add_numbers_tests (void);
void sw_add_opening_tests (void);
void sw_add_players_tests (void);
void sw_add_playtest_tests (void);
void sw_add_growth_tests (void);
void sw_add_world_tests (void);
void sw_add_hosts_tests (void);
void sw_add_help_tests (void);
void sw_add_items_tests (void);
void sw_add_overview_tests (void);
void sw_add_races_tests (void);
void sw_add_random_tests (void);
void sw_add_monkey_tests (void);
void sw_add_saving_tests (void);
void sw_add_screenshots_tests (void);
void sw_add_authoring_tests (void);
void sw_add_story_tests (void);
void sw_add_chart_tests (void);
void sw_add_graph_tests (void);
void sw_add_translations_tests (void);
void sw_add_tycoon_tests (void);
void sw_add_menus_tests (void);
void sw_add_zoo_tests (void);
void sw_add_keyboard_tests (void);
void sw_add_languages_tests (void);
void sw_add_lists_tests (void);
void sw_add_upgrade_tests (void);
void sw_add_widgets_tests (void);
