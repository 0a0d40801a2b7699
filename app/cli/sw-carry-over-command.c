#include "config.h"

#include "cli/sw-cli-guard.h"
#include "files/sw-carry-over.h"

#include <glib/gi18n.h>

static gboolean is_declined;

static SwExit
carry (const SwInvocation *invocation,
       SwWorkspace *workspace,
       const SwCarryOver *found,
       GError **error)
{
  g_autoptr (GHashTable) on_disk = NULL;
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (GPtrArray) conflicts = NULL;

  on_disk = sw_file_changes_read (found->edits, sw_server_get_layout (server));
  sw_server_resume (server, found->edits, on_disk, _ ("Carry Over Changes"));
  conflicts = sw_server_dup_conflicts (server);
  for (guint i = 0; i < conflicts->len; i++)
    {
      g_autofree char *shown = sw_layout_dup_display_path (
          sw_server_get_layout (server), ((const SwFileChange *) conflicts->pdata[i])->path);

      g_printerr (_ ("The host has changed the same things in “%s”. Nothing was written; choose "
                     "between them in the window.\n"),
                  shown);
    }

  return conflicts->len > 0 ? SW_EXIT_FOUND : sw_cli_save_guarded (invocation, workspace, error);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open_for (invocation, SW_ACCESS_WRITE, error);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_autoptr (SwCarryOver) found = NULL;
  const SwLayout *layout;
  SwExit status = SW_EXIT_OK;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  layout = sw_server_get_layout (sw_workspace_get_server (workspace));
  found = sw_carry_over_find (layout);
  if (found == NULL)
    g_printerr ("%s\n", _ ("No earlier backup has changes that this one lacks."));
  else if (!is_declined)
    status = carry (invocation, workspace, found, error);
  if (status != SW_EXIT_OK)
    return status;

  for (guint i = 0; found != NULL && !is_declined && i < found->edits->len; i++)
    g_ptr_array_add (paths, ((SwFileChange *) found->edits->pdata[i])->path);
  if (found != NULL)
    sw_carry_over_settle (found);

  sw_cli_report_files (builder, "files", layout, paths, invocation->format);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));

  return SW_EXIT_OK;
}

const SwCliCommand sw_carry_over_command = {
  .name = "carry-over",
  .usage = "BACKUP",
  .summary = N_ ("Bring the changes saved in an earlier backup into this one"),
  .min_arguments = 1,
  .max_arguments = 1,
  .is_guarded = TRUE,
  .options = (const GOptionEntry[]){ { "decline", 0, 0, G_OPTION_ARG_NONE, &is_declined,
                                       N_ ("Leave them, and do not mention them again") },
                                     { NULL } },
  .run = run,
};
