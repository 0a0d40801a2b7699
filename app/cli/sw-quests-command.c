#include "config.h"

#include "cli/sw-cli.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

static void
add_quest (JsonBuilder *builder, const SwContent *content, const SwQuest *quest)
{
  g_autofree char *file = sw_layout_dup_display_path (sw_snapshot_get_layout (content->snapshot),
                                                      quest->document->path);
  g_autofree char *name = sw_describe_quest (content->story, quest);

  json_builder_begin_object (builder);
  sw_cli_add_string (builder, "key", quest->key);
  sw_cli_add_string (builder, "file", file);
  sw_cli_add_string (builder, "type", sw_quest_type_get_name (quest->type));
  sw_cli_add_string (builder, "title", quest->title);
  sw_cli_add_string (builder, "name", name);
  sw_cli_add_bool (builder, "secret", quest->secret);

  sw_cli_begin_array (builder, "objectives");
  for (guint i = 0; i < quest->n_objectives; i++)
    {
      json_builder_begin_object (builder);
      sw_cli_add_string (builder, "type", sw_objective_type_get_name (quest->objectives[i].type));
      sw_cli_add_int (builder, "required", quest->objectives[i].required);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  sw_cli_begin_array (builder, "rewards");
  for (guint i = 0; i < quest->n_rewards; i++)
    {
      json_builder_begin_object (builder);
      sw_cli_add_string (builder, "type", sw_reward_type_get_name (quest->rewards[i].type));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  json_builder_end_object (builder);
}

static void
print_json (const SwContent *content)
{
  const GPtrArray *quests = sw_story_get_quests (content->story);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_begin_array (json_builder_begin_object (builder), "quests");
  for (guint i = 0; i < quests->len; i++)
    add_quest (builder, content, g_ptr_array_index (quests, i));
  json_builder_end_array (builder);

  sw_cli_print_json (json_builder_end_object (builder));
}

static void
print_text (const SwContent *content)
{
  const GPtrArray *quests = sw_story_get_quests (content->story);

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);
      g_autofree char *name = sw_describe_quest (content->story, quest);

      sw_cli_print_line ("%-32s %-9s %s", quest->key, sw_quest_type_get_name (quest->type), name);
    }
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  if (invocation->format == SW_FORMAT_JSON)
    print_json (sw_workspace_refresh (workspace));
  else
    print_text (sw_workspace_refresh (workspace));

  return SW_EXIT_OK;
}

const SwCliCommand sw_quests_command = {
  .name = "quests",
  .usage = "PATH",
  .summary = N_ ("List the quests as the game would load them"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
