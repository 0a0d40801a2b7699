#include "config.h"

#include "play/sw-scenario.h"

#include "core/sw-text.h"
#include "play/sw-script.h"

#include <glib/gi18n.h>
#include <string.h>

#define FOLDER "scenarios/"
#define SUFFIX ".play"
#define FORMAT_LINE "# Sagawright scenario, format 1\n"
#define NAME_PREFIX "# Name: "
#define MAX_SLUG_LENGTH 80

static void
free_result (gpointer data)
{
  SwScenarioResult *result = data;

  g_free (result->path);
  g_free (result->name);
  g_free (result->failure);
  g_free (result->command);
  g_free (result);
}

/* Dot files are left by editors and by macOS. */
gboolean
sw_scenario_is_path (const SwSnapshot *snapshot, const char *path)
{
  return sw_snapshot_find_kind (snapshot, path) == SW_KIND (SCENARIO) &&
         strrchr (path, '/')[1] != '.';
}

/* A script written by hand has no name but its file's. */
char *
sw_scenario_dup_name (const SwDocument *document)
{
  gsize length = 0;
  const char *text = document->bytes != NULL ? g_bytes_get_data (document->bytes, &length) : NULL;
  const char *found = length > 0 ? g_strstr_len (text, (gssize) length, "\n" NAME_PREFIX) : NULL;
  g_autofree char *name = NULL;

  if (found == NULL)
    name = g_strndup (document->name, strlen (document->name) - strlen (SUFFIX));
  else
    {
      found += strlen ("\n" NAME_PREFIX);
      name = g_strndup (found, length - (gsize) (found - text));
      name[strcspn (name, "\r\n")] = '\0';
    }

  return g_utf8_make_valid (name, -1);
}

static GArray *
parse (const SwDocument *document, guint *error_line, GError **error)
{
  gsize length;
  const char *text;

  if (document->bytes == NULL)
    {
      g_propagate_error (error, g_error_copy (document->error));
      return NULL;
    }

  text = g_bytes_get_data (document->bytes, &length);

  return sw_script_parse (text != NULL ? text : "", length, error_line, error);
}

static SwScenarioResult *
run_one (const SwDocument *document, const SwPlay *start)
{
  SwScenarioResult *result = g_new0 (SwScenarioResult, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) script = parse (document, &result->line, &error);
  g_autoptr (SwPlay) play = sw_play_copy (start);
  const SwScriptLine *refused;
  SwRefusal why;

  result->path = g_strdup (document->path);
  result->name = sw_scenario_dup_name (document);
  if (script == NULL)
    {
      result->failure = g_strdup (error->message);
      return result;
    }

  refused = sw_script_run (script, play, NULL, NULL, &why);
  result->line = refused != NULL ? refused->line : 0;
  if (refused != NULL)
    {
      result->failure = sw_refusal_describe (&why, play);
      result->command = g_strdup (sw_command_get_text (refused->command));
    }

  return result;
}

GPtrArray *
sw_scenario_run_all (const SwStory *story, const SwZooRules *zoo, GCancellable *cancellable)
{
  const SwSnapshot *snapshot = sw_story_get_sources (story)->snapshot;
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (snapshot, SW_KIND (SCENARIO));
  g_autoptr (SwPlay) start = sw_play_new_with_zoo (story, zoo, 0);
  GPtrArray *results = g_ptr_array_new_with_free_func (free_result);

  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const SwDocument *document = g_ptr_array_index (files, i);

      if (sw_scenario_is_path (snapshot, document->path))
        g_ptr_array_add (results, run_one (document, start));
    }

  return results;
}

guint
sw_scenario_count_failures (const GPtrArray *results)
{
  guint count = 0;

  for (guint i = 0; i < results->len; i++)
    count += ((const SwScenarioResult *) results->pdata[i])->failure != NULL;

  return count;
}

char *
sw_scenario_result_describe (const SwScenarioResult *result)
{
  if (result->failure == NULL)
    return NULL;

  return result->command != NULL
             ? g_strdup_printf (_ ("Fails at “%s”. %s"), result->command, result->failure)
             : g_strdup_printf (_ ("Line %u cannot be read. %s"), result->line, result->failure);
}

char *
sw_scenario_dup_path (const SwSnapshot *snapshot, const char *name)
{
  const char *own = sw_snapshot_get_layout (snapshot)->own;
  g_autofree char *slug = sw_text_to_slug (name);

  /* Different names may come to the same file name. */
  for (guint number = 1;; number++)
    {
      g_autofree char *counter = number > 1 ? g_strdup_printf ("_%u", number) : g_strdup ("");
      g_autofree char *path = g_strdup_printf ("%s" FOLDER "%.*s%s" SUFFIX, own, MAX_SLUG_LENGTH,
                                               slug[0] != '\0' ? slug : "scenario", counter);
      const SwDocument *there = sw_snapshot_lookup (snapshot, path);
      g_autofree char *its_name = there != NULL ? sw_scenario_dup_name (there) : NULL;

      if (there == NULL || g_str_equal (its_name, name))
        return g_steal_pointer (&path);
    }
}

char *
sw_scenario_dup_free_name (const SwSnapshot *snapshot, const char *name)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *numbered =
          number > 1 ? g_strdup_printf ("%s %u", name, number) : g_strdup (name);
      g_autofree char *path = sw_scenario_dup_path (snapshot, numbered);

      if (sw_snapshot_lookup (snapshot, path) == NULL)
        return g_steal_pointer (&numbered);
    }
}

gboolean
sw_scenario_write (SwChange *change, const char *name, const char *script, GError **error)
{
  g_autofree char *one_line = g_strstrip (g_strdelimit (g_strdup (name), "\r\n", ' '));
  g_autofree char *path = sw_scenario_dup_path (sw_change_get_base (change), one_line);
  char *text = g_strconcat (FORMAT_LINE NAME_PREFIX, one_line, "\n", script, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return sw_change_write_file (change, path, bytes, error);
}

char *
sw_scenario_dup_script (const SwDocument *document, GError **error)
{
  guint error_line = 0;
  g_autoptr (GArray) script = parse (document, &error_line, error);
  GString *text;

  if (script == NULL)
    {
      if (error_line > 0)
        g_prefix_error (error, _ ("Line %u: "), error_line);
      return NULL;
    }

  text = g_string_new (NULL);
  for (guint i = 0; i < script->len; i++)
    g_string_append_printf (text, "%s\n",
                            sw_command_get_text (g_array_index (script, SwScriptLine, i).command));

  return g_string_free (text, FALSE);
}
