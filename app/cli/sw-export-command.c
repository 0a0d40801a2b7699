#include "config.h"

#include "cli/sw-cli.h"
#include "server/sw-export.h"
#include "server/sw-next-step.h"

#include <glib/gi18n.h>

static gint64 since;

/* These are the names in the zip, which start at the server's root. */
static void
add_files (JsonBuilder *builder, const GPtrArray *changes, gboolean deleted, SwFormat format)
{
  const char *key = deleted ? "delete" : "files";

  sw_cli_begin_array (builder, key);
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      g_autofree char *file = g_utf8_make_valid (change->path, -1);

      if ((change->after == NULL) != deleted)
        continue;

      json_builder_add_string_value (builder, file);
      if (format == SW_FORMAT_TEXT)
        sw_cli_print_line (deleted ? _ ("delete %s") : _ ("upload %s"), file);
    }
  json_builder_end_array (builder);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GPtrArray) changes = NULL;
  const SwLayout *layout;
  SwHistory *history;
  SwNextStep step;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  layout = sw_server_get_layout (sw_workspace_get_server (workspace));
  history = sw_server_get_history (sw_workspace_get_server (workspace));
  changes = sw_export_collect (layout, history, since, error);
  if (changes == NULL ||
      !sw_export_write (layout, history, changes, invocation->arguments[1], error))
    return SW_EXIT_FAILED;

  add_files (json_builder_begin_object (builder), changes, FALSE, invocation->format);
  add_files (builder, changes, TRUE, invocation->format);
  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));

  step = sw_next_step (layout, changes, SW_FILES_TO_UPLOAD);
  if (changes->len == 0 || step.advice != NULL)
    g_printerr ("%s\n", step.advice != NULL ? step.advice : _ ("No file has changed."));

  return SW_EXIT_OK;
}

static const GOptionEntry entries[] = {
  { "since", 0, 0, G_OPTION_ARG_INT64, &since, N_ ("Begin with this save, not with the oldest"),
    "ID" },
  { NULL },
};

const SwCliCommand sw_export_command = {
  .name = "export",
  .usage = "PATH ZIP",
  .summary = N_ ("Write the changed files as a zip, to upload to a host"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = entries,
  .run = run,
};
