#include "config.h"

#include "cli/sw-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
tell_of_copy (const SwLayout *layout, SwAccess access)
{
  g_autofree char *archive = g_filename_display_basename (layout->archive);
  g_autofree char *folder = g_filename_display_name (layout->root);

  if (access == SW_ACCESS_WRITE)
    g_printerr (_ ("“%s” itself never changes. Changes go to its working copy, from which the "
                   "command “export” packs them: %s\n"),
                archive, folder);
  else if (layout->copy->is_edited)
    g_printerr (_ ("This is “%s” with the changes that were saved in its working copy: %s\n"),
                archive, folder);
}

SwWorkspace *
sw_cli_open_for (const SwInvocation *invocation, SwAccess access, GError **error)
{
  SwOpenOptions options = invocation->open;
  SwWorkspace *workspace;
  const SwLayout *layout;

  options.access = access;
  workspace = sw_workspace_open (invocation->arguments[0], &options, NULL, error);
  layout = workspace != NULL ? sw_server_get_layout (sw_workspace_get_server (workspace)) : NULL;
  if (layout != NULL && layout->archive != NULL)
    tell_of_copy (layout, access);

  return workspace;
}

SwWorkspace *
sw_cli_open (const SwInvocation *invocation, GError **error)
{
  return sw_cli_open_for (invocation, SW_ACCESS_READ, error);
}

SwDocument *
sw_cli_load_json (const char *filename, GError **error)
{
  g_autoptr (SwDocument) document = sw_document_load ("any.json", filename);
  g_autofree char *shown = g_filename_display_name (filename);
  guint line = 0;
  guint column = 0;

  if (document->error == NULL)
    return g_steal_pointer (&document);

  if (document->bytes == NULL)
    {
      g_set_error (error, document->error->domain, document->error->code, "%s: %s", shown,
                   document->error->message);
      return NULL;
    }

  sw_json_locate (document->bytes, document->error_offset, &line, &column);
  g_set_error (error, document->error->domain, document->error->code, "%s:%u:%u: %s", shown, line,
               column, document->error->message);

  return NULL;
}

void
sw_cli_add_string (JsonBuilder *builder, const char *key, const char *value)
{
  json_builder_set_member_name (builder, key);
  if (value != NULL)
    json_builder_add_string_value (builder, value);
  else
    json_builder_add_null_value (builder);
}

void
sw_cli_add_int (JsonBuilder *builder, const char *key, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, key), value);
}

void
sw_cli_add_double (JsonBuilder *builder, const char *key, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (builder, key), value);
}

void
sw_cli_add_bool (JsonBuilder *builder, const char *key, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, key), value);
}

void
sw_cli_begin_array (JsonBuilder *builder, const char *key)
{
  json_builder_begin_array (json_builder_set_member_name (builder, key));
}

void
sw_cli_print_json (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, TRUE);

  /* json-glib lets this one control character through, which is not JSON. */
  for (const char *p = text; *p != '\0'; p++)
    if (*p == '\x1F')
      fputs ("\\u001f", stdout);
    else
      putchar (*p);
  putchar ('\n');
}

void
sw_cli_print_line (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  for (char *p = line; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';

  puts (line);
}
