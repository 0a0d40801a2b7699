/* The root objects of quests and saga manifests. */

#include "config.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
sw_read_get_file_outcome (void)
{
  return N_ ("The game drops this whole file.");
}

static SwOutcomes
get_outcomes (const SwRules *rules)
{
  return (SwOutcomes){
    .throws = sw_read_get_file_outcome (),
    .quiet = rules->strict_identity ? sw_read_get_file_outcome ()
                                    : N_ ("The game drops this whole file without a word."),
  };
}

SwProblem *
sw_read_get_last_problem (const SwReader *reader)
{
  return g_ptr_array_index (reader->report.problems, reader->report.problems->len - 1);
}

SwFate
sw_read_settle_entry (SwReader *reader,
                      const SwJsonNode *node,
                      SwFaults faults,
                      const char **foreign_type)
{
  if (faults == 0)
    return SW_FATE_KEPT;
  if (!reader->rules->placeholders)
    return faults & SW_FAULT_THROWS ? SW_FATE_DROPS_FILE : SW_FATE_DROPPED;

  if (faults & SW_FAULT_FOREIGN_TYPE)
    {
      SwProblem *problem = sw_read_get_last_problem (reader);
      g_autofree char *message = g_steal_pointer (&problem->message);

      problem->message =
          g_strdup_printf (_ ("%s If an add-on provides this type, all is well."), message);
      problem->severity = SW_SEVERITY_WARNING;
      *foreign_type = sw_json_node_to_string (sw_json_node_get_member (node, "type"));
    }

  return SW_FATE_PLACEHOLDER;
}

static gboolean
refuse_id (SwReader *reader, const SwJsonNode *node, const char *cause, const char *outcome)
{
  sw_report_add (&reader->report, SW_CODE_BAD_QUEST_ID, node, "%s %s", cause, outcome);

  return FALSE;
}

static gboolean
read_text_id_in_saga (SwReader *reader, const SwJsonNode *id, const char *saga_id, SwQuest *quest)
{
  gboolean strict = reader->rules->strict_identity;
  int number = 0;

  if (!strict)
    reader->report.subject = quest->key = sw_arena_printf (reader->arena, "%s:-1", saga_id);

  refuse_id (reader, id,
             _ ("In a saga the id has to be a number, without quotes or leading zeros."),
             strict ? _ (sw_read_get_file_outcome ())
                    : _ ("The game numbers this quest -1 without a word, so conditions on it are "
                         "never met."));

  if (sw_json_node_to_int (id, &number) && number != -1)
    sw_problem_suggest_literal (sw_read_get_last_problem (reader),
                                sw_arena_printf (reader->arena, "%d", number), SW_FIX_CERTAIN);

  return !strict;
}

static gboolean
read_key (SwReader *reader, const SwJsonNode *root, const char *saga_id, SwQuest *quest)
{
  const SwOutcomes outcomes = get_outcomes (reader->rules);
  const SwJsonNode *id = sw_json_node_get_member (root, "id");
  const SwField as_number = { .type = SW_FIELD_INT };
  int number = 0;

  if (id == NULL)
    {
      sw_report_add (&reader->report, SW_CODE_MISSING_FIELD, root, _ ("%s (“%s”) is missing. %s"),
                     _ ("Id"), "id", _ (outcomes.quiet));
      return FALSE;
    }

  if (id->text == NULL)
    return refuse_id (reader, id, _ ("The id has to be a number or a text."), _ (outcomes.throws));
  if (id->kind == SW_JSON_NUMBER)
    sw_reader_read_value (reader, &as_number, id, &outcomes, &number);
  if (number == -1 || sw_text_is_blank (id->text))
    return refuse_id (reader, id, _ ("The id cannot be blank or -1."), _ (outcomes.quiet));

  if (saga_id != NULL && id->kind != SW_JSON_NUMBER)
    return read_text_id_in_saga (reader, id, saga_id, quest);

  if (saga_id != NULL)
    quest->key = sw_arena_printf (reader->arena, "%s:%d", saga_id, number);
  else
    quest->key =
        id->kind == SW_JSON_NUMBER ? sw_arena_printf (reader->arena, "%d", number) : id->text;
  reader->report.subject = quest->key;

  if (saga_id != NULL || strchr (quest->key, ':') == NULL)
    return TRUE;

  refuse_id (reader, id, _ ("A side quest’s id cannot have a colon."),
             reader->rules->strict_identity
                 ? _ (outcomes.throws)
                 : _ ("The game accepts it, but it can take a saga quest’s place."));
  if (!reader->rules->strict_identity)
    sw_read_get_last_problem (reader)->severity = SW_SEVERITY_WARNING;

  return !reader->rules->strict_identity;
}

/* Elsewhere [x] stands for x. */
static gboolean
check_unwrapped (SwReader *reader, const SwJsonNode *node)
{
  if (!reader->rules->strict_identity || !sw_json_node_is (node, SW_JSON_ARRAY) ||
      sw_json_node_to_string (node) == NULL)
    return TRUE;

  sw_report_add (&reader->report, SW_CODE_BAD_VALUE, node, _ ("“%s” has to be a word. %s"),
                 node->key, _ (sw_read_get_file_outcome ()));

  return FALSE;
}

static const SwJsonNode *
get_list (const SwJsonNode *root, const char *key)
{
  static const SwJsonNode empty = { .kind = SW_JSON_ARRAY };
  const SwJsonNode *list = sw_json_node_get_member (root, key);

  return sw_json_node_is (list, SW_JSON_ARRAY) ? list : &empty;
}

static gboolean
read_entries (SwReader *reader, const SwJsonNode *root, SwQuest *quest)
{
  const SwJsonNode *objective_list = get_list (root, "objectives");
  const SwJsonNode *reward_list = get_list (root, "rewards");
  SwObjective *objectives =
      sw_arena_alloc_n (reader->arena, SwObjective, objective_list->n_children);
  SwReward *rewards = sw_arena_alloc_n (reader->arena, SwReward, reward_list->n_children);
  gboolean kept = TRUE;

  for (const SwJsonNode *node = objective_list->first; node != NULL; node = node->next)
    {
      SwFate fate = sw_read_objective (reader, node, &objectives[quest->n_objectives]);

      quest->n_objectives += fate < SW_FATE_DROPPED;
      kept &= fate != SW_FATE_DROPS_FILE;
    }

  for (const SwJsonNode *node = reward_list->first; node != NULL; node = node->next)
    {
      SwFate fate = sw_read_reward (reader, node, &rewards[quest->n_rewards]);

      quest->n_rewards += fate < SW_FATE_DROPPED;
      kept &= fate != SW_FATE_DROPS_FILE;
    }

  quest->objectives = objectives;
  quest->rewards = rewards;

  return kept;
}

static void
settle_claim_mode (SwReader *reader, const SwJsonNode *root, SwQuest *quest)
{
  gboolean falls_back = reader->rules->npc_only_needs_turn_in;
  SwProblem *problem;

  if (quest->claim_mode != SW_CLAIM_NPC_ONLY || quest->turn_in != NULL)
    return;

  problem = sw_report_add (
      &reader->report, SW_CODE_UNCLAIMABLE_REWARDS, sw_json_node_get_member (root, "claim_mode"),
      "%s %s", _ ("Rewards are claimed only from the NPC, but the quest is handed in to nobody."),
      falls_back ? _ ("The game lets players claim them in the menu.")
                 : _ ("Nobody can ever claim them."));
  sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_GUESS, _ ("Allow Claiming in the Menu"), NULL,
                      "\"TREE_OR_NPC\"");

  if (falls_back)
    {
      problem->severity = SW_SEVERITY_WARNING;
      quest->claim_mode = SW_CLAIM_TREE_OR_NPC;
    }
}

gboolean
sw_read_quest (SwReader *reader, const SwDocument *document, const char *saga_id, SwQuest *quest)
{
  const SwOutcomes outcomes = get_outcomes (reader->rules);
  gboolean is_empty = g_error_matches (document->error, SW_JSON_ERROR, SW_JSON_ERROR_EMPTY);
  const SwJsonNode *root = document->json != NULL ? sw_json_get_root (document->json) : NULL;
  gboolean kept;

  *quest = (SwQuest){ .document = document };
  if (!sw_json_node_is (root, SW_JSON_OBJECT))
    {
      sw_document_require_object (document, _ (is_empty ? outcomes.quiet : outcomes.throws),
                                  reader->report.problems);
      return FALSE;
    }

  kept = read_key (reader, root, saga_id, quest);
  kept &= sw_reader_read (reader, NULL, saga_id != NULL ? &sw_quest_schema : &sw_side_quest_schema,
                          root, &outcomes, quest) == 0;
  kept &= check_unwrapped (reader, sw_json_node_get_member (root, "title"));
  kept &= check_unwrapped (reader, sw_json_node_get_member (root, "type"));
  kept &= sw_read_block (reader, sw_json_node_get_member (root, "prerequisites"), outcomes.throws,
                         &quest->prerequisites) == SW_FATE_KEPT;
  kept &= sw_read_block (reader, sw_json_node_get_member (root, "requirements"), outcomes.throws,
                         &quest->requirements) == SW_FATE_KEPT;
  kept &= read_entries (reader, root, quest);
  settle_claim_mode (reader, root, quest);

  return kept;
}

gboolean
sw_read_manifest (SwReader *reader, const SwDocument *document, SwSaga *saga)
{
  static const char *const names[] = { "id", "name" };
  const SwOutcomes outcomes = { .throws = N_ ("The game drops this saga with all its quests.") };
  const SwJsonNode *root =
      sw_document_require_object (document, _ (outcomes.throws), reader->report.problems);
  const SwJsonNode *requirements = sw_json_node_get_member (root, "requirements");
  SwFaults faults;

  *saga = (SwSaga){ .document = document };
  if (root == NULL)
    return FALSE;

  reader->report.subject = sw_json_node_to_string (sw_json_node_get_member (root, "id"));
  faults = sw_reader_read (reader, NULL, &sw_saga_schema, root, &outcomes, saga);
  if (sw_json_node_is (requirements, SW_JSON_OBJECT))
    faults |=
        sw_reader_read (reader, NULL, &sw_saga_requirements_schema, requirements, &outcomes, saga);

  for (guint i = 0; reader->rules->strict_identity && i < G_N_ELEMENTS (names); i++)
    {
      const SwJsonNode *node = sw_json_node_get_member (root, names[i]);

      if (sw_json_node_is (node, SW_JSON_STRING) && sw_text_is_blank (node->text))
        {
          sw_report_add (&reader->report, SW_CODE_MISSING_FIELD, node, _ ("“%s” is blank. %s"),
                         names[i], _ (outcomes.throws));
          faults |= SW_FAULT_THROWS;
        }
    }

  return faults == 0;
}
