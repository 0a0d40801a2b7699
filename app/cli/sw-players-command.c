#include "config.h"

#include "cli/sw-player-options.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>

static void
print_json (const SwContent *content, const SwRoster *roster)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_begin_array (json_builder_begin_object (builder), "players");
  for (guint i = 0; i < roster->n_rows; i++)
    {
      sw_cli_add_player (json_builder_begin_object (builder), content, roster->saves,
                         &roster->rows[i]);
      json_builder_end_object (builder);
    }

  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_csv (const SwContent *content, const SwRoster *roster)
{
  g_autoptr (GArray) rows = sw_roster_filter (roster, content->settings, &(SwRosterFilter){ 0 });
  g_autofree char *csv = sw_roster_dup_csv (roster, content->settings, rows);

  g_print ("%s", csv);
}

static void
print_row (const SwContent *content, const SwRosterRow *row)
{
  g_autofree char *tp = sw_text_from_amount (row->tp);
  int level = sw_roster_row_get_level (row, content->settings);
  g_autofree char *shown_level = level > 0 ? g_strdup_printf ("%d", level) : g_strdup ("?");

  if (row->race != NULL)
    sw_cli_print_line (_ ("%-18s %-11s %-14s level %-6s %12s TP  %s"),
                       sw_roster_row_get_label (row), row->race, row->class, shown_level, tp,
                       sw_store_get_name (row->store));
  else
    sw_cli_print_line ("%-18s %s", sw_roster_row_get_label (row),
                       row->damage != NULL ? row->damage : _ ("No character"));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  g_autoptr (SwSaves) saves = NULL;
  g_autoptr (SwRoster) roster = NULL;
  const SwContent *content;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  content = sw_workspace_refresh (workspace);
  saves = sw_cli_open_saves (content);
  roster = sw_roster_new (saves, NULL, NULL);
  if (invocation->format == SW_FORMAT_JSON)
    print_json (content, roster);
  else if (invocation->format == SW_FORMAT_CSV)
    print_csv (content, roster);
  else
    for (guint i = 0; i < roster->n_rows; i++)
      print_row (content, &roster->rows[i]);

  return SW_EXIT_OK;
}

const SwCliCommand sw_players_command = {
  .name = "players",
  .usage = "PATH",
  .summary = N_ ("List the players"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_csv = TRUE,
  .options = sw_player_options,
  .run = run,
};
