/* Dialogue trees. The lines are read as the answers reach them, and then the rest. */

#include "config.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

typedef struct
{
  SwReader *reader;
  const SwJsonNode *nodes;
  GHashTable *by_name; /* of SwDialogueLine */
  GQueue waiting;      /* reached, but not read yet */
  gboolean reachable;  /* whether the node being read is */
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

/* Returns: (nullable) */
static SwDialogueLine *
follow (Tree *self, const SwJsonNode *link, const char *name, const char *outcome)
{
  SwDialogueLine *line = g_hash_table_lookup (self->by_name, name);
  SwGuess guess = { .word = name };
  SwProblem *problem;

  if (line != NULL && self->reachable && !line->is_reachable)
    {
      line->is_reachable = TRUE;
      g_queue_push_tail (&self->waiting, line);
    }
  if (line != NULL)
    return line;

  problem = sw_report_add (&self->reader->report, SW_CODE_DANGLING_REFERENCE, link,
                           _ ("There is no line called “%s”. %s"), name, outcome);
  for (const SwJsonNode *node = self->nodes->first; node != NULL && link->text != NULL;
       node = node->next)
    sw_guess_offer (&guess, node->key);
  sw_problem_suggest_guess (problem, &guess);

  return NULL;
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

static guint
count_elements (const SwJsonNode *first)
{
  return first != NULL ? first->parent->n_children : 0;
}

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  return sw_json_node_to_string (sw_json_node_get_member (object, key));
}

/* Returns: whether the game keeps it, here and below. */
static gboolean
read_action (Tree *self, const SwJsonNode *node, SwDialogueAction *action)
{
  static const char *const text_keys[] = { "command", "quest", "value" };
  const SwSchema *variant =
      read_part (self, &sw_dialogue_action_schema, node, _ ("The game drops this action."));

  if (variant == NULL)
    return FALSE;

  *action = (SwDialogueAction){ node, (SwDialogueActionType) variant->id };
  sw_json_node_to_int (sw_json_node_get_member (node, "amount"), &action->amount);
  for (guint i = 0; i < G_N_ELEMENTS (text_keys) && action->text == NULL; i++)
    action->text = get_text (node, text_keys[i]);
  if (action->text == NULL)
    action->text = "";

  if (action->type == SW_ACTION_TPS && action->amount <= 0)
    sw_report_add (&self->reader->report, SW_CODE_OUT_OF_RANGE, node, "%s",
                   _ ("A dialogue can only give training points, so this does nothing."));

  return TRUE;
}

static gboolean
read_answer (Tree *self, const SwJsonNode *choice, SwDialogueAnswer *answer)
{
  const char *dropped = _ ("The game drops this answer.");
  const SwJsonNode *link = sw_json_node_get_member (choice, "goto");
  const SwJsonNode *first = get_first (choice, "actions");
  SwDialogueAction *actions =
      sw_arena_alloc_n (self->reader->arena, SwDialogueAction, count_elements (first));
  gboolean kept = read_part (self, &sw_dialogue_choice_schema, choice, dropped) != NULL;

  *answer = (SwDialogueAnswer){ choice, get_text (choice, "text"), .actions = actions };
  kept &= sw_read_block (self->reader, sw_json_node_get_member (choice, "conditions"), dropped,
                         &answer->conditions) == SW_FATE_KEPT;
  if (answer->conditions != NULL)
    check_waits (self, answer->conditions);

  for (const SwJsonNode *node = first; node != NULL; node = node->next)
    answer->n_actions += read_action (self, node, &actions[answer->n_actions]);

  if (!sw_dialogue_answer_opens (answer, NULL) && !sw_text_is_blank (get_text (choice, "goto")))
    {
      answer->next = follow (self, link, get_text (choice, "goto"), _ ("The talk ends here."));
      if (answer->next == NULL)
        sw_read_get_last_problem (self->reader)->severity = SW_SEVERITY_WARNING;
    }

  return kept && answer->text != NULL;
}

static gboolean
read_line (Tree *self, SwDialogueLine *line)
{
  const SwJsonNode *first = get_first (line->node, "choices");
  SwDialogueAnswer *answers =
      sw_arena_alloc_n (self->reader->arena, SwDialogueAnswer, count_elements (first));

  if (read_part (self, &sw_dialogue_node_schema, line->node, _ ("The game drops this line.")))
    line->text = get_text (line->node, "line");

  line->answers = answers;
  for (const SwJsonNode *choice = first; choice != NULL; choice = choice->next)
    line->n_answers += read_answer (self, choice, &answers[line->n_answers]) && line->text != NULL;

  return line->text != NULL;
}

/* An answer that leads to a line which the game drops ends the talk. */
static void
cut_dropped_lines (const SwDialogueLine *line)
{
  for (guint i = 0; i < line->n_answers; i++)
    if (line->answers[i].next != NULL && line->answers[i].next->text == NULL)
      ((SwDialogueAnswer *) line->answers)[i].next = NULL;
}

static void
read_lines (Tree *self, const SwJsonNode *root, SwDialogue *dialogue)
{
  const SwJsonNode *start = sw_json_node_get_member (root, "start");
  const char *name = start != NULL ? sw_json_node_to_string (start) : "start";
  SwDialogueLine *lines =
      sw_arena_alloc_n (self->reader->arena, SwDialogueLine, self->nodes->n_children);

  dialogue->lines = lines;
  for (const SwJsonNode *node = self->nodes->first; node != NULL; node = node->next)
    {
      lines[dialogue->n_lines].node = node;
      g_hash_table_insert (self->by_name, (gpointer) node->key, &lines[dialogue->n_lines++]);
    }

  self->reachable = TRUE;
  if (name != NULL)
    dialogue->start =
        follow (self, start != NULL ? start : self->nodes, name, _ (sw_read_get_file_outcome ()));
  if (dialogue->start == NULL || !read_line (self, g_queue_pop_head (&self->waiting)))
    self->faults |= SW_FAULT_THROWS;
  while (!g_queue_is_empty (&self->waiting))
    read_line (self, g_queue_pop_head (&self->waiting));

  self->reachable = FALSE;
  for (SwDialogueLine *line = lines; line < lines + dialogue->n_lines; line++)
    if (!line->is_reachable && !sw_schema_is_comment_key (line->node->key))
      {
        if (dialogue->start != NULL)
          sw_report_add (&self->reader->report, SW_CODE_NO_EFFECT, line->node,
                         _ ("No answer leads to the line “%s”."), line->node->key);
        read_line (self, line);
      }

  for (guint i = 0; i < dialogue->n_lines; i++)
    cut_dropped_lines (&lines[i]);
}

gboolean
sw_read_dialogue (SwReader *reader, const SwDocument *document, SwDialogue *dialogue)
{
  const SwJsonNode *root = sw_document_require_object (document, _ (sw_read_get_file_outcome ()),
                                                       reader->report.problems);
  const char *npc = get_text (root, "npc");
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  Tree tree = { reader, sw_json_node_get_member (root, "nodes"), by_name };
  gboolean is_off = npc != NULL && *npc == '_';
  guint n_problems = reader->report.problems->len;
  g_autofree char *master = NULL;

  if (root == NULL)
    return FALSE;

  read_part (&tree, &sw_dialogue_schema, root, sw_read_get_file_outcome ());
  if (sw_json_node_is (tree.nodes, SW_JSON_OBJECT))
    read_lines (&tree, root, dialogue);

  /* One that is turned off is read for its references alone. */
  if (is_off)
    g_ptr_array_set_size (reader->report.problems, (int) n_problems);
  if (is_off || tree.faults != 0 || npc == NULL || dialogue->start == NULL)
    return FALSE;

  master = g_ascii_strdown (npc, -1);
  dialogue->master = sw_arena_printf (reader->arena, "%s", master);

  return TRUE;
}
