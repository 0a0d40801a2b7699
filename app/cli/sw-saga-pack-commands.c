#include "config.h"

#include "cli/sw-cli-guard.h"
#include "cli/sw-player-options.h"
#include "workspace/sw-saga-pack.h"
#include "workspace/sw-used-keys.h"

#include <glib/gi18n.h>

static gboolean is_preview;

static SwExit
export_saga (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const SwStory *story = workspace != NULL ? sw_workspace_refresh (workspace)->story : NULL;
  const SwSaga *saga = story != NULL ? sw_story_find_saga (story, invocation->arguments[1]) : NULL;
  const char *filename = invocation->arguments[2];
  const SwOutput output = sw_cli_get_output (SW_OUTPUT_SAGA_PACK, filename);
  g_autofree char *shown = g_filename_display_name (filename);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GBytes) zip = saga != NULL ? sw_saga_pack_export (story, saga, error) : NULL;

  if (story != NULL && saga == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no saga “%s”."),
                 invocation->arguments[1]);
  if (zip == NULL ||
      !sw_output_write (&output, sw_server_get_layout (sw_workspace_get_server (workspace)), zip,
                        error))
    return SW_EXIT_FAILED;

  sw_cli_add_string (json_builder_begin_object (builder), "file", shown);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));
  else
    sw_cli_print_line ("%s", shown);

  return SW_EXIT_OK;
}

static void
add_strings (JsonBuilder *builder, const char *key, const GPtrArray *strings)
{
  sw_cli_begin_array (builder, key);
  for (guint i = 0; i < strings->len; i++)
    json_builder_add_string_value (builder, strings->pdata[i]);
  json_builder_end_array (builder);
}

static void
print_import (const SwInvocation *invocation, const SwSagaImport *import, const SwChange *change)
{
  const SwSnapshot *base = sw_change_get_base (change);
  g_autoptr (SwSnapshot) result = sw_change_dup_result (change);
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (base, result);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_auto (GStrv) sentences = sw_saga_import_describe (import);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (files,
                     sw_layout_dup_display_path (sw_snapshot_get_layout (base), paths->pdata[i]));

  for (guint i = 0; sentences[i] != NULL; i++)
    g_printerr ("%s\n", sentences[i]);
  for (guint i = 0; invocation->format == SW_FORMAT_TEXT && i < files->len; i++)
    sw_cli_print_line ("%s", (char *) files->pdata[i]);

  sw_cli_add_string (json_builder_begin_object (builder), "saga", import->id);
  sw_cli_add_string (builder, "original", import->old_id);
  sw_cli_add_int (builder, "quests", import->n_quests);
  sw_cli_add_int (builder, "renamedKeys", import->n_renamed_keys);
  add_strings (builder, "languages", import->languages);
  add_strings (builder, "missing", import->missing);
  add_strings (builder, "files", files);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));
}

static SwExit
import_saga (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwSagaPack) pack = sw_saga_pack_load (invocation->arguments[1], error);
  g_autoptr (SwWorkspace) workspace =
      pack != NULL
          ? sw_cli_open_for (invocation, is_preview ? SW_ACCESS_READ : SW_ACCESS_WRITE, error)
          : NULL;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (SwSagaImport) import = NULL;
  g_autoptr (SwDatabase) database = NULL;
  g_autoptr (SwKeySet) used = NULL;
  SwServer *server;
  SwExit status;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  server = sw_workspace_get_server (workspace);
  database = sw_cli_fetch_database (sw_workspace_get_content (workspace));
  used = sw_used_keys_gather (workspace, database);
  change = sw_server_begin (server, _ ("Import Saga"));
  import = sw_saga_pack_import (pack, change, sw_workspace_refresh (workspace)->story, used, error);
  if (import == NULL)
    return SW_EXIT_FAILED;

  sw_server_commit (server, change);
  status = is_preview ? SW_EXIT_OK : sw_cli_save_guarded (invocation, workspace, error);
  if (status != SW_EXIT_OK)
    return status;

  print_import (invocation, import, change);

  return SW_EXIT_OK;
}

const SwCliCommand sw_export_saga_command = {
  .name = "export-saga",
  .usage = "PATH SAGA FILE",
  .summary = N_ ("Write a saga with its quests and translations as a pack"),
  .min_arguments = 3,
  .max_arguments = 3,
  .has_output = TRUE,
  .run = export_saga,
};

const SwCliCommand sw_import_saga_command = {
  .name = "import-saga",
  .usage = "PATH FILE",
  .summary = N_ ("Add the saga of a pack, renaming what clashes"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = (const GOptionEntry[]){ { "preview", 0, 0, G_OPTION_ARG_NONE, &is_preview,
                                       N_ ("Say what would happen, and write nothing") },
                                     { NULL } },
  .is_guarded = TRUE,
  .run = import_saga,
};
