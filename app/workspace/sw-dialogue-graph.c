#include "config.h"

#include "workspace/sw-dialogue-graph.h"

#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

static char *
dup_said (const SwStory *story, const char *written)
{
  const char *translated = sw_language_translate (sw_story_get_sources (story)->language, written);

  return g_strdelimit (g_strdup (translated != NULL ? translated : written), "\r\n", ' ');
}

/* Takes @title. */
static SwGraphNode *
add_node (SwGraph *graph, const SwJsonNode *place, char *title, SwTone tone)
{
  g_autofree char *id = sw_json_node_dup_pointer (place);
  SwGraphNode *node = sw_graph_add_node (graph, graph->groups->pdata[0], id, title);

  node->tone = tone;

  return node;
}

/* An answer that leads to quests gets a box of its own. */
static void
link_answer (SwGraph *graph,
             const SwStory *story,
             const SwGraphNode *from,
             const SwDialogueAnswer *answer)
{
  for (const SwDialogueAction *action = answer->actions;
       action < answer->actions + answer->n_actions; action++)
    if (action->type == SW_ACTION_START_QUEST || action->type == SW_ACTION_OPEN_QUESTS)
      {
        SwGraphNode *node = add_node (graph, action->node,
                                      action->type == SW_ACTION_OPEN_QUESTS
                                          ? g_strdup (_ ("Show the Quest List"))
                                          : sw_describe_quest_key (story, action->text),
                                      SW_TONE_GOOD);

        node->detail = dup_said (story, answer->text);
        sw_graph_add_edge (graph, from, node, answer->conditions != NULL);
      }
}

SwGraph *
sw_dialogue_graph_new (const SwStory *story, const SwDialogue *dialogue)
{
  g_autofree SwGraphNode **nodes = g_new0 (SwGraphNode *, dialogue->n_lines + 1);
  SwGraph *graph = sw_graph_new ();

  sw_graph_add_group (graph, _ ("Lines"));
  for (guint i = 0; i < dialogue->n_lines; i++)
    {
      const SwDialogueLine *line = &dialogue->lines[i];

      if (line->text == NULL)
        continue;

      nodes[i] = add_node (graph, line->node, g_strdup (line->node->key),
                           line == dialogue->start ? SW_TONE_MAIN
                           : line->is_reachable    ? SW_TONE_PLAIN
                                                   : SW_TONE_ABSENT);
      nodes[i]->detail = dup_said (story, line->text);
      nodes[i]->is_trunk = line == dialogue->start;
    }

  for (guint i = 0; i < dialogue->n_lines; i++)
    for (guint a = 0; nodes[i] != NULL && a < dialogue->lines[i].n_answers; a++)
      {
        const SwDialogueAnswer *answer = &dialogue->lines[i].answers[a];

        link_answer (graph, story, nodes[i], answer);
        if (answer->next != NULL && answer->next != &dialogue->lines[i])
          sw_graph_add_edge (graph, nodes[i], nodes[answer->next - dialogue->lines],
                             answer->conditions != NULL);
      }

  sw_graph_lay_out (graph);

  return graph;
}
