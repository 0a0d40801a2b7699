#include "config.h"

#include "cli/sw-cli-guard.h"

#include "cli/sw-player-options.h"

#include <glib/gi18n.h>

static gboolean is_forced;

void
sw_cli_add_guard_options (GOptionContext *context)
{
  static const GOptionEntry entries[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &is_forced,
      N_ ("Write even what hurts a player or undoes later changes") },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, sw_player_options, GETTEXT_PACKAGE);
}

gboolean
sw_cli_is_forced (void)
{
  return is_forced;
}

void
sw_cli_add_output_options (GOptionContext *context)
{
  static const GOptionEntry entries[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &is_forced,
      N_ ("Replace any file of that name outside the server") },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

SwOutput
sw_cli_get_output (SwOutputKind kind, const char *filename)
{
  return (SwOutput){ kind, filename, is_forced ? SW_REPLACE_ANY : SW_REPLACE_SAME_KIND };
}

SwGuard *
sw_cli_guard_new (SwWorkspace *workspace)
{
  g_autoptr (SwDatabase) database = sw_cli_fetch_database (sw_workspace_get_content (workspace));

  return sw_guard_new (workspace, database);
}

void
sw_cli_add_impact (JsonBuilder *builder, const SwImpact *impact)
{
  sw_cli_begin_array (builder, "affected");
  for (guint i = 0; i < impact->harms->len; i++)
    {
      const SwHarm *harm = &g_array_index (impact->harms, SwHarm, i);

      sw_cli_add_string (json_builder_begin_object (builder), "name", harm->name);
      sw_cli_add_string (builder, "uuid", harm->uuid);
      sw_cli_add_string (builder, "key", harm->key);
      sw_cli_add_string (builder, "code", sw_harm_kind_get_name (harm->kind));
      sw_cli_add_string (builder, "message", harm->message);
      json_builder_end_object (builder);
    }

  sw_cli_add_bool (json_builder_end_array (builder), "complete", impact->doubts->len == 0);
  sw_cli_begin_array (builder, "unread");
  for (guint i = 0; i < impact->doubts->len; i++)
    json_builder_add_string_value (builder, impact->doubts->pdata[i]);
  json_builder_end_array (builder);
}

char *
sw_cli_describe_harm (const SwHarm *harm)
{
  char *line =
      g_strdup_printf ("%s: %s: %s [%s]", harm->name, harm->key != NULL ? harm->key : harm->title,
                       harm->message, sw_harm_kind_get_name (harm->kind));

  for (char *p = line; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';

  return line;
}

void
sw_cli_tell_of_impact (const SwImpact *impact)
{
  for (guint i = 0; i < impact->harms->len; i++)
    {
      g_autofree char *line = sw_cli_describe_harm (&g_array_index (impact->harms, SwHarm, i));

      g_printerr ("%s\n", line);
    }
  for (guint i = 0; i < impact->doubts->len; i++)
    g_printerr ("%s\n", (const char *) impact->doubts->pdata[i]);
}

static void
tell_of_objection (const SwImpact *impact)
{
  guint n_players = sw_impact_count_players (impact->harms);

  sw_cli_tell_of_impact (impact);
  if (is_forced)
    return;

  if (n_players > 0)
    g_printerr (
        ngettext ("Nothing was written: this would hurt %u player. --force writes anyway.\n",
                  "Nothing was written: this would hurt %u players. --force writes anyway.\n",
                  n_players),
        n_players);
  else
    g_printerr ("%s\n", _ ("Nothing was written: this could hurt players whose saves were not "
                           "read. --force writes anyway."));
}

gboolean
sw_cli_impact_allows (const SwImpact *impact)
{
  if (!sw_guard_objects (impact))
    return TRUE;

  tell_of_objection (impact);

  return is_forced;
}

gboolean
sw_cli_guard_allows (const SwInvocation *invocation, SwWorkspace *workspace)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwGuard) guard = sw_cli_guard_new (workspace);
  g_autoptr (SwImpact) impact =
      sw_guard_ask (guard, sw_server_get_saved_snapshot (server), sw_server_get_snapshot (server));
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (sw_cli_impact_allows (impact))
    return TRUE;
  if (invocation->format != SW_FORMAT_JSON)
    return FALSE;

  sw_cli_add_bool (json_builder_begin_object (builder), "written", FALSE);
  sw_cli_add_impact (builder, impact);
  sw_cli_print_json (json_builder_end_object (builder));

  return FALSE;
}

SwExit
sw_cli_save_guarded (const SwInvocation *invocation, SwWorkspace *workspace, GError **error)
{
  if (!sw_cli_guard_allows (invocation, workspace))
    return SW_EXIT_FOUND;

  return sw_cli_save (sw_workspace_get_server (workspace), error) ? SW_EXIT_OK : SW_EXIT_FAILED;
}
