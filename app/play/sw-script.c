#include "config.h"

#include "play/sw-script.h"

#include "format/sw-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

static void
clear_line (gpointer data)
{
  sw_command_free (((SwScriptLine *) data)->command);
}

/* Notepad's "Unicode" is UTF-16, and its UTF-8 may begin with a mark. */
static GString *
decode (const char *text, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  GString *script = sw_encoding_follow_mark (bytes);

  return g_string_erase (script, 0, g_str_has_prefix (script->str, "\xef\xbb\xbf") ? 3 : 0);
}

static gboolean
add_line (GArray *script, const char *start, gsize length, guint number, GError **error)
{
  g_autofree char *text = g_strstrip (g_strndup (start, length));
  SwScriptLine line = { NULL, number };

  if (text[0] == '#')
    return TRUE;

  if (!g_utf8_validate_len (start, length, NULL))
    {
      g_set_error_literal (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                           _ ("This line is not UTF-8 text."));
      return FALSE;
    }
  if (text[0] == '\0')
    return TRUE;

  line.command = sw_command_parse (text, error);
  if (line.command != NULL)
    g_array_append_val (script, line);

  return line.command != NULL;
}

GArray *
sw_script_parse (const char *text, gsize length, guint *error_line, GError **error)
{
  g_autoptr (GArray) script = g_array_new (FALSE, FALSE, sizeof (SwScriptLine));
  g_autoptr (GString) source = NULL;
  gsize start = 0;

  *error_line = 1;
  if (length > SW_SCRIPT_MAX_SIZE)
    {
      g_set_error_literal (error, SW_SCRIPT_ERROR, SW_SCRIPT_ERROR_SYNTAX,
                           _ ("The script is larger than the limit of 32 MiB."));
      return NULL;
    }

  g_array_set_clear_func (script, clear_line);
  source = decode (text, length);

  for (gsize i = 0; i <= source->len; i++)
    {
      const char *here = source->str + i;

      if (i < source->len && here[0] != '\n' && (here[0] != '\r' || here[1] == '\n'))
        continue;
      if (!add_line (script, source->str + start, i - start, *error_line, error))
        return NULL;

      start = i + 1;
      ++*error_line;
    }

  return g_steal_pointer (&script);
}

const SwScriptLine *
sw_script_run (const GArray *script,
               SwPlay *play,
               SwScriptFunc watch,
               gpointer user_data,
               SwRefusal *why)
{
  g_autoptr (GArray) events = watch != NULL ? g_array_new (FALSE, FALSE, sizeof (SwEvent)) : NULL;

  for (guint i = 0; i < script->len; i++)
    {
      const SwScriptLine *line = &g_array_index (script, SwScriptLine, i);
      gboolean goes_on = sw_command_run (line->command, play, events, why);

      if (watch != NULL)
        {
          watch (line, play, events, why, user_data);
          g_array_set_size (events, 0);
        }
      if (!goes_on)
        return line;
    }

  return NULL;
}
