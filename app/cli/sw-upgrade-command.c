#include "config.h"

#include "cli/sw-cli-guard.h"
#include "dmz/story/sw-upgrade.h"

#include <glib/gi18n.h>

static struct
{
  char *from;
  char *to;
  gboolean write;
  gboolean ignore_settings;
} options;

static const char *const action_names[SW_N_UPGRADE_ACTIONS] = {
  [SW_UPGRADE_MERGE] = "merge",           [SW_UPGRADE_RETIRE] = "retire",
  [SW_UPGRADE_CREATE] = "create",         [SW_UPGRADE_STAMP] = "stamp",
  [SW_UPGRADE_UNREADABLE] = "unreadable", [SW_UPGRADE_SWITCHED_OFF] = "switched-off",
  [SW_UPGRADE_CURRENT] = "current",
};

static void
add_file (JsonBuilder *builder, const SwLayout *layout, const SwUpgradeFile *file)
{
  g_autofree char *path = sw_layout_dup_display_path (layout, file->path);

  json_builder_begin_object (builder);
  sw_cli_add_string (builder, "file", path);
  sw_cli_add_string (builder, "action", action_names[file->action]);
  sw_cli_add_int (builder, "values", file->n_updates);

  sw_cli_begin_array (builder, "conflicts");
  for (guint i = 0; file->values != NULL && i < file->values->len; i++)
    {
      const SwMergeValue *value = file->values->pdata[i];

      if (value->kind == SW_MERGE_CONFLICT)
        json_builder_add_string_value (builder, value->pointer);
    }
  json_builder_end_object (json_builder_end_array (builder));
}

static void
print_json (const SwUpgrade *upgrade, const SwLayout *layout)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sw_cli_add_string (builder, "game", upgrade->rules->name);
  sw_cli_add_int (builder, "files", sw_upgrade_count_changed (upgrade));
  sw_cli_add_int (builder, "values", upgrade->n_updates);
  sw_cli_add_int (builder, "conflicts", upgrade->n_conflicts);
  sw_cli_add_bool (builder, "written", options.write);

  sw_cli_begin_array (builder, "details");
  for (guint i = 0; i < upgrade->files->len; i++)
    add_file (builder, layout, upgrade->files->pdata[i]);
  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_text (const SwUpgrade *upgrade)
{
  g_autofree char *report = sw_upgrade_dup_report (upgrade);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (report), "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    sw_cli_print_line ("%s", lines[i]);

  sw_cli_print_line (_ ("Rule set %s. Files changed: %u, values: %u, conflicts: %u. Only stamped: "
                        "%u, created: %u."),
                     upgrade->rules->name, sw_upgrade_count_changed (upgrade), upgrade->n_updates,
                     upgrade->n_conflicts, upgrade->n_files[SW_UPGRADE_STAMP],
                     upgrade->n_files[SW_UPGRADE_CREATE]);
}

static SwExit
write_upgrade (const SwInvocation *invocation,
               const SwUpgrade *upgrade,
               SwWorkspace *workspace,
               GError **error)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Upgrade Default Quests"));

  if (!sw_upgrade_apply (upgrade, change, error))
    return SW_EXIT_FAILED;

  sw_server_commit (server, change);

  return sw_cli_save_guarded (invocation, workspace, error);
}

static SwUpgrade *
plan (const SwInvocation *invocation, const SwContent *content, GError **error)
{
  g_autoptr (SwSnapshot) old = sw_upgrade_load_defaults (options.from, NULL, error);
  g_autoptr (SwSnapshot) fresh =
      old != NULL ? sw_upgrade_load_defaults (options.to, NULL, error) : NULL;

  if (fresh == NULL)
    return NULL;

  return sw_upgrade_new (content->snapshot, old, fresh,
                         invocation->open.rules != NULL
                             ? content->rules
                             : sw_upgrade_choose_rules (fresh, content->rules),
                         options.ignore_settings ? NULL : &content->settings->gameplay);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwUpgrade) upgrade = NULL;
  SwExit status;

  if (options.from == NULL || options.to == NULL)
    {
      g_set_error_literal (
          error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
          _ ("Name the old default files with --from and the new ones with --to."));
      return SW_EXIT_FAILED;
    }

  workspace = sw_cli_open_for (invocation, options.write ? SW_ACCESS_WRITE : SW_ACCESS_READ, error);
  upgrade = workspace != NULL ? plan (invocation, sw_workspace_refresh (workspace), error) : NULL;
  if (upgrade == NULL)
    return SW_EXIT_FAILED;

  status = options.write ? write_upgrade (invocation, upgrade, workspace, error) : SW_EXIT_OK;
  if (status != SW_EXIT_OK)
    return status;

  if (invocation->format == SW_FORMAT_JSON)
    print_json (upgrade, sw_server_get_layout (sw_workspace_get_server (workspace)));
  else
    print_text (upgrade);

  if (upgrade->n_files[SW_UPGRADE_SWITCHED_OFF] > 0)
    g_printerr ("%s\n", _ ("general-server.json keeps the game from touching some default files. "
                           "--ignore-settings upgrades those too."));
  if (!options.write)
    g_printerr ("%s\n", _ ("This was a preview. --write changes the files."));

  return SW_EXIT_OK;
}

const SwCliCommand sw_upgrade_command = {
  .name = "upgrade",
  .usage = "PATH --from OLD --to NEW",
  .summary = N_ ("Merge a new version’s default quests into the server’s"),
  .min_arguments = 1,
  .max_arguments = 1,
  .is_guarded = TRUE,
  .options =
      (const GOptionEntry[]){
          { "from", 0, 0, G_OPTION_ARG_FILENAME, &options.from,
            N_ ("A world with the old default files"), N_ ("OLD") },
          { "to", 0, 0, G_OPTION_ARG_FILENAME, &options.to,
            N_ ("A world with the new default files"), N_ ("NEW") },
          { "write", 0, 0, G_OPTION_ARG_NONE, &options.write,
            N_ ("Change the files rather than preview") },
          { "ignore-settings", 0, 0, G_OPTION_ARG_NONE, &options.ignore_settings,
            N_ ("Upgrade even what general-server.json tells the game to leave alone") },
          { NULL },
      },
  .run = run,
};
