#include "config.h"

#include "cli/sw-cli-guard.h"
#include "workspace/sw-rename.h"

#include <glib/gi18n.h>

static char *kind_name;

static const GOptionEntry entries[] = {
  { "kind", 0, 0, G_OPTION_ARG_STRING, (gpointer) &kind_name,
    /* Translators: keep the English words in the list. */
    N_ ("What OLD is: quest, saga, race, class, form-group, form, skill, npc or entry"), "KIND" },
  G_OPTION_ENTRY_NULL,
};

static SwIdKind
choose_kind (const SwIdIndex *index, const char *id, GError **error)
{
  SwIdKind kind = sw_id_kind_from_name (kind_name);

  if (kind_name == NULL)
    return sw_rename_find_kind (index, id, error);
  if (kind == SW_ID_NONE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("There is no kind of id “%s”."),
                 kind_name);

  return kind;
}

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
  const SwIdIndex *index;
  SwServer *server;
  SwIdKind kind;
  guint n_references = 0;
  SwExit status;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  server = sw_workspace_get_server (workspace);
  index = sw_content_get_index (sw_workspace_refresh (workspace));
  kind = choose_kind (index, old_id, error);
  if (kind == SW_ID_NONE)
    return SW_EXIT_FAILED;

  change = sw_server_begin (server, _ ("Rename"));
  if (!sw_rename (change, index, kind, old_id, invocation->arguments[2], &n_references, error))
    return SW_EXIT_FAILED;

  sw_server_commit (server, change);
  paths = g_ptr_array_ref ((GPtrArray *) sw_server_get_unsaved (server));
  status = sw_cli_save_guarded (invocation, workspace, error);
  if (status != SW_EXIT_OK)
    return status;

  print_result (invocation, sw_server_get_layout (server), paths, n_references);
  g_printerr (_ ("Saved progress goes by key: what players did under “%s” no longer counts.\n"),
              old_id);
  if (sw_rename_get_advice (kind) != NULL)
    g_printerr ("%s\n", sw_rename_get_advice (kind));

  return SW_EXIT_OK;
}

const SwCliCommand sw_rename_command = {
  .name = "rename",
  .usage = "PATH OLD NEW",
  .summary = N_ ("Rename a quest, a race, a form or another id, with every reference"),
  .min_arguments = 3,
  .max_arguments = 3,
  .is_guarded = TRUE,
  .options = entries,
  .run = run,
};
