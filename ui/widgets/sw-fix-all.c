#include "config.h"

#include "widgets/sw-fix-all.h"

#include "widgets/sw-errand.h"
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
      g_autofree char *title = sw_title_of_file (content, problem->file);

      g_string_append_printf (text, "\n%s: %s", title, problem->fix->label);
    }
  if (spared->len > MAX_NAMED_FIXES)
    g_string_append (text, "\n…");

  return g_string_free (text, FALSE);
}

typedef struct
{
  SwWorkspace *workspace; /* which outlives the widgets; not for the worker */
  SwGuard *guard;
  GPtrArray *paths; /* NULL for all */
  SwChange *change;
  GPtrArray *spared;
  guint n_fixed;
} Fixing;

static void
free_fixing (gpointer data)
{
  Fixing *fixing = data;

  sw_guard_free (fixing->guard);
  g_clear_pointer (&fixing->paths, g_ptr_array_unref);
  sw_change_free (fixing->change);
  g_ptr_array_unref (fixing->spared);
  g_free (fixing);
}

static gpointer
fix (gpointer input, GCancellable *cancellable, GError **error)
{
  Fixing *fixing = input;
  const GPtrArray *paths = fixing->paths;

  for (guint i = 0; i < (paths != NULL ? paths->len : 1); i++)
    fixing->n_fixed += sw_fixes_apply_all (fixing->change, fixing->guard->assembler->newest,
                                           paths != NULL ? paths->pdata[i] : NULL, fixing->guard,
                                           NULL, fixing->spared);

  return fixing;
}

static void
on_fixed (GtkWidget *widget, gpointer result, const GError *error, gpointer data)
{
  const Fixing *fixing = result;
  const GPtrArray *spared = fixing->spared;
  guint n_fixed = fixing->n_fixed;
  g_autofree char *done = NULL;
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;

  /* The files were edited meanwhile. */
  if (sw_change_get_base (fixing->change) !=
      sw_server_get_snapshot (sw_workspace_get_server (fixing->workspace)))
    {
      sw_fix_all (widget, fixing->workspace, fixing->paths);
      return;
    }

  done = g_strdup_printf (ngettext ("Fixed %u problem", "Fixed %u problems", n_fixed), n_fixed);
  sw_ui_commit (widget, fixing->workspace, fixing->change, NULL, n_fixed > 0 ? done : NULL);
  if (n_fixed == 0 && spared->len == 0)
    sw_ui_toast (widget, "%s", _ ("Nothing was fixed, since that would cause other problems"));
  if (spared->len == 0)
    return;

  heading = g_strdup_printf (
      ngettext ("%u Fix Was Left Out", "%u Fixes Were Left Out", spared->len), spared->len);
  body = describe_spared (fixing->guard->assembler->newest, spared);
  sw_ui_alert (widget, heading, body);
}

void
sw_fix_all (GtkWidget *widget, SwWorkspace *workspace, const GPtrArray *paths)
{
  static const SwJobType type = { fix, free_fixing };
  SwErrand *errand = sw_errand_new (widget, on_fixed, NULL, NULL);
  Fixing *fixing = g_new0 (Fixing, 1);

  fixing->workspace = workspace;
  fixing->guard = sw_guard_new (workspace, NULL);
  fixing->change = sw_server_begin (sw_workspace_get_server (workspace), _ ("Fix All"));
  fixing->spared = sw_problem_list_new ();
  fixing->paths = paths != NULL ? g_ptr_array_new_with_free_func (g_free) : NULL;
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    g_ptr_array_add (fixing->paths, g_strdup (paths->pdata[i]));

  sw_job_start (&errand->job, &type, fixing, sw_errand_finish, errand);
}
