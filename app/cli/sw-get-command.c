#include "config.h"

#include "cli/sw-cli.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  const char *filename = invocation->arguments[0];
  const char *pointer = invocation->arguments[1];
  g_autoptr (SwDocument) document = sw_cli_load_json (filename, error);
  g_autofree char *value = NULL;

  if (document == NULL)
    return SW_EXIT_FAILED;

  value = sw_json_node_dup_strict (sw_document_lookup (document, pointer));
  if (value == NULL)
    {
      g_set_error (error, SW_JSON_ERROR, SW_JSON_ERROR_POINTER, _ ("%s has no value at “%s”."),
                   filename, pointer);
      return SW_EXIT_FAILED;
    }

  g_print ("%s\n", value);

  return SW_EXIT_OK;
}

const SwCliCommand sw_get_command = {
  .name = "get",
  .usage = "FILE POINTER",
  .summary = N_ ("Print one value of a JSON file"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run,
};
