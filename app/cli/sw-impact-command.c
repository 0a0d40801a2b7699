#include "config.h"

#include "cli/sw-player-options.h"

#include "cli/sw-cli-guard.h"

#include <glib/gi18n.h>

static void
print_json (const SwImpact *impact, guint n_mendable)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_bool (json_builder_begin_object (builder), "safe_form", n_mendable > 0);
  sw_cli_add_impact (builder, impact);
  sw_cli_print_json (json_builder_end_object (builder));
}

static void
print_text (const SwImpact *impact, guint n_mendable)
{
  for (guint i = 0; i < impact->harms->len; i++)
    {
      g_autofree char *line = sw_cli_describe_harm (&g_array_index (impact->harms, SwHarm, i));

      sw_cli_print_line ("%s", line);
    }

  if (impact->harms->len == 0 && impact->doubts->len == 0)
    sw_cli_print_line ("%s", _ ("Nobody is hurt."));
  if (n_mendable > 0)
    sw_cli_print_line ("%s", _ ("The safe way is to leave the old objectives and rewards in their "
                                "order, and to add new ones at the end."));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) live = sw_cli_open (invocation, error);
  g_autoptr (SwWorkspace) edited = NULL;
  g_autoptr (SwGuard) guard = NULL;
  g_autoptr (SwContent) after = NULL;
  g_autoptr (SwChange) trial = NULL;
  g_autoptr (SwImpact) impact = NULL;
  SwInvocation second = *invocation;
  const SwContent *before;

  if (live == NULL)
    return SW_EXIT_FAILED;

  /* The copy would run on the same game, though it may lack the files that tell which. */
  before = sw_workspace_refresh (live);
  second.arguments++;
  second.open.rules = before->rules;
  edited = sw_cli_open (&second, error);
  if (edited == NULL)
    return SW_EXIT_FAILED;

  guard = sw_cli_guard_new (live);
  after = sw_guard_assemble_copy (guard, sw_workspace_refresh (edited)->snapshot);
  impact = sw_guard_compare (guard, before, after, SW_READ_ALL);
  trial = sw_change_new (after->snapshot, "");
  (invocation->format == SW_FORMAT_JSON ? print_json : print_text) (
      impact, sw_impact_make_safe (impact->harms, before->story, after->story, trial));
  for (guint i = 0; i < impact->doubts->len; i++)
    g_printerr ("%s\n", (const char *) impact->doubts->pdata[i]);

  if (impact->harms->len > 0)
    return SW_EXIT_FOUND;
  if (impact->doubts->len == 0)
    return SW_EXIT_OK;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                       _ ("Not every player could be checked."));

  return SW_EXIT_FAILED;
}

const SwCliCommand sw_impact_command = {
  .name = "impact",
  .usage = "PATH EDITED",
  .summary = N_ ("Name the players whom an edited copy would hurt"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = sw_player_options,
  .run = run,
};
