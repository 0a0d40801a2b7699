#include "config.h"

#include "history/sw-review-dialog.h"

#include "files/sw-next-step.h"
#include "growth/sw-journey-changes.h"
#include "history/sw-change-list.h"
#include "history/sw-findings.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"

#include <glib/gi18n.h>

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

static void
show_review (SwReviewDialog *self, const SwReview *review)
{
  gboolean is_harmless = sw_findings_are_harmless (review);
  g_autofree char *verdict = sw_findings_dup_verdict (review);

  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (self->verdict, is_harmless);
  gtk_label_set_text (self->verdict_label, verdict);

  sw_list_begin (self->findings, self);
  sw_findings_put_review (self->findings, review, sw_workspace_get_content (self->workspace),
                          SW_ACT_SAVE);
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
  const char *advice = sw_link_get_login (sw_link_get (self->workspace)) != NULL
                           ? _ ("Deploy the changes to the host.")
                       : layout->archive != NULL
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
