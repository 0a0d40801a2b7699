#include "config.h"

#include "host/sw-deploy-dialog.h"

#include "history/sw-change-list.h"
#include "history/sw-findings.h"
#include "host/sw-contact.h"
#include "host/sw-reload-view.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-link.h"

#include <glib/gi18n.h>

#define MAX_NAMED_FILES 6

struct _SwDeployDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *close;
  GtkButton *send;
  GtkStack *stages;
  GtkLabel *doing;
  AdwStatusPage *status;
  GtkWidget *again;
  GtkWidget *report;
  GtkWidget *verdict;
  GtkLabel *verdict_label;
  GtkBox *findings;
  SwChangeList *changes;
  GtkLabel *next_step;
  GtkLabel *outcome;
  GtkWidget *back;
  AdwBin *reload;

  SwWorkspace *workspace;
  SwSwapDirection direction;
  GHashTable *winners;
  SwDeploy *deploy;
  SwContact *contact;
  gboolean is_sending;
};

G_DEFINE_FINAL_TYPE (SwDeployDialog, sw_deploy_dialog, ADW_TYPE_WINDOW)

static guint finished_signal;

static SwLink *
get_link (SwDeployDialog *self)
{
  return sw_link_get (self->workspace);
}

static void
show_stage (SwDeployDialog *self, const char *name)
{
  gboolean is_over = g_str_equal (name, "done") || g_str_equal (name, "status");

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child_name (self->stages, name);
  gtk_button_set_label (self->close, is_over ? _ ("_Close") : _ ("_Cancel"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->close), !self->is_sending);
  gtk_widget_set_visible (GTK_WIDGET (self->send), g_str_equal (name, "review") &&
                                                       self->deploy->conflicts->len == 0 &&
                                                       self->deploy->changes->len > 0);

  /* Never on Deploy, where one Enter too many would land. */
  gtk_widget_grab_focus (GTK_WIDGET (self->close));
}

/* @trouble: may be empty. @button: (nullable): the way on */
static void
show_status (SwDeployDialog *self, const char *title, const char *trouble, GtkWidget *button)
{
  g_autofree char *markup = g_markup_escape_text (trouble, -1);

  adw_status_page_set_icon_name (self->status,
                                 *trouble != '\0' ? "dialog-warning-symbolic" : "sw-ok-symbolic");
  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
  gtk_widget_set_visible (self->again, button == self->again);
  gtk_widget_set_visible (self->report, button == self->report);
  show_stage (self, "status");
  if (button != NULL)
    gtk_widget_grab_focus (button);
}

static gboolean
has_last_report (const SwDeploy *deploy)
{
  return sw_next_step (deploy->pull->layout, deploy->last, SW_FILES_DEPLOYED).advice != NULL;
}

static void
show_last_report (SwDeployDialog *self)
{
  const SwDeploy *deploy = self->deploy;
  gboolean is_forward = deploy->last_direction == SW_SWAP_FORWARD;

  gtk_label_set_text (self->outcome, is_forward ? adw_status_page_get_title (self->status)
                                                : _ ("The last deploy was taken back."));
  gtk_widget_set_visible (self->back, is_forward);
  adw_bin_set_child (self->reload,
                     sw_reload_view_new_for_last (self->workspace, deploy->before, deploy->last));
  show_stage (self, "done");
}

static void
show_idle (SwDeployDialog *self)
{
  const SwPull *pull = self->deploy->pull;
  gboolean has_report = has_last_report (self->deploy);
  g_autoptr (GString) notices = g_string_new (NULL);

  for (guint i = 0; i < pull->notices->len; i++)
    g_string_append_printf (notices, "%s%s", i > 0 ? "\n" : "",
                            (const char *) pull->notices->pdata[i]);

  show_status (self,
               self->direction == SW_SWAP_BACK ? _ ("Nothing Is Left to Take Back")
               : notices->len > 0              ? _ ("Nothing Is Left to Send")
                                               : _ ("The Host Has All Your Changes"),
               notices->str, has_report ? self->report : NULL);
  if (has_report && notices->len == 0 && self->direction == SW_SWAP_FORWARD)
    show_last_report (self);
}

static void
show_failure (SwDeployDialog *self, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_window_close (GTK_WINDOW (self));
  else
    show_status (self,
                 self->direction == SW_SWAP_FORWARD ? _ ("Could Not Deploy")
                                                    : _ ("Could Not Take It Back"),
                 error->message, self->again);
}

/* The review */

static void
append_title (SwDeployDialog *self, GString *titles, guint position, const char *path)
{
  g_autofree char *title = sw_title_of_file (self->deploy->after, path);

  if (position <= MAX_NAMED_FILES)
    g_string_append_printf (titles, "%s%s", position > 0 ? ", " : "",
                            position < MAX_NAMED_FILES ? title : "…");
}

static GtkWidget *
make_hold (gpointer owner, gconstpointer data)
{
  SwDeployDialog *self = owner;
  SwHoldReason reason = *(const SwHoldReason *) data;
  g_autoptr (GString) titles = g_string_new (NULL);
  g_autofree char *heading = NULL;
  GtkBox *row;

  for (guint i = 0, count = 0; i < self->deploy->holds->len; i++)
    if (g_array_index (self->deploy->holds, SwHold, i).reason == reason)
      append_title (self, titles, count++,
                    g_array_index (self->deploy->holds, SwHold, i).change.path);

  heading = g_strdup_printf (_ ("Held back: %s"), titles->str);
  row = sw_finding_new (SW_SEVERITY_WARNING, heading, sw_hold_reason_describe (reason));
  if (reason == SW_HOLD_UNCONFIRMED)
    gtk_box_append (row, g_object_new (GTK_TYPE_BUTTON, "label", _ ("They Are Offline"), "valign",
                                       GTK_ALIGN_CENTER, "action-name", "deploy.offline", NULL));

  return GTK_WIDGET (row);
}

static void
put_conflicts (SwDeployDialog *self)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < self->deploy->conflicts->len; i++)
    append_title (self, titles, i, self->deploy->conflicts->pdata[i]);

  sw_findings_put (self->findings, SW_SEVERITY_ERROR, titles->str,
                   self->direction == SW_SWAP_FORWARD
                       ? _ ("The host has changed the same things as you. Choose a version of each "
                            "file; the other changes of both sides stay.")
                       : _ ("What that deploy changed has changed again at the host, so it cannot "
                            "be taken back. Edit those files and deploy them."));
}

/* What was taken back is unsent again, so its review stands where that step's report would. */
static GtkWidget *
make_way_to_report (gpointer owner, gconstpointer data)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *label = sw_ui_label_new (_ ("The last deploy was taken back."), NULL);
  GtkWidget *button = gtk_button_new_with_label (_ ("Show Its Command and Report"));

  gtk_widget_set_hexpand (label, TRUE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (show_last_report), owner);
  gtk_box_append (row, label);
  gtk_box_append (row, button);

  return GTK_WIDGET (row);
}

static void
put_findings (SwDeployDialog *self)
{
  const SwDeploy *deploy = self->deploy;

  sw_list_begin (self->findings, self);
  if (deploy->last_direction == SW_SWAP_BACK && has_last_report (deploy))
    sw_list_put (self->findings, "taken-back", NULL, make_way_to_report, NULL);
  for (guint i = 0; i < deploy->pull->notices->len; i++)
    sw_findings_put (self->findings, SW_SEVERITY_WARNING, NULL, deploy->pull->notices->pdata[i]);

  for (SwHoldReason reason = 0; reason <= SW_HOLD_UNCONFIRMED; reason++)
    if (deploy->conflicts->len == 0 && sw_deploy_count_holds (deploy, reason) > 0)
      sw_list_put (self->findings, sw_hold_reason_describe (reason), NULL, make_hold, &reason);

  if (deploy->conflicts->len > 0)
    put_conflicts (self);
  else
    sw_findings_put_review (self->findings, deploy->review, deploy->after, SW_ACT_DEPLOY);
  gtk_widget_set_visible (GTK_WIDGET (self->findings), sw_list_end (self->findings) > 0);
}

static char *
dup_next_step (const SwDeploy *deploy)
{
  SwNextStep step = sw_deploy_get_next_step (deploy);
  g_autofree char *commands = step.commands ? g_strjoinv (", ", (GStrv) step.commands) : NULL;

  if (step.advice == NULL || deploy->conflicts->len > 0)
    return NULL;

  return commands != NULL && deploy->console_trouble == NULL
             ? g_strdup_printf (_ ("Afterwards Sagawright runs %s in the game."), commands)
             : g_strdup_printf (_ ("Next: %s"), step.advice);
}

static void
show_review (SwDeployDialog *self)
{
  static const SwCardButton choices[] = { { N_ ("Take Theirs"), "deploy.take-theirs" },
                                          { N_ ("Keep Mine"), "deploy.keep-mine" },
                                          { NULL } };
  const SwDeploy *deploy = self->deploy;
  gboolean has_choices = deploy->conflicts->len > 0 && self->direction == SW_SWAP_FORWARD;
  gboolean has_changes = deploy->conflicts->len == 0 && deploy->changes->len > 0;
  gboolean hurts = sw_guard_objects (deploy->review->impact);
  g_autofree char *verdict = sw_findings_dup_verdict (deploy->review);
  g_autofree char *next = dup_next_step (deploy);

  gtk_label_set_text (self->verdict_label, verdict);
  gtk_widget_set_visible (self->verdict, has_changes && sw_findings_are_harmless (deploy->review));
  put_findings (self);
  sw_change_list_show (
      self->changes, deploy->after, has_choices ? deploy->pull->conflicts : deploy->changes,
      has_choices ? SW_SIDES_THEIRS_AND_MINE : SW_SIDES_OLD_AND_NEW, has_choices ? choices : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->changes), has_choices || has_changes);
  sw_ui_set_optional_text (self->next_step, next);

  gtk_button_set_label (self->send, self->direction == SW_SWAP_BACK
                                        ? hurts ? _ ("_Take Back Anyway") : _ ("_Take Back")
                                    : hurts ? _ ("_Deploy Anyway")
                                            : _ ("_Deploy"));
  sw_ui_set_css_class (GTK_WIDGET (self->send), "suggested-action", !hurts);
  sw_ui_set_css_class (GTK_WIDGET (self->send), "destructive-action", hurts);
  show_stage (self, "review");
}

/* Planning */

typedef struct
{
  SwGuard *guard;
  SwSwapDirection direction;
  GHashTable *winners;
  SwDeploy *deploy;
} Planning;

static void
free_planning (gpointer data)
{
  Planning *planning = data;

  sw_guard_free (planning->guard);
  g_hash_table_unref (planning->winners);
  g_clear_pointer (&planning->deploy, sw_deploy_unref);
  g_free (planning);
}

static void
make_plan (SwHost *host, gpointer data, GError **error)
{
  Planning *self = data;

  self->deploy = sw_deploy_plan (host, self->guard, self->direction, self->winners, error);
}

static void
on_planned (GtkWidget *widget, gpointer data, const GError *error)
{
  SwDeployDialog *self = SW_DEPLOY_DIALOG (widget);
  SwDeploy *deploy = g_steal_pointer (&((Planning *) data)->deploy);

  g_clear_pointer (&self->deploy, sw_deploy_unref);
  self->deploy = deploy;
  if (deploy == NULL)
    {
      show_failure (self, error);
      return;
    }

  sw_link_set_online (get_link (self), deploy->online);
  if (deploy->changes->len + deploy->conflicts->len + deploy->holds->len > 0)
    show_review (self);
  else
    show_idle (self);
}

static GHashTable *
new_winners (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
plan (SwDeployDialog *self)
{
  static const SwContactType type = { make_plan, on_planned, free_planning };
  const Planning planning = { sw_guard_new (self->workspace, NULL), self->direction,
                              self->winners };

  self->winners = new_winners ();
  adw_bin_set_child (self->reload, NULL);
  adw_window_title_set_title (self->title, self->direction == SW_SWAP_FORWARD
                                               ? _ ("Deploy")
                                               : _ ("Take Back the Last Deploy"));
  gtk_label_set_text (self->doing, _ ("Looking at the host’s files and players…"));
  show_stage (self, "busy");
  sw_contact_start (&self->contact, GTK_WIDGET (self), sw_link_get_login (get_link (self)), &type,
                    g_memdup2 (&planning, sizeof planning));
}

static void
choose (GtkWidget *widget, const char *name, GVariant *path)
{
  SwDeployDialog *self = SW_DEPLOY_DIALOG (widget);
  SwSide winner = g_str_equal (name, "deploy.keep-mine") ? SW_SIDE_MINE : SW_SIDE_THEIRS;

  g_hash_table_insert (self->winners, g_variant_dup_bytestring (path, NULL),
                       GINT_TO_POINTER (winner));
  plan (self);
}

static void
confirm_offline (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_deploy_confirm_offline (SW_DEPLOY_DIALOG (widget)->deploy);
  show_review (SW_DEPLOY_DIALOG (widget));
}

static void
take_back (SwDeployDialog *self)
{
  self->direction = SW_SWAP_BACK;
  plan (self);
}

/* Sending */

static void
send_plan (SwHost *host, gpointer deploy, GError **error)
{
  sw_deploy_send (deploy, host, error);
}

static void
on_sent (GtkWidget *widget, gpointer data, const GError *error)
{
  SwDeployDialog *self = SW_DEPLOY_DIALOG (widget);
  const SwDeploy *deploy = data;
  guint count = deploy->changes->len;
  g_autofree char *outcome = g_strdup_printf (
      self->direction == SW_SWAP_FORWARD
          ? ngettext ("Deployed %u file.", "Deployed %u files.", count)
          : ngettext ("Took back %u file. Your changes are still in the copy here.",
                      "Took back %u files. Your changes are still in the copy here.", count),
      count);

  self->is_sending = FALSE;
  sw_link_refresh (get_link (self));
  if (error != NULL)
    {
      show_failure (self, error);
      return;
    }

  gtk_label_set_text (self->outcome, outcome);
  gtk_widget_set_visible (self->back, self->direction == SW_SWAP_FORWARD);
  if (sw_deploy_get_next_step (deploy).advice != NULL)
    adw_bin_set_child (self->reload,
                       sw_reload_view_new (self->workspace, deploy->after, deploy->changes));
  show_stage (self, "done");
}

static void
start_sending (SwDeployDialog *self)
{
  static const SwContactType type = { send_plan, on_sent, (GDestroyNotify) sw_deploy_unref };

  self->is_sending = TRUE;
  gtk_label_set_text (self->doing, _ ("Sending the files…"));
  show_stage (self, "busy");
  sw_contact_start (&self->contact, GTK_WIDGET (self), sw_link_get_login (get_link (self)), &type,
                    sw_deploy_ref (self->deploy));
}

static gboolean
sw_deploy_dialog_close_request (GtkWindow *window)
{
  if (SW_DEPLOY_DIALOG (window)->is_sending)
    return GDK_EVENT_STOP;

  sw_contact_cancel (&SW_DEPLOY_DIALOG (window)->contact);
  g_signal_emit (window, finished_signal, 0);

  return GTK_WINDOW_CLASS (sw_deploy_dialog_parent_class)->close_request (window);
}

static void
sw_deploy_dialog_dispose (GObject *object)
{
  SwDeployDialog *self = SW_DEPLOY_DIALOG (object);

  sw_contact_cancel (&self->contact);
  g_clear_pointer (&self->winners, g_hash_table_unref);
  g_clear_pointer (&self->deploy, sw_deploy_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_deploy_dialog_parent_class)->dispose (object);
}

static void
sw_deploy_dialog_class_init (SwDeployDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_deploy_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = sw_deploy_dialog_close_request;

  finished_signal = g_signal_new ("finished", SW_TYPE_DEPLOY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "deploy.keep-mine", "ay", choose);
  gtk_widget_class_install_action (widget_class, "deploy.take-theirs", "ay", choose);
  gtk_widget_class_install_action (widget_class, "deploy.offline", NULL, confirm_offline);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SW_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("host/sw-deploy-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, title);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, close);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, send);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, stages);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, doing);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, status);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, again);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, report);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, findings);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, changes);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, next_step);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, back);
  gtk_widget_class_bind_template_child (widget_class, SwDeployDialog, reload);
  gtk_widget_class_bind_template_callback (widget_class, plan);
  gtk_widget_class_bind_template_callback (widget_class, take_back);
  gtk_widget_class_bind_template_callback (widget_class, show_last_report);
  gtk_widget_class_bind_template_callback (widget_class, start_sending);
}

static void
sw_deploy_dialog_init (SwDeployDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->winners = new_winners ();
}

GtkWindow *
sw_deploy_dialog_new (GtkWindow *parent, SwWorkspace *workspace, SwSwapDirection direction)
{
  SwDeployDialog *self = g_object_new (SW_TYPE_DEPLOY_DIALOG, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  self->direction = direction;
  adw_window_title_set_subtitle (self->title, sw_link_get_login (get_link (self))->host);
  plan (self);

  return GTK_WINDOW (self);
}
