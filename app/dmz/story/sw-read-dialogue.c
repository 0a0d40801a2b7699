/* Dialogue trees. The engine does not play them, so reading yields only problems and references. */

#include "config.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

typedef struct
{
  SwReader *reader;
  const SwJsonNode *nodes;
  GHashTable *by_name; /* of the members of @nodes */
  GHashTable *reached;
  GQueue waiting;     /* reached, but not read yet */
  gboolean reachable; /* whether the node being read is */
  gboolean opens_quests;
  SwFaults faults;
} Tree;

static const SwJsonNode *
get_first (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *list = sw_json_node_get_member (object, key);

  return sw_json_node_is (list, SW_JSON_ARRAY) ? list->first : NULL;
}

/* Returns: (nullable): the schema of @node, if the game keeps it. */
static const SwSchema *
read_part (Tree *self, const SwSchema *schema, const SwJsonNode *node, const char *dropped)
{
  const SwOutcomes outcomes = { sw_read_get_file_outcome (), dropped, dropped };
  SwFaults faults = 0;
  const SwSchema *variant = sw_reader_resolve (self->reader, schema, node, &outcomes, &faults);

  if (variant != NULL)
    faults = sw_reader_read (self->reader, schema, variant, node, &outcomes, NULL);
  self->faults |= faults & SW_FAULT_THROWS;

  return faults == 0 ? variant : NULL;
}

static gboolean
follow (Tree *self, const SwJsonNode *link, const char *name, const char *outcome)
{
  const SwJsonNode *node = g_hash_table_lookup (self->by_name, name);
  SwGuess guess = { .word = name };
  SwProblem *problem;

  if (node != NULL)
    {
      if (self->reachable && g_hash_table_add (self->reached, (gpointer) node))
        g_queue_push_tail (&self->waiting, (gpointer) node);
      return TRUE;
    }

  problem = sw_report_add (&self->reader->report, SW_CODE_DANGLING_REFERENCE, link,
                           _ ("There is no line called “%s”. %s"), name, outcome);
  for (node = self->nodes->first; node != NULL && link->text != NULL; node = node->next)
    sw_guess_offer (&guess, node->key);
  sw_problem_suggest_guess (problem, &guess);

  return FALSE;
}

static void
check_waits (Tree *self, const SwCondition *condition)
{
  if (condition->type == SW_CONDITION_TIME)
    sw_report_add (&self->reader->report, SW_CODE_TIME_NEVER_PASSES, condition->node, "%s",
                   _ ("A waiting time is never over in a dialogue."));

  for (guint i = 0; i < condition->n_children; i++)
    check_waits (self, &condition->children[i]);
}

static void
read_action (Tree *self, const SwJsonNode *node, gboolean *ends_talk)
{
  const SwSchema *action =
      read_part (self, &sw_dialogue_action_schema, node, _ ("The game drops this action."));
  int amount = 0;

  if (action != NULL && action->id == SW_ACTION_OPEN_QUESTS)
    {
      self->opens_quests |= self->reachable;
      *ends_talk = TRUE;
    }

  if (action == NULL || action->id != SW_ACTION_TPS)
    return;

  sw_json_node_to_int (sw_json_node_get_member (node, "amount"), &amount);
  if (amount > 0)
    sw_report_add (
        &self->reader->report, SW_CODE_ENDLESS_REWARD, node, "%s",
        _ ("Players get these training points each time they pick the answer, without limit."));
  else
    sw_report_add (&self->reader->report, SW_CODE_OUT_OF_RANGE, node, "%s",
                   _ ("A dialogue can only give training points, so this does nothing."));
}

static void
read_choice (Tree *self, const SwJsonNode *choice)
{
  const char *dropped = _ ("The game drops this answer.");
  const SwJsonNode *link = sw_json_node_get_member (choice, "goto");
  const SwCondition *conditions = NULL;
  gboolean ends_talk = FALSE;

  read_part (self, &sw_dialogue_choice_schema, choice, dropped);
  sw_read_block (self->reader, sw_json_node_get_member (choice, "conditions"), dropped,
                 &conditions);
  if (conditions != NULL)
    check_waits (self, conditions);

  for (const SwJsonNode *action = get_first (choice, "actions"); action != NULL;
       action = action->next)
    read_action (self, action, &ends_talk);

  if (!ends_talk && !sw_text_is_blank (sw_json_node_to_string (link)) &&
      !follow (self, link, sw_json_node_to_string (link), _ ("The talk ends here.")))
    sw_read_get_last_problem (self->reader)->severity = SW_SEVERITY_WARNING;
}

static gboolean
read_node (Tree *self, const SwJsonNode *node)
{
  gboolean kept =
      read_part (self, &sw_dialogue_node_schema, node, _ ("The game drops this line.")) != NULL;

  for (const SwJsonNode *choice = get_first (node, "choices"); choice != NULL;
       choice = choice->next)
    read_choice (self, choice);

  return kept;
}

static void
read_nodes (Tree *self, const SwJsonNode *root)
{
  const SwJsonNode *start = sw_json_node_get_member (root, "start");
  const char *name = start != NULL ? sw_json_node_to_string (start) : "start";
  gboolean starts;

  for (const SwJsonNode *node = self->nodes->first; node != NULL; node = node->next)
    g_hash_table_insert (self->by_name, (gpointer) node->key, (gpointer) node);

  self->reachable = TRUE;
  starts = name != NULL && follow (self, start != NULL ? start : self->nodes, name,
                                   _ (sw_read_get_file_outcome ()));
  if (!starts || !read_node (self, g_queue_pop_head (&self->waiting)))
    self->faults |= SW_FAULT_THROWS;
  while (!g_queue_is_empty (&self->waiting))
    read_node (self, g_queue_pop_head (&self->waiting));

  self->reachable = FALSE;
  for (const SwJsonNode *node = self->nodes->first; node != NULL; node = node->next)
    if (!g_hash_table_contains (self->reached, node) && !sw_schema_is_comment_key (node->key))
      {
        if (starts)
          sw_report_add (&self->reader->report, SW_CODE_NO_EFFECT, node,
                         _ ("No answer leads to the line “%s”."), node->key);
        read_node (self, node);
      }
}

const char *
sw_read_dialogue (SwReader *reader, const SwDocument *document, gboolean *opens_quests)
{
  const SwJsonNode *root = sw_document_require_object (document, _ (sw_read_get_file_outcome ()),
                                                       reader->report.problems);
  const char *npc = sw_json_node_to_string (sw_json_node_get_member (root, "npc"));
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Tree tree = { reader, sw_json_node_get_member (root, "nodes"), by_name, reached };
  gboolean is_off = npc != NULL && *npc == '_';
  guint n_problems = reader->report.problems->len;
  g_autofree char *master = NULL;

  if (root == NULL)
    return NULL;

  read_part (&tree, &sw_dialogue_schema, root, sw_read_get_file_outcome ());
  if (sw_json_node_is (tree.nodes, SW_JSON_OBJECT))
    read_nodes (&tree, root);

  /* One that is turned off is read for its references alone. */
  if (is_off)
    g_ptr_array_set_size (reader->report.problems, (int) n_problems);

  *opens_quests = tree.opens_quests;
  if (is_off || tree.faults != 0 || npc == NULL)
    return NULL;

  master = g_ascii_strdown (npc, -1);

  return sw_arena_printf (reader->arena, "%s", master);
}
