#include "story/editors/sw-story-editors.h"

#include "analysis/prover/sw-fight-check.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-schema.h"
#include "play/sw-enemy.h"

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

static const SwQuest *
find_quest (SwEditor *editor)
{
  const SwStoryFile *file = sw_story_find_file (
      sw_editor_get_content (editor)->story, sw_form_view_get_path (sw_editor_get_form (editor)));

  return file != NULL ? file->quest : NULL;
}

static char *
dup_fitted_template (GtkWidget *editor, const char *template)
{
  const SwContent *content = sw_editor_get_content (SW_EDITOR (editor));
  const SwQuest *quest = find_quest (SW_EDITOR (editor));

  return sw_fight_fit_template (
      content->settings, quest != NULL ? sw_fight_survey_get_level (content->fights, quest) : 1,
      template);
}

const SwFormStyle sw_story_form_style = {
  .plugins = plugins,
  .describe = describe,
  .is_moot = is_moot,
  .dup_fitted_template = dup_fitted_template,
  .leading_keys = SW_ALIASES ("title", "description", "objectives", "rewards"),
};

SwReader
sw_story_editor_make_reader (SwEditor *editor, SwArena *arena, GPtrArray *ignored)
{
  return (SwReader){ .report.problems = ignored,
                     .rules = sw_editor_get_rules (editor),
                     .arena = arena };
}

gboolean
sw_story_editor_is_loaded (SwEditor *editor)
{
  const SwDocument *document = sw_form_view_get_document (sw_editor_get_form (editor));

  return document != NULL &&
         sw_snapshot_lookup (sw_editor_get_content (editor)->snapshot, document->path) == document;
}

const SwQuest *
sw_story_editor_find_enemy (SwEditor *editor, guint *index)
{
  const SwQuest *quest = find_quest (editor);

  for (*index = 0; quest != NULL && *index < quest->n_objectives; (*index)++)
    if (quest->objectives[*index].node == sw_editor_get_node (editor))
      return sw_objective_spawns_enemies (&quest->objectives[*index]) ? quest : NULL;

  return NULL;
}
