#include "config.h"

#include "cli/sw-cli-guard.h"
#include "workspace/sw-restore.h"

#include <glib/gi18n.h>

static char *only_file;
static gboolean and_later;

/* Returns: the path that "history" prints as @file, or else @file itself. */
static char *
dup_path (SwServer *server, const char *file)
{
  const SwLayout *layout = sw_server_get_layout (server);
  g_autofree char *filename = g_canonicalize_filename (file, layout->opened);
  g_autoptr (GFile) root = g_file_new_for_path (layout->root);
  g_autoptr (GFile) target = g_file_new_for_path (filename);
  char *path = g_file_get_relative_path (root, target);

  return path != NULL ? path : g_strdup (file);
}

static SwExit
refuse (const SwInvocation *invocation, const SwLayout *layout, const GPtrArray *overlaps)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  for (guint i = 0; i < overlaps->len; i++)
    {
      g_autofree char *file = sw_layout_dup_display_path (layout, overlaps->pdata[i]);

      g_printerr (_ ("%s: what that save changed has changed again since.\n"), file);
    }
  g_printerr ("%s\n", _ ("Nothing was written: this would undo later changes too. --force writes "
                         "anyway."));

  sw_cli_add_bool (json_builder_begin_object (builder), "written", FALSE);
  sw_cli_report_files (builder, "conflicts", layout, overlaps, SW_FORMAT_JSON);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));

  return SW_EXIT_FOUND;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autofree char *file = g_steal_pointer (&only_file);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (SwChange) change = NULL;
  g_autofree char *only = NULL;
  g_autoptr (GPtrArray) overlaps = g_ptr_array_new_with_free_func (g_free);
  SwServer *server;
  SwExit status;
  gint64 id = 0;

  if (!g_ascii_string_to_signed (invocation->arguments[1], 10, 1, G_MAXINT64, &id, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("This server’s history has no save %s."), invocation->arguments[1]);
      return SW_EXIT_FAILED;
    }

  workspace = sw_cli_open_for (invocation, SW_ACCESS_WRITE, error);
  if (workspace == NULL)
    return SW_EXIT_FAILED;

  server = sw_workspace_get_server (workspace);
  only = file != NULL ? dup_path (server, file) : NULL;
  change = sw_restore (server, id, and_later ? SW_SPAN_SINCE : SW_SPAN_ONE, only, overlaps, error);
  if (change == NULL)
    return SW_EXIT_FAILED;
  if (overlaps->len > 0 && !sw_cli_is_forced ())
    return refuse (invocation, sw_server_get_layout (server), overlaps);

  sw_server_commit (server, change);
  paths = g_ptr_array_ref ((GPtrArray *) sw_server_get_unsaved (server));
  status = sw_cli_save_guarded (invocation, workspace, error);
  if (status != SW_EXIT_OK)
    return status;

  if (paths->len == 0)
    g_printerr ("%s\n", _ ("The files are as they were then already."));
  sw_cli_report_files (json_builder_begin_object (builder), "files", sw_server_get_layout (server),
                       paths, invocation->format);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));

  return SW_EXIT_OK;
}

static const GOptionEntry entries[] = {
  { "file", 0, 0, G_OPTION_ARG_FILENAME, &only_file, N_ ("Take back only this file"), N_ ("FILE") },
  { "and-later", 0, 0, G_OPTION_ARG_NONE, &and_later, N_ ("Also take back all later saves") },
  { NULL },
};

const SwCliCommand sw_restore_command = {
  .name = "restore",
  .usage = "PATH ID",
  .summary = N_ ("Take back what a save changed, and keep what came after it"),
  .min_arguments = 2,
  .max_arguments = 2,
  .is_guarded = TRUE,
  .options = entries,
  .run = run,
};
