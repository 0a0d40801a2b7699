#include "config.h"

#include "cli/sw-cli.h"
#include "cli/sw-script-options.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gint64 seed;
static gboolean trace;

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Seed the random choices; 0 unless given"), "N" },
  { "trace", 0, 0, G_OPTION_ARG_NONE, &trace, N_ ("Print each command and what it makes happen") },
  { NULL },
};

/* @user_data: (nullable): the builder, inside the array of printed values */
static void
report_line (const SwScriptLine *line,
             const SwPlay *play,
             const GArray *events,
             const SwRefusal *why,
             gpointer user_data)
{
  JsonBuilder *builder = user_data;
  gboolean traces = trace && builder == NULL;
  g_autofree char *refusal = NULL;

  if (traces)
    sw_cli_print_line ("# %u: %s", line->line, sw_command_get_text (line->command));

  for (guint i = 0; i < events->len; i++)
    {
      const SwEvent *event = &g_array_index (events, SwEvent, i);
      gboolean is_printed = event->kind == SW_EVENT_PRINTED;
      g_autofree char *text = is_printed || traces ? sw_event_describe (event, play->story) : NULL;

      if (text != NULL && builder != NULL)
        json_builder_add_string_value (builder, text);
      else if (text != NULL)
        sw_cli_print_line ("%s%s", is_printed ? "" : "#   ", text);
    }

  if (traces && why->kind != SW_REFUSAL_NONE)
    {
      refusal = sw_refusal_describe (why, play);
      sw_cli_print_line ("#   %s", refusal);
    }
}

/* @builder: (nullable) */
static gboolean
play_script (const SwContent *content,
             const char *filename,
             const GArray *script,
             JsonBuilder *builder)
{
  g_autoptr (SwPlay) play =
      sw_play_new_with_zoo (content->story, content->zoo_rules, (guint64) seed);
  g_autofree char *shown = g_filename_display_name (filename);
  g_autofree char *reason = NULL;
  const SwScriptLine *refused;
  SwRefusal why;

  if (builder != NULL)
    {
      sw_cli_add_string (json_builder_begin_object (builder), "file", shown);
      sw_cli_begin_array (builder, "printed");
    }

  refused = sw_script_run (script, play, report_line, builder, &why);
  if (refused != NULL)
    {
      reason = sw_refusal_describe (&why, play);
      fflush (stdout);
      g_printerr ("%s:%u: %s: %s\n", shown, refused->line, sw_command_get_text (refused->command),
                  reason);
    }

  if (builder != NULL)
    {
      sw_cli_add_bool (json_builder_end_array (builder), "passed", refused == NULL);
      sw_cli_add_string (builder, "reason", reason);
      if (refused != NULL)
        sw_cli_add_int (builder, "line", refused->line);
      json_builder_end_object (builder);
    }

  return refused == NULL;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  const char *const *filenames = invocation->arguments + 1;
  g_autoptr (GPtrArray) scripts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  g_autoptr (JsonBuilder) builder = NULL;
  SwExit status = SW_EXIT_OK;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  for (guint i = 0; filenames[i] != NULL; i++)
    {
      GArray *script = sw_cli_load_script (filenames[i], error);

      if (script == NULL)
        return SW_EXIT_FAILED;
      g_ptr_array_add (scripts, script);
    }

  sw_cli_warn_of_assumptions (sw_workspace_refresh (workspace));
  if (invocation->format == SW_FORMAT_JSON)
    {
      builder = json_builder_new ();
      sw_cli_begin_array (json_builder_begin_object (builder), "scripts");
    }

  for (guint i = 0; i < scripts->len; i++)
    if (!play_script (sw_workspace_refresh (workspace), filenames[i], scripts->pdata[i], builder))
      status = SW_EXIT_FOUND;

  if (builder != NULL)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));

  return status;
}

const SwCliCommand sw_play_command = {
  .name = "play",
  .usage = "PATH SCRIPT…",
  .summary = N_ ("Run play scripts; - is standard input"),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
