/* pull, deploy and console. Paths are printed from the server's root, as the host has them. */

#include "config.h"

#include "cli/sw-cli-guard.h"
#include "cli/sw-host-options.h"
#include "host/sw-trust.h"
#include "workspace/sw-deploy.h"
#include "workspace/sw-game-report.h"

#include <glib/gi18n.h>
#include <string.h>

static struct
{
  gboolean is_preview;
  gboolean is_back;
  gboolean are_offline;
  gboolean only_reports;
  gboolean allows_clear;
  char *console;
} options;

static void
add_path (JsonBuilder *builder, SwFormat format, const char *verb, const char *path)
{
  g_autofree char *shown = g_utf8_make_valid (path, -1);

  json_builder_add_string_value (builder, shown);
  if (format == SW_FORMAT_TEXT)
    sw_cli_print_line ("%s %s", verb, shown);
}

static void
tell_of_pull (const SwPull *pull)
{
  for (guint i = 0; i < pull->notices->len; i++)
    g_printerr ("%s\n", (const char *) pull->notices->pdata[i]);
}

static void
tell_of_conflicts (void)
{
  g_printerr ("%s\n", _ ("The host has changed the same things as you. Settle that in the window, "
                         "or with “--keep mine” or “--keep theirs”."));
}

static SwExit
finish (JsonBuilder *builder, SwFormat format, SwExit status)
{
  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (builder));

  return status;
}

/* pull */

static SwExit
run_pull (const SwInvocation *invocation, GError **error)
{
  const char *first = invocation->arguments[0];
  const char *folder = invocation->arguments[1];
  const char *address = folder != NULL ? first : NULL;
  g_autofree char *root = g_canonicalize_filename (folder != NULL ? folder : first, NULL);
  g_autoptr (GHashTable) winners = sw_cli_dup_winners (error);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (SwLogin) login = NULL;
  g_autoptr (SwHost) host = NULL;
  g_autoptr (SwPull) pull = NULL;

  if (winners != NULL && folder == NULL && strstr (first, "://") != NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: sagawright-cli %s %s"),
                 "pull", "URL FOLDER");
  else if (winners != NULL)
    login = address != NULL ? sw_login_parse (address, error) : sw_cli_load_login (root, error);

  if (login == NULL || (host = sw_cli_connect (login, error)) == NULL ||
      (address != NULL && !sw_host_find_server (host, error)) ||
      !sw_pull_claim_folder (login, root, error) ||
      (pull = sw_pull (host, root, &(SwPullOptions){ SW_USE_ASSET, winners }, error)) == NULL)
    return SW_EXIT_FAILED;

  sw_cli_begin_array (builder, "files");
  for (guint i = 0; i < pull->files->len; i++)
    add_path (builder, invocation->format, C_ ("file", "pulled"), pull->files->pdata[i]);
  sw_cli_begin_array (json_builder_end_array (builder), "conflicts");
  for (guint i = 0; i < pull->conflicts->len; i++)
    add_path (builder, invocation->format, C_ ("file", "conflict"),
              ((const SwFileChange *) pull->conflicts->pdata[i])->path);
  json_builder_end_array (builder);

  tell_of_pull (pull);
  if (pull->conflicts->len > 0)
    tell_of_conflicts ();
  else if (pull->files->len == 0)
    g_printerr ("%s\n", _ ("Nothing has changed at the host."));

  return finish (builder, invocation->format,
                 pull->conflicts->len > 0 ? SW_EXIT_FOUND : SW_EXIT_OK);
}

/* The game's verdict */

/* @verdict: (nullable) */
static void
add_verdict (JsonBuilder *builder, SwFormat format, const SwGameReport *verdict)
{
  static const char *const kinds[] = { "not-reloaded", "clean", "problems" };

  json_builder_set_member_name (builder, "report");
  if (verdict == NULL)
    {
      json_builder_add_null_value (builder);
      return;
    }

  g_printerr ("%s\n", verdict->summary);
  sw_cli_add_string (json_builder_begin_object (builder), "verdict", kinds[verdict->kind]);
  sw_cli_begin_array (builder, "problems");
  for (guint i = 0; i < verdict->problems->len; i++)
    {
      const SwProblem *problem = verdict->problems->pdata[i];
      g_autofree char *file = problem->file != NULL ? sw_wire_dup_shown (problem->file) : NULL;

      sw_cli_add_string (json_builder_begin_object (builder), "file", file);
      sw_cli_add_string (builder, "pointer", problem->pointer);
      sw_cli_add_string (builder, "message", problem->message);
      sw_cli_add_bool (builder, "missed", g_ptr_array_find (verdict->missed, problem, NULL));
      json_builder_end_object (builder);
      if (format == SW_FORMAT_TEXT && file != NULL)
        g_printerr ("%s:%u: ", file, MAX (problem->line, 1));
      if (format == SW_FORMAT_TEXT)
        g_printerr ("%s\n", problem->message);
    }
  json_builder_end_object (json_builder_end_array (builder));
}

/* The files are there, so what goes wrong from here on is told, and fails nothing. */
static SwGameReport *
reload (const SwDeploy *deploy, SwHost *host)
{
  SwNextStep step = sw_deploy_get_next_step (deploy);
  const SwLayout *layout = deploy->pull->layout;
  g_autoptr (GError) error = NULL;
  SwGameReport *verdict = NULL;
  gboolean is_reloaded = FALSE;
  SwLogMark mark;

  if (step.advice == NULL)
    return NULL;

  if (sw_game_report_mark (&mark, layout, host, &error) && step.commands != NULL &&
      deploy->console_trouble == NULL)
    is_reloaded = sw_game_report_reload (layout, host, deploy->changes, &error);
  if (is_reloaded)
    verdict = sw_game_report_read (&mark, deploy->after, host, deploy->changes, &error);

  if (error != NULL)
    g_printerr ("%s\n", error->message);
  else if (step.commands != NULL && deploy->console_trouble != NULL &&
           !g_error_matches (deploy->console_trouble, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    g_printerr ("%s\n", deploy->console_trouble->message);
  if (!is_reloaded)
    g_printerr ("%s %s\n", step.advice, _ ("Then “deploy --report” tells what the game says."));

  return verdict;
}

static SwExit
report (SwWorkspace *workspace, SwHost *host, SwFormat format, GError **error)
{
  const SwContent *content = sw_workspace_get_content (workspace);
  const SwLayout *layout = sw_snapshot_get_layout (content->snapshot);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  SwSwapDirection direction;
  g_autoptr (GPtrArray) changes = sw_swap_load_last (layout->root, &direction, NULL);
  g_autoptr (SwGameReport) verdict = NULL;
  SwLogMark mark;

  if (sw_game_report_recall_mark (&mark, layout))
    verdict = sw_game_report_read (&mark, content, host, changes, error);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("No deploy is waiting for the game’s report."));
  if (verdict == NULL)
    return SW_EXIT_FAILED;

  add_verdict (builder, format, verdict);

  return finish (builder, format,
                 verdict->kind == SW_GAME_REPORT_CLEAN ? SW_EXIT_OK : SW_EXIT_FOUND);
}

/* deploy */

static void
add_changes (JsonBuilder *builder, SwFormat format, const GPtrArray *changes, gboolean deletes)
{
  sw_cli_begin_array (builder, deletes ? "delete" : "files");
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];

      if ((change->after == NULL) == deletes)
        add_path (builder, format, deletes ? C_ ("file", "delete") : C_ ("file", "upload"),
                  change->path);
    }
  json_builder_end_array (builder);
}

static void
add_plan (JsonBuilder *builder, SwFormat format, const SwDeploy *deploy)
{
  SwNextStep step = sw_deploy_get_next_step (deploy);
  g_autofree char *commands = step.commands ? g_strjoinv ("\n", (GStrv) step.commands) : NULL;

  add_changes (builder, format, deploy->changes, FALSE);
  add_changes (builder, format, deploy->changes, TRUE);
  sw_cli_begin_array (builder, "conflicts");
  for (guint i = 0; i < deploy->conflicts->len; i++)
    add_path (builder, format, C_ ("file", "conflict"), deploy->conflicts->pdata[i]);
  sw_cli_begin_array (json_builder_end_array (builder), "withheld");
  for (guint i = 0; i < deploy->holds->len; i++)
    add_path (builder, format, C_ ("file", "hold back"),
              g_array_index (deploy->holds, SwHold, i).change.path);
  sw_cli_add_impact (json_builder_end_array (builder), deploy->review->impact);
  sw_cli_add_string (builder, "reload", commands);

  for (SwHoldReason reason = 0; reason <= SW_HOLD_UNCONFIRMED; reason++)
    if (sw_deploy_count_holds (deploy, reason) > 0)
      g_printerr ("%s %s\n", sw_hold_reason_describe (reason),
                  reason == SW_HOLD_UNCONFIRMED ? _ ("If they are, say so with --offline.") : "");
}

static gboolean
is_allowed (const SwDeploy *deploy)
{
  for (guint i = 0; i < deploy->review->new_problems->len; i++)
    {
      const SwProblem *problem = deploy->review->new_problems->pdata[i];
      g_autofree char *line =
          g_strjoin (": ", problem->file ? problem->file : "", problem->message, NULL);
      g_autofree char *shown = sw_wire_dup_shown (line);

      g_printerr ("%s\n", shown);
    }

  if (deploy->conflicts->len > 0 && deploy->direction == SW_SWAP_FORWARD)
    tell_of_conflicts ();
  else if (deploy->conflicts->len > 0)
    g_printerr ("%s\n",
                _ ("What that deploy changed has changed again at the host, so it cannot be "
                   "taken back. Edit those files and deploy them."));
  else if (deploy->changes->len == 0 && deploy->holds->len == 0)
    g_printerr ("%s\n", _ ("The host has all your changes."));

  return deploy->conflicts->len == 0 && sw_cli_impact_allows (deploy->review->impact);
}

static SwExit
deploy_changes (SwWorkspace *workspace, SwHost *host, SwFormat format, GError **error)
{
  g_autoptr (GHashTable) winners = sw_cli_dup_winners (error);
  g_autoptr (SwGuard) guard = sw_cli_guard_new (workspace);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (SwGameReport) verdict = NULL;
  g_autoptr (SwDeploy) deploy = NULL;
  gboolean may_send;
  gboolean sends;

  if (winners != NULL)
    deploy = sw_deploy_plan (host, guard, options.is_back ? SW_SWAP_BACK : SW_SWAP_FORWARD, winners,
                             error);
  if (deploy == NULL)
    return SW_EXIT_FAILED;

  tell_of_pull (deploy->pull);
  if (options.are_offline)
    sw_deploy_confirm_offline (deploy);
  may_send = is_allowed (deploy);
  sends = may_send && !options.is_preview && deploy->changes->len > 0;
  if (sends && !sw_deploy_send (deploy, host, error))
    return SW_EXIT_FAILED;

  add_plan (builder, format, deploy);
  sw_cli_add_bool (builder, "written", sends);
  verdict = sends ? reload (deploy, host) : NULL;
  add_verdict (builder, format, verdict);

  return finish (builder, format, may_send ? SW_EXIT_OK : SW_EXIT_FOUND);
}

static SwExit
run_deploy (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const SwLayout *layout =
      workspace != NULL ? sw_server_get_layout (sw_workspace_get_server (workspace)) : NULL;
  g_autoptr (SwLogin) login = layout != NULL ? sw_cli_load_login (layout->root, error) : NULL;
  g_autoptr (SwHost) host = login != NULL ? sw_cli_connect (login, error) : NULL;

  if (host == NULL || (options.allows_clear && !sw_console_agree (layout, host, error)))
    return SW_EXIT_FAILED;

  return (options.only_reports ? report : deploy_changes) (workspace, host, invocation->format,
                                                           error);
}

/* console */

static SwRcon *
open_named_console (const SwLayout *layout, GError **error)
{
  guint16 port = sw_console_find_port (layout);
  g_autoptr (GSocketConnectable) address =
      g_network_address_parse (options.console, port != 0 ? port : SW_CONSOLE_USUAL_PORT, error);
  const char *name = address ? g_network_address_get_hostname (G_NETWORK_ADDRESS (address)) : NULL;
  g_autoptr (SwLogin) login = sw_login_load (layout->root, NULL);

  if (address == NULL)
    return NULL;

  port = g_network_address_get_port (G_NETWORK_ADDRESS (address));
  if (options.allows_clear && !sw_trust_allow_console (name, port, error))
    return NULL;

  /* For a host's copy the variable holds the host's password, which must not go out in the clear.
   */
  return sw_console_open_at (
      layout, name, port,
      login == NULL && sw_console_find_port (layout) == 0 ? sw_cli_get_password () : NULL, error);
}

static SwExit
run_console (const SwInvocation *invocation, GError **error)
{
  const char *command = invocation->arguments[1];
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (GPtrArray) no_changes = sw_file_changes_new ();
  g_autoptr (SwWorkspace) workspace =
      sw_rcon_check_command (command, error) ? sw_cli_open (invocation, error) : NULL;
  const SwContent *content = workspace != NULL ? sw_workspace_get_content (workspace) : NULL;
  const SwLayout *layout = content != NULL ? sw_snapshot_get_layout (content->snapshot) : NULL;
  g_autoptr (SwLogin) login =
      layout != NULL && options.console == NULL ? sw_login_load (layout->root, error) : NULL;
  g_autoptr (SwHost) host = login != NULL ? sw_cli_connect (login, error) : NULL;
  g_autoptr (SwRcon) console = NULL;
  g_autoptr (SwGameReport) verdict = NULL;
  g_autofree char *reply = NULL;
  SwLogMark mark;

  if (layout == NULL || *error != NULL || !sw_log_mark_set (&mark, layout, host, error) ||
      (options.allows_clear && !sw_console_agree (layout, host, error)))
    return SW_EXIT_FAILED;

  console = options.console != NULL ? open_named_console (layout, error)
                                    : sw_console_open (layout, host, NULL, error);
  if (g_error_matches (*error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_CONSENT))
    g_printerr ("%s\n", _ ("--unencrypted agrees to that, for this host."));
  if (console == NULL || (reply = sw_rcon_run (console, command, error)) == NULL)
    return SW_EXIT_FAILED;

  sw_cli_add_string (builder, "reply", reply);
  if (invocation->format == SW_FORMAT_TEXT && *reply != '\0')
    g_print ("%s\n", reply);
  if (g_str_has_prefix (command + (*command == '/'), "dmzreload"))
    verdict = sw_game_report_read (&mark, content, host, no_changes, NULL);
  add_verdict (builder, invocation->format, verdict);

  return finish (builder, invocation->format, SW_EXIT_OK);
}

/* clang-format off */
#define CLEAR_OPTION                                                                               \
  { "unencrypted", 0, 0, G_OPTION_ARG_NONE, &options.allows_clear,                                 \
    N_ ("Agree that this console’s password crosses the network unencrypted") }
/* clang-format on */

static const GOptionEntry pull_entries[] = { SW_LOGIN_OPTIONS, SW_CONFLICT_OPTION, { NULL } };

static const GOptionEntry deploy_entries[] = {
  { "preview", 0, 0, G_OPTION_ARG_NONE, &options.is_preview,
    N_ ("Tell what would be sent, and send nothing") },
  { "back", 0, 0, G_OPTION_ARG_NONE, &options.is_back, N_ ("Take the last deploy back") },
  { "offline", 0, 0, G_OPTION_ARG_NONE, &options.are_offline,
    N_ ("The repaired players are offline, so send their repairs") },
  { "report", 0, 0, G_OPTION_ARG_NONE, &options.only_reports,
    N_ ("Only read what the game has said since the last deploy") },
  SW_LOGIN_OPTIONS,
  SW_CONFLICT_OPTION,
  CLEAR_OPTION,
  { NULL },
};

static const GOptionEntry console_entries[] = {
  { "rcon", 0, 0, G_OPTION_ARG_STRING, &options.console, N_ ("Where the console listens"),
    "HOST:PORT" },
  SW_LOGIN_OPTIONS,
  CLEAR_OPTION,
  { NULL },
};

const SwCliCommand sw_pull_command = {
  .name = "pull",
  .usage = "[URL] FOLDER",
  .summary = N_ ("Make or refresh a copy of the server at an SFTP host"),
  .min_arguments = 1,
  .max_arguments = 2,
  .options = pull_entries,
  .run = run_pull,
};

const SwCliCommand sw_deploy_command = {
  .name = "deploy",
  .usage = "FOLDER",
  .summary = N_ ("Put a copy’s changes on its host, and reload them"),
  .min_arguments = 1,
  .max_arguments = 1,
  .is_guarded = TRUE,
  .options = deploy_entries,
  .run = run_deploy,
};

const SwCliCommand sw_console_command = {
  .name = "console",
  .usage = "PATH COMMAND",
  .summary = N_ ("Send one command to the running game"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = console_entries,
  .run = run_console,
};
