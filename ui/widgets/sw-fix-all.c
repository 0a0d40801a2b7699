#include "config.h"

#include "widgets/sw-fix-all.h"

#include "widgets/sw-ui.h"
#include "workspace/sw-fixes.h"
#include "workspace/sw-summary.h"

#include <glib/gi18n.h>

#define MAX_NAMED_FIXES 5

static char *
describe_spared (const SwContent *content, const GPtrArray *spared)
{
  GString *text = g_string_new (
      _ ("A fix that could hurt a player waits for you. Make it from its own problem, and saving "
         "will show whom it affects."));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (spared->len, MAX_NAMED_FIXES); i++)
    {
      const SwProblem *problem = spared->pdata[i];
      g_autofree char *title = sw_summary_dup_title (content, problem->file);

      g_string_append_printf (text, "\n%s: %s", title, problem->fix->label);
    }
  if (spared->len > MAX_NAMED_FIXES)
    g_string_append (text, "\n…");

  return g_string_free (text, FALSE);
}

void
sw_fix_all (GtkWidget *widget, SwWorkspace *workspace, const GPtrArray *paths)
{
  g_autoptr (SwContent) content = sw_content_ref (sw_workspace_refresh (workspace));
  g_autoptr (SwGuard) guard = sw_guard_new (workspace, NULL);
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Fix All"));
  g_autoptr (GPtrArray) spared = sw_problem_list_new ();
  g_autofree char *done = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;
  guint n_fixed = 0;

  for (guint i = 0; i < (paths != NULL ? paths->len : 1); i++)
    n_fixed += sw_fixes_apply_all (change, content, paths != NULL ? paths->pdata[i] : NULL, guard,
                                   NULL, spared);

  done = g_strdup_printf (ngettext ("Fixed %u problem", "Fixed %u problems", n_fixed), n_fixed);
  sw_ui_commit (widget, workspace, change, NULL, n_fixed > 0 ? done : NULL);
  if (n_fixed == 0 && spared->len == 0)
    sw_ui_toast (widget, "%s", _ ("Nothing was fixed, since that would cause other problems"));
  if (spared->len == 0)
    return;

  heading = g_strdup_printf (
      ngettext ("%u Fix Was Left Out", "%u Fixes Were Left Out", spared->len), spared->len);
  body = describe_spared (content, spared);
  sw_ui_alert (widget, heading, body);
}
