#include "config.h"

#include "cli/sw-cli.h"

#include "files/sw-carry-over.h"
#include "files/sw-level-name.h"
#include "files/sw-next-step.h"
#include "tycoon/pages/sw-tycoon-saving.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

static void
tell_of_copy (const SwLayout *layout, SwAccess access)
{
  g_autofree char *archive = g_filename_display_basename (layout->archive);
  g_autofree char *folder = g_filename_display_name (layout->root);
  g_autoptr (SwCarryOver) found = sw_carry_over_find (layout);
  g_autofree char *lack = found != NULL ? sw_carry_over_describe (found) : NULL;

  if (lack != NULL)
    g_printerr ("%s %s\n", lack,
                found->edits->len > 0 ? _ ("The command “carry-over” brings them here.") : "");
  if (access == SW_ACCESS_WRITE)
    g_printerr (_ ("“%s” itself never changes. Changes go to its working copy, from which the "
                   "command “export” packs them: %s\n"),
                archive, folder);
  else if (layout->copy->is_edited)
    g_printerr (_ ("This is “%s” with the changes that were saved in its working copy: %s\n"),
                archive, folder);
}

/* Else an empty answer would pass for a healthy one. */
static void
tell_of_missing_world (const SwLayout *layout)
{
  g_autoptr (SwProblem) problem = sw_level_name_check (layout);

  if (problem != NULL && problem->severity == SW_SEVERITY_ERROR)
    g_printerr ("%s\n", problem->message);
}

SwWorkspace *
sw_cli_open_for (const SwInvocation *invocation, SwAccess access, GError **error)
{
  static GSList *kept;
  SwOpenOptions options = invocation->open;
  SwWorkspace *workspace;
  const SwLayout *layout;

  options.access = access;
  workspace = sw_workspace_open (invocation->arguments[0], &options, NULL, error);
  layout = workspace != NULL ? sw_server_get_layout (sw_workspace_get_server (workspace)) : NULL;
  if (layout != NULL && layout->archive != NULL)
    tell_of_copy (layout, access);
  if (layout != NULL)
    tell_of_missing_world (layout);
  if (workspace != NULL)
    sw_cli_print_notices (sw_workspace_get_server (workspace));

  /* The process ends with its command, far sooner than a large story is freed piece by piece. */
  if (workspace != NULL)
    kept = g_slist_prepend (kept, sw_content_ref (sw_workspace_get_content (workspace)));

  return workspace;
}

SwWorkspace *
sw_cli_open (const SwInvocation *invocation, GError **error)
{
  return sw_cli_open_for (invocation, SW_ACCESS_READ, error);
}

void
sw_cli_print_notices (SwServer *server)
{
  GPtrArray *notices = sw_history_get_notices (sw_server_get_history (server));

  for (guint i = 0; i < notices->len; i++)
    g_printerr ("%s\n", (const char *) notices->pdata[i]);
  g_ptr_array_set_size (notices, 0);
}

void
sw_cli_warn_of_pages (SwServer *server)
{
  g_autofree char *warning = sw_tycoon_dup_snapshot_warning (sw_server_get_snapshot (server),
                                                             sw_server_get_saved_snapshot (server));

  if (warning != NULL)
    g_printerr ("%s\n", warning);
}

gboolean
sw_cli_save (SwServer *server, GError **error)
{
  const SwLayout *layout = sw_server_get_layout (server);
  g_autoptr (GPtrArray) changes = sw_server_dup_changes (server);
  const char *advice = sw_next_step (layout, changes, SW_FILES_IN_PLACE).advice;
  gboolean ok;

  sw_cli_warn_of_pages (server);
  ok = sw_server_save (server, error);
  sw_cli_print_notices (server);
  if (ok && advice != NULL && layout->archive == NULL)
    g_printerr ("%s\n", advice);

  return ok;
}

void
sw_cli_report_files (JsonBuilder *builder,
                     const char *key,
                     const SwLayout *layout,
                     const GPtrArray *paths,
                     SwFormat format)
{
  sw_cli_begin_array (builder, key);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *file = sw_layout_dup_display_path (layout, paths->pdata[i]);

      json_builder_add_string_value (builder, file);
      if (format == SW_FORMAT_TEXT)
        sw_cli_print_line ("%s", file);
    }
  json_builder_end_array (builder);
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

/* JSON has no word for what is infinite or unknown, but null. */
void
sw_cli_add_finite (JsonBuilder *builder, const char *key, double value)
{
  if (isfinite (value))
    sw_cli_add_double (builder, key, value);
  else
    sw_cli_add_string (builder, key, NULL);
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
