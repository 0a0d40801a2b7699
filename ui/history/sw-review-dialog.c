#include "config.h"

#include "history/sw-review-dialog.h"

#include "files/sw-next-step.h"
#include "growth/sw-journey-changes.h"
#include "history/sw-change-list.h"
#include "players/sw-impact-list.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-review.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 20

struct _SwReviewDialog
{
  AdwWindow parent_instance;

  GtkWidget *verdict;
  GtkWidget *spinner;
  GtkLabel *verdict_label;
  GtkBox *findings;
  SwJourneyChanges *journey;
  SwChangeList *changes;
  GtkWidget *footer;
  GtkLabel *next_step;
  GtkWidget *save;
  GtkWidget *discard;
  GtkWidget *keep;

  SwWorkspace *workspace;
  SwReview *review;
  SwJob *reviewing;
  guint n_unconfirmed; /* undo steps that stand or fall with the answer */
};

G_DEFINE_FINAL_TYPE (SwReviewDialog, sw_review_dialog, ADW_TYPE_WINDOW)

static guint answered_signal;

typedef struct
{
  SwSeverity severity;
  const char *source;
  const char *text;
} Finding;

static GtkWidget *
make_finding (gpointer self, gconstpointer data)
{
  const Finding *finding = data;
  GtkBox *row = g_object_new (
      GTK_TYPE_BOX, "spacing", 10, "css-classes",
      (const char *[]){ "problem",
                        finding->severity == SW_SEVERITY_ERROR ? "is-error" : "is-warning", NULL },
      NULL);
  GtkBox *lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *icon = gtk_image_new ();

  gtk_widget_set_hexpand (GTK_WIDGET (lines), TRUE);
  sw_ui_show_severity (GTK_IMAGE (icon), finding->severity);
  if (finding->source != NULL)
    gtk_box_append (lines, sw_ui_label_new (finding->source, "heading"));
  gtk_box_append (lines, sw_ui_label_new (finding->text, NULL));
  gtk_box_append (row, icon);
  gtk_box_append (row, GTK_WIDGET (lines));

  return GTK_WIDGET (row);
}

/* @source: (nullable): what it is about */
static void
add_finding (SwReviewDialog *self, SwSeverity severity, const char *source, const char *text)
{
  g_autofree char *look = g_strjoin (" ", sw_severity_get_name (severity), source, NULL);

  sw_list_put (self->findings, text, look, make_finding, &(Finding){ severity, source, text });
}

static char *
dup_source (const SwContent *content, const SwProblem *problem)
{
  const SwTycoonEntry *entry =
      problem->file != NULL && problem->pointer != NULL
          ? sw_tycoon_find_entry_at (content->zoo, problem->file, problem->pointer)
          : NULL;

  if (entry != NULL)
    return sw_tycoon_entry_dup_title (entry);

  return problem->file != NULL ? sw_summary_dup_title (content, problem->file) : NULL;
}

static void
add_problems (SwReviewDialog *self, const GPtrArray *problems)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u New Problem", "%u New Problems", problems->len), problems->len);

  sw_list_put_label (self->findings, heading, "heading");
  for (guint i = 0; i < MIN (problems->len, MAX_PROBLEMS); i++)
    {
      const SwProblem *problem = problems->pdata[i];
      g_autofree char *title = dup_source (content, problem);

      add_finding (self, problem->severity, title, problem->message);
    }

  if (problems->len > MAX_PROBLEMS)
    sw_list_put_label (self->findings, _ ("The Overview lists the rest."), "dim-label");
}

static void
add_broken (SwReviewDialog *self, const GPtrArray *scenarios)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u scenario fails", "%u scenarios fail", scenarios->len), scenarios->len);

  sw_list_put_label (self->findings, heading, "heading");
  for (guint i = 0; i < MIN (scenarios->len, MAX_PROBLEMS); i++)
    {
      const SwScenarioResult *result = scenarios->pdata[i];
      g_autofree char *failure = sw_scenario_result_describe (result);

      add_finding (self, SW_SEVERITY_WARNING, result->name, failure);
    }
}

static gboolean
is_about_keys (const GArray *harms)
{
  for (guint i = 0; i < harms->len; i++)
    {
      SwHarmKind kind = g_array_index (harms, SwHarm, i).kind;

      if (kind == SW_HARM_PROGRESS_MOVED || kind == SW_HARM_CLAIM_AGAIN ||
          kind == SW_HARM_KEY_REUSED)
        return TRUE;
    }

  return FALSE;
}

static void
add_doubts (SwReviewDialog *self, const SwImpact *impact)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < impact->doubts->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) impact->doubts->pdata[i]);

  add_finding (self, SW_SEVERITY_WARNING,
               impact->harms->len > 0 ? _ ("More players may be affected")
                                      : _ ("Cannot tell whether this hurts a player"),
               text->str);
}

static GtkWidget *
make_explanation (gpointer self, gconstpointer data)
{
  const SwReview *review = data;
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *why = sw_ui_label_new (
      review->safe_form != NULL
          ? _ ("The game remembers objectives and rewards by their position. It is safe to leave "
               "the old ones in their order, and to add new ones at the end.")
          : _ ("The game remembers a quest by its key, and its objectives and rewards by their "
               "position."),
      "dim-label");

  gtk_widget_set_hexpand (why, TRUE);
  gtk_box_append (line, why);
  if (review->safe_form != NULL)
    gtk_box_append (line, g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Make It Safe"),
                                        "use-underline", TRUE, "valign", GTK_ALIGN_CENTER,
                                        "action-name", "review.make-safe", NULL));

  return GTK_WIDGET (line);
}

static void
add_harms (SwReviewDialog *self, const SwReview *review)
{
  guint n_players = sw_impact_count_players (review->impact->harms);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Saving Would Affect %u Player", "Saving Would Affect %u Players", n_players),
      n_players);

  sw_list_put_label (self->findings, heading, "heading");
  if (review->safe_form != NULL || is_about_keys (review->impact->harms))
    sw_list_put (self->findings, "why", review->safe_form != NULL ? "safe" : NULL, make_explanation,
                 review);
  sw_impact_list_put (self->findings, review->impact->harms);
}

/* Players are spoken for only once every save has been read. */
static char *
dup_verdict (const SwReview *review)
{
  guint count = review->n_mended;

  if (review->impact->doubts->len > 0)
    return count == 0 ? g_strdup (_ ("Adds no problem."))
                      : g_strdup_printf (ngettext ("Mends %u problem and adds none.",
                                                   "Mends %u problems and adds none.", count),
                                         count);

  return count == 0 ? g_strdup (_ ("Adds no problem and hurts no player."))
                    : g_strdup_printf (
                          ngettext ("Mends %u problem, adds none and hurts no player.",
                                    "Mends %u problems, adds none and hurts no player.", count),
                          count);
}

static void
show_review (SwReviewDialog *self, const SwReview *review)
{
  gboolean is_doubtful = review->impact->is_risky && review->impact->doubts->len > 0;
  gboolean is_harmless = review->impact->harms->len == 0 && !is_doubtful && !review->sets_back &&
                         review->new_problems->len == 0 && review->broken->len == 0;
  g_autofree char *verdict = dup_verdict (review);

  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (self->verdict, is_harmless);
  gtk_label_set_text (self->verdict_label, verdict);

  sw_list_begin (self->findings, self);
  for (guint i = 0; i < review->warnings->len; i++)
    add_finding (self, SW_SEVERITY_WARNING, NULL, review->warnings->pdata[i]);
  if (is_doubtful)
    add_doubts (self, review->impact);
  if (review->impact->harms->len > 0)
    add_harms (self, review);
  if (review->new_problems->len > 0)
    add_problems (self, review->new_problems);
  if (review->broken->len > 0)
    add_broken (self, review->broken);
  sw_list_end (self->findings);
  gtk_widget_set_visible (GTK_WIDGET (self->findings), !is_harmless || review->warnings->len > 0);
}

static void
on_reviewed (gpointer owner, gpointer review, const GError *error)
{
  SwReviewDialog *self = owner;

  self->review = review;
  show_review (self, review);
}

static void
drop_review (SwReviewDialog *self)
{
  sw_job_cancel (&self->reviewing);
  g_clear_pointer (&self->review, sw_review_free);
}

static void
refresh (SwReviewDialog *self)
{
  SwServer *server = sw_workspace_get_server (self->workspace);
  const SwLayout *layout = sw_server_get_layout (server);
  g_autoptr (GPtrArray) changes = sw_server_dup_changes (server);
  const char *advice = layout->archive != NULL
                           ? _ ("Export the changes, and upload them to the server.")
                           : sw_next_step (layout, changes, SW_FILES_IN_PLACE).advice;
  g_autofree char *next = advice != NULL ? g_strdup_printf (_ ("Next: %s"), advice) : NULL;

  sw_change_list_show (self->changes, sw_workspace_refresh (self->workspace), changes,
                       SW_SIDES_OLD_AND_NEW, NULL);
  gtk_label_set_text (self->next_step, next != NULL ? next : "");
  gtk_widget_set_visible (self->footer, next != NULL || gtk_widget_get_visible (self->discard));

  gtk_widget_set_visible (GTK_WIDGET (self->findings), FALSE);
  gtk_widget_set_visible (self->verdict, TRUE);
  gtk_widget_set_visible (self->spinner, TRUE);
  gtk_label_set_text (self->verdict_label, _ ("Looking for new problems and affected players…"));

  drop_review (self);
  sw_review_start (&self->reviewing, self->workspace, on_reviewed, self);
  sw_journey_changes_follow (self->journey, self->workspace);
}

/* Nothing is saved yet, so that the owner sees what the safe form comes to. */
static void
make_safe (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwReviewDialog *self = SW_REVIEW_DIALOG (widget);
  g_autoptr (SwReview) review = g_steal_pointer (&self->review);

  gtk_widget_grab_focus (self->save);
  if (review == NULL || review->safe_form == NULL)
    return;

  sw_server_commit (sw_workspace_get_server (self->workspace), review->safe_form);
  if (self->n_unconfirmed > 0)
    self->n_unconfirmed++;
}

static void
answer (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);

  gtk_widget_set_visible (widget, FALSE);
  g_signal_emit (widget, answered_signal, 0,
                 g_str_equal (name, "review.save")      ? SW_ANSWER_SAVE
                 : g_str_equal (name, "review.discard") ? SW_ANSWER_DISCARD
                                                        : SW_ANSWER_KEEP);
  gtk_window_destroy (GTK_WINDOW (widget));
}

static gboolean
sw_review_dialog_close_request (GtkWindow *window)
{
  SwReviewDialog *self = SW_REVIEW_DIALOG (window);
  SwServer *server = sw_workspace_get_server (self->workspace);

  g_signal_handlers_disconnect_by_data (server, self);
  for (; self->n_unconfirmed > 0; self->n_unconfirmed--)
    sw_server_undo (server);

  return GTK_WINDOW_CLASS (sw_review_dialog_parent_class)->close_request (window);
}

static void
sw_review_dialog_dispose (GObject *object)
{
  SwReviewDialog *self = SW_REVIEW_DIALOG (object);

  drop_review (self);
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (sw_workspace_get_server (self->workspace), self);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_review_dialog_parent_class)->dispose (object);
}

static void
sw_review_dialog_class_init (SwReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_review_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = sw_review_dialog_close_request;

  answered_signal = g_signal_new ("answered", SW_TYPE_REVIEW_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "review.save", NULL, answer);
  gtk_widget_class_install_action (widget_class, "review.discard", NULL, answer);
  gtk_widget_class_install_action (widget_class, "review.keep", NULL, answer);
  gtk_widget_class_install_action (widget_class, "review.make-safe", NULL, make_safe);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "review.save",
                                       NULL);

  g_type_ensure (SW_TYPE_CHANGE_LIST);
  g_type_ensure (SW_TYPE_JOURNEY_CHANGES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("history/sw-review-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, findings);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, journey);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, changes);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, next_step);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, save);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, discard);
  gtk_widget_class_bind_template_child (widget_class, SwReviewDialog, keep);
}

static void
sw_review_dialog_init (SwReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), self->save);
}

GtkWindow *
sw_review_dialog_new (GtkWindow *parent, SwWorkspace *workspace, SwAnswer offered)
{
  SwReviewDialog *self = g_object_new (SW_TYPE_REVIEW_DIALOG, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  gtk_widget_set_visible (self->discard, (offered & SW_ANSWER_DISCARD) != 0);
  gtk_widget_set_visible (self->keep, (offered & SW_ANSWER_KEEP) != 0);
  g_signal_connect_swapped (sw_workspace_get_server (workspace), "changed", G_CALLBACK (refresh),
                            self);
  refresh (self);

  return GTK_WINDOW (self);
}

SwReviewDialog *
sw_review_dialog_find (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (SW_IS_REVIEW_DIALOG (link->data) && gtk_window_get_transient_for (link->data) == parent)
      return link->data;

  return NULL;
}

void
sw_review_dialog_confirm_last_step (SwReviewDialog *self)
{
  g_return_if_fail (SW_IS_REVIEW_DIALOG (self));

  self->n_unconfirmed = 1;
  gtk_window_set_title (GTK_WINDOW (self),
                        sw_server_get_undo_label (sw_workspace_get_server (self->workspace)));
}
