#include "config.h"

#include "cli/sw-cli-guard.h"
#include "files/sw-save.h"
#include "format/sw-json-edit.h"

#include <glib/gi18n.h>

/* The game's leniency would take a mistyped number for a text. */
static gboolean
check_value (const char *value, GError **error)
{
  g_autoptr (SwJson) json = sw_json_parse_text (value, NULL);

  if (json != NULL && sw_json_is_strict (json))
    return TRUE;

  g_set_error (error, SW_JSON_ERROR, SW_JSON_ERROR_SYNTAX,
               _ ("%s is not a JSON value. A text needs its own quotes, as in '\"Old Well\"'."),
               value);

  return FALSE;
}

/* Returns: (transfer full): the folders to open as the servers that load @filename. An instance's
 *   settings serve all its worlds, and a file outside the games' folders serves none. */
static GStrv
list_servers (const char *filename)
{
  g_autoptr (GStrvBuilder) servers = g_strv_builder_new ();
  g_autofree char *folder = g_path_get_dirname (filename);

  while (*g_path_skip_root (folder) != '\0')
    {
      g_autofree char *current = folder;
      g_autofree char *name = g_path_get_basename (current);
      g_autoptr (GError) error = NULL;
      g_autoptr (SwLayout) layout =
          g_str_equal (name, "dragonminez") || g_str_equal (name, "Typewriter")
              ? sw_layout_discover (current, &error)
              : NULL;

      folder = g_path_get_dirname (current);
      if (g_error_matches (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_MANY_WORLDS))
        {
          g_autofree char *instance = g_path_get_dirname (folder);

          return sw_layout_list_worlds (instance);
        }
      if (layout != NULL)
        {
          g_strv_builder_add (servers, current);
          break;
        }
    }

  return g_strv_builder_end (servers);
}

/* Makes the edit in a workspace that is never saved. */
static gboolean
is_allowed_in (const SwInvocation *invocation,
               const char *folder,
               const char *filename,
               GBytes *edited)
{
  g_autoptr (SwWorkspace) workspace = sw_workspace_open (folder, &invocation->open, NULL, NULL);
  SwServer *server = workspace != NULL ? sw_workspace_get_server (workspace) : NULL;
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  g_autoptr (GFile) root = NULL;
  g_autoptr (SwChange) change = NULL;
  g_autofree char *path = NULL;

  if (server == NULL)
    return TRUE;

  root = g_file_new_for_path (sw_server_get_layout (server)->root);
  path = g_file_get_relative_path (root, file);
  change = sw_server_begin (server, "");
  if (path != NULL && sw_change_write_file (change, path, edited, NULL))
    sw_server_commit (server, change);

  return sw_cli_guard_allows (invocation, workspace);
}

static gboolean
is_allowed (const SwInvocation *invocation, GBytes *edited)
{
  g_autofree char *filename = g_canonicalize_filename (invocation->arguments[0], NULL);
  g_auto (GStrv) servers = list_servers (filename);

  for (guint i = 0; servers[i] != NULL; i++)
    if (!is_allowed_in (invocation, servers[i], filename, edited))
      return FALSE;

  return TRUE;
}

static SwExit
set_value (const SwInvocation *invocation, SwServer *server, const char *path, GError **error)
{
  const char *const *arguments = invocation->arguments;
  g_autoptr (SwDocument) document = sw_cli_load_json (arguments[0], error);
  g_autoptr (GHashTable) found = sw_document_table_new ();
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GBytes) edited = NULL;

  if (document == NULL || !check_value (arguments[2], error))
    return SW_EXIT_FAILED;

  edited = sw_json_set (document->json, arguments[1], arguments[2], error);
  if (edited == NULL)
    {
      g_prefix_error (error, "%s: ", arguments[0]);
      return SW_EXIT_FAILED;
    }
  if (!is_allowed (invocation, edited))
    return SW_EXIT_FOUND;

  g_hash_table_insert (found, g_strdup (path), sw_document_new (path, document->bytes));
  sw_server_absorb (server, found);
  change = sw_server_begin (server, _ ("Set Value"));
  if (!sw_change_write_file (change, path, edited, error))
    return SW_EXIT_FAILED;
  sw_server_commit (server, change);
  sw_cli_warn_of_pages (server);

  return sw_server_save (server, error) ? SW_EXIT_OK : SW_EXIT_FAILED;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (SwLayout) layout = sw_layout_new_for_file (invocation->arguments[0], &path);
  g_autoptr (SwSnapshot) snapshot = sw_snapshot_new_empty (layout);
  g_autoptr (SwServer) server = sw_server_new (snapshot);
  SwExit status = sw_save_recover (layout, sw_server_get_history (server), NULL, error)
                      ? set_value (invocation, server, path, error)
                      : SW_EXIT_FAILED;

  sw_cli_print_notices (server);

  return status;
}

const SwCliCommand sw_set_command = {
  .name = "set",
  .usage = "FILE POINTER VALUE",
  .summary = N_ ("Replace or add one value, and touch no other byte"),
  .min_arguments = 3,
  .max_arguments = 3,
  .is_guarded = TRUE,
  .run = run,
};
