#include "config.h"

#include "workspace/sw-story-graph.h"

#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

typedef struct
{
  const SwStory *story;
  SwGraph *graph;
  SwGraphNode *target;
  GPtrArray *sources; /* the nodes that lead to @target so far */
} Linker;

static char *
describe_detail (const SwStory *story, const SwStoryFile *file)
{
  const SwQuest *quest = file->quest;

  if (file->role == SW_ROLE_MANIFEST && file->saga != NULL)
    return g_strdup_printf (ngettext ("%u quest", "%u quests", file->saga->n_quests),
                            file->saga->n_quests);
  if (quest == NULL)
    return g_strdup (_ ("The game does not load it"));

  return quest->n_objectives > 0 ? sw_describe_objective (story, &quest->objectives[0]) : NULL;
}

static void
add_file (SwGraph *graph, SwGraphGroup *group, const SwContent *content, const SwStoryFile *file)
{
  SwGraphNode *node = sw_graph_add_node (graph, group, file->document->path,
                                         sw_describe_file (content->story, file));
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, node->id, &n_problems);

  node->detail = describe_detail (content->story, file);
  node->is_trunk = file->role != SW_ROLE_SIDE_QUEST;
  if (file->role == SW_ROLE_MANIFEST && file->saga != NULL)
    node->tone = SW_TONE_HEADING;
  else if (file->quest == NULL)
    node->tone = SW_TONE_ABSENT;
  else
    node->tone = node->is_trunk ? SW_TONE_MAIN : SW_TONE_PLAIN;

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->severity > SW_SEVERITY_NOTE)
      {
        node->n_problems++;
        node->severity = MAX (node->severity, problems[i]->severity);
      }
}

static void
add_files (SwGraph *graph, const SwContent *content)
{
  const GPtrArray *files = sw_story_get_files (content->story);
  SwGraphGroup *group = NULL;
  SwGraphGroup *loose = NULL;

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];
      g_autofree char *title = NULL;

      if (file->role == SW_ROLE_DIALOGUE || file->role == SW_ROLE_STRAY)
        continue;

      if (file->role == SW_ROLE_MANIFEST)
        {
          title = sw_describe_file (content->story, file);
          group = sw_graph_add_group (graph, title);
          group->has_heading = TRUE;
        }
      else if (file->role == SW_ROLE_SIDE_QUEST && loose == NULL)
        group = loose = sw_graph_add_group (graph, _ ("Outside the Sagas"));

      add_file (graph, group, content, file);
    }
}

static void
link_document (Linker *self, const SwDocument *document, gboolean is_optional)
{
  const SwGraphNode *source = sw_graph_find (self->graph, document->path);

  if (source == NULL || g_ptr_array_find (self->sources, source, NULL))
    return;

  g_ptr_array_add (self->sources, (gpointer) source);
  sw_graph_add_edge (self->graph, source, self->target, is_optional);
}

static void
link_condition (Linker *self, const SwCondition *condition, gboolean is_optional)
{
  const SwQuest *quest = NULL;

  if (condition == NULL)
    return;

  if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
    quest = sw_story_find_quest (self->story, condition->target);
  if (quest != NULL)
    link_document (self, quest->document, is_optional);

  for (guint i = 0; i < condition->n_children; i++)
    link_condition (self, &condition->children[i],
                    is_optional || (condition->op == SW_OPERATOR_OR && condition->n_children > 1));
}

/* Returns: (nullable): the last quest of the saga before @saga. */
static const SwDocument *
find_gate (const SwStory *story, const SwSaga *saga)
{
  const SwSaga *previous =
      saga->previous_id != NULL ? sw_story_find_saga (story, saga->previous_id) : NULL;

  return previous != NULL && previous->n_quests > 0
             ? previous->quests[previous->n_quests - 1]->document
             : NULL;
}

static void
link_file (Linker *self, const SwStoryFile *file)
{
  const SwDocument *gate = file->saga != NULL ? find_gate (self->story, file->saga) : NULL;
  const SwQuest *quest = file->quest;

  if (file->role == SW_ROLE_MANIFEST && gate != NULL)
    link_document (self, gate, FALSE);
  if (quest == NULL)
    return;

  if (quest->previous != NULL)
    link_document (self, quest->previous->document, FALSE);
  else if (quest->saga != NULL)
    {
      link_document (self, quest->saga->document, FALSE);

      /* A first quest often repeats its saga's gate, which has an arrow already. */
      if (gate != NULL)
        g_ptr_array_add (self->sources, sw_graph_find (self->graph, gate->path));
    }

  link_condition (self, quest->prerequisites, FALSE);
  link_condition (self, quest->requirements, FALSE);
}

static void
show_verdict (SwGraphNode *node, const SwQuestProof *result)
{
  static const SwTone tones[] = {
    [SW_VERDICT_IMPOSSIBLE] = SW_TONE_BAD,
    [SW_VERDICT_UNKNOWN] = SW_TONE_UNSURE,
    [SW_VERDICT_COMPLETABLE] = SW_TONE_GOOD,
  };

  if (result == NULL)
    return;

  node->tone = tones[result->verdict];
  if (result->reason != NULL)
    {
      g_free (node->detail);
      node->detail = g_strdup (result->reason);
    }
}

SwGraph *
sw_story_graph_new (const SwContent *content, const SwProof *proof)
{
  const GPtrArray *files = sw_story_get_files (content->story);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  Linker linker = { content->story, sw_graph_new (), NULL, sources };

  add_files (linker.graph, content);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      g_ptr_array_set_size (sources, 0);
      linker.target = sw_graph_find (linker.graph, file->document->path);
      if (linker.target != NULL)
        link_file (&linker, file);
      if (linker.target != NULL && file->quest != NULL && proof != NULL)
        show_verdict (linker.target, sw_proof_lookup (proof, file->quest->key));
    }

  sw_graph_lay_out (linker.graph);

  return linker.graph;
}
