#include "widgets/sw-problem-pane.h"

#include "widgets/sw-fix-all.h"
#include "widgets/sw-problem-view.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-fixes.h"

#include <glib/gi18n.h>

#define LIST_HEIGHT 190

struct _SwProblemPane
{
  GtkBox parent_instance;

  GtkToggleButton *toggle;
  GtkImage *icon;
  GtkLabel *summary;
  GtkWidget *fix_all;
  GtkToggleButton *only_this_file;
  GtkToggleButton *silenced;
  SwProblemView *view;

  SwWorkspace *workspace;
  const char *page;
  SwFileFilter takes_file; /* may be NULL */
  char *path;
};

G_DEFINE_FINAL_TYPE (SwProblemPane, sw_problem_pane, GTK_TYPE_BOX)

static gboolean
owns_file (SwProblemPane *self, const SwContent *content, const char *path)
{
  return g_strcmp0 (sw_content_get_page (content, path), self->page) == 0 &&
         (self->takes_file == NULL || self->takes_file (content, path));
}

/* Returns: (transfer container) */
static GPtrArray *
filter (SwProblemPane *self, const GPtrArray *problems, gboolean only_this_file)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      SwProblem *problem = problems->pdata[i];

      if (problem->file != NULL && (only_this_file ? g_strcmp0 (problem->file, self->path) == 0
                                                   : owns_file (self, content, problem->file)))
        g_ptr_array_add (kept, problem);
    }

  return kept;
}

static void
append_count (GString *text, guint count, char *phrase)
{
  if (count > 0)
    g_string_append_printf (text, text->len > 0 ? " · %s" : "%s", phrase);
  g_free (phrase);
}

static void
update_summary (SwProblemPane *self, const GPtrArray *problems)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint counts[SW_N_SEVERITIES] = { 0 };
  SwSeverity worst = SW_SEVERITY_NOTE;
  guint n;

  for (guint i = 0; i < problems->len; i++)
    {
      SwSeverity severity = ((const SwProblem *) problems->pdata[i])->severity;

      counts[severity]++;
      worst = MAX (worst, severity);
    }

  n = counts[SW_SEVERITY_ERROR];
  append_count (text, n, g_strdup_printf (ngettext ("%u error", "%u errors", n), n));
  n = counts[SW_SEVERITY_WARNING];
  append_count (text, n, g_strdup_printf (ngettext ("%u warning", "%u warnings", n), n));
  n = counts[SW_SEVERITY_NOTE];
  append_count (text, n, g_strdup_printf (ngettext ("%u note", "%u notes", n), n));

  sw_ui_set_optional_text (self->summary, text->len > 0 ? text->str : _ ("No problems"));
  sw_ui_show_severity (self->icon, worst);
  sw_ui_set_css_class (GTK_WIDGET (self->icon), "success", problems->len == 0);
  if (problems->len == 0)
    {
      gtk_widget_remove_css_class (GTK_WIDGET (self->icon), "accent");
      gtk_image_set_from_icon_name (self->icon, "sw-ok-symbolic");
    }
}

/* Returns: (nullable): the one file that the pane is about just now. */
static const char *
get_scope (SwProblemPane *self)
{
  return gtk_toggle_button_get_active (self->toggle) &&
                 gtk_toggle_button_get_active (self->only_this_file)
             ? self->path
             : NULL;
}

/* Returns: (transfer container): the files that “Fix All” mends, which are never another page's. */
static GPtrArray *
list_fixable_files (SwProblemPane *self, const SwContent *content)
{
  GPtrArray *paths = g_ptr_array_new ();
  const char *scope = get_scope (self);
  const char *last = NULL;

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (content->problems, i);

      if (problem->file == NULL || problem->fix == NULL || g_strcmp0 (problem->file, last) == 0)
        continue;

      last = problem->file;
      if (scope != NULL ? g_str_equal (scope, last) : owns_file (self, content, last))
        g_ptr_array_add (paths, (gpointer) last);
    }

  return paths;
}

static void
fix_all (SwProblemPane *self)
{
  g_autoptr (GPtrArray) paths = list_fixable_files (self, sw_workspace_refresh (self->workspace));

  sw_fix_all (GTK_WIDGET (self), self->workspace, paths);
}

static void
update_fix_all (SwProblemPane *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  g_autoptr (GPtrArray) paths = list_fixable_files (self, content);
  g_autofree char *label = NULL;
  guint n_fixes = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      guint n_problems = 0;
      SwProblem *const *problems = sw_content_get_problems (content, paths->pdata[i], &n_problems);

      for (guint j = 0; j < n_problems; j++)
        n_fixes += problems[j]->fix != NULL && problems[j]->fix->trust == SW_FIX_CERTAIN;
    }

  label = g_strdup_printf (_ ("Fix All (%u)"), n_fixes);
  gtk_button_set_label (GTK_BUTTON (self->fix_all), label);
  gtk_widget_set_visible (self->fix_all, n_fixes > 0);
}

static void
update (SwProblemPane *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  gboolean is_open = gtk_toggle_button_get_active (self->toggle);
  gboolean only_this_file = get_scope (self) != NULL;
  g_autoptr (GPtrArray) problems = filter (self, content->problems, only_this_file);
  g_autoptr (GPtrArray) silenced = filter (self, content->silenced, only_this_file);
  gboolean shows_silenced = silenced->len > 0 && gtk_toggle_button_get_active (self->silenced);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u Silenced", "%u Silenced", silenced->len), silenced->len);

  update_summary (self, problems);
  update_fix_all (self);
  gtk_button_set_label (GTK_BUTTON (self->silenced), label);
  gtk_widget_set_visible (GTK_WIDGET (self->silenced), is_open && silenced->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->only_this_file), is_open);
  gtk_widget_set_visible (GTK_WIDGET (self->view), is_open);
  if (silenced->len == 0)
    gtk_toggle_button_set_active (self->silenced, FALSE);
  if (is_open)
    sw_problem_view_set_problems (self->view, shows_silenced ? silenced : problems,
                                  only_this_file ? _ ("Nothing is wrong with this file")
                                                 : _ ("Nothing is wrong"));
}

static void
sw_problem_pane_finalize (GObject *object)
{
  SwProblemPane *self = SW_PROBLEM_PANE (object);

  g_object_unref (self->workspace);
  g_free (self->path);

  G_OBJECT_CLASS (sw_problem_pane_parent_class)->finalize (object);
}

static void
sw_problem_pane_class_init (SwProblemPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_problem_pane_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-problem-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwProblemPane, toggle);
  gtk_widget_class_bind_template_child (widget_class, SwProblemPane, icon);
  gtk_widget_class_bind_template_child (widget_class, SwProblemPane, summary);
  gtk_widget_class_bind_template_child (widget_class, SwProblemPane, fix_all);
  gtk_widget_class_bind_template_child (widget_class, SwProblemPane, only_this_file);
  gtk_widget_class_bind_template_child (widget_class, SwProblemPane, silenced);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, fix_all);
}

static void
sw_problem_pane_init (SwProblemPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_problem_pane_new (SwWorkspace *workspace, const char *page)
{
  SwProblemPane *self = g_object_new (SW_TYPE_PROBLEM_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  self->page = page;
  self->view = SW_PROBLEM_VIEW (sw_problem_view_new (workspace));
  gtk_widget_set_size_request (GTK_WIDGET (self->view), -1, LIST_HEIGHT);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  update (self);

  return GTK_WIDGET (self);
}

void
sw_problem_pane_narrow (SwProblemPane *self, SwFileFilter takes_file)
{
  self->takes_file = takes_file;
}

void
sw_problem_pane_update (SwProblemPane *self, const char *path)
{
  g_return_if_fail (SW_IS_PROBLEM_PANE (self));

  g_free (self->path);
  self->path = g_strdup (path);
  update (self);
}

void
sw_problem_pane_toggle (SwProblemPane *self)
{
  g_return_if_fail (SW_IS_PROBLEM_PANE (self));

  gtk_toggle_button_set_active (self->toggle, !gtk_toggle_button_get_active (self->toggle));
  if (gtk_toggle_button_get_active (self->toggle))
    gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}
