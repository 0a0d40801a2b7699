#include "config.h"

#include "cli/sw-cli-guard.h"
#include "workspace/sw-rename.h"

#include <glib/gi18n.h>

static void
print_result (const SwInvocation *invocation,
              const SwLayout *layout,
              const GPtrArray *paths,
              guint n_references)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_int (json_builder_begin_object (builder), "references", n_references);
  sw_cli_report_files (builder, "files", layout, paths, invocation->format);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  const char *old_id = invocation->arguments[1];
  g_autoptr (SwWorkspace) workspace = sw_cli_open_for (invocation, SW_ACCESS_WRITE, error);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  const SwStory *story;
  SwServer *server;
  gboolean is_saga;
  guint n_references = 0;
  SwExit status;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  server = sw_workspace_get_server (workspace);
  story = sw_workspace_refresh (workspace)->story;
  is_saga = sw_story_find_saga (story, old_id) != NULL;
  if (is_saga == (sw_story_find_quest (story, old_id) != NULL))
    {
      g_set_error (
          error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
          is_saga ? _ ("“%s” is both a saga and a side quest. Rename one of them in the window.")
                  : _ ("There is no quest or saga “%s”."),
          old_id);
      return SW_EXIT_FAILED;
    }

  change = sw_server_begin (server, _ ("Rename"));
  if (!sw_rename (change, story, is_saga ? SW_ID_SAGA : SW_ID_QUEST, old_id,
                  invocation->arguments[2], &n_references, error))
    return SW_EXIT_FAILED;

  sw_server_commit (server, change);
  paths = g_ptr_array_ref ((GPtrArray *) sw_server_get_unsaved (server));
  status = sw_cli_save_guarded (invocation, workspace, error);
  if (status != SW_EXIT_OK)
    return status;

  print_result (invocation, sw_server_get_layout (server), paths, n_references);
  g_printerr (_ ("Saved progress goes by key: what players did under “%s” no longer counts.\n"),
              old_id);

  return SW_EXIT_OK;
}

const SwCliCommand sw_rename_command = {
  .name = "rename",
  .usage = "PATH OLD NEW",
  .summary = N_ ("Rename a quest key or a saga id, with every reference"),
  .min_arguments = 3,
  .max_arguments = 3,
  .is_guarded = TRUE,
  .run = run,
};
