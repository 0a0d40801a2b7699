#include "config.h"

#include "cli/sw-cli-guard.h"
#include "format/sw-encoding.h"
#include "workspace/sw-conversion.h"
#include "workspace/sw-fixes.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>

static gboolean should_fix;
static char *encoding;

static void
add_place (JsonBuilder *builder, const char *key, guint number)
{
  if (number > 0)
    sw_cli_add_int (builder, key, number);
  else
    sw_cli_add_string (builder, key, NULL);
}

static char *
dup_file (const SwContent *content, const SwProblem *problem)
{
  return problem->file != NULL ? sw_layout_dup_display_path (
                                     sw_snapshot_get_layout (content->snapshot), problem->file)
                               : NULL;
}

static void
add_problem (JsonBuilder *builder, const SwContent *content, const SwProblem *problem)
{
  g_autofree char *file = dup_file (content, problem);

  json_builder_begin_object (builder);
  sw_cli_add_string (builder, "severity", sw_severity_get_name (problem->severity));
  sw_cli_add_string (builder, "code", sw_code_get_name (problem->code));
  sw_cli_add_string (builder, "file", file);
  add_place (builder, "line", problem->line);
  add_place (builder, "column", problem->column);
  sw_cli_add_string (builder, "pointer", problem->pointer);
  sw_cli_add_string (builder, "subject", problem->subject);
  sw_cli_add_string (builder, "message", problem->message);
  sw_cli_add_string (builder, "fix", problem->fix != NULL ? problem->fix->label : NULL);
  json_builder_end_object (builder);
}

static void
add_problems (JsonBuilder *builder,
              const char *key,
              const SwContent *content,
              const GPtrArray *problems)
{
  sw_cli_begin_array (builder, key);
  for (guint i = 0; i < problems->len; i++)
    add_problem (builder, content, g_ptr_array_index (problems, i));
  json_builder_end_array (builder);
}

static void
print_json (const SwContent *content, const GPtrArray *fixed)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  SwStoryCounts counts = sw_story_count (content->story);

  json_builder_begin_object (builder);
  sw_cli_add_string (builder, "game", content->rules->name);

  json_builder_begin_object (json_builder_set_member_name (builder, "counts"));
  sw_cli_add_int (builder, "sagas", counts.sagas);
  sw_cli_add_int (builder, "quests", counts.saga_quests);
  sw_cli_add_int (builder, "sidequests", counts.side_quests);
  sw_cli_add_int (builder, "pages", sw_tycoon_get_pages (content->zoo)->len);
  sw_cli_add_int (builder, "entries", sw_tycoon_get_entries (content->zoo)->len);
  json_builder_end_object (builder);

  add_problems (builder, "problems", content, content->problems);
  add_problems (builder, "silenced", content, content->silenced);
  add_problems (builder, "fixed", content, fixed);

  sw_cli_print_json (json_builder_end_object (builder));
}

static void
print_text (const SwContent *content)
{
  SwStoryCounts counts = sw_story_count (content->story);

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (content->problems, i);
      g_autofree char *file = dup_file (content, problem);

      sw_cli_print_line ("%s:%u:%u: %s: %s [%s]", file != NULL ? file : ".", MAX (problem->line, 1),
                         MAX (problem->column, 1), sw_severity_get_name (problem->severity),
                         problem->message, sw_code_get_name (problem->code));
    }

  if (sw_conversion_is_needed (content))
    g_printerr ("%s\n", _ ("--fix --encoding NAME converts files to UTF-8, once you name the "
                           "encoding that they are in."));
  if (sw_content_has_dragonminez (content))
    g_printerr (_ ("Rule set %s. Sagas: %u, saga quests: %u, side quests: %u. "),
                content->rules->name, counts.sagas, counts.saga_quests, counts.side_quests);
  if (sw_tycoon_get_pages (content->zoo)->len > 0)
    g_printerr (_ ("Typewriter pages: %u, entries: %u. "), sw_tycoon_get_pages (content->zoo)->len,
                sw_tycoon_get_entries (content->zoo)->len);
  g_printerr (_ ("Errors: %u, warnings: %u, notes: %u.\n"), content->n_problems[SW_SEVERITY_ERROR],
              content->n_problems[SW_SEVERITY_WARNING], content->n_problems[SW_SEVERITY_NOTE]);
}

static gboolean
convert (SwWorkspace *workspace, GPtrArray *fixed, GError **error)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Convert to UTF-8"));

  if (!should_fix)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("--encoding needs --fix."));
      return FALSE;
    }
  if (!sw_encoding_check_name (encoding, error) ||
      !sw_conversion_apply_all (change, sw_workspace_refresh (workspace), encoding, fixed, error))
    return FALSE;

  sw_server_commit (server, change);

  return TRUE;
}

static gboolean
fix_all (SwWorkspace *workspace, GPtrArray *fixed, GError **error)
{
  SwServer *server = sw_workspace_get_server (workspace);
  const SwContent *content = sw_workspace_refresh (workspace);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Fix All"));
  g_autoptr (SwGuard) guard = sw_cli_is_forced () ? NULL : sw_cli_guard_new (workspace);
  g_autoptr (GPtrArray) spared = sw_problem_list_new ();

  sw_fixes_apply_all (change, content, NULL, guard, fixed, spared);
  sw_server_commit (server, change);
  if (!sw_cli_save (server, error))
    return FALSE;

  for (guint i = 0; i < fixed->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (fixed, i);
      g_autofree char *file = dup_file (content, problem);

      g_printerr (_ ("Fixed %s:%u: %s\n"), file, MAX (problem->line, 1), problem->fix->label);
    }

  for (guint i = 0; i < spared->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (spared, i);
      g_autofree char *file = dup_file (content, problem);

      g_printerr (_ ("Left out %s:%u, since it could hurt a player (--force makes it): %s\n"), file,
                  MAX (problem->line, 1), problem->fix->label);
    }

  return TRUE;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace =
      sw_cli_open_for (invocation, should_fix ? SW_ACCESS_WRITE : SW_ACCESS_READ, error);
  g_autoptr (GPtrArray) fixed = sw_problem_list_new ();
  const SwContent *content;

  if (workspace == NULL || (encoding != NULL && !convert (workspace, fixed, error)))
    return SW_EXIT_FAILED;
  if (fixed->len > 0 && !sw_cli_guard_allows (invocation, workspace))
    return SW_EXIT_FOUND;
  if (should_fix && !fix_all (workspace, fixed, error))
    return SW_EXIT_FAILED;

  content = sw_workspace_verify (workspace);
  if (invocation->format == SW_FORMAT_JSON)
    print_json (content, fixed);
  else
    print_text (content);

  return content->n_problems[SW_SEVERITY_ERROR] > 0 ? SW_EXIT_FOUND : SW_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "fix", 0, 0, G_OPTION_ARG_NONE, &should_fix,
    N_ ("First make and save every fix that is certain") },
  { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
    N_ ("With --fix, convert files that are not UTF-8 from this encoding"), N_ ("NAME") },
  { NULL },
};

const SwCliCommand sw_check_command = {
  .name = "check",
  .usage = "PATH",
  .summary = N_ ("List every problem, and what the game will do about it"),
  .min_arguments = 1,
  .max_arguments = 1,
  .is_guarded = TRUE,
  .options = options,
  .run = run,
};
