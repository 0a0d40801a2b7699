#include "config.h"

#include "cli/sw-cli.h"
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

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  const char *filename = invocation->arguments[0];
  const char *value = invocation->arguments[2];
  g_autoptr (SwDocument) document = sw_cli_load_json (filename, error);
  g_autofree char *folder = g_path_get_dirname (filename);
  g_autofree char *name = g_path_get_basename (filename);
  g_autoptr (SwLayout) layout = NULL;
  g_autoptr (SwSnapshot) snapshot = NULL;
  g_autoptr (SwServer) server = NULL;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GBytes) edited = NULL;

  if (document == NULL || !check_value (value, error))
    return SW_EXIT_FAILED;

  edited = sw_json_set (document->json, invocation->arguments[1], value, error);
  if (edited == NULL)
    {
      g_prefix_error (error, "%s: ", filename);
      return SW_EXIT_FAILED;
    }

  layout = sw_layout_new_for_folder (folder);
  snapshot = sw_snapshot_new_for_file (layout, name, document->bytes);
  server = sw_server_new (snapshot);
  change = sw_server_begin (server, _ ("Set Value"));
  if (!sw_change_write_file (change, name, edited, error))
    return SW_EXIT_FAILED;
  sw_server_commit (server, change);

  return sw_server_save (server, SW_SAVE_CAREFULLY, error) ? SW_EXIT_OK : SW_EXIT_FAILED;
}

const SwCliCommand sw_set_command = {
  .name = "set",
  .usage = "FILE POINTER VALUE",
  .summary = N_ ("Replace or add one value, and touch no other byte"),
  .min_arguments = 3,
  .max_arguments = 3,
  .run = run,
};
