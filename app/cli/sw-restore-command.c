#include "config.h"

#include "cli/sw-cli.h"
#include "saves/sw-repair.h"
#include "server/sw-restore.h"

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
run (const SwInvocation *invocation, GError **error)
{
  g_autofree char *file = g_steal_pointer (&only_file);
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (SwChange) change = NULL;
  g_autofree char *only = NULL;
  SwServer *server;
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
  change = sw_restore (server, id, and_later ? SW_SPAN_SINCE : SW_SPAN_ONE, only, error);
  if (change == NULL)
    return SW_EXIT_FAILED;

  sw_server_commit (server, change);
  paths = g_ptr_array_ref ((GPtrArray *) sw_server_get_unsaved (server));
  if (sw_repair_sets_back (sw_server_get_saved_snapshot (server), sw_server_get_snapshot (server)))
    g_printerr ("%s\n", sw_repair_describe_set_back ());
  if (!sw_cli_save (server, error))
    return SW_EXIT_FAILED;

  if (paths->len == 0)
    g_printerr ("%s\n", _ ("The files are as they were then already."));
  sw_cli_report_files (json_builder_begin_object (builder), "files", sw_server_get_layout (server),
                       paths, invocation->format);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));

  return SW_EXIT_OK;
}

static const GOptionEntry entries[] = {
  { "file", 0, 0, G_OPTION_ARG_FILENAME, &only_file, N_ ("Put back only this file"), N_ ("FILE") },
  { "and-later", 0, 0, G_OPTION_ARG_NONE, &and_later,
    N_ ("Also put back the files of all later saves") },
  { NULL },
};

const SwCliCommand sw_restore_command = {
  .name = "restore",
  .usage = "PATH ID",
  .summary = N_ ("Put the files of a save back as they were before it"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = entries,
  .run = run,
};
