#include "benchmarks/sw-bench.h"
#include "workspace/sw-story-graph.h"

static void
open_server (gconstpointer server)
{
  g_object_unref (sw_test_open (server, NULL));
}

static void
lay_out (gconstpointer content)
{
  sw_graph_free (sw_story_graph_new (content, NULL));
}

/* Each side quest needs two earlier ones, so half of the arrows cross the picture. */
static void
bench_side_quests (gconstpointer data)
{
  int n_quests = GPOINTER_TO_INT (data);
  g_autofree char *server = sw_test_make_server (NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SwWorkspace) workspace = NULL;

  for (int i = 0; i < n_quests; i++)
    {
      int first = g_rand_int_range (rand, 0, MAX (i, 1));
      int second = g_rand_int_range (rand, 0, MAX (i, 1));
      g_autofree char *path = g_strdup_printf ("world/dragonminez/sidequests/q%d.json", i);
      g_autofree char *text =
          g_strdup_printf ("{id: q%d, title: Errand, type: SIDEQUEST, quest_giver: bulma, "
                           "objectives: [{type: ITEM, item: apple, count: 2}],"
                           " %s: {operator: AND, conditions: [{type: QUEST, questId: q%d}, {type: "
                           "QUEST, questId: q%d}]}}",
                           i, i > 0 ? "prerequisites" : "_none", first, second);

      sw_test_write (server, path, text);
    }

  workspace = sw_test_open (server, NULL);
  sw_bench_run ("Baseline: open and check the server", 5, open_server, server);
  sw_bench_run ("Build and lay out its graph", 11, lay_out, sw_workspace_refresh (workspace));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_data_func ("/graph/2000-quests", GINT_TO_POINTER (2000), bench_side_quests);
  g_test_add_data_func ("/graph/10000-quests", GINT_TO_POINTER (10000), bench_side_quests);

  return g_test_run ();
}
