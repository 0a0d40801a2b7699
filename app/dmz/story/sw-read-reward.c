#include "config.h"

#include "dmz/config/sw-stat.h"
#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"
#include "format/sw-technique.h"

#include <glib/gi18n.h>
#include <string.h>

static SwOutcomes
get_outcomes (const SwRules *rules)
{
  const char *placeholder = N_ ("The game never pays this reward.");

  if (rules->placeholders)
    return (SwOutcomes){ placeholder, placeholder, placeholder };

  return (SwOutcomes){
    .throws = sw_read_get_file_outcome (),
    .quiet = N_ ("The game drops this reward without a word."),
    .unknown_type = N_ ("The game drops this reward."),
  };
}

static gboolean
names_difficulty (const SwJsonNode *node)
{
  return !sw_field_is_absent (&sw_reward_difficulty_field,
                              sw_field_lookup (&sw_reward_difficulty_field, node));
}

static void
report_prefix (SwReader *reader,
               const SwJsonNode *node,
               const char *prefix,
               const SwOutcomes *outcomes)
{
  const SwJsonNode *tag = sw_json_node_get_member (node, "type");
  SwProblem *problem;

  if (reader->rules->legacy_reward_prefixes)
    {
      problem = sw_report_add (
          &reader->report, SW_CODE_LEGACY_PREFIX, tag,
          names_difficulty (node)
              ? _ ("“%s” is the old way to name a difficulty. The game ignores it, since the "
                   "reward names its own.")
              : _ ("“%s” is the old way to name a difficulty. It still works on this version."),
          prefix);
      problem->severity = SW_SEVERITY_NOTE;
    }
  else
    {
      problem = sw_report_add (
          &reader->report, SW_CODE_LEGACY_PREFIX, tag,
          _ ("“%s” is the old way to name a difficulty, which this version does not know. %s"),
          prefix, _ (outcomes->unknown_type));
    }

  sw_problem_set_fix (problem, SW_FIX_UNPREFIX_REWARD, SW_FIX_CERTAIN, _ ("Use a Difficulty Set"),
                      NULL,
                      names_difficulty (node) ? NULL
                      : *prefix == 'h'        ? "[\"HARD\"]"
                                              : "[\"EASY\", \"NORMAL\"]");
}

static SwFate
read_item_object (SwReader *reader, SwReward *reward)
{
  const SwJsonNode *node = sw_json_node_get_member (reward->node, "itemReward");
  SwRewardItem *item = sw_arena_alloc_n (reader->arena, SwRewardItem, 1);
  SwFate fate;

  item->node = reward->node;
  fate = sw_read_item (reader, node, item);
  if (item->id != NULL)
    {
      reward->item = item;
      reward->target = item->id;
      reward->amount = item->count;
    }

  return fate;
}

static SwFaults
check_technique (SwReader *reader,
                 const SwSchema *variant,
                 const SwOutcomes *outcomes,
                 const SwReward *reward)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwTechnique) technique = sw_technique_decode (reward->target, &error);

  if (technique != NULL)
    return 0;

  sw_report_add (&reader->report, SW_CODE_BAD_VALUE,
                 sw_field_lookup (variant->fields[0], reward->node), "%s %s", error->message,
                 _ (outcomes->quiet));

  return SW_FAULT_QUIET;
}

SwFate
sw_read_reward (SwReader *reader, const SwJsonNode *node, SwReward *reward)
{
  const SwOutcomes outcomes = get_outcomes (reader->rules);
  const char *prefix = sw_schema_find_prefix (&sw_reward_schema, node);
  const char *foreign_type = NULL;
  const SwSchema *variant = NULL;
  SwFate item_fate = SW_FATE_KEPT;
  SwFaults faults = 0;
  SwFate fate;

  *reward = (SwReward){ .node = node };

  if (prefix != NULL)
    report_prefix (reader, node, prefix, &outcomes);
  if (prefix != NULL && !reader->rules->legacy_reward_prefixes)
    return SW_FATE_DROPPED;

  variant = sw_reader_resolve (reader, &sw_reward_schema, node, &outcomes, &faults);
  if (variant != NULL)
    {
      reward->type = variant->id;
      faults = sw_reader_read (reader, &sw_reward_schema, variant, node, &outcomes, reward);
      if (reward->type == SW_REWARD_KI_TECHNIQUE && reward->target != NULL)
        faults |= check_technique (reader, variant, &outcomes, reward);
    }

  if (prefix != NULL && !names_difficulty (node))
    reward->difficulties = *prefix == 'h' ? 1 << SW_DIFFICULTY_HARD
                                          : 1 << SW_DIFFICULTY_EASY | 1 << SW_DIFFICULTY_NORMAL;
  if (reward->type == SW_REWARD_GENERIC_ITEM)
    item_fate = read_item_object (reader, reward);

  fate = sw_read_settle_entry (reader, node, faults, &foreign_type);
  fate = MAX (fate, item_fate);
  if (fate == SW_FATE_PLACEHOLDER)
    *reward = (SwReward){ .node = node,
                          .foreign_type = foreign_type,
                          .difficulties = (1 << SW_N_DIFFICULTIES) - 1 };

  return fate;
}
