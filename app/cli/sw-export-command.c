#include "config.h"

#include "cli/sw-cli-guard.h"
#include "files/sw-export.h"
#include "files/sw-next-step.h"

#include <glib/gi18n.h>

static struct
{
  gint64 since;
  gboolean is_uploaded;
  GStrv included;
} options;

typedef enum
{
  FATE_UPLOAD,
  FATE_DELETE,
  FATE_RESPELL,
  FATE_WITHHOLD,
  FATE_NONE,
} Fate;

static Fate
get_fate (const SwExportFile *file)
{
  if (!file->is_chosen)
    return file->withheld != SW_WITHHELD_NOT ? FATE_WITHHOLD : FATE_NONE;
  if (file->change.after != NULL)
    return FATE_UPLOAD;

  return file->respelling != NULL ? FATE_RESPELL : FATE_DELETE;
}

static void
print_file (const SwExportFile *file, const char *path, const char *respelling)
{
  Fate fate = get_fate (file);

  if (fate == FATE_WITHHOLD && file->withheld == SW_WITHHELD_UNSEEN)
    g_printerr (
        _ ("%s is left out. Your host has its own, which this copy lacked, and would lose "
           "its values. Download that and change it, or replace it with “--include FILE”.\n"),
        path);
  else if (fate == FATE_WITHHOLD)
    g_printerr (_ ("The repaired player’s file %s is left out, since it would undo all that they "
                   "have done since. “--include FILE” sends it this once.\n"),
                path);
  else if (fate == FATE_RESPELL)
    sw_cli_print_line (_ ("rename %s to %s"), path, respelling);
  else
    sw_cli_print_line (fate == FATE_DELETE ? _ ("delete %s") : _ ("upload %s"), path);
}

/* These are the names in the zip, which start at the server's root. */
static void
report (const SwExport *export, SwFormat format)
{
  static const char *const keys[] = { "files", "delete", "rename", "withheld" };
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  for (Fate fate = FATE_UPLOAD; fate < FATE_NONE; fate++)
    {
      sw_cli_begin_array (builder, keys[fate]);
      for (guint i = 0; i < export->files->len; i++)
        {
          const SwExportFile *file = export->files->pdata[i];
          g_autofree char *path = g_utf8_make_valid (file->change.path, -1);
          g_autofree char *to = file->respelling ? g_utf8_make_valid (file->respelling, -1) : NULL;

          if (get_fate (file) != fate)
            continue;

          if (format == SW_FORMAT_TEXT)
            print_file (file, path, to);
          if (fate != FATE_RESPELL)
            {
              json_builder_add_string_value (builder, path);
              continue;
            }

          sw_cli_add_string (json_builder_begin_object (builder), "from", path);
          sw_cli_add_string (builder, "to", to);
          json_builder_end_object (builder);
        }
      json_builder_end_array (builder);
    }

  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));
}

static gboolean
include_files (SwExport *export, GError **error)
{
  for (guint i = 0; options.included != NULL && options.included[i] != NULL; i++)
    {
      SwExportFile *file = sw_export_find (export, options.included[i]);

      if (file == NULL)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("“%s” is not among the changed files."), options.included[i]);
          return FALSE;
        }
      file->is_chosen = TRUE;
    }

  return TRUE;
}

/* The save has stopped for this already, but the host's story may be older than that save's. */
static void
warn_of_harm (SwWorkspace *workspace, const SwExport *export)
{
  const SwSnapshot *saved = sw_server_get_saved_snapshot (sw_workspace_get_server (workspace));
  g_autoptr (SwSnapshot) before = sw_export_dup_host (export, saved, SW_HOST_BEFORE);
  g_autoptr (SwSnapshot) after = sw_export_dup_host (export, saved, SW_HOST_AFTER);
  g_autoptr (SwGuard) guard = sw_guard_new (workspace, NULL);
  g_autoptr (SwImpact) impact = sw_guard_ask (guard, before, after);

  if (sw_guard_objects (impact))
    sw_cli_tell_of_impact (impact);
}

static void
advise (const SwExport *export)
{
  g_autoptr (GPtrArray) changes = sw_export_dup_changes (export);
  g_autofree char *instructions = sw_export_dup_instructions (export);
  const char *advice = sw_next_step (export->layout, changes, SW_FILES_UNPACKED).advice;

  g_printerr ("%s\n", changes->len > 0 ? instructions : _ ("No file has changed."));
  if (advice != NULL)
    g_printerr ("%s\n", advice);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  g_autoptr (SwExport) export = NULL;
  SwOutput output = sw_cli_get_output (SW_OUTPUT_CHANGES, invocation->arguments[1]);
  SwServer *server;
  SwLayout *layout;
  SwHistory *history;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  server = sw_workspace_get_server (workspace);
  layout = sw_server_get_layout (server);
  history = sw_server_get_history (server);
  if (!sw_output_check (&output, layout, error) ||
      (options.is_uploaded && !sw_export_confirm (layout, history, error)))
    return SW_EXIT_FAILED;

  export = sw_export_new (layout, history, options.since, error);
  sw_cli_print_notices (server);
  if (export == NULL || !include_files (export, error) ||
      !sw_export_write (export, history, &output, error))
    return SW_EXIT_FAILED;

  report (export, invocation->format);
  warn_of_harm (workspace, export);
  advise (export);

  return SW_EXIT_OK;
}

static const GOptionEntry entries[] = {
  { "since", 0, 0, G_OPTION_ARG_INT64, &options.since,
    N_ ("Take only the files of this save and later ones"), "ID" },
  { "uploaded", 0, 0, G_OPTION_ARG_NONE, &options.is_uploaded,
    N_ ("The earlier zips are unpacked at the host, so leave their files out") },
  { "include", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.included,
    N_ ("Send this file too, which would be left out"), N_ ("FILE") },
  { NULL },
};

const SwCliCommand sw_export_command = {
  .name = "export",
  .usage = "PATH ZIP",
  .summary = N_ ("Write the changed files as a zip, to upload to a host"),
  .min_arguments = 2,
  .max_arguments = 2,
  .has_output = TRUE,
  .options = entries,
  .run = run,
};
