#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "widgets/sw-graph-view.h"
#include "workspace/sw-verifier.h"

#define STORY "world/dragonminez/"
#define BITE STORY "quests/saga_radish/02_weeds_that_bite.json"

static SwGraphView *
show_graph (SwWindow *window)
{
  g_autoptr (GPtrArray) views = NULL;

  sw_ui_test_click (window, "Graph");
  views = sw_ui_test_list (window, SW_TYPE_GRAPH_VIEW);
  g_assert_cmpuint (views->len, ==, 1);

  return views->pdata[0];
}

static void
move (SwGraphView *view, double x, double y, const char *expected)
{
  gtk_widget_activate_action (GTK_WIDGET (view), "graph.move", "(dd)", x, y);
  g_assert_cmpstr (sw_graph_view_get_selected (view), ==, expected);
}

static void
test_walk_and_open (void)
{
  SwWindow *window = sw_ui_test_open_page (SW_TEST_SOURCE "/data/example-server", "Story");
  SwGraphView *view;

  sw_ui_test_click (window, "A Hole in the Garden");
  view = show_graph (window);
  move (view, 0, 1, BITE);
  move (view, 1, 0, STORY "sidequests/training/the_turtle_post.json");

  sw_ui_test_click (window, "Show Everything");
  g_assert_cmpfloat (sw_graph_view_get_zoom (view), <, 1);
  sw_ui_test_screenshot (window, "graph");

  gtk_widget_activate_action (GTK_WIDGET (view), "graph.activate", NULL);
  sw_assert_shows (window, "Deliver 8*Melon Seeds*");
  sw_ui_test_close (window);
}

static void
test_marks_follow_edits (void)
{
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Break");
  SwGraphView *view = show_graph (window);

  g_assert_cmpuint (sw_graph_find (sw_graph_view_get_graph (view), BITE)->n_problems, ==, 0);
  g_assert_true (
      sw_change_set_string (change, BITE, "/requirements/conditions/0/biome", "plains", NULL));
  sw_server_commit (server, change);
  sw_ui_test_settle ();
  g_assert_cmpint (sw_graph_find (sw_graph_view_get_graph (view), BITE)->severity, ==,
                   SW_SEVERITY_ERROR);

  sw_ui_test_click (window, "Color by *");
  sw_ui_test_screenshot (window, "graph-verdicts");
  g_assert_cmpint (sw_graph_find (sw_graph_view_get_graph (view), BITE)->tone, ==, SW_TONE_BAD);
  g_assert_cmpint (
      sw_graph_find (sw_graph_view_get_graph (view), STORY "sidequests/village/soup_for_forty.json")
          ->tone,
      ==, SW_TONE_GOOD);
  sw_ui_test_close (window);
}

void
sw_add_graph_tests (void)
{
  g_test_add_func ("/graph/walk-and-open", test_walk_and_open);
  g_test_add_func ("/graph/marks-follow-edits", test_marks_follow_edits);
}
