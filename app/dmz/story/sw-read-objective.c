#include "config.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>
#include <math.h>

static SwOutcomes
get_outcomes (const SwRules *rules)
{
  const char *placeholder = N_ ("The game counts this objective as done.");

  if (rules->placeholders)
    return (SwOutcomes){ placeholder, placeholder, placeholder };

  return (SwOutcomes){
    .throws = sw_read_get_file_outcome (),
    .quiet = N_ ("The game drops this objective without a word."),
    .unknown_type = N_ ("The game drops this objective."),
  };
}

static SwFaults
read_checkpoints (SwReader *reader, const SwOutcomes *outcomes, SwObjective *objective)
{
  const SwJsonNode *list = sw_json_node_get_member (objective->node, "checkpoints");
  const SwOutcomes skipped = { .throws = N_ ("The game skips it.") };
  SwPosition *checkpoints;
  SwFaults faults = 0;

  if (!sw_json_node_is (list, SW_JSON_ARRAY))
    return 0;

  objective->checkpoints = checkpoints =
      sw_arena_alloc_n (reader->arena, SwPosition, list->n_children);
  objective->required = 0;

  for (const SwJsonNode *node = list->first; node != NULL; node = node->next)
    {
      SwObjective place = { 0 };
      SwFaults harmless = 0;

      if (sw_reader_resolve (reader, &sw_checkpoint_schema, node, &skipped, &harmless) == NULL)
        {
          sw_read_get_last_problem (reader)->severity = SW_SEVERITY_WARNING;
          continue;
        }

      faults |= sw_reader_read (reader, NULL, &sw_checkpoint_schema, node, outcomes, &place);
      checkpoints[objective->required++] = place.position;
    }

  if (objective->required > 0)
    return faults;

  sw_report_add (&reader->report, SW_CODE_BAD_VALUE, list, "%s %s",
                 _ ("A course needs at least one checkpoint."), _ (outcomes->throws));

  return SW_FAULT_THROWS;
}

SwFate
sw_read_objective (SwReader *reader, const SwJsonNode *node, SwObjective *objective)
{
  const SwOutcomes outcomes = get_outcomes (reader->rules);
  const char *foreign_type = NULL;
  SwFaults faults = 0;
  const SwSchema *variant =
      sw_reader_resolve (reader, &sw_objective_schema, node, &outcomes, &faults);
  SwFate fate;

  *objective = (SwObjective){
    .node = node,
    .required = 1,
    .ai_tier = -1,
    .transform = { { NAN, NAN, NAN }, { NAN, NAN, NAN }, NAN },
  };

  if (variant != NULL)
    {
      objective->type = variant->id;
      faults = sw_reader_read (reader, &sw_objective_schema, variant, node, &outcomes, objective);
      if (objective->type == SW_OBJECTIVE_CHECKPOINT_RACE)
        faults |= read_checkpoints (reader, &outcomes, objective);
    }

  fate = sw_read_settle_entry (reader, node, faults, &foreign_type);
  if (fate == SW_FATE_PLACEHOLDER)
    *objective = (SwObjective){ .node = node, .foreign_type = foreign_type };

  return fate;
}
