#include "widgets/sw-problem-row.h"

#include "dmz/config/sw-world.h"
#include "widgets/sw-encoding-dialog.h"
#include "widgets/sw-text-column.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-fallout.h"
#include "workspace/sw-fixes.h"
#include "workspace/sw-problem-words.h"
#include "workspace/sw-silence.h"

#include <glib/gi18n.h>

/* A longer label of a fix goes in the tooltip alone. */
#define MAX_FIX_CHARS 22

struct _SwProblemRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *subject;
  GtkWidget *fix;
  GtkButton *silence;

  SwWorkspace *workspace;
  SwProblemRowStyle style;
  SwProblem *problem;
};

G_DEFINE_FINAL_TYPE (SwProblemRow, sw_problem_row, GTK_TYPE_BOX)

/* A fix points into the file as it was checked, so it is taken from content that is up to date. */
static SwProblem *
find_current (const SwContent *content, const SwProblem *shown)
{
  guint index;

  return g_ptr_array_find_with_equal_func (content->problems, shown,
                                           (GEqualFunc) sw_problems_look_alike, &index)
             ? content->problems->pdata[index]
             : NULL;
}

/* Where the NPC stands is the owner's next question. */
static void
show_placement (GtkWidget *window, SwServer *server, const char *npc)
{
  g_autofree char *path =
      sw_kind_dup_path (SW_KIND (PLACEMENTS), sw_server_get_layout (server), NULL);
  g_autofree char *pointer = sw_json_node_dup_pointer (
      sw_placements_find_npc (sw_server_get_document (server, path), npc));

  sw_ui_show_file (window, path, pointer);
}

/* The fix may well take the row away, so this has only the window. */
static void
apply_fix (GtkWidget *window, SwWorkspace *workspace, const SwProblem *problem)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), problem->fix->label);
  g_autoptr (GError) error = NULL;
  gboolean places = problem->fix->kind == SW_FIX_PLACE_NPC;

  sw_fixes_apply (change, problem, &error);
  if (sw_ui_commit (window, workspace, change, error,
                    places ? _ ("New NPCs stand by the world’s spawn, with borrowed looks")
                           : _ ("Fixed")) &&
      places)
    show_placement (window, sw_workspace_get_server (workspace), problem->fix->text);
}

static void
fix (SwProblemRow *self)
{
  g_autoptr (SwProblemRow) held = g_object_ref (self);
  g_autoptr (SwProblem) shown = sw_problem_ref (self->problem);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  const SwContent *content = sw_workspace_refresh (self->workspace);
  SwProblem *problem = find_current (content, shown);
  g_autoptr (GPtrArray) mended = g_ptr_array_new ();
  g_autoptr (SwProblem) fallout = NULL;

  if (problem == NULL)
    return;
  if (problem->fix->kind == SW_FIX_CHOOSE_ENCODING)
    {
      gtk_window_present (
          sw_encoding_dialog_new (GTK_WINDOW (window), self->workspace,
                                  sw_snapshot_lookup (content->snapshot, problem->file)));
      return;
    }

  g_ptr_array_add (mended, problem);
  fallout = sw_fallout_find (content, mended);
  if (fallout != NULL)
    sw_ui_alert (window, _ ("This Fix Would Cause Another Problem"), fallout->message);
  else
    apply_fix (window, self->workspace, problem);
}

static gboolean
is_silenced (SwProblemRow *self)
{
  return g_ptr_array_find_with_equal_func (sw_workspace_get_content (self->workspace)->silenced,
                                           self->problem, (GEqualFunc) sw_problems_look_alike,
                                           NULL);
}

static void
toggle_silence (SwProblemRow *self)
{
  gboolean silences = !is_silenced (self);
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace),
                       silences ? _ ("Silence Problem") : _ ("Report Problem Again"));
  g_autoptr (GError) error = NULL;

  sw_silence_set (change, self->problem, silences, &error);
  sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error,
                silences ? _ ("Problems of this kind are silenced in this file") : NULL);
}

static void
update_buttons (SwProblemRow *self)
{
  const SwFix *offer = self->problem->fix;
  gboolean silenced = is_silenced (self);

  gtk_widget_set_visible (self->fix, offer != NULL && !silenced);
  gtk_widget_set_tooltip_text (self->fix, offer != NULL ? offer->label : NULL);
  gtk_button_set_label (GTK_BUTTON (self->fix),
                        offer != NULL && g_utf8_strlen (offer->label, -1) <= MAX_FIX_CHARS
                            ? offer->label
                            : _ ("Fix"));

  gtk_widget_set_visible (GTK_WIDGET (self->silence),
                          self->style == SW_PROBLEM_ROW_LISTED && self->problem->file != NULL);
  gtk_button_set_icon_name (self->silence,
                            silenced ? "view-reveal-symbolic" : "view-conceal-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->silence),
                               silenced ? _ ("Report Again") : _ ("Silence in This File"));
}

static void
sw_problem_row_finalize (GObject *object)
{
  SwProblemRow *self = SW_PROBLEM_ROW (object);

  g_clear_pointer (&self->problem, sw_problem_unref);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (sw_problem_row_parent_class)->finalize (object);
}

static void
sw_problem_row_class_init (SwProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_problem_row_finalize;

  g_type_ensure (SW_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-problem-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SwProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, SwProblemRow, subject);
  gtk_widget_class_bind_template_child (widget_class, SwProblemRow, fix);
  gtk_widget_class_bind_template_child (widget_class, SwProblemRow, silence);
  gtk_widget_class_bind_template_callback (widget_class, fix);
  gtk_widget_class_bind_template_callback (widget_class, toggle_silence);
}

static void
sw_problem_row_init (SwProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_problem_row_new (SwWorkspace *workspace, SwProblemRowStyle style)
{
  SwProblemRow *self = g_object_new (SW_TYPE_PROBLEM_ROW, NULL);

  self->workspace = g_object_ref (workspace);
  self->style = style;

  return GTK_WIDGET (self);
}

static void
show_subject (SwProblemRow *self, const SwProblem *problem)
{
  gboolean has_subject = self->style == SW_PROBLEM_ROW_LISTED && problem->file != NULL;
  g_autofree char *subject =
      has_subject ? sw_problem_dup_subject (problem, sw_workspace_get_content (self->workspace))
                  : NULL;
  g_autofree char *name = has_subject ? g_filename_display_name (problem->file) : NULL;
  g_autofree char *spot = has_subject && problem->line > 0
                              ? g_strdup_printf (_ ("%s, line %u"), name, problem->line)
                              : g_strdup (name);

  sw_ui_set_optional_text (self->subject, subject);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->subject), spot);
}

void
sw_problem_row_set_problem (SwProblemRow *self, SwProblem *problem)
{
  sw_problem_row_set_problem_among (self, problem, "");
}

void
sw_problem_row_set_problem_among (SwProblemRow *self, SwProblem *problem, const char *ending)
{
  gboolean is_listed = self->style == SW_PROBLEM_ROW_LISTED;
  g_autofree char *message =
      g_strchomp (g_strndup (problem->message, strlen (problem->message) - strlen (ending)));

  sw_problem_ref (problem);
  g_clear_pointer (&self->problem, sw_problem_unref);
  self->problem = problem;

  for (SwSeverity each = 0; !is_listed && each < SW_N_SEVERITIES; each++)
    {
      g_autofree char *css_class = g_strconcat ("is-", sw_severity_get_name (each), NULL);

      sw_ui_set_css_class (GTK_WIDGET (self), css_class, each == problem->severity);
    }

  sw_ui_show_severity (self->icon, problem->severity);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->icon), sw_code_get_name (problem->code));
  sw_ui_set_optional_text (self->message, *message != '\0' ? message : NULL);
  show_subject (self, problem);
  update_buttons (self);
}

void
sw_problems_fix (GtkWidget *widget, SwWorkspace *workspace, const SwProblem *model)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  SwCode code = model->code;
  SwSeverity severity = model->severity;
  g_autoptr (SwContent) content = sw_content_ref (sw_workspace_refresh (workspace));
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Fix All"));
  g_autoptr (GPtrArray) group = g_ptr_array_new ();
  g_autoptr (GPtrArray) fixed = sw_problem_list_new ();
  g_autoptr (GPtrArray) alike = NULL;
  g_autoptr (SwProblem) fallout = NULL;
  g_autofree char *done = NULL;

  for (guint i = 0; i < content->problems->len; i++)
    {
      SwProblem *problem = content->problems->pdata[i];

      if (problem->code == code && problem->severity == severity)
        g_ptr_array_add (group, problem);
    }
  alike = sw_fixes_list_alike (group);
  fallout = alike->len > 0 ? sw_fallout_find (content, alike) : NULL;
  if (fallout != NULL)
    {
      sw_ui_alert (window, _ ("This Fix Would Cause Another Problem"), fallout->message);
      return;
    }

  sw_fixes_apply_each (change, (SwProblem *const *) alike->pdata, alike->len, fixed);
  done =
      g_strdup_printf (ngettext ("Fixed %u problem", "Fixed %u problems", fixed->len), fixed->len);
  sw_ui_commit (window, workspace, change, NULL, done);
}

char *
sw_problem_row_dup_key (const SwProblem *problem)
{
  return g_strjoin ("\n", problem->message, problem->file, problem->pointer, NULL);
}

static gboolean
fixes_are_equal (const SwFix *a, const SwFix *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  return a->kind == b->kind && g_strcmp0 (a->pointer, b->pointer) == 0 &&
         g_strcmp0 (a->text, b->text) == 0;
}

gboolean
sw_problems_look_alike (const SwProblem *a, const SwProblem *b)
{
  return a == b || (a->code == b->code && a->severity == b->severity &&
                    g_str_equal (a->message, b->message) && g_strcmp0 (a->file, b->file) == 0 &&
                    g_strcmp0 (a->pointer, b->pointer) == 0 && fixes_are_equal (a->fix, b->fix));
}

gboolean
sw_problem_lists_look_alike (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (!sw_problems_look_alike (a->pdata[i], b->pdata[i]))
      return FALSE;

  return a->len == b->len;
}
