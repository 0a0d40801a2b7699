#include "config.h"

#include "cli/sw-cli.h"
#include "workspace/sw-summary.h"

#include <glib/gi18n.h>

static gint64 shown_id;

static void
add_save (JsonBuilder *builder, const SwLayout *layout, const SwPastSave *save)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (save->time);
  g_autofree char *stamp = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

  sw_cli_add_int (json_builder_begin_object (builder), "id", save->id);
  sw_cli_add_string (builder, "time", stamp);
  sw_cli_add_string (builder, "label", save->label);
  sw_cli_report_files (builder, "files", layout, save->paths, SW_FORMAT_JSON);
  json_builder_end_object (builder);
}

static void
print_save (const SwLayout *layout, const SwPastSave *save)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (save->time);
  g_autofree char *stamp = time != NULL ? g_date_time_format (time, "%F %T") : g_strdup ("");

  sw_cli_print_line ("%" G_GINT64_FORMAT "  %s  %s", save->id, stamp, save->label);
  for (guint i = 0; i < save->paths->len; i++)
    {
      g_autofree char *file = sw_layout_dup_display_path (layout, save->paths->pdata[i]);

      sw_cli_print_line ("    %s", file);
    }
}

static gboolean
list_saves (SwServer *server, SwFormat format, GError **error)
{
  g_autoptr (GPtrArray) saves = sw_history_list (sw_server_get_history (server), error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (saves == NULL)
    return FALSE;

  sw_cli_begin_array (json_builder_begin_object (builder), "saves");
  for (guint i = 0; i < saves->len; i++)
    if (format == SW_FORMAT_JSON)
      add_save (builder, sw_server_get_layout (server), saves->pdata[i]);
    else
      print_save (sw_server_get_layout (server), saves->pdata[i]);

  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
  else if (saves->len == 0)
    g_printerr ("%s\n", _ ("Nothing has been saved to this server yet."));

  return TRUE;
}

static void
add_account (JsonBuilder *builder, const SwSummary *account, SwFormat format)
{
  static const char marks[] = {
    [SW_LINE_KEPT] = ' ', [SW_LINE_REMOVED] = '-', [SW_LINE_ADDED] = '+', [SW_LINE_GAP] = '@'
  };

  sw_cli_add_string (json_builder_begin_object (builder), "file", account->file);
  sw_cli_begin_array (builder, "diff");
  if (format == SW_FORMAT_TEXT)
    sw_cli_print_line ("=== %s", account->file);

  for (guint i = 0; i < account->lines->len; i++)
    {
      const SwDiffLine *line = &g_array_index (account->lines, SwDiffLine, i);
      g_autofree char *text = g_strdup_printf ("%c%s", marks[line->kind], line->text);

      json_builder_add_string_value (builder, text);
      if (format == SW_FORMAT_TEXT)
        sw_cli_print_line ("%s", text);
    }
  json_builder_end_object (json_builder_end_array (builder));
}

static gboolean
show_save (SwWorkspace *workspace, SwFormat format, GError **error)
{
  g_autoptr (GPtrArray) changes = sw_history_load (
      sw_server_get_history (sw_workspace_get_server (workspace)), shown_id, SW_SPAN_ONE, error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (changes == NULL)
    return FALSE;

  sw_cli_begin_array (json_builder_begin_object (builder), "files");
  for (guint i = 0; i < changes->len; i++)
    {
      g_autoptr (SwSummary) account =
          sw_summary_new (sw_workspace_get_content (workspace), changes->pdata[i]);

      add_account (builder, account, format);
    }

  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));

  return TRUE;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  gboolean ok;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  ok = shown_id != 0 ? show_save (workspace, invocation->format, error)
                     : list_saves (sw_workspace_get_server (workspace), invocation->format, error);
  sw_cli_print_notices (sw_workspace_get_server (workspace));

  return ok ? SW_EXIT_OK : SW_EXIT_FAILED;
}

static const GOptionEntry entries[] = {
  { "show", 0, 0, G_OPTION_ARG_INT64, &shown_id, N_ ("Print the diff of one save"), "ID" },
  { NULL },
};

const SwCliCommand sw_history_command = {
  .name = "history",
  .usage = "PATH",
  .summary = N_ ("List past saves, newest first"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = entries,
  .run = run,
};
