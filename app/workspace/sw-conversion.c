#include "workspace/sw-conversion.h"

#include "dmz/config/sw-secrets.h"
#include "format/sw-encoding.h"
#include "format/sw-json-repair.h"

#include <string.h>

#define MAX_PREVIEW_LINES 40
#define MAX_PREVIEW_LENGTH 300
#define LEAD_LENGTH 40

static gboolean
needs_encoding (const SwProblem *problem)
{
  return problem->fix != NULL && problem->fix->kind == SW_FIX_CHOOSE_ENCODING;
}

gboolean
sw_conversion_is_needed (const SwContent *content)
{
  for (guint i = 0; i < content->problems->len; i++)
    if (needs_encoding (content->problems->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
sw_conversion_apply (SwChange *change, const char *path, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes =
      sw_encoding_convert (sw_change_get_document (change, path)->bytes, encoding, error);

  return bytes != NULL && sw_change_write_file (change, path, bytes, error);
}

/* Its fix has to tell what was done, and no longer ask. */
static SwProblem *
copy_as_converted (const SwProblem *problem)
{
  SwProblem *copy = sw_problem_new (problem->code, problem->file, g_strdup (problem->message));

  copy->line = problem->line;
  copy->column = problem->column;
  sw_problem_set_fix (copy, SW_FIX_CHOOSE_ENCODING, SW_FIX_GUESS,
                      sw_repairs_get_label (SW_REPAIR_ENCODING), NULL, NULL);

  return copy;
}

gboolean
sw_conversion_apply_all (SwChange *change,
                         const SwContent *content,
                         const char *encoding,
                         GPtrArray *fixed,
                         GError **error)
{
  const char *done = NULL;

  for (guint i = 0; i < content->problems->len; i++)
    {
      SwProblem *problem = content->problems->pdata[i];
      g_autofree char *file = NULL;

      if (!needs_encoding (problem) || g_strcmp0 (done, problem->file) == 0)
        continue;

      if (!sw_conversion_apply (change, problem->file, encoding, error))
        {
          file = sw_layout_dup_display_path (sw_snapshot_get_layout (content->snapshot),
                                             problem->file);
          g_prefix_error (error, "%s: ", file);
          return FALSE;
        }
      done = problem->file;
      g_ptr_array_add (fixed, copy_as_converted (problem));
    }

  return TRUE;
}

/* A page of Typewriter's is one long line, so it is shown from its first such letter on. */
static char *
dup_excerpt (const char *line)
{
  const char *letter = line;

  while (*letter != '\0' && (guchar) *letter < 0x80)
    letter++;
  line += MAX (0, letter - line - LEAD_LENGTH);

  return g_strstrip (
      g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_PREVIEW_LENGTH)));
}

char *
sw_conversion_dup_preview (const SwDocument *document, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = sw_encoding_convert (document->bytes, encoding, error);
  g_autofree char *text = bytes != NULL ? sw_secrets_dup_masked (document->path, bytes) : NULL;
  g_auto (GStrv) lines = NULL;
  GString *preview;

  if (bytes == NULL)
    return NULL;
  if (text == NULL)
    text = sw_encoding_dup_text (bytes);

  lines = g_strsplit (text, "\n", -1);
  preview = g_string_new (NULL);
  for (guint i = 0, n_shown = 0; lines[i] != NULL && n_shown < MAX_PREVIEW_LINES; i++)
    if (!g_str_is_ascii (lines[i]))
      {
        g_autofree char *excerpt = dup_excerpt (lines[i]);

        g_string_append_printf (preview, n_shown++ > 0 ? "\n%s" : "%s", excerpt);
      }
  if (preview->len == 0)
    g_string_append_len (preview, text, (gssize) MIN (strlen (text), MAX_PREVIEW_LENGTH));

  return g_string_free (preview, FALSE);
}
