#include "config.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

static SwOutcomes
get_outcomes (const char *throws)
{
  return (SwOutcomes){
    .throws = throws,
    .quiet = N_ ("The game drops this condition without a word, which may let everyone through."),
    .unknown_type = N_ ("The game drops this condition, which may let everyone through."),
  };
}

static SwFaults
read_children (SwReader *reader, const char *throws, SwCondition *group)
{
  const SwJsonNode *list = sw_json_node_get_member (group->node, "conditions");
  SwCondition *children;
  SwFaults faults = 0;

  if (!sw_json_node_is (list, SW_JSON_ARRAY))
    return 0;

  group->children = children = sw_arena_alloc_n (reader->arena, SwCondition, list->n_children);
  for (const SwJsonNode *node = list->first; node != NULL; node = node->next)
    {
      SwFate fate = sw_read_condition (reader, node, throws, &children[group->n_children]);

      group->n_children += fate == SW_FATE_KEPT;
      faults |= fate == SW_FATE_DROPS_FILE ? SW_FAULT_THROWS : 0;
    }

  return faults;
}

/* The game reads only the key that belongs to the clock. */
static SwFaults
read_duration (SwReader *reader,
               const SwSchema *variant,
               const SwOutcomes *outcomes,
               SwCondition *condition)
{
  gboolean is_real = condition->clock == SW_CLOCK_REAL;
  const SwField *field =
      sw_schema_find_field (variant, reader->rules, is_real ? "milliseconds" : "ticks");
  const SwJsonNode *node = sw_field_lookup (field, condition->node);
  const SwJsonNode *other =
      sw_json_node_get_member (condition->node, is_real ? "ticks" : "milliseconds");

  if (node == NULL && other != NULL)
    {
      g_autofree char *pointer = sw_json_node_dup_pointer (condition->node);
      g_autofree char *mode = sw_json_pointer_join (pointer, "mode");
      SwProblem *problem = sw_report_add (
          &reader->report, SW_CODE_MISREAD_VALUE, other,
          _ ("With this clock the game reads only “%s”, so there is no wait at all."), field->key);

      sw_problem_set_fix (problem, SW_FIX_SET,
                          sw_json_node_get_member (condition->node, "mode") == NULL ? SW_FIX_CERTAIN
                                                                                    : SW_FIX_GUESS,
                          is_real ? _ ("Use Game Time") : _ ("Use Real Time"), mode,
                          is_real ? "\"GAME_TIME\"" : "\"REAL_TIME\"");
    }

  return sw_reader_read_value (reader, field, node, outcomes, &condition->duration);
}

static void
add_saga_quest_reference (SwReader *reader, SwCondition *condition)
{
  SwReference reference = { SW_ID_QUEST, NULL,
                            sw_json_node_get_member (condition->node, "questId") };

  condition->target = reference.id =
      sw_arena_printf (reader->arena, "%s:%d", condition->saga_id, condition->quest_number);
  if (reader->references != NULL)
    g_array_append_val (reader->references, reference);
}

static SwFaults
read_variant (SwReader *reader,
              const SwSchema *variant,
              const SwOutcomes *outcomes,
              SwCondition *condition)
{
  SwFaults faults =
      sw_reader_read (reader, &sw_condition_schema, variant, condition->node, outcomes, condition);
  const SwJsonNode *hint = sw_json_node_get_member (condition->node, "hint");
  g_autofree char *stat = NULL;

  condition->type = variant->id;

  if (condition->type == SW_CONDITION_GROUP)
    faults |= read_children (reader, outcomes->throws, condition);
  else if (condition->type == SW_CONDITION_TIME)
    faults |= read_duration (reader, variant, outcomes, condition);
  else if (condition->type == SW_CONDITION_STRUCTURE && sw_json_node_is (hint, SW_JSON_OBJECT))
    faults |= sw_reader_read (reader, NULL, &sw_structure_hint_schema, hint, outcomes, NULL);
  else if (condition->type == SW_CONDITION_SAGA_QUEST && faults == 0)
    add_saga_quest_reference (reader, condition);
  else if (condition->type == SW_CONDITION_STAT && faults == 0)
    {
      stat = g_ascii_strup (
          sw_json_node_to_string (sw_json_node_get_member (condition->node, "stat")), -1);
      condition->target = sw_arena_printf (reader->arena, "%s", stat);
    }

  return faults;
}

SwFate
sw_read_condition (SwReader *reader,
                   const SwJsonNode *node,
                   const char *throws,
                   SwCondition *condition)
{
  const SwOutcomes outcomes = get_outcomes (throws);
  SwFaults faults = 0;
  const SwSchema *variant =
      sw_reader_resolve (reader, &sw_condition_schema, node, &outcomes, &faults);

  *condition = (SwCondition){ .node = node };

  if (variant != NULL)
    {
      faults = read_variant (reader, variant, &outcomes, condition);
    }
  else if (sw_json_node_get_member (node, "conditions") != NULL &&
           sw_json_node_get_member (node, "type") == NULL)
    {
      g_autofree char *pointer = sw_json_node_dup_pointer (node);
      g_autofree char *key = sw_json_pointer_join (pointer, "operator");

      sw_problem_set_fix (sw_read_get_last_problem (reader), SW_FIX_SET, SW_FIX_GUESS,
                          _ ("Make It an “All of These” Group"), key, "\"AND\"");
    }

  if (faults & SW_FAULT_THROWS)
    return SW_FATE_DROPS_FILE;

  return faults != 0 ? SW_FATE_DROPPED : SW_FATE_KEPT;
}

static void
report_not_a_block (SwReader *reader, const SwJsonNode *node)
{
  g_autofree char *source = sw_json_dup_source (reader->report.json, node);
  g_autofree char *block = g_strdup_printf ("{\"operator\": \"AND\", \"conditions\": %s%s%s}",
                                            node->kind == SW_JSON_OBJECT ? "[" : "", source,
                                            node->kind == SW_JSON_OBJECT ? "]" : "");
  SwProblem *problem = sw_report_add (&reader->report, SW_CODE_NOT_A_BLOCK, node,
                                      _ ("“%s” has to be a group with an “operator” and "
                                         "“conditions”. As it is, the game lets everyone through."),
                                      node->key);

  if (node->first != NULL)
    sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_CERTAIN, _ ("Wrap It in a Group"), NULL, block);
  else
    problem->severity = SW_SEVERITY_WARNING;
}

SwFate
sw_read_block (SwReader *reader,
               const SwJsonNode *node,
               const char *throws,
               const SwCondition **block)
{
  const SwOutcomes outcomes = get_outcomes (throws);
  SwCondition *group;

  *block = NULL;
  if (node == NULL || node->kind == SW_JSON_NULL)
    return SW_FATE_KEPT;

  if (node->kind != SW_JSON_OBJECT || (sw_json_node_get_member (node, "type") != NULL &&
                                       sw_json_node_get_member (node, "conditions") == NULL))
    {
      if (node->kind != SW_JSON_ARRAY || node->first != NULL)
        report_not_a_block (reader, node);
      return SW_FATE_KEPT;
    }

  *block = group = sw_arena_alloc_n (reader->arena, SwCondition, 1);
  group->node = node;

  return read_variant (reader, &sw_condition_group_schema, &outcomes, group) != 0
             ? SW_FATE_DROPS_FILE
             : SW_FATE_KEPT;
}
