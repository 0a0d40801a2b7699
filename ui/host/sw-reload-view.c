#include "config.h"

#include "host/sw-reload-view.h"

#include "files/sw-next-step.h"
#include "history/sw-findings.h"
#include "host/sw-contact.h"
#include "host/sw-run.h"
#include "players/sw-player-parts.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-game-report.h"
#include "workspace/sw-link.h"
#include "workspace/sw-summary.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 30

struct _SwReloadView
{
  GtkBox parent_instance;

  GtkWidget *spinner;
  GtkImage *icon;
  GtkLabel *status;
  GtkLabel *trouble;
  GtkWidget *by_hand;
  GtkBox *commands;
  GtkWidget *allow;
  GtkBox *problems;

  SwWorkspace *workspace;
  SwContent *content;
  GPtrArray *changes;
  SwLogMark mark;
  gboolean is_marked;
  SwContact *contact;
};

G_DEFINE_FINAL_TYPE (SwReloadView, sw_reload_view, GTK_TYPE_BOX)

typedef enum
{
  STEP_READ,
  STEP_READ_AGAIN, /* from the mark of the last deploy */
  STEP_RELOAD,
  STEP_AGREE_AND_RELOAD,
} Step;

typedef struct
{
  Step step;
  SwContent *content;
  GPtrArray *changes;
  SwLogMark mark;
  gboolean is_marked;
  gboolean is_reloaded;
  SwGameReport *verdict;
} Asking;

static void
free_asking (gpointer data)
{
  Asking *asking = data;

  sw_content_unref (asking->content);
  g_ptr_array_unref (asking->changes);
  g_clear_pointer (&asking->verdict, sw_game_report_free);
  g_free (asking);
}

static SwNextStep
get_next_step (const SwContent *content, const GPtrArray *changes)
{
  return sw_next_step (sw_snapshot_get_layout (content->snapshot), changes, SW_FILES_DEPLOYED);
}

static void
ask_game (SwHost *host, gpointer data, GError **error)
{
  Asking *self = data;
  const SwLayout *layout = sw_snapshot_get_layout (self->content->snapshot);
  gboolean reloads = self->step == STEP_RELOAD || self->step == STEP_AGREE_AND_RELOAD;

  self->is_marked =
      self->is_marked ||
      (self->step == STEP_READ_AGAIN && sw_game_report_recall_mark (&self->mark, layout)) ||
      sw_game_report_mark (&self->mark, layout, host, error);
  if (!self->is_marked ||
      (self->step == STEP_AGREE_AND_RELOAD && !sw_console_agree (layout, host, error)))
    return;

  if (reloads && get_next_step (self->content, self->changes).commands != NULL)
    self->is_reloaded = sw_game_report_reload (layout, host, self->changes, error);
  if (!reloads || self->is_reloaded)
    self->verdict = sw_game_report_read (&self->mark, self->content, host, self->changes, error);
}

static void
show_problem (GtkWidget *button, const SwProblem *problem)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (GTK_WINDOW (gtk_widget_get_root (button)));

  sw_ui_show_file (GTK_WIDGET (gtk_window_get_transient_for (dialog)), problem->file,
                   problem->pointer);
  gtk_window_close (dialog);
}

static void
drop_problem (gpointer problem, GClosure *closure)
{
  sw_problem_unref (problem);
}

static GtkWidget *
make_problem (gpointer owner, gconstpointer data)
{
  const SwReloadView *self = owner;
  SwProblem *problem = (SwProblem *) data;
  g_autofree char *title =
      problem->file != NULL ? sw_title_of_file (self->content, problem->file) : NULL;
  GtkBox *row = sw_finding_new (problem->severity, title, problem->message);
  GtkWidget *button;

  if (problem->file == NULL)
    return GTK_WIDGET (row);

  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show"), "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_data (button, "clicked", G_CALLBACK (show_problem), sw_problem_ref (problem),
                         drop_problem, 0);
  gtk_box_append (row, button);

  return GTK_WIDGET (row);
}

static void
show_verdict (SwReloadView *self, const SwGameReport *verdict)
{
  gtk_label_set_text (self->status, verdict->summary);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), verdict->kind != SW_GAME_REPORT_NONE_YET);
  sw_ui_show_severity (self->icon, SW_SEVERITY_ERROR);
  if (verdict->kind == SW_GAME_REPORT_CLEAN)
    g_object_set (self->icon, "icon-name", "sw-ok-symbolic", "css-classes",
                  (const char *[]){ "success", NULL }, NULL);

  sw_list_begin (self->problems, self);
  for (guint i = 0; i < MIN (verdict->problems->len, MAX_PROBLEMS); i++)
    {
      const SwProblem *problem = verdict->problems->pdata[i];

      sw_list_put (self->problems, problem->message, problem->file, make_problem, problem);
    }
  sw_list_end (self->problems);

  if (verdict->kind != SW_GAME_REPORT_NONE_YET)
    sw_workspace_add_report (self->workspace, self->content->snapshot, verdict->missed);
}

static void
on_answered (GtkWidget *widget, gpointer data, const GError *error)
{
  SwReloadView *self = SW_RELOAD_VIEW (widget);
  const Asking *asking = data;
  SwNextStep next = get_next_step (self->content, self->changes);
  gboolean is_settled = asking->verdict != NULL && asking->verdict->kind != SW_GAME_REPORT_NONE_YET;

  self->mark = asking->mark;
  self->is_marked = asking->is_marked;
  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_label_set_text (self->status, asking->is_reloaded ? _ ("The game has reloaded.")
                                    : next.commands != NULL
                                        ? _ ("Paste this into the server’s console:")
                                        : next.advice);
  if (asking->verdict != NULL)
    show_verdict (self, asking->verdict);

  /* Most hosts have no remote console, which is no trouble. */
  sw_ui_set_optional_text (
      self->trouble, error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED)
                         ? error->message
                         : NULL);
  gtk_widget_set_visible (self->by_hand, !is_settled);
  if (!sw_focus_is_within (GTK_WIDGET (self)))
    sw_focus_enter (self->by_hand);
  gtk_widget_set_visible (self->allow,
                          g_error_matches (error, SW_LOGIN_ERROR, SW_LOGIN_ERROR_CONSENT));
}

static void
start (SwReloadView *self, Step step)
{
  static const SwContactType type = { ask_game, on_answered, free_asking };
  const Asking asking = { step, sw_content_ref (self->content), g_ptr_array_ref (self->changes),
                          self->mark, self->is_marked };

  gtk_widget_set_visible (self->spinner, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), FALSE);
  gtk_label_set_text (self->status, _ ("Asking the game…"));
  sw_contact_start (&self->contact, GTK_WIDGET (self),
                    sw_link_get_login (sw_link_get (self->workspace)), &type,
                    g_memdup2 (&asking, sizeof asking));
}

static void
read_report (SwReloadView *self)
{
  start (self, STEP_READ);
}

static void
reload_agreed (SwReloadView *self)
{
  start (self, STEP_AGREE_AND_RELOAD);
}

static void
ask_consent (SwReloadView *self)
{
  sw_run_ask_consent (GTK_WIDGET (self), gtk_label_get_text (self->trouble),
                      G_CALLBACK (reload_agreed));
}

static void
sw_reload_view_dispose (GObject *object)
{
  SwReloadView *self = SW_RELOAD_VIEW (object);

  sw_contact_cancel (&self->contact);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_pointer (&self->changes, g_ptr_array_unref);

  G_OBJECT_CLASS (sw_reload_view_parent_class)->dispose (object);
}

static void
sw_reload_view_class_init (SwReloadViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_reload_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("host/sw-reload-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, spinner);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, icon);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, status);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, trouble);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, by_hand);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, commands);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, allow);
  gtk_widget_class_bind_template_child (widget_class, SwReloadView, problems);
  gtk_widget_class_bind_template_callback (widget_class, read_report);
  gtk_widget_class_bind_template_callback (widget_class, ask_consent);
}

static void
sw_reload_view_init (SwReloadView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
make_view (SwWorkspace *workspace, const SwContent *content, GPtrArray *changes, Step step)
{
  SwReloadView *self = g_object_new (SW_TYPE_RELOAD_VIEW, NULL);
  const char *const *commands = get_next_step (content, changes).commands;

  self->workspace = g_object_ref (workspace);
  self->content = sw_content_ref (content);
  self->changes = g_ptr_array_ref (changes);

  for (guint i = 0; commands != NULL && commands[i] != NULL; i++)
    gtk_box_append (self->commands, sw_command_box_new (NULL, commands[i]));
  start (self, step);

  return GTK_WIDGET (self);
}

GtkWidget *
sw_reload_view_new (SwWorkspace *workspace, const SwContent *content, GPtrArray *changes)
{
  return make_view (workspace, content, changes, STEP_RELOAD);
}

GtkWidget *
sw_reload_view_new_for_last (SwWorkspace *workspace, const SwContent *content, GPtrArray *changes)
{
  return make_view (workspace, content, changes, STEP_READ_AGAIN);
}

GtkWindow *
sw_reload_dialog_new (GtkWindow *parent, SwWorkspace *workspace, GPtrArray *changes)
{
  GtkWidget *view = sw_reload_view_new (workspace, sw_workspace_refresh (workspace), changes);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", _ ("The Game’s Report"), "transient-for", parent,
                    "modal", TRUE, "destroy-with-parent", TRUE, "default-width", 620,
                    "default-height", 360, "content", box, NULL);

  gtk_widget_add_css_class (view, "review");
  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "vexpand", TRUE, "child", view, NULL));
  sw_ui_add_page_shortcut (dialog, "Escape", "window.close");

  return GTK_WINDOW (dialog);
}
