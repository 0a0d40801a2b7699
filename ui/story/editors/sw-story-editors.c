#include "story/editors/sw-story-editors.h"

#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"

static const SwFormPlugin plugins[] = {
  { SW_PLUGIN_EDITOR, &sw_condition_group_schema, NULL, NULL, sw_condition_editor_get_type },
  { SW_PLUGIN_EDITOR, &sw_condition_schema, "SAGA_QUEST", NULL, sw_saga_quest_row_get_type },
  { SW_PLUGIN_EDITOR, &sw_condition_schema, "TIME", "mode", sw_clock_row_get_type },
  { SW_PLUGIN_EDITOR, &sw_dialogue_schema, NULL, "start", sw_line_row_get_type },
  { SW_PLUGIN_EDITOR, &sw_dialogue_choice_schema, NULL, "goto", sw_line_row_get_type },

  { SW_PLUGIN_PREVIEW, &sw_objective_schema, NULL, "kiDamage", sw_enemy_table_get_type },
  { SW_PLUGIN_PREVIEW, &sw_objective_schema, NULL, "checkpoints", sw_course_map_get_type },
  { SW_PLUGIN_PREVIEW, &sw_item_schema, NULL, NULL, sw_item_preview_get_type },
  { SW_PLUGIN_PREVIEW, &sw_reward_schema, NULL, "code", sw_technique_preview_get_type },
  { SW_PLUGIN_PREVIEW, &sw_quest_schema, NULL, "quest_giver", sw_giver_hint_get_type },
  { SW_PLUGIN_PREVIEW, &sw_quest_schema, NULL, "turn_in", sw_giver_hint_get_type },
  { SW_PLUGIN_PREVIEW, &sw_side_quest_schema, NULL, "quest_giver", sw_giver_hint_get_type },
  { SW_PLUGIN_PREVIEW, &sw_side_quest_schema, NULL, "turn_in", sw_giver_hint_get_type },
  { SW_PLUGIN_PREVIEW, &sw_dialogue_schema, NULL, "start", sw_dialogue_map_get_type },
  { SW_PLUGIN_PREVIEW, &sw_dialogue_node_schema, NULL, "line", sw_line_name_row_get_type },
  { 0 },
};

static char *
describe (const SwContent *content, const SwSchema *schema, const SwJsonNode *node)
{
  return sw_describe_node (content->story, schema, node);
}

static gboolean
runs_on_real_time (const SwJsonNode *wait)
{
  const SwRules *rules = sw_rules_get (SW_GAME_2_2);
  const SwField *mode =
      sw_schema_find_field (sw_schema_resolve (&sw_condition_schema, rules, wait), rules, "mode");

  return sw_field_find_choice (mode, sw_json_node_to_string (sw_field_lookup (mode, wait))) ==
         SW_CLOCK_REAL;
}

/* A wait has a field for each clock, and the game reads only one. */
static gboolean
is_moot (const SwField *field, const SwJsonNode *object)
{
  if (g_str_equal (field->key, "ticks"))
    return runs_on_real_time (object);

  return g_str_equal (field->key, "milliseconds") && !runs_on_real_time (object);
}

const SwFormStyle sw_story_form_style = {
  .plugins = plugins,
  .describe = describe,
  .is_moot = is_moot,
  .leading_keys = SW_ALIASES ("title", "description", "objectives", "rewards"),
};

SwReader
sw_story_editor_make_reader (SwEditor *editor, SwArena *arena, GPtrArray *ignored)
{
  return (SwReader){ .report.problems = ignored,
                     .rules = sw_editor_get_rules (editor),
                     .arena = arena };
}
