#include "config.h"

#include "workspace/sw-game-report.h"

#include "files/sw-next-step.h"
#include "host/sw-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#define LOGGED_RELOADS (SW_RELOAD_STORY | SW_RELOAD_CONFIG | SW_RELOAD_WISHES)

/* Finding what an entry is about */

/* Returns: (transfer full) (nullable): the first group of @pattern in @text. */
static char *
dup_match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

/* The game writes "objectives[0].hint", and calls the top "quest", "saga" and the like. */
static const SwJsonNode *
find_node (const SwDocument *document, const char *message)
{
  g_autofree char *key = dup_match ("^unknown field '(.*)'(?: in .*)? \\(ignored\\)$", message);
  g_autofree char *place = dup_match ("(?:' in |path \\$)(\\S*)", message);
  g_auto (GStrv) steps = g_strsplit_set (place != NULL ? place : "", ".[]", -1);
  const SwJsonNode *node = sw_document_lookup (document, "");
  const SwJsonNode *last;

  for (guint i = 0; node != NULL && steps[i] != NULL; i++)
    {
      const SwJsonNode *next =
          sw_json_node_is (node, SW_JSON_ARRAY) && g_ascii_isdigit (*steps[i])
              ? sw_json_node_get_child (node, g_ascii_strtoull (steps[i], NULL, 10))
              : sw_json_node_get_member (node, steps[i]);

      node = next != NULL ? next : node;
    }

  last = sw_json_node_get_member (node, key != NULL ? key : "type");

  return key != NULL || (last != NULL && strstr (message, "(entry ignored)") != NULL) ? last : node;
}

/* The game leaves out a side quest's folders, and at times all of a config file's. Among files of
 * one name, the likeliest has the mistake, and has just changed. */
static const SwDocument *
find_document (const SwSnapshot *snapshot, const SwLoadEntry *entry, const GPtrArray *changes)
{
  const SwLayout *layout = sw_snapshot_get_layout (snapshot);
  const SwDocument *best = sw_snapshot_lookup_in (snapshot, layout->story, entry->file);
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, "", "");
  g_autofree char *name = g_path_get_basename (entry->file);
  g_autofree char *folder =
      g_strndup (entry->file, strlen (entry->file) - MIN (strlen (name), strlen (entry->file)));
  guint best_score = 0;

  if (best != NULL ||
      (best = sw_snapshot_lookup_in (snapshot, layout->config, entry->file)) != NULL)
    return best;

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      guint score;

      if (!g_str_equal (document->name, name) || strstr (document->path, folder) == NULL ||
          sw_snapshot_find_kind (snapshot, document->path)->reload == 0)
        continue;

      score = 1 + 2 * (document->json == NULL || find_node (document, entry->message) != NULL) +
              sw_file_changes_have (changes, document->path);
      if (score > best_score)
        best = document;
      best_score = MAX (score, best_score);
    }

  return best;
}

static SwProblem *
convert (const SwSnapshot *snapshot, const SwLoadEntry *entry, const GPtrArray *changes)
{
  const SwDocument *document = find_document (snapshot, entry, changes);
  const SwJsonNode *node = document != NULL ? find_node (document, entry->message) : NULL;
  g_autofree char *said = document != NULL ? g_strdup (entry->message)
                                           : g_strjoin (" - ", entry->file, entry->message, NULL);
  SwProblem *problem = sw_problem_new (SW_CODE_GAME_REPORT, document ? document->path : NULL,
                                       g_strdup_printf (_ ("The game reports: %s"), said));

  if (!entry->is_error)
    problem->severity = SW_SEVERITY_NOTE;
  else if (!g_str_has_suffix (entry->message, "(ignored)"))
    problem->severity = SW_SEVERITY_ERROR;

  if (node != NULL && node != sw_document_lookup (document, ""))
    {
      problem->pointer = sw_json_node_dup_pointer (node);
      sw_json_locate_node (document->json, node, &problem->line, &problem->column);
    }

  return problem;
}

/* A mistake in one field is found by a problem there, or by an error in what holds it. */
static gboolean
is_found_among (const GPtrArray *problems, const SwProblem *reported)
{
  for (guint i = 0; reported->file != NULL && i < problems->len; i++)
    {
      const SwProblem *own = problems->pdata[i];
      g_autofree char *inside = g_strconcat (own->pointer != NULL ? own->pointer : "", "/", NULL);

      if (own->code == SW_CODE_GAME_REPORT || g_strcmp0 (own->file, reported->file) != 0)
        continue;
      if (reported->pointer != NULL && g_strcmp0 (own->pointer, reported->pointer) == 0)
        return TRUE;
      if (own->severity == SW_SEVERITY_ERROR &&
          (reported->pointer == NULL || g_str_has_prefix (reported->pointer, inside)))
        return TRUE;
    }

  return FALSE;
}

/* Summing up */

typedef struct
{
  guint n_loaded;
  guint n_awaited;
  guint n_faulty; /* by our own checks: the game skips some files without a report */
  guint n_errors;
  guint n_elsewhere;
} Tally;

static void
count_files (Tally *tally, SwReload loaded, const SwContent *content, const GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      SwReload reload = sw_snapshot_find_kind (content->snapshot, change->path)->reload;
      guint n_problems;
      SwProblem *const *problems = sw_content_get_problems (content, change->path, &n_problems);

      tally->n_awaited += (reload & LOGGED_RELOADS & ~loaded) != 0;
      tally->n_loaded += (reload & loaded) != 0 && change->after != NULL;
      for (guint j = 0; j < n_problems; j++)
        tally->n_faulty += problems[j]->code == SW_CODE_FILE_NOT_LOADED ||
                           (problems[j]->severity == SW_SEVERITY_ERROR &&
                            problems[j]->code != SW_CODE_GAME_REPORT);
    }
}

static char *
dup_summary (const SwGameReport *self, const Tally *tally)
{
  GString *text = g_string_new (NULL);

  if (self->kind == SW_GAME_REPORT_NONE_YET)
    g_string_append (text, _ ("The game’s log does not show the reload yet."));
  else if (self->kind == SW_GAME_REPORT_PROBLEMS)
    g_string_printf (
        text,
        ngettext ("The game reports %u problem.", "The game reports %u problems.", tally->n_errors),
        tally->n_errors);
  else if (tally->n_loaded == 0 || tally->n_faulty > 0)
    g_string_append (text, _ ("The game has reloaded, and reports nothing about these changes."));
  else if (tally->n_loaded == 1)
    g_string_append (text, _ ("The game loaded the file."));
  else
    g_string_printf (
        text,
        ngettext ("The game loaded all %u file.", "The game loaded all %u files.", tally->n_loaded),
        tally->n_loaded);

  if (self->kind == SW_GAME_REPORT_CLEAN && tally->n_elsewhere > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("It reports %u problem in other files.",
                                      "It reports %u problems in other files.", tally->n_elsewhere),
                            tally->n_elsewhere);
  if (self->missed->len > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("Sagawright’s own checks missed %u problem.",
                                      "Sagawright’s own checks missed %u problems.",
                                      self->missed->len),
                            self->missed->len);

  return g_string_free (text, FALSE);
}

SwGameReport *
sw_game_report_new (const SwLoadReport *report, const SwContent *content, const GPtrArray *changes)
{
  SwGameReport *self = g_new0 (SwGameReport, 1);
  Tally tally = { 0 };

  self->problems = sw_problem_list_new ();
  self->missed = sw_problem_list_new ();
  count_files (&tally, report->loaded, content, changes);
  for (guint i = 0; i < report->entries->len; i++)
    {
      const SwLoadEntry *entry = &g_array_index (report->entries, SwLoadEntry, i);
      SwProblem *problem = convert (content->snapshot, entry, changes);

      g_ptr_array_add (self->problems, problem);
      if (!entry->is_error)
        continue;

      tally.n_errors++;
      tally.n_elsewhere += changes->len > 0 && problem->file != NULL &&
                           !sw_file_changes_have (changes, problem->file);
      if (!is_found_among (content->problems, problem) &&
          !is_found_among (content->silenced, problem))
        g_ptr_array_add (self->missed, sw_problem_ref (problem));
    }

  self->kind = tally.n_errors > tally.n_elsewhere           ? SW_GAME_REPORT_PROBLEMS
               : report->loaded == 0 || tally.n_awaited > 0 ? SW_GAME_REPORT_NONE_YET
                                                            : SW_GAME_REPORT_CLEAN;
  self->summary = dup_summary (self, &tally);

  return self;
}

void
sw_game_report_free (SwGameReport *self)
{
  g_free (self->summary);
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->missed);
  g_free (self);
}

/* Asking the game */

gboolean
sw_game_report_mark (SwLogMark *mark, const SwLayout *layout, SwHost *host, GError **error)
{
  if (host != NULL)
    sw_note_remove (layout->root, SW_NOTE_LOG_MARK);

  return sw_log_mark_set (mark, layout, host, error) &&
         (host == NULL ||
          sw_note_store (layout->root, SW_NOTE_LOG_MARK,
                         g_variant_new ("(tt)", mark->sizes[0], mark->sizes[1]), error));
}

gboolean
sw_game_report_recall_mark (SwLogMark *mark, const SwLayout *layout)
{
  g_autoptr (GVariant) note = sw_note_load (layout->root, SW_NOTE_LOG_MARK, "(tt)", NULL);

  if (note != NULL)
    g_variant_get (note, "(tt)", &mark->sizes[0], &mark->sizes[1]);

  return note != NULL;
}

gboolean
sw_game_report_reload (const SwLayout *layout,
                       SwHost *host,
                       const GPtrArray *changes,
                       GError **error)
{
  const char *const *commands = sw_next_step (layout, changes, SW_FILES_DEPLOYED).commands;
  g_autoptr (SwRcon) console =
      commands != NULL ? sw_console_open (layout, host, NULL, error) : NULL;

  for (guint i = 0; console != NULL && commands[i] != NULL; i++)
    {
      g_autofree char *reply = sw_rcon_run (console, commands[i], error);
      g_autofree char *shown = reply != NULL ? sw_wire_dup_shown (reply) : NULL;

      if (reply == NULL)
        return FALSE;

      /* It answers with bare keys where its language file is not loaded. */
      if (g_str_has_prefix (commands[i], "/dmzreload") &&
          g_regex_match_simple (
              "reload\\.error|error occurred|Unknown or incomplete|Unknown command", reply, 0, 0))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("The game could not reload, and says: %s"), shown);
          return FALSE;
        }
    }

  return commands == NULL || console != NULL;
}

SwGameReport *
sw_game_report_read (const SwLogMark *mark,
                     const SwContent *content,
                     SwHost *host,
                     const GPtrArray *changes,
                     GError **error)
{
  g_autoptr (SwLoadReport) report =
      sw_load_report_read (mark, sw_snapshot_get_layout (content->snapshot), host, error);

  return report != NULL ? sw_game_report_new (report, content, changes) : NULL;
}
