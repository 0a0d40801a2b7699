/* What the verdicts mean together: root causes, and who is left out. */

#include "config.h"

#include "analysis/prover/sw-prover-private.h"

#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

/* Each quest behind a circle repeats its reason. */
#define MAX_NAMED_QUESTS 8

/* Returns: (nullable): the quest, impossible for everyone, that this one waits for. */
static SwProverNode *
get_blocker (const SwProver *self, const SwProverNode *node)
{
  SwProverNode *blocker = node->blocker != NULL ? &self->nodes[node->blocker->index] : NULL;

  return blocker != NULL && blocker->result->verdict == SW_VERDICT_IMPOSSIBLE ? blocker : NULL;
}

static void
set_reason (SwQuestProof *result, char *reason)
{
  g_free (result->reason);
  result->reason = reason;
}

static void
blame_circle (const SwProver *self, SwProverNode *first)
{
  g_autoptr (GString) circle = g_string_new (first->result->quest->key);
  const SwProverNode *node = first;
  guint length = 0;

  do
    {
      node = get_blocker (self, node);
      if (++length <= MAX_NAMED_QUESTS || node == first)
        g_string_append_printf (circle, " → %s", node->result->quest->key);
      else if (length == MAX_NAMED_QUESTS + 1)
        g_string_append (circle, " → …");
    }
  while (node != first);

  set_reason (first->result, g_strdup_printf (_ ("It waits for itself: %s."), circle->str));
}

static void
trace_cause (const SwProver *self, SwProverNode *start)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  SwProverNode *node = start;

  /* The search is over, so its mark is free to note where this walk has been. */
  for (; node->result->cause == NULL && !node->queued && get_blocker (self, node) != NULL;
       node = get_blocker (self, node))
    {
      node->queued = TRUE;
      g_ptr_array_add (path, node);
    }

  if (node->result->cause == NULL && node->queued)
    blame_circle (self, node);
  if (node->result->cause == NULL)
    node->result->cause = node->result->quest;

  for (guint i = 0; i < path->len; i++)
    ((SwProverNode *) path->pdata[i])->result->cause = node->result->cause;
}

static void
blame_cause (const SwProver *self, SwQuestProof *result)
{
  SwQuestProof *root = self->nodes[result->cause->index].result;
  g_autofree char *title = sw_describe_quest (self->story, root->quest);

  g_ptr_array_add (root->blocks, (gpointer) result->quest);
  set_reason (result,
              /* Translators: a title, its key, and a sentence that says why. */
              g_strdup_printf (_ ("It is blocked by “%s” (%s), which cannot be finished. %s"),
                               title, root->quest->key, root->reason));
}

void
sw_prover_trace_causes (SwProver *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    {
      SwQuestProof *result = self->nodes[i].result;

      if (result == NULL || result->verdict != SW_VERDICT_IMPOSSIBLE)
        continue;

      trace_cause (self, &self->nodes[i]);
      if (result->cause != result->quest)
        blame_cause (self, result);
    }
}

static void
append_listed (GString *list, const char *name)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
}

typedef enum
{
  SOME_CAN,
  ALL_CAN,
} Quantifier;

/* Adds the races or classes of which some or all personas can finish it.
 * Returns: whether that leaves any out. */
static gboolean
list_able (const SwProver *self,
           const SwProverNode *node,
           SwIdKind kind,
           Quantifier quantifier,
           GString *names)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autoptr (GHashTable) able = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) unable = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean leaves_out = FALSE;

  for (guint i = 0; i < self->personas->len; i++)
    {
      const SwPersona *persona = &g_array_index (self->personas, SwPersona, i);
      const char *id = kind == SW_ID_RACE ? persona->race->id : persona->class->id;

      if (!g_hash_table_contains (able, id) && !g_hash_table_contains (unable, id))
        g_ptr_array_add (ids, (gpointer) id);
      g_hash_table_add (node->verdicts[i] == SW_VERDICT_COMPLETABLE ? able : unable, (gpointer) id);
    }

  for (guint i = 0; i < ids->len; i++)
    {
      g_autofree char *name = sw_describe_id (self->story, kind, ids->pdata[i]);

      if (quantifier == SOME_CAN ? g_hash_table_contains (able, ids->pdata[i])
                                 : !g_hash_table_contains (unable, ids->pdata[i]))
        append_listed (names, name);
      else
        leaves_out = TRUE;
    }

  return leaves_out;
}

static void
add_persona_limits (const SwProver *self, const SwProverNode *node)
{
  GPtrArray *limits = node->result->limits;
  g_autoptr (GString) races = g_string_new (NULL);
  g_autoptr (GString) classes = g_string_new (NULL);
  g_autoptr (GString) either = g_string_new (NULL);
  gboolean leaves_out;

  if (list_able (self, node, SW_ID_RACE, SOME_CAN, races))
    g_ptr_array_add (limits, g_strdup_printf (C_ ("races", "Only for: %s."), races->str));
  if (list_able (self, node, SW_ID_CLASS, SOME_CAN, classes))
    g_ptr_array_add (limits,
                     g_strdup_printf (C_ ("classes", "Only for the class: %s."), classes->str));

  leaves_out = list_able (self, node, SW_ID_RACE, ALL_CAN, either);
  list_able (self, node, SW_ID_CLASS, ALL_CAN, either);
  if (leaves_out && limits->len == 0)
    g_ptr_array_add (
        limits,
        either->len > 0
            ? g_strdup_printf (_ ("Only for some races and classes, such as: %s."), either->str)
            : g_strdup (_ ("Only for some pairs of race and class.")));
}

static void
add_limits (const SwProver *self, const SwProverNode *node)
{
  GPtrArray *limits = node->result->limits;
  g_autoptr (GString) difficulties = g_string_new (NULL);

  add_persona_limits (self, node);

  for (guint i = 0; i < SW_N_DIFFICULTIES; i++)
    if (node->difficulties & (1U << i))
      append_listed (difficulties, sw_difficulty_get_label (i));

  if (node->difficulties != (1U << SW_N_DIFFICULTIES) - 1)
    g_ptr_array_add (limits, g_strdup_printf (_ ("Only on: %s."), difficulties->str));
  if (self->largest_party > 1 && node->parties != 3)
    g_ptr_array_add (limits, g_strdup (node->parties == 1 ? _ ("Only when playing alone.")
                                                          : _ ("Only in a party.")));
}

/* A limit is mostly handed down a whole saga, and then put into words once. */
void
sw_prover_add_limits (const SwProver *self)
{
  const SwProverNode *last = NULL;

  for (guint n = 0; n < self->n_nodes; n++)
    {
      const SwProverNode *node = &self->nodes[n];

      if (node->result == NULL || node->result->verdict != SW_VERDICT_COMPLETABLE ||
          node->result->n_completable == sw_prover_count_profiles (self))
        continue;

      if (last == NULL || last->difficulties != node->difficulties ||
          last->parties != node->parties ||
          memcmp (last->verdicts, node->verdicts, self->personas->len) != 0)
        add_limits (self, node);
      else
        for (guint i = 0; i < last->result->limits->len; i++)
          g_ptr_array_add (node->result->limits, g_strdup (last->result->limits->pdata[i]));
      last = node;
    }
}
