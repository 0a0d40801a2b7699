#include "config.h"

#include "cli/sw-script-options.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

/* Stops just past the limit, which the parser then reports. */
static GString *
read_text (const char *filename, GError **error)
{
  gboolean is_input = g_str_equal (filename, "-");
  FILE *file = is_input ? stdin : g_fopen (filename, "rb");
  g_autoptr (GString) text = g_string_new (NULL);
  int code = errno;
  char block[8192];

  while (file != NULL && !feof (file) && !ferror (file) && text->len <= SW_SCRIPT_MAX_SIZE)
    {
      g_string_append_len (text, block, (gssize) fread (block, 1, sizeof block, file));
      code = ferror (file) ? errno : 0;
    }
  if (file != NULL && !is_input)
    fclose (file);

  if (code == 0)
    return g_steal_pointer (&text);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));

  return NULL;
}

GArray *
sw_cli_load_script (const char *filename, GError **error)
{
  g_autofree char *shown = g_filename_display_name (filename);
  g_autoptr (GString) text = read_text (filename, error);
  guint line = 0;
  GArray *script = text != NULL ? sw_script_parse (text->str, text->len, &line, error) : NULL;

  if (text == NULL)
    g_prefix_error (error, "%s: ", shown);
  else if (script == NULL)
    g_prefix_error (error, "%s:%u: ", shown, line);

  return script;
}

void
sw_cli_warn_of_assumptions (const SwContent *content)
{
  const GPtrArray *problems = content->zoo_rules->problems;

  for (guint i = 0; i < problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (problems, i);

      g_printerr ("%s:%u: %s\n", problem->file, MAX (problem->line, 1), problem->message);
    }
}
