#include "config.h"

#include "workspace/sw-zoo-graph.h"

#include "tycoon/pages/sw-tycoon-figures.h"

#include <glib/gi18n.h>

static char *
describe_detail (const SwTycoon *zoo, const SwTycoonEntry *entry)
{
  guint kills = (guint) CLAMP (sw_tycoon_entry_get_number (entry, "requiredMobKills"), 0, G_MAXINT);
  SwAnimalFigures figures;

  if (entry->kind == SW_TYCOON_CATEGORY)
    return g_strdup_printf (ngettext ("Opens after %u kill", "Opens after %u kills", kills), kills);
  if (entry->kind != SW_TYCOON_ANIMAL)
    return g_strdup (_ ("Breeding recipe"));

  figures = sw_tycoon_figure_animal (zoo, entry);

  /* Translators: a rarity, and the chance of one try at research. */
  return g_strdup_printf (_ ("%s · %.3g%% a try"), _ (figures.rarity->label), figures.chance * 100);
}

static void
add_nodes (SwGraph *graph,
           SwGraphGroup *group,
           const SwContent *content,
           SwTycoonKind kind,
           SwTone tone)
{
  const GPtrArray *entries = sw_tycoon_get_kind (content->zoo, kind);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      SwGraphNode *node;

      if (sw_graph_find (graph, entry->id) != NULL)
        continue;

      node = sw_graph_add_node (graph, group, entry->id, sw_tycoon_entry_dup_title (entry));
      node->detail = describe_detail (content->zoo, entry);
      node->tone = tone;
      node->is_trunk = kind == SW_TYCOON_CATEGORY;
      node->n_problems = sw_content_count_entry_problems (content, entry, &node->severity);
    }
}

static void
connect_nodes (SwGraph *graph, const char *from_id, const char *to_id, gboolean is_optional)
{
  const SwGraphNode *from = sw_graph_find (graph, from_id);
  const SwGraphNode *to = sw_graph_find (graph, to_id);

  if (from != NULL && to != NULL && from != to)
    sw_graph_add_edge (graph, from, to, is_optional);
}

/* The names of a recipe's fields are not published, so the last animal that it names is taken for
 * the offspring unless a field says so. */
static void
connect_recipe (SwGraph *graph, const SwTycoonEntry *recipe)
{
  const SwJsonNode *named = sw_tycoon_entry_find (recipe, "offspring");
  const SwReference *end = recipe->references + recipe->n_references;
  const SwJsonNode *offspring = named;

  for (const SwReference *use = recipe->references; named == NULL && use < end; use++)
    if (use->kind == SW_ID_ENTRY)
      offspring = use->node;

  for (const SwReference *use = recipe->references; use < end; use++)
    if (use->node == offspring)
      connect_nodes (graph, recipe->id, use->id, TRUE);
    else if (use->kind == SW_ID_ENTRY)
      connect_nodes (graph, use->id, recipe->id, FALSE);
}

SwGraph *
sw_zoo_graph_new (const SwContent *content)
{
  const GPtrArray *entries = sw_tycoon_get_entries (content->zoo);
  SwGraph *graph = sw_graph_new ();
  SwGraphGroup *group = sw_graph_add_group (graph, _ ("Research and Breeding"));

  add_nodes (graph, group, content, SW_TYCOON_CATEGORY, SW_TONE_HEADING);
  add_nodes (graph, group, content, SW_TYCOON_ANIMAL, SW_TONE_MAIN);
  add_nodes (graph, group, content, SW_TYCOON_BREEDING_RECIPE, SW_TONE_PLAIN);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      if (entry->kind == SW_TYCOON_CATEGORY)
        connect_nodes (graph, sw_tycoon_entry_get_text (entry, "requiredCategory"), entry->id,
                       FALSE);
      else if (entry->kind == SW_TYCOON_ANIMAL)
        connect_nodes (graph, sw_tycoon_entry_get_text (entry, "category"), entry->id, FALSE);
      else if (entry->kind == SW_TYCOON_BREEDING_RECIPE)
        connect_recipe (graph, entry);
    }

  sw_graph_lay_out (graph);

  return graph;
}
