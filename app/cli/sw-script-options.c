#include "config.h"

#include "cli/sw-script-options.h"

#include "platform/sw-disk.h"

GArray *
sw_cli_load_script (const char *filename, GError **error)
{
  g_autofree char *shown = g_filename_display_name (filename);
  g_autoptr (GBytes) text = sw_disk_read_stream (g_str_equal (filename, "-") ? NULL : filename,
                                                 SW_SCRIPT_MAX_SIZE, error);
  gsize size = text != NULL ? g_bytes_get_size (text) : 0;
  guint line = 0;
  GArray *script = text != NULL ? sw_script_parse (size > 0 ? g_bytes_get_data (text, NULL) : "",
                                                   size, &line, error)
                                : NULL;

  if (text == NULL)
    g_prefix_error (error, "%s: ", shown);
  else if (script == NULL)
    g_prefix_error (error, "%s:%u: ", shown, line);

  return script;
}

static void
warn_of (const SwProblem *problem)
{
  g_printerr ("%s:%u: %s\n", problem->file, MAX (problem->line, 1), problem->message);
}

static gboolean
is_in_assumptions (const SwContent *content, const SwProblem *problem)
{
  const SwKind *kind =
      problem->file != NULL ? sw_snapshot_find_kind (content->snapshot, problem->file) : NULL;

  return kind == SW_KIND (FIGHTS) || kind == SW_KIND (OLD_SPEED);
}

void
sw_cli_warn_of_assumptions (const SwContent *content)
{
  for (guint i = 0; i < content->zoo_rules->problems->len; i++)
    warn_of (content->zoo_rules->problems->pdata[i]);
  for (guint i = 0; i < content->problems->len; i++)
    if (is_in_assumptions (content, content->problems->pdata[i]))
      warn_of (content->problems->pdata[i]);
}
