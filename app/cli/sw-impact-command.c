#include "config.h"

#include "cli/sw-player-options.h"

#include "analysis/sw-impact.h"

#include <glib/gi18n.h>

static void
print_json (const GArray *harms, guint n_mendable)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_bool (json_builder_begin_object (builder), "safe_form", n_mendable > 0);
  sw_cli_begin_array (builder, "affected");
  for (guint i = 0; i < harms->len; i++)
    {
      const SwHarm *harm = &g_array_index (harms, SwHarm, i);

      sw_cli_add_string (json_builder_begin_object (builder), "name", harm->name);
      sw_cli_add_string (builder, "uuid", harm->uuid);
      sw_cli_add_string (builder, "key", harm->key);
      sw_cli_add_string (builder, "code", sw_harm_kind_get_name (harm->kind));
      sw_cli_add_string (builder, "message", harm->message);
      json_builder_end_object (builder);
    }

  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_text (const GArray *harms, guint n_mendable)
{
  for (guint i = 0; i < harms->len; i++)
    {
      const SwHarm *harm = &g_array_index (harms, SwHarm, i);

      sw_cli_print_line ("%s: %s: %s [%s]", harm->name, harm->key, harm->message,
                         sw_harm_kind_get_name (harm->kind));
    }

  if (harms->len == 0)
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
  g_autoptr (SwSaves) saves = NULL;
  g_autoptr (SwChange) trial = NULL;
  g_autoptr (GArray) harms = NULL;
  SwInvocation second = *invocation;
  const SwContent *before;
  const SwContent *after;

  if (live == NULL)
    return SW_EXIT_FAILED;

  /* The copy would run on the same game, though it may lack the files that tell which. */
  before = sw_workspace_refresh (live);
  second.arguments++;
  second.open.rules = before->rules;
  edited = sw_cli_open (&second, error);
  if (edited == NULL)
    return SW_EXIT_FAILED;

  after = sw_workspace_refresh (edited);
  saves = sw_cli_open_saves (before);
  harms = sw_impact_assess (before->story, after->story, saves);
  trial = sw_change_new (after->snapshot, "");
  (invocation->format == SW_FORMAT_JSON ? print_json : print_text) (
      harms, sw_impact_make_safe (harms, before->story, after->story, trial));

  return harms->len > 0 ? SW_EXIT_FOUND : SW_EXIT_OK;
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
