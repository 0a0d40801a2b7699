#include "config.h"

#include "cli/sw-cli.h"
#include "format/sw-json-edit.h"
#include "server/sw-save.h"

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

static gboolean
set_value (SwServer *server, const char *path, const char *const *arguments, GError **error)
{
  g_autoptr (SwDocument) document = sw_cli_load_json (arguments[0], error);
  g_autoptr (GHashTable) found = sw_document_table_new ();
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GBytes) edited = NULL;

  if (document == NULL || !check_value (arguments[2], error))
    return FALSE;

  edited = sw_json_set (document->json, arguments[1], arguments[2], error);
  if (edited == NULL)
    {
      g_prefix_error (error, "%s: ", arguments[0]);
      return FALSE;
    }

  g_hash_table_insert (found, g_strdup (path), sw_document_new (path, document->bytes));
  sw_server_absorb (server, found);
  change = sw_server_begin (server, _ ("Set Value"));
  if (!sw_change_write_file (change, path, edited, error))
    return FALSE;
  sw_server_commit (server, change);
  sw_cli_warn_of_pages (server);

  return sw_server_save (server, error);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (SwLayout) layout = sw_layout_new_for_file (invocation->arguments[0], &path);
  g_autoptr (SwSnapshot) snapshot = sw_snapshot_new_empty (layout);
  g_autoptr (SwServer) server = sw_server_new (snapshot);
  gboolean ok = sw_save_recover (layout, sw_server_get_history (server), NULL, error) &&
                set_value (server, path, invocation->arguments, error);

  sw_cli_print_notices (server);

  return ok ? SW_EXIT_OK : SW_EXIT_FAILED;
}

const SwCliCommand sw_set_command = {
  .name = "set",
  .usage = "FILE POINTER VALUE",
  .summary = N_ ("Replace or add one value, and touch no other byte"),
  .min_arguments = 3,
  .max_arguments = 3,
  .run = run,
};
