#include "config.h"

#include "cli/sw-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

SwWorkspace *
sw_cli_open (const SwInvocation *invocation, GError **error)
{
  return sw_workspace_open (invocation->arguments[0], &invocation->open, NULL, error);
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
