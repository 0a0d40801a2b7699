#include "support/sw-test.h"
#include "workspace/sw-story-graph.h"

static gboolean
lies_within (const SwBox *inner, const SwBox *outer)
{
  return inner->x >= outer->x && inner->y >= outer->y &&
         inner->x + inner->width <= outer->x + outer->width &&
         inner->y + inner->height <= outer->y + outer->height;
}

static void
assert_tidy (const SwGraph *graph)
{
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      const SwGraphNode *node = graph->nodes->pdata[i];

      g_assert_cmpfloat (node->box.width, >, 0);
      g_assert_true (lies_within (&node->box, &node->group->box));
      g_assert_true (
          lies_within (&node->group->box, &(SwBox){ 0, 0, graph->width, graph->height }));
      g_assert_true (sw_graph_find_at (graph, (SwPoint){ node->box.x + 1, node->box.y + 1 }) ==
                     node);
    }
}

static void
assert_routes_avoid_nodes (const SwGraph *graph)
{
  for (guint i = 0; i < graph->edges->len; i++)
    {
      const SwGraphEdge *edge = &g_array_index (graph->edges, SwGraphEdge, i);

      for (const SwPoint *p = edge->route + 1; p < edge->route + edge->route_length; p++)
        {
          SwBox stretch = { MIN (p->x, p[-1].x), MIN (p->y, p[-1].y), ABS (p->x - p[-1].x),
                            ABS (p->y - p[-1].y) };

          for (guint j = 0; j < graph->nodes->len; j++)
            g_assert_false (
                sw_box_overlaps (&stretch, &((SwGraphNode *) graph->nodes->pdata[j])->box));
        }
    }
}

static guint
count_arrows_into (const SwGraph *graph, const SwGraphNode *node)
{
  guint count = 0;

  for (guint i = 0; i < graph->edges->len; i++)
    count += g_array_index (graph->edges, SwGraphEdge, i).to == node;

  return count;
}

static void
test_default_world (void)
{
  g_autofree char *world = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autoptr (SwWorkspace) workspace = world != NULL ? sw_test_open (world, NULL) : NULL;
  g_autoptr (SwGraph) graph =
      workspace != NULL ? sw_story_graph_new (sw_workspace_refresh (workspace), NULL) : NULL;
  const SwGraphNode *raditz;

  if (graph == NULL)
    return;

  raditz = sw_graph_find (graph, "dragonminez/quests/saga_saiyan/01_defeat_raditz.json");
  g_assert_cmpuint (graph->nodes->len, ==, 6 + 121 + 88);
  g_assert_cmpstr (raditz->title, ==, "Defeat Raditz");
  g_assert_cmpint (raditz->severity, ==, SW_SEVERITY_ERROR);
  g_assert_true (g_str_has_suffix (sw_graph_find_neighbor (graph, raditz, (SwPoint){ 0, 1 })->id,
                                   "02_survive_wilderness_training.json"));
  g_assert_cmpuint (
      count_arrows_into (graph, sw_graph_find (graph, "dragonminez/sagas/frieza_saga.json")), ==,
      1);
  g_assert_cmpuint (
      count_arrows_into (graph, sw_graph_find (graph, "dragonminez/sagas/movies_saga.json")), ==,
      0);
  assert_tidy (graph);
  assert_routes_avoid_nodes (graph);
}

static void
test_implied_edges (void)
{
  for (gboolean is_optional = FALSE; is_optional <= TRUE; is_optional++)
    {
      g_autoptr (SwGraph) graph = sw_graph_new ();
      SwGraphGroup *group = sw_graph_add_group (graph, "All");
      const SwGraphNode *first = sw_graph_add_node (graph, group, "first", NULL);
      const SwGraphNode *second = sw_graph_add_node (graph, group, "second", NULL);
      const SwGraphNode *third = sw_graph_add_node (graph, group, "third", NULL);

      sw_graph_add_edge (graph, first, third, FALSE);
      sw_graph_add_edge (graph, first, second, is_optional);
      sw_graph_add_edge (graph, second, third, FALSE);
      sw_graph_lay_out (graph);
      g_assert_cmpint (g_array_index (graph->edges, SwGraphEdge, 0).is_implied, ==, !is_optional);
      g_assert_false (g_array_index (graph->edges, SwGraphEdge, 2).is_implied);
    }
}

/* With cycles, loops and repeated edges. */
static void
test_random_graphs (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round <= 60; round++)
    {
      g_autoptr (SwGraph) graph = sw_graph_new ();
      int n_nodes = round == 60 ? 2000 : round * 2;
      SwGraphGroup *group = sw_graph_add_group (graph, "First");

      for (int i = 0; i < n_nodes; i++)
        {
          g_autofree char *id = g_strdup_printf ("%d", i);

          if (g_rand_int_range (rand, 0, 40) == 0)
            group = sw_graph_add_group (graph, id);
          sw_graph_add_node (graph, group, id, NULL)->is_trunk = g_rand_boolean (rand);
        }
      for (int i = 0; i < n_nodes * 3 / 2; i++)
        sw_graph_add_edge (graph, graph->nodes->pdata[g_rand_int_range (rand, 0, n_nodes)],
                           graph->nodes->pdata[g_rand_int_range (rand, 0, n_nodes)], FALSE);

      sw_graph_lay_out (graph);
      assert_tidy (graph);
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/graph/default-world", test_default_world);
  g_test_add_func ("/graph/implied-edges", test_implied_edges);
  g_test_add_func ("/graph/random-graphs", test_random_graphs);

  return g_test_run ();
}
