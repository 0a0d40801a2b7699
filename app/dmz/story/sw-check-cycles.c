/* Quests that wait for each other.
 *
 * Quests, whole sagas and condition groups are the gates of an and-or graph. Opening spreads from
 * the gates that need nothing; each one left shut waits for another, so following them finds the
 * cycles. Both passes are linear, and neither recurses along the story. */

#include "config.h"

#include "dmz/story/sw-check-private.h"

#include <glib/gi18n.h>

#define MAX_NAMED_STEPS 8

typedef struct _Gate Gate;
typedef struct _Edge Edge;

struct _Edge
{
  Gate *waiter;
  Gate *needed;
  const SwDocument *document; /* where the need is written; NULL when it follows from the order */
  const SwJsonNode *node;
  Edge *next_need;
  Edge *next_waiter;
};

struct _Gate
{
  const char *name; /* NULL for a group */
  const SwQuest *quest;
  gboolean any;
  int n_missing;
  Edge *needs;
  Edge *waiters;
  const Gate *walk; /* the gate whose walk first came here */
  const Edge *step;
};

typedef struct
{
  const SwStory *story;
  SwArena *arena;
  Gate *quests;
  GHashTable *sagas;
  GPtrArray *gates;
} Graph;

static Gate *
add_gate (Graph *self, Gate *gate)
{
  gate = gate != NULL ? gate : sw_arena_alloc_n (self->arena, Gate, 1);
  g_ptr_array_add (self->gates, gate);

  return gate;
}

static void
add_need (Graph *self,
          Gate *waiter,
          Gate *needed,
          const SwDocument *document,
          const SwJsonNode *node)
{
  Edge *edge = sw_arena_alloc_n (self->arena, Edge, 1);

  *edge = (Edge){ waiter, needed, document, node, waiter->needs, needed->waiters };
  waiter->needs = needed->waiters = edge;
  waiter->n_missing = waiter->any ? 1 : waiter->n_missing + 1;
}

/* Returns: (nullable): NULL when @condition waits for no quest that there is. */
static Gate *
build_condition (Graph *self, const SwQuest *owner, const SwCondition *condition)
{
  gboolean has_free_way = FALSE;
  const SwQuest *quest;
  Gate *gate;

  if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
    {
      quest = sw_story_find_quest (self->story, condition->target);
      return quest != NULL ? &self->quests[quest->index] : NULL;
    }

  if (condition->n_children == 0)
    return NULL;

  gate = add_gate (self, NULL);
  gate->any = condition->op == SW_OPERATOR_OR;
  for (const SwCondition *child = condition->children;
       child < condition->children + condition->n_children; child++)
    {
      Gate *needed = build_condition (self, owner, child);

      if (needed != NULL)
        add_need (self, gate, needed, owner->document, child->node);
      has_free_way |= needed == NULL && gate->any;
    }

  return has_free_way ? NULL : gate;
}

static void
build_quest (Graph *self, const SwQuest *quest)
{
  const SwCondition *const blocks[] = { quest->requirements, quest->prerequisites };
  const SwSaga *earlier = quest->saga != NULL && quest->previous == NULL
                              ? sw_story_find_saga (self->story, quest->saga->previous_id)
                              : NULL;
  Gate *gate = add_gate (self, &self->quests[quest->index]);

  gate->name = quest->key;
  gate->quest = quest;

  if (earlier != NULL)
    add_need (self, gate, g_hash_table_lookup (self->sagas, earlier), quest->saga->document,
              sw_document_lookup (quest->saga->document, "/requirements/previousSaga"));
  if (quest->type == SW_QUEST_SAGA && quest->previous != NULL)
    add_need (self, gate,
              &self->quests[sw_story_find_quest (self->story, quest->previous->key)->index], NULL,
              NULL);

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    {
      Gate *needed = blocks[i] != NULL ? build_condition (self, quest, blocks[i]) : NULL;

      if (needed != NULL)
        add_need (self, gate, needed, NULL, NULL);
    }
}

static void
build (Graph *self)
{
  const GPtrArray *sagas = sw_story_get_sagas (self->story);
  const GPtrArray *quests = sw_story_get_quests (self->story);

  self->quests = sw_arena_alloc_n (self->arena, Gate, quests->len);

  for (guint i = 0; i < sagas->len; i++)
    {
      const SwSaga *saga = g_ptr_array_index (sagas, i);
      Gate *gate = add_gate (self, NULL);

      gate->name = saga->id;
      g_hash_table_insert (self->sagas, (gpointer) saga, gate);
      for (guint j = saga->n_quests; j-- > 0;)
        add_need (self, gate, &self->quests[saga->quests[j]->index], NULL, NULL);
    }

  for (guint i = 0; i < quests->len; i++)
    build_quest (self, g_ptr_array_index (quests, i));
}

static void
spread (const Graph *self)
{
  g_autoptr (GPtrArray) opened = g_ptr_array_new ();

  for (guint i = 0; i < self->gates->len; i++)
    if (((const Gate *) self->gates->pdata[i])->n_missing == 0)
      g_ptr_array_add (opened, self->gates->pdata[i]);

  for (guint i = 0; i < opened->len; i++)
    for (const Edge *edge = ((const Gate *) opened->pdata[i])->waiters; edge != NULL;
         edge = edge->next_waiter)
      if (--edge->waiter->n_missing == 0)
        g_ptr_array_add (opened, edge->waiter);
}

/* The link to blame is one that points forward in the story, since the others are its order. */
static const Gate *
find_culprit (const Gate *start, const Edge **blamed)
{
  const Gate *culprit = NULL;
  const Gate *gate = start;

  do
    {
      if (gate->quest != NULL && (culprit == NULL || gate->quest->index < culprit->quest->index))
        culprit = gate;
      gate = gate->step->needed;
    }
  while (gate != start);

  /* Sagas and groups need only quests and groups, so no cycle is without a quest. */
  g_assert (culprit != NULL);
  for (*blamed = culprit->step; (*blamed)->needed->name == NULL;)
    *blamed = (*blamed)->needed->step;

  return culprit;
}

static void
report_cycle (const Gate *start, GPtrArray *problems)
{
  const Edge *blamed = NULL;
  const Gate *culprit = find_culprit (start, &blamed);
  const SwDocument *document =
      blamed->document != NULL ? blamed->document : culprit->quest->document;
  const SwReport report = { problems, document->path, document->json, culprit->name };
  g_autoptr (GString) path = g_string_new (culprit->name);
  guint n_steps = 0;

  for (const Gate *gate = culprit->step->needed; gate != culprit; gate = gate->step->needed)
    if (gate->name != NULL && ++n_steps <= MAX_NAMED_STEPS + 1)
      g_string_append_printf (path, " → %s", n_steps <= MAX_NAMED_STEPS ? gate->name : "…");

  if (n_steps == 0)
    sw_report_add (&report, SW_CODE_PREREQUISITE_CYCLE, blamed->node, "%s",
                   _ ("This quest waits for itself, so nobody can ever start it."));
  else
    sw_report_add (&report, SW_CODE_PREREQUISITE_CYCLE, blamed->node,
                   _ ("These wait for each other, so nobody can ever start them: %s → %s."),
                   path->str, culprit->name);
}

static void
walk (Gate *first, GPtrArray *problems)
{
  Gate *gate = first;

  for (; gate->walk == NULL; gate = gate->step->needed)
    {
      gate->walk = first;
      for (gate->step = gate->needs; gate->step->needed->n_missing <= 0;)
        gate->step = gate->step->next_need;
    }

  if (gate->walk == first)
    report_cycle (gate, problems);
}

void
sw_check_cycles (const SwStory *story, GPtrArray *problems)
{
  g_autoptr (SwArena) arena = sw_arena_new ((gsize) 64 * 1024);
  g_autoptr (GHashTable) sagas = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) gates = g_ptr_array_new ();
  Graph graph = { .story = story, .arena = arena, .sagas = sagas, .gates = gates };

  build (&graph);
  spread (&graph);

  for (guint i = 0; i < sw_story_get_quests (story)->len; i++)
    if (graph.quests[i].n_missing > 0 && graph.quests[i].walk == NULL)
      walk (&graph.quests[i], problems);
}
